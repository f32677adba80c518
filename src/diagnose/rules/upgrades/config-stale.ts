import { posix } from 'node:path'
import { isCustom, type KubeObject, keyOf, labelOf, type ObjectRef, valueAt } from '../../../model/kube.ts'
import { containersOf, podSpecOf, referencesOf, statusesOf } from '../../../model/pod-spec.ts'
import { childrenOf } from '../../../model/tree.ts'
import { isRollingBack, type ObjectChange } from '../../../model/upgrade.ts'
import { listOf } from '../../../model/words.ts'
import { pvcsOf } from '../../facts/dependencies.ts'
import { settingsOf } from '../../mentions/container-config.ts'
import type { Rule, Suspicion } from '../../rule.ts'
import { RELOADER_ANNOTATION } from '../../vendors.ts'
import type { View, Workload } from '../../view.ts'
import { failingWhere } from './failures.ts'
import { whyReadOnce } from './read-once.ts'

/** Of one container. Each is looked for in all that the container is given. */
const MOST_SETTINGS = 50

type Changes = ReadonlyMap<string, ObjectChange>

/** Whether the container has run since before this revision, and so cannot have been given it. */
function runsOn({ snapshot }: View, { pods }: Workload, container: string): boolean {
  const { record, upgrade, priorRecord } = snapshot
  // What started before a revision that is rolled back never had it, and what started after a failed one may have that.
  const from = isRollingBack(snapshot) ? upgrade?.fromDeployedAt : undefined
  const until = (priorRecord && priorRecord.revision !== upgrade?.from ? priorRecord : record)?.deployedAt
  return pods.some(({ object }) => {
    const { running, terminated } = statusesOf(object).find(({ name }) => name === container)?.state ?? {}
    const startedAt = Date.parse((running ?? (terminated?.exitCode === 0 ? terminated : undefined))?.startedAt ?? '')
    return startedAt <= Date.parse(until ?? '') && !(startedAt < Date.parse(from ?? '') - 1000)
  })
}

function asksForReload(object: KubeObject | undefined): boolean {
  const holders = [[], ['spec', 'template']].map((path) => valueAt(object, [...path, 'metadata', 'annotations']))
  return holders.flatMap(childrenOf).some(([key, value]) => RELOADER_ANNOTATION.test(`${key}`) && value !== 'false')
}

/** The variables and files that the workload's containers still have from before. */
function staleSettings(view: View, workload: Workload, changes: Changes) {
  // With the keys that were taken out, which a container has too.
  const read = (ref: ObjectRef) => {
    const { keys = [], regenerated = [] } = changes.get(keyOf(ref)) ?? {}
    const object = view.rendered(ref)?.object
    const data = Object.fromEntries([...new Set(keys).difference(new Set(regenerated))].map((key) => [key, '']))
    return object && !asksForReload(object) ? { ...object, data, binaryData: {} } : undefined
  }
  return containersOf(workload.object)
    .filter(({ container }) => runsOn(view, workload, container.name))
    .flatMap((placed) =>
      settingsOf(view, workload, placed.container.name, read)
        .filter(({ source }) => source)
        .slice(0, MOST_SETTINGS)
        .flatMap((setting) => {
          const why = whyReadOnce(view, workload, placed, setting)
          const [holder, key] = [setting.field.object, String(setting.field.path[1])]
          return why ? [{ holder, key, why: `The container "${placed.container.name}" does not get it: ${why}.` }] : []
        }),
    )
}

/** The words that only the old text has. A client that quotes one was served the old configuration. */
function oldWords({ fields }: ObjectChange): string[] {
  const words = (side: 'removed' | 'added') =>
    new Set(fields.flatMap(({ lines }) => lines?.[side].join(' ').match(/[\w.-]{4,}/g) ?? []))
  return [...words('removed').difference(words('added'))]
}

function checksumFor(view: View, workload: Workload, holder: ObjectRef): string {
  const [own = '', other = ''] = [workload.ref, holder].map((ref) => view.rendered(ref)?.template)
  const [, folder, file] = /^(.*\/templates\/)(.*)/.exec(other) ?? []
  // A template that included itself would never end.
  return folder && own.startsWith(folder) && own !== other
    ? `the annotation \`checksum/${posix.parse(other).name}: {{ include (print $.Template.BasePath "/${file}") . | sha256sum }}\``
    : `an annotation with the sha256sum of what goes into ${labelOf(holder)}`
}

function suspicionsOf(view: View, workload: Workload, changes: Changes): Suspicion[] {
  const { ref, object, finite } = workload
  const own = changes.get(keyOf(ref))
  if (finite || isCustom(object) || own?.rolls || own?.type === 'added' || asksForReload(object)) return []
  const isTouched = referencesOf(object).some(({ kind, name }) => changes.get(keyOf({ ...ref, kind, name }))?.keys)
  const stale = isTouched ? staleSettings(view, workload, changes) : []
  const hasData =
    workload.members.some((it) => it.object.kind === 'PersistentVolumeClaim') || pvcsOf(view, workload).length > 0
  const suspicions = [...Map.groupBy(stale, ({ holder }) => keyOf(holder))].flatMap(([key, settings]): Suspicion[] => {
    const change = changes.get(key)
    if (!change) return []
    const [holder, old] = [change.object, oldWords(change)]
    const keys = [...new Set(settings.map((it) => it.key))]
    return [
      {
        // Not the workload, or whatever fails to call it would be taken for a symptom.
        subject: holder,
        shared: labelOf(ref),
        certainty: { class: 'warning', quiet: view.snapshot.phase !== 'settling' },
        blame: 'chart',
        title: `${labelOf(holder)} changed, but the pods of ${labelOf(ref)} did not roll, and keep what they started with`,
        evidence: [
          `It differs from revision ${view.snapshot.upgrade?.from} in ${listOf(keys, 4)}, and the pod template does not.`,
          ...settings.slice(0, 2).map(({ why }) => why),
        ],
        fix: `Give the pod template ${checksumFor(view, workload, holder)}, so that a change replaces the pods.${holder.kind === 'Secret' && hasData ? ' A database also keeps the password in its data, and has to be told the new one.' : ''}`,
        targets: [{ kind: 'field', object: ref, path: podSpecOf(object)?.path.slice(0, -1) ?? [], fault: 'template' }],
        explains: failingWhere(view, ({ workload: client, said, isLockedOut, reaches, uses }) => {
          if (client === workload || client.hook?.event.startsWith('pre-')) return false
          const wasServed = reaches.has(keyOf(ref)) && old.some((word) => said.includes(word))
          return (
            wasServed || (isLockedOut && (uses(holder, keys) || (holder.kind === 'Secret' && reaches.has(keyOf(ref)))))
          )
        }),
      },
    ]
  })
  return suspicions.sort((a, b) => (b.explains?.length ?? 0) - (a.explains?.length ?? 0))
}

export const configStale: Rule = {
  id: 'config-stale',
  family: 'upgrades',
  specificity: 'cause',
  docs: {
    symptoms: [],
    finds:
      'An upgrade changes a ConfigMap or Secret and not the pods that took it in when they started: as env, through `subPath`, or as a file that they are seen to read once. A chart with a reloader gets no warning.',
    stops: 'Never: it is a warning.',
    fix: 'Put a checksum of it in an annotation of the pod template.',
  },
  check(view) {
    const { upgrade, phase } = view.snapshot
    if (!upgrade?.changes.some(({ keys }) => keys) || phase === 'preflight') return []
    const changes = new Map(upgrade.changes.map((change) => [keyOf(change.object), change]))
    return view.workloads.flatMap((workload) => suspicionsOf(view, workload, changes))
  },
}
