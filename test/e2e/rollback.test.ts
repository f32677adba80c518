// What is running after an upgrade that failed, with and without a rollback.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { deployed } from '../support/deployed.ts'
import { HELM_MAJORS } from '../support/process.ts'
import { recordsIn } from '../support/releases.ts'
import { configMap, deployment, job } from '../support/workspace.ts'

const exits = (value) => `echo ${value} says so; exit {{ .Values.${value} | default 0 }}`
const WEB = deployment({ image: 'busybox:{{ .Values.tag | default "1.36" }}' })
const SETTING = `${configMap()}data: {v: "{{ .Values.v }}"}\n`

describe.concurrent.for(HELM_MAJORS)('with Helm %i', (helm) => {
  test('a rollback is told first, with the migration that it does not undo', async (context) => {
    const { start, descriptions } = await deployed(context, helm, {
      'web.yaml': WEB,
      'migrate.yaml': job({ name: 'migrate', hook: 'pre-upgrade' }),
      'secret.yaml': 'apiVersion: v1\nkind: Secret\nmetadata: {name: login}\nstringData: {password: c0rrect-h0rse}',
      'NOTES.txt': 'Log in with c0rrect-h0rse',
    })
    const { report, output, reportDir } = await start({ set: 'tag=nope', rollback: 'true' }).done
    const summary = readFileSync(join(reportDir, 'summary.md'), 'utf8')
    const standing =
      'Revision 2 failed and was rolled back to revision 1. Revision 3 is live and healthy. The hook Job/migrate (pre-upgrade) had run, and what it did is not undone.'

    expect(report.runs[0], output).toMatchObject({
      revision: 3,
      health: 'healthy',
      rollback: { to: 1, state: 'healthy' },
      standing,
    })
    expect(summary.split('\n')[2]).toBe(`> ${standing}`)
    expect(output.trimEnd().split('\n').slice(-4).join('\n')).toContain(standing)
    expect(summary).toMatch(/<summary>The chart's NOTES<\/summary>\s+```text\nLog in with \S+\n/)
    expect(summary).not.toContain('h0rse')
    expect((await descriptions())[1]).toMatch(
      /^Upgrade "app" failed: helm-verify found image-not-found: .*busybox:nope/,
    )
  })

  test('a rollback whose hook fails has its own cause, and leaves the failed revision live and unlocked', async (context) => {
    const templates = {
      'setting.yaml': SETTING,
      'check.yaml': job({ name: 'check', hook: 'post-upgrade', script: exits('check') }),
      'restore.yaml': job({ name: 'restore', hook: 'pre-rollback', script: exits('restore') }),
    }
    const { namespace, start } = await deployed(context, helm, templates, '--set', 'v=old,restore=1')
    const { report, output } = await start({ set: 'v=new\ncheck=1', rollback: 'true' }).done
    const [run] = report.runs

    expect(run, output).toMatchObject({ revision: 2, rollback: { to: 1, state: 'failed' } })
    expect(run.findings.map(({ resource, inRollback }) => [resource, inRollback])).toEqual([
      ['Job/check', undefined],
      ['Job/restore', true],
    ])
    expect(run.findings[1].title).toMatch(/^Rollback to revision 1: .*restore says so/)
    expect(run.hooks.map(({ event, phase }) => `${event} ${phase}`)).toEqual([
      'post-upgrade failed',
      'pre-rollback failed',
    ])
    expect((await recordsIn(namespace)).join()).not.toContain('pending')
  })
})

test.concurrent('a revision that was never applied is not live, and one that an earlier run failed is not restored', async (context) => {
  const templates = {
    'setting.yaml': SETTING,
    'migrate.yaml': job({ name: 'migrate', hook: 'pre-upgrade', script: exits('migrate') }),
    'test.yaml': job({ name: 'smoke', hook: 'test', script: exits('smoke') }),
  }
  const { start } = await deployed(context, 4, templates, '--set', 'v=1')
  const standing = async (inputs) => {
    const { revision, health, rollback } = (await start(inputs).done).report.runs[0]
    return { revision, health, rollback }
  }

  expect(await standing({ set: 'v=2\nsmoke=1', test: 'true' })).toEqual({ revision: 2, health: 'unhealthy' })
  expect(await standing({ set: 'v=3\nmigrate=1' })).toMatchObject({ revision: 2 })
  expect(await standing({ set: 'v=4\nmigrate=1', rollback: 'true' })).toEqual({
    revision: 5,
    health: 'healthy',
    rollback: { to: 1, state: 'healthy' },
  })
})

test.concurrent('a rollback to a revision that does not come up is unhealthy', async (context) => {
  const { start } = await deployed(context, 4, { 'web.yaml': WEB }, '--set', 'tag=gone')
  const { report, output } = await start({ set: 'tag=nope', rollback: 'true', wait: 'false' }).done

  expect(report.runs[0], output).toMatchObject({
    revision: 3,
    health: 'unhealthy',
    rollback: { to: 1, state: 'unhealthy' },
  })
  expect(report.runs[0].findings[1].title).toMatch(/^Rollback to revision 1: .*busybox:gone/)
})
