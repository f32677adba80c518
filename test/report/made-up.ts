// Not recorded from a cluster: these are for sizes and texts that no real release gives on demand.
import { createRedactor } from '../../src/redact/create.ts'
import { compareReports } from '../../src/report/compare.ts'
import { redactReport } from '../../src/report/redacted-report.ts'
import { resultOf } from '../../src/session/result.ts'

const START = Date.parse('2026-01-01T00:00:00Z')

export const finding = (fields = {}) => ({
  rule: 'image-not-found',
  severity: 'error',
  blame: 'values',
  title: 'Deployment/web cannot pull busybox:9.9.9',
  resource: 'Deployment/web',
  evidence: ['Failed: manifest unknown'],
  fix: 'Use a tag that exists.',
  chain: ['Deployment/web', 'ErrImagePull'],
  fingerprint: 'f1',
  locations: [{ file: 'charts/web/values.yaml', line: 4, role: 'value', key: 'image.tag' }],
  ...fields,
})

export const warning = (fields = {}) =>
  finding({
    rule: 'values-unread',
    severity: 'warning',
    title: 'Nothing reads replicaCuont',
    fingerprint: 'w1',
    ...fields,
  })

export const hook = (fields = {}) => ({
  name: 'migrate',
  kind: 'Job',
  event: 'pre-install',
  weight: 0,
  phase: 'succeeded',
  attempts: 1,
  startedAt: new Date(START + 1000).toISOString(),
  durationMs: 2500,
  ...fields,
})

export const run = (fields = {}) => ({
  id: 'web',
  release: 'demo',
  namespace: 'shop',
  chart: 'charts/web',
  result: 'failed',
  reason: 'Helm failed.',
  durationMs: 4200,
  hooks: [],
  findings: [finding()],
  notes: [],
  ...fields,
})

export const passed = (fields = {}) =>
  run({ result: 'passed', reason: 'The release is ready.', findings: [], ...fields })

export const pod = (name, root = 'web', status = { phase: 'Pending' }) => ({
  object: { apiVersion: 'v1', kind: 'Pod', metadata: { name, namespace: 'shop', uid: name }, status },
  root: { kind: 'Deployment', name: root, namespace: 'shop' },
  current: true,
  firstSeenAt: START,
  changedAt: START,
})

const podRef = (name) => ({ kind: 'Pod', name, namespace: 'shop', uid: name })

export const event = (name, fields = {}) => ({
  object: podRef(name),
  type: 'Warning',
  reason: 'Failed',
  message: 'manifest unknown',
  source: 'kubelet',
  count: 1,
  firstSeenAt: START,
  lastSeenAt: START,
  ...fields,
})

export const containerRun = (name, lines, fields = {}) => ({
  pod: podRef(name),
  container: 'main',
  init: false,
  attempt: 0,
  firstSeenAt: START,
  wasReady: false,
  exit: { code: 1, seenAt: START },
  log: { state: 'read', lines, omitted: 0 },
  ...fields,
})

export const helm = (stderr) => ({
  command: 'install',
  code: 1,
  stdout: '',
  stderr,
  startedAt: START,
  endedAt: START + 4000,
  interrupted: false,
  networkFailure: false,
  superseded: false,
})

export const snapshot = (fields = {}) => ({
  version: 1,
  now: START + 4200,
  run: {
    release: 'demo',
    namespace: 'shop',
    chart: { name: 'web', display: 'charts/web', dependencies: [], largestFiles: [] },
    operation: 'install',
    cluster: 'existing',
    helmVersion: '4.2.4',
    judging: { timeoutMs: 60_000, stabilityMs: 0, failFast: true, wait: true, test: true, failOn: 'error', ignore: [] },
    startedAt: START,
    deadlineAt: START + 60_000,
  },
  phase: 'installing',
  ...Object.fromEntries(
    `rendered unreadValues objects context listed unreadable events containerRuns hooks helm disturbances gaps
    descriptions notes`
      .split(/\s+/)
      .map((list) => [list, []]),
  ),
  ...fields,
})

export const report = (runs, errors = []) => ({ version: 1, result: resultOf(runs, errors), runs, errors, notes: [] })

export function redactedOf(
  runs,
  { snapshots = [], errors = [], previous = undefined, redactor = createRedactor() } = {},
) {
  const outcomes = runs.map((one, index) => ({ report: one, snapshot: snapshots[index] }))
  const made = report(runs, errors)
  return redactReport(
    { report: { ...made, comparison: previous && compareReports(made, previous) }, outcomes },
    redactor,
  )
}

/** A report that has `text` wherever a chart, a cluster, Helm or a user has a say. */
export function redactedFullOf(text, { runs = 1, redactor = createRedactor() } = {}) {
  const said = `x${text}`
  const locations = [
    { file: 'values.yaml', line: 1, role: 'value', key: said, excerpt: { firstLine: 1, lines: [text] } },
  ]
  const attribution = { conclusion: `No ${said} is to blame.`, changes: [{ summary: said, location: locations[0] }] }
  const variants = [{ name: said, result: 'other', reason: said, installed: true, durationMs: 1 }]
  const base = { commit: 'c0ffee', name: said, changes: 1, durationMs: 1 }
  const texts = {
    title: said,
    resource: said,
    evidence: [said, `${said}: ${said}`, `A${text}.`].map((line) => line.replace(/[\r\n\x85\u2028\u2029]/g, ' ')),
    fix: said,
    chain: [said, said],
    locations,
    ...attribution,
  }
  const findings = [finding(texts), finding({ ...texts, fingerprint: 'f2', causedBy: 'f1' }), warning(texts)]
  const names = {
    release: said,
    namespace: said,
    chart: said,
    chartVersion: said,
    reason: said,
    notes: [said],
    standing: said,
  }
  const all = Array.from({ length: runs }, (_, index) =>
    run({ ...names, id: `${text}${index}`, findings, base, variants, hooks: [hook({ name: text, event: text })] }),
  )
  const seen = snapshot({
    objects: [{ ...pod('web-1'), object: { ...pod('web-1').object, spec: { note: text } } }],
    events: [event('web-1', { reason: `${text} 1`, message: text })],
    containerRuns: [containerRun('web-1', [text], { container: text })],
    helm: [helm(said)],
    descriptions: [{ object: { kind: 'Service', name: text }, text }],
    gaps: [{ from: START, reason: said }],
    chartNotes: said,
    proof: {
      base,
      variants,
      findings: { f1: { ...attribution, patch: `+${text}\n` } },
      revealed: findings,
      notes: [said],
    },
  })
  const errors = [{ message: said.replace(/\n/g, ' '), detail: said, fix: said }]
  return redactedOf(all, { snapshots: all.map(() => seen), errors, previous: report(all), redactor })
}
