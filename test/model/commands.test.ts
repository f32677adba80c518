import { execFileSync } from 'node:child_process'
import { globSync, readFileSync } from 'node:fs'
import * as fc from 'fast-check'
import MarkdownIt from 'markdown-it'
import { describe, expect, it } from 'vitest'
import { helmCommand, kubectlCommand, objectArgs, pathArg, shellCommand } from '../../src/model/commands.ts'
import { prose } from '../../src/report/markdown.ts'
import { fixLine } from '../../src/report/plain.ts'
import { screenOf } from '../../src/report/terminal/screen.ts'

const staging = { target: { context: 'staging' } }

it('names the context, and the kubeconfig that the user named', () => {
  const run = { target: { context: 'arn:aws:eks:eu-west-1:1:cluster/a b', kubeconfig: '/ci/kube config' } }
  expect(kubectlCommand(run, ['get', 'pods'])).toBe(
    "kubectl get pods --context 'arn:aws:eks:eu-west-1:1:cluster/a b' --kubeconfig '/ci/kube config'",
  )
  expect(helmCommand(staging, ['history', 'web'])).toBe('helm history web --kube-context staging')
  expect(kubectlCommand({}, ['get', 'pods'])).toBe('kubectl get pods')
})

it('lets no name pass for a flag or for another kind', () => {
  expect(objectArgs({ kind: 'Role', name: '--all', namespace: 'shop' })).toEqual(['role/--all', '-n', 'shop'])
  expect(objectArgs({ kind: 'Service', name: 'web' }, 'serving.knative.dev/v1')).toEqual([
    'service.serving.knative.dev',
    'web',
  ])
  expect(helmCommand(staging, ['status', '--', '-x'])).toBe('helm status --kube-context staging -- -x')
  expect(pathArg('-chart')).toBe('./-chart')
})

describe('a command that is pasted', async () => {
  const pieces = [
    ...'a-\'"`$\\ \t\n\r*;|&!#~<>%é\u00a0\u202e\u001b',
    '  ',
    '$(echo x)',
    '::error ',
    '##[',
    '`. ',
    ' (`',
  ]
  const word = fc.array(fc.constantFrom(...pieces), { maxLength: 6 }).map((it) => it.join(''))
  const lists = await Array.fromAsync(
    await fc.sample(fc.array(word, { minLength: 1, maxLength: 3 }), { seed: 1, numRuns: 200 }),
  )
  const fixOf = (words) =>
    `It is held by a \`stray tick. To get past it once, run \`${shellCommand(['show', ...words])}\`.`

  it.each<[string, (fix: string) => string | undefined]>([
    ['report.json', (fix) => fix.split('`').at(-2)],
    [
      'the summary',
      (fix) =>
        new MarkdownIt().parseInline(prose(fixLine(fix)), {})[0]?.children?.findLast((it) => it.type === 'code_inline')
          ?.content,
    ],
    [
      'a narrow terminal',
      (fix) => screenOf({ color: false, columns: 40 }).wrap(fixLine(fix), 2).join('\n').split('`').at(-2),
    ],
  ])('from %s gives the program exactly its words', (_, copy) => {
    const script = [String.raw`show() { printf '%s\0' "$@"; printf '\1'; }`, ...lists.map(fixOf).map(copy)].join('\n')
    const received = execFileSync('bash', { input: script, encoding: 'utf8' }).split('\x01').slice(0, -1)
    expect(received.map((words) => words.split('\0').slice(0, -1))).toEqual(lists)
  })

  it('is left out rather than cut short of its context', () => {
    const command = kubectlCommand(staging, ['delete', 'role', 'x'.repeat(1000)])
    expect(fixLine(`Run \`${command}\`.`)).toBe('Run …')
  })
})

describe('a command that is written by hand', () => {
  const VERBS = {
    kubectl: '[a-z-]+',
    helm: 'uninstall|delete|rollback|upgrade|install|history|status|get|list|mapkubeapis|dependency',
    kind: 'create|delete|export|get|load',
    git: 'apply|checkout|fetch|config|reset',
    docker: 'login|pull|rm|system',
  }
  const calls = Object.entries(VERBS).map(([program, verbs]) => `${program} (?:${verbs})`)
  // A command's bare name, as in "`helm uninstall` failed", offers nothing. Every use of kubectl needs a context.
  const WITH_ARGUMENTS = new RegExp(String.raw`\b(?:${calls.join('|')})(?: [a-z]+)? (?:\$\{|-n )|\bhelm \$\{.*\} -n `)
  const QUOTED_KUBECTL = /[`"]kubectl (?!describe\\?[`"])[\w ,-]+\\?[`"]/
  const isHandWritten = (line: string) =>
    !/^\s*(?:\/\/|\/?\*)/.test(line) && (WITH_ARGUMENTS.test(line) || QUOTED_KUBECTL.test(line))

  it.each([
    'fix: `Run \\`kubectl delete role \u0024{name}\\`.`',
    "fix: 'See `kubectl describe node`.'",
    'fix: `Run helm rollback \u0024{release}`',
  ])('is recognised in %s', (line) => expect(isHandWritten(line)).toBe(true))

  it('is nowhere in src/', () => {
    const found = globSync('src/**/*.ts').flatMap((file) =>
      readFileSync(file, 'utf8')
        .split('\n')
        .filter(isHandWritten)
        .map((line) => `${file}: ${line.trim()}`),
    )
    expect(found).toEqual([])
  })
})
