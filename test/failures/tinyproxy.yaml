program: Tinyproxy 1.11, from Debian
language: C
failures:
  - mistake: a wrong type
    rejected: true
    command: [tinyproxy, -d, -c, /etc/tinyproxy/tinyproxy.conf]
    files:
      /etc/tinyproxy/tinyproxy.conf: |
        User nobody
        Group nogroup
        Port 8888
        Timeout ten
        MaxClients 100
        LogLevel Info
    log: |
      ERROR: Syntax error on line 4
      Unable to parse config file. Not starting.
    decisive: Syntax error on line 4
    setting: {file: /etc/tinyproxy/tinyproxy.conf, line: 4}
  - mistake: a port in use
    command: [tinyproxy, -d, -c, /etc/tinyproxy/tinyproxy.conf]
    files:
      /etc/tinyproxy/tinyproxy.conf: |
        User nobody
        Group nogroup
        Port 8080
        Timeout 600
        MaxClients 100
        LogLevel Info
        Listen 0.0.0.0
    log: |
      tinyproxy: Could not create listening sockets.
    decisive: Could not create listening sockets
    setting: none
