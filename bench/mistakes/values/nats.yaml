container:
  image:
    tag: "2.9"
  env:
    ORDERS_PASSWORD: velvet-compass-36
  merge:
    startupProbe:
      initialDelaySeconds: 1
      periodSeconds: 2
    readinessProbe:
      initialDelaySeconds: 1
      periodSeconds: 2
config:
  nats:
    port: 4222
  monitor:
    port: 8222
  jetstream:
    enabled: true
    fileStore:
      dir: /tmp/jetstream
      maxSize: 256Mi
      pvc:
        enabled: false
    memoryStore:
      enabled: true
      maxSize: 32Mi
  merge:
    max_connections: 500
    max_payload: << 2MB >>
    max_subscriptions: 1000
    write_deadline: 5s
    ping_interval: 30s
    ping_max: 3
    logtime: true
    authorization:
      timeout: 3
      users:
        - user: orders
          password: << $ORDERS_PASSWORD >>
          permissions:
            publish: orders.*
            subscribe: stock.*
reloader:
  enabled: false
natsBox:
  enabled: false
