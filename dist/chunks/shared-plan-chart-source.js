import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  isUrl,
  namesIn,
  quoted,
  readLine,
  refuseAbsent,
  resolvePath,
  statOf
} from "./shared-plan-paths.js";

// src/plan/chart-source.ts
import { basename, dirname, join } from "node:path";
function isChartFolder(folder) {
  return statOf(join(folder, "Chart.yaml")) !== void 0;
}
function readChartSource(settings, reading) {
  const { chart } = settings;
  const written = readLine(chart, reading);
  if (!chart || !written) return void 0;
  const version = readLine(settings.version, reading);
  const isPath = /^\.|[/\\]|\.tgz$/.test(written);
  if (settings.repo && !isPath) return readPublished(written, version, settings.repo, reading);
  if (isUrl(written) || !settings.repo && isAliased(chart.base, written, reading)) return remote(written, version);
  if (settings.repo && !settings["upgrade-from"]) {
    return reading.refuse(chart, `with \`repo\`, give the chart's name alone, not ${quoted(written)}.`);
  }
  const local = readLocalChart(chart, written, reading);
  if (local && settings.version) {
    const fix = "To test an upgrade from a published version, use `upgrade-from`.";
    reading.refuse(settings.version, `${quoted(written)} is on disk, so it has only the one version.`, { fix });
  }
  return local;
}
function remote(reference, version) {
  return { type: "remote", reference, ...version && { version } };
}
function readPublished(name, version, setting, reading) {
  const repo = readLine(setting, reading) ?? "";
  if (!isUrl(repo)) return reading.refuse(setting, `${quoted(repo)} is not a URL such as https://example.com/charts.`);
  return repo.startsWith("oci://") ? remote(`${repo.replace(/\/$/, "")}/${name}`, version) : { ...remote(name, version), repo };
}
function isAliased(base, written, reading) {
  const [, alias] = /^(\w[\w.-]*)\/\w[\w.-]*$/.exec(written) ?? [];
  if (!alias || written.endsWith(".tgz") || statOf(resolvePath(base, written))) return false;
  return reading.repositories.has(alias) || alias !== "charts" && !statOf(join(base, alias));
}
function readLocalChart(setting, written, reading) {
  const path = resolvePath(setting.base, written);
  const stat = statOf(path);
  if (!stat) return refuseAbsent(setting, written, reading);
  if (basename(path) === "Chart.yaml") return { type: "folder", path: dirname(path) };
  if (!stat.isDirectory()) return { type: "archive", path };
  const inner = isChartFolder(path) ? [] : namesIn(path).filter((name) => isChartFolder(join(path, name)));
  if (inner.length === 0) return { type: "folder", path };
  const fix = `Name one, such as ${join(written, inner[0] ?? "")}, or use \`charts\`.`;
  return reading.refuse(setting, `${quoted(written)} is a folder of charts, not a chart.`, { fix });
}

export {
  isChartFolder,
  readChartSource,
  remote,
  readPublished,
  isAliased,
  readLocalChart
};
