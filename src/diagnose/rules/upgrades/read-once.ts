import { posix } from 'node:path'
import { valueAt } from '../../../model/kube.ts'
import { containersOf, type PlacedContainer, podSpecOf } from '../../../model/pod-spec.ts'
import { childrenOf } from '../../../model/tree.ts'
import { knownSettings } from '../../facts/mentions.ts'
import type { Setting } from '../../mentions/container-config.ts'
import type { View, Workload } from '../../view.ts'

const RELOADS = /reload|watch|[is]notify|sighup|-hup\b|mtime|refresh|\bpoll|\bscan/i
const READS = /(?:^|\s)(?:cp|cat|source|\.|envsubst|sed|install|awk)\s|</
const CONFIG = /conf|cfg|settings|\.(?:cnf|ini|properties)$/i

const volumesOf = ({ container }: PlacedContainer) =>
  childrenOf(container.volumeMounts).map(([, mount]) => valueAt(mount, ['name']))

/** Whether an init container can hand on what it read: it shares a volume that can be written with one that stays. */
function handsOn({ object }: Workload, init: PlacedContainer): boolean {
  const shared = new Set(containersOf(object).flatMap((it) => (it.init ? [] : volumesOf(it))))
  const writable = childrenOf(podSpecOf(object)?.spec.volumes).filter(
    ([, it]) => valueAt(it, ['emptyDir']) !== undefined,
  )
  return writable.some(([, it]) => [shared, new Set(volumesOf(init))].every((all) => all.has(valueAt(it, ['name']))))
}

const knownReloaders = () => new Map<Workload, boolean>()

/** Whether anything that its containers are given speaks of reloading. Comments do not count. */
function speaksOfReloading(view: View, workload: Workload): boolean {
  const speaks =
    view.once(knownReloaders).get(workload) ??
    containersOf(workload.object).some(({ container: { name, image } }) => {
      const given = knownSettings(view, workload, name).settings.flatMap((it) => [it.name, it.text])
      return [name, image, ...given].some((text) => RELOADS.test(String(text).replace(/^[ \t]*#.*/gm, '')))
    })
  view.once(knownReloaders).set(workload, speaks)
  return speaks
}

const hookReloads = (view: View) =>
  view.workloads.some((it) => it.hook?.event.startsWith('post-') && speaksOfReloading(view, it))

/** What a shell script does once, and what it may do again and again. */
function partsOf(script: string): { once: string; looped: string } {
  const start = script.search(/\b(?:while|until)\b/)
  const end = script.lastIndexOf('done')
  if (start < 0) return { once: script, looped: '' }
  if (end < start || /\(\)\s*\{/.test(script)) return { once: '', looped: script }
  return { once: `${script.slice(0, start)}\n${script.slice(end)}`, looped: script.slice(start, end) }
}

/** The kubelet updates a volume that is mounted whole, so only the way in which the file is used can tell. */
function useOfFile({ container }: PlacedContainer, { name: file }: Setting, given: readonly Setting[]) {
  const folder = posix.dirname(file)
  const names = (text: string) =>
    text.split(/[\s"'=<;]+/).some((it) => it === file || it.replace(/\/[.*]?$/, '') === folder)
  const args = given.filter(({ via }) => via === 'arg').map(({ expanded }) => expanded)
  const words = new Set(args.flatMap((arg) => arg.split(/[\s"';]+/)))
  const started = given.filter(({ via, name }) => via === 'file' && words.has(name))
  const scripts = [...args, ...started.map(({ text }) => text)].map(partsOf)
  if (scripts.some(({ looped }) => looped.includes(folder))) return undefined
  const commands = scripts.flatMap(({ once }) => once.split(/[\n;&|]/))
  if (commands.some((it) => READS.test(it) && names(it))) return `its start script reads ${file} once`
  if (words.has(file) && /\.(?:sh|py|[cm]?js|rb|pl)$/.test(file)) return `it was started from ${file}`
  const isNamed = given.some(
    ({ via, name, expanded }) =>
      via !== 'file' &&
      expanded.split(/[\s"']+/).some((it) => `=${it}`.endsWith(`=${file}`) && CONFIG.test(`${name} ${it}`)),
  )
  const program = /^[a-z]{4,}/.exec(posix.basename(String(container.image)))?.[0]
  const isAtHome = (program && file.includes(`/etc/${program}`)) || (file.includes('/etc/') && folder.endsWith('.d'))
  const isOwn = isAtHome && /\.(?:conf|cnf|cfg|ini)$/.test(file)
  return isNamed || isOwn
    ? `it was started with ${file} as its configuration, and nothing in the pod reloads that`
    : undefined
}

/** Why a running container does not get a new value of this variable or file. Undefined if it may. */
export function whyReadOnce(view: View, workload: Workload, placed: PlacedContainer, setting: Setting) {
  const { container, init } = placed
  const hasEnded = init && container.restartPolicy !== 'Always'
  if (hasEnded && !handsOn(workload, placed)) return undefined
  if (setting.via === 'env') return `env ${setting.name} is set only when a container starts`
  const mount = valueAt(workload.object, setting.mountField?.path.slice(0, -1) ?? [])
  const isPinned = valueAt(mount, ['subPath']) || valueAt(mount, ['subPathExpr'])
  const hasSidecar = containersOf(workload.object).some(
    (it) => it.container !== container && RELOADS.test(`${it.container.name} ${it.container.image}`),
  )
  if (isPinned && !hasSidecar) return `${setting.name} is mounted with subPath, which the kubelet never updates`
  if (speaksOfReloading(view, workload) || view.once(hookReloads)) return undefined
  const { settings } = knownSettings(view, workload, container.name)
  return hasEnded ? `it read ${setting.name} before the other containers started` : useOfFile(placed, setting, settings)
}
