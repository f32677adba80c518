// These settings are made up. The recording `probe-port-variable-misnamed` has real ones.
import { expect, test } from 'vitest'
import { SettingLines } from '../../../src/diagnose/mentions/lines.ts'
import { misnamedPort } from '../../../src/diagnose/mentions/ports.ts'

const field = { object: { kind: 'Deployment', name: 'web' }, path: [] }
const setting = (via, name, text) => ({ via, name, text, expanded: text, unexpanded: [], field, nameField: field })

test.for([
  ['reads a variable that is not set', 'serve --port "$HTTP_PORT"', { PORT: '8080' }, 'HTTP_PORT'],
  ['has its variable', 'serve -p $HTTP_PORT', { PORT: '8080', HTTP_PORT: '8080' }, undefined],
  ['sets it by itself', 'HTTP_PORT=8080; serve -p $HTTP_PORT', { PORT: '8080' }, undefined],
  ['has a default for it', `serve -p \${HTTP_PORT:-8080}`, { PORT: '8080' }, undefined],
  ['reads the other variable too', 'agent -p $DEBUG_PORT & serve $PORT', { PORT: '8080' }, undefined],
  ['may get it from its image, and is given no other', 'serve -p $HTTP_PORT', { WORKERS: '8080' }, undefined],
])('a script that %s', ([, script, env, wanted]) => {
  const variables = Object.entries(env).map(([name, text]) => setting('env', name, text))
  expect(misnamedPort(new SettingLines([setting('arg', '-c', script), ...variables]), 8080)?.wanted).toBe(wanted)
})
