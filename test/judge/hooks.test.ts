import { expect, test } from 'vitest'
import { hookRunsOf } from '../../src/judge/hooks.ts'
import { keyOf, refOf } from '../../src/model/kube.ts'
import { condition, hook, made, observed } from './made-up.ts'

const job = made('Job', 'migrate')
const EVENTS = ['pre-install', 'post-install', 'test']

function runs(rendered, objects = [], { events = [], recorded = new Map() } = {}) {
  return hookRunsOf({ rendered, objects, events, containerRuns: [] }, EVENTS, recorded)
}

test('hooks come by event, weight and name, without those that Helm drops or runs at other times', () => {
  const rendered = [
    hook(made('Pod', 'probe'), ['test-success']),
    hook(made('Job', 'b'), ['pre-install']),
    hook(made('Job', 'a'), ['pre-install']),
    hook(made('Job', 'z'), ['pre-install'], -1),
    hook(made('Job', 'dropped'), ['pre-install', 'after-install']),
    hook(made('Job', 'later'), ['pre-delete']),
  ]
  expect(runs(rendered).map(({ object }) => object.name)).toEqual(['z', 'a', 'b', 'probe'])
})

test("a hook of two events has a run for each, and an earlier run's Job is neither", () => {
  const incarnation = (uid, status, extra) => observed({ ...job, metadata: { ...job.metadata, uid }, status }, extra)
  const objects = [
    incarnation('old', condition('Failed'), { current: false }),
    incarnation('first', condition('Complete'), { deletedAt: 5 }),
    incarnation('second', {}),
  ]
  const phases = runs([hook(job, ['pre-install', 'post-install'])], objects).map(({ phase }) => phase)
  expect(phases).toEqual(['succeeded', 'running'])
})

test.for([
  ['BackoffLimitExceeded', 'failed'],
  ['Completed', 'succeeded'],
  ['SuccessfulCreate', 'unknown'],
])('a Job that vanished unseen, leaving the event %s, is %s whatever Helm recorded', ([reason, phase]) => {
  const events = [{ object: { uid: job.metadata.uid }, reason }]
  const recorded = new Map([[keyOf(refOf(job)), { phase: 'succeeded' }]])
  const [run] = runs([hook(job, ['pre-install'])], [observed(job, { deletedAt: 9 })], { events, recorded })
  expect(run.phase).toBe(phase)
})
