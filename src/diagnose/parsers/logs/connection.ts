export type Trouble = 'unresolved' | 'refused' | 'silent' | 'waiting'

export interface Endpoint {
  host: string
  port?: number
}

const TROUBLES: readonly [Trouble, RegExp][] = [
  [
    'unresolved',
    /no such host|bad address|name or service not known|name does not resolve|(?:could ?n[o']t|cannot|can't|unable to|failed to) (?:resolve|translate host)|failure in name resolution|ENOTFOUND|EAI_AGAIN|UnknownHost|unknown (?:mysql )?(?:server )?host|NXDOMAIN|host not found|getaddrinfo|server misbehaving|failed to lookup address|server can't find/i,
  ],
  ['refused', /connection refused|ECONNREFUSED|ConnectionRefused|connection to \S+ refused/i],
  [
    'silent',
    /(?:could ?n[o']t|cannot|can't|unable to|failed to|error) (?:connect|reach|dial)|no connection|connect(?:ion|ing)?\b.{0,80}\b(?:timed? ?out|failed$|reset)|time(?:d )?out (?:while )?connecting|dial (?:tcp|udp)|i\/o timeout|download timed out|ETIMEDOUT|EHOSTUNREACH|no route to host|\bunreachable\b|not reachable|no reachable servers|communications link failure|- no response/i,
  ],
  [
    'waiting',
    /\bwait(?:ing)? (?:for|on|until)\b|\bnot (?:yet )?(?:ready|available|up)\b|\bunavailable\b|\bretrying\b/i,
  ],
]

/** The server answered, so the way to it is open whatever else the line says. */
const ANSWERED = /authentication|password|access denied|x509|certificate|does not exist|\bSASL\b/i

/** How a log line says that something over the network could not be had, if it does. */
export function troubleIn(line: string): Trouble | undefined {
  return ANSWERED.test(line) ? undefined : TROUBLES.find(([, pattern]) => pattern.test(line))?.[0]
}

const REFUSALS = {
  database:
    /\b(?:unknown|no such) (?:database|vhost)|\b(?:database|vhost|keyspace) \S+ (?:does not exist|not found)|cannot open database|\bto database\b/i,
  login:
    /authentication (?:fail|required|error)|access denied|ACCESS.REFUSED|NOAUTH|WRONGPASS|(?:invalid|wrong|bad|incorrect) (?:user\S* (?:or |and )?|username-)?(?:password|credentials)|login (?:failed|was refused)|auth(?:entication)?(?:Error| failed)|authorization violation|unauthori[sz]ed|no password supplied|failed to authenticate|\brole \S+ does not exist/i,
}

/** What a server that did answer has refused, if the line says so. */
export function refusalIn(line: string): keyof typeof REFUSALS | undefined {
  return (['database', 'login'] as const).find((kind) => REFUSALS[kind].test(line))
}

/** The line tells of an HTTP answer by which a server owns up to a failure. */
export function isServerError(line: string): boolean {
  return /\b(?:HTTP\S*|status(?:.?code)?|code|error|returned|got|response)["':= ]{1,4}50[0-4]\b|\b50[0-4]\W{1,3}(?:Internal|Server Error|Bad Gateway|Service|Gateway)|Internal Server Error/i.test(
    line,
  )
}

const HOST = '[a-z0-9](?:[a-z0-9_.-]{0,251}[a-z0-9])?'
const ENDPOINTS: readonly RegExp[] = [
  `\\blookup (?<host>${HOST})(?: on |: )`,
  `://(?:[^/@\\s]*@)?(?<host>${HOST}|\\[::1?\\])(?::(?<port>\\d{2,5}))?`,
  `host=['"]?(?<host>${HOST})['"]?(?:,? port=['"]?(?<port>\\d{2,5}))?`,
  `(?:server (?:at|on)|host name|host|bad address|upstream) ['"](?<host>${HOST})(?::(?<port>\\d{2,5}))?['"](?:[^,]{0,40}, port (?<later>\\d{2,5}))?`,
  `(?:ENOTFOUND|EAI_AGAIN|UnknownHostException:|resolve host:?|can't find|can't resolve|getaddrinfo for) ['"]?(?<host>${HOST})`,
  `\\bto (?<host>${HOST}) (?:\\([^)]*\\) )?port (?<port>\\d{2,5})`,
  `(?<![\\w.:/-])(?<host>(?:\\d{1,3}\\.){3}\\d{1,3}|(?=[a-z])${HOST}|\\[::1?\\])(?:/[\\d.]+)?:(?<port>\\d{2,5})\\b(?!:\\d)`,
  `remote host \\((?<host>[\\d.]+)\\)`,
].map((source) => new RegExp(source, 'gi'))

/** `main.go:42` reads like a host and its port. */
const SOURCE_FILE = /\.(?:go|py|js|mjs|ts|rs|java|rb|c|cc|cpp|cs|php|sh|kt|ex)$/

/** The host that a line about a connection speaks of. */
export function endpointIn(line: string): Endpoint | undefined {
  for (const pattern of ENDPOINTS) {
    for (const { groups } of line.matchAll(pattern)) {
      const port = groups?.port ?? groups?.later
      if (groups?.host && !SOURCE_FILE.test(groups.host)) {
        return { host: groups.host, port: port ? Number(port) : undefined }
      }
    }
  }
  return undefined
}

const LISTENING =
  /\b(?:listen(?:ing)?|serving|running|started|starting|bound)\b.{0,60}?(?:(?<host>127\.0\.0\.1|localhost):|[\d\]*]:|[\s="']:|port[ =:(s)'"]+)(?<port>\d{2,5})\b/i

/** Where a log says that its program listens. The host is given only when it is loopback. */
export function listeningIn(lines: readonly string[]): { host?: string; port: number }[] {
  return lines.flatMap((line) => {
    const { host, port } = LISTENING.exec(line.replace(/(?<![\d.:])\d\d:\d\d:\d\d\b/g, ''))?.groups ?? {}
    return port ? [{ host, port: Number(port) }] : []
  })
}

export function isLoopback(host: string): boolean {
  return /^(?:localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])$/.test(host)
}

/** Every word of a text that could be a host name or an address. A folder in a path is none. */
export function hostWords(text: string): string[] {
  return text.toLowerCase().match(/(?<![\w.]|\w-|(?<!\/)\/)[a-z0-9](?:[a-z0-9.-]*[a-z0-9])?(?![\w])/g) ?? []
}
