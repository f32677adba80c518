program: sccache, from Debian
language: Rust
failures:
  - mistake: a wrong type
    rejected: true
    command: [sccache]
    env: {SCCACHE_START_SERVER: '1', SCCACHE_NO_DAEMON: '1', SCCACHE_CONF: /etc/sccache/config.toml}
    files:
      /etc/sccache/config.toml: |
        [cache.disk]
        dir = "/tmp/cache"
        size = "1Gi"
    log: |
      sccache: error: Failed to load config file
      sccache: caused by: Failed to load toml config file from /etc/sccache/config.toml
      sccache: caused by: invalid type: string "1Gi", expected u64 for key `cache.disk.size` at line 3 column 8
    decisive: 'invalid type: string "1Gi"'
    setting: {file: /etc/sccache/config.toml, line: 3}
  - mistake: a bad syntax
    rejected: true
    command: [sccache]
    env: {SCCACHE_START_SERVER: '1', SCCACHE_NO_DAEMON: '1', SCCACHE_CONF: /etc/sccache/config.toml, RUST_BACKTRACE: '1'}
    files:
      /etc/sccache/config.toml: |
        [cache.disk]
        dir: "/tmp/cache"
        size = 1000000
    log: |
      sccache: error: Failed to load config file
      sccache: caused by: Failed to load toml config file from /etc/sccache/config.toml
      sccache: caused by: expected an equals, found a colon at line 2 column 4
    decisive: line 2
    setting: {file: /etc/sccache/config.toml, line: 2}
