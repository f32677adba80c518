import { type Overlay, overlaidFiles } from '../../chart/overlay.ts'
import { inNamespace, renderedOf } from '../../helm/manifest.ts'
import type { Cause, Edit, Target } from '../../model/finding.ts'
import type { Rendered } from '../../model/snapshot.ts'
import type { Leaf } from '../../model/tree.ts'
import type { Search } from '../search.ts'
import type { Place } from '../source.ts'

/** A change to the chart's files or values. */
export interface Change {
  files?: Overlay['files']
  values?: Leaf[]
}

/** Something that may lie behind a failure, and the change that undoes it. */
export interface Trial extends Cause, Change {
  places: (Place | undefined)[]
  /** The fault is in the field that names the absent object, so that its line stays first. */
  inReference?: boolean
  edits?: Edit[]
  /** The claim is that nothing reads this key. */
  unread?: readonly string[]
  /** That key is in a chart's own values.yaml. */
  isDefault?: boolean
  /** The change alters too much to show anything but that the absent object comes. */
  onlyAdds?: boolean
  /** The change puts made-up text in place of a file that is nowhere. */
  isGuess?: boolean
  /** The field that names the absent object, where the finding has not pointed at it. */
  reference?: Target
}

export interface Rendering {
  failed: boolean
  text: string
  objects: Rendered[]
}

/** With `again` it is not taken from an earlier render, so that what is random in it shows. */
export function renderWith(search: Search, upgrade: boolean, { files, values }: Change, again = false) {
  const texts = [...(files ?? [])].map(([name, bytes]) => [name, String(bytes)])
  return search.once(['trial', upgrade, texts, values, again], async (): Promise<Rendering> => {
    const chart = files ? overlaidFiles(search.chart.files, files) : search.chart.files
    const { code, stdout } = await search.renderer.render(chart, { upgrade, changes: values })
    const { run, served } = search.snapshot
    const documents = search.once(['documents'], () => new Map())
    const objects = inNamespace(renderedOf(stdout, documents), run.namespace, served)
    return { failed: code !== 0, text: stdout, objects }
  })
}
