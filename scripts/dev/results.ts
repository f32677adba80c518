import { relative } from 'node:path'
import { stripVTControlCharacters } from 'node:util'

/** What is read of vitest's JSON report. */
export interface Results {
  numTotalTests: number
  numPassedTests: number
  numFailedTests: number
  testResults: {
    name: string
    message: string
    assertionResults: { fullName: string; status: string; failureMessages: string[] }[]
  }[]
}

const MAX_REASON = 300

/** Each test that did not pass, and each file that failed outside a test, by name and with its reason in short. */
export function failuresIn({ testResults }: Results, root: string): string[] {
  return testResults.flatMap(({ name, message, assertionResults }) => {
    const file = relative(root, name)
    const tests = assertionResults
      .filter(({ status }) => status !== 'passed')
      .map(({ status, fullName, failureMessages }) => entry(`${status}: ${file}: ${fullName}`, failureMessages[0]))
    return message ? [entry(`failed: ${file}`, message), ...tests] : tests
  })
}

/** A message that starts with a run's log has the outcome and the comparison at its end, so the end is kept. */
function entry(title: string, message = ''): string {
  const [withoutStack = ''] = stripVTControlCharacters(message).split(/\n {4}at /)
  const reason = withoutStack.replace(/\s+/g, ' ').trim()
  if (!reason) return title
  return `${title}\n  ${reason.length > MAX_REASON ? `…${reason.slice(-MAX_REASON)}` : reason}`
}
