import { type Dependency, meetsConstraint } from '../../chart/metadata.ts'
import { type FieldPath, isMapping, valueAt } from '../../model/kube.ts'
import { isSlip, nearMiss } from '../../model/near-miss.ts'
import { childrenOf, isEmpty, keyName, merge, prefixesOf, scalarsOf, startsWith, withValue } from '../../model/tree.ts'
import { parseValue } from '../../system/yaml.ts'
import { metadataPlace, type Subchart, templateFiles } from '../chart/chart.ts'
import { type Layer, valuePlace } from '../chart/layers.ts'
import type { Search } from '../search.ts'
import { isEditable, lineAt, type Place } from '../source.ts'
import { lex } from '../template/lexer.ts'
import { chainsOf } from '../template/reads.ts'
import type { Trial } from './trial.ts'

type Key = readonly string[]

const MOST_STRAYS = 50
/** A large chart has dead keys in its values.yaml, which would cost renders at every failure. */
const MOST_OF_DEFAULTS = 3

/** A key that a subchart's templates write as `.Values.a.b`, in the root chart's values. */
export const keyIn = ({ scope }: Subchart, steps: Key): Key => (steps[0] === 'global' ? steps : [...scope, ...steps])

/** The keys by which a chart switches a dependency on or off. */
export function switchesOf(parent: Subchart, { condition = '', tags = [] }: Dependency): Key[] {
  const conditions = condition.split(',').map((key) => keyIn(parent, key.trim().split('.')))
  return [...conditions, ...tags.map((tag) => ['tags', String(tag)])]
}

function keysIn(value: unknown, path: Key = []): Key[] {
  const children = isMapping(value) && path.length < 16 ? Object.entries(value) : []
  return children.flatMap(([key, child]) => [[...path, key], ...keysIn(child, [...path, key])])
}

/** The keys that templates and dependencies name outright. A library's helpers read the values of their caller. */
function namedKeys({ chart }: Search): Key[] {
  const files = templateFiles(chart)
  return chart.subcharts.flatMap((subchart) => {
    const own = files.filter(({ path }) => path.startsWith(`${subchart.folder}templates/`))
    const bodies = own.flatMap(({ text }) => lex(text).flatMap((token) => (token.type === 'action' ? token.body : [])))
    const reader = (subchart.metadata.isLibrary && subchart.parent) || subchart
    const switches = subchart.metadata.dependencies.flatMap((dependency) => switchesOf(subchart, dependency))
    const chains = chainsOf(bodies).filter(({ rooted, steps }) => rooted && steps.length > 0)
    return [...chains.map(({ steps }) => keyIn(reader, steps)), ...switches]
  })
}

/** One has a step or more that the other lacks, or they differ in one step above the last. */
function isOtherLevel(a: Key, b: Key): boolean {
  const [short, long] = a.length < b.length ? [a, b] : [b, a]
  if (a.length === b.length) return a.filter((step, index) => step !== b[index]).length === 1
  return long.reduce((at, step) => at + Number(step === short[at]), 0) === short.length
}

const lettersOf = (name: string) => [...name].sort().join('')
/** The same for `image.tag`, for `imageTag` and for one key with a dot in it. */
const runTogether = (key: Key) => key.join('').toLowerCase().replace(/[._-]/g, '')

function placeIn({ source, entryAt }: Layer, key: Key): Place {
  const entry = entryAt(key)
  return { source, role: 'value', key: keyName(key), line: entry && lineAt(source.text, entry.start) }
}

/** Keys that the chart does not seem to read, each tried where it has one of nearly that name or at another level. */
function strayKeys(search: Search): Trial[] {
  const { chart, layers } = search
  const named = namedKeys(search)
  const whole = new Set(named.map(keyName))
  const withParents = (keys: Key[]) => keys.flatMap((key) => prefixesOf(key) as Key[])
  const read = new Set(withParents([...named, ...chart.subcharts.map(({ scope }) => scope)]).map(keyName))
  return layers.all.toReversed().flatMap((layer, index, all) => {
    if (!isEditable(layer.source)) return []
    const weaker = all.slice(index + 1).filter(({ user }) => !user)
    const { defaults, byParent, byName, byLetters } = search.once(['known keys', weaker.length], () => {
      const defaults = weaker.reduce<unknown>((tree, { value }) => merge(value, tree), {})
      const keys = new Map([...withParents(named), ...keysIn(defaults)].map((key) => [keyName(key), key]))
      const byParent = Map.groupBy(keys.values(), (key) => keyName(key.slice(0, -1)))
      const byLetters = Map.groupBy(keys.values(), runTogether)
      return { defaults, byParent, byLetters, byName: Map.groupBy(keys.values(), (key) => key.at(-1)) }
    })
    const straysUnder = (path: Key): Key[] =>
      childrenOf(valueAt(layer.value, path)).flatMap(([step, value]) => {
        const key = [...path, String(step)]
        const isKnown = read.has(keyName(key)) || valueAt(defaults, key) !== undefined
        if (!isKnown) return isEmpty(value) ? [] : [key]
        // A map that is read whole may have any keys, unless its defaults show which.
        const isOpen = whole.has(keyName(key)) && isEmpty(valueAt(defaults, key) ?? null)
        return isMapping(value) && !isOpen ? straysUnder(key) : []
      })
    const move = (from: Key, to: Key, because: string, fix: string): Trial[] => {
      const [value, there] = [valueAt(layer.value, from), valueAt(layer.value, to) ?? null]
      const isTaken = !isEmpty(there) && !(isMapping(there) && isMapping(value))
      const expected = valueAt(layers.merged, to) ?? null
      if (isTaken || (!isEmpty(expected) && isMapping(expected) !== isMapping(value))) return []
      const evidence = [`Nothing reads ${keyName(from)}. Given as ${keyName(to)}, it changes what failed.`]
      const values = [{ path: to, value: merge(there, value) }]
      return [
        {
          because: `${keyName(from)} ${because}`,
          evidence,
          fix,
          places: [placeIn(layer, from)],
          values,
          unread: from,
          isDefault: !layer.user,
        },
      ]
    }
    return straysUnder([])
      .slice(0, MOST_STRAYS)
      .flatMap((stray) => {
        const [parent, name] = [stray.slice(0, -1), stray.at(-1) ?? '']
        const rename = (to: string, because: string) =>
          move(stray, [...parent, to], because, `Rename it to "${to}".`).map(
            (trial): Trial => ({ ...trial, edits: [{ kind: 'rename-values-key', path: stray, to }] }),
          )
        const aliases = chart.subcharts
          .filter(({ metadata, scope }) => metadata.name === name && keyName(scope.slice(0, -1)) === keyName(parent))
          .flatMap(({ scope }) => scope.slice(-1))
        const siblings = byParent.get(keyName(parent))?.flatMap((key) => key.slice(-1)) ?? []
        // A swap in a short key is too little for a near miss, but here a render has the last word.
        const meant = nearMiss(name, siblings) ?? siblings.find((it) => lettersOf(it) === lettersOf(name))
        const within = [stray, ...keysIn(valueAt(layer.value, stray), stray).slice(0, MOST_STRAYS)]
        return [
          ...aliases.flatMap((alias) => rename(alias, `is not read: that subchart has the alias ${alias}`)),
          ...(meant ? rename(meant, `is not read: the chart's key is ${keyName([...parent, meant])}`) : []),
          ...within.flatMap((from) =>
            (byName.get(from.at(-1)) ?? [])
              .filter((to) => isOtherLevel(from, to) && !startsWith(to, stray))
              .filter((to) => to.length !== from.length || (layer.user && from === stray))
              // What moves with its parent is not tried alone.
              .filter((to) => from === stray || to.at(-2) !== from.at(-2))
              .concat(byLetters.get(runTogether(from))?.filter((to) => to.length !== from.length) ?? [])
              .flatMap((to) =>
                move(from, to, `is not read: the chart's key is ${keyName(to)}`, `Move it to ${keyName(to)}.`),
              ),
          ),
        ]
      })
  })
}

/** Keys that no template spells, each tried as the field that templates do spell almost so, as in `(.Values.a).value`. */
function unspeltKeys({ chart, layers }: Search): Trial[] {
  const fields = new Set(templateFiles(chart).flatMap(({ text }) => text.match(/(?<=[\w)\s]\.)[A-Za-z]\w{3,}/g) ?? []))
  return layers.all.flatMap((layer) =>
    (layer.user ? keysIn(layer.value) : [])
      .filter((key) => key.length > 1 && !fields.has(key.at(-1) ?? ''))
      .slice(0, MOST_STRAYS)
      .flatMap((key) => {
        const name = key.at(-1) ?? ''
        const to = nearMiss(
          name,
          fields.values().filter((field) => isSlip(name, field, 1)),
        )
        const path = [...key.slice(0, -1), to ?? name]
        if (!to || !isEmpty(valueAt(layer.value, path) ?? null)) return []
        return {
          because: `${keyName(key)} is not read: the chart's key is ${keyName(path)}`,
          evidence: [`Nothing reads ${keyName(key)}. Given as ${keyName(path)}, it changes what failed.`],
          fix: `Rename it to "${to}".`,
          places: [placeIn(layer, key)],
          values: [{ path, value: valueAt(layer.value, key) }],
          edits: [{ kind: 'rename-values-key' as const, path: key, to }],
          unread: key,
        }
      }),
  )
}

/** Keys in an item of a list or in a block of text, where no default shows what they should be, that just miss a field. */
export function misspeltFields({ layers }: Search, field: FieldPath): Trial[] {
  const meantBy = (name: unknown) =>
    field.find((step): step is string => typeof step === 'string' && step !== name && isSlip(step, String(name), 1))
  const trial = (name: string, meant: string, place: Place | undefined, path: FieldPath, value: unknown): Trial => ({
    because: `"${name}" in ${keyName(path)} is a slip for "${meant}"`,
    evidence: [`With "${meant}" in its place, the field is set.`],
    fix: `Rename it to "${meant}".`,
    places: [place],
    values: [{ path, value }],
  })
  const given = layers.all.filter(({ user }) => user).flatMap(({ value }) => scalarsOf(value))
  const trials = given.flatMap(({ path, value }) => {
    const inText = [...String(value).matchAll(/^([ -]*)([\w-]+)(?=:(?: |$))/gm)].flatMap(
      ({ 1: indent = '', 2: name = '', index }) => {
        const [meant, at] = [meantBy(name), index + indent.length]
        const text = String(value).slice(0, at) + meant + String(value).slice(at + name.length)
        return meant ? trial(name, meant, valuePlace(layers, path, at), path, text) : []
      },
    )
    const inItem = prefixesOf(path).flatMap((key) => {
      const [parent, name] = [key.slice(0, -1), String(key.at(-1))]
      const meant = parent.some((step) => typeof step === 'number') ? meantBy(name) : undefined
      if (!meant) return []
      const item = Object.fromEntries(
        childrenOf(valueAt(layers.merged, parent)).map(([own, child]) => [own === name ? meant : own, child]),
      )
      return trial(name, meant, valuePlace(layers, key, 'key'), parent, item)
    })
    return [...inText, ...inItem]
  })
  return [...new Map(trials.map((it) => [it.because, it])).values()]
}

/** Helm gives a subchart its alias only if the entry's version matches, and says nothing when it does not. */
function ignoredAliases({ chart, layers }: Search): Trial[] {
  return chart.subcharts.flatMap(({ parent, listedAt = -1, metadata: { name = '', version }, scope }) => {
    const { alias, version: wanted } = parent?.metadata.dependencies[listedAt] ?? {}
    if (!parent || !alias || (wanted !== undefined && meetsConstraint(version, wanted))) return []
    const at = ['dependencies', listedAt]
    const why = wanted === undefined ? 'has no version' : `asks for version ${wanted}, and the subchart is ${version}`
    const told = {
      because: `Helm ignored the alias ${alias}, whose dependency ${why}`,
      evidence: [`Helm rendered the subchart as ${name}, without the values under ${keyName(scope)}.`],
      fix: `Give the dependency \`version: ${version}\`. Helm applies an alias only when the version matches.`,
      places: [
        metadataPlace(chart, parent, [...at, wanted === undefined ? 'name' : 'version']),
        valuePlace(layers, scope),
      ],
    }
    const file = parent.folder + parent.metadata.dependenciesFile
    const listed = withValue(parseValue(chart.file(file)?.text ?? ''), [...at, 'version'], version)
    return [
      { ...told, values: [{ path: [...parent.scope, name], value: valueAt(layers.merged, scope) }] },
      { ...told, files: new Map([[file, Buffer.from(JSON.stringify(listed))]]), onlyAdds: true },
    ]
  })
}

function removedDefaults({ layers }: Search): Trial[] {
  return layers.all.flatMap((layer, index) =>
    scalarsOf(layer.value).flatMap(({ path, value }) => {
      if (value !== null || valueAt(layers.merged, path) !== null || !isEditable(layer.source)) return []
      const under = layers.all.slice(0, index).reduce<unknown>((tree, it) => merge(tree, valueAt(it.value, path)), null)
      if (isEmpty(under) || path.some((step) => typeof step === 'number')) return []
      return {
        because: `${keyName(path)} is null, which removes its default`,
        evidence: [`With the default of ${keyName(path)} back, what failed is rendered otherwise.`],
        fix: 'Take the key out to keep the default, or give it a value. A key with nothing after it is null.',
        places: [placeIn(layer, path as Key)],
        values: [{ path, value: under }],
      }
    }),
  )
}

/** Values that never reached the render. Those that would land nearest to the words of `hint` come first. */
export function lostValues(search: Search, hint: string): Trial[] {
  const all = search.once(['lost values'], () => {
    const trials = [...ignoredAliases(search), ...strayKeys(search), ...unspeltKeys(search), ...removedDefaults(search)]
    return trials.filter(
      (trial, at) => !trial.edits || trials.findIndex(({ because }) => because === trial.because) === at,
    )
  })
  const words = new Set(hint.toLowerCase().split(/[^a-z\d]+/))
  const nearness = ({ values = [], edits, unread }: Trial) => {
    const steps = values.flatMap(({ path }) => path)
    const named = steps.filter((step) => words.has(String(step).toLowerCase())).length
    return Number(Boolean(edits) || !unread) + named / (steps.length + 1)
  }
  const ranked = all.toSorted((a, b) => nearness(b) - nearness(a))
  const ofDefaults = ranked.filter(({ isDefault }) => isDefault).slice(0, MOST_OF_DEFAULTS)
  return [...ranked.filter(({ isDefault }) => !isDefault), ...ofDefaults]
}
