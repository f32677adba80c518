// Why Helm cannot load, complete or store a chart. Each function takes the text of `parseHelmError`.
import { parseYamlError, splitSubcharts } from './template.ts'

/** `folder` is that of the subchart at fault, as in `charts/db/`, and is empty for the root chart. */
export type MetadataError = { folder: string } & (
  | { type: 'yaml'; file: string; line?: number; message: string; key?: string }
  | { type: 'no-chart' }
  | { type: 'unknown-api-version' }
  | { type: 'invalid'; message: string; key?: string; dependency?: string }
)

export function parseMetadataError(text: string): MetadataError | undefined {
  const { folder, rest } = splitSubcharts(text)
  const yaml = parseYamlError(text)
  if (yaml?.source === 'file' && /(?:Chart|requirements)\.(?:yaml|lock)$/.test(yaml.file)) {
    const { file, line, message } = yaml
    return { type: 'yaml', folder, file, line, message, key: /struct field \w*\.(\w+)/.exec(message)?.[1] }
  }
  if (/^(?:Chart\.yaml file is missing|unable to detect chart at )/.test(rest)) return { type: 'no-chart', folder }
  if (/^(?:unsupported chart version|invalid chart apiVersion)/.test(rest))
    return { type: 'unknown-api-version', folder }
  const [, problem] = /^(?:validation: |invalid chart \(\w+ ?\w*\): )(.*)/.exec(rest) ?? []
  if (!problem) return undefined
  return {
    type: 'invalid',
    folder,
    message: problem.replace('chart.metadata.', ''),
    key: /^chart\.metadata\.(\w+)/.exec(problem)?.[1],
    dependency: /dependenc[^"]{0,60}"([^"]*)"/.exec(problem)?.[1],
  }
}

type NotInstallable = { type: 'library' | 'release-name' } | { type: 'kube-version'; range: string; version: string }

export function parseNotInstallable(text: string): NotInstallable | undefined {
  if (/^\w+ charts are not installable/.test(text)) return { type: 'library' }
  if (/^(?:release name is invalid|(?:release name check failed: )?release name "[^"]*": invalid)/.test(text))
    return { type: 'release-name' }
  const [, range, version] =
    /^chart requires kubeVersion: (.{1,200}?) which is incompatible with Kubernetes (\S+)/.exec(text) ?? []
  return range && version ? { type: 'kube-version', range, version } : undefined
}

/** The name of the lock file that no longer matches Chart.yaml. */
export function parseStaleLock(text: string): string | undefined {
  return /^the lock file \((\S+)\) is out of sync/.exec(text)?.[1]
}

const DEPENDENCY_ERRORS = [
  ['not-vendored', /found in Chart\.yaml, but missing in charts\/ directory/],
  ['no-folder', /directory \S{1,1000} not found/],
  [
    'no-version',
    /can't get a valid version|does not (?:satisfy|match) the constraint|version\/constraint|matching provided version|: not found/,
  ],
  ['no-chart', /chart not found in repo|not found in \S{1,300} (?:index|repository)/],
  ['no-repository', /no repository definition for|no cached repo/],
  [
    'not-fetched',
    /could not (?:download|find|retrieve)|not a valid chart repository|failed to (?:fetch|download|perform)|failed to do request/,
  ],
] as const

export interface DependencyError {
  type: (typeof DEPENDENCY_ERRORS)[number][0]
  /** The words among which Helm names the dependency: by its name, its folder or its repository. */
  words: string[]
}

/** Only `not-vendored` is unmistakable: the other wordings mean a dependency only while Helm builds dependencies. */
export function parseDependencyError(text: string): DependencyError | undefined {
  const [type] = DEPENDENCY_ERRORS.find(([, pattern]) => pattern.test(text)) ?? []
  const words = (text.split('missing in charts/ directory').at(-1) ?? '').split(/[\s",:()]+/)
  return type && { type, words: words.filter(({ length }) => length > 1) }
}

const RECORD_TOO_LARGE =
  /^(?:create|update): failed to \w+: (?:\w+ "sh\.helm\.release\.[^"]*" is invalid: \S* Too long|.{0,200}(?:too large|larger than max|responded with the status code 413))/i

/** `chart` is too large for Helm's loader, and `record` for the Secret that holds the release. */
export function parseTooLarge(text: string): { what: 'chart' | 'record'; file?: string } | undefined {
  const loader = /(?:chart file "([^"]{1,500})"|decompressed chart) is larger than the maximum/.exec(text)
  if (loader) return { what: 'chart', file: loader[1] }
  return RECORD_TOO_LARGE.test(text) ? { what: 'record' } : undefined
}
