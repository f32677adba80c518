/** A Secret or ConfigMap, or one key of it, that the kubelet could not find. */
interface Unfound {
  kind: 'Secret' | 'ConfigMap'
  /** A volume's error does not name the object whose key it lacks. */
  name?: string
  key?: string
}

const kindOf = (word = ''): Unfound['kind'] => (word.toLowerCase().startsWith('secret') ? 'Secret' : 'ConfigMap')

/** Reads both a container's CreateContainerConfigError and a volume's FailedMount. */
export function parseUnfound(message: string): Unfound[] {
  const objects = message.matchAll(/\b(secret|configmap)s? "([^"]{1,253})" not found/g)
  const envKeys = message.matchAll(/couldn't find key (\S{1,253}) in (Secret|ConfigMap) [^\s/]{1,63}\/(\S+)/g)
  const volumeKeys = message.matchAll(/references non-existent (secret|config) key: ([\w.-]+)/g)
  return [
    ...Array.from(objects, ([, kind, name]) => ({ kind: kindOf(kind), name })),
    ...Array.from(envKeys, ([, key, kind, name]) => ({ kind: kindOf(kind), name, key })),
    ...Array.from(volumeKeys, ([, kind, key]) => ({ kind: kindOf(kind), key })),
  ]
}

export type MountError = {
  /** The pod's name for the volume, or the PersistentVolume's name. */
  volume?: string
  reason: string
} & (
  | { type: 'host-path'; path: string; wanted: string }
  | { type: 'driver'; driver: string }
  /** The runtime could not put the volume at this path of the container. */
  | { type: 'mount-point'; path: string }
  /** `slow`: a time-out, or the kubelet's cache catching up. `other`: a plugin's failure, in its own words. */
  | { type: 'multi-attach' | 'sub-path' | 'slow' | 'other' | 'unknown' }
)

/** A FailedMount or FailedAttachVolume event. */
export function parseMountError(message: string): MountError {
  const [head = '', volume] = /^.{0,100}? for volume "([^"]*)" ?:? ?/.exec(message) ?? []
  const reason = message.slice(head.length).trim()
  const [, path, wanted = ''] = /hostPath type check failed: (.{1,1000}?) is not an? ([\w ]+)/.exec(reason) ?? []
  if (path) return { type: 'host-path', volume, reason, path, wanted }
  const [, driver] = /driver name (\S{1,253}) not found in the list of registered CSI drivers/.exec(reason) ?? []
  if (driver) return { type: 'driver', volume, reason, driver }
  // Kubernetes 1.37 has the second wording, and so have late patches of earlier versions.
  if (/^(?:Multi-Attach|Waiting for detach)/.test(head)) return { type: 'multi-attach', volume, reason }
  const isSlow =
    /timed out waiting|deadline ?exceeded|not registered|failed to sync|Aborted|already exists|in progress/i
  const hasFailed = /\b(?:Mount|Attach|Map)Volume\.\w+(?: \w+)? failed|\bUnable to (?:attach|mount)/.test(message)
  return { type: isSlow.test(reason) ? 'slow' : hasFailed ? 'other' : 'unknown', volume, reason }
}

/** A container that could not be created or started because of one of its mounts. */
export function parseContainerMountError(message: string): MountError | undefined {
  const [subPath, volume] =
    /failed to (?:prepare subPath|create subPath directory) for volumeMount "([^"]{1,63})"/.exec(message) ?? []
  if (subPath) return { type: 'sub-path', volume, reason: subPath }
  const [, source = '', path] =
    /mounting \\*"([^"\\]{1,1000})\\*" to rootfs at \\*"([^"\\]{1,1000})\\*"/.exec(message) ?? []
  if (!path) return undefined
  const [reason = 'the mount failed'] =
    /not a directory|read-only file system|no such file or directory|permission denied|operation not permitted/.exec(
      message,
    ) ?? []
  const [, name] = /\/(?:volume-subpaths|volumes\/[^/]+)\/([^/]+)/.exec(source) ?? []
  return { type: 'mount-point', volume: name, reason, path }
}

/** What went wrong, without the layers of the runtime that passed it on. Any other text is returned as it is. */
export function runtimeReason(message: string): string {
  const [, reason] =
    /(?:unable to start container process|starting container process caused):? (?:error during container init: )?(.+)/s.exec(
      message,
    ) ?? []
  return reason?.replace(/: unknown(?:, message: "")?\s*$/, '') ?? message
}
