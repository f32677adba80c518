import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { isMap, isSeq, parseAllDocuments } from 'yaml'
import { valueAt } from '../../model/kube.ts'
import { messageOf, ProblemError } from '../../model/problem.ts'
import { parseValue, readYamlText } from '../../system/yaml.ts'

export interface KindConfig {
  path: string
  /** Without it, nodes or DNS cannot be ready until a prerequisite or the chart itself has brought a network plugin. */
  hasNetwork: boolean
  hasOneNode: boolean
}

const EMPTY = 'kind: Cluster\napiVersion: kind.x-k8s.io/v1alpha4\n'

/**
 * Each of some forty controllers makes its ServiceAccount and token as it starts, by default at 20 requests a second.
 * With no `apiVersion`, and `extraArgs` as a map, the patch suits every version of kubeadm. The crash back-off must stay
 * as it is, since a Job's `backoffLimit` counts on it.
 */
const PATCH = JSON.stringify({
  kind: 'ClusterConfiguration',
  controllerManager: { extraArgs: { 'kube-api-qps': '200', 'kube-api-burst': '400' } },
})

/** Writes the configuration that kind is given: the user's, if there is one, as plain UTF-8 and with our patch. */
export function writeKindConfig(source: string | undefined, scratch: string): KindConfig {
  let text: string
  let config: unknown
  try {
    text = source ? readYamlText(source) : EMPTY
    config = parseValue(text)
  } catch (error) {
    throw new ProblemError({ message: `kind-config ${source} cannot be read: ${messageOf(error)}.` })
  }
  const nodes = [valueAt(config, ['nodes']) ?? []].flat()
  const path = join(scratch, 'kind-config.yaml')
  writeFileSync(path, withPatchFirst(text), { mode: 0o600 })
  const networking = (key: string) => valueAt(config, ['networking', key])
  const hasNetwork = networking('disableDefaultCNI') !== true && networking('kubeProxyMode') !== 'none'
  return { path, hasNetwork, hasOneNode: nodes.length <= 1 }
}

/** Later patches win, so the user's do. A configuration of the wrong shape is left for kind to refuse. */
function withPatchFirst(text: string): string {
  // This schema keeps every scalar as it is written, as kind does with a label such as 1.10.
  const [document] = parseAllDocuments(text, { schema: 'failsafe' })
  if (!document || document.errors.length > 0 || !isMap(document.contents)) return text
  const patches = document.get('kubeadmConfigPatches')
  if (isSeq(patches)) patches.items.unshift(document.createNode(PATCH))
  else if (/^(?:null|~|)$/.test(String(patches ?? '')))
    document.set('kubeadmConfigPatches', document.createNode([PATCH]))
  return document.toString({ lineWidth: 0, indentSeq: false })
}
