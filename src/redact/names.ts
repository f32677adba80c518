import { isObjectName, isPlaceholder, looksGenerated, wordsOf } from './words.ts'

const either = (words: string) => `(?:${words.trim().split(/\s+/).join('|')})`
const oneOf = (words: string) => new RegExp(`^${either(words)}$`)
const endsIn = (words: string, ending = '') => new RegExp(`${either(words)}${ending}$`)

// These are tried on a name with its words run together, since `DB_PASSWORD` is also written `DBPASSWORD`.
const PASSWORD = endsIn('password passwd passphrase passcode token credentials? masterauth erlangcookie')
const KEY = endsIn(
  `api access secret private encryption encrypt signing master license licence app account auth ssh client shared
  session fernet hmac admin root gossip unseal`,
  'key',
)
const SECRET = endsIn('client jwt session cookie signing shared api app hmac consumer csrf', 'secret')
/** The usual names for the name of a Secret, or of one of its keys. */
const REFERENCE = new RegExp(
  `existing.*secret|${either('pull tls ssl certs? certificate password token credentials? creds')}secret$`,
)
/** `passwordKey` is the key of a Secret that holds the password. */
const NO_CREDENTIAL =
  /(?:(?:passwords?|token)(?:secret)?|public|topology|label)key$|secretkeys$|(?:pull|existing)secrets$/

// These are tried on the last word alone, since two words can spell so short a one by chance.
const SHORT_PASSWORD = endsIn('pass pwd pw salt pepper creds')
const MAYBE = endsIn('passwords tokens secrets keys? auth authorization cookie dsn licen[sc]e ^pin seed')
const ORDINARY =
  'bypass (?:en)?compass surpass (?:over|under|tres|ask|low|high|band|multi)pass basalt oldpwd oauth monkey'
const IS_ORDINARY = oneOf(ORDINARY)
const ENDS_ORDINARY = endsIn(ORDINARY)

/** They say what form a secret has, so what comes before them decides. */
const FORM = /(?:value|data|string|text|plain|raw|base|hash|hashed|json|pem|encoded|^b){1,4}$/
/** A last word that makes the whole the name of, or a setting for, something secret. */
const NAMING = oneOf(`names? namespace refs? files? filename paths? dir folder mount url uri endpoint host port type
  kind class provider engine store mode method policy format prefix suffix header field length ttl timeout expiry
  enabled annotations labels selector version user username audience issuer image repository tag`)

/** Where a proxy sends requests. `PROXY_PASS` is also the password that goes with `PROXY_USER`. */
const UPSTREAM = endsIn('proxy fastcgi uwsgi scgi grpc memcached', 'pass')
const LOCATOR = endsIn(
  `hosts? hostnames? servers? addrs? address addresses endpoints? urls? uris? service servicename brokers? nodes? upstream
  backend targets? receiver source database db dbname databasename schema catalog queue bucket user username userid role`,
)

/** In every name that the lists above can make secret, and in few others. */
export const HINT = /pass|pw|token|secret|key|cred|auth|salt|pepper|cookie|dsn|licen|pin|seed/i

/**
 * - `likely`: a credential, unless the release turns out to use it as the name of a Secret, as with `dbSecret`.
 * - `maybe`: it depends on what the value looks like.
 * - `reference`: the name of a Secret, unless no Secret could have that name.
 * - `upstream`: a password, unless it is an address.
 */
export type Secrecy = 'sure' | 'likely' | 'maybe' | 'reference' | 'upstream' | 'no'

/** A file repeats its names, and each is asked about several times. */
function remembering<Answer>(ask: (name: string) => Answer): (name: string) => Answer {
  const answers = new Map<string, Answer>()
  return (name) => {
    if (answers.size > 1000) answers.clear()
    const answer = answers.get(name) ?? ask(name)
    answers.set(name, answer)
    return answer
  }
}

export function namesSomething(name: string): boolean {
  const words = wordsOf(name)
  return NAMING.test(words.at(-1) ?? '') || NO_CREDENTIAL.test(words.join(''))
}

/** The name of a host, a user, a database or the like: what a reader needs to see of a connection that failed. */
export const isLocator = remembering((name) => {
  const whole = wordsOf(name).join('')
  return UPSTREAM.test(whole) || (LOCATOR.test(whole) && secrecyOf(name) === 'no')
})

function withoutForm(words: readonly string[]): string[] {
  const stems = words.map((word) => word.replace(FORM, ''))
  const end = stems.findLastIndex(Boolean)
  return end < 0 ? [] : [...words.slice(0, end), ...stems.slice(end, end + 1)]
}

/** What a values key, an env name, an annotation or a flag says about its value. How it ends decides. */
export const secrecyOf = remembering((qualified): Secrecy => {
  // An annotation's prefix says whose it is.
  const name = qualified.slice(qualified.lastIndexOf('/') + 1)
  // `PWD` is the shell's own variable.
  if (!HINT.test(name) || name === 'PWD' || namesSomething(name)) return 'no'
  const words = withoutForm(wordsOf(name))
  const [whole, last = ''] = [words.join(''), words.at(-1)]
  if (whole === 'key' || IS_ORDINARY.test(last) || NO_CREDENTIAL.test(whole)) return 'no'
  if (REFERENCE.test(whole)) return 'reference'
  if (UPSTREAM.test(whole)) return 'upstream'
  // `CACHEBYPASS` is a setting, and `LOBBYPASS` a password.
  if (ENDS_ORDINARY.test(last)) return 'maybe'
  if (SHORT_PASSWORD.test(last) || [PASSWORD, KEY, SECRET].some((ending) => ending.test(whole))) return 'sure'
  if (whole.endsWith('secret') && !/^[Ss]ecret/.test(name)) return 'likely'
  return MAYBE.test(last) || words.some((word) => /secret$/.test(word) || PASSWORD.test(word) || KEY.test(word))
    ? 'maybe'
    : 'no'
})

const SETTING = /^(?:true|false|yes|no|on|off|null|none|nil|~)?$/i

const FILE = /^(?:\/[a-z0-9_.-]+){2,}$/

export const isUpstream = (value: string) => /^(?:[a-z]+:\/\/|unix:\/|(?=.{8})[a-z0-9.-]+:\d{1,5};?$)/.test(value)

export function holdsSecret(secrecy: Secrecy, value: string): boolean {
  if (secrecy === 'no' || SETTING.test(value) || FILE.test(value) || isPlaceholder(value)) return false
  if (secrecy === 'reference' && isObjectName(value)) return false
  if (secrecy === 'upstream') return !isUpstream(value)
  return secrecy === 'sure' || secrecy === 'likely' || looksGenerated(value)
}

/** What a field's value is called: in a list of names and values, that is the name beside it. */
export function labelOfField(holder: object, field: string): string {
  const { name, key } = holder as { name?: unknown; key?: unknown }
  const label = field === 'value' ? (name ?? key) : field
  return typeof label === 'string' ? label : field
}
