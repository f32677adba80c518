import type { Rule } from './rule.ts'

/** Every rule. Among findings that rank alike, the earlier rule comes first. */
export const RULES: readonly Rule[] = [
  // chart
  // release
  // references
  // admission
  // scheduling
  // storage
  // images
  // hooks
  // containers
  // probes
  // services
  // once-ready
  // other
]
