import type { Edit, Field, Target } from '../../../model/finding.ts'
import { keyOf, labelOf, type ObjectRef, refOf, valueAt } from '../../../model/kube.ts'
import { podSpecOf, type Reference, referencesOf } from '../../../model/pod-spec.ts'
import { listOf } from '../../../model/words.ts'
import { hasSucceeded } from '../../failures.ts'
import { podField } from '../../fields.ts'
import { isCustom } from '../../hope.ts'
import type { Rule, Suspicion } from '../../rule.ts'
import { settingsOf, settingWith } from '../../settings.ts'
import type { View, Workload } from '../../view.ts'
import { clip, eventLine, nameOf } from '../../words.ts'
import { deniedContainers, grants, names, rbacOf, reaches } from '../containers/rbac.ts'
import { unreachedOf, waitLoopOf } from '../containers/unreached.ts'
import { comesAfter, mentions, requirementsOf, stepOf } from './order.ts'

/** An object that a hook needs too early. With `key`, the object is there, and this upgrade adds the key. */
interface Lack {
  ref: ObjectRef
  field: Field
  key?: string
  /** What the cluster answers to such a pod. */
  answer: string
}

const HOOK = ['metadata', 'annotations', 'helm.sh/hook']
const WEIGHT = ['metadata', 'annotations', 'helm.sh/hook-weight']

function answerTo({ kind, name, via }: Pick<Reference, 'kind' | 'name' | 'via'>): string {
  const notFound = `${kind.toLowerCase()} "${name}" not found`
  if (kind === 'ServiceAccount') return `FailedCreate, ${notFound}`
  if (kind === 'PersistentVolumeClaim') return `FailedScheduling, ${notFound}`
  return `${via === 'env' ? 'CreateContainerConfigError' : 'FailedMount'}, ${notFound}`
}

const keysOf = (object: unknown) =>
  ['data', 'stringData', 'binaryData'].flatMap((field) => Object.keys(valueAt(object, [field]) ?? {}))

/** An earlier hook may make the object itself, as a script or an ExternalSecret does. */
function mayBeMadeEarlier(view: View, workload: Workload, { name }: ObjectRef): boolean {
  return view.snapshot.hooks.some(({ object: ref }) => {
    const [object, earlier] = [view.rendered(ref)?.object, view.workload(ref)]
    if (!object || !comesAfter(view, workload.ref, ref)) return false
    if (isCustom(object)) return JSON.stringify(object).includes(name)
    return earlier !== undefined && !hasSucceeded(earlier) && mentions(earlier, name)
  })
}

function lacksOf(view: View, workload: Workload): Lack[] {
  const { ref: hook, pods } = workload
  const isLate = (ref: ObjectRef) =>
    (comesAfter(view, ref, hook) ||
      (workload.live && view.rendered(ref)?.role === 'hook' && stepOf(view, ref) === undefined)) &&
    !mayBeMadeEarlier(view, workload, ref)
  const isRefusedPull = pods.some(({ object }) =>
    /ImagePull.*(?:auth|denied|40[13])/i.test(JSON.stringify(object.status)),
  )
  const pullSecrets = isRefusedPull ? referencesOf(workload.object).filter(({ via }) => via === 'pull-secret') : []
  const lacks = [...requirementsOf(workload), ...pullSecrets].flatMap((reference): Lack[] => {
    const ref = { kind: reference.kind, name: reference.name, namespace: hook.namespace }
    if (!isLate(ref)) return []
    const { state, object } = view.lookup(ref)
    const answer = reference.via === 'pull-secret' ? 'ErrImagePull' : answerTo(reference)
    if (state === 'absent') return [{ ref, field: { object: hook, path: reference.path }, answer }]
    const [has, gets] = [keysOf(object), keysOf(view.rendered(ref)?.object)]
    return reference.keys
      .filter(({ key }) => has.length > 0 && !has.includes(key) && gets.includes(key))
      .map(({ key, path }) => ({
        ref,
        key,
        field: { object: hook, path },
        answer: `${answer.split(',')[0]}, key ${key} not found`,
      }))
  })
  const priority = { kind: 'PriorityClass', name: podSpecOf(workload.object)?.spec.priorityClassName ?? '' }
  if (isLate(priority) && view.lookup(priority).state === 'absent') {
    lacks.push({
      ref: priority,
      field: podField(workload, 'priorityClassName'),
      answer: 'FailedCreate, no PriorityClass with that name',
    })
  }
  return [...new Map(lacks.toReversed().map((lack) => [keyOf(lack.ref), lack])).values()].reverse()
}

function whyLate(view: View, { hook }: Workload, ref: ObjectRef): string {
  const other = view.rendered(ref)?.hook
  if (!other)
    return `${labelOf(ref)} is an ordinary resource of this chart, and Helm applies those only after the ${hook?.event} hooks.`
  if (!other.events.includes(hook?.event ?? ''))
    return `${labelOf(ref)} is a hook for ${listOf(other.events)}, not for ${hook?.event}.`
  return `${labelOf(ref)} has weight ${other.weight} and this hook ${hook?.weight}: Helm goes by weight, then by name, and waits for each hook.`
}

/** Makes the objects hooks that run before this one. */
function moveEarlier(view: View, workload: Workload, refs: ObjectRef[]): Pick<Suspicion, 'fix' | 'edits' | 'targets'> {
  const weight = String((workload.hook?.weight ?? 0) - 1)
  const own = view.rendered(workload.ref)?.hook?.events ?? []
  const edits = refs.flatMap((object): Edit[] => {
    const rendered = view.rendered(object)
    const events = [...new Set([...(rendered?.hook?.events ?? []), ...own])].join(',')
    return Object.entries({ [events]: HOOK, [weight]: WEIGHT }).flatMap(([value, path]): Edit[] => {
      const from = valueAt(rendered?.object, path)
      if (from === undefined) return [{ kind: 'add', object, path, value }]
      const isFine =
        path === WEIGHT ? Number(from) <= Number(weight) : own.every((event) => rendered?.hook?.events.includes(event))
      return isFine ? [] : [{ kind: 'replace', object, path, from: String(from), to: value }]
    })
  })
  const templates = listOf([...new Set(refs.map((ref) => view.rendered(ref)?.template.replace(/^[^/]+\//, '') ?? ''))])
  const isOrdinary = refs.some((ref) => view.rendered(ref)?.role === 'manifest')
  const caveat = isOrdinary
    ? ' Helm does not uninstall hooks; to avoid that, give the hook a copy of its own, or run it post-install.'
    : ''
  // Helm deletes a hook before it makes it again, and an upgrade deletes what has left the manifest.
  const isSafe =
    refs.every(({ kind }) => kind !== 'PersistentVolumeClaim') && !(isOrdinary && view.run.operation === 'upgrade')
  return {
    fix: `Make ${listOf(refs.map(labelOf))} (${templates}) a ${workload.hook?.event} hook with a weight below ${workload.hook?.weight}.${caveat}`,
    edits: isSafe ? edits : [],
    targets: refs.map(
      (object): Target => ({ kind: 'field', object, path: view.rendered(object)?.hook ? HOOK : ['metadata', 'name'] }),
    ),
  }
}

function cannotStart(view: View, workload: Workload): Suspicion[] {
  const hasStarted = workload.pods.some(({ object }) => object.status?.phase !== 'Pending')
  const lacks = hasStarted ? [] : lacksOf(view, workload)
  const [first] = lacks
  if (!first) return []
  const refs = lacks.map(({ ref }) => ref)
  const move = moveEarlier(view, workload, refs)
  const event = workload.members
    .flatMap(({ object }) => view.eventsOf(object))
    .findLast(({ type }) => type === 'Warning')
  const wanted = lacks.map(({ ref, key }) => `${key ? `key "${key}" of ` : ''}${ref.kind} "${ref.name}"`)
  return [
    {
      ...move,
      subject: workload.ref,
      certainty: { class: 'certain' },
      blame: 'chart',
      title: `${nameOf(workload)} can never start: ${listOf(wanted)} ${lacks.length > 1 ? 'do' : 'does'} not exist yet`,
      evidence: [
        ...refs.map((ref) => whyLate(view, workload, ref)),
        ...(event ? [eventLine(event)] : []),
        ...lacks
          .filter(({ answer }) => !answer.startsWith(`${event?.reason},`))
          .map(({ answer }) => `The cluster's answer to such a pod is ${answer}.`),
      ],
      chain: [`needs ${labelOf(first.ref)}`, 'which Helm creates later'],
      targets: [...lacks.map(({ field }): Target => ({ kind: 'field', ...field })), ...move.targets],
    },
  ]
}

function tooEarlyForService(view: View): Suspicion[] {
  return unreachedOf(view).flatMap(({ container, service, account, certainty, line }): Suspicion[] => {
    const { workload, spec, run } = container
    const ref = service && refOf(service)
    if (!ref || !workload.hook || !comesAfter(view, ref, workload.ref) || view.lookup(ref).state === 'present')
      return []
    const loop = waitLoopOf(container)
    const isHopeless = run.exit
      ? run.exit.code !== 0 && certainty.class !== 'open'
      : loop?.endless && loop.condition.includes(ref.name)
    const setting = settingWith(settingsOf(view, workload, spec.name), ref.name)
    return [
      {
        ...account,
        certainty: isHopeless ? { class: 'certain' } : certainty,
        awaitsLog: account.awaitsLog ?? (run.log.lines.length === 0 && view.now - run.firstSeenAt < 3000),
        needs: [],
        title: `${nameOf(workload)} needs Service "${ref.name}", which does not exist yet: ${clip(line, 200)}`,
        evidence: [whyLate(view, workload, ref), ...account.evidence],
        fix: `Run the hook after the chart's resources (post-install,pre-upgrade), make it an ordinary Job, or install ${ref.name} as a release of its own first.`,
        chain: [...account.chain, `needs ${labelOf(ref)}`, 'which Helm creates later'],
        targets: [
          { kind: 'field', object: workload.ref, path: HOOK },
          ...(setting
            ? [{ kind: 'field' as const, object: setting.object, path: setting.path, part: ref.name }]
            : account.targets),
        ],
      },
    ]
  })
}

function tooEarlyForRights(view: View): Suspicion[] {
  return deniedContainers(view).flatMap(({ container: { workload, run }, denial, account, certainty }): Suspicion[] => {
    const grant = view
      .once(rbacOf)
      .bindings.find(
        ({ binding, role }) => role && grants(role, denial) && names(binding, denial) && reaches(binding, denial),
      )
    const late = (grant?.role ? [refOf(grant.role), grant.ref] : []).filter((ref) =>
      comesAfter(view, ref, workload.ref),
    )
    if (!workload.hook || late.length === 0) return []
    const move = moveEarlier(view, workload, late)
    return [
      {
        ...account,
        ...move,
        certainty: run.exit ? { class: 'certain' } : certainty,
        needs: [],
        title: `${nameOf(workload)} may not ${denial.verb} ${denial.resource}: Helm applies ${listOf(late.map(labelOf))} only after it`,
        evidence: [...late.map((ref) => whyLate(view, workload, ref)), ...account.evidence],
        targets: [...move.targets, ...account.targets],
      },
    ]
  })
}

export const hookOrdering: Rule = {
  id: 'hook-ordering',
  family: 'hooks',
  specificity: 'cause',
  supersedes: [
    'service-account-missing',
    'secret-missing',
    'configmap-missing',
    'key-missing',
    'class-missing',
    'volume-unbound',
    'mount-failed',
    'image-auth',
  ],
  docs: {
    finds:
      'A hook needs a ServiceAccount, Secret, ConfigMap, claim, key, Service or role that the cluster lacks and that Helm creates only after the hook has finished.',
    stops: 'Before Helm is started when the rendered chart proves it, and otherwise as soon as the hook fails of it.',
    fix: 'Make the object a hook of the same event with a lower weight, or run the hook later.',
  },
  check: (view) => [
    ...view.workloads
      .filter(({ finite, hook }) => finite && hook && hook.phase !== 'succeeded' && view.run.operation !== 'diagnose')
      .filter(({ hook, live }) => live || hook?.event.startsWith('pre-'))
      .flatMap((workload) => cannotStart(view, workload)),
    ...tooEarlyForService(view),
    ...tooEarlyForRights(view),
  ],
}
