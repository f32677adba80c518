import type { Setting } from '../src/diagnose/mentions/container-config.ts'
import { findMentions } from '../src/diagnose/mentions/find.ts'
import { SettingLines } from '../src/diagnose/mentions/lines.ts'
import { median, type Options, type Row, seconds } from './measure.ts'

/** A ConfigMap holds 1 MiB at most, so much configuration is many files. */
const FILE_BYTES = 1_000_000
/** As many as a log has entries that are matched, and of each kind. */
const COMPLAINTS = [
  'parsing YAML file /etc/app/part-0.yaml: line 21000: field scrape_intervall not found in type config.plain',
  'invalid value "30 secs" for timeout in job "service-12"',
  'missing required field listen_address in section storage_backend',
  "KeyError: 'SECRET_KEY'",
  'open /etc/app/part-0.yml: no such file or directory',
  'unknown flag: --storage.tsdb.retentoin.time',
  'dial tcp 10.0.0.7:9091: connect: connection refused',
  'could not start the scrape manager for target group relabel config',
]

function file(index: number): Setting {
  const job = (at: number) =>
    `- job_name: service-${index}-${at}\n  timeout: ${at % 60}s\n  label_${at}: host-${at}.example.com:9090\n`
  let text = ''
  for (let at = 0; text.length < FILE_BYTES; at++) text += job(at)
  const field = { object: { kind: 'ConfigMap', name: `part-${index}` }, path: ['data', 'part.yaml'] }
  return { via: 'file', name: `/etc/app/part-${index}.yaml`, text, expanded: text, unexpanded: [], field }
}

function cpuMs(megabytes: number): number {
  const settings = Array.from({ length: megabytes }, (_, index) => file(index))
  const before = process.cpuUsage()
  const lines = new SettingLines(settings)
  for (const text of COMPLAINTS) findMentions({ text }, lines)
  const { user, system } = process.cpuUsage(before)
  return (user + system) / 1000
}

export function matching({ runs = 5 }: Options): Row[] {
  const [small = 0, large = 0] = [1, 10].map((size) => median(Array.from({ length: runs }, () => cpuMs(size))))
  return [
    {
      what: 'matching 8 log entries with 10 MB of configuration, CPU time',
      measured: `${seconds(large)}; ${(large / small).toFixed(1)} times that of 1 MB`,
      target: 'under 1 s, and linear',
      met: large < 1000 && large < 15 * small,
    },
  ]
}
