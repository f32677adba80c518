import { TIMING } from '../../../judge/timing.ts'
import type { CheckResult } from '../../../model/check.ts'
import type { Target } from '../../../model/finding.ts'
import { labelOf, refOf } from '../../../model/kube.ts'
import { containersOf } from '../../../model/pod-spec.ts'
import { listOf } from '../../../model/words.ts'
import { startingDependencies } from '../../engine/recovery.ts'
import { checkedOf, ownerOf, socketsOf } from '../../facts/checks.ts'
import { containerField, fieldTarget, processTarget, targetOf } from '../../facts/fields.ts'
import { loopbackBind, portHolders } from '../../facts/listening.ts'
import { placeOf, targetsOf } from '../../facts/mentions.ts'
import { probedPorts, type ServicePort, servicePorts, userOfPort } from '../../facts/service-ports.ts'
import type { Rule, Suspicion } from '../../rule.ts'
import type { View } from '../../view.ts'
import { seconds } from '../../words.ts'

type Closed = ServicePort & { failure: CheckResult }
type Account = Pick<Suspicion, 'evidence' | 'fix' | 'targets' | 'edits' | 'approximate' | 'needs'> & { what: string }

/** The ports that the pod is seen to listen on. Those that are no other port's of the Service come first. */
function heardPorts(view: View, { pod }: Closed, all: readonly ServicePort[]) {
  const heard = socketsOf(view, pod)?.flatMap(({ port, loopback }) => (loopback ? [] : port)) ?? probedPorts(pod)
  return { heard, spare: heard.filter((port) => !all.some(({ number }) => number === port)) }
}

/** The protocol by which the pod listens on that very port, if the Service sends it only the other. */
function otherProtocol(view: View, { pod, number, failure }: Closed, all: readonly ServicePort[]) {
  const protocols = all.flatMap((it) => (it.number === number ? it.service.spec?.ports?.[it.index]?.protocol : []))
  const sockets = failure.fault === 'closed' ? view.snapshot.checks?.sockets[pod.object.metadata.uid ?? ''] : []
  return sockets?.find((it) => it.port === number && !it.loopback && !protocols.includes(it.protocol))?.protocol
}

function accountOf(view: View, closed: Closed, all: readonly ServicePort[]): Account {
  const { service, index, workload, pod, number, failure } = closed
  const owner = ownerOf(pod.object, number)
  const names = (owner ? [owner] : (pod.object.spec?.containers ?? [])).map(({ name }) => name)
  if (failure.fault === 'loopback') {
    const { facts, fix, target, edits, approximate } = loopbackBind(view, workload, names, failure.detail ?? '', number)
    return { what: `listens on ${failure.detail} only`, evidence: facts, fix, targets: [target], edits, approximate }
  }
  const rendered = view.rendered(refOf(service))?.object ?? service
  const protocol = otherProtocol(view, closed, all)
  if (protocol) {
    const field = { object: refOf(service), path: ['spec', 'ports', index, 'protocol'] }
    const target = fieldTarget(rendered, field.path)
    const from = failure.check.protocol
    return {
      what: `listens there by ${protocol} only`,
      evidence: [`The Service's port is ${from}${target.kind === 'field' ? '' : ', which is the default'}.`],
      fix: `Set protocol: ${protocol} on that port of the Service.`,
      targets: [target],
      edits: [
        target.kind === 'field'
          ? { kind: 'replace', ...field, from, to: protocol }
          : { kind: 'add', ...field, value: protocol },
      ],
    }
  }
  const field = { object: refOf(service), path: ['spec', 'ports', index, 'targetPort'] }
  const sending = fieldTarget(rendered, field.path)
  const isNamed = typeof service.spec?.ports?.[index]?.targetPort === 'string'
  const position = owner?.ports?.findIndex(({ containerPort }) => containerPort === number) ?? 0
  const declaring =
    owner && targetOf(workload, containerField(workload, owner.name, 'ports', position, 'containerPort'))
  const { heard, spare } = heardPorts(view, closed, all)
  // A port that the chart declares as another one is no evidence against this one.
  const meant = spare.filter((port) => !owner || !ownerOf(pod.object, port))
  const [right] = meant.length === 1 ? meant : meant.filter((port) => ownerOf(pod.object, port))
  const listens = heard.length > 0 ? `listens on ${listOf(heard.map(String))}, and not on ${number}` : undefined
  if (right !== undefined) {
    const holders = owner ? portHolders(view, workload, names, right) : []
    const numbered: Target =
      sending.kind === 'field' ? sending : { kind: 'field', ...field, path: field.path.with(-1, 'port') }
    const ends = !declaring ? [sending] : isNamed ? [declaring] : [numbered, declaring]
    const edit =
      sending.kind === 'field'
        ? ({ kind: 'replace', from: String(number), to: String(right) } as const)
        : ({ kind: 'add', value: right } as const)
    return {
      what: listens ?? '',
      evidence: holders.slice(0, 1).map((it) => `${right} is in ${placeOf(it)}.`),
      fix: owner
        ? `Make the containerPort and the targetPort ${right}, or make the process listen on ${number}.`
        : `Set targetPort to ${right}.`,
      targets: targetsOf(holders, ...ends),
      edits: owner ? [] : [{ ...edit, ...field }],
    }
  }
  const isSilent = heard.length === 0 && failure.fault === 'closed'
  const entry: Target = { kind: 'field', ...field, path: field.path.with(-1, 'port') }
  return {
    what: listens ?? (isSilent ? 'listens on no port' : 'refuses connections from localhost'),
    evidence: [],
    fix: isSilent
      ? 'See in its log why the process does not listen, and add a readiness probe, so that the pod is not ready until it does.'
      : `Turn on what serves port ${number}, or leave the port out of the Service.`,
    targets: isSilent && owner ? [processTarget(workload, owner.name)] : [sending.kind === 'field' ? sending : entry],
    approximate: isSilent && owner !== undefined,
    needs: isSilent ? [workload.ref] : [],
  }
}

/** How long the port has to stay closed. A pod with no probe is ready before it listens, and opens its ports in turn. */
function patienceOf(view: View, closed: Closed, all: readonly ServicePort[], isFault: boolean): number {
  const { workload, pod, number, failure } = closed
  const owner = ownerOf(pod.object, number)
  const { name = '', readinessProbe, startupProbe } = owner ?? pod.object.spec?.containers[0] ?? {}
  const holds = (port: number) => portHolders(view, workload, [name], port).length > 0
  // The sockets do not say whose they are: one may be a sidecar's, or a second that the process was told to open.
  const isInstead = (port: number) => {
    if (readinessProbe || startupProbe || ownerOf(pod.object, port)?.name === name) return true
    return holds(port)
      ? !holds(number)
      : containersOf(pod.object).every(
          (it) => it.container.name === name || (it.init && it.container.restartPolicy !== 'Always'),
        )
  }
  const isElsewhere = heardPorts(view, closed, all).heard.some(
    (port) =>
      (!owner || !ownerOf(pod.object, port) || (!isFault && ownerOf(pod.object, port) === owner)) && isInstead(port),
  )
  const isBound = failure.fault === 'loopback' || otherProtocol(view, closed, all) !== undefined
  return TIMING.closedPort[isElsewhere || isBound ? 'elsewhere' : 'silent']
}

function dependenciesUp(view: View) {
  const ups = startingDependencies(view).map(({ upAt }) => upAt)
  return { lastUpAt: Math.max(0, ...ups.map((it) => it ?? 0)), areAllUp: !ups.includes(undefined) }
}

function suspect(view: View, closed: Closed, all: readonly ServicePort[]): Suspicion {
  const { service, index, workload, pod, number, failure } = closed
  const { port = number, protocol } = service.spec?.ports?.[index] ?? {}
  const label = labelOf(refOf(service))
  const owner = ownerOf(pod.object, number)
  const serving = all.find((it) => it.index === index && it.state !== 'failing')?.workload
  const user = serving ? undefined : userOfPort(view, closed)
  // A headless Service is often there for its DNS names alone, with any port.
  const isIdle = service.spec?.clusterIP === 'None' && !user
  // A port-forward cannot tell a closed port from one that is bound to the pod's own address.
  const isSeen =
    failure.fault !== 'closed-on-localhost' || (!owner && probedPorts(pod).some((it) => ownerOf(pod.object, it)))
  const isFault = !isIdle && isSeen && (user !== undefined || all.every(({ state }) => state === 'failing'))

  const { readyAt } = view.snapshot
  const { lastUpAt, areAllUp } = view.once(dependenciesUp)
  const since = Math.max(failure.since, readyAt ?? view.now, lastUpAt)
  const patience = patienceOf(view, closed, all, isFault)
  const isLasting = failure.at - since >= patience
  const { what, evidence, ...account } = serving ? strayAccount(closed, serving) : accountOf(view, closed, all)
  const hasEnded = view.snapshot.ending === 'settled'
  return {
    ...account,
    subject: refOf(service),
    key: `${port}/${protocol}`,
    shared: owner && !serving ? `${labelOf(workload.ref)} ${number}/${protocol}` : undefined,
    certainty:
      isFault && isLasting && areAllUp
        ? { class: 'certain' }
        : { class: 'warning', quiet: isIdle || !(isLasting || hasEnded) },
    // One closed port among open ones explains no failure to reach those.
    specificity: all.every(({ state }) => state === 'failing') || user ? undefined : 'symptom',
    doubtUntil: isIdle || isLasting ? undefined : since + patience + 2 * TIMING.checkAnswer,
    blame: 'chart',
    title: `${label} sends ${protocol === 'UDP' ? 'UDP ' : ''}port ${port} to ${number} of ${labelOf(workload.ref)}, which ${what}`,
    evidence: [
      ...evidence,
      ...(user ? [`${labelOf(user)} uses that port of the Service.`] : []),
      `Pod ${pod.object.metadata.name} is ready, and the port was closed to the cluster for ${seconds(failure.at - failure.since)}.`,
    ],
    chain: [labelOf(workload.ref), 'connection refused'],
    logs: containersOf(pod.object).flatMap(({ container: { name } }) => {
      const attempt = view.runsOf(pod.object, name).at(-1)?.attempt
      return attempt !== undefined && name === (owner ?? pod.object.spec?.containers[0])?.name
        ? { pod: pod.object.metadata.name, container: name, attempt }
        : []
    }),
  }
}

function strayAccount({ service }: Closed, serving: ServicePort['workload']): Account {
  return {
    what: 'does not listen there, so a share of the connections is refused',
    evidence: [`Its selector matches these pods as well as those of ${labelOf(serving.ref)}.`],
    fix: `Add a label to the selector that only the pods of ${labelOf(serving.ref)} have.`,
    targets: [{ kind: 'field', object: refOf(service), path: ['spec', 'selector'] }],
  }
}

const byService = (view: View) => [...Map.groupBy(servicePorts(view), ({ service }) => service).values()]

/** The closed ports that a container declares, or else those that none does, which are `service-no-endpoints`'. */
export function closedPorts(view: View, declared: boolean): Suspicion[] {
  return view
    .once(byService)
    .flatMap((all) =>
      all
        .filter(
          (it): it is Closed =>
            it.failure !== undefined && declared === (ownerOf(it.pod.object, it.number) !== undefined),
        )
        .map((closed) => suspect(view, closed, all)),
    )
}

/** Keeps a short `stability` window open until the first answers are in. */
function unanswered(view: View): Suspicion[] {
  const { readyAt } = view.snapshot
  if (readyAt === undefined || !servicePorts(view).some(({ state }) => state === 'pending')) return []
  const doubtUntil = readyAt + view.run.judging.stabilityMs + TIMING.checkAnswer
  const title = 'Not all pods have said which ports they listen on'
  return [
    {
      certainty: { class: 'warning', quiet: true },
      doubtUntil,
      blame: 'cluster',
      title,
      evidence: [],
      fix: '',
      targets: [],
    },
  ]
}

export const portNotListening: Rule = {
  id: 'port-not-listening',
  family: 'services',
  specificity: 'inferred',
  docs: {
    symptoms: ['connection refused', '502 Bad Gateway'],
    finds:
      "A Service's ready pods declare its `targetPort`, and do not listen on it, or only on loopback. It is an error when the Service has no other open port or the release uses this one, and otherwise a warning.",
    stops: `Once the port has stayed closed for ${seconds(TIMING.closedPort.elsewhere)} in a process that listens elsewhere, and else for ${seconds(TIMING.closedPort.silent)}.`,
    fix: 'Give the process, the `containerPort` and the `targetPort` one number, and make the process listen on 0.0.0.0.',
  },
  check: (view) => [...closedPorts(view, true), ...unanswered(view)],
  checked: (view) =>
    checkedOf(
      servicePorts(view)
        .filter(({ state }) => state !== 'failing')
        .map(({ service, index, state, whyNot }) => ({
          name: `${labelOf(refOf(service))}:${service.spec?.ports?.[index]?.port}`,
          whyNot: state === 'pending' ? 'no answer came in time' : whyNot,
        })),
      (count) => `${count === 1 ? '1 Service port leads' : `${count} Service ports lead`} to a process that listens.`,
      'What listens behind',
    ),
}
