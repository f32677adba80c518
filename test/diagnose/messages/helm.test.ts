// What Helm 3.19 and 4.2 print is tested on recordings, in ../rules. The texts here are model-written after the wording
// of other versions, and were not recorded.

import * as fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { parseDroppedFields, parseFieldErrors } from '../../../src/diagnose/parsers/field-errors.ts'
import { formatPath, resolveField } from '../../../src/diagnose/parsers/field-path.ts'
import { parseHelmError, splitHelmError } from '../../../src/helm/errors/parse.ts'
import { parseSchemaError } from '../../../src/helm/errors/schema.ts'
import { parseTemplateError } from '../../../src/helm/errors/template.ts'
import { leavesOf } from '../../../src/model/tree.ts'

describe("Helm's error", () => {
  it("is not a line of a hook's log", () => {
    const stderr =
      'Logs for pod: migrate\nError: secrets is forbidden\nError: failed pre-install: 1 error occurred:\n\t* job migrate failed: BackoffLimitExceeded\n\n'
    expect(parseHelmError(stderr).text).toBe('job migrate failed: BackoffLimitExceeded')
  })

  it("keeps all of a chart's own message", () => {
    const { text } = parseHelmError(
      'Error: execution error at (app/templates/a.yaml:6:8): two faults\nError: no host\n',
    )
    expect(parseTemplateError(text)?.message).toBe('two faults\nError: no host')
  })

  it('is split into the objects of an upgrade', () => {
    const text = 'cannot patch "a" with kind Service: Service "a" is invalid: x && cannot patch "b" with kind Job: y'
    expect(splitHelmError(text)).toEqual([
      { object: { kind: 'Service', name: 'a' }, message: 'Service "a" is invalid: x' },
      { object: { kind: 'Job', name: 'b' }, message: 'y' },
    ])
  })

  it("does not take a controller's status for an answer to Helm", () => {
    expect(
      splitHelmError('resource Bucket/shop/a not ready. status: Failed, message: namespaces "x" not found'),
    ).toEqual([])
  })
})

describe('the wording of earlier versions', () => {
  it('is read for a schema', () => {
    const lines = [
      '(root): host is required',
      'image: Additional property tga is not allowed',
      'ports.0.name: ports.0.name must be one of the following: "http"',
    ]
    const text = `values don't meet the specifications of the schema(s) in the following chart(s):\napp:\n- ${lines.join('\n- ')}\ndb:\n- size: Invalid type. Expected: string, given: integer`
    expect(parseSchemaError(text)?.violations).toMatchObject([
      { chart: 'app', path: ['host'], problem: 'missing' },
      { chart: 'app', path: ['image', 'tga'], problem: 'unknown' },
      { chart: 'app', path: ['ports', 0, 'name'], message: 'must be one of the following: "http"' },
      { chart: 'db', path: ['size'], problem: 'wrong' },
    ])
  })

  it("is read for Helm's own validation", () => {
    const causes = [
      'ValidationError(Deployment.spec.template.spec.containers[0]): unknown field "imagePullPolcy" in io.k8s.api.core.v1.Container',
      'ValidationError(Deployment.spec.replicas): invalid type for io.k8s.api.apps.v1.DeploymentSpec.replicas: got "string", expected "integer"',
      'ValidationError(Deployment.spec): missing required field "selector" in io.k8s.api.apps.v1.DeploymentSpec',
    ]
    expect(parseFieldErrors(`error validating "": error validating data: [${causes.join(', ')}]`)).toMatchObject([
      { field: 'spec.template.spec.containers[0].imagePullPolcy', problem: 'unknown' },
      { field: 'spec.replicas', problem: 'type', got: 'string', wanted: 'number' },
      { field: 'spec.selector', problem: 'required' },
    ])
  })

  it('is read for a value printed as Go, and for one that was cut short', () => {
    const head =
      'Deployment.apps "web" is invalid: spec.selector: Invalid value: v1.LabelSelector{MatchLabels:map[string]string{"app":"a: b"}'
    for (const rest of [', MatchExpressions:[]v1.LabelSelectorRequirement(nil)}', ' …']) {
      expect(parseFieldErrors(`${head}${rest}: field is immutable`)).toEqual([
        { field: 'spec.selector', problem: 'immutable', detail: 'field is immutable' },
      ])
    }
  })

  it('is read for a dropped field', () => {
    expect(parseDroppedFields('W0102 10:00:00.1   7 warnings.go:70] unknown field "spec.replica"\n')).toMatchObject([
      { field: 'spec.replica' },
    ])
  })
})

describe('a field path', () => {
  const service = {
    metadata: { labels: { app: 'a', 'app.kubernetes.io/name': 'b' } },
    spec: { ports: [{ port: 80 }, { port: 81, protocol: 'UDP', probe: { port: 1 } }] },
  }
  it.each([
    ['spec.ports[1].name', ['spec.ports[1].name']],
    ['spec.ports.port', ['spec.ports[0].port', 'spec.ports[1].port']],
    ['.spec.ports[port=80,protocol="TCP"].port', ['spec.ports[0].port']],
    ['.spec.ports[port=99,protocol="TCP"].port', ['spec.ports']],
    ['.metadata.labels.app.kubernetes.io/name', ['metadata.labels["app.kubernetes.io/name"]']],
    ['metadata.labels[app.kubernetes.io/name]', ['metadata.labels["app.kubernetes.io/name"]']],
    ['spec.ports[1].probe.ProbeHandler.port', ['spec.ports[1].probe.port']],
  ])('%s', (field, paths) => {
    expect(resolveField(service, field).map(formatPath)).toEqual(paths)
  })

  it('takes an empty key for that of an item which has none', () => {
    expect(resolveField({ env: [{ name: 'A' }, { nmae: 'B' }] }, '.env[name=""].nmae')).toEqual([['env', 1, 'nmae']])
  })

  it('leads back to the leaf that it was written for', async () => {
    const key = fc.stringMatching(/^[a-z][a-z./-]{0,5}$/)
    const { map } = fc.letrec((reason) => ({
      map: fc.dictionary(key, reason('value'), { maxKeys: 3 }),
      value: fc.oneof({ maxDepth: 3 }, fc.nat(), reason('map'), fc.array(reason('value'), { maxLength: 2 })),
    }))
    await fc.assert(
      fc.property(map, (object) => {
        for (const { path } of leavesOf(object)) expect(resolveField(object, formatPath(path))).toEqual([path])
      }),
      { seed: 1, numRuns: 300 },
    )
  })
})
