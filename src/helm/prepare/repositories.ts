import { createHash } from 'node:crypto'
import { mkdtemp, readFile, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import type { Repository } from '../../model/plan.ts'
import { parseValue } from '../../system/yaml.ts'
import { type Preparer, runStep, splitFlags } from './command.ts'
import { parseLogin, registryConfig } from './registry-config.ts'

/** An item of Helm's `repositories.yaml`. Its other fields are credentials and TLS settings. */
interface Entry {
  name: string
  url: string
  password?: string
}

export interface Access {
  /** Makes Helm see these repositories, with fresh indexes, and no others. */
  env: NodeJS.ProcessEnv
  /** What Helm calls each of the chart repositories that were asked for. */
  names: string[]
}

/**
 * The chart repositories and registries of one invocation. The user's own Helm configuration lends its logins and is
 * never written to. Each command gets a list of just what it needs, because Helm refreshes every repository that is
 * listed, or fails on any whose index it lacks.
 */
export class Repositories {
  readonly #preparer: Preparer
  readonly #given: readonly Repository[]
  readonly #scratch: string
  readonly #workspace: string
  readonly #indexed = new Map<string, Promise<Entry>>()
  #own?: Promise<Entry[]>
  #ownRegistryConfig?: Promise<string>

  constructor(preparer: Preparer, given: readonly Repository[], folders: { scratch: string; workspace: string }) {
    this.#preparer = preparer
    this.#given = given
    this.#scratch = folders.scratch
    this.#workspace = folders.workspace
  }

  /** `locations` are as a dependency writes them: a URL, `oci://…`, `@name` or `alias:name`. */
  async open(locations: readonly string[]): Promise<Access> {
    const distinct = [...new Set(locations)]
    const [found, logins] = await Promise.all([
      Promise.all(distinct.filter((location) => !isRegistry(location)).map((location) => this.#find(location))),
      this.#logIn(distinct.filter(isRegistry)),
    ])
    const entries = [...new Set(found.filter((entry) => entry !== undefined))]
    return { env: { ...(await this.#list(entries)), ...logins }, names: entries.map(({ name }) => name) }
  }

  /** Undefined for a name that nobody has defined, which Helm explains well enough. */
  async #find(location: string): Promise<Entry | undefined> {
    const alias = /^(?:@|alias:)(.+)/.exec(location)?.[1]
    const matches = ({ name, url }: Entry) => (alias ? name === alias : trimSlash(url) === trimSlash(location))
    const given = this.#given.find(matches)
    if (given) return this.#index(given.name, () => this.#add(given))

    this.#own ??= this.#setting('HELM_REPOSITORY_CONFIG').then((path) => this.#read(path))
    const own = (await this.#own).find(matches)
    const madeUp = `repository-${createHash('sha256').update(trimSlash(location)).digest('hex').slice(0, 8)}`
    if (own) {
      const name = this.#given.some((other) => other.name === own.name) ? madeUp : own.name
      return this.#index(name, () => this.#refresh({ ...own, name }))
    }
    return alias ? undefined : this.#index(madeUp, () => this.#add({ name: madeUp, url: location, args: [] }))
  }

  #index(name: string, fetch: () => Promise<Entry>): Promise<Entry> {
    const entry = this.#indexed.get(name) ?? fetch()
    this.#indexed.set(name, entry)
    return entry
  }

  async #add({ name, url, args }: Repository): Promise<Entry> {
    const env = await this.#list([])
    // The password goes by standard input, where other users of the machine cannot see it.
    const { picked, rest } = splitFlags(args, { valued: ['--password', '-p'] })
    const input = picked.at(-1)?.replace(/^[^=]*=/, '')
    const flags = input === undefined ? rest : [...rest, '--password-stdin']
    await runStep(this.#preparer, ['repo', 'add', name, url, ...flags], { env, input, cwd: this.#workspace })
    const [entry] = await this.#read(env.HELM_REPOSITORY_CONFIG)
    return entry ?? { name, url }
  }

  async #refresh(entry: Entry): Promise<Entry> {
    await runStep(this.#preparer, ['repo', 'update'], { env: await this.#list([entry]), cwd: this.#workspace })
    return entry
  }

  /** Without a login of ours, Helm keeps reading the user's own, and Docker's. */
  async #logIn(references: string[]): Promise<NodeJS.ProcessEnv> {
    const hosts = references.map(hostOf)
    const given = this.#given.filter(({ url }) => isRegistry(url) && hosts.includes(hostOf(url)))
    // Of two logins to one host, the first stands.
    const logins = given.flatMap(({ url, args }) => parseLogin(hostOf(url), args) ?? []).reverse()
    if (logins.length === 0) return {}
    this.#ownRegistryConfig ??= this.#setting('HELM_REGISTRY_CONFIG')
    const config = join(await mkdtemp(join(this.#scratch, 'registry-')), 'config.json')
    const text = await registryConfig(await this.#ownRegistryConfig, logins, hosts, this.#preparer.redactor)
    await writeFile(config, text, { mode: 0o600 })
    return { HELM_REGISTRY_CONFIG: config }
  }

  /** The flags of a registry that each command needs again, as a login does not remember them. */
  transportFlags(references: readonly string[]): string[] {
    const hosts = new Set(references.filter(isRegistry).map(hostOf))
    const args = this.#given.flatMap(({ url, args }) => (isRegistry(url) && hosts.has(hostOf(url)) ? args : []))
    const { picked } = splitFlags(args, {
      valued: ['--ca-file', '--cert-file', '--key-file'],
      bare: ['--plain-http', '--insecure'],
    })
    return picked.map((flag) => flag.replace(/^--insecure\b/, '--insecure-skip-tls-verify'))
  }

  async #list(repositories: Entry[]) {
    const config = join(await mkdtemp(join(this.#scratch, 'repositories-')), 'repositories.yaml')
    await writeFile(config, JSON.stringify({ repositories }))
    return { HELM_REPOSITORY_CONFIG: config, HELM_REPOSITORY_CACHE: join(this.#scratch, 'indexes') }
  }

  async #read(path: string): Promise<Entry[]> {
    const listed: Partial<Entry>[] = await readFile(path, 'utf8')
      .then((text) => [...Object(parseValue(text)).repositories])
      .catch(() => [])
    const entries = listed.filter((entry): entry is Entry => typeof entry?.url === 'string' && Boolean(entry.name))
    for (const { password } of entries) if (password) this.#preparer.redactor.add(String(password))
    return entries
  }

  async #setting(name: string): Promise<string> {
    return (await runStep(this.#preparer, ['env', name])).trim()
  }
}

export function isRegistry(location: string): boolean {
  return location.startsWith('oci://')
}

function hostOf(reference: string): string {
  return reference.split('/')[2] ?? ''
}

function trimSlash(url: string): string {
  return url.replace(/\/$/, '')
}
