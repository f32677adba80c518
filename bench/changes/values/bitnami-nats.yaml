global:
  security:
    allowInsecureImages: true
image:
  repository: library/nats
  tag: "2.9"
resourcesPreset: none
maxConnections: 200
maxPayload: 2MB
writeDeadline: 5s
debug:
  logtime: true
extraEnvVars:
  - name: GOMAXPROCS
    value: "1"
customReadinessProbe:
  httpGet:
    path: /healthz
    port: monitoring
  periodSeconds: 2
