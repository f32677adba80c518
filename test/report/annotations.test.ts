import { expect, test } from 'vitest'
import { annotationsOf, rootCauseOf } from '../../src/report/annotations.ts'
import { finding, passed, redactedOf, run, warning } from './made-up.ts'

const titlesOf = (...parts) => annotationsOf(redactedOf(...parts)).map(({ level, title }) => `${level}: ${title}`)
const fault = (title, fields = {}) => finding({ title, fingerprint: title, ...fields })

test('a root cause stands alone on its line, with its evidence and its fix', () => {
  const locations = [...finding().locations, { file: 'charts/web/templates/web.yaml', line: 20, role: 'template' }]
  expect(annotationsOf(redactedOf([run({ findings: [finding({ locations })] })]))).toEqual([
    {
      level: 'error',
      title: 'Deployment/web cannot pull busybox:9.9.9',
      message: [
        'Deployment/web → ErrImagePull',
        'Failed: manifest unknown',
        'Fix: Use a tag that exists.',
        'See also charts/web/templates/web.yaml:20.',
        'Rule image-not-found.',
      ].join('\n'),
      file: 'charts/web/values.yaml',
      line: 4,
    },
  ])
})

test.each([
  [{ role: 'value', key: 'image.tag', input: 'set' }, 'image.tag is set in the set input.'],
  [{ role: 'template', file: '../web/templates/web.yaml', line: 3 }, 'See also ../web/templates/web.yaml:3.'],
])('a place outside the repository is named, and not annotated: %j', (location, said) => {
  const [annotation] = annotationsOf(redactedOf([run({ findings: [finding({ locations: [location] })] })]))
  expect(annotation.file).toBeUndefined()
  expect(annotation.message).toContain(said)
})

test('symptoms and ignored findings get none', () => {
  const findings = [
    fault('skipped', { ignored: true, rule: 'crash-loop' }),
    fault('cause'),
    fault('symptom', { causedBy: 'cause' }),
    warning(),
  ]
  expect(titlesOf([run({ findings })])).toEqual(['error: cause', 'warning: Nothing reads replicaCuont'])
  expect(rootCauseOf(redactedOf([run({ findings })]).report)).toBe('image-not-found')
})

test('a passing run has no error and no root cause', () => {
  const runs = [passed({ findings: [fault('excused', { ignored: true }), warning()] })]
  expect(titlesOf(runs)).toEqual(['warning: Nothing reads replicaCuont'])
  expect(rootCauseOf(redactedOf(runs).report)).toBe('')
})

test('warnings that failed a run are errors', () => {
  expect(titlesOf([run({ findings: [warning()] })])).toEqual(['error: Nothing reads replicaCuont'])
})

test('a run that did not pass has an error even without a finding', () => {
  expect(titlesOf([run({ findings: [] })])).toEqual(['error: web: Helm failed.'])
  const cancelled = run({ result: 'error', reason: 'The run was cancelled.', findings: [warning()] })
  expect(titlesOf([cancelled])).toEqual(['error: web: The run was cancelled.', 'warning: Nothing reads replicaCuont'])
})

test('a problem with the input is an error on its line', () => {
  const errors = [
    { message: 'plan: no release db', fix: 'Add it.', location: { file: 'plan.yaml', line: 7, role: 'plan' } },
  ]
  expect(annotationsOf(redactedOf([], { errors }))).toEqual([
    {
      level: 'error',
      title: 'plan: no release db',
      message: 'plan: no release db\nFix: Add it.',
      file: 'plan.yaml',
      line: 7,
    },
  ])
})

test("the ten are shared, each run's likeliest cause first", () => {
  const many = Array.from({ length: 12 }, (_, index) => fault(`a${index}`))
  const annotations = annotationsOf(redactedOf([run({ findings: many }), run({ id: 'other', findings: [fault('b')] })]))
  expect(annotations.map(({ title }) => title).join(' ')).toBe('a0 b a1 a2 a3 a4 a5 a6 a7 a8')
  expect(annotations.at(-1).message).toContain('The job summary has 3 more errors.')
})

test('a fault that runs share is told once, and faults that only look alike are not', () => {
  const of = (id, fields = {}) => {
    const findings = [fault(`No node for Deployment/${id}-web`, { resource: `Deployment/${id}-web`, ...fields })]
    return run({ id, release: id, findings })
  }
  const elsewhere = { locations: [{ file: 'other.yaml', line: 1, role: 'value' }] }
  expect(annotationsOf(redactedOf([of('alpha'), of('bravo')])).map(({ message }) => message)).toEqual([
    expect.stringContaining('in alpha and bravo.'),
  ])
  expect(titlesOf([of('alpha'), of('bravo', elsewhere)])).toHaveLength(2)
  expect(titlesOf([of('alpha', { blame: 'cluster' }), of('bravo', { blame: 'cluster', ...elsewhere })])).toHaveLength(1)
})

test('a title that GitHub would cut is whole in the message', () => {
  const title = `${'long '.repeat(80)}end`
  expect(annotationsOf(redactedOf([run({ findings: [fault(title)] })]))[0].message).toContain(title)
})

test('an annotation that is only on the container says that its line is not the cause', () => {
  const [{ message, line }] = annotationsOf(redactedOf([run({ findings: [finding({ approximate: true })] })]))
  expect([line, message]).toEqual([4, expect.stringContaining('No line is known to cause this.')])
})
