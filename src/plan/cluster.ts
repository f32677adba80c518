import { parseJson } from '../model/json.ts'
import { isMapping, valueAt } from '../model/kube.ts'
import type { ClusterSpec, RegistryLogin } from '../model/plan.ts'
import { itemsOf, linesOf, namesOf, quoted, readChoice, readLine } from './fields.ts'
import type { InputName } from './inputs.ts'
import { readKubeconfig } from './kubeconfig.ts'
import { isUrl, readFilePath, refuseAbsent, resolvePath, statOf } from './paths.ts'
import type { Reading, Setting, Settings } from './reading.ts'

const FOR_KIND = ['kind-config', 'kind-node-image', 'kubernetes-version', 'load-images', 'registry-auth'] as const
const FOR_EXISTING = ['kubeconfig', 'kube-context'] as const

export function readCluster(settings: Settings, reading: Reading): ClusterSpec {
  const kubeconfig = settings.kubeconfig && readKubeconfig(settings.kubeconfig, reading)
  const registryAuth = settings['registry-auth'] ? readLogins(settings['registry-auth'], reading) : []
  const chosen = readChoice('cluster', settings, reading)
  const type = chosen ?? (FOR_EXISTING.some((name) => settings[name]) ? 'existing' : 'kind')
  const refuseAll = (names: readonly InputName[], reason: string) => {
    for (const name of names) if (settings[name]) reading.refuse(settings[name], reason)
  }

  if (type === 'existing') {
    refuseAll(FOR_KIND, 'applies only to `cluster: kind`, and this cluster is an existing one.')
    return { type, kubeconfig, context: readLine(settings['kube-context'], reading) }
  }
  refuseAll(FOR_EXISTING, 'names an existing cluster, but `cluster` is kind.')
  if (settings['kind-node-image']) refuseAll(['kubernetes-version'], 'is decided by `kind-node-image`. Give only one.')
  return {
    type,
    config: readFilePath(settings['kind-config'], reading),
    nodeImage: readLine(settings['kind-node-image'], reading),
    kubernetesVersion: readVersion(settings['kubernetes-version'], reading),
    loadImages: namesOf(settings['load-images']).flatMap((names) => names.split(/\s+/)),
    registryAuth,
  }
}

export function readToolVersion(setting: Setting | undefined, reading: Reading): string | undefined {
  return readLine(setting, reading)?.toLowerCase() === 'latest' ? 'latest' : readVersion(setting, reading)
}

/** A version, whole or in part, without its `v`. */
function readVersion(setting: Setting | undefined, reading: Reading): string | undefined {
  const written = readLine(setting, reading)
  if (!setting || !written) return undefined
  const [, version] = /^v?(\d+(?:\.\d+){0,2}(?:-[\w.]+)?)(?:\.[x*]){0,2}$/i.exec(written) ?? []
  return version ?? reading.refuse(setting, `${quoted(written)} is not a version such as 1.2.3.`)
}

export function readManifests(setting: Setting | undefined, reading: Reading): string[] {
  if (!setting) return []
  return itemsOf(setting).flatMap((written) => {
    const path = resolvePath(setting.base, written)
    if (statOf(path)) return [path]
    if (isUrl(written)) return [written]
    // kustomize's short form of a git URL
    if (written.startsWith('github.com/')) return [`https://${written}`]
    return refuseAbsent(setting, written, reading) ?? []
  })
}

/** Nothing of this input is ever quoted. */
function readLogins(setting: Setting, reading: Reading): RegistryLogin[] {
  const logins = setting.text.trimStart().startsWith('{')
    ? readDockerConfig(setting, reading)
    : linesOf(setting).flatMap((line, index) => {
        const [, registry, username, password] = /^(\S+)\s+(\S+)\s+(\S.*)$/.exec(line) ?? []
        if (registry && username && password) return [{ registry, username, password }]
        const fix = 'If a secret is empty here, note that pull requests from forks get none.'
        return reading.refuse(setting, `item ${index + 1} is not "registry username password".`, { fix }) ?? []
      })
  return logins.map(({ registry, username, password }) => {
    reading.redactor.add(password)
    reading.redactor.add(Buffer.from(`${username}:${password}`).toString('base64'))
    return { registry: registry.replace(/^https?:\/\//, '').replace(/\/.*/, ''), username, password }
  })
}

function readDockerConfig(setting: Setting, reading: Reading): RegistryLogin[] {
  const auths = valueAt(parseJson(setting.text), ['auths'])
  if (!isMapping(auths)) return reading.refuse(setting, 'is not the JSON of a Docker config with "auths".') ?? []
  return Object.entries(auths).flatMap(([registry, entry]) => {
    const fields = isMapping(entry) ? entry : {}
    const pair = Buffer.from(String(fields.auth ?? ''), 'base64').toString()
    const [, username = fields.username, password = fields.password] = /^([^:]+):(.+)$/s.exec(pair) ?? []
    if (typeof username === 'string' && typeof password === 'string') return [{ registry, username, password }]
    return (
      reading.refuse(setting, `has no password for ${registry}. One kept by a credential helper cannot be used.`) ?? []
    )
  })
}
