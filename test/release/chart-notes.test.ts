import { expect, test } from 'vitest'
import { chartNotesOf, withoutNotes } from '../../src/release/chart-notes.ts'

const record = (notes, source) => ({
  name: 'shop',
  namespace: 'prod',
  info: { notes },
  config: { user: 'keeper' },
  chart: {
    templates: [
      { name: 'templates/NOTES.txt', data: Buffer.from(`Log in at .svc as with ${source}`).toString('base64') },
    ],
  },
})
const NOTES = 'Log in at shop.prod.svc as keeper with opensesame'

test.for(['{{ (lookup "v1" "Secret" "prod" "db").data.pw | b64dec }}', '{{ include "common.secrets.lookup" . }}'])(
  'what %s may have put into the NOTES is hidden',
  (source) => {
    expect(chartNotesOf(record(NOTES, source))).toBe('Log in at shop.prod.svc as keeper with ***')
  },
)

test('the NOTES of a chart that reads no Secret are whole, and are no part of what Helm said', () => {
  expect(chartNotesOf(record(NOTES, '{{ include "common.motto" . }}'))).toBe(NOTES)
  expect(withoutNotes(`REVISION: 2\nNOTES:\n${NOTES}\nmore\n`)).toBe('REVISION: 2\n')
})
