image:
  tag: "15"
persistence:
  enabled: false
  mountPath: /var/lib/postgresql/data
postgresql:
  database: orders
  initdbArgs: --encoding=UTF8 --data-checksums --no-sync
  config:
    listen_addresses: "'*'"
    max_connections: 50
    shared_buffers: 32MB
    wal_level: replica
    log_statement: ddl
    checkpoint_timeout: 10min
readinessProbe:
  tcpSocket:
    port: 5432
  periodSeconds: 2
