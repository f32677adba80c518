import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  require_dist
} from "./shared-yaml-dist-index.js";
import {
  __toESM
} from "./shared-runtime.js";

// src/plan/yaml.ts
var import_yaml = __toESM(require_dist(), 1);
var NO_BREAK_SPACE = {
  pattern: /^[ -]*(?:\w[\w.-]*:)?\u00a0/m,
  reason: "it has a no-break space where a plain one belongs"
};
var PASTED = [NO_BREAK_SPACE, { pattern: /^```/m, reason: "it has a Markdown code fence" }];
function faultOf(error, lines, source) {
  const pasted = PASTED.map(({ pattern, reason: reason2 }) => ({ at: source.search(pattern), reason: reason2 })).find(({ at }) => at >= 0);
  if (pasted) return { line: lines.linePos(pasted.at).line, reason: pasted.reason };
  const [reason = ""] = error.message.split(/: | \\/, 1);
  return { line: lines.linePos(error.pos[0]).line, reason: reason.replace(/^./, (first) => first.toLowerCase()) };
}
var AS_HELM_READS = {
  version: "1.1",
  customTags: (tags) => tags.filter((tag) => typeof tag === "string" || !isUnknownToHelm(tag)),
  uniqueKeys: false,
  prettyErrors: false,
  logLevel: "silent"
};
function parseValues(text) {
  const lineCounter = new import_yaml.LineCounter();
  try {
    const parsed = (0, import_yaml.parseAllDocuments)(text, { ...AS_HELM_READS, lineCounter });
    const [error] = parsed.flatMap((document) => document.errors);
    const documents = parsed.map((document) => document.toJS({ maxAliasCount: 1e4 }));
    return { documents, ...error && { fault: faultOf(error, lineCounter, text) } };
  } catch {
    return { documents: [], fault: { line: 1, reason: "an alias has no anchor, or it nests or repeats without end" } };
  }
}
function isUnknownToHelm({ tag, format }) {
  return format === "TIME" || tag.endsWith(":timestamp");
}

export {
  NO_BREAK_SPACE,
  faultOf,
  AS_HELM_READS,
  parseValues
};
