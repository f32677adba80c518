import { parseAdmission } from '../../diagnose/parsers/admission.ts'
import { parseConflicts, parseFieldErrors } from '../../diagnose/parsers/field-errors.ts'
import type { ApiError } from '../../kube/api.ts'

/**
 * What a refusal rests on, beside the object that was sent.
 * - `object`: nothing but the live object, as with an immutable field or a field's owner.
 * - `policy`: what governs the namespace, such as roles and admission policies.
 * - `cluster`: other objects too, as with a quota, a port that is taken, or a webhook, which may look at anything.
 */
export type Ground = 'object' | 'policy' | 'cluster'

/** `race`: the object came or changed since it was read. `none`: the error is no answer to the request. */
export function groundOf({ status, message }: Pick<ApiError, 'status' | 'message'>): Ground | 'race' | 'none' {
  const admission = parseAdmission(message)
  if (admission?.type === 'denied') return admission.by.includes('AdmissionPolicy') ? 'policy' : 'cluster'
  if (/^(?:webhook-down|quota-uncounted|namespace-terminating)$/.test(admission?.type ?? '')) return 'none'
  if (admission) return /^(?:quota-full|absent|escalation)$/.test(admission.type) ? 'cluster' : 'policy'
  if (status === 409) return parseConflicts(message).length > 0 ? 'object' : 'race'
  if (status === 403 || /already allocated/.test(message)) return 'cluster'
  // Server-side apply answers a field of the wrong type with a 500.
  return status === 422 || parseFieldErrors(message).length > 0 ? 'object' : 'none'
}
