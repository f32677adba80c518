// When another start must end as this one did, because all that decided its end is given and cannot change.
import { posix } from 'node:path'
import { TIMING } from '../../judge/timing.ts'
import type { ObjectRef } from '../../model/kube.ts'
import type { Mention } from '../../model/mention.ts'
import { referencesOf } from '../../model/pod-spec.ts'
import { isScript } from '../mentions/lines.ts'
import { LACKS } from '../mentions/terms.ts'
import { isSoleReason, rejectionIn } from '../parsers/logs/rejection.ts'
import { WATCHING_ANNOTATION } from '../vendors.ts'
import type { View } from '../view.ts'
import { containersBeside, type PodContainer, podContainers } from './containers.ts'
import type { CrashedContainer } from './crashed-containers.ts'
import { knownSettings } from './mentions.ts'
import { mountHolding } from './mounts.ts'
import { expectedCreator, mayWrite } from './self-healing.ts'
import { servicesNamedIn } from './services.ts'
import { portHolder } from './traced-crash.ts'

/** A weaker mention is a word that the message and a setting may share by chance. */
const SURE = 3.5

const readyContainers = (view: View) =>
  Map.groupBy(
    podContainers(view).filter(({ status }) => status?.ready),
    ({ workload }) => workload,
  )

/** Each start since this run made its pod has ended by itself and in this way, and no replica does better. */
function hasAlwaysFailed(view: View, { workload, pod, spec, run, alike, attempts }: CrashedContainer): boolean {
  const { code, reason } = run.exit
  const isKilled =
    (code > 128 && code < 160) ||
    reason !== 'Error' ||
    view.eventsOf(pod.object).some((it) => it.reason === 'Killing' && it.container === spec.name)
  const isNew = view.run.operation !== 'diagnose' && pod.firstSeenAt > view.run.startedAt
  const ready = view.once(readyContainers).get(workload) ?? []
  const runsElsewhere = ready.some((it) => it.spec.name === spec.name && it.pod !== pod)
  return !isKilled && isNew && alike.length >= attempts && !runsElsewhere
}

/** The chart's own ConfigMap or Secret, as the pod got it, which nothing in the release would fill in or rewrite. */
function isFinal(view: View, { pod }: PodContainer, source: ObjectRef): boolean {
  const annotations = view.rendered(source)?.object.metadata.annotations ?? {}
  return (
    view.rendered(source)?.role === 'manifest' &&
    (view.observed(source)?.changedAt ?? 0) < pod.firstSeenAt + TIMING.watchSkew &&
    Object.keys(annotations).every((key) => WATCHING_ANNOTATION.test(key)) &&
    !mayWrite(view, source.kind) &&
    !expectedCreator(view, source)
  )
}

/** What may supply or override a value unseen. A volume from outside the chart that had to be there is taken as it is. */
function sourcesOf(view: View, { workload, pod, spec }: PodContainer): ObjectRef[] {
  return referencesOf(pod.object).flatMap(({ kind, name, via, optional, container }) => {
    const source = { kind, name, namespace: workload.ref.namespace }
    const isMounted = via === 'volume' && kind !== 'PersistentVolumeClaim' && (optional || view.rendered(source))
    return isMounted || (via === 'env' && container === spec.name) ? [source] : []
  })
}

/**
 * How many starts show what its volumes make of it: one may leave something that lets the next skip a step, as a
 * database does with its init scripts. No number does where another process may write them.
 */
function startsNeeded(view: View, container: PodContainer): number {
  const writable = (it: PodContainer) =>
    (it.spec.volumeMounts ?? []).flatMap(({ mountPath }) => {
      const held = mountHolding(it, mountPath)
      return held && !held.isProjected ? held.volume : []
    })
  const beside = containersBeside(view, container).flatMap((it) => (it.role === 'init' ? [] : writable(it)))
  const isOwnClaim = (name: string) => {
    const claim = view.observed({ kind: 'PersistentVolumeClaim', name, namespace: container.workload.ref.namespace })
    const uses = view.workloads.filter((it) => it !== container.workload).flatMap(({ object }) => referencesOf(object))
    return claim && !uses.some((it) => it.kind === 'PersistentVolumeClaim' && it.name === name)
  }
  const volumes = writable(container)
  const isAlone = volumes.every(
    (it) =>
      !beside.includes(it) &&
      (it.emptyDir ?? (it.persistentVolumeClaim && isOwnClaim(it.persistentVolumeClaim.claimName))),
  )
  if (!isAlone) return Number.POSITIVE_INFINITY
  return volumes.length > 0 ? TIMING.failures.rejectionWithState : TIMING.failures.rejection
}

/** What is malformed may be made anew at each start: from a Service's name, by a script, or in a copy of the file. */
function mayBeLookedUp(view: View, { workload, spec }: PodContainer, text: string, mentions: Mention[]): boolean {
  const { settings } = knownSettings(view, workload, spec.name)
  const said = [text, ...mentions.map(({ part }) => part)].join(' ')
  const namesFile = /(?<![\w/])\/[\w./-]+\.\w/.test(text)
  return (
    servicesNamedIn(view, said, workload.ref.namespace).length > 0 ||
    settings.some((it) => isScript(it) && /\$\(\w+ |`/.test(it.text)) ||
    mentions.some(({ via, name }) => via === 'file' && namesFile && !text.includes(name))
  )
}

function rejectsSetting(view: View, failure: CrashedContainer): boolean {
  const { run, log } = failure
  const [entry] = log.failures
  const mentions = run.log.matches?.find(({ at }) => at === entry?.at)?.mentions ?? []
  if (!entry || mentions.length === 0) return false
  const isSure = ({ via, name, how, strength, foreign }: Mention) =>
    // An operator may write a `field` anew, and a script's line is where a value from anywhere turned out wrong.
    !(foreign || via === 'field' || name === 'script' || isScript({ via, name, text: '' })) &&
    strength >= SURE &&
    (how === 'exact' ||
      // Parsers count lines in answers too.
      (how === 'file-line' && (/conf/i.test(entry.text) || entry.text.includes(posix.basename(name)))))
  const isMisspelt = ({ via, how, right, foreign, strength }: Mention) =>
    via === 'env' && how === 'near-miss' && right && !foreign && strength >= SURE && LACKS.test(entry.text)
  const rejection = mentions.every(isSure) ? rejectionIn(entry.text) : undefined
  if (!rejection && !mentions.every(isMisspelt)) return false
  const named = mentions.flatMap(({ source }) => source ?? [])
  return (
    !(rejection === 'form' && mayBeLookedUp(view, failure, entry.text, mentions)) &&
    [...named, ...(rejection === 'name' ? [] : sourcesOf(view, failure))].every((it) => isFinal(view, failure, it)) &&
    failure.attempts >= startsNeeded(view, failure)
  )
}

/** A pod's ports are its own, so one that was taken at each start is held by the ready container that claims it. */
function lacksItsPort(view: View, failure: CrashedContainer): boolean {
  const holder = portHolder(view, failure)
  return (
    Boolean(holder?.status?.ready) &&
    !failure.pod.object.spec?.hostNetwork &&
    failure.attempts >= TIMING.failures.rejectionWithState
  )
}

export function mustCrashAgain(view: View, failure: CrashedContainer): boolean {
  const { workload, run, log } = failure
  return (
    log.telling &&
    run.log.state === 'read' &&
    hasAlwaysFailed(view, failure) &&
    (rejectsSetting(view, failure) || lacksItsPort(view, failure)) &&
    !mayWrite(view, workload.ref.kind) &&
    isSoleReason(run.log.lines, log.failures[0]?.at ?? 0)
  )
}
