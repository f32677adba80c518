import { readFileSync } from 'node:fs'
import type { Overlay } from '../chart/overlay.ts'
import type { Chart } from '../locate/chart/chart.ts'
import { locationsOf, repositoryPath } from '../locate/locations.ts'
import type { Finding, Location } from '../model/finding.ts'
import { blameOf } from '../release/outcome/blame.ts'
import { hunksOf, lineBefore, linesOf } from '../system/line-diff.ts'
import { decodeBytes } from '../system/text.ts'
import type { Fault } from './fault.ts'
import type { Variant } from './verify.ts'

export interface Revealed {
  finding: Finding
  /** It is on a line that the overlay wrote, which has then only traded one fault for another. */
  isOwn: boolean
}

/** The faults that showed in a variant in place of this one, with their lines as the checkout has them. */
export function revealedIn(
  variant: Variant,
  overlay: Overlay,
  fault: Fault,
  chart: Chart,
  workspace: string,
): Revealed[] {
  const layers = overlay.values.flatMap((it) =>
    it.type === 'inline' && it.cutFrom ? [{ disk: it.cutFrom, text: it.text }] : [],
  )

  function inCheckout(location: Location): { location?: Location; isOwn?: boolean } {
    const [, path] = location.file?.split(variant.folder) ?? []
    const bytes = path && overlay.files.get(path)
    const { disk, text } = path
      ? { disk: chart.file(path)?.disk, text: bytes ? decodeBytes(bytes) : undefined }
      : (layers.find(({ disk }) => repositoryPath(disk, workspace).file === location.file) ?? {})
    if (!disk) return path || location.input ? {} : { location }
    const source = { disk, text: decodeBytes(readFileSync(disk)) }
    const hunks = text === undefined ? [] : hunksOf(linesOf(source.text), linesOf(text))
    const { line = 0, role, key, excerpt } = location
    const place = { source, role, key, line: line && lineBefore(hunks, line), secret: !excerpt }
    return {
      location: locationsOf([place], workspace)[0],
      isOwn: hunks.some(({ after }) => line > after[0] && line <= after[1]),
    }
  }

  return variant.others.map(({ patch, logs, ...finding }) => {
    const found = finding.locations.map(inCheckout)
    const locations = found.flatMap(({ location }) => location ?? [])
    return {
      isOwn: found[0]?.isOwn === true && !finding.approximate,
      finding: {
        ...finding,
        title: `With the patch: ${finding.title}`,
        locations,
        blame: blameOf({ blame: finding.blame, locations }, fault.snapshot.run.chart.display),
        revealedBy: fault.finding.fingerprint,
      },
    }
  })
}
