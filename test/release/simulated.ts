// A made-up Helm and cluster on a virtual clock, for the real runner and `step` to work on.
import { setImmediate } from 'node:timers/promises'
import { mayStopEarly } from '../../src/judge/stop.ts'
import { runLifecycle } from '../../src/release/lifecycle/runner.ts'
import { begin } from '../../src/release/lifecycle/step.ts'
import { condition, deployment, exit, hookRun, made, manifest, observed, snapshot } from '../judge/made-up.ts'

export const TIMEOUT_MS = 200_000
const LOCKED = 'Error: UPGRADE FAILED: another operation (install/upgrade/rollback) is in progress'

function virtualClock() {
  let now = 0
  const timers = new Set()
  return {
    now: () => now,
    sleep: (ms, signal) =>
      new Promise((resolve) => {
        const timer = { at: now + ms, fire: () => timers.delete(timer) && resolve() }
        timers.add(timer)
        if (signal?.aborted) timer.fire()
        signal?.addEventListener('abort', timer.fire)
      }),
    /** Whenever all else waits, the time jumps to the next timer. */
    async drive(work) {
      let ended = false
      const ending = work.finally(() => {
        ended = true
      })
      ending.catch(() => {})
      for (await setImmediate(); !ended; await setImmediate()) {
        const [next] = [...timers].sort((a, b) => a.at - b.at)
        if (!next || now > 10 * TIMEOUT_MS) throw new Error('The lifecycle does not end.')
        now = next.at
        next.fire()
      }
      return ending
    },
  }
}

/** `faults` has one entry for each start of Helm, until it runs out. */
export async function simulate(world) {
  const { operation, failFast, onFailure, hooks, workload, jobTtl, faults, rivalAt, cancelAt, stopUnlocks } = world
  const clock = virtualClock()
  const records = operation === 'install' ? [] : [{ revision: 1, status: 'deployed', ours: false }]
  const starts = new Map()
  const harm = []
  const cancel = new AbortController()
  let [appliedAt, readyAt, own, rival, helmRuns] = [undefined, undefined, undefined, undefined, 0]

  const startedAt = (name) => starts.get(name)?.at(-1)
  const start = (name) => starts.set(name, [...(starts.get(name) ?? []), clock.now()])
  const hasEnded = ({ name, ms }) => clock.now() >= startedAt(name) + ms
  const isUp = () => !workload.broken && clock.now() >= appliedAt + workload.ms
  const jobGoneAt = () => startedAt('job') + 1000 + jobTtl * 1000
  const isLocked = () => records.at(-1)?.status.startsWith('pending')
  function write(status, ours) {
    records.push({ revision: (records.at(-1)?.revision ?? 0) + 1, status, ours })
    return records.at(-1)
  }

  function objects() {
    const web =
      appliedAt === undefined
        ? []
        : [observed(deployment('web', Number(isUp())), { changedAt: appliedAt + (isUp() ? workload.ms : 0) })]
    const jobs = [...hooks, { name: 'job', ms: 1000 }]
      .filter(({ name }) => starts.has(name))
      .map((job) => {
        const endedAt = hasEnded(job) ? startedAt(job.name) + job.ms : undefined
        const status = endedAt === undefined ? {} : condition(job.fails ? 'Failed' : 'Complete')
        const deletedAt = job.name === 'job' && clock.now() >= jobGoneAt() ? jobGoneAt() : undefined
        return observed(made('Job', job.name, { status }), {
          changedAt: endedAt ?? startedAt(job.name),
          finishedAt: endedAt,
          deletedAt,
        })
      })
    return [...web, ...jobs]
  }

  function look({ phase, helm, ending }) {
    if (phase === 'settling' && isUp() && (jobTtl === undefined || hasEnded({ name: 'job', ms: 1000 })))
      readyAt ??= clock.now()
    const job =
      jobTtl === undefined ? [] : [manifest(made('Job', 'job', { spec: { ttlSecondsAfterFinished: jobTtl } }))]
    const phaseOf = (hook) =>
      !starts.has(hook.name) ? 'waiting' : !hasEnded(hook) ? 'running' : hook.fails ? 'failed' : 'succeeded'
    const seen = snapshot({
      now: clock.now(),
      run: { ...snapshot({}, { failFast, timeoutMs: TIMEOUT_MS }).run, operation, deadlineAt: TIMEOUT_MS },
      phase,
      helm,
      ending,
      rendered: [manifest(deployment('web')), ...job],
      objects: objects(),
      hooks: hooks.map((hook) =>
        hookRun(hook.name, hook.event === 'test' ? 'test' : `${hook.event}-${operation}`, phaseOf(hook)),
      ),
      record: own && { ...own },
      rival: rival && { ...rival },
      lastGoodRevision: records.findLast(({ ours, status }) => !ours && status === 'deployed')?.revision,
      readyAt,
      stableAt: readyAt && readyAt + 5000,
    })
    const isProved = workload.broken && clock.now() > appliedAt + 3000
    const stop = isProved && mayStopEarly(seen, { certain: true, othersMayFix: false })
    return { snapshot: seen, rules: { findings: isProved ? [{ severity: 'error' }] : [], stop } }
  }

  /** Yields while Helm waits, and returns its exit code. */
  function* helmsWork({ command, skipHooks, skip = [] }) {
    function* runHooks(event) {
      for (const hook of hooks.filter((it) => it.event === event && !skip.includes(it.name) && !skipHooks)) {
        yield
        start(hook.name)
        while (!hasEnded(hook)) yield
        if (hook.fails) return false
      }
      return true
    }
    if (command === 'test') return (yield* runHooks('test')) ? 0 : 1
    // Over a failed record, Helm upgrades, and skips the install hooks.
    const skipsHooks = operation === 'install' && records.length > 0 && !rival
    own = write(`pending-${operation}`, true)
    let passed = skipsHooks || (yield* runHooks('pre'))
    if (passed) {
      yield
      appliedAt ??= clock.now()
      if (jobTtl !== undefined && !(clock.now() < jobGoneAt())) start('job')
      while (!isUp()) yield
      passed = skipsHooks || (yield* runHooks('post'))
    }
    own.status = passed ? 'deployed' : 'failed'
    return passed ? 0 : 1
  }

  async function runHelm(helmOperation, stop) {
    const { command } = helmOperation
    const [began, fault] = [clock.now(), faults[helmRuns++]]
    const ended = (code, extra) => exit(command, code, { startedAt: began, endedAt: clock.now(), ...extra })
    if (command === 'install' && isLocked()) return ended(1, { stderr: LOCKED })
    const work = helmsWork(helmOperation)
    for (;;) {
      const strikes = fault && clock.now() >= began + fault.afterMs
      if (stop.aborted) {
        const isEarly = !cancel.signal.aborted && clock.now() < TIMEOUT_MS
        if (command === 'install' && operation !== 'install' && failFast !== true && isEarly)
          harm.push(`interrupted the ${operation}`)
        if (command === 'install' && operation === 'rollback' && appliedAt === undefined && isEarly)
          harm.push('left a rollback undone')
        if (stopUnlocks && isLocked() && records.at(-1).ours) records.at(-1).status = 'failed'
        return ended(1, { interrupted: true })
      }
      if (strikes && fault.dies) return ended(1, { networkFailure: true })
      const { done, value } = strikes ? {} : work.next()
      if (done) return ended(value)
      await clock.sleep(500, stop)
    }
  }

  async function perform(task, _state, abandoned) {
    if (task.type === 'unlock' || task.type === 'reset')
      for (const record of records) if (record.ours && record.status.startsWith('pending')) record.status = 'failed'
    if (task.deleteRecord && operation !== 'install') harm.push(`deleted the record of the ${operation}`)
    if (task.deleteRecord && own?.revision === 1) records.splice(records.indexOf(own), 1)
    if (task.type === 'uninstall' && records.splice(0).some(({ ours }) => !ours))
      harm.push("uninstalled another's release")
    // Nothing can close the instant between the last read and the start of Helm.
    if (task.type !== 'disown') await clock.sleep(task.pauseMs ?? 100, abandoned)
  }

  if (cancelAt !== undefined) void clock.sleep(cancelAt).then(() => cancel.abort())
  if (rivalAt !== undefined) {
    void clock.sleep(rivalAt).then(() => {
      if (!isLocked()) rival = write('deployed', false)
    })
  }
  const effects = { look, runHelm, perform, changed: () => new Promise(() => {}), announceReady() {}, note() {} }
  const state = await clock.drive(
    runLifecycle(begin({ helm: [], onFailure }, 'install'), effects, clock, cancel.signal),
  )
  if (state.rollbackTo && !records.at(-1).ours) harm.push("would roll back another's revision")
  return { last: { ...state.evidence, helm: state.helm }, records, starts, harm, helmRuns }
}
