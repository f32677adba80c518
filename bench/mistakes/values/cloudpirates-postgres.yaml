image:
  tag: "15"
auth:
  username: shop
  password: tulip-harbour-41
  database: orders
config:
  postgresql:
    max_connections: 60
    shared_buffers: 32MB
    work_mem: 8MB
    timezone: UTC
    log_statement: ddl
    wal_level: replica
  extraConfig:
    - "statement_timeout = 30s"
    - "log_connections = on"
    - "log_min_duration_statement = 500"
    - "autovacuum_max_workers = 2"
    - "password_encryption = scram-sha-256"
  pgHbaConfig: |
    local all all trust
    host all all 127.0.0.1/32 trust
    host all all 0.0.0.0/0 scram-sha-256
initdb:
  scripts:
    schema.sql: |
      CREATE TABLE orders (id serial PRIMARY KEY, total numeric);
      CREATE INDEX orders_total ON orders (total);
persistence:
  enabled: false
startupProbe:
  enabled: false
readinessProbe:
  initialDelaySeconds: 1
  periodSeconds: 2
