import type { PodContainer } from './containers.ts'

/** The innermost of a container's mounts that holds a path, with its volume. */
export function mountHolding({ spec, pod }: PodContainer, path: string) {
  const [mount] = (spec.volumeMounts ?? [])
    .filter(({ mountPath }) => `${path}/`.startsWith(mountPath.replace(/\/?$/, '/')))
    .sort((a, b) => b.mountPath.length - a.mountPath.length)
  const volume = pod.object.spec?.volumes?.find(({ name }) => name === mount?.name)
  if (!mount || !volume) return undefined
  // The kubelet writes these, and always mounts them read-only.
  const isProjected = Boolean(volume.configMap ?? volume.secret ?? volume.projected ?? volume.downwardAPI)
  return { mount, volume, isProjected, index: spec.volumeMounts?.indexOf(mount) ?? 0 }
}
