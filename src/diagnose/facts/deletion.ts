import { isWorkload } from '../../judge/readiness.ts'
import { kubectlCommand, objectArgs } from '../../model/commands.ts'
import { isCustom, type KubeObject, refOf } from '../../model/kube.ts'
import type { View } from '../view.ts'

const HOLDS_DATA = new Set(['PersistentVolumeClaim', 'PersistentVolume', 'Namespace', 'CustomResourceDefinition'])

/** Whether deleting the object may take data with it. An operator may keep a database for any custom resource. */
export function holdsData(object: Pick<KubeObject, 'apiVersion' | 'kind'>): boolean {
  return HOLDS_DATA.has(object.kind) || isCustom(object)
}

/** Advice to delete an object so that Helm can create it again. It is for one that does not hold data. */
export function deleteAdvice(view: View, object: KubeObject): string {
  const args = ['delete', ...objectArgs(refOf(object), object.apiVersion)]
  if (isWorkload(object))
    return `run \`${kubectlCommand(view.run, [...args, '--cascade=orphan'])}\`, which leaves its pods running`
  const first = object.kind === 'Secret' ? 'save its data and ' : ''
  return `${first}run \`${kubectlCommand(view.run, args)}\` at a time when nothing needs it`
}
