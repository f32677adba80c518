import { mkdirSync, writeFileSync } from 'node:fs'
import { chartKeys, releaseKeys } from '../../src/plan/file-settings.ts'
import { INPUTS, type Input, type InputName } from '../../src/plan/inputs.ts'
import { MOST_RELEASES } from '../../src/plan/order.ts'

// Every key may be left empty, which declines what it would inherit.
const LIST = { type: ['array', 'string', 'null'], items: { type: ['string', 'number'] } }
const TYPES: Record<Input['type'], object> = {
  text: { type: ['string', 'number', 'null'] },
  list: LIST,
  boolean: { anyOf: [{ type: ['boolean', 'null'] }, { enum: ['true', 'false', 'yes', 'no', 'on', 'off'] }] },
  duration: { type: ['string', 'number', 'null'], examples: ['90s', '5m', '1h30m'] },
  count: { type: ['integer', 'null'], minimum: 1 },
}
const PAIRS = {
  type: [...LIST.type, 'object'],
  items: { type: ['string', 'object'] },
  additionalProperties: { type: 'string' },
}
const SPECIAL: Partial<Record<InputName, object>> = {
  values: { type: ['object', 'string', 'null'] },
  'ready-when': PAIRS,
  'failed-when': PAIRS,
  set: {
    ...LIST,
    type: [...LIST.type, 'object'],
    additionalProperties: { type: ['string', 'number', 'boolean', 'null'] },
  },
}

function property(name: InputName): object {
  const { type, help, choices } = INPUTS[name]
  const allowed = choices && { enum: [...choices, ...(choices.includes('true') ? [true, false] : []), null] }
  return { description: help, ...(SPECIAL[name] ?? allowed ?? TYPES[type]) }
}

function mapping(keys: InputName[], more: Record<string, object> = {}): object {
  return {
    type: 'object',
    properties: { ...more, ...Object.fromEntries(keys.map((key) => [key, property(key)])) },
    patternProperties: { '^x-': { description: 'Ignored: a place for YAML anchors.' } },
    additionalProperties: false,
  }
}

function write(name: string, title: string, schema: object): void {
  const whole = { $schema: 'http://json-schema.org/draft-07/schema#', title, ...schema }
  writeFileSync(`schema/${name}.schema.json`, `${JSON.stringify(whole, undefined, 2)}\n`)
}

const release = mapping(releaseKeys(), {
  name: {
    description: 'What `needs` calls it. Also the name of the release, unless `release` is set.',
    type: 'string',
  },
  needs: { description: 'The names of the releases that must be ready first.', ...LIST },
})

mkdirSync('schema', { recursive: true })
write('plan', 'A helm-verify plan', {
  ...mapping(['repositories'], {
    releases: { type: 'array', minItems: 1, maxItems: MOST_RELEASES, items: { ...release, required: ['name'] } },
    defaults: {
      description: 'What every release inherits, over the inputs.',
      ...mapping(releaseKeys().filter((key) => key !== 'release')),
    },
  }),
  required: ['releases'],
})
write(
  'chart-settings',
  "A chart's own helm-verify settings, in ci/helm-verify.yaml",
  mapping(chartKeys(), {
    skip: { description: 'Why `charts` should leave this chart out, or `true`.', type: ['string', 'boolean'] },
    needs: { description: 'The releases of the plan that this chart needs. Default: all of them.', ...LIST },
    manifests: {
      description: "Files, URLs or kustomize folders to apply before this chart, beside the step's.",
      ...LIST,
    },
    setup: { description: 'A script to run once before this chart, in the folder of this file.', ...TYPES.text },
  }),
)
