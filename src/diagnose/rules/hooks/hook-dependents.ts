import { keyOf, labelOf, type ObjectRef, refOf } from '../../../model/kube.ts'
import { connectionFailures } from '../../facts/connection-failures.ts'
import type { CrashedContainer } from '../../facts/crashed-containers.ts'
import { configuredServices, pvcsOf } from '../../facts/dependencies.ts'
import { holdersIn } from '../../facts/mentions.ts'
import { isMisaimed } from '../../facts/probe-mistakes.ts'
import { gateOf } from '../../facts/probes.ts'
import { throughServices } from '../../facts/services.ts'
import type { UnreadyContainer } from '../../facts/unready-containers.ts'
import { troubleIn } from '../../parsers/logs/connection.ts'
import { GENERIC_HOOK_WORD, HOOK_TOPICS } from '../../vendors.ts'
import type { View, Workload } from '../../view.ts'
import { mentions } from './order.ts'

/** The program lacks something that someone else is to provide. */
const LACKING =
  /\bwait|pending|\bnot (?:yet|found|been|applied|initiali[sz]ed|ready|migrated|seeded)|does ?n[o']t exist|missing|no such (?:table|file)|unapplied|\brun\b.*\bfirst\b/i

/** What a hook is for, by the words of its name that are not the workload's: `migrat` for `shop-db-migrate`. */
function stemsOf(view: View, hook: ObjectRef, { ref }: Workload): string[] {
  const common = new Set([ref.name, view.run.release, view.run.chart.name].flatMap((name) => name.split('-')))
  const words = hook.name
    .split('-')
    .filter((word) => word.length > 3 && !common.has(word) && !GENERIC_HOOK_WORD.test(word))
  return words.map((word) => word.replace(/(?<=.{4})(?:ions?|ing|e[drs]?|s)$/, ''))
}

function firstOfBoth(ours: readonly ObjectRef[], theirs: readonly ObjectRef[]): ObjectRef | undefined {
  const keys = new Set(theirs.map(keyOf))
  return ours.find((ref) => keys.has(keyOf(ref)))
}

/** The files that a container's probe or log asks for, by their last name. */
function filesAskedFor(container: CrashedContainer | UnreadyContainer, said: string): string[] {
  const kind = gateOf(container)
  const probe = kind && !container.run.exit ? container.spec[`${kind}Probe`] : undefined
  const text = [said, probe?.httpGet?.path, ...(probe?.exec?.command ?? [])].join(' ')
  return text.match(/(?<=\/)[\w.-]{3,}(?![\w./-])/g) ?? []
}

function whyItNeedsJob(view: View, container: CrashedContainer | UnreadyContainer, job: Workload): string | undefined {
  const { workload, spec, log, role, run } = container
  const lines = run.exit ? log.clues : log.tail.map(({ text }) => text)
  const said = lines.join('\n')
  const isNamed = said.includes(job.ref.name) || holdersIn(view, container, job.ref.name).length > 0
  if (isNamed) return 'It names that hook.'
  const pvc = firstOfBoth(pvcsOf(view, workload), pvcsOf(view, job))
  const file = pvc && filesAskedFor(container, said).find((name) => mentions(job, `/${name}`))
  if (pvc && file) return `Both mount ${labelOf(pvc)}, and both name the file "${file}".`

  const isHeld = role === 'init' && !run.exit
  const isConnection = lines.some((line) => (troubleIn(line) ?? 'waiting') !== 'waiting')
  if (isConnection || !(isHeld || LACKING.test(said)) || (!run.exit && isMisaimed(view, container))) return undefined
  const script = role === 'init' ? [spec.name, ...(spec.command ?? []), ...(spec.args ?? [])] : []
  const about = [said, ...script].join(' ').toLowerCase()
  const stems = stemsOf(view, job.ref, workload)
  const isMeant =
    stems.some((stem) => about.includes(stem)) ||
    HOOK_TOPICS.some(({ name, log }) => name.test(stems.join()) && log.test(said))
  // Sharing something is weak by itself, so the container must be waiting and not merely failing.
  const service = firstOfBoth(configuredServices(view, workload, spec.name), configuredServices(view, job))
  const shared = isMeant || isHeld || /\bwait/i.test(said) ? (pvc ?? service) : undefined
  if (shared) return `Both use ${labelOf(shared)}.`
  return isMeant ? "What it waits for matches that hook's name." : undefined
}

const connectionsByRun = (view: View) => new Map(connectionFailures(view).map((it) => [it.container.run, it]))

/** Why a container is taken to be waiting for what a hook makes or does, as a sentence. */
export function whyItNeedsHook(
  view: View,
  container: CrashedContainer | UnreadyContainer,
  hook: ObjectRef,
): string | undefined {
  const connection = view.once(connectionsByRun).get(container.run)
  const called = throughServices(view, connection?.service ? [refOf(connection.service)] : [])
  if (firstOfBoth([hook], called)) return `That hook is what serves ${connection?.host}.`
  // It waits for a host that is not the release's at all.
  if (connection && !connection.service && connection.trouble !== 'waiting') return undefined
  const job = view.workload(hook)
  return job?.finite ? whyItNeedsJob(view, container, job) : undefined
}
