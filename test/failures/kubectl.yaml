program: kubectl 1.34, from conda-forge
language: Go
failures:
  - mistake: a misspelt flag
    rejected: true
    command: [kubectl, wait, --for=condition=ready, pod, --selecter=app=demo]
    log: |
      error: unknown flag: --selecter
      See 'kubectl wait --help' for usage.
    decisive: 'unknown flag: --selecter'
    setting: {arg: 4}
  - mistake: a wrong port
    command: [kubectl, '--server=http://demo-api:6444', get, pods]
    log: |
      E1229 16:20:58.672525       1 memcache.go:265] "Unhandled Error" err="couldn't get current server API group list: Get \"http://demo-api:6444/api?timeout=32s\": dial tcp 10.96.4.23:6444: connect: connection refused"
      E1229 16:20:58.673125       1 memcache.go:265] "Unhandled Error" err="couldn't get current server API group list: Get \"http://demo-api:6444/api?timeout=32s\": dial tcp 10.96.4.23:6444: connect: connection refused"
      E1229 16:20:58.674746       1 memcache.go:265] "Unhandled Error" err="couldn't get current server API group list: Get \"http://demo-api:6444/api?timeout=32s\": dial tcp 10.96.4.23:6444: connect: connection refused"
      E1229 16:20:58.675093       1 memcache.go:265] "Unhandled Error" err="couldn't get current server API group list: Get \"http://demo-api:6444/api?timeout=32s\": dial tcp 10.96.4.23:6444: connect: connection refused"
      E1229 16:20:58.676546       1 memcache.go:265] "Unhandled Error" err="couldn't get current server API group list: Get \"http://demo-api:6444/api?timeout=32s\": dial tcp 10.96.4.23:6444: connect: connection refused"
      The connection to the server demo-api:6444 was refused - did you specify the right host or port?
    decisive: demo-api:6444
    setting: {arg: 1}
