import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  findBase,
  openGit,
  readChartFile,
  realPathOf,
  withOldValues
} from "./shared-plan-git-base.js";
import {
  chartKeys,
  isEmpty,
  knownEntries,
  needsOf,
  readYamlFile,
  settingOf,
  settingsIn
} from "./shared-plan-plan-file.js";
import {
  addRepository,
  readHelmArgs,
  readRelease,
  readValuesFile,
  splitAssignment
} from "./shared-plan-repositories.js";
import {
  isChartFolder,
  readLocalChart
} from "./shared-plan-chart-source.js";
import {
  isUrl,
  linesOf,
  namesIn,
  namesOf,
  parseBoolean,
  quoted,
  readBoolean,
  readFilePath,
  readLine,
  resolvePath,
  shownPath,
  statOf
} from "./shared-plan-paths.js";
import {
  didYouMean
} from "./shared-model-near-miss.js";
import "./shared-plan-yaml.js";
import {
  require_ignore
} from "./shared-ignore-index.js";
import "./shared-shlex-shlex.js";
import "./shared-plan-inputs.js";
import "./shared-valibot-dist-index.js";
import {
  readText
} from "./shared-plan-text.js";
import {
  lastWords
} from "./shared-system-command.js";
import "./shared-yaml-dist-index.js";
import "./shared-model-kube.js";
import "./shared-model-problem.js";
import {
  __toESM
} from "./shared-runtime.js";

// src/plan/charts/runs.ts
import { basename as basename2, join as join4 } from "node:path";

// src/plan/charts/choose.ts
import { globSync } from "node:fs";
import { basename, join as join2, resolve } from "node:path";

// src/plan/charts/changed.ts
var import_ignore = __toESM(require_ignore(), 1);
import { join, sep } from "node:path";
async function changedCharts(folders, ct, origin, settings, reading) {
  const git = await openGit(folders[0] ?? reading.workspace, origin, reading);
  const base = git && await findBase(git, settings, origin, reading);
  if (!git || !base) return [];
  const diff = await git.run("diff", "--name-only", "--no-renames", "--no-relative", "-z", base.commit, "--");
  if (diff.code !== 0)
    return reading.refuse(origin, "git could not list the changes.", { detail: lastWords(diff) }) ?? [];
  const files = diff.stdout.split("\0").filter(Boolean).map((file) => join(git.root, file));
  const changesIn = (folder) => reading.once(`changes ${folder}`, () => filesIn(folder, files, ct.useHelmignore));
  const changed = folders.filter((folder) => {
    const real = realPathOf(folder);
    if (changesIn(real).length > 0) return true;
    const cause = builtFrom(real).find((used) => changesIn(used).some((file) => !file.startsWith("ci/")));
    if (cause)
      reading.notes.add(
        `${shownPath(reading.workspace, folder)} is selected because it depends on ${shownPath(git.root, cause)}.`
      );
    return cause !== void 0;
  });
  const count = changed.length === 0 ? "No chart has" : `${changed.length} of ${folders.length} charts ${changed.length === 1 ? "has" : "have"}`;
  reading.notes.add(`${count} changed since ${base.name} (${base.commit.slice(0, 7)}).`);
  return changed;
}
function filesIn(folder, files, useHelmignore) {
  const inside = files.filter((file) => `${file}${sep}`.startsWith(`${folder}${sep}`)).map((file) => shownPath(folder, file));
  const rules = join(folder, ".helmignore");
  if (!useHelmignore || inside.length === 0 || !statOf(rules)?.isFile()) return inside;
  const ignored = (0, import_ignore.default)({ ignorecase: false }).add(
    readText(rules).split("\n").map((line) => line.trim())
  );
  return inside.filter((file) => file === "." || !ignored.ignores(file));
}
function builtFrom(folder) {
  const used = /* @__PURE__ */ new Set([folder]);
  for (const next of used) for (const inner of readChartFile(next).uses) used.add(inner);
  return [...used].slice(1);
}

// src/plan/charts/choose.ts
var MODES = ["changed", "all"];
async function chooseCharts(charts, ct, settings, reading) {
  const names = namesOf(charts);
  const mode = MODES.find((mode2) => names.some((name) => name.toLowerCase() === mode2));
  if (mode && names.length > 1)
    return reading.refuse(charts, `"${mode}" cannot be one item of a list. See \`exclude\`.`) ?? [];
  const parents = (ct.chartDirs ? namesOf(ct.chartDirs) : ["charts"]).map((dir) => resolvePath(reading.workspace, dir));
  const listed = mode ? ct.charts : charts;
  const found = listed ? namesOf(listed).flatMap((name) => listedCharts(name, listed, parents, reading)) : parents.flatMap(chartsIn);
  const folders = [...new Set(found)].sort();
  if (folders.length === 0 && !listed) {
    const places = parents.map((parent) => shownPath(reading.workspace, parent)).join(" or ");
    const fix = "Set chart-dirs in a ct.yaml, or list the chart folders in `charts`.";
    return reading.refuse(ct.chartDirs ?? charts, `there is no chart in ${places}.`, { fix }) ?? [];
  }
  const wanted = mode === "changed" ? await changedCharts(folders, ct, charts, settings, reading) : folders;
  return wanted.filter((folder) => {
    const reason = whyLeftOut(folder, ct, listed !== void 0);
    if (reason) reading.notes.add(`${shownPath(reading.workspace, folder)} is left out: ${reason}.`);
    return !reason;
  });
}
function chartsIn(parent) {
  return [parent, ...namesIn(parent).map((name) => join2(parent, name))].filter(isChartFolder);
}
function listedCharts(name, setting, parents, reading) {
  const exists = statOf(resolvePath(setting.base, name));
  if (!exists && /[*?[{]/.test(name)) {
    const matches2 = globSync(name, { cwd: setting.base }).map((path) => resolve(setting.base, path)).filter(isChartFolder);
    return matches2.length > 0 ? matches2 : reading.refuse(setting, `${quoted(name)} matches no chart.`) ?? [];
  }
  if (!exists && !/[/\\]/.test(name)) {
    const known = parents.flatMap(chartsIn);
    const named = known.filter((folder) => basename(folder) === name);
    const hint = didYouMean(name, [...MODES, ...known.map((folder) => basename(folder))]);
    return named.length > 0 ? named : reading.refuse(setting, `there is no chart ${quoted(name)}.${hint}`) ?? [];
  }
  const chart = isUrl(name) ? { type: "remote" } : readLocalChart(setting, name, reading);
  if (chart?.type === "folder") return [chart.path];
  if (chart)
    reading.refuse(setting, `${quoted(name)} is not a folder. A packed or published chart goes in \`chart\` or a plan.`);
  return [];
}
function whyLeftOut(folder, ct, isNamed) {
  if (!isNamed && ct.excluded.includes(basename(folder))) return "it is in excluded-charts";
  const { isLibrary, isDeprecated } = readChartFile(folder);
  if (isLibrary) return "a library chart cannot be installed";
  return isDeprecated && ct.excludeDeprecated ? "it is deprecated" : void 0;
}

// src/plan/charts/ct-config.ts
import { join as join3 } from "node:path";
var PLACES = ["ct.yaml", "ct.yml", ".ct/ct.yaml", ".ct/ct.yml", ".github/ct.yaml", ".github/ct.yml"];
var READ = [
  "chart-dirs",
  "charts",
  "excluded-charts",
  "exclude-deprecated",
  "remote",
  "target-branch",
  "since",
  "use-helmignore",
  "chart-repos",
  "helm-repo-extra-args",
  "helm-dependency-extra-args",
  "helm-extra-args",
  "helm-extra-set-args",
  "upgrade",
  "namespace"
];
var NOT_CARRIED_OUT = {
  all: "the `charts` input decides",
  "skip-clean-up": "use the `cleanup` input",
  "skip-helm-dependencies": "only missing dependencies are built, in a scratch copy",
  "release-name": "use the `release` input"
};
var NOT_NEEDED = [
  "lint-conf",
  "chart-yaml-schema",
  "additional-commands",
  "validate-maintainers",
  "validate-chart-schema",
  "validate-yaml",
  "check-version-increment",
  "helm-lint-extra-args",
  "build-id",
  "release-label",
  "github-groups",
  "debug",
  "print-config",
  "print-logs",
  "kubectl-timeout",
  "skip-missing-values"
];
function readCtConfig(input, reading) {
  const path = input ? readFilePath(input, reading) : PLACES.map((place) => join3(reading.workspace, place)).find(statOf);
  if (path && !input) reading.notes.add(`Read ${shownPath(reading.workspace, path)}.`);
  const keys = { ...path && keysIn(path, reading), ...keysInEnv(reading) };
  reading.target = {
    remote: readLine(keys.remote, reading),
    branch: readLine(keys["target-branch"], reading),
    since: readLine(keys.since, reading)
  };
  readChartRepos(keys, reading);
  const flags = [keys["helm-extra-args"], keys["helm-extra-set-args"]].map(
    (key) => readHelmArgs(key && { ...key, items: wordsOf(key) }, reading)
  );
  const implied = Object.assign({}, ...flags.map(({ implied: implied2 }) => implied2));
  const upgrade = keys.upgrade && readBoolean(keys.upgrade, reading) ? { ...keys.upgrade, items: void 0, text: "base" } : void 0;
  return {
    chartDirs: keys["chart-dirs"],
    charts: keys.charts,
    excluded: namesOf(keys["excluded-charts"]),
    excludeDeprecated: readBoolean(keys["exclude-deprecated"], reading) ?? false,
    useHelmignore: readBoolean(keys["use-helmignore"], reading) ?? false,
    helmArgs: { args: flags.flatMap(({ args }) => args), files: flags.flatMap(({ files }) => files), implied },
    dependencyArgs: wordsOf(keys["helm-dependency-extra-args"]),
    settings: { ...implied, namespace: keys.namespace, "upgrade-from": upgrade }
  };
}
function keysIn(path, reading) {
  const file = readYamlFile(path, reading);
  if (!file || isEmpty(file.root)) return {};
  if (file.root.kind !== "map")
    return reading.refuse(file.at(file.root.line), "expected a mapping of ct's settings.") ?? {};
  const keys = {};
  for (const [written, entry] of file.root.entries) {
    const key = written.toLowerCase();
    const { label } = file.at(entry.line);
    const read = READ.find((known) => known === key);
    if (read) {
      const setting = settingOf(file, key, entry, true, reading);
      keys[read] = setting && { ...setting, base: reading.workspace };
    } else if (Object.hasOwn(NOT_CARRIED_OUT, key)) {
      const isOff = isEmpty(entry.value) || entry.value.kind === "text" && entry.value.text.toLowerCase() === "false";
      if (!isOff) reading.notes.add(`${label}: ${key} is not carried out: ${NOT_CARRIED_OUT[key]}.`);
    } else if (!NOT_NEEDED.includes(key)) {
      reading.notes.add(
        `${label}: ct has no key "${written}", so it does nothing.${didYouMean(key, [...READ, ...NOT_NEEDED])}`
      );
    }
  }
  return keys;
}
function keysInEnv({ env, workspace }) {
  const set = READ.flatMap((key) => {
    const label = `CT_${key.toUpperCase().replaceAll("-", "_")}`;
    return env[label] ? [[key, { label, text: env[label], base: workspace }]] : [];
  });
  return Object.fromEntries(set);
}
function wordsOf(setting) {
  return linesOf(setting).flatMap((line) => line.split(/\s+/));
}
function readChartRepos({ "chart-repos": repos, "helm-repo-extra-args": extra }, reading) {
  if (!repos) return;
  const argsOf = new Map(linesOf(extra).flatMap((line) => [splitAssignment(line) ?? ["", ""]]));
  for (const [index, item] of (repos.items ?? namesOf(repos)).entries()) {
    const [name = "", url = ""] = (splitAssignment(item) ?? []).map((part) => part.trim());
    if (isUrl(url)) addRepository({ name, url, args: argsOf.get(name)?.match(/\S+/g) ?? [] }, reading);
    else reading.refuse(repos, `item ${index + 1} is not name=url.`);
  }
}

// src/plan/charts/runs.ts
var OWN_SETTINGS = "helm-verify.yaml";
async function readChartRuns(charts, inputs, planned, reading) {
  for (const setting of [inputs.chart, inputs.version])
    if (setting) reading.refuse(setting, "cannot be used with `charts`.");
  const ct = readCtConfig(inputs["ct-config"], reading);
  const { install } = await readRelease([{ ...inputs, chart: void 0 }], reading);
  if (!install && inputs.install)
    reading.refuse(inputs.install, "cannot be false with `charts`, which installs each one.");
  const runs = [];
  for (const folder of await chooseCharts(charts, ct, inputs, reading)) {
    const shown = shownPath(reading.workspace, folder);
    const own = isExcluded([shown, basename2(folder)], inputs) ? { settings: {}, skip: "it is in `exclude`" } : readOwn(folder, reading);
    if (own.skip) {
      reading.notes.add(`${shown} is left out: ${own.skip.replace(/\.$/, "")}.`);
      continue;
    }
    const release = await readRelease([ct.settings, inputs, own.settings], reading, { type: "folder", path: folder });
    const run = { ...release, needs: plannedNeeds(own, planned, reading), disposable: true };
    for (const file of ciFiles(folder, reading)) {
      const id = file ? shownPath(reading.workspace, file) : shown.replace(/^\.$/, () => readChartFile(folder).name);
      if (isExcluded([id], inputs)) reading.notes.add(`${id} is left out: it is in \`exclude\`.`);
      else runs.push({ ...await withValues(run, file, ct, charts, reading), id });
    }
  }
  return runs;
}
function isExcluded(names, { exclude }) {
  return namesOf(exclude).some((pattern) => {
    const parts = pattern.replace(/^\.\/|\/$/g, "").split(/\*+/);
    return names.some((name) => matches(name, parts));
  });
}
function matches(text, [first = "", ...rest]) {
  const last = rest.pop();
  if (last === void 0 || !text.startsWith(first)) return text === first && last === void 0;
  let at = first.length;
  for (const part of rest) {
    at = text.indexOf(part, at);
    if (at < 0) return false;
    at += part.length;
  }
  return text.slice(at).endsWith(last);
}
function readOwn(folder, reading) {
  const path = join4(folder, "ci", OWN_SETTINGS);
  const file = statOf(path) && readYamlFile(path, reading);
  if (!file) return { settings: {} };
  const entries = knownEntries(file, file.root, [...chartKeys(), "skip", "needs"], reading);
  const skip = settingOf(file, "skip", entries.get("skip"), false, reading)?.text.trim() ?? "false";
  const flag = parseBoolean(skip);
  return {
    settings: settingsIn(file, entries, reading),
    skip: flag === void 0 ? skip : flag ? `its ci/${OWN_SETTINGS} says so` : void 0,
    needs: entries.has("needs") ? needsOf(file, entries.get("needs"), reading) : void 0
  };
}
function plannedNeeds({ needs }, planned, reading) {
  const ids = planned.map(({ id }) => id);
  for (const [name, origin] of needs ?? []) {
    if (!ids.includes(name)) reading.refuse(origin, `\`plan\` has no release ${quoted(name)}.${didYouMean(name, ids)}`);
  }
  return needs ? [...needs.keys()] : ids;
}
function ciFiles(folder, reading) {
  const names = namesIn(join4(folder, "ci")).filter((name) => /\.ya?ml$/.test(name) && name !== OWN_SETTINGS);
  const { files = [], others = [] } = Object.groupBy(
    names,
    (name) => name.endsWith("-values.yaml") ? "files" : "others"
  );
  for (const name of others.filter((name2) => name2.includes("values"))) {
    reading.notes.add(
      `${shownPath(reading.workspace, join4(folder, "ci", name))} is not run: its name does not end in -values.yaml.`
    );
  }
  return files.length > 0 ? files.map((name) => join4(folder, "ci", name)) : [void 0];
}
async function withValues(run, file, ct, origin, reading) {
  const ci = file && readValuesFile(origin, shownPath(origin.base, file), reading);
  return {
    ...run,
    values: { ...run.values, files: [...ci ? [ci] : [], ...ct.helmArgs.files, ...run.values.files] },
    helmArgs: [...ct.helmArgs.args, ...run.helmArgs],
    dependencyArgs: ct.dependencyArgs,
    ...run.upgradeFrom && ci && { upgradeFrom: await withOldValues(run.upgradeFrom, ci, origin, reading) }
  };
}
export {
  readChartRuns
};
