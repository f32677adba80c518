// Every snapshot was recorded on a real cluster. The expected wording is model-labelled.
import { expect, it } from 'vitest'
import { lastMoment, recordingNames } from '../../support/recordings.ts'
import { wordingOf } from './wording.ts'

const FAMILIES = ['admission', 'container', 'image', 'probe', 'reference', 'release', 'scheduling', 'storage']

it.each(FAMILIES)('says the numbers, the field and the fix of each %s fault', async (family) => {
  const entries = recordingNames()
    .filter((name) => name.startsWith(`${family}-`))
    .sort()
    .map((name) => {
      const moment = lastMoment(name)
      const fixOf = (text) => text.split('\n').find((line) => line.startsWith('  fix: '))
      const [text, onKind] = [
        wordingOf(moment),
        fixOf(wordingOf({ ...moment, run: { ...moment.run, cluster: 'kind' } })),
      ]
      return `# ${name}\n${text}\n${onKind === fixOf(text) ? '' : `${onKind.replace('fix', 'fix on kind')}\n`}`
    })
  await expect(entries.join('\n')).toMatchFileSnapshot(`wording/${family}.txt`)
})
