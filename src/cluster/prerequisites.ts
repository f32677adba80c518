import type { Helm } from '../helm/helm.ts'
import type { Expression } from '../model/expression.ts'
import type { Host } from '../system/host.ts'
import type { Cluster } from './cluster.ts'
import { applyManifest } from './prerequisites/apply.ts'
import { readManifest } from './prerequisites/documents.ts'
import { runSetup } from './prerequisites/setup.ts'

interface Prerequisites {
  manifests: readonly string[]
  setup?: string
  /** Where the script runs. Default: the workspace. */
  folder?: string
  /** For each manifest, and for the script. */
  timeoutMs: number
  expressions?: readonly Expression[]
}

/** Each is ready and served before the next begins. Nothing is applied unless every manifest can be read. */
export async function applyPrerequisites(prerequisites: Prerequisites, cluster: Cluster, helm: Helm, host: Host) {
  const { setup, timeoutMs, expressions, folder = host.workspace } = prerequisites
  const manifests = await Promise.all(prerequisites.manifests.map((source) => readManifest(source, cluster, host)))
  for (const manifest of manifests) await applyManifest(manifest, cluster, host, timeoutMs, expressions)
  if (setup?.trim()) await runSetup(setup, cluster, helm, { ...host, workspace: folder }, timeoutMs)
}
