import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  KEY_MARKER,
  MASK,
  withoutEscapes
} from "./shared-redact-shapes.js";

// src/redact/lines.ts
import { StringDecoder } from "node:string_decoder";
var LONGEST_LINE = 2e3;
var LONGEST_HELD = 2 * LONGEST_LINE;
var UNSAFE_END = 400;
var MOST_KEY_LINES = 128;
function splitLines(onLine) {
  const decoder = new StringDecoder("utf8");
  let held = "";
  const hold = (text, start, end) => {
    held += text.slice(start, Math.min(end, start + LONGEST_HELD - held.length));
  };
  const flush = () => {
    const line = held;
    held = "";
    onLine(line);
  };
  return {
    write(chunk) {
      const text = decoder.write(chunk);
      let start = 0;
      for (let end = text.indexOf("\n"); end >= 0; end = text.indexOf("\n", start)) {
        hold(text, start, end);
        flush();
        start = end + 1;
      }
      hold(text, start, text.length);
    },
    end() {
      const rest = decoder.end();
      hold(rest, 0, rest.length);
      if (held) flush();
    },
    unfinished: () => held
  };
}
function finishLines(raw, redactor) {
  if (raw.length === 0) return [];
  const redacted = redactor.text(raw.map(withoutEscapes).join("\n")).split("\n");
  return redacted.map((line, index) => {
    const wasCut = (raw[index]?.length ?? 0) >= LONGEST_HELD;
    if (!wasCut && line.length <= LONGEST_LINE) return line.endsWith("\r") ? line.slice(0, -1) : line;
    const keep = Math.min(LONGEST_LINE - 1, wasCut ? Math.max(0, line.length - UNSAFE_END) : line.length);
    return `${line.slice(0, keep).toWellFormed()}\u2026`;
  });
}
function createLineSplitter(redactor, onLine) {
  let keyLinesLeft = 0;
  return splitLines((raw) => {
    const marker = [...raw.matchAll(KEY_MARKER)].at(-1)?.[1];
    const [line = ""] = finishLines([raw], redactor);
    const inKey = !marker && keyLinesLeft-- > 0;
    if (marker) keyLinesLeft = marker === "BEGIN" ? MOST_KEY_LINES : 0;
    onLine(inKey ? line.replace(/[A-Za-z0-9+/]{16,}=*|(?<![A-Za-z0-9+/])[A-Za-z0-9+/]+=*$/g, MASK) : line);
  });
}

export {
  splitLines,
  finishLines,
  createLineSplitter
};
