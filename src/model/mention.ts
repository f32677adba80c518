import type { Field } from './finding.ts'
import type { ObjectRef } from './kube.ts'

/** How a container gets a setting. `link` is a Service link, and `field` a field of an object that a controller reads. */
export type Via = 'arg' | 'env' | 'file' | 'mount' | 'link' | 'field'

/** A place in what the chart gave, which a failure names. It holds no more of the setting than `part`. */
export interface Mention {
  field: Field
  via: Via
  /** The variable's name, the file's path, an argument's flag, or `script`. */
  name: string
  /** The ConfigMap or Secret that holds it. */
  source?: ObjectRef
  /** That object is not the chart's, so `field` is the reference to it. */
  foreign?: true
  /** From 1, in a text of several lines. */
  line?: number
  /** The piece that is wrong. Left out when it is secret. */
  part?: string
  /**
   * - `exact`: the failure quotes it.
   * - `file-line`: the failure gives its line. `file`: it names the file, and no place in it.
   * - `near-miss`: the failure asks for `wanted`, and this is almost that.
   * - `absent`: the failure asks for `wanted`, which belongs here.
   * - `unexpanded`: it holds the reference `wanted`, which Kubernetes left as it is.
   */
  how: 'exact' | 'file-line' | 'file' | 'near-miss' | 'absent' | 'unexpanded'
  wanted?: string
  /** What `part` should be, where there is one answer. */
  right?: string
  /** To compare it with the other mentions of one failure. */
  strength: number
}

/** A server refused what a client gave it. The values are compared before redaction, and are not kept. */
export interface RefusedLogin {
  /** Absent when the server is another container of the client's pod. */
  service?: ObjectRef
  server: ObjectRef
  /** Absent when both ends were given the same. */
  differs?: 'password' | 'user' | 'database'
  /** The client's setting, and the server's. */
  client: Mention
  expected: Mention[]
}

/** What one entry of a log names. */
export interface EntryMatch {
  /** The index of the entry's first line. */
  at: number
  /** The likeliest first. */
  mentions: Mention[]
  /** The settings that hold the host and the port which it cannot reach. */
  address?: Mention[]
  login?: RefusedLogin
}
