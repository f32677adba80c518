import type { HelmOutcome } from '../../model/snapshot.ts'
import type { Clock } from '../../system/clock.ts'
import type { Command, Event, HelmOperation, Look, State, Task, Transition } from './state.ts'
import { step } from './step.ts'

/** All that the lifecycle does to the world. A rejection ends the run, once Helm has been stopped. */
export interface Effects {
  look(state: State): Look
  /** Resolves at the next change in the cluster. */
  changed(): Promise<void>
  runHelm(operation: HelmOperation, stop: AbortSignal): Promise<HelmOutcome>
  /** Gives the reason, if it failed in a way that the run can outlive. */
  perform(task: Task, state: State, abandoned: AbortSignal): Promise<string | undefined>
  announceReady(): void
  note(text: string, loud?: boolean): void
}

/** Some faults are confirmed by the clock alone. */
const TICK_MS = 500
/** Changes come in bursts. Resting for some multiple of the last look also caps our share of the CPU at any size. */
const REST = { leastMs: 25, perLookMs: 8, longestMs: 1000 }

/** Feeds events to `step` and carries out its commands, until it is done. It decides nothing. */
export async function runLifecycle(
  first: Transition,
  effects: Effects,
  clock: Clock,
  cancelled: AbortSignal,
): Promise<State> {
  let { state } = first
  const inbox: ((look: Look) => Event | undefined)[] = []
  let mail = Promise.withResolvers<void>()
  const over = new AbortController()
  let task = new AbortController()
  let helm = { stop: new AbortController(), exited: Promise.resolve() }

  function post(event: (typeof inbox)[number]): void {
    inbox.push(event)
    mail.resolve()
  }
  const rethrow = (error: unknown) => () => {
    throw error
  }

  function carryOut(command: Command): void {
    if (command.type === 'note') effects.note(command.text, command.loud)
    else if (command.type === 'announce-ready') effects.announceReady()
    else if (command.type === 'stop-helm') {
      const { stop } = helm
      void clock.sleep(command.afterMs, over.signal).then(() => stop.abort())
    } else if (command.type === 'start-helm') {
      const stop = new AbortController()
      const exited = effects.runHelm(command.operation, stop.signal).then(
        (outcome) => post((look) => ({ type: 'helm-exited', outcome, ...look })),
        (error) => post(rethrow(error)),
      )
      helm = { stop, exited }
    } else {
      task.abort()
      task = new AbortController()
      const { signal } = task
      effects.perform(command.task, state, signal).then(
        (error) => post((look) => (signal.aborted ? undefined : { type: 'performed', error, ...look })),
        (error) => post(() => (signal.aborted ? undefined : rethrow(error)())),
      )
    }
  }

  /** True if there was something to do, after which another look may find more. */
  function apply({ state: next, commands }: Transition): boolean {
    state = next
    for (const command of commands) carryOut(command)
    return commands.length > 0
  }

  const onCancel = () => post((look) => ({ type: 'cancelled', ...look }))
  if (cancelled.aborted) onCancel()
  cancelled.addEventListener('abort', onCancel, { signal: over.signal })
  try {
    apply(first)
    while (!state.done) {
      const next = inbox.shift()
      if (next) {
        const event = next(effects.look(state))
        if (event) apply(step(state, event))
        continue
      }
      mail = Promise.withResolvers()
      if (state.ending) {
        await mail.promise
        continue
      }
      const [changed, began, { helm: known }] = [effects.changed(), clock.now(), state]
      const look = effects.look(state)
      if (apply(step(state, { type: 'observed', ...look })) || state.helm !== known) continue
      await rest(look, clock.now() - began, changed)
    }
    return state
  } finally {
    for (const controller of [over, task, helm.stop]) controller.abort()
    await helm.exited
  }

  async function rest({ snapshot }: Look, lookMs: number, changed: Promise<void>): Promise<void> {
    const woken = new AbortController()
    const windowLeft = (snapshot.stableAt ?? 0) - clock.now()
    const tick = clock.sleep(windowLeft > 0 ? Math.min(windowLeft, TICK_MS) : TICK_MS, woken.signal)
    const least = clock.sleep(Math.min(Math.max(REST.leastMs, lookMs * REST.perLookMs), REST.longestMs), woken.signal)
    await Promise.race([mail.promise, Promise.all([least, Promise.race([tick, changed])])])
    woken.abort()
  }
}
