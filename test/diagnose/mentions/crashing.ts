// Made up: a recorded crash, with another container and another log put in its place.
import { posix } from 'node:path'
import { diagnose } from '../../../src/diagnose/diagnose.ts'
import { LogMatcher } from '../../../src/diagnose/mentions/log-matcher.ts'
import { withoutSecrets } from '../../../src/observe/context.ts'
import { createRedactor } from '../../../src/redact/create.ts'
import { lastSnapshot } from '../../support/recordings.ts'
import { podsOf, runsOf, snapshotWhere } from '../core/snapshots.ts'

const RECORDING = 'container-flag-too-new'
export const ROOT = 'demo-app'

export const envList = (env = {}) => Object.entries(env).map(([name, value]) => ({ name, value: String(value) }))

/** Each file is the one key of an object of its own, `file-0` and so on. */
function mounted(files, kind) {
  const paths = Object.keys(files)
  const name = (index) => `file-${index}`
  const encoded = (text) => (kind === 'Secret' ? Buffer.from(text).toString('base64') : text)
  return {
    objects: paths.map((path, index) => ({
      kind,
      name: name(index),
      data: { [posix.basename(path)]: encoded(files[path]) },
    })),
    volumeMounts: paths.map((path, index) => ({ name: name(index), mountPath: posix.dirname(path) })),
    volumes: paths.map((_, index) => ({
      name: name(index),
      ...(kind === 'Secret' ? { secret: { secretName: name(index) } } : { configMap: { name: name(index) } }),
    })),
  }
}

/** The snapshot of a Deployment that keeps crashing, matched and redacted as in a run. */
export function crashing({
  command = ['app'],
  env = {},
  files = {},
  log,
  kind = 'ConfigMap',
  container = {},
  objects = [],
  change = () => {},
  snapshot = lastSnapshot(RECORDING),
}) {
  const { namespace } = snapshot.run
  const { volumes, volumeMounts, objects: holders } = mounted(files, kind)
  const deployment = snapshot.rendered.find(({ object }) => object.kind === 'Deployment').object
  for (const spec of [deployment.spec.template.spec, ...podsOf(snapshot, ROOT).map(({ object }) => object.spec)]) {
    const { name, image, ports } = spec.containers[0]
    Object.assign(spec, {
      volumes,
      containers: [{ name, image, ports, command: command.map(String), env: envList(env), volumeMounts, ...container }],
    })
  }
  const whole = [...holders, ...objects].map(({ name, ...rest }) => ({
    apiVersion: 'v1',
    metadata: { name, namespace },
    ...rest,
  }))
  const redactor = createRedactor()
  for (const object of [deployment, ...whole]) redactor.learnObject(object)
  snapshot.rendered.push(
    ...whole.map((object) => ({
      object: withoutSecrets(object),
      template: 'app/templates/made-up.yaml',
      role: 'manifest',
    })),
  )

  const raw = new Map()
  const logs = [log].flat()
  for (const [index, run] of runsOf(snapshot, ROOT).entries()) {
    const text = (logs[index] ?? logs.at(-1)).trimEnd()
    run.log = { state: 'read', lines: redactor.text(text).split('\n'), omitted: 0 }
    raw.set(run, text.split('\n'))
  }
  change(snapshot)
  return new LogMatcher({
    object: (ref) => whole.find((it) => it.kind === ref.kind && it.metadata.name === ref.name),
    log: (run) => raw.get(run) ?? run.log.lines,
    isPublic: (text) => redactor.text(text) === text,
  }).match(snapshot)
}

/** The recording as it was when so many crashes had been seen, and no other start. */
export const afterCrashes = (count) =>
  snapshotWhere(RECORDING, ({ containerRuns: runs }) => runs.length === count && runs.every(({ exit }) => exit))

export const findingOf = (given) => diagnose(crashing(given)).findings[0]

/** Where a finding says that the fix goes, in the terms of `test/failures`. Places that fit alike are all given. */
export function settingsOf({ targets: [first], approximate }, { env = {}, files = {} }) {
  if (approximate) return ['none']
  return (first.targets ?? [first]).map(({ kind, object, path, line }) => {
    const [list, index] = path.slice(5)
    if (object.name.startsWith('file-')) return { file: Object.keys(files)[object.name.slice(5)], line: line ?? 1 }
    if (kind === 'missing') return { absent: path.at(-1) }
    return list === 'env'
      ? { env: Object.keys(env)[index] }
      : list === 'command'
        ? { arg: index }
        : { field: path.join('.') }
  })
}
