import { type HelmError, parseHelmError } from '../../helm/errors/parse.ts'
import type { KubeObject } from '../../model/kube.ts'
import type { HelmOutcome, Rendered } from '../../model/snapshot.ts'
import type { View } from '../view.ts'
import { clip } from '../words.ts'

type HelmFailure = HelmError & Pick<HelmOutcome, 'command'>

function readFailure({ failure }: View): HelmFailure | undefined {
  return failure && { ...parseHelmError(failure.stderr), command: failure.command }
}

/** Helm's error, when it says something of the chart or the cluster and not of the way there. */
export function helmFailureOf(view: View): HelmFailure | undefined {
  return view.once(readFailure)
}

/** Keeps both ends of a long message: the API server prints a whole object between the field and the reason. */
export function abridge(message: string): string {
  return message.length > 600
    ? `${clip(message.slice(0, 300), 301)} … ${clip(message.slice(-250), 251)}`
    : clip(message, 600)
}

export function helmLine(message: string): string {
  return `Helm: ${abridge(message)}`
}

/** `app/charts/db/templates/a.yaml` without the root chart's name, which need not be its folder's. */
export function fileOf(template: string): string {
  // Before 3.13, Helm does not put the chart's name before `crds/`.
  return /^crds\/(?!templates\/|charts\/|crds\/)/.test(template) ? template : template.slice(template.indexOf('/') + 1)
}

export function renderedObjects(view: View, kind: string): KubeObject[] {
  return (view.once(byKind).get(kind) ?? []).map(({ object }) => object)
}

const byKind = (view: View): Map<string, Rendered[]> => Map.groupBy(view.snapshot.rendered, ({ object }) => object.kind)

export const HELM_STOPS = 'Helm itself fails.'
