import path from 'node:path'
import type { Files } from '../../chart/files.ts'
import { overlaidFiles } from '../../chart/overlay.ts'
import { isTemplate } from '../../chart/paths.ts'
import type { Leaf } from '../../model/tree.ts'
import { type ChartFile, type Template, templateFiles } from '../chart/chart.ts'
import { upgradeModes } from '../renderer.ts'
import type { Search } from '../search.ts'
import { type Mark, markTemplate } from './marks.ts'
import { type Output, readOutput, verbatimOutput } from './output.ts'

/** A copy of the chart in which one template is marked. */
export interface Stage {
  template: Template
  files: Files
  marks: readonly Mark[]
  upgrade: boolean
  /** It has all of the chart's templates. */
  whole: boolean
}

interface Staged {
  stage: Stage
  output: Output
}

/** When any file is not YAML, `--debug` prints them all as they were rendered. So marks need not be valid YAML. */
const NOT_YAML = ['templates/helm-verify-not-yaml.yaml', Buffer.from('a: b: c\n')] as const

/**
 * The template's marked output, in each way of rendering it, cheapest first. Leaving out the other templates saves
 * most of the time on a large chart, but changes the result if one of them alters `.Values`.
 */
export async function* stagesOf(search: Search, template: Template): AsyncGenerator<Staged> {
  if (!isTemplate(template.file.path)) {
    yield {
      stage: { template, files: new Map(), marks: [], upgrade: false, whole: false },
      output: verbatimOutput(template.file),
    }
    return
  }
  for (const whole of [false, true]) {
    for (const upgrade of upgradeModes(search.snapshot)) {
      const staged = await search.once(['stage', template.name, whole, upgrade], async () => {
        const stage = { template, upgrade, whole, ...markedCopy(search, template.file, whole) }
        const { output } = await print(search, stage)
        return output && { stage, output }
      })
      if (staged) yield staged
    }
  }
}

/** A finding's lines and its patch ask for many of the same renders, and so do findings about one object. */
export function print(
  search: Search,
  stage: Stage,
  changes: readonly Leaf[] = [],
  texts?: ReadonlyMap<string, string>,
) {
  const { template, upgrade, whole, marks } = stage
  return search.once(['print', template.name, upgrade, whole, changes, [...(texts ?? [])]], async () => {
    const changed = [...(texts ?? [])].map(([name, text]) => [name, Buffer.from(text)] as const)
    const files = texts ? overlaidFiles(stage.files, new Map(changed)) : stage.files
    const { stdout, stderr } = await search.renderer.render(files, { upgrade, debug: true, changes })
    return { output: readOutput(stdout, template.name, marks), stderr }
  })
}

function markedCopy(search: Search, target: ChartFile, whole: boolean): Pick<Stage, 'files' | 'marks'> {
  const templates = whole ? templateFiles(search.chart) : neededBy(search, target)
  // Notes and schemas check the values, and would refuse the changed ones of a later render.
  const kept = new Set(templates.filter((file) => file === target || !file.path.endsWith('/NOTES.txt')))
  const readsFiles =
    whole || [...kept, ...search.layers.all.map(({ source }) => source)].some(({ text }) => text.includes('.Files'))
  const files = new Map<string, Buffer>([NOT_YAML])
  for (const [name, bytes] of search.chart.files) {
    const needed = /(?:^|\/)(?:Chart|values|requirements)\.yaml$/.test(name) || readsFiles
    if (needed && !isTemplate(name) && !name.endsWith('values.schema.json')) files.set(name, bytes)
  }
  const { texts, marks } = markTemplate(target, search.definitions())
  for (const file of kept) files.set(file.path, Buffer.from(texts.get(file.path) ?? file.text))
  return { files, marks }
}

/** The target, every file that defines a template, and the files that those name, as a checksum's `include` does. */
function neededBy(search: Search, target: ChartFile): ChartFile[] {
  const defining = [...search.definitions().values()].flat().map(({ file }) => file)
  const needed = new Set([target, ...defining])
  const [folder = ''] = /^(?:charts\/[^/]+\/)*templates\//.exec(target.path) ?? []
  const siblings = templateFiles(search.chart).filter((file) => file.path.startsWith(folder))
  for (const { text } of needed) {
    const named = new Set([...text.matchAll(/([\w.-]{1,100}\.(?:ya?ml|tpl|txt|json))["`]/g)].map(([, name]) => name))
    for (const file of named.size ? siblings : []) if (named.has(path.posix.basename(file.path))) needed.add(file)
  }
  return [...needed]
}
