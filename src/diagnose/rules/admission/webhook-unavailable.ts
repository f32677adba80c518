import { kubectlCommand } from '../../../model/commands.ts'
import type { Target } from '../../../model/finding.ts'
import { labelOf, refOf, valueAt } from '../../../model/kube.ts'
import { REJECTION_STOPS, rejectedFor, rejectionCertainty } from '../../facts/api-rejections.ts'
import { recoveryByRetry } from '../../facts/self-healing.ts'
import { resolveField } from '../../parsers/field-path.ts'
import type { Rule, Suspicion } from '../../rule.ts'
import type { View } from '../../view.ts'
import { clip } from '../../words.ts'

/** Where the chart registers a webhook, if it is the chart's own. */
function registrationOf(view: View, webhook: string): Target | undefined {
  for (const { object } of view.snapshot.rendered.filter(({ object }) =>
    object.kind.endsWith('WebhookConfiguration'),
  )) {
    const path = resolveField(object, 'webhooks.name').find((it) => valueAt(object, it) === webhook)
    if (path) return { kind: 'field', object: refOf(object), path }
  }
  return undefined
}

function fixFor(view: View, reason: string, service: string, isOwn: boolean): string {
  if (/x509|tls: /.test(reason)) return "Renew the webhook's certificate, or the caBundle in its configuration."
  if (isOwn)
    return 'The chart registers this webhook before its server is up. Create what it checks in a post-install hook or a later release, and keep its own pods out of it with an objectSelector.'
  if (/service "[^"]*" not found/.test(reason))
    return `Its Service is gone, so it was probably left behind. Find it with \`${kubectlCommand(view.run, ['get', 'validatingwebhookconfigurations,mutatingwebhookconfigurations'])}\`. Install its owner again, or delete the configuration if that owner was uninstalled on purpose.`
  return `Bring up the pods behind ${service}. If a prerequisite installs them, wait until they are ready.`
}

export const webhookUnavailable: Rule = {
  id: 'webhook-unavailable',
  family: 'admission',
  specificity: 'cause',
  docs: {
    symptoms: ['failed calling webhook', 'no endpoints available for service'],
    finds: 'An admission webhook that fails closed cannot be called, so the API server refuses what it would check.',
    stops: `${REJECTION_STOPS} At the deadline, when the release itself serves the webhook.`,
    fix: "Bring the webhook's server up first, or delete a configuration that was left behind.",
  },
  check: (view) =>
    rejectedFor(view, 'webhook-down').map((rejection): Suspicion => {
      const { admission, subject, opening, evidence, chain, since } = rejection
      const service = admission.service && { kind: 'Service', ...admission.service }
      const registration = registrationOf(view, admission.webhook)
      const isOwn = Boolean(registration || (service && view.rendered(service)))
      const where = service ? `${labelOf(service)} in namespace "${service.namespace}"` : 'its URL'
      const refused: Target[] = subject ? [{ kind: 'field', object: subject, path: ['kind'] }] : []
      return {
        subject,
        shared: admission.webhook,
        // A controller backs off for as long again as it has been refused, and gets through once the server is up.
        certainty: isOwn && since !== undefined ? { class: 'open' } : rejectionCertainty(rejection, false),
        needs: service && isOwn && since !== undefined ? [service] : [],
        mayRecover: recoveryByRetry(view, subject, rejection.tries),
        blame: isOwn ? 'chart' : 'cluster',
        title: `${opening}: admission webhook "${admission.webhook}" cannot be called: ${clip(admission.reason, 160)}`,
        evidence: [evidence, `The webhook fails closed, and is served by ${where}.`],
        fix: fixFor(view, admission.reason, where, isOwn),
        chain,
        targets: registration ? [registration, ...refused] : refused,
      }
    }),
}
