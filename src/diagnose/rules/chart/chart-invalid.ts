import { parseMetadataError, parseNotInstallable } from '../../../helm/errors/chart.ts'
import { parseSchemaError } from '../../../helm/errors/schema.ts'
import type { Target } from '../../../model/finding.ts'
import { HELM_STOPS, helmFailureOf, helmLine } from '../../facts/helm-failure.ts'
import type { Rule, Suspicion } from '../../rule.ts'
import type { View } from '../../view.ts'
import { clip } from '../../words.ts'

type Fault = Pick<Suspicion, 'title' | 'fix' | 'targets'> & Partial<Pick<Suspicion, 'blame'>>

const FIELD_FIXES: Readonly<Record<string, string>> = {
  version: 'Give a semantic version, such as 1.2.3 or 0.0.0-nightly. Free-form text belongs in appVersion.',
  name: 'Give the chart a name, without slashes.',
  type: 'Set type to application or library, or leave it out.',
  apiVersion: 'Set apiVersion to v2.',
}

function metadataFault(view: View, text: string): Fault | undefined {
  const error = parseMetadataError(text)
  if (!error) return undefined
  const { folder } = error
  const file = `${folder}Chart.yaml`
  const at = (...path: (string | number)[]): Target[] => [
    folder || !path[0] ? { kind: 'file', file } : { kind: 'chart-key', path },
  ]
  if (error.type === 'yaml') {
    const { key, line } = error
    return {
      title: `${error.file} cannot be read${line ? ` at line ${line}` : ''}: ${clip(error.message)}`,
      fix: key ? `Give "${key}" the form that Helm expects.` : 'Correct the YAML. Quote text that holds a colon.',
      targets: key ? at(key) : [{ kind: 'file', file: error.file, line }],
    }
  }
  if (error.type === 'no-chart') {
    const fix = folder ? `Remove ${folder}, or make it a chart.` : 'Point `chart` at the folder that holds Chart.yaml.'
    return { title: `${folder || view.run.chart.display} is not a chart: it has no Chart.yaml`, fix, targets: [] }
  }
  const { message, key, dependency } =
    error.type === 'invalid'
      ? error
      : { message: 'this Helm does not know its apiVersion', key: 'apiVersion', dependency: undefined }
  const title = `${file} is invalid: ${clip(message)}`
  if (dependency === undefined)
    return { title, fix: FIELD_FIXES[key ?? ''] ?? 'Correct that entry.', targets: key ? at(key) : at() }
  const index = view.run.chart.dependencies.findLastIndex(({ name, alias }) => [name, alias].includes(dependency))
  const fix = 'Give each dependency a name or alias of its own, of letters, digits, "-" and "_".'
  return { title, fix, targets: index < 0 ? at('dependencies') : at('dependencies', index) }
}

function installFault(view: View, text: string): Fault | undefined {
  const { name } = view.run.chart
  const error = parseNotInstallable(text)
  if (error?.type === 'library') {
    return {
      title: `Chart ${name} is a library chart, which cannot be installed`,
      fix: 'Test it through a chart that depends on it, or set type to application.',
      targets: [{ kind: 'chart-key', path: ['type'] }],
    }
  }
  if (error?.type === 'kube-version') {
    const { range, version } = error
    const other = view.onKind ? 'set `kubernetes-version` to one in that range' : 'use a cluster in that range'
    // Providers add a suffix, as in v1.30.2-eks-1, which makes the version a pre-release.
    const needsSuffix = version.includes('-') && !range.includes('-0')
    return {
      title: `Chart ${name} requires Kubernetes ${range}, and the cluster runs ${version}`,
      fix: needsSuffix
        ? `End each bound of kubeVersion in "-0": without that, no range admits a version with a suffix.`
        : `Widen kubeVersion in Chart.yaml, or ${other}.`,
      targets: [{ kind: 'chart-key', path: ['kubeVersion'] }],
    }
  }
  if (error?.type === 'release-name') {
    return {
      title: `"${view.run.release}" is not a valid release name`,
      fix: 'Set `release` to at most 53 lower-case letters, digits, "-" and ".".',
      targets: [],
      blame: 'values',
    }
  }
  const [broken] = parseSchemaError(text)?.broken ?? []
  if (!broken) return undefined
  const file = `${broken.chart === name ? '' : `charts/${broken.chart}/`}values.schema.json`
  return {
    title: `${file} is not a schema that Helm can apply: ${clip(broken.message)}`,
    fix: 'Make it a valid JSON Schema whose references can all be loaded.',
    targets: [{ kind: 'file', file }],
  }
}

export const chartInvalid: Rule = {
  id: 'chart-invalid',
  family: 'chart',
  specificity: 'cause',
  docs: {
    symptoms: [
      'Chart.yaml file is missing',
      'validation: chart.metadata',
      'library charts are not installable',
      'chart requires kubeVersion',
    ],
    finds:
      'Helm cannot load or install the chart as such: a bad `Chart.yaml` or `values.schema.json`, a library chart, or a `kubeVersion` that leaves the cluster out.',
    stops: HELM_STOPS,
    fix: 'Correct the entry that is named.',
  },
  check(view) {
    const failure = helmFailureOf(view)
    const fault = failure && (metadataFault(view, failure.text) ?? installFault(view, failure.text))
    return fault
      ? [{ certainty: { class: 'certain' }, blame: 'chart', evidence: [helmLine(failure.text)], ...fault }]
      : []
  },
}
