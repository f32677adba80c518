// Every command that a message offers is built here. The text is one line for a POSIX shell, and has no backtick:
// a message puts it between backticks, and each format of the report then keeps it whole.
import { quote } from 'shlex'
import { isCustom, type ObjectRef } from './kube.ts'
import type { RunFacts } from './snapshot.ts'

type Run = Partial<Pick<RunFacts, 'target' | 'namespace' | 'removed'>>

/** For the reader to fill in. Neither is a default, so a command that is pasted as it is changes nothing. */
const BLANKS = { namespace: 'NAMESPACE', context: 'CONTEXT' }

/**
 * What a report would not show as it is: a backtick ends a code span, blanks are folded, control characters are
 * replaced, and `::` and `##[` are broken up so that the Actions runner does not obey them.
 */
const FRAGILE = /(\n|(?:[`\p{Cc}\p{Cf}\ufffe\uffff]|[^\S ]|(?<= ) |(?<=:):|(?<=##)\[))/u

function spelledOut(character: string): string {
  // Command substitution drops a line feed.
  if (character === '\n') return String.raw`$'\n'`
  const bytes = Array.from(new TextEncoder().encode(character), (byte) => `\\${byte.toString(8).padStart(3, '0')}`)
  return `"$(printf '${bytes.join('')}')"`
}

function quoteWord(word: string): string {
  const pieces = word.split(FRAGILE).map((piece, index) => (index % 2 ? spelledOut(piece) : piece && quote(piece)))
  return pieces.join('') || quote('')
}

/** For programs that do not read a kubeconfig, such as kind, git and docker. `env` is set for this command alone. */
export function shellCommand(words: readonly string[], env: Readonly<Record<string, string>> = {}): string {
  const settings = Object.entries(env).map(([name, value]) => `${name}=${quoteWord(value)}`)
  return [...settings, ...words.map(quoteWord)].join(' ')
}

/** A fix or a note, without the name of a generated namespace that is gone. */
export function withoutRemoved({ namespace, removed }: Run, text: string): string {
  return namespace && removed?.generated ? text.replaceAll(namespace, BLANKS.namespace) : text
}

/** What the run used and is gone is left blank, for the place where the reader has the release. */
function onCluster(program: string, contextFlag: string, run: Run, given: readonly string[]): string {
  const { namespace, removed } = run
  const target: Run['target'] = removed?.cluster ? { context: BLANKS.context } : run.target
  const isGone = (word: string, at: number) =>
    removed && word === namespace && /^(?:-n|namespace)$/.test(given[at - 1] ?? '')
  const args = given.map((word, at) => (isGone(word, at) ? BLANKS.namespace : word))
  const flags = [
    ...(target?.context ? [contextFlag, target.context] : []),
    ...(target?.kubeconfig ? ['--kubeconfig', target.kubeconfig] : []),
  ]
  const end = args.includes('--') ? args.indexOf('--') : args.length
  return shellCommand([program, ...args.toSpliced(end, 0, ...flags)])
}

/** Name an object with `objectArgs`. Any other word that may start with a dash goes after `--`. */
export function kubectlCommand(run: Run, args: readonly string[]): string {
  return onCluster('kubectl', '--context', run, args)
}

export function helmCommand(run: Run, args: readonly string[]): string {
  return onCluster('helm', '--kube-context', run, args)
}

/** kubectl's words for one object. Give `apiVersion` if it is known: custom resources reuse kinds such as Service. */
export function objectArgs({ kind, name, namespace }: ObjectRef, apiVersion = ''): string[] {
  const [group = ''] = apiVersion.split('/')
  const type = [kind.toLowerCase(), ...(isCustom({ apiVersion }) ? [group] : [])].join('.')
  // Joined to its type, a name that starts with a dash is not taken for a flag.
  return [...(name.startsWith('-') ? [`${type}/${name}`] : [type, name]), ...(namespace ? ['-n', namespace] : [])]
}

/** A path that no program takes for a flag. */
export function pathArg(path: string): string {
  return path.startsWith('-') ? `./${path}` : path
}
