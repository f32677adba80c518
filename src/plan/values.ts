import { isUtf8 } from 'node:buffer'
import { readFileSync } from 'node:fs'
import { isMapping } from '../model/kube.ts'
import type { Values } from '../model/plan.ts'
import { messageOf } from '../model/problem.ts'
import { decodeText } from '../system/text.ts'
import { parseValues } from '../system/yaml.ts'
import { itemsOf, linesOf, quoted } from './fields.ts'
import { existingFile, isUrl, resolvePath, statOf } from './paths.ts'
import type { Reading, Setting, Settings } from './reading.ts'
import { learnAssignment, learnAssignments, splitAssignment } from './secrets.ts'

export function readValues(settings: Settings, reading: Reading): Values {
  const { values, set, 'values-files': files } = settings
  const inline = values && readInline(values, reading)
  return {
    files: files ? fileNames(files).flatMap((name) => readValuesFile(files, name, reading) ?? []) : [],
    ...(inline && { inline }),
    ...(inline && values.alignedWith && { inlineFile: values.alignedWith }),
    set: set ? readSet(set, reading) : [],
  }
}

/** Commas part files, as they do for `helm -f`, unless a file has one in its name. */
function fileNames(setting: Setting): string[] {
  const isWhole = (item: string) => isUrl(item) || statOf(resolvePath(setting.base, item))
  return itemsOf(setting).flatMap((item) => (isWhole(item) ? [item] : item.split(',').map((name) => name.trim())))
}

/** Bad YAML in a file is left to Helm: it is a fault of the release, found and annotated like any other. */
export function readValuesFile(setting: Setting, written: string, reading: Reading): string | undefined {
  if (isUrl(written)) return written
  const path = existingFile(setting, written, reading)
  return path && reading.once(`values ${path}`, () => learnFile(path, setting, written, reading))
}

function learnFile(path: string, setting: Setting, written: string, reading: Reading): string | undefined {
  if (!statOf(path)?.isFile()) {
    return reading.refuse(setting, `${quoted(written)} is a pipe or device, and values are read more than once.`)
  }
  try {
    const bytes = readFileSync(path)
    const text = decodeText(bytes)
    if (text.includes('\0') || (text.includes('\uFFFD') && !isUtf8(bytes)))
      reading.refuse(setting, `${quoted(written)} is not UTF-8. Save it as UTF-8.`)
    learnYaml(text, reading)
    return path
  } catch (error) {
    return reading.refuse(setting, `${quoted(written)} cannot be read: ${messageOf(error)}`)
  }
}

/** Where the YAML is broken, its lines are read one by one: the excerpt around the fault must not show a password. */
function learnYaml(text: string, reading: Reading): ReturnType<typeof parseValues> {
  const parsed = parseValues(text)
  for (const document of parsed.documents) reading.redactor.learnValues(document)
  if (parsed.fault) {
    for (const [, key = '', value = ''] of text.matchAll(/^[ \t-]*(\w[\w.-]*):[ \t]*["']?([^\s"'].*)$/gm)) {
      learnAssignment(key, value.trim().replace(/["']$/, ''), reading.redactor)
    }
  }
  return parsed
}

function readInline(setting: Setting, reading: Reading): string | undefined {
  const { documents, fault } = learnYaml(setting.text, reading)
  if (fault) return reading.refuse(setting, `line ${fault.line} is not valid YAML: ${fault.reason}.`)
  if (documents.length > 1)
    return reading.refuse(setting, 'has several YAML documents, and Helm 3 reads only the first.')
  const [document = null] = documents
  if (document === null) return undefined
  if (isMapping(document)) return setting.text
  const meant = /^\S+\.(ya?ml|json)\s*$/m.test(setting.text)
    ? 'Files go in `values-files`.'
    : '`key=value` goes in `set`.'
  return reading.refuse(setting, `must be a YAML mapping, such as "replicaCount: 2". ${meant}`)
}

/** A bad line is named by its number, since it may be the second line of a secret. */
function readSet(setting: Setting, reading: Reading): string[] {
  const lines = linesOf(setting).flatMap((line, index) => {
    const [written = '', value = ''] = splitAssignment(line) ?? []
    const key = written.trim()
    if (/^[^\s,]+$/.test(key)) return [`${key}=${key === written ? value : value.trimStart()}`]
    const fix = 'Write one key=value a line, without --set. A value of several lines goes in `values`.'
    return reading.refuse(setting, `item ${index + 1} is not key=value.`, { fix }) ?? []
  })
  learnAssignments(lines, reading.redactor)
  for (const line of lines.filter((line) => /,[\w.-]+=/.test(line))) {
    reading.notes.add(
      `${setting.label}: the value of ${line.split('=', 1)[0]} is taken whole, commas and all. Write one key a line.`,
    )
  }
  return lines
}
