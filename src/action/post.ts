import { existsSync } from 'node:fs'
import * as core from '@actions/core'
import { cleanUp } from '../cleanup/cleanup.ts'
import { messageOf } from '../model/problem.ts'
import { createRedactor } from '../redact/create.ts'
import { exitWith, interruption } from '../session/process-life.ts'
import { createHost, SCRATCH_STATE, warn } from './host.ts'

const scratch = core.getState(SCRATCH_STATE)
if (existsSync(scratch)) {
  const redactor = createRedactor()
  const report = (text: string) => warn(text, redactor)
  await cleanUp(createHost(scratch, redactor, interruption()), report).catch((error) =>
    report(`Cleanup did not finish: ${messageOf(error)}`),
  )
}
// What could not be removed is a warning: it does not change what the main step found.
exitWith(0)
