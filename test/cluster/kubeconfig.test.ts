import { readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { stringify } from 'yaml'
import { clusterEnvironment } from '../../src/cluster/environment.ts'
import { selectTarget } from '../../src/cluster/kubeconfig/select.ts'
import { writeKubeconfig } from '../../src/cluster/kubeconfig/write.ts'
import { openCluster } from '../../src/cluster/open.ts'
import { kubeconfigPathOf } from '../../src/system/host.ts'
import { base64 } from '../support/certificate.ts'
import { mustRun } from '../support/process.ts'
import { makeWorkspace } from '../support/workspace.ts'
import { problemOf, testHost } from './host.ts'

function config(name, { cluster = {}, user = { token: `token-of-${name}-1234` }, context = {}, current = name } = {}) {
  return stringify({
    apiVersion: 'v1',
    kind: 'Config',
    'current-context': current,
    clusters: [{ name, cluster: { server: `https://${name}.test:6443`, ...cluster } }],
    users: [{ name, user }],
    contexts: [{ name, context: { cluster: name, user: name, ...context } }],
  })
}

function firstEntries({ clusters, users, contexts }) {
  return { cluster: clusters[0].cluster, user: users[0].user, namespace: contexts[0].context.namespace }
}

function written(files, env = {}, choice = {}) {
  const host = testHost({ KUBECONFIG: Object.keys(files).join(':'), ...env }, makeWorkspace(files))
  writeKubeconfig(choice, host)
  return { host, ...firstEntries(JSON.parse(readFileSync(kubeconfigPathOf(host), 'utf8'))) }
}

describe('agrees with kubectl on', () => {
  test.for([
    ['the first current context', { a: config('a'), b: config('b') }],
    ['a current context that only a later file sets', { a: config('a', { current: '' }), b: config('b') }],
    ['a name that two files have', { a: config('x', { cluster: { server: 'https://one.test' } }), b: config('x') }],
    ['a context that spans files', { a: config('a', { context: { user: 'b', namespace: 'team' } }), b: config('b') }],
    ['an empty file', { a: '', b: config('b') }],
    [
      'files named from the folder of the kubeconfig that names them',
      {
        'one/config': config('a', { cluster: { 'certificate-authority': 'ca.pem' }, context: { user: 'b' } }),
        'two/config': config('b', { user: { 'client-certificate': '../one/cert.pem', 'client-key': 'key.pem' } }),
        'one/ca.pem': 'authority',
        'one/cert.pem': 'certificate',
        'two/key.pem': 'private key',
      },
    ],
    [
      'impersonation',
      { a: config('a', { user: { token: 't', as: 'ann', 'as-groups': ['dev'], 'as-user-extra': { scope: ['x'] } } }) },
    ],
  ])('%s', async ([, files]) => {
    const KUBECONFIG = ['absent', '', ...Object.keys(files).filter((name) => !name.endsWith('.pem'))].join(':')
    const { host, ...ours } = written(files, { KUBECONFIG })
    const args = ['config', 'view', '--minify', '--flatten', '--output=json']
    expect(ours).toEqual(
      firstEntries(JSON.parse(await mustRun('kubectl', args, { cwd: host.workspace, env: { KUBECONFIG } }))),
    )
  })
})

test.for([
  ['a byte order mark', (text) => `\uFEFF${text}`],
  ['CRLF', (text) => text.replaceAll('\n', '\r\n')],
  ['UTF-16', (text) => Buffer.from(`\uFEFF${text}`, 'utf16le')],
  ['comments and a document marker', (text) => `# prod\n---\n${text}\n\n`],
  ['a second, empty document', (text) => `${text}---\n`],
])('reads a file with %s', ([, change]) => {
  expect(written({ 'café config': change(config('a')) }).user).toEqual({ token: 'token-of-a-1234' })
})

test('is private, and falls back to the home folder', () => {
  const host = testHost({ HOME: makeWorkspace({ '.kube/config': config('home') }) })
  expect(writeKubeconfig({}, host).context).toBe('home')
  expect(statSync(kubeconfigPathOf(host)).mode & 0o777).toBe(0o600)
})

test('the inputs win over the environment', () => {
  const files = { a: config('a'), b: config('b'), c: config('c') }
  expect(written(files, { HELM_KUBECONTEXT: 'b' }).cluster.server).toBe('https://b.test:6443')
  expect(written(files, { HELM_KUBECONTEXT: 'b' }, { context: 'c' }).cluster.server).toBe('https://c.test:6443')
  expect(written(files, {}, { kubeconfig: { text: config('d') } }).cluster.server).toBe('https://d.test:6443')
})

test("Helm's own variables are folded in, and kept from Helm", () => {
  const variables = {
    HELM_KUBEAPISERVER: 'https://other.test',
    HELM_KUBECAFILE: 'ca.pem',
    HELM_KUBETOKEN: 'helms-own-token',
    HELM_KUBEASUSER: 'ann',
    HELM_KUBEASGROUPS: 'dev,ops',
    HELM_NAMESPACE: 'team',
  }
  const cluster = { 'insecure-skip-tls-verify': true, 'tls-server-name': 'a.internal' }
  const files = { a: config('a', { cluster, user: { exec: { command: 'login' } } }), 'ca.pem': 'authority' }
  const result = written(files, { ...variables, KUBECONFIG: 'a', HELM_DRIVER: 'configmap' })
  expect(result.cluster).toEqual({
    server: 'https://other.test',
    'certificate-authority-data': base64('authority'),
    'insecure-skip-tls-verify': false,
  })
  expect(result.user).toEqual({ token: 'helms-own-token', as: 'ann', 'as-groups': ['dev', 'ops'] })
  expect(result.namespace).toBe('team')
  expect(Object.keys(clusterEnvironment(result.host)).sort()).toEqual(['HELM_DRIVER', 'HOME', 'KUBECONFIG'])
})

test('a server and a token in the environment need no file', () => {
  const { cluster, user } = written({}, { HELM_KUBEAPISERVER: 'https://api.test', HELM_KUBETOKEN: 'bare-token' })
  expect([cluster, user]).toEqual([{ server: 'https://api.test' }, { token: 'bare-token' }])
})

test('a token file and a relative plugin stay files, by absolute path', () => {
  const files = {
    'k/a': config('a', { user: { token: 'stale', tokenFile: 'token' } }),
    'k/token': 'fresh-token-value\n',
  }
  const { host, user } = written(files, { KUBECONFIG: 'k/a' })
  expect(user).toEqual({ tokenFile: join(host.workspace, 'k/token') })
  expect(host.redactor.text('got fresh-token-value')).toBe('got ***')

  const relative = written({ 'k/a': config('a', { user: { exec: { command: './bin/login', args: null } } }) })
  expect(relative.user.exec).toEqual({ command: join(relative.host.workspace, 'k/bin/login') })
  expect(written({ a: config('a', { user: { exec: { command: 'aws' } } }) }).user.exec.command).toBe('aws')
})

test('no credential goes over plain HTTP, as in client-go', () => {
  const { cluster, user } = written({
    a: config('a', { cluster: { server: 'api.test:8001' }, user: { token: 't', as: 'ann' } }),
  })
  expect([cluster, user]).toEqual([{ server: 'http://api.test:8001' }, { as: 'ann' }])
})

test('the proxy of the environment is written down, unless the cluster has its own', () => {
  const env = { HTTPS_PROXY: 'proxy.test:3128' }
  expect(written({ a: config('a') }, env).cluster['proxy-url']).toBe('http://proxy.test:3128')
  expect(written({ a: config('a') }, { ...env, NO_PROXY: '.test' }).cluster['proxy-url']).toBeUndefined()
  const own = config('a', { cluster: { 'proxy-url': 'socks5://own.test:1080' } })
  expect(written({ a: own }, env).cluster['proxy-url']).toBe('socks5://own.test:1080')
})

test('the redactor learns every credential', () => {
  const exec = {
    command: 'kubelogin',
    args: ['--oidc-client-secret=flag-value-1', '--client-secret', 'flag-value-2', '--issuer', 'issuer.test'],
    env: [{ name: 'AWS_SECRET_ACCESS_KEY', value: 'variable-value' }],
  }
  const user = { exec, 'auth-provider': { name: 'oidc', config: { 'refresh-token': 'refresh-value' } } }
  const { host } = written({ a: config('a', { user, cluster: { 'proxy-url': 'http://ann:proxy-value@proxy.test' } }) })
  expect(host.redactor.text('flag-value-1 flag-value-2 variable-value refresh-value proxy-value issuer.test')).toBe(
    '*** *** *** *** *** issuer.test',
  )
})

describe('the commands that we offer name', () => {
  const workspace = makeWorkspace({ a: config('a'), b: config('b') })
  const path = join(workspace, 'b')
  test.for([
    ['the current context', {}, { KUBECONFIG: 'a:b' }, { context: 'a' }],
    ["Helm's context", {}, { KUBECONFIG: 'a:b', HELM_KUBECONTEXT: 'b' }, { context: 'b' }],
    ['the file that was named', { kubeconfig: { path } }, { KUBECONFIG: 'a' }, { context: 'b', kubeconfig: path }],
    ['no file for a text', { kubeconfig: { text: config('c') } }, {}, { context: 'c' }],
    ['no context that we made up', {}, { HELM_KUBEAPISERVER: 'https://api.test' }, {}],
  ])('%s', async ([, spec, env, target]) => {
    const cluster = await openCluster({ type: 'existing', ...spec }, testHost(env, workspace), {})
    expect(cluster.target).toStrictEqual(target)
  })
})

test('a pod uses its own service account when there is no kubeconfig', () => {
  const accountFolder = makeWorkspace({ token: 't', namespace: 'runners\n', 'ca.crt': 'authority' })
  const host = testHost({ KUBERNETES_SERVICE_HOST: 'fd00::1', KUBERNETES_SERVICE_PORT: '443' })
  expect(selectTarget({}, { ...host, accountFolder })).toEqual({
    context: 'in-cluster',
    implicit: true,
    namespace: 'runners',
    cluster: { server: 'https://[fd00::1]:443', 'certificate-authority': join(accountFolder, 'ca.crt') },
    user: { tokenFile: join(accountFolder, 'token') },
  })
})

test.for([
  ['no file', {}, {}, /no cluster to use: .*\.kube\/config does not exist/],
  [
    'no current context',
    { a: config('a', { current: '' }) },
    {},
    /no current context.* Set kube-context to one of "a"/,
  ],
  [
    'an unknown context',
    { a: config('a'), b: config('b') },
    { context: 'c' },
    /no context "c" \(from kube-context\).*"a", "b"/,
  ],
  ['a dangling user', { a: config('a', { context: { user: 'gone' } }) }, {}, /names the user "gone"/],
  ['a dangling cluster', { a: config('a', { context: { cluster: 'gone' } }) }, {}, /names the cluster "gone"/],
  ['no server', { a: config('a', { cluster: { server: '' } }) }, {}, /has no server/],
  [
    'a missing file',
    { a: config('a', { user: { 'client-key': 'key.pem' } }) },
    {},
    /client-key cannot be read.*key\.pem/,
  ],
  ['a repeated name', { a: 'users: [{name: x}, {name: x}]' }, {}, /two of its users are named "x"/],
  ['broken YAML', { a: 'users:\n- user: {token: "s3cret-value}\n' }, {}, /not valid YAML at line \d/],
  ['a wrong type', { a: 'users: [{name: x, user: s3cret-value}]' }, {}, /users\.0\.user must be of type Object/],
  ['plain text', { a: 's3cret-value' }, {}, /is not a YAML mapping/],
])('%s is explained, and nothing secret is quoted', async ([, files, choice, expected]) => {
  const { message, fix } = await problemOf(() => written(files, {}, choice))
  expect(`${message} ${fix}`).toMatch(expected)
  expect(message).not.toContain('s3cret')
})
