import type { Mention, RefusedLogin } from '../../model/mention.ts'
import type { ContainerRun } from '../../model/snapshot.ts'
import { fieldSettings } from '../mentions/container-config.ts'
import { ENOUGH, findMentions, holdersOf } from '../mentions/find.ts'
import { SettingLines } from '../mentions/lines.ts'
import { LACKS, REJECTS_NAME } from '../mentions/terms.ts'
import { endpointIn, isLoopback, isServerError, troubleIn } from '../parsers/logs/connection.ts'
import type { Suspicion } from '../rule.ts'
import type { View, Workload } from '../view.ts'
import { clip, nameOf } from '../words.ts'
import { containersBeside, type PodContainer, podContainers } from './containers.ts'
import { logOf } from './crashed-containers.ts'
import { configuredServices } from './dependencies.ts'
import { containerField, processTarget } from './fields.ts'
import { either, fixFor, loginWording } from './mention-wording.ts'
import { editsOf, knownSettings, originOf, targetsOf } from './mentions.ts'
import type { ProbeKind } from './probes.ts'
import { backendsOf, servicesNamedIn, throughServices } from './services.ts'

/** What a container's log leads to. */
export interface LogCause extends Pick<Suspicion, 'evidence' | 'targets' | 'edits' | 'approximate' | 'logs'> {
  /** To follow a verb, as in "crashed on line 7 of server.conf". */
  where?: string
  /** A message that says more than the container's own last one, with whose it is. */
  behind?: string
  fix?: string
  strength: number
}

const pointerTo = ({ pod, container, attempt }: ContainerRun) => ({ pod: pod.name, container, attempt })

function ofMentions(container: PodContainer, mentions: readonly Mention[], message: string): LogCause | undefined {
  const [first] = mentions
  if (!first) return undefined
  // A reference that was left as it is may be a fault of its own, and not this one.
  const isAside = first.how === 'unexpanded' && first.strength <= ENOUGH
  // The fix for a value from outside the chart is outside it too, and the reference to it may well be right.
  const isOutside = mentions.every(({ foreign, how }) => foreign && how !== 'near-miss')
  const lacked = (first.how === 'absent' || first.how === 'near-miss') && first.wanted
  return {
    where: isAside
      ? undefined
      : lacked
        ? `without ${first.via === 'env' ? `env ${lacked}` : `"${lacked}"`}`
        : `on ${either(mentions)}`,
    evidence: [...new Set(mentions.flatMap(originOf))],
    fix: fixFor(first, message, container.spec.image),
    targets: [...(isOutside ? [processTarget(container.workload, container.spec.name)] : []), ...targetsOf(mentions)],
    edits: editsOf(first),
    approximate: first.how === 'file' || isAside || isOutside || undefined,
    strength: first.strength,
  }
}

/** The containers of a server whose latest entries speak of a failure. */
function complaining(view: View, server: Workload | undefined) {
  return podContainers(view).flatMap((container) => {
    const run = container.workload === server && container.role !== 'init' ? container.runs.at(-1) : undefined
    const { line, telling } = logOf(view, run)
    return run && line && telling ? [{ container, run, line }] : []
  })
}

/** What the server at the other end of a connection logged, as evidence. */
export function serverLog(
  view: View,
  server: Workload | undefined,
  client?: PodContainer,
): Pick<LogCause, 'evidence' | 'logs'> {
  const said = complaining(view, server).find(({ run }) => !client?.runs.includes(run))
  if (!said) return { evidence: [] }
  return {
    evidence: [`${nameOf(said.container.workload)} logged: ${clip(said.line, 400)}`],
    logs: [pointerTo(said.run)],
  }
}

function ofLogin(view: View, container: PodContainer, login: RefusedLogin): LogCause {
  const { differs, client, expected } = login
  const { where, fact, fix } = loginWording(login)
  const said = serverLog(view, view.workload(login.server), container)
  const isOnlyClients = !differs || client.how === 'unexpanded' || client.how === 'near-miss'
  return {
    where,
    evidence: [fact, ...originOf(client), ...said.evidence],
    fix: client.how === 'unexpanded' ? fixFor(client, '', container.spec.image) : fix,
    targets: targetsOf(isOnlyClients ? [client] : [client, ...expected]),
    approximate: differs ? undefined : true,
    logs: said.logs,
    strength: differs ? 10 : 2,
  }
}

/** What another container logged, and what that leads to in turn. */
function through(view: View, whose: string, container: PodContainer, run: ContainerRun, seen: Workload[]): LogCause {
  const cause = ownCause(view, container, run, seen)
  const behind = `${whose} logged${cause?.where ? `, ${cause.where}` : ''}: ${clip(logOf(view, run).line ?? '')}`
  return {
    targets: [],
    strength: 1,
    fix: 'Fix what that second message reports. It names no setting of its container.',
    ...cause,
    where: undefined,
    behind: cause?.behind ? `${behind}. ${cause.behind}` : behind,
    evidence: cause?.evidence ?? [],
    logs: [pointerTo(run), ...(cause?.logs ?? [])],
  }
}

/** A 500 says nothing but that the server has. `message` is an answer that `container` got. */
function serverCause(view: View, container: PodContainer, message: string, seen: Workload[] = []) {
  const { workload, spec } = container
  if (!isServerError(message)) return undefined
  const named = servicesNamedIn(view, message, workload.ref.namespace).flatMap((it) =>
    backendsOf(view, it).map(({ ref }) => ref),
  )
  const called = named.length > 0 ? named : throughServices(view, configuredServices(view, workload, spec.name))
  const [said] = called
    .flatMap((ref) => view.workload(ref) ?? [])
    .filter((server) => server !== workload && !seen.includes(server))
    .flatMap((server) => complaining(view, server))
  return said && through(view, nameOf(said.container.workload), said.container, said.run, [...seen, workload])
}

/** What this one log leads to. */
export function ownCause(
  view: View,
  container: PodContainer,
  run: ContainerRun,
  seen: Workload[] = [],
): LogCause | undefined {
  const { failures, clues, line = '' } = logOf(view, run)
  const own = failures.filter(({ text }, index) => index === 0 || clues.includes(text))
  const matches = own.flatMap(({ at, text }) => {
    const match = run.log.matches?.find((it) => it.at === at)
    return match ? [{ ...match, text }] : []
  })
  const login = matches.find((match) => match.login)?.login
  const named = matches.find(({ mentions }) => mentions.length > 0)
  const mentioned = named && ofMentions(container, named.mentions, named.text)
  if (login && (login.differs || named?.mentions[0]?.how !== 'near-miss')) return ofLogin(view, container, login)
  return serverCause(view, container, line, seen) ?? mentioned
}

/**
 * Follows a container's log to a setting. The reason may be in its first crash, which later ones only trip over, or in
 * the log of an init container that went on as if all were well.
 */
export function logCause(view: View, container: PodContainer, run: ContainerRun): LogCause | undefined {
  const own = ownCause(view, container, run)
  const differs = (other: ContainerRun) => {
    const { line = '', telling, signature } = logOf(view, other)
    return telling && !troubleIn(line) && signature !== logOf(view, run).signature
  }
  const first = container.runs.find(({ exit }) => exit?.code)
  const earlier = first && differs(first) ? [through(view, 'Its first start', container, first, [])] : []
  const inits = containersBeside(view, container).flatMap((init) => {
    const ended = init.role === 'init' ? init.runs.at(-1) : undefined
    const whose = `The init container "${init.spec.name}" succeeded, but`
    return ended?.exit?.code === 0 && differs(ended) ? [through(view, whose, init, ended, [])] : []
  })
  const others = [...earlier, ...inits]
  const [best] = [...(own ? [own] : []), ...others].sort((a, b) => b.strength - a.strength)
  if (!best) return undefined
  const rest = others.filter((it) => it !== best)
  return {
    ...best,
    evidence: [...best.evidence, ...rest.flatMap(({ behind }) => behind ?? [])],
    logs: [...(best.logs ?? []), ...rest.flatMap(({ logs = [] }) => logs)],
  }
}

/** What an exec probe printed may name a word of its own command. The kubelet's words for other probes name nothing. */
function namedByProbe(view: View, { workload, spec }: PodContainer, kind: ProbeKind, answer: string): Mention[] {
  if (!spec[`${kind}Probe`]?.exec) return []
  const { path } = containerField(workload, spec.name, `${kind}Probe`, 'exec', 'command')
  const command = fieldSettings(workload.object, path).slice(1)
  const lines = new SettingLines([...command, ...knownSettings(view, workload, spec.name).settings])
  if (!troubleIn(answer))
    return REJECTS_NAME.test(answer) || LACKS.test(answer) ? findMentions({ text: answer }, lines) : []
  // Its own pod not answering is what any slow start looks like.
  const { host = '' } = endpointIn(answer) ?? {}
  return /[a-z]/i.test(host) && !isLoopback(host) ? holdersOf(host, lines) : []
}

/** Why a running container does not answer as it should: by its log, or by what its probe printed. */
export function unreadyCause(
  view: View,
  container: PodContainer & { run: ContainerRun },
  kind: ProbeKind,
  answer = '',
): LogCause | undefined {
  const { run } = container
  const { line, telling } = logOf(view, run)
  const logged = telling ? logCause(view, container, run) : undefined
  const own = logged && {
    ...logged,
    behind: logged.behind ?? `It logged${logged.where ? `, ${logged.where}` : ''}: ${clip(line ?? '')}`,
  }
  return ofMentions(container, namedByProbe(view, container, kind, answer), answer) ?? own
}
