import type { EntryMatch, Mention } from '../../model/mention.ts'
import { bare } from '../../model/near-miss.ts'
import { containersOf } from '../../model/pod-spec.ts'
import type { ContainerLog, ContainerRun, Snapshot } from '../../model/snapshot.ts'
import { containerField } from '../facts/fields.ts'
import { serviceAt } from '../facts/services.ts'
import { endpointIn, refusalIn, troubleIn } from '../parsers/logs/connection.ts'
import { type LogEntry, readLog } from '../parsers/logs/decisive.ts'
import { type View, viewOf, type Workload } from '../view.ts'
import { allSettingsOf, type ObjectReader, settingsOf } from './container-config.ts'
import { findMentions, holdersOf } from './find.ts'
import { isSecret, SettingLines } from './lines.ts'
import { refusedLogin, refusedPassword } from './login.ts'

/** What a snapshot must not hold. */
export interface Unredacted {
  object: ObjectReader
  /** Line for line as in the run's `log`. */
  log(run: ContainerRun): readonly string[]
  isPublic(text: string): boolean
}

/** The words of an address that a setting may hold. */
function addressWords(view: View, workload: Workload, line: string): string[] {
  const { host = '', port } = (troubleIn(line) && endpointIn(line)) || {}
  const service = host ? serviceAt(view, host, workload.ref.namespace) : undefined
  const labels = /^[\d.]+$/.test(host) ? [] : host.split('.').slice(0, 2)
  return [...new Set([host, ...labels, service?.metadata.name, port && String(port)])].flatMap((word) => word || [])
}

/** Matches what containers logged with what they were given, before redaction, and adds the matches to a snapshot. */
export class LogMatcher {
  readonly #unredacted: Unredacted
  readonly #matched = new WeakMap<readonly string[], EntryMatch[]>()

  constructor(unredacted: Unredacted) {
    this.#unredacted = unredacted
  }

  /** A log that still grows is matched only in the last snapshot. */
  match(snapshot: Snapshot): Snapshot {
    let pass: Pass | undefined
    const matched = (run: ContainerRun): ContainerLog => {
      const { lines } = run.log
      let matches = this.#matched.get(lines)
      if (!matches) {
        pass ??= passOver(viewOf(snapshot))
        matches = this.#matchLog(pass, run)
        this.#matched.set(lines, matches)
      }
      return { ...run.log, matches }
    }
    const containerRuns = snapshot.containerRuns.map((run) => {
      const { whileReady, log } = run
      const whole = log.lines.length > 0 && (run.exit || snapshot.ending) ? { ...run, log: matched(run) } : run
      if (!whileReady) return whole
      const repeats = whileReady.repeats.map((it) => ({ ...it, log: matched({ ...run, log: it.log }) }))
      return { ...whole, whileReady: { ...whileReady, repeats } }
    })
    return { ...snapshot, containerRuns }
  }

  #matchLog({ view, owners, settings, entries: known }: Pass, run: ContainerRun): EntryMatch[] {
    const workload = owners.get(run.pod.uid)
    if (!workload) return []
    const { object: read, isPublic } = this.#unredacted
    const log = this.#unredacted.log(run)
    const { failures, tail, telling } = readLog(log)
    const container = JSON.stringify([workload.ref, run.container])
    const given = () => {
      const lines = settings.get(container) ?? new SettingLines(allSettingsOf(view, workload, run.container, read))
      settings.set(container, lines)
      return lines
    }
    const givenTo = (server: Workload) =>
      new SettingLines(
        containersOf(server.object)
          .filter((it) => server !== workload || it.container.name !== run.container)
          .flatMap((it) => settingsOf(view, server, it.container.name, read)),
      )
    const shown = bare(run.log.lines.join('\n'))
    // A Secret may hold what no redactor would know, as a PIN. Of its text only what the log shows already is kept.
    const cleared = (mention: Mention): Mention => {
      const isKnown = (text: string) => !isSecret(mention) || mention.name.includes(text) || shown.includes(bare(text))
      const [part, wanted, right] = [mention.part, mention.wanted, mention.right].map((text) =>
        text !== undefined && text.length <= 300 && isPublic(text) && isKnown(text) ? text : undefined,
      )
      return { ...mention, part, wanted, right: part && right, strength: Math.round(mention.strength * 10) / 10 }
    }
    const matchEntry = (entry: LogEntry): Omit<EntryMatch, 'at'> => {
      const env = containerField(workload, run.container, 'env')
      const address = addressWords(view, workload, entry.text).flatMap((word) => holdersOf(word, given()))
      const login = refusedLogin(entry.text, entry.lines, { view, client: workload, given: given(), givenTo })
      const password = login ? [] : refusedPassword(entry.text, given())
      // Of a connection that failed only the address counts: its port if the host refused, and else the host.
      const isWrong = ({ part = '' }: Mention) => /^\d+$/.test(part) === (troubleIn(entry.text) === 'refused')
      const [known] = [password, address.filter(isWrong).slice(0, 2)].filter(({ length }) => length > 0)
      return {
        mentions: (known ?? findMentions(entry, given(), { log, env })).map(cleared),
        ...(address.length > 0 && { address: address.map(cleared) }),
        ...(login && { login: { ...login, client: cleared(login.client), expected: login.expected.map(cleared) } }),
      }
    }
    const entries = [
      ...(telling || run.exit?.code ? failures : []),
      ...tail.filter(({ text }) => troubleIn(text) ?? (run.whileReady && refusalIn(text))),
    ]
    return [...new Map(entries.map((entry) => [entry.at, entry])).values()].flatMap((entry) => {
      const key = JSON.stringify([container, entry.text, entry.lines.slice(1)])
      const match = known.get(key) ?? matchEntry(entry)
      known.set(key, match)
      return match.mentions.length > 0 || match.address || match.login ? [{ at: entry.at, ...match }] : []
    })
  }
}

/** What the logs of one snapshot share: replicas and restarts were given the same, and log the same. */
function passOver(view: View) {
  const pairs = view.workloads.flatMap((it) => it.members.map(({ object }) => [object.metadata.uid, it] as const))
  return {
    view,
    owners: new Map<unknown, Workload>(pairs),
    settings: new Map<string, SettingLines>(),
    entries: new Map<string, Omit<EntryMatch, 'at'>>(),
  }
}

type Pass = ReturnType<typeof passOver>
