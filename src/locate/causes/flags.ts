import { isCrdFile } from '../../chart/paths.ts'
import type { Diagnosed } from '../../model/finding.ts'
import { labelOf, valueAt } from '../../model/kube.ts'
import { scalarsOf } from '../../model/tree.ts'
import { templateOf } from '../chart/chart.ts'
import { renderedAs } from '../field/rendered-field.ts'
import type { Search } from '../search.ts'
import { altersFailure, fieldsOf, find } from './effect.ts'
import type { Rendering, Trial } from './trial.ts'

const told = (because: string, evidence: string, fix: string): Trial => ({
  because,
  evidence: [evidence],
  fix,
  places: [],
})

/** What a flag in `helm-args` did. Tracing renders without them, so `plain` is what Helm would have had otherwise. */
export function flagBehind(search: Search, finding: Diagnosed, plain: Rendering, again: Rendering): Trial | undefined {
  const { run, rendered } = search.snapshot
  const has = (flag: string) => run.helmFlags?.includes(flag)
  const [field] = fieldsOf(finding.targets)
  const subject = field && renderedAs(search, field.object)
  if (plain.failed) return undefined

  if (has('--skip-crds') && finding.rule === 'crd-missing' && field) {
    const defines = new RegExp(`\\bkind"?: *["']?${RegExp.escape(field.object.kind)}\\b`)
    const [file] = [...search.chart.files].find(([name, bytes]) => isCrdFile(name) && defines.test(String(bytes))) ?? []
    const fix = `Take \`--skip-crds\` out of \`helm-args\`, or apply ${file} first, as with \`manifests\`.`
    if (file)
      return told(`--skip-crds left out ${file}`, 'The flag skips crds/, and not the objects of those kinds.', fix)
  }

  if (has('--post-renderer')) {
    const value = subject?.role === 'hook' && field && valueAt(subject.object, field.path)
    const isIn = (object: unknown) => scalarsOf(object).some((leaf) => leaf.value === value)
    const other =
      typeof value === 'string' &&
      rendered.find(
        ({ role, object }) =>
          role === 'manifest' &&
          !isIn(object) &&
          isIn(find(plain, { kind: object.kind, ...object.metadata })[0]?.object),
      )
    if (!other || !run.helmVersion.startsWith('3.')) return undefined
    const evidence = `The post-renderer replaced the same text in ${labelOf({ ...other.object, name: other.object.metadata.name })}.`
    return told(
      'Helm 3 does not pass hooks to the post-renderer',
      evidence,
      "Set this in the chart's values, or use Helm 4.",
    )
  }

  if (!has('--reuse-values') || run.operation !== 'upgrade') return undefined
  // What `lookup` finds differs offline too.
  const [named] = finding.targets.flatMap((it) => ('template' in it ? it.template : []))
  if (/\blookup\b/.test(templateOf(search.chart, named ?? subject?.template ?? '')?.file.text ?? '')) return undefined
  const real = { failed: false, text: '', objects: rendered }
  const isMended = finding.absent
    ? find(plain, finding.absent).length > 0
    : finding.rule === 'template-error' ||
      finding.rule === 'values-schema' ||
      (field?.kind !== 'process' &&
        subject?.object.kind !== 'Secret' &&
        !finding.approximate &&
        altersFailure(search, finding, [real, plain, again], false))
  if (!isMended) return undefined
  return told(
    "--reuse-values put the earlier revision's values in place of this chart's defaults",
    'Without the flag, the same chart and values do not render this fault.',
    'Use `--reset-then-reuse-values` in `helm-args`, which keeps the earlier values and takes the new defaults.',
  )
}
