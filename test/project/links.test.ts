import { existsSync, globSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import MarkdownIt from 'markdown-it'
import { expect, test } from 'vitest'
import { PROJECT } from '../support/workspace.ts'

const markdown = new MarkdownIt({ html: true })
const tokensOf = (file) => markdown.parse(readFileSync(join(PROJECT, file), 'utf8'), {})

/** As GitHub makes them from the headings. */
const anchorsOf = (file) =>
  tokensOf(file)
    .filter((_, index, tokens) => tokens[index - 1]?.type === 'heading_open')
    .map(({ content }) =>
      content
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    )

const linksOf = (file) =>
  tokensOf(file)
    .flatMap(({ children }) => children ?? [])
    .flatMap((token) => token.attrGet('href') ?? token.attrGet('src') ?? [])
    .filter((link) => !/^https?:/.test(link))

test('every link in the docs leads to a file, and to a heading in it', () => {
  const pages = globSync(['*.md', '{docs,lab,bench,test}/**/*.md'], { cwd: PROJECT })
  const anchors = new Map(pages.map((page) => [page, anchorsOf(page)]))
  const links = pages.flatMap((page) => linksOf(page).map((link) => ({ page, link })))
  const broken = links.filter(({ page, link }) => {
    const [path, anchor] = link.split('#')
    const target = path ? join(dirname(page), path) : page
    return !existsSync(join(PROJECT, target)) || (anchor && !anchors.get(target)?.includes(anchor))
  })
  expect(links.length).toBeGreaterThan(100)
  expect(broken).toEqual([])
})
