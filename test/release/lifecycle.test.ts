// The snapshots are made up.
import { describe, expect, test } from 'vitest'
import { begin, step } from '../../src/release/lifecycle/step.ts'
import { condition, deployment, exit, hookRun, made, manifest, observed, snapshot } from '../judge/made-up.ts'

const SHORT = {
  'start-helm': ({ operation: { command, skipHooks, skip } }) =>
    ['helm', command, skipHooks && '--no-hooks', skip?.length && `without ${skip}`].filter(Boolean).join(' '),
  'stop-helm': ({ afterMs }) => (afterMs ? `stop after ${afterMs}` : 'stop'),
  perform: ({ task: { type, deleteRecord, deleteHooks } }) =>
    [type, deleteRecord && 'record', deleteHooks && 'hooks'].filter(Boolean).join(' '),
  'announce-ready': () => 'ready',
}

/** Each event is a function of what the cluster shows. Whatever it gives in `shows` stays so for the later ones. */
function play(events, { onFailure = 'keep', operation = 'install', failFast = 'auto' } = {}) {
  let { state } = begin({ helm: [], onFailure }, 'install')
  let shown = { run: { ...snapshot({}, { failFast }).run, operation }, record: ours(1, 'pending-install') }
  const [did, notes] = [[], []]
  for (const { shows, stop = false, findings = [], ...event } of events.flat(2)) {
    shown = { ...shown, ...shows }
    const { phase, helm, ending } = state
    const next = step(state, {
      ...event,
      snapshot: snapshot({ ...shown, phase, helm, ending }),
      rules: { findings, stop },
    })
    state = next.state
    for (const command of next.commands) {
      if (command.type === 'note') notes.push(command.text)
      else did.push(SHORT[command.type](command))
    }
  }
  if (state.rollbackTo) did.push(`then roll back to ${state.rollbackTo}`)
  return { did: did.join(', '), notes: notes.join(' '), ending: state.ending, done: state.done }
}

const ours = (revision, status) => ({ revision, status, ours: true })
const look = (shows = {}, rules = {}) => ({ type: 'observed', shows, ...rules })
const performed = (shows = {}, error = undefined) => ({ type: 'performed', shows, error })
const exited = (code, extra = {}, command = 'install') => ({ type: 'helm-exited', outcome: exit(command, code, extra) })
const cancelled = { type: 'cancelled' }
const times = (count, events) => Array(count).fill(events).flat()

const succeeds = [exited(0), performed({ record: ours(1, 'deployed') })]
const dies = (shows = {}, command = 'install') => [
  exited(1, { networkFailure: true }, command),
  performed(shows),
  look(),
]
const stopped = exited(1, { interrupted: true })
const hooks = (...phases) => phases.map((phase, i) => hookRun(`h${i}`, i ? 'post-install' : 'pre-install', phase))
const steady = { readyAt: 1000, stableAt: 6000 }
const unready = { objects: [observed(deployment('web', 0))] }

describe('a healthy release', () => {
  test('passes only after one last read', () => {
    expect(play([succeeds, times(2, look(steady)), performed(), look(), times(2, performed())])).toMatchObject({
      did: 'catch-up, ready, confirm, collect-evidence, explain',
      ending: 'settled',
      done: true,
    })
  })

  test('is read again if it was unsteady since', () => {
    const events = [succeeds, times(2, look(steady)), performed(), look({ stableAt: 20_000 }), look({ now: 21_000 })]
    expect(play(events).did).toBe('catch-up, ready, confirm, confirm')
  })

  test('is not passed on a read that is never answered', () => {
    expect(play([succeeds, times(2, look(steady)), look({ now: 100_000 })]).ending).toBe('unreachable')
  })

  test('is tested once it is ready, and only once', () => {
    const tests = { hooks: [hookRun('t', 'test', 'waiting')] }
    const events = [
      succeeds,
      look(tests),
      times(3, look({ readyAt: 1000 })),
      exited(0, {}, 'test'),
      performed(),
      look(),
    ]
    expect(play(events).did).toBe('catch-up, ready, helm test, catch-up')
  })

  test('fails on a proved fault, whatever fail-fast says', () => {
    const findings = [{ severity: 'error' }]
    expect(play([succeeds, look(steady, { findings })], { failFast: false }).ending).toBe('stopped')
  })
})

describe('retry', () => {
  const ttlJob = (ttlSecondsAfterFinished) =>
    made('Job', 'seed', { spec: { ttlSecondsAfterFinished }, status: condition('Complete') })
  const withJob = (ttl) => ({
    rendered: [manifest(ttlJob(ttl))],
    objects: [observed(ttlJob(ttl), { finishedAt: 9000 })],
  })

  test.for([
    ['no hook has begun', { hooks: hooks('waiting', 'waiting') }, 'reset record hooks, helm install'],
    ['all have succeeded', { hooks: hooks('succeeded', 'succeeded') }, 'reset record, helm install --no-hooks'],
    ['a Job will outlast it', withJob(3600), 'reset record hooks, helm install'],
    ['a hook is still to run', { hooks: hooks('succeeded', 'waiting') }, 'collect-evidence, explain'],
    ['a hook may have run', { hooks: hooks('unknown') }, 'collect-evidence, explain'],
    ['a TTL is about to remove a Job', withJob(30), 'collect-evidence, explain'],
  ])('of an install, when %s', ([, shows, did]) => {
    expect(play([dies(shows), performed()]).did).toBe(`catch-up, ${did}`)
  })

  test('waits for a hook that is running', () => {
    const events = [dies({ hooks: hooks('running') }), look(), look({ hooks: hooks('succeeded') })]
    expect(play(events.slice(0, 2)).did).toBe('catch-up')
    expect(play(events).did).toBe('catch-up, reset record')
  })

  test('of an upgrade keeps the record', () => {
    expect(play([dies()], { operation: 'upgrade' }).did).toBe('catch-up, reset hooks')
  })

  test('follows an exit with 0 that left the release locked', () => {
    expect(play([exited(0), performed(), look()]).did).toBe('catch-up, reset record hooks')
  })

  test('ends after eight starts', () => {
    const { did, ending, notes } = play([times(7, [...dies(), performed()]), dies()])
    expect(did.match(/helm install/g)).toHaveLength(7)
    expect(ending).toBe('unreachable')
    expect(notes).toContain('was not run again: it had been started 8 times')
  })

  test('of the tests leaves out those that passed', () => {
    const tests = (first) => ({ readyAt: 1000, hooks: [hookRun('a', 'test', first), hookRun('b', 'test', 'waiting')] })
    const { did } = play([succeeds, times(2, look(tests('waiting'))), dies(tests('succeeded'), 'test'), performed()])
    expect(did).toBe('catch-up, ready, helm test, catch-up, reset, helm test without a')
  })

  test('does not go over what another Helm has written meanwhile', () => {
    const { did, ending } = play([dies(), performed({ rival: { revision: 2, status: 'deployed' } })])
    expect([did, ending]).toEqual(['catch-up, reset record hooks, collect-evidence', 'inconclusive'])
  })
})

describe('a stall', () => {
  const quiet = { now: 40_000 }

  test('in a first install stops Helm, which is run again twice at most', () => {
    const round = (now) => [
      look({ now }),
      exited(1, { interrupted: true, endedAt: now }),
      performed(),
      look(),
      performed(),
    ]
    const longer = { run: { ...snapshot().run, deadlineAt: 300_000 } }
    const { did, notes } = play([look(longer), round(40_000), round(80_000), look({ now: 120_000 })])
    expect(did).toBe(times(2, ['stop, catch-up, reset record hooks, helm install']).join(', '))
    expect(notes).toContain('Helm had missed the end of what it was waiting for')
  })

  test.for([
    ['in an upgrade', quiet, { operation: 'upgrade' }],
    ['in an upgrade with fail-fast', quiet, { operation: 'upgrade', failFast: true }],
    ['between two hooks', { ...quiet, hooks: hooks('succeeded', 'waiting') }, {}],
    ['in an outage', { ...quiet, gaps: [{ from: 1 }] }, {}],
  ])('%s leaves Helm alone', ([, shows, options]) => {
    expect(play([look(shows)], options).did).toBe('')
  })
})

describe('cancellation', () => {
  test('takes the evidence, stops Helm and unlocks the release, but does not roll it back', () => {
    const run = play([cancelled, performed(), stopped, performed(), performed()], { onFailure: 'rollback' })
    expect(run).toMatchObject({ did: 'collect-evidence, stop, explain, unlock', ending: 'cancelled', done: true })
    expect(run.notes).toBe('The release was not rolled back: the run was cancelled.')
  })

  test('cuts short the time that Helm has to report a failed hook', () => {
    const failed = { hooks: [{ ...hookRun('h', 'pre-install', 'failed'), endedAt: 9500 }] }
    const { did, ending } = play([look(failed, { stop: true }), performed(), cancelled])
    expect([did, ending]).toEqual(['collect-evidence, stop after 2000, explain, stop', 'stopped'])
  })

  test('just before a rollback leaves it undone', () => {
    const upToDisown = [exited(1), performed({ lastGoodRevision: 1 }), look(), times(4, performed())]
    const run = play([upToDisown, cancelled, performed()], { onFailure: 'rollback', operation: 'upgrade' })
    expect(run).toMatchObject({ done: true, notes: 'The release was not rolled back: the run was cancelled.' })
    expect(run.did).toMatch(/disown$/)
  })
})

describe('after a failure', () => {
  const upgraded = { record: ours(4, 'failed'), lastGoodRevision: 2 }
  const theirs = (revision) => ({ rival: { revision, status: 'deployed' } })
  const ABOUT = 'catch-up, collect-evidence, explain, unlock'

  test.for([
    ['keep', 'upgrade', upgraded, '', /^$/],
    ['rollback', 'upgrade', upgraded, ', read-history, disown, then roll back to 2', /^$/],
    ['atomic', 'upgrade', upgraded, ', read-history, disown, then roll back to 2', /^$/],
    [
      'rollback',
      'upgrade',
      { ...upgraded, ...theirs(5) },
      ', read-history',
      /another Helm has since written revision 5/,
    ],
    [
      'rollback',
      'upgrade',
      { ...upgraded, ...theirs(3), lastGoodRevision: 3 },
      ', read-history, disown, then roll back to 3',
      /^$/,
    ],
    ['atomic', 'upgrade', { record: ours(2, 'failed') }, ', read-history', /no earlier good revision/],
    ['rollback', 'install', {}, ', read-history', /no earlier good revision/],
    ['atomic', 'install', {}, ', read-history, uninstall', /was uninstalled/],
    ['atomic', 'install', theirs(2), ', read-history', /another Helm/],
  ])('with %s, of an %s whose history is then %j', ([onFailure, operation, history, rest, note]) => {
    const events = [exited(1), performed(), look(), times(3, performed()), performed(history), performed()]
    const { did, notes } = play(events, { onFailure, operation })
    expect(did).toBe(ABOUT + rest)
    expect(notes).toMatch(note)
  })

  test.for([
    ['the history cannot be read', [performed({}, 'forbidden')]],
    ['what was adopted cannot be kept', [performed(upgraded), performed({}, 'conflict')]],
  ])('nothing is rolled back when %s', ([, events]) => {
    const run = play([exited(1), performed(), look(), times(3, performed()), events], { onFailure: 'rollback' })
    expect(run.done).toBe(true)
    expect(run.did).not.toContain('roll back')
  })

  test('of Helm in an outage, the run ends only when the watches have told why', () => {
    const events = [exited(1), performed({ gaps: [{ from: 1 }] }), look(), look()]
    expect(play(events).ending).toBeUndefined()
    expect(play([events, look({ gaps: [{ from: 1, to: 9000 }] }), look()]).ending).toBe('failed')
  })

  test('a Helm that was stopped at the deadline has its delete policies applied', () => {
    const { did } = play([look({ ...unready, now: 60_000 }), performed(), performed(), stopped, times(2, performed())])
    expect(did).toBe('collect-evidence, stop, explain, unlock, apply-delete-policies')
  })
})

describe('another Helm', () => {
  const locked = exited(1, {
    stderr: 'Error: UPGRADE FAILED: another operation (install/upgrade/rollback) is in progress',
    endedAt: 10_000,
  })
  const rival = { rival: { revision: 2, status: 'pending-upgrade' } }
  const refused = [locked, performed({ record: undefined }), look()]

  test('whose lock moves has won a race', () => {
    expect(play(refused).ending).toBeUndefined()
    expect(play([refused, look(rival), look()]).ending).toBe('inconclusive')
  })

  test('whose lock does not move may have been killed', () => {
    expect(play([refused, look({ now: 15_000 }), look()]).ending).toBe('failed')
  })

  test('is watched for as long as it has something to wait for, unless its timeout must be over', () => {
    const begunAt = (ms) => ({ ...unready, now: 50_000, priorRecord: { deployedAt: new Date(ms).toISOString() } })
    expect(play([refused, look(begunAt(0)), look()]).ending).toBeUndefined()
    expect(play([refused, look(begunAt(-600_000)), look()]).ending).toBe('failed')
  })

  test('is no reason to interrupt our own, which may come after it', () => {
    expect(play([look({ ...rival, record: undefined })])).toMatchObject({ did: '', ending: undefined })
  })

  test('ends the run when it supersedes our revision', () => {
    expect(play([succeeds, look({ readyAt: 1000, stableAt: 50_000 }), look(rival)]).ending).toBe('inconclusive')
  })
})
