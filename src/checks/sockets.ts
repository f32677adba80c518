import type { Socket } from '../model/check.ts'

/** Under `/proc/PID/net`. A kernel without IPv6 lacks two of them. */
export const SOCKET_TABLES = ['tcp', 'tcp6', 'udp', 'udp6']

/** TCP's LISTEN, and the state of a UDP socket that is bound and has no peer. */
const LISTENING: Record<string, Socket['protocol']> = { '0A': 'TCP', '07': 'UDP' }
const ROW = /^ *\d+: ([0-9A-F]{8}|[0-9A-F]{32}):([0-9A-F]{4}) 0+:0000 (0A|07) /gm

/** The kernel prints each 32 bits of an address in its own byte order, taken here to be little-endian. */
function loopbackOf(address: string): string | undefined {
  if (/^0{24}01000000$/.test(address)) return '::1'
  const [, v4] = /^(?:0{16}FFFF0000)?([0-9A-F]{6}7F)$/.exec(address) ?? []
  return v4 && Buffer.from(v4, 'hex').reverse().join('.')
}

/** The listening sockets in those tables. Undefined if the text is no such table. */
export function parseSockets(tables: string): Socket[] | undefined {
  if (!/^ *sl +local_address /m.test(tables)) return undefined
  const sockets = new Map<string, Socket>()
  for (const [, address = '', port = '', state = ''] of tables.matchAll(ROW)) {
    const socket = {
      port: Number.parseInt(port, 16),
      protocol: LISTENING[state] ?? 'TCP',
      loopback: loopbackOf(address),
    }
    const key = `${port}/${state}`
    if (!sockets.has(key) || !socket.loopback) sockets.set(key, socket)
  }
  return [...sockets.values()].sort((a, b) => a.port - b.port)
}
