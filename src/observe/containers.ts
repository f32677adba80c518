import { type ContainerStatus, isKind, keyOf, type Pod, refOf } from '../model/kube.ts'
import type { ContainerRun, Observed } from '../model/snapshot.ts'
import { LogReader, type LogSource } from './container-log.ts'

interface Tracked {
  run: Omit<ContainerRun, 'log'>
  reader: LogReader
  /** The root and the container's name. */
  group: string
  /** The kubelet does not keep the pod running, so it may be deleted as soon as it exits. */
  shortLived: boolean
  running: boolean
  ready: boolean
  /** How the log was last fetched after the exit. */
  fetched?: 'current' | 'previous'
}

type Terminated = NonNullable<NonNullable<ContainerStatus['state']>['terminated']>

/** A container that is ready by then needs no log. */
const FOLLOW_UNREADY_AFTER_MS = 2000
/** Replicas fail alike, so a few logs of each container say it all. */
const PODS_PER_GROUP = { shortLived: 12, lasting: 3 }
const MAX_STREAMS = 40
const RUNS_PER_CONTAINER = 8

/** Each start of each container of the release, with its log, kept after the pod has gone. */
export class ContainerRuns {
  readonly #source: LogSource
  /** By pod UID and container name, oldest attempt first. */
  readonly #runs = new Map<string, Tracked[]>()
  /** The pods whose logs are read, for each group. */
  readonly #sampled = new Map<string, Set<string>>()

  constructor(source: LogSource) {
    this.#source = source
  }

  /** Call it at once for each version of a pod, since a hook's log may live for only a second. */
  note({ object, root, deletedAt }: Pick<Observed, 'object' | 'root' | 'deletedAt'>, now: number): void {
    if (!isKind(object, 'Pod')) return
    const { initContainerStatuses = [], containerStatuses = [] } = object.status ?? {}
    for (const status of [...initContainerStatuses, ...containerStatuses]) {
      const at = (attempt: number) =>
        this.#tracked(
          object,
          `${keyOf(root)}/${status.name}`,
          status.name,
          initContainerStatuses.includes(status),
          attempt,
          now,
        )
      const { running, terminated } = status.state ?? {}
      const last = status.lastState?.terminated
      // While it waits to restart, the count is still that of the start that has ended.
      const lastAttempt = status.restartCount - (running || terminated ? 1 : 0)
      if (last && lastAttempt >= 0 && last.containerID !== (terminated?.containerID ?? 'none')) {
        this.#ended(at(lastAttempt), last, running || terminated ? 'previous' : 'current', now)
      }
      if (terminated) this.#ended(at(status.restartCount), terminated, 'current', now)
      if (running) {
        const tracked = at(status.restartCount)
        tracked.running = deletedAt === undefined && !tracked.run.exit
        tracked.ready = status.ready
        tracked.run.wasReady ||= status.ready
        if (tracked.shortLived && tracked.running && this.#isSampled(tracked)) tracked.reader.follow(now)
      }
    }
  }

  /** Follows what has stayed unready, and lets go of the rest. */
  read(now: number): ContainerRun[] {
    const all = [...this.#runs.values()].flat()
    let streams = all.filter(({ reader }) => reader.following).length
    for (const tracked of all) {
      const slow = !tracked.ready && now - tracked.run.firstSeenAt >= FOLLOW_UNREADY_AFTER_MS
      if (!tracked.running || !(tracked.shortLived || slow)) {
        if (tracked.ready && !tracked.shortLived) tracked.reader.unfollow()
      } else if (!tracked.reader.following && streams < MAX_STREAMS && this.#isSampled(tracked)) {
        tracked.reader.follow(now)
        streams++
      }
    }
    return all.map(({ run, reader }) => ({ ...run, log: reader.read(now) }))
  }

  unredacted({ pod, container, attempt }: ContainerRun): string[] {
    const tracked = this.#runs.get(`${pod.uid}/${container}`)?.find(({ run }) => run.attempt === attempt)
    return tracked?.reader.unredacted() ?? []
  }

  /**
   * Reads the end of the logs of running containers that are not being followed, unready ones first, and those of the
   * init containers that succeeded in a pod that is not well.
   */
  async fetchRest(): Promise<void> {
    const all = [...this.#runs.values()].flat()
    const unwell = new Set(
      all.flatMap(({ run, running, ready }) => (run.exit?.code || (running && !ready) ? run.pod.uid : [])),
    )
    const inits = all.filter(({ run, fetched }) => run.init && run.exit && !fetched && unwell.has(run.pod.uid))
    const others = all
      .filter(({ running, reader }) => running && !reader.following)
      .sort((a, b) => Number(a.ready) - Number(b.ready))
    const wanted = [...inits, ...others].filter((tracked) => this.#isSampled(tracked)).slice(0, MAX_STREAMS)
    await Promise.all(wanted.map(({ reader }) => reader.fetch({ previous: false, final: false })))
  }

  #tracked(pod: Pod, group: string, container: string, init: boolean, attempt: number, now: number): Tracked {
    const { uid = '', name, namespace = '' } = pod.metadata
    const runs = this.#runs.get(`${uid}/${container}`) ?? []
    const known = runs.find(({ run }) => run.attempt === attempt)
    if (known) return known
    const tracked: Tracked = {
      run: { pod: { ...refOf(pod), uid }, container, init, attempt, firstSeenAt: now, wasReady: false },
      reader: new LogReader(this.#source, { namespace, pod: name, container }),
      group,
      shortLived: pod.spec?.restartPolicy !== 'Always',
      running: false,
      ready: false,
    }
    for (const earlier of runs) earlier.running = false
    this.#runs.set(`${uid}/${container}`, [...runs, tracked].slice(-RUNS_PER_CONTAINER))
    return tracked
  }

  #ended(tracked: Tracked, terminated: Terminated, where: 'current' | 'previous', now: number): void {
    const { exitCode: code, reason, message, startedAt = '', finishedAt = '' } = terminated
    const ranMs = Date.parse(startedAt) > 0 ? Date.parse(finishedAt) - Date.parse(startedAt) : undefined
    tracked.running = false
    tracked.run.exit ??= { code, reason, message, seenAt: now, ranMs }
    // The first restart is immediate, so a fetch of the current log may have got the next start's. Ask again.
    if (tracked.fetched === 'previous' || tracked.fetched === where) return
    const uneventful = code === 0 && tracked.run.init && !tracked.shortLived
    if (uneventful || !this.#isSampled(tracked)) return
    tracked.fetched = where
    void tracked.reader.fetch({ previous: where === 'previous', final: true })
  }

  /** Half of the room is kept for pods that fail, which may be few among many. */
  #isSampled({ group, shortLived, run }: Tracked): boolean {
    const pods = this.#sampled.get(group) ?? new Set()
    const room = PODS_PER_GROUP[shortLived ? 'shortLived' : 'lasting'] * (run.exit?.code ? 2 : 1)
    if (pods.size < room) this.#sampled.set(group, pods.add(run.pod.uid))
    return pods.has(run.pod.uid)
  }
}
