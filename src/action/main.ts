import { exitWith, keepHeapSmall } from '../verify/process-life.ts'
import { run } from './run.ts'

keepHeapSmall()
exitWith(await run())
