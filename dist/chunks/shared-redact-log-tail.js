import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  finishLines,
  splitLines
} from "./shared-redact-lines.js";

// src/redact/log-tail.ts
var HEAD_LINES = 20;
var TAIL_LINES = 180;
function createLogTail(redactor) {
  const first = [];
  let last = [];
  let count = 0;
  let cached;
  const splitter = splitLines((raw) => {
    count++;
    if (first.length < HEAD_LINES) first.push(raw);
    else if (last.push(raw) >= 2 * TAIL_LINES) last = last.slice(-TAIL_LINES);
  });
  return {
    write(chunk) {
      cached = void 0;
      splitter.write(chunk);
    },
    end() {
      cached = void 0;
      splitter.end();
    },
    read() {
      if (cached?.revision === redactor.revision) return cached.result;
      const unfinished = splitter.unfinished() ? [splitter.unfinished()] : [];
      const kept = [...first, ...[...last, ...unfinished].slice(-TAIL_LINES)];
      const result = { lines: finishLines(kept, redactor), omitted: count + unfinished.length - kept.length };
      cached = { revision: redactor.revision, result };
      return result;
    }
  };
}

export {
  HEAD_LINES,
  createLogTail
};
