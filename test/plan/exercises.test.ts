import { expect, test } from 'vitest'
import { stagesOf } from '../../src/session/planned-runs.ts'
import { chart, project } from './reading.ts'

const app = project({ ...chart('charts/app'), ...chart('old/app') })
const refusals = (inputs) => app.messages({ chart: 'charts/app', ...inputs })
const planOf = (releases) =>
  project({ ...chart('app'), 'helm-verify.yaml': JSON.stringify({ defaults: { chart: './app' }, releases }) })

test.each([
  ['uninstall, Restart\n- cronjobs\nrestart', ['cronjobs', 'restart', 'uninstall']],
  ['all', 'all'],
  ['', undefined],
])('%j is read as %j', async (exercise, expected) => {
  expect((await app.run({ exercise })).exercises).toEqual(expected)
})

test.each([
  [{ exercise: 'restrat' }, /"restrat" is not one of .* "restart"/],
  [{ exercise: 'rollback' }, /"rollback" needs `upgrade-from`/],
  [{ exercise: 'all', install: 'false', cluster: 'existing' }, /exercise.*cannot be used with `install: false`/],
])('%j is refused', async (inputs, message) => {
  expect(await refusals(inputs)).toEqual([expect.stringMatching(message)])
})

test('a release is not to be uninstalled from under one that stays', async () => {
  const plan = planOf([
    { name: 'db', exercise: 'uninstall' },
    { name: 'web', needs: ['db'] },
  ])
  expect(await plan.messages({ plan: 'helm-verify.yaml' })).toEqual([
    expect.stringContaining('"uninstall" would take db away from web, which needs it.'),
  ])
})

test("beside charts, a plan's releases are not exercised, and only an upgrade test is rolled back", async () => {
  const both = project({
    ...chart('charts/app'),
    ...chart('old/app'),
    'helm-verify.yaml': 'releases: [{name: db, chart: ./old/app}]',
  })
  const plan = await both.read({
    plan: 'helm-verify.yaml',
    charts: 'charts/app',
    'upgrade-from': './old/app',
    exercise: 'restart, rollback',
  })
  expect(stagesOf(plan)[0].map(({ spec }) => [spec.id, spec.exercises])).toEqual([
    ['db', undefined],
    ['charts/app', ['restart']],
    ['charts/app (upgrade)', ['restart', 'rollback']],
  ])
})
