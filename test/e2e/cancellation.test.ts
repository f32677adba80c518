import { describe, expect, test } from 'vitest'
import { identify } from '../../src/cleanup/processes.ts'
import { scratchNamespace } from '../support/cluster.ts'
import { HELM_MAJORS, mustRun } from '../support/process.ts'
import { liveObject, QUICK, recordsIn } from '../support/releases.ts'
import { startAction } from '../support/run-action.ts'
import { runCli, startCli } from '../support/run-cli.ts'
import { chartFiles, job, makeWorkspace } from '../support/workspace.ts'

const cwd = makeWorkspace(
  chartFiles('app', { 'hook.yaml': job({ name: 'migrate', hook: 'pre-install', script: 'sleep 600' }) }),
)
const HOOK_RUNS = /Job\/migrate is running/

async function helmsIn(namespace) {
  const all = await mustRun('ps', ['-ww', '-eo', 'args='])
  return all.split('\n').filter((line) => /helm upgrade/.test(line) && line.includes(namespace))
}

describe.concurrent.for(HELM_MAJORS)('with Helm %i', (helm) => {
  test('a cancelled step stops Helm, leaves no lock, and tells what it knew', async (context) => {
    const namespace = await scratchNamespace(context)
    const step = startAction({ ...QUICK, chart: 'app', namespace, 'fail-on': 'never' }, { cwd, helm })
    await step.printed(HOOK_RUNS)
    step.kill(helm === 3 ? 'SIGTERM' : 'SIGINT')
    const main = await step.done

    expect(main).toMatchObject({ code: 1, outputs: { result: 'error' } })
    expect(main.report.runs).toMatchObject([{ ending: 'cancelled', hooks: [{ name: 'migrate' }] }])
    expect(main.summary).toMatch(/cancelled.*migrate/is)
    expect(await helmsIn(namespace)).toEqual([])
    expect(await recordsIn(namespace)).toEqual(['app.1 failed'])
  })

  test('after the step is killed, the post step ends its Helm and unlocks the release', async (context) => {
    const namespace = await scratchNamespace(context)
    const step = startAction({ ...QUICK, chart: 'app', namespace }, { cwd, helm })
    await step.printed(HOOK_RUNS)
    step.kill('SIGKILL')
    const main = await step.done
    expect(await helmsIn(namespace)).toHaveLength(1)
    expect(await recordsIn(namespace)).toEqual(['app.1 pending-install'])

    expect((await main.post()).code).toBe(0)
    expect(await helmsIn(namespace)).toEqual([])
    expect(await recordsIn(namespace)).toEqual(['app.1 failed'])
  })
})

test('after the step is killed, the post step ends its setup script and what that started', async () => {
  const step = startAction({ ...QUICK, chart: 'app', setup: 'sleep 600 &\necho "child $!"\nwait' }, { cwd })
  const pid = Number((await step.printed(/child (\d+)\n/))[1])
  step.kill('SIGKILL')
  const main = await step.done
  expect(await identify(pid)).toBeDefined()
  await main.post()
  expect(await identify(pid)).toBeUndefined()
})

describe.concurrent('the CLI', () => {
  test('cleans up after Ctrl-C', async () => {
    const cli = startCli({ ...QUICK, chart: 'app' }, { cwd })
    await cli.printed(HOOK_RUNS)
    cli.kill('SIGINT')
    const { code, report } = await cli.done
    expect(code).toBe(2)
    expect(await liveObject(`namespace/${report.runs[0].namespace}`)).toBeUndefined()
  })

  test("leaves another run's lock alone", async (context) => {
    const namespace = await scratchNamespace(context)
    const first = startCli({ ...QUICK, chart: 'app', namespace }, { cwd })
    await first.printed(HOOK_RUNS)
    // The lock is watched for as long as its holder's hook runs, so here until the deadline.
    const second = await runCli({ ...QUICK, chart: 'app', namespace, cleanup: 'always', timeout: '8s' }, { cwd })
    const records = await recordsIn(namespace)
    first.kill('SIGINT')
    await first.done

    expect(second.report.runs[0].findings[0], second.output).toMatchObject({ rule: 'release-locked' })
    expect(records).toEqual(['app.1 pending-install'])
  })
})
