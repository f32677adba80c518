/** A busybox server, as a Deployment. `container` is more YAML for its container, in flow style. */
export function server({
  name = 'web',
  script = 'serve 8080',
  ports = '{name: http, containerPort: 8080}',
  container = '',
  labels = '',
} = {}) {
  return `apiVersion: apps/v1
kind: Deployment
metadata: {name: ${name}}
spec:
  selector: {matchLabels: {app: ${name}}}
  template:
    metadata:
      labels: {app: ${name}, ${labels}}
    spec:
      terminationGracePeriodSeconds: 1
      containers:
        - name: main
          image: busybox:1.36
          command:
            - /bin/sh
            - -c
            - |
              export PATH=/bin:/usr/bin:/usr/sbin
              mkdir /tmp/www; echo ok >/tmp/www/healthz
              serve() { httpd -v -f -h /tmp/www -p "$1"; }
              ${script}
          ports: [${ports}]
${container.replace(/^(?=.)/gm, '          ')}
`
}

export function service({
  name = 'web',
  ports = ['{name: http, port: 80, targetPort: http}'],
  spec = 'selector: {app: web}',
} = {}) {
  return `apiVersion: v1\nkind: Service\nmetadata: {name: ${name}}\nspec:\n${spec.replace(/^/gm, '  ')}\n  ports:\n${ports.map((port) => `    - ${port}\n`).join('')}`
}

/** The runtime looks for `cat` on this PATH, so that the image is as one without a shell. */
export const NO_CAT = 'env: [{name: PATH, value: /nowhere}]'
