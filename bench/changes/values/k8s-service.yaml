applicationName: web
containerImage:
  repository: python
  tag: "3.11"
containerCommand:
  - python3
  - -m
  - http.server
containerArgs:
  - --bind=0.0.0.0
  - --directory=/usr/share
  - "8000"
containerPorts:
  http:
    port: 8000
shutdownDelay: 0
terminationGracePeriodSeconds: 2
envVars:
  PYTHONUNBUFFERED: "1"
readinessProbe:
  httpGet:
    path: /
    port: http
  periodSeconds: 2
containerResources:
  requests:
    cpu: 10m
sideCarContainers:
  cache:
    image: memcached:1.6
    args:
      - --listen=127.0.0.1
      - --memory-limit=32
serviceAccount:
  name: web
  create: true
