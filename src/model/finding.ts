import type { FieldPath, ObjectRef } from './kube.ts'
import type { Exercise } from './plan.ts'
import type { Attribution } from './proof.ts'

export type Severity = 'error' | 'warning'
export type Blame = 'chart' | 'values' | 'cluster'

/** A field of a rendered object. */
export interface Field {
  object: ObjectRef
  path: FieldPath
}

/** What a rule knows of where the fix goes. `locate/` turns it into lines. */
export type Target =
  /**
   * A field that is there and wrong. `part` is the wrong piece of its text, or its own key. `line` counts from 1 in a
   * text of several lines, as the container gets it: a Secret's is decoded. `fault: 'template'` says that the template
   * mistreats a good value, so that its line comes first, and `random` asks for the line that generates the text.
   */
  | ({ kind: 'field'; part?: string; line?: number; fault?: 'template' | 'random' } & Field)
  /** Places that fit the failure equally well. One that the user's values set comes first. */
  | { kind: 'one-of'; targets: Target[] }
  /** A field that should be there: its empty slot in values, else the nearest parent that is there. */
  | ({ kind: 'missing' } & Field)
  /** A container whose process failed: the template line of its `command`, else `args`, else `image`. */
  | ({ kind: 'process' } & Field)
  /** A template by its `# Source:` name, with a line of the template itself if one is known. */
  | { kind: 'template'; template: string; line?: number }
  /** A line that Helm counted in one rendered document of a template. */
  | { kind: 'rendered-line'; template: string; line: number }
  /** A key of the root chart's merged values. */
  | { kind: 'values-key'; path: FieldPath }
  /** A key of the root chart's Chart.yaml. */
  | { kind: 'chart-key'; path: FieldPath }
  /** A file as Helm named it, by its path in the root chart or as given to `--values`. */
  | { kind: 'file'; file: string; line?: number }

/** One edit of a correction that is evident. `locate/` makes a patch of all of a finding's edits, or of none. */
export type Edit =
  /** Change the field's value, or the piece `from` of it, on that `line` of its text. */
  | ({ kind: 'replace'; from: string; to: string; line?: number } & Field)
  /** Change the field's own key, as of an entry in a ConfigMap or a Secret. */
  | ({ kind: 'rename'; to: string } & Field)
  /** Make the field render as a string. */
  | ({ kind: 'quote' } & Field)
  /** Set an absent field, making its parents, or add items to a list or keys to a map. */
  | ({ kind: 'add'; value: unknown } & Field)
  | { kind: 'rename-values-key'; path: FieldPath; to: string }

export interface Location {
  /** From the repository's root, with forward slashes. Absent when the value came from an input. */
  file?: string
  line?: number
  endLine?: number
  role: 'value' | 'template' | 'chart' | 'plan'
  /** The values key, as in `image.tag`. */
  key?: string
  /** The input that set the value, when no file did. `watch`: the watched command gave it to Helm. */
  input?: 'set' | 'values' | 'helm-args' | 'images' | 'watch'
  /** It is the line of the change that is blamed, put before those that the rule found. */
  changed?: true
  /** The source around `line`. */
  excerpt?: { firstLine: number; lines: string[] }
}

/** Gives a place in the checkout as the head of a pull request has it. */
export type InHead = (location: Location) => Location

/** What tracing adds to a finding. */
export interface Trace {
  locations: Location[]
  /** A unified diff from the repository's root. The patched chart was seen to render. */
  patch?: string
}

/** One start of a container. `pod` is the pod's name, and `attempt` is that of its `ContainerRun`. */
export interface ContainerStart {
  pod: string
  container: string
  attempt: number
}

/** What lies behind a failure, as a render without it has shown. */
export interface Cause {
  /** A clause that follows "because". */
  because: string
  evidence: string[]
  fix: string
}

/** An object, or a key of a Secret or ConfigMap, that a failure is for want of and that the chart did not render. */
export interface Absent extends ObjectRef {
  key?: string
  /** It is any RoleBinding or ClusterRoleBinding for the ServiceAccount that this names. */
  binding?: true
}

export interface Finding extends Trace, Attribution {
  rule: string
  severity: Severity
  blame: Blame
  /** One sentence that stands alone: the object, and the offending value or decisive log line. */
  title: string
  /** `Kind/name` of the rendered object at fault; empty when there is none. */
  resource: string
  evidence: string[]
  fix: string
  /** The way from the object to the symptom, as in `Job/migrate (pre-install)`, `no Pod: FailedCreate ×3`. */
  chain: string[]
  /** The same for the same fault in any run, whatever the generated names and times. */
  fingerprint: string
  /** Stands for the fingerprint when reports are compared, where that would change or would stay for another fault. */
  identity?: string
  /** The fingerprint of the finding that this one is a symptom of. */
  causedBy?: string
  /** Nothing ties the failure to a setting: `locations` show where the container is defined, not where the fix goes. */
  approximate?: true
  /** Starts whose logs belong to the evidence beside the resource's own, such as a server's at the other end of a connection. */
  logs?: ContainerStart[]
  /** The exercise that showed it. */
  exercise?: Exercise
  /** It showed in the rollback of the failed upgrade, and is about the revision that was restored. */
  inRollback?: true
  /** The fingerprint of the finding whose patch let this one show, in a variant. */
  revealedBy?: string
  /** The `ignore` input names it. */
  ignored?: true
}

/** A finding before it is traced. `targets` come most important first. */
export interface Diagnosed extends Omit<Finding, keyof Trace | keyof Attribution> {
  targets: Target[]
  edits: Edit[]
  absent?: Absent
}
