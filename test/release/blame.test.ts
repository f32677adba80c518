import { expect, it } from 'vitest'
import { blameOf } from '../../src/release/outcome/blame.ts'

const value = (file) => ({ role: 'value', file, line: 1 })
const template = { role: 'template', file: 'charts/app/templates/a.yaml', line: 1 }

it.each([
  ["the user's file", 'chart', [value('override.yaml'), template], 'values'],
  ['a file of the same name elsewhere', 'chart', [value('deploy/values.yaml')], 'values'],
  ['a file for CI in the chart', 'chart', [value('charts/app/ci/values.yaml')], 'values'],
  ['an input', 'chart', [{ role: 'value', input: 'set' }], 'values'],
  ["the chart's default", 'values', [value('charts/app/values.yaml')], 'chart'],
  ["a subchart's default", 'values', [value('charts/app/charts/db/values.yaml')], 'chart'],
  ['a default, in a workspace below the root', 'values', [value('infra/charts/app/values.yaml')], 'chart'],
  ['a literal in a template', 'values', [template], 'chart'],
  ['a template that requires a value', 'values', [template, value('charts/app/values.yaml')], 'values'],
  ['a file without a line', 'values', [{ ...template, line: undefined }], 'values'],
  ['the cluster, wherever the line is', 'cluster', [value('override.yaml')], 'cluster'],
])('blames by the line: %s', (_, blame, locations, expected) => {
  expect(blameOf({ blame, locations }, './charts/app')).toBe(expected)
})

it('knows the defaults of a chart that is the whole repository', () => {
  expect(blameOf({ blame: 'values', locations: [value('values.yaml')] }, '.')).toBe('chart')
})
