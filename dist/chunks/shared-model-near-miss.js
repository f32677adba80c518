import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);

// src/model/near-miss.ts
function distance(a, b) {
  let older = [];
  let previous = Array.from({ length: b.length + 1 }, (_, column) => column);
  for (let i = 1; i <= a.length; i++) {
    const row = [i];
    for (let j = 1; j <= b.length; j++) {
      const swapped = i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1];
      row[j] = Math.min(
        (previous[j] ?? 0) + 1,
        (row[j - 1] ?? 0) + 1,
        (previous[j - 1] ?? 0) + (a[i - 1] === b[j - 1] ? 0 : 1),
        swapped ? (older[j - 2] ?? 0) + 1 : Number.POSITIVE_INFINITY
      );
    }
    older = previous;
    previous = row;
  }
  return previous[b.length] ?? 0;
}
var bare = (name) => name.toLowerCase().replace(/[-_.]/g, "");
function nearness(wanted, candidate) {
  const [a, b] = [bare(wanted), bare(candidate)];
  const [short, long] = a.length <= b.length ? [a, b] : [b, a];
  const allowed = Math.min(3, Math.floor(long.length / 4));
  const extra = long.length - short.length;
  const edits = extra <= allowed ? distance(a, b) : extra;
  if (edits <= allowed) return edits;
  const isAffix = short.length >= 3 && short.length * 2 >= long.length && (long.startsWith(short) || long.endsWith(short));
  return isAffix ? 3 + extra : void 0;
}
function nearMiss(wanted, candidates) {
  const [first, second] = [...new Set(candidates)].flatMap((name) => {
    const score = name === wanted ? void 0 : nearness(wanted, name);
    return score === void 0 ? [] : [{ name, score }];
  }).sort((a, b) => a.score - b.score);
  return first && first.score !== second?.score ? first.name : void 0;
}
function didYouMean(wanted, candidates) {
  const near = nearMiss(wanted, candidates);
  return near ? ` Did you mean "${near}"?` : "";
}

export {
  nearMiss,
  didYouMean
};
