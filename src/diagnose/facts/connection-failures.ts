import { portsBeside, toldAddresses } from '../mentions/ports.ts'
import { type Endpoint, endpointIn, type Trouble, troubleIn } from '../parsers/logs/connection.ts'
import type { Certainty } from '../rule.ts'
import { WAIT_COMMANDS } from '../vendors.ts'
import type { View } from '../view.ts'
import { describeCrash, describeUnready } from './container-evidence.ts'
import { type CrashedContainer, crashCertainty, crashedContainers } from './crashed-containers.ts'
import { complaintsIn } from './dependencies.ts'
import { knownSettings } from './mentions.ts'
import { describeRepeat, repeatingContainers } from './repeats.ts'
import { type Service, serviceAt, servicesNamedIn } from './services.ts'
import { type UnreadyContainer, unreadyContainers } from './unready-containers.ts'

/** A container that fails or is stuck because something over the network does not answer. */
export interface ConnectionFailure extends Endpoint {
  container: CrashedContainer | UnreadyContainer
  /** The log line, or the command of a container that waits in silence. */
  line: string
  trouble: Trouble
  service?: Service
  details: ReturnType<typeof describeCrash>
  certainty: Certainty
}

/** The condition of an `until` or `while !` loop in a container's command. */
export function waitLoopOf({
  spec,
}: CrashedContainer | UnreadyContainer): { condition: string; endless: boolean } | undefined {
  const script = [...(spec.command ?? []), ...(spec.args ?? [])].join(' ')
  const match = /\b(?:until|while +!) (?<condition>.{1,500}?)[;\n]\s*do\b(?<body>.{0,2000}?)\bdone\b/s.exec(script)
  const { condition, body = '' } = match?.groups ?? {}
  if (!match || condition === undefined) return undefined
  const env = new Map(spec.env?.map(({ name, value }) => [name, value]))
  const expanded = condition.replace(/"?\$[({]?(\w+)[)}]?"?/g, (whole, name) => env.get(name) ?? whole)
  // Only a loop that is surely reached, in the foreground and with no way out, is taken to be endless.
  const isBounded =
    /\b(?:break|exit|timeout|if|case)\b|\|\||\(\)/.test(`${script.slice(0, match.index)} ${body}`) ||
    /\|\||-(?:ge|gt|eq) /.test(condition) ||
    /^[\s)}]*&(?!&)/.test(script.slice(match.index + match[0].length))
  return { condition: expanded, endless: !isBounded }
}

function endpointOfLine(view: View, line: string, namespace: string | undefined): Endpoint | undefined {
  const endpoint = endpointIn(line)
  if (endpoint) return endpoint
  const [service] = servicesNamedIn(view, line, namespace)
  return service && { host: service.metadata.name }
}

function endpointOfLoop(container: CrashedContainer | UnreadyContainer): (Endpoint & { line: string }) | undefined {
  const line = waitLoopOf(container)?.condition ?? ''
  const { host, port } = WAIT_COMMANDS.map((pattern) => pattern.exec(line)).find(Boolean)?.groups ?? {}
  const endpoint = host ? { host, port: port ? Number(port) : undefined } : endpointIn(line)
  return endpoint && { ...endpoint, line }
}

function reach<Container extends CrashedContainer | UnreadyContainer>(
  view: View,
  container: Container,
  lines: string[],
) {
  const { namespace } = container.workload.ref
  const logged = lines.flatMap((line) => {
    const [trouble, endpoint] = [troubleIn(line), endpointOfLine(view, line, namespace)]
    return trouble && endpoint ? [{ ...endpoint, line, trouble }] : []
  })
  const looped = container.run.exit ? undefined : endpointOfLoop(container)
  const found =
    logged.find(({ trouble }) => trouble !== 'waiting') ??
    logged[0] ??
    (looped && { ...looped, trouble: 'waiting' as const })
  if (!found) return []
  const service = serviceAt(view, found.host, namespace)
  return [
    {
      ...found,
      container,
      service,
      port:
        found.port ??
        (service &&
          portsBeside(service.metadata.name, knownSettings(view, container.workload, container.spec.name))[0]),
    },
  ]
}

function readConnectionFailures(view: View): ConnectionFailure[] {
  const failed = crashedContainers(view).flatMap((failure) => {
    const { log, run } = failure
    if (run.exit.code === 0) return []
    const ownReason = log.telling && !log.clues.some(troubleIn)
    return reach(view, failure, ownReason ? [] : complaintsIn(log)).map((found) => ({
      ...found,
      details: describeCrash(view, failure),
      certainty: crashCertainty(failure),
    }))
  })
  const stuck = unreadyContainers(view).flatMap((container) => {
    // A program that has gone on to other things is not waiting for what it complained of.
    const lines = container.log.tail.slice(-3).map(({ text }) => text)
    return reach(view, container, lines.reverse()).map((found) => ({
      ...found,
      details: describeUnready(view, container),
      certainty: { class: 'open' } as const,
    }))
  })
  return [...failed, ...stuck]
}

export function connectionFailures(view: View): readonly ConnectionFailure[] {
  return view.once(readConnectionFailures)
}

/** The same for ready containers. An entry that names no host may be about any that the container was `told`. */
export function repeatedConnectionFailures(view: View) {
  return repeatingContainers(view, 'connection').map((container) => {
    const { workload, spec, log } = container
    const common = { container, details: describeRepeat(view, container), certainty: { class: 'warning' } as const }
    const [named] = reach(view, container, complaintsIn(log))
    const [line = '', trouble] = [log.line, troubleIn(log.line ?? '')]
    const told = named || !trouble ? [] : toldAddresses(knownSettings(view, workload, spec.name))
    return {
      container,
      named: named && { ...named, ...common },
      told: told.map((it) => ({
        ...it,
        ...common,
        line,
        trouble: trouble ?? 'silent',
        service: serviceAt(view, it.host, workload.ref.namespace),
      })),
    }
  })
}
