// The last snapshots of real runs with Helm 3.19 and 4.2 on Kubernetes 1.34, each of a small chart with one fault. A run
// is named by its chart's folder. The expected wording is model-labelled.

import * as fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { diagnose } from '../../../src/diagnose/diagnose.ts'
import { judge } from '../../../src/judge/verdict.ts'
import { valueAt } from '../../../src/model/kube.ts'
import { leavesOf } from '../../../src/model/tree.ts'
import { readRecording } from '../../support/recordings.ts'
import { wordingOf } from './wording.ts'

const runsOf = (major) => new Map(readRecording(`helm-errors/helm-${major}`).map((run) => [run.run.chart.display, run]))
const [helm3, helm4] = [runsOf(3), runsOf(4)]
const failed = [...helm3.values(), ...helm4.values()].filter((run) => judge(run)?.result === 'failed')
const rulesOf = (snapshot) => diagnose(snapshot).findings.map(({ rule }) => rule)

it('explains each fault, and alike for both Helms unless they treat it differently', async () => {
  const entries = [...helm4].map(([name, run]) => {
    const [four, three] = [run, helm3.get(name)].map((it) => wordingOf(it, { evidence: false }))
    return `# ${name}\n${four}\n${three === four ? '' : `## with Helm 3\n${three}\n`}`
  })
  await expect(entries.join('\n')).toMatchFileSnapshot('wording/helm-errors.txt')
})

it('leaves no failure unexplained', () => {
  expect(failed.length).toBeGreaterThan(250)
  expect(failed.filter((run) => rulesOf(run).includes('unexplained')).map(({ run }) => run.chart.display)).toEqual([])
})

it.each(['interrupted', 'networkFailure', 'superseded'])('reads nothing into an error that is %s', (flag) => {
  for (const name of [
    'nil-pointer',
    'env-number',
    'immutable-selector',
    'owned-by-release',
    'quota-objects',
    'locked',
  ]) {
    const run = helm4.get(name)
    const rules = rulesOf({ ...run, helm: run.helm.map((outcome) => ({ ...outcome, [flag]: true })) })
    expect(rules).not.toContain(rulesOf(run)[0])
  }
})

describe('before the cluster is touched', () => {
  const preflight = (name, change = (run) => run) => {
    const run = structuredClone(helm4.get(name))
    return diagnose(change({ ...run, phase: 'preflight', ending: undefined, helm: [] }) ?? run)
  }
  const withRoles = (roleOf) => (run) => ({
    ...run,
    rendered: run.rendered.map((it) => ({ ...it, role: roleOf(it.object) })),
  })
  const inCrds = withRoles(({ kind }) => (kind === 'Widget' ? 'manifest' : 'crd'))

  it('stops for kinds that are not served', () => {
    const { stop, findings } = preflight('kinds-unserved')
    expect([stop, ...findings.map(({ rule }) => rule)]).toEqual([true, 'api-removed', 'crd-missing'])
  })

  it.each(['app/crds/a.yaml', 'crds/a.yaml'])('names the file that Helm calls %s', (template) => {
    const { findings } = preflight('crd-in-templates', (run) => ({
      ...run,
      rendered: inCrds(run).rendered.map((item) => (item.role === 'crd' ? { ...item, template } : item)),
      run: { ...run.run, operation: 'upgrade' },
    }))
    expect(findings[0].fix).toContain('Apply crds/a.yaml before')
  })

  it('trusts crds/ on an install, and not on an upgrade', () => {
    expect(preflight('crd-in-templates', inCrds).findings).toEqual([])
    const upgrade = preflight('crd-in-templates', (run) => ({
      ...inCrds(run),
      run: { ...run.run, operation: 'upgrade' },
    }))
    expect(upgrade.findings[0].fix).toMatch(/^Helm applies crds\/ on the first install only/)
  })

  it("leaves a hook's custom kind to Helm, since an earlier hook may define it", () => {
    expect(
      preflight(
        'custom-kind',
        withRoles(() => 'hook'),
      ).findings,
    ).toEqual([])
  })

  it('says nothing without discovery, or against a dry run that passed', () => {
    expect(preflight('custom-kind', (run) => ({ ...run, served: undefined })).findings).toEqual([])
    const passed = { ...helm4.get('custom-kind').helm[0], command: 'render', code: 0, stderr: '' }
    expect(preflight('custom-kind', (run) => ({ ...run, helm: [passed] })).findings).toEqual([])
  })
})

describe('no rule throws, and titles stay one short line', () => {
  const holds = (snapshot) => {
    const { findings, notes } = diagnose(snapshot)
    expect(notes).toEqual([])
    expect(findings.filter(({ title }) => title.length > 600 || title.includes('\n'))).toEqual([])
  }
  const anyRun = fc.constantFrom(...failed.filter(({ helm }) => helm.length > 0))

  it("when Helm's errors are cut, spliced and padded", async () => {
    const errorOf = (run) => run.helm.at(-1).stderr
    const filler = fc.oneof(
      fc.string(),
      fc.constantFrom(...'"[{\n.: a').map((char) => char.repeat(5000)),
    )
    await fc.assert(
      fc.property(anyRun, anyRun, fc.nat(400), fc.nat(400), filler, (run, other, end, start, between) => {
        const stderr = errorOf(run).slice(0, end) + between + errorOf(other).slice(start)
        holds({ ...run, helm: [{ ...run.helm.at(-1), stderr }] })
      }),
      { seed: 1, numRuns: 500 },
    )
  })

  it('when a rendered field has any type, as it may before the API server has seen it', async () => {
    const withObjects = fc.constantFrom(...failed.filter(({ rendered }) => rendered.length > 0))
    const junk = fc.constantFrom(null, 7, true, 'text', [], [null], [7], {}, { a: null })
    await fc.assert(
      fc.property(withObjects, fc.nat(), fc.nat(4), junk, (run, pick, depth, value) => {
        const rendered = structuredClone(run.rendered)
        const { object } = rendered[0]
        // The reader of manifests vouches for these.
        const paths = leavesOf(object)
          .map(({ path }) => path)
          .filter(([top]) => !['apiVersion', 'kind', 'metadata'].includes(top))
        const path = paths[pick % paths.length]?.slice(0, -depth || undefined) ?? []
        if (path.length > 0) valueAt(object, path.slice(0, -1))[path.at(-1)] = value
        holds({ ...run, rendered })
      }),
      { seed: 1, numRuns: 500 },
    )
  })
})
