import { readdirSync, readFileSync, statSync } from 'node:fs'
import { join, posix } from 'node:path'
import { helmignoreRules } from '../../chart/helmignore.ts'
import { isTemplate } from '../../chart/paths.ts'
import { valueAt } from '../../model/kube.ts'
import { nearMiss } from '../../model/near-miss.ts'
import { listOf } from '../../model/words.ts'
import { readText } from '../../system/text.ts'
import { templateFiles, templateOf } from '../chart/chart.ts'
import { valuePlace } from '../chart/layers.ts'
import type { Search } from '../search.ts'
import { lineAt, type Place } from '../source.ts'
import { lex, stringOf, wordsOf } from '../template/lexer.ts'
import { chainOf } from '../template/reads.ts'
import { keyIn } from './lost-values.ts'
import type { Rendering, Trial } from './trial.ts'

/** What a chart ignores may be a whole build folder. */
const MOST = { entries: 2000, filesOfRule: 50, bytes: 1 << 20 }

/** For each line of .helmignore, the files that it kept out of the chart. */
export function ignoredFiles({ chart }: Search, folder: string | undefined): Trial[] {
  const rules = folder === undefined ? [] : helmignoreRules(folder)
  if (folder === undefined || rules.length === 0) return []
  const readsFiles = templateFiles(chart).some(({ text }) => text.includes('.Files'))
  const ignored: { path: string; rule: (typeof rules)[number] }[] = []
  const pending: { path: string; rule?: (typeof rules)[number] }[] = [{ path: '' }]
  for (const { path: parent, rule: above } of pending) {
    for (const entry of readdirSync(join(folder, parent), { withFileTypes: true })) {
      const path = parent + entry.name
      const rule = above ?? rules.find(({ ignores }) => ignores(path, entry.isDirectory()))
      if (entry.name === '.git' || pending.length + ignored.length > MOST.entries) continue
      if (entry.isDirectory()) pending.push({ path: `${path}/`, rule })
      else if (rule && entry.isFile() && (readsFiles || /^(?:templates|charts)\//.test(path)))
        ignored.push({ path, rule })
    }
  }
  const disk = join(folder, '.helmignore')
  return [...Map.groupBy(ignored, ({ rule }) => rule)].map(([{ line, text }, all]) => {
    const paths = all.map(({ path }) => path).slice(0, MOST.filesOfRule)
    const small = paths.filter((path) => statSync(join(folder, path)).size <= MOST.bytes)
    return {
      because: `"${text}" in .helmignore keeps ${listOf(paths, 3)} out of the chart`,
      evidence: ['To Helm an ignored file does not exist, and `.Files.Get` gives the empty text for it.'],
      fix: `Take "${text}" out of .helmignore, or narrow it. A pattern without a slash applies in every folder.`,
      places: [{ source: { text: readText(disk), disk }, role: 'chart', line }],
      files: new Map(small.map((path) => [path, readFileSync(join(folder, path))])),
    }
  })
}

/** Paths given to `.Files`, outright or by a value, that miss a file which the chart has. */
export function missedFiles({ chart, layers }: Search): Trial[] {
  const templates = templateFiles(chart).filter(({ text }) => text.includes('.Files.'))
  return chart.subcharts.flatMap((subchart) => {
    const own = (name: string) => name.startsWith(subchart.folder) && !name.startsWith(`${subchart.folder}charts/`)
    const names = [...chart.files.keys()].filter(own).map((name) => name.slice(subchart.folder.length))
    return templates
      .filter(({ path }) => own(path))
      .flatMap((file) =>
        lex(file.text).flatMap((token) =>
          (token.type === 'action' ? wordsOf(token.body) : []).flatMap((word, at, words): Trial[] => {
            const operand = /\.Files\.(?:Get|GetBytes|Lines|Glob)$/.test(word.text) ? words[at + 1] : undefined
            const chain = operand && chainOf(operand)
            const key = chain?.rooted ? keyIn(subchart, chain.steps) : undefined
            const asked = key ? valueAt(layers.merged, key) : stringOf(operand)
            if (!operand || typeof asked !== 'string' || !asked || /[*?[{]/.test(asked)) return []
            const isHidden = isTemplate(asked) && names.includes(asked)
            if (names.includes(asked) && !isHidden) return []
            const namesakes = names.filter((name) => posix.basename(name) === posix.basename(asked))
            const meant = namesakes.length === 1 ? namesakes[0] : nearMiss(asked, names)
            const stand = 'helm-verify-missed-file'
            const bytes = meant && chart.files.get(subchart.folder + meant)
            const body = `${token.type === 'action' ? token.body : ''}`
            const redirected = `${body.slice(0, operand.start)}"${stand}"${body.slice(operand.start + operand.text.length)}`
            const text = file.text.slice(0, token.start) + file.text.slice(token.start).replace(body, () => redirected)
            const line: Place = { source: file, role: 'template', line: lineAt(file.text, token.start) }
            const isUnreachable = meant !== undefined && isTemplate(meant)
            return [
              {
                because: `.Files has no "${asked}", and gives the empty text for it`,
                evidence: [meant ? `The chart has ${meant}.` : 'The chart has no file of that name.'],
                fix: isUnreachable
                  ? `Move ${meant} out of templates/, which \`.Files\` cannot read.`
                  : meant
                    ? `Ask for "${meant}". The path starts at the chart's folder.`
                    : `Add ${asked} to the chart, or correct the path, which starts at the chart's folder.`,
                places: [key && valuePlace(layers, key), line],
                files: new Map([
                  [file.path, Buffer.from(text)],
                  [subchart.folder + stand, bytes || Buffer.from('a: a\n')],
                ]),
                isGuess: !meant,
              },
            ]
          }),
        ),
      )
  })
}

/** Helm reads two objects with no `---` between them as one, in which the later keys win. */
export function mergedDocuments({ chart }: Search, { text }: Rendering): Trial[] {
  const merged = text.split(/^---$/m).filter((document) => (document.match(/^kind:/gm)?.length ?? 0) > 1)
  const files = new Set(merged.flatMap((it) => templateOf(chart, /^# Source: (.+)/m.exec(it)?.[1] ?? '')?.file ?? []))
  return [...files].flatMap((file) => {
    const heads = [...file.text.matchAll(/^(?:apiVersion|kind):/gm)]
    const starts = heads.filter(([key]) => key === heads[0]?.[0]).map(({ index }) => index)
    // The first object of a file follows another only in a loop, so it is tried last.
    return [...starts.slice(1), ...starts.slice(0, 1)].map((at) => ({
      because: `${file.path} has no --- between two objects, so Helm read them as one`,
      evidence: ['Of the keys that are there twice, Helm keeps the later.'],
      fix: 'Put a line with `---` before this one.',
      places: [{ source: file, role: 'template' as const, line: lineAt(file.text, at) }],
      files: new Map([[file.path, Buffer.from(`${file.text.slice(0, at)}\n---\n${file.text.slice(at)}`)]]),
    }))
  })
}
