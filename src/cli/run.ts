import manifest from '../../package.json' with { type: 'json' }
import { sentencesOf } from '../model/problem.ts'
import { createRedactor } from '../redact/create.ts'
import { type Command, parseArguments } from './arguments.ts'
import { print, progressOf } from './console.ts'
import { explain } from './explain.ts'
import { health } from './health.ts'
import { helpText } from './help.ts'
import { verify } from './verify.ts'

const EXIT_CODES = { passed: 0, failed: 1, error: 2 }

/** Gives the exit code. */
export async function run(args: readonly string[]): Promise<number> {
  const redactor = createRedactor()
  const progress = progressOf(redactor)
  let command: Command | undefined
  try {
    command = parseArguments(args)
    if (command.type === 'verify') {
      const { result, commandCode } = await verify(command, { redactor, progress })
      return commandCode || EXIT_CODES[result]
    }
    if (command.type === 'explain') return EXIT_CODES[explain(command.snapshots, redactor)]
    if (command.type === 'health') return EXIT_CODES[await health(command, redactor)]
    print(command.type === 'help' ? helpText() : manifest.version)
    // A script whose arguments came out empty has verified nothing.
    return args.length === 0 ? EXIT_CODES.error : EXIT_CODES.passed
  } catch (error) {
    progress(sentencesOf(error), 'bad')
    if (!command) progress('See helm-verify --help.')
    return EXIT_CODES.error
  }
}
