import { adjoin, type Candidate, GRAVITY, isGrave } from './candidates.ts'
import { signatureOf } from './signature.ts'
import { ADVICE, complains, LEAVING, POSITION, SUCCESS, SUMMARY, TOLERATED } from './wording.ts'

/** What is added for saying more. A reason outweighs a level, and naming a setting outweighs both. */
const BONUS = { reason: 1.5, name: 0.4, position: 0.6, setting: 4 }
/** What is taken off for each sign that the program went on after an entry; from `plainly`, no setting makes up for it. */
const OUTLIVED = { success: 2.5, logged: 1, printed: 0.5, retried: 1.2, paragraph: 0.05, plainly: 2, most: 3 }
/** How many entries may stand between a reason and the failure that it brought about. */
const NEAR = 4

/** Whether a program that logs this is still going about its work. */
function isProgress({ gravity, entry: { text, level } }: Candidate): boolean {
  return gravity <= GRAVITY.plain && (level ?? 'info') === 'info' && !LEAVING.test(text) && !ADVICE.test(text)
}

/** The failure that an entry of a low level explains: one that follows at once, and gives no reason of its own. */
function explainedBy(it: Candidate, after: Candidate[], namesSetting: boolean): Candidate | undefined {
  if (TOLERATED.test(it.entry.text) || it.gravity < GRAVITY.plain) return undefined
  const next = after.find((other) => isProgress(other) || other.gravity >= GRAVITY.vague)
  if (!next || next.gravity < GRAVITY.vague || next.hasReason) return undefined
  const isEmpty = next.gravity === GRAVITY.vague
  const sharesName = it.names.some((name) => next.names.includes(name))
  // Without a level or a word of complaint, only its place in a file tells a reason from the last step that went well.
  if (it.gravity === GRAVITY.plain) return POSITION.test(it.entry.text) ? next : undefined
  if (!it.hasReason) return isEmpty && complains(it.entry.text) ? next : undefined
  return isEmpty || sharesName || SUMMARY.test(next.entry.text) || (namesSetting && it.entry.level !== 'warning')
    ? next
    : undefined
}

/** Gives an entry of a low level the gravity of the failure that it explains. */
function promote(candidates: Candidate[], naming: ReadonlySet<number>): void {
  for (const [index, it] of [...candidates.entries()].reverse()) {
    if (it.gravity >= GRAVITY.vague) continue
    const explained = explainedBy(it, candidates.slice(index + 1, index + 1 + NEAR), naming.has(it.entry.at))
    if (explained) it.gravity = Math.max(GRAVITY.complaint, explained.gravity)
  }
}

/** The complaints that were logged over and over, until the program got as far as a failure with another reason. */
function overcome(candidates: Candidate[]): Set<Candidate> {
  const last = candidates.findLast((it) => isGrave(it) && it.hasReason)
  const alike = Map.groupBy(candidates.filter(isGrave), ({ entry }) => signatureOf(entry.text))
  return new Set([...alike.values()].filter((group) => last && group.length > 1 && !group.includes(last)).flat())
}

function progressOf(it: Candidate): number {
  if (!isProgress(it)) return 0
  if (SUCCESS.test(it.entry.text)) return OUTLIVED.success
  return it.isLogged ? OUTLIVED.logged : OUTLIVED.printed
}

function worthOf({ entry, gravity, hasReason, names }: Candidate): number {
  const detail = (names.length > 0 ? BONUS.name : 0) + (POSITION.test(entry.text) ? BONUS.position : 0)
  return gravity + (hasReason ? BONUS.reason : 0) + detail
}

/**
 * Best first: of the complaints that the program did not outlive, the one that says most, and of equals the first,
 * which brought about the rest. However old, a complaint comes before all that is none.
 */
export function ranked(candidates: Candidate[], naming: ReadonlySet<number>): Candidate[] {
  promote(candidates, naming)
  const retried = overcome(candidates)
  const end = candidates.findLastIndex(({ gravity }) => gravity >= GRAVITY.vague)
  const grave: [Candidate, number][] = []
  const slight: [Candidate, number][] = []
  let outlived = 0
  for (const [index, it] of [...candidates.entries()].reverse()) {
    const next = candidates[index + 1]
    if (next && index < end) outlived += progressOf(it) + (adjoin(it, next) ? 0 : OUTLIVED.paragraph)
    if (isGrave(it)) {
      const age = Math.min(OUTLIVED.most, outlived + (retried.has(it) ? OUTLIVED.retried : 0))
      const namesSetting = naming.has(it.entry.at) && age < OUTLIVED.plainly && !retried.has(it)
      grave.push([it, worthOf(it) + (namesSetting ? BONUS.setting : 0) - age])
    } else {
      // Last words that bypass the logger are often a complaint in words that we do not know.
      const isParting = !next && !it.isLogged && it.names.length > 0 && isProgress(it)
      slight.push([it, it.gravity + (isParting ? BONUS.name : 0)])
    }
  }
  return [grave.reverse(), slight].flatMap((scored) => scored.sort((a, b) => b[1] - a[1]).map(([it]) => it))
}
