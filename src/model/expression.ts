import { isCustom, type KubeObject } from './kube.ts'

/** A line of `ready-when` or `failed-when`. */
export interface Expression {
  input: 'ready-when' | 'failed-when'
  /** `Kind` or `Kind.group`. */
  kind: string
  cel: string
}

export function expressionsFor(object: KubeObject, expressions: readonly Expression[] = []): Expression[] {
  if (expressions.length === 0 || !isCustom(object)) return []
  const names = [object.kind, `${object.kind}.${object.apiVersion.split('/')[0]}`].map((name) => name.toLowerCase())
  return expressions.filter(({ kind }) => names.includes(kind.toLowerCase()))
}

export function hasReadyWhen(object: KubeObject, expressions?: readonly Expression[]): boolean {
  return expressionsFor(object, expressions).some(({ input }) => input === 'ready-when')
}
