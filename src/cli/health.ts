import { type Readiness, readinessOf } from '../judge/readiness.ts'
import { type Expression, expressionsFor } from '../model/expression.ts'
import { type KubeObject, labelOf, refOf } from '../model/kube.ts'
import { MANIFEST_FILE_BYTES, pastLimit } from '../model/limits.ts'
import { messageOf, ProblemError } from '../model/problem.ts'
import type { Problem, Result } from '../model/report.ts'
import { readExpressions } from '../plan/expressions.ts'
import type { Origin } from '../plan/reading.ts'
import type { Redactor } from '../redact/redactor.ts'
import { oneLine } from '../report/plain.ts'
import { splitManifest } from '../system/manifest.ts'
import { readAtMost, readLimited } from '../system/read-limited.ts'
import { decodeText } from '../system/text.ts'
import type { HealthCommand } from './arguments.ts'
import { print, progressOf } from './console.ts'

const LONGEST_MESSAGE = 1000

/** Says how each object would be judged. It is `failed` when one has failed or is progressing. */
export async function health({ files, json, lines }: HealthCommand, redactor: Redactor): Promise<Result> {
  const problems: Problem[] = []
  const refuse = ({ label }: Origin, reason: string) => void problems.push({ message: `${label}: ${reason}` })
  const settings = Object.entries(lines).map(([name, texts]) => [name, { label: `--${name}`, text: texts.join('\n') }])
  const expressions = readExpressions(Object.fromEntries(settings), { refuse })
  if (problems.length > 0) throw new ProblemError(...problems)
  if (files.length === 0 && process.stdin.isTTY)
    throw new ProblemError({ message: 'health takes files of objects, or reads them from a pipe.' })

  const objects: KubeObject[][] = []
  for (const file of files.length > 0 ? files : ['-']) objects.push(await objectsOf(file))
  for (const object of objects.flat()) redactor.learnObject(object)
  const used = new Set(objects.flat().flatMap((object) => expressionsFor(object, expressions)))
  for (const { input, kind } of expressions.filter((it) => !used.has(it)))
    progressOf(redactor)(`--${input} names ${kind}, and there is no such custom resource among the objects.`, 'warning')

  const judged = objects.flat().map((object) => {
    const { state, reason, message } = readinessOrRefusal(object, expressions)
    const shown = (text: string) => oneLine(redactor.text(String(text)), LONGEST_MESSAGE)
    return { kind: object.kind, name: object.metadata.name, state, reason: shown(reason), message: shown(message) }
  })
  const rows = judged.map((it) =>
    json ? JSON.stringify(it) : `${it.state.padEnd(11)}  ${oneLine(labelOf(it), 400)}: ${it.message}`,
  )
  print(rows.join('\n'))
  return judged.some(({ state }) => state === 'failed' || state === 'progressing') ? 'failed' : 'passed'
}

/** An API server would have refused a built-in object whose fields are of the wrong types, but a file may hold one. */
function readinessOrRefusal(object: KubeObject, expressions: readonly Expression[]): Readiness {
  try {
    return readinessOf(object, expressions)
  } catch {
    throw new ProblemError({ message: `${labelOf(refOf(object))} has a field of the wrong type for a ${object.kind}.` })
  }
}

async function objectsOf(file: string): Promise<KubeObject[]> {
  const label = file === '-' ? 'Standard input' : file
  let text: string
  try {
    text = decodeText(file === '-' ? await readInput() : readLimited(file, MANIFEST_FILE_BYTES))
  } catch (error) {
    throw new ProblemError({ message: `${label} cannot be read: ${messageOf(error)}` })
  }
  const objects = splitManifest(text, label, ['apiVersion', 'kind']).map(({ object }) => {
    // A rendered hook may have no name yet.
    const name = [object.metadata?.name, object.metadata?.generateName].find((it) => typeof it === 'string') ?? ''
    return { ...object, metadata: { ...object.metadata, name } }
  })
  if (objects.length === 0) throw new ProblemError({ message: `${label} holds no Kubernetes object.` })
  return objects
}

async function readInput(): Promise<Buffer> {
  const bytes = await readAtMost(process.stdin, MANIFEST_FILE_BYTES)
  if (!bytes) throw new Error(`it ${pastLimit('bytes', { bytes: MANIFEST_FILE_BYTES })}`)
  return bytes
}
