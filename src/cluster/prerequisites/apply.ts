import type { Expression } from '../../model/expression.ts'
import { isKind, type KubeObject } from '../../model/kube.ts'
import { ProblemError } from '../../model/problem.ts'
import type { Host } from '../../system/host.ts'
import type { ManifestDocument } from '../../system/manifest.ts'
import { outputTail, runCommand } from '../../system/process.ts'
import { retry } from '../../system/retry.ts'
import type { Cluster } from '../cluster.ts'
import { clusterEnvironment } from '../environment.ts'
import type { Manifest } from './documents.ts'
import { awaitUsable } from './usable.ts'

/** What the manifest itself is about to fix: its webhook's pod, or its new namespace's ServiceAccount. */
const PASSING = /failed calling webhook|serviceaccount "default" not found/
const LONGEST_PAUSE_MS = 5000

export async function applyManifest(
  { label, documents }: Manifest,
  cluster: Cluster,
  host: Host,
  timeoutMs: number,
  expressions?: readonly Expression[],
) {
  const deadline = Date.now() + timeoutMs
  const subject = `manifests: ${label}`
  host.progress(`Applying ${label}`)
  // kubectl resolves every kind before it applies any, so a CRD cannot go in one call with its resources.
  const { first = [], rest = [] } = Object.groupBy(documents, ({ object }) =>
    isKind(object, 'Namespace') || isKind(object, 'CustomResourceDefinition') ? 'first' : 'rest',
  )
  const foundation = await apply(first, subject, cluster, host, deadline)
  await awaitUsable(foundation, subject, cluster.api, host, deadline)
  const others = await apply(rest, subject, cluster, host, deadline)
  if (others.length) await awaitUsable([...foundation, ...others], subject, cluster.api, host, deadline, expressions)
}

/** Server-side, as large CRDs do not fit kubectl's annotation, and without taking fields from another manager. */
async function apply(documents: ManifestDocument[], subject: string, cluster: Cluster, host: Host, deadline: number) {
  if (documents.length === 0) return []
  const kubectl = await cluster.kubectl()
  const args = ['apply', '--server-side', '--request-timeout=60s', '--output=json', '--filename=-']
  const input = documents.map(({ text }) => `---\n${text.replace(/^---(?=\s)/, '')}\n`).join('')
  let mayPass = false
  const attempt = async () => {
    mayPass = false
    const result = await runCommand(kubectl, args, { env: clusterEnvironment(host), signal: host.signal, input })
    if (result.code === 0) return result.stdout
    mayPass = PASSING.test(result.stderr)
    const reason = result.stderr.split('\n').find((line) => line.trim() && !/^(?:Warning:|[EW]\d{4} )/.test(line))
    throw new ProblemError({
      message: `${subject} could not be applied: ${host.redactor.text(reason ?? 'kubectl gave no reason').slice(0, 500)}`,
      detail: outputTail({ ...result, stdout: '' }),
    })
  }
  const pauseMs = (_error: unknown, failures: number) => {
    const pause = Math.min(250 * 2 ** (failures - 1), LONGEST_PAUSE_MS)
    return mayPass && Date.now() + pause <= deadline ? pause : undefined
  }
  const applied: KubeObject & { items?: KubeObject[] } = JSON.parse(
    await retry(attempt, { pauseMs, signal: host.signal }),
  )
  return applied.kind === 'List' ? (applied.items ?? []) : [applied]
}
