program: Pushgateway 1.5.1, from Debian
language: Go
failures:
  - mistake: a wrong duration
    rejected: true
    command: [pushgateway, --persistence.interval=5]
    log: |
      pushgateway: error: time: missing unit in duration "5", try --help
    decisive: missing unit in duration "5"
    setting: {arg: 1}
  - mistake: an absent file
    command: [pushgateway, --web.config.file=/config/web.yml]
    log: |
      ts=2026-12-29T16:42:56.103Z caller=main.go:100 level=info msg="starting pushgateway" version="(version=1.5.1, branch=debian/sid, revision=1.5.1-2+b5)"
      ts=2026-12-29T16:42:56.104Z caller=main.go:101 level=info build_context="(go=go1.19.8, platform=linux/amd64, user=team+pkg-go@tracker.debian.org, date=20230409-10:14:32)"
      ts=2026-12-29T16:42:56.111Z caller=tls_config.go:232 level=info msg="Listening on" address=[::]:9091
      ts=2026-12-29T16:42:56.111Z caller=main.go:216 level=error msg="HTTP server stopped" err="open /config/web.yml: no such file or directory"
      ts=2026-12-29T16:42:56.111Z caller=main.go:220 level=error msg="problem shutting down metric storage" err="open /var/lib/prometheus/pushgateway.data.in_progress.2495048398: permission denied"
    decisive: '/config/web.yml: no such file'
    setting: {arg: 1}
