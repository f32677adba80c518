program: etcd 3.4, from conda-forge
language: Go
failures:
  - mistake: a misspelt flag
    rejected: true
    command: [etcd, --name=demo-0, --data-dir=/tmp/etcd, '--listen-client-urls=http://0.0.0.0:2379', '--advertise-client-urls=http://demo-0:2379', --snapshot-cont=5000]
    log: |
      flag provided but not defined: -snapshot-cont
      Usage:

        etcd [flags]
          Start an etcd server.

        etcd --version
          Show the version of etcd.

        etcd -h | --help
          Show the help information about etcd.

        etcd --config-file
          Path to the server configuration file. Note that if a configuration file is provided, other command line flags and environment variables will be ignored.

        etcd gateway
          Run the stateless pass-through etcd TCP connection forwarding proxy.

        etcd grpc-proxy
          Run the stateless etcd v3 gRPC L7 reverse proxy.
    decisive: 'flag provided but not defined: -snapshot-cont'
    setting: {arg: 5}
  - mistake: a wrong type in a variable
    rejected: true
    command: [etcd, --name=demo-0, --data-dir=/tmp/etcd, '--listen-client-urls=http://0.0.0.0:2379', '--advertise-client-urls=http://demo-0:2379']
    env: {ETCD_QUOTA_BACKEND_BYTES: 8Gi, ETCD_AUTO_COMPACTION_RETENTION: '1'}
    log: |
      2026-12-29 16:20:58.213676 I | pkg/flags: recognized and used environment variable ETCD_AUTO_COMPACTION_RETENTION=1
      2026-12-29 16:20:58.213981 E | etcdmain: error verifying flags, invalid value "8Gi" for ETCD_QUOTA_BACKEND_BYTES: parse error. See 'etcd --help'.
    decisive: invalid value "8Gi" for ETCD_QUOTA_BACKEND_BYTES
    setting: {env: ETCD_QUOTA_BACKEND_BYTES}
  - mistake: an absent file
    command: [etcd, --name=demo-0, --data-dir=/tmp/etcd, '--listen-client-urls=http://0.0.0.0:2379', '--advertise-client-urls=http://demo-0:2379', --logger=zap, '--listen-peer-urls=https://0.0.0.0:2380', --peer-cert-file=/certs/peer.crt, --peer-key-file=/certs/peer.key]
    log: |
      {"level":"info","ts":"2026-12-29T16:20:58.272Z","caller":"etcdmain/etcd.go:110","msg":"failed to detect default host","error":"could not find default route"}
      {"level":"info","ts":"2026-12-29T16:20:58.272Z","caller":"embed/etcd.go:117","msg":"configuring peer listeners","listen-peer-urls":["https://0.0.0.0:2380"]}
      {"level":"info","ts":"2026-12-29T16:20:58.272Z","caller":"embed/etcd.go:469","msg":"starting with peer TLS","tls-info":"cert = /certs/peer.crt, key = /certs/peer.key, trusted-ca = , client-cert-auth = false, crl-file = ","cipher-suites":[]}
      {"level":"info","ts":"2026-12-29T16:20:58.272Z","caller":"embed/etcd.go:364","msg":"closing etcd server","name":"demo-0","data-dir":"/tmp/etcd","advertise-peer-urls":["http://localhost:2380"],"advertise-client-urls":["http://demo-0:2379"]}
      {"level":"info","ts":"2026-12-29T16:20:58.272Z","caller":"embed/etcd.go:368","msg":"closed etcd server","name":"demo-0","data-dir":"/tmp/etcd","advertise-peer-urls":["http://localhost:2380"],"advertise-client-urls":["http://demo-0:2379"]}
      {"level":"warn","ts":"2026-12-29T16:20:58.272Z","caller":"etcdmain/etcd.go:176","msg":"failed to start etcd","error":"open /certs/peer.crt: no such file or directory"}
      {"level":"fatal","ts":"2026-12-29T16:20:58.272Z","caller":"etcdmain/etcd.go:271","msg":"discovery failed","error":"open /certs/peer.crt: no such file or directory","stacktrace":"go.etcd.io/etcd/etcdmain.startEtcdOrProxyV2\n\t/home/conda/feedstock_root/build_artifacts/etcd_1620789591688/work/etcdmain/etcd.go:271\ngo.etcd.io/etcd/etcdmain.Main\n\t/home/conda/feedstock_root/build_artifacts/etcd_1620789591688/work/etcdmain/main.go:46\nmain.main\n\t/home/conda/feedstock_root/build_artifacts/etcd_1620789591688/work/main.go:28\nruntime.main\n\t/home/conda/feedstock_root/build_artifacts/etcd_1620789591688/_build_env/go/src/runtime/proc.go:203"}
    decisive: 'open /certs/peer.crt: no such file or directory'
    setting: {arg: 7}
