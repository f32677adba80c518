// Puts the changes that are left standing in order, by what the failure says of them.
import { repositoryPath } from '../locate/locations.ts'
import type { Location } from '../model/finding.ts'
import { labelOf, refOf } from '../model/kube.ts'
import { startsWith } from '../model/tree.ts'
import type { Change } from './changes.ts'
import type { Fault } from './fault.ts'
import type { Narrowed, Reaching } from './narrow.ts'
import { changedWords, type Effect, effectWords, wordsIn } from './words.ts'

export interface Suspect extends Reaching {
  score: number
  /** `line`: the rule found the fault in it. `words`: the failure names something that it brings or takes away. */
  tie?: 'line' | 'words'
  /** The failure has some word or line of it, however common. */
  isHinted: boolean
  /** The words of its lines that the finding has too, changed or not. */
  echoes: Set<string>
  /** The line of its own that the rule found, or else that the failure has most words of. */
  at?: { disk: string; line: number }
}

const SCORES = { firstLine: 100, otherLine: 15, besideLine: 5, field: 40, said: 10, logged: 3, renders: 200 }
const COMMON =
  /^(?:info|warn|warning|error|debug|true|false|null|name|value|http|with|from|file|that|this|the|and|not|for)$/i

export function rank(fault: Fault, { reaching, words: [before, after] }: Narrowed, workspace: string): Suspect[] {
  const [said, logged] = [wordsIn(fault.said), wordsIn(fault.logged)]
  const worth = (word: string) => {
    const loudness = said.has(word) ? SCORES.said : logged.has(word) ? SCORES.logged : 0
    const isTelling = !COMMON.test(word) && word.length >= (/\d/.test(word) ? 2 : 3)
    // A word that both sides have somewhere may be in the failure for another reason.
    return isTelling ? loudness * (before.has(word) && after.has(word) ? 0.25 : 1) * (word.length > 3 ? 1 : 0.5) : 0
  }
  const worthOf = (words: Iterable<string>) => {
    const [best = 0, second = 0] = [...words].map(worth).sort((a, b) => b - a)
    return best + second / 2
  }
  const locations = fault.finding.approximate ? [] : fault.finding.locations

  const suspects = reaching.map((own): Suspect => {
    const { change, effects, weight, renders } = own
    // A key that is renamed answers for the templates that followed it, and comes before them.
    const voices = change.key ? change.with.filter((it) => it.with.includes(change)) : [change]
    const words = new Set([...voices.map(changedWords), ...effects.map(effectWords)].flatMap((some) => [...some]))
    const lines = linesOf(change, workspace)
    const isAt = (line: (typeof lines)[number], it?: Location) => it?.file === line.file && it.line === line.line
    const first = lines.find((line) => line.text !== undefined && isAt(line, locations[0]))
    const other = lines.find((line) => locations.some((it) => isAt(line, it)))
    const hasField = effects.some((effect) => altersField(effect, fault))
    const mentioned = worthOf(words)
    const lineScore = first
      ? SCORES.firstLine
      : other
        ? other.text === undefined
          ? SCORES.besideLine
          : SCORES.otherLine
        : 0
    const written = lines.filter(({ text }) => text !== undefined)
    const heard = (text = '') => worthOf(wordsIn(text).intersection(words))
    const [loudest] = written.filter(({ text }) => heard(text) > 0).sort((a, b) => heard(b.text) - heard(a.text))
    return {
      ...own,
      score: weight + lineScore + mentioned + (hasField ? SCORES.field : 0) + (renders ? SCORES.renders : 0),
      tie: first || renders ? 'line' : hasField || mentioned >= SCORES.said ? 'words' : undefined,
      isHinted: other?.text !== undefined || hasField || [...words].some((word) => said.has(word) && worth(word) > 2),
      echoes: new Set(
        [...wordsIn(change.added.join('')).intersection(said)].filter((word) => word.length > 5 && /[A-Z_]/.test(word)),
      ),
      at: first ?? (other?.text === undefined ? undefined : other) ?? loudest,
    }
  })
  const isKey = ({ change }: Suspect) => Number(change.key !== undefined)
  return suspects.sort(
    (a, b) => b.score - a.score || a.change.with.length - b.change.with.length || isKey(b) - isKey(a),
  )
}

/** Its lines today. The neighbours of a deletion have no text. */
export function linesOf({ parts }: Change, workspace: string) {
  return parts.flatMap(({ pair: { before, after }, hunk, rename }) => {
    if (!after?.disk || !after.lines || rename || (before && !hunk)) return []
    const { disk, lines } = after
    const { file } = repositoryPath(disk, workspace)
    const [start, end] = hunk?.after ?? [0, lines.length]
    const own = lines.slice(start, end).map((text, index) => ({ text, line: start + index + 1 }))
    return (end > start ? own : [start, start + 1].map((line) => ({ text: undefined, line }))).map((it) => ({
      ...it,
      disk,
      file,
    }))
  })
}

function altersField({ diff, field }: Effect, { fields }: Fault): boolean {
  const { object } = diff.after ?? diff.before ?? {}
  const path = (field?.after ?? field?.before)?.path
  return fields.some((target) => {
    if (!object || !path || labelOf(target.object) !== labelOf(refOf(object))) return false
    // A text of many lines is one field, which most changes to it leave right.
    if (String(field?.after?.value).includes('\n')) return false
    return startsWith(target.path, path) || (startsWith(path, target.path) && path.length <= target.path.length + 1)
  })
}
