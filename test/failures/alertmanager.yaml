program: Alertmanager 0.25.0, from Debian
language: Go
failures:
  - mistake: a misspelt name
    rejected: true
    command: [alertmanager, --config.file=/etc/alertmanager/alertmanager.yml, --storage.path=/alertmanager, --cluster.listen-address=]
    files:
      /etc/alertmanager/alertmanager.yml: |
        global:
          resolve_timeout: 5m
        route:
          receiver: taem
          group_by: [alertname]
          group_wait: 10s
        receivers:
          - name: team
            webhook_configs:
              - url: http://demo-api:9000/alerts
    log: |
      ts=2026-12-29T16:20:56.751Z caller=main.go:241 level=info msg="Starting Alertmanager" version="(version=0.25.0, branch=debian/sid, revision=0.25.0-1+b4)"
      ts=2026-12-29T16:20:56.751Z caller=main.go:242 level=info build_context="(go=go1.19.8, platform=linux/amd64, user=team+pkg-go@tracker.debian.org, date=20230409-09:50:43)"
      ts=2026-12-29T16:20:56.810Z caller=coordinator.go:113 level=info component=configuration msg="Loading configuration file" file=/etc/alertmanager/alertmanager.yml
      ts=2026-12-29T16:20:56.811Z caller=coordinator.go:118 level=error component=configuration msg="Loading configuration file failed" file=/etc/alertmanager/alertmanager.yml err="undefined receiver \"taem\" used in route"
    decisive: undefined receiver "taem"
    setting: {file: /etc/alertmanager/alertmanager.yml, line: 4}
  - mistake: a wrong type
    rejected: true
    command: [alertmanager, --config.file=/etc/alertmanager/alertmanager.yml, --storage.path=/alertmanager, --cluster.listen-address=]
    files:
      /etc/alertmanager/alertmanager.yml: |
        global:
          resolve_timeout: 5m
        route:
          receiver: team
          group_by: alertname
          group_wait: 10s
        receivers:
          - name: team
            webhook_configs:
              - url: http://demo-api:9000/alerts
    log: |
      ts=2026-12-29T16:20:56.872Z caller=main.go:241 level=info msg="Starting Alertmanager" version="(version=0.25.0, branch=debian/sid, revision=0.25.0-1+b4)"
      ts=2026-12-29T16:20:56.872Z caller=main.go:242 level=info build_context="(go=go1.19.8, platform=linux/amd64, user=team+pkg-go@tracker.debian.org, date=20230409-09:50:43)"
      ts=2026-12-29T16:20:56.912Z caller=coordinator.go:113 level=info component=configuration msg="Loading configuration file" file=/etc/alertmanager/alertmanager.yml
      ts=2026-12-29T16:20:56.912Z caller=coordinator.go:118 level=error component=configuration msg="Loading configuration file failed" file=/etc/alertmanager/alertmanager.yml err="yaml: unmarshal errors:\n  line 5: cannot unmarshal !!str `alertname` into []string"
    decisive: 'line 5: cannot unmarshal !!str `alertname`'
    setting: {file: /etc/alertmanager/alertmanager.yml, line: 5}
  - mistake: an absent file
    command: [alertmanager, --config.file=/etc/alertmanager/alertmanager.yaml, --storage.path=/alertmanager, --cluster.listen-address=]
    files:
      /etc/alertmanager/alertmanager.yml: |
        global:
          resolve_timeout: 5m
        route:
          receiver: team
          group_by: [alertname]
          group_wait: 10s
        receivers:
          - name: team
            webhook_configs:
              - url: http://demo-api:9000/alerts
    log: |
      ts=2026-12-29T16:20:56.975Z caller=main.go:241 level=info msg="Starting Alertmanager" version="(version=0.25.0, branch=debian/sid, revision=0.25.0-1+b4)"
      ts=2026-12-29T16:20:56.975Z caller=main.go:242 level=info build_context="(go=go1.19.8, platform=linux/amd64, user=team+pkg-go@tracker.debian.org, date=20230409-09:50:43)"
      ts=2026-12-29T16:20:57.016Z caller=coordinator.go:113 level=info component=configuration msg="Loading configuration file" file=/etc/alertmanager/alertmanager.yaml
      ts=2026-12-29T16:20:57.016Z caller=coordinator.go:118 level=error component=configuration msg="Loading configuration file failed" file=/etc/alertmanager/alertmanager.yaml err="open /etc/alertmanager/alertmanager.yaml: no such file or directory"
    decisive: '/etc/alertmanager/alertmanager.yaml: no such file or directory'
    setting: {arg: 1}
