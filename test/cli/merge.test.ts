import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { compareReports } from '../../src/report/compare.ts'
import { finding, passed, report, run } from '../report/made-up.ts'
import { elementsOfMarkdown, textsOf } from '../report/parsed.ts'
import { runAction } from '../support/run-action.ts'
import { readReport, runCli } from '../support/run-cli.ts'
import { makeWorkspace } from '../support/workspace.ts'

const on = (kubernetes, helm, runs) =>
  report(runs.map((one) => ({ kubernetesVersion: `v${kubernetes}.2`, helmVersion: `${helm}.1.0`, ...one })))
const filesOf = (reports) =>
  Object.fromEntries(Object.entries(reports).map(([name, it]) => [`in/${name}/report.json`, JSON.stringify(it)]))
const [good, broken] = [passed({ id: 'api' }), run({ findings: [finding({ patch: '--- a/x\n+++ b/x\n' })] })]

async function merge(files, args = ['in'], cwd = makeWorkspace(files)) {
  const exit = await runCli(['merge', '--report-dir', 'in/all', ...args], { cwd })
  const read = (name) => readFileSync(join(cwd, 'in/all', name), 'utf8')
  return { ...exit, cwd, read, report: readReport(join(cwd, 'in/all/report.json')), summary: read('summary.md') }
}

describe.concurrent('merge', () => {
  const legs = filesOf({
    a: on('1.36', 4, [good, broken]),
    b: on('1.9', 4, [good, passed()]),
    c: on('1.36', 3, [good, { ...broken, kubernetesVersion: undefined }]),
  })

  test('gives a grid of charts by Kubernetes version, and tells a cause once', async () => {
    const { code, report, summary, read, output, cwd } = await merge(legs)
    const elements = elementsOfMarkdown(summary)
    expect(textsOf(elements, 'th')).toEqual(['Run', 'Kubernetes 1.9', 'Kubernetes 1.36'])
    expect(textsOf(elements, 'td')).toEqual([
      ...['web', '✅', '❌ Helm 4.1 image-not-found❌ Helm 3.1 image-not-found'],
      ...['api', '✅', '✅ Helm 4.1✅ Helm 3.1'],
    ])
    expect(summary.split('cannot pull')).toHaveLength(2)
    expect(summary).not.toContain('flaky')
    expect(read(/REPORT_DIR\/(\S+\.patch)/.exec(summary)[1])).toBe(broken.findings[0].patch)
    expect(output.trimEnd()).toMatch(/in\/all\/summary\.md$/)
    expect([code, report.result, report.runs.length]).toEqual([1, 'failed', 6])
    // Its own report now lies among the others.
    expect((await merge({}, ['in', 'in/*/report.json'], cwd)).report.runs).toEqual(report.runs)
  })

  test('names what it cannot read, merges the rest, and does not pass', async () => {
    const whole = JSON.stringify(on('1.36', 4, [good]), undefined, 2)
    const files = {
      'in/a/report.json': `\ufeff${whole.replaceAll('\n', '\r\n')}`,
      'in/b/report.json': whole.slice(0, 200),
    }
    const odd = JSON.stringify(report([run({ findings: [finding({ evidence: 7 })] })]))
    const { code, report: merged, summary } = await merge({ ...files, 'in/c/report.json': odd }, ['in', 'absent'])
    expect([code, merged.result, merged.runs.length]).toEqual([2, 'error', 1])
    expect(summary).toMatch(/in\/b\/report\.json is not JSON, or is cut short/)
    expect(summary).toContain('in/c/report.json is not a helm-verify report: runs.0.findings.0.evidence')
    expect(summary).toContain('there is no report in absent')
  })

  test('of 200 reports fits the limit of a summary', async () => {
    const runsOf = (index) =>
      Array.from({ length: 5 }, (_, chart) => {
        const evidence = Array(30).fill('word '.repeat(200))
        return run({
          id: `chart-${index}-${chart}`,
          findings: [finding({ title: `Fault ${index} ${chart}`, evidence })],
        })
      })
    const all = Array.from({ length: 200 }, (_, index) => [index, on(`1.${33 + (index % 4)}`, 4, runsOf(index))])
    const { summary, report } = await merge(filesOf(Object.fromEntries(all)))
    expect(report.runs).toHaveLength(1000)
    expect(Buffer.byteLength(summary)).toBeLessThan(2 ** 20)
  })

  test("as a step, has the legs' comparisons in its outputs, and heeds fail-on: new", async () => {
    const startedAt = '2026-03-01T03:17:00.000Z'
    const tonight = on('1.36', 4, [broken])
    const cwd = makeWorkspace(
      filesOf({ a: { ...tonight, comparison: compareReports(tonight, { ...tonight, startedAt }) } }),
    )
    const { code, outputs, summary } = await runAction({ merge: 'in', 'fail-on': 'new' }, { cwd })
    expect([code, outputs.result, outputs.new, outputs.fixed]).toEqual([0, 'failed', '[]', '[]'])
    expect(JSON.parse(outputs['still-failing'])).toMatchObject([
      { run: 'web', rule: 'image-not-found', since: startedAt },
    ])
    expect(summary).toContain('first seen on 2026-03-01')
  })

  test('keeps the fault of a leg that is lost for some nights', async () => {
    const leg = (name, one) => ({ ...on('1.36', 4, [one]), leg: name })
    const cwd = makeWorkspace(filesOf({ a: leg('a', passed()), b: leg('b', broken) }))
    const night = async (...paths) =>
      (await merge({}, [...paths, '--previous-report', 'in/all/report.json'], cwd)).report
    await night('in')
    await night('in/a')
    expect(await night('in/a')).toMatchObject({
      comparison: { fixed: [], noLongerSeen: [{ leg: 'b' }] },
    })
    expect((await night('in')).comparison).toMatchObject({ new: [], stillFailing: [{ leg: 'b' }] })
  })

  test('refuses what would install', async () => {
    expect(await merge(legs, ['in', '--chart', 'app'])).toMatchObject({
      code: 2,
      summary: expect.stringContaining('cannot be used with `merge`'),
    })
  })
})
