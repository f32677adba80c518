// Every snapshot was recorded on a real cluster. The expected wording is model-labelled.
import { expect, it } from 'vitest'
import { lastSnapshot, recordingNames } from '../../support/recordings.ts'
import { matched } from '../core/snapshots.ts'
import { wordingOf } from './wording.ts'

/** The first word of a recording's name. Those of healthy recordings show their warnings. */
const FAMILIES = [...new Set(recordingNames().map((name) => name.split('-')[0]))]

it.each(FAMILIES)('says the numbers, the field and the fix of each %s recording', async (family) => {
  const entries = recordingNames()
    .filter((name) => name.startsWith(`${family}-`))
    .sort()
    .map((name) => {
      const snapshot = matched(lastSnapshot(name))
      const fixOf = (text) => text.split('\n').find((line) => line.startsWith('  fix: '))
      const [text, onKind] = [
        wordingOf(snapshot),
        fixOf(wordingOf({ ...snapshot, run: { ...snapshot.run, cluster: 'kind' } })),
      ]
      return `# ${name}\n${text}\n${onKind === fixOf(text) ? '' : `${onKind.replace('fix', 'fix on kind')}\n`}`
    })
  await expect(entries.join('\n')).toMatchFileSnapshot(`wording/${family}.txt`)
})
