// The logs were recorded from real programs, and the settings at fault are model-labelled. See test/failures.
import { readdirSync, readFileSync } from 'node:fs'
import { isDeepStrictEqual } from 'node:util'
import { expect, it } from 'vitest'
import { parse } from 'yaml'
import { findingOf, settingsOf } from './crashing.ts'

const FOLDER = new URL('../../failures/', import.meta.url)

it('follows each recorded failure to its setting, but for those listed', async () => {
  const files = readdirSync(FOLDER)
    .filter((name) => name.endsWith('.yaml'))
    .sort()
  const misses = files.flatMap((file) =>
    parse(readFileSync(new URL(file, FOLDER), 'utf8')).failures.flatMap((failure) => {
      const [got] = settingsOf(findingOf(failure), failure)
      const wanted = failure.setting.absent ? { absent: 'env' } : failure.setting
      return isDeepStrictEqual(got, wanted)
        ? []
        : `${file}, ${failure.mistake}: ${JSON.stringify(got)}, not ${JSON.stringify(wanted)}\n`
    }),
  )
  await expect(misses.join('')).toMatchFileSnapshot('misses.txt')
}, 60_000)
