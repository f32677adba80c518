import { writeFileSync } from 'node:fs'
import type { Redactor } from '../../redact/redactor.ts'
import { type Host, kubeconfigPathOf } from '../../system/host.ts'
import { flatten, readNamed } from './flatten.ts'
import { type Choice, selectTarget, type Target } from './select.ts'

/** Writes the one kubeconfig that Helm, kubectl and the observer share. The user's own files are never changed. */
export function writeKubeconfig(
  choice: Choice,
  host: Pick<Host, 'env' | 'scratch' | 'workspace' | 'redactor'>,
): Target {
  const target = flatten(selectTarget(choice, host), host.env, host.workspace)
  learnCredentials(target, host.redactor)
  const { context: name, namespace, cluster, user } = target
  const config = {
    apiVersion: 'v1',
    kind: 'Config',
    'current-context': name,
    contexts: [{ name, context: { cluster: name, user: name, namespace } }],
    clusters: [{ name, cluster }],
    users: [{ name, user }],
  }
  const text = JSON.stringify(config, (_, value) => value ?? undefined, 2)
  writeFileSync(kubeconfigPathOf(host), `${text}\n`, { mode: 0o600 })
  return target
}

function learnCredentials({ cluster, user }: Target, redactor: Redactor): void {
  const key = user['client-key-data']
  const secrets = [
    user.token,
    user.tokenFile && readNamed(user.tokenFile, 'tokenFile').toString().trim(),
    user.password,
    key,
    key && Buffer.from(key, 'base64').toString(),
    ...[cluster.server, cluster['proxy-url']].map((url) => URL.parse(url ?? '')?.password),
  ]
  for (const secret of secrets) if (secret) redactor.add(secret)

  const args = user.exec?.args ?? []
  const flags = args.flatMap((arg, index) => {
    const [, flag, value = args[index + 1]] = /^--([\w-]+)(?:=(.*))?$/s.exec(arg) ?? []
    return flag && !value?.startsWith('--') ? [{ [flag]: value }] : []
  })
  const variables = user.exec?.env?.map(({ name, value }) => ({ [name]: value }))
  redactor.learnValues({ flags, variables, provider: user['auth-provider']?.config })
}
