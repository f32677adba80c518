import { mkdtempSync } from 'node:fs'
import { join } from 'node:path'
import { readChartFiles } from '../../chart/files.ts'
import { writeChartFiles } from '../../chart/overlay.ts'
import type { Installation } from '../../helm/argv.ts'
import { renderOffline } from '../../helm/render.ts'
import { type ImageUse, imagesIn, replaced } from '../../model/images.ts'
import { labelOf, refOf } from '../../model/kube.ts'
import { ProblemError } from '../../model/problem.ts'
import { listOf } from '../../model/words.ts'
import type { RunContext } from '../context.ts'
import type { Journal } from '../journal.ts'
import { replacingFiles } from './replacing-chart.ts'

/** Gives Helm a copy of the chart that has the images of the `images` input, once two renders have shown that it does. */
export async function replaceImages(
  given: Installation,
  { helm, folder, signal, progress }: Pick<RunContext, 'helm' | 'folder' | 'signal' | 'progress'>,
  journal: Pick<Journal, 'note' | 'documents'>,
): Promise<Installation> {
  const { images } = given.spec
  if (!images) return given
  const replacing = mkdtempSync(join(folder, 'images-'))
  writeChartFiles(replacingFiles(await readChartFiles(given.chart.path), images), replacing)
  const installation = { ...given, chart: { ...given.chart, replacing } }
  const render = (it: Installation) =>
    renderOffline(helm, it, mkdtempSync(join(folder, 'values-')), signal, journal.documents)
  const [before, after] = await Promise.all([render(given), render(installation)])
  // The copy must not mend a chart, as by moving a `define` out of an `if`.
  if (before.exit.code !== 0 || signal.aborted) return after.exit.code === 0 ? given : installation

  const uses = imagesIn(before.rendered).map((use) => ({ ...use, to: replaced(images.lines, use.image)?.image }))
  const isLoaded = (image?: string) => image !== undefined && images.loaded.includes(image)
  // A name may be random, and so differ between the renders.
  const keyOf = ({ object }: ImageUse, image: string) => `${object.kind} with ${image}`
  const left = imagesIn(after.rendered)
  const lacking = uses.filter((use) => {
    const isIt = (it: ImageUse) => keyOf(it, it.image) === keyOf(use, use.to ?? use.image)
    const at = left.findIndex((it) => isIt(it) && !(isLoaded(use.to) && it.pullsAlways))
    return at < 0 || !left.splice(at, 1)
  })
  if (lacking.length + left.length > 0 || after.exit.code !== 0) {
    const what = lacking.map((use) => `${labelOf(refOf(use.object))} would not have ${use.to ?? use.image}`)
    throw new ProblemError({
      message: `images: they could not be replaced in ${given.chart.facts.display}${what.length ? `: ${listOf(what, 3)}` : ''}.`,
      fix: 'What a post-renderer or `crds/` brings is out of reach. Set such an image where it is written, and list it in `load-images`.',
      detail: after.exit.code === 0 ? undefined : after.exit.stderr.trim(),
    })
  }

  for (const [change, same] of Map.groupBy(uses, ({ image, to }) => to && `${image} with ${to}`)) {
    if (!change) continue
    const objects = [...new Set(same.map(({ object }) => labelOf(refOf(object))))]
    const policy = same.some((it) => isLoaded(it.to) && it.pullsAlways)
      ? ' Its pull policy is IfNotPresent in place of Always, so that the loaded image is used.'
      : ''
    const text = `Replaced ${change} in ${listOf(objects)}.${policy}`
    journal.note(text)
    progress(text)
  }
  return installation
}
