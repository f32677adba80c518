/** How much of each thing a summary may show. */
export interface Room {
  /** Logs of each run besides that of the failing container, which always stays. */
  otherLogs: number
  /** Of a failing container's log; the others get a quarter. */
  logLines: number
  events: number
  states: number
  /** Of one description, and of what one Helm command said. */
  textLines: number
  /** Of the tree and of each table. */
  rows: number
  /** Runs whose evidence is shown. */
  runs: number
  /** Faults that are told in full. */
  faults: number
  /** Of each list. */
  items: number
}

const AMPLE: Room = {
  otherLogs: 20,
  logLines: 240,
  events: 200,
  states: 12,
  textLines: 400,
  rows: 1000,
  runs: 100,
  faults: 50,
  items: 100,
}

/** What is given up, in this order, until the summary fits. The last step fits whatever the report holds. */
const CUTS: readonly (Partial<Room> & { what: string })[] = [
  { what: 'logs', otherLogs: 5, logLines: 60 },
  { what: 'logs', otherLogs: 0, logLines: 20 },
  { what: 'events', events: 30 },
  { what: 'events', events: 0 },
  { what: 'descriptions', states: 2, textLines: 120 },
  { what: 'descriptions', states: 0, textLines: 30 },
  { what: 'the evidence of later runs', runs: 10 },
  { what: 'long tables and lists', rows: 100, items: 20 },
  { what: 'the details of later faults', runs: 2, faults: 10 },
  { what: 'the details of later faults', runs: 0, faults: 1, rows: 20, items: 5 },
]

/** Each room in turn, the amplest first, with what has been cut to reach it. */
export function* rooms(): Generator<{ room: Room; cut: string[] }> {
  let room = AMPLE
  const cut = new Set<string>()
  yield { room, cut: [] }
  for (const { what, ...less } of CUTS) {
    room = { ...room, ...less }
    yield { room, cut: [...cut.add(what)] }
  }
}

/** For a comment or an issue, each in turn. The last fits whatever the report holds. */
export const COMMENT_ROOMS: readonly Room[] = [
  { ...AMPLE, faults: 3, rows: 30, items: 10 },
  { ...AMPLE, faults: 1, rows: 10, items: 3, textLines: 20 },
  { ...AMPLE, faults: 0, rows: 0, items: 1 },
]
