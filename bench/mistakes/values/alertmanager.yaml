image:
  repository: prom/alertmanager
  tag: v0.25.0
hostUsers: true
extraArgs:
  log.level: info
  data.retention: 48h
  web.get-concurrency: 8
persistence:
  enabled: false
config:
  global:
    resolve_timeout: 5m
    smtp_smarthost: mail:25
    smtp_from: alerts@shop.test
    smtp_require_tls: false
  route:
    receiver: operations
    group_by: [alertname]
    group_wait: 20s
    repeat_interval: 4h
    routes:
      - receiver: payments
        matchers:
          - team="payments"
        continue: true
  receivers:
    - name: operations
      email_configs:
        - to: operations@shop.test
    - name: payments
      webhook_configs:
        - url: http://pager:8080/hooks/payments
          send_resolved: true
          max_alerts: 20
templates:
  subject.tmpl: |
    {{ define "subject" }}{{ .Status | toUpper }}{{ end }}
readinessProbe:
  periodSeconds: 2
  httpGet:
    path: /-/ready
    port: http
livenessProbe:
  httpGet:
    path: /-/healthy
    port: http
