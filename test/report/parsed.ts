import MarkdownIt from 'markdown-it'
import { SaxesParser } from 'saxes'

/** Every element in order, with its own text. Throws unless the document is well-formed. */
export function elementsOfXml(xml) {
  const elements = []
  const open = []
  const parser = new SaxesParser()
  parser.on('opentag', ({ name, attributes }) => {
    elements.push({ name, attributes: { ...attributes }, text: '', depth: open.length })
    open.push(elements.at(-1))
  })
  parser.on('text', (text) => {
    for (const element of open) element.text += text
  })
  parser.on('closetag', () => open.pop())
  parser.write(xml).close()
  return elements
}

/** As a page shows it, with raw HTML let through and bare URLs made links, as GitHub does. */
export function elementsOfMarkdown(markdown) {
  const renderer = new MarkdownIt({ html: true, linkify: true, xhtmlOut: true })
  renderer.linkify.set({ fuzzyLink: false, fuzzyEmail: true }).add('//', null)
  return elementsOfXml(`<body>${renderer.render(markdown)}</body>`)
}

export const textsOf = (elements, name) =>
  elements.filter((element) => element.name === name).map(({ text }) => text.trim())
