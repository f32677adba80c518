import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { appendFileSync, existsSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { cleanUp } from '../../src/cleanup/cleanup.ts'
import { createdByRuns, readLedger, record, recordProcess } from '../../src/cleanup/ledger.ts'
import { identify } from '../../src/cleanup/processes.ts'
import { createRedactor } from '../../src/redact/create.ts'
import { pretendPlatform } from '../support/platform.ts'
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

describe('the ledger', () => {
  test('forgets what was removed, and an entry that was cut off', () => {
    const scratch = makeWorkspace()
    record(scratch, { type: 'run', run: 3, generated: true, temporary: false })
    record(scratch, { run: 3, type: 'namespace', name: 'ns', uid: 'n' })
    record(scratch, { run: 3, type: 'release', token: 'baseline' })
    record(scratch, { run: 3, type: 'leftover', resource: { kind: 'Job' }, uid: 'old' })
    record(scratch, { type: 'release-removed', run: 3 })
    record(scratch, { run: 3, type: 'release', token: 'fresh' })
    record(scratch, { run: 3, type: 'leftover', resource: { kind: 'Job' }, uid: 'new' })
    appendFileSync(join(scratch, 'ledger.ndjson'), '{"type":"namespace-rem')
    expect(createdByRuns(readLedger(scratch))).toMatchObject([
      { namespace: { uid: 'n' }, releases: [{ token: 'fresh' }], leftovers: [{ uid: 'new' }] },
    ])
  })
})

describe('an orphan', () => {
  test.for(['linux', 'darwin'])(
    'is ended on %s, but not a process that only has its id',
    async (platform, { onTestFinished }) => {
      pretendPlatform(platform)
      const [orphan, stranger] = [1, 2].map(() => spawn('sleep', ['60'], { detached: true }))
      onTestFinished(() => void stranger.kill())
      const scratch = makeWorkspace()
      await recordProcess(scratch, orphan.pid)
      record(scratch, { type: 'process', pid: stranger.pid, started: 'earlier' })
      const [[, signal]] = await Promise.all([once(orphan, 'exit'), cleanUpAfter(scratch)])
      expect(signal).toBe('SIGTERM')
      expect(await identify(stranger.pid)).toBeDefined()
      expect(existsSync(scratch)).toBe(false)
    },
  )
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
