import { join } from 'node:path'
import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { stringify } from 'yaml'
import { renderOffline } from '../../src/helm/render.ts'
import { replaceImages } from '../../src/release/preflight/images.ts'
import { app, CONTAINER, field, object, pod, trace } from '../locate/tracing.ts'
import { HELM_MAJORS, required } from '../support/process.ts'
import { chartFiles, makeWorkspace } from '../support/workspace.ts'

const LINES = [{ from: 'acme/app', to: 'built:latest' }]

describe.for(HELM_MAJORS)('with Helm %i', (major) => {
  const helm = { path: major === 3 ? join(required('HELM3_DIR'), 'helm') : 'helm', version: '', env: process.env }
  const { signal } = new AbortController()

  async function render(files, { lines = LINES, loaded = [] } = {}) {
    const [folder, notes] = [makeWorkspace(files), []]
    const chart = { path: join(folder, 'app'), facts: { display: 'app' } }
    const given = {
      release: 'demo',
      namespace: 'shop',
      chart,
      spec: { values: [], helmArgs: [], images: { lines, loaded } },
    }
    const journal = { note: (text) => notes.push(text), documents: new Map() }
    const installation = await replaceImages(given, { helm, folder, signal, progress() {} }, journal)
    const { rendered, exit } = await renderOffline(helm, installation, folder, signal)
    return { rendered, objects: rendered.map(({ object }) => object), stderr: exit.stderr, notes }
  }

  test('only the image changes, whatever else reads its values', async () => {
    const template = `\uFEFF{{- define "tag" -}}\n{{ .Values.tag | default .Chart.Version }}\n{{- end -}}
{{- if ne .Values.repository "acme/app" }}{{ fail "unknown image" }}{{ end }}
${pod(`      image: {{ .Values.repository }}:{{ include "tag" . }}
      args: [é, {{ include "tag" . }}, "{{ .Values.unset }}"]
      workingDir: /a
      workingDir: /b
    - name: other
      image: acme/app-tools:{{ include "tag" . }}`)}`
    const { rendered, objects, notes } = await render(app(template, 'repository: acme/app\n'))
    expect(objects[0].spec.containers).toEqual([
      { name: 'main', image: 'built:latest', args: ['é', '1.0.0', ''], workingDir: '/b' },
      { name: 'other', image: 'acme/app-tools:1.0.0' },
    ])
    expect(rendered[0].duplicateKeys).toHaveLength(1)
    expect(notes).toEqual(['Replaced acme/app:1.0.0 with built:latest in Pod/demo.'])
  })

  test('an anchor, a label and the data of a ConfigMap keep the old text', async () => {
    const { objects } = await render(
      chartFiles('app', {
        'a.yaml': 'apiVersion: v1\nkind: ConfigMap\nmetadata: {name: a}\ndata:\n  image: acme/app\n',
        'b.yaml': `apiVersion: example.com/v1\nkind: Widget\nmetadata: {name: b, labels: {image: &it "acme/app:1"}}
spec:\n  image: *it\n  size: 12345678901\n  text: |+\n    a\n\n  a: 1\n`,
      }),
      { loaded: ['built:latest'] },
    )
    expect(objects[0].data).toEqual({ image: 'acme/app' })
    expect(objects[1].metadata.labels).toEqual({ image: 'acme/app:1' })
    expect(objects[1].spec).toEqual({ image: 'built:latest', size: 12345678901, text: 'a\n\n', a: 1 })
  })

  test.for([
    ['      image: acme/app\n      args: [{{ required "no name" .Values.name }}]', 'pod.yaml:9:'],
    ['      image: acme/app\n      args: [{{ .Values.a.b }}]', 'pod.yaml:9:'],
  ])("an error has the chart's own line: %j", async ([lines, place]) => {
    const { stderr } = await render(app(pod(lines)))
    expect(stderr).toContain(place)
    expect(stderr).not.toContain('helm-verify.')
  })

  test("a custom resource's bare repository stays, a tag may be unset, and a template may end in a brace", async () => {
    const widget = 'apiVersion: example.com/v1\nkind: Widget\nmetadata: {name: b}\nspec:\n  image: acme/app\n  tag: x{'
    const files = app(pod('      image: {{ printf "acme/app:%s" .Values.tag }}'), '', {
      'app/templates/widget.yaml': widget,
    })
    const { objects } = await render(files)
    expect(objects.map(({ spec }) => spec.containers?.[0].image ?? spec)).toEqual([
      'built:latest',
      { image: 'acme/app', tag: 'x{' },
    ])
  })

  test('an image that is out of reach is an error', async () => {
    const files = app(pod(), '', { 'app/crds/a.yaml': pod('      image: acme/app').replace(/{{.*}}/, 'early') })
    await expect(render(files)).rejects.toThrow('Pod/early would not have built:latest')
  })

  test('in any spelling, place and style, just the matching images change', async () => {
    const spellings = { a: ['a', 'library/a', 'docker.io/a'], b: ['x.io:5000/b'], other: ['x.io/a', 'a/a', 'aa'] }
    const container = fc.record({
      name: fc.constantFrom(...Object.keys(spellings)),
      spelling: fc.nat(5),
      suffix: fc.constantFrom('', ':1', ':latest', `:1@sha256:${'b'.repeat(64)}`),
      policy: fc.constantFrom(undefined, 'Always', 'Never'),
    })
    const shapes = [
      (containers) => ({ apiVersion: 'v1', kind: 'Pod', spec: { initContainers: containers } }),
      (containers) => ({ apiVersion: 'batch/v1', kind: 'CronJob', spec: { job: { spec: { containers } } } }),
      (containers) => ({ apiVersion: 'x.io/v1', kind: 'Widget', spec: { pools: [{ containers }] } }),
    ]
    const styles = [
      JSON.stringify,
      (it) => stringify(it, { indentSeq: false }).replaceAll('\n', '\r\n'),
      (it) => stringify(it, { collectionStyle: 'flow' }),
      (it) => stringify(it, { defaultStringType: 'QUOTE_SINGLE' }),
      (it) => stringify(it, { defaultStringType: 'BLOCK_FOLDED', defaultKeyType: 'PLAIN' }),
    ]
    const document = fc.tuple(
      fc.array(container, { minLength: 1, maxLength: 4 }),
      fc.constantFrom(...shapes),
      fc.constantFrom(...styles),
    )
    // The two change places, and so must each be replaced only once.
    const lines = [
      { from: 'a', to: 'x.io:5000/b:latest' },
      { from: 'x.io:5000/b', to: 'a' },
    ]
    const old = ({ name, spelling, suffix, policy }) => {
      return { image: spellings[name][spelling % spellings[name].length] + suffix, imagePullPolicy: policy }
    }
    const next = (it) =>
      ({
        a: { image: lines[0].to, imagePullPolicy: it.policy === 'Never' ? 'Never' : 'IfNotPresent' },
        b: { ...old(it), image: `a${it.suffix}` },
      })[it.name] ?? old(it)
    const property = fc.asyncProperty(fc.array(document, { minLength: 20, maxLength: 20 }), async (documents) => {
      const made = (as) =>
        documents.map(([containers, shape], at) => ({ ...shape(containers.map(as)), metadata: { name: `n${at}` } }))
      const text = made(old).map((it, at) => documents[at][2](it))
      const { objects } = await render(app(text.join('\n---\n')), { lines, loaded: [lines[0].to] })
      const placeOf = (it) => Number(it.metadata.name.slice(1))
      expect(objects.sort((a, b) => placeOf(a) - placeOf(b))).toEqual(made(next))
    })
    await fc.assert(property, { seed: 15, numRuns: 8 })
  })
})

describe('the lines of a release whose image was replaced', () => {
  const files = app(
    pod('      image: {{ .Values.image }}\n      command: [{{ .Values.run }}]'),
    'image: acme/app\nrun: serve\n',
  )
  const as = (to) => ({
    tamper({ run, rendered }) {
      run.images = [{ from: 'acme/app', to }]
      rendered[0].object.spec.containers[0].image = to
    },
  })

  test.for(['built:1', 'acme/app'])('a fault in %s is in the input, and has no patch', async (to) => {
    const target = field([...CONTAINER, 'image'])
    const edits = [{ ...target, kind: 'replace', from: to, to: 'other' }]
    const { locations, patch } = await trace(files, { targets: [target], edits }, as(to))
    expect({ locations, patch }).toEqual({ locations: [{ input: 'images', role: 'value' }] })
  })

  test('a process that fails has its command, and then the input', async () => {
    const { at } = await trace(files, { targets: [{ kind: 'process', object, path: CONTAINER }] }, as('built:1'))
    expect(at.slice(0, 2)).toEqual(['app/templates/pod.yaml: command: [{{ .Values.run }}]', 'images: undefined'])
  })
})
