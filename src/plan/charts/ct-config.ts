import { join } from 'node:path'
import { inHelmOrder } from '../../chart/values.ts'
import { didYouMean } from '../../model/near-miss.ts'
import { linesOf, namesOf, readBoolean, readLine } from '../fields.ts'
import { isEmpty, settingOf } from '../file-settings.ts'
import { dependencyArgsOf, type HelmArgs, readHelmArgs } from '../helm-args.ts'
import { isUrl, readFilePath, shownPath, statOf } from '../paths.ts'
import type { Reading, Setting, Settings } from '../reading.ts'
import { addRepository } from '../repositories.ts'
import { splitAssignment } from '../secrets.ts'
import { readYamlFile } from '../yaml-file.ts'

export interface CtConfig {
  chartDirs?: Setting
  charts?: Setting
  excluded: string[]
  excludeDeprecated: boolean
  useHelmignore: boolean
  helmArgs: Omit<HelmArgs, 'implied'>
  dependencyArgs: string[]
  /** What the inputs, and a chart's own settings, may override. */
  settings: Settings
}

const PLACES = ['ct.yaml', 'ct.yml', '.ct/ct.yaml', '.ct/ct.yml', '.github/ct.yaml', '.github/ct.yml']

// biome-ignore format: lists of words
const READ = [
  'chart-dirs', 'charts', 'excluded-charts', 'exclude-deprecated', 'remote', 'target-branch', 'since', 'use-helmignore',
  'chart-repos', 'helm-repo-extra-args', 'helm-dependency-extra-args', 'helm-extra-args', 'helm-extra-set-args',
  'upgrade', 'namespace',
] as const
/** Keys that would change what ct installs or leaves behind, and what to do in their place. */
const NOT_CARRIED_OUT: Readonly<Record<string, string>> = {
  all: 'the `charts` input decides',
  'skip-clean-up': 'use the `cleanup` input',
  'skip-helm-dependencies': 'only missing, outdated and file:// dependencies are built, in a scratch copy',
  'release-name': 'use the `release` input',
}
/** Keys for `ct lint`, or for how ct names, finds and prints things. */
// biome-ignore format: lists of words
const NOT_NEEDED = [
  'lint-conf', 'chart-yaml-schema', 'additional-commands', 'validate-maintainers', 'validate-chart-schema',
  'validate-yaml', 'check-version-increment', 'helm-lint-extra-args', 'build-id', 'release-label', 'github-groups',
  'debug', 'print-config', 'print-logs', 'kubectl-timeout', 'skip-missing-values',
]

type Keys = Partial<Record<(typeof READ)[number], Setting>>

/** Reads ct's configuration as ct does: paths start from the working folder, and `CT_*` variables win. */
export function readCtConfig(input: Setting | undefined, reading: Reading): CtConfig {
  const path = input ? readFilePath(input, reading) : PLACES.map((place) => join(reading.workspace, place)).find(statOf)
  if (path && !input) reading.notes.add(`Read ${shownPath(reading.workspace, path)}.`)
  const keys = { ...(path && keysIn(path, reading)), ...keysInEnv(reading) }

  reading.target = {
    remote: readLine(keys.remote, reading),
    branch: readLine(keys['target-branch'], reading),
    since: readLine(keys.since, reading),
  }
  readChartRepos(keys, reading)
  const given = [keys['helm-extra-args'], keys['helm-extra-set-args']].map((key) =>
    readHelmArgs(key && { ...key, items: wordsOf(key) }, reading),
  )
  const implied = Object.assign({}, ...given.map(({ implied }) => implied))
  const upgrade: Setting | undefined =
    keys.upgrade && readBoolean(keys.upgrade, reading)
      ? { ...keys.upgrade, items: undefined, text: 'base', implied: true }
      : undefined
  return {
    chartDirs: keys['chart-dirs'],
    charts: keys.charts,
    excluded: namesOf(keys['excluded-charts']),
    excludeDeprecated: readBoolean(keys['exclude-deprecated'], reading) ?? false,
    useHelmignore: readBoolean(keys['use-helmignore'], reading) ?? false,
    helmArgs: {
      flags: given.flatMap(({ flags }) => flags),
      values: inHelmOrder(given.flatMap(({ values }) => values)),
    },
    dependencyArgs: dependencyArgsOf(wordsOf(keys['helm-dependency-extra-args'])),
    settings: { ...implied, namespace: keys.namespace, 'upgrade-from': upgrade },
  }
}

/** ct ignores a key that it does not know, so here that is a note and not an error. */
function keysIn(path: string, reading: Reading): Keys {
  const file = readYamlFile(path, reading)
  if (!file || isEmpty(file.root)) return {}
  if (file.root.kind !== 'map')
    return reading.refuse(file.at(file.root.line), "expected a mapping of ct's settings.") ?? {}
  const keys: Keys = {}
  for (const [written, entry] of file.root.entries) {
    const key = written.toLowerCase()
    const { label } = file.at(entry.line)
    const read = READ.find((known) => known === key)
    if (read) {
      const setting = settingOf(file, key, entry, true, reading)
      keys[read] = setting && { ...setting, base: reading.workspace }
    } else if (Object.hasOwn(NOT_CARRIED_OUT, key)) {
      const isOff = isEmpty(entry.value) || (entry.value.kind === 'text' && entry.value.text.toLowerCase() === 'false')
      if (!isOff) reading.notes.add(`${label}: ${key} is not carried out: ${NOT_CARRIED_OUT[key]}.`)
    } else if (!NOT_NEEDED.includes(key)) {
      reading.notes.add(
        `${label}: ct has no key "${written}", so it does nothing.${didYouMean(key, [...READ, ...NOT_NEEDED])}`,
      )
    }
  }
  return keys
}

function keysInEnv({ env, workspace }: Reading): Keys {
  const set = READ.flatMap((key) => {
    const label = `CT_${key.toUpperCase().replaceAll('-', '_')}`
    return env[label] ? [[key, { label, text: env[label], base: workspace }]] : []
  })
  return Object.fromEntries(set)
}

/** ct splits on white space and knows no quotes. */
function wordsOf(setting: Setting | undefined): string[] {
  return linesOf(setting).flatMap((line) => line.split(/\s+/))
}

function readChartRepos({ 'chart-repos': repos, 'helm-repo-extra-args': extra }: Keys, reading: Reading): void {
  if (!repos) return
  const argsOf = new Map(linesOf(extra).flatMap((line) => [splitAssignment(line) ?? ['', '']]))
  for (const [index, item] of (repos.items ?? namesOf(repos)).entries()) {
    const [name = '', url = ''] = (splitAssignment(item) ?? []).map((part) => part.trim())
    if (isUrl(url)) addRepository({ name, url, args: argsOf.get(name)?.match(/\S+/g) ?? [] }, reading)
    else reading.refuse(repos, `item ${index + 1} is not name=url.`)
  }
}
