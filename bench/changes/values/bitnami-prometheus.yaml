global:
  security:
    allowInsecureImages: true
alertmanager:
  enabled: false
server:
  image:
    repository: prom/prometheus
    tag: v2.34.0
  resourcesPreset: none
  service:
    type: ClusterIP
  rbac:
    create: false
  logLevel: warn
  retention: 2d
  scrapeInterval: 30s
  scrapePrometheusHost: false
  scrapeAlertmanagerHost: false
  extraArgs:
    - --query.max-concurrency=4
  extraScrapeConfigs:
    - job_name: self
      metrics_path: /metrics
      static_configs:
        - targets:
            - localhost:9090
  readinessProbe:
    initialDelaySeconds: 1
    periodSeconds: 2
