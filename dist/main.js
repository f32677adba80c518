import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  SCRATCH_STATE,
  createHost,
  error,
  getInput,
  info,
  saveState,
  setOutput,
  setSecret,
  warn,
  warning
} from "./chunks/shared-action-host.js";
import {
  INPUTS,
  exitResultOf,
  headLinesOf,
  linksOf,
  moved,
  publish,
  redactedRuns,
  renderTerminal,
  reportFolderOf,
  runSession,
  withoutToken
} from "./chunks/shared-report-junit.js";
import {
  createRedactor,
  exitWith,
  interruption,
  keepHeapSmall
} from "./chunks/shared-cleanup-removal.js";
import {
  NOT_THE_FIX,
  conclusionOf,
  faultsOf,
  placeOf,
  repositoryFileOf,
  runName,
  runNames,
  unexplainedRuns
} from "./chunks/shared-report-summary.js";
import {
  boundedLines,
  fixLine,
  messageOf,
  oneLine,
  plainLine,
  plural,
  sentencesOf,
  shortened,
  withoutCommands
} from "./chunks/shared-model-limits.js";

// src/action/run.ts
import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

// src/action/publish.ts
import { appendFileSync } from "node:fs";

// src/report/annotations.ts
var MOST = 10;
var LONGEST_TITLE = 255;
var LONGEST_MESSAGE = 4e3;
function ofFault({ finding, runs }, report) {
  const [location, other] = finding.locations;
  const places = [repositoryFileOf(location) ? void 0 : location, other].flatMap((place) => place ? [place] : []);
  return {
    title: finding.title,
    location,
    body: [...conclusionOf(finding), finding.chain.join(" \u2192 ") || finding.resource, ...finding.evidence],
    closing: [
      location && finding.approximate ? NOT_THE_FIX : "",
      finding.fix && `Fix: ${fixLine(finding.fix)}`,
      ...places.map(
        (place) => place.key ? `${place.key} is set in ${placeOf(place)}.` : `See also ${placeOf(place)}.`
      ),
      `Rule ${finding.rule}${report.runs.length > 1 ? `, in ${runNames(runs)}` : ""}.`
    ]
  };
}
function ofProblem({ message, detail, fix, location }) {
  return { title: message, location, body: [message, detail ?? ""], closing: [fix ? `Fix: ${fixLine(fix)}` : ""] };
}
function finish({ title, body, closing, location }, level) {
  const whole = withoutCommands(oneLine(title));
  const opening = whole.length > LONGEST_TITLE && body[0] !== title ? [whole] : [];
  const ending = withoutCommands(
    shortened(
      closing.map((line) => oneLine(line)).filter(Boolean).join("\n"),
      LONGEST_MESSAGE / 2
    )
  );
  const evidence = withoutCommands([...opening, ...boundedLines(body.filter(Boolean), 30, 1e3)].join("\n"));
  const file = repositoryFileOf(location);
  return {
    level,
    title: shortened(whole, LONGEST_TITLE),
    message: `${shortened(evidence, LONGEST_MESSAGE - ending.length)}
${ending}`.trim(),
    ...file && { file, line: location?.line, endLine: location?.endLine }
  };
}
function limited(drafts, level) {
  const more = drafts.length > MOST ? `The job summary has ${plural(drafts.length - MOST, `more ${level}`)}.` : "";
  return drafts.slice(0, MOST).map((draft, index) => finish(index === MOST - 1 ? { ...draft, closing: [...draft.closing, more] } : draft, level));
}
function annotationsOf({ report }) {
  const { causes, warnings } = faultsOf(report);
  const unexplained = [...Map.groupBy(unexplainedRuns(report), ({ reason }) => reason)].filter(([reason]) => !report.errors.some(({ message }) => reason.includes(message))).map(([reason, runs]) => ({
    message: `${runs.length === 1 && runs[0] ? runName(runs[0]) : runNames(runs)}: ${reason}`
  }));
  const errors = [
    ...causes.map((fault) => ofFault(fault, report)),
    ...[...report.errors, ...unexplained].map(ofProblem)
  ];
  const cautions = warnings.map((fault) => ofFault(fault, report));
  if (report.result === "passed") return limited([...errors, ...cautions], "warning");
  if (errors.length === 0) errors.push(ofProblem({ message: "Nothing was verified. The job summary says why." }));
  return [...limited(errors, "error"), ...limited(cautions, "warning")];
}
function rootCauseOf(report) {
  return faultsOf(report).causes[0]?.finding.rule ?? "";
}

// src/action/outputs.ts
var MOST_FAULTS = 100;
function outputsOf({ kubeconfig = "" }, { account, report = "" }, runs = "") {
  const { result, runs: all, comparison } = account.report;
  const listed = (faults) => faults ? JSON.stringify(faults.slice(0, MOST_FAULTS)) : "";
  const run2 = all.find(({ result: result2 }) => result2 === "failed" || result2 === "error") ?? all.findLast((it) => it.result === "passed" && it.exercises?.at(-1)?.operation !== "uninstall") ?? all.findLast(({ result: result2 }) => result2 === "passed");
  return {
    result,
    "root-cause": rootCauseOf(account.report),
    report,
    release: run2?.release ?? "",
    namespace: run2?.namespace ?? "",
    revision: String(run2?.revision ?? ""),
    health: run2?.health ?? "",
    rollback: run2?.rollback?.state ?? "",
    new: listed(comparison?.new),
    "still-failing": listed(comparison?.stillFailing),
    fixed: listed(comparison?.fixed),
    kubeconfig,
    runs
  };
}

// src/action/publish.ts
async function publishToRunner(session, inputs, host, temporary, tellGitHub) {
  const { env, redactor } = host;
  const folder = reportFolderOf(session, inputs, host.workspace);
  const publication = await publish(session, { redactor, temporary, folder, links: linksOf(env) });
  const { account, summary } = publication;
  const runs = session.plan?.list ? JSON.stringify(redactedRuns(session.plan, redactor)) : void 0;
  const attempt = (what, write) => {
    try {
      write();
    } catch (error2) {
      warn(`The ${what} could not be written: ${messageOf(error2)}`, redactor);
    }
  };
  attempt("outputs", () => {
    for (const [name, value] of Object.entries(outputsOf(session, publication, runs))) setOutput(name, value);
  });
  if (runs) return host.progress(runs);
  info(renderTerminal(account, { color: false }));
  const inHead = await headLinesOf(account.report, session.plan, host);
  const annotations = annotationsOf({ ...account, report: moved(account.report, inHead) });
  for (const { level, message, title, file, line, endLine } of annotations) {
    const annotate = level === "error" ? error : warning;
    annotate(message, { title, file, startLine: line, endLine });
  }
  attempt("job summary", () => env.GITHUB_STEP_SUMMARY && appendFileSync(env.GITHUB_STEP_SUMMARY, summary));
  const warning2 = await tellGitHub(account, session, host, inHead);
  if (warning2) warn(warning2, redactor);
}

// src/action/run.ts
var CREDENTIAL_INPUTS = ["kubeconfig", "registry-auth", "repositories", "github-token"];
async function run() {
  const signal = interruption();
  const given = Object.fromEntries(
    Object.keys(INPUTS).map((name) => [name, getInput(name, { trimWhitespace: false })])
  );
  const redactor = createRedactor({ onSecret: maskIfGiven(given) });
  const { inputs, tellGitHub } = withoutToken(given, redactor);
  let session;
  try {
    const temporary = process.env.RUNNER_TEMP || tmpdir();
    const host = createHost(mkdtempSync(join(temporary, "helm-verify-")), redactor, signal);
    saveState(SCRATCH_STATE, host.scratch);
    session = await runSession(inputs, host);
    await publishToRunner(session, inputs, host, temporary, tellGitHub);
  } catch (error2) {
    const result = session?.report.result ?? "error";
    const annotate = result === "passed" ? warning : error;
    annotate(plainLine(redactor.text(sentencesOf(error2))), { title: `helm-verify: ${result}, with no report` });
    setOutput("result", result);
  }
  return session && exitResultOf(session.report, session.plan) === "passed" ? 0 : 1;
}
function maskIfGiven(inputs) {
  const given = CREDENTIAL_INPUTS.map((name) => inputs[name] ?? "").flatMap((text) => [
    text,
    Buffer.from(text, "base64").toString()
  ]);
  return (value) => {
    if (given.some((text) => text.includes(value))) setSecret(value);
  };
}

// src/action/main.ts
keepHeapSmall();
exitWith(await run());
