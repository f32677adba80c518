import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  isUtf16,
  readText
} from "./shared-plan-text.js";

// src/helm/values.ts
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
function valuesArgs(values, scratch) {
  const copy = (name, text) => {
    writeFileSync(path.join(scratch, name), text, { mode: 384 });
    return path.join(scratch, name);
  };
  const files = values.files.map(
    (file, index) => existsSync(file) && isUtf16(readFileSync(file)) ? copy(`values-${index}.yaml`, readText(file)) : file
  );
  if (values.inline) files.push(copy("inline-values.yaml", values.inline));
  return [...files.flatMap((file) => ["--values", asCsvField(file)]), ...setArgs(values.set)];
}
function setArgs(assignments) {
  return assignments.flatMap((assignment) => ["--set", unsplittable(assignment)]);
}
function asCsvField(file) {
  return /[",\n]/.test(file) ? `"${file.replaceAll('"', '""')}"` : file;
}
function unsplittable(assignment) {
  const [key = ""] = /^(?:\\.|[^=\\])*=/s.exec(assignment) ?? [];
  const value = assignment.slice(key.length);
  if (/^\{[^{}":]*\}$/.test(value)) return assignment;
  return key + value.replace(/\\,|[\\,]|^\{/g, (found) => found === "\\," ? found : `\\${found}`);
}

export {
  valuesArgs
};
