import { configMap, deployment, job } from '../workspace.ts'

export const hook = (name: string, event: string, script: string, deletePolicy?: string) =>
  job({ name: `{{ .Release.Name }}-${name}`, hook: event, script, deletePolicy })

/** Helm 3 cannot make this hook while one is there. */
const SETTINGS = `${configMap('{{ .Release.Name }}-settings')}\
  annotations: {helm.sh/hook: pre-install, helm.sh/hook-weight: "-1", helm.sh/hook-delete-policy: hook-succeeded}
`

const vanishing = (text: string) =>
  text.replace('  backoffLimit: 0\n', '  backoffLimit: 0\n  ttlSecondsAfterFinished: 0\n')

const startsIn = (seconds: number) => `${deployment({ script: `sleep ${seconds}; touch /tmp/up; sleep 3600` })}\
          readinessProbe:
            exec: { command: [cat, /tmp/up] }
            periodSeconds: 1
`

/** The line is put together as it is printed, so that it can have come only from the log, and not from the manifest. */
const failsAfter = (seconds: number) => `sleep ${seconds}; echo "shard $((10 + 7)) is corrupt"; exit 1`
export const LAST_WORDS = 'shard 17 is corrupt'

interface Release {
  /** The rule that explains its failure. Absent for a healthy one. */
  cause?: string
  templates(seconds: number): string[]
}

/** Small releases whose outcome is known. Each spends `seconds` in the step that it is named for. */
export const RELEASES = {
  'slow hook': {
    templates: (seconds) => [hook('pre', 'pre-install', `sleep ${seconds}`), deployment()],
  },
  'vanishing hook': {
    templates: (seconds) => [vanishing(hook('pre', 'pre-install', `sleep ${seconds}`)), configMap()],
  },
  'hook with settings': {
    templates: (seconds) => [SETTINGS, hook('pre', 'pre-install', `sleep ${seconds}`)],
  },
  'slow start': {
    templates: (seconds) => [startsIn(seconds), configMap()],
  },
  'slow test': {
    templates: (seconds) => [deployment(), hook('test', 'test', `sleep ${seconds}`)],
  },
  'every step': {
    templates: (seconds) => [
      hook('pre', 'pre-install', `sleep ${seconds / 2}`, 'hook-succeeded'),
      startsIn(seconds / 2),
      hook('post', 'post-install', 'true'),
      hook('test', 'test', 'true'),
    ],
  },
  'failing hook': {
    cause: 'hook-failed',
    templates: (seconds) => [hook('pre', 'pre-install', failsAfter(seconds), 'hook-failed'), deployment()],
  },
  'failing vanishing hook': {
    cause: 'hook-failed',
    templates: (seconds) => [vanishing(hook('pre', 'pre-install', failsAfter(seconds))), configMap()],
  },
  'failing test': {
    cause: 'test-failed',
    templates: (seconds) => [deployment(), hook('test', 'test', failsAfter(seconds))],
  },
  'failing job': {
    cause: 'job-failed',
    templates: (seconds) => [job({ script: failsAfter(seconds) })],
  },
  'missing image': {
    cause: 'image-not-found',
    templates: (seconds) => [hook('pre', 'pre-install', `sleep ${seconds}`), deployment({ image: 'busybox:0.0.0' })],
  },
} satisfies Record<string, Release>

export type ReleaseName = keyof typeof RELEASES
