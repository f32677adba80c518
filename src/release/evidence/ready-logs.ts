import { type Complaint, complaintsOf } from '../../diagnose/parsers/logs/complaints.ts'
import { paceOf, withTry } from '../../judge/repeats.ts'
import type { Finding } from '../../model/finding.ts'
import { isKind, keyOf, labelOf } from '../../model/kube.ts'
import type { ContainerRun, ReadyLog, Snapshot } from '../../model/snapshot.ts'
import { type LogSource, readStamped } from '../../observe/container-log.ts'
import { createLogTail, type LogTail } from '../../redact/log-tail.ts'
import type { Clock } from '../../system/clock.ts'

/** The first reading is late in the window, so that a log with no complaint needs no second. */
const FIRST_READING_BEFORE_END_MS = 3000
const READ_AGAIN_MS = { complaining: 1000, quiet: 10_000 }
const MOST = { containers: 100, inFlight: 8, counted: 40, shown: 6 }

interface Counted extends Pick<Complaint, 'kind'> {
  times: number[]
  /** Its latest entry. */
  tail: LogTail
}

interface Reading extends Omit<ReadyLog, 'repeats'> {
  askedAt?: number
  isInFlight?: boolean
  /** The node's time of the last line that was counted. */
  upTo: number
  /** How far the node's clock is known to be ahead of ours. */
  ahead: number
  counted: Map<string, Counted>
}

const keyOfRun = ({ pod, container, attempt }: ContainerRun) => `${pod.uid}/${container}/${attempt}`
const goingOn = ({ counted, at = 0 }: Reading) => [...counted.values()].filter((it) => paceOf(it, at) !== 'over')
const byWeight = (a: Counted, b: Counted) =>
  Number(a.kind === 'error') - Number(b.kind === 'error') || b.times.length - a.times.length

/** Of a release that settled, only the pods that a finding is about keep their complaints. */
export function withoutIdleRepeats(snapshot: Snapshot, findings: readonly Pick<Finding, 'chain'>[]): Snapshot {
  if (snapshot.ending !== 'settled') return snapshot
  const told = new Set(findings.flatMap(({ chain }) => chain))
  const containerRuns = snapshot.containerRuns.map((run) =>
    run.whileReady && !told.has(labelOf(run.pod)) ? { ...run, whileReady: { ...run.whileReady, repeats: [] } } : run,
  )
  return { ...snapshot, containerRuns }
}

/**
 * Reads the logs of a ready release inside the stability window, one pod for each workload. It keeps the complaints that
 * may still be going on, and no other line. It asks again rather than follow: each stream takes one of the node's few
 * inotify instances.
 */
export class ReadyLogs {
  readonly #source: LogSource
  readonly #clock: Pick<Clock, 'now'>
  readonly #readings = new Map<string, Reading>()
  readonly #unredacted = new WeakMap<readonly string[], LogTail>()
  #wanted: { run: ContainerRun; reading: Reading }[] = []
  #since = 0
  #inFlight = 0

  constructor(source: LogSource, clock: Pick<Clock, 'now'>) {
    this.#clock = clock
    this.#source = source
  }

  /** Call it at each look. What comes in once the run has ended is dropped, so that the report shows what ended it. */
  see({ now, run, stableAt, ending, objects, containerRuns }: Snapshot): void {
    const { stabilityMs } = run.judging
    this.#wanted = []
    if (ending || !stableAt || !stabilityMs) return
    const running = Map.groupBy(
      containerRuns.filter(({ exit, wasReady }) => wasReady && !exit),
      ({ pod }) => pod.uid,
    )
    const pods = objects.filter(
      ({ object, current, readySince, deletedAt }) =>
        current &&
        readySince !== undefined &&
        !(deletedAt ?? object.metadata.deletionTimestamp) &&
        isKind(object, 'Pod') &&
        object.spec?.restartPolicy === 'Always',
    )
    // An operator may make several workloads for one custom resource.
    const owned = Map.groupBy(pods, ({ root, object }) => keyOf(root) + object.metadata.ownerReferences?.[0]?.name)
    const wanted = [...owned.values()]
      .flatMap(([pod]) => running.get(pod?.object.metadata.uid ?? '') ?? [])
      .map((run) => {
        const reading = this.#readings.get(keyOfRun(run)) ?? { state: 'unread', upTo: 0, ahead: 0, counted: new Map() }
        this.#readings.set(keyOfRun(run), reading)
        return { run, reading }
      })
    if (now < stableAt - Math.min(FIRST_READING_BEFORE_END_MS, stabilityMs / 2)) return
    this.#wanted = wanted.slice(0, MOST.containers)
    this.#since = run.startedAt
    this.#askDue()
  }

  addTo(run: ContainerRun): ContainerRun {
    const reading = this.#readings.get(keyOfRun(run))
    if (!reading || run.exit) return run
    // A log is pending while a Secret that it may hold is being read.
    const shown = run.log.state === 'pending' && run.log.lines.length === 0 ? [] : goingOn(reading)
    const repeats = shown.slice(0, MOST.shown).map(({ kind, times, tail }) => {
      const log = { state: 'read' as const, ...tail.read() }
      this.#unredacted.set(log.lines, tail)
      return { kind, times, log }
    })
    return { ...run, whileReady: { state: reading.state, at: reading.at, repeats } }
  }

  /** The lines of a repeat as they were written, for matching alone. */
  unredacted(lines: readonly string[]): string[] | undefined {
    return this.#unredacted.get(lines)?.unredacted()
  }

  #askDue(): void {
    const now = this.#clock.now()
    const isDue = (it: Reading) =>
      !it.isInFlight &&
      now - (it.askedAt ?? 0) >= READ_AGAIN_MS[it.counted.size > 0 ? 'complaining' : 'quiet'] &&
      !this.#source.signal.aborted
    const due = this.#wanted.filter(({ reading }) => isDue(reading))
    due.sort((a, b) => (a.reading.askedAt ?? 0) - (b.reading.askedAt ?? 0))
    for (const { run, reading } of due.slice(0, MOST.inFlight - this.#inFlight)) void this.#read(run, reading, now)
  }

  async #read({ pod, container }: ContainerRun, reading: Reading, now: number): Promise<void> {
    Object.assign(reading, { askedAt: now, isInFlight: true })
    this.#inFlight++
    // A pod may be older than the run, and what it logged before is no evidence.
    const sinceSeconds = Math.ceil((now - (reading.at ?? this.#since)) / 1000) + (reading.at ? 2 : 0)
    const request = { namespace: pod.namespace ?? '', pod: pod.name, container, sinceSeconds }
    try {
      const stamped = await readStamped(this.#source, request)
      if (this.#wanted.length > 0) this.#count(reading, stamped, now)
    } catch {
      if (reading.state === 'unread') reading.state = 'lost'
    }
    reading.isInFlight = false
    this.#inFlight--
    this.#askDue()
    if (this.#inFlight === 0) this.#source.onChange()
  }

  #count(reading: Reading, stamped: { time: number; text: string }[], at: number): void {
    const fresh = stamped.filter(({ time }) => time > reading.upTo)
    const upTo = fresh.at(-1)?.time ?? reading.upTo
    const ahead = Math.max(reading.ahead, upTo - this.#clock.now())
    const counted = new Map(reading.counted)
    for (const [key, alike] of Map.groupBy(complaintsOf(fresh.map(({ text }) => text)), (it) => it.key)) {
      const { kind = 'error', lines = [] } = alike.at(-1) ?? {}
      const tries = alike.map((it) => (fresh[it.at]?.time ?? 0) - ahead)
      const tail = createLogTail(this.#source.redactor)
      tail.write(Buffer.from(`${lines.join('\n')}\n`))
      counted.set(key, { kind, tail, times: tries.reduce(withTry, counted.get(key)?.times ?? []) })
    }
    const isOver = (it: Counted) => Number(paceOf(it, at) === 'over')
    const kept = [...counted].sort(([, a], [, b]) => isOver(a) - isOver(b) || byWeight(a, b)).slice(0, MOST.counted)
    Object.assign(reading, { state: 'read', at, upTo, ahead, counted: new Map(kept) })
  }
}
