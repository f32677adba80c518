import { parseHelmError } from '../../../helm/errors/parse.ts'
import { isWaitFailure } from '../../../helm/errors/wait.ts'
import { awaitedOf } from '../../../judge/awaited.ts'
import { readinessOf } from '../../../judge/readiness.ts'
import { judge } from '../../../judge/verdict.ts'
import { labelOf } from '../../../model/kube.ts'
import { provedRefusals, type Refusal } from '../../../model/upgrade.ts'
import { describeUnready, whoOf } from '../../facts/container-evidence.ts'
import { podContainers } from '../../facts/containers.ts'
import { unreadyContainers } from '../../facts/unready-containers.ts'
import type { Rule, Suspicion } from '../../rule.ts'
import type { View, Workload } from '../../view.ts'
import { clip, eventLine } from '../../words.ts'

/** All that the cluster says against a workload. */
function complaintsAbout(view: View, workload: Workload): string[] {
  const pod = workload.pods.find(({ object }) => readinessOf(object).state !== 'ready')
  const waiting = podContainers(view)
    .filter((container) => container.pod === pod)
    .flatMap(({ status }) =>
      status?.state?.waiting?.message
        ? [`${status.state.waiting.reason}: ${clip(status.state.waiting.message, 600)}`]
        : [],
    )
  const conditions = (pod?.object.status?.conditions ?? []).filter(
    ({ status, message }) => status === 'False' && message,
  )
  const events = [pod, workload.live].flatMap((it) => (it ? view.eventsOf(it.object) : []))
  const telling = events.filter(({ type }) => type === 'Warning')
  return [
    ...waiting,
    ...telling.slice(-3).map(eventLine),
    // The last step that it took, as of a pull that goes on.
    ...(telling.length === 0 && pod ? view.eventsOf(pod.object).slice(-1) : []).map(eventLine),
    ...conditions.slice(0, 1).map(({ type, message }) => `${type}=False: ${message}`),
  ]
}

function notReady(view: View): Partial<Suspicion> | undefined {
  const awaited = awaitedOf(view.snapshot)
  const stuck = unreadyContainers(view).find(({ role }) => role === 'init')
  if (stuck) {
    const last = stuck.log.tail.at(-1)?.text
    const title = `${whoOf(stuck)} did not finish${last ? `: ${clip(last)}` : ''}`
    return {
      ...describeUnready(view, stuck),
      title,
      fix: 'Find what the init container waits for. If it is only slow, raise `timeout`.',
    }
  }
  const [first] = awaited
  const workload = first && view.workload(first.ref)
  if (!workload) return undefined
  const complaints = complaintsAbout(view, workload)
  return {
    subject: first.ref,
    title: `${labelOf(first.ref)} did not become ready (${first.message})${complaints[0] ? `: ${clip(complaints[0])}` : ''}`,
    evidence: [
      ...complaints,
      ...awaited.slice(1, 6).map(({ ref, message }) => `${labelOf(ref)} is not ready either: ${message}.`),
    ],
    targets: [{ kind: 'field', object: first.ref, path: ['kind'] }],
  }
}

function refused({ object, message }: Refusal): Partial<Suspicion> {
  return {
    subject: object,
    title: `${labelOf(object)} was refused: ${clip(message)}`,
    evidence: [`Dry run: ${clip(message, 2000)}`],
    targets: [{ kind: 'field', object, path: ['kind'] }],
  }
}

export const unexplained: Rule = {
  id: 'unexplained',
  family: 'other',
  specificity: 'waiting',
  lastResort: true,
  docs: {
    symptoms: ['INSTALLATION FAILED', 'UPGRADE FAILED', 'context deadline exceeded'],
    finds:
      "The run did not pass, and no other rule says why. Helm's error, or what the cluster says of the first workload that is not ready, is quoted.",
    stops: 'Never: it only describes a run that has ended.',
    fix: 'Read the evidence. The saved snapshot is all that is needed to write a rule for it.',
  },
  check(view) {
    const { snapshot, failure } = view
    const [refusal] = provedRefusals(snapshot)
    const helm = failure && parseHelmError(failure.stderr).text
    const isHelms = helm && !isWaitFailure(helm)
    const unread = snapshot.unreadable
      .slice(0, 3)
      .map(({ kind, reason }) => `${kind} could not be read: ${clip(reason)}`)
    const found: Suspicion = {
      certainty: { class: 'open' },
      blame: 'chart',
      title: helm ? `Helm failed: ${clip(helm)}` : judge(snapshot).reason.replace(/\.$/, ''),
      evidence: [],
      fix: 'No rule explains this. Start from the evidence here and in the report folder.',
      targets: [],
      ...(isHelms ? undefined : refusal ? refused(refusal) : notReady(view)),
    }
    return [{ ...found, evidence: [...found.evidence, ...(helm ? [`Helm: ${clip(helm, 2000)}`] : []), ...unread] }]
  },
}
