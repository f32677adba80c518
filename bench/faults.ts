import * as fc from 'fast-check'
import {
  errorBursts,
  expiringCredential,
  expiringVersions,
  gated,
  outage,
  REFUSALS,
  refusingHelm,
  relayed,
  throttled,
} from '../test/support/faults/networks.ts'
import { RELEASES, type ReleaseName } from '../test/support/faults/releases.ts'
import { type Network, rightOutcome, type TrialOptions, trial } from '../test/support/faults/trial.ts'
import { HELM_MAJORS } from '../test/support/process.ts'
import { cycle, inPool, note, type Options, row, times } from './measure.ts'

type Drawn = Omit<TrialOptions<Network>, 'network' | 'during'>
export type Level = 0 | 1 | 2
type Fault = Pick<TrialOptions<Network>, 'network' | 'during'>

const over = async (network: Promise<Network>): Promise<Fault> => ({ network: await network })
async function interrupted(interrupt: ReturnType<typeof outage>): Promise<Fault> {
  const network = await relayed()
  return { network, during: ({ podRunning }) => interrupt({ network, podRunning }) }
}
const at = (level: Level, ...values: [number, number, number]) => values[level]

/** Each starts a faulty network, at a harshness from 0 to 2. */
export const FAULTS: Record<string, (level: Level) => Promise<Fault>> = {
  cut: (level) => over(relayed({ cut: at(level, 7, 4, 2) })),
  idle: (level) => over(relayed({ idle: at(level, 5, 3, 1.5) })),
  drop: (level) => over(relayed({ drop: at(level, 5, 3, 1.5) })),
  410: () => over(expiringVersions()),
  429: (level) => over(throttled(at(level, 12, 8, 5))),
  '5xx': (level) => over(errorBursts(1, at(level, 12, 8, 5))),
  credential: (level) => over(expiringCredential(at(level, 6, 3, 3), level < 2)),
  outage: (level) => interrupted(outage('refuse', at(level, 3, 10, 35))),
  silence: (level) => interrupted(outage('silence', at(level, 3, 8, 15))),
}

/** Healthy and broken by turns, each on both Helms. The rest follows from the seed. */
async function drawTrials(count: number, seed: number) {
  const among = (broken: boolean) =>
    (Object.keys(RELEASES) as ReleaseName[]).filter((name) => 'cause' in RELEASES[name] === broken)
  const arbitrary = fc.record({
    releases: fc.tuple(fc.constantFrom(...among(false)), fc.constantFrom(...among(true))),
    fault: fc.constantFrom(...Object.entries(FAULTS)),
    level: fc.nat(2) as fc.Arbitrary<Level>,
    seconds: fc.integer({ min: 2, max: 6 }),
    generated: fc.boolean(),
  })
  const draws = await fc.sample(fc.noBias(arbitrary), { seed, numRuns: count })
  return draws.map(({ releases, ...drawn }, index) => ({
    ...drawn,
    release: cycle(releases, index),
    helm: cycle(HELM_MAJORS, index >> 1),
  }))
}

function outcomeOf(label: string, options: Drawn, { outcome, main, post }: Awaited<ReturnType<typeof trial>>) {
  const right = rightOutcome(options.release)
  note(`${options.release}, Helm ${options.helm}, ${label}: ${outcome.result} ${outcome.cause}`)
  if (JSON.stringify(outcome) !== JSON.stringify(right)) note(`${JSON.stringify(outcome)}\n${main.log}\n${post.log}`)
  return { ...outcome, right }
}

type Outcome = ReturnType<typeof outcomeOf>

/** `errorShare` is the target for `error` results, where there is one. */
function tally(where: string, outcomes: readonly Outcome[], errorShare?: number) {
  const countOf = (test: (outcome: Outcome) => unknown) => outcomes.filter(test).length
  const none = (what: string, test: (outcome: Outcome) => unknown) =>
    row(`${where}, ${what}`, `${countOf(test)} of ${outcomes.length}`, 'none', !countOf(test))
  const errors = countOf(({ result }) => result === 'error')
  const target: [string?, boolean?] = errorShare
    ? [`under ${errorShare * 100}%`, errors / outcomes.length < errorShare]
    : []
  return [
    none('wrong verdicts', ({ result, right }) => result !== 'error' && result !== right.result),
    none('wrong causes', ({ result, cause, right }) => result === right.result && cause !== right.cause),
    none('hooks run twice', ({ ranTwice }) => ranTwice.length),
    none('locks', ({ locks }) => locks.length),
    none('leftovers', ({ leftovers }) => leftovers.length),
    row(`${where}, \`error\` results`, `${errors} of ${outcomes.length}`, ...target),
  ]
}

export async function faults({ runs = 100, seed = 1 }: Options) {
  const outcomes = await inPool(await drawTrials(runs, seed), 6, async ({ fault, level, ...drawn }, index) => {
    const [name, start] = fault
    return outcomeOf(`${name} ${level}, trial ${index}`, drawn, await trial({ ...drawn, ...(await start(level)) }))
  })
  return tally('under faults', outcomes, 0.05)
}

/** A random fault seldom meets one short request, so here each of Helm's requests has its turn. */
export async function eachRequest({ seed = 1 }: Options) {
  const turns: { options: Drawn; index: number }[] = []
  for (const release of ['every step', 'failing hook', 'failing test'] as const) {
    for (const helm of HELM_MAJORS) {
      const options = { release, seconds: 2, helm }
      const network = await gated(() => false)
      await trial({ ...options, network })
      const count = network.calls.filter(({ ours }) => !ours).length
      turns.push(...times(count).map((index) => ({ options, index })))
    }
  }
  const ways = Object.entries(REFUSALS).flatMap(([how, refuse]) =>
    [0, 0.5].map((seconds) => ({ how, refuse, seconds })),
  )
  const outcomes = await inPool(turns, 6, async ({ options, index }) => {
    const { how, refuse, seconds } = cycle(ways, index + seed)
    const network = await refusingHelm((_call, earlier) => earlier.length === index, refuse, seconds)
    return outcomeOf(`${how} for ${seconds} s from request ${index}`, options, await trial({ ...options, network }))
  })
  return tally('with each request refused', outcomes)
}
