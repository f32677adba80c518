import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  diffArrays
} from "./shared-release-verify.js";

// src/system/line-diff.ts
var MOST_EDITS = 2e3;
function linesOf(text) {
  return text.match(/[^\n]*\n|[^\n]+/g) ?? [];
}
function hunksOf(before, after) {
  const [old = [], now = []] = [before, after].map((lines) => lines.map((line) => line.replace(/\r?\n$/, "")));
  const parts = diffArrays(old, now, { maxEditLength: MOST_EDITS });
  if (!parts) return [outermost(old, now)];
  const hunks = [];
  let [from, to] = [0, 0];
  for (const { added, removed, count } of parts) {
    const [fromEnd, toEnd] = [from + (added ? 0 : count), to + (removed ? 0 : count)];
    if (added || removed) {
      const last = hunks.at(-1);
      const start = last?.before[1] === from && last.after[1] === to ? hunks.pop() : void 0;
      hunks.push({ before: [start?.before[0] ?? from, fromEnd], after: [start?.after[0] ?? to, toEnd] });
    }
    ;
    [from, to] = [fromEnd, toEnd];
  }
  return hunks;
}
function outermost(old, now) {
  const most = Math.min(old.length, now.length);
  let [head, tail] = [0, 0];
  while (head < most && old[head] === now[head]) head++;
  while (head + tail < most && old.at(-1 - tail) === now.at(-1 - tail)) tail++;
  return { before: [head, old.length - tail], after: [head, now.length - tail] };
}
function lineBefore(hunks, line) {
  const index = line - 1;
  const hunk = hunks.findLast(({ after: after2 }) => after2[0] <= index);
  if (!hunk) return line;
  const { before, after } = hunk;
  if (index >= after[1]) return line + before[1] - after[1];
  return Math.max(1, Math.min(before[0] + index - after[0] + 1, before[1]));
}
function withoutHunks(before, after, hunks) {
  const pieces = [];
  let at = 0;
  for (const hunk of hunks.toSorted((a, b) => a.after[0] - b.after[0] || a.before[0] - b.before[0])) {
    pieces.push(after.slice(at, hunk.after[0]), before.slice(...hunk.before));
    at = hunk.after[1];
  }
  const lines = [...pieces, after.slice(at)].flat();
  return lines.map((line, index) => line.endsWith("\n") || index === lines.length - 1 ? line : `${line}
`).join("");
}

export {
  linesOf,
  hunksOf,
  lineBefore,
  withoutHunks
};
