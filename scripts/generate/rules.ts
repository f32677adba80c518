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
  upgrades: 'Upgrades',
  other: 'The rest',
}

const INTRODUCTION = `<!-- Generated from src/diagnose/rules by \`npm run bundle\`. -->

# Rules

Each finding names the rule that made it. The ids are what the \`root-cause\` output holds and the \`ignore\` input takes.
"Stops" is for \`fail-fast: true\`; [how it decides](how-it-decides.md) explains the other modes.
To start from an error that you have seen, look it up [by symptom](#by-symptom).`

const linksTo = (rules: readonly Rule[]) => rules.map(({ id }) => `[${id}](#${id})`).join(', ')

function entryOf({ id, docs: { symptoms, finds, stops, fix } }: Rule): string {
  const seen = symptoms.length > 0 ? `\n- **Symptoms:** ${symptoms.map((it) => `\`${it}\``).join(', ')}` : ''
  return `### ${id}\n\n${finds}\n\n- **Stops:** ${stops}\n- **Fix:** ${fix}${seen}`
}

const index = [...new Set(RULES.flatMap(({ docs }) => docs.symptoms))]
  .sort((a, b) => a.localeCompare(b, 'en'))
  .map((symptom) => `| \`${symptom}\` | ${linksTo(RULES.filter(({ docs }) => docs.symptoms.includes(symptom)))} |`)

const families = FAMILIES.map((family) => ({
  heading: HEADINGS[family],
  rules: RULES.filter((rule) => rule.family === family),
}))
const rows = families.map(({ heading, rules }) => `| ${heading} | ${linksTo(rules)} |`)
const sections = families.flatMap(({ heading, rules }) => [`## ${heading}`, ...rules.map(entryOf)])

writeFileSync(
  'docs/rules.md',
  `${[INTRODUCTION, ['| family | rules |', '|---|---|', ...rows].join('\n'), '## By symptom', ['| Kubernetes or Helm says | rules |', '|---|---|', ...index].join('\n'), ...sections].join('\n\n')}\n`,
)
