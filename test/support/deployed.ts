import { scratchNamespace } from './cluster.ts'
import { mustRun } from './process.ts'
import { QUICK } from './releases.ts'
import { startCli } from './run-cli.ts'
import { chartFiles, makeWorkspace } from './workspace.ts'

/** The release `app`, installed by plain Helm with these flags, and the ways to upgrade it. */
export async function deployed(context, helm, templates, ...flags) {
  const namespace = await scratchNamespace(context)
  const cwd = makeWorkspace(chartFiles('app', templates))
  const plainHelm = (...more) =>
    mustRun('helm', ['upgrade', '--install', 'app', './app', '-n', namespace, ...more], { cwd, helm })
  await plainHelm(...flags)
  const start = (inputs) => startCli({ ...QUICK, chart: 'app', namespace, ...inputs }, { cwd, helm })
  const descriptions = async () =>
    JSON.parse(await mustRun('helm', ['history', 'app', '-n', namespace, '-o', 'json'])).map((it) => it.description)
  return { namespace, cwd, plainHelm, start, descriptions }
}
