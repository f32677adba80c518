import type { View } from '../view.ts'

export const isHelm3 = ({ run }: View) => /^v?3\./.test(run.helmVersion)

/** Whether Helm is in its wait for the manifest, or was when it ended. */
export function helmIsWaiting({ run, snapshot }: View): boolean {
  const isBetweenHooks = snapshot.hooks.every(({ event, phase }) =>
    event.startsWith('pre-') ? phase !== 'waiting' && phase !== 'running' && phase !== 'failed' : phase === 'waiting',
  )
  return run.judging.wait && snapshot.phase === 'installing' && isBetweenHooks
}

/** Only Helm 4 waits for custom resources, and not when it has left them to us. */
export const helmAwaitsResources = (view: View) =>
  helmIsWaiting(view) && !isHelm3(view) && !view.run.awaitsWholeManifest
