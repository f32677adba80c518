export type Level = 'fatal' | 'error' | 'warning' | 'info'

const NAMES: Record<Level, string> = {
  fatal: 'fatal|fata|ftl|panic|dpanic|emerg|emergency|alert|crit|critical',
  error: 'error|erro|eror|err|severe|fail',
  warning: 'warning|warn|wrn',
  info: 'information|info|inf|notice|note|log|system|debug|debu|dbug|dbg|trace|verbose',
}
/** The words for a level, as alternatives of a pattern. */
export const LEVEL_WORDS = Object.values(NAMES).join('|')

/** Initials and numbers are levels only where a format says that a level stands. */
const SHORT: Record<Level, string> = { fatal: 'f|c|60', error: 'e|50', warning: 'w|40', info: 'i|n|d|10|20|30' }

const LEVELS = new Map(
  (['fatal', 'error', 'warning', 'info'] as const).flatMap((level) =>
    `${NAMES[level]}|${SHORT[level]}`.split('|').map((name) => [name, level] as const),
  ),
)

export function levelNamed(name: string | undefined): Level | undefined {
  return LEVELS.get(name?.toLowerCase() ?? '')
}
