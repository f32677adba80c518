// The ways into a pod that the API server offers. None is retried, as whoever asks will ask again.
import { WebSocket } from 'undici'
import type { ObjectRef } from '../model/kube.ts'
import { ApiError, type KubeApi } from './api.ts'
import type { Client } from './client.ts'
import { pathOf } from './collection.ts'
import { responseError } from './errors.ts'
import { RESOURCES } from './resources.ts'

const MOST_OUTPUT = 4 << 20
const MOST_ANSWER = 2000
/** The kubelet says that a port is closed within this long of the upgrade, and says nothing of an open one. */
const DIAL_MS = 1000
const CHANNELS = { exec: { stdout: 1, status: 3 }, portForward: { data: 0, error: 1 } }

const podPath = ({ name, namespace }: ObjectRef, prefix = '', suffix = '') =>
  `${pathOf(RESOURCES.Pod, namespace)}/${prefix}${encodeURIComponent(name)}${suffix}`

/** Hands over each message with its channel, until `receive` gives true or the other end closes. */
async function converse(
  client: Client,
  path: string,
  signal: AbortSignal,
  receive: (channel: number | undefined, data: Buffer) => boolean,
): Promise<void> {
  const { url, dispatcher } = await client.upgradable(path, signal)
  const socket = new WebSocket(url, { protocols: ['v4.channel.k8s.io'], dispatcher })
  socket.binaryType = 'arraybuffer'
  const { promise, resolve } = Promise.withResolvers<void>()
  let opened = false
  socket.onopen = () => {
    opened = true
  }
  socket.onmessage = ({ data }) => {
    const message = Buffer.from(data)
    if (receive(message[0], message.subarray(1))) resolve()
  }
  socket.onclose = () => resolve()
  signal.addEventListener('abort', () => resolve())
  await promise
  socket.onmessage = null
  socket.close()
  if (opened) return
  // A WebSocket hides why it was refused. The same request without the upgrade starts nothing, and is told.
  await client.json({ path, signal })
  throw new ApiError('the API server did not open a WebSocket')
}

export function podCalls(client: Client): Pick<KubeApi, 'exec' | 'isForwarded' | 'proxy'> {
  return {
    async exec(pod, container, command, signal) {
      const query = new URLSearchParams({ container, stdout: 'true' })
      for (const word of command) query.append('command', word)
      const chunks: Buffer[] = []
      let [bytes, status] = [0, '']
      await converse(client, podPath(pod, '', `/exec?${query}`), signal, (channel, data) => {
        if (channel === CHANNELS.exec.stdout) chunks.push(data)
        if (channel === CHANNELS.exec.status) status += data
        bytes += data.length
        return bytes > MOST_OUTPUT
      })
      if (!status) throw new ApiError('the command was not seen to end')
      const { reason, message } = JSON.parse(status)
      if (message && reason !== 'NonZeroExitCode') throw new ApiError(message, 500)
      return Buffer.concat(chunks).toString()
    },

    async isForwarded(pod, port, signal) {
      const done = new AbortController()
      const greeted = new Set<number | undefined>()
      let error = ''
      let timer: NodeJS.Timeout | undefined
      const path = podPath(pod, '', `/portforward?ports=${port}`)
      await converse(client, path, AbortSignal.any([signal, done.signal]), (channel, data) => {
        timer ??= setTimeout(() => done.abort(), DIAL_MS)
        // The first message of each channel is the number of the port.
        if (!greeted.has(channel)) return !greeted.add(channel)
        if (channel === CHANNELS.portForward.error) error += data
        return true
      }).finally(() => clearTimeout(timer))
      if (/connection refused/i.test(error)) return false
      if (error || !timer || signal.aborted) throw new ApiError(error || 'the port-forward got no answer')
      return true
    },

    async proxy(pod, { scheme, port, path, headers }, signal) {
      const target = podPath(pod, `${scheme}:`, `:${port}/proxy${path}`)
      const { statusCode, body } = await client.verbatim(target, headers, signal)
      let text = ''
      for await (const chunk of body) {
        text += chunk
        if (text.length > MOST_ANSWER) break
      }
      // Only its body tells the API server's own answer from the pod's.
      if (statusCode < 400 || !/^\{\s*"kind":\s*"Status"/.test(text)) return statusCode
      throw responseError(statusCode, text, undefined)
    },
  }
}
