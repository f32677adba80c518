import { type FieldPath, valueAt } from '../../model/kube.ts'
import { type ChartFile, type Template, templateFiles } from '../chart/chart.ts'
import { valuePlace } from '../chart/layers.ts'
import { upgradeModes } from '../renderer.ts'
import type { Search } from '../search.ts'
import { lineAt, type Place } from '../source.ts'
import { type Action, lex, type Word, wordsOf } from '../template/lexer.ts'
import { SIGN } from '../template/marks.ts'
import { chainsOf } from '../template/reads.ts'
import { unclosedAction, unclosedBlock } from './unclosed.ts'

/** The line that Helm names, kept inside the file: a parser that runs out of text names the line after the last. */
export function namedPlace(source: Place['source'], role: Place['role'], line: number | undefined): Place {
  return { source, role, line: line && Math.min(line, lineAt(source.text, source.text.trimEnd().length)) }
}

/** What lies behind the frame that Helm names, most important first. Empty if that frame is all there is. */
export async function placesBehind(search: Search, template: Template, line: number): Promise<Place[]> {
  const at = `${template.name}:${line}`
  const error = search.snapshot.helm.findLast(({ stderr }) => stderr.includes(at))?.stderr ?? ''
  if (error.includes(`execution error at (${at}:`)) return refusalPlaces(search, template)
  if (error.includes('error calling tpl')) return templatedValuePlaces(search, error)
  if (!error.includes('parse error')) return []
  const { text } = template.file
  const open = error.includes('unexpected EOF') ? unclosedBlock(text) : unclosedAction(text, line)
  return open === undefined ? [] : [{ source: template.file, role: 'template', line: lineAt(text, open) }]
}

interface Refusal {
  file: ChartFile
  action: Action
}

/** For `required` and `fail` Helm names the outermost `include`. A render in which each has a number finds the call. */
async function refusalPlaces(search: Search, { subchart }: Template): Promise<Place[]> {
  const refusals: Refusal[] = []
  const files = new Map(search.chart.files)
  for (const file of templateFiles(search.chart).filter(({ text }) => /\b(?:required|fail)\b/.test(text))) {
    const pieces = lex(file.text).map((token) => {
      const text = file.text.slice(token.start, token.end)
      if (token.type === 'text' || token.body.startsWith('/*')) return text
      const number = `"${SIGN.open}${refusals.push({ file, action: token }) - 1}${SIGN.stop}"`
      return text.replace(token.body, () => numbered(token.body, number))
    })
    files.set(file.path, Buffer.from(pieces.join('')))
  }
  const [upgrade = false] = upgradeModes(search.snapshot)
  const { stderr } = await search.renderer.render(files, { upgrade })
  const [, number, message = ''] = new RegExp(`${SIGN.open}(\\d+)${SIGN.stop}\\s*(.{0,20})`, 'u').exec(stderr) ?? []
  const refusal = refusals[Number(number)]
  if (!refusal || !search.snapshot.helm.some((outcome) => outcome.stderr.includes(message))) return []

  const keys = chainsOf([refusal.action.body]).flatMap(({ steps, rooted }): FieldPath[] => {
    const key = [...subchart.scope, ...steps]
    return rooted && !valueAt(search.layers.merged, key) ? [key] : []
  })
  const slots = keys.flatMap((key) => valuePlace(search.layers, key) ?? [])
  const { file, action } = refusal
  return [{ source: file, role: 'template', line: lineAt(file.text, action.start) }, ...slots]
}

/** `required` gets the number before its message, and `fail`, which may be piped into, a stage before it. */
function numbered(body: string, number: string): string {
  const words = wordsOf(body)
  return words.reduceRight((text, word, index) => {
    const operand = words[index + 1]
    if (word.text === 'fail' && words[index - 1]?.text === '|') {
      return `${text.slice(0, word.start)}print ${number} | ${text.slice(word.start)}`
    }
    if ((word.text !== 'fail' && word.text !== 'required') || !operand) return text
    const end = operandEnd(wordsOf(text).filter(({ start }) => start >= operand.start))
    return `${text.slice(0, operand.start)}(print ${number} ${text.slice(operand.start, end)})${text.slice(end)}`
  }, body)
}

function operandEnd(words: readonly Word[]): number {
  let depth = 0
  for (const { text, start } of words) {
    depth += Number(text === '(') - Number(text === ')')
    if (depth <= 0) return start + text.length
  }
  return Number.POSITIVE_INFINITY
}

/** An error inside `tpl` is in a value. Helm quotes the text that it was given, and the expression that failed. */
function templatedValuePlaces(search: Search, error: string): Place[] {
  const inside = error.slice(error.lastIndexOf('error calling tpl'))
  const expression = /at <([^>]+)>/.exec(inside)?.[1]
  const suspects = search.layers.leaves.filter(({ value }) => {
    if (typeof value !== 'string' || !value.includes('{{')) return false
    const quoted = value.split('\n').find((line) => line.includes('{{'))
    return inside.includes(JSON.stringify(quoted?.trim()).slice(1, -1)) && (!expression || value.includes(expression))
  })
  const [only] = suspects.length === 1 ? suspects : []
  const place = only && valuePlace(search.layers, only.path, { text: expression ?? '{{', nth: 0 })
  return place ? [place] : []
}
