import { BlockList, isIP } from 'node:net'

/** The proxy that a Go program, and so Helm and kubectl, would take from the environment for this URL. */
export function proxyFor(url: URL, env: NodeJS.ProcessEnv): string | undefined {
  const secure = url.protocol === 'https:'
  const proxy = secure ? env.HTTPS_PROXY || env.https_proxy : env.HTTP_PROXY || env.http_proxy
  if (!proxy) return undefined
  const host = unbracket(url.hostname)
  const port = url.port || (secure ? '443' : '80')
  const exceptions = (env.NO_PROXY || env.no_proxy || '').split(',').map((entry) => entry.trim().toLowerCase())
  if (host === 'localhost' || ['127.0.0.0/8', '::1', ...exceptions].some((entry) => covers(entry, host, port))) {
    return undefined
  }
  return proxy.includes('://') ? proxy.replace(/^socks5h:/, 'socks5:') : `http://${proxy}`
}

function covers(entry: string, host: string, port: string): boolean {
  if (entry === '*') return true
  const [network = '', prefix] = entry.split('/')
  if (prefix !== undefined) return /^\d+$/.test(prefix) && inSubnet(host, network, Number(prefix))
  const [, name = entry, entryPort = port] = (!isIP(entry) && /^(.*):(\d+)$/.exec(entry)) || []
  if (!name || entryPort !== port) return false
  const address = unbracket(name)
  if (isIP(address)) return inSubnet(host, address)
  if (isIP(host)) return false
  // A leading dot or `*.` means the subdomains alone.
  const domain = name.replace(/^\*(?=\.)/, '')
  return domain.startsWith('.') ? host.endsWith(domain) : host === domain || host.endsWith(`.${domain}`)
}

function inSubnet(host: string, network: string, prefix?: number): boolean {
  const version = isIP(network)
  const bits = version === 4 ? 32 : 128
  if (!version || isIP(host) !== version || (prefix ?? 0) > bits) return false
  const family = version === 4 ? 'ipv4' : 'ipv6'
  const subnet = new BlockList()
  subnet.addSubnet(network, prefix ?? bits, family)
  return subnet.check(host, family)
}

function unbracket(host: string): string {
  return host.replace(/^\[(.*)\]$/, '$1')
}
