import type { Rule, Suspicion } from '../../rule.ts'

export const manifestUnreadable: Rule = {
  id: 'manifest-unreadable',
  family: 'chart',
  specificity: 'cause',
  docs: {
    symptoms: [],
    finds:
      'Helm accepts a rendered document that helm-verify cannot read, such as one past the [limits](security.md#size-limits). Helm installs it and waits for it, but its objects are not watched or diagnosed. All of its text is redacted, since it may be a Secret.',
    stops: 'Never: it is a warning.',
    fix: 'Pipe values of several lines through `quote` or `toJson`, and split a very large List into documents.',
  },
  check: ({ snapshot }) =>
    snapshot.rendered.flatMap(({ template, unreadable }): Suspicion[] => {
      if (!unreadable) return []
      return [
        {
          key: template,
          certainty: { class: 'warning' },
          blame: 'chart',
          title: `A document of ${template} could not be read, so its objects are not checked`,
          evidence: [`The rendered document ${unreadable}.`],
          fix: 'Pipe values of several lines through `quote` or `toJson`, and split a very large List into documents.',
          targets: [{ kind: 'template', template }],
        },
      ]
    }),
}
