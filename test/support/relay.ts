import net from 'node:net'
import { listen } from './loopback.ts'

export interface RelayFaults {
  cut?: number
  idle?: number
  drop?: number
}

/**
 * A TCP relay that mistreats connections as load balancers do. The standing faults are in seconds: `cut` resets each
 * connection that long after it opened, `idle` closes one that carried nothing for that long, and `drop` silently
 * stops relaying such a one.
 */
export async function startRelay(target: { host: string; port: number }, { cut, idle, drop }: RelayFaults = {}) {
  const links = new Set<{ dropped: boolean; cut(): void }>()
  let state = 'up'
  let opened = 0

  const server = net.createServer({ noDelay: true }, (client) => {
    if (state === 'down') return client.resetAndDestroy()
    opened++
    const upstream = net.connect({ ...target, noDelay: true }).on('error', () => {})
    const link = { dropped: state === 'silent', cut: () => client.resetAndDestroy() }
    const after = (seconds: number | undefined, action: () => void) =>
      seconds ? setTimeout(action, seconds * 1000) : undefined
    const lifetime = after(cut, link.cut)
    const quiet = after(idle, () => client.end()) ?? after(drop, () => Object.assign(link, { dropped: true }))
    links.add(link)
    for (const [from, to] of [
      [client, upstream],
      [upstream, client],
    ] as const) {
      from.on('data', (bytes) => {
        if (link.dropped || !to.writable) return
        quiet?.refresh()
        if (!to.write(bytes)) from.pause()
      })
      to.on('drain', () => from.resume())
    }
    upstream.on('close', () => link.dropped || client.end())
    client.on('close', () => {
      clearTimeout(lifetime)
      clearTimeout(quiet)
      links.delete(link)
      upstream.destroy()
    })
  })

  const { port, stop } = await listen(server)
  const cutAll = () => {
    for (const link of links) link.cut()
    links.clear()
  }
  const dropAll = () => {
    for (const link of links) link.dropped = true
  }
  return {
    port,
    stop,
    cutAll,
    dropAll,
    cutNewest: () => [...links].at(-1)?.cut(),
    connections: () => opened,
    /** Resets every connection, and each new one, until `restore`. */
    refuse() {
      state = 'down'
      cutAll()
    },
    /** Swallows every connection, and each new one, until `restore`. */
    silence() {
      state = 'silent'
      dropAll()
    },
    restore() {
      state = 'up'
    },
  }
}
