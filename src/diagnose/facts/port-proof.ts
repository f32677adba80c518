// When a refused probe is more than a slow start. A healthy program may open a port for metrics or its peers, or listen
// on loopback while it sets itself up, long before it opens the probe's.
import { TIMING } from '../../judge/timing.ts'
import { isScript, type Line, nameOfLine, partsOf, type SettingLines } from '../mentions/lines.ts'
import type { View } from '../view.ts'
import { ownerOf } from './checks.ts'
import { type PodContainer, runningBeside } from './containers.ts'
import { knownSettings } from './mentions.ts'
import type { Mistake } from './probe-mistakes.ts'
import { allowanceMs, type Probe } from './probes.ts'
import { backendsOf } from './services.ts'

type Proof = Pick<Mistake, 'lasting' | 'since' | 'graceMs' | 'kills'>

const UNPROVED: Proof = { lasting: false }
const PLAIN_WORD = /^(?:listen|bind|host|port|p|addr|address|server|app|secure|tcp)$/
const SIDE_PORT = /health|ready|live|probe|status|metric|monitor|admin|manage|mgmt/
const LOOPBACK = /(?:127\.0\.0\.1|localhost)(?::(\d+))?/

/** `PORT` is a program's main port, and `METRICS_PORT` is not. Nor is `http_port`, in one that is not probed by HTTP. */
function isMain(names: readonly string[], { httpGet }: Probe): boolean {
  const words = names.flatMap(partsOf)
  return words.length > 0 && words.every((it) => PLAIN_WORD.test(it) || (httpGet && /^(?:https?|web)$/.test(it)))
}

function mainLines(lines: SettingLines, probe: Probe, holds: (line: Line) => boolean): Line[] {
  const isOwn = ({ setting }: Line) => !isScript(setting) && !setting.indirect
  return lines.all.filter((it) => holds(it) && isOwn(it) && isMain([nameOfLine(it), ...lines.parentsOf(it)], probe))
}

const isAlone = (view: View, container: PodContainer) => runningBeside(view, container).length === 0

/** A program that still logs may still be starting, and so may one that the chart's other probes give the time. */
function idleSince({ now }: View, { spec, runs }: PodContainer): number {
  const { firstSeenAt = now, log } = runs.at(-1) ?? {}
  const allowed = [spec.readinessProbe, spec.livenessProbe].flatMap((it) => (it ? allowanceMs(it) : []))
  return Math.max(log?.growth?.at(-1)?.at ?? now, firstSeenAt + Math.max(0, ...allowed) - TIMING.grace)
}

/** Proved when one of the `heard` ports is the program's main one, and nothing gives it the port that the probe `asks`. */
export function otherPortProof(
  view: View,
  container: PodContainer,
  probe: Probe,
  asks: number,
  heard: readonly number[],
): Proof {
  const { workload, spec, pod } = container
  const lines = knownSettings(view, workload, spec.name)
  const holds = (port: number, text: string) => new RegExp(`(?<![\\d.])${port}(?!\\d)`).test(text)
  const declared = (port: number) => spec.ports?.find(({ containerPort }) => containerPort === port)
  const isGiven = lines.settings.some(({ via, text }) => via !== 'link' && holds(asks, text))
  const mayBeAnothers = !declared(asks) && !isAlone(view, container)
  if (isGiven || mayBeAnothers || SIDE_PORT.test(declared(asks)?.name ?? '')) return UNPROVED

  const targets = view
    .list('Service', workload.ref.namespace)
    .filter((service) => backendsOf(view, service).includes(workload))
    .flatMap(({ spec }) => spec?.ports ?? [])
    .map(({ port, targetPort = port }) => spec.ports?.find((it) => it.name === targetPort)?.containerPort ?? targetPort)
  const isSecond = (port: number) =>
    [port, asks].every((it) => ownerOf(pod.object, it)) || [port, asks].every((it) => targets.includes(it))
  const isMainPort = (port: number) =>
    mainLines(lines, probe, ({ value }) => holds(port, value)).length > 0 ||
    isMain([declared(port)?.name ?? ''], probe) ||
    (port === 80 && probe.httpGet !== undefined && isAlone(view, container))
  return heard.some((port) => !isSecond(port) && isMainPort(port))
    ? { lasting: true, since: idleSince(view, container), kills: TIMING.failures.wrongPortKill }
    : UNPROVED
}

/**
 * For a process that listens on the probe's port at a loopback address. `isTold`: a setting has that address, and
 * `isSeen`: its sockets show it.
 */
export function loopbackProof(
  view: View,
  container: PodContainer,
  probe: Probe,
  asks: number,
  { isTold, isSeen }: { isTold: boolean; isSeen: boolean },
): Proof {
  const { workload, spec } = container
  const lines = knownSettings(view, workload, spec.name)
  const orders = mainLines(lines, probe, (line) => {
    const [address, port = asks] = LOOPBACK.exec(line.value) ?? []
    const binds = /listen|bind/i.test(nameOfLine(line))
    return address === line.value && Number(port) === asks && binds && line.setting.via !== 'file'
  })
  // Nothing changes the arguments or the variables of a pod, so its every start binds there.
  if (orders.length > 0 && isSeen && isAlone(view, container))
    return { lasting: true, graceMs: TIMING.toldLoopback, kills: TIMING.failures.wrongPortKill }
  const script = lines.settings.find((it) => isScript(it) && LOOPBACK.test(it.text))
  // A database sets itself up through a server on loopback, which it then stops.
  const mayHaveEntrypoint = !spec.command || /entrypoint|\.sh\b/.test([spec.command, spec.args].join())
  const isTemporary = script
    ? /\b(?:exec|p?kill(?:all)?|stop|shutdown)\b/.test(script.text.split(LOOPBACK).at(-1) ?? '')
    : !isTold &&
      mayHaveEntrypoint &&
      (probe.tcpSocket || spec.volumeMounts?.some(({ mountPath }) => mountPath.includes('initdb')))
  if (isTemporary || !(isSeen || isTold)) return UNPROVED
  return { lasting: true, since: script || isTold ? undefined : idleSince(view, container) }
}
