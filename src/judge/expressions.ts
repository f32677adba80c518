// `ready-when` and `failed-when`: CEL over the top-level fields of an object.
import { type ASTNode, Environment, EvaluationError } from '@marcbachmann/cel-js'
import type { Expression } from '../model/expression.ts'
import { isMapping, type KubeObject } from '../model/kube.ts'
import { nearMiss } from '../model/near-miss.ts'
import { messageOf } from '../model/problem.ts'
import type { Readiness } from './readiness.ts'

const MISSING = ['no_such_key', 'unknown_variable', 'index_out_of_bounds']
const FIELDS = ['apiVersion', 'kind', 'metadata', 'spec', 'status']

let environment: Environment | undefined
const programs = new Map<string, ReturnType<Environment['parse']>>()

function parse(cel: string) {
  environment ??= new Environment({ unlistedVariablesAreDyn: true, enableOptionalTypes: true }).registerFunction(
    'list.orMissing(): list',
    (items: unknown[]) => {
      if (items.length > 0) return items
      throw new EvaluationError({ code: 'no_such_key', message: 'filter() finds nothing' })
    },
  )
  return environment.parse(cel)
}

function nodesIn(part: unknown): ASTNode[] {
  if (Array.isArray(part)) return part.flatMap(nodesIn)
  return isMapping(part) && 'op' in part ? [part as unknown as ASTNode, ...nodesIn(part.args)] : []
}

/**
 * `all` holds of an empty list, so `conditions.filter(…).all(…)` would hold of a condition that is not there yet. That
 * is a missing field here, unless what it asks of a ready resource is only that a condition is not true.
 */
function programOf({ input, cel }: Expression) {
  const compile = () => {
    const ends = nodesIn(parse(cel).ast).flatMap(({ op, args, range }) => {
      if (op !== 'rcall' || args[0] !== 'all' || args[1].op !== 'rcall' || args[1].args[0] !== 'filter') return []
      const { end } = args[1].range
      return input === 'ready-when' && /==\s*.False|!=\s*.True/.test(cel.slice(end, range.end)) ? [] : [end]
    })
    ends.sort((a, b) => a - b)
    return parse([0, ...ends].map((start, index) => cel.slice(start, ends[index])).join('.orMissing()'))
  }
  const program = programs.get(input + cel) ?? compile()
  programs.set(input + cel, program)
  return program
}

const summaryOf = (error: unknown) => String((isMapping(error) && error.summary) || messageOf(error))

/** Why an expression could never be evaluated. */
export function mistakeIn(cel: string): string | undefined {
  try {
    const program = parse(cel)
    const { error, type } = program.check()
    if (error) return summaryOf(error)
    if (type !== 'bool' && type !== 'dyn') return `it gives a value of type ${type}, not true or false`
    const nodes = nodesIn(program.ast)
    const bound = new Set(
      nodes.flatMap(({ op, args }) => (op === 'rcall' && args[2].length > 1 ? [args[2][0]?.args] : [])),
    )
    // Any name may be a field, and one that is not would be waited for until the timeout.
    for (const { op, args: name } of nodes) {
      if (op !== 'id' || bound.has(name) || FIELDS.includes(name)) continue
      if (/^[A-Z]/.test(name)) return `${name} is no field, and as text it needs quotes`
      if (/^(?:self|this|obj|object|resource)$/.test(name))
        return `it starts from fields such as status, not from ${name}`
      const near = nearMiss(name, FIELDS)
      if (near) return `${name} is no field, but ${near} is`
    }
  } catch (error) {
    return summaryOf(error)
  }
  return undefined
}

/** CEL's integers are BigInt, the library takes a key named `constructor` only in a Map, and null is no value. */
function celValue(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(celValue)
  if (!isMapping(value)) return Number.isInteger(value) ? BigInt(value as number) : value
  return new Map(
    Object.entries(value).flatMap(([key, it]) => (it === null || it === undefined ? [] : [[key, celValue(it)]])),
  )
}

/** Any `failed-when` fails it, and all `ready-when` make it ready. With none of the latter, `own` goes on holding. */
export function byExpressions(object: KubeObject, expressions: readonly Expression[], own: Readiness): Readiness {
  if (expressions.length === 0) return own
  const fields = celValue(object) as Record<string, unknown>
  const results = expressions.map((expression): Expression & { holds?: boolean; missing?: string; error?: string } => {
    try {
      const holds = programOf(expression)(fields)
      return typeof holds === 'boolean' ? { ...expression, holds } : { ...expression, error: 'it is not true or false' }
    } catch (error) {
      const isMissing = error instanceof EvaluationError && MISSING.includes(error.code)
      return { ...expression, [isMissing ? 'missing' : 'error']: summaryOf(error) }
    }
  })
  const { 'ready-when': wanted = [], 'failed-when': feared = [] } = Object.groupBy(results, ({ input }) => input)
  const said = (object.status as { message?: unknown } | undefined)?.message
  const detail = own.state === 'failed' || own.state === 'progressing' ? own.message : said
  const as = (state: Readiness['state'], reason: string, text: string): Readiness => ({
    state,
    reason,
    message: typeof detail === 'string' && detail ? `${detail} (${text})` : text,
  })

  const met = feared.find(({ holds }) => holds)
  if (met) return { ...as('failed', 'FailedWhen', `failed-when holds: ${met.cel}`), weight: 'final' }
  const broken = results.find(({ error }) => error)
  if (broken) return as('progressing', 'ExpressionError', `${broken.input} cannot be evaluated: ${broken.error}`)
  const unmet = wanted.find(({ holds }) => !holds)
  if (unmet)
    return as(
      'progressing',
      'ReadyWhen',
      `ready-when does not hold: ${unmet.cel}${unmet.missing ? `; ${unmet.missing}` : ''}`,
    )
  if (wanted.length > 0) return { state: 'ready', reason: 'ReadyWhen', message: 'ready-when holds' }
  if (own.weight !== 'silent') return own
  const missing = feared.find(({ missing }) => missing)?.missing
  if (missing) return as('progressing', 'FieldMissing', `failed-when cannot tell yet: ${missing}`)
  return { state: 'ready', reason: 'NotFailed', message: 'failed-when does not hold' }
}
