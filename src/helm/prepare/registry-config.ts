import { readFile } from 'node:fs/promises'
import { parseArgs } from 'node:util'
import { isMapping } from '../../model/kube.ts'
import type { RegistryLogin } from '../../model/plan.ts'
import { ProblemError } from '../../model/problem.ts'
import type { Redactor } from '../../redact/redactor.ts'
import { registryAuths, registryKey } from '../../system/registry-auths.ts'

/** The login among flags that were written for `helm registry login`. */
export function parseLogin(registry: string, args: string[]): RegistryLogin | undefined {
  const options = { username: { type: 'string', short: 'u' }, password: { type: 'string', short: 'p' } } as const
  const { values } = parseArgs({ args: args.map((arg) => arg.replace(/^(-[up])=(?=.)/, '$1')), options, strict: false })
  const [username = '', password] = [values.username, values.password].map((it) =>
    typeof it === 'string' ? it : undefined,
  )
  if (password) return { registry, username, password }
  if (!username) return undefined
  throw new ProblemError({
    message: `repositories: the login for ${registry} has a user name and no password.`,
    fix: 'Add --password. A secret is empty in a pull request from a fork.',
  })
}

/**
 * The user's registry config with our logins added, for a command that contacts `hosts`. `helm registry login` cannot
 * write it: that puts the password in the machine's keychain if there is one, whichever file it is pointed at.
 */
export async function registryConfig(
  ownPath: string,
  logins: readonly RegistryLogin[],
  hosts: readonly string[],
  redactor: Redactor,
): Promise<string> {
  const own = await readFile(ownPath, 'utf8')
    .then(JSON.parse)
    .catch(() => undefined)
  const { auths, credHelpers, credsStore } = asMapping(own)
  const ours = registryAuths(logins, redactor)
  // A `credsStore` would hide every entry of `auths`, so it is kept as the helper of each other host.
  const stored = credsStore ? Object.fromEntries(hosts.map((host) => [registryKey(host), credsStore])) : {}
  const helpers = Object.entries({ ...stored, ...asMapping(credHelpers) }).filter(([key]) => !(key in ours))
  return JSON.stringify({ auths: { ...asMapping(auths), ...ours }, credHelpers: Object.fromEntries(helpers) })
}

function asMapping(value: unknown): Record<string, unknown> {
  return isMapping(value) ? value : {}
}
