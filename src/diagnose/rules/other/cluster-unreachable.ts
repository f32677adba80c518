import { parseHelmError } from '../../../helm/errors/parse.ts'
import { unfinishedRun } from '../../../judge/helm-outcomes.ts'
import { judge } from '../../../judge/verdict.ts'
import type { Rule } from '../../rule.ts'
import { clip, seconds } from '../../words.ts'

export const clusterUnreachable: Rule = {
  id: 'cluster-unreachable',
  family: 'other',
  specificity: 'cause',
  docs: {
    symptoms: ['Kubernetes cluster unreachable', 'http2: client connection lost', 'TLS handshake timeout'],
    finds:
      'The API server could not be reached at the deadline, or Helm died of the connection and could not safely be run again. The result is `error`, since the release was not judged.',
    stops: 'Never early: the watches reconnect, and the other rules pause their clocks meanwhile.',
    fix: 'Check the kubeconfig, and the proxy, VPN or load balancer in front of the API server.',
  },
  check({ snapshot, now, onKind }) {
    const lost = unfinishedRun(snapshot)
    const helm = lost?.networkFailure ? parseHelmError(lost.stderr).text : undefined
    if (!(snapshot.ending === 'unreachable' || (snapshot.ending && helm)) || judge(snapshot).result === 'failed')
      return []
    const gaps = snapshot.gaps
      .slice(-3)
      .map(({ from, to, reason }) => `Unreachable for ${seconds((to ?? now) - from)}: ${clip(reason)}`)
    const why =
      helm ??
      (lost?.inconclusive === 'record-pending' ? 'Helm could not write its last record' : snapshot.gaps.at(-1)?.reason)
    return [
      {
        certainty: { class: 'certain' },
        blame: 'cluster',
        title: `The API server could not be reached${why ? `: ${clip(why)}` : ''}`,
        evidence: [...gaps, ...(helm ? [`Helm: ${clip(helm, 1000)}`] : [])],
        fix: onKind
          ? "The kind cluster's control plane went away. Check the runner's free memory and disk."
          : 'Check the address and credentials in the kubeconfig, and any proxy, VPN or load balancer in front of the API server. Then run again.',
        targets: [],
      },
    ]
  },
}
