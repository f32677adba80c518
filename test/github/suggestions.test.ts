import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { replacementsOf } from '../../src/github/replacements.ts'
import { finding, passed, redactedOf, run, warning } from '../report/made-up.ts'
import { commitAll, writeFiles } from '../support/git.ts'
import { BASE, FILE, HEAD, numbered, patchOf, pullEvent, pullRequest } from './posting.ts'

const withPatch = (patch) => redactedOf([run({ findings: [finding({ patch })] })])
const crlf = (text) => text.replaceAll('\n', '\r\n')
const twice = HEAD.replace('key35: a', 'key35: typo')

test.for([
  ['a line', HEAD, BASE],
  ['a deleted line', HEAD, HEAD.replace('key20: typo\n', '')],
  ['an added line', HEAD, HEAD.replace('key20: typo\n', '$&more: b\n')],
  ['an added line at the edge of the hunk', HEAD, HEAD.replace('key17: a\n', 'more: b\n$&')],
  ['lines near each other', HEAD, BASE.replace('key22: a', 'key22: b')],
  ['a line that the pull request deleted', BASE.replace('key20: a\n', ''), BASE],
  ['a fence', HEAD, HEAD.replace('key20: typo', '```\nkey20: a')],
  ['a last line with no end', `${BASE}last: typo`, `${BASE}last: a`],
])('%s is suggested, and committing it gives the patched file', async ([, head, fixed]) => {
  const { github, post } = await pullRequest({}, { [FILE]: BASE }, { [FILE]: head })
  expect(await post(withPatch(patchOf(head, fixed)))).toBeUndefined()
  expect(github.reviewComments).toHaveLength(1)
  expect(github.commitSuggestion(github.reviewComments[0].id)).toBe(fixed)
  expect(github.violations).toEqual([])
})

test.for([
  ['a file with CRLF', FILE, crlf],
  ['a name with a space and an accent', 'charts/my café/values.yaml', (text) => text],
])('%s gets its suggestion', async ([, file, saved]) => {
  const { github, post } = await pullRequest({}, { [file]: saved(BASE) }, { [file]: saved(HEAD) })
  await post(withPatch(patchOf(saved(HEAD), saved(BASE), file)))
  expect(github.reviewComments).toMatchObject([
    { path: file, line: 20, body: expect.stringContaining('```suggestion\nkey20: a\n```') },
  ])
})

test.for([
  ['outside the diff', patchOf(HEAD, HEAD.replace('key3: a', 'key3: b'))],
  ['partly outside it', patchOf(HEAD, BASE.replace('key3: a', 'key3: b'))],
  ['across the end of a hunk', patchOf(HEAD, HEAD.replace('key23: a\nkey24: a', 'other: b'))],
  ['of another file', patchOf(HEAD, BASE, 'charts/other/values.yaml')],
  ['of other text than the head has', patchOf(HEAD.replace('typo', 'else'), BASE)],
  ['that deletes the file', patchOf(HEAD, '').replace(`b/${FILE}`, '/dev/null')],
  ['with a character that cannot be shown', patchOf(HEAD, HEAD.replace('typo', '\x07'))],
])('a patch %s is only in the comment', async ([, patch]) => {
  const { github, post } = await pullRequest()
  expect(await post(withPatch(patch))).toBeUndefined()
  expect([github.comments.length, github.reviewComments, github.violations]).toEqual([1, [], []])
})

test('a patch in two hunks is two suggestions that say so', async () => {
  const { github, post } = await pullRequest({}, { [FILE]: BASE }, { [FILE]: twice })
  await post(withPatch(patchOf(twice, BASE)))
  expect(github.reviewComments).toMatchObject([{ line: 20 }, { line: 35 }])
  expect(github.reviewComments[1].body).toContain('part 2 of 2')
})

test('lines are counted in the head, when the trial merge has more above them', async () => {
  const { github, post } = await pullRequest()
  const above = 'one: 1\ntwo: 2\n'
  await post(withPatch(patchOf(above + HEAD, above + BASE)), { inHead: (it) => ({ ...it, line: it.line - 2 }) })
  expect(github.commitSuggestion(github.reviewComments[0].id)).toBe(BASE)
})

test('it is not repeated by another leg or after a push that moves it, and is once it is outdated', async () => {
  const { github, post, cwd } = await pullRequest()
  const push = async (text, fixed) => {
    writeFiles(cwd, { [FILE]: text })
    const head = await commitAll(cwd)
    github.push(7, head)
    await post(withPatch(patchOf(text, fixed)), { event: pullEvent(head) })
    return github.reviewComments.map(({ line }) => line)
  }
  await post(withPatch(patchOf(HEAD, BASE)))
  await post(withPatch(patchOf(HEAD, BASE)), { inputs: { leg: 'other' } })
  expect(await push(`top: 1\n${HEAD}`, `top: 1\n${BASE}`)).toEqual([21])
  expect(await push(HEAD.replace('typo', 'again'), BASE)).toEqual([null, 20])
  expect(github.violations).toEqual([])
})

test('legs that end together leave one', async () => {
  const { github, post } = await pullRequest()
  await Promise.all(['a', 'b', 'c'].map((leg) => post(withPatch(patchOf(HEAD, BASE)), { inputs: { leg } })))
  expect(github.requests.filter(({ method }) => method === 'DELETE').length).toBeGreaterThan(0)
  expect([github.comments.length, github.reviewComments.length]).toEqual([3, 1])
})

test('nothing is suggested for a pass, or for a commit that is no longer the head', async () => {
  const { github, post, cwd } = await pullRequest()
  await post(redactedOf([passed({ findings: [warning({ patch: patchOf(HEAD, BASE) })] })]))
  writeFiles(cwd, { other: '' })
  github.push(7, await commitAll(cwd))
  await post(withPatch(patchOf(HEAD, BASE)))
  expect(github.reviewComments).toEqual([])
})

test('a file on a later page of the diff is found', async () => {
  const many = Object.fromEntries(Array.from({ length: 150 }, (_, index) => [`a/${index}`, `${index}\n`]))
  const { github, post } = await pullRequest({}, { [FILE]: BASE }, { ...many, [FILE]: HEAD })
  await post(withPatch(patchOf(HEAD, BASE)))
  expect(github.reviewComments).toHaveLength(1)
})

test('whatever is suggested gives exactly the patched file', () => {
  const edit = fc.tuple(
    fc.nat(20),
    fc.nat(2),
    fc.array(fc.constantFrom('', 'x', '-y', '+z', 'key3: a'), { maxLength: 2 }),
  )
  const edited = (text, edits) =>
    `${edits.reduce((lines, [at, gone, more]) => lines.toSpliced(at, gone, ...more), text.split('\n').slice(0, -1)).join('\n')}\n`
  let offered = 0
  const property = fc.property(
    fc.array(edit, { maxLength: 4 }),
    fc.array(edit, { maxLength: 2 }),
    fc.nat(3),
    (a, b, context) => {
      const base = numbered(20)
      const head = edited(base, a)
      const fixed = edited(head, b)
      const diff = patchOf(base, head).replace(/^[^@]*/, '')
      const found = replacementsOf(patchOf(head, fixed, FILE, context), new Map([[FILE, diff]]), (it) => it)
      if (found.length === 0) return
      offered++
      const lines = found.reduceRight(
        (all, it) => all.toSpliced(it.start - 1, it.before.length, ...it.after),
        head.split('\n'),
      )
      expect(lines.join('\n')).toBe(fixed)
    },
  )
  fc.assert(property, { seed: 20_261_231, numRuns: 1000 })
  expect(offered).toBeGreaterThan(100)
})
