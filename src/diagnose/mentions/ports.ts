import type { Mention } from '../../model/mention.ts'
import { type Endpoint, endpointIn, isLoopback } from '../parsers/logs/connection.ts'
import { isScript, type Line, mentionOf, nameOfLine, partsOf, type SettingLines } from './lines.ts'

const OWN_ADDRESS = /^(?:\w+:\/\/)?(?:(0\.0\.0\.0|\[::\]|\*|127\.0\.0\.1|localhost|\$\(\w+\))?:)?(\d{2,5})\b(?![.:])/

/** The ports that a container's settings seem to tell it to listen on, for a program that does not log them. */
export function toldPorts(lines: SettingLines): { host?: string; port: number; mention: Mention }[] {
  return lines.all.flatMap((line) => {
    const name = partsOf(nameOfLine(line)).filter((part) => !/^(?:https?|web|server|app|secure|tcp|api)$/.test(part))
    const [, host, port] = OWN_ADDRESS.exec(line.value) ?? []
    const isOwn =
      /listen|bind/.test(name.join()) || /^(?:port|p|addr|address|)$/.test(name.join()) || line.value.startsWith(':')
    if (!port || !isOwn || !nameOfLine(line) || isScript(line.setting)) return []
    const mention = lines.mention(line, { how: 'exact', strength: 3, part: port })
    return { host: /^[1l]/.test(host ?? '') ? host : undefined, port: Number(port), mention }
  })
}

/** The ports that go with a host: after it, or in `DB_PORT` beside `DB_HOST`. */
export function portsBeside(host: string, lines: SettingLines): number[] {
  const address = new RegExp(`(?<![\\w-])${RegExp.escape(host)}(?:\\.[\\w.-]+)?(?:[: ](\\d{2,5})\\b|$)`)
  const ports = lines.holding(host).map((line) => {
    const [found, port] = address.exec(line.text) ?? []
    const name = nameOfLine(line).replace(/host(?:name)?$/i, 'port')
    const isTwin = ({ setting, index }: Line) =>
      setting.via === line.setting.via &&
      (setting.via !== 'file' || (setting === line.setting && Math.abs(index - line.index) < 4))
    const twins = found && name !== nameOfLine(line) ? lines.named(name).filter(isTwin) : []
    return Number(port ?? twins.find((twin) => nameOfLine(twin).length === name.length)?.value)
  })
  return ports.filter(Boolean)
}

/** The hosts that a container is told to connect to: in a URL, or as the value of what is called a host or an address. */
export function toldAddresses(lines: SettingLines): Endpoint[] {
  const found = lines.all.flatMap((line) => {
    if (isScript(line.setting) || line.setting.via === 'link') return []
    const isHost = /(?:host|hostname|addr|address|server|endpoint)$/i.test(nameOfLine(line))
    const [, bare] = (isHost && /^(?!true$|false$)([a-z][a-z\d.-]*)(?::\d+)?$/.exec(line.value)) || []
    const told = line.value.includes('://')
      ? endpointIn(line.value)
      : bare && { host: bare, port: portsBeside(bare, lines)[0] }
    return told && !isLoopback(told.host) ? [told] : []
  })
  return [...new Map(found.map((it) => [`${it.host}:${it.port}`, it])).values()]
}

/**
 * A script that takes its port from a variable which it is not given, while the wanted port is in a variable that no
 * script reads. The program then listens on its default.
 */
export function misnamedPort(lines: SettingLines, port: number): { wanted: string; mention: Mention } | undefined {
  const scripts = lines.settings
    .filter(isScript)
    .map(({ text }) => text)
    .join('\n')
  const variables = lines.all.filter(({ setting }) => setting.via === 'env' || setting.via === 'link')
  const isSet = (name: string) => variables.some(({ setting }) => setting.name === name) || scripts.includes(`${name}=`)
  const wanted = [...scripts.matchAll(/\s(?:-p|--port)[ =]"?\$\{?(\w+)(?![\w:-])/g)]
    .map(([, name = '']) => name)
    .find((name) => !isSet(name))
  const given = variables.find(
    ({ setting: { name, via }, value }) =>
      via === 'env' &&
      value === String(port) &&
      /PORT/.test(name) &&
      !new RegExp(`\\$[{(]?${RegExp.escape(name)}\\b`).test(scripts),
  )
  const [mention] = given
    ? mentionOf(given.setting, given.setting.nameField, {
        how: 'near-miss',
        strength: 3,
        wanted,
        part: given.setting.name,
        right: wanted,
      })
    : []
  return wanted && mention ? { wanted, mention } : undefined
}
