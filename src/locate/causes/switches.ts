import { parseHelmError } from '../../helm/errors/parse.ts'
import { parseTemplateError, templateMistakeIn } from '../../helm/errors/template.ts'
import type { Absent } from '../../model/finding.ts'
import { type FieldPath, isMapping, labelOf, valueAt } from '../../model/kube.ts'
import { isEmpty, keyName, scalarSet } from '../../model/tree.ts'
import { wasRemoved } from '../../model/upgrade.ts'
import { type ChartFile, metadataPlace, type Subchart, templateFiles } from '../chart/chart.ts'
import { valuePlace, winnerOf } from '../chart/layers.ts'
import type { Search } from '../search.ts'
import { lineAt, type Place } from '../source.ts'
import { type Action, lex, stringOf, wordsOf } from '../template/lexer.ts'
import { actionsBehind, chainsOf } from '../template/reads.ts'
import { keyIn, switchesOf } from './lost-values.ts'
import type { Trial } from './trial.ts'

/** A condition around the text that would write the absent object or key. */
interface Guard {
  subchart: Subchart
  file: ChartFile
  action: Action
  /** Its own text, and that of the variables and helpers that it uses. */
  bodies: string[]
}

function guardsOver(search: Search, { key, ...absent }: Absent): Guard[] {
  const kind = absent.binding ? '\\w*RoleBinding' : RegExp.escape(absent.kind)
  const wanted = new RegExp(key ? `^\\s*["']?${RegExp.escape(key)}["']?:` : `^\\s*kind: *["']?${kind}\\b`, 'm')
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

const whatIs = ({ key, binding, ...ref }: Absent) =>
  key ? `the key "${key}"` : binding ? `the role binding of ${labelOf(ref)}` : labelOf(ref)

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

/** With `create: false` and a name of their own, users mean an object that is there already. */
export function isUsersName({ layers, once }: Search, { name }: Absent): boolean {
  return once(['user values'], () => scalarSet(layers.user.merged)).has(name)
}

function flipped(search: Search, absent: Absent, path: FieldPath, value: unknown, guard?: Guard, entry?: Place): Trial {
  const now = valueAt(search.layers.merged, path)
  const [key, what] = [keyName(path), whatIs(absent)]
  const isSet = typeof now !== 'boolean' && Boolean(now) && !isEmpty(now)
  const wasRendered = wasRemoved(search.snapshot, absent)
  const isChosen = wasRendered || (winnerOf(search.layers, path)?.user && !isUsersName(search, absent))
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
      : `${switchOn}, or ${wasRendered ? 'first upgrade to a revision in which it has the annotation helm.sh/resource-policy: keep' : `provide ${what} in another way`}.`,
    places: [valuePlace(search.layers, path), guard ? placeOf(guard) : entry],
    inReference: isPassedOver || !(isChosen || entry || absent.binding),
    values: [{ path, value }],
    files: guard && withoutRequired(guard),
    onlyAdds: true,
  }
}

function dependencySwitches({ chart, layers }: Search) {
  return chart.subcharts.flatMap((parent) =>
    parent.metadata.dependencies.flatMap((dependency, index) =>
      switchesOf(parent, dependency)
        .filter((path) => valueAt(layers.merged, path) === false)
        .map((path) => ({ path, dependency, entry: metadataPlace(chart, parent, ['dependencies', index]) })),
    ),
  )
}

/** A template that Helm does not find went with a subchart that is off, if the chart defines it. */
export function lostHelpers(search: Search): Trial[] {
  const { message = '' } = parseTemplateError(parseHelmError(search.snapshot.helm.at(-1)?.stderr ?? '').text) ?? {}
  const { type, name = '' } = templateMistakeIn(message) ?? {}
  if (type !== 'undefined-template' || !search.definitions().has(name)) return []
  return dependencySwitches(search).map(({ path, dependency, entry }) => ({
    because: `${keyName(path)} is false, so Helm does not load the subchart ${dependency.name}`,
    evidence: [`The chart renders with ${keyName(path)} set to true.`],
    fix: `Call "${name}" only if ${keyName(path)} is true, or set it to true.`,
    places: [valuePlace(search.layers, path), entry],
    inReference: true,
    values: [{ path, value: true }],
  }))
}

/** The values that may have switched an object off: in a template's condition, or a dependency's condition or tags. */
export function switches(search: Search, absent: Absent): Trial[] {
  const { layers } = search
  const ofTemplates = guardsOver(search, absent).flatMap((guard) =>
    chainsOf(guard.bodies).flatMap(({ rooted, steps }) => {
      const path = keyIn(guard.subchart, steps)
      const values = rooted && steps.length > 0 ? oppositesOf(valueAt(layers.merged, path), guard.bodies) : []
      return values.map((value) => flipped(search, absent, path, value, guard))
    }),
  )
  const ofDependencies = dependencySwitches(search).map(({ path, entry }) =>
    flipped(search, absent, path, true, undefined, entry),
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
    const what = whatIs(absent)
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
