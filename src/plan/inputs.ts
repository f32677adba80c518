export interface Input {
  group: 'what to install' | 'where' | 'how to judge' | 'what to tell'
  /** A `list` takes one item a line, and a CLI flag for it may be repeated. */
  type: 'text' | 'list' | 'boolean' | 'duration' | 'count'
  help: string
  /** What an empty input means, when that is always the same. */
  default?: string
  /** What an empty input means, in words, when that depends on other things. */
  otherwise?: string
  /** The default of the action alone, as an expression of the workflow. */
  expression?: string
  choices?: readonly string[]
  /** A release of a plan file, or a chart's own settings, may set it for itself. */
  perRelease?: true
}

const what = { group: 'what to install' } as const
const where = { group: 'where' } as const
const how = { group: 'how to judge' } as const
const tell = { group: 'what to tell' } as const
const perRelease = true

// biome-ignore format: a table reads best with one row to an entry
const TABLE = {
  chart: { ...what, perRelease, type: 'text', help: 'A chart folder, a `.tgz`, an `oci://` reference, or the name of a chart in `repo`. Missing, outdated and `file://` dependencies are built in a scratch copy.' },
  repo: { ...what, perRelease, type: 'text', help: 'The URL of the repository that holds `chart`.' },
  version: { ...what, perRelease, type: 'text', otherwise: 'the latest', help: 'The version, or range of versions, of a chart from a repository or registry.' },
  release: { ...what, perRelease, type: 'text', otherwise: "the chart's name", help: 'The name of the release. One that exists is upgraded.' },
  namespace: { ...what, perRelease, type: 'text', otherwise: 'a generated one', help: 'The namespace of the release, created if it is absent.' },
  'values-files': { ...what, perRelease, type: 'list', help: 'Values files. A later one wins.' },
  values: { ...what, perRelease, type: 'text', help: 'Values as YAML. They win over the files.' },
  set: { ...what, perRelease, type: 'list', help: '`key=value` lines, typed as `--set` types them but never split on commas.' },
  images: { ...what, type: 'list', help: '`OLD=NEW` lines. Each replaces an image wherever the charts use it, and on kind a local `NEW` is loaded into the nodes. A line that matches nothing is an error.' },
  'helm-args': { ...what, perRelease, type: 'list', help: 'More flags for Helm, quoted as in a shell. Those that change the cluster or namespace, or void the verdict, are refused.' },
  repositories: { ...what, type: 'list', help: '`name=url` lines, each with any flags for `helm repo add` or `helm registry login`, for charts and dependencies behind a login.' },
  plan: { ...what, type: 'text', help: 'A `helm-verify.yaml` or a helmfile: several releases, in the order of their `needs`.' },
  'helmfile-args': { ...what, type: 'list', help: 'Flags for resolving a helmfile, such as `--environment` and `--selector`.' },
  charts: { ...what, type: 'list', help: '`changed`, `all`, or chart folders: one run for each chart and `ci/*-values.yaml`. With `plan`, the plan goes first.' },
  'ct-config': { ...what, type: 'text', otherwise: '`ct.yaml` in the root, `.ct` or `.github`', help: 'The chart-testing configuration that `charts` reads.' },
  base: { ...what, type: 'text', otherwise: "the pull request's base; else ct's target branch for `charts: changed`, or the commit of `previous-report`", help: 'The git ref that the work started from. A failure is traced to the change since then that caused it, and `charts: changed` compares with it.' },
  exclude: { ...what, type: 'list', help: 'Charts or runs for `charts` to leave out, by name, folder or id. `*` matches any text.' },
  'upgrade-from': { ...what, perRelease, type: 'text', help: 'What to install first and upgrade from: a git ref, `base`, a chart version or a chart reference.' },
  install: { ...what, perRelease, type: 'boolean', default: 'true', help: '`false` changes nothing, and diagnoses a release that something else installed.' },
  watch: { ...what, type: 'text', help: 'A script that deploys, with `helm`, `helmfile` or anything that runs them. It runs unchanged, and the releases that it touches are supervised and explained.' },
  list: { ...what, type: 'boolean', default: 'false', help: 'Give the runs as JSON, for a job matrix, and do nothing else.' },
  run: { ...what, type: 'list', help: 'Do only the runs with these ids, as `list` gives them, and those that they need.' },
  shard: { ...what, type: 'text', help: 'Do one share of the runs, such as `2/5`.' },
  parallel: { ...what, type: 'count', otherwise: 'with `charts`, what fits on kind and 1 elsewhere; else 8', help: 'How many runs go at once. Two that share a cluster-scoped object never do.' },

  cluster: { ...where, type: 'text', choices: ['kind', 'existing'], otherwise: '`existing` with `kubeconfig` or `kube-context`, else `kind`', help: 'A kind cluster made for this step, or one that exists.' },
  kubeconfig: { ...where, type: 'text', otherwise: "Helm's own rules", help: "A path, or the file's text or its base64, as kept in a repository secret." },
  'kube-context': { ...where, type: 'text', otherwise: 'the current one', help: 'The context of the kubeconfig to use.' },
  'kind-config': { ...where, type: 'text', help: 'A kind configuration file.' },
  'kind-node-image': { ...where, type: 'text', help: "The image of kind's nodes." },
  'kubernetes-version': { ...where, type: 'text', otherwise: "kind's own", help: 'The Kubernetes version of the kind cluster, as in `1.34` or `v1.34.3`.' },
  'load-images': { ...where, type: 'list', help: "Local images to load into kind's nodes." },
  'registry-auth': { ...where, type: 'list', help: "Pull credentials for kind's nodes: `registry username password` lines, or a Docker `config.json` as text." },
  'helm-version': { ...where, type: 'text', otherwise: 'what is on PATH, else a pinned download', help: 'The Helm version to use, as in `3`, `v4.2.4` or `latest`.' },
  'kind-version': { ...where, type: 'text', otherwise: 'what is on PATH, else a pinned download', help: 'The kind version to use, as in `v0.33.0` or `latest`.' },
  manifests: { ...where, type: 'list', help: 'Prerequisites: files, URLs or kustomize folders, applied in order and awaited. A chart of `charts` can add its own.' },
  setup: { ...where, type: 'text', help: 'A script to run after `manifests`, with `KUBECONFIG` set. A chart of `charts` can add its own.' },

  timeout: { ...how, perRelease, type: 'duration', otherwise: "`--timeout` among Helm's flags, else `5m`", help: "One deadline for a release's hooks, wait and tests together. `stability` comes on top." },
  'fail-fast': { ...how, perRelease, type: 'text', choices: ['auto', 'true', 'false'], default: 'auto', help: 'Stop once nothing pending could fix a fault. `auto` is `true` on kind, and more patient on an existing cluster.' },
  wait: { ...how, perRelease, type: 'boolean', otherwise: '`true`', help: '`false`: Helm does not wait before post-install hooks. Readiness is judged all the same.' },
  stability: { ...how, perRelease, type: 'duration', otherwise: '`10s`, or `0s` with `watch`', help: 'How long the release must stay healthy once it is ready. Tests run meanwhile.' },
  'contact-pods': { ...how, perRelease, type: 'text', choices: ['auto', 'true', 'false'], default: 'auto', help: 'Read which ports pods listen on, and repeat their HTTP liveness requests. `auto`: only in a release that this run first installed.' },
  test: { ...how, perRelease, type: 'boolean', default: 'true', help: 'Run `helm test`.' },
  exercise: { ...how, perRelease, type: 'list', help: 'What to put a passing release through: `cronjobs`, `reapply`, `restart`, `rollback`, `uninstall`, or `all` for those that apply. Refused for a release that existed before.' },
  'fail-on': { ...how, perRelease, type: 'text', choices: ['error', 'warning', 'new', 'never'], default: 'error', help: 'The least severity that fails the step. `new`: only an error that `previous-report` does not have.' },
  ignore: { ...how, perRelease, type: 'list', help: 'Findings to ignore: `rule` or `rule Kind/name` lines.' },
  'ready-when': { ...how, perRelease, type: 'list', help: '`Kind: expression` lines, in CEL, that say when a custom resource is ready. It is then waited for, with any Helm.' },
  'failed-when': { ...how, perRelease, type: 'list', help: '`Kind: expression` lines, in CEL, that say when a custom resource has failed. A field that is missing means progressing.' },
  repeat: { ...how, type: 'count', default: '1', help: 'Do each run this many times, to expose flakiness.' },
  'previous-report': { ...how, type: 'text', help: 'An earlier `report.json` to compare with. Its commit is the base when there is no other. It need not exist.' },
  prove: { ...how, type: 'text', choices: ['auto', 'true', 'false'], default: 'auto', help: 'After a failure, install variants in generated namespaces, to prove which change broke the chart and whether a patch works. Hooks run again in each. `auto`: only on a kind cluster of our own.' },
  'prove-timeout': { ...how, type: 'duration', default: '2m', help: 'For all variants together. What is known by then is reported.' },
  rollback: { ...how, perRelease, type: 'boolean', otherwise: "`false`, unless `--atomic` is among Helm's flags", help: 'Roll a failed upgrade back once the evidence is in hand.' },
  cleanup: { ...how, type: 'text', choices: ['auto', 'always', 'on-success', 'never'], default: 'auto', help: '`auto` removes the kind cluster and generated namespaces. `always` also uninstalls what was first installed elsewhere.' },

  'report-dir': { ...tell, type: 'text', otherwise: 'a folder under `RUNNER_TEMP`', help: 'Where `report.json`, `summary.md`, `junit.xml` and the evidence go.' },
  'github-token': { ...tell, type: 'text', help: 'With it, a pull request that fails gets one comment for each job and matrix leg, and its patches as suggestions.' },
  issue: { ...tell, type: 'boolean', default: 'false', help: 'With `github-token`, outside pull requests: keep one issue open for each failing release.' },
  leg: { ...tell, type: 'text', expression: 'toJSON(matrix)', otherwise: "the job's matrix", help: 'What tells this job from its like, in comments, issues and merged reports.' },
  merge: { ...tell, type: 'list', help: 'Install nothing, and join the reports of shards and matrix legs: `report.json` files, folders that hold them, or patterns.' },
} as const satisfies Record<string, Input>

export type InputName = keyof typeof TABLE
export type ChoiceOf<Name extends InputName> = (typeof TABLE)[Name] extends { choices: readonly (infer Choice)[] }
  ? Choice
  : never

/** The action's inputs, which are also the CLI's flags. */
export const INPUTS: Readonly<Record<InputName, Input>> = TABLE

export function isInputName(name: string): name is InputName {
  return Object.hasOwn(INPUTS, name)
}

// biome-ignore format: a table reads best with one row to an entry
export const OUTPUTS = {
  result: { help: '`passed`; `failed`, when a release did not come up; or `error`, when it could not be judged.' },
  'root-cause': { help: 'The rule id of the first error finding. Empty when there is none.' },
  report: { help: 'The path of `report.json`.' },
  release: { help: 'The name of the release, for later steps.' },
  namespace: { help: 'The namespace of the release, for later steps.' },
  revision: { help: "Helm's revision that is live at the end. Empty when none is, or it could not be told." },
  health: { help: 'Of the live revision: `healthy`, `unhealthy` or `unknown`.' },
  rollback: {
    help: 'After a rollback: `healthy`, `unhealthy`, or `failed` when Helm could not roll back. Empty when there was none.',
  },
  new: { help: 'With `previous-report`, a JSON array of the faults that it does not have. The first 100, as in `report.json`.' },
  'still-failing': { help: 'Likewise the faults that it has too, each with the time `since` when it has been there.' },
  fixed: { help: 'Likewise its faults whose runs now pass.' },
  kubeconfig: { help: 'The path of a kubeconfig for the cluster, for later steps.' },
  runs: { help: 'With `list`, a JSON array of the runs. Give the `id` of one to `run`.' },
} as const
