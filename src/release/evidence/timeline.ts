import { appendFileSync } from 'node:fs'
import path from 'node:path'
import type { Snapshot } from '../../model/snapshot.ts'
import type { RunContext } from '../context.ts'

/** Some faults are confirmed by the clock alone, so a snapshot is kept this often even when nothing has changed. */
const QUIET_INTERVAL_MS = 3000

/** With `HELM_VERIFY_TIMELINE` set, keeps every distinct snapshot of a run, which is how test recordings are made. */
export function timelineWriter({ helm, folder, redactor }: RunContext): (snapshot: Snapshot) => void {
  if (!helm.env.HELM_VERIFY_TIMELINE) return () => {}
  let last = { text: '', at: 0 }
  return (snapshot) => {
    const text = JSON.stringify({ ...snapshot, now: 0 })
    if (text === last.text && snapshot.now - last.at < QUIET_INTERVAL_MS) return
    last = { text, at: snapshot.now }
    appendFileSync(path.join(folder, 'timeline.ndjson'), `${JSON.stringify(redactor.json(snapshot))}\n`)
  }
}
