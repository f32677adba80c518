// A pull request in a real repository, compared by the real Helm. The failure is not recorded: a recorded snapshot
// only lends it its shape.
import { findHelm } from '../../src/cluster/tools.ts'
import { Repositories } from '../../src/helm/prepare/repositories.ts'
import { findBase } from '../../src/plan/git/base.ts'
import { readPlan } from '../../src/plan/read.ts'
import { baseVersionOf } from '../../src/session/base-commit/version.ts'
import { chartsOf } from '../../src/session/charts.ts'
import { findCheckout } from '../../src/session/checkout.ts'
import { describerOf } from '../../src/variants/describe.ts'
import { STAGES } from '../../src/variants/fault.ts'
import { narrow } from '../../src/variants/narrow.ts'
import { undoPatch } from '../../src/variants/overlays.ts'
import { rank } from '../../src/variants/rank.ts'
import { sidesOf } from '../../src/variants/sides.ts'
import { testHost } from '../cluster/host.ts'
import { lastSnapshot } from '../support/recordings.ts'

export async function compared({ cwd, base }, given = { chart: 'app' }) {
  const host = testHost(process.env, cwd)
  const inputs = { ...given, base }
  const [plan, helm] = await Promise.all([readPlan(inputs, host), findHelm(host)])
  const preparer = { ...host, helm }
  const charts = chartsOf({ ...preparer, repositories: new Repositories(preparer, plan.repositories, host) })
  const spec = plan.runs.at(-1)
  const failed = { spec, release: 'demo', namespace: 'shop', chart: await charts(spec.chart, spec) }
  const git = await findCheckout(plan, host)
  const found = { ...(await findBase(git, plan.base, {})), git }
  const version = await baseVersionOf(failed, found, { inputs, plan, host, helm, charts })
  const recorded = lastSnapshot('healthy-crashes-once')
  const run = { ...recorded.run, release: 'demo', namespace: 'shop' }
  const snapshot = { ...recorded, run, rendered: [], hooks: [], helm: [] }
  const sides = await sidesOf(failed, snapshot, version, preparer)
  const { describe } = describerOf(sides, cwd, host.redactor)
  const told = (suspect) => {
    const { summary, location } = describe(suspect)
    return `${[location?.file, location?.line].filter(Boolean).join(':')} ${summary}`.trim()
  }
  return {
    sides,
    version,
    changes: sides.changes.map((change) => told({ change })),
    patchOf: (changes) => undoPatch(changes, version.plans, cwd),
    async suspects(resource, { stage = 'started', said = '', evidence = '', helm = [] } = {}) {
      const finding = { rule: 'crash-loop', resource, title: said, locations: [] }
      const made = { fields: [], objects: [resource], said: `${said}\n${evidence}`, logged: '', stage: STAGES[stage] }
      const fault = { ...made, finding, snapshot: { ...snapshot, helm } }
      return rank(fault, await narrow(fault, sides), cwd).map(told)
    },
  }
}
