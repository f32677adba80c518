import { exitWith } from '../verify/process-life.ts'
import { run } from './run.ts'

exitWith(await run(process.argv.slice(2)))
