// Reads what a script or helmfile has passed on of Helm's words. It is pure.
import { withoutEscapes } from '../redact/escapes.ts'
import { OPERATION_FAILED } from './errors/parse.ts'

export interface PrintedError {
  /** From Helm's `Error: ` on. */
  text: string
  /** Where the text around it says whose it is. */
  release?: string
  /** Where helmfile tells how it ran Helm: the arguments, and the file in whose folder it did. */
  ran?: { args: string[]; helmfile: string }
}

const MOST_LINES = 200
const NOT_INSTALLED = /^Error: uninstall: Release not loaded: ([^\s:]+):/
const HELMFILE_FAILURE = /^(?=.*command ".*" exited with non-zero status:$)/m

/** Helm's errors in what a script or helmfile printed, oldest first. */
export function errorsInOutput(output: string): PrintedError[] {
  const text = output.split(/\r?\n/).map(withoutEscapes).join('\n')
  const quoted = text.split(HELMFILE_FAILURE).flatMap((block) => {
    const [, indent = '', stderr] = /^( *)STDERR:\n(.*?)(?:\n *COMBINED OUTPUT:|(?!.))/ms.exec(block) ?? []
    const release = /failed processing release ([^\s:]+):/.exec(block)?.[1]
    const [error] = stderr ? ownErrors(stderr.replaceAll(new RegExp(`^${indent} {2}`, 'gm'), '')) : []
    const [, ...args] = block.split(/^ *ERROR:$/m, 1)[0]?.match(/(?<=^ *\d+: ).*(?= \(\d+ bytes\)$)/gm) ?? []
    const helmfile = /\bin (\S+): failed processing release /.exec(block)?.[1]
    return error ? [{ text: error.text, release, ...(helmfile && args[0] && { ran: { args, helmfile } }) }] : []
  })
  return quoted.length > 0 ? quoted : ownErrors(text)
}

/** The releases whose status was printed, as Helm does after an install or upgrade. */
export function deployedInOutput(output: string): { release: string; namespace: string }[] {
  const statuses = output.matchAll(
    /^NAME: ([a-z0-9.-]+)\r?\nLAST DEPLOYED: .*\r?\nNAMESPACE: ([a-z0-9-]+)\r?\nSTATUS: deployed/gm,
  )
  return Array.from(statuses, ([, release = '', namespace = '']) => ({ release, namespace }))
}

/** Nothing marks the end of one, and a chart's own message may have lines that start as Helm's do. */
function ownErrors(text: string): PrintedError[] {
  const hasFailed = new RegExp(`^Error: ${OPERATION_FAILED}`, 'm').test(text)
  const openings = hasFailed ? `${OPERATION_FAILED}|execution error at |template: |YAML parse error |uninstall: ` : ''
  return text
    .split(new RegExp(`^(?=Error: (?:${openings}))`, 'm'))
    .filter((part) => part.startsWith('Error: '))
    .map((part) => ({
      text: part.trimEnd().split('\n').slice(0, MOST_LINES).join('\n'),
      release: (/^.*?\brelease (\S+) failed, and has been /.exec(part) ?? NOT_INSTALLED.exec(part))?.[1],
    }))
}
