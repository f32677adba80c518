// Every time and count that decides a verdict, or how soon a run stops. Times are in milliseconds.
// Timeouts of single requests and commands are kept where they are used.

export const TIMING = {
  /** Helm goes on within seconds of the end of a hook or a wait, if it sees it. After this long it is stalled. */
  helmStall: 30_000,
  /** The same once a TTL has removed the hook that Helm 4 waits for, which it never gets over. */
  helmStallOnDeletedHook: 12_000,
  /** How often a stalled Helm is started again. */
  helmRestarts: 2,
  /** How often Helm is started in all, when it keeps losing its connection. */
  helmAttempts: 8,
  /** Helm can fail in 50 ms, so without a pause one second of errors would use up every attempt. */
  helmRetryPause: { first: 250, longest: 4000 },
  /** Helm follows a failed hook within about this long, with its own error. */
  helmExitAfterFailedHook: 2500,

  /** After an outage the kubelet and the controllers back off too: 35 s without an API server left statuses 55 s stale. */
  staleAfterOutage: { perOutageMs: 2, longest: 60_000 },
  /** How long the read that confirms a pass may go unanswered, beyond the deadline. */
  lastRead: 30_000,

  /** Workloads that come up within this long of each other came up together. */
  startedTogether: 1500,
  /** How much longer than before a container that has crashed must stay up. */
  outliveCrash: 5000,
} as const
