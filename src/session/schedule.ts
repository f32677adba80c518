import type { KubeObject } from '../model/kube.ts'
import { Gate } from '../system/gate.ts'

/** A task's dealings with the others. */
export interface Turn {
  /** What the tasks that it needs, directly or not, have put in the cluster. */
  provided: KubeObject[]
  /**
   * Resolves when no other task has any of these keys, and `share` of the cluster is free. They are held until the
   * task returns. Call it at most once, and once more after `startAgainAlone`.
   */
  lock(keys: readonly string[], share?: number): Promise<void>
  /** Whether another task has had a share beside this one. */
  hadCompany(): boolean
  /** Gives up all that it holds. Its next share is the whole cluster. */
  startAgainAlone(): void
  /** Lets the tasks that need this one start. */
  ready(provides: KubeObject[]): void
  /** Lets another task have the slot, while this one only waits or tidies up. */
  vacate(): void
  /**
   * Waits for every task that needs this one, directly or not, without its slot and locks meanwhile. Gives the ids of
   * those that ran and have not said that they are `gone`.
   */
  outlast(): Promise<string[]>
  /** What it put in the cluster is no longer there. */
  gone(): void
}

export interface Task {
  id: string
  needs: readonly string[]
  /** It starts only when every task of an earlier round has ended. One with no round waits for none. */
  round?: number
  /** Resolves to whether it passed. It must not reject. */
  run(turn: Turn): Promise<boolean>
  /** Called in place of `run`, with the id of the task whose failure is the reason. */
  skip(failed: string): Promise<void>
}

interface State {
  settled: PromiseWithResolvers<void>
  ended: PromiseWithResolvers<void>
  provides: KubeObject[]
  stays?: boolean
  failure?: string
}

/** Runs each task once those that it needs are ready, `parallel` at a time. The needs must have no cycle. */
export async function schedule(tasks: readonly Task[], parallel: number): Promise<void> {
  const gate = new Gate(parallel)
  const entries = tasks.map((task): [Task, State] => [
    task,
    { settled: Promise.withResolvers(), ended: Promise.withResolvers(), provides: [] },
  ])
  const byId = new Map(entries.map(([task, state]) => [task.id, state]))

  function needersOf(task: Task): [Task, State][] {
    const ids = new Set([task.id])
    for (const id of ids) for (const other of tasks) if (other.needs.includes(id)) ids.add(other.id)
    return entries.filter(([other]) => other.needs.some((id) => ids.has(id)))
  }

  async function see(task: Task, state: State): Promise<void> {
    const needed = task.needs.flatMap((id) => byId.get(id) ?? [])
    if (needed.length > 0) await Promise.all(needed.map(({ settled }) => settled.promise))
    const earlier = task.round ? entries.filter(([{ round = Number.NaN }]) => round < (task.round ?? 0)) : []
    if (earlier.length > 0) await Promise.all(earlier.map(([, { ended }]) => ended.promise))
    await gate.enter(task)
    // Asked only now, since what was ready may have failed while this task waited for a slot.
    state.failure = needed.find(({ failure }) => failure !== undefined)?.failure
    if (state.failure === undefined) {
      const provided = [...new Set(needed.flatMap(({ provides }) => provides))]
      let held: Parameters<Turn['lock']> = [[]]
      let isAlone = false
      state.stays = true
      const passed = await task.run({
        provided,
        lock(keys, share) {
          held = [keys, isAlone ? 1 : share]
          return gate.lock(task, ...held)
        },
        hadCompany: () => gate.hadCompany(task),
        startAgainAlone() {
          isAlone = true
          gate.leave(task)
        },
        async outlast() {
          const needers = needersOf(task)
          if (needers.length === 0) return []
          gate.leave(task)
          await Promise.all(needers.map(([, { ended }]) => ended.promise))
          await gate.lock(task, ...held)
          return needers.flatMap(([{ id }, { stays }]) => (stays ? id : []))
        },
        gone() {
          state.stays = false
        },
        vacate: () => gate.vacate(task),
        ready(provides) {
          state.provides = [...provided, ...provides]
          state.settled.resolve()
        },
      })
      if (!passed) state.failure = task.id
    } else await task.skip(state.failure)
    gate.leave(task)
    state.settled.resolve()
    state.ended.resolve()
  }

  await Promise.all(entries.map(([task, state]) => see(task, state)))
}
