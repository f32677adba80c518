import { describe, expect, test } from 'vitest'
import { causesOf, withLog } from '../diagnose/core/snapshots.ts'
import { observed } from '../judge/made-up.ts'
import { locate } from '../locate/tracing.ts'
import { lastSnapshot } from '../support/recordings.ts'
import { chartFiles } from '../support/workspace.ts'
import { AFTER, BEFORE, configMap, findingsOf, podOf, secret, UPGRADED, upgraded, workload } from './made-up.ts'

describe('a Secret that is generated anew', () => {
  /** The entries in the old revision, the dry run and the record. */
  function titles([old, dry, now], more = {}) {
    const snapshot = upgraded([secret('auth', old)], [secret('auth', now)], { dryRun: [secret('auth', dry)], ...more })
    return findingsOf(snapshot, 'secret-regenerated').map(({ title }) => title)
  }
  const each = (entriesOf) => ['a', 'b', 'c'].map(entriesOf)
  const pem = (what, text) => `-----BEGIN ${what}-----\n${text}\n-----END ${what}-----\n`

  test('is one that differs between two renders', () => {
    expect(titles(each((key) => ({ user: 'shop', key })))).toEqual(['Secret/auth gets a new "key" at each upgrade'])
    expect(titles(each((it) => ({ signing: pem('RSA PRIVATE KEY', it) })))).toHaveLength(1)
  })

  test.for([
    ['rotated by the user', [{ key: 'a' }, { key: 'b' }, { key: 'b' }]],
    ['generated for the first time', [{}, { key: 'b' }, { key: 'c' }]],
    ['kept by a lookup that the dry run did not answer', [{ key: 'a' }, { key: 'b' }, { key: 'a' }]],
    ['a certificate with its key', each((it) => ({ crt: pem('CERTIFICATE', it), key: pem('RSA PRIVATE KEY', it) }))],
    ['a hash with a new salt', each((it) => ({ auth: `shop:$2a$10$${it.repeat(53)}` }))],
    ['a timestamp', ['1', '2', '3'].map((it) => ({ at: `2026-01-01 00:00:0${it}.5 +0000 UTC m=+0.${it}` }))],
  ])('is not one that is %s', ([, renders]) => {
    expect(titles(renders)).toEqual([])
  })

  test('is not one that somebody had deleted', () => {
    const objects = [observed(secret('auth'), { firstSeenAt: Date.parse(AFTER) })]
    expect(
      titles(
        each((key) => ({ key })),
        { objects },
      ),
    ).toEqual([])
  })

  test('explains a refused login, and no other failure', () => {
    const snapshot = lastSnapshot('upgrade-regenerates-password')
    expect(causesOf(snapshot)).toEqual(['secret-regenerated', 'hook-failed < secret-regenerated'])
    expect(causesOf(withLog(snapshot, 'migrate', 'ERROR: syntax error at or near "SELEC"'))).toEqual(['hook-failed'])
  })

  test.concurrent.for([
    ['{{ $other := randAlpha 3 }}', '{{ .Values.key | default (randAlphaNum 9) }}', 'secret.yaml: key: {{ .Values.key'],
    ['{{ $a := uuidv4 }}\n{{ $b := randAlpha 3 }}\n{{ $c := upper $a }}', '{{ $c }}', 'secret.yaml: {{ $a := uuidv4'],
    ['{{ $a := include "key" . }}', '{{ $a }}', '_helpers.tpl: {{- randAlphaNum 20'],
  ])('is shown where it is generated: %s %s', async ([head, value, line]) => {
    const files = chartFiles(
      'app',
      {
        'secret.yaml': `${head}\napiVersion: v1\nkind: Secret\nmetadata: {name: auth}\nstringData:\n  key: ${value}\n`,
        '_helpers.tpl': '{{- define "key" -}}\n{{- randAlphaNum 20 -}}\n{{- end }}\n',
      },
      'key: ""\n',
    )
    const object = { kind: 'Secret', name: 'auth', namespace: 'shop' }
    const [first] = await locate(files, { kind: 'field', object, path: ['data', 'key'], fault: 'random' })
    expect(first).toContain(`app/templates/${line}`)
  })
})

describe('configuration under pods that did not roll', () => {
  const volumes = [
    { name: 'config', configMap: { name: 'app' } },
    { name: 'work', emptyDir: {} },
  ]
  const mounts = (mountPath = '/etc/app', more = {}) => [{ name: 'config', mountPath, ...more }]
  const mounting = (container, pod = {}) =>
    workload('web', { volumeMounts: mounts(), ...container }, { volumes, ...pod })
  const script = (text) => mounting({ command: ['sh', '-c', text] })
  const fromKey = (key) =>
    workload('web', { env: [{ name: 'A', valueFrom: { configMapKeyRef: { name: 'app', key } } }] })
  const envFrom = [{ configMapRef: { name: 'app' } }]
  const work = { name: 'work', mountPath: '/work' }
  const init = (...more) => ({ initContainers: [{ name: 'init', volumeMounts: [...mounts(), ...more] }] })

  function stale(web, { before = web, startedAt = BEFORE, key = 'app.conf', text = '', ...more } = {}) {
    const config = (value) => configMap('app', { same: 'x', ...(value && { [key]: `${text}${value}` }) })
    const objects = [podOf(web, startedAt)]
    const snapshot = upgraded([config('old'), before], [config(more.value ?? 'new'), web], { objects, ...more })
    return findingsOf(snapshot, 'config-stale').map(({ evidence }) => evidence[1])
  }

  test.for([
    ['env A is set only', fromKey('app.conf')],
    ['env app.conf is set only', workload('web', { envFrom })],
    ['env app.conf is set only', workload('web', { envFrom }), { value: '' }],
    ['with subPath', mounting({ volumeMounts: mounts('/app.conf', { subPath: 'app.conf' }) })],
    ['start script reads', script('envsubst </etc/app/app.conf >/tmp/conf; exec shop')],
    ['start script reads', script('cp /etc/app/* /tmp; while true; do serve; done')],
    ['started from /etc/app/main.py', mounting({ args: ['python', '/etc/app/main.py'] }), { key: 'main.py' }],
    ['as its configuration', mounting({ args: ['--config=/etc/app/a.yaml'] }), { key: 'a.yaml' }],
    ['as its configuration', mounting({ env: [{ name: 'CONFIG_FILE', value: '/etc/app/a.yaml' }] }), { key: 'a.yaml' }],
    ['as its configuration', mounting({ image: 'example.com/shop:1', volumeMounts: mounts('/etc/shop') })],
    ['as its configuration', mounting({ volumeMounts: mounts('/etc/other/conf.d') })],
    ['before the other containers', mounting({ volumeMounts: [work] }, init(work))],
  ])('is told: %s (%#)', ([why, web, options]) => {
    expect(stale(web, options)).toEqual([expect.stringContaining(why)])
  })

  const reading = workload('web', { envFrom })
  const annotated = (value) =>
    workload('web', { envFrom }, {}, { metadata: { annotations: { 'a.example/reload': value } } })
  const sidecar = { containers: [{ name: 'config-reloader', image: 'other:1' }] }
  test.for([
    ['another key changed', fromKey('same')],
    ['the pod template changed too', reading, { before: workload('web', { envFrom, image: 'shop:0' }) }],
    ['the container has started since', reading, { startedAt: AFTER }],
    ['Helm is still at work', reading, { phase: 'installing' }],
    ['a reloader is asked for', annotated('true')],
    ['nothing shows how a file is used', mounting({})],
    ['a folder is served', mounting({ args: ['httpd', '-h', '/etc/app'] })],
    ['a script reads it in a loop', script('cat /etc/app/app.conf; while sleep 5; do cat /etc/app/app.conf; done')],
    ['a sidecar reloads', mounting({ args: ['--config=/etc/app/app.conf'] }, sidecar)],
    ['a flag says that it is watched', mounting({ args: ['--config=/etc/app/app.conf', '--watch'] })],
    ['the file asks to be reloaded', mounting({ args: ['-conf', '/etc/app/app.conf'] }), { text: 'reload\n' }],
    ['it is a certificate', mounting({ args: ['--cert=/etc/app/tls.crt'] }), { key: 'tls.crt' }],
    ['an init container only waited with it', mounting({ volumeMounts: [work] }, init())],
    [
      'a rollback brings back what the pod started with',
      reading,
      { record: { description: 'Rollback to 1', deployedAt: AFTER }, old: { info: { last_deployed: UPGRADED } } },
    ],
    [
      'the container started under a failed revision',
      reading,
      { priorRecord: { revision: 2, deployedAt: BEFORE }, startedAt: '2026-01-01T00:30:00Z' },
    ],
  ])('is not told when %s', ([, web, options]) => {
    expect(stale(web, options)).toEqual([])
  })

  test('is told when the reloader is switched off', () => {
    expect(stale(annotated('false'))).toHaveLength(1)
  })

  test('explains a client that has the new password or is served the old text, and no other failure', () => {
    const snapshot = lastSnapshot('upgrade-rotates-password-unrolled')
    expect(causesOf(snapshot)).toEqual(['config-stale', 'hook-failed < config-stale'])
    expect(causesOf(withLog(snapshot, 'migrate', 'ERROR: the region is north-1'))).toEqual(['hook-failed'])
    snapshot.upgrade.changes[0].fields[0].lines = { removed: ['region: north-1'], added: ['region: south-2'] }
    expect(causesOf(snapshot)[0]).toBe('config-stale')
  })
})
