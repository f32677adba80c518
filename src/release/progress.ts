import type { Diagnosis } from '../diagnose/diagnose.ts'
import { awaitedOf, rootsOf } from '../judge/awaited.ts'
import { doesWork } from '../judge/hooks.ts'
import { isWorkload, kstatusOf, readinessOf, runsToCompletion } from '../judge/readiness.ts'
import { keyOf, labelOf, refOf } from '../model/kube.ts'
import type { Progress } from '../model/progress.ts'
import type { Snapshot } from '../model/snapshot.ts'
import { durationOf } from '../model/words.ts'

const REMINDER_MS = 30_000
/** With more workloads than this, only those in trouble get lines of their own. */
const MANY = 15
/** A link that flaps would fill the log. */
const GAPS_TOLD = 4
const STARTING = ['Pending', 'ContainerCreating', 'Terminating']
const COUNTED = ['LessReplicas', 'ExtraPods', 'JobInProgress']

/** Gives a function that logs what has changed since the snapshot before, and every 30 s what is still awaited. */
export function progressLogger(
  progress: Progress,
): (snapshot: Snapshot, rules: Pick<Diagnosis, 'named' | 'doubt'>) => void {
  const said = new Map<string, string>()
  let remindAt: number | undefined
  const say: (topic: string, ...line: Parameters<Progress>) => void = (topic, line, tone) => {
    if (said.get(topic) !== line) progress(line, tone)
    said.set(topic, line)
  }

  return (snapshot, { named: suspects, doubt }) => {
    for (const { object, event, phase, attempts, startedAt = 0, endedAt } of snapshot.hooks.filter(doesWork)) {
      if (phase === 'waiting') continue
      const took = endedAt === undefined ? '' : ` after ${durationOf(endedAt - startedAt)}`
      const state = { running: `is running${attempts > 1 ? `, attempt ${attempts}` : ''}`, unknown: 'has gone' }
      const words = phase === 'running' || phase === 'unknown' ? state[phase] : phase + took
      const tone = phase === 'failed' ? 'bad' : phase === 'succeeded' ? 'good' : undefined
      say(
        `${event} ${keyOf(object)}`,
        `${event === 'test' ? 'Test' : `Hook (${event})`} ${labelOf(object)} ${words}`,
        tone,
      )
    }
    const standings = standingsOf(snapshot)
    for (const { label, ready, message, trouble } of standings) {
      if (standings.length > MANY && !trouble) continue
      say(label, `${label}: ${message}${trouble ? ` (${trouble})` : ''}`, ready ? 'good' : undefined)
    }
    for (const { ref, message, begun } of snapshot.pending ?? [])
      if (begun) say(`pending ${keyOf(ref)}`, `${labelOf(ref)}: ${message}`)
    for (const { fingerprint, title, rule } of suspects) {
      if (!said.has(fingerprint)) say(fingerprint, `Suspected cause (${rule}): ${title}`, 'warning')
    }
    for (const { from, to, reason } of snapshot.gaps.slice(0, GAPS_TOLD)) {
      const line = to
        ? `The API server answers again, after ${durationOf(to - from)}`
        : `The API server is unreachable: ${reason}`
      say(`gap ${from}`, line, 'warning')
    }
    const { stabilityMs } = snapshot.run.judging
    if (snapshot.readyAt && stabilityMs) say('ready', `Ready; it has to stay so for ${durationOf(stabilityMs)}`, 'good')
    if (doubt && snapshot.now >= (snapshot.stableAt ?? Number.POSITIVE_INFINITY))
      say('doubt', `Watching for longer: ${doubt.title}`)

    remindAt ??= snapshot.now + REMINDER_MS
    if (snapshot.now < remindAt) return
    remindAt = snapshot.now + REMINDER_MS
    progress(
      `Still waiting for ${doubt && snapshot.stableAt ? `this to be proved or to pass: ${doubt.title}` : awaitedWords(snapshot)}; ${durationOf(Math.max(0, snapshot.run.deadlineAt - snapshot.now))} left`,
      'quiet',
    )
  }
}

/** Each workload of the manifest, with the state of a pod that holds it back. */
function standingsOf({ rendered, objects, run }: Snapshot) {
  if (run.operation === 'uninstall') return []
  const roots = rootsOf(objects)
  const troubles = new Map<string, string>()
  const renewed = new Set(
    objects.flatMap(({ object, root, current }) => (current && object.kind === 'Pod' ? keyOf(root) : [])),
  )
  for (const { object, root, current, deletedAt } of objects) {
    const isGoing = deletedAt ?? object.metadata.deletionTimestamp
    const counts = object.kind === 'Pod' && !isGoing && (current || !renewed.has(keyOf(root)))
    const pod = counts ? readinessOf(object) : undefined
    if (!pod || pod.state === 'ready' || STARTING.includes(pod.reason)) continue
    troubles.set(keyOf(root), current ? pod.message : `a pod from before: ${pod.message}`)
  }
  return rendered.flatMap(({ object, role }) => {
    const key = keyOf(refOf(object))
    const root = role === 'manifest' && (isWorkload(object) || runsToCompletion(object)) ? roots.get(key) : undefined
    if (!root?.current) return []
    const { state, reason, message } = readinessOf(root.object)
    if (state === 'progressing' && !COUNTED.includes(reason)) return []
    return [
      {
        label: labelOf(root.root),
        ready: state === 'ready',
        message,
        trouble: state === 'ready' ? undefined : troubles.get(key),
      },
    ]
  })
}

function awaitedWords(snapshot: Snapshot): string {
  const hook = snapshot.hooks.find(({ phase }) => phase === 'running')
  if (hook) return `the ${hook.event} hook ${labelOf(hook.object)}`
  const others = [...rootsOf(snapshot.objects).values()].map(({ root, object }) => ({
    ref: root,
    ...kstatusOf(object),
  }))
  const own = awaitedOf(snapshot)
  const awaited =
    own.length > 0 || snapshot.phase === 'settling' ? own : others.filter(({ state }) => state === 'progressing')
  if (awaited.length === 0) return snapshot.phase === 'settling' ? 'the stability window to end' : 'Helm'
  const named = awaited.slice(0, 3).map(({ ref, message }) => `${labelOf(ref)} (${message})`)
  return named.join(', ') + (awaited.length > named.length ? ` and ${awaited.length - named.length} more` : '')
}
