// Every time and count that decides a verdict, or how soon a run stops. Times are in milliseconds.
// Timeouts of single requests and commands are kept where they are used.

const GRACE = 30_000

export const TIMING = {
  /** How long after its last pre-hook a watched Helm is taken to have applied the manifest. */
  watchedApply: 1000,
  /** How long a release that is ready is still supervised while the watched command goes on. */
  watchedWhileReady: 30_000,
  /** The default window of a release that the command did not wait for: a pod with no probe is ready before it crashes. */
  watchedStability: 3000,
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
  /** How long Helm may take, when it is run again, to apply an object. */
  helmReapply: 60_000,
  /** How long Helm may take to apply a manifest. Nothing tells when it has. */
  helmApply: { least: 10_000, perObject: 300 },
  /** How long a lock that Helm ran into is watched for a sign that its holder is alive. */
  lockWatch: 5000,
  /** The same while the holder has something to wait for, from when it began: a little over Helm's default timeout. */
  lockLifetime: 330_000,
  /** Helm follows a failed hook within about this long, with its own error. */
  helmExitAfterFailedHook: 2500,

  /** After an outage the kubelet and the controllers back off too: 35 s without an API server left statuses 55 s stale. */
  staleAfterOutage: { perOutageMs: 2, longest: 60_000 },
  /** How long the read that confirms a pass may go unanswered, beyond the deadline. */
  lastRead: 30_000,

  /** Helm 3 looks this often whether the release is ready. */
  helmPoll: 2000,
  /** Workloads that come up within this long of each other came up together. */
  startedTogether: 1500,
  /** A container without a probe is ready for the instant before it crashes, which is a plain crash loop. */
  shortestLife: 3000,
  /** How long one must stay up in a chart that is installed to upgrade from, and so has no stability window. */
  baselineLife: 5000,
  /** How much longer than before a container that has crashed must stay up. */
  outliveCrash: 5000,

  /** How long a probable fault must last. */
  grace: GRACE,
  /** The same on kind, when nothing installed could fix it: on a cluster of our own nobody else can act. */
  graceOnKind: 5000,
  /**
   * How far apart the first and the last failed try must be. It is just short of the grace period, since the kubelet
   * tries a mount again after 31 s, and a ReplicaSet a pod after 41 s.
   */
  triesSpan: GRACE - 5000,
  /** What a dependency does on coming up takes this long to show in another object's status. */
  afterDependency: 15_000,
  /** How long a custom resource must say that it has failed. Operators say so for a while too, when they start. */
  resourceFailure: 45_000,
  /** How long a pass waits for one that is progressing, where Helm waits for no custom resource. */
  resourceProgress: 60_000,
  /** For a controller to notice a ready pod, and delete an old one. */
  rolloutHandover: 10_000,
  /** A node takes pods before its agents have brought their drivers and runtimes. */
  nodeStart: 180_000,
  /** A scheduler that runs answers well within this. */
  schedulerAnswer: 10_000,
  /** The Job controller and Helm take this long to act on a failure, and Helm applies delete policies only if it does. */
  jobVerdict: 5000,
  /** A new attempt has recovered once it has run this many times as long as the failed one, and `plus` more. */
  recoveredAfter: { times: 2, plus: 5000 },
  /**
   * When the log names what is not yet confirmed: a fault that the cluster states, one that is read from a probe or a
   * log, a pod that is merely not ready, and anything at all once so much of the timeout has gone.
   */
  nameAfter: { cause: 5000, symptom: 15_000, slow: 60_000, shareOfTimeout: 0.75 },

  /**
   * How long a port of a Service must stay closed in a ready release: when the process is seen to listen somewhere
   * else, and when it may only be slow to start.
   */
  closedPort: { elsewhere: 25_000, silent: 60_000 },
  /** How long a probe must be refused by a process that an argument or a variable binds to loopback. */
  toldLoopback: 5000,
  /** How long a pass waits for an answer that a check, or a probe of the kubelet, is due to give. */
  checkAnswer: 5000,

  /** How many identical failures confirm a fault. A container may need a sibling, whose start is not seen. */
  failures: {
    crash: 3,
    /** Of a program that rejects a setting. The kubelet starts it again at once, so the second costs little. */
    rejection: 1,
    rejectionWithState: 2,
    /** Of a login that the chart gives differently to its two ends, where earlier starts did not reach the server. */
    wrongLogin: 2,
    resource: 3,
    crashBesideSibling: 4,
    oomKill: 2,
    workerKill: 5,
    probeKill: 4,
    wrongPortKill: 2,
    pull: 2,
    afterDependency: 2,
    toName: 2,
  },
  /** After this many failed pulls, one has been made with a pull secret that came after the pod. */
  pullsToSeeSecret: 4,
  /** How many rollouts by another writer fail a release that was ready. */
  foreignRollouts: 2,

  /** What a ready container logs again and again. */
  repeat: {
    /** So many tries make a warning. Entries within `sameTry` of each other are one, and the last `kept` are known. */
    tries: 3,
    sameTry: 500,
    kept: 100,
    /** How long a second try is waited for. */
    secondTry: 15_000,
    /** A try is due after so many times the last pause, and `slack`. With jitter, a pause that doubles can grow fourfold. */
    onTime: 1.25,
    backOff: 4,
    slack: 500,
    /** How long a pass waits after the window, at most and for each second of it, and after the last reading of a log. */
    longestHold: 20_000,
    holdPerWindow: 2,
    stale: 5000,
  },

  /** Two watches tell of the same thing within this long of each other. */
  watchSkew: 1000,
  /** A container's start or end is seen up to this late, and a Service takes as long to route to a ready pod. */
  seenLate: 3000,
  /** An object that Helm has deleted is seen to be going within this long. */
  deletionSeen: 5000,
  /** A kill that is reported this soon after a container's start was of the run before. */
  killOfEarlierRun: 500,
  /** How long a stop waits for a container's log: for the last lines after its exit, and for the first after its start. */
  logWait: { afterExit: 2000, afterStart: 3000 },
} as const
