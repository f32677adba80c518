import { parseImage } from '../../model/images.ts'

/** In the order of trial. They cover containerd, CRI-O and Docker. */
const FAILURES = {
  platform: /no match for platform|no matching manifest for|no image found in (?:manifest list|image index) for/,
  'short-name': /short name mode is enforcing|short-name resolution enforced/,
  'schema-1':
    /no longer supported since containerd|schema 1 .{0,50}(?:no longer supported|not supported|disabled|removed)/i,
  /** The kubelet's own limit, or a pull that was called off: the next try is likely to work. */
  passing: /pull QPS exceeded|context canceled/,
  'rate-limit': /toomanyrequests|too many requests|rate limit|rate exceeded/i,
  dns: /no such host|dial tcp: lookup |server misbehaving|name resolution/,
  tls: /x509: |tls: |HTTP response to HTTPS client/,
  network:
    /dial tcp|i\/o timeout|connection re(?:fused|set)|network is unreachable|no route to host|timeout|deadline exceeded|\bEOF\b/i,
  server: /\b5\d\d (?:Internal|Bad Gateway|Service|Gateway)|status(?: code)?:? 5\d\d\b/i,
  /** Docker Hub answers alike for a repository that is private and one that does not exist. */
  hidden:
    /repository does not exist or may require(?! authorization: authorization failed)|requested access to the resource is denied/,
  auth: /unauthorized|forbidden|\bdenied\b|authorization failed|no basic auth|authentication required|failed to authorize|invalid username\/password/i,
  /** The node's own store failed, or a mirror lacks a layer as yet, which also ends in "not found". */
  other: /failed to extract|content (?:digest|descriptor)|snapshot|executable file/,
  'no-repository': /name unknown|NAME_UNKNOWN|repository (?:name )?not (?:found|known)/i,
  'not-found': /not found|manifest unknown|MANIFEST_UNKNOWN|code = NotFound/i,
} as const

export type PullFailure = keyof typeof FAILURES

const ORDER = Object.keys(FAILURES) as PullFailure[]

export interface PullError {
  failure: PullFailure
  /** The runtime's words, without the wrappers that only repeat the image's name. */
  reason: string
}

const WRAPPER =
  /(?:Back-off pulling image "[^"]*"(?:: |$)|ErrImagePull: |Failed to (?:pull|inspect) image "[^"]*": |rpc error: code = \w+ desc = |failed to pull and unpack image "[^"]*": |failed to resolve (?:reference "[^"]*"|image): |failed to do request: |Error response from daemon: )/gy

/** The kubelet tries each login that it has for a registry, and lists the errors. */
const NEXT_ERROR =
  /, (?=rpc error: |failed to pull and unpack |Error response from |initializing source |reading manifest |unable to )/

/** Undefined when the message only says that the kubelet is backing off, as it did before Kubernetes 1.32. */
export function parsePullError(message: string, image: string): PullError | undefined {
  const reason = message.replace(WRAPPER, '').trim()
  if (!reason) return undefined
  const [, list] = /^\[(.*)\]$/s.exec(reason) ?? []
  const members = list?.split(NEXT_ERROR).flatMap((it) => parsePullError(it, image) ?? []) ?? []
  // That one login is refused says nothing when another gets further.
  const further = members.filter(({ failure }) => failure !== 'auth' && failure !== 'hidden')
  const [telling] = further.sort((a, b) => ORDER.indexOf(a.failure) - ORDER.indexOf(b.failure))
  if (telling) return telling
  // The image may be called anything, `timeout` and `denied` too, and is repeated in references and URLs.
  const { repository, tag } = parseImage(image)
  const own = new Set([...repository.split('/'), tag])
  const words = reason
    .split(' ')
    .filter((word) => !/\w[/:@][\w/]/.test(word) || !word.split(/[/:@"]/).some((piece) => own.has(piece)))
    .join(' ')
  return { failure: ORDER.find((failure) => FAILURES[failure].test(words)) ?? 'other', reason }
}
