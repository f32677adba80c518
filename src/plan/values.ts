import { inHelmOrder, stack } from '../chart/values.ts'
import { isMapping } from '../model/kube.ts'
import type { ValuesLayer } from '../model/plan.ts'
import { itemsOf } from './fields.ts'
import { readHelmArgs } from './helm-args.ts'
import { isUrl, resolvePath, statOf } from './paths.ts'
import type { Reading, Setting, Settings } from './reading.ts'
import { readSet } from './set.ts'
import { setExcess } from './set-limits.ts'
import { learnYaml, readValuesFile } from './values-file.ts'

/** The keys that give values. An empty one declines what it would inherit. */
const VALUES_KEYS = ['values-files', 'values', 'set', 'helm-args'] as const

/** The values of each level of settings, over those of the levels before it. */
export function readValues(levels: readonly Settings[], reading: Reading): ValuesLayer[] {
  const read = levels.map((level, index) => {
    const [files, values, set, args] = VALUES_KEYS.map((key) =>
      levels.slice(index + 1).some((later) => key in later && !later[key]) ? undefined : level[key],
    )
    const flags = readHelmArgs(args, reading)
    const text = values && readInline(values, reading)
    const layers = inHelmOrder([
      ...(files ? fileNames(files).flatMap((name) => readValuesFile(files, name, reading) ?? []) : []),
      ...(text ? [{ type: 'inline' as const, text, ...(values.alignedWith && { cutFrom: values.alignedWith }) }] : []),
      ...readSet(set, reading),
      ...flags.values,
    ])
    const excess = setExcess(layers)
    const blamed = args && (!set || setExcess(flags.values)) ? args : set
    return excess && blamed ? (reading.refuse(blamed, `${excess}.`) ?? []) : layers
  })
  return read.reduce(stack, [])
}

/** Commas part files, as they do for `helm -f`, unless a file has one in its name. */
function fileNames(setting: Setting): string[] {
  const isWhole = (item: string) => isUrl(item) || statOf(resolvePath(setting.base, item))
  return itemsOf(setting).flatMap((item) => (isWhole(item) ? [item] : item.split(',').map((name) => name.trim())))
}

function readInline(setting: Setting, reading: Reading): string | undefined {
  const { documents, fault } = learnYaml(setting.text, reading)
  if (fault?.kind === 'limit') return reading.refuse(setting, `${fault.reason}.`)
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
