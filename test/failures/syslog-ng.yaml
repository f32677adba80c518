program: syslog-ng 3.38, from Debian
language: C
failures:
  - mistake: a misspelt key
    rejected: true
    command: [syslog-ng, -F, --no-caps, -R, /tmp/persist, -c, /tmp/ctl, -f, /etc/syslog-ng/syslog-ng.conf]
    files:
      /etc/syslog-ng/syslog-ng.conf: |
        @version: 3.38
        source s_net {
          network(port(5514) trasport("tcp"));
        };
        destination d_out { file("/tmp/messages"); };
        log { source(s_net); destination(d_out); };
    log: |
      Error parsing within source, syntax error, unexpected LL_IDENTIFIER, expecting KW_NORMALIZE_HOSTNAMES or KW_USE_DNS or KW_USE_FQDN or KW_DNS_CACHE in /etc/syslog-ng/syslog-ng.conf:3:22-3:30:
      1       @version: 3.38
      2       source s_net {
      3----->   network(port(5514) trasport("tcp"));
      3----->                      ^^^^^^^^
      4       };
      5       destination d_out { file("/tmp/messages"); };
      6       log { source(s_net); destination(d_out); };
    decisive: syntax error, unexpected LL_IDENTIFIER
    setting: {file: /etc/syslog-ng/syslog-ng.conf, line: 3}
  - mistake: a misspelt name
    rejected: true
    command: [syslog-ng, -F, --no-caps, -R, /tmp/persist, -c, /tmp/ctl, -f, /etc/syslog-ng/syslog-ng.conf]
    files:
      /etc/syslog-ng/syslog-ng.conf: |
        @version: 3.38
        source s_net {
          network(port(5514) transport("tcp"));
        };
        destination d_out { file("/tmp/messages"); };
        log { source(s_net); destination(d_otu); };
    log: |
      [2026-12-29T16:42:29.897490] Error resolving reference; content='destination', name='d_otu', location='/etc/syslog-ng/syslog-ng.conf:6:22'
    decisive: d_otu
    setting: {file: /etc/syslog-ng/syslog-ng.conf, line: 6}
  - mistake: a port in use
    command: [syslog-ng, -F, --no-caps, -R, /tmp/persist, -c, /tmp/ctl, -f, /etc/syslog-ng/syslog-ng.conf]
    files:
      /etc/syslog-ng/syslog-ng.conf: |
        @version: 3.38
        source s_net {
          network(port(8080) transport("tcp"));
        };
        destination d_out { file("/tmp/messages"); };
        log { source(s_net); destination(d_out); };
    log: |
      [2026-12-29T16:42:30.069423] Error binding socket; addr='AF_INET(0.0.0.0:8080)', error='Address already in use (98)'
      [2026-12-29T16:42:30.069479] Error initializing message pipeline; plugin_name='network', location='/etc/syslog-ng/syslog-ng.conf:3:3'
    decisive: Address already in use
    setting: {file: /etc/syslog-ng/syslog-ng.conf, line: 3}
