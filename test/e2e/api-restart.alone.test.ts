import { expect, test } from 'vitest'
import { relayed } from '../support/faults/networks.ts'
import { rightOutcome, trial } from '../support/faults/trial.ts'
import { HELM_MAJORS, mustRun, required } from '../support/process.ts'

function restartApiServer() {
  if (process.env.LAB) return mustRun(process.env.LAB, ['restart-api'])
  return mustRun('docker', [
    'exec',
    required('KIND_NODE'),
    'sh',
    '-c',
    'crictl stop -t 0 $(crictl ps -q --name kube-apiserver)',
  ])
}

/** Each release, with the pod in whose run the server is to be killed. */
const STEPS = { 'slow hook': '-pre', 'failing hook': '-pre', 'slow start': '', 'slow test': '-test' }

// A cluster takes long to settle after a restart, so all of the releases are led up to the same one.
test('a restart of the API server in a hook, the wait or the tests changes no verdict', {
  timeout: 300_000,
}, async () => {
  const runs = HELM_MAJORS.flatMap((helm) => Object.keys(STEPS).map((release) => ({ helm, release })))
  const everyoneThere = Promise.withResolvers()
  const restarted = everyoneThere.promise.then(restartApiServer)
  let arrived = 0

  const trials = await Promise.all(
    runs.map(async ({ helm, release }) => {
      const during = async ({ podRunning }) => {
        await podRunning(STEPS[release]).finally(() => ++arrived === runs.length && everyoneThere.resolve())
        await restarted
      }
      return trial({ release, seconds: 25, helm, network: await relayed(), during, inputs: { timeout: '3m' } })
    }),
  )

  for (const [index, { outcome, main, interfered }] of trials.entries()) {
    const { helm, release } = runs[index]
    expect.soft(outcome, `${release} on Helm ${helm}\n${main.log}`).toEqual(rightOutcome(release))
    expect.soft(interfered, `${release} on Helm ${helm} met the restart`).toBe(true)
  }
})
