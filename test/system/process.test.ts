import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { expect, test } from 'vitest'
import { splitLines } from '../../src/redact/lines.ts'
import { killGroup, runCommand, runStoppable, runToEnd } from '../../src/system/process.ts'
import { makeWorkspace } from '../support/workspace.ts'

const { env } = process

test('gives the code and both streams, and passes arguments and input as text', async () => {
  const result = await runCommand('sh', ['-c', 'echo "$0"; cat >&2; exit 3', '$(id)'], { env, input: 'in' })
  expect(result).toEqual({ code: 3, stdout: '$(id)\n', stderr: 'in' })
})

test('an abort ends its children too', async () => {
  const cwd = makeWorkspace()
  const cancel = new AbortController()
  const options = { env, cwd, signal: cancel.signal, follow: () => splitLines(() => cancel.abort('stop')) }
  await expect(runCommand('sh', ['-c', '(echo up; sleep 1; touch survived) & wait'], options)).rejects.toBe('stop')
  await sleep(1200)
  expect(existsSync(join(cwd, 'survived'))).toBe(false)
})

test('does not wait for what a script leaves in the background', async ({ onTestFinished }) => {
  const onSpawn = (pid) => onTestFinished(() => killGroup(pid))
  expect(await runCommand('sh', ['-c', 'sleep 300 & echo done'], { env, onSpawn })).toMatchObject({ stdout: 'done\n' })
})

test('with a grace period, a program hears SIGTERM and its last output is kept', async () => {
  const cancel = new AbortController()
  const options = { env, signal: cancel.signal, gracePeriodMs: 60_000, follow: () => splitLines(() => cancel.abort()) }
  const result = await runStoppable(
    'sh',
    ['-c', 'trap "echo bye; exit 7" TERM; echo up; while :; do sleep 0.05; done'],
    options,
  )
  expect(result).toEqual({ code: 7, stdout: 'up\nbye\n', stderr: '', stopped: true })
})

test('a program that ignores SIGTERM is killed after the grace period', async () => {
  const cancel = new AbortController()
  const options = { env, signal: cancel.signal, gracePeriodMs: 10, follow: () => splitLines(() => cancel.abort()) }
  const result = await runStoppable('sh', ['-c', 'trap "" TERM; echo up; sleep 300'], options)
  expect(result).toMatchObject({ code: null, stopped: true })
})

test('a command that ends by itself may have any path, and gets only the given environment', async () => {
  const path = join(
    makeWorkspace({ 'my "own" tools/say': '#!/bin/sh\necho "$1 $A $HOME"; exit 3' }),
    'my "own" tools/say',
  )
  expect(await runToEnd(path, ['$(id)'], { env: { A: 'a' } })).toEqual({ code: 3, stdout: '$(id) a \n', stderr: '' })
  expect(await runToEnd(`${path}-absent`, [], { env })).toMatchObject({
    code: null,
    stderr: expect.stringContaining('say-absent'),
  })
})
