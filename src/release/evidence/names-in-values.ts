import type { ReleaseRecord } from '../../helm/record.ts'
import { objectReferencesOf } from '../../model/references.ts'
import type { Rendered } from '../../model/snapshot.ts'
import { scalarSet } from '../../model/tree.ts'

/** A name with one action in it, for `tpl`. */
const TEMPLATED = /^([\w.-]*)\{\{[^{}]*\}\}([\w.-]*)$/

/**
 * The names that the release's objects refer to and that values give. A template counts only in the user's values, and
 * for what a pod needs, such as an `existingSecret`. Elsewhere it names one of the release's own parts.
 */
export function namesInValues(rendered: readonly Rendered[], { config, chart }: ReleaseRecord): string[] {
  const given = scalarSet(config)
  const templates = [...given].flatMap((value) => {
    const [, start = '', end = ''] = TEMPLATED.exec(String(value)) ?? []
    return start || end ? { start, end } : []
  })
  scalarSet(chart?.values, given)
  const fits = (name: string) => templates.some(({ start, end }) => name.startsWith(start) && name.endsWith(end))
  const references = rendered.flatMap(({ object }) => objectReferencesOf(object))
  const named = references.filter(({ to, use }) => given.has(to.name) || (use === 'pod' && fits(to.name)))
  return [...new Set(named.map(({ to }) => to.name))]
}
