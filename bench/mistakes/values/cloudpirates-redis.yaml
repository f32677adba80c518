image:
  tag: "7.0"
architecture: standalone
auth:
  enabled: true
  password: copper-meadow-58
config:
  mountPath: /usr/local/etc/redis
  content: |
    bind 0.0.0.0
    port 6379
    dir /data
    maxmemory 64mb
    maxmemory-policy allkeys-lru
    appendonly yes
    appendfsync everysec
    tcp-keepalive 120
    loglevel notice
extraConfig: |
  slowlog-max-len 256
  lazyfree-lazy-eviction yes
extraFlags:
  - --databases 4
  - --timeout 300
service:
  port: 6379
resources:
  limits:
    memory: 128Mi
persistence:
  enabled: false
readinessProbe:
  initialDelaySeconds: 1
  periodSeconds: 2
