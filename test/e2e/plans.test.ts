import { describe, expect, test } from 'vitest'
import { stringify } from 'yaml'
import { scratchNamespace } from '../support/cluster.ts'
import { apply, liveObject, QUICK, recordsIn, resultsOf, widgets } from '../support/releases.ts'
import { runAction, startAction } from '../support/run-action.ts'
import { runCli } from '../support/run-cli.ts'
import { chartFiles, job, makeWorkspace } from '../support/workspace.ts'

const planOf = (...releases) => ({ 'helm-verify.yaml': JSON.stringify({ releases }) })
const plan = 'helm-verify.yaml'

describe.concurrent('ordered releases', () => {
  test('a release waits for a CRD that comes only after the one it needs is ready', async (context) => {
    const { label, crd, widget } = widgets(context)
    const cwd = makeWorkspace({
      ...chartFiles('operator', { 'job.yaml': job() }),
      ...chartFiles('app', { 'widget.yaml': widget }),
      ...planOf({ name: 'app', chart: 'app', needs: ['operator'] }, { name: 'operator', chart: 'operator' }),
    })
    const step = startAction({ ...QUICK, plan }, { cwd })
    await step.printed(/\[app\] .*Widget .* is not served/)
    await apply(crd())
    const main = await step.done
    const [operator, app] = main.report.runs

    expect(resultsOf(main), main.log).toEqual({ operator: 'passed', app: 'passed' })
    expect(app.namespace).toBe(operator.namespace)
    expect(await liveObject(`${label.replace('crd/', '')}/sample`, app.namespace)).toBeDefined()
    const post = await main.post()
    expect(post.log).toMatch(/Removed release app.*Removed release operator.*Deleted namespace/s)
    expect(await liveObject(`namespace/${app.namespace}`)).toBeUndefined()
  })

  test('independent releases go side by side, and what needs a failed one is skipped', async (context) => {
    const namespace = await scratchNamespace(context)
    const cwd = makeWorkspace({
      ...chartFiles('broken', { 'job.yaml': job({ script: 'echo no schema; exit 1' }) }),
      ...chartFiles('plain'),
      ...planOf(
        { name: 'db', chart: 'broken' },
        { name: 'api', chart: 'plain', needs: ['db'] },
        { name: 'web', chart: 'plain', needs: ['api'] },
        { name: 'cache', chart: 'plain' },
      ),
    })
    const run = await runAction({ ...QUICK, plan, namespace }, { cwd, helm: 3 })

    expect(resultsOf(run), run.log).toEqual({ db: 'failed', api: 'skipped', web: 'skipped', cache: 'passed' })
    expect(run.outputs).toMatchObject({ result: 'failed', 'root-cause': 'job-failed', release: 'db' })
    expect(run.report.runs.find(({ id }) => id === 'web').reason).toBe('It needs db, which did not pass.')
    expect(run.log).toMatch(/\[cache\] Installing.*\[db\] failed/s)
    expect(await recordsIn(namespace)).toEqual(['cache.1 deployed', 'db.1 failed'])
  })

  test('a release starts without waiting out the stability of the one it needs', async (context) => {
    const namespace = await scratchNamespace(context)
    const cwd = makeWorkspace({
      ...chartFiles('plain'),
      ...planOf(
        { name: 'first', chart: 'plain', stability: '10m' },
        { name: 'second', chart: 'plain', needs: ['first'] },
      ),
    })
    const step = startAction({ ...QUICK, plan, namespace, parallel: '1' }, { cwd })
    await step.printed(/\[second\] passed/)
    step.kill('SIGINT')
    expect(resultsOf(await step.done)).toEqual({ first: 'error', second: 'passed' })
  })

  test("a helmfile's releases are installed in the order of their needs", async (context) => {
    const namespace = await scratchNamespace(context)
    const releases = [
      { name: 'app', namespace, chart: './plain', needs: [`${namespace}/db`] },
      { name: 'db', namespace, chart: './plain' },
    ]
    const cwd = makeWorkspace({ ...chartFiles('plain'), 'helmfile.yaml': stringify({ releases }) })
    const run = await runCli({ ...QUICK, plan: 'helmfile.yaml' }, { cwd })

    expect(run.output).toMatch(/Installing db.*Installing app/s)
    expect(await recordsIn(namespace)).toEqual(['app.1 deployed', 'db.1 deployed'])
  })
})

describe.concurrent('prerequisites', () => {
  test('manifests, then the script, are in place before the release', async (context) => {
    const namespace = await scratchNamespace(context)
    const [first, second] = [widgets(context), widgets(context)]
    const cwd = makeWorkspace({
      ...chartFiles('app', { 'first.yaml': first.widget, 'second.yaml': second.widget }),
      'first.yaml': first.crd(),
      'second.yaml': second.crd(),
    })
    const setup = `kubectl get ${first.label}\nkubectl create --filename second.yaml`
    const run = await runCli({ ...QUICK, chart: 'app', namespace, manifests: 'first.yaml', setup }, { cwd })
    expect(run.code, run.output).toBe(0)
  })

  test('one that fails is told once, as an error, and nothing is installed', async (context) => {
    const namespace = await scratchNamespace(context)
    const cwd = makeWorkspace({
      ...chartFiles('plain'),
      ...planOf({ name: 'a', chart: 'plain' }, { name: 'b', chart: 'plain' }),
    })
    const run = await runAction(
      { ...QUICK, plan, namespace, setup: 'echo no licence; exit 3', 'fail-on': 'never' },
      { cwd },
    )

    expect(run).toMatchObject({ code: 1, outputs: { result: 'error', 'root-cause': '' } })
    expect(run.errors).toMatchObject([{ message: expect.stringContaining('no licence') }])
    expect(await recordsIn(namespace)).toEqual([])
  })
})
