// The logs were recorded from real programs, and the settings at fault are model-labelled. See test/failures.
import { readdirSync, readFileSync } from 'node:fs'
import { isDeepStrictEqual } from 'node:util'
import { expect, it } from 'vitest'
import { parse } from 'yaml'
import { diagnose } from '../../../src/diagnose/diagnose.ts'
import { afterCrashes, crashing, findingOf, settingsOf } from './crashing.ts'

const FOLDER = new URL('../../failures/', import.meta.url)

const failures = readdirSync(FOLDER)
  .filter((name) => name.endsWith('.yaml'))
  .sort()
  .flatMap((file) =>
    parse(readFileSync(new URL(file, FOLDER), 'utf8')).failures.map((it) => ({
      ...it,
      name: `${file}, ${it.mistake}`,
    })),
  )

it('follows each recorded failure to its setting, but for those listed', async () => {
  const misses = failures.flatMap((failure) => {
    const [got] = settingsOf(findingOf(failure), failure)
    const wanted = failure.setting.absent ? { absent: 'env' } : failure.setting
    return isDeepStrictEqual(got, wanted)
      ? []
      : `${failure.name}: ${JSON.stringify(got)}, not ${JSON.stringify(wanted)}\n`
  })
  await expect(misses.join('')).toMatchFileSnapshot('misses.txt')
}, 60_000)

it('stops at the first crash only for a rejected setting, and for each but those listed', async () => {
  const first = afterCrashes(1)
  const stopped = failures.filter((it) => diagnose(crashing({ ...it, snapshot: structuredClone(first) })).stop)
  expect(stopped.filter(({ rejected }) => !rejected).map(({ name }) => name)).toEqual([])
  const waited = failures.filter((it) => it.rejected && !stopped.includes(it))
  await expect(waited.map(({ name }) => `${name}\n`).join('')).toMatchFileSnapshot('waited-out.txt')
}, 60_000)
