import type { Absent } from '../../model/finding.ts'
import { type FieldPath, isMapping, keyOf, labelOf, valueAt } from '../../model/kube.ts'
import { isEmpty, keyName } from '../../model/tree.ts'
import { type ChartFile, metadataPlace, type Subchart, templateFiles } from '../chart/chart.ts'
import { valuePlace, winnerOf } from '../chart/layers.ts'
import type { Search } from '../search.ts'
import { lineAt, type Place } from '../source.ts'
import { type Action, lex, stringOf, wordsOf } from '../template/lexer.ts'
import { actionsBehind, chainsOf } from '../template/reads.ts'
import { keyIn } from './lost-values.ts'
import type { Trial } from './trial.ts'

/** A condition around the text that would write the absent object or key. */
interface Guard {
  subchart: Subchart
  file: ChartFile
  action: Action
  /** Its own text, and that of the variables and helpers that it uses. */
  bodies: string[]
}

function guardsOver(search: Search, { kind, key }: Absent): Guard[] {
  const wanted = new RegExp(
    key ? `^\\s*["']?${RegExp.escape(key)}["']?:` : `^\\s*kind: *["']?${RegExp.escape(kind)}\\b`,
    'm',
  )
  const files = templateFiles(search.chart).filter(({ text }) => wanted.test(text))
  return search.chart.subcharts.flatMap((subchart) =>
    files
      .filter(({ path }) => path.startsWith(`${subchart.folder}templates/`))
      .flatMap((file) => {
        const [blocks, found] = [[] as Action[][], new Set<Action>()]
        const assigned = new Map<string, string[]>()
        const expand = (body: string) => [
          ...new Set([body, ...(body.match(/\$\w+/g) ?? []).flatMap((it) => assigned.get(it) ?? [])]),
        ]
        for (const token of lex(file.text)) {
          if (token.type === 'text') {
            if (wanted.test(file.text.slice(token.start, token.end))) for (const it of blocks.flat()) found.add(it)
          } else if (token.role === 'open') blocks.push([token])
          else if (token.role === 'else') blocks.at(-1)?.push(token)
          else if (token.role === 'end') blocks.pop()
          else if (token.role === 'silent') assigned.set(/^\$\w+/.exec(token.body)?.[0] ?? '', expand(token.body))
        }
        return [...found]
          .filter(({ body }) => /^(?:else\s+)?(?:if|with)\b/.test(body))
          .map((action) => {
            const origins = expand(action.body).map((body) => [
              { file, offset: action.start, action: body, guards: [] },
            ])
            return { subchart, file, action, bodies: actionsBehind(search, origins) }
          })
      }),
  )
}

const placeOf = ({ file, action }: Guard): Place => ({
  source: file,
  role: 'template',
  line: lineAt(file.text, action.start),
})
const nameOf = (guard: Guard) => `${guard.file.path}:${placeOf(guard).line}`

/** What would turn a condition on this value the other way. */
function oppositesOf(value: unknown, bodies: readonly string[]): unknown[] {
  if (typeof value === 'boolean') return [!value]
  const compared = bodies
    .filter((body) => /\b(?:eq|ne)\b/.test(body))
    .flatMap((body) => wordsOf(body).flatMap((word) => stringOf(word) ?? []))
  const opposite = value && !isEmpty(value) ? null : isMapping(value) ? { a: 'a' } : Array.isArray(value) ? ['a'] : 'a'
  return [opposite, ...compared.filter((it) => it !== value).slice(0, 2)]
}

/** A template that is switched on may ask for more values, which have no bearing on whether it is on. */
function withoutRequired({ file }: Guard): Trial['files'] {
  const text = file.text.replace(/(?<=[{(|=-]\s*)required(?=\s)/g, 'default')
  return text === file.text ? undefined : new Map([[file.path, Buffer.from(text)]])
}

function flipped(search: Search, absent: Absent, path: FieldPath, value: unknown, guard?: Guard, entry?: Place): Trial {
  const now = valueAt(search.layers.merged, path)
  const [key, what] = [keyName(path), absent.key ? `the key "${absent.key}"` : labelOf(absent)]
  const isSet = typeof now !== 'boolean' && Boolean(now) && !isEmpty(now)
  const wasRendered = search.snapshot.run.priorObjects?.some((it) => keyOf(it) === keyOf(absent))
  const isChosen = winnerOf(search.layers, path)?.user || wasRendered
  // The value names a replacement, and the reference does not follow it.
  const isPassedOver = isSet && value === null && now !== absent.name
  const state =
    typeof now === 'boolean'
      ? `is ${now}`
      : value !== null && isSet
        ? `is not "${value}"`
        : isSet
          ? 'is set'
          : 'is not set'
  const switchOn =
    typeof value === 'boolean' ? `Set ${key} to ${value}` : value === null ? `Leave ${key} empty` : `Set ${key}`
  return {
    because: `the chart leaves out ${what} when ${key} ${state}`,
    evidence: [`${guard ? `The condition at ${nameOf(guard)}` : 'The chart'} renders ${what} once ${key} is changed.`],
    fix: isPassedOver
      ? `Have this reference follow ${key} too, or leave ${key} empty.`
      : `${switchOn}, or ${now === absent.name ? 'name one that the chart does not manage' : `stop referring to ${what} while it is left out`}.`,
    places: [valuePlace(search.layers, path), guard ? placeOf(guard) : entry],
    inReference: isPassedOver || !(isChosen || entry),
    values: [{ path, value }],
    files: guard && withoutRequired(guard),
    onlyAdds: true,
  }
}

/** The values that may have switched an object off: in a template's condition, or a dependency's condition or tags. */
export function switches(search: Search, absent: Absent): Trial[] {
  const { chart, layers } = search
  const ofTemplates = guardsOver(search, absent).flatMap((guard) =>
    chainsOf(guard.bodies).flatMap(({ rooted, steps }) => {
      const path = keyIn(guard.subchart, steps)
      const values = rooted && steps.length > 0 ? oppositesOf(valueAt(layers.merged, path), guard.bodies) : []
      return values.map((value) => flipped(search, absent, path, value, guard))
    }),
  )
  const ofDependencies = chart.subcharts.flatMap((parent) =>
    parent.metadata.dependencies.flatMap(({ condition = '', tags = [] }, index) =>
      [
        ...condition.split(',').map((key) => keyIn(parent, key.trim().split('.'))),
        ...tags.map((tag) => ['tags', String(tag)]),
      ]
        .filter((path) => valueAt(layers.merged, path) === false)
        .map((path) =>
          flipped(search, absent, path, true, undefined, metadataPlace(chart, parent, ['dependencies', index])),
        ),
    ),
  )
  // A library chart's template may have neither the kind nor the key written out.
  const ofUser = layers.leaves
    .filter(({ path, value }) => value === false && winnerOf(layers, path)?.user)
    .map(({ path }) => flipped(search, absent, path, true))
  const rank = ({ values: [change] = [] }: Trial) =>
    Number(Boolean(change && winnerOf(layers, change.path)?.user)) + Number(change?.value === true)
  return [...[...ofDependencies, ...ofTemplates].sort((a, b) => rank(b) - rank(a)), ...ofUser]
}

/** The conditions that ask about the cluster or the operation, each turned around. */
export function circumstances(search: Search, absent: Absent, pattern: RegExp): Trial[] {
  return guardsOver(search, absent).flatMap((guard) => {
    const { file, action, bodies } = guard
    const [asked] = pattern.exec(bodies.join('\n')) ?? []
    if (!asked || !/^(?:else\s+)?if\b/.test(action.body)) return []
    const turned = file.text
      .slice(action.start, action.end)
      .replace(action.body, (body) => `${body.replace(/\bif\b/, 'if not (')})`)
    const what = absent.key ? `the key "${absent.key}"` : labelOf(absent)
    const always = 'Helm deletes what an upgrade no longer renders. Render it every time'
    const fix = asked.includes('Capabilities')
      ? 'Install on a cluster that meets this condition, or put the same condition around what refers to it.'
      : `${always}, and use \`lookup\` only to keep its contents.`
    return {
      because: `the condition on ${asked} at ${nameOf(guard)} left out ${what}`,
      evidence: [`That condition decides whether ${what} is rendered: {{ ${action.body} }}`],
      fix,
      places: [placeOf(guard)],
      files: new Map([
        [file.path, Buffer.from(file.text.slice(0, action.start) + turned + file.text.slice(action.end))],
      ]),
      onlyAdds: true,
    }
  })
}
