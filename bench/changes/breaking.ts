// The changes that may break a release. Each alters or deletes one line, and so knows the right answer. They are drawn
// from the text alone, and know nothing of any chart or of helm-verify.
import { inWeightedOrder, type Random } from '../measure.ts'
import { drawMistakes, type Mistake, misspell, type Piece } from '../mistakes/operators.ts'
import { type Change, DEFAULTS_FILE, type Files, isTemplate, VALUES_FILE } from './change.ts'

/** In a chart, kinds weigh 2 unless they are here. The API server refuses most misspelt keys, and few of those are wanted. */
const WEIGHTS: Record<string, number> = { 'misspelt key': 1, 'misspelt value': 6, 'deleted line': 4 }

const ACTION = /\{\{.*?\}\}/g
const COMMENT = /\{\{-? *\/\*[\s\S]*?\*\/ *-?\}\}|^ *#.*/gm

const asChange = (file: string, { kind, line, old, new: made }: Mistake): Change => ({
  kind,
  file,
  line,
  removed: old,
  added: [made],
})

/** The keys and the literal text of a template, which is not YAML until it is rendered. */
function piecesOf(template: string): Piece[] {
  const blank = (text: string) => text.replace(/./g, '\0')
  const literal = template.replace(COMMENT, blank).replace(/\{\{[\s\S]*?\}\}/g, blank)
  return [...literal.matchAll(/^( *(?:- )?)(?:([\w./-]+):(?= |$))?(.*)/gm)].flatMap((line) => {
    const [, lead = '', name = '', rest = ''] = line
    const start = line.index + lead.length
    const role = name || lead.endsWith('- ') ? 'value' : 'block'
    const values = [...rest.matchAll(/(?:(?<!\0)-+|\/)?\w(?:[^\0"']*[^\0"'\s])?/g)].map(
      ({ 0: text, index }): Piece => ({ role, name, text, offset: start + (name && `${name}:`).length + index }),
    )
    return name ? [{ role: 'key', name, text: name, offset: start } as const, ...values] : values
  })
}

function inTemplate(file: string, template: string, random: Random): Change[] {
  const lines = template.split('\n')
  const ofLines = lines.flatMap((removed, index) => {
    const changes: Change[] = []
    const add = (kind: string, ...added: string[]) => changes.push({ kind, file, line: index + 1, removed, added })
    // Of two equal lines, a diff cannot say which one went.
    const isDistinct = removed !== lines[index - 1] && removed !== lines[index + 1]
    if (isDistinct && /^[^#]*\w/.test(removed.replace(ACTION, ''))) add('deleted line')
    const reference = removed.replace(/(?<=\.Values(?:\.\w+)*\.)\w+\b(?!\.)/, (key) => misspell(key, random) ?? key)
    if (reference !== removed) add('misspelt reference', reference)
    return changes
  })
  return [...ofLines, ...drawMistakes(template, random, piecesOf(template)).map((made) => asChange(file, made))]
}

export const drawInValues = (files: Files, random: Random) =>
  drawMistakes(files[VALUES_FILE] ?? '', random).map((mistake) => asChange(VALUES_FILE, mistake))

/** In its templates, helpers and defaults. `rendered` rules out lines of which some word is not in the render. */
export function drawInChart(files: Files, rendered: string, random: Random): Change[] {
  const wordsOf = (text: string) => text.match(/\w+/g) ?? []
  const words = new Set<string>(wordsOf(rendered))
  const mayBeRendered = ({ file, removed = '' }: Change) =>
    wordsOf(file === DEFAULTS_FILE ? removed.replace(/^[\s-]*\w+:| #.*/g, '') : removed.replace(ACTION, ' ')).every(
      (word) => words.has(word),
    )
  const all = Object.entries(files).flatMap(([file, text]) => {
    if (file === DEFAULTS_FILE) return drawMistakes(text, random).map((mistake) => asChange(file, mistake))
    return isTemplate(file) ? inTemplate(file, text, random) : []
  })
  const groups = [...Map.groupBy(all.filter(mayBeRendered), ({ kind }) => kind)]
  return inWeightedOrder(
    groups.map(([kind, items]) => ({ items, weight: WEIGHTS[kind] ?? 2 })),
    random,
  )
}
