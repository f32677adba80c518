import { exitWith, keepHeapSmall } from '../session/process-life.ts'
import { run } from './run.ts'

keepHeapSmall()
exitWith(await run())
