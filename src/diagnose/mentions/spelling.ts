import { partsOf, type SettingLines } from './lines.ts'

/** The words that folders, health checks and variables are usually named with. */
const USUAL = new Set(
  `app bin cache cert certs conf config data etc home lib local log logs mnt opt run secret secrets share srv tmp usr var
  www yaml yml json health healthz healthy ready readyz live livez metrics ping status
  address database host key name password path port token url user username`.split(/\s+/),
)

/** How many of the words that only one spelling has are borne out: by use elsewhere, by an object's name, or as usual. */
function support(spelling: string, other: string, lines: SettingLines): number {
  const objects = new Set(lines.settings.flatMap(({ field }) => partsOf(field.object.name)))
  const isUsed = (word: string) =>
    lines.holding(word).some(({ text }) => partsOf(text).includes(word) && !text.includes(spelling))
  return partsOf(spelling)
    .filter((word) => !partsOf(other).includes(word))
    .filter((word) => USUAL.has(word) || objects.has(word) || isUsed(word)).length
}

/** Of two names that should be one: 1 if the second looks like the slip, -1 if the first does, and else 0. */
export function betterSpelt(first: string, second: string, lines: SettingLines): number {
  return Math.sign(support(first, second, lines) - support(second, first, lines))
}
