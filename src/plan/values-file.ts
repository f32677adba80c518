import { isUtf8 } from 'node:buffer'
import { YAML_LIMITS } from '../model/limits.ts'
import type { FileLayer } from '../model/plan.ts'
import { messageOf } from '../model/problem.ts'
import { readLimited } from '../system/read-limited.ts'
import { decodeText } from '../system/text.ts'
import { parseValues } from '../system/yaml.ts'
import { quoted } from './fields.ts'
import { existingFile, isUrl, statOf } from './paths.ts'
import type { Reading, Setting } from './reading.ts'
import { learnAssignment } from './secrets.ts'

/** Within the limits, bad YAML is left to Helm: it is a fault of the release, found and annotated like any other. */
export function readValuesFile(setting: Setting, written: string, reading: Reading): FileLayer | undefined {
  if (isUrl(written)) return { type: 'file', path: written }
  const path = existingFile(setting, written, reading)
  const readable = path && reading.once(`values ${path}`, () => learnFile(path, setting, written, reading))
  return readable ? { type: 'file', path: readable } : undefined
}

function learnFile(path: string, setting: Setting, written: string, reading: Reading): string | undefined {
  if (!statOf(path)?.isFile()) {
    return reading.refuse(setting, `${quoted(written)} is a pipe or device, and values are read more than once.`)
  }
  try {
    const bytes = readLimited(path, YAML_LIMITS.bytes)
    const text = decodeText(bytes)
    if (text.includes('\0') || (text.includes('\uFFFD') && !isUtf8(bytes)))
      reading.refuse(setting, `${quoted(written)} is not UTF-8. Save it as UTF-8.`)
    const { fault } = learnYaml(text, reading)
    return fault?.kind === 'limit' ? reading.refuse(setting, `${quoted(written)} ${fault.reason}.`) : path
  } catch (error) {
    return reading.refuse(setting, `${quoted(written)} cannot be read: ${messageOf(error)}`)
  }
}

/** Where the YAML is broken, its lines are read one by one: the excerpt around the fault must not show a password. */
export function learnYaml(text: string, reading: Reading): ReturnType<typeof parseValues> {
  const parsed = parseValues(text)
  for (const document of parsed.documents) reading.redactor.learnValues(document)
  if (parsed.fault && parsed.fault.kind !== 'limit') {
    for (const [, key = '', value = ''] of text.matchAll(/^[ \t-]*(\w[\w.-]*):[ \t]*["']?([^\s"'].*)$/gm)) {
      learnAssignment(key, value.trim().replace(/["']$/, ''), reading.redactor)
    }
  }
  return parsed
}
