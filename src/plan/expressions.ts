import { mistakeIn } from '../judge/expressions.ts'
import type { Expression } from '../model/expression.ts'
import { linesOf, quoted } from './fields.ts'
import type { Reading, Settings } from './reading.ts'

const LINE = /^([a-z][a-z\d]*(?:\.[a-z\d.-]+)?)\s*:\s*(\S.*)$/is
const LONGEST = 4096

export function readExpressions(settings: Settings, reading: Pick<Reading, 'refuse'>): Expression[] {
  return (['ready-when', 'failed-when'] as const).flatMap((input) => {
    const setting = settings[input]
    if (!setting) return []
    return linesOf(setting).flatMap((line) => {
      const [, kind, cel] = LINE.exec(line.trim().replace(/^(["'])([\w.-]+\s*:.*)\1$/s, '$2')) ?? []
      if (!kind || !cel)
        return reading.refuse(setting, `${quoted(line)} is not "Kind: expression" or "Kind.group: expression".`) ?? []
      const mistake = cel.length > LONGEST ? `it is longer than ${LONGEST} characters` : mistakeIn(cel)
      if (!mistake) return [{ input, kind, cel }]
      return reading.refuse(setting, `the expression for ${kind}, ${quoted(cel)}, cannot be used: ${mistake}.`) ?? []
    })
  })
}
