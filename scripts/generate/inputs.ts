import { writeFileSync } from 'node:fs'
import { stringify } from 'yaml'
import { INPUTS, type Input, OUTPUTS } from '../../src/plan/inputs.ts'

const NOTICE = 'Generated from src/plan/inputs.ts by `npm run bundle`.'

const CONVENTIONS = `Each input is also a CLI flag of the same name. An empty input means its default. Relative paths start from the
workspace, or from the current folder in the CLI. Every mistake is reported at once, before a cluster is made.

| kind | how to write it |
|---|---|
| list | One item a line. Blank lines and \`#\` lines are ignored. In the CLI, repeat the flag. |
| boolean | \`true\`, \`yes\`, \`on\` or \`1\`, and their opposites, in any case. |
| duration | \`90s\`, \`5m\`, \`1h30m\`, \`5 min\`, or a bare number of seconds. At most 24 hours. |

An input marked • can be set for one release of a plan, or for one chart: see [plans](plans.md) and
[moving from ct](from-ct.md).`

const SET_LINES = `## Lines of set

| line | value |
|---|---|
| \`tag=v2\`, \`tag="v2"\`, \`- "tag=v2"\`, \`tag=v2 # a comment\` | \`v2\` |
| \`count=2\`, \`debug=true\`, \`old=null\`, \`ports={80,443}\` | An integer, a boolean, null and a list. Anything else is a string. |
| \`colour=#f00\`, \`title="issue #12"\`, \`word='"v2"'\` | \`#f00\`, \`issue #12\` and \`"v2"\`: one pair of quotes is dropped, and all inside it is kept. |
| \`title=issue #12\`, \`debug="false"\`, \`tag="v2\` | Refused, since each could mean two things. For the string \`false\`, use \`values\`. |`

const HELM_ARGS = `## Helm's flags

\`helm-args\` is split as a shell would split it, and nothing in it is expanded. Most flags go to Helm as they are.
\`--no-hooks=true\` is \`--no-hooks\`, and of a repeated boolean flag the last one counts.

| flags | what becomes of them |
|---|---|
| \`--timeout\`, \`--wait\`, \`--version\`, \`--repo\` | They stand for the input of that name, which wins if it is given too. |
| \`--atomic\`, \`--rollback-on-failure\` | They mean \`rollback\`, and that a failed first install is uninstalled. The evidence is taken first. |
| \`-f\`, \`--values\` | Added to the end of \`values-files\`. |
| \`--set\` and its like | As in Helm. In a plan they are [layered](plans.md#values) like \`set\`. |
| \`--install\`, \`--create-namespace\`, \`--wait-for-jobs\`, \`--dependency-update\`, \`--replace\` | Dropped, since that is done anyway. |
| \`--debug\`, \`--output\`, \`--color\` | Dropped: they change the output that is read for errors, and \`--debug\` prints every value. |
| \`--namespace\`, \`--kubeconfig\`, \`--kube-*\` | Refused: Helm would act where nothing is watching. |
| \`--dry-run\`, \`--generate-name\`, \`--name-template\`, \`--help\` | Refused: there would be no known release to verify. |`

writeFileSync('action.yml', actionYaml())
writeFileSync('docs/inputs.md', inputsPage())

function actionYaml(): string {
  const inputs = Object.entries(INPUTS).map(([name, input]) => {
    const otherwise = input.otherwise ? ` Default: ${input.otherwise}.` : ''
    const fallback = input.expression ? `\${{ ${input.expression} }}` : input.default
    return [name, { description: `${helpOf(input)}${otherwise}`, default: fallback }]
  })
  const action = {
    name: 'Helm Verify',
    description:
      'Install Helm charts on kind or your own cluster, and get the cause of a failure in seconds, on the line to fix.',
    author: 'The helm-verify authors',
    branding: { icon: 'anchor', color: 'blue' },
    inputs: Object.fromEntries(inputs),
    outputs: Object.fromEntries(Object.entries(OUTPUTS).map(([name, { help }]) => [name, { description: help }])),
    runs: { using: 'node24', main: 'dist/main.js', post: 'dist/post.js' },
  }
  return `# ${NOTICE}\n${stringify(action, { lineWidth: 0, singleQuote: true })}`
}

function helpOf({ help, choices }: Input): string {
  return choices ? `${help} One of ${choices.map((choice) => `\`${choice}\``).join(', ')}.` : help
}

function inputsPage(): string {
  const groups = Map.groupBy(Object.entries(INPUTS), ([, input]) => input.group)
  const tables = [...groups].map(([group, inputs]) => {
    const rows = inputs.map(([name, input]) => {
      const fallback = input.default ? `\`${input.default}\`` : (input.otherwise ?? '')
      return `| \`${name}\`${input.perRelease ? ' •' : ''} | ${input.type} | ${fallback} | ${helpOf(input)} |`
    })
    const heading = `## ${group.replace(/^./, (first) => first.toUpperCase())}`
    return [`${heading}\n`, '| input | kind | default | meaning |', '|---|---|---|---|', ...rows].join('\n')
  })
  const outputs = Object.entries(OUTPUTS).map(([name, { help }]) => `| \`${name}\` | ${help} |`)
  const sections = [
    `<!-- ${NOTICE} -->\n# Inputs and outputs`,
    CONVENTIONS,
    ...tables,
    SET_LINES,
    HELM_ARGS,
    ['## Outputs\n', '| output | value |', '|---|---|', ...outputs].join('\n'),
    'The action exits 0 when the result is `passed`, else 1. The CLI exits 0, 1 and 2 for `passed`, `failed` and `error`.',
  ]
  return `${sections.join('\n\n')}\n`
}
