import { onTestFinished } from 'vitest'

/** Takes the branches of another system until the test ends. It still runs on this one. */
export function pretendPlatform(value: NodeJS.Platform): void {
  const own = process.platform
  Object.defineProperty(process, 'platform', { value })
  onTestFinished(() => void Object.defineProperty(process, 'platform', { value: own }))
}
