/** In milliseconds. A run lasts minutes and a deleted hook's log a second, so these are far below client-go's. */
export const TIMING = {
  /** Between the pings that keep a load balancer from taking the connection for idle. */
  ping: 1000,
  /** A connection that answers nothing for this long is dead, and one that takes this long to open has failed. */
  silence: 6000,
  /** How long a slow server may take over an answer while it still answers pings. */
  answer: 30_000,
  /** A watch's life where pings vouch for the connection. */
  longWatch: 90_000,
  /** A watch's life where only its punctual end shows that the connection is alive. */
  shortWatch: 3000,
  firstBackoff: 100,
  longestBackoff: 1000,
  longestRetryAfter: 10_000,
  /** How long a single request is retried, from its first failure. */
  retry: 6000,
  /** How long all watches may be down before that is called an outage. */
  outage: 2000,
  /** How long some may be, while others are live. A throttled watch catches up, and the cluster runs on meanwhile. */
  lag: 8000,
  /** How long a server that has just started may refuse what it will later allow. */
  warmUp: 15_000,
  /** How long a credential plugin may run. */
  plugin: 60_000,
  /** The least time between two renewals of a credential that the server keeps refusing. */
  renewal: 2000,
}

export type Timing = typeof TIMING
