import { expect, test } from 'vitest'
import { replaced } from '../../src/model/images.ts'
import { project } from '../plan/reading.ts'

const DIGEST = `@sha256:${'a'.repeat(64)}`
const read = (inputs) => project().read({ chart: 'charts/app', ...inputs })

test.for([
  ['nginx=new:1', 'docker.io/library/nginx:1.2', 'new:1'],
  ['docker.io/library/nginx=new:1', `nginx${DIGEST}`, 'new:1'],
  ['index.docker.io/acme/app=new:1', 'acme/app:', 'new:1'],
  ['nginx=new:1', 'other.example.com/nginx', undefined],
  ['nginx=new:1', 'nginx-exporter:1', undefined],
  ['acme/app=new:1', 'library/acme/app', undefined],
  ['nginx:1.2=new:1', 'nginx:1.23', undefined],
  ['nginx:1.2=new:1', 'nginx:1x2', undefined],
  ['nginx:1.2=new:1', `nginx:1.2${DIGEST}`, 'new:1'],
  ['nginx:latest=new:1', 'nginx', 'new:1'],
  ['nginx:latest=new:1', `nginx${DIGEST}`, undefined],
  ['localhost=new:1', 'localhost:5000/app', undefined],
  ['localhost:5000/app=mirror.test:444/app', 'localhost:5000/app:2', 'mirror.test:444/app:2'],
  ['nginx=mirror/nginx', `nginx:1${DIGEST}`, `mirror/nginx:1${DIGEST}`],
  [`nginx=new${DIGEST}`, 'nginx:1', `new${DIGEST}`],
  ['nginx = any:1 # the rest\nnginx:2=two:1', 'nginx:2', 'two:1'],
  ['nginx=new:1\nlibrary/nginx=new:1', 'nginx', 'new:1'],
])('%j makes of %s: %s', async ([images, image, expected]) => {
  const [run] = (await read({ images })).runs
  expect(replaced(run.images.lines, image)?.image).toBe(expected)
})

test.for([
  [{ images: 'nginx' }, '"nginx" is not OLD=NEW'],
  [{ images: 'a=b=c' }, 'is not OLD=NEW'],
  [{ images: 'nginx=' }, 'NEW is not an image: it is empty'],
  [{ images: 'nginx=app:' }, 'NEW is not an image: its tag is empty'],
  [{ images: 'nginx=app:feature/x' }, 'NEW is not an image'],
  [{ images: 'nginx=registry.example.com/Acme/app:1' }, 'capital letters'],
  [{ images: 'nginx=app@sha256:abc' }, 'its digest is malformed'],
  [{ images: 'nginx=app:{{x}}' }, 'its tag is malformed'],
  [{ images: 'docker://nginx=app' }, 'OLD is not an image: it starts with a URL scheme'],
  [{ images: 'nginx=a:1\ndocker.io/library/nginx=a:2' }, 'is replaced twice, with a:1 and with a:2'],
  [{ images: 'a=b', install: 'false', cluster: 'existing' }, 'cannot be used with `install: false`'],
  [{ images: 'a=b', watch: 'true' }, 'images: cannot be used with `watch`'],
  [{ images: 'a=b', 'helm-args': '--verify' }, 'has no signature'],
])('%j is refused', async ([inputs, message]) => {
  await expect(read(inputs)).rejects.toThrow(message)
})
