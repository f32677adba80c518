import { createHash } from 'node:crypto'
import { setTimeout as sleep } from 'node:timers/promises'

export interface Row {
  what: string
  measured: string
  target: string
  met?: boolean
}

/** What the command line gives each section. */
export interface Options {
  runs?: number
  seed?: number
  /** Another build's `dist` folder. */
  against?: string
  /** A folder of case files. */
  cases?: string
}

export function median(values: readonly number[]) {
  const sorted = values.toSorted((a, b) => a - b)
  const [low = Number.NaN, high = low] = sorted.slice((sorted.length - 1) >> 1, (sorted.length >> 1) + 1)
  return (low + high) / 2
}

export const seconds = (ms: number) => `${(ms / 1000).toFixed(ms < 10_000 ? 2 : 1)} s`

export const spread = (values: readonly number[]) =>
  `${seconds(median(values))} (${seconds(Math.min(...values))} to ${seconds(Math.max(...values))})`

/** One line of the results. Leave `met` out for a figure that has no target. */
export const row = (what: string, measured: string, target = '', met?: boolean): Row => ({
  what,
  measured,
  target,
  met,
})

export function print({ what, measured, target, met }: Row) {
  console.log(`| ${what} | ${measured} | ${target} | ${met === undefined ? '' : met ? 'met' : 'MISSED'} |`)
  if (met === false) process.exitCode = 1
}

export async function timed<Result extends object>(work: () => Promise<Result>) {
  const startedAt = Date.now()
  const result = await work()
  return { ...result, startedAt, ms: Date.now() - startedAt }
}

/** Runs the two in turn, and the other goes first in each round. */
export async function inTurn<Result>(rounds: number, contenders: [() => Promise<Result>, () => Promise<Result>]) {
  const results: [Result[], Result[]] = [[], []]
  for (const round of times(rounds)) {
    for (const index of round % 2 ? ([1, 0] as const) : ([0, 1] as const)) {
      // A run ends on a tick of the kubelet, which comes each second. Begun at once, every run would meet the same phase.
      await sleep((1000 * round) / rounds)
      results[index].push(await contenders[index]())
    }
  }
  return results
}

/** Maps `items` through `work`, with no more than `width` under way. */
export async function inPool<Item, Result>(
  items: readonly Item[],
  width: number,
  work: (item: Item, index: number) => Promise<Result>,
) {
  const results: Result[] = []
  const queue = items.entries()
  const worker = async () => {
    for (const [index, item] of queue) results[index] = await work(item, index)
  }
  await Promise.all(Array.from({ length: width }, worker))
  return results
}

export const times = (count: number) => Array.from({ length: count }, (_, index) => index)

/** Goes round, for an index past the end. */
export function cycle<Item>(items: readonly Item[], index: number): Item {
  const item = items[index % items.length]
  if (item === undefined) throw new Error('There is nothing to choose from.')
  return item
}

export interface Random {
  next(): number
  pick<Item>(items: readonly Item[]): Item | undefined
}

export function seeded(seed: string): Random {
  let draws = 0
  const next = () => createHash('sha256').update(`${seed} ${draws++}`).digest().readUInt32BE() / 2 ** 32
  return { next, pick: (items) => items[Math.floor(next() * items.length)] }
}

/** Shuffles the groups into one list. A group's weight is shared among its items, which run an exponential race. */
export function inWeightedOrder<Item>(groups: Iterable<{ items: readonly Item[]; weight: number }>, random: Random) {
  const drawn: { item: Item; turn: number }[] = []
  for (const { items, weight } of groups)
    for (const item of items) drawn.push({ item, turn: (-Math.log(random.next()) * items.length) / weight })
  return drawn.sort((a, b) => a.turn - b.turn).map(({ item }) => item)
}

export const shuffled = <Item>(items: readonly Item[], random: Random) =>
  inWeightedOrder([{ items, weight: 1 }], random)

/** Progress goes to standard error, so that the results can be piped. */
export const note = (line: string) => console.error(line)
