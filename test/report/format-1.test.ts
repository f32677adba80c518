// Written by a run on a real cluster, less its volumes and its list of served kinds. Users keep such files, so these
// are never made afresh: every later release must open them.
import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { explainSnapshot } from '../../src/release/explain.ts'
import { parseReport, parseSnapshot } from '../../src/report/saved.ts'
import { renderSummary } from '../../src/report/summary.ts'
import { redactedOf } from './made-up.ts'

const read = (name) => readFileSync(new URL(`format-1/${name}`, import.meta.url), 'utf8')

test('a snapshot of format 1 is explained as it was, and its report knows the fault again', () => {
  const previous = parseReport(read('report.json'), 'report.json')
  const { report: run, snapshot } = explainSnapshot(parseSnapshot(read('snapshot.json'), 'snapshot.json'))
  const { rule, fingerprint, locations, patch } = previous.runs[0].findings[0]
  expect(rule).toBe('key-missing')
  expect(run.findings).toMatchObject([{ rule, fingerprint, locations, patch }])
  expect(renderSummary(redactedOf([run], { snapshots: [snapshot], previous }))).toContain('**Still failing: 1**')
})
