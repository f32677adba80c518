import type { ObjectRef } from './kube.ts'

/** One question put to a pod: whether a port is open to the cluster. */
export interface Check {
  pod: ObjectRef & { uid: string }
  port: number
  protocol: 'TCP' | 'UDP'
  /** And, if it is, what this container's HTTP liveness probe would get. */
  livenessOf?: string
}

export interface CheckResult {
  check: Check
  state: 'ok' | 'failing' | 'not-checked'
  /**
   * `closed` and `loopback` are read from the pod's sockets. `closed-on-localhost` is all that a port-forward tells, and
   * the port may yet be open on the pod's own address. `answer` is the program's, to a liveness request.
   */
  fault?: 'closed' | 'loopback' | 'closed-on-localhost' | 'answer'
  /** The loopback address, the answer, why there is none, or what an `ok` leaves open. */
  detail?: string
  /** The first and the last time in a row that it had this result. */
  since: number
  at: number
}

export interface Socket {
  port: number
  protocol: Check['protocol']
  /** The address, when it is a loopback one. */
  loopback?: string
}

export interface Checks {
  /** Why no pod may be contacted. */
  forbidden?: string
  results: CheckResult[]
  /** By pod UID, what it listened on when it last listened on anything. None for a pod in the node's network. */
  sockets: Record<string, Socket[]>
}

export function keyOfCheck({ pod, port, protocol, livenessOf }: Check): string {
  return `${pod.uid}/${port}/${protocol}/${livenessOf ?? ''}`
}
