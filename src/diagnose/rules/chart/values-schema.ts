import {
  parseSchemaError,
  parseSubchartMismatch,
  type SchemaViolation,
  wantsString,
} from '../../../helm/errors/schema.ts'
import { nearMiss } from '../../../model/near-miss.ts'
import { HELM_STOPS, helmFailureOf, helmLine } from '../../facts/helm-failure.ts'
import { formatPath } from '../../parsers/field-path.ts'
import type { Rule, Suspicion } from '../../rule.ts'
import type { View } from '../../view.ts'
import { clip } from '../../words.ts'

const parentOf = ({ chart, path }: SchemaViolation) => JSON.stringify([chart, path.slice(0, -1)])
const lastKey = ({ path }: SchemaViolation) => String(path.at(-1))

function suspicionOf(view: View, violation: SchemaViolation, meant: string | undefined): Suspicion {
  const { chart, problem, message } = violation
  const isOwn = chart === view.run.chart.name || violation.path[0] === 'global'
  const path = isOwn ? violation.path : [chart, ...violation.path]
  const key = formatPath(path) || 'the top level'
  const schema = `the schema of chart ${chart}`
  const [title, fix] = {
    missing: [`Value ${key} is not set, and ${schema} requires it`, `Set ${key}.`],
    unknown: [
      `Value ${key} is not a key that ${schema} allows`,
      meant ? `Did you mean "${meant}"?` : `Remove ${key}, or add it to values.schema.json.`,
    ],
    wrong: [
      `Value ${key} does not meet ${schema}: ${clip(message)}`,
      wantsString(violation)
        ? `Quote ${key}, so that it is a string.`
        : `Change ${key} to fit, or widen values.schema.json if the value is meant to be allowed.`,
    ],
  }[problem] as [string, string]
  return {
    key,
    certainty: { class: 'certain' },
    blame: 'values',
    title,
    evidence: [helmLine(`values don't meet the specifications of the schema of ${chart}: ${message}`)],
    fix,
    targets: [{ kind: 'values-key', path }],
    edits: meant ? [{ kind: 'rename-values-key', path, to: meant }] : [],
  }
}

function misshapenSubchart(text: string): Suspicion[] {
  const key = parseSubchartMismatch(text)
  if (!key) return []
  return [
    {
      key,
      certainty: { class: 'certain' },
      blame: 'values',
      title: `Value ${key} must be a map, since it holds the values of the subchart ${key}`,
      evidence: [helmLine(text)],
      fix: `Put keys under it, as in ${key}.enabled.`,
      targets: [{ kind: 'values-key', path: [key] }],
    },
  ]
}

export const valuesSchema: Rule = {
  id: 'values-schema',
  family: 'chart',
  specificity: 'cause',
  docs: {
    symptoms: ["values don't meet the specifications of the schema(s)"],
    finds: 'A value does not meet the `values.schema.json` of the chart or of a subchart. Each key is one finding.',
    stops: HELM_STOPS,
    fix: 'Change the value, or the schema.',
  },
  check(view) {
    const text = helmFailureOf(view)?.text ?? ''
    const violations = parseSchemaError(text)?.violations ?? []
    if (violations.length === 0) return misshapenSubchart(text)
    const missing = Map.groupBy(
      violations.filter(({ problem }) => problem === 'missing'),
      parentOf,
    )
    // A misspelt key is one fault, though the schema finds one key too many and one too few.
    const meant = (it: SchemaViolation) =>
      it.problem === 'unknown' ? nearMiss(lastKey(it), (missing.get(parentOf(it)) ?? []).map(lastKey)) : undefined
    const explained = new Set(violations.flatMap((it) => (meant(it) ? [parentOf(it) + meant(it)] : [])))
    // Helm's order differs from run to run.
    return violations
      .filter((it) => it.problem !== 'missing' || !explained.has(parentOf(it) + lastKey(it)))
      .map((it) => suspicionOf(view, it, meant(it)))
      .sort((a, b) => (a.key ?? '').localeCompare(b.key ?? ''))
  },
}
