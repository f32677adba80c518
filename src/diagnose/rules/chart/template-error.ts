import {
  isForbiddenLookup,
  nilFieldIn,
  parseTemplateError,
  type TemplateError,
  type TemplateMistake,
  templateMistakeIn,
} from '../../../helm/errors/template.ts'
import type { Target } from '../../../model/finding.ts'
import { fileOf, HELM_STOPS, helmFailureOf, helmLine } from '../../facts/helm-failure.ts'
import type { Rule } from '../../rule.ts'
import { clip } from '../../words.ts'

/** A subchart's `.Values` lie under its alias in the root chart's, but for the globals. */
function valuesKey(template: string, dotted: string): string[] {
  const path = dotted.split('.')
  const subcharts = Array.from(template.matchAll(/\/charts\/([^/]+)/g), ([, alias = '']) => alias)
  return path[0] === 'global' ? path : [...subcharts, ...path]
}

const ADVICE: Record<TemplateMistake, (name: string) => string> = {
  'unknown-function': (name) =>
    `Helm has no function "${name}". Check its spelling, a missing dot before a field, and an action left open above.`,
  'unclosed-block': () => 'An `if`, `range`, `with` or `define` in this file has no `{{ end }}`.',
  'stray-action': (word) => `Remove this \`${word}\`, or restore the block that it belongs to.`,
  'dash-in-key': () => 'A key with a dash cannot follow a dot: write `index .Values "my-key"`.',
  'undefined-variable': (name) =>
    `Define ${name}, or escape the braces if they are meant for another program: {{ "{{" }}.`,
  'undefined-template': (name) =>
    `Nothing defines "${name}". Check its spelling, and that the chart that defines it is a dependency.`,
  'root-out-of-scope': (root) =>
    `Inside \`range\` or \`with\` the dot is no longer the root: write $.${root}, and pass $ to helpers.`,
  'root-not-passed': () => 'The dot is not the root here: pass `.` or `$` to the helper.',
  'not-a-map': (field) => `The value before .${field} is not a map. Give it the shape that values.yaml has.`,
  'not-iterable': () => 'Make the value a list or a map.',
  'not-a-string': () => 'Pipe the value through `toString` first, or quote it in the values.',
  'unset-argument': () => 'The value is not set. Set it, or give it a `default`.',
  'mixed-comparison': () => 'Numbers from a values file are floats: convert with `int` before comparing.',
}

function explain(
  { stage, frames, message }: TemplateError,
  template: string,
): { why: string; fix: string; unset?: string[] } {
  const action = frames.at(-1)?.action
  if (stage === 'refusal') {
    const [, dotted] =
      /\.?Values\.(\w+(?:\.\w+)*)/.exec(message) ??
      /(?:^|[\s`'"])(\w{2,60}(?:\.\w{2,60}){1,9})(?![\w/])/.exec(message) ??
      []
    const fix = 'The chart checks its values here: give it what the message asks for.'
    return { why: message, fix, unset: dotted ? valuesKey(template, dotted) : undefined }
  }
  const field = nilFieldIn(message)
  const steps = /\.Values\.([\w.]+)$/.exec(action ?? '')?.[1]?.split('.') ?? []
  const parent = steps.slice(0, Math.max(0, steps.indexOf(field ?? '', 1))).join('.')
  if (parent) {
    const unset = valuesKey(template, parent)
    const fix = `Give ${unset.join('.')} a default in values.yaml, or guard the read: (.Values.${parent}).${field}.`
    return { why: `it reads ${action}, and ${unset.join('.')} is not set`, fix, unset }
  }
  const mistake = templateMistakeIn(message)
  const advice = mistake ? ADVICE[mistake.type](mistake.name) : 'Correct that line of the template.'
  return { why: action ? `${message}, at ${action}` : message, fix: advice }
}

export const templateError: Rule = {
  id: 'template-error',
  family: 'chart',
  specificity: 'cause',
  docs: {
    symptoms: ['nil pointer evaluating', 'execution error at', 'parse error at', "can't evaluate field"],
    finds: 'A template does not parse, fails as it runs, or refuses the values through `required` or `fail`.',
    stops: HELM_STOPS,
    fix: 'Correct the innermost line that is named, or set the value that it reads.',
  },
  check(view) {
    const text = helmFailureOf(view)?.text ?? ''
    const error = parseTemplateError(text)
    const files = error?.frames.filter(({ template }) => template.includes('/')) ?? []
    const [outermost, innermost] = [files[0], files.at(-1)]
    if (!error || !outermost || !innermost || isForbiddenLookup(error)) return []
    const { why, fix, unset } = explain(error, outermost.template)
    const place = ({ template, line }: typeof innermost) => `${fileOf(template)}${line ? `:${line}` : ''}`
    const [, passed] = /^tpl .*?\.Values\.([\w.]+)/.exec(innermost.action ?? '') ?? []
    const inValue = passed && error.frames.at(-1) !== innermost ? valuesKey(outermost.template, passed) : undefined
    const verb = { parse: 'does not parse', refusal: 'refuses these values', execution: 'fails' }[error.stage]
    const keys = (path?: string[]): Target[] => (path ? [{ kind: 'values-key', path }] : [])
    return [
      {
        key: innermost.template,
        certainty: { class: 'certain' },
        blame: error.stage === 'refusal' || inValue ? 'values' : 'chart',
        title: `${inValue ? `The template in the value ${inValue.join('.')}` : `Template ${fileOf(innermost.template)}`} ${verb}: ${clip(why)}`,
        evidence: [helmLine(text), ...(files.length > 1 ? [`Reached through ${files.map(place).join(' → ')}.`] : [])],
        fix,
        targets: [
          ...keys(inValue),
          { kind: 'template', template: innermost.template, line: innermost.line || undefined },
          ...keys(unset),
        ],
      },
    ]
  },
}
