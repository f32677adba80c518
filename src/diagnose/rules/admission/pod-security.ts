import { type FieldPath, type KubeObject, valueAt } from '../../../model/kube.ts'
import { containersOf, podSpecOf } from '../../../model/pod-spec.ts'
import { listOf } from '../../../model/words.ts'
import { REJECTION_STOPS, rejectedFor, rejectionCertainty } from '../../facts/api-rejections.ts'
import { fieldTarget } from '../../facts/fields.ts'
import { isBeyondRelease, recoveryByRetry } from '../../facts/self-healing.ts'
import { formatPath, resolveField } from '../../parsers/field-path.ts'
import type { Rule, Suspicion } from '../../rule.ts'
import { clip } from '../../words.ts'

interface Check {
  /** Matches the name that Pod Security gives the check. */
  name: RegExp
  /** Fields of the pod spec, and of each container that the violation names. */
  pod?: readonly string[]
  container?: readonly string[]
  /** For a check that wants a field set, its value. Others want one gone. */
  wanted?: unknown
  fix: string
}

const both = (field: string) => ({ pod: [`securityContext.${field}`], container: [`securityContext.${field}`] })

const CHECKS: readonly Check[] = [
  {
    name: /^hostPath|^restricted volume/,
    pod: ['hostPath', 'nfs', 'iscsi', 'cephfs', 'rbd', 'gitRepo', 'flexVolume'].map((type) => `volumes.${type}`),
    fix: 'replace the volume with an emptyDir or a PVC',
  },
  { name: /^host namespaces/, pod: ['hostNetwork', 'hostPID', 'hostIPC'], fix: "do without the host's namespaces" },
  { name: /^hostPort/, container: ['ports.hostPort'], fix: 'remove hostPort' },
  { name: /^privileged/, container: ['securityContext.privileged'], fix: 'remove privileged' },
  {
    name: /^allowPrivilegeEscalation/,
    container: ['securityContext.allowPrivilegeEscalation'],
    wanted: false,
    fix: 'set allowPrivilegeEscalation: false',
  },
  {
    name: /^non-default capabilities/,
    container: ['securityContext.capabilities.add'],
    fix: 'remove the added capabilities',
  },
  {
    name: /^unrestricted capabilities/,
    container: ['securityContext.capabilities.drop', 'securityContext.capabilities.add'],
    wanted: ['ALL'],
    fix: 'set capabilities.drop: [ALL] and add none but NET_BIND_SERVICE',
  },
  { name: /^runAsNonRoot/, ...both('runAsNonRoot'), wanted: true, fix: 'set runAsNonRoot: true' },
  { name: /^runAsUser/, ...both('runAsUser'), fix: 'set a runAsUser other than 0' },
  {
    name: /^seccompProfile/,
    ...both('seccompProfile.type'),
    wanted: 'RuntimeDefault',
    fix: 'set seccompProfile.type: RuntimeDefault',
  },
  { name: /^forbidden sysctls/, pod: ['securityContext.sysctls'], fix: 'remove the unsafe sysctls' },
  { name: /^procMount/, container: ['securityContext.procMount'], fix: 'remove procMount' },
  { name: /^seLinuxOptions/, ...both('seLinuxOptions'), fix: 'remove the SELinux options' },
  { name: /AppArmor/, ...both('appArmorProfile'), fix: 'use the RuntimeDefault AppArmor profile' },
]

/** The fields that fail a check: those that are set wrongly, or else the first that should be set. */
function fieldsOf(object: KubeObject, check: Check, detail: string): FieldPath[] {
  const under = (parent: FieldPath, fields: readonly string[] = []) =>
    fields.flatMap((field) => resolveField(object, `${formatPath(parent)}.${field}`))
  const named = containersOf(object).filter(({ container }) => detail.includes(`"${container.name}"`))
  const paths = [
    ...named.flatMap(({ path }) => under(path, check.container)),
    ...under(podSpecOf(object)?.path ?? [], check.pod),
  ]
  const wrong = paths.filter((path) => {
    const value = valueAt(object, path)
    if (path.at(-1) === 'runAsUser') return value === 0
    return check.wanted === undefined ? Boolean(value) : value != null && String(value) !== String(check.wanted)
  })
  return wrong.length > 0 || check.wanted === undefined ? wrong : paths.slice(0, 1)
}

export const podSecurity: Rule = {
  id: 'pod-security',
  family: 'admission',
  specificity: 'cause',
  docs: {
    symptoms: ['FailedCreate', 'violates PodSecurity'],
    finds: 'A pod does not meet the Pod Security Standard that its namespace enforces.',
    stops: REJECTION_STOPS,
    fix: 'Change the fields that are named, or use a namespace with a lower level.',
  },
  check: (view) =>
    rejectedFor(view, 'pod-security').flatMap((rejection): Suspicion[] => {
      const { admission, subject, object, opening, evidence, chain, since } = rejection
      const { level, violations } = admission
      const name = subject?.namespace ?? view.run.namespace
      const enforced = view.lookup({ kind: 'Namespace', name }).object?.metadata.labels?.[
        'pod-security.kubernetes.io/enforce'
      ]
      if (since !== undefined && enforced && enforced !== level) return []
      const checks = violations.flatMap(({ check, detail }) =>
        CHECKS.filter((it) => it.name.test(check)).map((it) => ({ ...it, detail })),
      )
      const targets = object
        ? checks.flatMap((check) => fieldsOf(object, check, check.detail)).map((path) => fieldTarget(object, path))
        : []
      const [only] = violations.length === 1 ? violations : []
      const broken = only?.detail
        ? `${only.check} (${clip(only.detail, 120)})`
        : listOf(
            violations.map(({ check }) => check),
            4,
          )
      const steps =
        listOf(
          checks.map(({ fix }) => fix),
          10,
        ) || 'change the fields that are named'
      return [
        {
          subject,
          certainty: rejectionCertainty(rejection, isBeyondRelease(view, subject, ['namespaces'])),
          // Without the label, the level is the cluster's default, or the label has just been removed.
          mayRecover: enforced ? undefined : recoveryByRetry(view, subject, rejection.tries),
          blame: 'chart',
          title: `${opening}: the namespace enforces Pod Security "${level}", which forbids ${broken}`,
          evidence: [evidence],
          fix: `In its pod spec, ${steps}. If it needs these, use a namespace whose pod-security.kubernetes.io/enforce label allows them.`,
          chain,
          // What is set wrongly says more than what is left out.
          targets: targets.sort((a, b) => Number(a.kind === 'missing') - Number(b.kind === 'missing')).slice(0, 3),
        },
      ]
    }),
}
