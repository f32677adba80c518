import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  require_ignore
} from "./shared-ignore-index.js";
import {
  __toESM
} from "./shared-runtime.js";

// src/locate/chart/files.ts
var import_ignore = __toESM(require_ignore(), 1);
import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import path from "node:path";
async function readChartFiles(location) {
  return openSubcharts(statSync(location).isDirectory() ? readFolder(location) : await unpack(readFileSync(location)));
}
var OPENED = "-tgz";
function readFolder(root) {
  const rules = path.join(root, ".helmignore");
  const ignored = (0, import_ignore.default)({ ignorecase: false }).add([".git/", ".helmignore", "templates/.?*"]);
  if (existsSync(rules)) ignored.add(readFileSync(rules, "utf8"));
  const files = /* @__PURE__ */ new Map();
  const walk = (folder, above) => {
    const real = realpathSync(path.join(root, folder));
    if (above.includes(real)) return;
    for (const name of readdirSync(real)) {
      const stat = statSync(path.join(real, name), { throwIfNoEntry: false });
      const inChart = `${folder}${name}${stat?.isDirectory() ? "/" : ""}`;
      if (import_ignore.default.isPathValid(inChart) && ignored.ignores(inChart)) continue;
      if (stat?.isDirectory()) walk(inChart, [...above, real]);
      else if (stat?.isFile()) files.set(inChart, readFileSync(path.join(real, name)));
    }
  };
  walk("", []);
  return files;
}
async function unpack(archive) {
  const { entries } = await import("./tar-dist-esm-index-min.js");
  const files = /* @__PURE__ */ new Map();
  for await (const entry of entries(archive)) {
    const [, ...steps] = entry.path.split(/[/\\]/).filter((step) => step && step !== ".");
    if (entry.type !== "File" || steps.length === 0 || steps.includes("..")) continue;
    files.set(steps.join("/"), Buffer.from(await entry.bytes()));
  }
  return files;
}
async function openSubcharts(files) {
  const opened = /* @__PURE__ */ new Map();
  for (const [name, bytes] of files) {
    if (!/^(?:charts\/[^/]+\/)*charts\/[^/]+\.tgz$/.test(name)) {
      opened.set(name, bytes);
      continue;
    }
    const inner = await unpack(bytes).then(openSubcharts, () => []);
    for (const [innerName, innerBytes] of inner) opened.set(`${name.slice(0, -4)}${OPENED}/${innerName}`, innerBytes);
  }
  return opened;
}

export {
  readChartFiles,
  OPENED
};
