import { isPlaceholder, looksGenerated, wordsOf } from './words.ts'

const oneOf = (words: string) => new RegExp(`^(?:${words.trim().split(/\s+/).join('|')})$`)

const PASSWORD = /(?:password|passwd|passphrase|token|apikey|secretkey|accesskey|privatekey)$/
const SHORT_PASSWORD = oneOf('pass pwd pw requirepass masterauth salt pepper credential credentials creds')
const MAYBE = oneOf('passwords tokens secret secrets key keys auth authorization cookie dsn license licence pin seed')
/** They say what form a secret has, so the word before them decides. */
const FORM = oneOf('value data string text plain raw b base hash hashed json pem encoded')
const KIND_OF_KEY = oneOf(`api access secret private encryption encrypt signing master license licence app account auth
  ssh client shared session fernet hmac admin root gossip unseal`)
const KIND_OF_SECRET = oneOf('client jwt session cookie signing shared api app hmac consumer csrf')
/** A last word that makes the whole the name of, or a setting for, something secret. */
const NAMING = oneOf(`names? namespace refs? files? filename paths? dir folder mount url uri endpoint host port type
  kind class provider engine store mode method policy format prefix suffix header field length ttl timeout expiry
  enabled annotations labels selector version user username audience issuer image repository tag`)
/** Anywhere in a name, these say that the value points to a secret or is public. */
const POINTING = oneOf('existing pull public topology label use automount')

/** In every name that the lists above can make secret, and in few others. */
export const HINT = /pass|pw|token|secret|key|cred|auth|salt|pepper|cookie|dsn|licen|pin|seed/i

/** `maybe`: it depends on what the value looks like. */
export type Secrecy = 'sure' | 'maybe' | 'no'

export function namesSomething(name: string): boolean {
  const words = wordsOf(name)
  const last = words.at(-1) ?? ''
  if (NAMING.test(last) || words.some((word) => POINTING.test(word))) return true
  // `passwordKey` is the key of a Secret that holds the password.
  if (last === 'key') return words.some((word) => /^passwords?$/.test(word)) || words.at(-2) === 'token'
  return last === 'keys' && words.at(-2) === 'secret'
}

/** What a values key, an env name or a flag says about its value. */
export function secrecyOf(name: string): Secrecy {
  if (!HINT.test(name) || namesSomething(name)) return 'no'
  const words = wordsOf(name)
  const end = words.findLastIndex((word) => !FORM.test(word))
  const [before = '', last = ''] = [words[end - 1], words[end]]
  // The shell's own variable.
  if (name === 'PWD') return 'no'
  if (PASSWORD.test(last) || SHORT_PASSWORD.test(last)) return 'sure'
  if (last === 'key' && KIND_OF_KEY.test(before)) return 'sure'
  if (last === 'secret' && KIND_OF_SECRET.test(before)) return 'sure'
  if (last === 'cookie' && before === 'erlang') return 'sure'
  if (last === 'key' && words.length === 1) return 'no'
  return MAYBE.test(last) || words.some((word) => PASSWORD.test(word) || word === 'secret') ? 'maybe' : 'no'
}

const SETTING = /^(?:true|false|yes|no|on|off|null|none|nil|~)?$/i

const FILE = /^(?:\/[a-z0-9_.-]+){2,}$/

export function holdsSecret(secrecy: Secrecy, value: string): boolean {
  if (secrecy === 'no' || SETTING.test(value) || FILE.test(value) || isPlaceholder(value)) return false
  return secrecy === 'sure' || looksGenerated(value)
}
