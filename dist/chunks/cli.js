import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  HELM_FLAGS,
  INPUTS,
  exitResultOf,
  explainSnapshot,
  isInputName,
  parseBoolean,
  parseSnapshot,
  publish,
  readExpressions,
  readSaved,
  redactedRuns,
  renderTerminal,
  reportFolderOf,
  resultOf,
  runSession,
  splitManifest,
  withoutToken,
  wrapText
} from "./shared-report-junit.js";
import {
  cleanUp
} from "./shared-cleanup-cleanup.js";
import {
  commandEnvironment,
  createRedactor,
  exitWith,
  interruption,
  keepHeapSmall,
  readAtMost,
  readLimited,
  scrubEnvironment
} from "./shared-cleanup-removal.js";
import {
  redactReport
} from "./shared-report-summary.js";
import {
  MANIFEST_FILE_BYTES,
  ProblemError,
  decodeText,
  didYouMean,
  expressionsFor,
  labelOf,
  messageOf,
  oneLine,
  pastLimit,
  plainLine,
  problemsOf,
  quote,
  readinessOf,
  refOf,
  sentencesOf
} from "./shared-model-limits.js";

// package.json
var package_default = {
  name: "helm-verify",
  version: "1.0.0",
  description: "Installs a Helm chart, supervises its hooks, and names the cause of a failure on the line to fix",
  license: "Apache-2.0",
  type: "module",
  bin: {
    "helm-verify": "dist/cli.js"
  },
  files: [
    "dist",
    "schema",
    "action.yml"
  ],
  engines: {
    node: ">=24"
  },
  scripts: {
    lint: "biome check .",
    typecheck: "tsc",
    start: "exec node scripts/dev.js scripts/start.ts",
    test: "exec node scripts/dev.js scripts/test.ts",
    bench: "exec node scripts/dev.js scripts/bench.ts",
    bundle: "node scripts/dev.js scripts/bundle.ts"
  },
  devDependencies: {
    "@actions/core": "3.0.1",
    "@actions/exec": "3.0.0",
    "@actions/github": "9.1.1",
    "@biomejs/biome": "2.6.11",
    "@exodus/bytes": "1.16.0",
    "@kubernetes/client-node": "2.0.2",
    "@marcbachmann/cel-js": "8.0.0",
    "@types/node": "24.19.5",
    "@types/semver": "7.8.0",
    "@vitest/coverage-v8": "5.1.2",
    diff: "10.0.1",
    esbuild: "0.28.2",
    "fast-check": "5.0.1",
    "markdown-it": "15.0.3",
    saxes: "6.0.0",
    semver: "7.8.6",
    shlex: "3.0.0",
    tar: "8.2.0",
    typescript: "7.1.2",
    undici: "8.14.1",
    valibot: "1.6.0",
    vitest: "5.1.2",
    yaml: "2.9.1"
  }
};

// src/cli/arguments.ts
import { parseArgs } from "node:util";
var FLAG = /^(--?[a-z][\w-]*)(?:=(.*))?$/is;
var SHORT_FLAGS = { "-f": "values-files", "-n": "namespace" };
var VALUES_FILE = /^(?!null$|~$|---)(?:https?:\/\/)?[^\s:={#][^:={#\n]*$/;
var COMMANDS = ["watch", "explain", "merge", "health"];
var HELM_COMMANDS = /^(?:uninstall|delete|rollback|test|lint|template|status|history|get|show|package|pull|diff|verify)$/;
function parseArguments(args) {
  const [first = "help", second] = args;
  if (args.length === 1 && ["--version", "version"].includes(first)) return { type: "version" };
  if (first === "help" || first === "explain" && isHelp(second)) return { type: "help" };
  if (first === "health") return parseHealth(args.slice(1));
  if (first === "explain") {
    if (second && !args.some((arg) => FLAG.test(arg))) return { type: "explain", snapshots: args.slice(1) };
    throw new ProblemError({ message: "explain takes the paths of one snapshot.json or more, and nothing else." });
  }
  if (first === "merge") return parseInputs(args.slice(1), reportsOf);
  if (first !== "watch") return parseInputs(args, chartOf);
  const end = args.includes("--") ? args.indexOf("--") : args.length;
  const [flags, argv] = [args.slice(1, end), args.slice(end + 1)];
  if (!argv[0] && !isHelp(flags[0]))
    throw new ProblemError({
      message: "watch takes a command after --, as in: helm-verify watch -- helm upgrade app ./app"
    });
  const command = parseInputs(flags, ([word]) => word ? `"${word}" follows no flag. The command goes after --.` : {});
  return command.type === "verify" ? { ...command, argv } : command;
}
var reportsOf = (words) => words.length > 0 ? { merge: words.join("\n") } : "merge takes report.json files, or folders that hold them.";
var chartOf = (all, inputs) => {
  const words = all.length > 1 && /^(?:install|upgrade)$/.test(all[0] ?? "") ? all.slice(1) : all;
  const [chart, release, surplus] = words.toReversed();
  if (chart === void 0) return {};
  const meant = release && didYouMean(release, COMMANDS);
  if (release && words === all && (meant || HELM_COMMANDS.test(release)))
    return `${release} is not a command of helm-verify.${meant} To name a release so, use --release.`;
  const given = ["chart", "charts", ...release ? ["release"] : []].find((name) => name in inputs);
  if (surplus === void 0 && !release?.includes("/") && !given) return { chart, ...release && { release } };
  const why = given ? `, beside --${given}` : "";
  return `"${words[0]}" follows no flag${why}. Give [RELEASE] CHART, or --charts once for each of several charts.`;
};
function parseInputs(args, operands) {
  const inputs = {};
  const words = [];
  const mistakes = [];
  const set = (name, value) => {
    inputs[name] = INPUTS[name].type === "list" && name in inputs ? `${inputs[name]}
${value}` : value;
  };
  const rest = [...args];
  for (let arg = rest.shift(); arg !== void 0; arg = rest.shift()) {
    const [, flag, inline] = /^(-[fn])=?(.+)$/s.exec(arg) ?? FLAG.exec(arg) ?? [];
    if (isHelp(flag)) return { type: "help" };
    if (!flag) {
      words.push(...arg === "--" ? rest.splice(0) : [arg]);
      continue;
    }
    const name = SHORT_FLAGS[flag] ?? flag.replace(/^--/, "");
    const value = inline ?? (takes(name, flag, rest[0]) ? rest.shift() : void 0);
    const isStrategy = name === "wait" && /^(?:watcher|legacy|hookOnly)$/.test(value ?? "");
    if (isInputName(name) && !isStrategy) {
      if (value === void 0 && !isSwitch(name)) mistakes.push(`${flag} needs a value.`);
      else set(name === "values" && VALUES_FILE.test(value ?? "") ? "values-files" : name, value ?? "true");
    } else if (HELM_FLAGS.has(flag)) set("helm-args", quote(value === void 0 ? flag : `${flag}=${value}`));
    else mistakes.push(`${flag} is not a flag of helm-verify.`);
  }
  const given = operands(words, inputs);
  if (typeof given === "string") mistakes.push(given);
  if (mistakes.length > 0) throw new ProblemError(...mistakes.map((message) => ({ message })));
  return { type: "verify", inputs: Object.assign(inputs, given) };
}
function takes(name, flag, next = "--none") {
  if (name.endsWith("-args") && isInputName(name)) return true;
  if (FLAG.test(next)) return false;
  if (!isInputName(name))
    return !HELM_FLAGS.has(flag) || flag !== "--server-side" && !!HELM_FLAGS.get(flag)?.takesValue;
  return !isSwitch(name) || parseBoolean(next) !== void 0 || /^(?:auto)?$/i.test(next.trim());
}
function parseHealth(args) {
  const lines = { type: "string", multiple: true };
  const options = {
    json: { type: "boolean" },
    help: { type: "boolean", short: "h" },
    "ready-when": lines,
    "failed-when": lines
  };
  try {
    const { values, positionals: files } = parseArgs({ args, options, allowPositionals: true });
    const { json = false, help, ...lines2 } = values;
    return help ? { type: "help" } : { type: "health", files, json, lines: lines2 };
  } catch (error) {
    const [why] = messageOf(error).split(/\.\s/);
    throw new ProblemError({ message: `${why}. health takes files, --json, --ready-when and --failed-when.` });
  }
}
function isHelp(flag) {
  return flag === "--help" || flag === "-h";
}
function isSwitch(name) {
  return INPUTS[name].type === "boolean" || INPUTS[name].choices?.includes("true") === true;
}

// src/cli/console.ts
import { styleText } from "node:util";
var STYLES = { good: "green", warning: "yellow", bad: "red", quiet: "dim" };
function progressOf(redactor) {
  return (text, tone) => {
    for (const line of redactor.text(text).split("\n").map(plainLine)) {
      process.stderr.write(`${tone ? styleText(STYLES[tone], line, { stream: process.stderr }) : line}
`);
    }
  };
}
function print(text) {
  process.stdout.write(`${text.trimEnd()}
`);
}
function printReport(account, folder, stream = process.stdout) {
  const color = styleText("red", "x", { stream }) !== "x";
  stream.write(`${renderTerminal(account, { color, folder, columns: stream.columns }).trimEnd()}
`);
}

// src/cli/explain.ts
import { basename, dirname, resolve } from "node:path";
var WHERE = "A report folder has one for each run, as runs/<id>/snapshot.json.";
function explain(paths, redactor) {
  const errors = [];
  const folders = paths.map((path) => basename(dirname(resolve(path))));
  const ids = new Set(folders).size === paths.length ? folders : paths;
  const outcomes = paths.flatMap((path, index) => {
    try {
      const { report: report2, snapshot } = explainSnapshot(parseSnapshot(readSaved(path, `The snapshot ${path}`, WHERE), path));
      return [{ report: { ...report2, id: paths.length > 1 && ids[index] || report2.id }, snapshot }];
    } catch (error) {
      errors.push(...problemsOf(error));
      return [];
    }
  });
  if (outcomes.length === 0) throw new ProblemError(...errors);
  const runs = outcomes.map(({ report: report2 }) => report2);
  const report = { version: 1, result: resultOf(runs, errors), runs, errors, notes: [] };
  printReport(redactReport({ report, outcomes }, redactor));
  return report.result;
}

// src/cli/health.ts
var LONGEST_MESSAGE = 1e3;
async function health({ files, json, lines }, redactor) {
  const problems = [];
  const refuse = ({ label }, reason) => void problems.push({ message: `${label}: ${reason}` });
  const settings = Object.entries(lines).map(([name, texts]) => [name, { label: `--${name}`, text: texts.join("\n") }]);
  const expressions = readExpressions(Object.fromEntries(settings), { refuse });
  if (problems.length > 0) throw new ProblemError(...problems);
  if (files.length === 0 && process.stdin.isTTY)
    throw new ProblemError({ message: "health takes files of objects, or reads them from a pipe." });
  const objects = [];
  for (const file of files.length > 0 ? files : ["-"]) objects.push(await objectsOf(file));
  for (const object of objects.flat()) redactor.learnObject(object);
  const used = new Set(objects.flat().flatMap((object) => expressionsFor(object, expressions)));
  for (const { input, kind } of expressions.filter((it) => !used.has(it)))
    progressOf(redactor)(`--${input} names ${kind}, and there is no such custom resource among the objects.`, "warning");
  const judged = objects.flat().map((object) => {
    const { state, reason, message } = readinessOrRefusal(object, expressions);
    const shown = (text) => oneLine(redactor.text(String(text)), LONGEST_MESSAGE);
    return { kind: object.kind, name: object.metadata.name, state, reason: shown(reason), message: shown(message) };
  });
  const rows = judged.map(
    (it) => json ? JSON.stringify(it) : `${it.state.padEnd(11)}  ${oneLine(labelOf(it), 400)}: ${it.message}`
  );
  print(rows.join("\n"));
  return judged.some(({ state }) => state === "failed" || state === "progressing") ? "failed" : "passed";
}
function readinessOrRefusal(object, expressions) {
  try {
    return readinessOf(object, expressions);
  } catch {
    throw new ProblemError({ message: `${labelOf(refOf(object))} has a field of the wrong type for a ${object.kind}.` });
  }
}
async function objectsOf(file) {
  const label = file === "-" ? "Standard input" : file;
  let text;
  try {
    text = decodeText(file === "-" ? await readInput() : readLimited(file, MANIFEST_FILE_BYTES));
  } catch (error) {
    throw new ProblemError({ message: `${label} cannot be read: ${messageOf(error)}` });
  }
  const objects = splitManifest(text, label, ["apiVersion", "kind"]).map(({ object }) => {
    const name = [object.metadata?.name, object.metadata?.generateName].find((it) => typeof it === "string") ?? "";
    return { ...object, metadata: { ...object.metadata, name } };
  });
  if (objects.length === 0) throw new ProblemError({ message: `${label} holds no Kubernetes object.` });
  return objects;
}
async function readInput() {
  const bytes = await readAtMost(process.stdin, MANIFEST_FILE_BYTES);
  if (!bytes) throw new Error(`it ${pastLimit("bytes", { bytes: MANIFEST_FILE_BYTES })}`);
  return bytes;
}

// src/cli/help.ts
var WIDTH = 100;
var INDENT = " ".repeat(6);
var INTRODUCTION = `Installs a Helm chart, supervises its hooks, and names the cause of a failure on the line to fix.

Usage:
  helm-verify [RELEASE] CHART [-f FILE] [FLAGS]       verify a chart in a kind cluster of its own
  helm-verify CHART --cluster existing [-n NAME]      verify it in the cluster of the current context
  helm-verify watch [FLAGS] -- COMMAND [ARG...]       run your own deploy, and explain its releases
  helm-verify explain SNAPSHOT...                     give a report again from saved snapshot.json files
  helm-verify merge [FLAGS] REPORT...                 join the reports of shards and matrix legs
  helm-verify health [--json] [FILE...]               say how each object in YAML or JSON would be judged
  helm-verify --help | --version

It exits 0 when the result is passed, 1 when it is failed, and 2 when it could not be judged.
watch exits with its command's code when that is not 0.
health reads standard input when no file is named, takes --ready-when and --failed-when, and exits 1
when an object has failed or is progressing.
A flag marked with ... may be repeated. -f is --values-files and -n is --namespace, and Helm's other
flags, such as --set-string, go to --helm-args.`;
var PLACEHOLDERS = { text: " TEXT", list: " ITEM ...", boolean: "[=true|false]", duration: " DURATION", count: " N" };
function helpText() {
  const groups = Map.groupBy(Object.entries(INPUTS), ([, { group }]) => group);
  const sections = [...groups].map(([group, inputs]) => {
    const heading = `${group.charAt(0).toUpperCase()}${group.slice(1)}:`;
    return [heading, ...inputs.map(([name, input]) => describe(name, input))].join("\n");
  });
  return [INTRODUCTION, ...sections].join("\n\n");
}
function describe(name, input) {
  const fallback = input.default ?? input.otherwise;
  const text = fallback ? `${input.help} Default: ${fallback}.` : input.help;
  const lines = wrapText(text, WIDTH - INDENT.length);
  const value = input.choices ? ` ${input.choices.join("|")}` : PLACEHOLDERS[input.type];
  return [`  --${name}${value}`, ...lines.map((line) => INDENT + line)].join("\n");
}

// src/cli/verify.ts
import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname as dirname2, join } from "node:path";
async function verify({ inputs: given, argv }, { redactor, progress }) {
  const givingUp = new AbortController();
  const signal = interruption(() => givingUp.abort(new Error("it was interrupted")));
  const { inputs, tellGitHub } = withoutToken(given, redactor);
  const temporary = process.env.RUNNER_TEMP || tmpdir();
  const scratch = mkdtempSync(join(temporary, "helm-verify-"));
  const watched = { argv, env: commandEnvironment(process.env) };
  const host = {
    watched,
    env: scrubEnvironment(process.env),
    scratch,
    workspace: process.cwd(),
    redactor,
    progress,
    signal
  };
  let report;
  try {
    const session = await runSession(inputs, host);
    report = await publishToTerminal(session, inputs, host, temporary, tellGitHub).catch(
      (error) => void progress(sentencesOf(error), "warning")
    );
    return { result: exitResultOf(session.report, session.plan), commandCode: session.report.command?.exitCode };
  } finally {
    await cleanUp({ ...host, signal: givingUp.signal }, (text) => progress(text, "warning"));
    if (report) progress(`Report: ${report}`, "quiet");
    if (report) progress(`Summary: ${join(dirname2(report), "summary.md")}`);
  }
}
async function publishToTerminal(session, inputs, host, temporary, tellGitHub) {
  const { redactor, progress, workspace, watched } = host;
  if (session.plan?.list) return void print(JSON.stringify(redactedRuns(session.plan, redactor), void 0, 2));
  const { account, report } = await publish(session, {
    redactor,
    temporary,
    folder: reportFolderOf(session, inputs, workspace)
  });
  printReport(account, report && dirname2(report), watched?.argv || inputs.watch ? process.stderr : process.stdout);
  const warning = await tellGitHub(account, session, host);
  if (warning) progress(warning, "warning");
  return report;
}

// src/cli/run.ts
var EXIT_CODES = { passed: 0, failed: 1, error: 2 };
async function run(args) {
  const redactor = createRedactor();
  const progress = progressOf(redactor);
  let command;
  try {
    command = parseArguments(args);
    if (command.type === "verify") {
      const { result, commandCode } = await verify(command, { redactor, progress });
      return commandCode || EXIT_CODES[result];
    }
    if (command.type === "explain") return EXIT_CODES[explain(command.snapshots, redactor)];
    if (command.type === "health") return EXIT_CODES[await health(command, redactor)];
    print(command.type === "help" ? helpText() : package_default.version);
    return args.length === 0 ? EXIT_CODES.error : EXIT_CODES.passed;
  } catch (error) {
    progress(sentencesOf(error), "bad");
    if (!command) progress("See helm-verify --help.");
    return EXIT_CODES.error;
  }
}

// src/cli/main.ts
keepHeapSmall();
exitWith(await run(process.argv.slice(2)));
