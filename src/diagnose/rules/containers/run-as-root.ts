import { describeStartError, whoOf } from '../../facts/container-evidence.ts'
import { containerField, securityField } from '../../facts/fields.ts'
import { type StartError, startErrorsOf } from '../../facts/start-errors.ts'
import type { Rule, Suspicion } from '../../rule.ts'
import { USER_IDS } from '../../vendors.ts'

function describe(error: StartError): Pick<Suspicion, 'title' | 'fix' | 'targets' | 'edits'> {
  const { workload, spec, message } = error
  const demand = securityField(workload, spec.name, 'runAsNonRoot') ?? containerField(workload, spec.name)
  const rootUser = message.includes('breaks non-root policy') && securityField(workload, spec.name, 'runAsUser')
  if (rootUser) {
    return {
      title: `${whoOf(error)} sets runAsUser: 0, which is root, and runAsNonRoot forbids that`,
      fix: 'Give it another runAsUser, or set runAsNonRoot: false on this container if it needs root.',
      targets: [rootUser, demand].map((field) => ({ kind: 'field', ...field })),
    }
  }
  const user = /non-numeric user \(([^)]*)\)/.exec(message)?.[1]
  const id = USER_IDS.get(user ?? '')
  const slot = { object: workload.ref, path: [...demand.path.slice(0, -1), 'runAsUser'] }
  const problem = user ? `names its user "${user}", which the kubelet cannot tell from root` : 'runs as root'
  return {
    title: `${whoOf(error)} sets runAsNonRoot, but image ${spec.image} ${problem}`,
    fix: `Set runAsUser beside runAsNonRoot to ${id ?? `the numeric id of ${user ? `"${user}"` : 'a user that the image can run as'}`}, or build the image with a numeric USER.`,
    targets: [{ kind: 'field', ...demand }],
    edits: id && demand.path.at(-1) === 'runAsNonRoot' ? [{ kind: 'add', ...slot, value: id }] : [],
  }
}

export const runAsRoot: Rule = {
  id: 'run-as-root',
  family: 'containers',
  specificity: 'cause',
  docs: {
    symptoms: [
      'CreateContainerConfigError',
      'container has runAsNonRoot and image will run as root',
      'image has non-numeric user',
    ],
    finds:
      'The kubelet refuses a container that has `runAsNonRoot`, because its image runs as root or names its user, or because `runAsUser` is 0.',
    stops: 'At once.',
    fix: 'Set a numeric `runAsUser` other than 0.',
  },
  check: (view) =>
    startErrorsOf(view)
      .filter(({ message }) => /has runAsNonRoot|breaks non-root policy/.test(message))
      .map((error) => ({
        ...describeStartError(error, error.message),
        ...describe(error),
        certainty: { class: 'certain' },
      })),
}
