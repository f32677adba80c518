rbac:
  create: false
configmapReload:
  prometheus:
    enabled: false
server:
  image:
    repository: prom/prometheus
    tag: v2.34.0
  retention: 7d
  extraFlags:
    - web.enable-lifecycle
    - storage.tsdb.wal-compression
  extraArgs:
    query.timeout: 90s
    query.max-concurrency: 10
    log.level: info
  global:
    scrape_interval: 30s
    scrape_timeout: 10s
    evaluation_interval: 1m
  persistentVolume:
    enabled: false
  readinessProbeInitialDelay: 1
  readinessProbePeriodSeconds: 2
scrapeConfigs: null
extraScrapeConfigs: |
  - job_name: self
    metrics_path: /metrics
    honor_labels: true
    static_configs:
      - targets: ["localhost:9090"]
    metric_relabel_configs:
      - source_labels: [__name__]
        regex: go_.*
        action: drop
serverFiles:
  alerting_rules.yml:
    groups:
      - name: availability
        rules:
          - alert: TargetDown
            expr: avg_over_time(up[5m]) < 0.5
            for: 10m
            labels:
              severity: page
alertmanager:
  enabled: false
kube-state-metrics:
  enabled: false
prometheus-node-exporter:
  enabled: false
prometheus-pushgateway:
  enabled: false
