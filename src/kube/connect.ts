import type { Discovery, KubeApi } from './api.ts'
import { Client, type ClientOptions } from './client.ts'
import { pathOf } from './collection.ts'
import { discover } from './discovery.ts'
import { objectCalls } from './objects.ts'
import { Outages } from './outages.ts'
import { podCalls } from './pods.ts'
import { RESOURCES } from './resources.ts'
import { TIMING } from './timing.ts'
import { ListWatch } from './watch.ts'

/** The API of the kubeconfig's current context. Nothing is read or opened until the first call. */
export function connect(kubeconfigPath: string, options: ClientOptions, timing = TIMING): KubeApi {
  const client = new Client(kubeconfigPath, options, timing)
  const outages = new Outages(timing)
  let discovery: Promise<Discovery> | undefined

  return {
    ...objectCalls(client),
    ...podCalls(client),

    watch: (collection, handlers) => new ListWatch(client, outages, collection, handlers),

    async log({ namespace, pod, ...query }, onChunk, signal) {
      const path = `${pathOf(RESOURCES.Pod, namespace, pod)}/log`
      const timeoutMs = query.follow ? Number.POSITIVE_INFINITY : undefined
      try {
        await client.stream({ path, query, accept: '*/*', signal, timeoutMs }, { onChunk })
      } catch (error) {
        if (!signal.aborted) throw error
      }
    },

    discover(options) {
      if (discovery && !options?.fresh) return discovery
      const attempt = discover(client)
      discovery = attempt
      attempt.catch(() => {
        if (discovery === attempt) discovery = undefined
      })
      return attempt
    },

    onOutage: (listener) => outages.subscribe(listener),

    close() {
      outages.close()
      client.close()
    },
  }
}
