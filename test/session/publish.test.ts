import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { publish } from '../../src/session/publish.ts'
import { knowing } from '../redact/made-up.ts'
import { passed, report, snapshot } from '../report/made-up.ts'
import { makeWorkspace } from '../support/workspace.ts'

test('a secret that was learnt after a moment was saved is not in the timeline', async () => {
  const folder = makeWorkspace({ moments: '{"notes":["it said Heron-Quilt-2291"]}\n{"notes":[]}\n' })
  const outcomes = [{ report: passed(), snapshot: snapshot(), problems: [], timeline: join(folder, 'moments') }]
  await publish({ report: report([passed()]), outcomes }, { redactor: knowing('Heron-Quilt-2291'), folder })
  expect(readFileSync(join(folder, 'runs/web/timeline.ndjson'), 'utf8')).toBe(
    '{"notes":["it said ***"]}\n{"notes":[]}\n',
  )
})
