import { describe, expect, test } from 'vitest'
import { createRedactor } from '../../src/redact/create.ts'
import { explainSnapshot } from '../../src/release/outcome/explain.ts'
import { annotationsOf, rootCauseOf } from '../../src/report/annotations.ts'
import { renderJunit } from '../../src/report/junit.ts'
import { oneLine } from '../../src/report/plain.ts'
import { parseReport, parseSnapshot } from '../../src/report/saved.ts'
import { renderSummary } from '../../src/report/summary.ts'
import { renderTerminal } from '../../src/report/terminal.ts'
import { lastSnapshot, recordingNames } from '../support/recordings.ts'
import { redactedOf } from './made-up.ts'
import { elementsOfMarkdown, elementsOfXml, textsOf } from './parsed.ts'

const withoutTicks = (text) => oneLine(text).replaceAll('`', '')

describe.each(recordingNames())('%s', (name) => {
  test('is told alike in every format, with its evidence', () => {
    const { report: run, snapshot } = explainSnapshot(lastSnapshot(name))
    const told = redactedOf([run], { snapshots: [snapshot] })
    const summary = renderSummary(told)
    const [headline] = textsOf(elementsOfMarkdown(summary), 'h2')
    const errors = annotationsOf(told).filter(({ level }) => level === 'error')
    const junit = elementsOfXml(renderJunit(told))
    expect(parseReport(JSON.stringify(told.report), name).result).toBe(run.result)
    expect(parseSnapshot(JSON.stringify(snapshot), name)).toEqual(snapshot)
    expect(errors.length > 0).toBe(run.result !== 'passed')
    expect(junit.some(({ name }) => name === 'failure')).toBe(run.result === 'failed')

    if (run.result === 'passed') {
      expect(headline).toBe(`✅ ${run.release} passed`)
      for (const hook of run.hooks) expect(summary).toContain(hook.name)
      return
    }
    const cause = run.findings.find(({ ignored }) => !ignored)
    expect(rootCauseOf(told.report)).toBe(cause.rule)
    expect(withoutTicks(headline)).toContain(withoutTicks(cause.title))
    expect(errors[0].message).toContain(oneLine(cause.fix))
    expect(renderTerminal(told, { color: false })).toContain(`[${cause.rule}]`)
    for (const { type, reason } of snapshot.events) if (type === 'Warning') expect(summary).toContain(reason)
    for (const { exit, log } of snapshot.containerRuns.filter(({ exit }) => exit?.code).slice(-1)) {
      expect(summary).toContain(log.lines.at(-1) ?? `exit code ${exit.code}`)
    }
  })

  test('has no secret by its shape left, so that redacting it again changes nothing', () => {
    const snapshot = lastSnapshot(name)
    expect(createRedactor().json(snapshot)).toEqual(snapshot)
  })
})
