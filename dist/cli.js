#!/usr/bin/env node
// Copied to dist/cli.js as it is. It stays in old syntax, and imports nothing before the check, so that any Node with
// ES modules gets as far as the message.
if (Number(process.versions.node.split('.')[0]) < 24) {
  console.error(`helm-verify needs Node 24 or later, and this is Node ${process.versions.node}.`)
  process.exitCode = 2
} else {
  import('./chunks/cli.js')
}
