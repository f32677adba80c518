import { mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { mustRun, startProcess } from '../../test/support/process.ts'
import { seeded } from '../measure.ts'
import { RELEASE, reasonOf, runCli } from '../mistakes/install.ts'
import type { Setup } from '../mistakes/setup.ts'
import type { Chart } from './chart.ts'
import { asHook, labelOf, must, task } from './objects.ts'
import type { Operator } from './operators.ts'
import { openStage, type Stage } from './stage.ts'

export interface Upgrade {
  number: number
  name: string
  operator: Operator
  chart: Chart
  helm: 3 | 4
  installedBy: 3 | 4
  flags: string[]
}

const MIGRATION = 'migration'
const TIMEOUT = '--timeout=60s'
const RELEASE_ARGS = [RELEASE, 'chart', '--values=values.yaml', '--skip-crds', TIMEOUT]

interface Listed {
  kind: string
  metadata: { name: string; uid: string; labels?: Record<string, string>; deletionTimestamp?: string }
}

async function look(stage: Stage) {
  const { items }: { items: Listed[] } = JSON.parse(await stage.kubectl(['get', 'pvc,jobs,secrets', '--output=json']))
  const of = (wanted: string) => items.filter(({ kind }) => kind === wanted).map(({ metadata }) => metadata)
  return {
    claims: of('PersistentVolumeClaim').flatMap(({ uid, deletionTimestamp }) => (deletionTimestamp ? [] : [uid])),
    hookRan: of('Job').some(({ name }) => name === MIGRATION),
    /** The status of each record after the first. */
    records: of('Secret').flatMap(({ labels }) =>
      labels?.owner === 'helm' && labels.version !== '1' ? [labels.status] : [],
    ),
  }
}

/** Installs the first revision with plain Helm, and has `deploy` upgrade it from the folder that it is given. */
async function twin(upgrade: Upgrade, folder: string, deploy: (cwd: string, namespace: string) => Promise<string>) {
  const { operator, chart, number, installedBy } = upgrade
  const stage = await openStage()
  try {
    const objects = chart.objects()
    const revision = { objects, stage, target: must(seeded(String(number)).pick(objects.filter(operator.on))) }
    await operator.given?.(revision)
    chart.write(join(folder, 'before'), objects)
    const install = ['install', ...RELEASE_ARGS, `--namespace=${stage.namespace}`]
    await mustRun('helm', install, { cwd: join(folder, 'before'), helm: installedBy })
    if (operator.needsPod)
      await stage.kubectl([
        'wait',
        labelOf(revision.target),
        '--for=jsonpath={.status.readyReplicas}=1',
        '--timeout=90s',
      ])
    await operator.between?.(revision)
    operator.change(revision)
    chart.write(join(folder, 'after'), [...objects, asHook(task(MIGRATION), 0)])

    const before = await look(stage)
    const error = await deploy(join(folder, 'after'), stage.namespace)
    const { claims, ...after } = await look(stage)
    return { ...after, error, lostClaim: before.claims.some((uid) => !claims.includes(uid)) }
  } finally {
    await stage.close()
  }
}

type Twin = Awaited<ReturnType<typeof twin>>

/** `unscored` is a failure that is not the API server's refusal, or that Helm itself finds before any hook. */
function truthOf({ error, hookRan, lostClaim }: Twin) {
  if (!error) return lostClaim ? 'loses a PVC' : 'sound'
  return hookRan && !/hooks? failed|timed out|deadline exceeded/.test(error) ? 'refused' : 'unscored'
}

export async function runTrial(upgrade: Upgrade, setup: Setup) {
  const { number, name, chart, helm, installedBy, flags } = upgrade
  const folder = join(setup.out, String(number))
  rmSync(folder, { recursive: true, force: true })
  mkdirSync(folder)
  const plain = await twin(upgrade, join(folder, 'helm'), async (cwd, namespace) => {
    const args = ['upgrade', '--install', ...RELEASE_ARGS, `--namespace=${namespace}`, ...flags]
    const { code, stderr, output } = await startProcess('helm', args, { cwd, helm }).done
    writeFileSync(join(cwd, '../log.txt'), output)
    return code === 0 ? '' : stderr.slice(Math.max(0, stderr.search(/^Error: /m))) || `exit code ${code}`
  })
  const truth = truthOf(plain)
  const facts = { number, name, chart: chart.name, installedBy, flags, truth, plain } as const
  if (truth === 'unscored') return facts

  const ours = await twin(upgrade, join(folder, 'helm-verify'), async (cwd, namespace) => {
    const helmArgs = `--helm-args=${flags.join(' ')}`
    const inputs = [
      '--values-files=values.yaml',
      `--namespace=${namespace}`,
      TIMEOUT,
      ...(flags.length ? [helmArgs] : []),
    ]
    const report = await runCli(setup, cwd, join(cwd, '..'), inputs, helm)
    return report?.result === 'passed' ? '' : `${report?.result ?? 'error'}: ${reasonOf(report)}`
  })
  const isStopped = ours.error.startsWith('failed') && !ours.hookRan && !ours.records.length
  return { ...facts, ours, isRight: truth === 'sound' ? ours.records.includes('deployed') : isStopped }
}

export type Trial = Awaited<ReturnType<typeof runTrial>> & { ours?: Twin; isRight?: boolean }
