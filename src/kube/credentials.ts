import { readFile } from 'node:fs/promises'
import { messageOf } from '../model/problem.ts'
import type { Redactor } from '../redact/redactor.ts'
import { ApiError } from './api.ts'
import { runExecPlugin } from './exec-plugin.ts'
import type { Identity } from './kubeconfig.ts'
import type { Timing } from './timing.ts'

export interface Credential {
  headers: Record<string, string | string[]>
  cert?: string
  key?: string
}

/** A projected service account token is rotated in place, and client-go reads it again this often. */
const TOKEN_FILE_LIFE = 60_000
const EXPIRY_MARGIN = 10_000

/** Hands out the current credential, and renews it once however many requests ask. */
export class Credentials {
  readonly #identity: () => Identity
  readonly #redactor: Redactor
  readonly #timing: Timing
  readonly #closed: AbortSignal
  #current?: { credential: Credential; renewAt: number }
  #renewal?: Promise<Credential>
  #refusedAt = Number.NEGATIVE_INFINITY

  constructor(identity: () => Identity, redactor: Redactor, timing: Timing, closed: AbortSignal) {
    this.#identity = identity
    this.#redactor = redactor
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
    const identity = this.#identity()
    let { token, cert, key } = identity
    let life = Number.POSITIVE_INFINITY
    if (identity.tokenFile) {
      token = await readTokenFile(identity.tokenFile, token)
      life = TOKEN_FILE_LIFE
    } else if (identity.exec && !token && !identity.basic && !cert) {
      const issued = await runExecPlugin(identity.exec, this.#timing.plugin, this.#closed)
      token = issued.token
      cert = issued.clientCertificateData
      key = issued.clientKeyData
      const left = Date.parse(issued.expirationTimestamp ?? '') - Date.now()
      // The floor is for a plugin whose own cache keeps handing out a credential that is about to expire.
      if (!Number.isNaN(left)) life = Math.max(left - Math.min(EXPIRY_MARGIN, left / 2), this.#timing.renewal)
    }
    const basic =
      identity.basic && Buffer.from(`${identity.basic.username}:${identity.basic.password}`).toString('base64')
    for (const secret of [token, key, basic, identity.basic?.password]) if (secret) this.#redactor.add(secret)

    const authorization = token ? `Bearer ${token}` : basic && `Basic ${basic}`
    const credential = { headers: { ...identity.impersonation, ...(authorization && { authorization }) }, cert, key }
    this.#current = { credential, renewAt: Date.now() + life }
    return credential
  }
}

async function readTokenFile(path: string, fallback: string | undefined): Promise<string> {
  try {
    return (await readFile(path, 'utf8')).trim()
  } catch (error) {
    if (fallback) return fallback
    throw new ApiError(`the kubeconfig's tokenFile cannot be read: ${messageOf(error)}`, undefined, { permanent: true })
  }
}
