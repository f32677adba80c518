applicationName: gateway
deployment:
  image: {repository: node, tag: "24"}
  command: [node]
  args:
    - --max-old-space-size=96
    - --enable-source-maps
    - /srv/gateway/server.mjs
  env:
    LISTEN_PORT:
      value: "3000"
    CACHE_URL:
      value: redis://localhost:6379
    SETTINGS_FILE:
      value: /srv/gateway/settings.json
    NODE_OPTIONS:
      value: --unhandled-rejections=strict
  containerSecurityContext:
    runAsUser: 1000
  volumes:
    code:
      configMap:
        name: gateway-code
  volumeMounts:
    code:
      mountPath: /srv/gateway
  readinessProbe:
    enabled: true
    periodSeconds: 2
    httpGet:
      path: /healthz
      port: 3000
  additionalContainers:
    - name: cache
      image: redis:7.0
      args: [--port, "6379", --maxmemory, 32mb]
service:
  ports:
    - name: http
      port: 80
      targetPort: 3000
configMap:
  enabled: true
  files:
    code:
      settings.json: |
        {
          "retries": 3,
          "compress": true
        }
      server.mjs: |
        #!/usr/bin/env node
        import { readFileSync } from 'node:fs'
        import { createServer } from 'node:http'
        import { connect } from 'node:net'
        const settings = JSON.parse(readFileSync(process.env.SETTINGS_FILE, 'utf8'))
        const { hostname, port } = new URL(process.env.CACHE_URL)
        createServer((request, response) => {
          if (request.url !== '/healthz') return response.writeHead(404).end()
          const cache = connect(Number(port), hostname, () => cache.end(() => response.end(`${settings.retries}`)))
          cache.on('error', (error) => { console.error(error); response.writeHead(503).end() }).resume()
        }).listen(Number(process.env.LISTEN_PORT))
