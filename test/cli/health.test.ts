// The objects here are made up.
import { describe, expect, test } from 'vitest'
import { splitManifest } from '../../src/system/manifest.ts'
import { writeYaml } from '../../src/system/yaml.ts'
import { custom } from '../judge/made-up.ts'
import { runCli } from '../support/run-cli.ts'
import { makeWorkspace } from '../support/workspace.ts'

const objects = [custom({ phase: 'Failed', message: 'no such\nplan }' }), custom({ light: 'blue' })]
const jsonLines = objects.map((it) => JSON.stringify(it)).join('\n')

test.for([
  ['YAML documents', objects.map((it) => writeYaml(it)).join('---\n')],
  ['JSON documents', jsonLines.replace('\n', '\n---\n')],
  ['a List', JSON.stringify({ apiVersion: 'v1', kind: 'List', items: objects })],
  ['an array', JSON.stringify(objects)],
  ['JSON lines', `# two\n${jsonLines}\n\n`],
  ['what jq prints', objects.map((it) => JSON.stringify(it, undefined, 2)).join('\n')],
])('objects are read from %s', ([, text]) =>
  expect(splitManifest(text, 'input').map(({ object }) => object)).toEqual(objects),
)

test.for([
  [`${jsonLines}\n{"kind": `, 'input, line 3: this is not valid JSON.'],
  [`${jsonLines}\n{"kind": "A"}`, 'input, line 3: this is not a Kubernetes object: it has no apiVersion.'],
])('a bad line is named', ([text, message]) => expect(() => splitManifest(text, 'input')).toThrow(message))

describe.concurrent('helm-verify health', () => {
  test('prints a line of JSON for each object of standard input', async () => {
    const args = ['health', '--json', '--ready-when', 'Database: status.light == "blue"']
    const { code, stdout } = await runCli([...args, '--failed-when=Database: status.phase == "Failed"'], {
      input: jsonLines,
    })
    const named = { kind: 'Database', name: 'main' }
    expect(code).toBe(1)
    expect(
      stdout
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line)),
    ).toEqual([
      { ...named, state: 'failed', reason: 'FailedWhen', message: expect.stringContaining('no such plan') },
      { ...named, state: 'ready', reason: 'ReadyWhen', message: 'ready-when holds' },
    ])
  })

  const cwd = makeWorkspace({ 'up.yaml': writeYaml(custom({ phase: 'Running' })), 'empty.yaml': '# nothing\n' })
  test.for([
    [['up.yaml'], 0, 'ready        Database/main: phase is Running'],
    [['up.yaml', 'empty.yaml'], 2, 'empty.yaml holds no Kubernetes object.'],
    [['up.yaml', '--ready-when', 'Database: status.up ='], 2, '--ready-when: the expression for Database'],
  ])('%j exits %i', async ([args, code, words]) =>
    expect(await runCli(['health', ...args], { cwd })).toMatchObject({ code, output: expect.stringContaining(words) }),
  )
})
