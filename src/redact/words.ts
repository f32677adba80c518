/** Words that reports are made of. Hiding one would garble the report, and give the secret away by its context. */
const COMMON = new Set(
  `true false null none nil yes no on off enabled disabled disable required require optional prefer empty unset auto
  default admin administrator root user username guest test tests testing demo example sample local localhost cluster svc
  password passwd pass secret secrets token key keys auth credentials basic bearer invalid expired missing unknown
  app application api web server client service worker backend frontend main master primary replica public private
  database data postgres postgresql mysql mariadb mongo mongodb redis rabbitmq kafka elastic elasticsearch minio grafana
  prometheus keycloak nginx http https tcp udp grpc tls ssl json yaml text file config configuration value values name
  dev development prod production stage staging debug info warn warning error fatal trace failed failure passed
  helm chart release namespace kubernetes kube system deployment container containers image port host hook install
  upgrade ready running pending waiting complete completed started created connection refused denied found timeout
  always never standard latest version status node pods jobs volume storage memory internal external
  authentication authorization certificate`.split(/\s+/),
)

export function isCommon(word: string): boolean {
  return COMMON.has(word.toLowerCase())
}

/** `dbPassword`, `DB_PASSWORD` and `db-password` all give `db` and `password`. */
export function wordsOf(name: string): string[] {
  return (name.match(/[A-Z]+(?![a-z])|[A-Z]?[a-z]+/g) ?? []).map((word) => word.toLowerCase())
}

/** It stands for a value that is kept elsewhere: a template action, a variable, kubectl's `<set to …>`, or a mask. */
export function isPlaceholder(value: string): boolean {
  return /^(?:\{\{|\$[({]|\$[A-Z_][A-Z0-9_]*$|<+ \$[A-Z_][A-Z0-9_]* >+$|\$[a-z_]+$|\$\d$|<[a-z]+ |<[A-Za-z_-]+>$|%[a-z]$|\*+$|[|>][-+]?$|\{\}$|\[\]$)/.test(
    value,
  )
}

/** Kubernetes would take it as the name of a Secret. */
export function isObjectName(value: string): boolean {
  return /^[a-z0-9](?:[a-z0-9.-]{0,251}[a-z0-9])?$/.test(value)
}

/** A URL, a path, a host or an image: pieces of it are also pieces of things that are not secret. */
export function isAddress(value: string): boolean {
  return (
    value.includes('://') ||
    /^\.{0,2}\/[a-z0-9_./-]*$/.test(value) ||
    /^[a-z0-9_@-]+\.[a-z0-9_.@/-]+(?::[\w.-]+)?$/.test(value)
  )
}

/** It looks like a password or a token, and not like a name, a number or a setting such as `scram-sha-256`. */
export function looksGenerated(value: string): boolean {
  if (value.length < 6 || /\s/.test(value) || !/[a-z]/i.test(value) || isAddress(value)) return false
  if (/^[a-z0-9]*[-_/][a-z0-9_/-]*$/.test(value)) return value.length >= 16 && /\d{3}|\d[a-z]+\d/.test(value)
  if (/^\d+[A-Za-z]{1,3}$/.test(value)) return false
  return /[\d!#$%&*+@^~]/.test(value) || (value.match(/[a-z][A-Z]|[A-Z]{2}[a-z]/g)?.length ?? 0) * 4 > value.length
}
