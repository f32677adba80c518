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
const PLAIN_WORD = /^(?:listen|bind|host|port|p|addr|address(?:es)?|server|app|secure|tcp)$/
const SIDE_PORT = /health|ready|live|probe|status|metric|monitor|admin|manage|mgmt/
const WEB_SERVER = /(?:^|\/)(?:nginx|httpd|caddy)(?:[:@]|$)/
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

/**
 * Two kills are enough when one of the `heard` ports is the program's main one, and nothing gives it the port that the
 * probe `asks`. Silence is enough only if the chart takes that port for the main one too: an image may have a management
 * port of its own, or nginx in front of a slow program.
 */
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
  const others = heard.filter((port) => !isSecond(port))
  const isTold = others.some((port) => mainLines(lines, probe, ({ value }) => holds(port, value)).length > 0)
  const isWeb = others.includes(80) && probe.httpGet !== undefined && isAlone(view, container)
  if (!isTold && !isWeb && !others.some((port) => isMain([declared(port)?.name ?? ''], probe))) return UNPROVED
  const asksMain = declared(asks) ? isMain([declared(asks)?.name ?? 'port'], probe) : targets.includes(asks)
  const lasting = (isTold && asksMain && isAlone(view, container)) || (isWeb && WEB_SERVER.test(spec.image ?? ''))
  return { lasting, since: idleSince(view, container), kills: TIMING.failures.wrongPortKill }
}

/** A database sets itself up through a server on loopback, which its entrypoint then stops. */
function maySetUp({ spec, pod }: PodContainer, probe: Probe): boolean {
  const stores = pod.object.spec?.volumes?.filter((it) => !(it.configMap ?? it.secret ?? it.projected)) ?? []
  const hasData = spec.volumeMounts?.some(
    ({ name, mountPath }) =>
      /initdb/.test(mountPath) || (mountPath !== '/tmp' && stores.some((it) => it.name === name)),
  )
  const mayHaveEntrypoint = !spec.command || /entrypoint|\.sh\b/.test([spec.command, spec.args].join())
  return mayHaveEntrypoint && Boolean(probe.tcpSocket ?? hasData)
}

/**
 * For a process that listens on the probe's port at a loopback address. `isPaired`: a setting has that address with
 * that port, and `isSeen`: its sockets show it.
 */
export function loopbackProof(
  view: View,
  container: PodContainer,
  probe: Probe,
  asks: number,
  { isPaired, isSeen }: { isPaired: boolean; isSeen: boolean },
): Proof {
  const { workload, spec } = container
  const lines = knownSettings(view, workload, spec.name)
  const isAddress = ({ value }: Line) => {
    const [address, port = asks] = LOOPBACK.exec(value) ?? []
    return address === value && Number(port) === asks
  }
  const binds = (line: Line) => /listen|bind/i.test(nameOfLine(line))
  const given = mainLines(lines, probe, (line) => isAddress(line) && line.setting.via !== 'file')
  // Nothing changes the arguments or the variables of a pod, so its every start binds there.
  if (given.some(binds) && isSeen && isAlone(view, container))
    return { lasting: true, graceMs: TIMING.toldLoopback, kills: TIMING.failures.wrongPortKill }
  // Neither `mysqlx-bind-address` nor the `host` of a client says where the server listens.
  const isTold =
    isPaired ||
    given.some((it) => /^host$/i.test(nameOfLine(it))) ||
    lines.all.some((it) => isAddress(it) && binds(it) && !isScript(it.setting) && isMain([nameOfLine(it)], probe))
  const script = lines.settings.find((it) => isScript(it) && LOOPBACK.test(it.text))
  const isStopped = /\b(?:exec|p?kill(?:all)?|stop|shutdown)\b/.test(script?.text.split(LOOPBACK).at(-1) ?? '')
  if (isStopped || (!isTold && (!isSeen || maySetUp(container, probe)))) return UNPROVED
  return { lasting: true, since: script || isTold ? undefined : idleSince(view, container) }
}
