import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { appendFileSync, existsSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { cleanUp } from '../../src/cleanup/cleanup.ts'
import { footprintsOf, readLedger, record, recordDeed, recordProcess } from '../../src/cleanup/ledger.ts'
import { isDue } from '../../src/cleanup/mode.ts'
import { identify } from '../../src/cleanup/processes.ts'
import { createRedactor } from '../../src/redact/create.ts'
import { makeWorkspace } from '../support/workspace.ts'

async function cleanUpAfter(scratch) {
  const warnings = []
  const host = {
    env: process.env,
    scratch,
    workspace: scratch,
    redactor: createRedactor(),
    progress() {},
    signal: new AbortController().signal,
  }
  await cleanUp(host, (text) => warnings.push(text))
  return warnings
}

describe('what is due', () => {
  const jobs = {
    named: { generated: false, temporary: false, passed: true },
    generated: { generated: true, temporary: false, passed: true },
    'temporary that passed': { generated: false, temporary: true, passed: true },
    'temporary that did not': { generated: true, temporary: true },
  }
  test.for([
    ['auto', 'failed', ['generated', 'temporary that passed', 'temporary that did not']],
    ['always', 'failed', Object.keys(jobs)],
    ['never', 'passed', []],
    ['on-success', 'passed', ['named', 'generated', 'temporary that passed']],
    ['on-success', 'failed', ['temporary that passed']],
    ['on-success', undefined, ['temporary that passed']],
  ])('with cleanup %s and result %s', ([mode, result, due]) => {
    expect(Object.keys(jobs).filter((name) => isDue(mode, jobs[name], result))).toEqual(due)
  })
})

describe('the ledger', () => {
  test('forgets what was removed, and an entry that was cut off', () => {
    const scratch = makeWorkspace()
    record(scratch, { type: 'job', job: 3, generated: true, temporary: false })
    recordDeed(scratch, 3, { type: 'namespace', name: 'ns', uid: 'n' })
    recordDeed(scratch, 3, { type: 'release', token: 'baseline' })
    recordDeed(scratch, 3, { type: 'hook', uid: 'old' })
    record(scratch, { type: 'release-removed', job: 3 })
    recordDeed(scratch, 3, { type: 'release', token: 'fresh' })
    recordDeed(scratch, 3, { type: 'hook', uid: 'new' })
    appendFileSync(join(scratch, 'ledger.ndjson'), '{"type":"namespace-rem')
    expect(footprintsOf(readLedger(scratch))).toMatchObject([
      { namespace: { uid: 'n' }, releases: [{ token: 'fresh' }], leftovers: [{ uid: 'new' }] },
    ])
  })
})

describe('an orphan', () => {
  test('is ended, but not a process that only has its id', async ({ onTestFinished }) => {
    const [orphan, stranger] = [1, 2].map(() => spawn('sleep', ['60'], { detached: true }))
    onTestFinished(() => void stranger.kill())
    const scratch = makeWorkspace()
    await recordProcess(scratch, orphan.pid)
    record(scratch, { type: 'process', pid: stranger.pid, started: 'earlier' })
    const [[, signal]] = await Promise.all([once(orphan, 'exit'), cleanUpAfter(scratch)])
    expect(signal).toBe('SIGTERM')
    expect(await identify(stranger.pid)).toBeDefined()
    expect(existsSync(scratch)).toBe(false)
  })
})

describe('a kind cluster', () => {
  function afterRun({ cleanup, ready, result, exit = 0 }) {
    const tools = makeWorkspace({ kind: `#!/bin/sh\necho "$1 $4" > "$0.log"\nexit ${exit}\n` })
    const scratch = makeWorkspace({ kubeconfig: '{}', 'run-1/values.yaml': '' })
    record(scratch, { type: 'plan', cleanup })
    record(scratch, { type: 'kind', record: { name: 'ours', kind: join(tools, 'kind'), kubeconfig: 'unused' } })
    if (ready) record(scratch, { type: 'cluster-ready' })
    if (result) record(scratch, { type: 'result', result })
    return { scratch, log: join(tools, 'kind.log') }
  }

  test.for([
    { cleanup: 'auto', ready: true },
    { cleanup: 'on-success', ready: true, result: 'passed' },
    { cleanup: 'never', ready: false, result: 'failed' },
  ])('is deleted after %j', async (run) => {
    const { scratch, log } = afterRun(run)
    expect(await cleanUpAfter(scratch)).toEqual([])
    expect(readFileSync(log, 'utf8')).toBe('delete ours\n')
    expect(existsSync(scratch)).toBe(false)
  })

  test.for([
    { cleanup: 'never', ready: true, result: 'passed' },
    { cleanup: 'on-success', ready: true, result: 'failed' },
  ])('is kept, with its kubeconfig alone, after %j', async (run) => {
    const { scratch, log } = afterRun(run)
    await cleanUpAfter(scratch)
    expect(existsSync(log)).toBe(false)
    expect(readdirSync(scratch)).toEqual(['kubeconfig'])
  })

  test('that will not go is a warning with the command to remove it', async () => {
    const { scratch } = afterRun({ cleanup: 'auto', ready: true, exit: 1 })
    expect(await cleanUpAfter(scratch)).toEqual([expect.stringContaining('kind delete cluster --name ours')])
  })
})
