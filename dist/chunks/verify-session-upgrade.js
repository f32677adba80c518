import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  require_satisfies
} from "./shared-semver-functions-satisfies.js";
import {
  require_semver
} from "./shared-semver-functions-gte.js";
import {
  readManifest
} from "./shared-helm-prepare-manifest.js";
import {
  SkippedError
} from "./shared-verify-session-jobs.js";
import {
  runHelm
} from "./shared-helm-run.js";
import {
  lastWords,
  runCommand
} from "./shared-system-command.js";
import "./shared-yaml-dist-index.js";
import {
  ProblemError
} from "./shared-model-problem.js";
import {
  __commonJS,
  __toESM
} from "./shared-runtime.js";

// node_modules/semver/functions/parse.js
var require_parse = __commonJS({
  "node_modules/semver/functions/parse.js"(exports, module) {
    "use strict";
    var SemVer = require_semver();
    var parse = (version, options, throwErrors = false) => {
      if (version instanceof SemVer) {
        return version;
      }
      try {
        return new SemVer(version, options);
      } catch (er) {
        if (!throwErrors) {
          return null;
        }
        throw er;
      }
    };
    module.exports = parse;
  }
});

// node_modules/semver/functions/valid.js
var require_valid = __commonJS({
  "node_modules/semver/functions/valid.js"(exports, module) {
    "use strict";
    var parse = require_parse();
    var valid2 = (version, options) => {
      const v = parse(version, options);
      return v ? v.version : null;
    };
    module.exports = valid2;
  }
});

// src/verify/session/baseline.ts
var import_satisfies = __toESM(require_satisfies(), 1);
var import_valid = __toESM(require_valid(), 1);
import { mkdtemp } from "node:fs/promises";
import { join as join2, relative } from "node:path";

// src/verify/session/git-export.ts
import { readlinkSync } from "node:fs";
import { join, posix } from "node:path";
var SYMBOLIC_LINK = "120000";
async function exportFromGit({ repository, commit }, paths, folder, { env, signal }) {
  const tree = join(folder, "tree");
  async function git(args, input) {
    const options = { env: { ...env, GIT_INDEX_FILE: join(folder, "index") }, cwd: repository, input, signal };
    const result = await runCommand("git", ["--literal-pathspecs", "-c", "core.sparseCheckout=false", ...args], options);
    if (result.code === 0) return result.stdout;
    throw new ProblemError({ message: `The chart could not be read from commit ${commit}.`, detail: lastWords(result) });
  }
  await git(["read-tree", commit]);
  const written = /* @__PURE__ */ new Set();
  for (let wanted = paths; wanted.length > 0; ) {
    const listing = await git(["ls-files", "--stage", "-z", "--", ...wanted.map((path) => path || ".")]);
    const files = listing.split("\0").map((line) => ({ mode: line.slice(0, 6), path: line.slice(line.indexOf("	") + 1) })).filter(({ path }) => path && !written.has(path));
    for (const { path } of files) written.add(path);
    await git(
      ["checkout-index", "--force", "-z", "--stdin", `--prefix=${tree}/`],
      files.map(({ path }) => `${path}\0`).join("")
    );
    const reached = await Promise.all(files.map((file) => reachedFrom(tree, file)));
    wanted = reached.flat().filter((path) => path !== ".." && !path.startsWith("../"));
  }
  return tree;
}
async function reachedFrom(tree, { mode, path }) {
  const folder = posix.dirname(path);
  const targets = [];
  if (mode === SYMBOLIC_LINK) targets.push(readlinkSync(join(tree, path)));
  else if (posix.basename(path) === "Chart.yaml") {
    const { dependencies } = await readManifest(join(tree, folder));
    targets.push(...dependencies.flatMap(({ repository = "" }) => /^file:\/\/(.+)/.exec(repository)?.[1] ?? []));
  }
  return targets.filter((target) => !posix.isAbsolute(target)).map((target) => posix.join(folder, target));
}

// src/verify/session/baseline.ts
var UNPUBLISHED = /not found in \S+ (?:index|repository)|no chart (?:name|version) found|: not found\s*$|(?:name|manifest) unknown|unable to locate any tags|could not locate a version/im;
async function oldChartOf(baseline, spec, chart, invocation) {
  if (baseline.type === "skip") return { skip: baseline.reason };
  const old = await (baseline.type === "git" ? fromGit(baseline, spec, invocation) : published(baseline, spec, invocation));
  if ("skip" in old) return old;
  const [from, to] = [old.chart.facts.version, chart.facts.version];
  return isBreaking(from, to) ? { skip: `version ${to} is not compatible with ${from}, going by their numbers` } : old;
}
function isBreaking(from, to) {
  const [old, next] = [(0, import_valid.default)(from), (0, import_valid.default)(to)];
  if (!old || !next) return false;
  return !(0, import_satisfies.default)(next, `${old.startsWith("0.") ? "~" : "^"}${old}`, { includePrerelease: true });
}
async function fromGit(baseline, spec, { host, charts }) {
  const { commit, chartPath, valuesFile } = baseline;
  const folder = await mkdtemp(join2(host.scratch, "baseline-"));
  const tree = await exportFromGit(baseline, valuesFile ? [chartPath, valuesFile] : [chartPath], folder, host);
  const label = `commit ${commit.slice(0, 7)}`;
  const chart = await charts({ type: "folder", path: join2(tree, chartPath) }, spec);
  const current = valuesFile && spec.chart?.type === "folder" && join2(spec.chart.path, relative(chartPath, valuesFile));
  const files = spec.values.files.map((file) => valuesFile && file === current ? join2(tree, valuesFile) : file);
  const facts = { ...chart.facts, display: `${chartPath} at ${label}` };
  return { chart: { ...chart, facts, sourceDir: void 0 }, values: { ...spec.values, files }, label };
}
async function published(baseline, spec, { charts }) {
  try {
    const chart = await charts(baseline.chart, spec);
    return { chart, values: spec.values, label: [chart.facts.display, chart.facts.version].join(" ").trim() };
  } catch (error) {
    const words = error instanceof ProblemError ? error.problems[0]?.detail : void 0;
    if (!words || !UNPUBLISHED.test(words)) throw error;
    return { skip: `the chart to upgrade from is not published (${words.replace(/^Error: /, "")})` };
  }
}

// src/verify/session/upgrade.ts
async function testUpgrade(baseline, run, job, attempts, invocation) {
  const { spec } = run;
  const { progress, note } = attempts;
  function skip(reason) {
    const sentence = `The upgrade test was skipped: ${reason.replace(/\.$/, "")}.`;
    if (spec.disposable) throw new SkippedError(sentence);
    note(`${sentence} The chart was installed fresh.`);
  }
  async function admit(rendered) {
    await attempts.admit(rendered);
    if (!job.generated) await refuseExisting(run, invocation);
  }
  const old = await oldChartOf(baseline, spec, run.chart, invocation);
  if ("skip" in old) {
    skip(old.skip);
    return attempts.verify(run, admit);
  }
  const judging = { ...spec.judging, stabilityMs: 0, test: false, failOn: "error" };
  const oldRun = { ...run, chart: old.chart, spec: { ...spec, values: old.values, rollback: false, judging } };
  const newRun = spec.disposable ? { ...run, spec: { ...spec, values: old.values } } : run;
  return attempts.verify(newRun, async (rendered) => {
    progress(`Installing ${old.label} to upgrade from`);
    let admitted = false;
    const { report } = await attempts.rehearse(oldRun, async (oldRendered) => {
      await admit([...oldRendered, ...rendered]);
      admitted = true;
    });
    if (report.result === "passed") return note(`Upgraded from ${old.label}.`);
    if (report.result === "error")
      throw new ProblemError({
        message: `The install of ${old.label}, to upgrade from, could not be judged: ${report.reason}`
      });
    skip(
      `${old.label} was already broken: ${report.findings.find(({ severity }) => severity === "error")?.title ?? report.reason}`
    );
    await (admitted ? attempts.undo() : admit(rendered));
  });
}
async function refuseExisting({ release, namespace }, { helm, host }) {
  const { code, stderr } = await runHelm(helm, ["history", release, "--namespace", namespace], { signal: host.signal });
  if (/release: not found/.test(stderr)) return;
  host.signal.throwIfAborted();
  if (code !== 0)
    throw new ProblemError({ message: `Helm could not tell whether release ${release} exists.`, detail: stderr.trim() });
  throw new ProblemError({
    message: `upgrade-from is refused: release ${release} already exists in namespace ${namespace}, and would be taken back to the old chart.`,
    fix: "Leave out `upgrade-from` to upgrade that release, or give another release or namespace."
  });
}
export {
  testUpgrade
};
