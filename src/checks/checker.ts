import type { Cluster } from '../cluster/cluster.ts'
import type { View } from '../diagnose/view.ts'
import { isUnreachable } from '../judge/gaps.ts'
import { type Check, type CheckResult, type Checks, keyOfCheck } from '../model/check.ts'
import { isKind, type Pod } from '../model/kube.ts'
import { wantedChecks, whyForbidden } from './policy.ts'
import { type Answer, Ways } from './ways.ts'

const PODS_AT_ONCE = 6
const PLAN_EVERY_MS = 200
/** A question is put again after a quarter of the time for which its answer has stood. */
const AGAIN_MS = { least: 1000, most: 4000 }

/** Puts to pods the questions that the policy wants, until each has the answer `ok`. */
export class Checker {
  readonly #ways: Ways
  readonly #stopped: AbortSignal
  readonly #onChange: (checks: Checks) => void
  readonly #results = new Map<string, CheckResult>()
  readonly #sockets: Checks['sockets'] = {}
  /** The UIDs of the pods that are being asked, or are in the queue. */
  readonly #busy = new Set<string>()
  readonly #queue: (() => Promise<void>)[] = []
  #workers = 0
  #plannedAt = 0

  constructor(cluster: Cluster, stopped: AbortSignal, onChange: (checks: Checks) => void) {
    this.#ways = new Ways(cluster, stopped)
    this.#stopped = stopped
    this.#onChange = onChange
  }

  see(view: View): void {
    const { snapshot, now, run } = view
    const forbidden = whyForbidden(run)
    if (!snapshot.checks) this.#onChange({ forbidden, results: [], sockets: {} })
    if (forbidden || now - this.#plannedAt < PLAN_EVERY_MS || isUnreachable(snapshot)) return
    this.#plannedAt = now
    const due = new Map(
      wantedChecks(view).flatMap((check) => (this.#isDue(check, now) ? [[keyOfCheck(check), check]] : [])),
    )
    for (const [uid, checks] of Map.groupBy(due.values(), ({ pod }) => pod.uid)) {
      const pod = checks[0] && view.observed(checks[0].pod)?.object
      if (!pod || !isKind(pod, 'Pod') || pod.metadata.uid !== uid || this.#busy.has(uid)) continue
      this.#busy.add(uid)
      this.#queue.push(() => this.#ask(pod, checks).finally(() => this.#busy.delete(uid)))
      if (this.#workers < PODS_AT_ONCE) void this.#work()
    }
  }

  #isDue(check: Check, now: number): boolean {
    const last = this.#results.get(keyOfCheck(check))
    if (!last) return true
    const pause = Math.min(Math.max((last.at - last.since) / 4, AGAIN_MS.least), AGAIN_MS.most)
    return last.state !== 'ok' && now - last.at >= pause
  }

  async #work(): Promise<void> {
    this.#workers++
    for (let next = this.#queue.shift(); next && !this.#stopped.aborted; next = this.#queue.shift()) await next()
    this.#workers--
  }

  async #ask(pod: Pod, checks: readonly Check[]): Promise<void> {
    const sockets = await this.#ways.sockets(pod)
    if (typeof sockets !== 'string' && sockets.length > 0 && !pod.spec?.hostNetwork)
      this.#sockets[pod.metadata.uid ?? ''] = sockets
    await Promise.all(checks.map(async (check) => this.#keep(check, await this.#ways.answer(pod, check, sockets))))
    if (!this.#stopped.aborted) this.#onChange({ results: [...this.#results.values()], sockets: { ...this.#sockets } })
  }

  #keep(check: Check, answer: Answer): void {
    const [key, at] = [keyOfCheck(check), Date.now()]
    const last = this.#results.get(key)
    // A container that has just been killed cannot be asked, and what it showed before is why it was killed.
    if (answer.state === 'not-checked' && last?.state === 'failing') return
    const isSame = last?.state === answer.state && last.fault === answer.fault
    this.#results.set(key, { check, ...answer, since: isSame ? last.since : at, at })
  }
}
