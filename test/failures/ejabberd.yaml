program: ejabberd 23.01, from Debian
language: Erlang
failures:
  - mistake: a misspelt module
    command: [erl, -noinput, -mnesia, dir, '"/tmp/db"', -s, ejabberd]
    env: {EJABBERD_CONFIG_PATH: /etc/ejabberd/ejabberd.yml, EJABBERD_LOG_PATH: /tmp/ejabberd.log, ERL_LIBS: /usr/lib/x86_64-linux-gnu}
    files:
      /etc/ejabberd/ejabberd.yml: |
        hosts:
          - localhost
        loglevel: info
        listen:
          - port: 5222
            module: ejabberd_c2s
        modules:
          mod_pnig: {}
    log: |
      2026-12-29 16:42:47.215951+00:00 [info] Loading configuration from /etc/ejabberd/ejabberd.yml
      2026-12-29 16:42:47.330706+00:00 [critical] Failed to start ejabberd application: Invalid value of option modules: unknown ejabberd module: mod_pnig. Did you mean mod_ping?
    decisive: mod_pnig
    setting: {file: /etc/ejabberd/ejabberd.yml, line: 8}
  - mistake: a wrong type
    rejected: true
    command: [erl, -noinput, -mnesia, dir, '"/tmp/db"', -s, ejabberd]
    env: {EJABBERD_CONFIG_PATH: /etc/ejabberd/ejabberd.yml, EJABBERD_LOG_PATH: /tmp/ejabberd.log, ERL_LIBS: /usr/lib/x86_64-linux-gnu}
    files:
      /etc/ejabberd/ejabberd.yml: |
        hosts:
          - localhost
        loglevel: info
        listen:
          - port: xmpp
            module: ejabberd_c2s
        modules:
          mod_ping: {}
    log: |
      2026-12-29 16:42:49.134365+00:00 [info] Loading configuration from /etc/ejabberd/ejabberd.yml
      2026-12-29 16:42:49.190032+00:00 [critical] Failed to start ejabberd application: Invalid value of option listen->1->port: String 'xmpp' doesn't match regular expression: ^unix:.*
    decisive: Invalid value of option listen->1->port
    setting: {file: /etc/ejabberd/ejabberd.yml, line: 5}
