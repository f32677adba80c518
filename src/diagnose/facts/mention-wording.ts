import { labelOf } from '../../model/kube.ts'
import type { Mention, RefusedLogin } from '../../model/mention.ts'
import { REJECTS_NAME } from '../mentions/terms.ts'
import { clip } from '../words.ts'
import { placeOf } from './mentions.ts'

export const either = (mentions: readonly Mention[]) => [...new Set(mentions.map(placeOf))].join(' or ')
const quoted = (text: string | undefined, otherwise: string) => (text ? `"${clip(text, 80)}"` : otherwise)

export function fixFor(mention: Mention, message: string, image: string | undefined): string {
  const { how, via, part, wanted, right, name, source, foreign } = mention
  const place = placeOf(mention)
  if (via === 'link') {
    return `Kubernetes sets ${name} for ${source && labelOf(source)}, and the program takes it for a setting of its own. Set enableServiceLinks: false on the pod, or set ${name} yourself.`
  }
  if (how === 'unexpanded') {
    return `${wanted} reaches the program as that very text: Kubernetes replaces it only when that variable comes earlier in env. Put the variable before ${place}.`
  }
  if (how === 'absent') return `Give the container env ${wanted ?? name}.`
  if (how === 'near-miss')
    return `It asks for ${quoted(wanted, 'another name')}, and is given ${quoted(part, place)}. Make them the same.`
  if (how === 'file') return `Correct ${name}. The message does not say where in it.`
  const outside = foreign && source ? ` It is set in ${labelOf(source)}, outside the chart.` : ''
  if (right) return `Did you mean "${right}"? Correct ${quoted(part, 'it')} in ${place}.${outside}`
  if (part && REJECTS_NAME.test(message)) {
    return `Image ${image} does not take ${quoted(part, '')} there. Correct or remove it, or use a version of the image that knows it.${outside}`
  }
  return `Correct ${part && via !== 'arg' ? `${quoted(part, '')} in ` : ''}${place}.${outside}`
}

/** What the two ends of a login were given, without any password. */
export function loginWording({ service, server: ref, differs, client, expected }: RefusedLogin) {
  const [server, ours, theirs] = [service ? labelOf(ref) : 'the container beside it', placeOf(client), either(expected)]
  const there = service ? `${server}, behind ${labelOf(service)}` : server
  if (!differs) {
    const fix = `A database keeps the accounts that it was first started with. If ${server} has older data, change them there.`
    return { fact: `It was given the same as ${there}.`, fix }
  }
  const fix = `Give both ends the same ${differs}, from one value or one Secret.`
  if (client.how === 'absent') {
    const fact = `It has no password beside ${ours}, and ${server} demands the one in its ${theirs}.`
    return { where: `without the password of ${server}`, fact, fix }
  }
  if (client.how === 'near-miss') {
    const fact = `Its ${ours} holds the password of another account of ${there}.`
    return {
      where: "on another account's password",
      fact,
      fix: `Give it the password that ${server} has in ${theirs}.`,
    }
  }
  const values = client.part && expected[0]?.part ? `: "${client.part}" and "${expected[0].part}"` : ''
  const fact = theirs
    ? `The ${differs} in its ${ours} differs from that in ${theirs} of ${there}${values}.`
    : `The ${differs} in its ${ours} is in nothing that was given to ${there}.`
  return { where: `on a ${differs} that ${server} does not have`, fact, fix }
}
