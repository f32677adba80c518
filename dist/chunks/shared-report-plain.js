import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  shortened
} from "./shared-model-words.js";
import {
  withoutEscapes
} from "./shared-redact-shapes.js";

// src/report/plain.ts
var UNPRINTABLE = /[^\P{Cc}\t\n]|[\u202a-\u202e\u2066-\u2069\ufffe\uffff]/gu;
function printable(text) {
  return withoutEscapes(text.toWellFormed()).replace(/\r\n?|[\u0085\u2028\u2029]/g, "\n").replace(UNPRINTABLE, "\uFFFD");
}
function oneLine(text, limit = 1e3) {
  return shortened(printable(text).replace(/\s+/g, " ").trim(), limit);
}
function boundedLines(text, most, width = 2e3) {
  const lines = (typeof text === "string" ? printable(text).trimEnd() : text.map(printable).join("\n")).split("\n");
  const head = Math.floor(most / 5);
  const tail = most - head - 1;
  const kept = lines.length > most ? [...lines.slice(0, head), `\u2026 ${lines.length - head - tail} lines left out \u2026`, ...lines.slice(-tail)] : lines;
  return kept.map((line) => shortened(line, width));
}
function withoutCommands(text) {
  return text.replace(/^([^\S\n]*):(?=:)/gm, "$1: ").replace(
    /:(?=:(?:error|warning|notice|debug|echo|group|endgroup|stop-commands|(?:add|set|save|remove)-[a-z]+)[ :])/gi,
    ": "
  ).replaceAll("##[", "## [");
}
function plainLine(text) {
  return withoutCommands(printable(text).replaceAll("\n", " "));
}

export {
  printable,
  oneLine,
  boundedLines,
  withoutCommands,
  plainLine
};
