image:
  tag: "15"
settings:
  superuser:
    value: admin
  superuserPassword:
    value: pebble-orchard-93
  authMethod: scram-sha-256
  dataDir: /var/lib/postgresql/data
args:
  - -c
  - max_connections=50
  - -c
  - log_checkpoints=off
  - --idle_in_transaction_session_timeout=60s
customConfig: |
  listen_addresses = '*'
  port = 5432
  shared_buffers = 32MB
  effective_cache_size = 256MB
  checkpoint_timeout = 10min
  synchronous_commit = off
  log_destination = stderr
  unix_socket_directories = '/var/run/postgresql'
  shared_preload_libraries = pg_stat_statements
env:
  - name: PGTZ
    value: UTC
startupProbe:
  enabled: false
readinessProbe:
  initialDelaySeconds: 1
  periodSeconds: 2
