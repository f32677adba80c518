import { describe, expect, test } from 'vitest'
import { renderJunit } from '../../src/report/junit.ts'
import { renderSummary } from '../../src/report/summary.ts'
import {
  containerRun,
  event,
  finding,
  hook,
  passed,
  pod,
  redactedOf,
  report,
  run,
  snapshot,
  warning,
} from './made-up.ts'
import { elementsOfMarkdown, elementsOfXml, textsOf } from './parsed.ts'

const LINKS = { blobUrl: 'https://git.example/o/r/blob/abc', docsUrl: 'https://git.example/o/hv/blob/v1/docs' }
const pageOf = (...parts) => elementsOfMarkdown(renderSummary(redactedOf(...parts), LINKS))
const linksOf = (page) => page.filter(({ name }) => name === 'a').map(({ attributes }) => attributes.href)
const rowsOf = (page) => textsOf(page, 'tr').map((row) => row.split('\n'))

describe('a failing run', () => {
  test('opens with the cause, then its symptoms, the other causes and the warnings', () => {
    const findings = [
      finding(),
      finding({ title: 'Second cause', fingerprint: 'f2' }),
      finding({ title: 'Its symptom', fingerprint: 'f3', causedBy: 'f1' }),
      warning(),
    ]
    const page = pageOf([run({ findings })])
    expect(page[1]).toMatchObject({ name: 'h2', text: '❌ Deployment/web cannot pull busybox:9.9.9' })
    expect(page[0].text).toMatch(/manifest unknown.*Use a tag.*Its symptom.*Second cause.*replicaCuont/s)
  })

  test('marks the line, and links to it and to the rule', () => {
    const excerpt = { firstLine: 9, lines: ['image:', '  tag: 9.9.9'] }
    const locations = [{ file: 'my charts/a(1)#/values.yaml', line: 10, role: 'value', excerpt }]
    const page = pageOf([run({ findings: [finding({ locations })] })])
    expect(textsOf(page, 'pre')).toContain('9 │ image:\n! 10 │   tag: 9.9.9')
    expect(new Set(linksOf(page))).toEqual(
      new Set([
        `${LINKS.docsUrl}/rules.md#image-not-found`,
        `${LINKS.blobUrl}/my%20charts/a%281%29%23/values.yaml#L10`,
      ]),
    )
  })

  test('does not link to a file outside the repository', () => {
    const locations = [{ file: '../values.yaml', line: 1, role: 'value' }]
    expect(linksOf(pageOf([run({ findings: [finding({ locations })] })]))).toHaveLength(1)
  })

  test("shows the failing container's log first, and equal attempts once", () => {
    const containerRuns = [
      containerRun('db-1', ['db is fine'], { exit: { code: 0 } }),
      containerRun('web-1', ['prepared'], { container: 'setup', init: true, exit: { code: 0 } }),
      ...[0, 1, 2].map((attempt) =>
        containerRun('web-1', [attempt ? 'lock is held' : 'disk is full'], { attempt, firstSeenAt: attempt }),
      ),
    ]
    const { text } = pageOf([run()], {
      snapshots: [snapshot({ objects: [pod('db-1', 'db'), pod('web-1')], containerRuns })],
    })[0]
    expect(text).toMatch(
      /attempt 3: exit code 1; the same in 1 other start\s+lock is held.*disk is full.*init container setup.*db is fine/s,
    )
  })

  test('shows the first crash and a cited log, however many others there are', () => {
    const said = ['disk is full', 'lock is held', 'lock is stale', 'lock is lost', 'lock is lost']
    const containerRuns = [
      containerRun('cache-1', ['cache is fine'], { exit: { code: 0 } }),
      containerRun('db-1', ['no such role'], { exit: undefined }),
      ...said.map((line, attempt) =>
        containerRun('web-1', [`12:00:0${attempt} [${attempt + 7}] ${line}`], { attempt, firstSeenAt: attempt }),
      ),
    ]
    const findings = [finding({ logs: [{ pod: 'db-1', container: 'main', attempt: 0 }] })]
    const objects = [pod('cache-1', 'cache'), pod('db-1', 'db'), pod('web-1')]
    const { text } = pageOf([run({ findings })], { snapshots: [snapshot({ objects, containerRuns })] })[0]
    expect(text).toMatch(
      /attempt 5: exit code 1; the same in 1 other start.*is stale.*the first crash.*disk is full.*no such role.*cache is fine/s,
    )
    expect(text.match(/lock is lost/g)).toHaveLength(1)
  })

  test('does not mark a line that is only where the container or resource is defined', () => {
    const locations = [
      { file: 'web.yaml', line: 3, role: 'template', excerpt: { firstLine: 3, lines: ['command: x'] } },
    ]
    const { text } = pageOf([run({ findings: [finding({ locations, approximate: true })] })])[0]
    expect(text).toMatch(/only where the container or resource is defined\. web\.yaml:3/)
    expect(text).not.toContain('command: x')
  })

  test('shows the warnings of any object, and other events only of what is unhealthy, in order', () => {
    const well = pod('db-1', 'db', { phase: 'Succeeded' })
    const events = [
      event('web-1', { type: 'Normal', reason: 'Pulling', firstSeenAt: 1 }),
      event('db-1', { type: 'Normal', reason: 'Started', firstSeenAt: 2 }),
      event('db-1', { reason: 'Unhealthy', firstSeenAt: 3 }),
      event('web-1', { reason: 'BackOff', firstSeenAt: 4 }),
    ]
    const { text } = pageOf([run()], { snapshots: [snapshot({ objects: [well, pod('web-1')], events })] })[0]
    expect(text.match(/\w+(?= on Pod)/g)).toEqual(['Pulling', 'Unhealthy', 'BackOff'])
  })

  test('shows where a log was cut, and a line that repeats once', () => {
    const lines = [...Array(20).fill('waiting'), 'twice', 'twice', 'gave up']
    const containerRuns = [containerRun('web-1', [], { log: { state: 'read', lines, omitted: 500 } })]
    expect(textsOf(pageOf([run()], { snapshots: [snapshot({ containerRuns })] }), 'pre')).toContain(
      'waiting\n… the same 19 more times …\n… 500 lines not kept …\ntwice\ntwice\ngave up',
    )
  })

  test('says what it could not see', () => {
    const { now } = snapshot()
    const gaps = [{ from: now - 3000, reason: 'connection reset' }]
    const unreadable = [{ kind: 'Node', reason: 'forbidden' }]
    expect(textsOf(pageOf([run()], { snapshots: [snapshot({ gaps, unreadable })] }), 'li').slice(-2)).toEqual([
      expect.stringMatching(/unreachable for 3.0 s, from 1.2 s into the run to its end: connection reset/),
      expect.stringMatching(/Could not read Node cluster-wide: forbidden/),
    ])
  })
})

test('a passing run is a few lines and its hooks', () => {
  const seen = snapshot({ objects: [pod('web-1')], containerRuns: [containerRun('web-1', ['chatter'])] })
  const summary = renderSummary(redactedOf([passed({ hooks: [hook()] })], { snapshots: [seen] }))
  expect(summary).toMatch(/^## ✅ demo passed.*```mermaid.*✓ migrate \(2\.5 s\)/s)
  expect(summary).not.toContain('chatter')
})

test('a report without runs says why', () => {
  expect(textsOf(pageOf([]), 'h2')).toEqual(['✅ Nothing to verify'])
  const page = pageOf([], {
    errors: [{ message: 'timeout: soon is no duration' }, { message: 'No helm', detail: 'ENOENT' }],
  })
  expect(page[0].text).toMatch(/timeout: soon is no duration.*No helm\s+ENOENT/s)
})

describe('many runs', () => {
  const runs = [
    passed({ id: 'fine' }),
    run({ id: 'later', result: 'skipped', reason: 'It needs web.', findings: [] }),
    run(),
    run({ id: 'web-ha' }),
    run({ id: 'cut', result: 'error', reason: 'The run was cancelled.', findings: [] }),
  ]

  test('open with one table, failures first, and a shared fault is told once', () => {
    const page = pageOf(runs)
    expect(textsOf(page, 'h2')).toEqual(['❌ 2 of 5 runs failed, 1 could not be judged, 1 passed, 1 skipped'])
    expect(rowsOf(page).map(([id]) => id)).toEqual(['Run', 'web', 'web-ha', 'cut', 'later', 'fine'])
    expect(textsOf(page, 'h3')).toEqual(['❌ Deployment/web cannot pull busybox:9.9.9'])
    expect(page[0].text).toContain('In web and web-ha')
  })

  test('are test cases in junit.xml', () => {
    const elements = elementsOfXml(renderJunit(redactedOf(runs, { errors: [{ message: 'No helm' }] })))
    expect(elements[1].attributes).toMatchObject({ tests: '6', failures: '2', errors: '2', skipped: '1' })
    expect(elements.filter(({ depth }) => depth === 3).map(({ name }) => name)).toEqual([
      'error',
      'skipped',
      'failure',
      'failure',
      'error',
    ])
    expect(elements.find(({ name }) => name === 'failure')).toMatchObject({
      attributes: { type: 'image-not-found' },
      text: expect.stringContaining('at charts/web/values.yaml:4'),
    })
  })

  test('give the rate of a flaky one, among the repeats that were judged', () => {
    const repeats = [
      passed(),
      run(),
      passed(),
      run({ findings: [finding({ title: 'In other words' })] }),
      passed(),
      { ...runs[4], id: 'web' },
    ]
    const page = pageOf(repeats.map((one, index) => ({ ...one, repetition: index + 1 })))
    expect(rowsOf(page).slice(1)).toEqual([
      ['web', '❌ flaky: failed 2 of 5 (40%)', 'image-not-found Deployment/web', '4.2 s'],
    ])
    expect(textsOf(page, 'h3')).toHaveLength(1)
  })

  test('are compared with the previous report by run and fingerprint', () => {
    const failing = (id, title) => run({ id, findings: [finding({ title, fingerprint: title })] })
    const previous = report([
      failing('a', 'Old'),
      failing('b', 'Gone'),
      failing('c', 'Hidden'),
      failing('other shard', 'Unrun'),
    ])
    const { text } = pageOf([failing('a', 'Old'), passed({ id: 'b' }), failing('c', 'Fresh')], { previous })[0]
    expect(text).toMatch(
      /New: 1\s+c: Fresh.*Still failing: 1\s+a: Old.*Fixed: 1\s+b: Gone.*not known to be fixed: 1\s+c: Hidden/s,
    )
    expect(text).not.toContain('Unrun')
  })
})
