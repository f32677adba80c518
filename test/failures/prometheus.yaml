program: Prometheus 2.34.0, from conda-forge
language: Go
failures:
  - mistake: a misspelt key
    rejected: true
    command: [prometheus, --config.file=/etc/prometheus/prometheus.yml, --storage.tsdb.path=/prometheus]
    env: {TZ: UTC, POD_NAMESPACE: shop}
    files:
      /etc/prometheus/prometheus.yml: |
        global:
          scrape_interval: 30s
          evaluation_interval: 1m
        rule_files:
          - /etc/prometheus/rules.yml
        scrape_configs:
          - job_name: prometheus
            static_configs:
              - targets: [localhost:9090]
          - job_name: api
            metric_path: /metrics
            static_configs:
              - targets: [demo-api:9000]
      /etc/prometheus/rules.yml: |
        groups:
          - name: api
            rules:
              - alert: ApiDown
                expr: sum(up{job="api"}) == 0
                for: 5m
    log: |
      ts=2026-12-29T16:20:56.349Z caller=main.go:438 level=error msg="Error loading config (--config.file=/etc/prometheus/prometheus.yml)" file=/etc/prometheus/prometheus.yml err="parsing YAML file /etc/prometheus/prometheus.yml: yaml: unmarshal errors:\n  line 11: field metric_path not found in type config.ScrapeConfig"
    decisive: 'line 11: field metric_path not found'
    setting: {file: /etc/prometheus/prometheus.yml, line: 11}
  - mistake: a wrong duration
    rejected: true
    command: [prometheus, --config.file=/etc/prometheus/prometheus.yml, --storage.tsdb.path=/prometheus]
    files:
      /etc/prometheus/prometheus.yml: |
        global:
          scrape_interval: 30
          evaluation_interval: 1m
        rule_files:
          - /etc/prometheus/rules.yml
        scrape_configs:
          - job_name: prometheus
            static_configs:
              - targets: [localhost:9090]
          - job_name: api
            metrics_path: /metrics
            static_configs:
              - targets: [demo-api:9000]
      /etc/prometheus/rules.yml: |
        groups:
          - name: api
            rules:
              - alert: ApiDown
                expr: sum(up{job="api"}) == 0
                for: 5m
    log: |
      ts=2026-12-29T16:20:56.439Z caller=main.go:438 level=error msg="Error loading config (--config.file=/etc/prometheus/prometheus.yml)" file=/etc/prometheus/prometheus.yml err="parsing YAML file /etc/prometheus/prometheus.yml: not a valid duration string: \"30\""
    decisive: 'not a valid duration string: "30"'
    setting: {file: /etc/prometheus/prometheus.yml, line: 2}
  - mistake: a bad syntax in a rule
    rejected: true
    command: [prometheus, --config.file=/etc/prometheus/prometheus.yml, --storage.tsdb.path=/prometheus]
    files:
      /etc/prometheus/prometheus.yml: |
        global:
          scrape_interval: 30s
          evaluation_interval: 1m
        rule_files:
          - /etc/prometheus/rules.yml
        scrape_configs:
          - job_name: prometheus
            static_configs:
              - targets: [localhost:9090]
          - job_name: api
            metrics_path: /metrics
            static_configs:
              - targets: [demo-api:9000]
      /etc/prometheus/rules.yml: |
        groups:
          - name: api
            rules:
              - alert: ApiDown
                expr: sum(up{job="api"} == 0
                for: 5m
    log: |
      ts=2026-12-29T16:20:56.533Z caller=main.go:479 level=info msg="No time or size retention was set so using the default time retention" duration=15d
      ts=2026-12-29T16:20:56.533Z caller=main.go:516 level=info msg="Starting Prometheus" version="(version=, branch=, revision=)"
      ts=2026-12-29T16:20:56.533Z caller=main.go:521 level=info build_context="(go=go1.17.6, user=, date=)"
      ts=2026-12-29T16:20:56.533Z caller=main.go:522 level=info host_details="(Linux 7.3.0-fc-v793 #1 SMP PREEMPT_DYNAMIC Tue Jan  1 00:00:00 UTC 1980 x86_64 demo-0 (none))"
      ts=2026-12-29T16:20:56.533Z caller=main.go:523 level=info fd_limits="(soft=20000, hard=20000)"
      ts=2026-12-29T16:20:56.533Z caller=main.go:524 level=info vm_limits="(soft=unlimited, hard=unlimited)"
      ts=2026-12-29T16:20:56.537Z caller=web.go:540 level=info component=web msg="Start listening for connections" address=0.0.0.0:9090
      ts=2026-12-29T16:20:56.538Z caller=main.go:937 level=info msg="Starting TSDB ..."
      ts=2026-12-29T16:20:56.539Z caller=tls_config.go:195 level=info component=web msg="TLS is disabled." http2=false
      ts=2026-12-29T16:20:56.545Z caller=head.go:493 level=info component=tsdb msg="Replaying on-disk memory mappable chunks if any"
      ts=2026-12-29T16:20:56.545Z caller=head.go:536 level=info component=tsdb msg="On-disk memory mappable chunks replay completed" duration=4.168µs
      ts=2026-12-29T16:20:56.545Z caller=head.go:542 level=info component=tsdb msg="Replaying WAL, this may take a while"
      ts=2026-12-29T16:20:56.545Z caller=head.go:613 level=info component=tsdb msg="WAL segment loaded" segment=0 maxSegment=0
      ts=2026-12-29T16:20:56.545Z caller=head.go:619 level=info component=tsdb msg="WAL replay completed" checkpoint_replay_duration=37.54µs wal_replay_duration=265.238µs total_replay_duration=382.327µs
      ts=2026-12-29T16:20:56.547Z caller=main.go:958 level=info fs_type=794c7630
      ts=2026-12-29T16:20:56.547Z caller=main.go:961 level=info msg="TSDB started"
      ts=2026-12-29T16:20:56.547Z caller=main.go:1142 level=info msg="Loading configuration file" filename=/etc/prometheus/prometheus.yml
      ts=2026-12-29T16:20:56.548Z caller=manager.go:968 level=error component="rule manager" msg="loading groups failed" err="/etc/prometheus/rules.yml: 5:15: group \"api\", rule 1, \"ApiDown\": could not parse expression: 1:23: parse error: unclosed left parenthesis"
      ts=2026-12-29T16:20:56.549Z caller=main.go:1168 level=error msg="Failed to apply configuration" err="error loading rules, previous rule set restored"
      ts=2026-12-29T16:20:56.549Z caller=main.go:799 level=info msg="Stopping scrape discovery manager..."
      ts=2026-12-29T16:20:56.549Z caller=main.go:813 level=info msg="Stopping notify discovery manager..."
      ts=2026-12-29T16:20:56.549Z caller=main.go:835 level=info msg="Stopping scrape manager..."
      ts=2026-12-29T16:20:56.549Z caller=main.go:809 level=info msg="Notify discovery manager stopped"
      ts=2026-12-29T16:20:56.549Z caller=main.go:795 level=info msg="Scrape discovery manager stopped"
      ts=2026-12-29T16:20:56.549Z caller=manager.go:946 level=info component="rule manager" msg="Stopping rule manager..."
      ts=2026-12-29T16:20:56.549Z caller=manager.go:956 level=info component="rule manager" msg="Rule manager stopped"
      ts=2026-12-29T16:20:56.549Z caller=notifier.go:600 level=info component=notifier msg="Stopping notification manager..."
      ts=2026-12-29T16:20:56.549Z caller=main.go:1068 level=info msg="Notifier manager stopped"
      ts=2026-12-29T16:20:56.549Z caller=main.go:829 level=info msg="Scrape manager stopped"
      ts=2026-12-29T16:20:56.549Z caller=main.go:1077 level=error err="error loading config from \"/etc/prometheus/prometheus.yml\": one or more errors occurred while applying the new configuration (--config.file=\"/etc/prometheus/prometheus.yml\")"
    decisive: could not parse expression
    setting: {file: /etc/prometheus/rules.yml, line: 5}
  - mistake: a misspelt flag
    rejected: true
    command: [prometheus, --config.file=/etc/prometheus/prometheus.yml, --storage.tsdb.path=/prometheus, --storage.tsdb.retention.tme=15d]
    files:
      /etc/prometheus/prometheus.yml: |
        global:
          scrape_interval: 30s
          evaluation_interval: 1m
        rule_files:
          - /etc/prometheus/rules.yml
        scrape_configs:
          - job_name: prometheus
            static_configs:
              - targets: [localhost:9090]
          - job_name: api
            metrics_path: /metrics
            static_configs:
              - targets: [demo-api:9000]
      /etc/prometheus/rules.yml: |
        groups:
          - name: api
            rules:
              - alert: ApiDown
                expr: sum(up{job="api"}) == 0
                for: 5m
    log: |
      Error parsing commandline arguments: unknown long flag '--storage.tsdb.retention.tme'
      prometheus: error: unknown long flag '--storage.tsdb.retention.tme'
    decisive: unknown long flag '--storage.tsdb.retention.tme'
    setting: {arg: 3}
