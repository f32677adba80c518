program: NATS 2.9, from Debian
language: Go
failures:
  - mistake: a misspelt key
    rejected: true
    command: [nats-server, -c, /etc/nats/nats.conf]
    files:
      /etc/nats/nats.conf: |
        port: 4222
        http_port: 8222
        server_name: demo-0
        jetstream {
          store_dir: /tmp/data
          max_memory_store: 64MB
        }
        max_paylod: 1MB
    log: |
      nats-server: /etc/nats/nats.conf:8:1: unknown field "max_paylod"
    decisive: unknown field "max_paylod"
    setting: {file: /etc/nats/nats.conf, line: 8}
  - mistake: an absent variable
    command: [nats-server, -c, /etc/nats/nats.conf]
    env: {POD_NAME: demo-0}
    files:
      /etc/nats/nats.conf: |
        port: 4222
        http_port: 8222
        server_name: $SERVER_NAME
        jetstream {
          store_dir: /tmp/data
          max_memory_store: 64MB
        }
        max_payload: 1MB
    log: |
      nats-server: variable reference for 'SERVER_NAME' on line 3 can not be found
    decisive: variable reference for 'SERVER_NAME' on line 3 can not be found
    setting: {absent: SERVER_NAME}
  - mistake: a port in use
    command: [nats-server, -c, /etc/nats/nats.conf]
    files:
      /etc/nats/nats.conf: |
        port: 4222
        http_port: 8080
        server_name: demo-0
        jetstream {
          store_dir: /tmp/data
          max_memory_store: 64MB
        }
        max_payload: 1MB
    log: |
      [1] 2026/12/29 16:20:58.422469 [INF] Starting nats-server
      [1] 2026/12/29 16:20:58.422526 [INF]   Version:  2.9.10
      [1] 2026/12/29 16:20:58.422528 [INF]   Git:      [not set]
      [1] 2026/12/29 16:20:58.422532 [INF]   Name:     demo-0
      [1] 2026/12/29 16:20:58.422535 [INF]   Node:     T0rFNAUa
      [1] 2026/12/29 16:20:58.422537 [INF]   ID:       NBH46V66YU6M52CNNVDSWIDVDUYWYFRRWOTV45V4VFXRUHEOPZ4NOQI4
      [1] 2026/12/29 16:20:58.422546 [INF] Using configuration file: /etc/nats/nats.conf
      [1] 2026/12/29 16:20:58.423705 [FTL] Can't start monitoring: can't listen to the monitor port: listen tcp 0.0.0.0:8080: bind: address already in use
    decisive: '8080: bind: address already in use'
    setting: {file: /etc/nats/nats.conf, line: 2}
