program: Meilisearch, from conda-forge
language: Rust
failures:
  - mistake: a misspelt flag
    rejected: true
    command: [meilisearch, --http-adr, '0.0.0.0:7700']
    env: {MEILI_NO_ANALYTICS: 'true', MEILI_DB_PATH: /tmp/data}
    log: |
      error: unexpected argument '--http-adr' found

        tip: a similar argument exists: '--http-addr'

      Usage: meilisearch --http-addr <HTTP_ADDR>

      For more information, try '--help'.
    decisive: '''--http-adr'''
    setting: {arg: 1}
  - mistake: a wrong value in a variable
    rejected: true
    command: [meilisearch]
    env: {MEILI_NO_ANALYTICS: 'true', MEILI_DB_PATH: /tmp/data, MEILI_ENV: prod}
    log: |
      error: invalid value 'prod' for '--env <ENV>'
        [possible values: development, production]

        tip: a similar value exists: 'production'

      For more information, try '--help'.
    decisive: '''prod'''
    setting: {env: MEILI_ENV}
  - mistake: an absent variable
    command: [meilisearch]
    env: {MEILI_NO_ANALYTICS: 'true', MEILI_DB_PATH: /tmp/data, MEILI_ENV: production}
    log: |
      Error: You must provide a master key to secure your instance in a production environment. It can be specified via the MEILI_MASTER_KEY environment variable or the --master-key launch option.

      We generated a new secure master key for you (you can safely use this token):

      >> --master-key zntZz3sN9cWdLKM8iNWfYBUgGsD63PBSeyt4EsAkjWk <<
    decisive: You must provide a master key
    setting: {absent: MEILI_MASTER_KEY}
  - mistake: a misspelt key
    rejected: true
    command: [meilisearch, --config-file-path, /etc/meilisearch/config.toml]
    env: {MEILI_NO_ANALYTICS: 'true', MEILI_DB_PATH: /tmp/data}
    files:
      /etc/meilisearch/config.toml: |
        env = "development"
        http_addr = "0.0.0.0:7700"
        log_levl = "INFO"
    log: |
      Error: TOML parse error at line 1, column 1
        |
      1 | env = "development"
        | ^^^^^^^^^^^^^^^^^^^
      unknown field `log_levl`
    decisive: unknown field `log_levl`
    setting: {file: /etc/meilisearch/config.toml, line: 3}
