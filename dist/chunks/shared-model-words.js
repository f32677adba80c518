import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);

// src/model/words.ts
function plural(count, noun, many = `${noun}s`) {
  return `${count} ${count === 1 ? noun : many}`;
}
function listOf(items, limit = 8) {
  const shown = items.length > limit ? [...items.slice(0, limit), `${items.length - limit} more`] : items;
  return shown.length < 2 ? shown.join("") : `${shown.slice(0, -1).join(", ")} and ${shown.at(-1)}`;
}
function shortened(text, limit) {
  return text.length <= limit ? text : `${text.slice(0, limit - 1).toWellFormed()}\u2026`;
}
function durationOf(ms) {
  const seconds = Math.max(0, ms) / 1e3;
  if (seconds < 9.95) return `${seconds.toFixed(1)} s`;
  const whole = Math.round(seconds);
  return whole < 120 ? `${whole} s` : `${Math.floor(whole / 60)} min${whole % 60 ? ` ${whole % 60} s` : ""}`;
}

export {
  plural,
  listOf,
  shortened,
  durationOf
};
