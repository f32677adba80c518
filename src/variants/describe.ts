// How a change is shown: its line, and a few words on what it does.
import { basename, dirname, posix, relative } from 'node:path'
import { diffRenders } from '../diagnose/facts/render-diff.ts'
import { readUserValues } from '../locate/chart/layers.ts'
import { locationsOf, repositoryPath } from '../locate/locations.ts'
import { lineAt } from '../locate/source.ts'
import type { Location } from '../model/finding.ts'
import { mayBeSecret } from '../model/kube.ts'
import type { ChangeReport } from '../model/proof.ts'
import { childrenOf } from '../model/tree.ts'
import { plural } from '../model/words.ts'
import type { Redactor } from '../redact/redactor.ts'
import { hunksOf } from '../system/line-diff.ts'
import { type Change, holdsValues, isLeading, isLinked, linesIn, sideIn } from './changes.ts'
import { keysAt } from './hunks.ts'
import { versionIn } from './pairs.ts'
import type { Suspect } from './rank.ts'
import type { Sides } from './sides.ts'
import { changedWords, wordsIn } from './words.ts'

export interface Describer {
  /** Its lines hold a piece of a Secret, or anything else that the redactor would hide. */
  isSecret(change: Change): boolean
  describe(suspect: Pick<Suspect, 'change' | 'at'>): ChangeReport
  /** As in "the change to image.tag". */
  name(change: Change): string
}

/** A line is never cut, so that a secret that is learnt later is still found in it. */
const LONGEST_QUOTE = 120

export function describerOf(sides: Sides, workspace: string, redactor: Redactor): Describer {
  const secrets = secretWords(sides)
  const isSecret = (change: Change) =>
    !changedWords(change).isDisjointFrom(secrets) ||
    [change.removed, change.added].some((lines) => redactor.text(lines.join('')) !== lines.join(''))
  return {
    isSecret,
    describe(suspect) {
      const secret = isSecret(suspect.change)
      return { summary: summaryOf(suspect, secret, workspace), location: locationOf(suspect, secret, workspace) }
    },
    name(change) {
      const { file, line } = locationOf({ change }, true, workspace) ?? {}
      if (change.dependency) return `the change to the dependency ${change.dependency}`
      if (change.key) return `the change to ${change.key}`
      return file ? `the change in ${basename(file)}${line ? `:${line}` : ''}` : 'the change of the chart'
    },
  }
}

/** The words that only one side's Secrets hold. The redactor knows a Secret's values, and not each piece of them. */
function secretWords({ base, head }: Sides): Set<string> {
  const [before, after] = [base, head].map(({ rendered = [] }) => rendered.filter(({ object }) => mayBeSecret(object)))
  const texts: Record<'before' | 'after', string[]> = { before: [], after: [] }
  for (const diff of diffRenders(before ?? [], after ?? [])) {
    const whole = diff.fields.length === 0 ? (diff.after ?? diff.before) : undefined
    // Against an empty copy, an object that only one side has is told entry by entry too.
    const empty = whole && { ...whole, object: { ...whole.object, data: {}, stringData: {} } }
    const [{ fields } = diff] = whole && empty ? diffRenders([diff.before ?? empty], [diff.after ?? empty]) : []
    for (const field of fields.filter(({ name }) => name.startsWith('data')))
      for (const side of ['before', 'after'] as const) {
        const value = field[side]?.value
        for (const text of typeof value === 'string' ? [value] : childrenOf(value).map(([, it]) => String(it)))
          texts[side].push(text, Buffer.from(text, 'latin1').toString('base64'))
      }
  }
  return changedWords({ removed: texts.before, added: texts.after })
}

function locationOf(
  { change, at }: Pick<Suspect, 'change' | 'at'>,
  secret: boolean,
  workspace: string,
): Location | undefined {
  const [first] = change.parts
  const part = (!isLeading(first) && change.parts.find((it) => at && it.pair.after?.disk === at.disk)) || first
  const { pair, hunk } = part
  const {
    layer,
    path,
    disk = layer?.type === 'inline' || layer?.type === 'set' ? layer.writtenIn?.file : undefined,
  } = sideIn(pair)
  const role = holdsValues(pair) ? 'value' : !path ? 'plan' : /templates\//.test(path) ? 'template' : 'chart'
  const { key } = change
  if (!disk) return undefined
  if (isLinked(part)) return { file: posix.join(repositoryPath(dirname(disk), workspace).file, basename(disk)), role }
  const lines = pair.after?.lines
  const bare: Location = { file: repositoryPath(disk, workspace).file, role, ...(key && { key }) }
  if (!lines || (!hunk && (pair.before?.path !== pair.after?.path ? pair.before : layer))) return bare
  if (layer?.type === 'inline' && layer.writtenIn) {
    // These lines are helmfile's output. The key is looked up in what it read.
    const side = linesIn({ pair, hunk }, 'after').length > 0 ? 'after' : 'before'
    const keys = hunk ? keysAt(pair[side]?.lines ?? [], hunk[side]) : []
    const [written] = readUserValues([layer]).layers
    const entry = [keys, keys.slice(0, -1)].map((it) => written?.entryAt(it)).find(Boolean)
    const line = written && entry && lineAt(written.source.text, entry.start)
    return (written && locationsOf([{ source: written.source, role, key, line, secret }], workspace)[0]) ?? bare
  }
  const source = layer?.type === 'inline' ? { text: '', cutFrom: disk } : { text: lines.join(''), disk }
  const line =
    at?.disk === disk ? at.line : ownLine(lines, hunk?.after ?? [0, lines.length], linesIn({ pair, hunk }, 'before'))
  return locationsOf([{ source, role, key, line, secret }], workspace)[0]
}

/** The line most like one that it replaces, else the first that is no comment; for a deletion, the one above. */
function ownLine(
  lines: readonly string[],
  [start, end]: readonly [number, number],
  removed: readonly string[],
): number {
  if (start === end) return lines[start - 1]?.trim() || start >= lines.length ? Math.max(1, start) : start + 1
  const old = wordsIn(removed.join(''))
  const worth = (text: string) =>
    /^\s*(?:#|\{\{-? *\/\*|$)/.test(text) ? -1 : Math.min(2, wordsIn(text).intersection(old).size)
  const worths = lines.slice(start, end).map(worth)
  return start + worths.indexOf(worths.reduce((a, b) => Math.max(a, b))) + 1
}

function summaryOf({ change, at }: Pick<Suspect, 'change' | 'at'>, secret: boolean, workspace: string): string {
  const { parts, key, dependency } = change
  const [{ pair, hunk, rename }] = parts
  const { before, after } = pair
  if (dependency !== undefined) {
    const metadata = parts.findLast(
      (it) => !it.hunk && it.pair.owners.join('/') === dependency && sideIn(it.pair).path?.endsWith('Chart.yaml'),
    )?.pair
    const [from, to] = [metadata?.before, metadata?.after].map(versionIn)
    const what = dependency ? `the dependency ${dependency}` : 'the chart'
    if (metadata && !(metadata.before && metadata.after)) return `${metadata.after ? 'adds' : 'removes'} ${what}`
    return from && to && from !== to ? `takes ${what} from ${from} to ${to}` : `changes ${what}`
  }
  if (rename) return `is renamed from ${before?.disk ? relative(workspace, before.disk) : before?.path}`
  if (!hunk) {
    const what = key ?? (sideIn(pair).layer ? 'a layer of values' : 'the file')
    return `${before ? (after ? 'changes' : 'removes') : 'adds'} ${what}`
  }
  const [removed = [], added = []] = [change.removed, change.added].map((lines) =>
    lines.map((line) => line.trim()).filter((line) => line && !line.startsWith('#')),
  )
  const chosen = at && after?.disk === at.disk ? after.lines?.[at.line - 1]?.trim() : undefined
  const quote = (lines: string[], line = lines[0] ?? '') =>
    secret || !line || line.length > LONGEST_QUOTE || line.includes('`')
      ? undefined
      : `\`${line}\`${lines.length > 1 ? ` and ${plural(lines.length - 1, 'more line')}` : ''}`
  const isLong =
    removed.length === 1 && added.length === 1 && [...removed, ...added].some((it) => it.length > LONGEST_QUOTE)
  const [from, to] = isLong ? differingWords(removed.join(), added.join()) : [undefined, chosen]
  const [old, now] = [quote(removed, from), quote(added, to)]
  if (removed.length > 0 && removed.join() === added.join())
    return `moves ${now ?? key ?? plural(added.length, 'line')}`
  if (old && now) return `changes ${old} to ${now}`
  const verb = change.removed.length ? (change.added.length ? 'changes' : 'removes') : 'adds'
  const what =
    (verb === 'changes' ? undefined : (old ?? now)) ??
    key ??
    /^(?:- )?([\w./-]+):(?: |$)/.exec(added[0] ?? removed[0] ?? '')?.[1]
  return `${verb} ${what ?? plural(Math.max(change.removed.length, change.added.length), 'line')}`
}

/** Of each line, the words from the first that differs to the last. */
function differingWords(old: string, now: string): string[] {
  const [before, after] = [old.split(' '), now.split(' ')]
  const hunks = hunksOf(before, after)
  const spanIn = (side: 'before' | 'after') => [hunks[0]?.[side][0], hunks.at(-1)?.[side][1]]
  return [before.slice(...spanIn('before')).join(' '), after.slice(...spanIn('after')).join(' ')]
}
