import { describe, test } from 'vitest'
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
} from '../support/faults/networks.ts'
import { LAST_WORDS } from '../support/faults/releases.ts'
import { rightOutcome, trial } from '../support/faults/trial.ts'
import { HELM_MAJORS } from '../support/process.ts'

const NETWORKS = {
  'connections are cut': () => relayed({ cut: 3 }),
  'idle connections are closed': () => relayed({ idle: 1.5 }),
  'idle connections are silently dropped': () => relayed({ drop: 3 }),
  'versions expire': expiringVersions,
  'requests are throttled': () => throttled(6),
  // A whole run of Helm must fit between two bursts, on a busy machine too.
  'errors come in bursts': () => errorBursts(1, 9),
  'the credential expires': () => expiringCredential(3, true),
}

// The long waits go first, and side by side with the rest.
describe.concurrent('a faulty network', () => {
  test('does not fail a release whose readiness Helm 4 could not read', async ({ expect }) => {
    let installs = 0
    const network = await gated(({ ours, method, url }, response) => {
      if (!ours && method === 'POST' && url.includes('/secrets')) installs++
      const isRefused = !ours && installs === 1 && url.includes('/replicasets')
      if (isRefused) REFUSALS[500](response)
      return isRefused
    })
    const { outcome, main } = await trial({ release: 'slow hook', seconds: 1, helm: 4, network })
    expect(outcome, main.log).toEqual(rightOutcome('slow hook'))
    expect(main.log).toContain('Helm had missed the end')
  })

  describe.each(HELM_MAJORS)('with Helm %i', (helm) => {
    const withoutFault = async ({ expect }, options) => {
      const { outcome, main, interfered } = await trial({ helm, ...options })
      expect(outcome, main.log).toEqual(rightOutcome(options.release))
      if (options.during) expect(interfered).toBe(true)
      return main
    }

    test('does not fail a release whose hook ends in a 35 s outage', async (context) => {
      await withoutFault(context, { release: 'slow hook', network: await relayed(), during: outage('refuse', 35) })
    })

    test.for(['vanishing hook', 'failing vanishing hook'])(
      'does not hide the end of a %s',
      async (release, context) => {
        await withoutFault(context, { release, seconds: 2, network: await relayed(), during: outage('silence', 10) })
      },
    )

    test('is not taken for a fault of the chart when only Helm stops moving', async ({ expect }) => {
      let created = false
      const network = await gated(({ ours, method, url }) => {
        if (ours || !url.includes('/deployments')) return false
        const swallowed = created && method === 'GET'
        created ||= method !== 'GET'
        return swallowed
      })
      // It stops between two hooks, so it cannot be run again.
      const { outcome, main } = await trial({
        release: 'every step',
        seconds: 1,
        helm,
        network,
        inputs: { timeout: '80s' },
      })
      expect(outcome, main.log).toMatchObject({ result: 'error', cause: 'helm-stalled', locks: [], leftovers: [] })
    })

    test.for([
      ['slow test', 0],
      ['hook with settings', 1],
    ])('passes a %s whose Job Helm could not make at first', async ([release, seconds], context) => {
      const makesJob = ({ method, url }) => /^(?:POST|PATCH) .*\/jobs\b/.test(`${method} ${url}`)
      const network = await refusingHelm(makesJob, REFUSALS[500], seconds)
      const main = await withoutFault(context, { release, seconds: 1, network })
      context.expect(main.log).toContain('lost its connection')
    })

    describe.each(Object.entries(NETWORKS))('where %s', (_name, start) => {
      // These faults come by the clock, and one can meet the rare request after which Helm may not be run again. Only
      // that, said in so many words, may leave a release unjudged.
      const judged = async (release, { expect }) => {
        const { outcome, main } = await trial({ release, helm, network: await start(), inputs: { timeout: '4m' } })
        const wasUnsafe = main.log.includes('was not run again: that would skip a hook or run one twice')
        const unjudged = wasUnsafe && outcome.result === 'error' && { result: 'error', cause: 'cluster-unreachable' }
        expect(outcome, main.log).toEqual({ ...rightOutcome(release), ...unjudged })
        return unjudged ? undefined : main
      }

      test('passes a healthy release', { timeout: 600_000 }, async (context) => {
        await judged('slow hook', context)
      })

      test('shows why a deleted hook failed', { timeout: 600_000 }, async (context) => {
        const main = await judged('failing hook', context)
        if (main) context.expect(main.summary).toContain(LAST_WORDS)
      })
    })
  })

  test.for([
    ['slow hook', '/jobs/'],
    ['slow start', '/deployments/'],
    ['slow test', '/jobs/'],
  ])('does not fail a %s when Helm 4 cannot look up what it is to wait for', async ([release, path], { expect }) => {
    const followsApply = ({ url }, earlier) =>
      url === '/api' && earlier.at(-1).method === 'PATCH' && earlier.at(-1).url.includes(path)
    const network = await refusingHelm(followsApply, REFUSALS[502])
    const { outcome, main } = await trial({ release, seconds: 2, helm: 4, network })
    expect(outcome, main.log).toEqual(rightOutcome(release))
    expect(main.log).toContain('lost its connection')
  })
})
