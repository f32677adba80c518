image:
  tag: "10.11"
auth:
  rootPassword: walnut-ferry-77
  database: wiki
  username: wiki
  password: maple-lantern-12
config:
  customConfiguration: |
    [mysqld]
    bind-address=0.0.0.0
    max_connections=80
    max_allowed_packet=32M
    character-set-server=utf8mb4
    collation-server=utf8mb4_unicode_ci
    innodb_buffer_pool_size=32M
    innodb_log_file_size=8M
    default_storage_engine=InnoDB
    transaction-isolation=READ-COMMITTED
    slow_query_log=ON
    long_query_time=2
    tmpdir=/tmp
extraEnvVars:
  - name: TZ
    value: UTC
service:
  port: 3306
persistence:
  enabled: false
readinessProbe:
  initialDelaySeconds: 1
  periodSeconds: 2
  timeoutSeconds: 5
