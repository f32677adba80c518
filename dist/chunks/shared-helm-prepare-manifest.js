import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  require_dist
} from "./shared-yaml-dist-index.js";
import {
  __toESM
} from "./shared-runtime.js";

// src/helm/prepare/manifest.ts
var import_yaml = __toESM(require_dist(), 1);
import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
var MANIFEST_FILES = ["Chart.yaml", "requirements.yaml"];
function parseManifest(texts) {
  const fields = Object.assign({}, ...texts.map(parseMap));
  const listed = Array.isArray(fields.dependencies) ? fields.dependencies.map(asMap) : [];
  return {
    name: asText(fields.name),
    version: asText(fields.version),
    dependencies: listed.flatMap((entry) => {
      const [name, alias, version, repository] = [entry.name, entry.alias, entry.version, entry.repository].map(asText);
      return name ? [{ name, alias, version, repository }] : [];
    })
  };
}
async function readManifest(folder) {
  return parseManifest(
    await Promise.all(MANIFEST_FILES.map((name) => readFile(join(folder, name), "utf8").catch(() => "")))
  );
}
async function subchartsOf(folder) {
  const names = await readdir(join(folder, "charts")).catch(() => []);
  return names.filter((name) => !/^[._]|\.prov$/.test(name)).map((name) => join(folder, "charts", name));
}
function parseMap(text) {
  try {
    return asMap((0, import_yaml.parse)(text, { schema: "failsafe", merge: true, uniqueKeys: false, logLevel: "error" }));
  } catch {
    return {};
  }
}
function asMap(value) {
  return value && typeof value === "object" ? value : {};
}
function asText(value) {
  return typeof value === "string" && value ? value : void 0;
}

export {
  MANIFEST_FILES,
  parseManifest,
  readManifest,
  subchartsOf
};
