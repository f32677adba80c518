import { diagnose } from '../../diagnose/diagnose.ts'
import { tracedFinding } from '../../diagnose/engine/traced.ts'
import { describedWith } from '../../helm/description.ts'
import { isProvedFault, judge } from '../../judge/verdict.ts'
import type { Snapshot } from '../../model/snapshot.ts'
import { shortened } from '../../model/words.ts'
import { atMost } from '../../system/timeout.ts'
import type { LiveRun } from '../live-run.ts'

const WITHIN_MS = 3000
const HELMS_WORDS: Record<string, string> = { install: 'Release', upgrade: 'Upgrade', rollback: 'Rollback' }

/** Writes why our revision failed into its record, for `helm history` and for later rollbacks. It never rejects. */
export async function recordCause({ context, records }: LiveRun, snapshot: Snapshot): Promise<void> {
  const { record, run } = snapshot
  const word = HELMS_WORDS[run.operation]
  if (!word || !record?.ours || context.signal.aborted) return
  const { findings } = diagnose(snapshot)
  const cause = findings.find(isProvedFault)
  if (!cause || judge(snapshot, findings).result !== 'failed') return
  const title = shortened(context.redactor.text(tracedFinding(cause, snapshot).title).replace(/\p{Cc}+/gu, ' '), 300)
  const writing = records.history().then((history) => {
    const own = history.find(({ revision }) => revision === record.revision)
    return (
      own &&
      records.rewrite(own, ({ info, ...rest }) => {
        if (info.last_deployed !== record.deployedAt || info.status.startsWith('pending-')) return undefined
        const description = describedWith(info.description ?? '', `${word} "${run.release}"`, { ...cause, title })
        return { ...rest, info: { ...info, description } }
      })
    )
  })
  await atMost(
    WITHIN_MS,
    writing.catch(() => {}),
    context.signal,
  )
}
