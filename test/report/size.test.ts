import { expect, test } from 'vitest'
import { annotationsOf } from '../../src/report/annotations.ts'
import { renderSummary } from '../../src/report/summary.ts'
import { containerRun, event, finding, hook, pod, redactedFullOf, redactedOf, run, snapshot } from './made-up.ts'
import { elementsOfMarkdown, textsOf } from './parsed.ts'

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index))
const wide = (start) => `${start} `.padEnd(2000, '漢')

function summaryOf(...parts) {
  const summary = renderSummary(redactedOf(...parts))
  expect(Buffer.byteLength(summary)).toBeLessThan(1024 * 1024)
  return summary
}

function noisy(events) {
  const others = times(10, (index) => `other-${index}`)
  return snapshot({
    objects: [...others.map((name) => pod(name, name)), pod('web-1')],
    containerRuns: [...others, 'web-1'].map((name) =>
      containerRun(name, [...times(199, wide), `last words of ${name}`]),
    ),
    events: times(events, (index) => event('web-1', { message: wide(`event ${index}`) })),
  })
}

test("logs go first, and the failing container's last words stay", () => {
  const summary = summaryOf([run()], { snapshots: [noisy(20)] })
  expect(summary).toMatch(/^## ❌ Deployment\/web cannot pull/)
  expect(summary).toContain('last words of web-1')
  expect(summary).not.toContain('last words of other')
  expect(summary).toContain('event 19 ')
  expect(summary).toContain("Cut to fit GitHub's 1 MiB: logs.")
})

test('events go next', () => {
  const summary = summaryOf([run()], { snapshots: [noisy(300)] })
  expect(summary).toContain('last words of web-1')
  expect(summary).toContain('270 more events')
  expect(summary).toContain('1 MiB: logs and events.')
})

test('10,000 events of 100 replicas are told once each', () => {
  const events = times(10_000, (index) => event(`web-${index % 100}`, { message: `fault ${Math.floor(index / 100)}` }))
  const summary = summaryOf([run()], {
    snapshots: [snapshot({ objects: times(100, (index) => pod(`web-${index}`)), events })],
  })
  expect(summary.match(/Failed ×100 on Pod\/web-0 and 99 others/g)).toHaveLength(100)
  expect(summary).not.toContain('Cut to fit')
})

test('hundreds of runs with huge findings still give a summary that has the first cause', () => {
  const runs = times(200, (index) => {
    const texts = { title: wide(`fault ${index}`), evidence: times(40, () => wide('')), fix: '* '.repeat(2000) }
    return run({ id: `run-${index}`, findings: [finding(texts)], hooks: times(50, () => hook()), notes: [wide(index)] })
  })
  const summary = summaryOf(runs, { snapshots: runs.map(() => snapshot()) })
  expect(textsOf(elementsOfMarkdown(summary), 'h3')[0]).toContain('fault 0 ')
  expect(summary).toContain('the details of later faults')
})

test.each(['漢', '` ', '\n', '| '])('100 kB of %j in every field stays within each limit', (piece) => {
  const huge = redactedFullOf(piece.repeat(100_000 / piece.length), { runs: 2 })
  expect(Buffer.byteLength(renderSummary(huge))).toBeLessThan(1024 * 1024)
  for (const { title, message } of annotationsOf(huge)) {
    expect(title.length).toBeLessThanOrEqual(255)
    expect(message.length).toBeLessThan(4096)
    expect(message).toContain('Fix: ')
  }
})
