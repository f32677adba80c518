// The changes that fill a real pull request. They are drawn from the text alone, and know nothing of any chart or of
// helm-verify, so each is only a candidate: a render and an install say whether it is harmless.
import { basename } from 'node:path'
import { type Random, shuffled } from '../measure.ts'
import { type Change, DEFAULTS_FILE, type Files, type Harmless, isTemplate, VALUES_FILE } from './change.ts'

interface Site {
  file: string
  files: Files
  line: number
  text: string
  next: string
  /** The line's indentation. */
  pad: string
  /** A word for a new name. */
  word: string
}

interface Generator {
  kind: string
  /** It is kept only if it alters the rendered objects. */
  alters: boolean
  /** How many a pool may have. */
  most: number
  where(file: string): boolean
  /** The lines that it can be made at. */
  at: RegExp | 'end'
  make(site: Site): Omit<Change, 'kind' | 'file'>[]
}

const WORDS = 'team owner region tier stage zone project channel contact product domain track'.split(' ')
const isValues = (file: string) => file === VALUES_FILE || file === DEFAULTS_FILE
const isYaml = (file: string) => isValues(file) || isTemplate(file)

const before = ({ line, pad }: Site, ...added: string[]) => [{ line, added: added.map((text) => pad + text) }]
const after = (site: Site, ...added: string[]) => before({ ...site, line: site.line + 1 }, ...added)
const instead = ({ line, text }: Site, ...added: string[]) => [{ line, removed: text, added }]
const raised = (site: Site, raise: (number: number) => number) =>
  instead(
    site,
    site.text.replace(/\d+(?=\D*$)/, (number) => `${raise(Number(number))}`),
  )
const entry = ({ word }: Site) => `  example.com/${word}: platform`
const variable = ({ word }: Site, pad: string) => [`${pad}- name: DEPLOY_${word.toUpperCase()}`, `${pad}  value: main`]
const METADATA = /^\s*(?:pod|common|extra|additional)?(?:labels|annotations): \{\}\s*$/i

const GENERATORS: Generator[] = [
  {
    ...{ kind: 'chart version', alters: false, most: 1, where: (file) => file === 'chart/Chart.yaml' },
    at: /^version: "?\d+\.\d+\.\d+/,
    make: (site) => raised(site, (patch) => patch + 1),
  },
  {
    ...{ kind: 'label or annotation', alters: true, most: 3, where: isTemplate },
    at: /^ {2}(?:labels|annotations):\s*$/,
    make: (site) => after(site, entry(site)),
  },
  {
    ...{ kind: 'pod label or annotation', alters: true, most: 3, where: isTemplate },
    at: /^ {4,}(?:labels|annotations):\s*$/,
    make: (site) => after(site, entry(site)),
  },
  {
    ...{ kind: 'variable', alters: true, most: 3, where: isYaml },
    at: /^\s*(?:env:\s*$|imagePullPolicy:)/,
    make: (site) =>
      site.text.includes('env:')
        ? ['', '  '].flatMap((pad) => after(site, ...variable(site, pad)))
        : before(site, 'env:', ...variable(site, '  ')),
  },
  {
    ...{ kind: 'probe timing', alters: true, most: 3, where: isYaml },
    at: /^\s*(?:periodSeconds|timeoutSeconds|failureThreshold): \d+\s*$/,
    make: (site) => raised(site, (number) => number + 1),
  },
  {
    ...{ kind: 'pod setting', alters: true, most: 2, where: isTemplate },
    at: /^\s*containers:\s*$/,
    make: (site) =>
      ['terminationGracePeriodSeconds: 20', 'enableServiceLinks: false'].flatMap((text) => before(site, text)),
  },
  {
    ...{ kind: 'revision history', alters: true, most: 1, where: isTemplate },
    at: /^ {2}template:\s*$/,
    make: (site) => (/kind: \w*Job/.test(site.files[site.file] ?? '') ? [] : before(site, 'revisionHistoryLimit: 5')),
  },
  {
    ...{ kind: 'resources', alters: true, most: 2, where: isValues },
    at: /^\s*(?:(?:memory: \d+Mi|cpu: \d\dm)|resources: \{\})\s*$/,
    make: (site) =>
      site.text.includes('{}')
        ? instead(site, ...['resources:', '  requests:', '    memory: 16Mi'].map((text) => site.pad + text))
        : raised(site, (number) => number + 8),
  },
  {
    ...{ kind: 'changed default', alters: true, most: 2, where: (file) => file === DEFAULTS_FILE },
    at: METADATA,
    make: (site) => instead(site, site.text.replace(/ \{\}\s*/, ''), site.pad + entry(site)),
  },
  {
    ...{ kind: 'new override', alters: true, most: 2, where: (file) => file === VALUES_FILE },
    at: 'end',
    make: (site) =>
      (site.files[DEFAULTS_FILE] ?? '')
        .split('\n')
        .filter((text) => /^\w/.test(text) && METADATA.test(text))
        .filter((text) => !`\n${site.files[VALUES_FILE]}`.includes(`\n${text.split(' ')[0]}`))
        .flatMap((text) => before(site, text.replace(/ \{\}\s*/, ''), entry(site))),
  },
  {
    ...{ kind: 'comment in a text', alters: true, most: 2, where: isYaml },
    at: /: \|[-+]?\s*$/,
    make: (site) => {
      const [, pad] = /^( +)\w/.exec(site.next) ?? []
      return pad ? after({ ...site, pad }, `# Ask the ${site.word} lead before changing this.`) : []
    },
  },
  {
    ...{ kind: 'comment', alters: false, most: 3, where: isYaml },
    at: /^(?!apiVersion|kind)[a-z]\w+:/,
    make: (site) => before(site, `# Keep in step with the ${site.word} settings.`),
  },
  {
    ...{ kind: 'unused value', alters: false, most: 1, where: (file) => file === DEFAULTS_FILE },
    at: 'end',
    make: (site) => before(site, `${site.word}Dashboard:`, '  enabled: false'),
  },
  {
    ...{ kind: 'unused helper', alters: false, most: 1, where: (file) => isTemplate(file) && file.endsWith('.tpl') },
    at: 'end',
    make: (site) =>
      before(site, `{{- define "app.${site.word}" -}}`, `{{ .Release.Name }}-${site.word}`, '{{- end -}}'),
  },
  {
    ...{
      kind: 'notes',
      alters: false,
      most: 1,
      where: (file) => /^chart\/(?:templates\/NOTES.txt|README.md)$/.test(file),
    },
    at: 'end',
    make: (site) => before(site, 'Read the upgrade notes before a major version.'),
  },
  {
    ...{ kind: 'renamed template', alters: false, most: 1, where: isTemplate },
    at: /^kind: (?:Deployment|StatefulSet|Service|ConfigMap)\b/,
    make: ({ file, files }) =>
      Object.entries(files).some(([other, text]) => isTemplate(other) && text.includes(basename(file)))
        ? []
        : [{ line: 1, added: [], renamedTo: file.replace(/[^/]+$/, 'app-$&') }],
  },
]

/** The candidates of each kind, in the order to try them. */
export function drawHarmless(files: Files, random: Random): { most: number; candidates: Harmless[] }[] {
  return GENERATORS.map(({ kind, alters, most, where, at, make }) => {
    const all = Object.keys(files)
      .filter(where)
      .flatMap((file) =>
        (files[file] ?? '').split('\n').flatMap((text, index, lines) => {
          if (!(at === 'end' ? index === lines.length - 1 && !text : at.test(text))) return []
          const [pad = ''] = /^ */.exec(text) ?? []
          const site = { file, files, line: index + 1, text, pad, next: lines[index + 1] ?? '' }
          return make({ ...site, word: random.pick(WORDS) ?? '' }).map((made) => ({ kind, file, alters, ...made }))
        }),
      )
    return { most, candidates: shuffled(all, random) }
  })
}
