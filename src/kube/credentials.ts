import { readFile } from 'node:fs/promises'
import { messageOf } from '../model/problem.ts'
import type { Redactor } from '../redact/redactor.ts'
import { ApiError } from './api.ts'
import { runExecPlugin } from './exec-plugin.ts'
import { type Context, readContext } from './kubeconfig.ts'
import type { Timing } from './timing.ts'

/** All that a request needs to reach the server and be let in. */
export interface Credential extends Pick<Context, 'server' | 'proxy' | 'tls'> {
  headers: Record<string, string | string[]>
}

export interface CredentialOptions {
  /** The environment of a credential plugin. */
  env: NodeJS.ProcessEnv
  redactor: Pick<Redactor, 'add'>
  /** Has client-go renew an `auth-provider`'s token, which it writes back to the kubeconfig for Helm and for us. */
  renewProviderToken?(signal: AbortSignal): Promise<void>
}

/** A projected service account token is rotated in place, and client-go reads it again this often. */
const TOKEN_FILE_LIFE = 60_000
const EXPIRY_MARGIN = 10_000

/** Hands out the current credential, and renews it once however many requests ask. */
export class Credentials {
  readonly #kubeconfig: string
  readonly #options: CredentialOptions
  readonly #timing: Timing
  readonly #closed: AbortSignal
  #current?: { credential: Credential; renewAt: number }
  #renewal?: Promise<Credential>
  #refusedAt = 0

  constructor(kubeconfig: string, options: CredentialOptions, timing: Timing, closed: AbortSignal) {
    this.#kubeconfig = kubeconfig
    this.#options = options
    this.#timing = timing
    this.#closed = closed
  }

  async get(): Promise<Credential> {
    if (this.#current && Date.now() < this.#current.renewAt) return this.#current.credential
    this.#renewal ??= this.#renew().finally(() => {
      this.#renewal = undefined
    })
    return this.#renewal
  }

  /** The server answered 401 to this one. */
  refuse(credential: Credential): void {
    if (this.#current?.credential !== credential || Date.now() - this.#refusedAt < this.#timing.renewal) return
    this.#refusedAt = Date.now()
    this.#current = undefined
  }

  async #renew(): Promise<Credential> {
    const context = await this.#readContext()
    const { server, proxy, exec, authProvider } = context
    let { tls, token = authProvider?.['id-token'] } = context
    let life = Number.POSITIVE_INFINITY
    if (context.tokenFile) {
      token = await readTokenFile(context.tokenFile)
      life = TOKEN_FILE_LIFE
    } else if (exec) {
      const { env } = this.#options
      const issued = await runExecPlugin(exec, { env, timeoutMs: this.#timing.plugin, signal: this.#closed })
      token = issued.token
      tls = { ...tls, cert: issued.clientCertificateData, key: issued.clientKeyData }
      const left = Date.parse(issued.expirationTimestamp ?? '') - Date.now()
      // The floor is for a plugin whose own cache keeps handing out a credential that is about to expire.
      if (!Number.isNaN(left)) life = Math.max(left - Math.min(EXPIRY_MARGIN, left / 2), this.#timing.renewal)
    }
    const basic = context.basic && Buffer.from(context.basic).toString('base64')
    for (const secret of [token, tls.key, basic, authProvider?.['refresh-token']]) {
      if (secret) this.#options.redactor.add(String(secret))
    }

    const authorization = token ? `Bearer ${token}` : basic && `Basic ${basic}`
    const headers = { ...context.impersonation, ...(authorization && { authorization }) }
    this.#current = { credential: { server, proxy, tls, headers }, renewAt: Date.now() + life }
    return this.#current.credential
  }

  async #readContext(): Promise<Context> {
    const context = await readContext(this.#kubeconfig)
    if (!context.authProvider || (context.authProvider['id-token'] && !this.#refusedAt)) return context
    await this.#options.renewProviderToken?.(AbortSignal.any([this.#closed, AbortSignal.timeout(this.#timing.plugin)]))
    return readContext(this.#kubeconfig)
  }
}

async function readTokenFile(path: string): Promise<string> {
  try {
    return (await readFile(path, 'utf8')).trim()
  } catch (error) {
    throw new ApiError(`the kubeconfig's tokenFile cannot be read: ${messageOf(error)}`, undefined, { permanent: true })
  }
}
