import { expect, test } from 'vitest'
import { parseArguments } from '../../src/cli/arguments.ts'
import { helpText } from '../../src/cli/help.ts'
import { INPUTS } from '../../src/plan/inputs.ts'

const parse = (line) => parseArguments(line.split(' '))

test.for([
  ['--chart app --set a=1 --set=b=2,3', { chart: 'app', set: 'a=1\nb=2,3' }],
  ['--chart one --chart two', { chart: 'two' }],
  ['--rollback --test false --wait=No --list', { rollback: 'true', test: 'false', wait: 'No', list: 'true' }],
  ['--fail-fast --chart app', { 'fail-fast': 'true', chart: 'app' }],
  ['--fail-fast auto', { 'fail-fast': 'auto' }],
  ['--chart app --version 1.2.3', { chart: 'app', version: '1.2.3' }],
  ['--helm-args --skip-crds --helm-args --help', { 'helm-args': '--skip-crds\n--help' }],
  ['--values ---\na:', { values: '---\na:' }],
  ['--release=', { release: '' }],
])('%j', ([line, inputs]) => {
  expect(parse(line)).toEqual({ type: 'verify', inputs })
})

test.for([
  ['--version', { type: 'version' }],
  ['--chart app -h', { type: 'help' }],
  ['explain snapshot.json', { type: 'explain', snapshot: 'snapshot.json' }],
])('%j', ([line, command]) => {
  expect(parse(line)).toEqual(command)
})

test.for([
  ['--chrt app --timeout', '--chrt is not a flag of helm-verify.\n--timeout needs a value.'],
  ['--chart --test', '--chart needs a value.'],
  ['charts/app', '"charts/app" follows no flag. A chart is given as --chart charts/app.'],
  ['--constructor', '--constructor is not a flag of helm-verify.'],
  ['explain', 'explain takes the path of one snapshot.json, and nothing else.'],
])('%j is refused', ([line, message]) => {
  expect(() => parse(line)).toThrow(expect.objectContaining({ message }))
})

test('the help has every input, whole', () => {
  const text = helpText().replace(/\s+/g, ' ')
  for (const [name, { help }] of Object.entries(INPUTS)) {
    expect(text).toContain(`--${name}`)
    expect(text).toContain(help)
  }
})
