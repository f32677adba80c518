import type { Target } from '../../../model/finding.ts'
import { describeCrash, whoOf } from '../../facts/container-evidence.ts'
import { type CrashedContainer, crashCertainty, crashedContainers } from '../../facts/crashed-containers.ts'
import { containerField, podField, securityField, targetOf } from '../../facts/fields.ts'
import { logCause } from '../../facts/log-causes.ts'
import { targetsOf } from '../../facts/mentions.ts'
import { mountHolding } from '../../facts/mounts.ts'
import { signatureOfCrash } from '../../facts/traced-crash.ts'
import type { Rule } from '../../rule.ts'
import { clip } from '../../words.ts'

const READ_ONLY = /read-only file ?system|\bEROFS\b/i
const DENIED =
  /permission denied|\bEACCES\b|operation not permitted|\bEPERM\b|AccessDeniedException|(?:is )?not writ(?:e)?able/i
/** The same words are used of ports, databases and logins. */
const NOT_A_FILE =
  /\b(?:bind|listen|publickey|setrlimit|setuid|setgid|setgroups|sysctl|iptables)\b|denied for (?:table|schema|database|relation|user)/i
const PATH = /(?<![\w:/.])(\.{0,2}\/[\w.@+-][\w./@+-]*)/g
const FILE_CALL = /\b(?:mkdir|open|chown|chmod|touch|create|write|rename|unlink|remove|symlink)\b/i

function denialIn(line: string): { line: string; path?: string; readOnly: boolean } | undefined {
  const readOnly = READ_ONLY.test(line)
  if (!readOnly && (!DENIED.test(line) || NOT_A_FILE.test(line))) return undefined
  // A shell names its own script first.
  const path = [...line.matchAll(PATH)].at(-1)?.[1]?.replace(/\.$/, '')
  return path || readOnly || FILE_CALL.test(line) ? { line, path, readOnly } : undefined
}

function advise(
  failure: CrashedContainer,
  path: string | undefined,
  readOnly: boolean,
): { fix: string; targets: Target[] } {
  const { workload, spec, pod } = failure
  const held = path === undefined ? undefined : mountHolding(failure, path)
  const place = path ?? 'the folder that it writes to'
  const set = (name: string): Target[] =>
    [securityField(workload, spec.name, name)].flatMap((field) => (field ? [{ kind: 'field', ...field }] : []))
  if (held && (readOnly || held.isProjected)) {
    const mount = ['volumeMounts', held.index, ...(held.mount.readOnly && !held.isProjected ? ['readOnly'] : [])]
    const fix = !readOnly
      ? `The files of the volume "${held.volume.name}" are closed to this user: loosen its defaultMode, or set fsGroup.`
      : held.isProjected
        ? `The volume "${held.volume.name}" comes from a ConfigMap or Secret, so it is always read-only. Write elsewhere, or copy it into an emptyDir first.`
        : `The volume "${held.volume.name}" is mounted read-only at ${held.mount.mountPath}. Remove readOnly, or write elsewhere.`
    return { fix, targets: [targetOf(workload, containerField(workload, spec.name, ...mount))] }
  }
  if (readOnly) {
    return {
      fix: `The container has readOnlyRootFilesystem. Mount an emptyDir for ${place}, or turn that setting off.`,
      targets: set('readOnlyRootFilesystem'),
    }
  }
  const id = spec.securityContext?.runAsUser ?? pod.object.spec?.securityContext?.runAsUser
  const user = id === undefined ? "the image's user" : `user ${id}`
  if (held && pod.object.spec?.securityContext?.fsGroup === undefined) {
    return {
      fix: `The volume "${held.volume.name}" does not belong to ${user}. Set securityContext.fsGroup on the pod; for a host folder, which ignores it, change the owner in an init container.`,
      targets: [...set('runAsUser'), targetOf(workload, podField(workload, 'securityContext', 'fsGroup'))],
    }
  }
  return {
    fix: `It runs as ${user}, who may not use ${place}. Mount an emptyDir there, use another path, or run as the user that owns it in the image.`,
    targets: set('runAsUser'),
  }
}

export const filesystemDenied: Rule = {
  id: 'filesystem-denied',
  family: 'containers',
  specificity: 'inferred',
  docs: {
    symptoms: ['CrashLoopBackOff', 'Read-only file system', 'Permission denied'],
    finds:
      'A container fails, and its decisive log line says that a file is closed to its user or is on a read-only file system.',
    stops: 'As `crash-loop` does.',
    fix: 'Mount an `emptyDir` at the path, set `fsGroup` for a volume, or run as the user that the image was built for.',
  },
  check: (view) =>
    crashedContainers(view).flatMap((failure) => {
      const denial = failure.log.clues.map(denialIn).find(Boolean)
      if (!denial) return []
      const details = describeCrash(view, failure)
      const { fix, targets } = advise(failure, denial.path, denial.readOnly)
      // A path that the chart chose, and that no volume holds, may be the mistake. It is if it just misses a mount.
      const cause = mountHolding(failure, denial.path ?? '') ? undefined : logCause(view, failure, failure.run)
      const chosen = cause?.where && !cause.approximate ? cause : undefined
      const slip = chosen?.edits?.length ? chosen : undefined
      const first = slip?.targets ?? targetsOf([], ...targets.slice(0, 1), ...(chosen?.targets ?? []))
      return {
        ...details,
        signature: signatureOfCrash(view, failure),
        certainty: crashCertainty(failure),
        needs: [],
        title: `${whoOf(failure)} is refused by the file system: ${clip(denial.line)}`,
        fix: slip?.fix ?? fix,
        targets: [...first, ...targets.slice(slip ? 0 : 1), ...details.targets],
        edits: slip?.edits,
      }
    }),
}
