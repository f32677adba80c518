import { type RollbackOptions, rollbackTrial, UPGRADES } from '../test/support/faults/rollback.ts'
import { truthsOf } from '../test/support/faults/standing.ts'
import { HELM_MAJORS } from '../test/support/process.ts'
import { FAULTS, type Level } from './faults.ts'
import { cycle, inPool, note, type Options, row, seconds, seeded, timed, times } from './measure.ts'

/** The upgrades take turns, each on both Helms. The rest follows from the seed. */
function draw(index: number, seed: number) {
  const random = seeded(`${seed} ${index}`)
  const pick = <const Item>(...items: Item[]) => cycle(items, Math.floor(random.next() * items.length))
  const event = pick('none', 'pre-rollback', 'post-rollback')
  const options: RollbackOptions = {
    helm: cycle(HELM_MAJORS, index),
    upgrade: cycle([...UPGRADES, ...UPGRADES.slice(1)], index >> 1),
    earlier: pick('healthy', 'healthy', 'crashing'),
    rollbackHook: event === 'none' ? undefined : { event, fails: pick(true, false) },
    outageFrom: event === 'none' ? 'pre-upgrade' : pick('pre-upgrade', event, event),
  }
  return { options, fault: pick(...Object.entries(FAULTS)), level: pick<Level>(0, 1, 2) }
}

async function judge(index: number, seed: number) {
  const { options, fault, level } = draw(index, seed)
  const [name, start] = fault
  const { main, standing, ranTwice, ms } = await timed(() => rollbackTrial(options, () => start(level)))
  const { revision, health, rollback } = main.report?.runs[0] ?? {}
  const said = rollback && `${rollback.state} to ${rollback.to}`
  const truths = truthsOf(standing)
  const fitting = truths.filter((truth) => truth.revision === revision)
  const wrong = {
    'wrong `revision`': revision !== undefined && !fitting.length,
    'wrong `health`': health !== 'unknown' && health !== standing.health,
    'wrong `rollback`': !(fitting.length ? fitting : truths).some((truth) => truth.rollback === said),
    'outputs that differ from the report': Object.entries({ revision, health, rollback: rollback?.state }).some(
      ([output, value = '']) => (main.outputs[output] ?? '') !== String(value),
    ),
    locks: standing.records.some(({ status }) => status.startsWith('pending')),
    'hooks run twice': ranTwice.length > 0,
  }
  const apart = {
    'no `revision`': revision === undefined,
    '`health` unknown': health === 'unknown',
    'rollbacks begun': said !== undefined,
    'trials with two true answers': truths.length > 1,
  }
  const { helm, earlier, upgrade, rollbackHook } = options
  const hook = rollbackHook ? `${rollbackHook.fails ? 'failing ' : ''}${rollbackHook.event}` : 'no rollback hook'
  const label = `trial ${index}, Helm ${helm}, ${earlier} then ${upgrade}, ${hook}, ${name} ${level}`
  note(`${label}: revision ${revision}, ${health}, rollback ${said ?? 'none'} (${seconds(ms)})`)
  const misses = Object.entries(wrong).flatMap(([what, is]) => (is ? [what] : []))
  if (misses.length)
    note(`MISSED trial ${index}: ${misses.join(', ')}\n${JSON.stringify({ truths, standing })}\n${main.log}`)
  return { wrong, apart }
}

export async function rollbacks({ runs = 100, seed = 1 }: Options) {
  const outcomes = await inPool(times(runs), 8, (index) => judge(index, seed))
  return (['wrong', 'apart'] as const).flatMap((group) => {
    const flags = outcomes.flatMap((outcome) => Object.entries(outcome[group]))
    return [...Map.groupBy(flags, ([what]) => what)].map(([what, all]) => {
      const count = all.filter(([, is]) => is).length
      const target: [string?, boolean?] = group === 'wrong' ? ['none', !count] : []
      return row(`upgrades with rollback, ${what}`, `${count} of ${runs}`, ...target)
    })
  })
}
