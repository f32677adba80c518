import { mkdtempSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { parse } from 'yaml'

/** Writes a kubeconfig of one context into a new folder under `folder`, and gives its path. */
export function writeKubeconfig(folder: string, cluster: object, user: object = {}) {
  const path = join(mkdtempSync(join(folder, 'kubeconfig-')), 'config')
  const config = {
    apiVersion: 'v1',
    kind: 'Config',
    'current-context': 'test',
    contexts: [{ name: 'test', context: { cluster: 'test', user: 'test' } }],
    clusters: [{ name: 'test', cluster }],
    users: [{ name: 'test', user }],
  }
  writeFileSync(path, JSON.stringify(config), { mode: 0o600 })
  return path
}

/** The test cluster's entries in `KUBECONFIG`, and where it listens. */
export function testCluster() {
  if (!process.env.KUBECONFIG) throw new Error('KUBECONFIG must name a test cluster: see lab/README.md')
  const { clusters, users } = parse(readFileSync(process.env.KUBECONFIG, 'utf8'))
  const { hostname, port } = new URL(clusters[0].cluster.server)
  return { cluster: clusters[0].cluster, user: users[0].user, address: { host: hostname, port: Number(port) } }
}
