import type { Finding, Location } from './finding.ts'

/** What comparing with the base, and installing variants, showed of a failed run. It never bears on the verdict. */
export interface Proof {
  base?: BaseReport
  variants: VariantReport[]
  /** By fingerprint. */
  findings: Record<string, Attribution>
  /** Faults that showed in a variant once another had gone. */
  revealed: Finding[]
  /** Why something was not compared or not tried. */
  notes: string[]
}

export interface BaseReport {
  commit: string
  /** What it was found from, such as a branch. */
  name: string
  /** How many changes the chart and its values have had since. */
  changes: number
  /** The time that it took to find and narrow them. */
  durationMs: number
}

export interface VariantReport {
  /** How it differs from the failed release, as in "with the change to image.tag undone". */
  name: string
  /** `same`: the fault came back. `other`: it failed without that fault. */
  result: 'passes' | 'same' | 'other' | 'not-tried'
  /** The other fault, or why it was not tried. */
  reason?: string
  /** False when it ended before Helm touched the cluster. */
  installed: boolean
  durationMs: number
}

/** One difference from the base. */
export interface ChangeReport {
  /** What it does, as in "removes `workingDir: /app`". */
  summary: string
  /** A deleted line has its neighbour's number. A file that is deleted, only renamed or not text has none. */
  location?: Location
}

/** The fields that a finding gains. */
export interface Attribution {
  /** `base`: no change to the chart or its values is to blame. Absent when that is not known. */
  origin?: 'change' | 'base'
  /** Variants were installed that show `origin`, and which changes. */
  proved?: true
  /** One sentence on what is to blame, and on how that is known. */
  conclusion?: string
  /** Those that are blamed or, with no `origin`, that may be to blame. The likeliest comes first. */
  changes?: ChangeReport[]
  /** In a `Proof` it replaces the rule's, and is empty when that is withdrawn. */
  patch?: string
  /** `patch` undoes the changes. */
  undoes?: true
  /** `reveals`: with the patch this fault went and another showed. Absent: not tried. */
  patchResult?: 'passes' | 'reveals'
}

export function variantResultOf({ result, reason }: Pick<VariantReport, 'result' | 'reason'>): string {
  const words = {
    passes: 'passes',
    same: 'fails in the same way',
    other: 'fails in another way',
    'not-tried': 'not tried',
  }
  return `${words[result]}${reason ? `: ${reason}` : ''}`
}
