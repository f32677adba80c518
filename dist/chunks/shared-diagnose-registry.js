import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  awaitedOf,
  doesWork,
  isUnreadable,
  vanishedOf
} from "./shared-judge-awaited.js";
import {
  nearMiss
} from "./shared-model-near-miss.js";
import {
  isStale,
  isWorkload,
  readinessOf,
  runsToEnd
} from "./shared-judge-readiness.js";
import {
  containersOf,
  podSpecOf,
  referencesOf
} from "./shared-model-pod-spec.js";
import {
  listOf,
  plural,
  shortened
} from "./shared-model-words.js";
import {
  conditionOf,
  isCustom,
  isKind,
  isMapping,
  keyOf,
  labelOf,
  refOf,
  valueAt
} from "./shared-model-kube.js";

// src/diagnose/fields.ts
function podField({ ref, object }, ...path) {
  const pod = podSpecOf(object);
  return { object: ref, path: pod ? [...pod.path, ...path] : ["spec"] };
}
function containerField(workload, name, ...path) {
  const placed = containersOf(workload.object).find(({ container }) => container.name === name);
  return placed ? { object: workload.ref, path: [...placed.path, ...path] } : podField(workload);
}
function fieldTarget(object, path) {
  return { kind: valueAt(object, path) == null ? "missing" : "field", object: refOf(object), path };
}
function targetOf(workload, { path }) {
  return fieldTarget(workload.object, path);
}
function processTarget(workload, container) {
  return { kind: "process", ...containerField(workload, container) };
}
function securityField(workload, container, name) {
  const fields = [
    containerField(workload, container, "securityContext", name),
    podField(workload, "securityContext", name)
  ];
  return fields.find(({ path }) => path.at(-1) === name && valueAt(workload.object, path) != null);
}

// src/diagnose/messages/field-path.ts
function formatPath(path) {
  return path.map((step, index) => {
    if (typeof step === "number") return `[${step}]`;
    return /^[\w-]+$/.test(step) ? `${index ? "." : ""}${step}` : `[${JSON.stringify(step)}]`;
  }).join("");
}
function leavesOf(value, path = []) {
  if (Array.isArray(value)) return value.flatMap((item, index) => leavesOf(item, [...path, index]));
  if (!isMapping(value)) return [{ path, value }];
  return Object.entries(value).flatMap(([key, item]) => leavesOf(item, [...path, key]));
}
function itemsPicked(list, selector) {
  if (/^\d+$/.test(selector)) return [Number(selector)];
  const pairs2 = Array.from(selector.matchAll(/(?:^|,)(\w+)=(?:"([^"]*)"|([^,]*))/g));
  const picks = (item) => pairs2.every(([, key = "", quoted2, bare]) => {
    const value = valueAt(item, [key]);
    return value === void 0 && key === "protocol" || String(value) === (quoted2 ?? bare);
  });
  return list.flatMap((item, index) => pairs2.length > 0 && picks(item) ? [index] : []);
}
function walk(value, text, path) {
  const rest = text.replace(/^\./, "");
  if (!rest) return [path];
  const into = (step, length) => walk(valueAt(value, [step]), rest.slice(length), [...path, step]);
  const [bracket, inside = ""] = /^\[((?:"[^"]*"|[^\]"])*)\]/.exec(rest) ?? [];
  if (bracket) {
    if (!Array.isArray(value))
      return into(
        /^\d+$/.test(inside) && !isMapping(value) ? Number(inside) : inside.replace(/^"|"$/g, ""),
        bracket.length
      );
    const picked = itemsPicked(value, inside);
    return picked.length > 0 ? picked.flatMap((index) => into(index, bracket.length)) : [path];
  }
  if (Array.isArray(value)) return value.flatMap((_, index) => into(index, 0));
  const [key] = Object.keys(isMapping(value) ? value : {}).filter((name) => name && rest.startsWith(name) && /^(?:$|[.[])/.test(rest.slice(name.length))).sort((a, b) => b.length - a.length);
  if (key) return into(key, key.length);
  const [word = rest] = /^[^.[]+/.exec(rest) ?? [];
  return /^[A-Z]\w*\./.test(rest) ? walk(value, rest.slice(word.length), path) : into(word, word.length);
}
function resolveField(object, field) {
  return walk(object, field.slice(0, 1e3), []);
}

// src/diagnose/words.ts
function nameOf({ ref, hook }) {
  if (!hook) return labelOf(ref);
  return `${hook.event === "test" ? "Test" : "Hook"} ${labelOf(ref)}`;
}
function times(count) {
  return ["once", "twice"][count - 1] ?? `${count} times`;
}
function seconds(ms) {
  return `${Math.max(0, Math.round(ms / 1e3))} s`;
}
function clip(text, limit = 240) {
  return shortened(text.replace(/\s+/g, " ").trim(), limit);
}
function eventLine({ reason, count, message }) {
  return `${reason}${count > 1 ? ` \xD7${count}` : ""}: ${clip(message, 600)}`;
}

// src/diagnose/containers.ts
function readContainers(view) {
  return view.workloads.flatMap(
    (workload) => workload.pods.flatMap(
      (pod) => containersOf(pod.object).map(({ container, init }) => {
        const statuses = init ? pod.object.status?.initContainerStatuses : pod.object.status?.containerStatuses;
        return {
          workload,
          pod,
          spec: container,
          status: statuses?.find(({ name }) => name === container.name),
          role: init ? container.restartPolicy === "Always" ? "sidecar" : "init" : "main",
          runs: view.runsOf(pod.object, container.name)
        };
      })
    )
  );
}
function podContainers(view) {
  return view.once(readContainers);
}

// src/diagnose/logs/connection.ts
var TROUBLES = [
  [
    "unresolved",
    /no such host|bad address|name or service not known|name does not resolve|(?:could ?n[o']t|cannot|can't|unable to|failed to) (?:resolve|translate host)|failure in name resolution|ENOTFOUND|EAI_AGAIN|UnknownHost|unknown (?:mysql )?(?:server )?host|NXDOMAIN|host not found|getaddrinfo|server misbehaving|failed to lookup address|server can't find/i
  ],
  ["refused", /connection refused|ECONNREFUSED|ConnectionRefused|connection to \S+ refused/i],
  [
    "silent",
    /(?:could ?n[o']t|cannot|can't|unable to|failed to|error) (?:connect|reach|dial)|no connection|connect(?:ion|ing)?\b.{0,80}\b(?:timed? ?out|failed$|reset)|dial (?:tcp|udp)|i\/o timeout|download timed out|ETIMEDOUT|EHOSTUNREACH|no route to host|\bunreachable\b|not reachable|no reachable servers|communications link failure|- no response/i
  ],
  [
    "waiting",
    /\bwait(?:ing)? (?:for|on|until)\b|\bnot (?:yet )?(?:ready|available|up)\b|\bunavailable\b|\bretrying\b/i
  ]
];
var ANSWERED = /authentication|password|access denied|x509|certificate|does not exist|\bSASL\b/i;
function troubleIn(line) {
  return ANSWERED.test(line) ? void 0 : TROUBLES.find(([, pattern]) => pattern.test(line))?.[0];
}
var HOST = "[a-z0-9](?:[a-z0-9_.-]{0,251}[a-z0-9])?";
var ENDPOINTS = [
  `\\blookup (?<host>${HOST})(?: on |: )`,
  `://(?:[^/@\\s]*@)?(?<host>${HOST})(?::(?<port>\\d{2,5}))?`,
  `host=['"]?(?<host>${HOST})['"]?(?:,? port=['"]?(?<port>\\d{2,5}))?`,
  `(?:server (?:at|on)|host name|host|bad address|upstream) ['"](?<host>${HOST})(?::(?<port>\\d{2,5}))?['"](?:[^,]{0,40}, port (?<later>\\d{2,5}))?`,
  `(?:ENOTFOUND|EAI_AGAIN|UnknownHostException:|resolve host:?|can't find|can't resolve|getaddrinfo for) ['"]?(?<host>${HOST})`,
  `\\bto (?<host>${HOST}) (?:\\([^)]*\\) )?port (?<port>\\d{2,5})`,
  `(?<![\\w.:/-])(?<host>(?:\\d{1,3}\\.){3}\\d{1,3}|(?=[a-z])${HOST}|\\[::1?\\])(?:/[\\d.]+)?:(?<port>\\d{2,5})\\b(?!:\\d)`,
  `remote host \\((?<host>[\\d.]+)\\)`
].map((source) => new RegExp(source, "gi"));
var SOURCE_FILE = /\.(?:go|py|js|mjs|ts|rs|java|rb|c|cc|cpp|cs|php|sh|kt|ex)$/;
function endpointIn(line) {
  for (const pattern of ENDPOINTS) {
    for (const { groups } of line.matchAll(pattern)) {
      const port = groups?.port ?? groups?.later;
      if (groups?.host && !SOURCE_FILE.test(groups.host)) {
        return { host: groups.host, port: port ? Number(port) : void 0 };
      }
    }
  }
  return void 0;
}
function isLoopback(host) {
  return /^(?:localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])$/.test(host);
}
function hostWords(text) {
  return text.toLowerCase().match(/(?<![\w.]|\w-|(?<!\/)\/)[a-z0-9](?:[a-z0-9.-]*[a-z0-9])?(?![\w])/g) ?? [];
}

// src/diagnose/logs/entry.ts
import { stripVTControlCharacters } from "node:util";
var LEVELS = [
  ["fatal", /^(?:f|ftl|fatal|fata|panic|dpanic|emerg|emergency|alert|crit|critical|60)$/i],
  ["error", /^(?:e|err|erro|error|eror|severe|fail|50)$/i],
  ["warning", /^(?:w|wrn|warn|warning|40)$/i],
  ["info", /^(?:i|d|inf|info|information|notice|note|log|hint|detail|statement|dbg|debug|trace|[123]0)$/i]
];
var levelNamed = (name) => LEVELS.find(([, pattern]) => pattern.test(String(name)))?.[0];
var WORDS = "fatal|panic|emerg|alert|crit|critical|error|err|severe|warn|warning|info|notice|debug|trace";
var LEVEL_MARKS = [
  /^([IWEF])\d{4} \d\d:\d\d:\d\d/,
  // klog
  /\b(?:level|lvl|severity)="?(\w+)/i,
  new RegExp(`^.{0,60}?[[<(] ?(${WORDS}|note) ?[\\]>)]`, "i"),
  /^.{0,80}?\b(FATAL|FATA|FTL|PANIC|CRITICAL|ERROR|ERRO|ERR|SEVERE|WARNING|WARN|WRN|INFO|INF|NOTICE|DEBUG|DBG|TRACE|(?:LOG|HINT|DETAIL|STATEMENT)(?=:))\b/,
  new RegExp(`^(?:[\\w./-]+: )?(${WORDS}|fail|note|hint)(?: error)?[:!\\t]`, "i")
];
var TIMESTAMP = /^\[?\d{4}[-/]\d\d[-/]\d\d[T ]\d\d:\d\d:\d\d(?:[.,]\d+)?(?:Z| ?[+-]\d\d:?\d\d| UTC)?\]?\s*/;
var KLOG_HEAD = /^[IWEF]\d{4} \d\d:\d\d:\d\d\.\d+\s+\d+ /;
function jsonEntry(line) {
  if (!line.startsWith("{") || !line.endsWith("}")) return void 0;
  let fields;
  try {
    fields = JSON.parse(line);
  } catch {
    return void 0;
  }
  const first = (...names2) => names2.map((name) => fields[name]).find((value) => value != null);
  const message = first("msg", "message", "@message", "event", "short_message");
  const level = levelNamed(first("level", "severity", "lvl", "@level", "log.level", "levelname", "s"));
  if (typeof message !== "string") return { text: line, level };
  const error = first("error", "err", "exception", "error.message", "cause", "reason");
  const detail = error && typeof error === "object" && "message" in error ? error.message : error;
  const head = [message, typeof detail === "string" ? detail.split("\n")[0] : void 0].filter(Boolean).join(": ");
  const rest = Object.entries(fields).flatMap(
    ([name, value]) => typeof value === "object" || value === message || value === error || ENVELOPE.test(name) ? [] : [`${name}=${value}`]
  );
  return { text: [head, ...rest].join(" "), level };
}
var ENVELOPE = /^@?(?:level|severity|lvl|log\.level|levelname|t|ts|time|timestamp|asctime|caller|logger|logger_name|thread|thread_name|pid|hostname|v|stack|stacktrace|stack_trace|trace_?id|span_?id)$/i;
function entryOf(line) {
  const plain = stripVTControlCharacters(line).trimEnd();
  const json = jsonEntry(plain);
  if (json) return json;
  const text = plain.replace(TIMESTAMP, "");
  const level = LEVEL_MARKS.values().map((mark) => mark.exec(text)?.[1]).find(Boolean);
  return { text: text.replace(KLOG_HEAD, ""), level: level === void 0 ? void 0 : levelNamed(level) };
}
var PASSING_DETAIL = /\d\d:\d\d:\d\d(?:[.,]\d+)?|\b[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}\b|\b(?:0x)?(?=[a-f]*\d)[0-9a-f]{7,}\b|\d+(?:\.\d+)+(?::\d+)?|\b\d+(?=[nµum]?s\b)|\d{4,}|\bpid[ =:]*\d+|\[\d+\]|\d+#\d+/gi;
function signatureOf(text) {
  return text.replace(PASSING_DETAIL, "#");
}

// src/diagnose/logs/decisive.ts
var NOISE = /^\s*$|^\s+(?:at |File "|from |\.\.\. \d+ |\^|~|\/\S+:\d+|\d+: |raise |return |throw )|^\s*[\W_]*$|^goroutine \d+ |^created by |^[\w./-]+[\w)]\.[\w.]+\(.*\)$|^\S+\.\(\*?\w+\)\.|^Terminated$|^Traceback \(|^During handling of|^The above exception|^#\d+ |^[Ss]tack (?:back)?trace:|^note: run with `RUST_BACKTRACE|^Node\.js v\d|^npm (?:ERR!|error|notice)|^error Command failed with exit code|^\(Background on this error|^\+{1,3} |^(?:Try|Run|See|Use) ['"`].*(?:--help|-h)\b/;
var USAGE = /^\s*(?:usage\b[^:]{0,60}:|(?:available |global )?(?:flags|options|commands):\s*$|BusyBox v\d)/i;
var BAD_FLAG = /\b(?:unknown|unrecognized|unrecognised|invalid|illegal|unexpected|no such|bad) (?:shorthand |long |short )?(?:flag|option|argument|command)s?\b|flag provided but not defined|flag needs an argument|requires an argument/i;
var EXCEPTION = /^(?:Exception in thread "[^"]*" |Unhandled exception\. |Uncaught )?[\w.$]*(?:Error|Exception)\b(?: \[\w+\])?(?::|$)|^(?:[a-z_]\w*\.)+[A-Z]\w+: /;
var CRASH = /^Caused by: |^panic: |^fatal error: |panicked at |^Assertion |Segmentation fault/;
var FAILURE = /\b(?:error|fail(?:s|ed|ure)?|fatal|cannot|can't|could ?n[o']t|unable|denied|refused|invalid|missing|required|not (?:found|set|permitted|allowed|supported|valid|defined|ok)|no such|unknown|unexpected|unsupported|forbidden|unauthorized|timed? ?out|expired|mismatch|corrupt(?:ed)?|must|does not|already|bad|read-only|unreachable|out of memory|unbound)\b/i;
var TOLERATED = /\b(?:continuing|ignor(?:ing|ed)|optional|falling back|skipping|non-?fatal|deprecated|using defaults?)\b/i;
var VAGUE = /\b(?:fatal|error|errors|err|critical|level|msg|exit(?:s|ed|ing)?|abort(?:ed|ing)?|fail(?:s|ed|ure)?|giving|up|shut(?:ting)?|down|shutdown|terminat\w+|stopp\w+|quitting|bye|start(?:up|ing)?|run|boot|initiali[sz]\w+|init|application|app|server|service|process|command|program|job|migrations?|tests?|main|status|code|non-zero|with|due|to|the|an?|see|above|logs?|for|details|previous|unrecoverable|occurred|now|cannot|unable|could|not|continue|\d+)\b|\W+/gi;
var isVague = (text) => text.replace(VAGUE, "") === "";
var TELLING = 2;
function weightOf({ text, level }) {
  if (level === "info") return FAILURE.test(text) ? 1.2 : 0.5;
  if (level === "warning" || level !== "fatal" && TOLERATED.test(text)) return 1.2;
  if (isVague(text)) return level || FAILURE.test(text) ? 1.4 : 0.8;
  if (level === "fatal" || CRASH.test(text) || BAD_FLAG.test(text)) return 5;
  if (EXCEPTION.test(text)) return 4.5;
  if (level === "error") return 4;
  return FAILURE.test(text) ? 3 : 1;
}
var HEADING = /panicked at \S+:\d+:\d+:$|^Caused by:$|^Description:$/;
function significantEntries(lines) {
  const entries = [];
  let inUsage = false;
  let heading;
  for (const line of lines) {
    const entry = entryOf(line);
    const text = entry.text.trim();
    if (heading !== void 0 && text) {
      entries.push({ text: `${heading} ${text}`.trim(), level: "fatal" });
      heading = void 0;
    } else if (HEADING.test(text)) {
      heading = text === "Description:" ? "" : text;
    } else if (USAGE.test(text)) {
      inUsage = true;
    } else if (!NOISE.test(entry.text)) {
      const isHelp = inUsage && (/^\s/.test(entry.text) || !(entry.level || FAILURE.test(text)));
      if (!isHelp) entries.push({ text, level: entry.level });
    }
  }
  return entries;
}
function readLog(lines) {
  const entries = significantEntries(lines);
  const ranked = entries.map((entry, index) => {
    const weight = weightOf(entry);
    const age = Math.min(1.5, (entries.length - 1 - index) * 0.1);
    return { entry, index, weight, score: weight - (weight < TELLING ? age / 10 : age) };
  }).sort((a, b) => b.score - a.score || b.index - a.index);
  const [best] = ranked;
  const tail = entries.slice(-5);
  if (!best) {
    const usage = lines.find((line2) => USAGE.test(line2))?.trim();
    return { line: usage, telling: usage !== void 0, clues: [], others: [], tail };
  }
  const line = best.entry.text;
  const telling = ranked.filter(({ weight, entry }) => weight >= TELLING && entry.text !== line);
  const wrapped = telling.filter(({ entry, index }) => !entry.level && Math.abs(index - best.index) <= 2);
  const others = [telling[0]?.entry.text, tail.at(-1)?.text].filter((text) => text !== void 0);
  return {
    line,
    telling: best.weight >= TELLING,
    clues: [line, ...wrapped.map(({ entry }) => entry.text)],
    others: [...new Set(others)].filter((text) => text !== line),
    tail
  };
}

// src/diagnose/failures.ts
var LOG_WAIT_MS = 2e3;
var VERDICT_WAIT_MS = 5e3;
var readings = () => /* @__PURE__ */ new Map();
function logOf(view, run) {
  if (!run) return readLog([]);
  const cache = view.once(readings);
  const lines = run.log.lines.length > 0 ? run.log.lines : run.exit?.message?.split("\n") ?? [];
  const reading = cache.get(run) ?? readLog(lines);
  cache.set(run, reading);
  return reading;
}
function wasCutShort({ pod }, run) {
  const { metadata, status } = pod.object;
  const isGoing = pod.deletedAt !== void 0 || metadata.deletionTimestamp || status?.reason === "DeadlineExceeded";
  return Boolean(isGoing) && run.exit?.reason !== "OOMKilled" && [137, 143].includes(run.exit?.code ?? 0);
}
function hasFailedForGood({ finite, hook, live }) {
  return finite && (hook?.phase === "failed" || live !== void 0 && readinessOf(live.object).state === "failed");
}
function hasSucceeded({ finite, hook, live }) {
  if (!finite || !live) return false;
  if (hook?.phase === "succeeded") return true;
  const { object } = live;
  return isKind(object, "Pod") ? object.status?.phase === "Succeeded" : readinessOf(object).state === "ready";
}
function endedRuns(container) {
  return container.runs.filter((run) => run.exit !== void 0 && !wasCutShort(container, run)).map((run) => ({ container, run }));
}
function isDisturbed(view, { pod, spec }) {
  return view.snapshot.disturbances.some(
    (it) => it.kind === "restart" && it.pod?.uid === pod.object.metadata.uid && it.container === spec.name
  );
}
function failedAlike(view, a, b) {
  if (a.run.exit.code !== b.run.exit.code) return false;
  if (a.run.exit.code === 137 || a.run.exit.code === 143) return a.run.exit.reason === b.run.exit.reason;
  const [first, second] = [a, b].map(({ container, run }) => {
    const { line } = logOf(view, run);
    if (line === void 0 && run.log.state !== "read") return void 0;
    return signatureOf((line ?? "").replaceAll(container.pod.object.metadata.name, ""));
  });
  return first === void 0 || second === void 0 || first === second;
}
function alikeTimes(view, attempts, last) {
  const streak = attempts.slice(attempts.findLastIndex((attempt) => !failedAlike(view, attempt, last)) + 1);
  const times2 = [];
  let previous;
  for (const attempt of streak) {
    const { container, run } = attempt;
    const samePod = previous?.container === container;
    if (previous && !samePod && container.pod.firstSeenAt < previous.run.exit.seenAt) continue;
    const before = samePod && previous ? previous.run.attempt + 1 : streak.length === attempts.length ? 0 : run.attempt;
    const unseen = Math.min(10, Math.max(0, run.attempt - before));
    times2.push(...Array(unseen).fill(previous?.run.firstSeenAt ?? run.firstSeenAt), run.firstSeenAt);
    previous = attempt;
  }
  return times2;
}
function hasNoRetry({ workload, pod }) {
  const object = workload.live?.object;
  if (!object || pod.object.spec?.restartPolicy !== "Never") return false;
  return isKind(object, "Job") ? object.spec?.backoffLimit === 0 && !object.spec.podFailurePolicy : workload.finite;
}
function failureOf(view, group) {
  const attempts = group.flatMap(endedRuns).sort((a, b) => a.run.exit.seenAt - b.run.exit.seenAt);
  const last = attempts.at(-1);
  if (!last) return [];
  const { container, run } = last;
  const { workload, role, pod, status } = container;
  const mayEnd = role === "init" || role === "main" && workload.finite;
  if (mayEnd && run.exit.code === 0) return [];
  const phase = pod.object.status?.phase;
  const workIsOver = pod.object.status?.containerStatuses?.every(({ state }) => state?.terminated);
  if (phase === "Succeeded" || role === "sidecar" && workload.finite && workIsOver) return [];
  const disturbed2 = isDisturbed(view, container);
  const forGood = hasFailedForGood(workload) || hasNoRetry(container) && view.now - run.exit.seenAt > VERDICT_WAIT_MS;
  const retry = group.flatMap(({ runs }) => runs).findLast((it) => !it.exit && it.firstSeenAt >= run.exit.seenAt - 1e3);
  if (retry && !disturbed2 && !forGood) {
    const outlived = view.now - retry.firstSeenAt > 2 * (run.exit.ranMs ?? 0) + 5e3;
    const recovered2 = !mayEnd && status?.ready && (attempts.length < 2 || view.snapshot.readyAt !== void 0);
    if (outlived || recovered2) return [];
  }
  return [
    {
      ...container,
      run,
      log: logOf(view, run),
      alike: alikeTimes(view, attempts, last),
      attempts: Math.max(attempts.length, run.attempt + 1),
      final: forGood ? "for-good" : disturbed2 ? "once-ready" : void 0,
      retrying: retry !== void 0,
      awaitsLog: ["pending", "unread"].includes(run.log.state) && view.now - run.exit.seenAt < LOG_WAIT_MS
    }
  ];
}
function readFailures(view) {
  const groups = Map.groupBy(
    podContainers(view).filter(({ workload, runs }) => runs.some(({ exit }) => exit) && !hasSucceeded(workload)),
    ({ workload, pod, spec }) => {
      const isReplaced = workload.finite || pod.object.status?.phase === "Failed";
      return `${isReplaced ? keyOf(workload.ref) : pod.object.metadata.uid}/${spec.name}`;
    }
  );
  const failures = [...groups.values()].flatMap((group) => failureOf(view, group)).filter((it) => !wasReplaced(it));
  const keyOfEnd = ({ workload, spec }, { exit }) => `${keyOf(workload.ref)}/${spec.name}/${exit.code}`;
  const logged = new Map(
    [...groups.values()].flat().flatMap(endedRuns).filter(({ run }) => run.log.lines.length > 0 && run.log.state === "read").map(({ container, run }) => [keyOfEnd(container, run), run])
  );
  return failures.map((failure) => {
    const isUnknown = failure.run.log.lines.length === 0 && failure.run.log.state !== "read";
    const like = isUnknown ? logged.get(keyOfEnd(failure, failure.run)) : void 0;
    return like ? { ...failure, run: { ...failure.run, log: like.log }, log: logOf(view, like) } : failure;
  });
}
function wasReplaced({ workload, pod }) {
  if (workload.finite || pod.object.status?.phase !== "Failed") return false;
  const isReady = workload.live !== void 0 && readinessOf(workload.live.object).state === "ready";
  return isReady || conditionOf(pod.object, "DisruptionTarget")?.status === "True";
}
function failuresOf(view) {
  return view.once(readFailures);
}
function siblingsNeeded({ pod, spec, log }) {
  if (log.telling && !log.clues.some(troubleIn)) return [];
  const { initContainerStatuses = [], containerStatuses = [] } = pod.object.status ?? {};
  return [...initContainerStatuses, ...containerStatuses].filter(
    ({ name, state }) => name !== spec.name && state?.running
  );
}
function certaintyOf(failure, needed = 3, unmendable = false) {
  if (failure.final) return { class: "certain" };
  const isPatient = !unmendable && siblingsNeeded(failure).length > 0;
  return { class: "probable", times: failure.alike, needed: isPatient ? Math.max(needed, 4) : needed, unmendable };
}

// src/diagnose/services.ts
function podLabelsOf(workload) {
  const path = podSpecOf(workload.object)?.path;
  const labels = path && valueAt(workload.object, [...path.slice(0, -1), "metadata", "labels"]);
  return labels && typeof labels === "object" ? labels : {};
}
function selects(selector, labels) {
  return Object.entries(selector).every(([key, value]) => labels?.[key] === value);
}
function indexServices(view) {
  const rendered = view.snapshot.rendered.map(({ object }) => object).filter((object) => isKind(object, "Service"));
  const services = [...rendered, ...view.list("Service")];
  const labelled = view.workloads.flatMap(
    (workload) => [podLabelsOf(workload), ...workload.pods.map(({ object }) => object.metadata.labels ?? {})].flatMap(
      (labels) => Object.entries(labels).map(([key, value]) => ({ pair: `${key}=${value}`, labels, workload }))
    )
  );
  return {
    byKey: new Map(services.map((service) => [keyOf(refOf(service)), service])),
    byAddress: new Map(services.map((service) => [service.spec?.clusterIP, service])),
    byLabel: Map.groupBy(labelled, ({ pair }) => pair)
  };
}
function serviceAt(view, host, namespace) {
  const { byKey, byAddress } = view.once(indexServices);
  if (/^[\d.]+$/.test(host)) return byAddress.get(host);
  const labels = host.toLowerCase().replace(/\.svc(?:\..*)?$/, "").split(".");
  const named = (name = "", where = namespace) => byKey.get(keyOf({ kind: "Service", name, namespace: where }));
  const ofPod = /-\d+$/.test(labels[0] ?? "") && labels.length > 1 && labels.length <= 3;
  return (labels.length <= 2 ? named(...labels) : void 0) ?? (ofPod ? named(...labels.slice(1)) : void 0);
}
function servicesNamedIn(view, text, namespace) {
  return [...new Set(hostWords(text))].flatMap((word) => serviceAt(view, word, namespace) ?? []);
}
function backendsOf(view, service) {
  const selector = isKind(service, "Service") ? service.spec?.selector ?? {} : {};
  const { byLabel } = view.once(indexServices);
  const [rarest = []] = Object.entries(selector).map(([key, value]) => byLabel.get(`${key}=${value}`) ?? []).sort((a, b) => a.length - b.length);
  const matches = rarest.filter(
    ({ labels, workload }) => workload.ref.namespace === service.metadata.namespace && selects(selector, labels)
  );
  return [...new Set(matches.map(({ workload }) => workload))];
}
function throughServices(view, refs) {
  return refs.flatMap((ref) => {
    const service = view.once(indexServices).byKey.get(keyOf(ref));
    return [ref, ...service ? backendsOf(view, service).map((backend) => backend.ref) : []];
  });
}

// src/diagnose/settings.ts
var listAt = (document, path) => [valueAt(document, path)].filter(Array.isArray).flat();
function settingsOf(view, workload, name) {
  const { object, ref } = workload;
  const placed = containersOf(object).find(({ container }) => container.name === name);
  if (!placed) return [];
  const paths = [
    ...listAt(object, [...placed.path, "env"]).map((_, index) => [...placed.path, "env", index, "value"]),
    ...["args", "command"].flatMap(
      (list) => listAt(object, [...placed.path, list]).map((_, index) => [...placed.path, list, index])
    )
  ];
  const own = paths.map((path) => ({ object: ref, path, text: String(valueAt(object, path) ?? "") }));
  const mounted = new Set(listAt(placed.container, ["volumeMounts"]).map((mount) => valueAt(mount, ["name"])));
  const depth = (podSpecOf(object)?.path.length ?? 0) + 2;
  const shared = referencesOf(object).flatMap(({ kind, name: configMap, via, container, path, keys }) => {
    const isRead = via === "env" ? container === name : mounted.has(valueAt(object, [...path.slice(0, depth), "name"]));
    const source = { kind, name: configMap, namespace: ref.namespace };
    if (!isRead || kind !== "ConfigMap") return [];
    return Object.entries(valueAt(view.rendered(source)?.object, ["data"]) ?? {}).filter(([key]) => keys.length === 0 || keys.some((wanted) => wanted.key === key)).map(([key, text]) => ({ object: source, path: ["data", key], text: String(text) }));
  });
  return [...own, ...shared].filter(({ text }) => text);
}
function settingWith(settings, word) {
  const whole2 = new RegExp(`(?<![\\w.]|\\w-)${RegExp.escape(word)}(?![\\w-])`, "i");
  return settings.find(({ text }) => whole2.test(text));
}

// src/diagnose/needs.ts
var namedByText = () => /* @__PURE__ */ new Map();
function namedIn(view, texts, namespace) {
  const cache = view.once(namedByText);
  const services = texts.flatMap((text) => {
    const key = `${namespace}/${text}`;
    const named = cache.get(key) ?? servicesNamedIn(view, text, namespace);
    cache.set(key, named);
    return named;
  });
  return [...new Set(services)].map(refOf);
}
function configuredServices(view, workload, container) {
  const names2 = container ? [container] : containersOf(workload.object).map((placed) => placed.container.name);
  const texts = names2.flatMap((name) => settingsOf(view, workload, name)).map(({ text }) => text);
  return namedIn(view, texts, workload.ref.namespace);
}
function complaintsIn({ clues, tail }) {
  return [.../* @__PURE__ */ new Set([...clues, ...tail.map(({ text }) => text).reverse()])].filter(troubleIn);
}
function loggedServices(view, workload, log) {
  return namedIn(view, complaintsIn(log), workload.ref.namespace);
}
function servicesNeeded(view, workload, container, log) {
  const ownReason = log.telling && !log.clues.some(troubleIn);
  const logged = namedIn(view, ownReason ? log.clues : complaintsIn(log), workload.ref.namespace);
  const isOwn = ownReason && workload.hook?.event !== "test";
  return logged.length > 0 || isOwn ? logged : configuredServices(view, workload, container);
}
function claimsOf(view, { object, ref }) {
  const claims = referencesOf(object).filter(({ kind }) => kind === "PersistentVolumeClaim").map(({ kind, name }) => ({ kind, name, namespace: ref.namespace }));
  return [...new Map(claims.map((claim) => [keyOf(claim), claim])).values()].filter((claim) => view.rendered(claim));
}

// src/diagnose/stuck.ts
function readStuck(view) {
  const failing = new Set(failuresOf(view).map(({ runs }) => runs));
  const stuck = podContainers(view).flatMap((container) => {
    const { workload, role, status, runs } = container;
    const run = runs.at(-1);
    if (!run || failing.has(runs) || hasSucceeded(workload)) return [];
    const mustEnd = role === "init" || role === "main" && workload.finite;
    const isRunning = run.exit ? workload.finite && wasCutShort(container, run) : true;
    return isRunning && (mustEnd || !status?.ready) ? [{ ...container, run, log: logOf(view, run) }] : [];
  });
  return stuck.sort((a, b) => Number(b.log.line !== void 0) - Number(a.log.line !== void 0));
}
function stuckContainers(view) {
  return view.once(readStuck);
}

// src/diagnose/messages/kubelet.ts
var kindOf = (word = "") => word.toLowerCase().startsWith("secret") ? "Secret" : "ConfigMap";
function parseUnfound(message) {
  const objects = message.matchAll(/\b(secret|configmap)s? "([^"]{1,253})" not found/g);
  const envKeys = message.matchAll(/couldn't find key (\S{1,253}) in (Secret|ConfigMap) [^\s/]{1,63}\/(\S+)/g);
  const volumeKeys = message.matchAll(/references non-existent (secret|config) key: ([\w.-]+)/g);
  return [
    ...Array.from(objects, ([, kind, name]) => ({ kind: kindOf(kind), name })),
    ...Array.from(envKeys, ([, key, kind, name]) => ({ kind: kindOf(kind), name, key })),
    ...Array.from(volumeKeys, ([, kind, key]) => ({ kind: kindOf(kind), key }))
  ];
}
function parseMountError(message) {
  const [head = "", volume] = /^.{0,100}? for volume "([^"]*)" ?:? ?/.exec(message) ?? [];
  const reason = message.slice(head.length).trim();
  const [, path, wanted = ""] = /hostPath type check failed: (.{1,1000}?) is not an? ([\w ]+)/.exec(reason) ?? [];
  if (path) return { type: "host-path", volume, reason, path, wanted };
  const [, driver] = /driver name (\S{1,253}) not found in the list of registered CSI drivers/.exec(reason) ?? [];
  if (driver) return { type: "driver", volume, reason, driver };
  if (message.startsWith("Multi-Attach")) return { type: "multi-attach", volume, reason };
  const isSlow = /timed out waiting|deadline ?exceeded|not registered|failed to sync|Aborted|already exists|in progress/i;
  return { type: isSlow.test(reason) ? "slow" : "other", volume, reason };
}
function parseContainerMountError(message) {
  const [subPath, volume] = /failed to (?:prepare subPath|create subPath directory) for volumeMount "([^"]{1,63})"/.exec(message) ?? [];
  if (subPath) return { type: "sub-path", volume, reason: subPath };
  const [, source = "", path] = /mounting \\*"([^"\\]{1,1000})\\*" to rootfs at \\*"([^"\\]{1,1000})\\*"/.exec(message) ?? [];
  if (!path) return void 0;
  const [reason = "the mount failed"] = /not a directory|read-only file system|no such file or directory|permission denied|operation not permitted/.exec(
    message
  ) ?? [];
  const [, name] = /\/(?:volume-subpaths|volumes\/[^/]+)\/([^/]+)/.exec(source) ?? [];
  return { type: "mount-point", volume: name, reason, path };
}
function runtimeReason(message) {
  const [, reason] = /(?:unable to start container process|starting container process caused):? (?:error during container init: )?(.+)/s.exec(
    message
  ) ?? [];
  return reason?.replace(/: unknown(?:, message: "")?\s*$/, "") ?? message;
}

// src/diagnose/account.ts
var SIGNALS = {
  132: "SIGILL",
  134: "SIGABRT",
  137: "SIGKILL",
  139: "SIGSEGV",
  143: "SIGTERM"
};
function exitOf({ run: { exit } }) {
  const why = exit.reason && !/^(?:Error|Completed)$/.test(exit.reason) ? exit.reason : SIGNALS[exit.code];
  return `exit code ${exit.code}${why ? ` (${why})` : ""}`;
}
function containerName({ role, spec }) {
  return `${{ init: "init container", sidecar: "sidecar", main: "container" }[role]} "${spec.name}"`;
}
function whoOf(container) {
  const { containers = [], initContainers = [] } = container.pod.object.spec ?? {};
  const isAlone = containers.length + initContainers.length === 1;
  return `${nameOf(container.workload)}${isAlone ? "" : ` (${containerName(container)})`}`;
}
function reasonOf(failure) {
  const { reason, message } = failure.pod.object.status ?? {};
  if (reason === "Evicted" && message) return `${reason}: ${clip(message)}`;
  return failure.log.line ? clip(runtimeReason(failure.log.line)) : exitOf(failure);
}
function logEvidence({ log, run }) {
  if (log.line)
    return [`Log: ${clip(log.line, 600)}`, ...log.others.map((line) => `Also in the log: ${clip(line, 300)}`)];
  if (run.log.state === "read") return ["Its log is empty."];
  return run.log.state === "lost" ? ["Its log could not be read."] : [];
}
function common(view, container) {
  const { workload, spec, log } = container;
  return {
    subject: workload.ref,
    container: spec.name,
    blame: "chart",
    targets: [processTarget(workload, spec.name)],
    needs: servicesNeeded(view, workload, spec.name, log)
  };
}
var podStep = ({ workload, pod }) => workload.ref.kind === "Pod" ? [] : [`Pod/${pod.object.metadata.name}`];
function hopeInPod(failure) {
  if (failure.retrying) return "another attempt is under way";
  const starting = siblingsNeeded(failure).find(({ ready }) => !ready);
  return starting && failure.log.clues.some(troubleIn) ? `the container "${starting.name}" beside it is still starting` : void 0;
}
function accountOfFailure(view, failure) {
  const { run, attempts, status, pod } = failure;
  const ran = run.exit.ranMs === void 0 ? "" : ` after ${seconds(run.exit.ranMs)}`;
  const repeats = attempts > 1 ? `; ${plural(attempts, "attempt")} so far` : "";
  const backOff = status?.state?.waiting?.reason === "CrashLoopBackOff" ? ", and it is in CrashLoopBackOff" : "";
  const { reason, message } = pod.object.status ?? {};
  return {
    ...common(view, failure),
    evidence: [
      ...logEvidence(failure),
      `The ${containerName(failure)} ended with ${exitOf(failure)}${ran}${repeats}${backOff}.`,
      ...reason && message ? [`${reason}: ${clip(message, 600)}`] : []
    ],
    chain: [...podStep(failure), `${containerName(failure)}: ${exitOf(failure)}${attempts > 1 ? ` \xD7${attempts}` : ""}`],
    hope: hopeInPod(failure),
    awaitsLog: failure.awaitsLog
  };
}
function accountOfStuck(view, stuck) {
  const lasted = seconds((stuck.run.exit?.seenAt ?? view.now) - stuck.run.firstSeenAt);
  const state = stuck.role === "init" || stuck.workload.finite ? "has not ended" : "is not ready";
  return {
    ...common(view, stuck),
    evidence: [...logEvidence(stuck), `The ${containerName(stuck)} ${state} after ${lasted}.`],
    chain: [...podStep(stuck), `${containerName(stuck)} ${state}`]
  };
}
function accountOfRefusal(container, message) {
  const { workload, spec, status, runs } = container;
  const reason = runs.at(-1)?.exit?.reason ?? status?.state?.waiting?.reason ?? "not started";
  return {
    subject: workload.ref,
    container: spec.name,
    blame: "chart",
    evidence: [`${reason}: ${clip(message, 600)}`],
    chain: [...podStep(container), `${containerName(container)}: ${reason}`]
  };
}

// src/diagnose/unreached.ts
var WAIT_COMMANDS = [
  /\b(?:nc|ncat)(?: -w ?\d+| -[a-z]+\d*)* (?<host>[a-z][\w.-]*) (?<port>\d+)/,
  /\/dev\/tcp\/(?<host>[a-z][\w.-]*)\/(?<port>\d+)/,
  /\b(?:nslookup|getent hosts|(?:pg_isready|redis-cli|mysqladmin|psql|mysql)\b[^;\n]*? (?:-h|--host)) ?=?(?<host>[a-z][\w.-]*)/
];
function waitLoopOf({ spec }) {
  const script = [...spec.command ?? [], ...spec.args ?? []].join(" ");
  const match = /\b(?:until|while +!) (?<condition>.{1,500}?)[;\n]\s*do\b(?<body>.{0,2000}?)\bdone\b/s.exec(script);
  const { condition, body = "" } = match?.groups ?? {};
  if (!match || condition === void 0) return void 0;
  const env = new Map(spec.env?.map(({ name, value }) => [name, value]));
  const expanded = condition.replace(/"?\$[({]?(\w+)[)}]?"?/g, (whole2, name) => env.get(name) ?? whole2);
  const isBounded = /\b(?:break|exit|timeout|if|case)\b|\|\||\(\)/.test(`${script.slice(0, match.index)} ${body}`) || /\|\||-(?:ge|gt|eq) /.test(condition) || /^[\s)}]*&(?!&)/.test(script.slice(match.index + match[0].length));
  return { condition: expanded, endless: !isBounded };
}
function endpointOfLine(view, line, namespace) {
  const endpoint = endpointIn(line);
  if (endpoint) return endpoint;
  const [service] = servicesNamedIn(view, line, namespace);
  return service && { host: service.metadata.name };
}
function endpointOfLoop(container) {
  const line = waitLoopOf(container)?.condition ?? "";
  const { host, port } = WAIT_COMMANDS.map((pattern) => pattern.exec(line)).find(Boolean)?.groups ?? {};
  const endpoint = host ? { host, port: port ? Number(port) : void 0 } : endpointIn(line);
  return endpoint && { ...endpoint, line };
}
function configuredPort(view, { workload, spec }, service) {
  const beside = new RegExp(`(?<![\\w-])${RegExp.escape(service.metadata.name)}(?:\\.[\\w.-]+)?[: ](\\d{2,5})\\b`);
  const port = settingsOf(view, workload, spec.name).map(({ text }) => beside.exec(text)?.[1]).find(Boolean);
  return port ? Number(port) : void 0;
}
function reach(view, container, lines) {
  const { namespace } = container.workload.ref;
  const logged = lines.flatMap((line) => {
    const [trouble, endpoint] = [troubleIn(line), endpointOfLine(view, line, namespace)];
    return trouble && endpoint ? [{ ...endpoint, line, trouble }] : [];
  });
  const looped = container.run.exit ? void 0 : endpointOfLoop(container);
  const found = logged.find(({ trouble }) => trouble !== "waiting") ?? logged[0] ?? (looped && { ...looped, trouble: "waiting" });
  if (!found) return [];
  const service = serviceAt(view, found.host, namespace);
  return [{ ...found, container, service, port: found.port ?? (service && configuredPort(view, container, service)) }];
}
function readUnreached(view) {
  const failed = failuresOf(view).flatMap((failure) => {
    const { log, run } = failure;
    if (run.exit.code === 0) return [];
    const ownReason = log.telling && !log.clues.some(troubleIn);
    return reach(view, failure, ownReason ? [] : complaintsIn(log)).map((found) => ({
      ...found,
      account: accountOfFailure(view, failure),
      certainty: certaintyOf(failure)
    }));
  });
  const stuck = stuckContainers(view).flatMap((container) => {
    const lines = container.log.tail.slice(-3).map(({ text }) => text);
    return reach(view, container, lines.reverse()).map((found) => ({
      ...found,
      account: accountOfStuck(view, container),
      certainty: { class: "open" }
    }));
  });
  return [...failed, ...stuck];
}
function unreachedOf(view) {
  return view.once(readUnreached);
}

// src/diagnose/waits.ts
var SHOWN = 3;
var LIKELY = 2;
var CONFIGURED = 1;
function perObject(compute) {
  const known = /* @__PURE__ */ new Map();
  return (ref) => {
    const value = known.get(keyOf(ref)) ?? compute(ref);
    known.set(keyOf(ref), value);
    return value;
  };
}
function seemsToWait(container) {
  const failsInSilence = "attempts" in container && container.attempts > 1 && !container.log.telling;
  return container.role === "init" || failsInSilence || complaintsIn(container.log).length > 0;
}
function directWaits(view) {
  const troubled = Map.groupBy([...failuresOf(view), ...stuckContainers(view)], ({ workload }) => workload);
  const unreached = Map.groupBy(unreachedOf(view), ({ container }) => container.workload);
  return perObject((waiter) => {
    const workload = view.workload(waiter);
    if (!workload) return /* @__PURE__ */ new Map();
    const containers = troubled.get(workload) ?? [];
    const logged = containers.flatMap(({ log }) => loggedServices(view, workload, log));
    const called = (unreached.get(workload) ?? []).flatMap(({ service }) => service ? [refOf(service)] : []);
    const likely = containers.filter(seemsToWait).flatMap(({ spec }) => configuredServices(view, workload, spec.name));
    const at = (sureness, refs) => throughServices(view, refs).map((ref) => [keyOf(ref), { ref, sureness }]);
    return new Map([
      ...at(CONFIGURED, containers.length > 0 ? configuredServices(view, workload) : []),
      ...at(LIKELY, likely),
      ...at(SHOWN, [...logged, ...called, ...claimsOf(view, workload)])
    ]);
  });
}
function allWaits(view) {
  const waitsOf = directWaits(view);
  const isDown = (ref) => [view.observed(ref)].some((it) => it && readinessOf(it.object).state !== "ready");
  return perObject((start) => {
    const found = /* @__PURE__ */ new Set();
    const waiters = [start];
    for (const waiter of waiters) {
      for (const [key, { ref, sureness }] of waitsOf(waiter)) {
        if (found.has(key) || sureness <= (waitsOf(ref).get(keyOf(waiter))?.sureness ?? CONFIGURED)) continue;
        found.add(key);
        if (isDown(ref)) waiters.push(ref);
      }
    }
    return found;
  });
}
function heldUpBy(view, ref) {
  return view.once(allWaits)(ref);
}

// src/diagnose/hope.ts
function isCustom2(object) {
  return /\./.test(object.apiVersion.split("/")[0] ?? "") && !/\.k8s\.io\//.test(object.apiVersion);
}
function isImminent(view, { hook }) {
  const { phase, hooks } = view.snapshot;
  if (phase !== "installing" || hooks.some((it) => it.event.startsWith("pre-") && it.phase !== "succeeded"))
    return false;
  return hook ? hook.event.startsWith("post-") && hook.phase === "waiting" && !view.run.judging.wait : true;
}
function helperOf(view, workload) {
  const { ref, object, live, finite, hook, pods } = workload;
  if (hook?.event === "test" || isKind(object, "CronJob") || hasFailedForGood(workload)) return [];
  if (!live) return (isWorkload(object) || runsToEnd(object)) && isImminent(view, workload) ? [{ ref, finite }] : [];
  if (finite && hasSucceeded(workload)) return [{ ref, finite, upAt: live.finishedAt ?? live.changedAt }];
  if (live.deletedAt !== void 0) return [];
  const parts = isCustom2(object) ? [live, ...pods] : [live];
  if (finite || parts.some((part) => readinessOf(part.object).state !== "ready")) return [{ ref, finite }];
  return [{ ref, finite, upAt: Math.max(...parts.map((part) => part.readySince ?? part.changedAt)) }];
}
function readHelpers(view) {
  const custom = view.snapshot.rendered.flatMap(({ object }) => {
    const ref = refOf(object);
    const live = view.observed(ref);
    if (!isCustom2(object) || view.workload(ref) || !live || live.deletedAt !== void 0) return [];
    const isUp = readinessOf(live.object).state === "ready";
    return [{ ref, finite: false, upAt: isUp ? live.readySince ?? live.firstSeenAt : void 0 }];
  });
  const wasUpBefore = ({ ref, upAt }) => view.run.operation !== "install" && upAt !== void 0 && upAt === view.observed(ref)?.firstSeenAt;
  return [...view.workloads.flatMap((workload) => helperOf(view, workload)), ...custom].filter((it) => !wasUpBefore(it));
}
function helpersOf(view) {
  return view.once(readHelpers);
}
function hopeBeside(view, faulty) {
  const keys = new Set(faulty.map(keyOf));
  const isFree = (ref) => !keys.has(keyOf(ref)) && heldUpBy(view, ref).isDisjointFrom(keys);
  const helper = helpersOf(view).find(({ ref, upAt }) => upAt === void 0 && isFree(ref));
  return helper && `${labelOf(helper.ref)} is still starting`;
}

// src/diagnose/rules/containers/rbac.ts
var DENIAL = /User "system:serviceaccount:([\w.-]+):([\w.-]+)" cannot (\w+) resource "([\w./-]+)" in API group "([\w.-]*)"(?: in the namespace "([\w-]+)")?/;
var AFTERMATH = /cache|sync|timed out|deadline|leader|forbidden|\b403\b/i;
function denialIn(line) {
  const plain = line.replace(/\\+"/g, '"');
  const [text, home = "", name = "", verb = "", resource = "", group = "", namespace] = DENIAL.exec(plain) ?? [];
  return text ? { line: text, account: { name, namespace: home }, verb, resource, group, namespace } : void 0;
}
function denialOf({ log, run }, anywhere) {
  const lines = anywhere || !log.telling || AFTERMATH.test(log.line ?? "") ? run.log.lines.toReversed() : [];
  return [...log.clues, ...lines].values().map(denialIn).find(Boolean);
}
function readDenials(view) {
  const failed = failuresOf(view).flatMap((container) => {
    const denial2 = denialOf(container, false);
    return denial2 ? [{ container, denial: denial2, account: accountOfFailure(view, container), certainty: certaintyOf(container) }] : [];
  });
  const stuck = stuckContainers(view).flatMap((container) => {
    const denial2 = denialOf(container, true);
    return denial2 ? [{ container, denial: denial2, account: accountOfStuck(view, container), certainty: { class: "open" } }] : [];
  });
  return [...failed, ...stuck];
}
function deniedContainers(view) {
  return view.once(readDenials);
}
var itemsOf = (list) => Array.isArray(list) ? list : [];
var covers = (list, wanted) => itemsOf(list).some((it) => it === wanted || it === "*");
function ruleFor(role, { resource, group }) {
  return itemsOf(role.rules).findIndex((rule) => covers(rule?.resources, resource) && covers(rule.apiGroups, group));
}
function grants(role, { resource, group, verb }) {
  return itemsOf(role.rules).some(
    (rule) => covers(rule?.resources, resource) && covers(rule.apiGroups, group) && covers(rule.verbs, verb)
  );
}
function names(binding, { account }) {
  return itemsOf(binding.subjects).some(
    (it) => it?.kind === "ServiceAccount" && it.name === account.name && (it.namespace || binding.metadata.namespace) === account.namespace
  );
}
function reaches(binding, denial2) {
  return binding.kind === "ClusterRoleBinding" || binding.metadata.namespace === denial2.namespace;
}
function roleRefOf({ roleRef, metadata }) {
  return {
    kind: roleRef?.kind,
    name: roleRef?.name,
    namespace: roleRef?.kind === "Role" ? metadata.namespace : void 0
  };
}
function rbacOf(view) {
  const objects = view.snapshot.rendered.map(({ object }) => object);
  const roles = objects.filter((it) => isKind(it, "Role") || isKind(it, "ClusterRole"));
  const bindings = objects.filter((it) => isKind(it, "RoleBinding") || isKind(it, "ClusterRoleBinding"));
  return {
    roles,
    bindings: bindings.map((binding) => ({
      binding,
      ref: refOf(binding),
      role: view.rendered(roleRefOf(binding))?.object
    }))
  };
}

// src/diagnose/messages/quantity.ts
var SUFFIXES = {
  n: 1e-9,
  u: 1e-6,
  m: 1e-3,
  "": 1,
  k: 1e3,
  M: 1e6,
  G: 1e9,
  T: 1e12,
  P: 1e15,
  E: 1e18,
  Ki: 2 ** 10,
  Mi: 2 ** 20,
  Gi: 2 ** 30,
  Ti: 2 ** 40,
  Pi: 2 ** 50,
  Ei: 2 ** 60
};
function parseQuantity(quantity2) {
  if (typeof quantity2 === "number") return quantity2;
  if (typeof quantity2 !== "string") return void 0;
  const match = /^([+-]?(?:\d+(?:\.\d*)?|\.\d+))(?:[eE]([+-]?\d+)|([numkMGTPE]|[KMGTPE]i)?)$/.exec(quantity2.trim());
  return match ? Number(match[1]) * (match[2] ? 10 ** Number(match[2]) : SUFFIXES[match[3] ?? ""] ?? 1) : void 0;
}
var rounded = (amount) => String(Number(amount.toFixed(1)));
function formatQuantity(resource, amount) {
  if (!/memory|storage|hugepages/.test(resource)) {
    const milli = Math.round(amount * 1e3);
    return milli % 1e3 === 0 ? String(milli / 1e3) : `${milli}m`;
  }
  const suffix = ["Pi", "Ti", "Gi", "Mi", "Ki"].find((unit) => amount >= (SUFFIXES[unit] ?? 1)) ?? "";
  return `${rounded(amount / (SUFFIXES[suffix] ?? 1))}${suffix}`;
}

// src/diagnose/rules/resources.ts
function sideOf(container, side, resource) {
  return container.resources?.[side]?.[resource] == null && container.resources?.limits?.[resource] != null ? "limits" : side;
}
function amountOf(container, side, resource) {
  return parseQuantity(container.resources?.[sideOf(container, side, resource)]?.[resource]) ?? 0;
}
function podRequest(pod, resource, side = "requests") {
  let running = 0;
  let peak = 0;
  for (const { container, init } of containersOf(pod)) {
    const amount = amountOf(container, side, resource);
    peak = Math.max(peak, running + amount);
    if (!init || container.restartPolicy === "Always") running += amount;
  }
  const whole2 = parseQuantity(valueAt(pod, ["spec", "resources", side, resource]));
  return (whole2 ?? peak) + (parseQuantity(valueAt(pod, ["spec", "overhead", resource])) ?? 0);
}
function greediest(object, side, resource) {
  const amount = ({ container }) => amountOf(container, side, resource);
  const [placed] = containersOf(object).sort((a, b) => amount(b) - amount(a));
  return placed && { ...placed, path: [...placed.path, "resources", sideOf(placed.container, side, resource), resource] };
}
function holdsRoom(pod) {
  return isKind(pod, "Pod") && !["Succeeded", "Failed"].includes(pod.status?.phase ?? "");
}

// src/diagnose/rules/mending.ts
var PASSIVE = /^(?:ServiceMonitor|PodMonitor|PrometheusRule|Probe|VMServiceScrape|GrafanaDashboard|VirtualService|DestinationRule|IngressRoute|Middleware|CiliumNetworkPolicy)$/;
var activeResources = (view) => view.snapshot.rendered.map(({ object }) => object).filter((object) => isCustom2(object) && !PASSIVE.test(object.kind));
var READS = /* @__PURE__ */ new Set(["get", "list", "watch"]);
function writableResources(view) {
  const rendered = view.snapshot.rendered.map(({ object }) => object);
  const accounts = new Set(
    view.workloads.map(
      ({ ref, object }) => `${ref.namespace}/${podSpecOf(object)?.spec.serviceAccountName ?? "default"}`
    )
  );
  const isForeign = (account) => !account.endsWith("/default") && !view.rendered(accountRef(account));
  if (accounts.values().some((account) => isForeign(account) && view.lookup(accountRef(account)).object))
    return /* @__PURE__ */ new Set(["*"]);
  const bindings = [...rendered, ...view.list("RoleBinding", view.run.namespace)].filter(
    (object) => isKind(object, "RoleBinding") || isKind(object, "ClusterRoleBinding")
  );
  return new Set(
    bindings.flatMap((binding) => {
      const role = (view.rendered(roleRefOf(binding)) ?? view.lookup(roleRefOf(binding))).object;
      const writes = itemsOf(role?.rules).filter((rule) => itemsOf(rule?.verbs).some((verb) => !READS.has(verb)));
      return role ? writes.flatMap(({ resources }) => itemsOf(resources)) : ["*"];
    })
  );
}
function accountRef(account) {
  const [namespace, name = ""] = account.split("/");
  return { kind: "ServiceAccount", name, namespace };
}
var runningJobs = (view) => view.workloads.filter(
  ({ finite, pods }) => finite && pods.some(({ object }) => object.spec?.nodeName && holdsRoom(object))
);
function isBeyondRelease(view, subject, resources) {
  const writable = view.once(writableResources);
  return view.once(activeResources).length === 0 && !["*", ...resources].some((resource) => writable.has(resource)) && view.once(runningJobs).every(({ ref }) => subject && keyOf(ref) === keyOf(subject));
}
function readMentions(view) {
  const objects = view.snapshot.rendered.map(({ object }) => object);
  const annotated = objects.flatMap(
    (object) => Object.entries(object.metadata.annotations ?? {}).flatMap(([key, value]) => {
      if (/reload|checksum|helm\.sh\//i.test(key)) return [];
      const issued = /cert-manager\.io\/|tls-acme/.test(key) ? leavesOf(valueAt(object, ["spec", "tls"])) : [];
      return [value, ...issued.map((leaf) => leaf.value)].map((name) => [name, object]);
    })
  );
  const specified = view.once(activeResources).flatMap((object) => leavesOf(object.spec).map(({ value }) => [value, object]));
  return new Map([...annotated, ...specified]);
}
function promiseOf(view, { kind, name }) {
  const isNamedAfter = ({ metadata }) => `-${name.replaceAll(".", "-")}-`.includes(`-${metadata.name}-`);
  const maker = view.once(readMentions).get(name) ?? view.once(activeResources).find(isNamedAfter);
  return maker && { hope: `${labelOf(refOf(maker))} may have ${kind} "${name}" made`, needs: [refOf(maker)] };
}
var LONG_ENOUGH_MS = 25e3;
function arrivalHope(view, subject, lastTriedAt) {
  const helper = helpersOf(view).find(
    ({ ref, upAt = 0 }) => upAt > lastTriedAt && !(subject && keyOf(ref) === keyOf(subject))
  );
  return helper && `it has not been tried since ${labelOf(helper.ref)} came up`;
}
function retryHope(view, subject, tries) {
  if (!tries || view.run.operation === "diagnose") return void 0;
  const isEarly = tries.lastSeenAt - tries.firstSeenAt < LONG_ENOUGH_MS;
  return isEarly ? "it is about to be tried again" : arrivalHope(view, subject, tries.lastSeenAt);
}
function mayLeave({ run }, { metadata }) {
  const isTenant = ![run.namespace, "kube-system", "local-path-storage"].includes(metadata.namespace ?? "");
  return isTenant || Boolean(metadata.ownerReferences?.some(({ kind }) => kind === "Job"));
}
var HANDOVER_MS = 1e4;
function rolloutHope(view, workload) {
  if (!workload || earlierPods(view, workload).length === 0) return void 0;
  const minReadyMs = Number(valueAt(workload.object, ["spec", "minReadySeconds"]) ?? 0) * 1e3;
  const isStarting = workload.pods.some(({ object, readySince, changedAt }) => {
    const { state } = readinessOf(object);
    const isFresh = state === "ready" && view.now - (readySince ?? changedAt) < minReadyMs + HANDOVER_MS;
    return object.spec?.nodeName && (state === "progressing" || isFresh);
  });
  return isStarting ? "an old pod will make room once a new one is ready" : void 0;
}
var podsOfEarlierRevisions = (view) => Map.groupBy(
  view.snapshot.objects.filter(
    ({ object, current, deletedAt }) => !current && deletedAt === void 0 && isKind(object, "Pod")
  ),
  ({ root }) => keyOf(root)
);
function earlierPods(view, { ref }) {
  return (view.once(podsOfEarlierRevisions).get(keyOf(ref)) ?? []).map(({ object }) => object);
}

// src/diagnose/messages/admission.ts
function amounts(list) {
  return new Map(list.split(",").map((pair) => [pair.split("=")[0] ?? "", pair.split("=")[1] ?? ""]));
}
function quota(message) {
  const full = /exceeded quota: (\S{1,253}), requested: (\S+), used: (\S+), limited: (\S+)/.exec(message);
  if (full) {
    const [used, limited] = [amounts(full[3] ?? ""), amounts(full[4] ?? "")];
    const excess = Array.from(amounts(full[2] ?? ""), ([resource, requested]) => ({
      resource,
      requested,
      used: used.get(resource) ?? "0",
      limited: limited.get(resource) ?? "0"
    }));
    return { type: "quota-full", quota: full[1] ?? "", excess };
  }
  const [, name, list] = /failed quota: (\S{1,253}): must specify (.*)/.exec(message) ?? [];
  if (name && list) {
    const resources = list.split(list.includes(" for: ") ? "; " : ",").map((item) => {
      const [resource = "", containers] = item.trim().split(" for: ");
      return { resource, containers: containers?.split(",") ?? [] };
    });
    return { type: "quota-unspecified", quota: name, resources };
  }
  const [, uncounted] = /status unknown for quota: ([^\s,]+)/.exec(message) ?? [];
  return uncounted ? { type: "quota-uncounted", quota: uncounted } : void 0;
}
var LIMIT = /(?:(minimum|maximum) (\S{1,100}) usage|([\w./-]{1,100}) max limit to request ratio) per (\w+) is ([\w.+-]{0,40}\w)(?:, but (request|limit|provided ratio) is ([\w.+-]{0,40}\w)|[.,] +(?:but no|No) (request|limit))/g;
function limitRange(message) {
  if (!/(?:usage|ratio) per /.test(message)) return void 0;
  const violations = Array.from(
    message.matchAll(LIMIT),
    ([, bound, resource, ratioOf, per = "", allowed = "", given, actual, absent2]) => ({
      resource: resource ?? ratioOf ?? "",
      bound: bound === "minimum" || bound === "maximum" ? bound : "ratio",
      per,
      allowed,
      side: (given ?? absent2) === "request" ? "requests" : "limits",
      actual: ratioOf && actual ? String(Number(actual)) : actual
    })
  );
  return violations.length > 0 ? { type: "limit-range", violations } : void 0;
}
function podSecurity(message) {
  const [, level, list] = /violates PodSecurity "(\w+)(?::[\w.]+)?": (.*)/.exec(message) ?? [];
  if (!level || !list) return void 0;
  const violations = list.split("), ").map((item) => {
    const [check = "", ...detail] = item.replace(/\)$/, "").split(" (");
    return { check, detail: detail.join(" (") };
  });
  return { type: "pod-security", level, violations };
}
function denial(message) {
  const webhook = /admission webhook "([^"]{1,253})" denied the request:?(.*)/s.exec(message);
  if (webhook) return { type: "denied", by: `admission webhook "${webhook[1]}"`, reason: webhook[2]?.trim() ?? "" };
  const policy = /(\w{8,10}AdmissionPolicy) '([^']{1,253})'(?: with binding '[^']{1,253}')? denied request: (.*)/s.exec(
    message
  );
  if (policy) return { type: "denied", by: `${policy[1]} "${policy[2]}"`, reason: policy[3]?.trim() ?? "" };
  const [, constraints] = /unable to validate against any security context constraint: (.*)/s.exec(message) ?? [];
  return constraints ? { type: "denied", by: "every SecurityContextConstraint", reason: constraints } : void 0;
}
function webhookDown(message) {
  const [, webhook, rest] = /failed calling (?:admission )?webhook "([^"]{1,253})": (.*)/s.exec(message) ?? [];
  if (!webhook || !rest) return void 0;
  const [, name, namespace] = /https:\/\/([\w-]{1,63})\.([\w-]{1,63})\.svc\b/.exec(rest) ?? [];
  const reason = rest.replace(/^(?:failed to call webhook: )?(?:Post \S+: )?/, "").trim();
  return { type: "webhook-down", webhook, service: name && namespace ? { name, namespace } : void 0, reason };
}
var ABSENCES = [
  ["ServiceAccount", /serviceaccount "([^"]{1,253})" not found/],
  ["PriorityClass", /no PriorityClass with name (\S{1,253}) was found/],
  ["RuntimeClass", /RuntimeClass "([^"]{1,253})" not found/],
  ["Namespace", /namespaces "([^"]{1,253})" not found/]
];
function absence(message) {
  for (const [kind, pattern] of ABSENCES) {
    const [, name2] = pattern.exec(message) ?? [];
    if (name2) return { type: "absent", kind, name: name2 };
  }
  const [, name] = /new content in namespace (\S{1,63}) because it is being terminated/.exec(message) ?? [];
  return name ? { type: "namespace-terminating", name } : void 0;
}
var RBAC = /User "([^"]{1,500})" cannot (\w+) resource "([^"]{1,253})" in API group "([^"]{0,253})"(?: in the namespace "([^"]{1,63})")?/;
function authorization(message) {
  const [, user, verb = "", resource = "", group = "", namespace] = RBAC.exec(message) ?? [];
  if (user) return { type: "rbac", user, verb, resource, group, namespace };
  const [before = "", rules] = message.split("is attempting to grant RBAC permissions not currently held:");
  const [, granter] = /user "([^"]{1,500})"/.exec(before) ?? [];
  return rules && granter ? { type: "escalation", user: granter, rules: rules.trim() } : void 0;
}
function parseAdmission(message) {
  for (const read of [denial, webhookDown, authorization, quota, limitRange, podSecurity, absence]) {
    const admission = read(message);
    if (admission) return admission;
  }
  return void 0;
}

// src/diagnose/messages/helm-error.ts
var WRAPPERS = [
  /^Error: /,
  /^(?:INSTALLATION|UPGRADE) FAILED: /,
  /^(?:failed (?:pre|post)-install|(?:pre|post)-upgrade hooks failed): /,
  /^warning: Hook \S+ \S+ failed: /,
  /^unable to build kubernetes object for [\w -]{1,40} hook \S+: /,
  /^unable to continue with (?:install|update): /i,
  /^rendered manifests contain a resource that already exists\. /,
  /^unable to build kubernetes objects from (?:new )?release manifest: /,
  /^failed to (?:create resource|replace object): /,
  /^\d+ errors? occurred:\s+\* /
];
function unwrap(text) {
  let rest = text.trim();
  for (let pass = 0; pass < 2; pass++) rest = WRAPPERS.reduce((inner, wrapper) => inner.replace(wrapper, ""), rest);
  return rest;
}
function parseHelmError(stderr) {
  const starts = Array.from(stderr.matchAll(/^Error: ((?:[A-Z]{1,12} FAILED: )?execution error at \()?/gm));
  const whole2 = stderr.slice((starts.find((start) => start[1]) ?? starts.at(-1))?.index ?? 0);
  const hook = /(?:warning: Hook \S{1,20}|object for [\w -]{1,40} hook) (\S{1,500}?)(?: failed)?: /.exec(
    whole2.slice(0, 1e3)
  );
  const text = unwrap(whole2.replace(/\nUse --debug flag to render out invalid YAML/, ""));
  return { text, hookTemplate: hook?.[1] };
}
var BETWEEN_PARTS = /\n[ \t]{1,8}\* | && (?=cannot patch |failed to )|\n(?=server-side apply failed |conflict occurred |cannot patch |failed to create resource|resource \S{1,600} not ready)/;
var PREFIXES = [
  /^(?:server-side apply failed for|conflict occurred while applying) object (?<namespace>[^\s/]*)\/(?<name>.{0,600}?) \S{1,300}, Kind=(?<kind>\w+): /,
  /^cannot patch "(?<name>[^"]*)" with kind (?<kind>\w+): /,
  /^could not get information about the resource (?<kind>\w+) "(?<name>[^"]*)" in namespace "(?<namespace>[^"]*)": /
];
var NAMINGS = [
  /^(?<kind>[A-Z]\w*)(?:\.[\w.-]+)? "(?<name>[^"]*)" (?:is invalid|in namespace "(?<namespace>[^"]*)" exists)/,
  /^(?<kind>[A-Z]\w*) in version "[^"]*" cannot be handled/,
  /^(?:object is being deleted: )?(?<plural>[a-z0-9]+)(?:\.[\w.-]+)?(?: "(?<name>[^"]*)")? (?:is forbidden|already exists)/,
  /ValidationError\((?<kind>\w{1,100})[.)]/,
  // Kyverno.
  /resource (?<kind>\w{1,100})\/(?<namespace>[\w-]{0,63})\/(?<name>\S{1,253}) was blocked/
];
function firstGroups(patterns, text) {
  for (const pattern of patterns) {
    const match = pattern.exec(text);
    if (!match?.groups) continue;
    const { kind, plural: plural2, name, namespace } = match.groups;
    return { length: match[0].length, object: { kind, plural: plural2, name, namespace: namespace || void 0 } };
  }
  return void 0;
}
function splitHelmError(text) {
  return text.split(BETWEEN_PARTS).map(unwrap).filter((part) => part && !/^resource (?:\S+ )?not ready/.test(part)).map((part) => {
    const prefix = firstGroups(PREFIXES, part);
    const message = part.slice(prefix?.length ?? 0);
    return { object: (prefix ?? firstGroups(NAMINGS, message))?.object ?? {}, message };
  });
}
function parseUnservedKinds(text) {
  const matches = text.matchAll(/no matches for kind "([^"]{1,200})" in version "([^"]{0,300})"/g);
  return Array.from(matches, ([, kind = "", apiVersion = ""]) => ({ apiVersion, kind }));
}

// src/diagnose/messages/template-error.ts
var FRAME = /(?:^|template: )([^\s:]{1,500}):(\d{1,9})(?::\d{1,9})?(?:: |\n {2})(?:executing "[^"\n]{0,500}" at <([^\n]{0,500}?)>:)?/gm;
function parseTemplateError(text) {
  const placed = /^(parse|execution) error (?:at|in) \(([^\s:)]+)(?::(\d+))?(?::\d+)?\): ?/.exec(text);
  if (placed) {
    const [whole2, stage, template = "", line] = placed;
    return {
      stage: stage === "parse" ? "parse" : "refusal",
      frames: [{ template, line: Number(line ?? 0) }],
      message: text.slice(whole2.length).trim()
    };
  }
  const matches = Array.from(text.matchAll(FRAME));
  const last = matches.at(-1);
  if (!last || matches[0]?.index !== 0 || !matches[0][1]?.includes("/")) return void 0;
  return {
    stage: "execution",
    frames: matches.map(([, template = "", line, action]) => ({ template, line: Number(line), action })),
    message: text.slice(last.index + last[0].length).trim().replace(/^error calling include:\s+(?:template: )?/, "")
  };
}
function splitSubcharts(text) {
  const wrappers = Array.from(text.matchAll(/error unpacking (?:subchart )?(?:tar )?(\S+) in [^\s:]+: /gy));
  const last = wrappers.at(-1);
  return {
    folder: wrappers.map(([, name]) => `charts/${name}/`).join(""),
    rest: last ? text.slice(last.index + last[0].length) : text
  };
}
function parseYamlError(text) {
  const { folder, rest } = splitSubcharts(text);
  const match = /^(YAML parse error on|cannot load|failed to parse) ([^\n]{1,1000}?): (?=error |cannot unmarshal )/.exec(rest);
  if (!match) return void 0;
  const [whole2, verb, file = ""] = match;
  const reason = rest.slice(whole2.length).replace(/^(?:error reading yaml document: |cannot unmarshal yaml document: )/, "").replace(
    /^(?:error converting YAML to JSON: (?:yaml: )?|error unmarshaling JSON: (?:while decoding JSON: )?json: )/,
    ""
  );
  const line = /^(?:unmarshal errors:\s+)?line (\d{1,9}): /.exec(reason);
  return {
    source: verb === "YAML parse error on" ? "template" : "file",
    file: verb === "cannot load" ? folder + file : file,
    line: line ? Number(line[1]) : void 0,
    message: reason.slice(line?.[0].length ?? 0).trim()
  };
}

// src/diagnose/rules/helm-failure.ts
function readFailure({ failure }) {
  return failure && !failure.networkFailure ? { ...parseHelmError(failure.stderr), command: failure.command } : void 0;
}
function helmFailureOf(view) {
  return view.once(readFailure);
}
function abridge(message) {
  return message.length > 600 ? `${clip(message.slice(0, 300), 301)} \u2026 ${clip(message.slice(-250), 251)}` : clip(message, 600);
}
function helmLine(message) {
  return `Helm: ${abridge(message)}`;
}
function fileOf(template) {
  return template.slice(template.indexOf("/") + 1);
}
function renderedObjects(view, kind) {
  return (view.once(byKind).get(kind) ?? []).map(({ object }) => object);
}
var byKind = (view) => Map.groupBy(view.snapshot.rendered, ({ object }) => object.kind);
var HELM_STOPS = "Helm itself fails.";

// src/diagnose/rules/refusals.ts
function isPluralOf(plural2, kind) {
  const stem = kind.toLowerCase().replace(/y$/, "");
  return plural2.startsWith(stem) && plural2.length - stem.length <= 3;
}
function isNamed({ object }, { kind, plural: plural2, name, namespace }) {
  return (kind === void 0 || object.kind === kind) && (plural2 === void 0 || isPluralOf(plural2, object.kind)) && (!name || String(object.metadata.name) === name) && (namespace === void 0 || (object.metadata.namespace ?? namespace) === namespace);
}
function helmRefusals(view) {
  const failure = helmFailureOf(view);
  if (!failure || failure.command === "prepare" || parseYamlError(failure.text)) return [];
  if (parseTemplateError(failure.text) && !failure.text.includes("error calling lookup")) return [];
  const { hookTemplate } = failure;
  const pool = view.snapshot.rendered.filter(
    ({ role, template }) => hookTemplate ? template === hookTemplate : role !== "hook"
  );
  return splitHelmError(failure.text).map(({ object: named, message }) => {
    const fitting = pool.filter((rendered) => isNamed(rendered, named)).map(({ object: object2 }) => object2);
    const absent2 = fitting.filter((object2) => !view.observed(refOf(object2)));
    const [object] = [fitting, absent2].find(({ length }) => length === 1) ?? [];
    const subject = object && refOf(object);
    const workload = subject && view.workload(subject);
    const unrendered = named.name ? `${named.kind ?? named.plural}/${named.name}` : `A ${named.kind ?? "resource"} of the chart`;
    return {
      message,
      admission: parseAdmission(message),
      candidates: fitting,
      object,
      subject,
      workload,
      opening: `${workload ? nameOf(workload) : subject ? labelOf(subject) : unrendered} was refused`,
      evidence: helmLine(message),
      chain: ["refused by the API server"]
    };
  });
}
var SKEW_MS = 1e3;
var isFailure = ({ reason }) => reason === "FailedCreate" || reason === "ReplicaSetCreateError";
function answerIn(message) {
  return message.replace(
    /^(?:\(combined from similar events\): )?(?:Error creating: |create .{1,600}? failed error: (?:failed to create PVC \S+: )?|Failed to create new replica set "[^"]*": )?/i,
    ""
  );
}
var gist = (message) => answerIn(message).replace(/^\w+ "[^"]*"|used: \S+/g, "");
function standingAnswer(view, workload, { object }) {
  const last = view.eventsOf(object).filter(isFailure).sort((a, b) => a.lastSeenAt - b.lastSeenAt).at(-1);
  if (isKind(object, "ReplicaSet") || isKind(object, "ReplicationController")) {
    const condition = conditionOf(object, "ReplicaFailure");
    return condition?.status === "True" && condition.reason === "FailedCreate" ? (last ?? condition).message : void 0;
  }
  if (isKind(object, "Deployment")) {
    const condition = conditionOf(object, "Progressing");
    return condition?.reason === "ReplicaSetCreateError" ? condition.message : void 0;
  }
  if (!last) return void 0;
  const pods = workload.members.filter((member) => isKind(member.object, "Pod"));
  const isLater = ({ firstSeenAt }) => firstSeenAt >= last.lastSeenAt - SKEW_MS;
  if (isKind(object, "StatefulSet")) {
    const [, name] = /\bPod (\S+) in StatefulSet /.exec(last.message) ?? [];
    const isMade = pods.some(
      (pod) => pod.object.metadata.name === name && (pod.deletedAt === void 0 || isLater(pod))
    );
    return name && !isMade ? last.message : void 0;
  }
  return (isKind(object, "Job") || isKind(object, "DaemonSet")) && !pods.some(isLater) ? last.message : void 0;
}
function controllerRefusals(view) {
  return view.workloads.flatMap(
    (workload) => workload.members.flatMap((member) => {
      const isRelevant = !isKind(member.object, "Pod") && (member.deletedAt === void 0 || workload.finite);
      const answer = isRelevant && standingAnswer(view, workload, member);
      if (!answer) return [];
      const events = view.eventsOf(member.object).filter((event) => isFailure(event) && gist(event.message) === gist(answer));
      const count = events.reduce((sum, event) => sum + event.count, 0);
      const message = answerIn(answer);
      const tries = `FailedCreate${count > 1 ? ` \xD7${count}` : ""}`;
      const refusal = {
        message,
        admission: parseAdmission(message),
        candidates: [workload.object],
        object: workload.object,
        subject: workload.ref,
        workload,
        since: events[0]?.firstSeenAt ?? member.changedAt,
        tries: events[0] && {
          firstSeenAt: events[0].firstSeenAt,
          lastSeenAt: Math.max(...events.map((it) => it.lastSeenAt))
        },
        opening: `${nameOf(workload)} cannot create its ${isKind(workload.object, "Job") ? "pod" : "pods"}`,
        evidence: `${tries}: ${abridge(message)}`,
        chain: [`no Pod: ${tries}`]
      };
      return [refusal];
    })
  );
}
var readRefusals = (view) => [...helmRefusals(view), ...controllerRefusals(view)];
function refusalsOf(view) {
  return view.once(readRefusals);
}
function refusedFor(view, type) {
  return refusalsOf(view).filter(
    (refusal) => refusal.admission?.type === type
  );
}
function certaintyOf2({ since }, unmendable) {
  return since === void 0 ? { class: "certain" } : { class: "probable", since, unmendable };
}
var REFUSAL_STOPS = "At once when Helm is refused. When a controller is, after 30 s of the same answer, unless the cluster shows it to be out of date.";

// src/diagnose/rules/admission/rejections.ts
var REJECTED = /^Pod was rejected: /;
var isRejected = ({ object: { status } }) => status?.phase === "Failed" && REJECTED.test(status.message ?? "");
function advise(view, workload, reason, why) {
  const spec = podSpecOf(workload.object)?.spec;
  const sysctl = spec?.securityContext?.sysctls?.findIndex((it) => why.includes(`"${it?.name}"`)) ?? -1;
  if (reason === "SysctlForbidden" && sysctl >= 0) {
    return {
      fix: `Remove this sysctl, or add it to the kubelet's allowedUnsafeSysctls${view.onKind ? ", with a kubeadmConfigPatches entry in `kind-config`" : ""}.`,
      field: podField(workload, "securityContext", "sysctls", sysctl, "name")
    };
  }
  return spec?.nodeName ? {
    fix: "nodeName passes the scheduler by. Use a nodeSelector, or a node that can take the pod.",
    field: podField(workload, "nodeName")
  } : { fix: "Remove what the node does not support, or keep the pod to nodes that do.", field: podField(workload) };
}
function rejectedByKubelet(view) {
  return view.workloads.flatMap((workload) => {
    const pods = workload.members.filter((it) => isKind(it.object, "Pod"));
    if (!pods.some(isRejected) || !workload.live || readinessOf(workload.live.object).state === "ready") return [];
    pods.sort((a, b) => a.firstSeenAt - b.firstSeenAt);
    const lastAdmitted = pods.findLastIndex((pod) => !isRejected(pod) && pod.object.status?.containerStatuses);
    const rejected2 = pods.slice(lastAdmitted + 1).filter(isRejected);
    const [first, last] = [rejected2[0], rejected2.at(-1)];
    if (!first || !last) return [];
    const { reason = "Rejected", message = "" } = last.object.status ?? {};
    const why = message.replace(REJECTED, "");
    const { fix, field } = advise(view, workload, reason, why);
    return [
      {
        subject: workload.ref,
        key: "kubelet",
        certainty: hasFailedForGood(workload) ? { class: "certain" } : { class: "probable", since: first.changedAt },
        hope: retryHope(view, workload.ref, { firstSeenAt: first.changedAt, lastSeenAt: last.changedAt }),
        blame: "values",
        title: `${nameOf(workload)} is turned away by node ${last.object.spec?.nodeName}: ${clip(why, 200)}`,
        evidence: [`${reason}: ${clip(message, 600)}`, `The kubelet has rejected ${plural(rejected2.length, "pod")}.`],
        fix,
        chain: [`Pod/${last.object.metadata.name}: ${reason}`],
        targets: [targetOf(workload, field)]
      }
    ];
  });
}

// src/diagnose/rules/admission/admission-denied.ts
function fieldIn(object, reason, { since }) {
  const pointer = /at path (\/[\w/~.-]{1,300})/.exec(reason)?.[1]?.replace(/\/(\d+)(?=\/)/g, "[$1]").replaceAll("/", ".").replace(/\.$/, "");
  const field = pointer ?? /\bobject((?:\.\w{1,60}){2,12})/.exec(reason)?.[1]?.replace(/\.(?:all|exists|size|startsWith|endsWith|matches|contains)$/, "");
  const template = since === void 0 ? "" : formatPath(podSpecOf(object)?.path.slice(0, -1) ?? []);
  if (field) return resolveField(object, template + field)[0];
  const words = new Set(reason.split(/[\s"'`<>,]+/));
  const isTelling = (value) => typeof value === "string" && /[:/]|^[A-Z][a-z]+[A-Z]/.test(value) && words.has(value);
  return leavesOf(valueAt(object, ["spec"]), ["spec"]).find(({ value }) => isTelling(value))?.path;
}
function deniedByPolicy(view) {
  return refusedFor(view, "denied").map((refusal) => {
    const { admission, subject, object, opening, evidence, chain } = refusal;
    return {
      subject,
      key: admission.by,
      certainty: certaintyOf2(refusal, false),
      hope: retryHope(view, subject, refusal.tries),
      blame: "chart",
      title: `${opening}: ${admission.by} says "${clip(admission.reason, 200)}"`,
      evidence: [evidence],
      fix: `Change it to meet that policy, or have the policy's owner exempt it.`,
      chain,
      targets: object ? [fieldTarget(object, fieldIn(object, admission.reason, refusal) ?? ["kind"])] : []
    };
  });
}
var admissionDenied = {
  id: "admission-denied",
  family: "admission",
  specificity: "cause",
  docs: {
    finds: "An admission webhook or a ValidatingAdmissionPolicy refuses an object, or the pods made from it; or the kubelet rejects them, as for a forbidden sysctl.",
    stops: REFUSAL_STOPS,
    fix: "Do what the policy asks, or have its owner exempt the release."
  },
  check: (view) => [...deniedByPolicy(view), ...rejectedByKubelet(view)]
};

// src/diagnose/rules/admission/limit-range.ts
var BOUNDS = { minimum: "min", maximum: "max", ratio: "maxLimitRequestRatio" };
function rangeOf(view, { subject }, field, resource, amount) {
  const namespace = subject?.namespace ?? view.run.namespace;
  const range = view.list("LimitRange", namespace).find(
    ({ spec }) => spec?.limits.some((limit) => parseQuantity(valueAt(limit, [field, resource])) === parseQuantity(amount))
  );
  return {
    isGone: !range && view.isListed("LimitRange", namespace),
    name: range ? `LimitRange "${range.metadata.name}"` : "the namespace's LimitRange"
  };
}
function placeOf(object, { resource, per, side, actual, bound, allowed }) {
  if (per === "PersistentVolumeClaim") {
    return resolveField(
      object,
      `${isKind(object, "StatefulSet") ? "spec.volumeClaimTemplates." : ""}spec.resources.requests.storage`
    )[0];
  }
  const placed = containersOf(object).find(({ container }) => {
    const amount = amountOf(container, side, resource);
    return bound === "ratio" && actual ? amount / amountOf(container, "requests", resource) > Number(allowed) : amount === (parseQuantity(actual) ?? 0);
  });
  return placed ? [...placed.path, "resources", sideOf(placed.container, side, resource), resource] : greediest(object, side, resource)?.path;
}
function describe({ resource, bound, per, allowed, side, actual }) {
  const amount = `${resource} ${side === "limits" ? "limit" : "request"}`;
  const each = per === "PersistentVolumeClaim" ? "claim" : per.toLowerCase();
  if (!actual) return `a ${each} must have a ${amount}`;
  if (bound === "ratio") return `the ${amount} is ${actual} times the request, and at most ${allowed} times is allowed`;
  return `the ${amount} is ${actual}, and a ${each} may have ${bound === "minimum" ? "no less than" : "at most"} ${allowed}`;
}
function outOfRange(view) {
  return refusedFor(view, "limit-range").flatMap((refusal) => {
    const { admission, subject, object, opening, evidence, chain, since } = refusal;
    const range = ({ bound, resource, allowed }) => rangeOf(view, refusal, BOUNDS[bound], resource, allowed);
    const violations = admission.violations.filter((it) => since === void 0 || !range(it).isGone);
    const [first] = violations;
    if (!first) return [];
    const paths = object ? violations.flatMap((it) => [placeOf(object, it) ?? []]).filter(({ length }) => length > 0) : [];
    const steps = violations.map(
      ({ resource, bound, side, allowed }) => bound === "ratio" ? `the ${resource} limit to at most ${allowed} times the request` : `${side}.${resource} to ${allowed} or ${bound === "minimum" ? "more" : "less"}`
    );
    return [
      {
        subject,
        certainty: certaintyOf2(refusal, isBeyondRelease(view, subject, ["limitranges"])),
        blame: "values",
        title: `${opening}: ${describe(first)} under ${range(first).name}`,
        evidence: [evidence],
        fix: `Set ${listOf([...new Set(steps)])}, or have the LimitRange widened.`,
        chain,
        targets: object ? paths.map((path) => fieldTarget(object, path)) : []
      }
    ];
  });
}
function defaultedLimitOf({ message, object }) {
  const [, request, resource = "", limit] = /^Pod .{1,1000}? Invalid value: "(\w[\w.]{0,40})": must be less than or equal to (\S{1,100}) limit(?: of ([\w.]+))?/.exec(
    message
  ) ?? [];
  const placed = object && request && containersOf(object).find(
    ({ container }) => container.resources?.limits?.[resource] == null && amountOf(container, "requests", resource) === parseQuantity(request)
  );
  return placed ? { object, request, resource, limit, placed } : void 0;
}
function aboveDefault(view) {
  return refusalsOf(view).flatMap((refusal) => {
    const defaulted = defaultedLimitOf(refusal);
    if (!defaulted) return [];
    const { object, request, resource, limit, placed } = defaulted;
    const range = rangeOf(view, refusal, "default", resource, limit ?? "");
    if (refusal.since !== void 0 && limit && range.isGone) return [];
    return [
      {
        subject: refusal.subject,
        certainty: certaintyOf2(refusal, isBeyondRelease(view, refusal.subject, ["limitranges"])),
        blame: "values",
        title: `${refusal.opening}: container "${placed.container.name}" requests ${request} of ${resource}, above the default limit${limit ? ` of ${limit}` : ""} that ${range.name} gives it`,
        evidence: [refusal.evidence],
        fix: `Set limits.${resource} to ${request} or more, or request less.`,
        chain: refusal.chain,
        targets: ["requests", "limits"].map(
          (side) => fieldTarget(object, [...placed.path, "resources", side, resource])
        )
      }
    ];
  });
}
var limitRange2 = {
  id: "limit-range",
  family: "admission",
  specificity: "cause",
  docs: {
    finds: "A request or limit is outside the namespace's LimitRange, or a request is above the default limit that the LimitRange fills in.",
    stops: REFUSAL_STOPS,
    fix: "Bring the amount within the bound that is named."
  },
  check: (view) => [...outOfRange(view), ...aboveDefault(view)]
};

// src/diagnose/rules/admission/pod-security.ts
var both = (field) => ({ pod: [`securityContext.${field}`], container: [`securityContext.${field}`] });
var CHECKS = [
  {
    name: /^hostPath|^restricted volume/,
    pod: ["hostPath", "nfs", "iscsi", "cephfs", "rbd", "gitRepo", "flexVolume"].map((type) => `volumes.${type}`),
    fix: "replace the volume with an emptyDir or a claim"
  },
  { name: /^host namespaces/, pod: ["hostNetwork", "hostPID", "hostIPC"], fix: "do without the host's namespaces" },
  { name: /^hostPort/, container: ["ports.hostPort"], fix: "remove hostPort" },
  { name: /^privileged/, container: ["securityContext.privileged"], fix: "remove privileged" },
  {
    name: /^allowPrivilegeEscalation/,
    container: ["securityContext.allowPrivilegeEscalation"],
    wanted: false,
    fix: "set allowPrivilegeEscalation: false"
  },
  {
    name: /^non-default capabilities/,
    container: ["securityContext.capabilities.add"],
    fix: "remove the added capabilities"
  },
  {
    name: /^unrestricted capabilities/,
    container: ["securityContext.capabilities.drop", "securityContext.capabilities.add"],
    wanted: ["ALL"],
    fix: "set capabilities.drop: [ALL] and add none but NET_BIND_SERVICE"
  },
  { name: /^runAsNonRoot/, ...both("runAsNonRoot"), wanted: true, fix: "set runAsNonRoot: true" },
  { name: /^runAsUser/, ...both("runAsUser"), fix: "set a runAsUser other than 0" },
  {
    name: /^seccompProfile/,
    ...both("seccompProfile.type"),
    wanted: "RuntimeDefault",
    fix: "set seccompProfile.type: RuntimeDefault"
  },
  { name: /^forbidden sysctls/, pod: ["securityContext.sysctls"], fix: "remove the unsafe sysctls" },
  { name: /^procMount/, container: ["securityContext.procMount"], fix: "remove procMount" },
  { name: /^seLinuxOptions/, ...both("seLinuxOptions"), fix: "remove the SELinux options" },
  { name: /AppArmor/, ...both("appArmorProfile"), fix: "use the RuntimeDefault AppArmor profile" }
];
function fieldsOf(object, check, detail) {
  const under = (parent, fields = []) => fields.flatMap((field) => resolveField(object, `${formatPath(parent)}.${field}`));
  const named = containersOf(object).filter(({ container }) => detail.includes(`"${container.name}"`));
  const paths = [
    ...named.flatMap(({ path }) => under(path, check.container)),
    ...under(podSpecOf(object)?.path ?? [], check.pod)
  ];
  const wrong = paths.filter((path) => {
    const value = valueAt(object, path);
    if (path.at(-1) === "runAsUser") return value === 0;
    return check.wanted === void 0 ? Boolean(value) : value != null && String(value) !== String(check.wanted);
  });
  return wrong.length > 0 || check.wanted === void 0 ? wrong : paths.slice(0, 1);
}
var podSecurity2 = {
  id: "pod-security",
  family: "admission",
  specificity: "cause",
  docs: {
    finds: "A pod does not meet the Pod Security Standard that its namespace enforces.",
    stops: REFUSAL_STOPS,
    fix: "Change the fields that are named, or use a namespace with a lower level."
  },
  check: (view) => refusedFor(view, "pod-security").flatMap((refusal) => {
    const { admission, subject, object, opening, evidence, chain, since } = refusal;
    const { level, violations } = admission;
    const name = subject?.namespace ?? view.run.namespace;
    const enforced = view.lookup({ kind: "Namespace", name }).object?.metadata.labels?.["pod-security.kubernetes.io/enforce"];
    if (since !== void 0 && enforced && enforced !== level) return [];
    const checks = violations.flatMap(
      ({ check, detail }) => CHECKS.filter((it) => it.name.test(check)).map((it) => ({ ...it, detail }))
    );
    const targets = object ? checks.flatMap((check) => fieldsOf(object, check, check.detail)).map((path) => fieldTarget(object, path)) : [];
    const [only] = violations.length === 1 ? violations : [];
    const broken = only?.detail ? `${only.check} (${clip(only.detail, 120)})` : listOf(
      violations.map(({ check }) => check),
      4
    );
    const steps = listOf(
      checks.map(({ fix }) => fix),
      10
    ) || "change the fields that are named";
    return [
      {
        subject,
        certainty: certaintyOf2(refusal, isBeyondRelease(view, subject, ["namespaces"])),
        // Without the label, the level is the cluster's default, or the label has just been removed.
        hope: enforced ? void 0 : retryHope(view, subject, refusal.tries),
        blame: "chart",
        title: `${opening}: the namespace enforces Pod Security "${level}", which forbids ${broken}`,
        evidence: [evidence],
        fix: `In its pod spec, ${steps}. If it needs these, use a namespace whose pod-security.kubernetes.io/enforce label allows them.`,
        chain,
        // What is set wrongly says more than what is left out.
        targets: targets.sort((a, b) => Number(a.kind === "missing") - Number(b.kind === "missing")).slice(0, 3)
      }
    ];
  })
};

// src/diagnose/rules/admission/quota-exceeded.ts
function computeOf(resource) {
  const [, side = "requests", name] = /^(?:(requests|limits)\.)?(.+)$/.exec(resource) ?? [];
  const isCompute = name && (resource !== name ? name !== "storage" : /^(?:cpu|memory|ephemeral-storage|hugepages-.*)$/.test(name));
  return isCompute ? { side, name } : void 0;
}
var quantity = (text) => parseQuantity(text) ?? 0;
function excessTargets(object, { resource, requested, limited }, hasPods) {
  const compute = computeOf(resource);
  const replicas = Number(valueAt(object, ["spec", "replicas"])) > 1 ? [["spec", "replicas"]] : [];
  const asked = compute && greediest(object, compute.side, compute.name)?.path;
  const claims = isKind(object, "StatefulSet") ? "spec.volumeClaimTemplates.spec" : "spec";
  const own = asked ? [asked] : resource.endsWith("storage") ? resolveField(object, `${claims}.resources.requests.storage`) : /^services\./.test(resource) ? [["spec", "type"]] : [];
  const paths = hasPods && quantity(requested) <= quantity(limited) && own.length === 0 ? replicas : [...own, ...replicas];
  return (paths.length > 0 ? paths : [["kind"]]).map((path) => fieldTarget(object, path));
}
function quotaOf(view, { subject }, name) {
  const found = view.lookup({ kind: "ResourceQuota", name, namespace: subject?.namespace ?? view.run.namespace });
  return {
    isGone: found.state === "absent",
    quota: found.object && isKind(found.object, "ResourceQuota") ? found.object : void 0
  };
}
function fitsBeside(pods, { resource, requested, limited }) {
  const compute = computeOf(resource);
  if (!compute && resource !== "pods") return false;
  const used = pods.reduce((sum, pod) => sum + (compute ? podRequest(pod, compute.name, compute.side) : 1), 0);
  return used + quantity(requested) <= quantity(limited);
}
function fullQuotas(view) {
  return refusedFor(view, "quota-full").flatMap((refusal) => {
    const { admission, subject, object, workload, opening, evidence, chain, since } = refusal;
    const { isGone, quota: quota2 } = quotaOf(view, refusal, admission.quota);
    const isShort = ({ resource, requested }) => quota2?.spec?.hard?.[resource] !== void 0 && quantity(requested) + quantity(quota2.status?.used?.[resource]) > quantity(quota2.spec.hard[resource]) + 1e-9;
    const excess = since !== void 0 && (quota2 || isGone) ? admission.excess.filter(isShort) : admission.excess;
    const [first] = excess;
    if (!first) return [];
    const mayFit = excess.every(({ requested, limited }) => quantity(requested) <= quantity(limited));
    const holders = mayFit ? view.list("Pod", subject?.namespace).filter(holdsRoom) : [];
    const leaving = holders.find(({ metadata }) => metadata.deletionTimestamp);
    const unmendable = isBeyondRelease(view, subject, ["resourcequotas"]) && !holders.some((pod) => mayLeave(view, pod));
    const isMiscounted = view.isListed("Pod", subject?.namespace) && excess.every((it) => fitsBeside(holders, it));
    const recount = isMiscounted ? "a pod has gone, and the quota has yet to count that" : void 0;
    const isSurge = mayFit && workload && earlierPods(view, workload).length > 0;
    const amounts2 = excess.map(
      ({ resource, requested, used, limited }) => `${resource}: ${requested} more is needed, and ${used} of ${limited} is in use`
    );
    return [
      {
        subject,
        key: admission.quota,
        certainty: certaintyOf2(refusal, unmendable),
        hope: leaving ? `Pod/${leaving.metadata.name} is on its way out` : mayFit ? recount ?? rolloutHope(view, workload) : void 0,
        blame: "values",
        title: `${opening}: ResourceQuota "${admission.quota}" is exceeded in ${amounts2.join("; and in ")}`,
        evidence: [evidence],
        fix: isSurge ? "A rolling update needs room for a new pod beside the old ones: raise the quota, or set maxSurge to 0 and maxUnavailable to 1." : `Bring ${listOf(excess.map(({ resource }) => resource))} down to fit, or raise ResourceQuota "${admission.quota}".`,
        chain,
        targets: object ? excessTargets(object, first, Boolean(workload?.pods.length)) : []
      }
    ];
  });
}
function unstatedAmounts(view) {
  return refusedFor(view, "quota-unspecified").flatMap((refusal) => {
    const { admission, subject, object, opening, evidence, chain, since } = refusal;
    if (since !== void 0 && quotaOf(view, refusal, admission.quota).isGone) return [];
    const lacking = admission.resources.flatMap(({ resource, containers }) => {
      const compute = computeOf(resource);
      if (!compute || !object) return [];
      return containersOf(object).filter(
        ({ container }) => containers.length > 0 ? containers.includes(container.name) : !amountOf(container, compute.side, compute.name)
      ).map(({ container, path }) => ({
        name: container.name,
        path: [...path, "resources", compute.side, compute.name]
      }));
    });
    const resources = listOf(admission.resources.map(({ resource }) => resource));
    const names2 = [
      .../* @__PURE__ */ new Set([...lacking.map(({ name }) => name), ...admission.resources.flatMap(({ containers }) => containers)])
    ];
    const who = names2.length > 0 ? `container ${listOf(
      names2.map((name) => `"${name}"`),
      3
    )}` : "a container";
    const hasDefaults = view.list("LimitRange", subject?.namespace).some(
      ({ spec }) => admission.resources.every(
        ({ resource }) => spec?.limits.some((it) => valueAt(it, ["default", computeOf(resource)?.name ?? ""]))
      )
    );
    return [
      {
        subject,
        key: admission.quota,
        certainty: certaintyOf2(refusal, isBeyondRelease(view, subject, ["resourcequotas", "limitranges"])),
        hope: hasDefaults ? "a LimitRange now gives defaults" : void 0,
        blame: "chart",
        title: `${opening}: ResourceQuota "${admission.quota}" requires ${resources}, which ${who} does not set`,
        evidence: [evidence],
        fix: `Set ${resources} under resources for ${who}, or give the namespace a LimitRange with defaults.`,
        chain,
        targets: object ? lacking.slice(0, 3).map(({ path }) => ({ kind: "missing", object: refOf(object), path })) : []
      }
    ];
  });
}
function uncountedQuotas(view) {
  return refusedFor(view, "quota-uncounted").filter(({ since }) => since === void 0).map(({ admission, subject, opening, evidence }) => ({
    subject,
    certainty: { class: "certain" },
    blame: "cluster",
    title: `${opening}: ResourceQuota "${admission.quota}" is so new that its use has not been counted`,
    evidence: [evidence],
    fix: "Create the quota a few seconds before the release.",
    targets: []
  }));
}
var quotaExceeded = {
  id: "quota-exceeded",
  family: "admission",
  specificity: "cause",
  docs: {
    finds: "A ResourceQuota has no room for a pod or other object, or requires requests or limits that a container does not set.",
    stops: `${REFUSAL_STOPS} Not while a pod is on its way out, or once the quota has room.`,
    fix: "Ask for less, set the amounts that it requires, or raise the quota."
  },
  check: (view) => [...fullQuotas(view), ...unstatedAmounts(view), ...uncountedQuotas(view)]
};

// src/diagnose/rules/admission/webhook-unavailable.ts
function registrationOf(view, webhook) {
  for (const { object } of view.snapshot.rendered.filter(
    ({ object: object2 }) => object2.kind.endsWith("WebhookConfiguration")
  )) {
    const path = resolveField(object, "webhooks.name").find((it) => valueAt(object, it) === webhook);
    if (path) return { kind: "field", object: refOf(object), path };
  }
  return void 0;
}
function fixFor(reason, service, isOwn) {
  if (/x509|tls: /.test(reason)) return "Renew the webhook's certificate, or the caBundle in its configuration.";
  if (isOwn)
    return "The chart registers this webhook before its server is up. Create what it checks in a post-install hook or a later release, and keep its own pods out of it with an objectSelector.";
  if (/service "[^"]*" not found/.test(reason))
    return `Its Service is gone, so it was probably left behind. Find it with \`kubectl get validatingwebhookconfigurations,mutatingwebhookconfigurations\` and delete it, or install its owner again.`;
  return `Bring up the pods behind ${service}. If a prerequisite installs them, wait until they are ready.`;
}
var webhookUnavailable = {
  id: "webhook-unavailable",
  family: "admission",
  specificity: "cause",
  docs: {
    finds: "An admission webhook that fails closed cannot be called, so the API server refuses what it would check.",
    stops: `${REFUSAL_STOPS} At the deadline, when the release itself serves the webhook.`,
    fix: "Bring the webhook's server up first, or delete a configuration that was left behind."
  },
  check: (view) => refusedFor(view, "webhook-down").map((refusal) => {
    const { admission, subject, opening, evidence, chain, since } = refusal;
    const service = admission.service && { kind: "Service", ...admission.service };
    const registration = registrationOf(view, admission.webhook);
    const isOwn = Boolean(registration || service && view.rendered(service));
    const where = service ? `${labelOf(service)} in namespace "${service.namespace}"` : "its URL";
    const refused = subject ? [{ kind: "field", object: subject, path: ["kind"] }] : [];
    return {
      subject,
      shared: admission.webhook,
      // A controller backs off for as long again as it has been refused, and gets through once the server is up.
      certainty: isOwn && since !== void 0 ? { class: "open" } : certaintyOf2(refusal, false),
      needs: service && isOwn && since !== void 0 ? [service] : [],
      hope: retryHope(view, subject, refusal.tries),
      blame: isOwn ? "chart" : "cluster",
      title: `${opening}: admission webhook "${admission.webhook}" cannot be called: ${clip(admission.reason, 160)}`,
      evidence: [evidence, `The webhook fails closed, and is served by ${where}.`],
      fix: fixFor(admission.reason, where, isOwn),
      chain,
      targets: registration ? [registration, ...refused] : refused
    };
  })
};

// src/diagnose/rules/chart/removed-apis.ts
var NEEDS_SELECTOR = "spec.selector is required";
var WEBHOOK = "sideEffects and admissionReviewVersions are required";
var FLOW_CONTROL = "flowcontrol.apiserver.k8s.io";
var REMOVALS = [
  [
    /^(?:extensions\/v1beta1|apps\/v1beta[12]) (?:Deployment|DaemonSet|ReplicaSet|StatefulSet)$/,
    { removedIn: "1.16", successor: "apps/v1", changes: NEEDS_SELECTOR }
  ],
  [/^extensions\/v1beta1 NetworkPolicy$/, { removedIn: "1.16", successor: "networking.k8s.io/v1" }],
  [/^extensions\/v1beta1 PodSecurityPolicy$/, { removedIn: "1.16" }],
  [
    /^(?:extensions|networking\.k8s\.io)\/v1beta1 Ingress$/,
    {
      removedIn: "1.22",
      successor: "networking.k8s.io/v1",
      changes: "each path needs a pathType, and serviceName and servicePort become service.name and service.port"
    }
  ],
  [/^networking\.k8s\.io\/v1beta1 IngressClass$/, { removedIn: "1.22", successor: "networking.k8s.io/v1" }],
  [
    /^admissionregistration\.k8s\.io\/v1beta1 \w+WebhookConfiguration$/,
    { removedIn: "1.22", successor: "admissionregistration.k8s.io/v1", changes: WEBHOOK }
  ],
  [
    /^apiextensions\.k8s\.io\/v1beta1 /,
    {
      removedIn: "1.22",
      successor: "apiextensions.k8s.io/v1",
      changes: "each entry of spec.versions needs a structural schema"
    }
  ],
  [/^apiregistration\.k8s\.io\/v1beta1 /, { removedIn: "1.22", successor: "apiregistration.k8s.io/v1" }],
  [
    /^certificates\.k8s\.io\/v1beta1 CertificateSigningRequest$/,
    { removedIn: "1.22", successor: "certificates.k8s.io/v1", changes: "spec.signerName and spec.usages are required" }
  ],
  [/^coordination\.k8s\.io\/v1beta1 Lease$/, { removedIn: "1.22", successor: "coordination.k8s.io/v1" }],
  [/^rbac\.authorization\.k8s\.io\/v1beta1 /, { removedIn: "1.22", successor: "rbac.authorization.k8s.io/v1" }],
  [/^scheduling\.k8s\.io\/v1beta1 PriorityClass$/, { removedIn: "1.22", successor: "scheduling.k8s.io/v1" }],
  [
    /^storage\.k8s\.io\/v1beta1 (?:CSIDriver|CSINode|StorageClass|VolumeAttachment)$/,
    { removedIn: "1.22", successor: "storage.k8s.io/v1" }
  ],
  [/^batch\/v1beta1 CronJob$/, { removedIn: "1.25", successor: "batch/v1" }],
  [
    /^discovery\.k8s\.io\/v1beta1 /,
    { removedIn: "1.25", successor: "discovery.k8s.io/v1", changes: "topology becomes nodeName and zone" }
  ],
  [
    /^autoscaling\/v2beta1 /,
    {
      removedIn: "1.25",
      successor: "autoscaling/v2",
      changes: "targetAverageUtilization becomes target.averageUtilization, with target.type"
    }
  ],
  [/^policy\/v1beta1 PodDisruptionBudget$/, { removedIn: "1.25", successor: "policy/v1" }],
  [/^policy\/v1beta1 PodSecurityPolicy$/, { removedIn: "1.25" }],
  [/^node\.k8s\.io\/v1beta1 /, { removedIn: "1.25", successor: "node.k8s.io/v1" }],
  [/^autoscaling\/v2beta2 /, { removedIn: "1.26", successor: "autoscaling/v2" }],
  [
    /^flowcontrol\.apiserver\.k8s\.io\/v1beta1 /,
    {
      removedIn: "1.26",
      successor: `${FLOW_CONTROL}/v1`,
      changes: "assuredConcurrencyShares becomes nominalConcurrencyShares"
    }
  ],
  [/^storage\.k8s\.io\/v1beta1 CSIStorageCapacity$/, { removedIn: "1.27", successor: "storage.k8s.io/v1" }],
  [
    /^flowcontrol\.apiserver\.k8s\.io\/v1beta2 /,
    {
      removedIn: "1.29",
      successor: `${FLOW_CONTROL}/v1`,
      changes: "assuredConcurrencyShares becomes nominalConcurrencyShares"
    }
  ],
  [/^flowcontrol\.apiserver\.k8s\.io\/v1beta3 /, { removedIn: "1.32", successor: `${FLOW_CONTROL}/v1` }]
];
function removalOf(apiVersion, kind) {
  return REMOVALS.find(([pattern]) => pattern.test(`${apiVersion} ${kind}`))?.[1];
}

// src/diagnose/rules/chart/unserved.ts
var groupOf = (apiVersion) => apiVersion.split("/").slice(0, -1).join("/");
var BUILT_IN = /^(?:|apps?|core|batch|autoscaling|policy|extensions|(?:networking|rbac\.authorization|storage|scheduling|node|coordination|discovery|certificates|admissionregistration|apiextensions|apiregistration)\.k8s\.io)$/;
function defines(object, { apiVersion, kind }) {
  return isKind(object, "CustomResourceDefinition") && object.spec?.group === groupOf(apiVersion) && object.spec.names?.kind === kind;
}
function classify(view, unserved) {
  const { apiVersion, kind } = unserved;
  const served = view.snapshot.served ?? [];
  const group = served.filter((it) => groupOf(it.apiVersion) === groupOf(apiVersion));
  const otherVersion = group.find((it) => it.kind === kind && it.apiVersion !== apiVersion);
  if (otherVersion || removalOf(apiVersion, kind)) return { reason: "version", meant: otherVersion };
  const atVersion = group.filter((it) => it.apiVersion === apiVersion);
  const near = nearMiss(
    kind,
    atVersion.map((it) => it.kind)
  );
  const isBuiltIn = BUILT_IN.test(groupOf(apiVersion));
  const meant = isBuiltIn && served.find((it) => it.kind === kind) || atVersion.find((it) => it.kind === near);
  if (!isBuiltIn) return { reason: "undefined", meant };
  return { reason: meant || !/alpha|beta/.test(apiVersion) ? "misspelt" : "version", meant };
}
function foreseen({ snapshot }) {
  const { served, phase, rendered, hooks, run } = snapshot;
  if (!served || phase !== "preflight" || run.operation === "diagnose") return [];
  const known = new Set(served.map(({ apiVersion, kind }) => `${apiVersion} ${kind}`));
  const isVouchedFor = snapshot.helm.some(({ command, code }) => command === "render" && code === 0);
  const due = new Set(hooks.map(({ object }) => keyOf(object)));
  return rendered.filter(({ role, object }) => {
    const isRemoved = removalOf(object.apiVersion, object.kind) !== void 0;
    if (role === "hook") return isRemoved && due.has(keyOf(refOf(object)));
    return role === "manifest" ? !isVouchedFor : isRemoved && run.operation === "install";
  }).map(({ object }) => object).filter(
    ({ apiVersion, kind }) => apiVersion && kind && !kind.endsWith("List") && !known.has(`${apiVersion} ${kind}`)
  );
}
function readUnserved(view) {
  const failure = helmFailureOf(view);
  const told = parseUnservedKinds(failure?.text ?? "");
  const kinds = new Map(
    (view.failure ? told : foreseen(view)).map(({ apiVersion, kind }) => [
      `${apiVersion} ${kind}`,
      { apiVersion, kind }
    ])
  );
  const installed = /current release manifest/.test(failure?.text ?? "");
  return [...kinds.values()].flatMap((unserved) => {
    const { apiVersion, kind } = unserved;
    const definition = view.snapshot.rendered.find(({ object }) => defines(object, unserved));
    if (definition?.role === "crd" && view.run.operation === "install" && failure?.command !== "install") return [];
    const users = view.snapshot.rendered.filter(
      ({ object }) => object.apiVersion === apiVersion && object.kind === kind
    );
    const words = `no matches for kind "${kind}" in version "${apiVersion}"`;
    const cluster = ["Kubernetes", view.run.kubernetesVersion].filter(Boolean).join(" ");
    const evidence = [failure ? helmLine(words) : `The discovery of ${cluster} has ${words}.`];
    const subjects = users.length > 0 ? users.map(({ object }) => refOf(object)) : [void 0];
    return subjects.map((subject) => ({
      ...unserved,
      ...classify(view, unserved),
      subject,
      definition,
      installed,
      evidence
    }));
  });
}
function unservedOf(view) {
  return view.once(readUnserved);
}

// src/diagnose/rules/chart/api-removed.ts
function fixFor2(view, { apiVersion, kind, installed, meant, definition }) {
  const removal = removalOf(apiVersion, kind);
  const successor = removal?.successor ?? meant?.apiVersion;
  if (installed)
    return `Helm cannot read the installed revision any more. Rewrite its record with the mapkubeapis plugin: \`helm mapkubeapis ${view.run.release} -n ${view.run.namespace}\`.`;
  if (definition?.role === "crd")
    return "Helm never updates what is in crds/. Apply the chart's new definition with kubectl first.";
  if (!removal && successor)
    return `Use ${successor}, minding the fields that differ, or install the CRD in a version that serves ${apiVersion}.`;
  if (successor) return `Use ${successor}${removal?.changes ? `, where ${removal.changes}` : ""}.`;
  if (removal)
    return `It has no successor. Remove it, or render it only if \`.Capabilities.APIVersions.Has "${apiVersion}/${kind}"\`.`;
  return `Turn this API on in the cluster${view.onKind ? ", with runtimeConfig and featureGates in `kind-config`" : ""}, or use a version that it serves.`;
}
var apiRemoved = {
  id: "api-removed",
  family: "chart",
  specificity: "cause",
  docs: {
    finds: "An object, or the installed revision, uses an API version that this cluster does not serve.",
    stops: "Before the cluster is touched.",
    fix: "Move to the version that is named. The patch does so when no field changes with it."
  },
  check: (view) => unservedOf(view).filter(({ reason }) => reason === "version").map((unserved) => {
    const { apiVersion, kind, installed, meant, evidence } = unserved;
    const subject = installed ? void 0 : unserved.subject;
    const removal = removalOf(apiVersion, kind);
    const user = installed ? `A ${kind} of the installed revision` : subject ? labelOf(subject) : `A ${kind}`;
    const fate = removal ? `Kubernetes removed in ${removal.removedIn}` : `this cluster does not serve${meant ? `: it has ${meant.apiVersion}` : ""}`;
    const at = subject && { object: subject, path: ["apiVersion"] };
    const to = removal?.changes ? void 0 : removal?.successor;
    return {
      subject,
      shared: `${apiVersion} ${kind}`,
      certainty: { class: "certain" },
      blame: installed ? "cluster" : "chart",
      title: `${user} uses ${apiVersion}, which ${fate}`,
      evidence,
      fix: fixFor2(view, unserved),
      targets: at ? [{ kind: "field", ...at }] : [],
      edits: at && to ? [{ kind: "replace", from: apiVersion, to, ...at }] : []
    };
  })
};

// src/diagnose/messages/schema-error.ts
var HEADING2 = "values don't meet the specifications of the schema(s) in the following chart(s):";
function stepOf(text) {
  return /^\d{1,9}$/.test(text) ? Number(text) : text;
}
function parseLine(line) {
  const pointer = /^( *)- at '(.{0,1000}?)': (.*)/.exec(line);
  if (pointer) {
    const steps = (pointer[2] ?? "").split("/").slice(1);
    const path = steps.map((step) => stepOf(step.replaceAll("~1", "/").replaceAll("~0", "~")));
    return { depth: pointer[1]?.length ?? 0, path, message: pointer[3] ?? "" };
  }
  const [, dotted, message = ""] = /^- (\S{1,1000}): (.*)/.exec(line) ?? [];
  if (!dotted) return void 0;
  return {
    depth: 0,
    path: dotted === "(root)" ? [] : dotted.split(".").map(stepOf),
    message: message.startsWith(`${dotted} `) ? message.slice(dotted.length + 1) : message
  };
}
function violationsOf(chart, path, message) {
  const quoted2 = () => Array.from(message.matchAll(/'([^']*)'/g), ([, key = ""]) => key);
  const each = (problem, keys) => keys.map((key) => ({ chart, path: [...path, key], problem, message }));
  if (/^missing propert(?:y|ies) '/.test(message)) return each("missing", quoted2());
  if (message.startsWith("additional properties '")) return each("unknown", quoted2());
  const [, required] = /^(\S+) is required$/.exec(message) ?? [];
  if (required) return each("missing", [required]);
  const [, additional] = /^Additional property (\S+) is not allowed/.exec(message) ?? [];
  if (additional) return each("unknown", [additional]);
  return [{ chart, path, problem: "wrong", message }];
}
function readSection(chart, lines) {
  const violations = [];
  let choice;
  for (const { depth, path, message } of lines.flatMap((line) => parseLine(line) ?? [])) {
    if (/^(?:validation failed|'allOf' failed|'?\$ref'? failed)$/.test(message)) continue;
    if (choice && depth > choice.depth) {
      const below = path.slice(choice.violation.path.length).join(".");
      choice.violation.message += `${choice.options++ ? "; or " : ": "}${below && `${below}: `}${message}`;
    } else if (/^'(?:any|one)Of' failed(?:, none matched)?$/.test(message)) {
      const violation = { chart, path, problem: "wrong", message: "it fits none of the allowed forms" };
      choice = { depth, violation, options: 0 };
      violations.push(violation);
    } else {
      choice = void 0;
      for (const violation of violationsOf(chart, path, message)) violations.push(violation);
    }
  }
  return violations;
}
function parseSchemaError(text) {
  if (!text.startsWith(HEADING2)) return void 0;
  const [, ...pieces] = text.slice(HEADING2.length).split(/^([\w.-]{1,253}):\n/m);
  const sections = pieces.flatMap(
    (chart, index) => index % 2 ? [] : [{ chart, lines: (pieces[index + 1] ?? "").trim().split("\n") }]
  );
  const isApplied = ({ lines }) => lines[0]?.startsWith("- ");
  return {
    violations: sections.filter(isApplied).flatMap(({ chart, lines }) => readSection(chart, lines)),
    broken: sections.filter((section) => !isApplied(section)).map(({ chart, lines }) => ({ chart, message: lines.join(" ") }))
  };
}

// src/diagnose/rules/chart/chart-invalid.ts
var FIELD_FIXES = {
  version: "Give a semantic version, such as 1.2.3 or 0.0.0-nightly. Free-form text belongs in appVersion.",
  name: "Give the chart a name, without slashes.",
  type: "Set type to application or library, or leave it out.",
  apiVersion: "Set apiVersion to v2."
};
function metadataFault(view, text) {
  const { folder, rest } = splitSubcharts(text);
  const file = `${folder}Chart.yaml`;
  const at = (...path) => [
    folder || !path[0] ? { kind: "file", file } : { kind: "chart-key", path }
  ];
  const yaml = parseYamlError(text);
  if (yaml && /(?:Chart|requirements)\.(?:yaml|lock)$/.test(yaml.file)) {
    const [, key] = /struct field \w*\.(\w+)/.exec(yaml.message) ?? [];
    return {
      title: `${yaml.file} cannot be read${yaml.line ? ` at line ${yaml.line}` : ""}: ${clip(yaml.message)}`,
      fix: key ? `Give "${key}" the form that Helm expects.` : "Correct the YAML. Quote text that holds a colon.",
      targets: key ? at(key) : [{ kind: "file", file: yaml.file, line: yaml.line }]
    };
  }
  if (/^(?:Chart\.yaml file is missing|unable to detect chart at )/.test(rest)) {
    const fix2 = folder ? `Remove ${folder}, or make it a chart.` : "Point `chart` at the folder that holds Chart.yaml.";
    return { title: `${folder || view.run.chart.display} is not a chart: it has no Chart.yaml`, fix: fix2, targets: [] };
  }
  const [, problem] = /^(?:validation: |invalid chart \(\w+ ?\w*\): )(.*)/.exec(rest) ?? [];
  const isUnsupported = /^(?:unsupported chart version|invalid chart apiVersion)/.test(rest);
  if (!problem && !isUnsupported) return void 0;
  const [, field = "apiVersion"] = /^chart\.metadata\.(\w+)/.exec(problem ?? "") ?? [];
  const title = `${file} is invalid: ${clip(problem?.replace("chart.metadata.", "") ?? "this Helm does not know its apiVersion")}`;
  const [, dependency] = /dependenc[^"]{0,60}"([^"]*)"/.exec(problem ?? "") ?? [];
  if (dependency === void 0) {
    const isKnown = isUnsupported || problem?.startsWith("chart.metadata.");
    return { title, fix: isKnown && FIELD_FIXES[field] || "Correct that entry.", targets: isKnown ? at(field) : at() };
  }
  const index = view.run.chart.dependencies.findLastIndex(({ name, alias }) => [name, alias].includes(dependency));
  const fix = 'Give each dependency a name or alias of its own, of letters, digits, "-" and "_".';
  return { title, fix, targets: index < 0 ? at("dependencies") : at("dependencies", index) };
}
function installFault(view, text) {
  const { name } = view.run.chart;
  if (/^\w+ charts are not installable/.test(text)) {
    return {
      title: `Chart ${name} is a library chart, which cannot be installed`,
      fix: "Test it through a chart that depends on it, or set type to application.",
      targets: [{ kind: "chart-key", path: ["type"] }]
    };
  }
  const [, range, version] = /^chart requires kubeVersion: (.{1,200}?) which is incompatible with Kubernetes (\S+)/.exec(text) ?? [];
  if (range && version) {
    const other = view.onKind ? "set `kubernetes-version` to one in that range" : "use a cluster in that range";
    const needsSuffix = version.includes("-") && !range.includes("-0");
    return {
      title: `Chart ${name} requires Kubernetes ${range}, and the cluster runs ${version}`,
      fix: needsSuffix ? `End each bound of kubeVersion in "-0": without that, no range admits a version with a suffix.` : `Widen kubeVersion in Chart.yaml, or ${other}.`,
      targets: [{ kind: "chart-key", path: ["kubeVersion"] }]
    };
  }
  if (/^(?:release name is invalid|(?:release name check failed: )?release name "[^"]*": invalid)/.test(text)) {
    return {
      title: `"${view.run.release}" is not a valid release name`,
      fix: 'Set `release` to at most 53 lower-case letters, digits, "-" and ".".',
      targets: [],
      blame: "values"
    };
  }
  const [broken] = parseSchemaError(text)?.broken ?? [];
  if (!broken) return void 0;
  const file = `${broken.chart === name ? "" : `charts/${broken.chart}/`}values.schema.json`;
  return {
    title: `${file} is not a schema that Helm can apply: ${clip(broken.message)}`,
    fix: "Make it a valid JSON Schema whose references can all be loaded.",
    targets: [{ kind: "file", file }]
  };
}
var chartInvalid = {
  id: "chart-invalid",
  family: "chart",
  specificity: "cause",
  docs: {
    finds: "Helm cannot load or install the chart as such: a bad `Chart.yaml` or `values.schema.json`, a library chart, or a `kubeVersion` that leaves the cluster out.",
    stops: HELM_STOPS,
    fix: "Correct the entry that is named."
  },
  check(view) {
    const failure = helmFailureOf(view);
    const fault = failure && (metadataFault(view, failure.text) ?? installFault(view, failure.text));
    return fault ? [{ certainty: { class: "certain" }, blame: "chart", evidence: [helmLine(failure.text)], ...fault }] : [];
  }
};

// src/diagnose/rules/chart/crd-missing.ts
function fixFor3(view, { apiVersion, kind, definition, meant, installed }) {
  if (installed)
    return "The installed revision has such an object, and Helm cannot upgrade it without the definition. Apply the CRD again.";
  if (definition?.role === "crd") {
    return view.run.operation === "upgrade" ? `Helm applies crds/ on the first install only. Apply ${fileOf(definition.template)} before upgrading, as with \`manifests\`.` : `See that ${fileOf(definition.template)} serves ${apiVersion}, and that \`--skip-crds\` is not given.`;
  }
  if (definition) {
    return `Move ${fileOf(definition.template)} to crds/, or to a chart that is installed first: Helm looks up every kind before it creates anything, hooks included.`;
  }
  if (meant) return `Did you mean ${meant.kind}?`;
  return `Install the CRD first, through \`manifests\` or a release that this one \`needs\`. Or render the object only if \`.Capabilities.APIVersions.Has "${apiVersion}/${kind}"\`.`;
}
var crdMissing = {
  id: "crd-missing",
  family: "chart",
  specificity: "cause",
  docs: {
    finds: "An object is of a custom kind that neither the cluster nor the chart's `crds/` defines.",
    stops: "Before the cluster is touched. For a hook, when Helm comes to it, since an earlier hook may define the kind.",
    fix: "Install the definition first, or turn the object off."
  },
  check: (view) => unservedOf(view).filter(({ reason }) => reason === "undefined").map((unserved) => {
    const { apiVersion, kind, subject, definition, meant, evidence } = unserved;
    return {
      subject,
      shared: `${apiVersion} ${kind}`,
      certainty: { class: "certain" },
      blame: definition || meant ? "chart" : "cluster",
      title: `${subject ? labelOf(subject) : `A ${kind}`} cannot be created: the cluster has no CRD for ${kind} in ${apiVersion}`,
      evidence,
      fix: fixFor3(view, unserved),
      targets: subject ? [{ kind: "field", object: subject, path: [meant ? "kind" : "apiVersion"] }] : []
    };
  })
};

// src/diagnose/rules/chart/dependency-missing.ts
var from = ({ repository }) => repository || "charts/";
var WORDINGS = [
  {
    pattern: /found in Chart\.yaml, but missing in charts\/ directory/,
    key: "name",
    why: () => "is listed in Chart.yaml, but is not in charts/",
    fix: "Give it a repository, or put it in charts/, and see that .helmignore does not leave it out."
  },
  {
    pattern: /directory \S{1,1000} not found/,
    key: "repository",
    why: ({ repository }) => repository ? `is not in charts/, and there is no chart at ${repository}` : "is not in charts/, and has no repository",
    fix: "Put it in charts/, or give the repository where it is. A file:// path starts from this chart's folder."
  },
  {
    pattern: /can't get a valid version|does not (?:satisfy|match) the constraint|version\/constraint|matching provided version|: not found/,
    key: "version",
    why: (dependency) => `has no version ${dependency.version} in ${from(dependency)}`,
    fix: "Ask for a version that is there."
  },
  {
    pattern: /chart not found in repo|not found in \S{1,300} (?:index|repository)/,
    key: "name",
    why: (dependency) => `is not in ${from(dependency)}`,
    fix: "Check the chart's name and repository."
  },
  {
    pattern: /no repository definition for|no cached repo/,
    key: "repository",
    why: ({ repository }) => `comes from the repository ${repository}, which Helm does not know`,
    fix: "Write the repository's URL in Chart.yaml."
  },
  {
    pattern: /could not (?:download|find|retrieve)|not a valid chart repository|failed to (?:fetch|download|perform)|failed to do request/,
    key: "repository",
    why: (dependency) => `could not be fetched from ${from(dependency)}`,
    fix: "Check the URL, and that the runner can reach it and is logged in to it."
  }
];
function isNamedIn(words, { name, repository = "" }, byName) {
  const folder = repository.replace(/\/+$/, "").split("/").at(-1);
  return byName ? words.some((word) => [name, repository.startsWith("file:") && folder].includes(word.split("/").at(-1))) : repository !== "" && words.some(
    (word) => repository.replace(/\/+$/, "").endsWith(word) || word.startsWith(repository.replace(/^\w+:/, ""))
  );
}
var dependencyMissing = {
  id: "dependency-missing",
  family: "chart",
  specificity: "cause",
  docs: {
    finds: "A dependency is not in `charts/` and cannot be built, or `Chart.lock` is out of date.",
    stops: HELM_STOPS,
    fix: "Correct its name, version or repository in `Chart.yaml`, then run `helm dependency update`."
  },
  check(view) {
    const failure = helmFailureOf(view);
    if (!failure) return [];
    const { text, command } = failure;
    const base = {
      certainty: { class: "certain" },
      blame: "chart",
      evidence: [helmLine(text)]
    };
    const [, lock] = /^the lock file \((\S+)\) is out of sync/.exec(text) ?? [];
    if (lock) {
      const title = `${lock} no longer matches the dependencies in Chart.yaml`;
      const fix = `Run \`helm dependency update ${view.run.chart.display}\` and commit ${lock}.`;
      return [
        {
          ...base,
          title,
          fix,
          targets: [
            { kind: "chart-key", path: ["dependencies"] },
            { kind: "file", file: lock }
          ]
        }
      ];
    }
    const wording = WORDINGS.slice(0, command === "prepare" ? void 0 : 1).find(({ pattern }) => pattern.test(text));
    if (!wording) return [];
    const words = (text.split("missing in charts/ directory").at(-1) ?? "").split(/[\s",:()]+/).filter(({ length }) => length > 1);
    const entries = [...view.run.chart.dependencies.entries()];
    const [byName = [], byRepository = []] = [true, false].map(
      (how) => entries.filter(([, it]) => isNamedIn(words, it, how))
    );
    const named = byName.length > 0 ? byName : byRepository;
    if (named.length === 0) {
      const title = `A dependency of chart ${view.run.chart.name} cannot be had: ${clip(text)}`;
      return [{ ...base, title, fix: wording.fix, targets: [{ kind: "chart-key", path: ["dependencies"] }] }];
    }
    return named.map(([index, dependency]) => ({
      ...base,
      key: dependency.name,
      title: `Dependency "${dependency.name}" ${wording.why(dependency)}`,
      fix: wording.fix,
      targets: [{ kind: "chart-key", path: ["dependencies", index, dependency[wording.key] ? wording.key : "name"] }]
    }));
  }
};

// src/diagnose/messages/field-errors.ts
var CAUSE_TYPES = "Invalid value|Required value|Unsupported value|Forbidden|Not found|Duplicate value|Too long|Too many|Too short|Internal error";
var CAUSE = new RegExp(`(?:^|, )([^\\s:,]{1,500}): (${CAUSE_TYPES})(?=[:,]|$)`, "g");
var IMMUTABLE = /is immutable|are immutable|may not change|cannot change|updates to \w+ (?:spec for fields other|are forbidden)|updates to \w+ are forbidden|field can not be less than|may not be changed|cannot be updated/;
function endOfValue(text) {
  let depth = 0;
  for (let at = 0, quoted2 = false; at < text.length; at++) {
    const char = text[at] ?? "";
    if (quoted2) {
      if (char === "\\") at++;
      else quoted2 = char !== '"';
    } else if (char === '"') quoted2 = true;
    else if ("{[(".includes(char)) depth++;
    else if ("}])".includes(char)) depth--;
    else if (depth <= 0 && text.startsWith(": ", at)) return at;
  }
  return depth > 0 && text.includes(": ") ? text.lastIndexOf(": ") : text.length;
}
function causeOf(field, type, rest) {
  const end = /value$|^Not found/.test(type) && type !== "Required value" ? endOfValue(rest) : -2;
  const printed = rest.slice(0, Math.max(end, 0));
  const value = /^"(.*)"$/s.exec(printed)?.[1] ?? /^-?[\d.]+$/.exec(printed)?.[0];
  const reason = rest.slice(end + 2).trim();
  const detail = ["Invalid value", "Forbidden"].includes(type) ? reason : [type.toLowerCase(), reason].filter(Boolean).join(": ");
  const problem = type === "Required value" ? "required" : IMMUTABLE.test(reason) ? "immutable" : "invalid";
  return { field: /^(?:\[\]|<nil>)$/.test(field) ? "" : field, problem, value, detail };
}
function validationErrors(message) {
  const [head] = /^[\w.-]+ "[^"]*" is invalid: /.exec(message) ?? [];
  if (!head) return [];
  const list = message.slice(head.length).trim();
  const body = list.startsWith("[") && !list.startsWith("[]") ? list.slice(1).replace(/\]$/, "") : list;
  const matches = Array.from(body.matchAll(CAUSE));
  if (matches.length === 0) return [{ field: "", problem: "invalid", detail: body }];
  const causes = matches.map((match, index) => {
    const rest = body.slice(match.index + match[0].length, matches[index + 1]?.index);
    return causeOf(match[1] ?? "", match[2] ?? "", rest.replace(/^: /, ""));
  });
  return causes.filter(({ detail }) => !detail.startsWith("some validation rules were not checked"));
}
function jsonTypeOf(name) {
  if (/^(?:\[\]uint8|string)/.test(name)) return "string";
  if (/^(?:\[\]|array|list)/.test(name)) return "list";
  if (/^(?:u?int(?!str)|float|num)/.test(name)) return "number";
  return name.startsWith("bool") ? "boolean" : "map";
}
function applyErrors(message) {
  const [head] = /^failed to create typed patch object(?: \([^)]*\))?: (?:errors:)?/.exec(message) ?? [];
  if (!head) return [];
  return message.slice(head.length).split("\n").flatMap((line) => {
    const [, field, detail = ""] = /^(\..{0,1000}?): ((?:expected|field not|duplicate|element|associative) .*)/.exec(line.trim()) ?? [];
    if (!field) return [];
    if (detail.startsWith("field not declared")) return [{ field, problem: "unknown", detail }];
    const [, wanted] = /^expected (\w+)/.exec(detail) ?? [];
    if (wanted) return [{ field, problem: "type", wanted: jsonTypeOf(wanted), detail }];
    const [, key] = /^duplicate entries for key (\[.*\])/.exec(detail) ?? [];
    return [{ field: field + (key ?? ""), problem: "invalid", detail }];
  });
}
function decodingErrors(message) {
  const [detail, got, field = "", wanted = ""] = /cannot unmarshal (\w+)(?: \S{1,40})? into Go struct field \w*\.(\S{1,500}) of type (\S+)/.exec(message) ?? [];
  if (detail && got) return [{ field, problem: "type", got: jsonTypeOf(got), wanted: jsonTypeOf(wanted), detail }];
  const [quantity2] = /quantities must match the regular expression|unable to parse quantity's suffix/.exec(message) ?? [];
  if (quantity2) return [{ field: "", problem: "quantity", detail: quantity2 }];
  const [base64] = /illegal base64 data at input byte \d+/.exec(message) ?? [];
  if (base64) return [{ field: "", problem: "base64", detail: base64 }];
  const unknown = message.includes("strict decoding error") ? message.matchAll(/unknown field "([^"]{1,500})"/g) : [];
  return Array.from(unknown, ([detail2, field2 = ""]) => ({ field: field2, problem: "unknown", detail: detail2 }));
}
var CLIENT_SIDE = /ValidationError\(\w{1,100}\.?([^()\s]{0,500})\): ((unknown|missing required) field "([^"]{1,500})"|invalid type for \S{1,300} got "(\w+)", expected "(\w+)")/g;
function clientErrors(message) {
  const unset = Array.from(message.matchAll(/(?:data: \[?|, )(apiVersion|kind) not set/g), ([, field = ""]) => field);
  if (message.endsWith("resource name may not be empty")) unset.push("metadata.name");
  return [
    ...unset.map((field) => ({ field, problem: "required", detail: `${field} is not set` })),
    ...Array.from(message.matchAll(CLIENT_SIDE), ([, parent = "", detail = "", how, key, got, wanted]) => {
      if (got && wanted)
        return { field: parent, problem: "type", got: jsonTypeOf(got), wanted: jsonTypeOf(wanted), detail };
      return { field: `${parent}.${key}`, problem: how === "unknown" ? "unknown" : "required", detail };
    })
  ];
}
function parseFieldErrors(message) {
  for (const read of [validationErrors, applyErrors, clientErrors, decodingErrors]) {
    const errors = read(message);
    if (errors.length > 0) return errors;
  }
  return [];
}
function parseDroppedFields(stderr) {
  const warnings = stderr.matchAll(/^[IW]\d{4} [^\n"]{1,80}(?:"Warning: )?unknown field \\?"([^"\\]{1,500})/gm);
  return Array.from(warnings, ([, field = ""]) => ({ field, problem: "unknown", detail: `unknown field "${field}"` }));
}
function parseConflicts(message) {
  if (!message.startsWith("Apply failed with ")) return [];
  return message.split(/conflicts? with (?=")/).slice(1).flatMap((section) => {
    const [, manager = "", subresource] = /^"([^"]*)"(?: with subresource "([^"]*)")?/.exec(section) ?? [];
    const fields = section.matchAll(/(?:: |^- )(\.[^\n]*)/gm);
    return Array.from(fields, ([, field = ""]) => ({ manager, subresource, field: field.trim() }));
  });
}

// src/diagnose/rules/chart/culprits.ts
function typeOf(value) {
  if (value === null || value === void 0) return void 0;
  if (typeof value === "object") return Array.isArray(value) ? "list" : "map";
  return typeof value === "string" ? "string" : typeof value === "boolean" ? "boolean" : "number";
}
function describe2(object, path) {
  const index = path.findLastIndex((step) => typeof step === "number");
  const name = index < 0 || path[index + 1] === "name" ? void 0 : valueAt(object, [...path.slice(0, index + 1), "name"]);
  return `${formatPath(path)}${typeof name === "string" ? ` (${name})` : ""}`;
}
function childrenOf(object, path) {
  const value = valueAt(object, path);
  if (Array.isArray(value)) return value.map((_, index) => [...path, index]);
  return isMapping(value) ? Object.keys(value).map((key) => [...path, key]) : [];
}
function mistyped(object, { field, got, wanted }) {
  const isWrong = (path) => {
    const type = typeOf(valueAt(object, path));
    return type !== void 0 && (got ? type === got : type !== wanted);
  };
  const paths = resolveField(object, field).flatMap(
    (path) => isWrong(path) ? [path] : childrenOf(object, path).filter(isWrong)
  );
  return paths.map((path) => {
    const value = valueAt(object, path);
    const at = { object: refOf(object), path };
    const shown2 = typeof value === "object" ? `a ${typeOf(value)}` : `the ${typeOf(value)} ${clip(JSON.stringify(value), 60)}`;
    const why = `${describe2(object, path)} is ${shown2}, and must be a ${wanted}`;
    const inTemplate2 = [{ kind: "field", fault: "template", ...at }];
    if (wanted === "string" && typeof value !== "object") {
      const fix2 = "Quote it where it is written: `| quote` in a template, or quotation marks in values that `toYaml` prints.";
      return { object, path, why, fix: fix2, targets: inTemplate2, edits: [{ kind: "quote", ...at }] };
    }
    if (typeof value === "string" && /^(?:map)?\[/.test(value)) {
      return {
        object,
        path,
        why,
        fix: "The template prints it as Go does: pipe it through `toYaml` and `nindent`.",
        targets: inTemplate2
      };
    }
    const fix = typeof value === "string" && wanted !== "list" && wanted !== "map" ? `Write it as a ${wanted}${Number.isNaN(Number(value)) && wanted === "number" ? "" : ", without quotes"}.` : `Write it as a ${wanted}.`;
    return { object, path, why, fix, targets: [{ kind: "field", ...at }] };
  });
}
var QUANTITY_PARENTS = /* @__PURE__ */ new Set([
  "requests",
  "limits",
  "hard",
  "capacity",
  "max",
  "min",
  "default",
  "defaultRequest",
  "overhead"
]);
function badQuantities(object) {
  return leavesOf(object.spec, ["spec"]).filter(({ path }) => QUANTITY_PARENTS.has(path.at(-2)) || path.at(-1) === "sizeLimit").filter(({ value }) => value !== null && parseQuantity(value) === void 0).map(({ path, value }) => {
    const at = { object: refOf(object), path };
    const [, amount, unit] = /^(\d+(?:\.\d+)?) ?([kmgt])(?:i|b|ib)$/i.exec(String(value)) ?? [];
    const meant = unit && path.at(-1) !== "cpu" ? `${amount}${unit.toUpperCase()}i` : void 0;
    return {
      object,
      path,
      why: `${describe2(object, path)} is "${clip(String(value), 60)}", which is not a quantity`,
      fix: meant ? `Write ${meant}.` : "Write a number with a unit that Kubernetes knows, as in 500m, 256Mi or 2Gi.",
      targets: [{ kind: "field", ...at }],
      edits: meant ? [{ kind: "replace", from: String(value), to: meant, ...at }] : []
    };
  });
}
function unencoded(object) {
  const [only, other] = isKind(object, "Secret") ? childrenOf(object, ["data"]) : [];
  const bundles = leavesOf(object).filter(
    ({ path: path2, value }) => path2.at(-1) === "caBundle" && /[^\w+/=\n]/.test(String(value))
  );
  const path = bundles[0]?.path ?? (only && !other ? only : [isKind(object, "Secret") ? "data" : "binaryData"]);
  if (valueAt(object, path) === void 0) return [];
  const why = `${path.length > 1 ? "" : "a value under "}${formatPath(path)} is not base64`;
  const fix = `Pipe it through \`b64enc\`${isKind(object, "Secret") ? ", or put it under stringData" : ""}.`;
  return [{ object, path, why, fix, targets: [{ kind: "field", fault: "template", object: refOf(object), path }] }];
}
function narrow(object, path, { value, detail }) {
  const name = String(object.metadata.name);
  const isOwnLabel = childrenOf(object, path).some((child) => valueAt(object, child) === value);
  if (path.at(-1) === "labels" && value?.startsWith(name) && !isOwnLabel) return [["metadata", "name"]];
  if (detail.includes("does not match template")) {
    const wanted = childrenOf(object, ["spec", "selector", "matchLabels"]);
    const unmet = wanted.filter((label) => valueAt(object, label) !== valueAt(object, [...path, label.at(-1) ?? ""]));
    return [...unmet, path];
  }
  const words = new Set(detail.split(/[^\w./-]+/));
  const children = childrenOf(object, path);
  const byValue = children.filter((child) => String(valueAt(object, child)) === value || child.at(-1) === value);
  const byName = children.filter((child) => words.has(String(child.at(-1))));
  return [byName, byValue, [path]].find(({ length }) => length > 0) ?? [];
}
function adviceFor(object, path, { problem, value = "", detail }) {
  const key = String(path.at(-1));
  if (key === "apiVersion")
    return "Give it an apiVersion. If it has one, a `{{-` may have pulled that line into the comment above.";
  if (problem === "unknown") return `Check the spelling of "${key}", and that it is indented under the right parent.`;
  if (detail.includes("does not match template"))
    return "Give the pod template every label of the selector, with the same value.";
  if (/must be no more than \d+/.test(detail))
    return `Shorten it: it has ${value.length} characters. In a helper, use \`trunc\` and \`trimSuffix "-"\`.`;
  if (/valid label must/.test(detail)) return 'Use only letters, digits, "-", "_" and ".", as with `replace "+" "_"`.';
  if (/RFC 1123|DNS-1035/.test(detail)) return 'Use only lower-case letters, digits and "-".';
  if (/both set|more than (?:1|one)/.test(detail))
    return "Keep one of them. Helm merges your values into the chart's, so set the default that you do not want to null.";
  if (/less than or equal to \S+ limit/.test(detail)) return "Lower the request, or raise the limit.";
  if (/already allocated/.test(detail))
    return "Another Service has it: choose a free one, or leave it out and let Kubernetes choose.";
  if (/^duplicate/.test(detail)) return "Give it only once.";
  if (detail === "not found" && path.includes("volumeMounts"))
    return `Add a volume named "${value}" to the pod, or mount one that it has.`;
  return problem === "required" && !valueAt(object, path) ? `Set ${formatPath(path)}.` : `Correct ${formatPath(path)}.`;
}
function choicesFor(object, path, { detail }) {
  if (detail === "not found" && path.includes("volumeMounts")) {
    const lists = [`${formatPath(podSpecOf(object)?.path ?? [])}.volumes`, "spec.volumeClaimTemplates.metadata"];
    return lists.flatMap((list) => resolveField(object, `${list}.name`)).flatMap((it) => valueAt(object, it) ?? []);
  }
  return Array.from(detail.split("supported values:")[1]?.matchAll(/"([^"]*)"/g) ?? [], ([, choice = ""]) => choice);
}
function rejected(object, error) {
  const { field, problem, value, detail } = error;
  const named = resolveField(object, field).at(-1) ?? [];
  const paths = problem === "invalid" && named.length > 0 ? narrow(object, named, error) : [named];
  const [path = named] = paths;
  const ref = refOf(object);
  const reason = clip(detail.replace(/ \((?:e\.g\.|regex used).*/s, ""), 200);
  const actual = valueAt(object, path);
  const isShown = paths.length === 1 && value !== void 0 && value !== path.at(-1) && actual !== void 0 && typeof actual !== "object";
  const subject = describe2(object, paths.length === 1 ? path : named) || "the object";
  const why = problem === "unknown" ? `${subject} is not a field of a ${object.kind}` : detail.startsWith(`${subject} `) ? detail : `${subject}${isShown ? ` is ${clip(JSON.stringify(actual), 100)}` : ""}: ${reason}`;
  const meant = value === void 0 ? void 0 : nearMiss(value, choicesFor(object, path, error).filter(Boolean));
  const targetAt = (it) => {
    if (field === "kind") return { kind: "field", object: ref, path: ["apiVersion"] };
    if (it.length === 0 || field === "apiVersion") return { kind: "field", object: ref, path: ["kind"] };
    if (valueAt(object, it) === void 0) return { kind: "missing", object: ref, path: it };
    const key = String(it.at(-1));
    return { kind: "field", object: ref, path: it, part: problem === "unknown" || key === value ? key : void 0 };
  };
  const edits = meant && value ? [{ kind: "replace", object: ref, path, from: value, to: meant }] : [];
  const fix = meant ? `Did you mean "${meant}"?` : path.length > 0 ? adviceFor(object, path, error) : "Correct the object.";
  return [{ object, path, why, fix, targets: paths.map(targetAt), edits }];
}
function culpritsIn(object, error) {
  if (error.problem === "type") return mistyped(object, error);
  if (error.problem === "quantity") return badQuantities(object);
  if (error.problem === "base64") return unencoded(object);
  const isThere = resolveField(object, error.field).some((path) => valueAt(object, path));
  if (error.problem === "unknown" && !isThere) return [];
  return rejected(object, error);
}

// src/diagnose/rules/chart/manifest-invalid.ts
function inTemplate({ since, object, message }, error) {
  if (since === void 0 || !object) return error;
  if (message.startsWith("PersistentVolumeClaim "))
    return { ...error, field: `spec.volumeClaimTemplates.${error.field}` };
  const template = formatPath(podSpecOf(object)?.path.slice(0, -1) ?? []);
  const isName = /^(?:metadata\.name|spec\.hostname)$/.test(error.field);
  return { ...error, field: isName ? "metadata.name" : `${template}.${error.field}` };
}
function sharedBy(object, path) {
  const isName = path.length === 2 && path[0] === "metadata" && path[1] === "name";
  const isLabel = /^(?:labels|matchLabels|selector|annotations)$/.test(String(path.at(-2)));
  const value = valueAt(object, path);
  return (isName || isLabel) && value && typeof value !== "object" ? `${path.at(-1)} ${value}` : void 0;
}
function fieldFaults(refusal) {
  const { candidates, message, evidence, chain } = refusal;
  if (refusal.admission || /^Secret "sh\.helm\.release\./.test(message) || defaultedLimitOf(refusal)) return [];
  const base = { certainty: { class: "certain" }, blame: "chart", evidence: [evidence] };
  return parseFieldErrors(message).filter(({ problem }) => problem !== "immutable").map((error) => inTemplate(refusal, error)).flatMap((error) => {
    const lacks = (object) => resolveField(object, error.field).some((path) => !valueAt(object, path));
    const suspects = candidates.length > 1 && error.problem === "required" ? candidates.filter(lacks) : candidates;
    const culprits = suspects.flatMap((object) => culpritsIn(object, error));
    if (culprits.length === 0) {
      const targets = refusal.subject ? [{ kind: "field", object: refusal.subject, path: ["kind"] }] : [];
      const title = `${refusal.opening}: ${clip([error.field, error.detail].filter(Boolean).join(": "))}`;
      return [{ ...base, subject: refusal.subject, key: error.field, title, fix: "Correct that field.", targets }];
    }
    return culprits.map(({ object, path, why, fix, targets, edits }) => ({
      ...base,
      subject: refOf(object),
      key: formatPath(path),
      shared: sharedBy(object, path),
      title: `${refusal.since === void 0 ? `${object.kind && object.metadata.name ? labelOf(refOf(object)) : `A ${object.kind || "document"}`} is invalid` : refusal.opening}: ${why}`,
      fix,
      chain,
      targets,
      edits
    }));
  });
}
function droppedFields({ snapshot }) {
  return snapshot.helm.flatMap(({ stderr }) => parseDroppedFields(stderr)).flatMap((error) => snapshot.rendered.flatMap(({ object }) => culpritsIn(object, error))).map(({ object, path, why, fix, targets }) => ({
    subject: refOf(object),
    key: formatPath(path),
    certainty: { class: "warning" },
    // So that it is never taken for the cause of another object's trouble.
    specificity: "symptom",
    blame: "chart",
    title: `${labelOf(refOf(object))} has a field without effect: ${why}`,
    evidence: ["The API server dropped it. Helm 4 refuses such an object."],
    fix,
    targets
  }));
}
function duplicates(view, { message, candidates, evidence }) {
  const [first, second] = candidates.map(refOf);
  if (!message.endsWith("already exists") || !first || !second || keyOf(first) !== keyOf(second)) return [];
  const templates = view.snapshot.rendered.filter(({ object }) => candidates.includes(object)).map(({ template }) => fileOf(template));
  return [
    {
      subject: first,
      certainty: { class: "certain" },
      blame: "chart",
      title: `The chart renders ${labelOf(first)} more than once, from ${[...new Set(templates)].join(" and ")}`,
      evidence: [evidence],
      fix: "Give each a name of its own. Long names can become equal when `trunc` cuts them.",
      targets: [{ kind: "field", object: first, path: ["metadata", "name"] }]
    }
  ];
}
function misspeltKinds(view) {
  return unservedOf(view).flatMap(({ reason, meant, kind, apiVersion, subject, evidence }) => {
    if (reason !== "misspelt") return [];
    const key = meant && meant.kind !== kind ? "kind" : "apiVersion";
    const at = subject && { object: subject, path: [key] };
    return [
      {
        subject,
        shared: `${apiVersion} ${kind}`,
        certainty: { class: "certain" },
        blame: "chart",
        title: `Kubernetes has no kind ${kind} in ${apiVersion}${subject ? `, which "${subject.name}" asks for` : ""}`,
        evidence,
        fix: meant ? `Did you mean ${meant.kind} in ${meant.apiVersion}?` : "Check kind and apiVersion against `kubectl api-resources`.",
        targets: at ? [{ kind: "field", ...at }] : [],
        edits: at && meant ? [{ kind: "replace", from: { kind, apiVersion }[key], to: meant[key], ...at }] : []
      }
    ];
  });
}
var manifestInvalid = {
  id: "manifest-invalid",
  family: "chart",
  specificity: "cause",
  docs: {
    finds: "The API server rejects a field, name or label of a rendered object, or of the pods that a controller makes from it: a wrong type, an unknown field, a value out of range, a misspelt kind, or one object rendered twice. An unknown field that Helm 3 lets through is a warning.",
    stops: "At once: nothing can change what was rendered.",
    fix: "Correct the field that is named. A number or boolean where a string belongs needs `| quote`."
  },
  check: (view) => [
    ...refusalsOf(view).flatMap((refusal) => [...fieldFaults(refusal), ...duplicates(view, refusal)]),
    ...misspeltKinds(view),
    ...droppedFields(view)
  ]
};

// src/diagnose/rules/chart/template-error.ts
function valuesKey(template, dotted) {
  const path = dotted.split(".");
  const subcharts = Array.from(template.matchAll(/\/charts\/([^/]+)/g), ([, alias = ""]) => alias);
  return path[0] === "global" ? path : [...subcharts, ...path];
}
var ADVICE = [
  [
    /^function "(\w+)" not defined/,
    (name) => `Helm has no function "${name}". Check its spelling, a missing dot before a field, and an action left open above.`
  ],
  [/^unexpected EOF/, () => "An `if`, `range`, `with` or `define` in this file has no `{{ end }}`."],
  [/^unexpected (?:\{\{|<)(end|else)/, (word) => `Remove this \`${word}\`, or restore the block that it belongs to.`],
  [/^bad character U\+002D/, () => 'A key with a dash cannot follow a dot: write `index .Values "my-key"`.'],
  [
    /^undefined variable "(\S+)"/,
    (name) => `Define ${name}, or escape the braces if they are meant for another program: {{ "{{" }}.`
  ],
  [
    /^(?:no )?template "([^"]+)"/,
    (name) => `Nothing defines "${name}". Check its spelling, and that the chart that defines it is a dependency.`
  ],
  [
    /^can't evaluate field (Values|Release|Chart|Capabilities|Files|Template)\b/,
    (root) => `Inside \`range\` or \`with\` the dot is no longer the root: write $.${root}, and pass $ to helpers.`
  ],
  [
    /^nil pointer evaluating interface \{\}\.(?:Values|Release|Chart)\b/,
    () => "The dot is not the root here: pass `.` or `$` to the helper."
  ],
  [
    /^can't evaluate field (\w+)/,
    (field) => `The value before .${field} is not a map. Give it the shape that values.yaml has.`
  ],
  [/^range can't iterate/, () => "Make the value a list or a map."],
  [
    /expected string; got (?:float64|int|bool)/,
    () => "Pipe the value through `toString` first, or quote it in the values."
  ],
  [
    /invalid value; expected|expected string; got interface/,
    () => "The value is not set. Set it, or give it a `default`."
  ],
  [
    /incompatible types for comparison/,
    () => "Numbers from a values file are floats: convert with `int` before comparing."
  ]
];
function explain({ stage, frames, message }, template) {
  const action = frames.at(-1)?.action;
  if (stage === "refusal") {
    const [, dotted] = /\.?Values\.(\w+(?:\.\w+)*)/.exec(message) ?? /(?:^|[\s`'"])(\w{2,60}(?:\.\w{2,60}){1,9})(?![\w/])/.exec(message) ?? [];
    const fix = "The chart checks its values here: give it what the message asks for.";
    return { why: message, fix, unset: dotted ? valuesKey(template, dotted) : void 0 };
  }
  const [, field] = /^nil pointer evaluating interface \{\}\.(\w+)/.exec(message) ?? [];
  const steps = /\.Values\.([\w.]+)$/.exec(action ?? "")?.[1]?.split(".") ?? [];
  const parent = steps.slice(0, Math.max(0, steps.indexOf(field ?? "", 1))).join(".");
  if (parent) {
    const unset = valuesKey(template, parent);
    const fix = `Give ${unset.join(".")} a default in values.yaml, or guard the read: (.Values.${parent}).${field}.`;
    return { why: `it reads ${action}, and ${unset.join(".")} is not set`, fix, unset };
  }
  const [advice = "Correct that line of the template."] = ADVICE.flatMap(([pattern, say]) => {
    const match = pattern.exec(message);
    return match ? [say(match[1] ?? "")] : [];
  });
  return { why: action ? `${message}, at ${action}` : message, fix: advice };
}
var templateError = {
  id: "template-error",
  family: "chart",
  specificity: "cause",
  docs: {
    finds: "A template does not parse, fails as it runs, or refuses the values through `required` or `fail`.",
    stops: HELM_STOPS,
    fix: "Correct the innermost line that is named, or set the value that it reads."
  },
  check(view) {
    const text = helmFailureOf(view)?.text ?? "";
    const error = parseTemplateError(text);
    const files = error?.frames.filter(({ template }) => template.includes("/")) ?? [];
    const [outermost, innermost] = [files[0], files.at(-1)];
    if (!error || !outermost || !innermost || /^error calling lookup: .* is forbidden/.test(error.message)) return [];
    const { why, fix, unset } = explain(error, outermost.template);
    const place = ({ template, line }) => `${fileOf(template)}${line ? `:${line}` : ""}`;
    const [, passed] = /^tpl .*?\.Values\.([\w.]+)/.exec(innermost.action ?? "") ?? [];
    const inValue = passed && error.frames.at(-1) !== innermost ? valuesKey(outermost.template, passed) : void 0;
    const verb = { parse: "does not parse", refusal: "refuses these values", execution: "fails" }[error.stage];
    const keys = (path) => path ? [{ kind: "values-key", path }] : [];
    return [
      {
        key: innermost.template,
        certainty: { class: "certain" },
        blame: error.stage === "refusal" || inValue ? "values" : "chart",
        title: `${inValue ? `The template in the value ${inValue.join(".")}` : `Template ${fileOf(innermost.template)}`} ${verb}: ${clip(why)}`,
        evidence: [helmLine(text), ...files.length > 1 ? [`Reached through ${files.map(place).join(" \u2192 ")}.`] : []],
        fix,
        targets: [
          ...keys(inValue),
          { kind: "template", template: innermost.template, line: innermost.line || void 0 },
          ...keys(unset)
        ]
      }
    ];
  }
};

// src/diagnose/rules/chart/unused-value.ts
var unusedValue = {
  id: "unused-value",
  family: "chart",
  specificity: "cause",
  docs: {
    finds: "Your values set a key that no template reads, so it has no effect.",
    stops: "Never: it is a warning.",
    fix: "Correct its spelling or indentation, or remove it."
  },
  check: ({ snapshot }) => snapshot.unreadValues.map(({ path, siblings }) => {
    const key = formatPath(path);
    const meant = nearMiss(path.at(-1) ?? "", siblings);
    const level = path.length > 1 ? `Under ${formatPath(path.slice(0, -1))}` : "At the top level";
    return {
      key,
      certainty: { class: "warning" },
      blame: "values",
      title: `Value ${key} has no effect: the chart never reads it`,
      evidence: siblings.length > 0 ? [`${level} the chart has ${listOf(siblings, 12)}.`] : [],
      fix: meant ? `Did you mean "${meant}"?` : "Remove it, or move it to where the chart reads it.",
      targets: [{ kind: "values-key", path }],
      edits: meant ? [{ kind: "rename-values-key", path, to: meant }] : []
    };
  })
};

// src/diagnose/rules/chart/values-schema.ts
var parentOf = ({ chart, path }) => JSON.stringify([chart, path.slice(0, -1)]);
var lastKey = ({ path }) => String(path.at(-1));
function suspicionOf(view, violation, meant) {
  const { chart, problem, message } = violation;
  const isOwn = chart === view.run.chart.name || violation.path[0] === "global";
  const path = isOwn ? violation.path : [chart, ...violation.path];
  const key = formatPath(path) || "the top level";
  const schema = `the schema of chart ${chart}`;
  const [title, fix] = {
    missing: [`Value ${key} is not set, and ${schema} requires it`, `Set ${key}.`],
    unknown: [
      `Value ${key} is not a key that ${schema} allows`,
      meant ? `Did you mean "${meant}"?` : `Remove ${key}, or add it to values.schema.json.`
    ],
    wrong: [
      `Value ${key} does not meet ${schema}: ${clip(message)}`,
      /^got (?:number|boolean), want string|Expected: string, given: (?:integer|number|boolean)/.test(message) ? `Quote ${key}, so that it is a string.` : `Change ${key} to fit, or widen values.schema.json if the value is meant to be allowed.`
    ]
  }[problem];
  return {
    key,
    certainty: { class: "certain" },
    blame: "values",
    title,
    evidence: [helmLine(`values don't meet the specifications of the schema of ${chart}: ${message}`)],
    fix,
    targets: [{ kind: "values-key", path }],
    edits: meant ? [{ kind: "rename-values-key", path, to: meant }] : []
  };
}
function misshapenSubchart(text) {
  const [, key] = /^(?:chart dependencies processing failed: )?type mismatch on ([\w-]+): /.exec(text) ?? [];
  if (!key) return [];
  return [
    {
      key,
      certainty: { class: "certain" },
      blame: "values",
      title: `Value ${key} must be a map, since it holds the values of the subchart ${key}`,
      evidence: [helmLine(text)],
      fix: `Put keys under it, as in ${key}.enabled.`,
      targets: [{ kind: "values-key", path: [key] }]
    }
  ];
}
var valuesSchema = {
  id: "values-schema",
  family: "chart",
  specificity: "cause",
  docs: {
    finds: "A value does not meet the `values.schema.json` of the chart or of a subchart. Each key is one finding.",
    stops: HELM_STOPS,
    fix: "Change the value, or the schema."
  },
  check(view) {
    const text = helmFailureOf(view)?.text ?? "";
    const violations = parseSchemaError(text)?.violations ?? [];
    if (violations.length === 0) return misshapenSubchart(text);
    const missing = Map.groupBy(
      violations.filter(({ problem }) => problem === "missing"),
      parentOf
    );
    const meant = (it) => it.problem === "unknown" ? nearMiss(lastKey(it), (missing.get(parentOf(it)) ?? []).map(lastKey)) : void 0;
    const explained = new Set(violations.flatMap((it) => meant(it) ? [parentOf(it) + meant(it)] : []));
    return violations.filter((it) => it.problem !== "missing" || !explained.has(parentOf(it) + lastKey(it))).map((it) => suspicionOf(view, it, meant(it))).sort((a, b) => (a.key ?? "").localeCompare(b.key ?? ""));
  }
};

// src/diagnose/rules/chart/yaml-invalid.ts
function adviceFor2({ source, message }) {
  if (/cannot start any token/.test(message))
    return "Indent with spaces, not tabs, and quote a value that starts with @, % or `.";
  if (/end of stream|document indicator/.test(message)) return "Close the quote that is left open.";
  if (/unknown anchor|alphabetic or numeric/.test(message)) return "Quote the value: a leading * or & means an anchor.";
  if (/unknown escape/.test(message)) return "Use single quotes: a backslash between double quotes is an escape.";
  if (/metadata\.annotations/.test(message)) return "Make every annotation a string.";
  if (source === "file") {
    return /cannot unmarshal/.test(message) ? "A values file must be a map of keys." : 'Correct the indentation there, and quote text that holds ": " or starts with a brace.';
  }
  if (/cannot unmarshal/.test(message))
    return "Each document must be one object, with a map for its metadata. Remove text that is printed outside one.";
  if (/invalid map key/.test(message))
    return "Template braces reach the output as text: write {{ }} without a space inside each pair.";
  return 'Check the indentation around that line: the width given to `nindent`, a `-}}` that joins two lines, or a key inside an `if` whose items are outside. Quote values that hold ": ".';
}
var yamlInvalid = {
  id: "yaml-invalid",
  family: "chart",
  specificity: "cause",
  docs: {
    finds: "What a template renders is not YAML, or a values file is not. Helm counts lines in the rendered document; the annotation is on the template line that wrote that one.",
    stops: HELM_STOPS,
    fix: "Correct the indentation or the quoting. `helm template --debug` prints the bad output."
  },
  check(view) {
    const text = helmFailureOf(view)?.text ?? "";
    const error = parseYamlError(text);
    if (!error || /(?:Chart|requirements)\.(?:yaml|lock)$/.test(error.source === "file" ? error.file : "")) return [];
    const { source, file, line, message } = error;
    const rendered = line ? { kind: "rendered-line", template: file, line } : { kind: "template", template: file };
    const opening = source === "file" ? `Values file ${file.startsWith("/") ? file.split("/").at(-1) : file} is not valid YAML${line ? ` at line ${line}` : ""}` : `Template ${fileOf(file)} does not render valid YAML`;
    return [
      {
        certainty: { class: "certain" },
        blame: source === "file" && text.startsWith("failed to parse") ? "values" : "chart",
        title: `${opening}: ${clip(message)}`,
        evidence: [
          helmLine(text),
          ...source === "template" && line ? [`Line ${line} counts within the rendered document, not the template.`] : []
        ],
        fix: adviceFor2(error),
        targets: [source === "file" ? { kind: "file", file, line } : rendered]
      }
    ];
  }
};

// src/diagnose/rules/containers/mounts.ts
function mountHolding({ spec, pod }, path) {
  const [mount] = (spec.volumeMounts ?? []).filter(({ mountPath }) => `${path}/`.startsWith(mountPath.replace(/\/?$/, "/"))).sort((a, b) => b.mountPath.length - a.mountPath.length);
  const volume = pod.object.spec?.volumes?.find(({ name }) => name === mount?.name);
  if (!mount || !volume) return void 0;
  const isProjected = Boolean(volume.configMap ?? volume.secret ?? volume.projected ?? volume.downwardAPI);
  return { mount, volume, isProjected, index: spec.volumeMounts?.indexOf(mount) ?? 0 };
}

// src/diagnose/rules/containers/start-errors.ts
var NOT_CREATED = /^(?:CreateContainerConfigError|CreateContainerError|RunContainerError)$/;
var NOT_STARTED = /^(?:StartError|ContainerCannotRun)$/;
function readStartErrors(view) {
  const ended = failuresOf(view).flatMap((failure) => {
    const { reason = "", message } = failure.run.exit;
    return NOT_STARTED.test(reason) && message ? [{ ...failure, message }] : [];
  });
  const waiting = podContainers(view).flatMap((container) => {
    const { reason = "", message } = container.status?.state?.waiting ?? {};
    return NOT_CREATED.test(reason) && message ? [{ ...container, message }] : [];
  });
  return [...ended, ...waiting];
}
function startErrorsOf(view) {
  return view.once(readStartErrors);
}

// src/diagnose/rules/containers/command-not-found.ts
var BY_RUNTIME = [
  /exec: \\*"(?<name>.{1,500}?)\\*": (?:executable file not found|stat .*(?:no such file|not a directory)|(?<denied>permission denied|is a directory))/,
  /executable file `(?<name>[^`]{1,500})` not found/,
  /exec container process (?:\(missing dynamic library\?\) )?`(?<name>[^`]{1,500})`: No such file/
];
var BY_SHELL = [
  /(?:^|: )(?<name>[^\s:]+): (?:command )?not found$/,
  /(?:^|: )['‘]?(?<name>[^\s:'’]+)['’]?: (?:No such file or directory|cannot execute: required file not found|(?<denied>Permission denied))$/,
  /\bexec (?<name>\S+) failed: (?:No such file|(?<denied>Permission denied))/
];
var NO_LOADER = /^exec (?<name>\S+): no such file or directory$|exec user process caused:? "?no such file/;
var firstMatch = (patterns, text) => patterns.map((pattern) => pattern.exec(text)).find(Boolean);
function notExecutable(container, name) {
  const { workload, spec } = container;
  const problem = `cannot run "${name}", which is not executable`;
  const volume = mountHolding(container, name)?.volume;
  const source = volume?.configMap ? "configMap" : volume?.secret && "secret";
  const index = podSpecOf(workload.object)?.spec.volumes?.findIndex((it) => it?.name === volume?.name) ?? -1;
  const process = processTarget(workload, spec.name);
  if (!source || index < 0)
    return {
      problem,
      fix: `Make ${name} executable in the image, or run it through its interpreter.`,
      targets: [process]
    };
  const mode = targetOf(workload, podField(workload, "volumes", index, source, "defaultMode"));
  return {
    problem,
    fix: `Files of the volume "${volume?.name}" are not executable by default: set its defaultMode to 0755, or run "sh ${name}".`,
    targets: [process, mode],
    edits: mode.kind === "missing" ? [{ ...mode, kind: "add", value: 493 }] : []
  };
}
function absent(container, name) {
  const { workload, spec } = container;
  const list = spec.command ? "command" : "args";
  const named = spec[list]?.[0] === name ? [targetOf(workload, containerField(workload, spec.name, list, 0))] : [];
  const targets = [processTarget(workload, spec.name), ...named];
  const advise5 = (fix) => ({
    problem: `cannot run "${name}", which is not in image ${spec.image}`,
    fix,
    targets
  });
  if (/\s/.test(name))
    return advise5(
      'The whole string is taken as the name of one program. Give each word as an item of its own, or run it with "sh -c".'
    );
  if (name.startsWith("-"))
    return advise5(
      `A flag stands where the program belongs: \`command\` replaces the image's entrypoint, and \`args\` its default command. Put the program's name first.`
    );
  if (/(?:^|\/)bash$/.test(name))
    return advise5(
      `Use /bin/sh, or an image that has bash: Alpine and BusyBox images have only sh, and distroless ones no shell.`
    );
  const held = mountHolding(container, name);
  if (held) {
    const fix = `The volume "${held.volume.name}" is mounted at ${held.mount.mountPath}, and hides what the image has there. Put the file in the volume, or mount it elsewhere.`;
    return { problem: `cannot run "${name}", which does not exist`, fix, targets };
  }
  return advise5(`Correct the command, or use an image that has ${name}.`);
}
function describe3(container, match) {
  const name = match.groups?.name ?? container.spec.command?.[0] ?? "its entrypoint";
  const { problem, ...advice } = (match.groups?.denied ? notExecutable : absent)(container, name);
  return { title: `${whoOf(container)} ${problem}`, ...advice };
}
function mayArrive(container, match) {
  return mountHolding(container, match?.groups?.name ?? "")?.isProjected === false;
}
function byRuntime(view) {
  return startErrorsOf(view).flatMap((error) => {
    const account = accountOfRefusal(error, error.message);
    if (/no command specified/i.test(error.message)) {
      const title = `${whoOf(error)} has no command, and image ${error.spec.image} has no entrypoint`;
      const targets = [processTarget(error.workload, error.spec.name)];
      return [{ ...account, certainty: { class: "certain" }, title, fix: "Give the container a `command`.", targets }];
    }
    const match = firstMatch(BY_RUNTIME, error.message);
    if (!match) return [];
    const since = error.pod.firstSeenAt;
    const certainty = mayArrive(error, match) ? { class: "probable", since } : { class: "certain" };
    return [{ ...account, ...describe3(error, match), certainty }];
  });
}
function byProcess(view) {
  return failuresOf(view).flatMap((failure) => {
    const last = failure.log.tail.at(-1)?.text ?? "";
    const noLoader = NO_LOADER.exec(last);
    const isShells = [126, 127].includes(failure.run.exit.code) && !last.includes("shared libraries");
    const match = noLoader ?? (isShells ? firstMatch(BY_SHELL, last) : void 0);
    if (!match) return [];
    const account = accountOfFailure(view, failure);
    const certainty = mayArrive(failure, match) ? certaintyOf(failure) : { class: "certain" };
    const loader = noLoader && {
      title: `${whoOf(failure)} cannot run its program, whose interpreter or loader is not in image ${failure.spec.image}`,
      fix: "Check the script's #! line and that it has no Windows line endings; a program built for glibc does not run on Alpine or scratch."
    };
    const evidence = [.../* @__PURE__ */ new Set([`Log: ${last}`, ...account.evidence])];
    return [{ ...account, ...describe3(failure, match), ...loader, evidence, certainty, needs: [] }];
  });
}
function inWaitLoop(view) {
  return stuckContainers(view).flatMap((stuck) => {
    const loop = waitLoopOf(stuck);
    const program = loop?.endless && !/[;\n]/.test(loop.condition) ? loop.condition.trim().split(/\s/)[0] : void 0;
    if (!program) return [];
    const match = stuck.log.tail.slice(-3).map(({ text }) => firstMatch(BY_SHELL, text)).findLast((it) => it?.groups?.name === program);
    if (!match || mayArrive(stuck, match)) return [];
    const account = accountOfStuck(view, stuck);
    return [
      {
        ...account,
        ...describe3(stuck, match),
        certainty: { class: "probable", since: stuck.run.firstSeenAt, unmendable: true },
        evidence: [.../* @__PURE__ */ new Set([`Log: ${match.input}`, ...account.evidence])],
        needs: []
      }
    ];
  });
}
var commandNotFound = {
  id: "command-not-found",
  family: "containers",
  specificity: "cause",
  docs: {
    finds: "A container's command is not in its image or is not executable, as the runtime reports it, or as a shell does with exit code 126 or 127 or at each turn of a loop that waits on it.",
    stops: "At once, or after 30 s of such a loop. A path inside a volume that something else could still fill is treated as any crash.",
    fix: "Correct `command`, give each word an item of its own, or use an image that has the program."
  },
  check: (view) => [...byRuntime(view), ...byProcess(view), ...inWaitLoop(view)]
};

// src/diagnose/rules/containers/outside-ends.ts
var SLACK_MS = 3e3;
function postStartFailure(view, failure) {
  const { pod, spec, status, workload, run } = failure;
  const waiting = status?.state?.waiting;
  const words = waiting?.reason === "PostStartHookError" ? waiting.message : void 0;
  const startedAt = Math.min(run.firstSeenAt, run.exit.seenAt - (run.exit.ranMs ?? 0));
  const event = view.eventsOf(pod.object).findLast(
    ({ reason, container, lastSeenAt }) => reason === "FailedPostStartHook" && container === spec.name && lastSeenAt >= startedAt - SLACK_MS
  );
  if (!event && !words) return void 0;
  const why = words && runtimeReason(words).replace(/^.{0,2000}? failed - error: /s, "");
  return {
    specificity: "cause",
    title: `${whoOf(failure)} is killed because its postStart hook fails${why ? `: ${clip(why)}` : ""}`,
    evidence: [...words ? [`PostStartHookError: ${clip(words, 600)}`] : [], ...event ? [eventLine(event)] : []],
    fix: "Mend the postStart hook. It starts beside the process, so it may have to wait for that first.",
    targets: [targetOf(workload, containerField(workload, spec.name, "lifecycle", "postStart"))]
  };
}
function eviction({ pod, spec, workload }) {
  const { reason, message = "" } = pod.object.status ?? {};
  if (reason !== "Evicted" || !/exceed(?:s|ed) .{0,60}limit/.test(message)) return void 0;
  const [, volume] = /EmptyDir volume "([^"]+)"/.exec(message) ?? [];
  const index = podSpecOf(workload.object)?.spec.volumes?.findIndex((it) => volume && it?.name === volume) ?? -1;
  const [, container = spec.name] = /^Container (\S+) exceeded/.exec(message) ?? [];
  const field = index < 0 ? containerField(workload, container, "resources", "limits", "ephemeral-storage") : podField(workload, "volumes", index, "emptyDir", "sizeLimit");
  return {
    container: void 0,
    specificity: "cause",
    title: `${nameOf(workload)} was evicted: ${clip(message)}`,
    fix: `Raise ${volume ? `the sizeLimit of volume "${volume}"` : "resources.limits.ephemeral-storage"}, or make it write less.`,
    targets: [targetOf(workload, field)]
  };
}
function badWorkingDir(failure) {
  const { spec, workload, run } = failure;
  const why = runtimeReason(run.exit.message ?? "");
  const isIts = spec.workingDir && /^(?:chdir|mkdir) /.test(why) && why.includes(spec.workingDir);
  if (!isIts || run.exit.reason === "Error") return void 0;
  return {
    title: `${whoOf(failure)} cannot start in its workingDir: ${clip(why)}`,
    fix: "Set workingDir to a folder that the container's user may enter.",
    targets: [targetOf(workload, containerField(workload, spec.name, "workingDir"))]
  };
}
function endFromOutside(view, failure) {
  return eviction(failure) ?? postStartFailure(view, failure) ?? badWorkingDir(failure);
}

// src/diagnose/rules/containers/process-fix.ts
function processFix(failure) {
  const { spec, log, run } = failure;
  const line = log.line ?? "";
  if (BAD_FLAG.test(line)) {
    return `Image ${spec.image} does not take what its command line passes. Remove that argument, or use a version of the image that knows it.`;
  }
  if (/\b(?:bind|listen)\b.*permission denied/i.test(line)) {
    return "Listen on a port above 1023, or give the container the NET_BIND_SERVICE capability.";
  }
  if (/address (?:already )?in use|EADDRINUSE/i.test(line)) {
    return "Give it another port: the containers of a pod share theirs, and with hostNetwork so does the node.";
  }
  if (/OutOfMemoryError|heap out of memory/.test(line))
    return "Give the process a larger heap, within its memory limit.";
  const place = `the command, env and configuration of the ${containerName(failure)}`;
  if (log.telling) return `Mend what the log reports, in ${place}.`;
  return `The log does not say why it ends with exit code ${run.exit.code}. Check ${place}, or make it log more.`;
}

// src/diagnose/rules/containers/crash-loop.ts
function crashing(view) {
  return failuresOf(view).filter(({ workload }) => !workload.finite).map((failure) => ({
    ...accountOfFailure(view, failure),
    certainty: certaintyOf(failure),
    title: `${whoOf(failure)} ${failure.attempts > 1 ? "keeps crashing" : "crashed"}: ${reasonOf(failure)}`,
    fix: processFix(failure),
    ...endFromOutside(view, failure)
  }));
}
function recovered(view) {
  const failing = new Set(failuresOf(view).map(({ workload }) => workload));
  return podContainers(view).flatMap((container) => {
    const { workload, status, runs, spec } = container;
    const crashes = runs.filter(({ exit }) => exit && exit.code !== 0 && exit.seenAt > container.pod.firstSeenAt);
    const last = crashes.at(-1);
    if (!last || !status?.ready || workload.finite || failing.has(workload)) return [];
    const { line } = logOf(view, last);
    return [
      {
        subject: workload.ref,
        container: spec.name,
        key: "recovered",
        certainty: { class: "warning" },
        blame: "chart",
        title: `${whoOf(container)} crashed ${times(crashes.length)} before it was ready`,
        evidence: [
          `The ${containerName(container)} last ended with exit code ${last.exit?.code}.`,
          ...line ? [`Log: ${clip(line, 600)}`] : []
        ],
        fix: "Make it wait and retry rather than exit: each restart is held back longer, up to five minutes.",
        targets: [processTarget(workload, spec.name)]
      }
    ];
  });
}
var crashLoop = {
  id: "crash-loop",
  family: "containers",
  specificity: "symptom",
  docs: {
    finds: "A container keeps failing, and only its log says why, or the kubelet ends it for a failed `postStart` hook or too much on its disk. A container that crashed and then became ready is a warning.",
    stops: "At the third crash alike, unless there is hope; at once when the release had been ready.",
    fix: "Mend what the quoted log line reports."
  },
  check: (view) => [...crashing(view), ...recovered(view)]
};

// src/diagnose/rules/probes/probe.ts
function lastProbeEvent(view, { pod, spec }, kind) {
  return view.eventsOf(pod.object).filter(
    ({ reason, container, message }) => reason === "Unhealthy" && container === spec.name && message.toLowerCase().includes(`${kind} probe`)
  ).sort((a, b) => a.lastSeenAt - b.lastSeenAt).at(-1);
}
function answerOf({ message }) {
  const answer = runtimeReason(message).replace(/^.*?probe (?:failed|errored[^:]*):\s*/is, "").replace(/^(?:Get "[^"]*": )?(?:dial tcp \S+ )?(?:connect: )?/, "");
  return clip(answer || "it fails with no output", 160);
}
function handlerOf(probe) {
  const handler = ["httpGet", "tcpSocket", "grpc"].find((name) => probe[name]);
  return { handler, port: handler && probe[handler]?.port };
}
function describeProbe(probe) {
  const { handler, port } = handlerOf(probe);
  if (!handler) return `the command "${clip(probe.exec?.command?.join(" ") ?? "", 80)}"`;
  return probe.httpGet ? `GET ${probe.httpGet.path ?? "/"} on port ${port}` : `port ${port}`;
}
function allowanceMs({ initialDelaySeconds = 0, periodSeconds = 10, failureThreshold = 3 }) {
  return (initialDelaySeconds + periodSeconds * failureThreshold) * 1e3;
}
var LISTENING = /\b(?:listen(?:ing)?|serving|running|started|bound)\b.{0,40}?(?:(?<host>127\.0\.0\.1|localhost):|[\d\]]:|\s:|port[ =:(s)]+)(?<port>\d{2,5})\b/i;
function portMistake(container, kind, probe, answer) {
  const { workload, spec, pod, runs } = container;
  const { handler, port } = handlerOf(probe);
  if (!handler || port === void 0) return void 0;
  const field = containerField(workload, spec.name, `${kind}Probe`, handler, "port");
  const ports = spec.ports ?? [];
  const declared = listOf(ports.map(({ name, containerPort }) => `${containerPort}${name ? ` (${name})` : ""}`));
  const mistake = (lasting, fact2, right) => ({
    lasting,
    facts: [fact2],
    fix: `Point the ${kind} probe at ${right ? `port ${right}` : "the port that the container listens on"}.`,
    target: targetOf(workload, field),
    edits: right ? [{ kind: "replace", ...field, from: String(port), to: String(right) }] : []
  });
  const [only] = ports.length === 1 ? ports : [];
  const sole = handler === "grpc" ? only?.containerPort : only?.name ?? only?.containerPort;
  const number = typeof port === "number" ? port : ports.find(({ name }) => name === port)?.containerPort;
  if (number === void 0) {
    const right = nearMiss(
      String(port),
      ports.flatMap(({ name }) => name ?? [])
    ) ?? sole;
    return mistake(true, `The container has no port named "${port}"${declared ? `, only ${declared}` : ""}.`, right);
  }
  if (!/refused|failed to connect/.test(answer)) return void 0;
  const inPod = containersOf(pod.object).flatMap((placed) => placed.container.ports ?? []);
  if (declared && !inPod.some(({ containerPort }) => containerPort === number)) {
    return mistake(false, `The probe uses port ${number}, but the container declares ${declared}.`, sole);
  }
  const heard = (runs.at(-1)?.log.lines ?? []).map((line) => LISTENING.exec(line)?.groups).filter((it) => it !== void 0);
  const there = heard.find((it) => Number(it.port) === number);
  if (there?.host) {
    const fix = "Make it listen on 0.0.0.0: the kubelet probes the address of the pod.";
    return {
      lasting: false,
      facts: [`Its log says that it listens on ${there.host} only.`],
      fix,
      target: { kind: "process", ...containerField(workload, spec.name) }
    };
  }
  if (there || !heard[0]) return void 0;
  const fact = `The probe uses port ${number}, but the log says that it listens on ${heard[0].port}.`;
  const declaration = containerField(
    workload,
    spec.name,
    "ports",
    ports.findIndex(({ name }) => name === port),
    "containerPort"
  );
  return { ...mistake(false, fact), ...typeof port === "string" && { target: targetOf(workload, declaration) } };
}
function mistakeIn(view, container, kind) {
  const { workload, spec } = container;
  const probe = spec[`${kind}Probe`];
  if (!probe) return void 0;
  const answer = lastProbeEvent(view, container, kind)?.message ?? "";
  const at = (lasting, fix, ...path) => ({
    lasting,
    facts: [],
    fix,
    target: targetOf(workload, containerField(workload, spec.name, `${kind}Probe`, ...path))
  });
  if (/statuscode: 404/.test(answer)) {
    return at(
      true,
      `The server is up, and does not serve ${probe.httpGet?.path ?? "/"}. Give the probe the path of its health check.`,
      "httpGet",
      "path"
    );
  }
  if (/statuscode: 40[135]/.test(answer))
    return at(false, "Probe a path that answers a GET without a login.", "httpGet", "path");
  if (/HTTP response to HTTPS client/.test(answer))
    return at(true, "The port speaks plain HTTP: set scheme: HTTP.", "httpGet", "scheme");
  if (/statuscode: 400|malformed HTTP response/.test(answer)) {
    return at(
      false,
      "If the port speaks TLS, set scheme: HTTPS; if it checks the host, add a Host header.",
      "httpGet",
      "scheme"
    );
  }
  if (probe.exec && /executable file .*not found|exec: .*no such file|: (?:command )?not found/.test(answer)) {
    return at(
      true,
      `Image ${spec.image} does not have the probe's command. Use httpGet or tcpSocket, or a command that it has.`,
      "exec",
      "command"
    );
  }
  return portMistake(container, kind, probe, answer);
}
function gateOf({ spec, status }) {
  if (spec.startupProbe && !status?.started) return "startup";
  return spec.readinessProbe ? "readiness" : void 0;
}
function isMisaimed(view, container) {
  const kind = gateOf(container);
  return kind !== void 0 && mistakeIn(view, container, kind) !== void 0;
}

// src/diagnose/rules/containers/dependency-unreachable.ts
function unknownService(view, { host, port, container }) {
  const [name = "", namespace = container.workload.ref.namespace, ...rest] = host.replace(/\.svc(?:\..*)?$/, "").split(".");
  const isInside = /\.svc(?:\.|$)/.test(host) || !host.includes(".") || namespace === container.workload.ref.namespace;
  if (!isInside || rest.length > 0) return void 0;
  const home = container.workload.ref.namespace;
  const rendered = view.snapshot.rendered.map(({ object }) => object).filter((object) => isKind(object, "Service"));
  const services = [...rendered, ...view.list("Service", home)];
  const names2 = [...new Set(services.map(({ metadata }) => metadata.name))];
  if (namespace !== home && names2.includes(name)) {
    return {
      facts: [`The Service "${name}" is in namespace ${home}.`],
      wrong: namespace,
      fix: "Take the namespace in that address from .Release.Namespace, or leave it out."
    };
  }
  if (view.lookup({ kind: "Service", name, namespace }).state !== "absent") return void 0;
  const only = (matches) => new Set(matches).size === 1 ? matches[0] : void 0;
  const right = nearMiss(name, names2) ?? only(names2.filter((it) => it.endsWith(`-${name.split("-").at(-1)}`))) ?? only(services.filter((it) => it.spec?.ports?.some((p) => p?.port === port)).map(({ metadata }) => metadata.name));
  return {
    facts: [`Namespace ${namespace} has no Service "${name}"${names2.length > 0 ? `, only ${listOf(names2)}` : ""}.`],
    wrong: name,
    // A name that holds the release's is right for one release only, so no literal would do.
    right: right?.includes(view.run.release) ? void 0 : right,
    fix: right ? `Did you mean "${right}"? Build the name as that Service's template does, so that it follows the release's name.` : `Install what serves ${host} first, enable it in the chart, or point this setting at a host that exists.`
  };
}
function wrongPort({ port }, service) {
  const ports = (service.spec?.ports ?? []).map((it) => it.port);
  const isProxied = service.spec?.clusterIP !== "None" && service.spec?.type !== "ExternalName";
  if (!port || !isProxied || ports.length === 0 || ports.includes(port)) return void 0;
  const label = labelOf(refOf(service));
  return {
    facts: [`${label} has no port ${port}, only ${listOf(ports.map(String))}.`],
    wrong: String(port),
    right: ports.length === 1 ? String(ports[0]) : void 0,
    fix: `Connect to a port of ${label}, or add port ${port} to it.`
  };
}
function insightInto(view, unreached) {
  const { host, service } = unreached;
  if (service) return wrongPort(unreached, service);
  if (!isLoopback(host)) return /^[\d.]+$/.test(host) ? void 0 : unknownService(view, unreached);
  return {
    facts: [`${host} is the pod itself, and nothing in it answers there.`],
    wrong: host,
    fix: "Give it the address of the dependency's Service: it is probably using its built-in default."
  };
}
function generalFix(view, { host, service, trouble }) {
  if (service) {
    const backends = backendsOf(view, service).map(({ ref }) => labelOf(ref));
    return `Check that ${backends.length > 0 ? listOf(backends) : `what is behind ${labelOf(refOf(service))}`} listens on the Service's targetPort on all addresses, and that no NetworkPolicy is in the way.`;
  }
  const where = view.onKind ? "A kind cluster has only what this run installs. " : "";
  return `${where}Point it at a host that ${trouble === "unresolved" ? "resolves" : "answers"} from this cluster, or install what serves ${host} first.`;
}
function hopeOf(view, { host, service }) {
  const name = service?.metadata.name ?? host.split(".")[0] ?? host;
  const isOurs = service !== void 0 && view.rendered(refOf(service)) !== void 0;
  const promise = isOurs ? void 0 : promiseOf(view, { kind: "Service", name });
  if (promise) return promise.hope;
  const selector = service?.spec?.selector;
  if (!service || !selector || backendsOf(view, service).length > 0) return void 0;
  const pod = view.list("Pod", service.metadata.namespace).find(
    (it) => selects(selector, it.metadata.labels) && readinessOf(it).state === "progressing" && (it.status?.conditions || it.status?.phase === "Pending")
  );
  return pod && `${labelOf(refOf(pod))}, behind ${labelOf(refOf(service))}, is still starting`;
}
function isSecondary(view, { host, container, certainty, trouble }, insight) {
  const { workload, pod, spec } = container;
  if (workload.hook?.event === "test" && !insight) return true;
  if (trouble === "waiting" && !insight && container.role === "main") return true;
  if (certainty.class === "open" && isMisaimed(view, container)) return true;
  const hasSiblings = (pod.object.status?.containerStatuses ?? []).some(
    ({ name, ready }) => name !== spec.name && !ready
  );
  const isFailing = () => failuresOf(view).some((it) => keyOf(it.workload.ref) === keyOf(workload.ref) && it.spec.name !== spec.name);
  return isLoopback(host) && container.role !== "init" && (hasSiblings || isFailing());
}
function suspect(view, unreached) {
  const { container, account, certainty, host, port, line, service, trouble } = unreached;
  const insight = insightInto(view, unreached);
  if (isSecondary(view, unreached, insight)) return [];
  const settings = settingsOf(view, container.workload, container.spec.name);
  const name = service?.metadata.name ?? host;
  const holder = settingWith(settings, name) ?? settingWith(settings, name.split(".")[0] ?? name);
  const part = insight?.wrong ?? (service ? void 0 : host);
  const setting = part === void 0 ? void 0 : settingWith([...holder ? [holder] : [], ...settings], part);
  const field = setting && { object: setting.object, path: setting.path };
  const address = port ? `${name}:${port}` : name;
  return [
    {
      ...account,
      certainty,
      hope: account.hope ?? hopeOf(view, unreached),
      needs: insight ? [] : [...account.needs, ...service ? [refOf(service)] : []],
      title: `${whoOf(container)} ${trouble === "waiting" ? "waits for" : "cannot reach"} ${address}: ${clip(line, 200)}`,
      evidence: [...account.evidence, ...insight?.facts ?? []],
      fix: insight?.fix ?? generalFix(view, unreached),
      chain: [...account.chain, service ? labelOf(refOf(service)) : address],
      targets: [...field ? [{ kind: "field", ...field, part }] : [], ...account.targets],
      edits: field && part && insight?.right ? [{ kind: "replace", ...field, from: part, to: insight.right }] : []
    }
  ];
}
function waitingForUnnamed(view) {
  const named = new Set(unreachedOf(view).map(({ container }) => container));
  return stuckContainers(view).flatMap((stuck) => {
    const [line] = stuck.role === "init" && !named.has(stuck) ? complaintsIn(stuck.log) : [];
    if (line === void 0) return [];
    return [
      {
        ...accountOfStuck(view, stuck),
        certainty: { class: "open" },
        specificity: "waiting",
        title: `${whoOf(stuck)} is still waiting: ${clip(line)}`,
        fix: "Provide what it waits for, or correct what it is told to wait for. If that is only slow, raise `timeout`."
      }
    ];
  });
}
var dependencyUnreachable = {
  id: "dependency-unreachable",
  family: "containers",
  specificity: "inferred",
  docs: {
    finds: "A container fails or waits because a host that it names does not resolve or answer. When the host is a Service of the release whose workload has a fault, that fault is the root cause and this is its symptom.",
    stops: "As `crash-loop` does when the container fails, and at the deadline when it only waits.",
    fix: "Correct the host or port, build it from the release name, or install the dependency first."
  },
  check: (view) => [...unreachedOf(view).flatMap((unreached) => suspect(view, unreached)), ...waitingForUnnamed(view)]
};

// src/diagnose/rules/containers/exits-immediately.ts
function fixFor4({ spec, workload }) {
  const keep = spec.command ?? spec.args ? 'Keep the process in the foreground: no daemon mode and no trailing "&".' : `The default command of ${spec.image} ends by itself: give the container one that keeps running.`;
  return `${keep} A ${workload.ref.kind} restarts whatever ends, so work that is meant to end belongs in a Job or an init container.`;
}
var exitsImmediately = {
  id: "exits-immediately",
  family: "containers",
  specificity: "inferred",
  docs: {
    finds: "A container that should keep running ends with exit code 0, so the kubelet starts it again and again.",
    stops: "As `crash-loop` does.",
    fix: "Run the server in the foreground, or make one-off work a Job."
  },
  check: (view) => failuresOf(view).filter(({ run }) => run.exit.code === 0).map((failure) => {
    const { ranMs = 0 } = failure.run.exit;
    return {
      ...accountOfFailure(view, failure),
      certainty: certaintyOf(failure),
      title: `${whoOf(failure)} ends with exit code 0 ${ranMs < 2e3 ? "as soon as it starts" : `after ${seconds(ranMs)}`}, and is restarted`,
      fix: fixFor4(failure)
    };
  })
};

// src/diagnose/rules/containers/filesystem-denied.ts
var READ_ONLY = /read-only file ?system|\bEROFS\b/i;
var DENIED = /permission denied|\bEACCES\b|operation not permitted|\bEPERM\b|AccessDeniedException|(?:is )?not writ(?:e)?able/i;
var NOT_A_FILE = /\b(?:bind|listen|publickey|setrlimit|setuid|setgid|setgroups|sysctl|iptables)\b|denied for (?:table|schema|database|relation|user)/i;
var PATH = /(?<![\w:/.])(\.{0,2}\/[\w.@+-][\w./@+-]*)/g;
var FILE_CALL = /\b(?:mkdir|open|chown|chmod|touch|create|write|rename|unlink|remove|symlink)\b/i;
function refusalIn(line) {
  const readOnly = READ_ONLY.test(line);
  if (!readOnly && (!DENIED.test(line) || NOT_A_FILE.test(line))) return void 0;
  const path = [...line.matchAll(PATH)].at(-1)?.[1]?.replace(/\.$/, "");
  return path || readOnly || FILE_CALL.test(line) ? { line, path, readOnly } : void 0;
}
function advise2(failure, path, readOnly) {
  const { workload, spec, pod } = failure;
  const held = path === void 0 ? void 0 : mountHolding(failure, path);
  const place = path ?? "the folder that it writes to";
  const set = (name) => [securityField(workload, spec.name, name)].flatMap((field) => field ? [{ kind: "field", ...field }] : []);
  if (held && (readOnly || held.isProjected)) {
    const mount = ["volumeMounts", held.index, ...held.mount.readOnly && !held.isProjected ? ["readOnly"] : []];
    const fix = !readOnly ? `The files of the volume "${held.volume.name}" are closed to this user: loosen its defaultMode, or set fsGroup.` : held.isProjected ? `The volume "${held.volume.name}" comes from a ConfigMap or Secret, so it is always read-only. Write elsewhere, or copy it into an emptyDir first.` : `The volume "${held.volume.name}" is mounted read-only at ${held.mount.mountPath}. Remove readOnly, or write elsewhere.`;
    return { fix, targets: [targetOf(workload, containerField(workload, spec.name, ...mount))] };
  }
  if (readOnly) {
    return {
      fix: `The container has readOnlyRootFilesystem. Mount an emptyDir for ${place}, or turn that setting off.`,
      targets: set("readOnlyRootFilesystem")
    };
  }
  const id = spec.securityContext?.runAsUser ?? pod.object.spec?.securityContext?.runAsUser;
  const user = id === void 0 ? "the image's user" : `user ${id}`;
  if (held && pod.object.spec?.securityContext?.fsGroup === void 0) {
    return {
      fix: `The volume "${held.volume.name}" does not belong to ${user}. Set securityContext.fsGroup on the pod; for a host folder, which ignores it, change the owner in an init container.`,
      targets: [...set("runAsUser"), targetOf(workload, podField(workload, "securityContext", "fsGroup"))]
    };
  }
  return {
    fix: `It runs as ${user}, who may not use ${place}. Mount an emptyDir there, use another path, or run as the user that owns it in the image.`,
    targets: set("runAsUser")
  };
}
var filesystemDenied = {
  id: "filesystem-denied",
  family: "containers",
  specificity: "inferred",
  docs: {
    finds: "A container fails, and its decisive log line says that a file is closed to its user or is on a read-only file system.",
    stops: "As `crash-loop` does.",
    fix: "Mount an `emptyDir` at the path, set `fsGroup` for a volume, or run as the user that the image was built for."
  },
  check: (view) => failuresOf(view).flatMap((failure) => {
    const refusal = failure.log.clues.map(refusalIn).find(Boolean);
    if (!refusal) return [];
    const account = accountOfFailure(view, failure);
    const { fix, targets } = advise2(failure, refusal.path, refusal.readOnly);
    return {
      ...account,
      certainty: certaintyOf(failure),
      needs: [],
      title: `${whoOf(failure)} is refused by the file system: ${clip(refusal.line)}`,
      fix,
      targets: [...targets, ...account.targets]
    };
  })
};

// src/diagnose/rules/probes/kills.ts
var KILLING = /failed (liveness|startup) probe/;
function probeKillOf(view, { pod, spec, run }) {
  const { code, reason, ranMs = 0 } = run.exit;
  if (reason === "OOMKilled") return void 0;
  const bySignal = code === 137 || code === 143;
  const events = view.eventsOf(pod.object);
  const kill = events.findLast(({ container, message }) => container === spec.name && KILLING.test(message));
  if (kill && (bySignal || kill.lastSeenAt > run.firstSeenAt + 500)) {
    return kill.message.includes("liveness") ? "liveness" : "startup";
  }
  if (!bySignal || events.length > 0) return void 0;
  const kind = spec.startupProbe ? "startup" : "liveness";
  const probe = spec[`${kind}Probe`];
  return probe && ranMs >= allowanceMs(probe) - (probe.periodSeconds ?? 10) * 1e3 ? kind : void 0;
}

// src/diagnose/rules/containers/oom-killed.ts
var TOO_LOW = /container init was OOM-killed|memory limit too low|minimum memory limit allowed|memory limit \d+ too low|unable to set memory limit/i;
var SMALLEST_LIMIT = 4 * 2 ** 20;
var limitOf = ({ spec }) => spec.resources?.limits?.memory;
function advise3(container) {
  const { workload, spec } = container;
  const limit = limitOf(container);
  const target = targetOf(workload, containerField(workload, spec.name, "resources", "limits", "memory"));
  const say = (fix) => ({ fix, targets: [target] });
  if (!limit) return say("It has no limit, so the node ran out of memory. Request what it needs, or use a larger node.");
  if (target.kind === "missing")
    return say(`The limit of ${limit} is the namespace's default. Set a higher resources.limits.memory.`);
  if (/^[\d.]+m?$/.test(limit) && (parseQuantity(limit) ?? 0) < SMALLEST_LIMIT) {
    return say(`A bare number is bytes and "m" is a thousandth of one: write the limit with Mi.`);
  }
  return say(`Raise resources.limits.memory above ${limit}, or make the process use less.`);
}
function isUnexplainedKill(view, failure) {
  const { run, log, pod } = failure;
  const isBare = run.exit.code === 137 && run.exit.reason === "Error" && !pod.object.status?.reason;
  const wasStopped = view.eventsOf(pod.object).some(({ reason }) => reason === "Killing");
  return isBare && Boolean(limitOf(failure)) && !log.telling && !wasStopped && !probeKillOf(view, failure);
}
function killed(view) {
  return failuresOf(view).flatMap((failure) => {
    const isKnown = failure.run.exit.reason === "OOMKilled";
    if (!isKnown && !isUnexplainedKill(view, failure)) return [];
    const limit = limitOf(failure);
    const at = limit ? `at its memory limit of ${limit}` : "for lack of memory on the node";
    return [
      {
        ...accountOfFailure(view, failure),
        ...advise3(failure),
        certainty: isKnown ? certaintyOf(failure, 2, true) : certaintyOf(failure),
        needs: [],
        title: `${whoOf(failure)} was ${isKnown ? "OOMKilled" : "killed, most likely OOMKilled"} ${at}`
      }
    ];
  });
}
function neverStarted(view) {
  const sandboxes = podContainers(view).flatMap((container) => {
    const isTiny = (parseQuantity(limitOf(container)) ?? SMALLEST_LIMIT) < SMALLEST_LIMIT;
    if (!isTiny || container.runs.length > 0) return [];
    const event = view.eventsOf(container.pod.object).findLast(
      ({ reason, message }) => reason === "FailedCreatePodSandBox" || reason === "FailedMount" && message.includes("no space left")
    );
    return event ? [{ ...container, message: event.message }] : [];
  });
  return [...startErrorsOf(view).filter(({ message }) => TOO_LOW.test(message)), ...sandboxes].map((error) => ({
    ...accountOfRefusal(error, error.message),
    ...advise3(error),
    certainty: { class: "probable", since: error.pod.firstSeenAt, unmendable: true },
    title: `${whoOf(error)} cannot even start within its memory limit of ${limitOf(error)}`
  }));
}
var oomKilled = {
  id: "oom-killed",
  family: "containers",
  specificity: "cause",
  supersedes: ["mount-failed"],
  docs: {
    finds: "A container was killed at its memory limit, or the limit is too low for the runtime to start it.",
    stops: "At the second kill; at the first when it fails a hook or Job for good, or when the release had been ready.",
    fix: "Raise `resources.limits.memory`, or cap the heap below it."
  },
  check: (view) => [...killed(view), ...neverStarted(view)]
};

// src/diagnose/rules/containers/run-as-root.ts
var KNOWN_USERS = { nobody: 65534, nonroot: 65532 };
function describe4(error) {
  const { workload, spec, message } = error;
  const demand = securityField(workload, spec.name, "runAsNonRoot") ?? containerField(workload, spec.name);
  const rootUser = message.includes("breaks non-root policy") && securityField(workload, spec.name, "runAsUser");
  if (rootUser) {
    return {
      title: `${whoOf(error)} sets runAsUser: 0, which is root, and runAsNonRoot forbids that`,
      fix: "Give it another runAsUser, or set runAsNonRoot: false on this container if it needs root.",
      targets: [rootUser, demand].map((field) => ({ kind: "field", ...field }))
    };
  }
  const user = /non-numeric user \(([^)]*)\)/.exec(message)?.[1];
  const id = user && Object.hasOwn(KNOWN_USERS, user) ? KNOWN_USERS[user] : void 0;
  const slot = { object: workload.ref, path: [...demand.path.slice(0, -1), "runAsUser"] };
  const problem = user ? `names its user "${user}", which the kubelet cannot tell from root` : "runs as root";
  return {
    title: `${whoOf(error)} sets runAsNonRoot, but image ${spec.image} ${problem}`,
    fix: `Set runAsUser beside runAsNonRoot to ${id ?? `the numeric id of ${user ? `"${user}"` : "a user that the image can run as"}`}, or build the image with a numeric USER.`,
    targets: [{ kind: "field", ...demand }],
    edits: id && demand.path.at(-1) === "runAsNonRoot" ? [{ kind: "add", ...slot, value: id }] : []
  };
}
var runAsRoot = {
  id: "run-as-root",
  family: "containers",
  specificity: "cause",
  docs: {
    finds: "The kubelet refuses a container that has `runAsNonRoot`, because its image runs as root or names its user, or because `runAsUser` is 0.",
    stops: "At once.",
    fix: "Set a numeric `runAsUser` other than 0."
  },
  check: (view) => startErrorsOf(view).filter(({ message }) => /has runAsNonRoot|breaks non-root policy/.test(message)).map((error) => ({
    ...accountOfRefusal(error, error.message),
    ...describe4(error),
    certainty: { class: "certain" }
  }))
};

// src/diagnose/rules/containers/workload-forbidden.ts
function wrongSubject(view, workload, binding, denial2) {
  const { account } = denial2;
  const ref = refOf(binding);
  const subjects = itemsOf(binding.subjects);
  const index = Math.max(
    0,
    subjects.findIndex((it) => it?.name === account.name)
  );
  const { name = "", namespace = ref.namespace ?? "" } = subjects[index] ?? {};
  const evidence = [
    `${labelOf(ref)} grants that to ${namespace}/${name}, but the pod runs as ${account.namespace}/${account.name}.`
  ];
  const own = targetOf(workload, podField(workload, "serviceAccountName"));
  if (account.name === "default" && view.rendered({ kind: "ServiceAccount", name, namespace: account.namespace })) {
    const edits = own.kind === "missing" ? [{ ...own, kind: "add", value: name }] : [];
    return { evidence, fix: `Set serviceAccountName: ${name} on the pod.`, targets: [own], edits };
  }
  const [key, from2, to] = name === account.name ? ["namespace", namespace, account.namespace] : ["name", name, account.name];
  const field = { object: ref, path: ["subjects", index, key] };
  return {
    evidence,
    fix: `Name the ServiceAccount ${account.name} of namespace ${account.namespace} among the subjects of ${labelOf(ref)}.`,
    targets: [{ kind: "field", ...field }, own],
    // The namespace differs from one install to the next, so no literal is right.
    edits: subjects.length === 1 && key === "name" ? [{ kind: "replace", ...field, from: from2, to }] : []
  };
}
function advise4(view, workload, denial2) {
  const { verb, resource, group, account, namespace } = denial2;
  const { roles, bindings } = view.once(rbacOf);
  const granting = bindings.filter(({ role: role2 }) => role2 && grants(role2, denial2));
  const own = bindings.filter(({ binding }) => names(binding, denial2));
  const narrow2 = granting.find(({ binding }) => names(binding, denial2) && !reaches(binding, denial2));
  if (narrow2) {
    return {
      evidence: [`${labelOf(narrow2.ref)} grants that only in namespace ${narrow2.ref.namespace}.`],
      fix: namespace ? `Bind the role in namespace ${namespace} too.` : "Grant it with a ClusterRole and a ClusterRoleBinding, or tell the program to watch only its own namespace.",
      targets: [{ kind: "field", object: narrow2.ref, path: ["kind"] }]
    };
  }
  const dangling = own.find(({ role: role2 }) => !role2);
  const unbound = roles.find((role2) => grants(role2, denial2));
  if (dangling && unbound) {
    const field = { object: dangling.ref, path: ["roleRef", "name"] };
    return {
      evidence: [
        `${labelOf(dangling.ref)} refers to ${labelOf(dangling.binding.roleRef)}, which the chart does not have.`
      ],
      fix: `Make its roleRef name ${labelOf(refOf(unbound))}, which grants that.`,
      targets: [{ kind: "field", ...field }]
    };
  }
  const ours = own.filter(({ binding }) => reaches(binding, denial2)).flatMap(({ role: role2 }) => role2 ?? []);
  const stray = granting.find(({ binding }) => reaches(binding, denial2) && !names(binding, denial2));
  if (stray && ours.length === 0) return wrongSubject(view, workload, stray.binding, denial2);
  const role = ours.find((it) => ruleFor(it, denial2) >= 0) ?? ours[0];
  if (role && !ours.some((it) => grants(it, denial2))) {
    const index = ruleFor(role, denial2);
    const field = { object: refOf(role), path: index < 0 ? ["rules"] : ["rules", index, "verbs"] };
    const value = index < 0 ? [{ apiGroups: [group], resources: [resource], verbs: [verb] }] : [verb];
    return {
      evidence: [`${labelOf(field.object)} is bound to that account, and has no rule that allows this.`],
      fix: `Allow ${verb} on ${resource} (API group "${group}") in ${labelOf(field.object)}.`,
      targets: [{ kind: "field", ...field }],
      edits: [{ kind: "add", ...field, value }]
    };
  }
  const kind = namespace ? "Role" : "ClusterRole";
  return {
    evidence: role ? [] : ["The chart binds no role that allows this to that account."],
    fix: `Bind a ${kind} that allows ${verb} on ${resource} to the ServiceAccount ${account.name}; the chart may have a value such as rbac.create for it.`,
    targets: []
  };
}
var workloadForbidden = {
  id: "workload-forbidden",
  family: "containers",
  specificity: "inferred",
  supersedes: ["dependency-unreachable", "filesystem-denied"],
  docs: {
    finds: "A container fails or stays unready, and logs that the API server refused its service account. The chart's roles and bindings are searched for the gap.",
    stops: "As `crash-loop` does when the container fails, and otherwise at the deadline.",
    fix: "Correct the binding's subject, add the verb to the role, or grant it at the cluster scope."
  },
  check: (view) => deniedContainers(view).map(({ container, denial: denial2, account, certainty }) => {
    const advice = advise4(view, container.workload, denial2);
    const scope = denial2.namespace ? `in namespace ${denial2.namespace}` : "at the cluster scope";
    const quoted2 = account.evidence.some((line) => line.includes("cannot")) ? [] : [`Log: ${denial2.line}`];
    return {
      ...account,
      ...advice,
      certainty,
      needs: [],
      title: `${whoOf(container)} may not ${denial2.verb} ${denial2.resource} ${scope} as ServiceAccount "${denial2.account.name}"`,
      evidence: [...quoted2, ...account.evidence, ...advice.evidence],
      targets: [...advice.targets, ...account.targets]
    };
  })
};

// src/diagnose/rules/hooks/hook-annotation.ts
var EVENTS = [
  ...["install", "upgrade", "rollback", "delete"].flatMap((step) => [`pre-${step}`, `post-${step}`]),
  "test"
];
var POLICIES = ["before-hook-creation", "hook-succeeded", "hook-failed"];
var HELM_2 = {
  "crd-install": "Helm 3 dropped this event: move the definition to crds/.",
  "test-failure": "Helm 3 dropped this event: make it a `test` that exits with 0 when the failure is seen."
};
function meantBy(word, known) {
  const translated = word.replace(/^before-(?!hook)/, "pre-").replace(/^after-/, "post-").replace(/-uninstall$/, "-delete");
  return known.includes(translated) ? translated : nearMiss(word, known);
}
function faultsOf({ object, hook }) {
  if (!hook) return [];
  const subject = refOf(object);
  const warn = (annotation, word, effect, fix, known = []) => {
    const at = { object: subject, path: ["metadata", "annotations", annotation] };
    const meant = meantBy(word, known);
    return {
      subject,
      key: `${annotation} ${word}`,
      certainty: { class: "warning" },
      blame: "chart",
      title: `${labelOf(subject)} has "${word}" in ${annotation}, ${effect}`,
      evidence: known.length > 0 ? [`Helm knows ${listOf(known, 10)}.`] : [],
      fix: meant ? `Did you mean "${meant}"?` : fix,
      targets: [{ kind: "field", ...at }],
      edits: meant ? [{ kind: "replace", from: word, to: meant, ...at }] : []
    };
  };
  const weight = object.metadata.annotations?.["helm.sh/hook-weight"];
  return [
    ...hook.events.filter((event) => !EVENTS.includes(event) && event !== "test-success").map(
      (event) => warn(
        "helm.sh/hook",
        event,
        "which is no event, so Helm leaves the object out altogether",
        HELM_2[event] ?? "Use an event that Helm knows.",
        EVENTS
      )
    ),
    ...hook.deletePolicies.filter((policy) => !POLICIES.includes(policy)).map(
      (policy) => warn(
        "helm.sh/hook-delete-policy",
        policy,
        "which is no policy, so it deletes nothing",
        "Use a policy that Helm knows.",
        POLICIES
      )
    ),
    ...weight == null || /^[+-]?\d+$/.test(String(weight)) ? [] : [
      warn(
        "helm.sh/hook-weight",
        String(weight),
        "which is no integer, so Helm takes it for 0",
        'Write a whole number in quotes, as in "-5".'
      )
    ]
  ];
}
var hookAnnotation = {
  id: "hook-annotation",
  family: "hooks",
  specificity: "cause",
  docs: {
    finds: "A hook's event, delete policy or weight is not one that Helm knows. Helm silently drops the object, keeps it, or takes the weight for 0.",
    stops: "Never: it is a warning.",
    fix: "Correct the annotation."
  },
  check: ({ snapshot }) => snapshot.rendered.flatMap(faultsOf)
};

// src/diagnose/rules/hooks/order.ts
function readSteps(view) {
  const { hooks } = view.snapshot;
  const steps = /* @__PURE__ */ new Map();
  for (const [step, hook] of [...hooks.entries()].reverse()) steps.set(keyOf(hook.object), step);
  return { steps, manifest: hooks.filter(({ event }) => event.startsWith("pre-")).length - 0.5 };
}
function stepOf2(view, ref) {
  const { steps, manifest } = view.once(readSteps);
  const role = view.rendered(ref)?.role;
  if (role === "crd") return -1;
  return role === "manifest" ? manifest : steps.get(keyOf(ref));
}
function comesAfter(view, needed, waiter) {
  const [then, first] = [stepOf2(view, needed), stepOf2(view, waiter)];
  return then !== void 0 && first !== void 0 && then > first;
}
function requirementsOf({ object }) {
  const mounted = new Set(
    containersOf(object).flatMap(({ container }) => [container.volumeMounts].flat().map((mount) => mount?.name))
  );
  const depth = (podSpecOf(object)?.path.length ?? 0) + 2;
  return referencesOf(object).filter(({ kind, name, via, optional, path }) => {
    if (optional || kind === "ServiceAccount" && name === "default") return false;
    const volume = valueAt(object, [...path.slice(0, depth), "name"]);
    return via !== "volume" || kind === "PersistentVolumeClaim" || mounted.has(String(volume));
  });
}
function mentions({ object }, name) {
  return containersOf(object).some(
    ({ container }) => JSON.stringify([container.command, container.args, [container.env].flat().map((it) => it?.value)]).includes(name)
  );
}

// src/diagnose/rules/hooks/reorder.ts
var HOOK = ["metadata", "annotations", "helm.sh/hook"];
var WEIGHT = ["metadata", "annotations", "helm.sh/hook-weight"];
function whyLate(view, { hook }, ref) {
  const other = view.rendered(ref)?.hook;
  if (!other)
    return `${labelOf(ref)} is an ordinary resource of this chart, and Helm applies those only after the ${hook?.event} hooks.`;
  if (!other.events.includes(hook?.event ?? ""))
    return `${labelOf(ref)} is a hook for ${listOf(other.events)}, not for ${hook?.event}.`;
  return `${labelOf(ref)} has weight ${other.weight} and this hook ${hook?.weight}: Helm goes by weight, then by name, and waits for each hook.`;
}
function moveEarlier(view, workload, refs) {
  const weight = String((workload.hook?.weight ?? 0) - 1);
  const own = view.rendered(workload.ref)?.hook?.events ?? [];
  const edits = refs.flatMap((object) => {
    const rendered = view.rendered(object);
    const events = [.../* @__PURE__ */ new Set([...rendered?.hook?.events ?? [], ...own])].join(",");
    return Object.entries({ [events]: HOOK, [weight]: WEIGHT }).flatMap(([value, path]) => {
      const from2 = valueAt(rendered?.object, path);
      if (from2 === void 0) return [{ kind: "add", object, path, value }];
      const isFine = path === WEIGHT ? Number(from2) <= Number(weight) : own.every((event) => rendered?.hook?.events.includes(event));
      return isFine ? [] : [{ kind: "replace", object, path, from: String(from2), to: value }];
    });
  });
  const templates = listOf([...new Set(refs.map((ref) => view.rendered(ref)?.template.replace(/^[^/]+\//, "") ?? ""))]);
  const isOrdinary = refs.some((ref) => view.rendered(ref)?.role === "manifest");
  const caveat = isOrdinary ? " Helm does not uninstall hooks; to avoid that, give the hook a copy of its own, or run it post-install." : "";
  const isSafe = refs.every(({ kind }) => kind !== "PersistentVolumeClaim") && !(isOrdinary && view.run.operation === "upgrade");
  return {
    fix: `Make ${listOf(refs.map(labelOf))} (${templates}) a ${workload.hook?.event} hook with a weight below ${workload.hook?.weight}.${caveat}`,
    edits: isSafe ? edits : [],
    targets: refs.map(
      (object) => ({ kind: "field", object, path: view.rendered(object)?.hook ? HOOK : ["metadata", "name"] })
    )
  };
}

// src/diagnose/rules/hooks/ties.ts
var LACKING = /\bwait|pending|\bnot (?:yet|found|been|applied|initiali[sz]ed|ready|migrated|seeded)|does ?n[o']t exist|missing|no such (?:table|file)|unapplied|\brun\b.*\bfirst\b/i;
var SCHEMA = /\b(?:schema|relation|table|column)\b/i;
var PLAIN_WORDS = /^(?:hook|post|install|upgrade|wait|init|main|jobs?|check)$/;
function stemsOf(view, hook, { ref }) {
  const common2 = new Set([ref.name, view.run.release, view.run.chart.name].flatMap((name) => name.split("-")));
  const words = hook.name.split("-").filter((word) => word.length > 3 && !common2.has(word) && !PLAIN_WORDS.test(word));
  return words.map((word) => word.slice(0, 5));
}
function firstOfBoth(ours, theirs) {
  const keys = new Set(theirs.map(keyOf));
  return ours.find((ref) => keys.has(keyOf(ref)));
}
function filesAskedFor(container, said) {
  const kind = gateOf(container);
  const probe = kind && !container.run.exit ? container.spec[`${kind}Probe`] : void 0;
  const text = [said, probe?.httpGet?.path, ...probe?.exec?.command ?? []].join(" ");
  return text.match(/(?<=\/)[\w.-]{3,}(?![\w./-])/g) ?? [];
}
function tieToJob(view, container, job) {
  const { workload, spec, log, role, run } = container;
  const lines = run.exit ? log.clues : log.tail.map(({ text }) => text);
  const said = lines.join("\n");
  const isNamed2 = said.includes(job.ref.name) || settingWith(settingsOf(view, workload, spec.name), job.ref.name);
  if (isNamed2) return "It names that hook.";
  const claim = firstOfBoth(claimsOf(view, workload), claimsOf(view, job));
  const file = claim && filesAskedFor(container, said).find((name) => mentions(job, `/${name}`));
  if (claim && file) return `Both mount ${labelOf(claim)}, and both name the file "${file}".`;
  const isHeld = role === "init" && !run.exit;
  const isConnection = lines.some((line) => (troubleIn(line) ?? "waiting") !== "waiting");
  if (isConnection || !(isHeld || LACKING.test(said)) || !run.exit && isMisaimed(view, container)) return void 0;
  const script = role === "init" ? [spec.name, ...spec.command ?? [], ...spec.args ?? []] : [];
  const about = [said, ...script].join(" ").toLowerCase();
  const stems = stemsOf(view, job.ref, workload);
  const isMeant = stems.some((stem) => about.includes(stem)) || stems.includes("migra") && SCHEMA.test(said);
  const service = firstOfBoth(configuredServices(view, workload, spec.name), configuredServices(view, job));
  const shared = isMeant || isHeld || /\bwait/i.test(said) ? claim ?? service : void 0;
  if (shared) return `Both use ${labelOf(shared)}.`;
  return isMeant ? "What it waits for matches that hook's name." : void 0;
}
var unreachedByRun = (view) => new Map(unreachedOf(view).map((it) => [it.container.run, it]));
function tieBetween(view, container, hook) {
  const unreached = view.once(unreachedByRun).get(container.run);
  const called = throughServices(view, unreached?.service ? [refOf(unreached.service)] : []);
  if (firstOfBoth([hook], called)) return `That hook is what serves ${unreached?.host}.`;
  if (unreached && !unreached.service && unreached.trouble !== "waiting") return void 0;
  const job = view.workload(hook);
  return job?.finite ? tieToJob(view, container, job) : void 0;
}

// src/diagnose/rules/hooks/hook-deadlock.ts
function heldHooks({ snapshot, run }) {
  const isWaiting = run.operation === "diagnose" ? snapshot.record?.status !== "deployed" : run.judging.wait && snapshot.phase === "installing";
  const post = snapshot.hooks.filter(({ event }) => event.startsWith("post-"));
  return isWaiting && post.every(({ phase }) => phase === "waiting") ? post : [];
}
function deadlockWith(hook, workload) {
  const { object, event } = hook;
  return {
    why: `${labelOf(object)} is a ${event} hook, and Helm runs those only once ${labelOf(workload.ref)} is ready.`,
    steps: [`needs ${labelOf(object)} (${event})`, `which waits for ${labelOf(workload.ref)}`],
    fix: `Make ${labelOf(object)} an ordinary resource or an earlier hook, or install with \`wait: false\`, so that Helm runs it without waiting.`,
    target: { kind: "field", object, path: HOOK }
  };
}
function waitsForWork(view, hooks) {
  const containers = [
    ...failuresOf(view).map((it) => ({ it, account: () => accountOfFailure(view, it), certainty: certaintyOf(it) })),
    ...stuckContainers(view).map((it) => ({
      it,
      account: () => accountOfStuck(view, it),
      certainty: { class: "open" }
    }))
  ];
  return containers.flatMap(({ it, certainty, ...rest }) => {
    for (const hook of it.workload.hook ? [] : hooks) {
      const tie = tieBetween(view, it, hook.object);
      if (!tie) continue;
      const account = rest.account();
      const { why, steps, fix, target } = deadlockWith(hook, it.workload);
      return {
        ...account,
        certainty,
        title: `${whoOf(it)} waits for hook ${labelOf(hook.object)}, which waits for it${it.log.line ? `: ${clip(it.log.line, 160)}` : ""}`,
        evidence: [why, tie, ...account.evidence],
        fix,
        chain: [...account.chain, ...steps],
        targets: [target, ...account.targets]
      };
    }
    return [];
  });
}
function waitsForObject(view, hooks, workload) {
  const { live, ref: subject } = workload;
  const hasStarted = workload.pods.some(({ object }) => object.status?.phase !== "Pending");
  if (workload.hook || !live || hasStarted || readinessOf(live.object).state === "ready") return [];
  return requirementsOf(workload).flatMap(({ kind, name, path }) => {
    const ref = { kind, name, namespace: subject.namespace };
    if (view.lookup(ref).state !== "absent" || view.rendered(ref)?.role === "manifest") return [];
    const makes = ({ object }) => [view.workload(object)].some((job) => job?.finite && mentions(job, name));
    const hook = hooks.find(({ object }) => keyOf(object) === keyOf(ref)) ?? hooks.find(makes);
    if (!hook) return [];
    const { why, steps, fix, target } = deadlockWith(hook, workload);
    const event = workload.members.flatMap(({ object }) => view.eventsOf(object)).findLast(({ type }) => type === "Warning");
    return [
      {
        subject,
        key: labelOf(ref),
        specificity: "cause",
        certainty: { class: "probable", since: live.firstSeenAt, unmendable: keyOf(hook.object) === keyOf(ref) },
        blame: "chart",
        title: `${nameOf(workload)} needs ${kind} "${name}", which comes from the ${hook.event} hook ${labelOf(hook.object)}, which waits for it`,
        evidence: [why, ...event ? [eventLine(event)] : []],
        fix,
        chain: steps,
        targets: [target, { kind: "field", object: subject, path }]
      }
    ];
  });
}
var hookDeadlock = {
  id: "hook-deadlock",
  family: "hooks",
  specificity: "inferred",
  supersedes: [
    "dependency-unreachable",
    "service-account-missing",
    "secret-missing",
    "configmap-missing",
    "volume-unbound"
  ],
  docs: {
    finds: "A workload needs what a post-install or post-upgrade hook makes or does, and Helm holds that hook back until the workload is ready.",
    stops: "After 30 s for a missing object, as `crash-loop` does for a container that fails, and at the deadline for one that waits.",
    fix: "Make the hook an ordinary Job or a pre-install hook, or set `wait: false`."
  },
  check(view) {
    const hooks = heldHooks(view);
    if (hooks.length === 0) return [];
    return [
      ...waitsForWork(view, hooks),
      ...view.workloads.flatMap((workload) => waitsForObject(view, hooks, workload))
    ];
  }
};

// src/diagnose/rules/hooks/finite.ts
var troubleByWorkload = (view) => ({
  failures: Map.groupBy(failuresOf(view), ({ workload }) => workload),
  stuck: Map.groupBy(stuckContainers(view), ({ workload }) => workload)
});
function verdictOn({ live }) {
  if (!live) return void 0;
  const condition = conditionOf(live.object, "Failed") ?? conditionOf(live.object, "FailureTarget");
  const { reason, message } = condition ?? (live.object.status ?? {});
  return reason ? { reason, line: [reason, message].filter(Boolean).join(": ") } : void 0;
}
function metItsDeadline(workload) {
  return verdictOn(workload)?.reason === "DeadlineExceeded";
}
function whole(workload) {
  const main = containersOf(workload.object).find(({ init }) => !init)?.container.name ?? "";
  return { subject: workload.ref, blame: "chart", targets: [processTarget(workload, main)] };
}
function failedRun(view, workload) {
  const verdict = verdictOn(workload);
  const failures = view.once(troubleByWorkload).failures.get(workload) ?? [];
  if (failures.length > 0) {
    return failures.map((failure) => {
      const account = accountOfFailure(view, failure);
      return {
        ...account,
        certainty: certaintyOf(failure),
        title: `${whoOf(failure)} ${failure.final || failure.attempts === 1 ? "failed" : "keeps failing"}: ${reasonOf(failure)}`,
        evidence: [...account.evidence, ...verdict && workload.ref.kind === "Job" ? [verdict.line] : []],
        fix: processFix(failure),
        ...endFromOutside(view, failure)
      };
    });
  }
  if (!hasFailedForGood(workload) || metItsDeadline(workload)) return [];
  return [
    {
      ...whole(workload),
      certainty: { class: "certain" },
      // The Job's verdict and its pod's status come on different watches.
      awaitsLog: view.now - (workload.hook?.endedAt ?? workload.live?.changedAt ?? 0) < 1e3,
      title: `${nameOf(workload)} failed${verdict ? `: ${clip(verdict.line)}` : ""}`,
      evidence: ["No container of it was seen to fail, so there is no log."],
      fix: "Run it again with pods and their logs readable, and without a TTL or delete policy that removes them."
    }
  ];
}
function unfinishedRun(view, workload) {
  const { live, pods } = workload;
  const isOver = metItsDeadline(workload);
  const limit = valueAt(live?.object, ["spec", "activeDeadlineSeconds"]);
  const lasted = seconds(view.now - (live?.firstSeenAt ?? workload.hook?.startedAt ?? view.now));
  const stuck = view.once(troubleByWorkload).stuck.get(workload)?.findLast(({ role }) => role !== "sidecar");
  const pod = pods.at(-1)?.object;
  const warning = [pod, live?.object].flatMap((it) => it ? view.eventsOf(it) : []).findLast(({ type }) => type === "Warning");
  const state = pod ? `Its pod is ${readinessOf(pod).message}.` : "It has no pod.";
  const account = stuck ? accountOfStuck(view, stuck) : { ...whole(workload), evidence: [state, ...warning ? [eventLine(warning)] : []] };
  const last = stuck?.log.tail.at(-1)?.text;
  const goesOn = view.snapshot.ending ? `did not finish within ${lasted}` : `is still running after ${lasted}`;
  const title = `${nameOf(workload)} ${isOver ? `did not finish within its activeDeadlineSeconds of ${limit}` : goesOn}`;
  return [
    {
      ...account,
      certainty: { class: isOver ? "certain" : "open" },
      specificity: "waiting",
      title: last ? `${title}: ${clip(last)}` : title,
      evidence: [...account.evidence, ...isOver ? [verdictOn(workload)?.line ?? ""] : []],
      fix: `Find what it waits for. If it is only slow, raise ${isOver ? "activeDeadlineSeconds" : "`timeout`"}.`,
      targets: [
        ...isOver ? [{ kind: "field", object: workload.ref, path: ["spec", "activeDeadlineSeconds"] }] : [],
        ...account.targets
      ]
    }
  ];
}

// src/diagnose/rules/hooks/hook-failed.ts
var hookFailed = {
  id: "hook-failed",
  family: "hooks",
  specificity: "symptom",
  docs: {
    finds: "A hook's Job or Pod failed, and only its log says why. The log is read while the hook runs, so a delete policy cannot take it away.",
    stops: "At once when it has failed for good. With retries left, at the third failure alike, unless there is hope.",
    fix: "Mend what the quoted log line reports."
  },
  check: (view) => view.workloads.filter(({ finite, hook }) => finite && hook && hook.event !== "test").flatMap((workload) => failedRun(view, workload))
};

// src/diagnose/rules/hooks/hook-leftover.ts
var REPLACE = "before-hook-creation";
function reusedHooks(view) {
  const text = helmFailureOf(view)?.text ?? "";
  return view.snapshot.objects.flatMap(({ object, current, deletedAt }) => {
    const subject = refOf(object);
    const isEarlier = !current && deletedAt === void 0 && view.rendered(subject)?.hook && !view.observed(subject);
    return isEarlier && text.includes(`resource ${keyOf(subject)} not ready. status: Failed`) ? [{ subject, evidence: helmLine(text) }] : [];
  });
}
function blockedHooks(view) {
  if (!helmFailureOf(view)?.hookTemplate) return [];
  return refusalsOf(view).flatMap(({ subject, message, evidence, since }) => {
    const isInTheWay = message.endsWith("already exists") || parseFieldErrors(message).some(({ problem }) => problem === "immutable");
    return subject && since === void 0 && isInTheWay ? [{ subject, evidence }] : [];
  });
}
var hookLeftover = {
  id: "hook-leftover",
  family: "hooks",
  specificity: "cause",
  docs: {
    finds: 'A hook cannot be created because the one of an earlier run is still there. Helm 3 says that it "already exists", and Helm 4 that a "field is immutable".',
    stops: HELM_STOPS,
    fix: "Add `before-hook-creation` to its delete policy. Helm assumes that policy only when none is given."
  },
  check: (view) => [...blockedHooks(view), ...reusedHooks(view)].map(({ subject, evidence }) => {
    const rendered = view.rendered(subject);
    const path = ["metadata", "annotations", "helm.sh/hook-delete-policy"];
    const policy = rendered?.object.metadata.annotations?.["helm.sh/hook-delete-policy"];
    const remove = `\`kubectl delete ${subject.kind.toLowerCase()} ${subject.name}${subject.namespace ? ` -n ${subject.namespace}` : ""}\``;
    const base = {
      subject,
      certainty: { class: "certain" },
      chain: ["left by an earlier run"]
    };
    const title = `Hook ${labelOf(subject)} cannot run: the one from an earlier run is still there`;
    if (!policy || rendered?.hook?.deletePolicies.includes(REPLACE)) {
      const fix = `Helm did not see it go. Remove what holds it, such as a finalizer, or delete it with ${remove}, and run again.`;
      return {
        ...base,
        blame: "cluster",
        title,
        evidence: [evidence],
        fix,
        targets: [{ kind: "field", object: subject, path: ["metadata", "name"] }]
      };
    }
    return {
      ...base,
      blame: "chart",
      title,
      evidence: [
        `Its delete policy is "${policy}", without ${REPLACE}, so Helm does not clear the way for it.`,
        evidence
      ],
      fix: `Add ${REPLACE} to helm.sh/hook-delete-policy. To get past it once, run ${remove}.`,
      targets: [{ kind: "field", object: subject, path }],
      edits: [{ kind: "replace", object: subject, path, from: policy, to: `${REPLACE},${policy}` }]
    };
  })
};

// src/diagnose/rules/hooks/hook-never-exits.ts
var MESHES = {
  "istio-proxy": 'Label the pod sidecar.istio.io/inject: "false", or let Istio inject native sidecars.',
  "linkerd-proxy": "Annotate the pod linkerd.io/inject: disabled, or let Linkerd inject native sidecars.",
  "vault-agent": 'Annotate the pod vault.hashicorp.com/agent-pre-populate-only: "true".'
};
var hookNeverExits = {
  id: "hook-never-exits",
  family: "hooks",
  specificity: "inferred",
  supersedes: ["dependency-unreachable"],
  docs: {
    finds: "One container of a hook or Job has done its work, and another keeps the pod running.",
    stops: "At the deadline, since the other container may only be slower.",
    fix: "Make the sidecar an init container with `restartPolicy: Always`, or keep a mesh from injecting it."
  },
  check: (view) => stuckContainers(view).flatMap((stuck) => {
    const { workload, pod, spec, role } = stuck;
    const done = (pod.object.status?.containerStatuses ?? []).filter(({ name, state }) => name !== spec.name && state?.terminated?.exitCode === 0).map(({ name }) => `"${name}"`);
    if (!workload.finite || role !== "main" || done.length === 0) return [];
    const account = accountOfStuck(view, stuck);
    const field = containerField(workload, spec.name, "name");
    const isInjected = field.path.at(-1) !== "name";
    const keepOut = Object.hasOwn(MESHES, spec.name) ? MESHES[spec.name] : void 0;
    return {
      ...account,
      certainty: { class: "open" },
      needs: [],
      blame: isInjected ? "cluster" : "chart",
      title: `${nameOf(workload)} never ends: container "${spec.name}" keeps running after ${listOf(done)} finished`,
      evidence: [
        `A pod ends only when all its containers have, and ${listOf(done)} ended with exit code 0.`,
        ...account.evidence
      ],
      fix: isInjected ? `The cluster injects "${spec.name}". ${keepOut ?? "Turn that off for this pod."}` : `Move "${spec.name}" to initContainers with restartPolicy: Always (Kubernetes 1.29 and later), so that it is stopped when the work is done.`,
      targets: [targetOf(workload, field)]
    };
  })
};

// src/diagnose/rules/hooks/lacks.ts
function answerTo({ kind, name, via }) {
  const notFound = `${kind.toLowerCase()} "${name}" not found`;
  if (kind === "ServiceAccount") return `FailedCreate, ${notFound}`;
  if (kind === "PersistentVolumeClaim") return `FailedScheduling, ${notFound}`;
  return `${via === "env" ? "CreateContainerConfigError" : "FailedMount"}, ${notFound}`;
}
var keysOf = (object) => ["data", "stringData", "binaryData"].flatMap((field) => Object.keys(valueAt(object, [field]) ?? {}));
function mayBeMadeEarlier(view, workload, { name }) {
  return view.snapshot.hooks.some(({ object: ref }) => {
    const [object, earlier] = [view.rendered(ref)?.object, view.workload(ref)];
    if (!object || !comesAfter(view, workload.ref, ref)) return false;
    if (isCustom2(object)) return JSON.stringify(object).includes(name);
    return earlier !== void 0 && !hasSucceeded(earlier) && mentions(earlier, name);
  });
}
function lacksOf(view, workload) {
  const { ref: hook, pods } = workload;
  const isLate = (ref) => (comesAfter(view, ref, hook) || workload.live && view.rendered(ref)?.role === "hook" && stepOf2(view, ref) === void 0) && !mayBeMadeEarlier(view, workload, ref);
  const isRefusedPull = pods.some(
    ({ object }) => /ImagePull.*(?:auth|denied|40[13])/i.test(JSON.stringify(object.status))
  );
  const pullSecrets = isRefusedPull ? referencesOf(workload.object).filter(({ via }) => via === "pull-secret") : [];
  const lacks = [...requirementsOf(workload), ...pullSecrets].flatMap((reference) => {
    const ref = { kind: reference.kind, name: reference.name, namespace: hook.namespace };
    if (!isLate(ref)) return [];
    const { state, object } = view.lookup(ref);
    const answer = reference.via === "pull-secret" ? "ErrImagePull" : answerTo(reference);
    if (state === "absent") return [{ ref, field: { object: hook, path: reference.path }, answer }];
    const [has, gets] = [keysOf(object), keysOf(view.rendered(ref)?.object)];
    return reference.keys.filter(({ key }) => has.length > 0 && !has.includes(key) && gets.includes(key)).map(({ key, path }) => ({
      ref,
      key,
      field: { object: hook, path },
      answer: `${answer.split(",")[0]}, key ${key} not found`
    }));
  });
  const priority = { kind: "PriorityClass", name: podSpecOf(workload.object)?.spec.priorityClassName ?? "" };
  if (isLate(priority) && view.lookup(priority).state === "absent") {
    lacks.push({
      ref: priority,
      field: podField(workload, "priorityClassName"),
      answer: "FailedCreate, no PriorityClass with that name"
    });
  }
  return [...new Map(lacks.toReversed().map((lack) => [keyOf(lack.ref), lack])).values()].reverse();
}

// src/diagnose/rules/hooks/hook-ordering.ts
function cannotStart(view, workload) {
  const hasStarted = workload.pods.some(({ object }) => object.status?.phase !== "Pending");
  const lacks = hasStarted ? [] : lacksOf(view, workload);
  const [first] = lacks;
  if (!first) return [];
  const refs = lacks.map(({ ref }) => ref);
  const move = moveEarlier(view, workload, refs);
  const event = workload.members.flatMap(({ object }) => view.eventsOf(object)).findLast(({ type }) => type === "Warning");
  const wanted = lacks.map(({ ref, key }) => `${key ? `key "${key}" of ` : ""}${ref.kind} "${ref.name}"`);
  return [
    {
      ...move,
      subject: workload.ref,
      certainty: { class: "certain" },
      blame: "chart",
      title: `${nameOf(workload)} can never start: ${listOf(wanted)} ${lacks.length > 1 ? "do" : "does"} not exist yet`,
      evidence: [
        ...refs.map((ref) => whyLate(view, workload, ref)),
        ...event ? [eventLine(event)] : [],
        ...lacks.filter(({ answer }) => !answer.startsWith(`${event?.reason},`)).map(({ answer }) => `The cluster's answer to such a pod is ${answer}.`)
      ],
      chain: [`needs ${labelOf(first.ref)}`, "which Helm creates later"],
      targets: [...lacks.map(({ field }) => ({ kind: "field", ...field })), ...move.targets]
    }
  ];
}
function tooEarlyForService(view) {
  return unreachedOf(view).flatMap(({ container, service, account, certainty, line }) => {
    const { workload, spec, run } = container;
    const ref = service && refOf(service);
    if (!ref || !workload.hook || !comesAfter(view, ref, workload.ref) || view.lookup(ref).state === "present")
      return [];
    const loop = waitLoopOf(container);
    const isHopeless = run.exit ? run.exit.code !== 0 && certainty.class !== "open" : loop?.endless && loop.condition.includes(ref.name);
    const setting = settingWith(settingsOf(view, workload, spec.name), ref.name);
    return [
      {
        ...account,
        certainty: isHopeless ? { class: "certain" } : certainty,
        awaitsLog: account.awaitsLog ?? (run.log.lines.length === 0 && view.now - run.firstSeenAt < 3e3),
        needs: [],
        title: `${nameOf(workload)} needs Service "${ref.name}", which does not exist yet: ${clip(line, 200)}`,
        evidence: [whyLate(view, workload, ref), ...account.evidence],
        fix: `Run the hook after the chart's resources (post-install,pre-upgrade), make it an ordinary Job, or install ${ref.name} as a release of its own first.`,
        chain: [...account.chain, `needs ${labelOf(ref)}`, "which Helm creates later"],
        targets: [
          { kind: "field", object: workload.ref, path: HOOK },
          ...setting ? [{ kind: "field", object: setting.object, path: setting.path, part: ref.name }] : account.targets
        ]
      }
    ];
  });
}
function tooEarlyForRights(view) {
  return deniedContainers(view).flatMap(({ container: { workload, run }, denial: denial2, account, certainty }) => {
    const grant = view.once(rbacOf).bindings.find(
      ({ binding, role }) => role && grants(role, denial2) && names(binding, denial2) && reaches(binding, denial2)
    );
    const late = (grant?.role ? [refOf(grant.role), grant.ref] : []).filter(
      (ref) => comesAfter(view, ref, workload.ref)
    );
    if (!workload.hook || late.length === 0) return [];
    const move = moveEarlier(view, workload, late);
    return [
      {
        ...account,
        ...move,
        certainty: run.exit ? { class: "certain" } : certainty,
        needs: [],
        title: `${nameOf(workload)} may not ${denial2.verb} ${denial2.resource}: Helm applies ${listOf(late.map(labelOf))} only after it`,
        evidence: [...late.map((ref) => whyLate(view, workload, ref)), ...account.evidence],
        targets: [...move.targets, ...account.targets]
      }
    ];
  });
}
var hookOrdering = {
  id: "hook-ordering",
  family: "hooks",
  specificity: "cause",
  supersedes: [
    "service-account-missing",
    "secret-missing",
    "configmap-missing",
    "key-missing",
    "class-missing",
    "volume-unbound",
    "mount-failed",
    "image-auth"
  ],
  docs: {
    finds: "A hook needs a ServiceAccount, Secret, ConfigMap, claim, key, Service or role that the cluster lacks and that Helm creates only after the hook has finished.",
    stops: "Before Helm is started when the rendered chart proves it, and otherwise as soon as the hook fails of it.",
    fix: "Make the object a hook of the same event with a lower weight, or run the hook later."
  },
  check: (view) => [
    ...view.workloads.filter(({ finite, hook }) => finite && hook && hook.phase !== "succeeded").filter(({ hook, live }) => live || hook?.event.startsWith("pre-") && view.run.operation !== "diagnose").flatMap((workload) => cannotStart(view, workload)),
    ...tooEarlyForService(view),
    ...tooEarlyForRights(view)
  ]
};

// src/diagnose/rules/hooks/hook-timeout.ts
var hookTimeout = {
  id: "hook-timeout",
  family: "hooks",
  specificity: "waiting",
  docs: {
    finds: "A hook or test was still running at the deadline, or at its own `activeDeadlineSeconds`. Its last log line is quoted.",
    stops: "At either deadline.",
    fix: "Remove what it waits for, or raise `timeout`."
  },
  check(view) {
    const latest = view.snapshot.hooks.findLast(({ phase }) => phase !== "waiting");
    const workload = latest && view.workload(latest.object);
    if (!workload?.finite) return [];
    const goesOn = latest?.phase === "running" || latest?.phase === "unknown";
    return goesOn || metItsDeadline(workload) ? unfinishedRun(view, workload) : [];
  }
};

// src/diagnose/rules/hooks/job-failed.ts
var jobFailed = {
  id: "job-failed",
  family: "hooks",
  specificity: "symptom",
  docs: {
    finds: "A Job or one-off Pod of the release that is not a hook failed, or did not finish.",
    stops: "As `hook-failed` does. One that just goes on waits for the deadline.",
    fix: "Mend what the quoted log line reports."
  },
  check: (view) => view.workloads.filter((workload) => workload.finite && !workload.hook && workload.live && !hasSucceeded(workload)).flatMap((workload) => {
    const failed = failedRun(view, workload);
    const goesOn = workload.ref.kind === "Job" && !hasFailedForGood(workload) && workload.live?.deletedAt === void 0;
    return failed.length === 0 && (goesOn || metItsDeadline(workload)) ? unfinishedRun(view, workload) : failed;
  })
};

// src/diagnose/rules/hooks/test-failed.ts
var testFailed = {
  id: "test-failed",
  family: "hooks",
  specificity: "symptom",
  docs: {
    finds: "A `helm test` Pod or Job failed, and only its log says why.",
    stops: "As `hook-failed` does.",
    fix: "Mend what the test checks, or the test."
  },
  check: (view) => view.workloads.filter(({ finite, hook }) => finite && hook?.event === "test").flatMap((workload) => failedRun(view, workload)).map((suspicion) => ({
    ...suspicion,
    fix: "The release is up, but not as this test expects. Mend what it checks, or the test if that is what is out of date."
  }))
};

// src/diagnose/rules/references/absence.ts
var AUTOMATIC = /* @__PURE__ */ new Set(["ServiceAccount/default", "ConfigMap/kube-root-ca.crt"]);
function renderedAbsence(view, { object, hook, template }, use) {
  const ref = refOf(object);
  const label = labelOf(ref);
  const annotation = (name) => ({ kind: "field", object: ref, path: ["metadata", "annotations", name] });
  const run = view.snapshot.hooks.find((it) => keyOf(it.object) === keyOf(ref));
  const ordinary = `Make ${fileOf(template)} an ordinary resource, without hook annotations.`;
  if (!hook) {
    const isComing = view.snapshot.phase === "installing" && !view.observed(ref);
    const evidence2 = [
      view.observed(ref) ? `Helm created ${label}, and something has deleted it since.` : `${label} is in the chart, and Helm has not created it.`
    ];
    const hope = isComing ? `Helm has yet to create ${label}` : void 0;
    return {
      blame: "cluster",
      evidence: evidence2,
      fix: `Find what removes or refuses ${label}, and install again.`,
      targets: [use],
      hope,
      needs: [ref]
    };
  }
  if (run?.phase === "waiting") {
    const evidence2 = [`${label} is a ${run.event} hook, and Helm has not come to it.`];
    const isHeldBack = run.event === "test" || run.event.startsWith("post-") && view.run.judging.wait;
    const hope = isHeldBack ? void 0 : `Helm has yet to create ${label}`;
    return { blame: "chart", evidence: evidence2, fix: ordinary, targets: [annotation("helm.sh/hook"), use], hope };
  }
  if (run && hook.deletePolicies.includes("hook-succeeded")) {
    const evidence2 = [
      `${label} is a ${run.event} hook with the delete policy hook-succeeded, so Helm deleted it when the ${run.event} hooks were done.`
    ];
    const fix = `Take hook-succeeded out of the delete policy in ${fileOf(template)}.`;
    return { blame: "chart", evidence: evidence2, fix, targets: [annotation("helm.sh/hook-delete-policy"), use] };
  }
  const evidence = [
    `${label} is a hook for ${listOf(hook.events)}${run ? ", and is gone" : `, which this ${view.run.operation === "upgrade" ? "upgrade" : "install"} does not run`}.`
  ];
  return { blame: "chart", evidence, fix: ordinary, targets: [annotation("helm.sh/hook"), use] };
}
function correction(field, from2, to, otherwise) {
  const isSlip = to !== void 0 && Math.abs(to.length - from2.length) <= 2;
  const edits = isSlip ? [{ kind: "replace", from: from2, to, ...field }] : [];
  return {
    edits,
    fix: to ? `Did you mean "${to}"?${isSlip ? "" : ` If not, ${otherwise.replace(/^./, (it) => it.toLowerCase())}`}` : otherwise
  };
}
function explainAbsence(view, ref, field) {
  const { kind, name, namespace } = ref;
  const use = { kind: "field", ...field };
  const rendered = view.rendered(ref);
  if (rendered) return renderedAbsence(view, rendered, use);
  const ofChart = renderedObjects(view, kind);
  const moved = ofChart.find(({ metadata }) => metadata.name === name);
  if (moved) {
    return {
      blame: "chart",
      evidence: [
        `The chart creates ${kind} "${name}" in namespace "${moved.metadata.namespace}", and a pod can use only those of its own, "${namespace}".`
      ],
      fix: `Give ${labelOf(field.object)} and the ${kind} the same namespace.`,
      targets: [{ kind: "field", object: refOf(moved), path: ["metadata", "namespace"] }, use]
    };
  }
  const existing = view.list(kind, namespace).map(({ metadata }) => metadata.name);
  const own = ofChart.filter(({ metadata }) => metadata.namespace === namespace).map(({ metadata }) => metadata.name);
  const others = [.../* @__PURE__ */ new Set([...own, ...existing])].filter(
    (it) => !it.startsWith("sh.helm.release.") && !AUTOMATIC.has(`${kind}/${it}`)
  );
  const meant = nearMiss(name, others);
  const supply = view.onKind ? "A new kind cluster has none: create it with `manifests` or `setup`" : `Create it in namespace "${namespace}" before installing`;
  const promise = AUTOMATIC.has(labelOf(ref)) ? { hope: `Kubernetes creates ${labelOf(ref)} in every namespace` } : promiseOf(view, ref);
  return {
    blame: meant ? "chart" : "values",
    evidence: [
      `The chart does not create it${others.length > 0 ? `; the namespace has ${listOf(
        others.map((it) => `"${it}"`),
        6
      )}` : ""}.`
    ],
    ...correction(field, name, meant, `${supply}, have the chart create it, or name one that exists.`),
    targets: [use],
    ...promise
  };
}

// src/diagnose/messages/pull.ts
var FAILURES = {
  platform: /no match for platform|no matching manifest for|no image found in (?:manifest list|image index) for/,
  /** The kubelet's own limit, or a pull that was called off: the next try is likely to work. */
  passing: /pull QPS exceeded|context canceled/,
  "rate-limit": /toomanyrequests|too many requests|rate limit|rate exceeded/i,
  dns: /no such host|dial tcp: lookup |server misbehaving|name resolution/,
  tls: /x509: |tls: |HTTP response to HTTPS client/,
  network: /dial tcp|i\/o timeout|connection re(?:fused|set)|network is unreachable|no route to host|timeout|deadline exceeded|\bEOF\b/i,
  server: /\b5\d\d (?:Internal|Bad Gateway|Service|Gateway)|status(?: code)?:? 5\d\d\b/i,
  /** Docker Hub answers alike for a repository that is private and one that does not exist. */
  hidden: /repository does not exist or may require(?! authorization: authorization failed)|requested access to the resource is denied/,
  auth: /unauthorized|forbidden|\bdenied\b|authorization failed|no basic auth|authentication required|failed to authorize|invalid username\/password/i,
  /** The node's own store failed, which also ends in "not found". */
  other: /failed to extract|content digest|snapshot|executable file/,
  "no-repository": /name unknown|NAME_UNKNOWN|repository (?:name )?not (?:found|known)/i,
  "not-found": /not found|manifest unknown|MANIFEST_UNKNOWN|code = NotFound/i
};
var WRAPPER = /(?:Back-off pulling image "[^"]*"(?:: |$)|ErrImagePull: |Failed to pull image "[^"]*": |rpc error: code = \w+ desc = |failed to pull and unpack image "[^"]*": |failed to resolve (?:reference "[^"]*"|image): |failed to do request: |Error response from daemon: )/gy;
function parsePullError(message, image) {
  const reason = message.replace(WRAPPER, "").trim();
  if (!reason) return void 0;
  const { repository, tag } = parseImage(image);
  const own = /* @__PURE__ */ new Set([...repository.split("/"), tag]);
  const words = reason.split(" ").filter((word) => !/\w[/:@][\w/]/.test(word) || !word.split(/[/:@"]/).some((piece) => own.has(piece))).join(" ");
  const failures = Object.keys(FAILURES);
  return { failure: failures.find((failure) => FAILURES[failure].test(words)) ?? "other", reason };
}
function parseImage(image) {
  const [name = "", ...digest] = image.split("@");
  const [first = "", ...others] = name.split("/");
  const hasRegistry = others.length > 0 && (/[.:]/.test(first) || first === "localhost");
  const [repository = "", ...tag] = (hasRegistry ? others.join("/") : name).split(":");
  return {
    registry: hasRegistry ? first : void 0,
    repository,
    tag: tag.length > 0 ? tag.join(":") : void 0,
    digest: digest.length > 0 ? digest.join("@") : void 0
  };
}
function fullRepository({ registry = "docker.io", repository }) {
  return `${registry}/${registry === "docker.io" && !repository.includes("/") ? "library/" : ""}${repository}`;
}

// src/diagnose/rules/images/pulls.ts
var PULLING = /^(?:ErrImagePull|ImagePullBackOff|RegistryUnavailable|SignatureValidationFailed)$/;
function failedPull(view, container) {
  const { workload, pod, spec, status } = container;
  const { reason: state = "", message = "" } = status?.state?.waiting ?? {};
  const isPulling = PULLING.test(state);
  if (!isPulling && state !== "InvalidImageName" && state !== "ErrImageNeverPull") return [];
  if (pod.deletedAt !== void 0 && pod !== workload.pods.at(-1)) return [];
  const image = spec.image ?? "";
  const events = view.eventsOf(pod.object).filter((event) => event.message.includes(`"${image}"`));
  const failures = events.filter(({ type }) => type === "Warning").sort((a, b) => a.lastSeenAt - b.lastSeenAt);
  const last = failures.at(-1);
  const error = isPulling ? parsePullError(message, image) ?? parsePullError(last?.message ?? "", image) : void 0;
  if (isPulling && !error) return [];
  const isRetrying = last && events.some(({ reason, lastSeenAt }) => /^Pull(?:ing|ed)$/.test(reason) && lastSeenAt > last.lastSeenAt);
  return [
    {
      ...container,
      image,
      name: parseImage(image),
      state,
      error: error ?? { failure: "other", reason: message },
      since: Math.min(pod.changedAt, ...failures.map(({ firstSeenAt }) => firstSeenAt)),
      attempts: failures.reduce((sum, { count }) => sum + count, 0),
      lastTriedAt: last?.lastSeenAt,
      hope: isRetrying ? "the kubelet is pulling it again" : void 0,
      field: containerField(workload, spec.name, "image")
    }
  ];
}
var readPulls = (view) => podContainers(view).flatMap((container) => failedPull(view, container));
function pullsOf(view) {
  return view.once(readPulls);
}
function pullsFailing(view, ...failures) {
  return pullsOf(view).filter(({ state, error }) => PULLING.test(state) && failures.includes(error.failure));
}
function imageTarget({ field }, part) {
  return { kind: "field", part, ...field };
}
function aboutPull(pull, why) {
  const { workload, pod, spec, image, state, error, hope } = pull;
  return {
    subject: workload.ref,
    container: spec.name,
    shared: image,
    hope,
    title: `${nameOf(workload)} cannot start: image "${clip(image, 200)}" ${why}`,
    evidence: [`${state} in container "${spec.name}": ${clip(error.reason, 500)}`],
    chain: [`Pod/${pod.object.metadata.name}: ${state}`]
  };
}
var registryOf = ({ name }) => name.registry ?? "docker.io";

// src/diagnose/rules/images/image-auth.ts
var LOGIN = "kubernetes.io/docker";
var namesIn = (spec) => Array.isArray(spec?.imagePullSecrets) ? spec.imagePullSecrets.flatMap((it) => it?.name || []) : [];
var writtenBy = ({ object }) => namesIn(podSpecOf(object)?.spec);
var quoted = (names2) => listOf(
  names2.map((name) => `"${name}"`),
  4
);
function isMeantPrivate(view, { pod }) {
  return namesIn(pod.object.spec).length > 0 || view.workloads.some((workload) => writtenBy(workload).length > 0);
}
function withoutSecret(view, pull, field) {
  const { namespace } = pull.workload.ref;
  const other = view.workloads.find((it) => it.ref.namespace === namespace && writtenBy(it).length > 0);
  const names2 = other ? writtenBy(other) : [];
  const provide = view.onKind ? "Give kind's nodes the login with `registry-auth`, since `docker login` does not reach them, or add" : "Add";
  return {
    blame: other ? "chart" : "values",
    evidence: [`Its pod has no imagePullSecrets${other ? `, though ${labelOf(other.ref)} has ${quoted(names2)}` : ""}.`],
    fix: other ? `Give this pod spec the same imagePullSecrets as ${labelOf(other.ref)}.` : `${provide} a Secret for ${registryOf(pull)} to imagePullSecrets.`,
    targets: [{ kind: "missing", ...field }, imageTarget(pull)],
    edits: other ? [{ kind: "add", value: names2.map((name) => ({ name })), ...field }] : []
  };
}
function adviceFor3(view, pull) {
  const { workload, pod, attempts } = pull;
  const names2 = namesIn(pod.object.spec);
  const list = podField(workload, "imagePullSecrets");
  if (names2.length === 0) return withoutSecret(view, pull, list);
  const secrets = names2.map((name) => {
    const ref = { kind: "Secret", name, namespace: pod.object.metadata.namespace };
    const index = writtenBy(workload).indexOf(name);
    return { ref, ...view.lookup(ref), field: index < 0 ? list : podField(workload, "imagePullSecrets", index, "name") };
  });
  const absent2 = secrets.find(({ state }) => state === "absent");
  if (absent2) {
    const absence2 = explainAbsence(view, absent2.ref, absent2.field);
    return { ...absence2, evidence: [`Its pull secret "${absent2.ref.name}" does not exist.`, ...absence2.evidence] };
  }
  const mistyped2 = secrets.find(({ object }) => !String(valueAt(object, ["type"]) ?? LOGIN).startsWith(LOGIN));
  const isNewer = secrets.some(
    ({ object }) => (object?.metadata.creationTimestamp ?? "") > (pod.object.metadata.creationTimestamp ?? "~")
  );
  return {
    blame: mistyped2 ? "values" : "cluster",
    hope: isNewer && attempts < 4 ? "its pull secret was made after the pod, and may not have been tried" : void 0,
    evidence: [
      mistyped2 ? `Its pull secret "${mistyped2.ref.name}" is not of type kubernetes.io/dockerconfigjson, so the kubelet ignores it.` : `It has the pull secret ${quoted(names2)}.`
    ],
    fix: mistyped2 ? "Make the Secret with `kubectl create secret docker-registry`, or give it that type and a .dockerconfigjson key." : `See that the Secret has a login for exactly ${registryOf(pull)}, that it has not expired, and that it may read ${pull.name.repository}.`,
    targets: [targetOf(workload, (mistyped2 ?? secrets[0])?.field ?? list), imageTarget(pull)]
  };
}
var imageAuth = {
  id: "image-auth",
  family: "images",
  specificity: "cause",
  docs: {
    finds: "The registry refuses the pull. The finding says whether the pod has no pull secret though the chart's other pods have, names one that is absent or of the wrong type, or has one that is refused.",
    stops: "After 30 s, unless something is about to make the pull secret. On kind after 5 s, if nothing installed could.",
    fix: "Give the pod `imagePullSecrets`; on kind, `registry-auth` also does."
  },
  check: (view) => pullsFailing(view, "auth", "hidden").filter((pull) => pull.error.failure === "auth" || isMeantPrivate(view, pull)).map((pull) => {
    const about = aboutPull(
      pull,
      `is refused by ${registryOf(pull)}, which wants credentials${pull.error.failure === "hidden" ? " or has no such repository" : ""}`
    );
    const advice = adviceFor3(view, pull);
    const hasSecret = namesIn(pull.pod.object.spec).length > 0;
    const unmendable = !hasSecret || view.onKind && isBeyondRelease(view, pull.workload.ref, ["secrets"]);
    return {
      ...about,
      ...advice,
      certainty: { class: "probable", since: pull.since, unmendable },
      hope: about.hope ?? advice.hope,
      evidence: [...about.evidence, ...advice.evidence]
    };
  })
};

// src/diagnose/rules/images/image-name-invalid.ts
function flawOf({ image, name: { registry, repository, tag, digest } }) {
  const [scheme] = /^\w+:\/\//.exec(image) ?? [];
  if (scheme) return { why: `it starts with ${scheme}`, fix: `Leave ${scheme} out.`, part: scheme };
  const [printed] = /%!\w\([^)]*\)|<nil>|<no value>|map\[.*/.exec(image) ?? [];
  if (printed)
    return {
      why: `the template printed ${printed}`,
      fix: "A value is unset or of another type than the template expects: set it, as a quoted string."
    };
  if (/\{\{|\$[{(]/.test(image))
    return {
      why: "a placeholder in it was never filled in",
      fix: "Give the final text, or render the value with `tpl`."
    };
  if (tag && /^\d(?:\.\d+)?e\+\d+$/.test(tag)) {
    return {
      why: "its tag was read as a number",
      fix: `Quote the tag in the values, as in "${Number(tag)}", or pass it with --set-string.`,
      part: tag
    };
  }
  if (tag === "")
    return { why: "its tag is empty", fix: "Set the tag, or have the template fall back to .Chart.AppVersion." };
  if (!repository || /^\/|\/\/|\/$/.test(repository))
    return {
      why: "a piece of its path is empty",
      fix: "Set the registry and the repository, without a slash at either end."
    };
  if (tag?.startsWith("sha256:"))
    return { why: "a digest stands where the tag belongs", fix: 'Join a digest with "@" instead of ":".', part: tag };
  if (tag?.includes(":"))
    return {
      why: "it has two tags",
      fix: "Leave the tag out of the repository: the template adds one.",
      part: `${repository}:${tag.split(":")[0]}`
    };
  if (/[A-Z]/.test(repository))
    return {
      why: "its repository has capital letters",
      fix: `Write ${repository.toLowerCase()}.`,
      part: repository,
      to: repository.toLowerCase()
    };
  if (tag && !/^\w[\w.-]{0,127}$/.test(tag))
    return {
      why: 'its tag has more than letters, digits, "_", "." and "-", or is over 128 long',
      fix: 'Replace the other characters, as with `replace "+" "_"`.',
      part: tag
    };
  if (digest !== void 0 && !/^\w+:[0-9a-f]{64,}$/.test(digest))
    return {
      why: "its digest is malformed",
      fix: "Write sha256: and 64 hexadecimal digits.",
      part: digest || void 0
    };
  return {
    why: "it is not of the form registry/repository:tag",
    fix: "Remove spaces, quotes and other stray characters.",
    part: /[^\w./-]/.test(repository) ? repository : registry
  };
}
var imageNameInvalid = {
  id: "image-name-invalid",
  family: "images",
  specificity: "cause",
  docs: {
    finds: "An image reference is malformed: a tag that YAML read as a number, an empty tag, two tags, capital letters, a URL scheme.",
    stops: "At once.",
    fix: "Correct the piece that is named. Quote a tag that is all digits."
  },
  check: (view) => pullsOf(view).filter(({ state }) => state === "InvalidImageName").map((pull) => {
    const { why, fix, part, to } = flawOf(pull);
    const edits = part && to ? [{ kind: "replace", from: part, to, ...pull.field }] : [];
    const about = aboutPull(pull, `is not a valid reference: ${why}`);
    return {
      ...about,
      certainty: { class: "certain" },
      blame: "values",
      fix,
      targets: [imageTarget(pull, part)],
      edits
    };
  })
};

// src/diagnose/rules/images/image-not-found.ts
function otherImages(view) {
  const failing = new Set(pullsOf(view).map(({ image }) => image));
  const rendered = view.workloads.flatMap(
    ({ object }) => containersOf(object).map(({ container }) => String(container.image))
  );
  const held = view.list("Node").flatMap(({ status }) => status?.images?.flatMap(({ names: names2 }) => names2 ?? []) ?? []);
  const ran = podContainers(view).flatMap(({ spec, status }) => status?.imageID ? [String(spec.image)] : []);
  const parsed = (images) => [...new Set(images)].map(parseImage);
  return {
    known: parsed([...rendered.filter((image) => !failing.has(image)), ...held]),
    present: parsed([...held, ...ran])
  };
}
function suspicionOf2(view, pull) {
  const { workload, spec, name, error } = pull;
  const { known, present } = view.once(otherImages);
  const isSibling = (other) => fullRepository(other) === fullRepository(name);
  const tag = name.tag ?? "latest";
  const isHidden = error.failure === "hidden";
  const unmendable = isBeyondRelease(view, workload.ref, []);
  const about = {
    ...aboutPull(pull, `is not in ${registryOf(pull)}${isHidden ? ", or is private" : ""}`),
    certainty: isHidden ? { class: "probable", since: pull.since, unmendable } : { class: "certain" },
    blame: "values"
  };
  if (spec.imagePullPolicy === "Always" && !name.digest && present.some((other) => isSibling(other) && other.tag === tag)) {
    return {
      ...about,
      evidence: [
        ...about.evidence,
        'The node has the image, but the pull policy is Always, which is the default for the tag "latest".'
      ],
      fix: "Set imagePullPolicy to IfNotPresent.",
      targets: [targetOf(workload, containerField(workload, spec.name, "imagePullPolicy")), imageTarget(pull)]
    };
  }
  const siblings = known.filter(isSibling);
  const tags = [...new Set(siblings.flatMap((other) => other.tag ?? []))].filter((other) => other !== tag);
  const meantTag = tags.find((other) => other.replace(/^v/, "") === tag.replace(/^v/, ""));
  const repositories = known.map(({ repository }) => repository.replace(/^library\//, ""));
  const meantRepository = siblings.length === 0 ? nearMiss(name.repository, repositories) : void 0;
  const isRepository = meantRepository !== void 0 || error.failure !== "not-found";
  const part = isRepository ? name.repository : name.digest ?? (siblings.length > 0 ? name.tag : void 0);
  const meant = meantTag ?? meantRepository;
  const check = isRepository ? "Check the repository" : `Check the ${name.digest ? "digest" : "tag"}${siblings.length > 0 ? "" : " and the repository"}`;
  const provide = view.onKind ? "If this job builds the image, list it in `load-images`." : "If this job builds the image, push it before installing.";
  return {
    ...about,
    evidence: [
      ...about.evidence,
      ...tags.length > 0 ? [`Other tags of ${name.repository} in use here: ${listOf(tags, 5)}.`] : []
    ],
    fix: meant ? `Did you mean "${meant}"?` : `${check}. ${provide}${isHidden ? " If it is private, give the pod an imagePullSecret." : ""}`,
    targets: [imageTarget(pull, part)],
    edits: meantTag ? [{ kind: "replace", from: tag, to: meantTag, ...pull.field }] : []
  };
}
var imageNotFound = {
  id: "image-not-found",
  family: "images",
  specificity: "cause",
  othersMayMend: true,
  docs: {
    finds: "The registry does not have the tag, digest or repository. Docker Hub answers alike for a repository that is absent and one that is private: that is this rule when the pod has no pull secret, and `image-auth` when it has.",
    stops: "At once. After 30 s when the repository may be private.",
    fix: "Correct the name, push the image first, or on kind list it in `load-images`."
  },
  check: (view) => pullsFailing(view, "not-found", "no-repository", "hidden").filter((pull) => pull.error.failure !== "hidden" || !isMeantPrivate(view, pull)).map((pull) => suspicionOf2(view, pull))
};

// src/diagnose/rules/images/image-not-loaded.ts
var imageNotLoaded = {
  id: "image-not-loaded",
  family: "images",
  specificity: "cause",
  othersMayMend: true,
  docs: {
    finds: "The pull policy is `Never`, and the node does not have the image.",
    stops: "After 30 s. On kind after 5 s.",
    fix: "On kind, list the image in `load-images`. Elsewhere, push it and let it be pulled."
  },
  check: (view) => pullsOf(view).filter(({ state }) => state === "ErrImageNeverPull").map((pull) => {
    const { workload, pod, spec, image, since } = pull;
    return {
      ...aboutPull(pull, `is not on node ${pod.object.spec?.nodeName}, and its pull policy is Never`),
      certainty: { class: "probable", since, unmendable: isBeyondRelease(view, workload.ref, []) },
      blame: "cluster",
      fix: view.onKind ? `Build it before this step and add ${image} to \`load-images\`.` : "Load it onto the nodes, or push it to a registry and set the pull policy to IfNotPresent.",
      targets: [imageTarget(pull), targetOf(workload, containerField(workload, spec.name, "imagePullPolicy"))]
    };
  })
};

// src/diagnose/rules/images/image-unreachable.ts
function explain2({ onKind }, pull) {
  const registry = registryOf(pull);
  const load = onKind ? ", or pull it on the runner and list it in `load-images`" : "";
  if (/^(?:localhost|127\.)/.test(registry)) {
    return [`${registry} is the node itself there, not this machine`, `Use an address that the nodes can reach${load}.`];
  }
  const wordings = {
    "rate-limit": [
      `${registry} is limiting the rate of pulls`,
      `Log in with ${onKind ? "`registry-auth`" : "an imagePullSecret"}, or use a mirror${load}.`
    ],
    dns: [
      `the node cannot resolve ${registry}`,
      `Check the registry's name, or use one that this cluster can reach${load}.`
    ],
    tls: [
      `the node cannot make a trusted connection to ${registry}`,
      `Give the nodes the registry's CA, or mark it as insecure in their runtime${load}.`
    ],
    network: [`the node cannot reach ${registry}`, `Check the nodes' route, firewall and proxy${load}.`],
    server: [`${registry} answers with a server error`, `Run again later, or use a mirror${load}.`]
  };
  return wordings[pull.error.failure] ?? [
    "the runtime gave up",
    "See the runtime's words in the evidence, and its log on the node."
  ];
}
var imageUnreachable = {
  id: "image-unreachable",
  family: "images",
  specificity: "cause",
  docs: {
    finds: "A pull fails on the way: the registry does not resolve or answer, is not trusted, has a server error, or limits the rate.",
    stops: "After 30 s and two failed pulls, unless another is under way. At the deadline for errors that are the kubelet's own or unknown.",
    fix: "Use a registry or mirror that the nodes can reach; on kind, `load-images` needs none."
  },
  check: (view) => pullsFailing(view, "dns", "tls", "network", "server", "rate-limit", "passing", "other").map((pull) => {
    const { error, since, attempts, lastTriedAt, name } = pull;
    const [why, fix] = explain2(view, pull);
    const about = aboutPull(pull, `cannot be pulled: ${why}`);
    const isDown = error.failure === "network" || error.failure === "server";
    const served = isDown && lastTriedAt ? arrivalHope(view, pull.workload.ref, lastTriedAt) : void 0;
    const isUnclear = error.failure === "passing" || error.failure === "other";
    return {
      ...about,
      shared: isUnclear ? pull.image : registryOf(pull),
      certainty: isUnclear ? { class: "open" } : { class: "probable", since },
      hope: about.hope ?? (attempts === 1 ? "the kubelet has tried only once" : served),
      blame: error.failure === "dns" && name.registry ? "values" : "cluster",
      fix,
      targets: [imageTarget(pull, name.registry)]
    };
  })
};

// src/diagnose/rules/images/wrong-architecture.ts
var EXEC_FORMAT = /exec format error|cannot execute binary file/i;
function describe5(view, container, what) {
  const { workload, spec, pod } = container;
  const node = view.lookup({ kind: "Node", name: pod.object.spec?.nodeName ?? "" }).object;
  const architecture = node?.metadata.labels?.["kubernetes.io/arch"];
  const platform = architecture ? `linux/${architecture}` : "the node's platform";
  return {
    certainty: { class: "certain" },
    needs: [],
    title: `${whoOf(container)} cannot run on ${platform}: image ${spec.image} ${what}`,
    fix: `Use a tag that is built for ${platform}, or for several platforms${view.onKind ? "" : ", or select nodes by kubernetes.io/arch"}. A script with no #! line fails in the same way.`,
    targets: [targetOf(workload, containerField(workload, spec.name, "image"))]
  };
}
function unpullable(view) {
  return podContainers(view).flatMap((container) => {
    const { status, spec, pod } = container;
    const { reason = "", message = "" } = status?.state?.waiting ?? {};
    if (!/^(?:ErrImagePull|ImagePullBackOff)$/.test(reason)) return [];
    const events = view.eventsOf(pod.object).filter((event) => event.container === spec.name && event.reason === "Failed");
    const text = [message, ...events.map((event) => event.message)].find(
      (it) => parsePullError(it, spec.image ?? "")?.failure === "platform"
    );
    return text ? [{ ...accountOfRefusal(container, text), ...describe5(view, container, "has no build for it") }] : [];
  });
}
var wrongArchitecture = {
  id: "wrong-architecture",
  family: "images",
  specificity: "cause",
  supersedes: ["command-not-found"],
  docs: {
    finds: "A program fails with `exec format error`, or an image has no build for the node's platform.",
    stops: "At once.",
    fix: "Build the image for the node's platform, or select nodes that match it."
  },
  check(view) {
    const what = 'gives "exec format error"';
    return [
      ...failuresOf(view).filter(({ log, run }) => run.exit.code !== 0 && EXEC_FORMAT.test(log.tail.at(-1)?.text ?? "")).map((failure) => ({ ...accountOfFailure(view, failure), ...describe5(view, failure, what) })),
      ...startErrorsOf(view).filter(({ message }) => EXEC_FORMAT.test(message)).map((error) => ({ ...accountOfRefusal(error, error.message), ...describe5(view, error, what) })),
      ...unpullable(view)
    ];
  }
};

// src/diagnose/rules/once-ready/rollout-churn.ts
var shown = (value) => value === void 0 ? "nothing" : clip(JSON.stringify(value), 60);
function lineOf({ manager, changes = [] }) {
  const what = changes.slice(0, 3).map(({ path, from: from2, to }) => `${formatPath(path)} from ${shown(from2)} to ${shown(to)}`);
  return `${manager ?? "An unknown writer"} changed ${listOf(what) || "the pod template"}.`;
}
function suspect2(view, rollouts) {
  const subject = rollouts[0]?.root;
  if (!subject) return [];
  const writers = listOf([...new Set(rollouts.flatMap(({ manager }) => manager ?? []))]) || "another writer";
  const paths = rollouts.flatMap(({ changes = [] }) => changes.map(({ path: path2 }) => path2));
  const path = paths.find((it) => valueAt(view.rendered(subject)?.object, it) !== void 0) ?? ["spec", "template"];
  const target = { kind: "field", object: subject, path };
  return [
    {
      subject,
      certainty: { class: rollouts.length > 1 ? "certain" : "warning" },
      specificity: rollouts.length > 1 ? "cause" : "symptom",
      blame: "cluster",
      title: `${labelOf(subject)} was rolled out again ${times(rollouts.length)} after it was ready, by ${writers}`,
      evidence: rollouts.slice(0, 4).map(lineOf),
      fix: `Let one writer own ${formatPath(paths[0] ?? path)}: leave it out of the chart, or exclude this workload from ${writers}.`,
      chain: [`pod template changed \xD7${rollouts.length}`],
      targets: [target]
    }
  ];
}
var rolloutChurn = {
  id: "rollout-churn",
  family: "once-ready",
  specificity: "cause",
  docs: {
    finds: "Something other than Helm changes a workload's pod template once the release is ready. The field managers and the fields are named. One rollout is a warning.",
    stops: "At the second rollout.",
    fix: "Let only one writer own the field."
  },
  check(view) {
    const rollouts = view.snapshot.disturbances.filter(({ kind }) => kind === "rollout");
    return [...Map.groupBy(rollouts, ({ root }) => keyOf(root)).values()].flatMap((group) => suspect2(view, group));
  }
};

// src/diagnose/rules/once-ready/unstable.ts
var SHORTEST_LIFE_MS = 3e3;
var after = (view, at) => `${seconds(at - (view.snapshot.readyAt ?? at))} after the release was ready`;
function restarted(view) {
  return failuresOf(view).filter(
    ({ final, attempts, run }) => final === "once-ready" && attempts === 1 && (run.exit.ranMs ?? 0) >= SHORTEST_LIFE_MS
  ).map((failure) => ({
    ...accountOfFailure(view, failure),
    certainty: { class: "certain" },
    title: `${whoOf(failure)} crashed ${after(view, failure.run.exit.seenAt)}: ${reasonOf(failure)}`,
    fix: processFix(failure)
  }));
}
function disturbed(view, { kind, at, root, pod, container: name }) {
  const workload = view.workload(root);
  const isIt = (it) => it.pod.object.metadata.uid === pod?.uid && it.spec.name === name;
  if (!workload || kind === "rollout" || kind === "restart" && failuresOf(view).some(isIt)) return [];
  const container = podContainers(view).find(isIt);
  const stuck = stuckContainers(view).find(isIt);
  const account = stuck && accountOfStuck(view, stuck);
  const event = container && lastProbeEvent(view, container, "readiness");
  const what = kind === "restart" ? "restarted" : "lost its readiness";
  return [
    {
      ...account,
      subject: root,
      container: name,
      certainty: { class: "certain" },
      blame: "chart",
      title: `${nameOf(workload)} ${what} ${after(view, at)}${event ? `: ${answerOf(event)}` : ""}`,
      evidence: [
        ...event ? [eventLine(event)] : [],
        ...stuck ? logEvidence(stuck) : [],
        `Pod ${pod?.name} ${what}.`
      ],
      fix: "Find why the process stops answering once it is up. If it only pauses, raise the failureThreshold or timeoutSeconds of its readiness probe.",
      targets: [
        ...account?.targets ?? [],
        targetOf(workload, name ? containerField(workload, name, "readinessProbe") : podField(workload))
      ]
    }
  ];
}
var unstable = {
  id: "unstable",
  family: "once-ready",
  specificity: "symptom",
  supersedes: ["crash-loop", "readiness-failing"],
  docs: {
    finds: "A container restarts or a pod loses its readiness within the `stability` window. Scaling and deleted pods do not count.",
    stops: "At once.",
    fix: "Mend what the log or the probe reports, and add a readiness probe that passes only when start-up is over."
  },
  check(view) {
    const firstOfEach = new Map(
      view.snapshot.disturbances.toReversed().map((it) => [`${it.kind}/${it.root.kind}/${it.root.name}`, it])
    );
    return [...restarted(view), ...[...firstOfEach.values()].flatMap((it) => disturbed(view, it))];
  }
};

// src/judge/gaps.ts
var LONG_GAP_MS = 1e4;
function isOutOfReach({ gaps }) {
  return gaps.some(({ to }) => to === void 0);
}
function deadlineAfter({ deadlineAt, judging }, gaps) {
  const lengths = gaps.map(({ from: from2, to = from2 }) => to - from2);
  const lost = lengths.reduce((sum, length) => sum + (length < LONG_GAP_MS ? length : 2.5 * length), 0);
  return deadlineAt + Math.min(lost, judging.timeoutMs);
}

// src/judge/stall.ts
var NOTICED_WITHIN_MS = 3e4;
function onlyHelmIsLate(snapshot) {
  const live = snapshot.objects.filter(({ current, deletedAt }) => current && deletedAt === void 0);
  return snapshot.phase === "installing" && snapshot.hooks.every(({ phase }) => phase !== "running") && live.every(({ object }) => readinessOf(object).state !== "progressing");
}
function helmStandsStill(snapshot) {
  const { objects, rendered, helm, now } = snapshot;
  const current = objects.filter((observed) => observed.current);
  const restarts = helm.filter(({ superseded }) => superseded).map(({ endedAt }) => endedAt);
  const moves = [...current.map(({ changedAt }) => changedAt), ...restarts];
  return current.length > 0 && moves.every((at) => now - at >= NOTICED_WITHIN_MS) && onlyHelmIsLate(snapshot) && awaitedOf(snapshot).every(({ state }) => state !== "failed") && objects.every(({ object, deletedAt }) => !object.metadata.deletionTimestamp || deletedAt !== void 0) && // Helm may be right to wait for what we cannot read, and Helm 4 reads more into a custom resource than we do.
  !rendered.some(({ object }) => isUnreadable(snapshot, refOf(object))) && !current.some(({ object }) => isCustom(object) && object.status);
}

// src/judge/verdict.ts
function endingOf(snapshot) {
  const { now, phase, stableAt } = snapshot;
  if (helmFailure(snapshot, false)) return "failed";
  if (phase === "settling" && observedFailure(snapshot)) return "failed";
  const blind = isOutOfReach(snapshot);
  const onlyWindowLeft = stableAt !== void 0 && testsDone(snapshot) && !blind;
  if (onlyWindowLeft && now >= stableAt) return "settled";
  if (now < deadlineOf(snapshot) + (onlyWindowLeft ? snapshot.run.judging.timeoutMs : 0)) return void 0;
  return blind ? "unreachable" : "deadline";
}
function deadlineOf(snapshot) {
  const { deadlineAt, judging } = snapshot.run;
  return deadlineAt + (snapshot.readyAt !== void 0 && testsDone(snapshot) ? judging.stabilityMs : 0);
}
function judge(snapshot) {
  const ending = snapshot.ending ?? endingOf(snapshot);
  if (!ending) return void 0;
  if (ending === "cancelled") return { result: "error", reason: "The run was cancelled." };
  const failure = observedFailure(snapshot);
  if (failure) return { result: "failed", reason: failure };
  const helm = helmFailure(snapshot, false);
  if (helm) return { result: "failed", reason: HELM_FAILURES[helm.command] ?? "Helm failed." };
  if (ending === "settled") {
    const doubt = doubtOf(snapshot);
    return doubt ? { result: "error", reason: doubt } : { result: "passed", reason: "The release is ready." };
  }
  if (ending === "unreachable" || helmFailure(snapshot, true) || snapshot.gaps.length > 0 && onlyHelmIsLate(snapshot)) {
    return { result: "error", reason: "The connection to the cluster failed, so the release could not be judged." };
  }
  if (ending === "stopped") return { result: "failed", reason: "The release has a fault that waiting would not mend." };
  if (helmStandsStill(snapshot)) {
    return {
      result: "error",
      reason: "Helm stopped with nothing left to wait for, so the release could not be judged."
    };
  }
  const seconds2 = Math.round(snapshot.run.judging.timeoutMs / 1e3);
  return { result: "failed", reason: `The release was not ready and tested within ${seconds2} s.` };
}
var HELM_FAILURES = {
  prepare: "Helm could not load the chart.",
  render: "Helm refused the chart before anything was installed.",
  test: "helm test failed."
};
function helmFailure(snapshot, ofNetwork) {
  return snapshot.helm.find(
    (outcome) => outcome.code !== 0 && outcome.networkFailure === ofNetwork && !(outcome.interrupted || outcome.superseded || outcome.command === "rollback") && !(outcome.command === "test" && failedTestsAreExcused(snapshot))
  );
}
function failedTestsAreExcused({ hooks, excused }) {
  const failed = hooks.filter(({ event, phase }) => event === "test" && phase === "failed");
  return failed.length > 0 && failed.every(({ object }) => excused?.includes(labelOf(object)));
}
function testsDone(snapshot) {
  const tests = snapshot.hooks.filter(({ event }) => event === "test");
  if (tests.length === 0) return true;
  const outcome = snapshot.helm.findLast(({ command }) => command === "test");
  if (!outcome) return false;
  const allSeen = tests.filter(doesWork).every(({ phase }) => phase === "succeeded");
  return outcome.code === 0 || failedTestsAreExcused(snapshot) || outcome.superseded && allSeen;
}
function observedFailure(snapshot) {
  const counts = (label) => !snapshot.excused?.includes(label);
  const hook = snapshot.hooks.find(({ phase, object }) => phase === "failed" && counts(labelOf(object)));
  if (hook) return `The ${hook.event} hook ${labelOf(hook.object)} failed.`;
  const job = awaitedOf(snapshot).find(({ state, ref }) => state === "failed" && ["Job", "Pod"].includes(ref.kind));
  if (job) return `${labelOf(job.ref)} failed.`;
  const rolled = /* @__PURE__ */ new Set();
  for (const { kind, root } of snapshot.disturbances) {
    const label = labelOf(root);
    if (!counts(label)) continue;
    if (kind === "restart") return `A container of ${label} restarted after the release was ready.`;
    if (kind === "unready") return `A pod of ${label} lost its readiness after the release was ready.`;
    if (rolled.has(keyOf(root))) return `${label} kept being rolled out again after the release was ready.`;
    rolled.add(keyOf(root));
  }
  return void 0;
}
function doubtOf(snapshot) {
  const { run, hooks, rendered } = snapshot;
  if (run.operation !== "diagnose") {
    const lostHooks = hooks.filter((hook) => hook.phase === "unknown" && doesWork(hook)).map(({ object }) => object);
    const lost = [...lostHooks.filter((ref) => !isUnreadable(snapshot, ref)), ...vanishedOf(snapshot)][0];
    if (lost) return `${labelOf(lost)} was removed before its result was seen.`;
    if (run.judging.wait) return void 0;
  }
  const hidden = rendered.find(
    ({ object, role }) => role === "manifest" && (isWorkload(object) || runsToEnd(object)) && isUnreadable(snapshot, refOf(object))
  );
  return hidden && `${labelOf(refOf(hidden.object))} may not be read, and Helm did not wait for it.`;
}

// src/diagnose/rules/other/cluster-unreachable.ts
var clusterUnreachable = {
  id: "cluster-unreachable",
  family: "other",
  specificity: "cause",
  docs: {
    finds: "The API server could not be reached at the deadline, or Helm died of the connection and could not safely be run again. The result is `error`, since the release was not judged.",
    stops: "Never early: the watches reconnect, and the other rules pause their clocks meanwhile.",
    fix: "Check the kubeconfig, and the proxy, VPN or load balancer in front of the API server."
  },
  check({ snapshot, failure, now, onKind }) {
    const helm = failure?.networkFailure ? parseHelmError(failure.stderr).text : void 0;
    if (!(snapshot.ending === "unreachable" || snapshot.ending && helm) || judge(snapshot)?.result === "failed")
      return [];
    const gaps = snapshot.gaps.slice(-3).map(({ from: from2, to, reason }) => `Out of reach for ${seconds((to ?? now) - from2)}: ${clip(reason)}`);
    const why = helm ?? snapshot.gaps.at(-1)?.reason;
    return [
      {
        certainty: { class: "certain" },
        blame: "cluster",
        title: `The API server could not be reached${why ? `: ${clip(why)}` : ""}`,
        evidence: [...gaps, ...helm ? [`Helm: ${clip(helm, 1e3)}`] : []],
        fix: onKind ? "The kind cluster's control plane went away. Check the runner's free memory and disk." : "Check the address and credentials in the kubeconfig, and any proxy, VPN or load balancer in front of the API server. Then run again.",
        targets: []
      }
    ];
  }
};

// src/diagnose/rules/other/helm-stalled.ts
var helmStalled = {
  id: "helm-stalled",
  family: "other",
  specificity: "waiting",
  lastResort: true,
  docs: {
    finds: "Helm had not ended at the deadline, although nothing in the cluster was left for it to wait for.",
    stops: "At the deadline.",
    fix: "Look for a finalizer on an object that Helm is deleting, a connection that drops silently, or a Helm version known to hang."
  },
  check({ snapshot, failure, now, run }) {
    const { ending, hooks, objects, gaps, record } = snapshot;
    const current = objects.filter((it) => it.current);
    const isUnderWay = hooks.some(({ phase }) => phase === "running") || current.length > 0 && awaitedOf(snapshot).some(({ message }) => message !== "not created");
    if (ending !== "deadline" || failure || isUnderWay) return [];
    const quiet = now - Math.max(run.startedAt, ...current.map(({ changedAt }) => changedAt));
    const next = hooks.find(({ phase }) => phase === "waiting");
    const held = objects.find(
      ({ object, deletedAt }) => deletedAt === void 0 && object.metadata.deletionTimestamp && object.metadata.finalizers?.length
    );
    return [
      {
        certainty: { class: "open" },
        blame: "cluster",
        title: `Helm ${run.helmVersion} did not end, although nothing of the release had changed for ${seconds(quiet)}`,
        evidence: [
          record?.ours ? `The release record says ${record.status}.` : "Helm had not written its release record.",
          ...next ? [`The next hook, ${labelOf(next.object)} (${next.event}), had not begun.`] : [],
          ...held ? [`${labelOf(held.root)} is being deleted, and is held by ${held.object.metadata.finalizers?.join(", ")}.`] : [],
          ...gaps.length > 0 ? [`The connection to the API server was lost ${times(gaps.length)}.`] : []
        ],
        fix: held ? `Remove the finalizer from ${labelOf(held.root)}, or mend the controller that should.` : "Run again. If it recurs, look for a proxy that drops idle connections or a post-renderer that hangs, or try another `helm-version`.",
        targets: []
      }
    ];
  }
};

// src/diagnose/rules/other/helm-wait.ts
var isHelm3 = ({ run }) => /^v?3\./.test(run.helmVersion);
function helmIsWaiting({ run, snapshot }) {
  const isBetweenHooks = snapshot.hooks.every(
    ({ event, phase }) => event.startsWith("pre-") ? phase !== "waiting" && phase !== "running" && phase !== "failed" : phase === "waiting"
  );
  return run.judging.wait && snapshot.phase === "installing" && isBetweenHooks;
}

// src/diagnose/rules/other/resource-not-ready.ts
function holdsBack({ type, status }) {
  return type === "Ready" ? status !== "True" : (type === "Stalled" || type === "Reconciling") && status === "True";
}
var resourceNotReady = {
  id: "resource-not-ready",
  family: "other",
  specificity: "waiting",
  docs: {
    finds: "A custom resource says that it is not ready, in its controller's words. Helm 4 waits for it; where Helm does not, it is a warning.",
    stops: "At the deadline.",
    fix: "Mend what the condition reports, or look at the controller's log."
  },
  check: (view) => view.snapshot.rendered.flatMap(({ object, role }) => {
    const subject = refOf(object);
    const hasOwnRules = isWorkload(object) || runsToEnd(object) || isKind(object, "Service") || isKind(object, "PersistentVolumeClaim");
    const live = hasOwnRules ? void 0 : view.observed(subject);
    if (!live || live.deletedAt !== void 0) return [];
    const all = [valueAt(live.object, ["status", "conditions"])].filter(Array.isArray).flat().filter(Boolean);
    const conditions = all.filter(holdsBack);
    const isUnseen = valueAt(live.object, ["status", "observedGeneration"]) !== void 0 && isStale(live.object);
    const readiness = readinessOf(live.object);
    if (readiness.state === "ready" && conditions.length === 0 && !(isUnseen && view.snapshot.ending === "deadline"))
      return [];
    const words = ({ reason, message }) => [reason, message].filter(Boolean).join(": ");
    const why = conditions.map(words).find(Boolean) ?? (isUnseen ? "its controller has not seen it" : readiness.message);
    const event = view.eventsOf(live.object).findLast(({ type }) => type === "Warning");
    const isAwaited = role === "manifest" && helmIsWaiting(view) && !isHelm3(view);
    return [
      {
        subject,
        certainty: { class: isAwaited ? "open" : "warning" },
        blame: "values",
        title: `${labelOf(subject)} is not ready: ${clip(why)}`,
        evidence: [
          ...all.filter((it) => holdsBack(it) || it.status === "False").slice(0, 5).map((it) => clip(`${it.type}=${it.status} ${words(it)}`, 600)),
          ...event ? [eventLine(event)] : []
        ],
        fix: `Mend what its controller reports. If that says nothing, check that the controller of ${object.kind} is installed and running.`,
        chain: [`not ready: ${clip(why, 80)}`],
        targets: [{ kind: "field", object: subject, path: blamedPath(object.spec, why) }]
      }
    ];
  })
};
function blamedPath(spec, message) {
  const words = new Set(message.split(/[\s"'`,;()]+/));
  const quoted2 = leavesOf(spec, ["spec"]).find(
    ({ value }) => typeof value === "string" && value.length > 2 && words.has(value)
  );
  return quoted2?.path ?? (spec ? ["spec"] : ["kind"]);
}

// src/diagnose/rules/other/unexplained.ts
function complaintsAbout(view, workload) {
  const pod = workload.pods.find(({ object }) => readinessOf(object).state !== "ready");
  const waiting = podContainers(view).filter((container) => container.pod === pod).flatMap(
    ({ status }) => status?.state?.waiting?.message ? [`${status.state.waiting.reason}: ${clip(status.state.waiting.message, 600)}`] : []
  );
  const conditions = (pod?.object.status?.conditions ?? []).filter(
    ({ status, message }) => status === "False" && message
  );
  const events = [pod, workload.live].flatMap((it) => it ? view.eventsOf(it.object) : []);
  const telling = events.filter(({ type }) => type === "Warning");
  return [
    ...waiting,
    ...telling.slice(-3).map(eventLine),
    // The last step that it took, as of a pull that goes on.
    ...(telling.length === 0 && pod ? view.eventsOf(pod.object).slice(-1) : []).map(eventLine),
    ...conditions.slice(0, 1).map(({ type, message }) => `${type}=False: ${message}`)
  ];
}
function notReady(view) {
  const awaited = awaitedOf(view.snapshot);
  const stuck = stuckContainers(view).find(({ role }) => role === "init");
  if (stuck) {
    const last = stuck.log.tail.at(-1)?.text;
    const title = `${whoOf(stuck)} did not finish${last ? `: ${clip(last)}` : ""}`;
    return {
      ...accountOfStuck(view, stuck),
      title,
      fix: "Find what the init container waits for. If it is only slow, raise `timeout`."
    };
  }
  const [first] = awaited;
  const workload = first && view.workload(first.ref);
  if (!workload) return void 0;
  const complaints = complaintsAbout(view, workload);
  return {
    subject: first.ref,
    title: `${labelOf(first.ref)} did not become ready (${first.message})${complaints[0] ? `: ${clip(complaints[0])}` : ""}`,
    evidence: [
      ...complaints,
      ...awaited.slice(1, 6).map(({ ref, message }) => `${labelOf(ref)} is not ready either: ${message}.`)
    ],
    targets: [{ kind: "field", object: first.ref, path: ["kind"] }]
  };
}
var unexplained = {
  id: "unexplained",
  family: "other",
  specificity: "waiting",
  lastResort: true,
  docs: {
    finds: "The run did not pass, and no other rule says why. Helm's error, or what the cluster says of the first workload that is not ready, is quoted.",
    stops: "Never: it only describes a run that has ended.",
    fix: "Read the evidence. The saved snapshot is all that is needed to write a rule for it."
  },
  check(view) {
    const { snapshot, failure } = view;
    const helm = failure && parseHelmError(failure.stderr).text;
    const isHelms = helm && !/timed out waiting|context deadline exceeded|not ready/.test(helm);
    const unread = snapshot.unreadable.slice(0, 3).map(({ kind, reason }) => `${kind} could not be read: ${clip(reason)}`);
    const found = {
      certainty: { class: "open" },
      blame: "chart",
      title: helm ? `Helm failed: ${clip(helm)}` : judge(snapshot)?.reason.replace(/\.$/, "") ?? "The run did not pass",
      evidence: [],
      fix: "No rule explains this. Start from the evidence here and in the report folder.",
      targets: [],
      ...isHelms ? void 0 : notReady(view)
    };
    return [{ ...found, evidence: [...found.evidence, ...helm ? [`Helm: ${clip(helm, 2e3)}`] : [], ...unread] }];
  }
};

// src/diagnose/rules/probes/liveness-killing.ts
function tooImpatient({ workload, spec, run }, kind, answer) {
  const setting = /timeout|deadline|timed out/i.test(answer) ? "timeoutSeconds" : kind === "startup" ? "failureThreshold" : "initialDelaySeconds";
  const [exact, whole2] = [[setting], []].map(
    (path) => targetOf(workload, containerField(workload, spec.name, `${kind}Probe`, ...path))
  );
  const slowStart = kind === "startup" ? "If it only starts slowly, raise the failureThreshold of the startupProbe." : "If it only starts slowly, add a startupProbe that allows it the time, or raise initialDelaySeconds.";
  const hadAnswered = run.wasReady && spec.readinessProbe;
  return {
    fix: setting === "timeoutSeconds" ? `If it is only slow to answer, raise timeoutSeconds. ${slowStart}` : hadAnswered ? "It had been ready, so find why it stops answering that probe." : slowStart,
    target: exact?.kind === "field" ? exact : whole2
  };
}
function suspect3(view, failure) {
  const kind = probeKillOf(view, failure);
  const probe = kind && failure.spec[`${kind}Probe`];
  if (!kind || !probe) return [];
  const account = accountOfFailure(view, failure);
  const event = lastProbeEvent(view, failure, kind);
  const mistake = mistakeIn(view, failure, kind);
  const { fix, target } = mistake ?? tooImpatient(failure, kind, event?.message ?? "");
  const { initialDelaySeconds = 0, periodSeconds = 10, failureThreshold = 3 } = probe;
  return [
    {
      ...account,
      certainty: certaintyOf(failure, 4, mistake?.lasting),
      // The kubelet starts the next attempt in the same breath as it kills one.
      hope: void 0,
      needs: mistake || complaintsIn(failure.log).length === 0 ? [] : account.needs,
      title: `${whoOf(failure)} is killed by its ${kind} probe, ${describeProbe(probe)}${event ? `: ${answerOf(event)}` : ""}`,
      evidence: [
        ...event ? [eventLine(event)] : [],
        ...mistake?.facts ?? [],
        `The probe allows about ${seconds(allowanceMs(probe))}: initialDelaySeconds ${initialDelaySeconds}, then failureThreshold ${failureThreshold} \xD7 periodSeconds ${periodSeconds}.`,
        ...account.evidence
      ],
      fix,
      targets: target ? [target] : account.targets,
      edits: mistake?.edits
    }
  ];
}
var livenessKilling = {
  id: "liveness-killing",
  family: "probes",
  specificity: "cause",
  docs: {
    finds: "The kubelet keeps killing a container whose liveness or startup probe fails.",
    stops: "At the fourth kill, unless there is hope; at the first when the release had been ready.",
    fix: "Add a `startupProbe` that covers a slow start, or correct the probe's port or path."
  },
  check: (view) => failuresOf(view).flatMap((failure) => suspect3(view, failure))
};

// src/diagnose/rules/probes/readiness-gates.ts
function closedGates(view) {
  return view.workloads.flatMap(
    (workload) => workload.pods.flatMap(({ object: pod }) => {
      const type = pod.spec?.readinessGates?.find(
        ({ conditionType }) => conditionOf(pod, conditionType)?.status !== "True"
      )?.conditionType;
      if (!type || workload.finite || conditionOf(pod, "ContainersReady")?.status !== "True") return [];
      const condition = conditionOf(pod, type);
      const answer = clip(condition?.message ?? condition?.reason ?? `it is ${condition?.status}`);
      const gates = podSpecOf(workload.object)?.spec.readinessGates ?? [];
      const index = gates.findIndex((it) => it?.conditionType === type);
      const field = podField(workload, "readinessGates", ...index < 0 ? [] : [index, "conditionType"]);
      return [
        {
          subject: workload.ref,
          key: "gate",
          certainty: { class: "open" },
          specificity: "symptom",
          blame: "cluster",
          title: `${nameOf(workload)} does not pass its readiness gate "${type}": ${condition ? answer : "nothing has set that condition"}`,
          evidence: [`The containers of pod ${pod.metadata.name} are ready, and the pod is not.`],
          fix: condition ? "Look at the controller that sets this condition, or raise `timeout` if it is only slow." : "Install the controller that sets this condition, or leave the gate out for this cluster.",
          chain: [`Pod/${pod.metadata.name}: ReadinessGatesNotReady`],
          targets: [targetOf(workload, field)]
        }
      ];
    })
  );
}

// src/diagnose/rules/probes/readiness-failing.ts
function generalFix2(answer, delay = 0) {
  if (answer === void 0)
    return `The probe has not failed yet, and first runs after ${delay} s. Lower initialDelaySeconds, or raise \`timeout\`.`;
  if (/refused/.test(answer))
    return "Nothing listens there. Make the process listen on that port on all addresses, or raise `timeout` if it only starts slowly.";
  if (/timeout|deadline|timed out/i.test(answer))
    return "It does not answer in time. Raise the probe's timeoutSeconds, or its CPU limit.";
  return "The process runs, and says that it is not ready. Check what that health check depends on.";
}
function suspect4(view, stuck) {
  const { workload, spec, run, role } = stuck;
  const kind = gateOf(stuck);
  const probe = kind && spec[`${kind}Probe`];
  if (!kind || !probe || workload.finite && role === "main") return [];
  const account = accountOfStuck(view, stuck);
  const event = lastProbeEvent(view, stuck, kind);
  const mistake = mistakeIn(view, stuck, kind);
  const isLasting = mistake?.lasting && kind === "readiness";
  return [
    {
      ...account,
      certainty: isLasting ? { class: "probable", since: Math.max(event?.firstSeenAt ?? 0, run.firstSeenAt) } : { class: "open" },
      specificity: mistake ? "symptom" : "waiting",
      needs: mistake ? [] : account.needs,
      title: `${whoOf(stuck)} does not pass its ${kind} probe, ${describeProbe(probe)}${event ? `: ${answerOf(event)}` : ""}`,
      evidence: [...event ? [eventLine(event)] : [], ...mistake?.facts ?? [], ...account.evidence],
      fix: mistake?.fix ?? generalFix2(event?.message, probe.initialDelaySeconds),
      targets: [
        mistake?.target ?? targetOf(workload, containerField(workload, spec.name, `${kind}Probe`)),
        ...account.targets
      ],
      edits: mistake?.edits
    }
  ];
}
var readinessFailing = {
  id: "readiness-failing",
  family: "probes",
  specificity: "waiting",
  docs: {
    finds: "A container runs, and does not pass its readiness or startup probe, or its pod a readiness gate. The probe's port is compared with the container's and with its log.",
    stops: "After 30 s of a 404, an unknown port name, the wrong scheme or a missing command, unless there is hope. Any other answer may be a slow start, and waits for the deadline.",
    fix: "Correct the probe's port or path, or raise `timeout`."
  },
  check: (view) => [...stuckContainers(view).flatMap((stuck) => suspect4(view, stuck)), ...closedGates(view)]
};

// src/diagnose/rules/pending-pods.ts
var readPending = (view) => view.workloads.flatMap(
  (workload) => (
    // A hook's pod that Helm deleted at its time-out still says why it never started.
    workload.pods.filter(
      (pod) => pod.object.status?.phase === "Pending" && (pod.deletedAt === void 0 || pod === workload.pods.at(-1))
    ).map((pod) => ({ workload, pod }))
  )
);
function pendingPods(view) {
  return view.once(readPending);
}
function awaitsVolumes(view, pod) {
  const statuses = [...pod.status?.initContainerStatuses ?? [], ...pod.status?.containerStatuses ?? []];
  return Boolean(pod.spec?.nodeName) && conditionOf(pod, "PodReadyToStartContainers")?.status !== "True" && statuses.every(({ state }) => /^(?:ContainerCreating|PodInitializing)$/.test(state?.waiting?.reason ?? "")) && // The status is not written while an image is being pulled.
  !view.eventsOf(pod).some(({ reason }) => reason === "Pulling" || reason === "Pulled");
}

// src/diagnose/rules/references/class-missing.ts
var FIELDS = { PriorityClass: "priorityClassName", RuntimeClass: "runtimeClassName" };
function absentClasses(view) {
  return refusedFor(view, "absent").flatMap((refusal) => {
    const { admission, workload, opening, evidence, chain, since } = refusal;
    const { kind, name } = admission;
    if (kind !== "PriorityClass" && kind !== "RuntimeClass" || !workload) return [];
    if (since !== void 0 && view.lookup({ kind, name }).object) return [];
    const names2 = view.list(kind).map(({ metadata }) => metadata.name);
    const meant = nearMiss(name, names2);
    const field = podField(workload, FIELDS[kind]);
    const isComing = view.rendered({ kind, name })?.role === "manifest" && !workload.hook;
    return [
      {
        subject: workload.ref,
        shared: `${kind}/${name}`,
        certainty: certaintyOf2(refusal, isBeyondRelease(view, workload.ref, [`${kind.toLowerCase()}es`])),
        hope: isComing ? `Helm has yet to create ${kind}/${name}` : void 0,
        blame: "values",
        title: `${opening}: ${kind} "${name}" does not exist in this cluster`,
        evidence: [evidence, ...view.isListed(kind) ? [`The cluster has ${listOf(names2) || `no ${kind}`}.`] : []],
        fix: meant ? `Did you mean "${meant}"?` : `Leave ${FIELDS[kind]} empty for this cluster, or create the ${kind} first${view.onKind ? ", with `manifests`" : ""}.`,
        chain: [...chain, `no ${kind}/${name}`],
        targets: [targetOf(workload, field)],
        edits: meant ? [{ kind: "replace", from: name, to: meant, ...field }] : []
      }
    ];
  });
}
function absentHandlers(view) {
  return pendingPods(view).flatMap(({ workload, pod }) => {
    const name = pod.object.spec?.runtimeClassName;
    const event = view.eventsOf(pod.object).find(
      ({ message }) => /no runtime for "|failed to find runtime handler|RuntimeHandler ".* not supported/.test(message.slice(0, 1e3))
    );
    if (!name || !event || !awaitsVolumes(view, pod.object)) return [];
    return [
      {
        subject: workload.ref,
        shared: `handler ${name}`,
        certainty: { class: "probable", since: event.firstSeenAt },
        blame: "cluster",
        title: `${nameOf(workload)} cannot start: node ${pod.object.spec?.nodeName} does not have the runtime of RuntimeClass "${name}"`,
        evidence: [eventLine(event)],
        fix: "Leave runtimeClassName empty for this cluster, or install that runtime on the nodes.",
        chain: [`Pod/${pod.object.metadata.name}: ${event.reason}`],
        targets: [targetOf(workload, podField(workload, "runtimeClassName"))]
      }
    ];
  });
}
var classMissing = {
  id: "class-missing",
  family: "references",
  specificity: "cause",
  docs: {
    finds: "A pod names a PriorityClass or RuntimeClass that the cluster does not have, or a runtime that its node does not.",
    stops: REFUSAL_STOPS,
    fix: "Leave the class out for this cluster, or create it first."
  },
  check: (view) => [...absentClasses(view), ...absentHandlers(view)]
};

// src/diagnose/rules/references/unmet.ts
function keysOf2(holder) {
  const data = valueAt(holder, ["data"]);
  return data ? Object.keys({ ...data, ...valueAt(holder, ["binaryData"]) }) : void 0;
}
function volumeNameAt(pod, path) {
  return String(valueAt(pod, [...path.slice(0, 3), "name"]));
}
function holdUp(view, { object: pod }, { via, container, path }) {
  const events = view.eventsOf(pod);
  if (via === "env") {
    const statuses = [...pod.status?.initContainerStatuses ?? [], ...pod.status?.containerStatuses ?? []];
    const { reason, message = "" } = statuses.find(({ name }) => name === container)?.state?.waiting ?? {};
    if (reason !== "CreateContainerConfigError") return void 0;
    const since = events.find((event2) => event2.message.endsWith(message))?.firstSeenAt;
    const variable = path.includes("env") ? ` for ${valueAt(pod, [...path.slice(0, 5), "name"])}` : "";
    const user = `its ${path[1] === "initContainers" ? "init " : ""}container "${container}" needs${variable}`;
    return { user, reason, message, line: `${reason}: ${clip(message)}`, since };
  }
  const volume = volumeNameAt(pod, path);
  const isMounted = containersOf(pod).some((it) => it.container.volumeMounts?.some(({ name }) => name === volume));
  if (via !== "volume" || !isMounted || !awaitsVolumes(view, pod)) return void 0;
  const event = events.findLast(
    ({ reason, message }) => reason === "FailedMount" && message.includes(`volume "${volume}"`) && parseUnfound(message).length > 0
  );
  return {
    user: `its volume "${volume}" needs`,
    reason: "FailedMount",
    message: event?.message ?? "",
    line: event && eventLine(event),
    since: event?.firstSeenAt
  };
}
function unmetIn(view, workload, pod) {
  const written2 = referencesOf(workload.object);
  return referencesOf(pod.object).flatMap((reference) => {
    const { kind, name, container, via } = reference;
    const held = !reference.optional && (kind === "Secret" || kind === "ConfigMap") && holdUp(view, pod, reference);
    if (!held) return [];
    const ref = { kind, name, namespace: pod.object.metadata.namespace };
    const { state, object } = view.lookup(ref);
    const told = parseUnfound(held.message).filter((it) => it.kind === kind && (it.name ?? name) === name);
    const isAbsent = state === "absent" || state === "unknown" && told.some(({ key: key2 }) => key2 === void 0);
    const present = keysOf2(object);
    const lacking = reference.keys.find(
      ({ key: key2 }) => present ? !present.includes(key2) : told.some((it) => it.key === key2)
    );
    if (!isAbsent && !lacking) return [];
    const key = isAbsent ? void 0 : lacking?.key;
    const namesakes = written2.filter(
      (it) => it.kind === kind && it.name === name && !it.optional && (!key || it.keys.some((k) => k.key === key))
    );
    const source = namesakes.find((it) => it.via === via && it.container === container) ?? namesakes[0];
    const at = (path) => path ? { object: workload.ref, path } : podField(workload);
    const unmendable = view.onKind && isBeyondRelease(view, workload.ref, [`${kind.toLowerCase()}s`]);
    return [
      {
        workload,
        ref,
        key,
        field: at(source?.path),
        keyField: key ? at(source?.keys.find((it) => it.key === key)?.path) : void 0,
        container,
        user: held.user,
        certainty: { class: "probable", since: held.since ?? pod.changedAt, unmendable },
        evidence: held.line ? [held.line] : [],
        chain: [`Pod/${pod.object.metadata.name}: ${held.reason}`]
      }
    ];
  });
}
var readUnmet = (view) => pendingPods(view).flatMap(({ workload, pod }) => unmetIn(view, workload, pod));
function unmetOf(view) {
  return view.once(readUnmet);
}
function missingObjects(view, kind) {
  return unmetOf(view).filter(({ ref, key }) => ref.kind === kind && key === void 0).map(({ workload, ref, field, container, user, certainty, evidence, chain }) => {
    const absence2 = explainAbsence(view, ref, field);
    return {
      ...absence2,
      subject: workload.ref,
      container,
      shared: `${ref.namespace}/${ref.name}`,
      certainty,
      title: `${nameOf(workload)} cannot start: ${kind} "${ref.name}", which ${user}, does not exist`,
      evidence: [...evidence, ...absence2.evidence],
      chain: [...chain, `no ${kind}/${ref.name}`]
    };
  });
}
var REFERENCE_STOPS = "After 30 s, unless a custom resource or annotation of the release names the object or a workload is still starting. On kind after 5 s, if nothing installed has the right to create it.";

// src/diagnose/rules/references/configmap-missing.ts
var configMapMissing = {
  id: "configmap-missing",
  family: "references",
  specificity: "cause",
  docs: {
    finds: "A pod cannot start because a ConfigMap that it mounts or takes variables from is not in its namespace.",
    stops: REFERENCE_STOPS,
    fix: "Correct the name, create the ConfigMap first, or mark the reference `optional`."
  },
  check: (view) => missingObjects(view, "ConfigMap")
};

// src/diagnose/rules/references/key-missing.ts
function fillerOf(holder) {
  if (!holder) return void 0;
  if (valueAt(holder, ["type"]) === "kubernetes.io/service-account-token") return "Kubernetes fills in such a Secret";
  const annotation = Object.keys(holder.metadata.annotations ?? {}).find(
    (key) => /generat|replicat|reflect|inject|vault|sync|cert-manager/.test(key)
  );
  return annotation && `the annotation ${annotation} asks a controller to fill it in`;
}
var keyMissing = {
  id: "key-missing",
  family: "references",
  specificity: "cause",
  docs: {
    finds: "A Secret or ConfigMap exists, without the key that a pod asks for. The finding lists the keys that it has, and never a value.",
    stops: REFERENCE_STOPS,
    fix: "Ask for a key that it has, or add the key."
  },
  check: (view) => unmetOf(view).flatMap(
    ({ workload, ref, key, keyField, container, user, certainty, evidence, chain }) => {
      if (!key || !keyField) return [];
      const holder = view.lookup(ref).object;
      const keys = keysOf2(holder);
      const meant = nearMiss(key, keys ?? []);
      const template = view.rendered(ref)?.template;
      const promise = template ? void 0 : promiseOf(view, ref);
      return [
        {
          subject: workload.ref,
          container,
          shared: `${ref.kind}/${ref.namespace}/${ref.name} ${key}`,
          certainty,
          hope: fillerOf(holder) ?? promise?.hope,
          needs: promise?.needs,
          blame: template ? "chart" : "values",
          title: `${nameOf(workload)} cannot start: ${ref.kind} "${ref.name}" has no key "${key}", which ${user}`,
          evidence: [
            ...evidence,
            ...keys ? [
              `It has ${listOf(
                keys.map((it) => `"${it}"`),
                12
              ) || "no keys"}.`
            ] : []
          ],
          ...correction(
            keyField,
            key,
            meant,
            `Ask for a key that it has, or add "${key}" to ${template ? fileOf(template) : `the ${ref.kind}`}.`
          ),
          chain: [...chain, `no key "${key}" in ${ref.kind}/${ref.name}`],
          targets: [{ kind: "field", ...keyField }]
        }
      ];
    }
  )
};

// src/diagnose/rules/references/secret-missing.ts
var secretMissing = {
  id: "secret-missing",
  family: "references",
  specificity: "cause",
  docs: {
    finds: "A pod cannot start because a Secret that it mounts or takes variables from is not in its namespace.",
    stops: REFERENCE_STOPS,
    fix: "Correct the name, create the Secret first, or mark the reference `optional`."
  },
  check: (view) => missingObjects(view, "Secret")
};

// src/diagnose/rules/references/service-account-missing.ts
var serviceAccountMissing = {
  id: "service-account-missing",
  family: "references",
  specificity: "cause",
  docs: {
    finds: "No pod is created, because its ServiceAccount is not in the namespace. The finding says so when the chart sends it to another.",
    stops: REFERENCE_STOPS,
    fix: "Have the chart create the account in the same namespace, or name one that exists."
  },
  check: (view) => refusedFor(view, "absent").flatMap((refusal) => {
    const { admission, workload, opening, evidence, chain, since } = refusal;
    if (admission.kind !== "ServiceAccount" || !workload) return [];
    const ref = { kind: admission.kind, name: admission.name, namespace: workload.ref.namespace };
    if (since !== void 0 && view.lookup(ref).object) return [];
    const path = referencesOf(workload.object).find(({ via }) => via === "service-account")?.path;
    const absence2 = explainAbsence(view, ref, path ? { object: workload.ref, path } : podField(workload));
    return [
      {
        ...absence2,
        subject: workload.ref,
        shared: `${ref.namespace}/${ref.name}`,
        certainty: certaintyOf2(refusal, view.onKind && isBeyondRelease(view, workload.ref, ["serviceaccounts"])),
        title: `${opening}: ServiceAccount "${ref.name}" does not exist in namespace "${ref.namespace}"`,
        evidence: [evidence, ...absence2.evidence],
        chain: [...chain, `no ServiceAccount/${ref.name}`]
      }
    ];
  })
};

// src/diagnose/rules/release/apply-conflict.ts
function conflictOf(view, { message, subject, object, evidence }) {
  const conflicts = parseConflicts(message);
  if (conflicts.length === 0) return [];
  const fields = [...new Set(conflicts.map(({ field }) => field.slice(1)))];
  const managers = [...new Set(conflicts.map(({ manager }) => `"${manager}"`))];
  const autoscaler = subject && fields.includes("spec.replicas") ? [
    ...renderedObjects(view, "HorizontalPodAutoscaler"),
    ...view.list("HorizontalPodAutoscaler", subject.namespace)
  ].find((it) => valueAt(it, ["spec", "scaleTargetRef", "name"]) === subject.name) : void 0;
  const owners = `${listOf(managers)} ${managers.length > 1 ? "have" : "has"} taken over`;
  return [
    {
      subject,
      certainty: { class: "certain" },
      blame: autoscaler ? "chart" : "cluster",
      title: `${subject ? labelOf(subject) : "The chart"} sets ${listOf(fields, 3)}, which ${owners}${autoscaler ? ` for ${labelOf(refOf(autoscaler))}` : ""}`,
      evidence: [evidence],
      fix: autoscaler ? "Leave replicas out of the template while autoscaling is on." : `Leave the field out of the chart if ${listOf(managers)} should keep it. To take it back, add \`--force-conflicts\` to \`helm-args\`.`,
      targets: subject ? fields.flatMap((field) => resolveField(object, field)).slice(0, 3).map((path) => ({ kind: "field", object: subject, path, fault: autoscaler ? "template" : void 0 })) : []
    }
  ];
}
var applyConflict = {
  id: "apply-conflict",
  family: "release",
  specificity: "cause",
  docs: {
    finds: "Helm 4's server-side apply would change a field that another writer owns, such as the replicas that an autoscaler sets.",
    stops: HELM_STOPS,
    fix: "Leave the field out of the chart, or pass `--force-conflicts`."
  },
  check: (view) => refusalsOf(view).flatMap((refusal) => conflictOf(view, refusal))
};

// src/diagnose/rules/release/immutable-field.ts
var FROZEN = {
  "StatefulSet spec": ["spec.selector", "spec.serviceName", "spec.podManagementPolicy", "spec.volumeClaimTemplates"],
  "Service spec.clusterIPs[0]": ["spec.clusterIP", "spec.clusterIPs"]
};
function changesAt(rendered, live, path) {
  const dropped = path.at(-1) === "selector" && rendered.kind !== "Job" ? leavesOf(valueAt(live, path), path) : [];
  const paths = [
    ...leavesOf(valueAt(rendered, path), path).filter(({ value }) => value != null && value !== ""),
    ...dropped
  ];
  return [...new Map(paths.map((leaf) => [formatPath(leaf.path), leaf.path])).values()].map((it) => ({ path: it, from: valueAt(live, it), to: valueAt(rendered, it) })).filter(({ from: from2, to }) => from2 !== to && (parseQuantity(from2) ?? Number.NaN) !== parseQuantity(to));
}
var isVersion = ({ path }) => /chart|version/i.test(String(path.at(-1))) && /labels/i.test(String(path.at(-2)));
function fixFor5({ kind, metadata }, changes) {
  const remove = `kubectl delete ${kind.toLowerCase()} ${metadata.name}${metadata.namespace ? ` -n ${metadata.namespace}` : ""}`;
  if (kind === "Job")
    return "A Job cannot be changed. Make it a hook, which Helm replaces on each run, or put {{ .Release.Revision }} in its name.";
  if (changes.some(isVersion))
    return `Keep labels that change with each version out of selectors and claim templates. An object that has them must be deleted once: \`${remove}\`.`;
  if (kind === "PersistentVolumeClaim")
    return "Keep the value that the claim was made with, or make a new claim and copy the data over.";
  if (kind === "StatefulSet")
    return `Keep the old value, or run \`${remove} --cascade=orphan\` before upgrading, which keeps its pods and claims.`;
  return `Keep the old value, give the object a new name, or run \`${remove}\` before upgrading.`;
}
function suspicionOf3(view, { subject, object, opening, evidence }, { field, detail }) {
  const base = { subject, key: field, certainty: { class: "certain" }, blame: "chart" };
  if (!subject || !object) {
    return {
      ...base,
      title: `${opening}: ${field}: ${clip(detail)}`,
      evidence: [evidence],
      fix: "Keep the old value, or delete the object first.",
      targets: []
    };
  }
  const live = view.lookup(subject).object;
  const paths = (FROZEN[`${object.kind} ${field}`] ?? [field]).flatMap((it) => resolveField(object, it));
  const changes = live && !/^(?:binaryD|d)ata$/.test(field) ? paths.flatMap((path) => changesAt(object, live, path)) : [];
  const shown2 = (value) => value == null ? "nothing" : clip(JSON.stringify(value), 80);
  const said = changes.map(({ path, from: from2, to }) => `${formatPath(path)} from ${shown2(from2)} to ${shown2(to)}`);
  const kept = changes.filter(({ to }) => to != null).slice(0, 3);
  const [named = []] = paths.filter((path) => valueAt(object, path) !== void 0);
  const fallback = paths.length > 2 || named.length === 0 ? resolveField(object, field)[0] ?? [] : named;
  const targets = kept.map((change) => ({
    kind: "field",
    object: subject,
    path: change.path,
    fault: isVersion(change) ? "template" : void 0
  }));
  return {
    ...base,
    title: `${labelOf(subject)} cannot be upgraded: it changes the immutable field ${said[0] ?? field}`,
    evidence: [...said.slice(1, 5).map((it) => `It also changes ${it}.`), evidence],
    fix: fixFor5(object, changes),
    targets: targets.length > 0 ? targets : [
      {
        kind: valueAt(object, fallback) === void 0 ? "missing" : "field",
        object: subject,
        path: changes[0]?.path.slice(0, -1) ?? fallback
      }
    ]
  };
}
var immutableField = {
  id: "immutable-field",
  family: "release",
  specificity: "cause",
  docs: {
    finds: "An upgrade changes a field that cannot change: a selector, a StatefulSet's claim templates, a Job's pod template, a claim's class. The finding gives the old value and the new.",
    stops: HELM_STOPS,
    fix: "Keep the old value, or delete the object before upgrading."
  },
  check: (view) => helmFailureOf(view)?.hookTemplate ? [] : refusalsOf(view).flatMap(
    (refusal) => parseFieldErrors(refusal.message).filter(({ problem }) => problem === "immutable").map((error) => suspicionOf3(view, refusal, error))
  )
};

// src/diagnose/rules/release/installer-forbidden.ts
var byHelm = ({ since }) => since === void 0;
var installerForbidden = {
  id: "installer-forbidden",
  family: "release",
  specificity: "cause",
  docs: {
    finds: "The account that runs Helm may not read or write an object of the chart or the release record, or may not grant the rights in one of its roles.",
    stops: HELM_STOPS,
    fix: "Grant the right that is named, or turn the object off and have an administrator create it."
  },
  check: (view) => [
    ...refusedFor(view, "rbac").filter(byHelm).map(
      ({ admission: { user, verb, resource, group, namespace }, subject: named, message, evidence }) => {
        const isRecord = /^(?:query|create|list|update|get): |sh\.helm\.release/.test(message);
        const isAboutIt = named && isPluralOf(resource, named.kind) && !message.includes("error calling lookup");
        const subject = isAboutIt && !isRecord ? named : void 0;
        const what = [resource, group].filter(Boolean).join(".");
        const where = namespace ? `in namespace "${namespace}"` : "across the cluster";
        const grant = namespace ? `a Role and RoleBinding in "${namespace}"` : "a ClusterRole and ClusterRoleBinding";
        const purpose = subject ? `, as it must to install ${labelOf(subject)}` : isRecord ? ", where Helm keeps its releases" : "";
        return {
          subject,
          shared: `${what} ${namespace ? "namespaced" : ""}`,
          certainty: { class: "certain" },
          blame: "cluster",
          title: `The installing account ${user} may not ${verb} ${what} ${where}${purpose}`,
          evidence: [evidence],
          fix: `Let it read and write ${what} through ${grant}${subject ? `, or turn ${labelOf(subject)} off and have an administrator create it` : ""}.`,
          targets: subject ? [{ kind: "field", object: subject, path: ["kind"] }] : []
        };
      }
    ),
    ...refusedFor(view, "escalation").map(
      ({ admission: { user, rules }, subject, object, opening, evidence }) => ({
        subject,
        certainty: { class: "certain" },
        blame: "cluster",
        title: `${opening}: the installing account ${user} may not grant rights that it lacks itself: ${clip(rules, 160)}`,
        evidence: [evidence],
        fix: "Give the account those rights, or the verbs escalate and bind on roles, or take them out of the role.",
        targets: subject ? [{ kind: "field", object: subject, path: [object?.kind.endsWith("Binding") ? "roleRef" : "rules"] }] : []
      })
    )
  ]
};

// src/diagnose/rules/release/namespace-missing.ts
function suspicionsOf(view, { candidates, evidence }, name, isTerminating) {
  const sent = candidates.filter(({ metadata }) => metadata.namespace === name).map(refOf);
  const isOwn = name === view.run.namespace;
  const create = renderedObjects(view, "Namespace").some(({ metadata }) => metadata.name === name) ? "The chart creates it only after the pre-install hooks: make the Namespace a hook with a lower weight." : `Create it first, as with \`manifests\`${isOwn ? "" : ", or send the object to {{ .Release.Namespace }}"}. Helm creates no namespace but the release's.`;
  return (sent.length > 0 && !isOwn ? sent : [void 0]).map((subject) => ({
    subject,
    shared: name,
    certainty: { class: "certain" },
    blame: isTerminating || isOwn ? "cluster" : "values",
    title: `${subject ? labelOf(subject) : `Release ${view.run.release}`} is sent to namespace "${name}", which ${isTerminating ? "is being deleted" : "does not exist"}`,
    evidence: [evidence],
    fix: isTerminating ? `Wait until it is gone. If it stays, \`kubectl describe namespace ${name}\` says which finalizer holds it.` : create,
    targets: subject ? [{ kind: "field", object: subject, path: ["metadata", "namespace"] }] : []
  }));
}
var namespaceMissing = {
  id: "namespace-missing",
  family: "release",
  specificity: "cause",
  docs: {
    finds: "An object is sent to a namespace that does not exist, or that is being deleted.",
    stops: HELM_STOPS,
    fix: "Create the namespace first, or use the release's own."
  },
  check: (view) => [
    ...refusedFor(view, "absent").filter(({ admission }) => admission.kind === "Namespace").flatMap((refusal) => suspicionsOf(view, refusal, refusal.admission.name, false)),
    ...refusedFor(view, "namespace-terminating").flatMap(
      (refusal) => suspicionsOf(view, refusal, refusal.admission.name, true)
    )
  ]
};

// src/diagnose/rules/release/ownership-conflict.ts
function conflictOf2(view, { message, subject, candidates, evidence, since }) {
  const isTaken = message.endsWith("already exists") && candidates.length === 1 && !helmFailureOf(view)?.hookTemplate;
  const [, kind, name] = /^(\w+) "([^"]*)" in namespace "[^"]*" exists and cannot be imported/.exec(message) ?? [];
  if (since !== void 0 || !(isTaken || name)) return [];
  const current = (key) => new RegExp(`${key}" must equal "[^"]*": current value is "([^"]*)"`).exec(message)?.[1];
  const [release, namespace, manager] = ["release-name", "release-namespace", "managed-by"].map(current);
  const isOfRelease = release !== void 0 || namespace !== void 0;
  const owner = isOfRelease ? `belongs to release "${release ?? view.run.release}"${namespace ? ` in namespace "${namespace}"` : ""}` : manager ? `is managed by ${manager}` : "belongs to no release";
  const distinct = subject && !subject.namespace ? "{{ .Release.Name }} and, as it is cluster-scoped, {{ .Release.Namespace }}" : "{{ .Release.Name }}";
  return [
    {
      subject,
      certainty: { class: "certain" },
      blame: isOfRelease ? "chart" : "cluster",
      title: `${subject ? labelOf(subject) : `${kind}/${name}`} already exists, and ${owner}`,
      evidence: [evidence],
      fix: isOfRelease ? `Put ${distinct} in its name, or let only one release create it.` : "Delete it, have the chart use it instead of making its own, or adopt it with `--take-ownership` in `helm-args` (Helm 3.17 and later).",
      targets: subject ? [{ kind: "field", object: subject, path: ["metadata", "name"] }] : []
    }
  ];
}
var ownershipConflict = {
  id: "ownership-conflict",
  family: "release",
  specificity: "cause",
  docs: {
    finds: "An object of the chart already exists, and belongs to another release or to none.",
    stops: HELM_STOPS,
    fix: "Put the release's name in the object's, or delete or adopt the one that is there."
  },
  check: (view) => refusalsOf(view).flatMap((refusal) => conflictOf2(view, refusal))
};

// src/diagnose/rules/release/release-locked.ts
var LOCKED = /^(?:another operation \(.{1,40}\) is in progress|"[^"]*" has no deployed releases|(?:release name check failed: )?cannot re-?use a name|(?:create: )?release: already exists)/;
var releaseLocked = {
  id: "release-locked",
  family: "release",
  specificity: "cause",
  docs: {
    finds: "The release's last revision is pending or being uninstalled, so Helm will not start another. A lock that another run took is reported and never cleared: a live one looks the same as a stale one.",
    stops: HELM_STOPS,
    fix: "Once you know that no other run is at work, roll back, or uninstall a first revision."
  },
  check(view) {
    const text = helmFailureOf(view)?.text ?? "";
    if (!LOCKED.test(text)) return [];
    const { release, namespace } = view.run;
    const record = view.snapshot.record ?? view.snapshot.priorRecord;
    const state = record ? `revision ${record.revision} is ${record.status}` : "its last revision is pending";
    const isFirst = !record || record.revision === 1 || !/^pending-(?:upgrade|rollback)$/.test(record.status);
    return [
      {
        certainty: { class: "certain" },
        blame: "cluster",
        title: `Release ${release} is locked: ${state}, so another Helm is at work on it or was killed`,
        evidence: [helmLine(text), ...record?.deployedAt ? [`That revision was begun at ${record.deployedAt}.`] : []],
        fix: `If no other run is at work, clear it with \`helm ${isFirst ? "uninstall" : "rollback"} ${release} -n ${namespace}\`. A \`concurrency\` group keeps two jobs apart.`,
        targets: []
      }
    ];
  }
};

// src/diagnose/rules/release/release-too-large.ts
var RECORD = /^(?:create|update): failed to \w+: (?:\w+ "sh\.helm\.release\.[^"]*" is invalid: \S* Too long|.{0,200}(?:too large|larger than max|responded with the status code 413))/i;
var LOADER = /(?:chart file "([^"]{1,500})"|decompressed chart) is larger than the maximum/;
var NOTABLE_BYTES = 1e5;
var releaseTooLarge = {
  id: "release-too-large",
  family: "release",
  specificity: "cause",
  docs: {
    finds: "The release does not fit in the Secret in which Helm stores the chart's files and all that it rendered. The finding lists the largest files.",
    stops: HELM_STOPS,
    fix: "List what the templates do not need in `.helmignore`, or split the chart."
  },
  check(view) {
    const text = helmFailureOf(view)?.text ?? "";
    const loader = LOADER.exec(text);
    if (!loader && !RECORD.test(text)) return [];
    const files = view.run.chart.largestFiles.filter(({ bytes }) => bytes >= NOTABLE_BYTES);
    const sized = files.map(({ path, bytes }) => `${path} (${formatQuantity("storage", bytes)}B)`);
    const file = loader?.[1] ?? files[0]?.path;
    const limit = loader ? "is too large for Helm to load" : "does not fit in the 1 MiB Secret that Helm keeps it in";
    return [
      {
        certainty: { class: "certain" },
        blame: "chart",
        title: `Release ${view.run.release} ${limit}${file ? `: its largest file is ${sized[0] ?? file}` : ""}`,
        evidence: [helmLine(text), ...sized.length > 1 ? [`Helm stores ${listOf(sized, 5)} with the release.`] : []],
        fix: file && !/^(?:templates|crds)\//.test(file) ? `Remove ${file} from the chart's folder, or add it to .helmignore.` : "Move large CRDs or data to a chart of their own, or into an image.",
        targets: file ? [{ kind: "file", file }] : []
      }
    ];
  }
};

// src/diagnose/rules/scheduling/nodes.ts
function meets({ key, operator, values = [] }, labels = {}) {
  const value = labels[key];
  if (operator === "Exists" || operator === "DoesNotExist") return value !== void 0 === (operator === "Exists");
  if (operator === "Gt") return Number(value) > Number(values[0]);
  if (operator === "Lt") return Number(value) < Number(values[0]);
  return (value !== void 0 && values.includes(value)) === (operator === "In");
}
function matchesSelector(selector, labels) {
  const equal = Object.entries(selector?.matchLabels ?? {}).every(([key, value]) => labels?.[key] === value);
  return selector !== void 0 && equal && (selector.matchExpressions ?? []).every((it) => meets(it, labels));
}
var REQUIRED = "requiredDuringSchedulingIgnoredDuringExecution";
function nodeDemandsOf(spec) {
  const selector = Object.entries(spec?.nodeSelector ?? {}).map(([key, value]) => ({
    key,
    operator: "In",
    values: [value],
    path: ["nodeSelector", key]
  }));
  const terms = (spec?.affinity?.nodeAffinity?.[REQUIRED]?.nodeSelectorTerms ?? []).map(
    (term, index) => ["matchExpressions", "matchFields"].flatMap(
      (list) => (term[list] ?? []).map((it, at) => ({
        ...it,
        path: ["affinity", "nodeAffinity", REQUIRED, "nodeSelectorTerms", index, list, at]
      }))
    )
  );
  return { selector, terms };
}
function nodeMeets({ metadata }, demand) {
  return meets(demand, { ...metadata.labels, "metadata.name": metadata.name });
}
function isSelected(node, pod) {
  const { selector, terms } = nodeDemandsOf(pod.spec);
  const meetsAll = (demands) => demands.every((demand) => nodeMeets(node, demand));
  return meetsAll(selector) && (terms.length === 0 || terms.some(meetsAll));
}
function untoleratedTaints(node, pod) {
  const isTolerated = (taint) => pod.spec?.tolerations?.some(
    ({ key, operator, value = "", effect }) => (!effect || effect === taint.effect) && (!key || key === taint.key) && (operator === "Exists" || value === (taint.value ?? ""))
  );
  return (node.spec?.taints ?? []).filter((taint) => taint.effect !== "PreferNoSchedule" && !isTolerated(taint));
}
function eligibleNodes(view, pod) {
  return view.list("Node").filter((node) => isSelected(node, pod) && untoleratedTaints(node, pod).length === 0);
}
var podsByNode = (view) => Map.groupBy(view.list("Pod").filter(holdsRoom), (pod) => valueAt(pod, ["spec", "nodeName"]));
function podsOn(view, { metadata }) {
  return view.once(podsByNode).get(metadata.name) ?? [];
}

// src/diagnose/messages/scheduler.ts
var OBSTACLES = {
  "no-nodes": /no nodes available/,
  cordoned: /were unschedulable/,
  "not-ready": /(?:were not ready|taint \{node\.kubernetes\.io\/(?:not-ready|unreachable))/,
  taint: /had (?:untolerated )?taint/,
  selector: /node affinity\/selector|match node selector|Pod's node affinity|plugin\(s\) \[NodeAffinity|affinity terms conflict/,
  "host-port": /free ports/,
  "pod-count": /Too many pods|Insufficient pods/,
  resources: /Insufficient /,
  volume: /volume|free storage/i,
  spread: /topology spread/,
  affinity: /pod affinity rules/,
  "anti-affinity": /anti-affinity/
};
var ORDER = Object.keys(OBSTACLES);
function parseSchedulerMessage(message) {
  const [filtering = ""] = message.split(/(?:\. |, | )(?:no new claims to deallocate|preemption: )/, 1);
  return filtering.replace(/^0\/\d+ nodes are available: /, "").split(/, (?=\d)/).flatMap((reason) => {
    const text = reason.replace(/^\d+ /, "").replace(/\.(?: not found)?$/, "");
    const words = text.replace(/"[^"]{0,253}"/g, "");
    const obstacle = ORDER.find((name) => OBSTACLES[name].test(words));
    return obstacle ? [{ obstacle, text }] : [];
  }).sort((a, b) => ORDER.indexOf(b.obstacle) - ORDER.indexOf(a.obstacle));
}
function lackingResources(reasons) {
  return reasons.flatMap(
    ({ obstacle, text }) => obstacle === "resources" ? /Insufficient (\S+)/.exec(text)?.[1] ?? [] : []
  );
}

// src/diagnose/rules/scheduling/unscheduled.ts
function decisive(view, pod, reasons) {
  const obstacle = reasons[0]?.obstacle;
  if (obstacle !== "selector" && obstacle !== "taint") return obstacle;
  const wanted = view.list("Node").filter((node) => isSelected(node, pod));
  const keys = wanted.map((node) => untoleratedTaints(node, pod).map(({ key }) => key));
  if (wanted.length === 0 || keys.some(({ length }) => length === 0)) return obstacle;
  if (keys.every((it) => it.some((key) => /^node\.kubernetes\.io\/(?:not-ready|unreachable)$/.test(key))))
    return "not-ready";
  return keys.every((it) => it.includes("node.kubernetes.io/unschedulable")) ? "cordoned" : "taint";
}
function unscheduledPod(view, workload, { object: pod, changedAt }) {
  const condition = conditionOf(pod, "PodScheduled");
  if (pod.spec?.nodeName || condition?.status !== "False" || !condition.message) return [];
  const reasons = parseSchedulerMessage(condition.message);
  const obstacle = decisive(view, pod, reasons);
  if (!obstacle) return [];
  const alike = view.eventsOf(pod).find(
    ({ reason, message }) => reason === "FailedScheduling" && parseSchedulerMessage(message)[0]?.obstacle === reasons[0]?.obstacle
  );
  const evidence = `FailedScheduling: ${clip(condition.message.replace(/(?: no new claims to deallocate,)? preemption: .*|(?<=\.) not found$/s, ""), 600)}`;
  return [{ workload, pod, count: 1, obstacle, reasons, since: alike?.firstSeenAt ?? changedAt, evidence }];
}
var readPods = (view) => pendingPods(view).flatMap(({ workload, pod }) => unscheduledPod(view, workload, pod));
function unscheduledPods(view) {
  return view.once(readPods);
}
function unscheduledFor(view, ...obstacles) {
  const stuck = unscheduledPods(view).filter(({ obstacle }) => obstacles.includes(obstacle));
  return [...Map.groupBy(stuck, ({ workload }) => workload).values()].flatMap(
    (group) => group[0] ? [{ ...group[0], count: group.length }] : []
  );
}
function isScalingUp(view, pod) {
  const last = view.eventsOf(pod).filter(({ reason }) => /^(?:TriggeredScaleUp|Nominated|NotTriggerScaleUp|FailedScaleUp)$/.test(reason)).sort((a, b) => a.lastSeenAt - b.lastSeenAt).at(-1);
  return last && /^(?:Triggered|Nominated)/.test(last.reason);
}
var isNodeComing = (view) => unscheduledPods(view).some(({ pod }) => isScalingUp(view, pod));
function nodeHope(view, pod) {
  if (pod.status?.nominatedNodeName) return `the scheduler is making room on node ${pod.status.nominatedNodeName}`;
  return isScalingUp(view, pod) ?? view.once(isNodeComing) ? "an autoscaler is adding a node" : void 0;
}
function schedulingSuspicion(view, stuck, { why, rivals, hasRoom, passing, ...specifics }) {
  const { workload, pod, count, since } = stuck;
  const leaving = rivals?.find(({ metadata }) => metadata.deletionTimestamp);
  const mayEnd = rivals?.some((rival) => mayLeave(view, rival));
  const hasAgent = view.workloads.some((it) => it !== workload && isKind(it.object, "DaemonSet"));
  const isUnread = !view.isListed("Node") || rivals !== void 0 && !view.isListed("Pod");
  const unmendable = !passing && !mayEnd && !hasAgent && !isUnread && isBeyondRelease(view, workload.ref, ["nodes", "nodes/status"]);
  const roomHope = leaving ? `Pod/${leaving.metadata.name} is on its way out` : rivals && rolloutHope(view, workload);
  const isKeptOut = ["no-nodes", "cordoned", "not-ready", "taint", "selector"].includes(stuck.obstacle);
  const isMended = !isUnread && (isKeptOut ? eligibleNodes(view, pod).length > 0 : hasRoom);
  const who = count < workload.pods.length ? `${count} of the ${plural(workload.pods.length, "pod")} of ${nameOf(workload)}` : nameOf(workload);
  return {
    ...specifics,
    subject: workload.ref,
    certainty: { class: "probable", since, unmendable },
    hope: nodeHope(view, pod) ?? roomHope ?? (isMended ? "a node seems to fit it now" : void 0),
    title: `${who} cannot be scheduled: ${why}`,
    evidence: [stuck.evidence, ...specifics.evidence ?? []],
    chain: [`Pod/${pod.metadata.name}: Unschedulable`]
  };
}
function replicasTarget({ object, ref }) {
  return Number(valueAt(object, ["spec", "replicas"])) > 1 ? [{ kind: "field", object: ref, path: ["spec", "replicas"] }] : [];
}
function surgeFix(view, workload, rivals) {
  const earlier = new Set(earlierPods(view, workload).map(({ metadata }) => metadata.uid));
  if (!isKind(workload.object, "Deployment") || !rivals.some(({ metadata }) => earlier.has(metadata.uid)))
    return void 0;
  return {
    fix: "The old pod holds that place until the new one is ready. Use the Recreate strategy, or set maxSurge to 0 and maxUnavailable to 1.",
    targets: [
      { kind: workload.object.spec?.strategy ? "field" : "missing", object: workload.ref, path: ["spec", "strategy"] }
    ]
  };
}
var SCHEDULING_STOPS = "After 30 s, unless an autoscaler has reacted or a pod in the way is leaving. On kind after 5 s, if nothing installed could mend it.";

// src/diagnose/rules/scheduling/anti-affinity.ts
var repelled = (pod) => pod.spec?.affinity?.podAntiAffinity?.[REQUIRED] ?? [];
var moreNodes = ({ onKind }) => onKind ? "add workers in `kind-config`" : "add nodes";
function repulsion(view, stuck) {
  const { workload, pod } = stuck;
  const nodes = eligibleNodes(view, pod);
  const neighbours = nodes.flatMap((node) => podsOn(view, node));
  const repels = (one, other) => repelled(one).some(({ labelSelector, namespaces, namespaceSelector }) => {
    const isInScope = namespaceSelector || (namespaces ?? [one.metadata.namespace]).includes(other.metadata.namespace);
    return isInScope && matchesSelector(labelSelector, other.metadata.labels);
  });
  const terms = repelled(pod);
  const known = neighbours.filter((other) => repels(pod, other) || repels(other, pod));
  const rivals = known.length > 0 ? known : neighbours;
  const key = terms[0]?.topologyKey ?? "kubernetes.io/hostname";
  const domain = key === "kubernetes.io/hostname" ? "node" : key.split("/").at(-1);
  const placeOf2 = ({ metadata }) => metadata.labels?.[key];
  const places = new Set(nodes.map(placeOf2)).size;
  const taken = new Set(nodes.filter((node) => podsOn(view, node).some((it) => known.includes(it))).map(placeOf2));
  const isOwn = workload.pods.length > 1 && repels(pod, pod);
  const rule = targetOf(workload, podField(workload, "affinity", "podAntiAffinity", REQUIRED));
  const names2 = listOf(
    known.map(({ metadata }) => `Pod/${metadata.name}`),
    3
  ) || "other pods";
  return schedulingSuspicion(view, stuck, {
    blame: "values",
    rivals,
    hasRoom: terms.length > 0 && taken.size < places,
    why: isOwn ? `required pod anti-affinity gives each a ${domain} of its own${places > 0 ? `, and the cluster has ${plural(places, domain ?? "node")} for them` : ""}` : `required pod anti-affinity keeps it off every ${domain}, away from ${names2}`,
    ...surgeFix(view, workload, known) ?? {
      fix: `Make the rule preferredDuringSchedulingIgnoredDuringExecution${isOwn ? `, run ${places > 0 ? `at most ${plural(places, "replica")}` : "fewer replicas"}` : ""}, or ${moreNodes(view)}.`,
      targets: isOwn ? [...replicasTarget(workload), rule] : [rule]
    }
  });
}
function attraction(view, stuck) {
  const { workload, pod } = stuck;
  const terms = pod.spec?.affinity?.podAffinity?.[REQUIRED] ?? [];
  const partners = view.workloads.filter(
    (it) => it !== workload && terms.some(({ labelSelector }) => matchesSelector(labelSelector, podLabelsOf(it)))
  );
  const labels = terms.flatMap(({ labelSelector }) => [
    ...Object.entries(labelSelector?.matchLabels ?? {}).map((pair) => pair.join("=")),
    ...(labelSelector?.matchExpressions ?? []).map(
      ({ key, operator, values = [] }) => `${key} ${operator} ${values.join("|")}`.trim()
    )
  ]);
  return schedulingSuspicion(view, stuck, {
    blame: "values",
    passing: true,
    needs: partners.map(({ ref }) => ref),
    why: `required pod affinity puts it beside a pod with ${listOf(labels)}, and no node that it could use has one`,
    fix: "Correct the label selector, install that pod first, or make the rule preferredDuringSchedulingIgnoredDuringExecution.",
    targets: [targetOf(workload, podField(workload, "affinity", "podAffinity", REQUIRED))]
  });
}
function spread(view, stuck) {
  const { workload, pod, reasons } = stuck;
  const nodes = view.list("Node");
  const strict = [...(pod.spec?.topologySpreadConstraints ?? []).entries()].filter(
    ([, it]) => it.whenUnsatisfiable === "DoNotSchedule"
  );
  const isUnlabelled = reasons.some(({ text }) => text.includes("missing required label"));
  const [index = 0, constraint] = strict.find(([, it]) => nodes.every(({ metadata }) => !metadata.labels?.[it.topologyKey])) ?? strict[0] ?? [];
  const key = constraint?.topologyKey ?? "a label";
  return schedulingSuspicion(view, stuck, {
    blame: "values",
    why: `its topology spread constraint over ${key} ${isUnlabelled ? "needs that label on the nodes, which lack it" : `allows a skew of ${constraint?.maxSkew}, and no node keeps to that`}`,
    fix: `Set whenUnsatisfiable to ScheduleAnyway, or ${isUnlabelled ? `label the nodes with ${key}` : moreNodes(view)}.`,
    targets: [isUnlabelled ? "topologyKey" : "maxSkew", "whenUnsatisfiable"].map(
      (field) => targetOf(workload, podField(workload, "topologySpreadConstraints", index, field))
    )
  });
}
var antiAffinity = {
  id: "anti-affinity",
  family: "scheduling",
  specificity: "cause",
  docs: {
    finds: "A rule about other pods leaves a pod no node: required anti-affinity, required affinity, or a topology spread constraint.",
    stops: SCHEDULING_STOPS,
    fix: "Make the rule a preference, run fewer replicas, or add nodes."
  },
  check: (view) => [
    ...unscheduledFor(view, "anti-affinity").map((stuck) => repulsion(view, stuck)),
    ...unscheduledFor(view, "affinity").map((stuck) => attraction(view, stuck)),
    ...unscheduledFor(view, "spread").map((stuck) => spread(view, stuck))
  ]
};

// src/diagnose/rules/scheduling/host-port-conflict.ts
function hostPortsOf(pod) {
  return containersOf(pod).flatMap(
    ({ container }) => (container.ports ?? []).flatMap(
      ({ hostPort, protocol = "TCP" }, index) => hostPort ? [{ id: `${hostPort}/${protocol}`, container: container.name, index }] : []
    )
  );
}
var hostPortConflict = {
  id: "host-port-conflict",
  family: "scheduling",
  specificity: "cause",
  docs: {
    finds: "A pod's host port is taken on every node. The finding names the pod that holds it.",
    stops: SCHEDULING_STOPS,
    fix: "Choose another port, do without `hostPort`, or run one such pod for each node."
  },
  check: (view) => unscheduledFor(view, "host-port").map((stuck) => {
    const { workload, pod } = stuck;
    const wanted = hostPortsOf(pod);
    const holds = (other, id) => hostPortsOf(other).some((port) => port.id === id);
    const byNode = eligibleNodes(view, pod).map(
      (node) => podsOn(view, node).filter((other) => wanted.some(({ id }) => holds(other, id)))
    );
    const rivals = byNode.flat();
    const taken = rivals.length > 0 ? wanted.filter(({ id }) => rivals.some((other) => holds(other, id))) : wanted;
    const [holder] = rivals;
    const isOwn = workload.pods.some(({ object }) => object.metadata.uid === holder?.metadata.uid);
    const elsewhere = holder?.metadata.namespace === pod.metadata.namespace ? "" : ` in namespace "${holder?.metadata.namespace}"`;
    const by = isOwn ? "by its own other replicas" : holder ? `by Pod/${holder.metadata.name}${elsewhere}` : "on every node";
    const ports = taken.slice(0, 2).map(
      ({ container, index }) => targetOf(
        workload,
        containerField(workload, container, "ports", index, pod.spec?.hostNetwork ? "containerPort" : "hostPort")
      )
    );
    const network = pod.spec?.hostNetwork ? [targetOf(workload, podField(workload, "hostNetwork"))] : [];
    const without = `do without ${pod.spec?.hostNetwork ? "hostNetwork" : "hostPort"}`;
    return schedulingSuspicion(view, stuck, {
      blame: "values",
      rivals,
      hasRoom: byNode.some(({ length }) => length === 0),
      why: `host port ${listOf(taken.map(({ id }) => id.replace("/TCP", "")))} is taken ${by}`,
      ...surgeFix(view, workload, rivals) ?? {
        fix: isOwn ? `Run at most one replica for each node, or ${without}.` : `Choose another port, or ${without}.`,
        targets: [...ports, ...network, ...isOwn ? replicasTarget(workload) : []]
      }
    });
  })
};

// src/diagnose/rules/scheduling/insufficient-resources.ts
function shortageOf(view, pod, resource) {
  const request = podRequest(pod, resource);
  const rooms = eligibleNodes(view, pod).map((node) => {
    const total = parseQuantity(node.status?.allocatable?.[resource]) ?? 0;
    const holders = podsOn(view, node).filter((it) => podRequest(it, resource) > 0);
    return {
      node: node.metadata.name,
      total,
      holders,
      free: Math.max(0, total - holders.reduce((sum, it) => sum + podRequest(it, resource), 0))
    };
  });
  const [best] = rooms.sort((a, b) => b.free - a.free);
  const fitting = rooms.filter(({ total }) => total >= request);
  const amount = (value) => formatQuantity(resource, value);
  const largest = rooms.reduce((most, { total }) => Math.max(most, total), 0);
  const isTooBig = best !== void 0 && fitting.length === 0;
  const supply = isTooBig ? largest > 0 ? `the largest node has ${amount(largest)} in all` : "no node has any" : best && view.isListed("Pod") ? `node ${best.node} has ${amount(best.free)} of ${amount(best.total)} free` : "no node has that much free";
  return {
    resource,
    request,
    largest,
    isTooBig,
    roomy: rooms.filter(({ free }) => free >= request).map(({ node }) => node),
    rivals: fitting.flatMap(({ holders }) => holders),
    text: `${amount(request)} ${resource}, and ${supply}`
  };
}
function suspicionOf4(view, stuck) {
  const { workload, pod, reasons } = stuck;
  const shortages = [...new Set(lackingResources(reasons))].map((resource) => shortageOf(view, pod, resource)).sort((a, b) => Number(b.isTooBig) - Number(a.isTooBig));
  const [worst] = shortages;
  const rivals = worst?.isTooBig ? void 0 : shortages.flatMap((it) => it.rivals);
  const asked = shortages.flatMap(({ resource }) => greediest(workload.object, "requests", resource) ?? []).map(({ path }) => fieldTarget(workload.object, path));
  const someFit = stuck.count < workload.pods.length;
  const bigger = view.onKind ? "use a larger runner: kind's nodes share this machine" : "add a node with more";
  const isUnitless = worst?.resource === "cpu" && worst.isTooBig && worst.request >= 100 && Number.isInteger(worst.request);
  const fix = isUnitless ? `A number without a unit counts whole cores. Did you mean ${worst.request}m?` : worst?.isTooBig && worst.largest === 0 ? `Leave ${worst.resource} out of the resources for this cluster, or add a node that offers it.` : `Request less ${listOf(shortages.map(({ resource }) => resource))}${someFit ? " or run fewer replicas" : ""} in this cluster's values, or ${bigger}.`;
  const surge = rivals && surgeFix(view, workload, rivals);
  return schedulingSuspicion(view, stuck, {
    blame: "values",
    why: `${someFit || stuck.count > 1 ? "each" : "it"} requests ${shortages.map(({ text }) => text).join("; and ")}`,
    rivals,
    hasRoom: worst?.roomy.some((node) => shortages.every(({ roomy }) => roomy.includes(node))),
    fix: surge ? `${fix} ${surge.fix}` : fix,
    targets: [...asked, ...worst?.isTooBig ? [] : replicasTarget(workload)]
  });
}
function turnedAway(view) {
  return view.workloads.flatMap((workload) => {
    const isRejected2 = ({ object }) => /^OutOf(?!pods)/.test(object.status?.reason ?? "");
    const [first] = workload.pods.filter(isRejected2);
    const reason = first?.object.status?.reason;
    const isPlaced = workload.pods.some(
      ({ object }) => object.status?.containerStatuses?.some(({ state }) => state?.running) || object.status?.phase === "Succeeded"
    );
    if (!first || !reason || isPlaced) return [];
    const resource = reason.slice("OutOf".length);
    const asked = greediest(workload.object, "requests", resource);
    return [
      {
        subject: workload.ref,
        certainty: { class: "probable", since: first.firstSeenAt },
        blame: "values",
        title: `${nameOf(workload)} is turned away by node ${first.object.spec?.nodeName}: it requests ${formatQuantity(resource, podRequest(first.object, resource))} ${resource}, more than is free`,
        evidence: [`${reason}: ${first.object.status?.message}`],
        fix: `Request less ${resource}, or leave the choice of node to the scheduler.`,
        targets: asked ? [fieldTarget(workload.object, asked.path)] : []
      }
    ];
  });
}
var insufficientResources = {
  id: "insufficient-resources",
  family: "scheduling",
  specificity: "cause",
  docs: {
    finds: "No node has the CPU, memory or devices that a pod requests. The finding sets the request beside what the best node has free.",
    stops: SCHEDULING_STOPS,
    fix: "Request less in this cluster's values, or use larger nodes."
  },
  check: (view) => [...unscheduledFor(view, "resources").map((stuck) => suspicionOf4(view, stuck)), ...turnedAway(view)]
};

// src/diagnose/rules/scheduling/never-scheduled.ts
var ANSWER_MS = 1e4;
function holdOn(pod) {
  const { schedulingGates: [gate] = [], schedulerName = "default-scheduler" } = pod.spec ?? {};
  if (gate) {
    return {
      why: `nothing has lifted its scheduling gate "${gate.name}"`,
      fix: "Install the controller that lifts this gate, or leave the gate out for this cluster.",
      path: ["schedulingGates"]
    };
  }
  if (schedulerName === "default-scheduler" || conditionOf(pod, "PodScheduled")) return void 0;
  return {
    why: `the scheduler "${schedulerName}" has not answered`,
    fix: "Install that scheduler first, or leave schedulerName empty for this cluster.",
    path: ["schedulerName"]
  };
}
var neverScheduled = {
  id: "never-scheduled",
  family: "scheduling",
  specificity: "inferred",
  docs: {
    finds: "No node was ever sought for a pod: it has a scheduling gate, or names a scheduler that does not answer.",
    stops: "At the deadline, since a queue may only be long.",
    fix: "Install the scheduler or the controller that lifts the gate, or leave the field out for this cluster."
  },
  check: (view) => pendingPods(view).flatMap(({ workload, pod }) => {
    const waited = view.now - pod.firstSeenAt;
    const hold = pod.object.spec?.nodeName || waited < ANSWER_MS ? void 0 : holdOn(pod.object);
    if (!hold) return [];
    return [
      {
        subject: workload.ref,
        shared: hold.why,
        certainty: { class: "open" },
        blame: "cluster",
        title: `${nameOf(workload)} is not scheduled: ${hold.why}`,
        evidence: [`Pod ${pod.object.metadata.name} has waited ${seconds(waited)} with no node tried.`],
        fix: hold.fix,
        chain: [`Pod/${pod.object.metadata.name}: Pending`],
        targets: [targetOf(workload, podField(workload, ...hold.path))]
      }
    ];
  })
};

// src/diagnose/rules/scheduling/no-nodes.ts
var noNodes = {
  id: "no-nodes",
  family: "scheduling",
  specificity: "cause",
  docs: {
    finds: "The cluster has no node, or none that is ready and not cordoned.",
    stops: SCHEDULING_STOPS,
    fix: "Add a node, uncordon one, or find why they are not ready."
  },
  check: (view) => unscheduledFor(view, "no-nodes", "cordoned", "not-ready").map((stuck) => {
    const nodes = view.list("Node");
    const cordoned = nodes.filter(({ spec }) => spec?.unschedulable).map(({ metadata }) => metadata.name);
    const unready = nodes.flatMap((node) => {
      const ready = conditionOf(node, "Ready");
      return ready?.status === "True" ? [] : [`Node ${node.metadata.name} is not ready: ${clip(ready?.message ?? "it has not reported")}`];
    });
    const base = { shared: stuck.obstacle, blame: "cluster", targets: [], passing: true };
    if (stuck.obstacle === "cordoned") {
      return schedulingSuspicion(view, stuck, {
        ...base,
        why: `every node that it could use is cordoned${cordoned.length > 0 ? ` (${listOf(cordoned, 3)})` : ""}`,
        fix: `Run \`kubectl uncordon ${cordoned[0] ?? "NODE"}\`, or wait for the maintenance to end.`
      });
    }
    if (stuck.obstacle === "not-ready") {
      return schedulingSuspicion(view, stuck, {
        ...base,
        why: "no node that it could use is ready",
        evidence: unready.slice(0, 3),
        fix: view.onKind ? "If `kind-config` disables the default CNI, install one with `manifests`." : "Find why with `kubectl describe node`; a new cluster often lacks its network plugin."
      });
    }
    return schedulingSuspicion(view, stuck, {
      ...base,
      why: "the cluster has no nodes",
      fix: "Add a node pool, or wait for its nodes to join, before installing."
    });
  })
};

// src/diagnose/rules/scheduling/node-selector-mismatch.ts
function written({ key, operator, values = [] }) {
  if (operator === "In" && values.length === 1) return `${key}=${values[0]}`;
  return `${key} ${operator}${values.length > 0 ? ` (${values.join(", ")})` : ""}`;
}
function suspicionOf5(view, stuck) {
  const { workload, pod } = stuck;
  const nodes = view.list("Node");
  const { selector, terms } = nodeDemandsOf(pod.spec);
  const unmetOf2 = (demands) => demands.filter((demand) => !nodes.some((node) => nodeMeets(node, demand)));
  const [nearestTerm = []] = terms.map(unmetOf2).sort((a, b) => a.length - b.length);
  const unmet = nodes.length > 0 ? [...unmetOf2(selector), ...nearestTerm] : [];
  const blamed = unmet.length > 0 ? unmet : [...selector, ...terms.flat()];
  const [first] = unmet;
  const values = [...new Set(nodes.flatMap(({ metadata }) => metadata.labels?.[first?.key ?? ""] ?? []))];
  const [wanted] = first?.operator === "In" && first.values?.length === 1 ? first.values : [];
  const meantKey = first && values.length === 0 ? nearMiss(
    first.key,
    nodes.flatMap(({ metadata }) => Object.keys(metadata.labels ?? {}))
  ) : void 0;
  const meantValue = wanted && !/\d/.test(wanted) ? nearMiss(wanted, values) : void 0;
  const pathOf = ({ key, path }) => {
    const isValueWrong = nodes.some(({ metadata }) => metadata.labels?.[key] !== void 0);
    return path[0] === "nodeSelector" ? path : [...path, ...isValueWrong ? ["values", 0] : ["key"]];
  };
  const edits = first && wanted && meantValue ? [{ kind: "replace", from: wanted, to: meantValue, ...podField(workload, ...pathOf(first)) }] : [];
  const meant = meantKey ?? meantValue;
  const label = view.onKind ? "give a node that label in `kind-config`" : "label a node, or add a pool that has it";
  return schedulingSuspicion(view, stuck, {
    key: blamed.map(written).join(),
    blame: "values",
    why: `no node has ${unmet.length === 0 && blamed.length > 1 ? "all of " : ""}${listOf(blamed.map(written), 4) || "the labels that it asks for"}`,
    evidence: first ? [
      values.length > 0 ? `The nodes have ${first.key}=${listOf(values)}.` : `No node has the label ${first.key} at all.`
    ] : [],
    fix: meant ? `Did you mean "${meant}"?` : `Leave that out of the ${selector.includes(blamed[0]) ? "nodeSelector" : "node affinity"} for this cluster, or ${label}.`,
    targets: blamed.slice(0, 3).map((demand) => targetOf(workload, podField(workload, ...pathOf(demand)))),
    edits
  });
}
function absentNodes(view) {
  return pendingPods(view).flatMap(({ workload, pod }) => {
    const field = podField(workload, "nodeName");
    const name = pod.object.spec?.nodeName;
    if (!name || targetOf(workload, field).kind !== "field" || view.lookup({ kind: "Node", name }).state !== "absent")
      return [];
    return [
      {
        subject: workload.ref,
        certainty: { class: "probable", since: pod.firstSeenAt },
        blame: "values",
        title: `${nameOf(workload)} is pinned to node "${name}", which does not exist`,
        evidence: [`The cluster has ${listOf(view.list("Node").map(({ metadata }) => metadata.name)) || "no nodes"}.`],
        fix: "Leave nodeName empty, or name a node of this cluster.",
        targets: [{ kind: "field", ...field }]
      }
    ];
  });
}
var nodeSelectorMismatch = {
  id: "node-selector-mismatch",
  family: "scheduling",
  specificity: "cause",
  docs: {
    finds: "No node matches a pod's `nodeSelector`, required node affinity or `nodeName`. The finding names the label that no node has.",
    stops: SCHEDULING_STOPS,
    fix: "Leave the label out for this cluster, or put it on a node."
  },
  check: (view) => [...unscheduledFor(view, "selector").map((stuck) => suspicionOf5(view, stuck)), ...absentNodes(view)]
};

// src/diagnose/rules/scheduling/too-many-pods.ts
var tooManyPods = {
  id: "too-many-pods",
  family: "scheduling",
  specificity: "cause",
  docs: {
    finds: "Every node that a pod could use already runs as many pods as it may.",
    stops: SCHEDULING_STOPS,
    fix: "Run fewer pods, add a node, or raise the kubelet's `maxPods`."
  },
  check: (view) => unscheduledFor(view, "pod-count").map((stuck) => {
    const nodes = eligibleNodes(view, stuck.pod);
    const limits = nodes.map(({ metadata, status }) => `${status?.allocatable?.pods} on ${metadata.name}`);
    const targets = replicasTarget(stuck.workload);
    return schedulingSuspicion(view, stuck, {
      shared: "pods",
      blame: targets.length > 0 ? "values" : "cluster",
      why: `every pod slot is taken${limits.length > 0 ? ` (${listOf(limits, 3)})` : ""}`,
      rivals: nodes.flatMap((node) => podsOn(view, node)),
      hasRoom: nodes.some((node) => podsOn(view, node).length < Number(node.status?.allocatable?.pods)),
      fix: `${targets.length > 0 ? "Run fewer replicas" : "Remove pods that are not needed"}, or ${view.onKind ? "add a worker or raise maxPods in `kind-config`" : "add a node. On some clouds the limit follows the size of the instance"}.`,
      targets: targets.length > 0 ? targets : [{ kind: "field", object: stuck.workload.ref, path: ["kind"] }]
    });
  })
};

// src/diagnose/rules/scheduling/untolerated-taint.ts
var PASSING = /^node\.(?:cloudprovider\.)?kubernetes\.io\/|not-?ready|uninitialized|unregistered|startup|ToBeDeleted|disrupt/i;
var untoleratedTaint = {
  id: "untolerated-taint",
  family: "scheduling",
  specificity: "cause",
  docs: {
    finds: "Every node that a pod could use has a taint that it does not tolerate. The taint is read from the nodes, since newer schedulers no longer name it.",
    stops: SCHEDULING_STOPS,
    fix: "Add the toleration that is given, or provide a node without the taint."
  },
  check: (view) => unscheduledFor(view, "taint").map((stuck) => {
    const { workload, pod, reasons } = stuck;
    const nodes = view.list("Node");
    const selected = nodes.filter((node) => isSelected(node, pod));
    const isControlPlane = ({ key }) => key.startsWith("node-role.kubernetes.io/");
    const cost = (taints2) => taints2.length + taints2.filter(isControlPlane).length;
    const [nearest] = (selected.length > 0 ? selected : nodes).map((node) => ({ name: node.metadata.name, taints: untoleratedTaints(node, pod) })).filter(({ taints: taints2 }) => taints2.length > 0).sort((a, b) => cost(a.taints) - cost(b.taints));
    const taints = nearest?.taints ?? [];
    const written2 = listOf(taints.map(({ key, value, effect }) => `${key}${value ? `=${value}` : ""}:${effect}`));
    const told = reasons.flatMap(({ text }) => /\{.*\}/.exec(text)?.[0] ?? []).join(", ");
    const passing = taints.length > 0 ? taints.some(({ key }) => PASSING.test(key)) : PASSING.test(told.slice(1));
    const tolerations = taints.map(
      ({ key, value, effect }) => value ? { key, operator: "Equal", value, effect } : { key, operator: "Exists", effect }
    );
    const flow = tolerations.map(
      (it) => `{${Object.entries(it).map((pair) => pair.join(": ")).join(", ")}}`
    ).join(", ");
    const field = podField(workload, "tolerations");
    const near = pod.spec?.tolerations?.filter(({ key }) => taints.some((taint) => taint.key === key)) ?? [];
    return schedulingSuspicion(view, stuck, {
      key: written2 || told,
      blame: passing ? "cluster" : "values",
      passing,
      why: `it does not tolerate the taint ${[written2 || told, nearest ? `of node ${nearest.name}` : "of the nodes"].filter(Boolean).join(" ")}`,
      evidence: near.map(
        ({ key, value = "", effect = "" }) => `It tolerates ${key}=${value}:${effect}, which differs in value or effect.`
      ),
      fix: passing ? "The cluster sets this taint for a condition of the node: see `kubectl describe node`." : `Add ${flow ? `tolerations: [${flow}]` : "a toleration"} to the pod, or provide a node without the taint${view.onKind ? " in `kind-config`" : ""}.`,
      targets: [{ kind: near.length > 0 ? "field" : "missing", ...field }],
      edits: passing || tolerations.length === 0 || near.length > 0 ? [] : [{ kind: "add", value: tolerations, ...field }]
    });
  })
};

// src/diagnose/rules/services/load-balancer-pending.ts
function certaintyOf3(view, since, isNoticed) {
  if (!helmIsWaiting(view)) return { class: "warning" };
  const onlyThisIsLeft = awaitedOf(view.snapshot).length === 0;
  if (!isHelm3(view))
    return onlyThisIsLeft && /context deadline|timed out/.test(view.failure?.stderr ?? "") ? { class: "open" } : { class: "warning" };
  return isNoticed ? { class: "open" } : { class: "probable", since, unmendable: onlyThisIsLeft };
}
var loadBalancerPending = {
  id: "load-balancer-pending",
  family: "services",
  specificity: "cause",
  docs: {
    finds: "A Service of type LoadBalancer has no address. Helm 3 waits for one; where Helm does not, it is a warning.",
    stops: "After 30 s in which no controller has reacted to the Service, or 5 s on kind once all else is ready. Otherwise at the deadline.",
    fix: "Use `ClusterIP` or `NodePort` in CI, or run a provider such as cloud-provider-kind."
  },
  check: (view) => view.snapshot.rendered.flatMap(({ object }) => {
    const subject = refOf(object);
    const live = isKind(object, "Service") ? view.observed(subject) : void 0;
    if (!live || live.deletedAt !== void 0 || readinessOf(live.object).state === "ready") return [];
    const event = view.eventsOf(live.object).at(-1);
    const isNoticed = event !== void 0 || Boolean(live.object.metadata.finalizers?.length);
    const certainty = certaintyOf3(view, live.firstSeenAt, isNoticed);
    const provider = view.onKind ? "run cloud-provider-kind or MetalLB beside the cluster" : "install a load balancer controller";
    return [
      {
        subject,
        certainty,
        // Inside the cluster the Service works, so this is never why something cannot reach it.
        specificity: certainty.class === "warning" ? "symptom" : "cause",
        blame: "cluster",
        title: `${labelOf(subject)} is a LoadBalancer that has no address${certainty.class === "warning" ? "" : ", and Helm waits for one"}`,
        evidence: [
          event ? eventLine(event) : isNoticed ? "A controller has taken it on." : "No load balancer controller has reacted to it."
        ],
        fix: isNoticed ? "Mend what its controller reports, or raise `timeout` if the provider is only slow." : `Set the Service's type to ClusterIP or NodePort for this cluster, or ${provider}.`,
        chain: ["no load balancer address"],
        targets: [{ kind: "field", object: subject, path: ["spec", "type"] }]
      }
    ];
  })
};

// src/diagnose/rules/services/service-no-endpoints.ts
var pairs = (labels) => labels.map(([key, value]) => `${key}=${value}`).join(", ");
function selectsNothing(view, service, selector) {
  const object = refOf(service);
  const wanted = Object.entries(selector);
  const [nearest] = view.workloads.filter(({ ref, hook, finite }) => ref.namespace === object.namespace && !hook && !finite && ref.kind !== "CronJob").map((workload) => ({ workload, labels: podLabelsOf(workload) })).map((it) => ({ ...it, unmet: wanted.filter(([key2, value2]) => it.labels[key2] !== value2) })).sort((a, b) => a.unmet.length - b.unmet.length);
  const unmet = nearest?.unmet ?? wanted;
  const [key = "", value = ""] = unmet[0] ?? [];
  const field = { object, path: ["spec", "selector", key] };
  const actual = nearest?.labels[key];
  const isEvident = unmet.length === 1 && actual !== void 0 && (wanted.length > 1 || nearMiss(value, [actual]));
  const nearKey = actual === void 0 ? nearMiss(key, Object.keys(nearest?.labels ?? {})) : void 0;
  const hint = actual !== void 0 ? ` Did you mean ${key}: ${actual}?` : nearKey ? ` Did you mean the key ${nearKey}?` : "";
  const edits = isEvident ? [{ kind: "replace", ...field, from: value, to: actual }] : [];
  return {
    title: `${labelOf(object)} has no endpoints: no pod has ${pairs(unmet)}`,
    evidence: [
      `Its selector is ${pairs(wanted)}.`,
      ...nearest ? [`The nearest pods are those of ${labelOf(nearest.workload.ref)}: ${pairs(Object.entries(nearest.labels))}.`] : []
    ],
    fix: `Make the selector match the labels of the pods that it is for.${hint}`,
    targets: [{ kind: "field", ...field }],
    edits
  };
}
function portGaps(view, service, backends) {
  const object = refOf(service);
  const holders = backends.flatMap(({ live, pods }) => [pods[0] ?? live ?? []].flat()).map(({ object: object2 }) => object2);
  if (holders.length < backends.length) return [];
  const ports = holders.flatMap(containersOf).flatMap(({ container }) => container.ports ?? []);
  const declared = listOf([
    ...new Set(ports.map(({ name, containerPort }) => `${containerPort}${name ? ` (${name})` : ""}`))
  ]);
  const whose = listOf(backends.map(({ ref }) => labelOf(ref)));
  return (service.spec?.ports ?? []).flatMap(({ port, targetPort }, index) => {
    const wanted = targetPort ?? port;
    const isNamed2 = typeof wanted === "string";
    if (ports.some(({ name, containerPort }) => wanted === (isNamed2 ? name : containerPort)) || !(isNamed2 || declared))
      return [];
    const field = { object, path: ["spec", "ports", index, "targetPort"] };
    const isSet = valueAt(view.rendered(object)?.object, field.path) != null;
    const [only] = new Set(ports.map(({ containerPort }) => containerPort)).size === 1 ? ports : [];
    const right = nearMiss(
      String(wanted),
      ports.flatMap(({ name }) => name ?? [])
    ) ?? only?.name ?? only?.containerPort;
    const edit = !isSet ? { kind: "add", ...field, value: right } : { kind: "replace", ...field, from: String(wanted), to: String(right) };
    return [
      {
        // A container may well listen on a number that it does not declare.
        quiet: !isNamed2,
        port,
        title: `${labelOf(object)} sends port ${port} to targetPort ${wanted}, which ${whose} does not have`,
        evidence: [declared ? `Its containers declare ${declared}.` : "Its containers declare no port."],
        fix: `Set targetPort to ${right ?? "the port that the container listens on"}.`,
        targets: [{ kind: isSet ? "field" : "missing", ...field }],
        edits: right === void 0 ? [] : [edit]
      }
    ];
  });
}
function gapIn(view, service) {
  const { selector, type } = service.spec ?? {};
  if (type === "ExternalName" || !selector || Object.keys(selector).length === 0) return void 0;
  const backends = backendsOf(view, service);
  if (backends.length === 0) {
    const { namespace } = service.metadata;
    const isServed = view.list("Pod", namespace).some(({ metadata }) => selects(selector, metadata.labels));
    return isServed || !view.isListed("Pod", namespace) ? void 0 : selectsNothing(view, service, selector);
  }
  if (!backends.every(({ object, live }) => valueAt(live?.object ?? object, ["spec", "replicas"]) === 0)) {
    const gaps = portGaps(view, service, backends);
    const called = unreachedOf(view).filter((it) => it.service?.metadata.name === service.metadata.name);
    const isFelt = ({ port }) => gaps.length === service.spec?.ports?.length || called.some((it) => it.port === port);
    const aside = gaps.find(({ quiet }) => !quiet);
    return gaps.find(isFelt) ?? (aside && { ...aside, specificity: "symptom" });
  }
  const idle = listOf(backends.map(({ ref }) => labelOf(ref)));
  return {
    quiet: true,
    title: `${labelOf(refOf(service))} has no endpoints: ${idle} is scaled to 0`,
    evidence: [],
    fix: `Give ${idle} a replica, or turn off what needs it.`,
    targets: backends.map(({ ref }) => ({ kind: "field", object: ref, path: ["spec", "replicas"] }))
  };
}
var serviceNoEndpoints = {
  id: "service-no-endpoints",
  family: "services",
  specificity: "cause",
  docs: {
    finds: "A Service's selector matches no pod, or its `targetPort` is not a port of the pods. It is a warning, and the root cause when a container or test fails to reach that Service.",
    stops: "When what fails to reach it does.",
    fix: "Make the selector match the pods' labels, and `targetPort` their port."
  },
  check: (view) => view.snapshot.rendered.flatMap(({ object }) => {
    const subject = refOf(object);
    const live = view.observed(subject)?.object;
    const found = live && isKind(live, "Service") ? gapIn(view, live) : void 0;
    if (!found) return [];
    const { quiet, port: _, ...gap } = found;
    return { ...gap, subject, certainty: { class: "warning", quiet }, blame: "chart", chain: ["no endpoints"] };
  })
};

// src/diagnose/rules/storage/claims.ts
function claimNamesOf(pod) {
  return (pod.spec?.volumes ?? []).flatMap(
    ({ name, persistentVolumeClaim, ephemeral }) => ephemeral ? [`${pod.metadata.name}-${name}`] : persistentVolumeClaim?.claimName ?? []
  );
}
function specIn(source, claim) {
  if (isKind(source, "PersistentVolumeClaim")) return { path: ["spec"], key: claim };
  const nameAt = (path) => String(valueAt(source, path));
  const template = resolveField(source, "spec.volumeClaimTemplates.metadata.name").find(
    (path) => claim.startsWith(`${nameAt(path)}-${source.metadata.name}-`)
  );
  if (template) return { path: [...template.slice(0, -2), "spec"], key: nameAt(template) };
  const pod = podSpecOf(source);
  const index = pod?.spec.volumes?.findIndex((volume2) => volume2?.ephemeral && claim.endsWith(`-${volume2.name}`)) ?? -1;
  const volume = [...pod?.path ?? [], "volumes", index];
  return index < 0 ? void 0 : { path: [...volume, "ephemeral", "volumeClaimTemplate", "spec"], key: nameAt([...volume, "name"]) };
}
function readClaims(view) {
  const byClaim = (items, podOf) => new Map(
    items.flatMap(
      (item) => claimNamesOf(podOf(item)).map((name) => [`${podOf(item).metadata.namespace}/${name}`, item])
    )
  );
  const users = byClaim(pendingPods(view), ({ pod }) => pod.object);
  const blocked = byClaim(
    unscheduledPods(view).filter(({ obstacle }) => obstacle === "volume"),
    ({ pod }) => pod
  );
  return view.list("PersistentVolumeClaim").flatMap((claim) => {
    const { name, namespace, annotations } = claim.metadata;
    const own = view.observed(refOf(claim));
    const user = users.get(`${namespace}/${name}`);
    const subject = own?.root ?? user?.workload.ref;
    const source = subject && (view.rendered(subject)?.object ?? view.lookup(subject).object);
    if (claim.status?.phase === "Bound" || !subject || !source) return [];
    const spec = specIn(source, name);
    const mention = referencesOf(source).find((it) => it.kind === claim.kind && it.name === name)?.path ?? ["kind"];
    const className = annotations?.["volume.beta.kubernetes.io/storage-class"] ?? claim.spec?.storageClassName;
    return [
      {
        claim,
        subject,
        label: keyOf(subject) === keyOf(refOf(claim)) ? labelOf(subject) : `Claim "${name}" of ${labelOf(subject)}`,
        key: spec?.key ?? name,
        since: own?.firstSeenAt ?? user?.pod.firstSeenAt ?? view.now,
        className,
        storageClass: view.list("StorageClass").find(({ metadata }) => metadata.name === className),
        blocked: blocked.get(`${namespace}/${name}`),
        isWanted: user !== void 0,
        events: view.eventsOf(claim),
        target: (...path) => fieldTarget(source, spec ? [...spec.path, ...path] : mention)
      }
    ];
  });
}
function pendingClaims(view) {
  return view.once(readClaims);
}
function volumesFor(view, { className = "" }) {
  return view.list("PersistentVolume").filter(({ spec }) => (spec?.storageClassName ?? "") === className);
}
function lacksClass(view, pending) {
  const { claim, className, storageClass, events } = pending;
  const volumes = volumesFor(view, pending).filter(({ status }) => className || status?.phase === "Available");
  if (className === "" || storageClass || claim.spec?.volumeName || volumes.length > 0) return false;
  if (view.isListed("StorageClass")) return className !== void 0 || !view.list("StorageClass").some(isDefault);
  return events.some(({ message }) => /^storageclass\.storage\.k8s\.io "[^"]*" not found/.test(message));
}
function isDefault({ metadata }) {
  return metadata.annotations?.["storageclass.kubernetes.io/is-default-class"] === "true";
}
function holdsUp(view, { subject, isWanted }) {
  const isAwaited = subject.kind === "PersistentVolumeClaim" && view.rendered(subject)?.role === "manifest";
  return isWanted || isAwaited && view.run.judging.wait && view.snapshot.phase === "installing" && view.run.operation !== "diagnose";
}
var STORAGE = ["storageclasses", "persistentvolumes"];

// src/diagnose/rules/storage/claim-unused.ts
var claimsOf2 = (object) => referencesOf(object).filter(({ kind }) => kind === "PersistentVolumeClaim").map(({ name }) => name);
function idleness({ object, hook }) {
  if (hook) return `is a ${listOf(hook.events)} hook, which has no pod while Helm waits`;
  if (isKind(object, "CronJob")) return "has no pod until its schedule is due";
  if (valueAt(object, ["spec", "suspend"])) return "is suspended";
  return valueAt(object, ["spec", "replicas"]) === 0 ? "has no replicas" : void 0;
}
function isDueInTime({ run }, object) {
  if (!isKind(object, "CronJob") || object.spec?.suspend) return false;
  const match = /^(?:(?:\*|0(?=\/)|0-59)(?:\/(\d+))?(?: +[*?]){4}|@every (?:(\d+)m|\d+s))$/.exec(
    String(object.spec?.schedule).trim()
  );
  return match !== null && Number(match[1] ?? match[2] ?? 1) * 6e4 <= run.judging.timeoutMs;
}
function suspicionOf6(view, pending) {
  const { claim, subject, label, className, storageClass, events, since } = pending;
  const { name, namespace, annotations } = claim.metadata;
  const event = events.find(({ reason }) => reason === "WaitForFirstConsumer");
  const waits = storageClass ? storageClass.volumeBindingMode === "WaitForFirstConsumer" : event !== void 0;
  const isTaken = pending.isWanted || claim.spec?.volumeName || annotations?.["volume.kubernetes.io/selected-node"];
  if (!waits || isTaken || subject.kind !== claim.kind || view.rendered(subject)?.role !== "manifest") return [];
  const neighbours = view.snapshot.rendered.filter(({ object }) => object.metadata.namespace === namespace);
  const adopts = (object) => isKind(object, "StatefulSet") && object.spec?.volumeClaimTemplates?.some((it) => name.startsWith(`${it.metadata?.name}-${object.metadata.name}-`));
  const users = neighbours.filter(({ object }) => claimsOf2(object).includes(name) || adopts(object));
  if (users.some((user) => !idleness(user))) return [];
  const isAwaited = holdsUp(view, pending);
  const mounted = neighbours.flatMap(({ object }) => claimsOf2(object));
  const misnamed = users.length === 0 ? nearMiss(
    name,
    mounted.filter((it) => !view.lookup({ ...subject, name: it }).object)
  ) : void 0;
  const due = users.find(({ object }) => isDueInTime(view, object));
  const unmendable = view.onKind && isBeyondRelease(view, subject, ["pods", "jobs", "deployments", "statefulsets"]);
  return [
    {
      subject,
      certainty: isAwaited ? { class: "probable", since, unmendable } : { class: "warning" },
      hope: due ? `${labelOf(refOf(due.object))} is due before the deadline` : promiseOf(view, subject)?.hope,
      needs: neighbours.filter(({ object }) => misnamed && claimsOf2(object).includes(misnamed)).map(({ object }) => refOf(object)),
      blame: "chart",
      title: `${label} stays Pending${isAwaited ? ", and Helm waits for it" : ""}: class "${className}" binds only once a pod mounts it, and none does`,
      evidence: [
        event ? eventLine(event) : `StorageClass "${className}" has volumeBindingMode WaitForFirstConsumer.`,
        ...users.slice(0, 3).map((user) => `${labelOf(refOf(user.object))} mounts it, and ${idleness(user)}.`),
        ...users.length === 0 ? ["Nothing in the chart mounts it."] : []
      ],
      fix: users.length === 0 ? "Mount it, or render it only when the workload that does is on." : "Make the claim a pre-install hook, which Helm does not wait for, or name a class that binds at once, or set `wait: false`.",
      chain: ["Pending: WaitForFirstConsumer"],
      targets: [{ kind: "field", object: subject, path: ["kind"] }]
    }
  ];
}
var claimUnused = {
  id: "claim-unused",
  family: "storage",
  specificity: "inferred",
  docs: {
    finds: "A claim whose class binds on first use is mounted by nothing that runs now, so it stays Pending and `helm --wait` never ends. It is a warning when Helm does not wait.",
    stops: "After 30 s, unless a CronJob that mounts it is due in time. On kind after 5 s, if nothing installed could create a pod.",
    fix: "Make the claim a hook, use a class that binds at once, or set `wait: false`."
  },
  check: (view) => pendingClaims(view).flatMap((pending) => suspicionOf6(view, pending))
};

// src/diagnose/rules/storage/mount-failed.ts
function volumeOf(view, workload, name) {
  const volumes = podSpecOf(workload.object)?.spec.volumes ?? [];
  const claim = view.list("PersistentVolumeClaim", workload.ref.namespace).find(({ spec }) => name && spec?.volumeName === name);
  const index = volumes.findIndex(
    (it) => claim ? it?.persistentVolumeClaim?.claimName === claim.metadata.name : it?.name === name
  );
  const field = (...path) => {
    const exact = podField(workload, "volumes", index, ...path);
    return index < 0 ? podField(workload) : valueAt(workload.object, exact.path) === void 0 ? podField(workload, "volumes", index) : exact;
  };
  return { name: volumes[index]?.name ?? name, field };
}
function explain3(view, error, node) {
  if (error.type === "host-path") {
    const provide = view.onKind ? "kind's node is a container: bring the path in with extraMounts in `kind-config`" : "Create it on the nodes";
    const orCreate = { directory: ", use type DirectoryOrCreate", file: ", use type FileOrCreate" }[error.wanted.trim()] ?? "";
    return {
      why: `node ${node} has no ${error.wanted.trim()} at ${error.path}`,
      fix: `${provide}${orCreate}, or use another kind of volume.`,
      path: ["hostPath", "path"]
    };
  }
  if (error.type === "driver") {
    return {
      why: `the CSI driver ${error.driver} is not installed on node ${node}`,
      fix: "Install the driver first, or turn this volume off for this cluster.",
      path: ["csi", "driver"]
    };
  }
  const fix = error.type === "multi-attach" ? "A ReadWriteOnce volume serves one node at a time: run one replica, with the Recreate strategy." : "Check the volume's source, and the log of its driver on that node.";
  return { why: clip(error.reason, 200), fix, path: [] };
}
function volumeFaults(view) {
  const usesHost = (workload) => podSpecOf(workload.object)?.spec.volumes?.some((volume) => volume?.hostPath);
  return pendingPods(view).flatMap(({ workload, pod }) => {
    if (!awaitsVolumes(view, pod.object)) return [];
    const events = view.eventsOf(pod.object);
    const isAttached = events.some(({ reason }) => reason === "SuccessfulAttachVolume");
    const failures = events.filter(
      ({ reason, message }) => reason === "FailedAttachVolume" ? !isAttached : /^Failed(?:Mount|MapVolume)$/.test(reason) && parseUnfound(message).length === 0
    ).map((event) => ({ event, error: parseMountError(event.message) }));
    const telling = failures.filter(({ error }) => error.type !== "slow");
    return (telling.length > 0 ? telling : failures.filter(({ event }) => event.count > 1).slice(-1)).map(
      ({ event, error }) => {
        const volume = volumeOf(view, workload, error.volume);
        const { why, fix, path } = explain3(view, error, pod.object.spec?.nodeName);
        const isSlow = error.type === "slow" || error.type === "multi-attach";
        const unmendable = error.type === "host-path" && isBeyondRelease(view, workload.ref, []) && view.workloads.every((it) => it === workload || !usesHost(it));
        return {
          subject: workload.ref,
          key: volume.name,
          certainty: isSlow ? { class: "open" } : { class: "probable", since: event.firstSeenAt, unmendable },
          hope: unmendable && view.onKind ? void 0 : retryHope(view, workload.ref, event),
          specificity: error.type === "slow" ? "symptom" : void 0,
          blame: error.type === "host-path" ? "values" : "cluster",
          title: `${nameOf(workload)} cannot mount ${volume.name ? `volume "${volume.name}"` : "its volumes"}: ${why}`,
          evidence: [eventLine(event)],
          fix,
          chain: [`Pod/${pod.object.metadata.name}: ${event.reason}`],
          targets: [targetOf(workload, volume.field(...path))]
        };
      }
    );
  });
}
function mountPointFaults(view) {
  return podContainers(view).flatMap(({ workload, pod, spec, status, runs }) => {
    if (!status || status.state?.running || pod !== workload.pods.at(-1)) return [];
    const { waiting, terminated } = status.state ?? {};
    const last = waiting?.reason === "CrashLoopBackOff" ? status.lastState?.terminated : terminated ?? waiting;
    const isRuntimes = /^(?:StartError|ContainerCannotRun|RunContainerError|CreateContainer(?:Config)?Error)$/.test(
      last?.reason ?? ""
    );
    const error = isRuntimes ? parseContainerMountError(last?.message ?? "") : void 0;
    if (!error) return [];
    const mounts = containersOf(workload.object).find(({ container }) => container.name === spec.name)?.container.volumeMounts ?? [];
    const index = mounts.findIndex(
      (it) => error.type === "mount-point" ? it?.mountPath === error.path : it?.name === error.volume && it.subPath
    );
    const mount = mounts[index];
    const field = containerField(
      workload,
      spec.name,
      "volumeMounts",
      ...mount ? [index, mount.subPath ? "subPath" : "mountPath"] : []
    );
    const overFile = mount?.subPath ? `The volume has no file "${mount.subPath}", so the kubelet made a folder of that name. Make subPath one of its keys.` : "A volume is a folder, and the image has a file there. Add a subPath to mount one file of it.";
    return [
      {
        subject: workload.ref,
        container: spec.name,
        certainty: {
          class: "probable",
          since: runs[0]?.firstSeenAt ?? pod.changedAt,
          unmendable: error.reason === "not a directory" && isBeyondRelease(view, workload.ref, [])
        },
        blame: "chart",
        title: `${nameOf(workload)} cannot start: container "${spec.name}" cannot mount volume "${mount?.name ?? error.volume}"${error.type === "mount-point" ? ` at ${error.path}` : ""}: ${error.reason}`,
        evidence: [`${last?.reason}: ${abridge(last?.message ?? "")}`],
        fix: error.reason === "not a directory" ? overFile : "Check mountPath and subPath. A mount point cannot be made inside a volume that is read-only.",
        chain: [`Pod/${pod.object.metadata.name}: ${last?.reason}`],
        targets: [targetOf(workload, field)]
      }
    ];
  });
}
var mountFailed = {
  id: "mount-failed",
  family: "storage",
  specificity: "cause",
  docs: {
    finds: "A volume cannot be attached or mounted: a `hostPath` that the node lacks, a CSI driver that is absent or refuses, or a `subPath` or `mountPath` that puts a folder over a file.",
    stops: "After 30 s of the same error; on kind after 5 s for a host path or a mount point. At the deadline for time-outs and for a volume that another node still holds.",
    fix: "Correct the volume's source or its mount."
  },
  check: (view) => [...volumeFaults(view), ...mountPointFaults(view)]
};

// src/diagnose/rules/storage/storage-class-missing.ts
var storageClassMissing = {
  id: "storage-class-missing",
  family: "storage",
  specificity: "cause",
  docs: {
    finds: "A claim names a StorageClass that the cluster does not have, or names none in a cluster without a default.",
    stops: "After 30 s. On kind after 5 s, if nothing installed could create the class.",
    fix: "Leave the class empty to get the cluster's default, or name one that it has."
  },
  check: (view) => pendingClaims(view).filter((pending) => lacksClass(view, pending)).map((pending) => {
    const { subject, label, className, since, events, blocked } = pending;
    const classes = view.list("StorageClass");
    const names2 = classes.map((it) => `${it.metadata.name}${isDefault(it) ? " (the default)" : ""}`);
    const fallback = classes.find(isDefault)?.metadata.name;
    const meant = className && nearMiss(
      className,
      classes.map(({ metadata }) => metadata.name)
    );
    const target = pending.target("storageClassName");
    const event = events.findLast(({ reason }) => reason === "ProvisioningFailed" || reason === "FailedBinding");
    const unmendable = view.isListed("StorageClass") && view.isListed("PersistentVolume") && isBeyondRelease(view, subject, STORAGE);
    const choose = fallback ? `Leave the storage class unset to get "${fallback}"` : classes.length > 0 ? "Name a class that the cluster has" : "Install a storage provisioner";
    return {
      subject,
      shared: className ?? "no default",
      certainty: holdsUp(view, pending) ? { class: "probable", since, unmendable } : { class: "warning" },
      blame: className ? "values" : "cluster",
      title: `${label} gets no volume: ${className ? `StorageClass "${className}" does not exist` : "it names no StorageClass, and the cluster has no default"}`,
      evidence: [
        ...event ? [eventLine(event)] : [],
        ...view.isListed("StorageClass") ? [`The cluster has ${listOf(names2) || "no StorageClass"}.`] : [],
        ...blocked ? [blocked.evidence] : []
      ],
      fix: meant ? `Did you mean "${meant}"?` : `${choose}, or ${className ? `create "${className}" first${view.onKind ? " with `manifests`" : ""}` : "mark one as the default"}.`,
      chain: [
        `PersistentVolumeClaim/${pending.claim.metadata.name}: Pending`,
        className ? `no StorageClass/${className}` : "no default StorageClass"
      ].slice(subject.kind === "PersistentVolumeClaim" ? 1 : 0),
      targets: [target],
      edits: meant && target.kind === "field" ? [{ kind: "replace", object: target.object, path: target.path, from: className, to: meant }] : []
    };
  })
};

// src/diagnose/rules/storage/misfit.ts
function misfitOf(view, pending) {
  const { metadata, spec = {} } = pending.claim;
  const { accessModes = [], volumeMode = "Filesystem", volumeName, selector } = spec;
  const size = spec.resources?.requests?.storage;
  const group = pending.className ? `of class "${pending.className}"` : "without a class";
  const capacity = (volume) => parseQuantity(volume.spec?.capacity?.storage) ?? 0;
  const offered = (volumes) => [...new Set(volumes.flatMap((volume) => volume.spec?.accessModes ?? []))];
  const isFree = ({ spec: it, status }) => !it?.claimRef || it.claimRef.name === metadata.name && it.claimRef.namespace === metadata.namespace && status?.phase !== "Released";
  const demands = [
    [
      (volume) => !volumeName || volume.metadata.name === volumeName,
      () => volumeName ? {
        why: `there is no PersistentVolume "${volumeName}" ${group}`,
        fix: "Leave volumeName out, or create that volume with the same class as the claim.",
        path: ["volumeName"]
      } : {
        why: `there is no PersistentVolume ${group}, and nothing provisions one`,
        fix: pending.className ? "Create a volume of that class, or name a class that has a provisioner." : "An empty storageClassName turns provisioning off: leave the field out to get the default class.",
        path: ["storageClassName"]
      }
    ],
    [
      (volume) => accessModes.every((mode) => volume.spec?.accessModes?.includes(mode)),
      (left2) => ({
        why: `it asks for ${listOf(accessModes)}, and the volumes ${group} offer only ${listOf(offered(left2))}`,
        fix: `Ask for ${offered(left2)[0]}, or name a class that offers ${listOf(accessModes)}.`,
        path: [
          "accessModes",
          Math.max(
            0,
            accessModes.findIndex((mode) => !offered(left2).includes(mode))
          )
        ]
      })
    ],
    [
      (volume) => (volume.spec?.volumeMode ?? "Filesystem") === volumeMode,
      () => ({
        why: `no volume ${group} has volumeMode ${volumeMode}`,
        fix: "Change volumeMode, or name a class that offers it.",
        path: ["volumeMode"]
      })
    ],
    [
      (volume) => !selector || matchesSelector(selector, volume.metadata.labels),
      () => ({
        why: `no volume ${group} has the labels of its selector`,
        fix: "Leave the selector out, or label a volume.",
        path: ["selector"]
      })
    ],
    [
      (volume) => capacity(volume) >= (parseQuantity(size) ?? 0),
      (left2) => {
        const largest = formatQuantity(
          "storage",
          left2.reduce((most, volume) => Math.max(most, capacity(volume)), 0)
        );
        return {
          why: `it asks for ${size}, and the largest volume ${group} has ${largest}`,
          fix: `Ask for ${largest} or less.`,
          path: ["resources", "requests", "storage"]
        };
      }
    ],
    [
      isFree,
      () => ({
        why: `every volume ${group} that would fit is bound to another claim, or released and not yet reclaimed`,
        fix: "Add a volume, or clear claimRef on one that is Released.",
        path: [volumeName ? "volumeName" : "storageClassName"]
      })
    ]
  ];
  let left = volumesFor(view, pending);
  for (const [fits, explain4] of demands) {
    const next = left.filter(fits);
    if (next.length === 0) return explain4(left);
    left = next;
  }
  return void 0;
}

// src/diagnose/rules/storage/volume-unbound.ts
function provisioning(view, { claim, events, storageClass, since }) {
  const { annotations = {} } = claim.metadata;
  const provisioner = storageClass?.provisioner ?? annotations["volume.kubernetes.io/storage-provisioner"];
  const failure = events.findLast(({ reason }) => reason === "ProvisioningFailed");
  const path = ["storageClassName"];
  const isRetrying = events.some(
    ({ reason, lastSeenAt }) => reason === "Provisioning" && lastSeenAt > (failure?.lastSeenAt ?? 0)
  );
  if (failure && !isRetrying && !/deadline ?exceeded|timed out|timeout|Aborted|in progress|already exists|not found$/i.test(failure.message)) {
    const reason = clip(
      failure.message.replace(
        /^failed to provision volume with StorageClass "[^"]*": (?:rpc error: code = \w+ desc = )?/,
        ""
      ),
      200
    );
    const modes = listOf(claim.spec?.accessModes ?? []);
    return /access ?mode|capabilit|ReadWrite|MULTI_NODE/i.test(reason) ? {
      why: `it asks for ${modes}, and ${provisioner} says "${reason}"`,
      fix: `Ask for ReadWriteOnce, or name a class that offers ${modes}.`,
      path: ["accessModes", 0],
      since: failure.firstSeenAt,
      final: true
    } : {
      why: `${provisioner} says "${reason}"`,
      fix: "Change the claim to suit the provisioner, or see its log.",
      path,
      since: failure.firstSeenAt
    };
  }
  const asked = events.find(({ reason }) => reason === "ExternalProvisioning");
  if (!asked && !failure && !annotations["volume.kubernetes.io/storage-provisioner"]) return void 0;
  const fix = `See that the provisioner ${provisioner} is installed and running, or name another class.`;
  const mayBeAtWork = events.length === 0 || view.onKind && provisioner === "rancher.io/local-path";
  return failure || isRetrying || mayBeAtWork ? {
    why: `${provisioner} has not finished making it`,
    fix,
    path,
    since,
    hope: `${provisioner} is making the volume`
  } : { why: `the provisioner ${provisioner} has not answered`, fix, path, since: asked?.firstSeenAt ?? since };
}
function troubleOf(view, pending) {
  const { claim, storageClass, className, blocked, since } = pending;
  if (lacksClass(view, pending) || className === void 0 && view.list("StorageClass").some(isDefault))
    return void 0;
  const waitsForPod = storageClass?.volumeBindingMode === "WaitForFirstConsumer" && !claim.spec?.volumeName;
  const isKnown = view.isListed("PersistentVolume") && (view.isListed("StorageClass") || className === "");
  const isStatic = isKnown && (!storageClass || storageClass.provisioner === "kubernetes.io/no-provisioner" || claim.spec?.volumeName);
  const misfit = isStatic && (blocked || !waitsForPod) ? misfitOf(view, pending) : void 0;
  if (misfit) return { ...misfit, since: waitsForPod ? blocked?.since ?? since : since, final: true };
  const provisioned = isStatic ? void 0 : provisioning(view, pending);
  if (provisioned) return provisioned;
  if (!blocked || !/didn't find available|free storage/.test(blocked.reasons[0]?.text ?? "")) return void 0;
  const asks = `${claim.spec?.resources?.requests?.storage} as ${listOf(claim.spec?.accessModes ?? [])}`;
  return {
    why: `no node that its pod could use can have ${asks} of class "${className}"`,
    fix: "Check the volumes' node affinity and the class's allowedTopologies.",
    path: ["storageClassName"],
    since: blocked.since
  };
}
function unboundClaims(view) {
  return pendingClaims(view).flatMap((pending) => {
    const { claim, subject, label, key, events, blocked } = pending;
    const trouble = troubleOf(view, pending);
    if (!trouble) return [];
    const { why, fix, path, since, final, hope } = trouble;
    const unmendable = final && isBeyondRelease(view, subject, STORAGE);
    const event = events.findLast(({ reason }) => /Failed|Provisioning|Mismatch/.test(reason));
    const isHarmless = !holdsUp(view, pending);
    return [
      {
        subject,
        key,
        certainty: isHarmless ? { class: "warning" } : { class: "probable", since, unmendable },
        hope: hope ?? (blocked && nodeHope(view, blocked.pod)),
        blame: final ? "values" : "cluster",
        title: `${label} gets no volume: ${why}`,
        evidence: [...event ? [eventLine(event)] : [], ...blocked ? [blocked.evidence] : []],
        fix,
        chain: [subject.kind === claim.kind ? "Pending" : `${claim.kind}/${claim.metadata.name}: Pending`],
        targets: [pending.target(...path)]
      }
    ];
  });
}
function unusableClaims(view, stuck) {
  const { workload, pod, reasons, since, evidence } = stuck;
  const text = reasons[0]?.text ?? "";
  const written2 = referencesOf(workload.object).filter(({ kind }) => kind === "PersistentVolumeClaim");
  const [, name] = /^persistentvolumeclaim "([^"]*)" not found/.exec(text) ?? [];
  if (name) {
    const ref = { kind: "PersistentVolumeClaim", name, namespace: pod.metadata.namespace };
    const path = written2.find((it) => it.name === name)?.path;
    if (!path || view.lookup(ref).object) return [];
    const absence2 = explainAbsence(view, ref, { object: workload.ref, path });
    const unmendable = view.onKind && isBeyondRelease(view, workload.ref, ["persistentvolumeclaims"]);
    return [
      {
        ...absence2,
        subject: workload.ref,
        shared: `${ref.namespace}/${name}`,
        certainty: { class: "probable", since, unmendable },
        title: `${nameOf(workload)} cannot be scheduled: PersistentVolumeClaim "${name}", which it mounts, does not exist`,
        evidence: [evidence, ...absence2.evidence],
        chain: [`Pod/${pod.metadata.name}: Unschedulable`, `no ${ref.kind}/${name}`]
      }
    ];
  }
  if (!/node affinity|volume zone|max volume count|ReadWriteOncePod|being deleted/.test(text)) return [];
  const names2 = claimNamesOf(pod);
  const sharers = view.list("Pod", pod.metadata.namespace).filter((other) => other.spec?.nodeName && claimNamesOf(other).some((it) => names2.includes(it)));
  const isExclusive = text.includes("ReadWriteOncePod");
  return [
    schedulingSuspicion(view, stuck, {
      blame: isExclusive ? "values" : "cluster",
      passing: true,
      rivals: sharers,
      hasRoom: isExclusive && sharers.length === 0,
      needs: view.list("PersistentVolumeClaim", pod.metadata.namespace).filter(({ metadata }) => names2.includes(metadata.name)).map(refOf),
      why: `it cannot use claim ${listOf(names2.map((it) => `"${it}"`))}: ${text}`,
      fix: isExclusive ? "Only one pod at a time may mount the claim: run one replica, with the Recreate strategy." : "Let the pod run on a node that can reach the volume, or make a new claim.",
      targets: [
        { kind: "field", ...written2[0] ? { object: workload.ref, path: written2[0].path } : podField(workload) }
      ]
    })
  ];
}
var volumeUnbound = {
  id: "volume-unbound",
  family: "storage",
  specificity: "cause",
  docs: {
    finds: "A claim gets no volume, because none fits its access mode, size or selector or because its provisioner refuses or is silent. Also a pod whose claim does not exist, or whose volume no node can reach.",
    stops: "After 30 s, unless a provisioner is at work on it. On kind after 5 s, if nothing installed could mend it.",
    fix: "Ask for what the class offers, or name another class."
  },
  check: (view) => [
    ...unboundClaims(view),
    ...unscheduledFor(view, "volume").flatMap((stuck) => unusableClaims(view, stuck))
  ]
};

// src/diagnose/registry.ts
var RULES = [
  // chart
  chartInvalid,
  dependencyMissing,
  templateError,
  yamlInvalid,
  valuesSchema,
  apiRemoved,
  crdMissing,
  manifestInvalid,
  unusedValue,
  // release
  ownershipConflict,
  immutableField,
  applyConflict,
  releaseLocked,
  releaseTooLarge,
  installerForbidden,
  namespaceMissing,
  // references
  serviceAccountMissing,
  secretMissing,
  configMapMissing,
  keyMissing,
  classMissing,
  // admission
  quotaExceeded,
  limitRange2,
  podSecurity2,
  admissionDenied,
  webhookUnavailable,
  // scheduling
  noNodes,
  untoleratedTaint,
  insufficientResources,
  tooManyPods,
  nodeSelectorMismatch,
  antiAffinity,
  hostPortConflict,
  neverScheduled,
  // storage
  storageClassMissing,
  volumeUnbound,
  claimUnused,
  mountFailed,
  // images
  imageNotFound,
  imageAuth,
  imageUnreachable,
  imageNameInvalid,
  imageNotLoaded,
  wrongArchitecture,
  // hooks
  hookLeftover,
  hookAnnotation,
  hookOrdering,
  hookDeadlock,
  hookNeverExits,
  hookFailed,
  jobFailed,
  testFailed,
  hookTimeout,
  // containers
  commandNotFound,
  runAsRoot,
  oomKilled,
  filesystemDenied,
  workloadForbidden,
  dependencyUnreachable,
  exitsImmediately,
  crashLoop,
  // probes
  livenessKilling,
  readinessFailing,
  // services
  serviceNoEndpoints,
  loadBalancerPending,
  // once-ready
  unstable,
  rolloutChurn,
  // other
  resourceNotReady,
  clusterUnreachable,
  helmStalled,
  unexplained
];

export {
  clip,
  throughServices,
  configuredServices,
  claimsOf,
  helpersOf,
  hopeBeside,
  isOutOfReach,
  deadlineAfter,
  helmStandsStill,
  endingOf,
  judge,
  RULES
};
