// Which setting makes a process listen where it does.
import type { Mention } from '../../model/mention.ts'
import { holdersOf } from '../mentions/find.ts'
import { nameOfLine, partsOf } from '../mentions/lines.ts'
import { toldPorts } from '../mentions/ports.ts'
import type { View, Workload } from '../view.ts'
import { processTarget } from './fields.ts'
import { editsOf, knownSettings, placeOf, targetsOf } from './mentions.ts'
import type { Mistake } from './probe-mistakes.ts'

/** The settings of these containers that hold a port, those that read as an order to listen first. */
export function portHolders(view: View, workload: Workload, containers: readonly string[], port: number): Mention[] {
  return containers.flatMap((name) => {
    const lines = knownSettings(view, workload, name)
    const told = toldPorts(lines).flatMap((it) => (it.port === port ? it.mention : []))
    return told.length > 0 ? told.slice(0, 3) : holdersOf(String(port), lines)
  })
}

export function loopbackBind(
  view: View,
  workload: Workload,
  containers: readonly string[],
  address: string,
  port: number,
): Mistake {
  const all = containers.flatMap((name) => {
    const lines = knownSettings(view, workload, name)
    return [...new Set([address, '127.0.0.1', 'localhost'])].flatMap((part) =>
      lines.holding(part).map((line) => {
        // The same host is in the address of a sidecar, of a database or of an admin port.
        const [, beside] = /(?:127\.[\d.]+|localhost|::1\]):(\d+)/.exec(line.text) ?? []
        const name = partsOf(nameOfLine(line)).join()
        const binds = /listen|bind|interface|^(?:(?:https?|web|server|app),)?(?:host|addr|address|ip)$/.test(name)
        const fit = beside ? (Number(beside) === port ? 2 : 0) : binds ? 2 : Number(!/host|url|name/.test(name))
        return { fit, mention: lines.mention(line, { how: 'exact', strength: 3, part }) }
      }),
    )
  })
  const best = Math.max(1, ...all.map(({ fit }) => fit))
  const holders = all.flatMap(({ mention, fit }) => (fit === best ? mention : [])).slice(0, 3)
  const [first] = holders
  return {
    lasting: false,
    facts: [`It listens on ${address} only${first ? `, as in ${placeOf(first)}` : ''}.`],
    fix: `Make it listen on 0.0.0.0: probes and Services connect to the address of the pod.${first ? '' : ' No setting names a loopback address, so that is probably the default of the program.'}`,
    target: targetsOf(holders)[0] ?? processTarget(workload, containers[0] ?? ''),
    edits: holders.length === 1 && first ? editsOf({ ...first, right: '0.0.0.0' }) : [],
  }
}
