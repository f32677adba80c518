import { posix } from 'node:path'
import { type DependencyError, parseDependencyError, parseStaleLock } from '../../../helm/errors/chart.ts'
import { pathArg, shellCommand } from '../../../model/commands.ts'
import type { ChartFacts } from '../../../model/snapshot.ts'
import { HELM_STOPS, helmFailureOf, helmLine } from '../../facts/helm-failure.ts'
import type { Rule, Suspicion } from '../../rule.ts'
import { clip } from '../../words.ts'

type Dependency = ChartFacts['dependencies'][number]

interface Wording {
  /** The key of the dependency that is to blame. */
  key: 'name' | 'version' | 'repository'
  why(dependency: Dependency): string
  fix: string
}

const from = ({ repository }: Dependency) => repository || 'charts/'

const WORDINGS: Record<DependencyError['type'], Wording> = {
  'not-vendored': {
    key: 'name',
    why: () => 'is listed in Chart.yaml, but is not in charts/',
    fix: 'Give it a repository, or put it in charts/.',
  },
  'no-folder': {
    key: 'repository',
    why: ({ repository }) =>
      repository
        ? `is not in charts/, and there is no chart at ${repository}`
        : 'is not in charts/, and has no repository',
    fix: "Put it in charts/, or give the repository where it is. A file:// path starts from this chart's folder.",
  },
  'no-version': {
    key: 'version',
    why: (dependency) => `has no version ${dependency.version} in ${from(dependency)}`,
    fix: 'Ask for a version that is there.',
  },
  'no-chart': {
    key: 'name',
    why: (dependency) => `is not in ${from(dependency)}`,
    fix: "Check the chart's name and repository.",
  },
  'no-repository': {
    key: 'repository',
    why: ({ repository }) => `comes from the repository ${repository}, which Helm does not know`,
    fix: "Write the repository's URL in Chart.yaml.",
  },
  'not-fetched': {
    key: 'repository',
    why: (dependency) => `could not be fetched from ${from(dependency)}`,
    fix: 'Check the URL, and that the runner can reach it and is logged in to it.',
  },
}

/** Helm names a dependency by its name, its folder or its repository, as the error has it. */
function isNamedIn(words: readonly string[], { name, repository = '' }: Dependency, byName: boolean): boolean {
  const folder = repository.replace(/\/+$/, '').split('/').at(-1)
  return byName
    ? words.some((word) => [name, repository.startsWith('file:') && folder].includes(word.split('/').at(-1)))
    : repository !== '' &&
        words.some(
          (word) => repository.replace(/\/+$/, '').endsWith(word) || word.startsWith(repository.replace(/^\w+:/, '')),
        )
}

export const dependencyMissing: Rule = {
  id: 'dependency-missing',
  family: 'chart',
  specificity: 'cause',
  docs: {
    symptoms: [
      'found in Chart.yaml, but missing in charts/ directory',
      'the lock file (Chart.lock) is out of sync',
      'no repository definition for',
    ],
    finds: 'A dependency is not in `charts/` and cannot be built, or `Chart.lock` is out of date.',
    stops: HELM_STOPS,
    fix: 'Correct its name, version or repository in `Chart.yaml`, then run `helm dependency update`.',
  },
  check(view) {
    const failure = helmFailureOf(view)
    if (!failure) return []
    const { text, command } = failure
    const base = {
      certainty: { class: 'certain' },
      blame: 'chart',
      evidence: [helmLine(text)],
    } satisfies Partial<Suspicion>
    const lock = parseStaleLock(text)
    if (lock) {
      // That of a file:// dependency is named from the root chart's folder.
      const chart = posix.join(view.run.chart.display, posix.dirname(lock))
      const title = `${lock} no longer matches the dependencies in Chart.yaml`
      const fix = `Run \`${shellCommand(['helm', 'dependency', 'update', pathArg(chart)])}\` and commit ${posix.basename(lock)}.`
      return [
        {
          ...base,
          title,
          fix,
          targets: [
            { kind: 'chart-key', path: ['dependencies'] },
            { kind: 'file', file: lock },
          ],
        },
      ]
    }
    const error = parseDependencyError(text)
    if (!error || (command !== 'prepare' && error.type !== 'not-vendored')) return []
    const wording = WORDINGS[error.type]
    const entries = [...view.run.chart.dependencies.entries()]
    const [byName = [], byRepository = []] = [true, false].map((how) =>
      entries.filter(([, it]) => isNamedIn(error.words, it, how)),
    )
    const named = byName.length > 0 ? byName : byRepository
    if (named.length === 0) {
      const title = `A dependency of chart ${view.run.chart.name} cannot be had: ${clip(text)}`
      return [{ ...base, title, fix: wording.fix, targets: [{ kind: 'chart-key', path: ['dependencies'] }] }]
    }
    return named.map(([index, dependency]) => ({
      ...base,
      key: dependency.name,
      title: `Dependency "${dependency.name}" ${wording.why(dependency)}`,
      fix: wording.fix,
      targets: [{ kind: 'chart-key', path: ['dependencies', index, dependency[wording.key] ? wording.key : 'name'] }],
    }))
  },
}
