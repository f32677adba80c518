import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  CHANGE_NAMES,
  SOME_FOLDER,
  achievementsOf,
  applyCommand,
  causesOf,
  compareReports,
  excerptOf,
  faultsOf,
  focusOf,
  helmWordsOf,
  logsOf,
  notesOf,
  patchPath,
  placeOf,
  runNames,
  seriesOf,
  standingOf,
  tallyOf,
  unaccountedRuns
} from "./shared-report-evidence-logs.js";
import {
  boundedLines,
  oneLine,
  plainLine
} from "./shared-report-plain.js";
import {
  durationOf
} from "./shared-model-words.js";

// src/report/terminal/fault.ts
var MARKS = {
  passed: ["\u2713", "green"],
  failed: ["\u2717", "red"],
  error: ["\u2717", "red"],
  skipped: ["-", "dim"],
  warning: ["!", "yellow"]
};
var indented = (lines) => lines.map((line) => `  ${line}`);
function headline(screen, tone, text, aside) {
  const lines = screen.wrap(text, 2, "bold").map((line, index) => `${index ? " " : screen.paint(...MARKS[tone])} ${line}`);
  return aside ? [...lines.slice(0, -1), `${lines.at(-1)}  ${screen.paint(`[${aside}]`, "dim")}`] : lines;
}
function quote(screen, caption, lines) {
  const gutter = screen.paint("\u2502", "dim");
  return [...screen.wrap(caption, 2, "dim"), ...lines.map((line) => `${gutter} ${screen.paint(line)}`.trimEnd())];
}
function source(screen, location) {
  const lines = excerptOf(location);
  const place = `${screen.paint(placeOf(location), "cyan")}${location.key ? screen.paint(` (${location.key})`, "dim") : ""}`;
  if (lines.length === 0) return [`at ${place}`];
  return [
    `${screen.paint(`${" ".repeat((lines[0]?.number.length ?? 0) + 3)}\u256D\u2500`, "dim")} ${place}`,
    ...lines.map(
      ({ number, text, marked }) => marked ? screen.paint(`> ${number} \u2502 ${text}`, "bold", "yellow") : screen.paint(`  ${number} \u2502 ${text}`.trimEnd(), "dim")
    )
  ];
}
function diff(screen, patch) {
  const styleOf = (line) => /^(?:---|\+\+\+) |^[^+-]/.test(line) ? "dim" : line.startsWith("+") ? "green" : "red";
  return boundedLines(patch, 60, 240).filter((line) => !/^(?:diff --git|---) /.test(line)).map((line) => `  ${screen.paint(line, styleOf(line))}`);
}
function lastWords(screen, { report, snapshot }) {
  if (!snapshot) return [];
  const quoted = oneLine(
    causesOf(report).flatMap(({ title, evidence }) => [title, ...evidence]).join(" "),
    1e5
  );
  const isNew = (lines) => lines.some((line) => !quoted.includes(oneLine(line.replace(/^Error: (?:[A-Z ]+: )?/, ""), 200).replace(/…$/, "")));
  const log = logsOf(focusOf(report, snapshot)).find(({ failing, ofCause }) => failing && ofCause);
  const helm = helmWordsOf(snapshot).findLast(({ failed }) => failed);
  const error = boundedLines(helm?.text.slice(Math.max(0, helm.text.search(/^Error: /m))) ?? "", 15, 600);
  return [
    ...log && isNew(log.lines.slice(-3)) ? quote(screen, log.caption, boundedLines(log.lines.slice(-10), 15, 300)) : [],
    ...isNew(error) ? quote(screen, "Helm said:", error) : []
  ];
}
function ofFault(screen, { finding, runs, symptoms }, account, isCause) {
  const { report, outcomes } = account;
  const [run] = runs;
  const [location, other] = finding.locations;
  const outcome = causesOf(run)[0] === finding ? outcomes.find((candidate) => candidate.report === run) : void 0;
  const body = [
    ...report.runs.length > 1 ? screen.wrap(`in ${runNames(runs)}`, 2, "dim") : [],
    ...finding.chain.length > 1 ? screen.wrap(finding.chain.join(" \u2192 "), 2) : [],
    ...(isCause ? boundedLines(finding.evidence, 20, 1e3) : []).flatMap(
      (line) => screen.wrap(line, 4).map((part, index) => `${index ? " " : "\u2022"} ${part}`)
    ),
    ...outcome ? lastWords(screen, outcome) : [],
    ...location ? source(screen, isCause ? location : { ...location, excerpt: void 0 }) : [],
    ...other && isCause ? source(screen, { ...other, excerpt: void 0 }) : [],
    ...finding.fix ? screen.wrap(`Fix: ${finding.fix}`, 2, "green") : [],
    ...finding.patch && isCause ? [
      ...diff(screen, finding.patch),
      screen.paint(
        `To apply it: ${applyCommand(finding.patch, `${screen.folder ?? SOME_FOLDER}/${patchPath(report, run, finding)}`)}`,
        "dim"
      )
    ] : [],
    ...symptoms.slice(0, 10).flatMap(({ title }) => screen.wrap(`It also causes: ${title}`, 2, "dim"))
  ];
  return [...headline(screen, isCause ? "failed" : "warning", finding.title, finding.rule), ...indented(body)];
}
function ofProblem(screen, { message, detail, fix, location }) {
  const body = [
    ...location?.file ? source(screen, location) : [],
    ...detail?.trim() ? quote(screen, "", boundedLines(detail, 30, 600)) : [],
    ...fix ? screen.wrap(`Fix: ${fix}`, 2, "green") : []
  ];
  return [...headline(screen, "error", message), ...indented(body)];
}

// src/report/terminal/screen.ts
import { styleText } from "node:util";
function screenOf({ color, columns, folder }) {
  const paint = (text, ...styles) => color && styles.length > 0 ? styleText(styles, plainLine(text), { validateStream: false }) : plainLine(text);
  function wrap(text, indent, ...styles) {
    const width = columns ? Math.max(40, Math.min(columns, 120) - indent) : Number.POSITIVE_INFINITY;
    const lines = [];
    for (const word of oneLine(text, 2e3).split(" ")) {
      const last = lines.at(-1);
      if (last !== void 0 && last.length + word.length < width) lines[lines.length - 1] = `${last} ${word}`;
      else if (word) lines.push(word);
    }
    return lines.map((line) => paint(line, ...styles));
  }
  return { paint, wrap, folder };
}

// src/report/terminal.ts
var MOST_FAULTS = 20;
function verdict(screen, { report, outcomes }) {
  const [only, second] = outcomes;
  if (!only) return report.errors.length > 0 ? [] : headline(screen, report.result, `${tallyOf(report)}.`);
  const series = seriesOf(report.runs);
  const width = Math.min(60, Math.max(...series.map(({ id }) => id.length)));
  const standingWidth = Math.max(...series.map((one) => standingOf(one).length));
  const rows = series.map((one) => {
    const { worst } = one;
    const why = causesOf(worst)[0]?.rule ?? (worst.result === "passed" ? durationOf(worst.durationMs) : worst.reason);
    return `${screen.paint(...MARKS[worst.result])} ${screen.paint(`${one.id.padEnd(width)}  ${standingOf(one).padEnd(standingWidth)}`)}  ${screen.paint(oneLine(why, 300), "dim")}`;
  });
  if (second) return [...indented(rows), ...headline(screen, report.result, `${tallyOf(report)}.`)];
  const { report: run, snapshot } = only;
  const [name, time] = [run.release || run.id, durationOf(run.durationMs)];
  if (run.result === "passed")
    return headline(screen, "passed", `${name} passed in ${time}. ${snapshot ? achievementsOf(snapshot) : ""}`);
  const ending = { failed: `failed after ${time}`, error: "could not be judged", skipped: "was skipped" }[run.result];
  return headline(screen, run.result, `${name} ${ending}. ${run.reason}`);
}
function renderTerminal(account, options) {
  const screen = screenOf(options);
  const { report, previous } = account;
  const { causes, warnings, ignored } = faultsOf(report);
  const unaccounted = new Set(unaccountedRuns(report));
  const untold = Math.max(0, causes.length - MOST_FAULTS) + Math.max(0, warnings.length - MOST_FAULTS);
  const remarks = [
    ...untold > 0 ? [`report.json has ${untold} more findings.`] : [],
    ...(previous ? compareReports(report, previous) : []).map(
      ({ kind, runId, finding }) => `${CHANGE_NAMES[kind]}: ${finding.rule} in ${runId}`
    ),
    ...ignored.map(({ finding }) => `Ignored: ${finding.title} (${finding.rule})`),
    ...notesOf(account).map((note) => `Note: ${note}`)
  ];
  const paragraphs = [
    ...causes.slice(0, MOST_FAULTS).map((fault) => ofFault(screen, fault, account, true)),
    ...report.errors.map((problem) => ofProblem(screen, problem)),
    ...account.outcomes.filter((outcome) => unaccounted.has(outcome.report)).map((outcome) => indented(lastWords(screen, outcome))),
    ...warnings.slice(0, MOST_FAULTS).map((fault) => ofFault(screen, fault, account, false)),
    indented(remarks.flatMap((remark) => screen.wrap(remark, 2, "dim"))),
    verdict(screen, account)
  ];
  return `${paragraphs.filter((lines) => lines.length > 0).map((lines) => lines.join("\n")).join("\n\n")}
`;
}

export {
  renderTerminal
};
