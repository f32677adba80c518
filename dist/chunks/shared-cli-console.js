import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  renderTerminal
} from "./shared-report-terminal.js";
import {
  plainLine
} from "./shared-report-plain.js";

// src/cli/console.ts
import { styleText } from "node:util";
var STYLES = { good: "green", warning: "yellow", bad: "red", quiet: "dim" };
function progressOf(redactor) {
  return (text, tone) => {
    for (const line of redactor.text(text).split("\n").map(plainLine)) {
      process.stderr.write(`${tone ? styleText(STYLES[tone], line, { stream: process.stderr }) : line}
`);
    }
  };
}
function print(text) {
  process.stdout.write(`${text.trimEnd()}
`);
}
function printReport(account, folder) {
  const color = styleText("red", "x", { stream: process.stdout }) !== "x";
  print(renderTerminal(account, { color, folder, columns: process.stdout.columns }));
}

export {
  progressOf,
  print,
  printReport
};
