import { readChartFiles } from '../../chart/files.ts'
import { isValuesFile } from '../../chart/paths.ts'
import type { PreparedChart } from '../../model/chart.ts'
import type { Redactor } from '../../redact/redactor.ts'
import { decodeBytes } from '../../system/text.ts'
import { parseValues } from '../../system/yaml.ts'

/** The chart's own defaults may hold passwords too, which logs and excerpts may quote. */
export async function learnChartSecrets(chart: PreparedChart, redactor: Redactor): Promise<void> {
  for (const [, bytes] of await readChartFiles(chart.path, isValuesFile).catch(() => [])) {
    redactor.learnValues(parseValues(decodeBytes(bytes)).documents[0])
  }
}
