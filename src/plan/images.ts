import { fullRepository, parseImage, type Replacement } from '../model/images.ts'
import type { RunSpec } from '../model/plan.ts'
import { namesOf, quoted } from './fields.ts'
import type { Reading, Setting } from './reading.ts'

/** The grammar of github.com/distribution/reference, which container runtimes use. */
const PARTS = {
  registry: /^(?:[a-z\d](?:[a-z\d.-]*[a-z\d])?|\[[a-f\d:]+\])(?::\d+)?$/i,
  repository: /^(?=.{1,255}$)[a-z\d]+(?:(?:[./]|__?|-+)[a-z\d]+)*$/,
  tag: /^\w[\w.-]{0,127}$/,
  digest: /^sha(?:256:[a-f\d]{64}|384:[a-f\d]{96}|512:[a-f\d]{128})$/,
}

function flawOf(image: string): string | undefined {
  if (!image) return 'it is empty'
  if (image.includes('://')) return 'it starts with a URL scheme'
  const name = parseImage(image)
  const part = (Object.keys(PARTS) as (keyof typeof PARTS)[]).find(
    (it) => !PARTS[it].test(name[it] ?? '') && name[it] !== undefined,
  )
  if (part === 'repository' && /[A-Z]/.test(name.repository)) return 'its repository has capital letters'
  return part && `its ${part} is ${name[part] ? 'malformed' : 'empty'}`
}

/** Gives the lines of `images` to each run that installs. A line that names a digest or a tag goes before the others. */
export function withImages(runs: RunSpec[], setting: Setting | undefined, reading: Reading): RunSpec[] {
  if (!setting) return runs
  const lines = new Map<string, Replacement>()
  for (const text of namesOf(setting)) {
    const sides = text.split('=').map((side) => side.trim())
    const [from = '', to = ''] = sides
    const [oldFlaw, newFlaw] = sides.map(flawOf)
    const key = JSON.stringify({ ...parseImage(from), registry: '', repository: fullRepository(parseImage(from)) })
    const other = lines.get(key)?.to ?? to
    if (sides.length !== 2) reading.refuse(setting, `${quoted(text)} is not OLD=NEW, such as example/app=app:ci.`)
    else if (oldFlaw || newFlaw)
      reading.refuse(setting, `in ${quoted(text)}, ${oldFlaw ? 'OLD' : 'NEW'} is not an image: ${oldFlaw ?? newFlaw}.`)
    else if (other !== to) reading.refuse(setting, `${from} is replaced twice, with ${other} and with ${to}.`)
    else lines.set(key, { from, to })
  }
  if (runs.length > 0 && !runs.some(({ install }) => install))
    reading.refuse(setting, 'cannot be used with `install: false`, which installs nothing.')
  if (runs.some(({ helmArgs }) => helmArgs.includes('--verify')))
    reading.refuse(setting, "cannot be used with Helm's --verify: a changed copy is installed, which has no signature.")
  const rank = ({ from }: Replacement) => (parseImage(from).digest ? 2 : 0) + (parseImage(from).tag ? 1 : 0)
  const images = { lines: [...lines.values()].sort((a, b) => rank(b) - rank(a)), loaded: [] }
  return runs.map((run) => (run.install ? { ...run, images } : run))
}
