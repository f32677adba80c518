import { expect, test } from 'vitest'
import { installArgs, rollbackArgs, templateArgs } from '../../src/helm/argv.ts'
import { renderedOf } from '../../src/helm/manifest.ts'
import { chooseWait, waitArgs } from '../../src/helm/wait.ts'

const installation = (...helmArgs) => ({
  release: 'demo',
  namespace: 'ns',
  chart: { path: 'app' },
  spec: { values: [], helmArgs, judging: { timeoutMs: 60_000 } },
})

test("the install's record is labelled where Helm can", () => {
  const args = (version) =>
    installArgs({ version }, installation('--wait=watcher', '--force'), '', { token: 't', wait: { jobs: true } }).join(
      ' ',
    )
  expect(args('3.12.3')).toBe('upgrade --install demo app --namespace ns --timeout 150s --force --wait --wait-for-jobs')
  expect(args('3.13.0')).toContain('--labels helm-verify/run=t --force')
})

test('a render goes without --force, which `helm template` lacks before 3.11', () => {
  expect(templateArgs(installation('--force', '--force=true', '--no-hooks'), '').join(' ')).toBe(
    'template demo app --namespace ns --include-crds --no-hooks',
  )
})

const job = (spec) => `{apiVersion: batch/v1, kind: Job, spec: {${spec}}}`
const EXPIRING = job('ttlSecondsAfterFinished: 0')
const BALANCER = '{apiVersion: v1, kind: Service, spec: {type: LoadBalancer}}'
const POST_HOOK = '{apiVersion: v1, kind: Pod, metadata: {annotations: {helm.sh/hook: post-install}}}'

test.for([
  ['4.2.0', [job('backoffLimit: 1')], '--wait --wait-for-jobs'],
  ['4.2.0', [job('ttlSecondsAfterFinished: 86400')], '--wait --wait-for-jobs'],
  ['4.2.0', [job('suspend: true')], '--wait'],
  ['3.19.0', [EXPIRING], '--wait'],
  ['4.2.0', [EXPIRING, POST_HOOK], '--wait=legacy'],
  ['4.2.0', [EXPIRING, BALANCER], '--wait=hookOnly'],
  ['4.2.0', [EXPIRING, BALANCER, POST_HOOK], '--wait'],
])('Helm %s waits for %j with %s', ([version, documents, args]) => {
  const wait = chooseWait({ version }, installation().spec, renderedOf(documents.join('\n---\n')))
  expect(waitArgs(wait).join(' ')).toBe(args)
  expect(wait.weakened).toBe(args.includes('='))
})

test.for([
  ['4.2.0', [], '--wait=legacy --wait-for-jobs'],
  ['4.2.0', [POST_HOOK], '--wait --wait-for-jobs'],
  ['3.19.0', [], '--wait --wait-for-jobs'],
])('with a ready-when, Helm %s waits beside %j with %s', ([version, documents, args]) => {
  const { spec } = installation()
  spec.judging.expressions = [{ input: 'ready-when', kind: 'Database', cel: 'status.open' }]
  const rendered = renderedOf(['{apiVersion: example.com/v1, kind: Database}', ...documents].join('\n---\n'))
  expect(waitArgs(chooseWait({ version }, spec, rendered)).join(' ')).toBe(args)
})

test("the user's own strategy is kept", () => {
  const wait = chooseWait(
    { version: '4.2.0' },
    installation('--wait=legacy').spec,
    renderedOf(`${EXPIRING}\n---\n${BALANCER}`),
  )
  expect(wait).toEqual({ strategy: 'legacy', jobs: false, weakened: false })
})

test("a rollback has the flags that Helm's own would keep, and prunes no history", () => {
  const given =
    '--no-hooks --reuse-values --force-conflicts --history-max 3 --server-side false --qps 9 --cleanup-on-fail'
  expect(rollbackArgs(installation(...given.split(' ')), 4).join(' ')).toBe(
    'rollback demo 4 --namespace ns --timeout 150s --history-max=0 --no-hooks --force-conflicts --server-side false --qps 9',
  )
})
