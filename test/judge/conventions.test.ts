// Every object here is made up, and its state is model-labelled.
import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { mistakeIn } from '../../src/judge/expressions.ts'
import { kstatusOf, readinessOf } from '../../src/judge/readiness.ts'
import { custom } from './made-up.ts'

/** `Type=Status reason` as a list of conditions. */
const having = (...lines) => ({
  conditions: lines.map((line) => {
    const [type, status, reason, ...words] = line.split(/[= ]/)
    return { type, status, reason, message: words.join(' ') }
  }),
})
const stateOf = (status, expressions, spec) => {
  const { state, weight } = readinessOf(custom(status, spec), expressions)
  return [state, weight].filter(Boolean).join(' ')
}

describe('the conventions', () => {
  test.for([
    [undefined, 'ready silent'],
    [{ endpoint: 'db:5432' }, 'ready silent'],
    [{ phase: 'Marzipan' }, 'unknown silent'],
    [{ phase: 'Cluster in healthy state' }, 'ready'],
    [{ state: 'CREATE_FAILED' }, 'failed final'],
    [{ health: { status: 'Degraded' } }, 'failed'],
    [{ jobStatus: { state: 'FAILED' } }, 'failed'],
    [{ phase: 'Provisioning' }, 'progressing'],
    [{ phase: 'ScalingDown' }, 'progressing'],
    [{ phase: 'NotReady' }, 'progressing'],
    [{ phase: 'ProvisioningComplete' }, 'ready'],
    [{ phase: 'PendingComplete' }, 'progressing'],
    [having('BootstrappingSucceeded=True'), 'ready'],
    [having('Ready=True', 'FailureDomainsReady=True', 'ErrorPagesConfigured=True'), 'ready'],
    [having('WaitingForPodsReady=True'), 'progressing'],
    [{ phase: 'Running', history: [{ phase: 'Failed' }] }, 'ready'],
    [{ phase: 'Running', lastBackupStatus: 'Failed' }, 'failed hint'],
    [{ phase: 'Running', error: '' }, 'ready'],
    [{ errors: [{ message: 'no such bucket' }] }, 'failed'],
    [{ readyToUse: false }, 'progressing hint'],
    [{ readyReplicas: 1, replicas: 3 }, 'progressing hint'],
    [{ phase: 'Failed', observedGeneration: '1' }, 'progressing'],
    [{ phase: 'Ready', observedGeneration: '58b9c' }, 'ready'],
    [having('Ready=True', 'Active=False Idle', 'NoWarnings=False'), 'ready'],
    [having('Ready=False Creating it cannot be reached yet'), 'progressing'],
    [having('Ready=False ReconcileError'), 'failed'],
    [having('Ready=False InvalidSpec'), 'failed final'],
    [having('Ready=True', 'Synced=False ReconcileError'), 'failed'],
    [having('example.com/Terminal=True'), 'failed final'],
    [having('NotReady=True TimeoutException'), 'failed'],
    [having('Failed=False', 'SpecError=False'), 'ready'],
    [having('Available=True', 'Progressing=True NewReplicaSetAvailable', 'Degraded=False'), 'ready'],
    [having('Available=False', 'Progressing=True', 'Degraded=True'), 'progressing'],
    [having('Available=False', 'Progressing=False', 'Degraded=True'), 'failed'],
    [having('Available=True', 'Degraded=True'), 'failed hint'],
    [having('Accepted=Unknown Pending Waiting for controller'), 'progressing hint'],
    [having('Failed=True', 'Failed=False', 'Ready=True'), 'ready'],
    [having('Succeeded=Unknown Running Done: 1 (Failed: 0, Cancelled 0)'), 'progressing hint'],
    [having('Succeeded=Unknown Running Done: 1 (Failed: 2, Cancelled 0)'), 'failed'],
    [having('Ready=False Unplaced failed: 0/3 nodes fit'), 'failed'],
    [having('Synchronizing=False WaitingForSchedule'), 'ready'],
    [having('Complete=True JobFailed'), 'failed'],
    [having('Ready=False Creating', 'Synced=True', 'LastOperation=False ApplyFailure'), 'failed'],
    [having('Ready=False QueueDoesNotExist'), 'failed'],
    [{ routers: [having('Admitted=False HostAlreadyClaimed')] }, 'failed hint'],
    [{ connectionState: { observedState: 'TRANSIENT_FAILURE' } }, 'failed'],
    [{ phase: 'Succeeded', failedChecks: 1 }, 'ready'],
    [{ phase: 'Running', failedMembers: 1 }, 'failed hint'],
    [{ conditions: [{ type: 'Ready', status: 'False', reason: 'CloneFailed', severity: 'Info' }] }, 'progressing'],
    [{ conditions: [{ type: 'Ready', status: 'True', observedGeneration: 1 }] }, 'progressing hint'],
    [
      { parents: [{ controllerName: 'c', ...having('Accepted=True', 'ResolvedRefs=False BackendNotFound') }] },
      'failed',
    ],
  ])('%j is %s', ([status, state]) => expect(stateOf(status)).toBe(state))

  test.for([
    ['Progressing', '09:00', undefined, 'ready'],
    ['Progressing', '10:00', undefined, 'progressing'],
    ['Progressing', '11:00', 'ready', 'progressing'],
    ['error', '09:00', 'ready', 'ready'],
    ['error', '09:00', undefined, 'failed'],
    ['error', '11:00', 'ready', 'failed'],
  ])('ready since 10:00, %s since %s and in the state %s is %s', ([type, time, state, expected]) => {
    const since = (type, at) => ({ type, status: 'True', lastTransitionTime: `2026-01-01T${at}:00Z` })
    expect(stateOf({ state, conditions: [since(type, time), since('ready', '10:00')] })).toBe(expected)
  })

  test('a paused resource is not waited for', () =>
    expect(stateOf({ phase: 'Pending' }, [], { suspend: true })).toBe('ready'))

  test("the message is the controller's, and Helm 4's reading stays apart", () => {
    const object = custom({ phase: 'Failed', message: 'no such plan' })
    expect(readinessOf(object)).toMatchObject({ reason: 'Failed', message: 'phase is Failed: no such plan' })
    expect(kstatusOf(object).state).toBe('ready')
  })

  test('of the built-in kinds, an APIService is read by them and an autoscaler is not', () => {
    const of = (apiVersion, kind, line) => readinessOf({ ...custom(having(line)), apiVersion, kind }).state
    expect(of('apiregistration.k8s.io/v1', 'APIService', 'Available=False FailedDiscoveryCheck')).toBe('failed')
    expect(of('autoscaling/v2', 'HorizontalPodAutoscaler', 'ScalingActive=False FailedGetResourceMetric')).toBe('ready')
  })

  test('any status has a state, and a reason and a message that are text', async () => {
    const key = fc.constantFrom(
      'conditions',
      'type',
      'status',
      'reason',
      'message',
      'phase',
      'error',
      'constructor',
      'toString',
    )
    const values = [fc.constantFrom('Ready', 'True', 'False', 'Failed', 'Stalled', '', null, true, 3)]
    const expressions = [{ input: 'failed-when', kind: 'Database', cel: 'status.phase == "x"' }]
    const odd = fc.anything({ key, values, maxDepth: 3 })
    const condition = fc.record({ type: values[0], status: odd, reason: odd, message: odd, observedGeneration: odd })
    const statuses = fc.oneof(odd, fc.record({ conditions: fc.array(condition), phase: odd, ready: odd }))
    const isText = (status) => {
      const { reason, message } = readinessOf(custom(status), expressions)
      return typeof reason === 'string' && typeof message === 'string'
    }
    await fc.assert(fc.property(statuses, isText), { seed: 12, numRuns: 1000 })
  })
})

describe('expressions', () => {
  const when = (ready, failed, kind = 'Database') =>
    Object.entries({ 'ready-when': ready, 'failed-when': failed }).flatMap(([input, cel]) =>
      cel ? [{ input, kind, cel }] : [],
    )
  const all = (type, status) => `status.conditions.filter(c, c.type == '${type}').all(c, c.status == '${status}')`

  test.for([
    [{ light: 'blue' }, when('status.light == "blue"'), 'ready'],
    [{ light: 'blue' }, when('status.light == "pink"', '', 'database.example.com'), 'progressing'],
    [{ light: 'blue' }, when('false', '', 'Database.other.example'), 'ready silent'],
    [{ light: 'blue' }, when('true', 'status.light == "blue"'), 'failed final'],
    [{ phase: 'Failed' }, when('status.phase == "Failed"'), 'ready'],
    [{ light: 'blue', observedGeneration: 1 }, when('true', 'true'), 'progressing'],
    [undefined, when('status.light == "blue"'), 'progressing'],
    [undefined, when('', 'status.light == "pink"'), 'progressing'],
    [{ light: 'blue' }, when('', 'status.light == "pink"'), 'ready'],
    [{ light: 'blue' }, when('true', 'status.trouble != ""'), 'ready'],
    [{ up: 2, constructor: 'x' }, when('status.up - 1 == 1 && status.?down.orValue(0) == 0'), 'ready'],
    [{ trouble: null }, when('!has(status.trouble)'), 'ready'],
    [having('Other=True'), when(all('Open', 'True'), all('Open', 'False')), 'progressing'],
    [having('Open=False'), when(all('Open', 'True'), all('Open', 'False')), 'failed final'],
    [having('Open=True'), when(`(${all('Open', 'True')}) && ${all('Shut', 'False')}`), 'ready'],
  ])('%j with %j is %s', ([status, expressions, state]) => expect(stateOf(status, expressions)).toBe(state))

  test('one that cannot be evaluated says why', () =>
    expect(readinessOf(custom({ up: 2 }), when('status.up > "1"'))).toMatchObject({
      state: 'progressing',
      message: expect.stringMatching(/^ready-when cannot be evaluated: no such overload/),
    }))

  test.for([
    ['status.phase = "Up"', /Unexpected character/],
    ['shiny(status)', /shiny/],
    ['size(status.nodes)', /type int/],
    ['status.phase == Ready', /needs quotes/],
    ['self.status.ready', /not from self/],
    ['staus.ready', /but status is/],
  ])('%s is refused', ([cel, why]) => expect(mistakeIn(cel)).toMatch(why))

  test("a macro's own variable and a field of any name are no mistakes", () =>
    expect(mistakeIn('status.items.all(obj, obj.up) && summary.fail == 0')).toBeUndefined())
})
