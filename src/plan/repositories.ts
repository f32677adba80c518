import type { Repository } from '../model/plan.ts'
import { linesOf } from './fields.ts'
import { learnPasswords, readWords } from './flags.ts'
import { isUrl } from './paths.ts'
import type { Reading, Setting } from './reading.ts'
import { learnUrls } from './secrets.ts'

/** Reads `name=url flags…` lines. The first declaration of a name stands, so an input can add a login to a file's. */
export function readRepositories(setting: Setting | undefined, reading: Reading): void {
  if (!setting) return
  for (const [index, line] of linesOf(setting).entries()) {
    const [, name, rest = ''] = /^([^\s=/]+)(?:\s*=\s*|\s+)(.*)$/s.exec(line) ?? []
    const [url = '', ...args] = readWords({ ...setting, items: undefined, text: rest }, reading)
    if (name && isUrl(url)) addRepository({ name, url, args }, reading)
    else reading.refuse(setting, `item ${index + 1} is not name=url, as in "stable=https://example.com/charts".`)
  }
}

export function addRepository(repository: Repository, reading: Reading): void {
  learnUrls(repository.url, reading.redactor)
  learnPasswords(repository.args, reading)
  if (!reading.repositories.has(repository.name)) reading.repositories.set(repository.name, repository)
}
