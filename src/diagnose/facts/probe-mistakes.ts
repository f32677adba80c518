import type { Edit, Target } from '../../model/finding.ts'
import { isSlip } from '../../model/near-miss.ts'
import { betterSpelt } from '../mentions/spelling.ts'
import type { View } from '../view.ts'
import type { PodContainer } from './containers.ts'
import { containerField, targetOf } from './fields.ts'
import { holdersIn, knownSettings, placeOf, targetsOf } from './mentions.ts'
import { portMistake } from './probe-ports.ts'
import { gateOf, lastProbeEvent, type ProbeKind } from './probes.ts'

/** A mistake in the probe itself. `lasting`: no amount of waiting is likely to change the answer. */
export interface Mistake {
  lasting: boolean
  /** From when that has held, if not from the probe's first failure. */
  since?: number
  /** For how long it must hold, and how many kills confirm it, where the chart bears out what the pod shows. */
  graceMs?: number
  kills?: number
  /** A sentence for the title, with the full stop before it: what the pod's sockets show. */
  behind?: string
  facts: string[]
  fix: string
  target: Target
  edits?: Edit[]
  approximate?: boolean
}

/** Paths among the container's settings that are almost the probe's. */
function likePaths(view: View, { workload, spec }: PodContainer, path: string) {
  const lines = knownSettings(view, workload, spec.name)
  return lines.all.flatMap((line) => {
    const part = line.text.match(/(?<![\w/:])\/[\w./-]+/g)?.find((it) => it !== path && isSlip(it, path, 1))
    return part ? lines.mention(line, { how: 'near-miss', strength: 5, part }) : []
  })
}

export function mistakeIn(
  view: View,
  container: PodContainer,
  kind: ProbeKind,
  answer = lastProbeEvent(view, container, kind)?.message ?? '',
): Mistake | undefined {
  const { workload, spec } = container
  const probe = spec[`${kind}Probe`]
  if (!probe) return undefined
  const at = (lasting: boolean, fix: string, ...path: string[]): Mistake => ({
    lasting,
    facts: [],
    fix,
    target: targetOf(workload, containerField(workload, spec.name, `${kind}Probe`, ...path)),
  })
  if (/statuscode: 404/.test(answer)) {
    const path = probe.httpGet?.path ?? '/'
    const mistake = at(
      true,
      `The server is up, and does not serve ${path}. Give the probe the path of its health check.`,
      'httpGet',
      'path',
    )
    const [served] = likePaths(view, container, path)
    // Its own configuration has that very path, so the probe may well be right.
    const isKnown = path.length > 1 && holdersIn(view, container, path).length > 0
    if (!served) return { ...mistake, approximate: isKnown }
    // A path that another probe asks for too is hardly the slip.
    const isShared = [spec.readinessProbe, spec.livenessProbe, spec.startupProbe].some(
      (it) => it !== probe && it?.httpGet?.path === path,
    )
    const lead = betterSpelt(path, served.part ?? '', knownSettings(view, workload, spec.name))
    const ends = [mistake.target, ...targetsOf([served])]
    const [target = mistake.target] = targetsOf([], ...(lead > 0 || (lead === 0 && isShared) ? ends.reverse() : ends))
    return { ...mistake, target, facts: [`It is given ${served.part} in ${placeOf(served)}.`] }
  }
  if (/statuscode: 40[135]/.test(answer))
    return at(false, 'Probe a path that answers a GET without a login.', 'httpGet', 'path')
  if (/HTTP response to HTTPS client/.test(answer))
    return at(true, 'The port speaks plain HTTP: set scheme: HTTP.', 'httpGet', 'scheme')
  if (/statuscode: 400|malformed HTTP response/.test(answer)) {
    return at(
      false,
      'If the port speaks TLS, set scheme: HTTPS; if it checks the host, add a Host header.',
      'httpGet',
      'scheme',
    )
  }
  if (probe.exec && /executable file .*not found|exec: .*no such file|: (?:command )?not found/.test(answer)) {
    return at(
      true,
      `Image ${spec.image} does not have the probe's command. Use httpGet or tcpSocket, or a command that it has.`,
      'exec',
      'command',
    )
  }
  return portMistake(view, container, kind, probe, answer)
}

export function isMisaimed(view: View, container: PodContainer): boolean {
  const kind = gateOf(container)
  return kind !== undefined && mistakeIn(view, container, kind) !== undefined
}
