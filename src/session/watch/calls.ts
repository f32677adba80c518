import { resolve } from 'node:path'
import { errorsInOutput, type PrintedError } from '../../helm/output.ts'
import { outcomeOf } from '../../helm/run.ts'
import type { HelmOutcome } from '../../model/snapshot.ts'
import type { HelmCall } from '../../plan/helm-call.ts'
import type { Ended } from '../../system/passed-through.ts'
import type { Claim, WatchedNamespace } from './namespace.ts'
import type { Site } from './sites.ts'

export interface Place {
  site: Site
  namespace: string
  records: WatchedNamespace
}

/** A call, and where it went if that could be told. */
export interface Seen extends Claim {
  call: HelmCall
  place?: Place
}

const OF_A_CHART = /FAILED: |templates\/|values\.yaml|Chart\.yaml|schema/

/** The command's calls of Helm, and which of the errors that it printed is whose. */
export class Calls {
  readonly seen: Seen[] = []
  readonly #startedAt = Date.now()
  #printed: PrintedError[] = []

  /** Whether one of them set about changing a release. */
  get sawChange(): boolean {
    return this.seen.some(({ call }) => call.verb !== 'render')
  }

  get lastError(): string | undefined {
    return this.#printed.at(-1)?.text
  }

  /** The calls that helmfile says have failed, of releases for which none was seen: a Helm that fails at once is brief. */
  get missed(): NonNullable<PrintedError['ran']>[] {
    return this.#printed.flatMap(({ release, ran }) =>
      ran && !this.seen.some((it) => it.release === release) ? ran : [],
    )
  }

  readErrors({ stdout, stderr }: Ended): void {
    const printed = errorsInOutput(stderr)
    this.#printed = printed.length > 0 ? printed : errorsInOutput(stdout)
  }

  /**
   * An error that does not say whose it is belongs to the last Helm of a command that failed, or else to the last that
   * a script went on from without its release being deployed. `code` is the command's.
   */
  failureOf(claim: Claim, release: string, code: number, command: HelmOutcome['command'] = 'install') {
    const last = this.#printed.at(-1)
    const isLast = code !== 0 && (this.seen.at(-1) ?? claim) === claim
    const isPassedOver = this.seen.findLast(isUndeployed) === claim && OF_A_CHART.test(last?.text ?? '')
    const named = this.#printed.findLast((it) => it.release === release)
    const error = named ?? ((isLast || isPassedOver) && !last?.release ? last : undefined)
    if (!error) return undefined
    const [stderr, times] = [withFullPath(error.text, claim.call), { startedAt: this.#startedAt, endedAt: Date.now() }]
    return outcomeOf(command, { code: 1, stdout: '', stderr, interrupted: false, ...times })
  }

  /** The error of a Helm that wrote no revision, where that is a failure of its release. */
  refusalOf(seen: Seen, release: string, code: number): HelmOutcome | undefined {
    const { call, place, isMet } = seen
    const isLatest = this.seen.findLast((it) => it.release === seen.release && it.place === place) === seen
    const isBlind = call.verb !== 'render' && (!place || place.records.error)
    if (isMet || !isLatest || isBlind) return undefined
    // Scripts say `|| true` to remove a release only if it is there.
    if (call.verb === 'uninstall' && place && !liveOf(place, release)) return undefined
    const failure = this.failureOf(seen, release, code, call.chart ? 'render' : 'install')
    // No record shows whether a render failed, so the error may be another program's.
    if (!failure || failure.networkFailure || (call.verb === 'render' && !OF_A_CHART.test(failure.stderr)))
      return undefined
    return failure
  }
}

/** The release's newest record, unless it is uninstalled. */
export function liveOf({ records }: Place, release: string) {
  const newest = records.historyOf(release).at(-1)
  return newest?.status === 'uninstalled' ? undefined : newest
}

/** An `install` that is refused because the release is there leaves it as deployed as it was. */
function isUndeployed({ call, place, isMet, release = '' }: Seen): boolean {
  if (!place || (call.verb !== 'install' && call.verb !== 'upgrade')) return false
  return (!isMet && call.verb === 'upgrade') || liveOf(place, release)?.status !== 'deployed'
}

/** Helm names a values file as it was given, and `values.yaml` would be taken for the chart's. */
function withFullPath(text: string, call: HelmCall | undefined): string {
  return text.replace(/(?<=failed to parse )[^\n:]+(?=: )/, (name) => {
    const path = resolve(call?.cwd ?? '', name)
    return call?.values?.some((layer) => layer.type === 'file' && layer.path === path) ? path : name
  })
}
