import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  didYouMean
} from "./shared-model-near-miss.js";
import {
  INPUTS
} from "./shared-plan-inputs.js";

// src/plan/duration.ts
var UNITS = [
  [/^(ms|milliseconds?)$/, 1],
  [/^(s|secs?|seconds?)$/, 1e3],
  [/^(m|mins?|minutes?)$/, 6e4],
  [/^(h|hrs?|hours?)$/, 36e5]
];
var LONGEST_TEXT = 64;
function parseDuration(text) {
  const plain = text.trim().toLowerCase();
  if (plain === "" || plain.length > LONGEST_TEXT) return void 0;
  if (/^\d+(\.\d+)?$/.test(plain)) return Math.round(Number(plain) * 1e3);
  let total = 0;
  let read = 0;
  for (const [part, amount, unit = ""] of plain.matchAll(/(\d+(?:\.\d*)?|\.\d+)\s*([a-z]+)\s*/gy)) {
    const scale = UNITS.find(([names]) => names.test(unit))?.[1];
    if (scale === void 0) return void 0;
    total += Number(amount) * scale;
    read += part.length;
  }
  return read === plain.length ? Math.round(total) : void 0;
}

// src/plan/fields.ts
var LONGEST_DURATION_MS = 24 * 36e5;
var LONGEST_QUOTE = 120;
function quoted(text) {
  const [line = ""] = text.trim().split("\n", 1);
  return line.length > LONGEST_QUOTE ? `a text of ${text.length} characters` : `"${line}"`;
}
function parseBoolean(text) {
  if (/^(true|yes|y|on|1)$/i.test(text.trim())) return true;
  return /^(false|no|n|off|0)$/i.test(text.trim()) ? false : void 0;
}
function linesOf(setting) {
  const lines = setting?.items ?? setting?.text.split("\n").map((line) => line.trim().replace(/^-\s+/, "")) ?? [];
  return lines.filter((line) => line !== "" && (setting?.items || !line.startsWith("#")));
}
function itemsOf(setting) {
  return setting?.items ? linesOf(setting) : linesOf(setting).map((line) => unquote(line.replace(/\s#(\s.*)?$/, "")));
}
function namesOf(setting) {
  return linesOf(setting).flatMap((line) => unquote(line.replace(/\s#.*/, "")).split(",")).map(unquote).filter((name) => name !== "");
}
function unquote(text) {
  return text.trim().replace(/^"([^"]*)"$|^'([^']*)'$/, "$1$2");
}
function readLine(setting, reading) {
  const [first, ...rest] = itemsOf(setting);
  return setting && rest.length > 0 ? reading.refuse(setting, `takes one line, and has ${rest.length + 1}.`) : first;
}
function readBoolean(setting, reading) {
  if (!setting) return void 0;
  return parseBoolean(setting.text) ?? reading.refuse(setting, `${quoted(setting.text)} is neither true nor false.`);
}
function readCount(setting, most, reading) {
  if (!setting) return void 0;
  const count = /^\d+$/.test(setting.text.trim()) ? Number(setting.text) : 0;
  if (count >= 1 && count <= most) return count;
  return reading.refuse(setting, `${quoted(setting.text)} is not a whole number from 1 to ${most}.`);
}
function readDuration(setting, reading) {
  if (!setting) return void 0;
  const ms = parseDuration(setting.text);
  if (ms === void 0)
    return reading.refuse(setting, `${quoted(setting.text)} is not a duration like 90s, 5m or 1h30m.`);
  if (ms <= LONGEST_DURATION_MS) return ms;
  return reading.refuse(setting, `${quoted(setting.text)} is more than 24 hours. A bare number counts seconds.`);
}
function readChoice(name, settings, reading) {
  const setting = settings[name];
  if (!setting) return void 0;
  const choices = INPUTS[name].choices ?? [];
  const text = setting.text.trim().toLowerCase().replaceAll("_", "-");
  const choice = choices.find((choice2) => choice2 === text || choice2 === String(parseBoolean(text)));
  if (choice) return choice;
  const known = choices.join(", ");
  return reading.refuse(setting, `${quoted(setting.text)} is not one of ${known}.${didYouMean(text, choices)}`);
}

// src/plan/paths.ts
import { readdirSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { basename, dirname, relative, resolve, sep } from "node:path";
function isUrl(text) {
  return /^[a-z][a-z\d+.-]*:\/\//i.test(text);
}
function statOf(path) {
  try {
    return statSync(path);
  } catch {
    return void 0;
  }
}
function namesIn(folder) {
  return statOf(folder)?.isDirectory() ? readdirSync(folder).sort() : [];
}
function resolvePath(base, written) {
  const path = resolve(
    base,
    written.replace(/^~(?=\/|$)/, () => homedir())
  );
  const spellings = [path, resolve(base, written.replaceAll("\\", "/")), path.normalize("NFC"), path.normalize("NFD")];
  return spellings.find(statOf) ?? path;
}
function shownPath(base, path) {
  return relative(base, path).replaceAll(sep, "/") || ".";
}
function refuseAbsent(setting, written, reading) {
  const path = resolvePath(setting.base, written);
  const hint = didYouMean(basename(path), namesIn(dirname(path)));
  const fix = namesIn(reading.workspace).length === 0 ? "The workspace is empty: run actions/checkout first." : void 0;
  const from = setting.base === reading.workspace ? "" : ` in ${shownPath(reading.workspace, setting.base)}`;
  return reading.refuse(setting, `${quoted(written)} does not exist${from}.${hint}`, fix ? { fix } : {});
}
function existingFile(setting, written, reading) {
  const path = resolvePath(setting.base, written);
  const stat = statOf(path);
  if (!stat) return refuseAbsent(setting, written, reading);
  return stat.isDirectory() ? reading.refuse(setting, `${quoted(written)} is a folder, not a file.`) : path;
}
function readFilePath(setting, reading) {
  const written = readLine(setting, reading);
  return setting && written ? existingFile(setting, written, reading) : void 0;
}
function readPath(setting, reading) {
  const written = readLine(setting, reading);
  return setting && written ? resolvePath(setting.base, written) : void 0;
}

export {
  quoted,
  parseBoolean,
  linesOf,
  itemsOf,
  namesOf,
  readLine,
  readBoolean,
  readCount,
  readDuration,
  readChoice,
  isUrl,
  statOf,
  namesIn,
  resolvePath,
  shownPath,
  refuseAbsent,
  existingFile,
  readFilePath,
  readPath
};
