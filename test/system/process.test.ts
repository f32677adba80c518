import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { expect, test } from 'vitest'
import { splitLines } from '../../src/redact/lines.ts'
import { killGroup, runCommand } from '../../src/system/process.ts'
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
