import type { KubeObject } from '../model/kube.ts'

/** The one holder of secret values. Everything that leaves the process passes it. */
export interface Redactor {
  /** A value known to be secret. */
  add(value: string): void
  /** Learns the values of a Secret, and whatever has a secret-sounding name anywhere in another object. */
  learnObject(object: KubeObject): void
  /** Learns the values under keys that sound secret, in parsed Helm values. */
  learnValues(values: unknown): void
  /** A name in the cluster that is not the release's. A host in a Secret is shown if it is that name, or nearly. */
  learnName(name: string): void
  /** Names that are public whatever Secret also holds them, such as those of the release's objects. */
  allow(names: Iterable<string>): void
  text(text: string): string
  /** A copy of plain JSON with every string redacted. */
  json<Value>(value: Value): Value
  /** Grows whenever `text` may begin to give another answer, so that its results can be cached. */
  readonly revision: number
}
