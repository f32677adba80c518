import { globSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { parse } from 'yaml'
import { startProcess } from '../support/process.ts'
import { makeWorkspace, PROJECT } from '../support/workspace.ts'

test.for(['.github/workflows', 'examples/workflows'])('%s passes actionlint, and pins its actions', async (folder) => {
  const files = globSync(`${folder}/*.y*ml`, { cwd: PROJECT })
  expect(files.length).toBeGreaterThan(2)
  expect(await startProcess('actionlint', files, { cwd: PROJECT }).done).toMatchObject({ code: 0, output: '' })

  const uses = files.flatMap((file) => readFileSync(join(PROJECT, file), 'utf8').match(/(?<=uses: )\S+/g) ?? [])
  // An example cannot know a commit of this action itself.
  expect(uses.filter((action) => !/^\.\/|\/helm-verify@|@[0-9a-f]{40}$/.test(action))).toEqual([])
})

test('the workflows of the recipes pass actionlint against action.yml, and ask for no more than they use', async () => {
  const recipes = ['recipes', 'getting-started']
    .map((page) => readFileSync(join(PROJECT, `docs/${page}.md`), 'utf8'))
    .join('\n')
  const workflows = [...recipes.matchAll(/^```yaml\n(.*?)^```/gms)].flatMap(([, text]) =>
    /^jobs:/m.test(text) ? text : [],
  )
  expect(workflows.length).toBeGreaterThan(3)
  // Of a local action, actionlint checks the names of inputs and outputs too.
  const files = workflows.map((text, index) => [
    `.github/workflows/${index}.yml`,
    text.replaceAll('org/helm-verify@v1', './'),
  ])
  const action = {
    'action.yml': readFileSync(join(PROJECT, 'action.yml'), 'utf8'),
    'dist/main.js': '',
    'dist/post.js': '',
  }
  const cwd = makeWorkspace({ ...Object.fromEntries(files), ...action, '.git/HEAD': '' })
  expect(await startProcess('actionlint', [], { cwd }).done).toMatchObject({ code: 0, output: '' })

  for (const { on, permissions: inherited, jobs } of workflows.map((text) => parse(text))) {
    for (const { steps, permissions = inherited } of Object.values(jobs)) {
      const posting = steps.find((step) => step.with?.['github-token'])?.with
      expect(permissions).toEqual({
        ...(steps.some(({ uses }) => uses?.startsWith('actions/checkout')) && { contents: 'read' }),
        ...(posting && on === 'pull_request' && { 'pull-requests': 'write' }),
        ...(posting?.issue && { issues: 'write' }),
      })
    }
  }
})
