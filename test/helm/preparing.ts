import { readdirSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { expect } from 'vitest'
import { findHelm } from '../../src/cluster/tools.ts'
import { Repositories } from '../../src/helm/prepare/repositories.ts'
import { prepareChart } from '../../src/helm/prepare.ts'
import { createRedactor } from '../../src/redact/create.ts'
import { helmHome } from '../support/chart-servers.ts'
import { mustRun, required } from '../support/process.ts'
import { chartFiles, configMap, makeWorkspace } from '../support/workspace.ts'

export function chart(folder, dependencies = [], version = '1.0.0') {
  const name = folder.split('/').at(-1).replace(/@.*/, '')
  return {
    ...chartFiles(folder, { 'config.yaml': configMap(`from-${name}`) }),
    [`${folder}/Chart.yaml`]: JSON.stringify({ apiVersion: 'v2', name, version, dependencies }),
  }
}

export const needs = (name, repository, version = '1.0.0') => ({ name, repository, version })
export const listing = (folder) => readdirSync(folder, { recursive: true }).sort()

export async function prepare(
  source,
  { major = 4, workspace = makeWorkspace(), given = [], home = helmHome(), helmArgs = [], path, tools } = {},
) {
  const PATH = major === 3 ? `${required('HELM3_DIR')}${delimiter}${process.env.PATH}` : process.env.PATH
  const host = {
    env: { ...process.env, ...home, PATH: [tools, PATH].filter(Boolean).join(delimiter) },
    scratch: makeWorkspace(),
    workspace,
    redactor: createRedactor(),
    progress() {},
    signal: new AbortController().signal,
  }
  const helm = path ? { path, version: '4.0.0', env: {} } : await findHelm(host)
  const preparer = { ...host, helm }
  return prepareChart(
    source,
    { helmArgs, dependencyArgs: [] },
    { ...preparer, repositories: new Repositories(preparer, given, host) },
  )
}

export function prepareFolder(files, options = {}) {
  const workspace = options.workspace ?? makeWorkspace(files)
  return prepare({ type: 'folder', path: join(workspace, 'app') }, { ...options, workspace })
}

export async function renderedNames({ path, failure }) {
  expect(failure?.stderr).toBeUndefined()
  return (await mustRun('helm', ['template', path])).match(/from-\w+/g).sort()
}
