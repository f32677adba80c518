import { INPUTS, type Input } from '../plan/inputs.ts'
import { wrapText } from '../report/terminal/screen.ts'

const WIDTH = 100
const INDENT = ' '.repeat(6)

const INTRODUCTION = `Installs a Helm chart, supervises its hooks, and names the cause of a failure on the line to fix.

Usage:
  helm-verify [RELEASE] CHART [-f FILE] [FLAGS]       verify a chart in a kind cluster of its own
  helm-verify CHART --cluster existing [-n NAME]      verify it in the cluster of the current context
  helm-verify watch [FLAGS] -- COMMAND [ARG...]       run your own deploy, and explain its releases
  helm-verify explain SNAPSHOT...                     give a report again from saved snapshot.json files
  helm-verify merge [FLAGS] REPORT...                 join the reports of shards and matrix legs
  helm-verify health [--json] [FILE...]               say how each object in YAML or JSON would be judged
  helm-verify --help | --version

It exits 0 when the result is passed, 1 when it is failed, and 2 when it could not be judged.
watch exits with its command's code when that is not 0.
health reads standard input when no file is named, takes --ready-when and --failed-when, and exits 1
when an object has failed or is progressing.
A flag marked with ... may be repeated. -f is --values-files and -n is --namespace, and Helm's other
flags, such as --set-string, go to --helm-args.`

const PLACEHOLDERS = { text: ' TEXT', list: ' ITEM ...', boolean: '[=true|false]', duration: ' DURATION', count: ' N' }

export function helpText(): string {
  const groups = Map.groupBy(Object.entries(INPUTS), ([, { group }]) => group)
  const sections = [...groups].map(([group, inputs]) => {
    const heading = `${group.charAt(0).toUpperCase()}${group.slice(1)}:`
    return [heading, ...inputs.map(([name, input]) => describe(name, input))].join('\n')
  })
  return [INTRODUCTION, ...sections].join('\n\n')
}

function describe(name: string, input: Input): string {
  const fallback = input.default ?? input.otherwise
  const text = fallback ? `${input.help} Default: ${fallback}.` : input.help
  const lines = wrapText(text, WIDTH - INDENT.length)
  const value = input.choices ? ` ${input.choices.join('|')}` : PLACEHOLDERS[input.type]
  return [`  --${name}${value}`, ...lines.map((line) => INDENT + line)].join('\n')
}
