/** The pause after the nth failure in a row, from 1: it doubles from `first` up to `longest`. */
export function backoffMs(failures: number, { first, longest }: { first: number; longest: number }): number {
  return Math.min(first * 2 ** (failures - 1), longest)
}
