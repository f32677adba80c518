import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);

// src/plan/text.ts
import { readFileSync } from "node:fs";
function readText(path) {
  return decodeText(readFileSync(path));
}
function decodeText(bytes) {
  return cleanText(new TextDecoder(encodingOf(bytes)).decode(bytes));
}
function cleanText(text) {
  return text.replace(/^\uFEFF+/, "").replace(/\r\r?\n|\r/g, "\n");
}
function isUtf16(bytes) {
  return encodingOf(bytes) !== "utf-8";
}
function encodingOf([first, second]) {
  if (first === 255 && second === 254 || first && second === 0) return "utf-16le";
  if (first === 254 && second === 255 || first === 0 && second) return "utf-16be";
  return "utf-8";
}

export {
  readText,
  decodeText,
  cleanText,
  isUtf16
};
