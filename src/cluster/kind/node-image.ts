import { ProblemError } from '../../model/problem.ts'

/**
 * Node images exist only for some patch versions. These are from kind's releases, newest first. Those since 0.32 have
 * a containerd whose configuration an older kind cannot read.
 */
const PUBLISHED = [
  { sinceKindMinor: 33, versions: ['1.36.4', '1.35.8', '1.34.11'] },
  { sinceKindMinor: 32, versions: ['1.37.0', '1.36.1', '1.35.5', '1.34.8', '1.33.12'] },
  {
    sinceKindMinor: 0,
    versions: [
      '1.35.0',
      '1.34.3',
      '1.33.7',
      '1.32.11',
      '1.31.14',
      '1.30.13',
      '1.29.14',
      '1.28.15',
      '1.27.16',
      '1.26.15',
    ],
  },
]

export function nodeImageFor(wanted: string, kindVersion: string): string {
  if (/^\d+\.\d+\.\d+/.test(wanted)) return `kindest/node:v${wanted}`
  const usable = PUBLISHED.flatMap(({ sinceKindMinor, versions }) =>
    !kindVersion.startsWith('0.') || minorOf(kindVersion) >= sinceKindMinor ? versions : [],
  )
  const version = usable.find((candidate) => candidate.replace(/\.\d+$/, '') === wanted)
  if (version) return `kindest/node:v${version}`
  const isAfter = (known: string) => /^1\.\d+$/.test(wanted) && minorOf(wanted) > minorOf(known)
  // A minor that is newer than this table most likely has an image of its first release.
  if (PUBLISHED.every(({ versions }) => versions.every(isAfter))) return `kindest/node:v${wanted}.0`
  throw new ProblemError({
    message: `kubernetes-version: no node image of Kubernetes "${wanted}" is known for kind ${kindVersion}.`,
    // YAML reads an unquoted 1.30 as the number 1.3.
    fix: /^1\.\d$/.test(wanted)
      ? `If you wrote ${wanted}0, put it in quotes.`
      : usable.every(isAfter)
        ? 'Set kind-version to latest.'
        : `Give the version in full, as in ${usable[0]}, or set kind-node-image.`,
  })
}

function minorOf(version: string): number {
  return Number(version.split('.')[1])
}
