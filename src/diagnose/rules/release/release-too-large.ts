import { parseTooLarge } from '../../../helm/errors/chart.ts'
import { listOf } from '../../../model/words.ts'
import { HELM_STOPS, helmFailureOf, helmLine } from '../../facts/helm-failure.ts'
import { formatQuantity } from '../../parsers/quantity.ts'
import type { Rule } from '../../rule.ts'

/** Smaller files hardly matter to a limit of 1 MiB after compression. */
const NOTABLE_BYTES = 100_000

export const releaseTooLarge: Rule = {
  id: 'release-too-large',
  family: 'release',
  specificity: 'cause',
  docs: {
    symptoms: ['Too long', 'Request entity too large'],
    finds:
      "The release does not fit in the Secret in which Helm stores the chart's files and all that it rendered. The finding lists the largest files.",
    stops: HELM_STOPS,
    fix: 'List what the templates do not need in `.helmignore`, or split the chart.',
  },
  check(view) {
    const text = helmFailureOf(view)?.text ?? ''
    const error = parseTooLarge(text)
    if (!error) return []
    const files = view.run.chart.largestFiles.filter(({ bytes }) => bytes >= NOTABLE_BYTES)
    const sized = files.map(({ path, bytes }) => `${path} (${formatQuantity('storage', bytes)}B)`)
    const file = error.file ?? files[0]?.path
    const limit =
      error.what === 'chart'
        ? 'is too large for Helm to load'
        : 'does not fit in the 1 MiB Secret that Helm keeps it in'
    return [
      {
        certainty: { class: 'certain' },
        blame: 'chart',
        title: `Release ${view.run.release} ${limit}${file ? `: its largest file is ${sized[0] ?? file}` : ''}`,
        evidence: [helmLine(text), ...(sized.length > 1 ? [`Helm stores ${listOf(sized, 5)} with the release.`] : [])],
        fix:
          file && !/^(?:templates|crds)\//.test(file)
            ? `Remove ${file} from the chart's folder, or add it to .helmignore.`
            : 'Move large CRDs or data to a chart of their own, or into an image.',
        targets: file ? [{ kind: 'file', file }] : [],
      },
    ]
  },
}
