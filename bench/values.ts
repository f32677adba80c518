import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { entryPoint, startProcess } from '../test/support/process.ts'
import { chartFiles, deployment, makeWorkspace } from '../test/support/workspace.ts'
import { helmVerify, withNamespace } from './contenders.ts'
import { median, type Options, type Row, row, seconds, times } from './measure.ts'

const BYTES = 1_500_000

interface Usage {
  megabytes: number
  cpuMs: number
}

const tenant = (index: number) => `  # Tenant ${index}
  t${index}:
    enabled: ${index % 3 > 0}
    replicas: ${index % 5}
    image: {tag: "1.${index}"}
    limits:
      cpu: ${index % 900}m
      memory: 64Mi
    ports:
      - 80
      - ${1024 + index}
    env:
      - name: ID
        value: t-${index}
${index % 4 ? '' : `    config: |\n      listen ${index};\n      root /srv;\n`}`

/** The chart uses all of its values, as one does that restarts its pods when they change. */
function workspace() {
  let text = 'tenants:\n'
  for (let index = 0; text.length < BYTES; index++) text += tenant(index)
  const script = 'sleep 3600 # {{ toYaml .Values | sha256sum }}'
  const chart = chartFiles('app', { 'web.yaml': deployment({ script }) })
  return makeWorkspace({ ...chart, 'large.yaml': text, 'small.yaml': `tenants:\n${tenant(0)}` })
}

/** By GNU time, which counts a process with its children. */
async function usageOf(command: string[], cwd: string): Promise<Usage> {
  const exit = await startProcess('time', ['--output=usage', '--format=%M %U %S', ...command], { cwd }).done
  if (exit.code !== 0) throw new Error(`${command.join(' ')} failed:\n${exit.output}`)
  const [kibibytes = 0, user = 0, system = 0] = readFileSync(join(cwd, 'usage'), 'utf8').split(' ').map(Number)
  return { megabytes: (kibibytes * 1024) / 1e6, cpuMs: (user + system) * 1000 }
}

export async function values({ runs = 3 }: Options): Promise<Row[]> {
  const cwd = workspace()
  const install = (file: string) =>
    withNamespace((namespace) =>
      helmVerify({ chart: 'app', 'values-files': file, namespace, stability: '0s' }, 'passed', { cwd }),
    )
  const list = [process.execPath, entryPoint('cli'), '--chart=app', '--values-files=large.yaml', '--list']
  const rounds: Record<'helm' | 'read' | 'large' | 'small', Usage>[] = []
  for (const _ of times(runs)) {
    const helm = await usageOf(['helm', 'template', 'app', '--values=large.yaml'], cwd)
    const read = await usageOf(list, cwd)
    rounds.push({ helm, read, large: await install('large.yaml'), small: await install('small.yaml') })
  }
  const middle = (name: keyof (typeof rounds)[number]): Usage => ({
    megabytes: median(rounds.map((round) => round[name].megabytes)),
    cpuMs: median(rounds.map((round) => round[name].cpuMs)),
  })
  const shown = ({ megabytes, cpuMs }: Usage) => `${megabytes.toFixed(0)} MB, ${seconds(cpuMs)} of CPU`
  const helm = middle('helm')
  const besideHelm = (what: string, ours: Usage) =>
    row(
      what,
      `${shown(ours)}; \`helm template\` ${shown(helm)}`,
      'no more than Helm',
      ours.megabytes <= helm.megabytes && ours.cpuMs <= helm.cpuMs,
    )
  return [
    besideHelm('reading a 1.5 MB values file', middle('read')),
    besideHelm('a whole install with it', middle('large')),
    row('the same install with a small file', shown(middle('small'))),
  ]
}
