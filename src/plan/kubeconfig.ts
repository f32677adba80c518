import { isMapping } from '../model/kube.ts'
import { decodeText } from '../system/text.ts'
import { parseValues } from '../system/yaml.ts'
import { existingFile, resolvePath, statOf } from './paths.ts'
import type { Reading, Setting } from './reading.ts'

const LONGEST_PATH = 255

/** Tells a path from the file's text and from its base64. Only what is surely a path is ever quoted. */
export function readKubeconfig(setting: Setting, reading: Reading): { path: string } | { text: string } | undefined {
  const written = setting.text.trim()
  const packed = written.replace(/\s/g, '')
  const isBase64 = /^[\w+/-]{40,}={0,2}$/.test(packed) && !/^\/[\w-]{1,20}\//.test(packed)
  const looksLikePath = written.length <= LONGEST_PATH && !isBase64 && !/\n|: |^\{/.test(written)
  if (looksLikePath || statOf(resolvePath(setting.base, written))) {
    const path = existingFile(setting, written, reading)
    return path === undefined ? undefined : { path }
  }

  if (isBase64) reading.redactor.add(packed)
  const text = isBase64 ? decodeText(Buffer.from(packed, 'base64')) : setting.text
  const { documents, fault } = parseValues(text)
  const [config] = documents
  if (isMapping(config)) reading.redactor.learnValues(config.users)
  if (!fault && isMapping(config) && config.clusters) return { text }

  const fix = 'Store the whole file in the secret with its line breaks, or the output of `base64 -w0 ~/.kube/config`.'
  const what = isBase64 ? 'is no path, and read as base64 it' : 'is no path, and read as text it'
  const why = fault ? `is not valid YAML at line ${fault.line}` : 'is not a kubeconfig: it has no "clusters"'
  return reading.refuse(setting, `${what} ${why}.`, { fix })
}
