// Whether what a ready container keeps logging is still going on.
import type { Repeat } from '../model/snapshot.ts'
import { TIMING } from './timing.ts'

/** Lines that are logged together are one try. */
export function withTry(times: readonly number[], time: number): number[] {
  const { sameTry, kept } = TIMING.repeat
  return time - (times.at(-1) ?? Number.NEGATIVE_INFINITY) < sameTry ? [...times] : [...times, time].slice(-kept)
}

/** `late`: the next try would have come by `at`, unless the program backs off. `over`: it would have even then. */
export function paceOf({ times }: Pick<Repeat, 'times'>, at: number): 'on-time' | 'late' | 'over' {
  const { secondTry, onTime, backOff, slack } = TIMING.repeat
  const [last = 0, before, earlier = before] = times.toReversed()
  if (before === undefined || earlier === undefined) return at - last > secondTry ? 'over' : 'late'
  const pause = Math.max(last - before, before - earlier)
  if (at - last > pause * backOff + slack) return 'over'
  return at - last > pause * onTime + slack ? 'late' : 'on-time'
}
