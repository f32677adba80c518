program: Blackbox exporter 0.23.0, from Debian
language: Go
failures:
  - mistake: a misspelt key, logged as JSON
    rejected: true
    command: [blackbox_exporter, --config.file=/config/blackbox.yaml, --log.format=json]
    files:
      /config/blackbox.yaml: |
        modules:
          http_2xx:
            prober: http
            timeout: 5s
            http:
              prefered_ip_protocol: ip4
              follow_redirects: true
    log: |
      {"caller":"main.go:78","level":"info","msg":"Starting blackbox_exporter","ts":"2026-12-29T16:20:57.092Z","version":"(version=0.23.0, branch=debian/sid, revision=0.23.0-4+b4)"}
      {"build_context":"(go=go1.19.8, platform=linux/amd64, user=team+pkg-go@tracker.debian.org, date=20230409-09:57:40)","caller":"main.go:79","level":"info","ts":"2026-12-29T16:20:57.092Z"}
      {"caller":"main.go:82","err":"error parsing config file: yaml: unmarshal errors:\n  line 6: field prefered_ip_protocol not found in type config.plain","level":"error","msg":"Error loading config","ts":"2026-12-29T16:20:57.092Z"}
    decisive: 'line 6: field prefered_ip_protocol not found'
    setting: {file: /config/blackbox.yaml, line: 6}
  - mistake: a bad indentation
    rejected: true
    command: [blackbox_exporter, --config.file=/config/blackbox.yaml]
    files:
      /config/blackbox.yaml: |
        modules:
          http_2xx:
            prober: http
              timeout: 5s
            http:
              preferred_ip_protocol: ip4
              follow_redirects: true
    log: |
      ts=2026-12-29T16:20:57.144Z caller=main.go:78 level=info msg="Starting blackbox_exporter" version="(version=0.23.0, branch=debian/sid, revision=0.23.0-4+b4)"
      ts=2026-12-29T16:20:57.144Z caller=main.go:79 level=info build_context="(go=go1.19.8, platform=linux/amd64, user=team+pkg-go@tracker.debian.org, date=20230409-09:57:40)"
      ts=2026-12-29T16:20:57.144Z caller=main.go:82 level=error msg="Error loading config" err="error parsing config file: yaml: line 4: mapping values are not allowed in this context"
    decisive: mapping values are not allowed in this context
    setting: {file: /config/blackbox.yaml, line: 4}
