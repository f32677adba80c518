import type { Edit, Target } from '../../../model/finding.ts'
import { podSpecOf } from '../../../model/pod-spec.ts'
import { waitLoopOf } from '../../facts/connection-failures.ts'
import { describeCrash, describeStartError, describeUnready, whoOf } from '../../facts/container-evidence.ts'
import type { PodContainer } from '../../facts/containers.ts'
import { crashCertainty, crashedContainers } from '../../facts/crashed-containers.ts'
import { podField, processTarget, targetOf } from '../../facts/fields.ts'
import { holdersIn, targetsOf } from '../../facts/mentions.ts'
import { mountHolding } from '../../facts/mounts.ts'
import { startErrorsOf } from '../../facts/start-errors.ts'
import { unreadyContainers } from '../../facts/unready-containers.ts'
import type { Rule, Suspicion } from '../../rule.ts'
import type { View } from '../../view.ts'
import { GRACE } from '../../words.ts'

const BY_RUNTIME = [
  /exec: \\*"(?<name>.{1,500}?)\\*": (?:executable file not found|stat .*(?:no such file|not a directory)|(?<denied>permission denied|is a directory))/,
  /executable file `(?<name>[^`]{1,500})` not found/,
  /exec container process (?:\(missing dynamic library\?\) )?`(?<name>[^`]{1,500})`: No such file/,
]
const BY_SHELL = [
  /(?:^|: )(?<name>[^\s:]+): (?:command )?not found$/,
  /(?:^|: )['‘]?(?<name>[^\s:'’]+)['’]?: (?:No such file or directory|cannot execute: required file not found|(?<denied>Permission denied))$/,
  /\bexec (?<name>\S+) failed: (?:No such file|(?<denied>Permission denied))/,
]
/** The runtime's own last words, when the file is there but its interpreter or loader is not. */
const NO_LOADER = /^exec (?<name>\S+): no such file or directory$|exec user process caused:? "?no such file/

const firstMatch = (patterns: RegExp[], text: string) => patterns.map((pattern) => pattern.exec(text)).find(Boolean)

interface Advice {
  problem: string
  fix: string
  targets: Target[]
  edits?: Edit[]
}

function notExecutable(container: PodContainer, name: string): Advice {
  const { workload, spec } = container
  const problem = `cannot run "${name}", which is not executable`
  const volume = mountHolding(container, name)?.volume
  const source = volume?.configMap ? 'configMap' : volume?.secret && 'secret'
  const index = podSpecOf(workload.object)?.spec.volumes?.findIndex((it) => it?.name === volume?.name) ?? -1
  const process = processTarget(workload, spec.name)
  if (!source || index < 0)
    return {
      problem,
      fix: `Make ${name} executable in the image, or run it through its interpreter.`,
      targets: [process],
    }
  const mode = targetOf(workload, podField(workload, 'volumes', index, source, 'defaultMode'))
  return {
    problem,
    fix: `Files of the volume "${volume?.name}" are not executable by default: set its defaultMode to 0755, or run "sh ${name}".`,
    targets: [process, mode],
    edits: mode.kind === 'missing' ? [{ ...mode, kind: 'add', value: 0o755 }] : [],
  }
}

function absent(view: View, container: PodContainer, name: string): Advice {
  const { workload, spec } = container
  const targets = [...targetsOf(holdersIn(view, container, name)), processTarget(workload, spec.name)]
  const advise = (fix: string) => ({
    problem: `cannot run "${name}", which is not in image ${spec.image}`,
    fix,
    targets,
  })
  if (/\s/.test(name))
    return advise(
      'The whole string is taken as the name of one program. Give each word as an item of its own, or run it with "sh -c".',
    )
  if (name.startsWith('-'))
    return advise(
      `A flag stands where the program belongs: \`command\` replaces the image's entrypoint, and \`args\` its default command. Put the program's name first.`,
    )
  if (/(?:^|\/)bash$/.test(name))
    return advise(
      `Use /bin/sh, or an image that has bash: Alpine and BusyBox images have only sh, and distroless ones no shell.`,
    )
  const held = mountHolding(container, name)
  if (held) {
    const fix = `The volume "${held.volume.name}" is mounted at ${held.mount.mountPath}, and hides what the image has there. Put the file in the volume, or mount it elsewhere.`
    return { problem: `cannot run "${name}", which does not exist`, fix, targets }
  }
  return advise(`Correct the command, or use an image that has ${name}.`)
}

function describe(
  view: View,
  container: PodContainer,
  match: RegExpExecArray,
): Pick<Suspicion, 'title' | 'fix' | 'targets' | 'edits'> {
  const name = match.groups?.name ?? container.spec.command?.[0] ?? 'its entrypoint'
  const { problem, ...advice } = match.groups?.denied ? notExecutable(container, name) : absent(view, container, name)
  return { title: `${whoOf(container)} ${problem}`, ...advice }
}

/** Another container or pod may yet write a file into a volume. */
function mayArrive(container: PodContainer, match: RegExpExecArray | null | undefined): boolean {
  return mountHolding(container, match?.groups?.name ?? '')?.isProjected === false
}

function byRuntime(view: View): Suspicion[] {
  return startErrorsOf(view).flatMap((error): Suspicion[] => {
    const details = describeStartError(error, error.message)
    if (/no command specified/i.test(error.message)) {
      const title = `${whoOf(error)} has no command, and image ${error.spec.image} has no entrypoint`
      const targets = [processTarget(error.workload, error.spec.name)]
      return [{ ...details, certainty: { class: 'certain' }, title, fix: 'Give the container a `command`.', targets }]
    }
    const match = firstMatch(BY_RUNTIME, error.message)
    if (!match) return []
    const since = error.pod.firstSeenAt
    const certainty = mayArrive(error, match)
      ? ({ class: 'probable', since } as const)
      : ({ class: 'certain' } as const)
    return [{ ...details, ...describe(view, error, match), certainty }]
  })
}

function byProcess(view: View): Suspicion[] {
  return crashedContainers(view).flatMap((failure): Suspicion[] => {
    const last = failure.log.tail.at(-1)?.text ?? ''
    const noLoader = NO_LOADER.exec(last)
    const isShells = [126, 127].includes(failure.run.exit.code) && !last.includes('shared libraries')
    const match = noLoader ?? (isShells ? firstMatch(BY_SHELL, last) : undefined)
    if (!match) return []
    const details = describeCrash(view, failure)
    const certainty = mayArrive(failure, match) ? crashCertainty(failure) : ({ class: 'certain' } as const)
    const loader = noLoader && {
      title: `${whoOf(failure)} cannot run its program, whose interpreter or loader is not in image ${failure.spec.image}`,
      fix: "Check the script's #! line and that it has no Windows line endings; a program built for glibc does not run on Alpine or scratch.",
    }
    const evidence = [...new Set([`Log: ${last}`, ...details.evidence])]
    return [{ ...details, ...describe(view, failure, match), ...loader, evidence, certainty, needs: [] }]
  })
}

/** `until pg_isready; do sleep 1; done` takes a missing program for one that says "not yet". */
function inWaitLoop(view: View): Suspicion[] {
  return unreadyContainers(view).flatMap((stuck): Suspicion[] => {
    const loop = waitLoopOf(stuck)
    const program = loop?.endless && !/[;\n]/.test(loop.condition) ? loop.condition.trim().split(/\s/)[0] : undefined
    if (!program) return []
    const match = stuck.log.tail
      .slice(-3)
      .map(({ text }) => firstMatch(BY_SHELL, text))
      .findLast((it) => it?.groups?.name === program)
    if (!match || mayArrive(stuck, match)) return []
    const details = describeUnready(view, stuck)
    return [
      {
        ...details,
        ...describe(view, stuck, match),
        certainty: { class: 'probable', since: stuck.run.firstSeenAt, cannotSelfHeal: true },
        evidence: [...new Set([`Log: ${match.input}`, ...details.evidence])],
        needs: [],
      },
    ]
  })
}

export const commandNotFound: Rule = {
  id: 'command-not-found',
  family: 'containers',
  specificity: 'cause',
  docs: {
    symptoms: ['CrashLoopBackOff', 'RunContainerError', 'StartError', 'executable file not found', 'exit code 127'],
    finds:
      "A container's command is not in its image or is not executable, as the runtime reports it, or as a shell does with exit code 126 or 127 or at each turn of a loop that waits on it.",
    stops: `At once, or after ${GRACE} of such a loop. A path inside a volume that something else could still fill is treated as any crash.`,
    fix: 'Correct `command`, give each word an item of its own, or use an image that has the program.',
  },
  check: (view) => [...byRuntime(view), ...byProcess(view), ...inWaitLoop(view)],
}
