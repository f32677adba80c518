import { describeCrash, describeStartError, whoOf } from '../../facts/container-evidence.ts'
import { type PodContainer, podContainers } from '../../facts/containers.ts'
import { crashedContainers } from '../../facts/crashed-containers.ts'
import { containerField, targetOf } from '../../facts/fields.ts'
import { startErrorsOf } from '../../facts/start-errors.ts'
import { parsePullError } from '../../parsers/pull.ts'
import type { Rule, Suspicion } from '../../rule.ts'
import type { View } from '../../view.ts'

const EXEC_FORMAT = /exec format error|cannot execute binary file/i

function describe(view: View, container: PodContainer, what: string) {
  const { workload, spec, pod } = container
  const node = view.lookup({ kind: 'Node', name: pod.object.spec?.nodeName ?? '' }).object
  const architecture = node?.metadata.labels?.['kubernetes.io/arch']
  const platform = architecture ? `linux/${architecture}` : "the node's platform"
  return {
    certainty: { class: 'certain' },
    needs: [],
    title: `${whoOf(container)} cannot run on ${platform}: image ${spec.image} ${what}`,
    fix: `Use a tag that is built for ${platform}, or for several platforms${view.onKind ? '' : ', or select nodes by kubernetes.io/arch'}. A script with no #! line fails in the same way.`,
    targets: [targetOf(workload, containerField(workload, spec.name, 'image'))],
  } satisfies Partial<Suspicion>
}

function unpullable(view: View): Suspicion[] {
  return podContainers(view).flatMap((container) => {
    const { status, spec, pod } = container
    const { reason = '', message = '' } = status?.state?.waiting ?? {}
    if (!/^(?:ErrImagePull|ImagePullBackOff)$/.test(reason)) return []
    const events = view
      .eventsOf(pod.object)
      .filter((event) => event.container === spec.name && event.reason === 'Failed')
    const text = [message, ...events.map((event) => event.message)].find(
      (it) => parsePullError(it, spec.image ?? '')?.failure === 'platform',
    )
    return text ? [{ ...describeStartError(container, text), ...describe(view, container, 'has no build for it') }] : []
  })
}

export const wrongArchitecture: Rule = {
  id: 'wrong-architecture',
  family: 'images',
  specificity: 'cause',
  supersedes: ['command-not-found'],
  docs: {
    symptoms: ['exec format error', 'no match for platform in manifest'],
    finds: "A program fails with `exec format error`, or an image has no build for the node's platform.",
    stops: 'At once.',
    fix: "Build the image for the node's platform, or select nodes that match it.",
  },
  check(view) {
    const what = 'gives "exec format error"'
    return [
      ...crashedContainers(view)
        .filter(({ log, run }) => run.exit.code !== 0 && EXEC_FORMAT.test(log.tail.at(-1)?.text ?? ''))
        .map((failure) => ({ ...describeCrash(view, failure), ...describe(view, failure, what) })),
      ...startErrorsOf(view)
        .filter(({ message }) => EXEC_FORMAT.test(message))
        .map((error) => ({ ...describeStartError(error, error.message), ...describe(view, error, what) })),
      ...unpullable(view),
    ]
  },
}
