import { expect, it } from 'vitest'
import { isWaitFailure, isWaitTimeout, parseNotReady } from '../../../src/helm/errors/wait.ts'

it('reads each object that Helm 4 gave up on', () => {
  const stderr = [
    'Error: INSTALLATION FAILED: resource Deployment/shop/web not ready. status: InProgress, message: Available: 0/1',
    'resource ClusterIssuer//acme not ready. status: Unknown, message: ',
    'resource not ready, name: migrate, kind: Job, status: Failed',
    'context deadline exceeded',
  ].join('\n')
  expect(parseNotReady(stderr)).toEqual([
    { kind: 'Deployment', namespace: 'shop', name: 'web', status: 'InProgress', message: 'Available: 0/1' },
    { kind: 'ClusterIssuer', name: 'acme', status: 'Unknown', message: '' },
    { kind: 'Job', name: 'migrate', status: 'Failed', message: '' },
  ])
})

it.each([
  ['timed out waiting for the condition', true, true],
  ['context deadline exceeded', true, true],
  ['resource Job/shop/migrate not ready. status: Failed, message: Job Failed. failed: 1/1', false, true],
  ['services "web" already exists', false, false],
])('tells whether "%s" is about a wait', (text, isTimeout, isFailure) => {
  expect([isWaitTimeout(text), isWaitFailure(text)]).toEqual([isTimeout, isFailure])
})
