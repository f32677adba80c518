import { execFileSync } from 'node:child_process'
import { join } from 'node:path'
import { makeWorkspace } from './workspace.ts'

interface Certificate {
  key: string
  cert: string
}

/** A self-signed certificate for loopback and for `name`, made afresh so that no key is kept in the repository. */
export function selfSigned(name = 'api.test'): Certificate {
  return issue(name, [])
}

export function signedBy(authority: Certificate, name: string): Certificate {
  const folder = makeWorkspace({ ...authority })
  return issue(name, ['-CA', join(folder, 'cert'), '-CAkey', join(folder, 'key')])
}

function issue(name: string, flags: string[]): Certificate {
  const request = 'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 1 -keyout - -out -'.split(' ')
  const names = ['-subj', `/CN=${name}`, '-addext', `subjectAltName=DNS:${name},IP:127.0.0.1`]
  const pem = execFileSync('openssl', [...request, ...names, ...flags], { encoding: 'utf8', stdio: 'pipe' })
  const split = pem.indexOf('-----BEGIN CERTIFICATE-----')
  return { key: pem.slice(0, split), cert: pem.slice(split) }
}

export const base64 = (text: string) => Buffer.from(text).toString('base64')
