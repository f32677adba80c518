import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { valueAt } from '../../model/kube.ts'
import { messageOf, ProblemError } from '../../model/problem.ts'
import { parseValue, readYamlText } from '../../system/yaml.ts'

/**
 * A plain UTF-8 copy for kind. Without `hasNetwork`, nodes or DNS cannot be ready until a prerequisite or the chart
 * itself has brought a network plugin.
 */
export function copyKindConfig(source: string, scratch: string): { path: string; hasNetwork: boolean } {
  let text: string
  let networking: unknown
  try {
    text = readYamlText(source)
    networking = valueAt(parseValue(text), ['networking'])
  } catch (error) {
    throw new ProblemError({ message: `kind-config ${source} cannot be read: ${messageOf(error)}.` })
  }
  const path = join(scratch, 'kind-config.yaml')
  writeFileSync(path, text, { mode: 0o600 })
  const hasNetwork =
    valueAt(networking, ['disableDefaultCNI']) !== true && valueAt(networking, ['kubeProxyMode']) !== 'none'
  return { path, hasNetwork }
}
