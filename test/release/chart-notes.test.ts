import { join } from 'node:path'
import { expect, test } from 'vitest'
import { chartNotesOf, withoutNotes } from '../../src/release/evidence/chart-notes.ts'
import { chartFiles, makeWorkspace } from '../support/workspace.ts'

const LOOKUP = '{{ (lookup "v1" "Secret" "prod" "db").data.pw | b64dec }}'
const NOTES = 'Log in at shop.prod.svc as keeper with opensesame'
const HIDDEN = 'Log in at shop.prod.svc as keeper with ***'

const record = (source, dependencies) => ({
  name: 'shop',
  namespace: 'prod',
  info: { notes: NOTES },
  config: { user: 'keeper' },
  chart: { metadata: { dependencies }, templates: [{ data: btoa(`Log in at .svc as with ${source}`) }] },
})
const withLibrary = (helper) => ({
  path: join(makeWorkspace({ ...chartFiles('app'), ...chartFiles('app/charts/lib', { '_dsn.tpl': helper }) }), 'app'),
})
const calling = record('{{ include "lib.dsn" . }}', [{ name: 'lib' }])

test.for([
  ['that reads a Secret', record(LOOKUP), undefined, HIDDEN],
  ['whose library does', calling, withLibrary(LOOKUP), HIDDEN],
  ['whose library is not at hand', calling, undefined, HIDDEN],
  ['whose library reads none', calling, withLibrary('{{ randAlpha 8 }}'), NOTES],
  ['that reads none', record('{{ randAlpha 8 }}'), undefined, NOTES],
])('the NOTES of a chart %s', async ([, record, chart, shown]) => {
  expect(await chartNotesOf(record, chart)).toBe(shown)
})

test('they are no part of what Helm said', () => {
  expect(withoutNotes(`REVISION: 2\nNOTES:\n${NOTES}\nmore\n`)).toBe('REVISION: 2\n')
})
