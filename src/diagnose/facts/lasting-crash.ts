// When another start must end as this one did, because all that decided its end is given and cannot change.
import { posix } from 'node:path'
import { TIMING } from '../../judge/timing.ts'
import { keyOf, type ObjectRef } from '../../model/kube.ts'
import type { Mention } from '../../model/mention.ts'
import { podSpecOf, referencesOf } from '../../model/pod-spec.ts'
import { startingDependencies } from '../engine/recovery.ts'
import { isScript, isSecret } from '../mentions/lines.ts'
import { LACKS } from '../mentions/terms.ts'
import { CONVERSION, FLAG, isSoleReason, rejectionIn } from '../parsers/logs/rejection.ts'
import { WATCHING_ANNOTATION } from '../vendors.ts'
import type { View, Workload } from '../view.ts'
import { containersBeside, type PodContainer, podContainers, runningBeside } from './containers.ts'
import type { CrashedContainer } from './crashed-containers.ts'
import { knownSettings } from './mentions.ts'
import { mountHolding } from './mounts.ts'
import { expectedCreator, mayWrite } from './self-healing.ts'
import { servicesNamedIn } from './services.ts'
import { portHolder } from './traced-crash.ts'
import { heldUpBy } from './waits.ts'

/** A weaker mention is a word that the message and a setting may share by chance. */
const SURE = 3.5
const PATH = /(?<![\w/])\/[\w./-]+/g
const INCLUDE = /\b(?:include|import|load).*/gi
/** The kubelet reads these anew at each start, and anyone may set them on a pod. */
const POD_METADATA = /"fieldPath":"metadata\.(?:labels|annotations)/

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

/** A program that does not start makes no use of its own rights. */
function othersMayWrite(view: View, container: PodContainer, kind: string): boolean {
  const accountOf = ({ object }: Workload) => podSpecOf(object)?.spec.serviceAccountName ?? 'default'
  const { workload } = container
  const isShared =
    runningBeside(view, container).length > 0 ||
    view.workloads.some((it) => it !== workload && accountOf(it) === accountOf(workload))
  return mayWrite(view, kind, isShared ? undefined : accountOf(workload))
}

/** The chart's own ConfigMap or Secret, as the pod got it, which nothing in the release would fill in or rewrite. */
function isFinal(view: View, container: PodContainer, source: ObjectRef): boolean {
  const annotations = view.rendered(source)?.object.metadata.annotations ?? {}
  return (
    view.rendered(source)?.role === 'manifest' &&
    (view.observed(source)?.changedAt ?? 0) < container.pod.firstSeenAt + TIMING.watchSkew &&
    Object.keys(annotations).every((key) => WATCHING_ANNOTATION.test(key)) &&
    !othersMayWrite(view, container, source.kind) &&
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

/** Its mounts that the kubelet does not fill, and whether another process may write each while it crashes. */
function mountsOf(view: View, container: PodContainer) {
  const { workload, spec } = container
  const written = runningBeside(view, container).flatMap((it) => it.spec.volumeMounts?.filter((m) => !m.readOnly) ?? [])
  const isOwnClaim = (name: string) => {
    const claim = view.observed({ kind: 'PersistentVolumeClaim', name, namespace: workload.ref.namespace })
    const uses = view.workloads.filter((it) => it !== workload).flatMap(({ object }) => referencesOf(object))
    return claim && !uses.some((it) => it.kind === 'PersistentVolumeClaim' && it.name === name)
  }
  return (spec.volumeMounts ?? []).flatMap(({ mountPath }) => {
    const { mount, volume, isProjected } = mountHolding(container, mountPath) ?? {}
    if (!mount || !volume || isProjected) return []
    const isOwn =
      volume.emptyDir ?? (volume.persistentVolumeClaim && isOwnClaim(volume.persistentVolumeClaim.claimName))
    return { ...mount, isShared: !isOwn || written.some(({ name }) => name === mount.name) }
  })
}

/** Whether it was told of another program. A Secret's text is not known. */
const isClient = (view: View, { workload, spec }: PodContainer) =>
  knownSettings(view, workload, spec.name).settings.some(
    (it) =>
      (it.via === 'file' ? isSecret(it) : /host|ur[il]|dsn|addr|endpoint|server|broker|conn/i.test(it.name)) ||
      it.text.includes('://') ||
      servicesNamedIn(view, it.text, workload.ref.namespace).length > 0,
  )

/** A server passes its own rejections on to a client, and a migration may yet teach it the name or the value. */
function mayBeAnswer(view: View, failure: CrashedContainer): boolean {
  const own = keyOf(failure.workload.ref)
  return startingDependencies(view).some(
    ({ ref, finite, upAt = view.now }) =>
      keyOf(ref) !== own &&
      upAt > failure.run.firstSeenAt - TIMING.seenLate &&
      !heldUpBy(view, ref).has(own) &&
      (finite || isClient(view, failure)),
  )
}

/** The complaint points at the very text that was given: a mounted file by its path, or a flag that the program read. */
function isPinned({ run }: CrashedContainer, text: string, { via, name }: Mention): boolean {
  if (via === 'file') return text.includes(name)
  const namesFlag = text.search(FLAG) >= 0 || /\b(?:flag|option)s?\b/i.test(text)
  return namesFlag && (via === 'arg' || run.log.lines.some((line) => line.includes(name)))
}

/** What is malformed may be made anew at each start: from a Service's name, by a shell, or in a copy of the file. */
function mayBeLookedUp(view: View, container: PodContainer, said: string, mentions: Mention[]): boolean {
  const { workload, spec } = container
  const { settings } = knownSettings(view, workload, spec.name)
  // An init container does not run again.
  const prepared = containersBeside(view, container).flatMap((it) => (it.role === 'init' && it.spec.volumeMounts) || [])
  const isCopy = (path: string) => {
    const held = mountHolding(container, path)
    return !held?.isProjected && !prepared.some(({ name }) => name === held?.mount.name)
  }
  const copies = (said.match(PATH) ?? []).filter((path) => posix.extname(path) && isCopy(path))
  return (
    servicesNamedIn(view, said, workload.ref.namespace).length > 0 ||
    settings.some(
      (it) => isScript(it) && /^(?:\.(?:ba)?sh)?$/.test(posix.extname(it.name)) && /\$\(\w+ |`/.test(it.text),
    ) ||
    mentions.some(({ via, name, part = '' }) =>
      copies.some((path) => (via === 'file' ? !said.includes(name) : part.includes(path))),
    )
  )
}

function rejectsSetting(view: View, failure: CrashedContainer): boolean {
  const { workload, pod, spec, run, log } = failure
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
  const said = [entry.text, ...mentions.map(({ part }) => part)].join(' ')
  const named = mentions.flatMap(({ source }) => source ?? [])
  const mounts = mountsOf(view, failure)
  const shared = mounts.filter(({ isShared }) => isShared).map(({ name }) => name)
  // A name that one file lacks may be defined in another that it includes.
  const includes = knownSettings(view, workload, spec.name).settings.flatMap((it) => it.text.match(INCLUDE) ?? [])
  const paths = [said, ...includes].join(' ').match(PATH) ?? []
  const readsShared = paths.some((path) => shared.includes(mountHolding(failure, path)?.mount.name ?? ''))
  const isLocal = !rejection || CONVERSION.test(entry.text)
  const isOwnMatter = mentions.every((it) => isPinned(failure, entry.text, it))
    ? !readsShared
    : shared.length === 0 &&
      (isLocal || !(mayBeAnswer(view, failure) || (rejection === 'other' && isClient(view, failure))))
  // One start may leave something that lets the next skip a step, as a database does with its init scripts.
  const hasState = mounts.some(({ readOnly }) => !readOnly)
  return (
    isOwnMatter &&
    !(rejection && rejection !== 'name' && mayBeLookedUp(view, failure, said, mentions)) &&
    !POD_METADATA.test(JSON.stringify([spec.env, pod.object.spec?.volumes])) &&
    [...named, ...(rejection === 'name' ? [] : sourcesOf(view, failure))].every((it) => isFinal(view, failure, it)) &&
    failure.attempts >= TIMING.failures[hasState ? 'rejectionWithState' : 'rejection']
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
    !othersMayWrite(view, failure, workload.ref.kind) &&
    isSoleReason(run.log.lines, log.failures[0]?.at ?? 0)
  )
}
