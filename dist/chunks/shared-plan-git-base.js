import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  isAliased,
  isChartFolder,
  readLocalChart,
  readPublished,
  remote
} from "./shared-plan-chart-source.js";
import {
  isUrl,
  namesIn,
  quoted,
  readLine,
  resolvePath,
  shownPath,
  statOf
} from "./shared-plan-paths.js";
import {
  parseValues
} from "./shared-plan-yaml.js";
import {
  object,
  optional,
  parse,
  partial,
  string
} from "./shared-valibot-dist-index.js";
import {
  readText
} from "./shared-plan-text.js";
import {
  lastWords,
  runCommand
} from "./shared-system-command.js";
import {
  isMapping
} from "./shared-model-kube.js";
import {
  messageOf
} from "./shared-model-problem.js";

// src/plan/baseline.ts
import { basename as basename2, posix } from "node:path";

// src/plan/charts/chart-file.ts
import { realpathSync } from "node:fs";
import { basename, join, resolve } from "node:path";
function readChartFile(folder) {
  const { name, type, deprecated, dependencies } = mappingIn(join(folder, "Chart.yaml"));
  const declared = [dependencies, mappingIn(join(folder, "requirements.yaml")).dependencies].flat().filter(isMapping);
  const byPath = declared.flatMap(({ repository }) => /^file:\/\/(.+)/.exec(String(repository))?.[1] ?? []);
  const unpacked = namesIn(join(folder, "charts")).map((inner) => join("charts", inner));
  return {
    name: typeof name === "string" ? name : basename(folder),
    isLibrary: type === "library",
    isDeprecated: deprecated === true,
    uses: [...byPath, ...unpacked].map((path) => realPathOf(resolve(folder, path)))
  };
}
function realPathOf(path) {
  return statOf(path) ? realpathSync(path) : path;
}
function mappingIn(path) {
  const [document] = statOf(path)?.isFile() ? parseValues(readText(path)).documents : [];
  return isMapping(document) ? document : {};
}

// src/plan/git/repository.ts
import { realpathSync as realpathSync2 } from "node:fs";
async function openGit(folder, origin, reading) {
  const env = { ...reading.env, GIT_TERMINAL_PROMPT: "0" };
  const runIn = (cwd, args) => runCommand("git", args, { env, cwd, signal: reading.signal }).catch((error) => ({
    code: null,
    stdout: "",
    stderr: messageOf(error)
  }));
  const top = await reading.once(`git ${folder}`, () => runIn(folder, ["rev-parse", "--show-toplevel"]));
  if (top.code !== 0) {
    const why = top.code === null ? "git does not run" : `${shownPath(reading.workspace, folder)} is in no repository that git can read`;
    const fix = "In a container job, install git before actions/checkout, which otherwise leaves no .git folder.";
    return reading.refuse(origin, `needs the history, and ${why}.`, { fix, detail: lastWords(top) });
  }
  const root = top.stdout.replace(/\n$/, "");
  const run = (...args) => runIn(root, args);
  const ask = async (...args) => {
    const { code, stdout } = await run(...args);
    return code === 0 ? stdout.trim() : void 0;
  };
  return { root, run, ask };
}
function pathInGit({ root }, path) {
  return shownPath(root, realpathSync2(path)).replace(/^\.$/, "");
}
function commitOf(git, ref) {
  return git.ask("rev-parse", "--verify", "--quiet", "--end-of-options", `${ref}^{commit}`);
}

// src/plan/git/history.ts
var DEEPER = ["--deepen=50", "--deepen=500", "--unshallow"];
async function isShallow(git) {
  return await git.ask("rev-parse", "--is-shallow-repository") === "true";
}
function fetch(git, remote2, options, refs) {
  return git.run("fetch", "--quiet", "--no-tags", "--no-recurse-submodules", ...options, "--", remote2, ...refs);
}
async function findCommit(git, remote2, ref) {
  const tracked = ref.startsWith("HEAD") ? void 0 : await commitOf(git, `refs/remotes/${remote2}/${ref}`);
  const present = tracked ?? await commitOf(git, ref);
  if (present) return { commit: present };
  const shallow = await isShallow(git);
  const [, tip = "", steps = ""] = /^([^~^]*)(.*)$/s.exec(ref) ?? [];
  const start = steps ? await findCommit(git, remote2, tip) : await fetchTip(git, remote2, tip, shallow);
  if (!start.commit || !steps) return start;
  const wanted = `${start.commit}${steps}`;
  return deepenUntil(git, remote2, [start.commit], () => commitOf(git, wanted));
}
async function fetchTip(git, remote2, ref, shallow) {
  const name = ref.startsWith(`${remote2}/`) ? ref.slice(remote2.length + 1) : ref;
  if (!/^[^\s:+*]\S*$/.test(name) || name.includes(":")) return { detail: "That is not the name of a ref." };
  const result = await fetch(git, remote2, shallow ? ["--depth=1"] : [], [name]);
  const commit = result.code === 0 ? await commitOf(git, "FETCH_HEAD") : void 0;
  return commit ? { commit } : { detail: lastWords(result) };
}
function findMergeBase(git, remote2, one, other) {
  return deepenUntil(git, remote2, [one, other], () => git.ask("merge-base", one, other));
}
async function deepenUntil(git, remote2, tips, look) {
  let commit = await look();
  let detail = "It is not in the history.";
  for (const depth of DEEPER) {
    if (commit || !await isShallow(git)) break;
    let result = await fetch(git, remote2, [depth], tips);
    if (result.code !== 0) result = await fetch(git, remote2, [depth], tips.slice(0, 1));
    if (result.code !== 0) detail = lastWords(result);
    commit = await look();
  }
  return commit ? { commit } : { detail };
}

// src/plan/git/base.ts
var Branch = object({ ref: string(), sha: string() });
var Event = partial(
  object({
    pull_request: object({ base: Branch, head: optional(partial(Branch)) }),
    merge_group: object({ base_sha: string() }),
    repository: object({ default_branch: optional(string()) }),
    ref: string(),
    before: string()
  })
);
var FETCH_FIX = "Check the name, or let actions/checkout fetch the history with `fetch-depth: 0`.";
function findBase(git, settings, origin, reading) {
  return reading.once(`base ${git.root}`, async () => {
    const { remote: remote2 = "origin", since = "HEAD" } = reading.target;
    const { ref, name, isExact } = await chooseBase(git, remote2, readLine(settings.base, reading), reading);
    const refuse = (reason, { detail }) => reading.refuse(settings.base ?? origin, reason, { fix: FETCH_FIX, detail });
    const tip = await findCommit(git, remote2, ref);
    if (!tip.commit)
      return refuse(`the base, ${quoted(name)}, is not in this clone and could not be fetched from ${remote2}.`, tip);
    if (isExact) return { commit: tip.commit, name };
    const head = await findCommit(git, remote2, since);
    const parted = head.commit ? await findMergeBase(git, remote2, tip.commit, head.commit) : head;
    return parted.commit ? { commit: parted.commit, name } : refuse(`${since} has no commit in common with ${quoted(name)}.`, parted);
  });
}
async function chooseBase(git, remote2, given, reading) {
  if (given) return { ref: given, name: given };
  const event = readEvent(reading.env);
  if (event.pull_request) {
    const { base, head } = event.pull_request;
    const parents = await parentsOfHead(git);
    const [first, second] = parents;
    if (first && second && second === head?.sha) return { ref: first, name: base.ref, isExact: true };
    return { ref: base.ref, name: base.ref };
  }
  if (event.merge_group) return { ref: event.merge_group.base_sha, name: "the merge queue", isExact: true };
  const { GITHUB_BASE_REF: pulledInto } = reading.env;
  const branch = pulledInto || (reading.target.branch ?? event.repository?.default_branch ?? await defaultBranch(git, remote2));
  const isPush = event.ref === `refs/heads/${branch}` && /[^0]/.test(event.before ?? "");
  return isPush && event.before ? { ref: event.before, name: `${branch} before the push`, isExact: true } : { ref: branch, name: branch };
}
async function parentsOfHead(git) {
  const [header = ""] = (await git.ask("cat-file", "commit", "HEAD") ?? "").split("\n\n", 1);
  return header.match(/(?<=^parent )\w+$/gm) ?? [];
}
async function defaultBranch(git, remote2) {
  const named = await git.ask("symbolic-ref", "--quiet", "--short", `refs/remotes/${remote2}/HEAD`);
  for (const branch of ["main", named?.slice(remote2.length + 1), "master"]) {
    if (branch && (await commitOf(git, `${remote2}/${branch}`) ?? await commitOf(git, branch))) return branch;
  }
  return "main";
}
function readEvent({ GITHUB_EVENT_PATH: path }) {
  try {
    return path ? parse(Event, JSON.parse(readText(path))) : {};
  } catch {
    return {};
  }
}

// src/plan/baseline.ts
var VERSION = /^(latest$|[~^<>=]+\s*v?\d|v?\d+\.[\dx*])/;
async function readBaseline(chart, settings, reading) {
  const setting = settings["upgrade-from"];
  const written = readLine(setting, reading);
  if (!setting || !written) return void 0;
  const named = namedChart(chart, written, setting, settings, reading);
  if (named) return { type: "chart", chart: named };
  if (chart.type === "folder") return readGitBaseline(chart.path, written, setting, settings, reading);
  const aliased = aliasedChart(written, setting, reading);
  if (aliased) return aliased;
  const reason = `${quoted(written)} is not a version or a chart, and only a chart folder has a history in git`;
  return settings.plan ? { type: "skip", reason } : reading.refuse(setting, `${reason}.`);
}
function namedChart(chart, written, setting, { repo }, reading) {
  if (VERSION.test(written)) {
    const version2 = written === "latest" ? void 0 : written;
    if (chart.type === "remote")
      return {
        ...remote(chart.reference.replace(/(?<=^oci:.*\/[^/:@]+)[:@][^/]*$/, ""), version2),
        ...chart.repo && { repo: chart.repo }
      };
    return repo && chart.type === "folder" ? readPublished(readChartFile(chart.path).name, version2, repo, reading) : void 0;
  }
  const [reference, version] = splitVersion(written);
  if (isUrl(reference) || reading.repositories.has(reference.split("/", 1)[0] ?? "") && reference.includes("/"))
    return remote(reference, version);
  const isLocal = written.endsWith(".tgz") || isChartFolder(resolvePath(setting.base, written));
  return isLocal ? readLocalChart(setting, written, reading) : void 0;
}
function splitVersion(written) {
  const [, reference, version] = /^(\S+?)(?:\s+|@)([~^<>=]*v?\d+\.[^/@]*)$/.exec(written) ?? [];
  return reference ? [reference, version] : [written];
}
function aliasedChart(written, { base }, reading) {
  const [reference, version] = splitVersion(written);
  const isRemoteBranch = /^(origin|upstream)\//.test(reference);
  return !isRemoteBranch && isAliased(base, reference, reading) ? { type: "chart", chart: remote(reference, version) } : void 0;
}
async function readGitBaseline(folder, written, setting, settings, reading) {
  const { name } = readChartFile(folder);
  const mayBeChart = splitVersion(written)[0].endsWith(`/${name}`) ? aliasedChart(written, setting, reading) : void 0;
  if (mayBeChart) return mayBeChart;
  const git = await openGit(folder, setting, reading);
  if (!git) return void 0;
  const commit = written === "base" ? (await findBase(git, settings, setting, reading))?.commit : await findRef(git, written, name, setting, reading);
  if (!commit) return void 0;
  const chartPath = pathInGit(git, folder);
  if (await isInCommit(git, commit, posix.join(chartPath, "Chart.yaml"))) {
    return { type: "git", commit, repository: git.root, chartPath: chartPath || "." };
  }
  return { type: "skip", reason: `the chart is new: ${chartPath || "Chart.yaml"} is not in ${commit.slice(0, 7)}` };
}
async function findRef(git, written, name, setting, reading) {
  const isVersion = VERSION.test(written);
  let found;
  for (const ref of isVersion ? [`${name}-${written}`, written, `v${written}`] : [written]) {
    found = await reading.once(`ref ${git.root} ${ref}`, () => findCommit(git, reading.target.remote ?? "origin", ref));
    if (found.commit) return found.commit;
  }
  const fix = isVersion ? "For a published version, give its repository as `repo`." : FETCH_FIX;
  return reading.refuse(setting, `${quoted(written)} is not a git ref that is here or could be fetched.`, {
    fix,
    detail: found?.detail
  });
}
async function isInCommit(git, commit, path) {
  return Boolean(await git.ask("--literal-pathspecs", "ls-tree", "--name-only", commit, "--", path));
}
async function withOldValues(baseline, file, origin, reading) {
  const git = baseline.type === "git" && await openGit(baseline.repository, origin, reading);
  if (!git || baseline.type !== "git") return baseline;
  const valuesFile = posix.join(baseline.chartPath, "ci", basename2(file));
  if (await isInCommit(git, baseline.commit, valuesFile)) return { ...baseline, valuesFile };
  return { type: "skip", reason: `the values file is new: ${valuesFile} is not in ${baseline.commit.slice(0, 7)}` };
}

export {
  readChartFile,
  realPathOf,
  openGit,
  findBase,
  readBaseline,
  withOldValues
};
