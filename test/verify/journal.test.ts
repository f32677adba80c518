// The release record is made up.
import { expect, test } from 'vitest'
import { createRedactor } from '../../src/redact/create.ts'
import { Journal } from '../../src/verify/release/journal.ts'
import { made, snapshot } from '../judge/made-up.ts'

test.for([
  [
    'failed pre-install: warning: Hook pre-install app/templates/a.yaml failed: 1 error occurred:\n\t* Unauthorized\n\n',
    'unknown',
  ],
  ['failed pre-install: job migrate failed: BackoffLimitExceeded', 'failed'],
])('an unseen hook that Helm records as failed with %j is %s', ([description, phase]) => {
  const job = made('Job', 'migrate', { metadata: { annotations: { 'helm.sh/hook': 'pre-install' } } })
  const hook = { name: 'migrate', path: 'app/templates/a.yaml', manifest: JSON.stringify(job), events: ['pre-install'] }
  const journal = new Journal(
    { ...snapshot().run, release: 'app', namespace: 'ns', chart: { name: 'app' } },
    createRedactor(),
  )
  journal.hookEvents = ['pre-install']
  const hooks = [{ ...hook, last_run: { phase: 'Failed' } }]
  journal.setRecord({ record: { version: 1, manifest: '', hooks, info: { status: 'failed', description } } }, true)
  expect(journal.snapshot().hooks).toMatchObject([{ phase }])
})
