import { spawnSync } from 'node:child_process'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { delimiter, dirname, join } from 'node:path'
import { deleteKindCluster, type KindRecord } from '../../src/cluster/kind.ts'
import { openCluster } from '../../src/cluster/open.ts'
import { findKind } from '../../src/cluster/tools.ts'
import { ProblemError } from '../../src/model/problem.ts'
import { createRedactor } from '../../src/redact/create.ts'
import { dockerWorks, ROOT } from './machine.ts'
import { run } from './run.js'

const TEST_IMAGE = 'busybox:1.36'

/** Runs Node with KUBECONFIG set to a cluster that lasts as long as it does: kind where Docker works, else the lab. */
export function onCluster(args: string[]): Promise<number> {
  if (!dockerWorks()) return run(join(ROOT, 'lab/lab'), ['with', process.execPath, ...args])
  return withHost(async (host) => {
    let record: KindRecord | undefined
    const recordKind = (made: KindRecord) => {
      record = made
    }
    try {
      const spec = { nodeImage: process.env.KIND_NODE_IMAGE, loadImages: [TEST_IMAGE], registryAuth: [] }
      const { api, kubeconfig } = await openCluster({ type: 'kind', ...spec }, host, { recordKind })
      api.close()
      const env = { ...process.env, KUBECONFIG: kubeconfig, KIND_NODE: `${record?.name}-control-plane` }
      return await run(process.execPath, args, { env })
    } finally {
      if (record) await deleteKindCluster(record, process.env, false)
    }
  })
}

/** Runs Node where kind can be used: beside this machine's Docker, else inside the lab's. */
export function besideDocker(args: string[]): Promise<number> {
  if (!dockerWorks()) return run(join(ROOT, 'lab/kind-lab'), ['with', process.execPath, ...args])
  return withHost(async (host) => {
    const PATH = `${dirname((await findKind(host)).path)}${delimiter}${process.env.PATH}`
    return run(process.execPath, args, { env: { ...process.env, PATH } })
  })
}

async function withHost(work: (host: Parameters<typeof openCluster>[1]) => Promise<number>): Promise<number> {
  if (spawnSync('docker', ['image', 'inspect', TEST_IMAGE]).status !== 0) await run('docker', ['pull', TEST_IMAGE])
  const scratch = mkdtempSync(join(tmpdir(), 'helm-verify-dev-'))
  const cancel = new AbortController()
  const abort = () => cancel.abort(new ProblemError({ message: 'Cancelled.' }))
  process.on('SIGINT', abort).on('SIGTERM', abort)
  try {
    const progress = (line: string) => console.error(line)
    return await work({
      env: process.env,
      scratch,
      workspace: ROOT,
      redactor: createRedactor(),
      progress,
      signal: cancel.signal,
    })
  } catch (error) {
    if (!(error instanceof ProblemError)) throw error
    for (const { message, fix, detail } of error.problems)
      console.error([message, fix, detail].filter(Boolean).join('\n'))
    return 2
  } finally {
    process.off('SIGINT', abort).off('SIGTERM', abort)
    rmSync(scratch, { recursive: true, force: true })
  }
}
