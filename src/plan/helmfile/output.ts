import { realpathSync } from 'node:fs'
import { basename, dirname } from 'node:path'
import * as v from 'valibot'
import { HELMFILE_LIMITS } from '../../model/limits.ts'
import { parseValue } from '../../system/yaml.ts'
import { statOf } from '../paths.ts'

const text = v.optional(v.pipe(v.union([v.string(), v.number(), v.boolean()]), v.transform(String)), '')
const list = <Item extends v.GenericSchema>(item: Item) => v.nullish(v.array(item), [])
const Assignment = v.object({ name: text, value: text, file: text, values: list(text) })
const Release = v.looseObject({
  name: text,
  namespace: text,
  chart: text,
  version: text,
  kubeContext: text,
  needs: list(text),
  values: list(v.unknown()),
  secrets: list(v.unknown()),
  set: list(Assignment),
  setString: list(Assignment),
})
const Repository = v.looseObject({ name: text, url: text, username: text, password: text })
const Document = v.looseObject({
  namespace: text,
  environments: v.nullish(v.record(v.string(), v.nullish(v.looseObject({ kubeContext: text }))), {}),
  helmfiles: list(v.looseObject({ selectors: list(text) })),
  helmDefaults: v.nullish(v.looseObject({ args: list(text), syncArgs: list(text) }), {}),
  repositories: list(Repository),
  releases: list(Release),
})
const Listed = v.object({
  name: text,
  namespace: text,
  chart: text,
  version: text,
  enabled: v.boolean(),
  installed: v.boolean(),
})

export type HelmfileRelease = v.InferOutput<typeof Release>
export type HelmfileRepository = v.InferOutput<typeof Repository>
export type Listed = v.InferOutput<typeof Listed>

/** One file of a helmfile, with its templates, bases and environment applied. */
export interface State extends v.InferOutput<typeof Document> {
  path: string
  folder: string
}

export function parseYaml(text: string): unknown {
  return parseValue(text, { scalars: 'core', limits: HELMFILE_LIMITS })
}

/** Reads what `helmfile build` printed. For a folder of files it puts `cwd` before paths that are absolute already. */
export function statesOf(output: string, cwd: string): State[] {
  const parts = output.split(/^---\n# {2}Source: (.*)\n/m).slice(1)
  return parts.flatMap((source, index) => {
    if (index % 2 === 1) return []
    const path = statOf(source) ? source : source.replace(realpathSync(cwd), '')
    return { ...v.parse(Document, parseYaml(parts[index + 1] ?? '') ?? {}), path, folder: dirname(path) }
  })
}

/** What `helmfile write-values` made of a release's values. */
export interface Generated {
  merged: unknown
  /** For each file of `values` and `secrets`, the text that Helm would get, and any lines of the log that follow it. */
  logged: string[]
}

/** Reads the log of `helmfile write-values --debug`, by the name of the file that was written for each release. */
export function loggedFiles(log: string): Map<string, string[]> {
  const parts = log.split(/\nWriting values file (.*)/)
  const releases = parts.flatMap((part, index) => {
    const [, ...files] = part.split(/\nSuccessfully generated the value file at .*\n/)
    return index % 2 === 0 ? [[basename(parts[index + 1] ?? ''), files] as const] : []
  })
  return new Map(releases)
}

/** Reads what `helmfile list --output json` printed. */
export function listedOf(output: string): Listed[] {
  return v.parse(list(Listed), JSON.parse(output || '[]'))
}

/** Whether a text holds a secret that helmfile looks up, as in `ref+vault://…`. */
export function isReference(text: string): boolean {
  return /ref\+\w+:\/\//.test(text)
}
