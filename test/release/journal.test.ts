// The release record is made up.
import { describe, expect, test } from 'vitest'
import { outcomeOf } from '../../src/helm/run.ts'
import { createRedactor } from '../../src/redact/create.ts'
import { Journal } from '../../src/release/journal.ts'
import { SYSTEM_CLOCK } from '../../src/system/clock.ts'
import { exit, made, snapshot } from '../judge/made-up.ts'

const NOT_MADE = 'warning: Hook test app/templates/a.yaml failed: 1 error occurred:\n\t* Unauthorized\n\n'
const NOT_READ = 'resource Job/ns/probe not ready. status: Unknown, message: \n'
const FAILED = 'job probe failed: BackoffLimitExceeded'

/** `errors` are those of our own Helm's exits, each between 1000 and 2000 ms. */
function phaseOf(recorded, { description = '', errors = [], ours = true, spec = {}, startedAt = 1500 }) {
  const job = made('Job', 'probe', { metadata: { annotations: { 'helm.sh/hook': 'test' } }, spec })
  const last = { phase: recorded, started_at: new Date(startedAt).toISOString() }
  const hooks = [
    { name: 'probe', path: 'app/templates/a.yaml', manifest: JSON.stringify(job), events: ['test'], last_run: last },
  ]
  const run = { ...snapshot().run, release: 'app', namespace: 'ns', chart: { name: 'app' } }
  const journal = new Journal(run, createRedactor(), SYSTEM_CLOCK)
  journal.expectHooks(['test'])
  journal.setRecord({ version: 1, manifest: '', hooks, info: { status: 'failed', description } }, ours)
  const helm = errors.map((error) =>
    outcomeOf('test', exit('test', 1, { stderr: `Error: ${error}`, startedAt: 1000, endedAt: 2000 })),
  )
  return journal.snapshot({ phase: 'settling', helm }).hooks[0].phase
}

describe('a hook that was never seen', () => {
  test("is what another tool's record says, unless its Helm was cut off", () => {
    expect(phaseOf('Failed', { description: FAILED, ours: false })).toBe('failed')
    expect(phaseOf('Failed', { description: NOT_MADE, ours: false })).toBe('unknown')
  })

  test('has not failed until the Helm that began it has said why', () => {
    expect(phaseOf('Failed', {})).toBe('running')
    expect(phaseOf('Failed', { errors: [NOT_MADE], startedAt: 2500 })).toBe('running')
    expect(phaseOf('Failed', { errors: [FAILED] })).toBe('failed')
  })

  test.for(['Running', 'Failed'])('and is recorded as %s has not begun, if Helm could not make it', (recorded) => {
    expect(phaseOf(recorded, { errors: [NOT_MADE] })).toBe('waiting')
  })

  test('may have run, if Helm made it or a TTL could have hidden it', () => {
    expect(phaseOf('Running', { errors: [NOT_READ] })).toBe('unknown')
    expect(phaseOf('Running', { errors: [NOT_MADE], spec: { ttlSecondsAfterFinished: 0 } })).toBe('unknown')
  })
})

test('the secrets in values are learnt for each deployment, though it has the number of the last', () => {
  const redactor = createRedactor()
  const journal = new Journal({ ...snapshot().run, chart: { name: 'app' } }, redactor, SYSTEM_CLOCK)
  const deployments = { 'Xk29-first-Qz': '2026-01-01T00:00:00.1Z', 'Vb71-again-Lm': '2026-01-01T00:00:00.2Z' }
  for (const [password, at] of Object.entries(deployments))
    journal.setRecord({ version: 1, config: { password }, info: { status: 'deployed', last_deployed: at } }, false)
  expect(redactor.text(Object.keys(deployments).join(' '))).toBe('*** ***')
})
