import { resolve } from 'node:path'
import { isMapping } from '../../model/kube.ts'
import type { Repository } from '../../model/plan.ts'
import type { HelmfileRelease, HelmfileRepository, State } from './output.ts'

type Options = Record<string, unknown>

/** Options of a release or of `helmDefaults` that are one flag of Helm's. */
const RELEASE_FLAGS: Readonly<Record<string, string>> = {
  verify: '--verify',
  keyring: '--keyring',
  enableDNS: '--enable-dns',
  devel: '--devel',
  force: '--force',
  forceConflicts: '--force-conflicts',
  atomic: '--atomic',
  rollbackOnFailure: '--rollback-on-failure',
  cleanupOnFail: '--cleanup-on-fail',
  historyMax: '--history-max',
  reuseValues: '--reuse-values',
  skipCRDs: '--skip-crds',
  skipSchemaValidation: '--skip-schema-validation',
  disableOpenAPIValidation: '--disable-openapi-validation',
  takeOwnership: '--take-ownership',
  plainHttp: '--plain-http',
  insecureSkipTLSVerify: '--insecure-skip-tls-verify',
  postRenderer: '--post-renderer',
  postRendererArgs: '--post-renderer-args',
  description: '--description',
}

const REPOSITORY_FLAGS: Readonly<Record<string, string>> = {
  username: '--username',
  password: '--password',
  caFile: '--ca-file',
  certFile: '--cert-file',
  keyFile: '--key-file',
  passCredentials: '--pass-credentials',
  plainHttp: '--plain-http',
}

/** Keys that are read elsewhere, that helmfile has already applied, or that concern only its other commands. */
const ACCOUNTED_FOR = `name namespace chart version needs values secrets set setString wait timeout installed
  condition args syncArgs kubeContext labels inherit valuesTemplate setTemplate setStringTemplate verifyTemplate
  waitTemplate installedTemplate missingFileHandler missingFileHandlerConfig filepath helmBinary kustomizeBinary
  environments bases helmfiles templates commonLabels renderedvalues lockFilePath defaultInherit helmDefaults
  repositories releases path folder chartPath hooks waitForJobs waitRetries createNamespace skipDeps skipRefresh
  diffArgs suppressDiff disableValidation disableValidationOnInstall disableAutoDetectedKubeVersionForDiff apiVersions
  kubeVersion deleteWait deleteTimeout cascade hideNotes unitTests`

function flagsFor(options: Options, table: Readonly<Record<string, string>>): string[] {
  return Object.entries(table).flatMap(([key, flag]) => {
    const given = [options[key]].flat().filter(isSet)
    return given.flatMap((value) => (value === true ? [flag] : [flag, String(value)]))
  })
}

function isSet(value: unknown): boolean {
  if (Array.isArray(value)) return value.length > 0
  return isMapping(value) ? Object.keys(value).length > 0 : Boolean(value)
}

/** The keys that ask for something which is not carried out. Naming the known ones catches a newer helmfile's too. */
export function unsupportedKeys(options: Options, of: 'releases' | 'repository'): string[] {
  const known = new Set(
    of === 'releases'
      ? [...ACCOUNTED_FOR.split(/\s+/), ...Object.keys(RELEASE_FLAGS)]
      : ['name', 'url', 'oci', 'skipTLSVerify', ...Object.keys(REPOSITORY_FLAGS)],
  )
  const events = [options.hooks].flat().flatMap((hook) => (isMapping(hook) ? hook.events : []))
  const hooks = [...new Set(events)].filter((event) => event && event !== 'prepare' && event !== 'cleanup')
  return [
    ...Object.keys(options).filter((key) => !known.has(key) && isSet(options[key])),
    ...hooks.map((event) => `${event} hooks`),
  ]
}

/** As items of `helm-args`, in helmfile's order. It escapes commas and braces in a value. */
export function helmArgsOf(release: HelmfileRelease, state: State): string[] {
  const escaped = (value: string) => value.replace(/[{},]/g, '\\$&')
  const assign = (flag: string, { name, value, file, values }: HelmfileRelease['set'][number]) => {
    if (value === '' && file !== '') return ['--set-file', `${name}=${file}`]
    if (value === '' && values.length > 0) return [flag, `${name}={${values.map(escaped).join(',')}}`]
    return value === '' ? [] : [flag, `${name}=${escaped(value)}`]
  }
  const { args, syncArgs } = state.helmDefaults
  return [
    ...flagsFor({ ...state.helmDefaults, ...release }, RELEASE_FLAGS),
    ...release.set.flatMap((assignment) => assign('--set', assignment)),
    ...release.setString.flatMap((assignment) => assign('--set-string', assignment)),
    ...args,
    ...syncArgs,
  ]
}

/** Like helmfile, it takes a missing login from `NAME_USERNAME` and `NAME_PASSWORD`. */
export function repositoryOf(written: HelmfileRepository, state: State, env: NodeJS.ProcessEnv): Repository {
  const { name, url, oci, skipTLSVerify } = written
  const prefix = name.toUpperCase().replaceAll('-', '_')
  const username = written.username || env[`${prefix}_USERNAME`]
  const password = written.password || env[`${prefix}_PASSWORD`]
  const files = ['caFile', 'certFile', 'keyFile'].map((key) => [
    key,
    written[key] && resolve(state.folder, String(written[key])),
  ])
  const options = {
    ...written,
    ...Object.fromEntries(files),
    username: password && username,
    password: username && password,
  }
  const insecure = skipTLSVerify ? [oci ? '--insecure' : '--insecure-skip-tls-verify'] : []
  return {
    name,
    url: oci ? `oci://${url.replace(/^oci:\/\//, '')}` : url,
    args: [...flagsFor(options, REPOSITORY_FLAGS), ...insecure],
  }
}
