import { posix } from 'node:path'
import { wordsOf } from '../../judge/status-words.ts'
import type { Edit, Target } from '../../model/finding.ts'
import { type KubeObject, labelOf } from '../../model/kube.ts'
import type { Mention } from '../../model/mention.ts'
import { keyName } from '../../model/tree.ts'
import { fieldSettings, settingsOf } from '../mentions/container-config.ts'
import { findMentions, holdersOf } from '../mentions/find.ts'
import { SettingLines } from '../mentions/lines.ts'
import type { View, Workload } from '../view.ts'
import { clip } from '../words.ts'
import type { PodContainer } from './containers.ts'

const givenByContainer = () => new Map<string, SettingLines>()

/** What the snapshot holds of a container's settings: no Secret's values, and the start of each file. */
export function knownSettings(view: View, workload: Workload, container: string): SettingLines {
  const cache = view.once(givenByContainer)
  const key = JSON.stringify([workload.ref, container])
  const lines = cache.get(key) ?? new SettingLines(settingsOf(view, workload, container))
  cache.set(key, lines)
  return lines
}

/** The settings that hold a host, a port or a name. Those in Secrets are known where the log has named the word. */
export function holdersIn(view: View, { workload, spec, runs }: PodContainer, word: string): Mention[] {
  const matched = runs
    .flatMap(({ log }) => log.matches ?? [])
    .map(({ address = [] }) => address.filter(({ part }) => part === word))
  return matched.findLast((holders) => holders.length > 0) ?? holdersOf(word, knownSettings(view, workload, spec.name))
}

/** The field of an object that a controller's or a policy's message names. */
export function fieldNamedIn(object: KubeObject, message: string): Target[] {
  const fields = fieldSettings(object)
  const mentions = findMentions({ text: message }, new SettingLines(fields))
  if (mentions.length > 0) return targetsOf(mentions)
  // Neither a plain word nor a short value says enough by itself, but "version 99" and "spec.version" do.
  const said = ` ${wordsOf(message)} `
  const paths = new Set(message.split(/[^\w.[\]]+|\.(?!\w)/))
  const [pair, rival] = fields.filter(
    ({ name, text, field }) =>
      (text && said.includes(` ${wordsOf(name).split(' ').at(-1)} ${wordsOf(text)} `)) ||
      paths.has(keyName(field.path)),
  )
  return pair && !rival ? [{ kind: 'field', ...pair.field }] : []
}

/** `line 7 of server.conf`, `env DB_HOST` or `the argument "--port"`. */
export function placeOf({ via, name, line, part, field }: Mention): string {
  // The word before a path may be a flag that takes no value.
  const argument =
    part?.includes('/') || (part?.includes(name) && part.startsWith('-'))
      ? part
      : name.includes(part ?? '')
        ? name
        : `${name} ${part}`.trim()
  const whole = {
    file: posix.basename(name),
    env: `env ${name}`,
    mount: `the mountPath ${name}`,
    link: `the Service link ${name}`,
    field: keyName(
      field.path.slice(
        Math.max(
          0,
          field.path.findIndex((step) => String(step).endsWith('Probe')),
        ),
      ),
    ),
    arg: line || name === 'script' ? 'its script' : argument ? `the argument "${clip(argument, 60)}"` : 'an argument',
  }[via]
  return line ? `line ${line} of ${whole}` : whole
}

/** The way that a setting takes into the container, as a sentence; none for what the pod spec itself holds. */
export function originOf({ via, name, source, field, foreign }: Mention): string[] {
  if (!source || via === 'link') return []
  const holder = foreign ? `${labelOf(source)}, which is not the chart's` : labelOf(source)
  const key = !foreign && field.object.kind === source.kind ? `the key "${field.path.at(-1)}" of ` : ''
  return [`${via === 'env' ? `Env ${name}` : name} comes from ${key}${holder}.`]
}

function targetOf({ field, how, via, part, line, foreign }: Mention): Target {
  if (via === 'link' || (how === 'absent' && field.path.at(-1) === 'env')) return { kind: 'missing', ...field }
  return foreign ? { kind: 'field', ...field } : { kind: 'field', ...field, part, line }
}

/** One target for mentions that fit equally well. */
export function targetsOf(mentions: readonly Mention[], ...others: Target[]): Target[] {
  const targets = [...mentions.map(targetOf), ...others.flatMap((it) => (it.kind === 'one-of' ? it.targets : it))]
  return targets.length > 1 ? [{ kind: 'one-of', targets }] : targets
}

export function editsOf({ field, via, how, part, right, line, foreign }: Mention): Edit[] {
  if (via === 'link') return [{ kind: 'add', ...field, value: false }]
  if (foreign || !part || !right) return []
  const isOwnKey = how === 'near-miss' && line === undefined && field.path.at(-1) === part && field.path.length === 2
  return [
    isOwnKey ? { kind: 'rename', ...field, to: right } : { kind: 'replace', ...field, from: part, to: right, line },
  ]
}
