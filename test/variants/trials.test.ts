// The installs are played by a function of what is undone. Real ones are in test/e2e/variants.test.ts.
import { expect, test } from 'vitest'
import { conclude } from '../../src/variants/conclude.ts'
import { STAGES } from '../../src/variants/fault.ts'
import { tryOut } from '../../src/variants/trials.ts'

const [PASSES, SAME] = [{ result: 'passes' }, { result: 'same' }]
const other = (headway, resource = 'Deployment/web') => ({
  result: 'other',
  headway,
  others: [{ title: 'another', resource }],
})

/** `ties` has a name for each suspect. `play` is given the names that are undone, joined, or `patch`. */
async function concluded(
  ties,
  play,
  { patch, stage = 'started', operation = 'install', besides = [], isOneOff, ...options } = {},
) {
  const suspects = Object.entries(ties).map(([name, tie]) => {
    const change = { name }
    change.with = [change]
    return { change, tie, score: { line: 100, words: 11 }[tie] ?? 1, echoes: new Set() }
  })
  const finding = { resource: 'Deployment/web', patch: patch && 'of the rule' }
  const fault = { finding, isOneOff, stage: STAGES[stage], snapshot: { run: { operation } } }
  const inquiry = { fault, suspects, changes: suspects.map(({ change }) => change), tried: [], patch }
  const installs = []
  await tryOut(inquiry, {
    ...{ width: 3, isAlike: true, isUpgrade: operation === 'upgrade', cannotUndo: () => false, ...options },
    async install(what) {
      const name = what === 'patch' ? what : what.map((it) => it.name).join('')
      const variant = play(name, installs.push(name))
      return variant && { variant: { others: [], ...variant } }
    },
  })
  const comparison = {
    ...{ base: { name: 'main', besides }, describe: ({ change }) => change.name },
    undoPatch: (changes) => `undo ${changes.map(({ name }) => name)}`,
  }
  const reveal = ({ variant }) => variant.others.map((it) => ({ finding: it, isOwn: variant.isOwn }))
  const { attribution, revealed } = conclude(inquiry, suspects.length > 0 ? comparison : undefined, reveal)
  return { ...attribution, revealed: revealed.length, installs }
}

const culprit = (name) => (undone) => (undone.includes(name) ? PASSES : SAME)

test('a change that the failure names is proved by two installs', async () => {
  expect(await concluded({ a: 'words', b: undefined }, culprit('a'))).toEqual({
    ...{ origin: 'change', proved: true, changes: ['a'], patch: 'undo a', undoes: true, patchResult: 'passes' },
    conclusion: 'This change breaks it; with it undone, the release passes.',
    revealed: 0,
    installs: ['a', ''],
  })
})

test('a fault that no process had a part in needs no second failure, unless the variant runs otherwise', async () => {
  expect((await concluded({ a: 'line' }, culprit('a'), { stage: 'created' })).installs).toEqual(['a'])
  expect((await concluded({ a: 'line' }, culprit('a'), { stage: 'created', isAlike: false })).installs).toEqual([
    'a',
    '',
  ])
})

test('a favourite that is innocent is not blamed', async () => {
  expect(await concluded({ a: 'line', b: undefined, c: undefined }, culprit('c'))).toMatchObject({
    proved: true,
    changes: ['c'],
  })
})

test('a base that has the fault blames no change, and is not the origin if more has changed', async () => {
  const conclusion = 'The base fails in the same way.'
  expect(await concluded({ a: 'line', b: undefined }, () => SAME)).toMatchObject({
    origin: 'base',
    proved: true,
    conclusion,
  })
  expect(await concluded({ a: 'line' }, () => SAME, { besides: ['the release db'] })).not.toHaveProperty('origin')
})

test.for([
  ['the unchanged chart passes', 'line', () => PASSES],
  ['it passes the second time', undefined, (undone, count) => (undone || count > 2 ? PASSES : SAME)],
  ['the fault comes without the change too', undefined, (undone, count) => (undone && count < 3 ? PASSES : SAME)],
])('no change is blamed when %s', async ([, tie, play]) => {
  const { origin, patch, conclusion } = await concluded({ a: tie }, play)
  expect([origin, patch]).toEqual([undefined, undefined])
  expect(conclusion).toContain('No change is blamed')
})

test('after an upgrade, nothing more is installed unless the unchanged chart fails as a first install', async () => {
  const found = await concluded({ a: 'line' }, () => PASSES, { operation: 'upgrade', isAlike: false })
  expect(found).toMatchObject({ origin: 'change', installs: [''] })
  expect(found).not.toHaveProperty('proved')
})

test.for([
  ['has no room', () => ({ result: 'not-tried' })],
  ['fails in another way unchanged', (undone) => (undone ? PASSES : other('earlier'))],
  ['passes, and the time is up before the unchanged chart has failed', (undone) => (undone ? PASSES : undefined)],
])('a variant that %s proves nothing', async ([, play]) => {
  const { origin, proved, patchResult } = await concluded({ a: 'words' }, play)
  expect([origin, proved, patchResult]).toEqual(['change', undefined, undefined])
})

test('a change that nothing else points at is not proved by one pass', async () => {
  const found = await concluded({ a: undefined }, (undone, count) => (count > 2 ? undefined : culprit('a')(undone)))
  expect([found.origin, found.proved, found.patchResult]).toEqual(['change', undefined, 'passes'])
})

test('a hook that failed at its only try is installed a second time, however well it is tied', async () => {
  expect((await concluded({ a: 'line' }, culprit('a'), { isOneOff: true })).installs).toEqual(['a', '', 'a', ''])
})

test('a change without which the release fails otherwise gets no patch', async () => {
  const { origin, patch, conclusion } = await concluded({ a: 'line' }, (undone) => (undone ? other('level') : SAME))
  expect([origin, patch]).toEqual(['change', undefined])
  expect(conclusion).toContain('With it undone, the release fails in another way.')
})

test('a change that only stands alone is not blamed when more may differ', async () => {
  const found = await concluded({ a: undefined }, () => undefined, { besides: ['the release db'] })
  expect([found.origin, found.changes]).toEqual([undefined, ['a']])
})

test('two changes that are at fault only together are both told', async () => {
  const found = await concluded({ a: 'line', b: 'line' }, (undone) => (undone ? PASSES : SAME))
  expect(found).toMatchObject({ changes: ['a', 'b'], patch: 'undo a' })
  expect(found.conclusion).toBe('These changes break it only together; with either undone, the release passes.')
})

test('of two faults in one container, the first is blamed on its own change', async () => {
  const play = (undone) => ({ a: other('level'), ab: PASSES })[undone] ?? SAME
  expect(await concluded({ a: 'line', b: undefined }, play)).toMatchObject({
    changes: ['a'],
    patchResult: 'reveals',
    revealed: 1,
  })
})

test("a rule's patch within the change is offered in place of undoing it, if it works", async () => {
  const patch = { isWithin: true }
  const working = await concluded({ a: 'line' }, (undone) => (undone ? PASSES : SAME), { patch })
  expect([working.patch, working.patchResult, working.proved]).toEqual([undefined, 'passes', true])
  const failing = await concluded({ a: 'line' }, (undone) => (undone === 'a' ? PASSES : SAME), { patch })
  expect([failing.patch, failing.patchResult]).toEqual(['undo a', 'passes'])
})

test.for([
  ['passes', PASSES, { patchResult: 'passes', revealed: 0 }],
  ['lets another fault show', other('further'), { patchResult: 'reveals', revealed: 1 }],
  ['leaves the fault', SAME, { patch: '', revealed: 0 }],
  ['writes another wrong value', { ...other('level'), isOwn: true }, { patch: '', revealed: 0 }],
  ['makes the object fail sooner', other('earlier'), { patch: '', revealed: 0 }],
  ['is cut short by another object', other('earlier', 'Job/migrate'), { revealed: 0 }],
])('a patch that %s', async ([, variant, expected]) => {
  expect(await concluded({}, () => variant, { patch: {} })).toEqual({ ...expected, installs: ['patch'] })
})
