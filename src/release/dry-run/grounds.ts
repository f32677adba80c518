import { parseAdmission } from '../../diagnose/parsers/admission.ts'
import { parseConflicts, parseFieldErrors } from '../../diagnose/parsers/field-errors.ts'
import type { ApiError } from '../../kube/api.ts'

/**
 * What a refusal rests on, beside the object that was sent.
 * - `object`: nothing but the live object, as with an immutable field or a field's owner.
 * - `policy`: what governs the namespace, such as roles and admission policies.
 * - `room`: what others have taken of a quota, or of the ports and addresses of Services.
 * - `cluster`: any other object, as with one that is absent, or a webhook, which may look at anything.
 */
export type Ground = 'object' | 'policy' | 'room' | 'cluster'

/** `race`: the object came or changed since it was read. `none`: the error is no answer to the request. */
export function groundOf({ status, message }: Pick<ApiError, 'status' | 'message'>): Ground | 'race' | 'none' {
  const admission = parseAdmission(message)
  if (admission?.type === 'denied')
    return admission.by.includes('AdmissionPolicy') && !message.includes('no params found') ? 'policy' : 'cluster'
  if (/^(?:webhook-down|quota-uncounted|namespace-terminating)$/.test(admission?.type ?? '')) return 'none'
  if (admission?.type === 'quota-full' || (!admission && message.includes('already allocated'))) return 'room'
  if (admission) return /^(?:absent|escalation)$/.test(admission.type) ? 'cluster' : 'policy'
  if (status === 409) return parseConflicts(message).length > 0 ? 'object' : 'race'
  if (status === 403) return 'cluster'
  // Server-side apply answers a field of the wrong type with a 500.
  return status === 422 || parseFieldErrors(message).length > 0 ? 'object' : 'none'
}
