import { basename, resolve } from 'node:path'
import * as v from 'valibot'
import { kubectlCommand } from '../../model/commands.ts'
import { messageOf, ProblemError } from '../../model/problem.ts'
import { parseValue } from '../../system/yaml.ts'

const text = v.nullish(v.string())

const ClusterSchema = v.looseObject({
  server: text,
  'certificate-authority': text,
  'certificate-authority-data': text,
  'insecure-skip-tls-verify': v.nullish(v.boolean()),
  'tls-server-name': text,
  'proxy-url': text,
})

const UserSchema = v.looseObject({
  'client-certificate': text,
  'client-certificate-data': text,
  'client-key': text,
  'client-key-data': text,
  token: text,
  tokenFile: text,
  username: text,
  password: text,
  as: text,
  'as-uid': text,
  'as-groups': v.nullish(v.array(v.string())),
  'as-user-extra': v.nullish(v.record(v.string(), v.array(v.string()))),
  'auth-provider': v.nullish(v.looseObject({ config: v.nullish(v.record(v.string(), v.unknown())) })),
  exec: v.nullish(
    v.looseObject({
      command: v.string(),
      args: v.nullish(v.array(v.string())),
      env: v.nullish(v.array(v.object({ name: v.string(), value: v.nullish(v.string(), '') }))),
    }),
  ),
})

const ContextSchema = v.object({ cluster: text, user: text, namespace: text })

const FileSchema = v.object({
  'current-context': text,
  clusters: v.nullish(v.array(v.object({ name: v.string(), cluster: v.nullish(ClusterSchema, {}) })), []),
  users: v.nullish(v.array(v.object({ name: v.string(), user: v.nullish(UserSchema, {}) })), []),
  contexts: v.nullish(v.array(v.object({ name: v.string(), context: v.nullish(ContextSchema, {}) })), []),
})

export type ClusterEntry = v.InferOutput<typeof ClusterSchema>
export type UserEntry = v.InferOutput<typeof UserSchema>
export type Kubeconfig = v.InferOutput<typeof FileSchema>

/**
 * Reads one kubeconfig, and makes its paths absolute from `folder`. Errors give a line or a field and never quote
 * the text, whose credentials the redactor does not know yet.
 */
export function parseKubeconfig(source: string, label: string, folder: string): Kubeconfig {
  const invalid = (why: string) =>
    new ProblemError({
      message: `${label} is not a valid kubeconfig: ${why}`,
      fix: `Write a fresh one with \`${kubectlCommand({}, ['config', 'view', '--minify', '--flatten'])}\`.`,
    })
  let content: unknown
  try {
    // kubectl reads only the first document.
    content = parseValue(source) ?? {}
  } catch (error) {
    throw invalid(`${messageOf(error)}.`)
  }
  const parsed = v.safeParse(FileSchema, content, { abortEarly: true })
  if (!parsed.success) {
    const [issue] = parsed.issues
    const field = v.getDotPath(issue)
    if (!field) throw invalid('it is not a YAML mapping.')
    throw invalid(issue.input === undefined ? `${field} is missing.` : `${field} must be of type ${issue.expected}.`)
  }

  const config = parsed.output
  for (const list of ['clusters', 'users', 'contexts'] as const) {
    const names = new Set<string>()
    for (const { name } of config[list]) {
      if (names.has(name)) throw invalid(`two of its ${list} are named "${name}".`)
      names.add(name)
    }
  }
  for (const { cluster } of config.clusters) {
    cluster['certificate-authority'] &&= resolve(folder, cluster['certificate-authority'])
  }
  for (const { user } of config.users) {
    for (const key of ['client-certificate', 'client-key', 'tokenFile'] as const)
      user[key] &&= resolve(folder, user[key])
    // A bare command is looked for on PATH.
    if (user.exec && basename(user.exec.command) !== user.exec.command) {
      user.exec.command = resolve(folder, user.exec.command)
    }
  }
  return config
}
