import { isTransient, type KubeApi, type LogRequest } from '../kube/api.ts'
import type { ContainerLog } from '../model/snapshot.ts'
import { splitLines } from '../redact/lines.ts'
import { createLogTail, type LogTail } from '../redact/log-tail.ts'
import type { Redactor } from '../redact/redactor.ts'
import { retry } from '../system/retry.ts'

/** The kubelet answers 200 with one of these when the log is already gone. */
const LOST =
  /^(?:unable to retrieve container logs for |failed to try resolving symlinks in path |failed to open log file )/
const TAIL_LINES = 1000
/** Past this a stream is dropped, and the end of the log is fetched when it is needed. */
const MAX_FOLLOWED_BYTES = 8 * 2 ** 20
const MAX_STAMPED_BYTES = 2 ** 20
const FETCH_TIMEOUT_MS = 10_000
const RETRY_AFTER_MS = 250
const MAX_TRIES = 8
const GROWTH = { everyMs: 2000, kept: 30 }

export interface LogSource {
  api: KubeApi
  redactor: Redactor
  signal: AbortSignal
  onChange(): void
}

/** The end of a log, not redacted, with the node's time of each line. Rejects if it cannot be had. */
export async function readStamped({ api, signal }: LogSource, request: LogRequest) {
  const lines: { time: number; text: string }[] = []
  const splitter = splitLines((raw) => {
    const space = raw.indexOf(' ')
    lines.push({ time: Date.parse(raw.slice(0, space)), text: raw.slice(space + 1) })
  })
  const limited = AbortSignal.any([signal, AbortSignal.timeout(FETCH_TIMEOUT_MS)])
  const query = { ...request, timestamps: true, tailLines: TAIL_LINES, limitBytes: MAX_STAMPED_BYTES }
  await api.log(query, splitter.write, limited)
  limited.throwIfAborted()
  // What `limitBytes` cut off may end in half a secret, so only whole lines count.
  if (LOST.test(splitter.unfinished()) || Number.isNaN(lines[0]?.time)) throw new Error('The log is gone.')
  return lines
}

/** The log of one start of one container: followed while it runs, and read once more at its end. */
export class LogReader {
  readonly #source: LogSource
  readonly #request: LogRequest
  #tail?: LogTail
  #following?: AbortController
  #followAfter = 0
  #fetching = 0
  #tried = false
  #final = false
  #growth: NonNullable<ContainerLog['growth']> = []

  constructor(source: LogSource, request: LogRequest) {
    this.#source = source
    this.#request = request
  }

  get following(): boolean {
    return this.#following !== undefined
  }

  /** Safe to call at every look: a stream that broke is opened again. */
  follow(now: number): void {
    if (this.#following || now < this.#followAfter) return
    const following = new AbortController()
    const tail = createLogTail(this.#source.redactor)
    let bytes = 0
    this.#following = following
    this.#growth = []
    this.#tried = true
    const onChunk = (chunk: Buffer) => {
      tail.write(chunk)
      if (bytes === 0 && !this.#final && !LOST.test(chunk.toString('utf8', 0, 80))) this.#tail = tail
      bytes += chunk.length
      if (bytes > MAX_FOLLOWED_BYTES) following.abort()
    }
    const signal = AbortSignal.any([following.signal, this.#source.signal])
    void this.#source.api
      .log({ ...this.#request, follow: true, tailLines: TAIL_LINES }, onChunk, signal)
      .catch(() => {})
      .then(() => {
        this.#following = undefined
        this.#followAfter = bytes > MAX_FOLLOWED_BYTES ? Number.POSITIVE_INFINITY : Date.now() + 1000
      })
  }

  unfollow(): void {
    this.#following?.abort()
  }

  /** Reads the end of the log. What was had before is kept if it is gone by now. */
  async fetch(options: { previous: boolean; final: boolean }): Promise<void> {
    this.#fetching++
    this.#tried = true
    const pauseMs = (error: unknown, failures: number) =>
      isTransient(error) ? RETRY_AFTER_MS * 2 ** Math.min(failures - 1, 3) : undefined
    const policy = { attempts: MAX_TRIES, pauseMs, signal: this.#source.signal }
    // A log that cannot be had is reported as lost.
    await retry(() => this.#fetchOnce(options), policy).catch(() => {})
    this.#fetching--
    this.#source.onChange()
  }

  async #fetchOnce({ previous, final }: { previous: boolean; final: boolean }): Promise<void> {
    const tail = createLogTail(this.#source.redactor)
    const signal = AbortSignal.any([this.#source.signal, AbortSignal.timeout(FETCH_TIMEOUT_MS)])
    await this.#source.api.log({ ...this.#request, previous, tailLines: TAIL_LINES }, tail.write, signal)
    tail.end()
    const [first] = tail.read().lines
    if (first === undefined ? !this.#tail : !LOST.test(first)) {
      this.#tail = tail
      this.#final ||= final
    }
  }

  unredacted(): string[] {
    return this.#tail?.unredacted() ?? []
  }

  read(now: number): ContainerLog {
    const { lines, omitted } = this.#tail?.read() ?? { lines: [], omitted: 0 }
    if (this.#fetching > 0) return { state: 'pending', lines, omitted }
    const [last, seen] = [this.#growth.at(-1), { at: now, lines: lines.length + omitted }]
    if (!last || (seen.lines > last.lines && now - last.at >= GROWTH.everyMs))
      this.#growth = [...this.#growth, seen].slice(-GROWTH.kept)
    if (this.#following) return { state: 'read', lines, omitted, growth: this.#growth }
    if (this.#tail) return { state: 'read', lines, omitted }
    return { state: this.#tried ? 'lost' : 'unread', lines, omitted }
  }
}
