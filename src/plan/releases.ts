import { basename, join } from 'node:path'
import { YAML_LIMITS } from '../model/limits.ts'
import type { ClusterSpec, RunSpec } from '../model/plan.ts'
import { readText } from '../system/text.ts'
import { quoted, readLine } from './fields.ts'
import { readHelmfile } from './helmfile/releases.ts'
import { inOrder } from './order.ts'
import { refuseAbsent, resolvePath, statOf } from './paths.ts'
import { readPlanFile } from './plan-file.ts'
import type { Reading, Setting, Settings } from './reading.ts'

const NAMES_IN_A_FOLDER = ['helm-verify.yaml', 'helm-verify.yml', 'helmfile.yaml', 'helmfile.yaml.gotmpl', 'helmfile.d']

/** The releases of the `plan` input, each after those that it needs. */
export async function readReleases(
  plan: Setting,
  inputs: Settings,
  cluster: ClusterSpec,
  reading: Reading,
): Promise<RunSpec[]> {
  if (inputs.release) reading.refuse(inputs.release, 'cannot be used with `plan`, whose releases have their own names.')
  const path = findPlan(plan, reading)
  if (!path) return []
  const isHelmfile = inputs['helmfile-args'] || looksLikeHelmfile(path)
  return inOrder(
    await (isHelmfile ? readHelmfile(path, inputs, cluster, reading) : readPlanFile(path, inputs, reading)),
    reading,
  )
}

function findPlan(plan: Setting, reading: Reading): string | undefined {
  if (/^releases:/m.test(plan.text)) return reading.refuse(plan, 'takes the path of a file, not its text.')
  const written = readLine(plan, reading)
  if (!written) return undefined
  const path = resolvePath(plan.base, written)
  const stat = statOf(path)
  if (!stat) return refuseAbsent(plan, written, reading)
  if (!stat.isDirectory() || path.endsWith('.d')) return path
  const found = NAMES_IN_A_FOLDER.map((name) => join(path, name)).find(statOf)
  return found ?? reading.refuse(plan, `${quoted(written)} is a folder with neither a helm-verify.yaml nor a helmfile.`)
}

/** By its name where that tells; else by a key that only helmfile has. */
function looksLikeHelmfile(path: string): boolean {
  if (basename(path).includes('helm-verify')) return false
  if (/helmfile|\.gotmpl$|\.d$/i.test(basename(path)) || /helmfile\.d[/\\][^/\\]+$/.test(path)) return true
  const stat = statOf(path)
  if (!stat?.isFile() || stat.size > YAML_LIMITS.bytes) return false
  return /^(helmDefaults|helmfiles|environments|bases|templates|commonLabels):/m.test(readText(path))
}
