program: InfluxDB 1.6, from Debian
language: Go
failures:
  - mistake: a wrong type
    rejected: true
    command: [influxd, run, -config, /etc/influxdb/influxdb.conf]
    env: {INFLUXDB_HTTP_LOG_ENABLED: 'false', INFLUXDB_DATA_CACHE_MAX_MEMORY_SIZE: 512m}
    files:
      /etc/influxdb/influxdb.conf: |
        reporting-enabled = false
        bind-address = "127.0.0.1:8088"

        [meta]
          dir = "/var/lib/influxdb/meta"

        [data]
          dir = "/var/lib/influxdb/data"
          wal-dir = "/var/lib/influxdb/wal"
          max-series-per-database = 1e+06

        [retention]
          check-interval = "30m"

        [http]
          bind-address = ":8086"
          auth-enabled = false
    log: |
      run: parse config: toml: line 10 (last key "data.max-series-per-database"): incompatible types: TOML value has type float64; destination has type integer
    decisive: TOML value has type float64; destination has type integer
    setting: {file: /etc/influxdb/influxdb.conf, line: 10}
  - mistake: a bad syntax
    rejected: true
    command: [influxd, run, -config, /etc/influxdb/influxdb.conf]
    env: {INFLUXDB_HTTP_LOG_ENABLED: 'false', INFLUXDB_DATA_CACHE_MAX_MEMORY_SIZE: 512m}
    files:
      /etc/influxdb/influxdb.conf: |
        reporting-enabled = false
        bind-address = "127.0.0.1:8088"

        [meta]
          dir = "/var/lib/influxdb/meta"

        [data]
          dir = "/var/lib/influxdb/data"
          wal-dir = "/var/lib/influxdb/wal"
          max-series-per-database = 1000000

        [retention]
          check-interval = 30m

        [http]
          bind-address = ":8086"
          auth-enabled = false
    log: |
      run: parse config: toml: line 13 (last key "retention"): expected a top-level item to end with a newline, comment, or EOF, but got 'm' instead
    decisive: expected a top-level item to end with a newline, comment, or EOF, but got 'm'
    setting: {file: /etc/influxdb/influxdb.conf, line: 13}
  - mistake: a wrong unit
    rejected: true
    command: [influxd, run, -config, /etc/influxdb/influxdb.conf]
    env: {INFLUXDB_HTTP_LOG_ENABLED: 'false', INFLUXDB_DATA_CACHE_MAX_MEMORY_SIZE: 512Mi}
    files:
      /etc/influxdb/influxdb.conf: |
        reporting-enabled = false
        bind-address = "127.0.0.1:8088"

        [meta]
          dir = "/var/lib/influxdb/meta"

        [data]
          dir = "/var/lib/influxdb/data"
          wal-dir = "/var/lib/influxdb/wal"
          max-series-per-database = 1000000

        [retention]
          check-interval = "30m"

        [http]
          bind-address = ":8086"
          auth-enabled = false
    log: |
      run: apply env config: unknown size suffix: i (expected k, m, or g)
    decisive: 'unknown size suffix: i'
    setting: {env: INFLUXDB_DATA_CACHE_MAX_MEMORY_SIZE}
  - mistake: an absent file
    command: [influxd, run, -config, /etc/influxdb/influxdb.conf]
    env: {INFLUXDB_HTTP_LOG_ENABLED: 'false', INFLUXDB_DATA_CACHE_MAX_MEMORY_SIZE: 512m}
    files:
      /etc/influxdb/influxdb.conf: |
        reporting-enabled = false
        bind-address = "127.0.0.1:8088"

        [meta]
          dir = "/var/lib/influxdb/meta"

        [data]
          dir = "/var/lib/influxdb/data"
          wal-dir = "/var/lib/influxdb/wal"
          max-series-per-database = 1000000

        [retention]
          check-interval = "30m"

        [http]
          bind-address = ":8086"
          auth-enabled = false
          https-enabled = true
          https-certificate = "/etc/influxdb/tls/influxdb.pem"
    log: |
      ts=2026-12-29T17:16:03.687581Z lvl=info msg="InfluxDB starting" log_id=17Shfjul000 version=1.6.7~rc0 branch=unknown commit=unknown
      ts=2026-12-29T17:16:03.687597Z lvl=info msg="Go runtime" log_id=17Shfjul000 version=go1.19.8 maxprocs=2
      ts=2026-12-29T17:16:03.703074Z lvl=info msg="Using data dir" log_id=17Shfjul000 service=store path=/var/lib/influxdb/data
      ts=2026-12-29T17:16:03.703124Z lvl=info msg="Compaction settings" log_id=17Shfjul000 service=store max_concurrent_compactions=1 throughput_bytes_per_second=50331648 throughput_burst_bytes=50331648
      ts=2026-12-29T17:16:03.703133Z lvl=info msg="Open store (start)" log_id=17Shfjul000 service=store trace_id=17Shfjyl000 op_name=tsdb_open op_event=start
      ts=2026-12-29T17:16:03.703211Z lvl=info msg="Open store (end)" log_id=17Shfjul000 service=store trace_id=17Shfjyl000 op_name=tsdb_open op_event=end op_elapsed=0.079ms
      ts=2026-12-29T17:16:03.706840Z lvl=info msg="Opened service" log_id=17Shfjul000 service=subscriber
      ts=2026-12-29T17:16:03.707250Z lvl=info msg="Starting monitor service" log_id=17Shfjul000 service=monitor
      ts=2026-12-29T17:16:03.707270Z lvl=info msg="Registered diagnostics client" log_id=17Shfjul000 service=monitor name=build
      ts=2026-12-29T17:16:03.707275Z lvl=info msg="Registered diagnostics client" log_id=17Shfjul000 service=monitor name=runtime
      ts=2026-12-29T17:16:03.707289Z lvl=info msg="Registered diagnostics client" log_id=17Shfjul000 service=monitor name=network
      ts=2026-12-29T17:16:03.707309Z lvl=info msg="Registered diagnostics client" log_id=17Shfjul000 service=monitor name=system
      ts=2026-12-29T17:16:03.707343Z lvl=info msg="Starting precreation service" log_id=17Shfjul000 service=shard-precreation check_interval=10m advance_period=30m
      ts=2026-12-29T17:16:03.707366Z lvl=info msg="Starting snapshot service" log_id=17Shfjul000 service=snapshot
      ts=2026-12-29T17:16:03.707390Z lvl=info msg="Starting continuous query service" log_id=17Shfjul000 service=continuous_querier
      ts=2026-12-29T17:16:03.707396Z lvl=info msg="Starting HTTP service" log_id=17Shfjul000 service=httpd authentication=false
      run: open server: open service: open /etc/influxdb/tls/influxdb.pem: no such file or directory
    decisive: '/etc/influxdb/tls/influxdb.pem: no such file or directory'
    setting: {file: /etc/influxdb/influxdb.conf, line: 19}
