// A post-renderer in Helm's template language. Unlike a real one it sees hooks in Helm 3, and leaves room for the user's.
import type { Files } from '../../chart/files.ts'
import { isTemplate } from '../../chart/paths.ts'
import { definitionsOf, lex } from '../../locate/template/lexer.ts'
import { CONTAINER_LISTS, NOT_IMAGES, parseImage, rewriteOf, WHOLE } from '../../model/images.ts'
import type { RunSpec } from '../../model/plan.ts'

type Images = NonNullable<RunSpec['images']>

/** The chart with the output of each template piped through `helpers`. Values, and all that reads them, are as before. */
export function replacingFiles(files: Files, images: Images): Files {
  const changed = new Map(files).set('templates/_helm-verify-images.tpl', Buffer.from(helpers(images)))
  for (const [path, bytes] of files) {
    if (isTemplate(path) && !/\/_[^/]*$|NOTES\.txt$/.test(path))
      changed.set(path, Buffer.from(piped(path, bytes.toString('latin1').replace(/^\xEF\xBB\xBF/, '')), 'latin1'))
  }
  return changed
}

/** Only a named template's output can be piped. Go allows no `define` inside another, so the file's own go after it. */
function piped(path: string, text: string): string {
  const name = `"helm-verify.${Buffer.from(path).toString('base64url')}"`
  let [body, after, at] = ['', '', 0]
  for (const { open, close } of definitionsOf(lex(text))) {
    const definition = text.slice(open.start, close.end)
    const lines = definition.replace(/[^\n]/g, '')
    body += `${text.slice(at, open.start)}{{${open.trimLeft ? '- ' : ''}/*${lines}*/${close.trimRight ? ' -' : ''}}}`
    after += definition
    at = close.end
  }
  const end = text.endsWith('{') ? ' {{- end }}' : '{{ end }}'
  return `{{ define ${name} }}${body}${text.slice(at)}${end}{{ include ${name} . | include "helm-verify.images" }}${after}`
}

const list = (items: readonly string[]) => `(list ${items.map((item) => JSON.stringify(item)).join(' ')})`

/**
 * `walk` changes a parsed document where `imagesIn` finds an image, and makes the same changes in its text. The text is
 * printed if the two agree, as it has the comments and spellings. If not, as with an anchor, the document is.
 */
function helpers({ lines, loaded }: Images): string {
  const names = lines.map(({ from }) => `\\Q${parseImage(from).repository.split('/').at(-1)}\\E`)
  return String.raw`{{- define "helm-verify.images" }}
  {{- range $index, $text := regexSplit "(?m)^---" . -1 }}
    {{- if $index }}---{{ end }}
    {{- $edit := dict "text" (replace "<no value>" "" $text) }}
    {{- $document := dict }}
    {{- if regexMatch ${JSON.stringify(names.join('|'))} $text }}
      {{- $document = fromYaml (print (trim $edit.text) "\n") }}
      {{- include "helm-verify.walk" (dict "node" $document "key" "" "custom" false "edit" $edit) }}
    {{- end }}
    {{- if not $edit.made }}{{ $text }}
    {{- else if deepEqual $document (fromYaml (print (trim $edit.text) "\n")) }}{{ $edit.text }}
    {{- else }}{{ print "\n" (toYaml $document) "\n# Written anew for the images input.\n" }}
    {{- end }}
  {{- end }}
{{- end }}

{{- define "helm-verify.walk" }}
  {{- if kindIs "slice" .node }}
    {{- range .node }}{{ include "helm-verify.walk" (dict "node" . "key" $.key "custom" $.custom "edit" $.edit) }}{{ end }}
  {{- else if kindIs "map" .node }}
    {{- $custom := or .custom (contains "." (toString (get .node "apiVersion"))) }}
    {{- $isContainer := has .key ${list(CONTAINER_LISTS)} }}
    {{- $old := get .node "image" }}
    {{- if and (kindIs "string" $old) (or $isContainer (and $custom (regexMatch ${JSON.stringify(WHOLE.source)} (toString $old)))) }}
      {{- $new := "" }}
      {{- range list ${lines.map((line) => list(rewriteOf(line))).join(' ')} }}
        {{- if and (not $new) (regexMatch (first .) $old) }}{{ $new = regexReplaceAll (first .) $old (last .) }}{{ end }}
      {{- end }}
      {{- if $new }}
        {{- $_ := set .node "image" $new }}
        {{- $_ := set .edit "made" true }}
        {{- $field := print "(image[\"']?:\\s*[\"']?)\\Q" $old "\\E([\"',}\\s]|$)" }}
        {{- $_ := set .edit "text" (regexReplaceAll $field .edit.text (print "${'$'}{1}" $new "$2")) }}
        {{- $byDefault := and $isContainer (regexMatch "^[^:]*$|:latest$|:\\d+/[^:]*$" $new) }}
        {{- $policy := get .node "imagePullPolicy" | default (ternary "Always" "" $byDefault) | toString }}
        {{- if and (has $new ${list(loaded)}) (eq $policy "Always") }}
          {{- $_ := set .node "imagePullPolicy" "IfNotPresent" }}
          {{- $_ := set .edit "text" (regexReplaceAll "(imagePullPolicy: *[\"']?)Always" .edit.text "${'$'}{1}IfNotPresent") }}
        {{- end }}
      {{- end }}
    {{- end }}
    {{- range $key, $child := omit .node ${NOT_IMAGES.map((key) => `"${key}"`).join(' ')} }}
      {{- include "helm-verify.walk" (dict "node" $child "key" $key "custom" $custom "edit" $.edit) }}
    {{- end }}
  {{- end }}
{{- end }}
`
}
