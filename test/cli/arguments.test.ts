import { expect, test } from 'vitest'
import { parseArguments } from '../../src/cli/arguments.ts'
import { helpText } from '../../src/cli/help.ts'
import { INPUTS } from '../../src/plan/inputs.ts'

const parse = (line) => parseArguments(line.split(' '))
const ONE_CHART = 'Give [RELEASE] CHART, or --charts once for each of several charts.'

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
  [
    'charts/app -f a.yaml -fb.yaml -n shop',
    { chart: 'charts/app', 'values-files': 'a.yaml\nb.yaml', namespace: 'shop' },
  ],
  [
    '--rollback demo ./app --values a.yaml',
    { rollback: 'true', release: 'demo', chart: './app', 'values-files': 'a.yaml' },
  ],
  ['upgrade --install demo ./app -n=shop', { install: 'true', release: 'demo', chart: './app', namespace: 'shop' }],
  ['install ./app --wait false', { chart: './app', wait: 'false' }],
  ['--atomic ./app --set-string a=1;2', { chart: './app', 'helm-args': "--atomic\n'--set-string=a=1;2'" }],
  ['install test ./app --values values.prod', { release: 'test', chart: './app', 'values-files': 'values.prod' }],
  ['--wait=legacy -- ./app', { chart: './app', 'helm-args': '--wait=legacy' }],
  ['--values {} --chart app', { chart: 'app', values: '{}' }],
  ['merge a b --fail-on new', { merge: 'a\nb', 'fail-on': 'new' }],
])('%j', ([line, inputs]) => {
  expect(parse(line)).toEqual({ type: 'verify', inputs })
})

test.for([
  ['--version', { type: 'version' }],
  ['--chart app -h', { type: 'help' }],
  ['explain a.json b.json', { type: 'explain', snapshots: ['a.json', 'b.json'] }],
])('%j', ([line, command]) => {
  expect(parse(line)).toEqual(command)
})

test.for([
  ['--chrt app --timeout', '--chrt is not a flag of helm-verify.\n--timeout needs a value.'],
  ['--chart --test', '--chart needs a value.'],
  ['charts/a charts/b', `"charts/a" follows no flag. ${ONE_CHART}`],
  ['--chart app --test maybe', `"maybe" follows no flag, beside --chart. ${ONE_CHART}`],
  ['uninstall app', 'uninstall is not a command of helm-verify. To name a release so, use --release.'],
  [
    'explian a.json',
    'explian is not a command of helm-verify. Did you mean "explain"? To name a release so, use --release.',
  ],
  ['app -f', '-f needs a value.'],
  ['merge', 'merge takes report.json files, or folders that hold them.'],
  ['--constructor', '--constructor is not a flag of helm-verify.'],
  ['explain', 'explain takes the paths of one snapshot.json or more, and nothing else.'],
])('%j is refused', ([line, message]) => {
  expect(() => parse(line)).toThrow(expect.objectContaining({ message }))
})

test('--values that is YAML stays YAML, whatever it ends with', () => {
  expect(parseArguments(['--values', 'config: app.yaml']).inputs).toEqual({ values: 'config: app.yaml' })
})

test('the help has every input, whole', () => {
  const text = helpText().replace(/\s+/g, ' ')
  for (const [name, { help }] of Object.entries(INPUTS)) {
    expect(text).toContain(`--${name}`)
    expect(text).toContain(help)
  }
})
