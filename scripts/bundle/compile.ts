import { readFileSync } from 'node:fs'
import { basename, join, relative } from 'node:path'
import { build, type Metafile, type Plugin } from 'esbuild'
import { licencesOf } from './licences.ts'

const SIZE_LIMIT = 8_000_000

/** CommonJS dependencies call `require`, which an ES module does not have. */
const BANNER =
  "import { createRequire as __createRequire } from 'node:module';\nconst require = __createRequire(import.meta.url);"

/** The toolkit does not declare itself free of side effects, so its unused OIDC client would bring in a second undici. */
const shakeToolkit: Plugin = {
  name: 'shake-toolkit',
  setup(bundler) {
    bundler.onResolve({ filter: /./ }, async ({ path, importer, kind, resolveDir, pluginData }) => {
      if (pluginData || !/node_modules.@actions/.test(importer)) return undefined
      return { ...(await bundler.resolve(path, { importer, kind, resolveDir, pluginData: true })), sideEffects: false }
    })
  },
}

/** Every file of dist/, by its path there. The same sources give the same bytes on any machine. */
export async function compile(root: string): Promise<Map<string, string>> {
  const { outputFiles, metafile } = await build({
    absWorkingDir: root,
    entryPoints: { main: 'src/action/main.ts', post: 'src/action/post.ts', 'chunks/cli': 'src/cli/main.ts' },
    outdir: 'dist',
    chunkNames: 'chunks/[name]-[hash]',
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'node',
    target: 'node24',
    preserveSymlinks: true,
    legalComments: 'none',
    banner: { js: BANNER },
    plugins: [shakeToolkit],
    metafile: true,
    write: false,
    logLevel: 'warning',
  })
  const names = stableNames(metafile)
  const rename = (text: string) => text.replace(/[\w.-]+-[A-Z0-9]{8}\.js\b/g, (name) => names.get(name) ?? name)
  const files = new Map(outputFiles.map(({ path, text }) => [rename(relative(join(root, 'dist'), path)), rename(text)]))
  files.set('cli.js', readFileSync(join(root, 'scripts/cli-launcher.js'), 'utf8'))
  files.set('licenses.txt', licencesOf(metafile, root))

  const size = [...files.values()].reduce((sum, text) => sum + Buffer.byteLength(text), 0)
  if (size > SIZE_LIMIT) throw new Error(`dist/ would be ${size} bytes, and may be ${SIZE_LIMIT}.`)
  return files
}

/** Names each chunk after a module in it, since a hash would rename every chunk in every commit. */
function stableNames({ outputs }: Metafile): Map<string, string> {
  const names = new Map<string, string>()
  for (const [path, { entryPoint, inputs }] of Object.entries(outputs)) {
    if (!/-[A-Z0-9]{8}\.js$/.test(path)) continue
    const module = entryPoint ?? Object.keys(inputs).at(-1) ?? 'runtime'
    const slug = module.replace(/^src\/|.*node_modules\/@?|\.[cm]?[jt]s$/g, '').replace(/\W+/g, '-')
    const name = `${entryPoint ? '' : 'shared-'}${slug}.js`
    if ([...names.values()].includes(name)) throw new Error(`Two chunks would be named ${name}.`)
    names.set(basename(path), name)
  }
  return names
}
