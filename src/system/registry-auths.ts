import type { RegistryLogin } from '../model/plan.ts'
import type { Redactor } from '../redact/redactor.ts'

const DOCKER_HUB = /^(?:https?:\/\/)?(?:index\.|registry-1\.)?docker\.io(?:\/v[12])?\/?$/

/** What a Docker config file calls a registry. Helm and the kubelet read the same format. */
export function registryKey(registry: string): string {
  return DOCKER_HUB.test(registry) ? 'https://index.docker.io/v1/' : registry
}

/** The `auths` of such a file. A password with no user name is an identity token. */
export function registryAuths(logins: readonly RegistryLogin[], redactor: Redactor): Record<string, object> {
  return Object.fromEntries(
    logins.map(({ registry, username, password }) => {
      const auth = Buffer.from(`${username}:${password}`).toString('base64')
      redactor.add(auth)
      return [registryKey(registry), username ? { auth } : { identitytoken: password }]
    }),
  )
}
