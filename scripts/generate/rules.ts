import { writeFileSync } from 'node:fs'
import { RULES } from '../../src/diagnose/registry.ts'
import { FAMILIES, type Family, type Rule } from '../../src/diagnose/rule.ts'

const HEADINGS: Record<Family, string> = {
  chart: 'The chart',
  release: 'The release',
  hooks: 'Hooks, Jobs and tests',
  references: 'References',
  admission: 'Admission',
  scheduling: 'Scheduling',
  storage: 'Storage',
  images: 'Images',
  containers: 'Containers',
  probes: 'Probes',
  services: 'Services',
  'once-ready': 'Once ready',
  other: 'The rest',
}

const INTRODUCTION = `<!-- Generated from src/diagnose/rules by \`npm run bundle\`. -->

# Rules

Each finding names the rule that made it. The ids are what the \`root-cause\` output holds and the \`ignore\` input takes.
"Stops" is for \`fail-fast: true\`; [how it decides](how-it-decides.md) explains the other modes, and hope.`

function entryOf({ id, docs }: Rule): string {
  return `### ${id}\n\n${docs.finds}\n\n- **Stops:** ${docs.stops}\n- **Fix:** ${docs.fix}`
}

const families = FAMILIES.map((family) => ({
  heading: HEADINGS[family],
  rules: RULES.filter((rule) => rule.family === family),
}))
const rows = families.map(
  ({ heading, rules }) => `| ${heading} | ${rules.map(({ id }) => `[${id}](#${id})`).join(', ')} |`,
)
const sections = families.flatMap(({ heading, rules }) => [`## ${heading}`, ...rules.map(entryOf)])

writeFileSync(
  'docs/rules.md',
  `${[INTRODUCTION, ['| family | rules |', '|---|---|', ...rows].join('\n'), ...sections].join('\n\n')}\n`,
)
