import { randomInt } from 'node:crypto'

/** Helm's limit, which leaves a chart ten characters of a label's 63. */
const RELEASE_LENGTH = 53
/** Without vowels, as in Kubernetes' own generated names, so that no word comes of it. */
const ALPHABET = 'bcdfghjklmnpqrstvwxz2456789'

export function generatedNamespace(): string {
  return `helm-verify-${randomText(8)}`
}

export function randomText(length: number): string {
  return Array.from({ length }, () => ALPHABET[randomInt(ALPHABET.length)]).join('')
}

/**
 * A chart's name may hold capitals, underscores and more, and a release's may not. Dots and a leading digit are allowed
 * in a release's name but not in a Service's, which most charts name after it.
 */
export function releaseNameOf(chartName: string, suffix?: string): string {
  const tail = suffix ? `-${suffix}` : ''
  const words =
    chartName
      .normalize('NFKD')
      .replace(/\p{M}/gu, '')
      .toLowerCase()
      .match(/[a-z0-9]+/g) ?? []
  const name = (/^[a-z]/.test(words[0] ?? '') ? words : ['chart', ...words]).join('-')
  return name.slice(0, RELEASE_LENGTH - tail.length).replace(/-$/, '') + tail
}
