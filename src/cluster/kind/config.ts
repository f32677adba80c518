import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { parse } from 'yaml'
import { valueAt } from '../../model/kube.ts'
import { messageOf, ProblemError } from '../../model/problem.ts'
import { readText } from '../../system/text.ts'

/**
 * A plain UTF-8 copy for kind. Without `hasNetwork`, nodes or DNS cannot be ready until a prerequisite or the chart
 * itself has brought a network plugin.
 */
export function copyKindConfig(source: string, scratch: string): { path: string; hasNetwork: boolean } {
  let text: string
  let networking: unknown
  try {
    text = readText(source)
    networking = valueAt(parse(text, { version: '1.1', logLevel: 'error' }), ['networking'])
  } catch (error) {
    throw new ProblemError({ message: `kind-config ${source} cannot be read: ${messageOf(error).split('\n')[0]}` })
  }
  const path = join(scratch, 'kind-config.yaml')
  writeFileSync(path, text, { mode: 0o600 })
  const hasNetwork =
    valueAt(networking, ['disableDefaultCNI']) !== true && valueAt(networking, ['kubeProxyMode']) !== 'none'
  return { path, hasNetwork }
}
