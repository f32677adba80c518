import { parseMetadataError } from '../../../helm/errors/chart.ts'
import { isAboutUserValues, parseYamlError, type YamlError, yamlMistakeIn } from '../../../helm/errors/template.ts'
import type { Target } from '../../../model/finding.ts'
import { fileOf, HELM_STOPS, helmFailureOf, helmLine } from '../../facts/helm-failure.ts'
import type { Rule } from '../../rule.ts'
import { clip } from '../../words.ts'

function adviceFor(error: YamlError): string {
  const mistake = yamlMistakeIn(error)
  if (mistake === 'bad-character') return 'Indent with spaces, not tabs, and quote a value that starts with @, % or `.'
  if (mistake === 'open-quote') return 'Close the quote that is left open.'
  if (mistake === 'anchor') return 'Quote the value: a leading * or & means an anchor.'
  if (mistake === 'escape') return 'Use single quotes: a backslash between double quotes is an escape.'
  if (mistake === 'annotation-type') return 'Make every annotation a string.'
  if (error.source === 'file') {
    return mistake === 'not-a-map'
      ? 'A values file must be a map of keys.'
      : 'Correct the indentation there, and quote text that holds ": " or starts with a brace.'
  }
  if (mistake === 'not-a-map')
    return 'Each document must be one object, with a map for its metadata. Remove text that is printed outside one.'
  if (mistake === 'map-as-key')
    return 'Template braces reach the output as text: write {{ }} without a space inside each pair.'
  return 'Check the indentation around that line: the width given to `nindent`, a `-}}` that joins two lines, or a key inside an `if` whose items are outside. Quote values that hold ": ".'
}

export const yamlInvalid: Rule = {
  id: 'yaml-invalid',
  family: 'chart',
  specificity: 'cause',
  docs: {
    symptoms: [
      'YAML parse error on',
      'error converting YAML to JSON',
      'did not find expected key',
      'mapping values are not allowed in this context',
    ],
    finds:
      'What a template renders is not YAML, or a values file is not. Helm counts lines in the rendered document; the annotation is on the template line that wrote that one.',
    stops: HELM_STOPS,
    fix: 'Correct the indentation or the quoting. `helm template --debug` prints the bad output.',
  },
  check(view) {
    const text = helmFailureOf(view)?.text ?? ''
    const error = parseYamlError(text)
    if (!error || parseMetadataError(text)) return []
    const { source, file, line, message } = error
    const rendered: Target = line
      ? { kind: 'rendered-line', template: file, line }
      : { kind: 'template', template: file }
    const opening =
      source === 'file'
        ? `Values file ${file.startsWith('/') ? file.split('/').at(-1) : file} is not valid YAML`
        : `Template ${fileOf(file)} does not render valid YAML`
    return [
      {
        certainty: { class: 'certain' },
        blame: source === 'file' && isAboutUserValues(text) ? 'values' : 'chart',
        title: `${opening}: ${clip(message)}`,
        evidence: [
          helmLine(text),
          ...(source === 'template' && line
            ? [`Line ${line} counts within the rendered document, not the template.`]
            : []),
        ],
        fix: adviceFor(error),
        targets: [source === 'file' ? { kind: 'file', file, line } : rendered],
      },
    ]
  },
}
