import { execFileSync } from 'node:child_process'

/** A self-signed certificate for loopback and for `name`, made afresh so that no key is kept in the repository. */
export function selfSigned(name = 'api.test') {
  const request = 'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 1 -keyout - -out -'.split(' ')
  const names = ['-subj', `/CN=${name}`, '-addext', `subjectAltName=DNS:${name},IP:127.0.0.1`]
  const pem = execFileSync('openssl', [...request, ...names], { encoding: 'utf8', stdio: 'pipe' })
  const split = pem.indexOf('-----BEGIN CERTIFICATE-----')
  return { key: pem.slice(0, split), cert: pem.slice(split) }
}

export const base64 = (text) => Buffer.from(text).toString('base64')
