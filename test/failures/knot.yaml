program: Knot DNS 3.2, from Debian
language: C
failures:
  - mistake: a misspelt key
    rejected: true
    command: [knotd, -c, /etc/knot/knot.conf]
    files:
      /etc/knot/knot.conf: |
        server:
          rundir: /tmp
          listen: 0.0.0.0@5353
          udp-worker: 1
        log:
          - target: stdout
            any: info
        database:
          storage: /tmp
    log: |
      2026-12-29T16:42:30+0000 error: config, file '/etc/knot/knot.conf', line 4, item 'udp-worker', value '1' (invalid item)
      2026-12-29T16:42:30+0000 critical: failed to load configuration file '/etc/knot/knot.conf' (invalid item)
    decisive: item 'udp-worker'
    setting: {file: /etc/knot/knot.conf, line: 4}
  - mistake: a port in use
    command: [knotd, -c, /etc/knot/knot.conf]
    files:
      /etc/knot/knot.conf: |
        server:
          rundir: /tmp
          listen: 0.0.0.0@8080
          udp-workers: 1
        log:
          - target: stdout
            any: info
        database:
          storage: /tmp
    log: |
      2026-12-29T16:42:31+0000 info: Knot DNS 3.2.6 starting
      2026-12-29T16:42:31+0000 info: loaded configuration file '/etc/knot/knot.conf', mapsize 500 MiB
      2026-12-29T16:42:31+0000 info: using UDP reuseport, incoming TCP Fast Open
      2026-12-29T16:42:31+0000 info: binding to interface 0.0.0.0@8080
      2026-12-29T16:42:31+0000 error: cannot bind address 0.0.0.0@8080 TCP (address already in use)
      2026-12-29T16:42:31+0000 critical: failed to configure server
    decisive: 0.0.0.0@8080
    setting: {file: /etc/knot/knot.conf, line: 3}
