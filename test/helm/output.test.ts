import { expect, test } from 'vitest'
import { parseHelmError } from '../../src/helm/errors/parse.ts'
import { deployedInOutput, errorsInOutput } from '../../src/helm/output.ts'

const helmfileFailure = (
  name,
  error,
) => `err 0: failed processing release ${name}: command "/bin/helm" exited with non-zero status:

EXIT STATUS
  1

STDERR:
  WARNING: something
  Error: ${error}
    second line

COMBINED OUTPUT:
  Error: ${error}
`

test("tells apart the errors of a helmfile's releases", () => {
  expect(errorsInOutput(helmfileFailure('a', 'one') + helmfileFailure('b', 'two'))).toEqual([
    { release: 'a', text: 'Error: one\n  second line' },
    { release: 'b', text: 'Error: two\n  second line' },
  ])
})

test("a chart's own message stays in Helm's error", () => {
  const text = 'Error: INSTALLATION FAILED: execution error at (app/templates/a.yaml:1:3): \nError: set a password'
  expect(errorsInOutput(`building\n${text}\n`)).toEqual([{ text }])
})

test.for(['atomic', 'rollback-on-failure'])('an error under --%s names its release, around the true one', (flag) => {
  const [error] = errorsInOutput(
    `Error: INSTALLATION FAILED: release web failed, and has been uninstalled due to ${flag} being set: failed pre-install: no\n`,
  )
  expect(error.release).toBe('web')
  expect(parseHelmError(error.text).text).toBe('no')
})

test('finds what was deployed, and not what a dry run printed', () => {
  const status = (name, status) => `NAME: ${name}\nLAST DEPLOYED: today\nNAMESPACE: shop\nSTATUS: ${status}\n`
  expect(deployedInOutput(status('a', 'deployed') + status('b', 'pending-install'))).toEqual([
    { release: 'a', namespace: 'shop' },
  ])
})

test("a needless uninstall's error is not another release's", () => {
  const output = 'Error: UPGRADE FAILED: no\nError: uninstall: Release not loaded: old: release: not found\n'
  expect(errorsInOutput(output)).toMatchObject([{ text: 'Error: UPGRADE FAILED: no' }, { release: 'old' }])
})
