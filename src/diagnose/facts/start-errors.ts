import type { View } from '../view.ts'
import { type PodContainer, podContainers } from './containers.ts'
import { crashedContainers } from './crashed-containers.ts'

/** A container whose process never ran, with the kubelet's or the runtime's words. */
export interface StartError extends PodContainer {
  message: string
}

/** CRI-O fails when it creates the container; containerd and Docker, when they start it. */
const NOT_CREATED = /^(?:CreateContainerConfigError|CreateContainerError|RunContainerError)$/
const NOT_STARTED = /^(?:StartError|ContainerCannotRun)$/

function readStartErrors(view: View): StartError[] {
  const ended = crashedContainers(view).flatMap((failure) => {
    const { reason = '', message } = failure.run.exit
    return NOT_STARTED.test(reason) && message ? [{ ...failure, message }] : []
  })
  const waiting = podContainers(view).flatMap((container) => {
    const { reason = '', message } = container.status?.state?.waiting ?? {}
    return NOT_CREATED.test(reason) && message ? [{ ...container, message }] : []
  })
  return [...ended, ...waiting]
}

export function startErrorsOf(view: View): readonly StartError[] {
  return view.once(readStartErrors)
}
