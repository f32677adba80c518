import { diagnose } from '../diagnose/diagnose.ts'
import type { Installation } from '../helm/argv.ts'
import { type Render, renderOnServer } from '../helm/render.ts'
import { ApiError } from '../kube/api.ts'
import { RESOURCES } from '../kube/resources.ts'
import { isKind } from '../model/kube.ts'
import { ProblemError } from '../model/problem.ts'
import type { Ending } from '../model/snapshot.ts'
import { coverRendered, type Site } from './site.ts'
import { unlessForbidden, until } from './waiting.ts'

/** Learns whether this is an install or an upgrade, and so which hooks will run. */
export async function readHistory({ journal, records }: Site, { spec }: Installation): Promise<void> {
  const [prior, good] = await Promise.all([
    unlessForbidden(records.newest()),
    spec.rollback ? unlessForbidden(records.newest((status) => status === 'deployed')) : undefined,
  ])
  journal.priorRecord = prior && journal.factsOf(prior, false)
  journal.lastGoodRevision = good?.record.version
  if (prior && prior.record.info.status !== 'uninstalled') journal.run.operation = 'upgrade'
  if (prior?.record.version === 1 && prior.record.info.status === 'failed') {
    journal.note(
      'An earlier first install had failed. Helm treats this run as an upgrade, and skips install-only hooks.',
    )
  }
  const { operation } = journal.run
  const own = spec.helmArgs.includes('--no-hooks') ? [] : [`pre-${operation}`, `post-${operation}`]
  journal.hookEvents = spec.judging.test ? [...own, 'test'] : own
}

/**
 * Ends the run before the cluster is touched, if the rendered chart proves a fault. An offline render can mislead,
 * so what it shows is first confirmed by a dry run on the server, which a healthy chart never pays for.
 */
export async function preflight(site: Site, installation: Installation, offline: Render): Promise<Ending | undefined> {
  const { context, journal } = site
  if (offline.exit.code === 0 && !diagnose(journal.snapshot()).stop) return undefined

  const { exit, rendered } = await renderOnServer(
    context.helm,
    installation,
    context.scratch,
    context.signal,
    journal.documents,
  )
  const crds = journal.rendered.filter(({ role }) => role === 'crd')
  const outcome = journal.outcomeOf('render', exit)
  if (exit.code === 0) {
    journal.helm.push(outcome)
    journal.setRendered([...crds, ...rendered])
    await coverRendered(site)
    return diagnose(journal.snapshot()).stop ? 'stopped' : undefined
  }
  // A dry run skips `crds/`, and so lacks the kinds that the install would have.
  const mayBringCrds = crds.length > 0 || offline.exit.code !== 0
  if (outcome.networkFailure || outcome.interrupted || (mayBringCrds && /no matches for kind/.test(exit.stderr)))
    return undefined
  journal.helm.push(outcome)
  return 'failed'
}

/** Makes the release's namespace, and waits for the account without which no bare Pod is admitted. */
export async function createNamespace({ context, journal, cluster, observer }: Site): Promise<void> {
  const { release, namespace: name } = journal.run
  // Helm adopts a namespace that the chart also renders only if it is marked as the release's.
  const inChart = journal.rendered.some(({ object }) => isKind(object, 'Namespace') && object.metadata.name === name)
  const marks = inChart && {
    labels: { 'app.kubernetes.io/managed-by': 'Helm' },
    annotations: { 'meta.helm.sh/release-name': release, 'meta.helm.sh/release-namespace': name },
  }
  try {
    const made = await cluster.api.create(RESOURCES.Namespace, {
      apiVersion: 'v1',
      kind: 'Namespace',
      metadata: { name, ...marks },
    })
    context.record({ type: 'namespace', name, uid: made.metadata.uid ?? '' })
    observer.add(made)
  } catch (error) {
    if (!(error instanceof ApiError) || ![400, 403, 409, 422].includes(error.status ?? 0)) throw error
    if (error.status !== 409) {
      throw new ProblemError({
        message: `The namespace ${name} could not be created: ${error.message}`,
        fix: 'Set the namespace input to one that exists, and that these credentials may install into.',
      })
    }
  }
  const hasAccount = () => {
    const { context: others, listed } = journal.snapshot()
    const canSee = listed.some(({ kind }) => kind === 'ServiceAccount')
    return !canSee || others.some(({ kind, metadata }) => kind === 'ServiceAccount' && metadata.namespace === name)
  }
  await until(journal, hasAccount, 5000, context.signal)
}
