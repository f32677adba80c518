const TRANSPORT = new RegExp(
  [
    'cluster unreachable',
    'connection reset by peer',
    'connect: connection refused',
    'broken pipe',
    'use of closed network connection',
    'no route to host',
    'network is unreachable',
    'i/o timeout',
    'TLS handshake timeout',
    'http2: (?:client conn|server sent GOAWAY|no cached connection)',
    'stream error: stream ID',
    'unexpected error when reading response body',
    '": (?:unexpected )?EOF',
    'server closed idle connection',
    'an error on the server \\(',
    'the server (?:is currently unable to handle|has received too many requests|was unable to return a response)',
    'the server has asked for the client to provide credentials',
    '[:*] Unauthorized$',
    'too many requests',
    'service unavailable',
    'apiserver (?:is shutting down|not ready)',
    'storage is \\(re\\)initializing',
    'etcdserver: (?:request timed out|leader changed|no leader)',
  ].join('|'),
  'im',
)

/** These may quote a transport error, but of a connection that is not ours, or in the chart's own words. */
const NOT_OUR_CONNECTION = /failed calling webhook|conversion webhook|admission webhook|execution error at/

/**
 * When Helm 4 cannot look a kind up as a wait begins, it ends the wait and drops the reason. What is left is an object
 * that it never read, and no deadline.
 */
const NEVER_READ = / not ready\. status: Unknown, message:[ \t]*$/m
const WAITED = /context (?:deadline exceeded|canceled)/

/** Whether Helm's final error is about its connection to the API server. Its log lines before that do not count. */
export function isNetworkFailure(stderr: string): boolean {
  const start = [...stderr.matchAll(/^Error: /gm)].at(-1)?.index
  if (start === undefined) return false
  const error = stderr.slice(start)
  // Helm 4 quotes the status message of whatever it waited for.
  const own = error.replace(/ not ready\. status: .*/g, '')
  return (TRANSPORT.test(own) || (NEVER_READ.test(error) && !WAITED.test(own))) && !NOT_OUR_CONNECTION.test(own)
}
