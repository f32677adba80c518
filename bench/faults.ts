import * as fc from 'fast-check'
import {
  errorBursts,
  expiringCredential,
  expiringVersions,
  outage,
  relayed,
  throttled,
} from '../test/support/faults/networks.ts'
import { RELEASES } from '../test/support/faults/releases.ts'
import { rightOutcome, trial } from '../test/support/faults/trial.ts'
import { HELM_MAJORS } from '../test/support/process.ts'
import { inPool, note, row } from './measure.ts'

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

export async function faults({ runs = 100, seed = 1 }) {
  const outcomes = await inPool(await drawTrials(runs, seed), 6, async ({ fault, level, ...drawn }, index) => {
    const { start, during } = FAULTS[fault](level)
    const { outcome, main, post } = await trial({ ...drawn, network: await start(), during })
    const right = rightOutcome(drawn.release)
    note(`${index}: ${drawn.release}, Helm ${drawn.helm}, ${fault} ${level}: ${outcome.result} ${outcome.cause}`)
    if (JSON.stringify(outcome) !== JSON.stringify(right)) note(`${JSON.stringify(outcome)}\n${main.log}\n${post.log}`)
    return { ...outcome, right }
  })
  const none = (what, test) => {
    const { length } = outcomes.filter(test)
    return row(what, `${length} of ${runs}`, 'none', length === 0)
  }
  const errors = outcomes.filter(({ result }) => result === 'error').length
  return [
    none('under faults, wrong verdicts', ({ result, right }) => result !== 'error' && result !== right.result),
    none('under faults, wrong causes', ({ result, cause, right }) => result === right.result && cause !== right.cause),
    none('under faults, hooks run twice', ({ ranTwice }) => ranTwice.length),
    none('under faults, locks', ({ locks }) => locks.length),
    none('under faults, leftovers', ({ leftovers }) => leftovers.length),
    row('under faults, `error` results', `${errors} of ${runs}`, 'under 5%', errors / runs < 0.05),
  ]
}
