# Generated from src/plan/inputs.ts by `npm run bundle`.
name: Helm Verify
description: Install Helm charts on kind or your own cluster, and get the cause of a failure in seconds, on the line to fix.
author: The helm-verify authors
branding:
  icon: anchor
  color: blue
inputs:
  chart:
    description: A chart folder, a `.tgz`, an `oci://` reference, or the name of a chart in `repo`. Missing, outdated and `file://` dependencies are built in a scratch copy.
  repo:
    description: The URL of the repository that holds `chart`.
  version:
    description: 'The version, or range of versions, of a chart from a repository or registry. Default: the latest.'
  release:
    description: "The name of the release. One that exists is upgraded. Default: the chart's name."
  namespace:
    description: 'The namespace of the release, created if it is absent. Default: a generated one.'
  values-files:
    description: Values files. A later one wins.
  values:
    description: Values as YAML. They win over the files.
  set:
    description: '`key=value` lines, typed as `--set` types them but never split on commas.'
  images:
    description: '`OLD=NEW` lines. Each replaces an image wherever the charts use it, and on kind a local `NEW` is loaded into the nodes. A line that matches nothing is an error.'
  helm-args:
    description: More flags for Helm, quoted as in a shell. Those that change the cluster or namespace, or void the verdict, are refused.
  repositories:
    description: '`name=url` lines, each with any flags for `helm repo add` or `helm registry login`, for charts and dependencies behind a login.'
  plan:
    description: 'A `helm-verify.yaml` or a helmfile: several releases, in the order of their `needs`.'
  helmfile-args:
    description: Flags for resolving a helmfile, such as `--environment` and `--selector`.
  charts:
    description: '`changed`, `all`, or chart folders: one run for each chart and `ci/*-values.yaml`. With `plan`, the plan goes first.'
  ct-config:
    description: 'The chart-testing configuration that `charts` reads. Default: `ct.yaml` in the root, `.ct` or `.github`.'
  base:
    description: "The git ref that the work started from. A failure is traced to the change since then that caused it, and `charts: changed` compares with it. Default: the pull request's base; else ct's target branch for `charts: changed`, or the commit of `previous-report`."
  exclude:
    description: Charts or runs for `charts` to leave out, by name, folder or id. `*` matches any text.
  upgrade-from:
    description: 'What to install first and upgrade from: a git ref, `base`, a chart version or a chart reference.'
  install:
    description: '`false` changes nothing, and diagnoses a release that something else installed.'
    default: 'true'
  watch:
    description: A script that deploys, with `helm`, `helmfile` or anything that runs them. It runs unchanged, and the releases that it touches are supervised and explained.
  list:
    description: Give the runs as JSON, for a job matrix, and do nothing else.
    default: 'false'
  run:
    description: Do only the runs with these ids, as `list` gives them, and those that they need.
  shard:
    description: Do one share of the runs, such as `2/5`.
  parallel:
    description: 'How many runs go at once. Two that share a cluster-scoped object never do. Default: with `charts`, what fits on kind and 1 elsewhere; else 8.'
  cluster:
    description: 'A kind cluster made for this step, or one that exists. One of `kind`, `existing`. Default: `existing` with `kubeconfig` or `kube-context`, else `kind`.'
  kubeconfig:
    description: "A path, or the file's text or its base64, as kept in a repository secret. Default: Helm's own rules."
  kube-context:
    description: 'The context of the kubeconfig to use. Default: the current one.'
  kind-config:
    description: A kind configuration file.
  kind-node-image:
    description: The image of kind's nodes.
  kubernetes-version:
    description: "The Kubernetes version of the kind cluster, as in `1.34` or `v1.34.3`. Default: kind's own."
  load-images:
    description: Local images to load into kind's nodes.
  registry-auth:
    description: "Pull credentials for kind's nodes: `registry username password` lines, or a Docker `config.json` as text."
  helm-version:
    description: 'The Helm version to use, as in `3`, `v4.2.4` or `latest`. Default: what is on PATH, else a pinned download.'
  kind-version:
    description: 'The kind version to use, as in `v0.33.0` or `latest`. Default: what is on PATH, else a pinned download.'
  manifests:
    description: 'Prerequisites: files, URLs or kustomize folders, applied in order and awaited. A chart of `charts` can add its own.'
  setup:
    description: A script to run after `manifests`, with `KUBECONFIG` set. A chart of `charts` can add its own.
  timeout:
    description: "One deadline for a release's hooks, wait and tests together. `stability` comes on top. Default: `--timeout` among Helm's flags, else `5m`."
  fail-fast:
    description: Stop once nothing pending could fix a fault. `auto` is `true` on kind, and more patient on an existing cluster. One of `auto`, `true`, `false`.
    default: auto
  wait:
    description: '`false`: Helm does not wait before post-install hooks. Readiness is judged all the same. Default: `true`.'
  stability:
    description: 'How long the release must stay healthy once it is ready. Tests run meanwhile. Default: `10s`, or `0s` with `watch`.'
  contact-pods:
    description: 'Read which ports pods listen on, and repeat their HTTP liveness requests. `auto`: only in a release that this run first installed. One of `auto`, `true`, `false`.'
    default: auto
  test:
    description: Run `helm test`.
    default: 'true'
  exercise:
    description: 'What to put a passing release through: `cronjobs`, `reapply`, `restart`, `rollback`, `uninstall`, or `all` for those that apply. Refused for a release that existed before.'
  fail-on:
    description: 'The least severity that fails the step. `new`: only an error that `previous-report` does not have. One of `error`, `warning`, `new`, `never`.'
    default: error
  ignore:
    description: 'Findings to ignore: `rule` or `rule Kind/name` lines.'
  ready-when:
    description: '`Kind: expression` lines, in CEL, that say when a custom resource is ready. It is then waited for, with any Helm.'
  failed-when:
    description: '`Kind: expression` lines, in CEL, that say when a custom resource has failed. A field that is missing means progressing.'
  repeat:
    description: Do each run this many times, to expose flakiness.
    default: '1'
  previous-report:
    description: An earlier `report.json` to compare with. Its commit is the base when there is no other. It need not exist.
  prove:
    description: 'After a failure, install variants in generated namespaces, to prove which change broke the chart and whether a patch works. Hooks run again in each. `auto`: only on a kind cluster of our own. One of `auto`, `true`, `false`.'
    default: auto
  prove-timeout:
    description: For all variants together. What is known by then is reported.
    default: 2m
  rollback:
    description: "Roll a failed upgrade back once the evidence is in hand. Default: `false`, unless `--atomic` is among Helm's flags."
  cleanup:
    description: '`auto` removes the kind cluster and generated namespaces. `always` also uninstalls what was first installed elsewhere. One of `auto`, `always`, `on-success`, `never`.'
    default: auto
  report-dir:
    description: 'Where `report.json`, `summary.md`, `junit.xml` and the evidence go. Default: a folder under `RUNNER_TEMP`.'
  github-token:
    description: With it, a pull request that fails gets one comment for each job and matrix leg, and its patches as suggestions.
  issue:
    description: 'With `github-token`, outside pull requests: keep one issue open for each failing release.'
    default: 'false'
  leg:
    description: "What tells this job from its like, in comments, issues and merged reports. Default: the job's matrix."
    default: ${{ toJSON(matrix) }}
  merge:
    description: 'Install nothing, and join the reports of shards and matrix legs: `report.json` files, folders that hold them, or patterns.'
outputs:
  result:
    description: '`passed`; `failed`, when a release did not come up; or `error`, when it could not be judged.'
  root-cause:
    description: The rule id of the first error finding. Empty when there is none.
  report:
    description: The path of `report.json`.
  release:
    description: The name of the release, for later steps.
  namespace:
    description: The namespace of the release, for later steps.
  revision:
    description: Helm's revision that is live at the end. Empty when none is, or it could not be told.
  health:
    description: 'Of the live revision: `healthy`, `unhealthy` or `unknown`.'
  rollback:
    description: 'After a rollback: `healthy`, `unhealthy`, or `failed` when Helm could not roll back. Empty when there was none.'
  new:
    description: With `previous-report`, a JSON array of the faults that it does not have. The first 100, as in `report.json`.
  still-failing:
    description: Likewise the faults that it has too, each with the time `since` when it has been there.
  fixed:
    description: Likewise its faults whose runs now pass.
  kubeconfig:
    description: The path of a kubeconfig for the cluster, for later steps.
  runs:
    description: With `list`, a JSON array of the runs. Give the `id` of one to `run`.
runs:
  using: node24
  main: dist/main.js
  post: dist/post.js
