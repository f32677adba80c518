import type { Mention } from '../../model/mention.ts'
import { isSibling, isSlip, nearMiss } from '../../model/near-miss.ts'
import { misplaced } from './absent-files.ts'
import { isSecret, nameOfLine, type SettingLines } from './lines.ts'
import { CLOSED, type Complaint, LACKS, REJECTS_NAME } from './terms.ts'

/** What a rejected piece should be: the mounted file, or the name beside it or in the program's own help. */
export function correctionOf({ part }: Mention, complaint: Complaint, lines: SettingLines, log: readonly string[]) {
  if (!part || ![LACKS, REJECTS_NAME, CLOSED].some((it) => it.test(complaint.text))) return undefined
  if (part.includes('/')) {
    const near = misplaced(part, lines.settings)
    return (
      near &&
      (part.endsWith(near.asked)
        ? part.slice(0, -near.asked.length) + near.given
        : part.replace(near.asked, () => near.given))
    )
  }
  const [, dashes = '', name = ''] = /^(-*)(.*)$/s.exec(part) ?? []
  const logged = log.flatMap((line) => line.match(/(?<![\w.])[A-Za-z][\w.-]*\w/g) ?? [])
  const open = lines.all.filter(({ setting }) => !isSecret(setting))
  const known = REJECTS_NAME.test(complaint.text) ? [logged, open.map(nameOfLine)] : [open.map(({ value }) => value)]
  const right = known
    .map((words) =>
      nearMiss(
        name,
        words.filter(
          (word) => word.toLowerCase() !== name.toLowerCase() && isSlip(name, word) && !isSibling(name, word),
        ),
      ),
    )
    .find(Boolean)
  return right && dashes + right
}
