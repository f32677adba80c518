image:
  tag: "7.0"
service:
  serverPort: 6379
args:
  - --appendfsync
  - everysec
  - --loglevel
  - notice
redisConfig: |
  maxmemory 48mb
  maxmemory-policy volatile-ttl
  save 900 1
  dbfilename sessions.rdb
  rdbcompression yes
  pidfile /data/redis.pid
  notify-keyspace-events Ex
  client-output-buffer-limit pubsub 16mb 4mb 60
  maxclients 500
  hz 20
env:
  - name: TZ
    value: UTC
resources:
  limits:
    memory: 96Mi
startupProbe:
  enabled: false
readinessProbe:
  initialDelaySeconds: 1
  periodSeconds: 2
