import * as fc from 'fast-check'
import {
  errorBursts,
  expiringCredential,
  expiringVersions,
  outage,
  REFUSALS,
  refusingHelm,
  relayed,
  throttled,
} from '../test/support/faults/networks.ts'
import { RELEASES } from '../test/support/faults/releases.ts'
import { rightOutcome, trial } from '../test/support/faults/trial.ts'
import { HELM_MAJORS } from '../test/support/process.ts'
import { inPool, note, row, times } from './measure.ts'

/** Each takes a harshness, from 0 to 2. */
const FAULTS = {
  cut: (level) => ({ start: () => relayed({ cut: [7, 4, 2][level] }) }),
  idle: (level) => ({ start: () => relayed({ idle: [5, 3, 1.5][level] }) }),
  drop: (level) => ({ start: () => relayed({ drop: [5, 3, 1.5][level] }) }),
  410: () => ({ start: expiringVersions }),
  429: (level) => ({ start: () => throttled([12, 8, 5][level]) }),
  '5xx': (level) => ({ start: () => errorBursts(1, [12, 8, 5][level]) }),
  credential: (level) => ({ start: () => expiringCredential([6, 3, 3][level], level < 2) }),
  outage: (level) => ({ start: relayed, during: outage('refuse', [3, 10, 35][level]) }),
  silence: (level) => ({ start: relayed, during: outage('silence', [3, 8, 15][level]) }),
}

/** Healthy and broken by turns, each on both Helms. The rest follows from the seed. */
async function drawTrials(count, seed) {
  const among = (broken) => Object.keys(RELEASES).filter((name) => Boolean(RELEASES[name].cause) === broken)
  const arbitrary = fc.record({
    releases: fc.tuple(fc.constantFrom(...among(false)), fc.constantFrom(...among(true))),
    fault: fc.constantFrom(...Object.keys(FAULTS)),
    level: fc.nat(2),
    seconds: fc.integer({ min: 2, max: 6 }),
    generated: fc.boolean(),
  })
  const draws = await fc.sample(fc.noBias(arbitrary), { seed, numRuns: count })
  return draws.map(({ releases, ...drawn }, index) => ({
    ...drawn,
    release: releases[index % 2],
    helm: HELM_MAJORS[(index >> 1) % 2],
  }))
}

async function outcomeOf(label, options) {
  const { outcome, main, post } = await trial(options)
  const right = rightOutcome(options.release)
  note(`${options.release}, Helm ${options.helm}, ${label}: ${outcome.result} ${outcome.cause}`)
  if (JSON.stringify(outcome) !== JSON.stringify(right)) note(`${JSON.stringify(outcome)}\n${main.log}\n${post.log}`)
  return { ...outcome, right }
}

/** `errorShare` is the target for `error` results, where there is one. */
function tally(where, outcomes, errorShare = undefined) {
  const countOf = (test) => outcomes.filter(test).length
  const none = (what, test) =>
    row(`${where}, ${what}`, `${countOf(test)} of ${outcomes.length}`, 'none', !countOf(test))
  const errors = countOf(({ result }) => result === 'error')
  const target = errorShare ? [`under ${errorShare * 100}%`, errors / outcomes.length < errorShare] : []
  return [
    none('wrong verdicts', ({ result, right }) => result !== 'error' && result !== right.result),
    none('wrong causes', ({ result, cause, right }) => result === right.result && cause !== right.cause),
    none('hooks run twice', ({ ranTwice }) => ranTwice.length),
    none('locks', ({ locks }) => locks.length),
    none('leftovers', ({ leftovers }) => leftovers.length),
    row(`${where}, \`error\` results`, `${errors} of ${outcomes.length}`, ...target),
  ]
}

export async function faults({ runs = 100, seed = 1 }) {
  const outcomes = await inPool(await drawTrials(runs, seed), 6, async ({ fault, level, ...drawn }, index) => {
    const { start, during } = FAULTS[fault](level)
    return outcomeOf(`${fault} ${level}, trial ${index}`, { ...drawn, network: await start(), during })
  })
  return tally('under faults', outcomes, 0.05)
}

/** A random fault seldom meets one short request, so here each of Helm's requests has its turn. */
export async function eachRequest({ seed = 1 }) {
  const turns = []
  for (const release of ['every step', 'failing hook', 'failing test']) {
    for (const helm of HELM_MAJORS) {
      const options = { release, seconds: 2, helm }
      let count = 0
      await trial({ ...options, network: await refusingHelm(() => void count++) })
      turns.push(...times(count).map((index) => ({ options, index })))
    }
  }
  const ways = Object.keys(REFUSALS).flatMap((how) => [0, 0.5].map((seconds) => ({ how, seconds })))
  const outcomes = await inPool(turns, 6, async ({ options, index }) => {
    const { how, seconds } = ways[(index + seed) % ways.length]
    const network = await refusingHelm((_call, earlier) => earlier.length === index, REFUSALS[how], seconds)
    return outcomeOf(`${how} for ${seconds} s from request ${index}`, { ...options, network })
  })
  return tally('with each request refused', outcomes)
}
