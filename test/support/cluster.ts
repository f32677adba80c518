import { randomBytes } from 'node:crypto'
import { join } from 'node:path'
import type { TestContext } from 'vitest'
import { mustRun, type ProcessOptions, required } from './process.ts'
import { PROJECT } from './workspace.ts'

export function kubectl(args: string[], options?: ProcessOptions): Promise<string> {
  // Never the developer's own cluster by default.
  if (!options?.env?.KUBECONFIG) required('KUBECONFIG')
  return mustRun('kubectl', args, options)
}

export function uniqueName(prefix = 'test'): string {
  return `${prefix}-${randomBytes(4).toString('hex')}`
}

/** A namespace that is ready for pods, and is deleted when the test ends. */
export async function scratchNamespace({ onTestFinished }: Pick<TestContext, 'onTestFinished'>): Promise<string> {
  const name = uniqueName()
  await kubectl(['create', 'namespace', name])
  onTestFinished(async () => {
    await kubectl(['delete', 'namespace', name, '--wait=false', '--ignore-not-found'])
  })
  await kubectl(['wait', '--for=create', 'serviceaccount/default', '--namespace', name])
  return name
}

/** Images of real programs: built for the lab, and pulled on kind. */
export async function provideImages(images: string[]) {
  if (process.env.LAB) await mustRun(join(PROJECT, 'lab/images'), images)
  else
    await Promise.all(
      images.map((image) => mustRun('docker', ['exec', required('KIND_NODE'), 'crictl', 'pull', image])),
    )
}
