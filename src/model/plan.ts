import type { Expression } from './expression.ts'
import type { Replacement } from './images.ts'

/** Everything that one invocation is to do, with defaults applied and paths made absolute. */
export interface Plan {
  runs: RunSpec[]
  cluster: ClusterSpec
  tools: { helmVersion?: string; kindVersion?: string }
  /** With this, the one run says only how to judge, and which releases are meant. */
  watch?: WatchSpec
  /** Files, folders and patterns of reports to join. With this too, the one run says only how to judge. */
  merge?: string[]
  /** Files, URLs or kustomize folders, applied in order; then the script. */
  manifests: string[]
  setup?: string
  repositories: Repository[]
  /** `auto`: as many as have room on the cluster, and cannot affect each other. */
  parallel: number | 'auto'
  repeat: number
  cleanup: 'auto' | 'always' | 'on-success' | 'never'
  /** Give the runs as JSON, and do nothing else. */
  list: boolean
  reportDir?: string
  previousReport?: string
  /** Keep an issue for each failing run. */
  issue: boolean
  /** How to find the commit that the work started from. Absent when nothing says that there is one. */
  base?: BaseSpec
  prove: 'auto' | boolean
  proveTimeoutMs: number
  /** The `plan` input. */
  planPath?: string
  /** The folder that relative inputs start from. */
  workspace: string
  /** What was read and is not carried out, and why charts were left out. */
  notes: string[]
}

export interface WatchSpec {
  command: { argv: string[] } | { script: string }
  /** Whether a release that is not ready when the command has succeeded is waited for. */
  waits: boolean
  /** The `stability` input was given. */
  hasStability: boolean
}

/** `ref` is the `base` input, and the rest are a ct.yaml's. */
export interface BaseSpec {
  ref?: string
  remote?: string
  branch?: string
  since?: string
}

export type ClusterSpec =
  | { type: 'existing'; kubeconfig?: { path: string } | { text: string }; context?: string }
  | {
      type: 'kind'
      config?: string
      nodeImage?: string
      kubernetesVersion?: string
      loadImages: string[]
      registryAuth: RegistryLogin[]
    }

export interface RegistryLogin {
  registry: string
  username: string
  password: string
}

/** A chart repository or OCI registry that charts or their dependencies come from. */
export interface Repository {
  name: string
  url: string
  /** More flags for `helm repo add` or `helm registry login`. They may hold credentials. */
  args: string[]
}

export type ChartSource =
  { type: 'folder' | 'archive'; path: string } | { type: 'remote'; reference: string; repo?: string; version?: string }

export interface FileLayer {
  type: 'file'
  /** Or a URL, which Helm fetches. */
  path: string
  /** What it held when a watched Helm read it. The command may remove or rewrite it afterwards. */
  text?: string
}

/** Where helmfile read what it printed: in an entry of a release, or with none in a template of values. */
export interface WrittenIn {
  file: string
  release?: { name: string; namespace: string }
}

export interface InlineLayer {
  type: 'inline'
  text: string
  /** The plan file that the text was cut from, when each of its lines has the same number there. */
  cutFrom?: string
  writtenIn?: WrittenIn
}

export type YamlLayer = FileLayer | InlineLayer

export interface SetLayer {
  type: 'set'
  flag: '--set-json' | '--set' | '--set-string' | '--set-file' | '--set-literal'
  /** As the flag takes it. */
  argument: string
  input: 'set' | 'helm-args'
  writtenIn?: WrittenIn
}

export type ValuesLayer = YamlLayer | SetLayer

/** A later layer wins key by key, whatever the types of the two. */
export type Values = readonly ValuesLayer[]

export interface Judging {
  timeoutMs: number
  stabilityMs: number
  /** However short the window, a container that no probe vouches for has to stay up this long. */
  unprobedLifeMs?: number
  failFast: 'auto' | boolean
  /** Absent in snapshots of 1.0. */
  contactPods?: 'auto' | boolean
  wait: boolean
  test: boolean
  failOn: 'error' | 'warning' | 'new' | 'never'
  ignore: { rule: string; resource?: string }[]
  /** Absent when there are none. */
  expressions?: Expression[]
}

/** What to install before the chart, for an upgrade test, or why there is no such test. */
export type Baseline =
  /** `ifCompatible` is for ct's `upgrade`, which leaves out a version that is meant to break. */
  | { type: 'git'; commit: string; repository: string; chartPath: string; valuesFile?: string; ifCompatible?: true }
  /** `latest` is whichever version was last published, if any. Any other was named outright. */
  | { type: 'chart'; chart: ChartSource; latest?: true }
  | { type: 'skip'; reason: string }

/** In the order in which they are done. A restart shows what a reapply has changed, and the last two replace the chart. */
export const EXERCISES = ['cronjobs', 'reapply', 'restart', 'rollback', 'uninstall'] as const

export type Exercise = (typeof EXERCISES)[number]

export interface OwnPrerequisites extends Pick<Plan, 'manifests' | 'setup'> {
  /** The file that asks for them. The script runs in its folder. */
  file: string
}

export interface RunSpec {
  /** Unique in the plan, the same from one night to the next, and shown to people. */
  id: string
  /** Absent only with `install: false`. */
  chart?: ChartSource
  /** Default: the chart's name. */
  release?: string
  /** Default: a generated one. */
  namespace?: string
  values: Values
  /** `loaded` are on kind's nodes, and must not be pulled. */
  images?: { lines: Replacement[]; loaded: string[] }
  /** Without values. A boolean flag is bare or absent, and a flag that always takes a value is two words. */
  helmArgs: string[]
  dependencyArgs: string[]
  install: boolean
  rollback: boolean
  /** As with Helm's `--atomic`, a failed first install is uninstalled too. Never without `rollback`. */
  atomic: boolean
  judging: Judging
  /** Ids of the runs that must be ready first. */
  needs: string[]
  /** What its chart has of its own, beside the plan's. All the runs of the chart have the same. */
  prerequisites?: OwnPrerequisites
  upgradeFrom?: Baseline
  /** What to put the release through once it has passed. */
  exercises?: 'all' | Exercise[]
  /** Removed as soon as it ends, as the runs of `charts` are. */
  disposable: boolean
}

/** The id of the upgrade test that goes with a run of `charts`. */
export function upgradeIdOf(id: string): string {
  return `${id} (upgrade)`
}

export function exercisesOf({ exercises = [] }: Pick<RunSpec, 'exercises'>): Exercise[] {
  return EXERCISES.filter((name) => exercises === 'all' || exercises.includes(name))
}
