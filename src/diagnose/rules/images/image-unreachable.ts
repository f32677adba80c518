import { TIMING } from '../../../judge/timing.ts'
import { aboutPull, type FailedPull, imageTarget, pullsFailing, registryOf } from '../../facts/pulls.ts'
import { recoveryByDependency } from '../../facts/self-healing.ts'
import type { PullFailure } from '../../parsers/pull.ts'
import type { Rule, Suspicion } from '../../rule.ts'
import type { View } from '../../view.ts'
import { GRACE, times } from '../../words.ts'

function explain({ onKind }: View, pull: FailedPull): [why: string, fix: string] {
  const registry = registryOf(pull)
  const load = onKind ? ', or pull it on the runner and list it in `load-images`' : ''
  if (/^(?:localhost|127\.)/.test(registry)) {
    return [`${registry} is the node itself there, not this machine`, `Use an address that the nodes can reach${load}.`]
  }
  const wordings: Partial<Record<PullFailure, [string, string]>> = {
    'rate-limit': [
      `${registry} is limiting the rate of pulls`,
      `Log in with ${onKind ? '`registry-auth`' : 'an imagePullSecret'}, or use a mirror${load}.`,
    ],
    dns: [
      `the node cannot resolve ${registry}`,
      `Check the registry's name, or use one that this cluster can reach${load}.`,
    ],
    tls: [
      `the node cannot make a trusted connection to ${registry}`,
      `Give the nodes the registry's CA, or mark it as insecure in their runtime${load}.`,
    ],
    network: [`the node cannot reach ${registry}`, `Check the nodes' route, firewall and proxy${load}.`],
    server: [`${registry} answers with a server error`, `Run again later, or use a mirror${load}.`],
  }
  return (
    wordings[pull.error.failure] ?? [
      'the runtime gave up',
      "See the runtime's words in the evidence, and its log on the node.",
    ]
  )
}

function ofFailedTransfer(view: View, pull: FailedPull): Suspicion {
  const { error, since, attempts, lastTriedAt, name } = pull
  const [why, fix] = explain(view, pull)
  const about = aboutPull(pull, `cannot be pulled: ${why}`)
  // The release may bring its own registry or mirror.
  const isDown = error.failure === 'network' || error.failure === 'server'
  const served = isDown && lastTriedAt ? recoveryByDependency(view, pull.workload.ref, lastTriedAt) : undefined
  const isUnclear = error.failure === 'passing' || error.failure === 'other'
  return {
    ...about,
    shared: isUnclear ? pull.image : registryOf(pull),
    certainty: isUnclear ? { class: 'open' } : { class: 'probable', since },
    mayRecover:
      about.mayRecover ??
      (attempts > 0 && attempts < TIMING.failures.pull ? `the kubelet has tried only ${times(attempts)}` : served),
    blame: error.failure === 'dns' && name.registry ? 'values' : 'cluster',
    fix,
    targets: [imageTarget(pull, name.registry)],
  }
}

function ofOldFormat(pull: FailedPull): Suspicion {
  return {
    ...aboutPull(
      pull,
      "cannot be pulled: its manifest is of Docker's schema 1, which the node's runtime no longer reads",
    ),
    certainty: { class: 'certain' },
    blame: 'values',
    fix: 'Use a newer tag, or build and push the image again.',
    targets: [imageTarget(pull, pull.name.tag)],
  }
}

export const imageUnreachable: Rule = {
  id: 'image-unreachable',
  family: 'images',
  specificity: 'cause',
  asksOfCluster: true,
  othersMayFix: true,
  docs: {
    symptoms: ['ErrImagePull', 'ImagePullBackOff', 'toomanyrequests', 'x509: certificate signed by unknown authority'],
    finds:
      'A pull fails on the way: the registry does not resolve or answer, is not trusted, has a server error, or limits the rate. Also a schema 1 image, which containerd 2 refuses.',
    stops: `After ${GRACE} and ${TIMING.failures.pull} failed pulls, unless another is under way. At once for schema 1. At the deadline for errors that are the kubelet's own or unknown.`,
    fix: 'Use a registry or mirror that the nodes can reach; on kind, `load-images` needs none.',
  },
  check: (view) =>
    pullsFailing(view, 'dns', 'tls', 'network', 'server', 'rate-limit', 'schema-1', 'passing', 'other').map((pull) =>
      pull.error.failure === 'schema-1' ? ofOldFormat(pull) : ofFailedTransfer(view, pull),
    ),
}
