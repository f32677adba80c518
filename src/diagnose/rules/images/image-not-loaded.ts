import { containerField, targetOf } from '../../facts/fields.ts'
import { aboutPull, imageTarget, pullsOf } from '../../facts/pulls.ts'
import { isBeyondRelease } from '../../facts/self-healing.ts'
import type { Rule, Suspicion } from '../../rule.ts'
import { GRACE, GRACE_ON_KIND } from '../../words.ts'

export const imageNotLoaded: Rule = {
  id: 'image-not-loaded',
  family: 'images',
  specificity: 'cause',
  othersMayFix: true,
  docs: {
    symptoms: ['ErrImageNeverPull'],
    finds: 'The pull policy is `Never`, and the node does not have the image.',
    stops: `After ${GRACE}. On kind after ${GRACE_ON_KIND}.`,
    fix: 'On kind, list the image in `load-images`. Elsewhere, push it and let it be pulled.',
  },
  check: (view) =>
    pullsOf(view)
      .filter(({ state }) => state === 'ErrImageNeverPull')
      .map((pull): Suspicion => {
        const { workload, pod, spec, image, since } = pull
        return {
          ...aboutPull(pull, `is not on node ${pod.object.spec?.nodeName}, and its pull policy is Never`),
          certainty: { class: 'probable', since, cannotSelfHeal: isBeyondRelease(view, workload.ref, []) },
          blame: 'cluster',
          fix: view.onKind
            ? `Build it before this step${pull.replaces ? '' : ` and add ${image} to \`load-images\``}.`
            : 'Load it onto the nodes, or push it to a registry and set the pull policy to IfNotPresent.',
          targets: [imageTarget(pull), targetOf(workload, containerField(workload, spec.name, 'imagePullPolicy'))],
        }
      }),
}
