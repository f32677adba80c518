// Writes dist/ and the generated files. `--check` only compares them, and `--out DIR` writes the bundle alone, there.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { parseArgs } from 'node:util'
import { compile } from './bundle/compile.ts'
import { filesIn, generate, holds, staleGenerated } from './bundle/generated.ts'

const root = dirname(import.meta.dirname)
const dist = join(root, 'dist')
const { values: options } = parseArgs({ options: { check: { type: 'boolean' }, out: { type: 'string' } } })

if (options.check) {
  const files = await compile(root)
  const stale = [
    ...[...files].flatMap(([name, text]) => (holds(join(dist, name), Buffer.from(text)) ? [] : [`dist/${name}`])),
    ...filesIn(dist).flatMap((name) => (files.has(name) ? [] : [`dist/${name}`])),
    ...staleGenerated(root),
  ]
  if (stale.length) {
    console.error(`These files are out of date. Run "npm run bundle" and commit them:\n  ${stale.join('\n  ')}`)
    process.exitCode = 1
  }
} else {
  if (!options.out) generate(root)
  const files = await compile(root)
  if (!options.out) rmSync(dist, { recursive: true, force: true })
  for (const [name, text] of files) {
    const path = join(options.out ?? dist, name)
    mkdirSync(dirname(path), { recursive: true })
    writeFileSync(path, text, { mode: text.startsWith('#!') ? 0o755 : 0o644 })
  }
}
