import { posix } from 'node:path'
import { unescape as percentDecoded } from 'node:querystring'
import { refOf } from '../../model/kube.ts'
import type { Mention, RefusedLogin } from '../../model/mention.ts'
import { containersOf } from '../../model/pod-spec.ts'
import { backendsOf, serviceAt, servicesNamedIn } from '../facts/services.ts'
import { endpointIn, isLoopback, refusalIn } from '../parsers/logs/connection.ts'
import type { View, Workload } from '../view.ts'
import { isScript, type Line, nameOfLine, partsOf, type SettingLines } from './lines.ts'

type Kind = NonNullable<RefusedLogin['differs']>

interface Credential {
  kind: Kind
  value: string
  line: Line
  /** Of the URL that it is in. */
  host?: string
}

const KINDS: readonly [Kind, RegExp][] = [
  ['password', /(?:password|passwd|pass|pwd|auth|token)$/],
  ['user', /(?:user|username|login)$/],
  ['database', /(?:database|databasename|dbname|db)$/],
]
const URL = /\b[a-z][\w+]{1,20}:\/\/(?:([^:@/\s]{0,200})(?::([^@\s]{0,500}))?@)?([\w.-]+)(?::\d+)?(?:\/([\w-]+))?/gi
/** A switch, a file, or a variable that a shell or the program fills in. */
const NO_VALUE = /^(?:|true|false|yes|no|\/.*|\$\{?\w+\}?)$/i
/** Accounts that a server has without being told. */
const BUILT_IN = /^(?:root|postgres|default|admin|sa|guest|elastic)$/

function credentialsIn(lines: SettingLines): Credential[] {
  const all = lines.all.flatMap((line): Credential[] => {
    const { setting } = line
    if (isScript(setting) || setting.via === 'link') return []
    const isAlone = lines.count(setting) === 1
    const text = isAlone ? setting.expanded.trim() : line.text
    const inUrls = [...text.matchAll(URL)].flatMap(([, user = '', password = '', host, database = '']) =>
      Object.entries({ user, password, database }).map(([kind, value]) => ({
        kind: kind as Kind,
        value: percentDecoded(value),
        line,
        host,
      })),
    )
    if (inUrls.length > 0) return inUrls
    const isWholeFile = isAlone && setting.via === 'file' && !(line.key && line.value)
    const name = partsOf(
      isWholeFile ? posix.basename(setting.name) : setting.via === 'env' && isAlone ? setting.name : nameOfLine(line),
    )
    const [kind] = KINDS.find(([, ending]) => ending.test(name.join(''))) ?? []
    const value = isWholeFile || (isAlone && (setting.via === 'env' || !line.key)) ? text : line.value
    return kind ? [{ kind, value, line }] : []
  })
  // What a `$(VAR)` brought in is to be changed where that variable is set.
  const byValue = new Map(lines.all.map((line) => [line.value, line]))
  const holder = ({ line, value }: Credential) => (line.text.includes(value) ? line : (byValue.get(value) ?? line))
  return all.filter(({ value }) => !NO_VALUE.test(value)).map((it) => ({ ...it, line: holder(it) }))
}

const sharedStart = (a: string, b: string) => [...a].findIndex((letter, index) => letter !== b[index])

const linesNaming = (given: SettingLines, host: string) =>
  host ? given.holding(host).filter(({ setting }) => !isScript(setting)) : []

/** Of a client's credentials, those for one host: in its URL, else named like the setting of its host, or like it. */
function forHost(given: SettingLines, name: string, isIt: (host: string) => boolean) {
  const all = credentialsIn(given)
  const hosts = linesNaming(given, name)
  const inUrl = all.filter(({ host }) => host && isIt(host))
  const loose = all.filter(({ host }) => !host)
  const nearness = ({ line }: Credential) =>
    Math.max(
      partsOf(nameOfLine(line)).some((part) => part.length > 3 && name.includes(part)) ? 3 : 0,
      ...hosts.map((host) =>
        host.setting === line.setting && host !== line
          ? 3 / Math.abs(host.index - line.index) ** 0.2
          : sharedStart(nameOfLine(host), nameOfLine(line)),
      ),
    )
  const isUrlAlone = hosts.length > 0 && hosts.every(({ text }) => text.includes('://'))
  return (kind: Kind) => {
    const own = inUrl.filter((it) => it.kind === kind)
    const others = loose.filter((it) => it.kind === kind).sort((a, b) => nearness(b) - nearness(a))
    const near = others.filter((it) => nearness(it) >= 2)
    return own.length > 0 ? own : near.length > 0 || isUrlAlone ? near : others
  }
}

interface Ends {
  view: View
  client: Workload
  given: SettingLines
  /** All that a workload's containers were given, but for the client itself. */
  givenTo(server: Workload): SettingLines
}

/** A server of the release, and the name by which the client calls it. */
interface Server extends Pick<RefusedLogin, 'service' | 'server'> {
  name: string
  isIt(host: string): boolean
  theirs: SettingLines
}

function compare(
  given: SettingLines,
  { service, server, name, isIt, theirs }: Server,
  refused: 'login' | 'database',
): RefusedLogin[] {
  const hosts = linesNaming(given, name)
  const sent = forHost(given, name, isIt)
  const accounts = credentialsIn(theirs).filter(({ host }) => !host)
  // A server with a password for root and one for its user takes each from that account alone.
  const asRoot = sent('user').every(({ value }) => BUILT_IN.test(value))
  const isOthers = ({ kind, line }: Credential) =>
    kind === 'password' && /root|admin|super/i.test(line.setting.name + line.key) !== asRoot
  const isPaired = sent('user').length > 0 && accounts.some((it) => it.kind === 'password' && !isOthers(it))
  const takes = accounts
    .filter((it) => !isPaired || !isOthers(it))
    .sort((a, b) => Number(isOthers(a)) - Number(isOthers(b)))
  // Accounts are also made by scripts and files, in any syntax.
  const knows = ({ kind, value }: Credential) =>
    takes.some((it) => it.value === value && (it.kind === kind || kind === 'database')) ||
    (kind === 'user' && BUILT_IN.test(value)) ||
    theirs.settings.some(({ text }) => text.includes('\n') && text.split(/[\s'"`;]+/).includes(value))
  const isWrong = (kind: Kind) =>
    !sent(kind).some(knows) &&
    (kind === 'database' || takes.some((it) => it.kind === kind)) &&
    (kind === 'password' || sent(kind).length > 0)
  const differs = (refused === 'database' ? (['database'] as const) : (['user', 'password'] as const)).find(isWrong)

  const kind = differs ?? (refused === 'database' ? 'database' : 'password')
  const end = (lines: SettingLines, { line, value }: Credential): Mention =>
    lines.mention(line, { how: 'exact', strength: 10, part: kind === 'password' ? undefined : value })
  const [own] = sent(kind)
  const wanted = own?.line.setting.unexpanded.map((name) => `$(${name})`).find((it) => own.value.includes(it))
  const isMixedUp = differs === 'password' && accounts.some((it) => it.kind === kind && it.value === own?.value)
  const mixedUp = own &&
    isMixedUp && { how: 'near-miss' as const, field: own.line.setting.keyField ?? own.line.setting.field }
  const mention = own
    ? { ...end(given, own), ...mixedUp, ...(wanted && { how: 'unexpanded' as const, part: wanted, wanted }) }
    : hosts[0] && given.mention(hosts[0], { how: 'absent', strength: 10 })
  const expected = takes.filter((it) => it.kind === kind)
  const ends = { service, server, expected: expected.slice(0, 1).map((it) => end(theirs, it)) }
  return mention && (own || differs) ? [{ ...ends, differs, client: mention }] : []
}

/** Both ends of a login that a server of the release refused: the one that the entry names, or else one that differs. */
export function refusedLogin(message: string, entry: readonly string[], ends: Ends): RefusedLogin | undefined {
  const refused = refusalIn(message)
  if (!refused) return undefined
  const { view, client, given, givenTo } = ends
  const servicesIn = (texts: readonly string[]) => [
    ...new Set(texts.flatMap((text) => servicesNamedIn(view, text, client.ref.namespace))),
  ]
  const named = servicesIn([message])
  const configured = () => servicesIn(given.all.filter(({ setting }) => setting.via !== 'link').map(({ text }) => text))
  // A trace goes through the library of the server's protocol, and Services tend to be named after that.
  const words = new Set(partsOf([message, ...entry].join(' ')))
  const hints = ({ server }: RefusedLogin) =>
    Number(words.has(partsOf(server.name).findLast((it) => it.length > 3) ?? ''))
  const servers = (named.length > 0 ? named : configured()).flatMap((service): Server[] => {
    const [server] = backendsOf(view, service).filter((it) => it !== client)
    const isIt = (host: string) => serviceAt(view, host, client.ref.namespace) === service
    return server
      ? [{ service: refOf(service), server: server.ref, name: service.metadata.name, isIt, theirs: givenTo(server) }]
      : []
  })
  const [loopback] = ['localhost', '127.0.0.1'].filter(
    (name) => named.length === 0 && linesNaming(given, name).length > 0,
  )
  const beside =
    loopback && containersOf(client.object).length > 1
      ? [{ server: client.ref, name: loopback, isIt: isLoopback, theirs: givenTo(client) }]
      : []
  const logins = [...servers, ...beside].flatMap((server) => compare(given, server, refused))
  return logins.sort((a, b) => Number(!a.differs) - Number(!b.differs) || hints(b) - hints(a))[0]
}

/** The password that a server outside the release has refused, where the client has only one for it. */
export function refusedPassword(message: string, given: SettingLines): Mention[] {
  if (refusalIn(message) !== 'login' || !/pass|credentials|authenticat/i.test(message)) return []
  const name = endpointIn(message)?.host ?? ''
  const [only, ...others] = forHost(given, name, (host) => host === name || !name)('password')
  return only && others.length === 0 ? [given.mention(only.line, { how: 'exact', strength: 6 })] : []
}
