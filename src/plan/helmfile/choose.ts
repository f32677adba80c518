import { readText } from '../../system/text.ts'
import { statOf } from '../paths.ts'
import type { Origin, Reading } from '../reading.ts'
import { originIn } from '../yaml-file.ts'
import type { State } from './output.ts'
import type { Resolved } from './resolve.ts'
import type { Written } from './values.ts'

/** A release that helmfile would install. */
export interface Chosen extends Written {
  id: string
}

export function choose({ states, rendered, listed, generated }: Resolved, reading: Reading): Chosen[] {
  const chosen = states.flatMap((state, stateIndex) =>
    state.releases.flatMap((written, index) => {
      const { name, installed, condition } = written
      const namespace = written.namespace || state.namespace
      const alike = listed.filter((entry) => entry.name === name && (entry.namespace || state.namespace) === namespace)
      const entry = alike.find((entry) => entry.enabled && entry.installed)
      const origin = originOf(name, state, reading)
      if (installed === false)
        reading.notes.add(`${origin.label} has \`installed: false\`: it is neither installed nor removed.`)
      else if (alike.length > 0 && !entry)
        reading.notes.add(`${origin.label} is left out by its condition, ${condition}.`)
      if (installed === false || !entry) return []
      return {
        release: { ...written, namespace, chart: entry.chart, version: entry.version || written.version },
        rendered: rendered[stateIndex]?.releases[index] ?? written,
        generated: generated.get(`${namespace}_${name}`) ?? generated.get(`_${name}`),
        folder: state.folder,
        state,
        origin,
      }
    }),
  )
  const namesakes = Map.groupBy(chosen, ({ release }) => release.name)
  return chosen.map((one) => {
    const { name, namespace } = one.release
    return { ...one, id: namespace && namesakes.get(name)?.length !== 1 ? `${namespace}/${name}` : name }
  })
}

/** A helmfile is a template, so the line is known only where the name is written out, and only once. */
function originOf(name: string, { path }: State, reading: Reading): Origin {
  const names = reading.once(`names ${path}`, () => {
    const lines = statOf(path) ? readText(path).split('\n') : []
    return lines.map((line) => /^[\s{-]*name:\s*["']?([\w.-]+)/.exec(line)?.[1])
  })
  const index = names.indexOf(name)
  return originIn(path, reading, index >= 0 && index === names.lastIndexOf(name) ? index + 1 : undefined, name)
}

/**
 * Helmfile finishes one file before it starts the next, so a release also needs all those of the file before.
 * A need that `isKnown` and not installed is ignored, as helmfile does. Any other is left for the caller to refuse.
 */
export function needsOf(
  { release, state, origin }: Chosen,
  chosen: readonly Chosen[],
  isKnown: (name: string) => boolean,
  reading: Reading,
): Map<string, Origin> {
  const earlier = chosen.slice(
    0,
    chosen.findIndex((one) => one.state === state),
  )
  const candidates = [...earlier, ...chosen.filter((one) => one.state === state)]
  const needed = earlier.filter((one) => one.state === earlier.at(-1)?.state).map(({ id }) => id)
  for (const need of release.needs) {
    const [name = '', namespace = ''] = need.split('/').reverse()
    const namesakes = candidates.filter((one) => one.release.name === name)
    const found = namesakes.length === 1 ? namesakes[0] : namesakes.find((one) => one.release.namespace === namespace)
    if (found || !isKnown(name)) needed.push(found?.id ?? name)
    else
      reading.notes.add(
        `${origin.label} needs ${need}, which is not installed before it, so it does not wait for that.`,
      )
  }
  return new Map(needed.map((id) => [id, { ...origin, label: `${origin.label}: needs` }]))
}
