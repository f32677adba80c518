import { globSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { startProcess } from '../support/process.ts'
import { PROJECT } from '../support/workspace.ts'

test.for(['.github/workflows', 'examples/workflows'])('%s passes actionlint, and pins its actions', async (folder) => {
  const files = globSync(`${folder}/*.y*ml`, { cwd: PROJECT })
  expect(files.length).toBeGreaterThan(2)
  expect(await startProcess('actionlint', files, { cwd: PROJECT }).done).toMatchObject({ code: 0, output: '' })

  const uses = files.flatMap((file) => readFileSync(join(PROJECT, file), 'utf8').match(/(?<=uses: )\S+/g) ?? [])
  // An example cannot know a commit of this action itself.
  expect(uses.filter((action) => !/^\.\/|\/helm-verify@|@[0-9a-f]{40}$/.test(action))).toEqual([])
})
