program: Distribution registry 2.8, from Debian
language: Go
failures:
  - mistake: a wrong value
    rejected: true
    command: [docker-registry, serve, /etc/docker/registry/config.yml]
    files:
      /etc/docker/registry/config.yml: |
        version: 0.1
        log:
          level: verbose
        storage:
          filesystem:
            rootdirectory: /tmp/registry
        http:
          addr: :5000
    log: |
      configuration error: error parsing /etc/docker/registry/config.yml: invalid loglevel verbose Must be one of [error, warn, info, debug]
      Usage:
        registry serve <config> [flags]

      Flags:
        -h, --help   help for serve
    decisive: invalid loglevel verbose
    setting: {file: /etc/docker/registry/config.yml, line: 3}
  - mistake: a misspelt driver
    rejected: true
    command: [docker-registry, serve, /etc/docker/registry/config.yml]
    files:
      /etc/docker/registry/config.yml: |
        version: 0.1
        log:
          level: info
        storage:
          filesytem:
            rootdirectory: /tmp/registry
        http:
          addr: :5000
    log: |
      panic: StorageDriver not registered: filesytem

      goroutine 1 [running]:
      github.com/docker/distribution/registry/handlers.NewApp({0x11a4b98?, 0xc0000a3500?}, 0xc00011a380)
      	github.com/docker/distribution/registry/handlers/app.go:127 +0x2411
      github.com/docker/distribution/registry.NewRegistry({0x11a4b98?, 0xc0000a3500?}, 0xc00011a380)
      	github.com/docker/distribution/registry/registry.go:161 +0x145
      github.com/docker/distribution/registry.glob..func1(0x17653c0?, {0xc000318910, 0x1, 0x1})
      	github.com/docker/distribution/registry/registry.go:119 +0x18f
      github.com/spf13/cobra.(*Command).execute(0x17653c0, {0xc0003188d0, 0x1, 0x1})
      	github.com/spf13/cobra/command.go:920 +0x847
      github.com/spf13/cobra.(*Command).ExecuteC(0x17656a0)
      	github.com/spf13/cobra/command.go:1044 +0x3bd
      github.com/spf13/cobra.(*Command).Execute(...)
      	github.com/spf13/cobra/command.go:968
      main.main()
      	github.com/docker/distribution/cmd/registry/main.go:22 +0x25
    decisive: 'StorageDriver not registered: filesytem'
    setting: {file: /etc/docker/registry/config.yml, line: 5}
  - mistake: an absent file
    command: [docker-registry, serve, /etc/docker/registry/config.yml]
    env: {REGISTRY_HTTP_TLS_CERTIFICATE: /certs/tls.crt, REGISTRY_HTTP_TLS_KEY: /certs/tls.key}
    files:
      /etc/docker/registry/config.yml: |
        version: 0.1
        log:
          level: info
        storage:
          filesystem:
            rootdirectory: /tmp/registry
        http:
          addr: :5000
    log: |
      time="2026-12-29T16:26:33.075196942Z" level=warning msg="No HTTP secret provided - generated random secret. This may cause problems with uploads if multiple registries are behind a load-balancer. To provide a shared secret, fill in http.secret in the configuration file or set the REGISTRY_HTTP_SECRET environment variable." go.version=go1.19.8 instance.id=b4a88b7a-8950-4f7b-a9ea-463e8466cf64 version=2.8.2+ds1
      time="2026-12-29T16:26:33.077460887Z" level=info msg="redis not configured" go.version=go1.19.8 instance.id=b4a88b7a-8950-4f7b-a9ea-463e8466cf64 version=2.8.2+ds1
      time="2026-12-29T16:26:33.077837062Z" level=info msg="restricting TLS version to tls1.2 or higher" go.version=go1.19.8 instance.id=b4a88b7a-8950-4f7b-a9ea-463e8466cf64 version=2.8.2+ds1
      time="2026-12-29T16:26:33.07787855Z" level=info msg="restricting TLS cipher suites to: TLS_ECDHE_ECDSA_WITH_AES_256_GCM_SHA384,TLS_ECDHE_RSA_WITH_AES_256_GCM_SHA384,TLS_ECDHE_ECDSA_WITH_CHACHA20_POLY1305_SHA256,TLS_ECDHE_RSA_WITH_CHACHA20_POLY1305_SHA256,TLS_ECDHE_ECDSA_WITH_AES_128_GCM_SHA256,TLS_ECDHE_RSA_WITH_AES_128_GCM_SHA256,TLS_AES_128_GCM_SHA256,TLS_CHACHA20_POLY1305_SHA256,TLS_AES_256_GCM_SHA384" go.version=go1.19.8 instance.id=b4a88b7a-8950-4f7b-a9ea-463e8466cf64 version=2.8.2+ds1
      time="2026-12-29T16:26:33.077929946Z" level=fatal msg="open /certs/tls.crt: no such file or directory"
    decisive: 'open /certs/tls.crt: no such file or directory'
    setting: {env: REGISTRY_HTTP_TLS_CERTIFICATE}
