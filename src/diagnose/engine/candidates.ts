import { createHash } from 'node:crypto'
import { keyOf, labelOf, type ObjectRef } from '../../model/kube.ts'
import { listOf } from '../../model/words.ts'
import { signatureOf } from '../parsers/logs/signature.ts'
import { type Certainty, type Rule, SPECIFICITIES, type Suspicion } from '../rule.ts'
import type { View } from '../view.ts'

/** One fault: the suspicions of one rule that are about the same thing, merged. */
export interface Candidate extends Suspicion {
  rule: Rule
  /** `subject`, then the others that share the fault. */
  subjects: ObjectRef[]
  fingerprint: string
  identity?: string
  ignored: boolean
}

const CLASSES: readonly Certainty['class'][] = ['certain', 'probable', 'open', 'warning']

/** Lower is more specific. */
export function vaguenessOf({ specificity, rule }: Candidate): number {
  return SPECIFICITIES.indexOf(specificity ?? rule.specificity)
}

function progressOf(certainty: Certainty): number {
  if (certainty.class !== 'probable') return 0
  return 'times' in certainty ? certainty.times.length : -certainty.since
}

/** The more certain first. */
export function byCertainty({ certainty: a }: Suspicion, { certainty: b }: Suspicion): number {
  return CLASSES.indexOf(a.class) - CLASSES.indexOf(b.class)
}

/** Namespaces and release names may be generated, and objects are named after them. */
function withoutNames({ run }: View, text: string): string {
  const [long = '', short = ''] = [run.namespace, run.release].sort((a, b) => b.length - a.length)
  const generated = new RegExp(`(?<![a-z0-9])(?:${RegExp.escape(long)}|${RegExp.escape(short)})(?![a-z0-9])`, 'g')
  return text.replace(generated, '*')
}

function fingerprintOf(view: View, [rule, ...rest]: (string | undefined)[]): string {
  const stable = JSON.stringify([rule, ...rest.map((part) => part && withoutNames(view, part))])
  return createHash('sha256').update(stable).digest('hex').slice(0, 16)
}

/**
 * From one night to the next a fingerprint says too much of an object whose name is generated, and too little of what
 * Helm or a program said in words that were not understood.
 */
function identityOf(view: View, rule: Rule, it: Suspicion, fingerprint: string): string | undefined {
  const { subject, container, key, shared, signature, title } = it
  const words = subject ? it.lastWords : title
  // Of the numbers only an exit code, which comes first, is known to be the same each time.
  const said = words && signatureOf(withoutNames(view, words)).replace(/(?<=\W)\d+\b/g, '#')
  const alike = view.snapshot.rendered.filter(({ object }) => object.kind === subject?.kind)
  const template = alike.find(({ object }) => object.metadata.name === subject?.name)?.template
  if (!subject || shared !== undefined || alike.filter((other) => other.template === template).length !== 1)
    return said && fingerprintOf(view, [fingerprint, said])
  const unnamed = [container, key, signature, said].map((part) => part?.replaceAll(subject.name, ''))
  return fingerprintOf(view, [rule.id, subject.kind, template, ...unnamed])
}

function merge(view: View, rule: Rule, suspicions: Suspicion[]): Candidate[] {
  const isIgnored = ({ subject }: Suspicion) =>
    view.run.judging.ignore.some(
      ({ rule: id, resource }) =>
        id === rule.id && (!resource || resource.toLowerCase() === (subject && labelOf(subject).toLowerCase())),
    )
  const groups = Map.groupBy(suspicions, (suspicion) => {
    const { subject, container, key, shared } = suspicion
    const elsewhere = subject?.namespace === view.run.namespace ? undefined : subject?.namespace
    const parts = shared === undefined ? [subject && labelOf(subject), elsewhere, container, key] : [shared]
    return fingerprintOf(view, [
      rule.id,
      ...parts,
      ...(shared !== undefined && isIgnored(suspicion) ? ['ignored'] : []),
    ])
  })
  return [...groups].flatMap(([place, group]) => {
    const [first] = group.sort((a, b) => byCertainty(a, b) || progressOf(b.certainty) - progressOf(a.certainty))
    if (!first) return []
    const subjects = [...new Map(group.flatMap(({ subject }) => (subject ? [[keyOf(subject), subject]] : []))).values()]
    const others = subjects.slice(1).map(labelOf)
    const evidence = others.length > 0 ? [...first.evidence, `The same holds for ${listOf(others)}.`] : first.evidence
    const fingerprint = first.signature ? fingerprintOf(view, [place, first.signature]) : place
    const identity = identityOf(view, rule, first, fingerprint)
    return [{ ...first, evidence, rule, subjects, fingerprint, identity, ignored: isIgnored(first) }]
  })
}

/** In an uninstall all is meant to fall apart, but for the delete hooks. */
function stillMatter({ run, snapshot }: View, rule: Rule, suspicions: Suspicion[]): Suspicion[] {
  if (run.operation !== 'uninstall' || rule.family === 'release' || rule.lastResort) return suspicions
  const hooks = new Set(snapshot.hooks.map(({ object }) => keyOf(object)))
  return suspicions.filter(({ subject, certainty }) =>
    subject ? hooks.has(keyOf(subject)) : certainty.class !== 'warning',
  )
}

/** Asks each rule. One that throws becomes a note, since the verdict does not depend on it. */
export function candidatesOf(view: View, rules: readonly Rule[], notes: string[]): Candidate[] {
  return rules.flatMap((rule) => {
    try {
      return merge(view, rule, stillMatter(view, rule, rule.check(view)))
    } catch (error) {
      notes.push(`The rule ${rule.id} could not be checked: ${error instanceof Error ? error.message : String(error)}`)
      return []
    }
  })
}
