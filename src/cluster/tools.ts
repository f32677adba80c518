import type { Helm } from '../helm/helm.ts'
import { ProblemError } from '../model/problem.ts'
import type { Host } from '../system/host.ts'
import { outputTail, runToEnd } from '../system/process.ts'
import { allOnPath } from '../system/search-path.ts'
import { clusterEnvironment } from './environment.ts'
import { HELM, KIND, KUBECTL, type Tool } from './tools/catalog.ts'
import { downloadTool, latestVersion } from './tools/download.ts'

type ToolHost = Pick<Host, 'env' | 'progress' | 'signal'>

interface Found {
  path: string
  version: string
}

/** Without these, client-go takes 45 s to notice a dropped connection, and Helm can miss a hook's whole life. */
const PING_SETTINGS = { HTTP2_READ_IDLE_TIMEOUT_SECONDS: '2', HTTP2_PING_TIMEOUT_SECONDS: '5' }

export async function findHelm(host: ToolHost & Pick<Host, 'scratch'>, given?: string): Promise<Helm> {
  const wanted = given === 'latest' ? await latestVersion(HELM, host) : given
  const tooOld = (subject: string) =>
    new ProblemError({ message: `${subject}, and 3.9 or later is needed.`, fix: 'Set helm-version to 3 or 4.' })
  if (wanted && !isSupportedHelm(wanted)) throw tooOld(`helm-version asks for Helm ${wanted}`)
  const found = await findTool(HELM, host, wanted, isSupportedHelm)
  if (!isSupportedHelm(found.version)) throw tooOld(`${found.path} is Helm ${found.version}`)
  return {
    ...found,
    // The cluster is opened meanwhile, and may turn HTTP/2 off.
    get env() {
      return { ...PING_SETTINGS, ...clusterEnvironment(host) }
    },
  }
}

function isSupportedHelm(version: string): boolean {
  const [major = 0, minor = 9] = numbersOf(version)
  return major > 3 || (major === 3 && minor >= 9)
}

export async function findKind(host: ToolHost, given?: string): Promise<Found> {
  return findTool(KIND, host, given === 'latest' ? await latestVersion(KIND, host) : given)
}

export async function findKubectl(host: ToolHost): Promise<string> {
  return allOnPath(KUBECTL.name, host.env)[0] ?? (await findTool(KUBECTL, host)).path
}

/** The first on PATH of the wanted version, which is `4`, `4.2` or `4.2.0`; else a download. */
async function findTool(
  tool: Tool,
  host: ToolHost,
  wanted?: string,
  isSupported = (_: string) => true,
): Promise<Found> {
  const fits = (version: string) => !wanted || (`${version}.`.startsWith(`${wanted}.`) && isSupported(version))
  for (const path of allOnPath(tool.name, host.env)) {
    const result = await runToEnd(path, tool.versionArgs, host)
    const version = result.code === 0 ? versionIn(result.stdout) : undefined
    if (version && fits(version)) return { path, version }
    if (!version && !wanted) {
      throw new ProblemError({
        message: `${path} does not run, or does not tell its version.`,
        fix: `Fix it or take it off PATH, and ${tool.name} ${tool.pinned[0]} will be downloaded.`,
        detail: outputTail(result),
      })
    }
  }
  const version = tool.pinned.find(fits) ?? wanted ?? ''
  if (numbersOf(version).length < 3) {
    throw new ProblemError({
      message: `There is no ${tool.name} ${version} on PATH, and no pinned download of it.`,
      fix: `Give ${tool.name}-version in full, as in ${tool.pinned[0]}.`,
    })
  }
  return { path: await downloadTool(tool, version, host), version }
}

/** Some distributions build Helm as `v3.14+unreleased`. */
function versionIn(output: string): string | undefined {
  const [, majorMinor, patch = '.0', prerelease = ''] = /\bv?(\d+\.\d+)(\.\d+)?(-[\w.]+)?/.exec(output) ?? []
  return majorMinor && majorMinor + patch + prerelease
}

function numbersOf(version: string): number[] {
  return version.match(/\d+/g)?.map(Number) ?? []
}
