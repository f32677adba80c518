// Each change alters one line, and so knows the right answer. What it offers as targets comes from comparing two plain
// renders, or from Helm's error: nothing here uses marks or probes.

import { Document, isPair, isScalar, isSeq, LineCounter, parseDocument, visit } from 'yaml'
import { parseTemplateError, parseYamlError } from '../../src/helm/errors/template.ts'
import type { Target } from '../../src/model/finding.ts'
import type { Random } from '../measure.ts'
import { type Bench, type Change, type Effect, OVERRIDE } from './chart.ts'

interface Place {
  file: string
  line: number
}

interface Value extends Place {
  range: [number, number, number]
  value: string | number | boolean
  keys: unknown[]
  inList: boolean
}

interface TemplateLine extends Place {
  text: string
  lead?: string
  key?: string
}

/** Searches each chart once. */
function cached<Found>(search: (bench: Bench) => Found): (bench: Bench) => Found {
  const known = new WeakMap<Bench, Found>()
  return (bench) => {
    const found = known.get(bench) ?? search(bench)
    known.set(bench, found)
    return found
  }
}

/** The scalars of each values.yaml whose text is somewhere in the chart's output. */
const valuesOf = cached((bench) =>
  bench.files
    .filter((file) => /^[^/]+\/(?:charts\/[^/]+\/)*values\.yaml$/.test(file))
    .flatMap((file) => {
      const lineCounter = new LineCounter()
      const scope = [...file.matchAll(/charts\/([^/]+)\//g)].map(([, name]) => name)
      const found: Value[] = []
      visit(parseDocument(bench.read(file), { lineCounter, uniqueKeys: false }), {
        Scalar(role, { value, range }, ancestors) {
          if (!range || !(typeof value === 'string' || typeof value === 'number' || typeof value === 'boolean')) return
          const shown = /^.+$/.test(String(value)) && bench.output.includes(String(value))
          const [line, lastLine] = [lineCounter.linePos(range[0]).line, lineCounter.linePos(range[1]).line]
          if (role === 'key' || !shown || line !== lastLine) return
          const keys = [...scope, ...ancestors.filter(isPair).map(({ key }) => (isScalar(key) ? key.value : undefined))]
          found.push({ file, line, range, value, keys, inList: ancestors.some(isSeq) })
        },
      })
      return found
    }),
)

/** Half of the time it is the text of another key, so that matching text cannot tell the two apart. */
function otherValue(bench: Bench, value: Value['value'], random: Random) {
  if (typeof value === 'boolean') return !value
  const decoys = valuesOf(bench).filter((other) => typeof other.value === typeof value && other.value !== value)
  const decoy = random.pick(decoys.filter((other) => /^[\w./-]+$/.test(String(other.value))))
  if (decoy && random.next() < 0.5) return decoy.value
  return typeof value === 'number' ? value + 7 : `${value}-x`
}

/** The fields that now hold the value. As a rule would, the target names it when it is only a part of the field. */
function holding(value: unknown, inParts = true) {
  return ({ changed }: Effect) =>
    changed.flatMap(({ object, path, value: now, old }): Extract<Target, { kind: 'field' }> | [] => {
      if (String(now) === String(value)) return { kind: 'field', object, path }
      // A switch may add an item to a list and so change the rest, without its text being in them.
      const [before = '', after, ...more] = String(now).split(String(value))
      const inPlace =
        after !== undefined && more.length === 0 && String(old).startsWith(before) && String(old).endsWith(after)
      return inParts && inPlace ? { kind: 'field', object, path, part: String(value) } : []
    })
}

function changeDefault(bench: Bench, random: Random): Change | undefined {
  const picked = random.pick(valuesOf(bench))
  if (!picked) return undefined
  const { file, line, range, value } = picked
  const [text, other] = [bench.read(file), otherValue(bench, value, random)]
  const changed = text.slice(0, range[0]) + JSON.stringify(other) + text.slice(range[1])
  return { file, line, text: changed, targets: holding(other), note: `${value} -> ${other}` }
}

function override(bench: Bench, random: Random): Change | undefined {
  const picked = random.pick(valuesOf(bench).filter(({ inList }) => !inList))
  if (!picked) return undefined
  const { keys, value } = picked
  const other = otherValue(bench, value, random)
  const document = new Document({})
  document.setIn(keys, other)
  // Each one starts on another line, which also tells the changes apart.
  const padding = Math.floor(random.next() * 1000)
  const text = '\n'.repeat(padding) + document.toString({ lineWidth: 0 })
  return {
    file: OVERRIDE,
    line: padding + keys.length,
    text,
    targets: holding(other),
    note: `${keys.join('.')}: ${other}`,
  }
}

/** The `key: value` lines of helpers, and of the templates that print something. */
const linesOf = cached((bench) =>
  bench.files
    .filter((file) => /\/templates\/.*\.(?:ya?ml|tpl)$/.test(file))
    .filter((file) => /\/_[^/]*$/.test(file) || bench.output.includes(`# Source: ${file}\n`))
    .flatMap((file) =>
      bench
        .read(file)
        .split('\n')
        .flatMap((text, index) => {
          const [, lead, key, value = ''] = /^( *(?:- )?)([\w./-]+): +([^\s|>].*)$/.exec(text) ?? []
          const whole =
            value.split('{{').length === value.split('}}').length && !/\{\{-? *(?:if|range|with|end)/.test(text)
          return key && whole && bench.output.includes(`${key}:`)
            ? { file, line: index + 1, text, lead, key, value }
            : []
        }),
    ),
)

function rewrite(bench: Bench, { file, line }: Place, note: string, targets: Change['targets']): Change {
  return {
    file,
    line,
    note,
    targets,
    text: bench
      .read(file)
      .split('\n')
      .with(line - 1, note)
      .join('\n'),
  }
}

function changeLiteral(bench: Bench, random: Random): Change | undefined {
  const at = random.pick(linesOf(bench).filter(({ key }) => key !== 'kind'))
  if (!at) return undefined
  const other = otherValue(bench, /^\d+$/.test(at.value) ? Number(at.value) : at.key, random)
  const targets = (effect: Effect) => holding(other, false)(effect).filter(({ path }) => path.at(-1) === at.key)
  return rewrite(bench, at, `${at.lead}${at.key}: ${JSON.stringify(other)}`, targets)
}

const message = (error: string) => error.replace(/^(?:.*\n)*?Error: /, '')

/** The lines that indent a block. */
function blocksOf(bench: Bench): TemplateLine[] {
  return [...new Set(linesOf(bench).map(({ file }) => file))].flatMap((file) =>
    bench
      .read(file)
      .split('\n')
      .flatMap((text, index) => (/^ *\{\{.*\| nindent \d+ -?\}\}$/.test(text) ? { file, line: index + 1, text } : [])),
  )
}

function slipsOf({ text, lead, key }: TemplateLine) {
  if (key)
    return [` ${text}`, text.replace(/^ /, ''), text.replace(': ', ' '), `${lead}${key}: a: b`, `${lead}${key}: "a`]
  const moved = (by: number) =>
    text.replace(/nindent (\d+)/, (_, width) => `nindent ${Math.max(0, Number(width) + by)}`)
  return [moved(2), moved(-2), moved(-4), text.replace('nindent', 'indent')]
}

function breakYaml(bench: Bench, random: Random): Change | undefined {
  const at = random.pick(random.next() < 0.3 ? blocksOf(bench) : linesOf(bench))
  if (!at) return undefined
  return rewrite(bench, at, random.pick(slipsOf(at)) ?? at.text, ({ error }) => {
    const { source, file, line } = parseYamlError(message(error)) ?? {}
    return source === 'template' && file && line ? [{ kind: 'rendered-line', template: file, line }] : []
  })
}

function breakTemplate(bench: Bench, random: Random): Change | undefined {
  const at = random.pick(linesOf(bench))
  if (!at) return undefined
  const action = random.pick(['required "it must be set" ""', 'fail "it is not allowed"', '(dict).absent.key'])
  return rewrite(bench, at, `${at.lead}${at.key}: {{ ${action} }}`, ({ error }) => {
    const frame = parseTemplateError(message(error))?.frames.findLast(({ template }) => template.includes('/'))
    return frame ? [{ kind: 'template', template: frame.template, line: frame.line }] : []
  })
}

const DEFAULT = { kind: "a chart's default", draw: changeDefault }
const VALUE = { kind: 'a values file', draw: override }
const LITERAL = { kind: 'a template line', draw: changeLiteral }
const YAML = { kind: 'broken YAML', draw: breakYaml }
const ERROR = { kind: 'a template error', draw: breakTemplate }

/** Taken in turn. */
export const CHANGES = [DEFAULT, LITERAL, VALUE, YAML, DEFAULT, LITERAL, VALUE, ERROR, DEFAULT, LITERAL]
