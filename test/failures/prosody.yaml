program: Prosody 0.12.3, from Debian
language: Lua
failures:
  - mistake: a bad syntax
    rejected: true
    command: [lua5.4, /usr/bin/prosody, -F]
    files:
      /etc/prosody/prosody.cfg.lua: |
        run_as_root = true
        pidfile = "/tmp/prosody.pid"
        modules_enabled = { "roster" "ping" }
        log = { info = "*console" }
        VirtualHost "example.com"
    log: |


      **************************
      A problem occurred while reading the config file /etc/prosody/prosody.cfg.lua

      Error: /etc/prosody/prosody.cfg.lua:3: '}' expected near '"ping"'

      More help on configuring Prosody can be found at https://prosody.im/doc/configure
      Good luck!
      **************************
    decisive: '''}'' expected'
    setting: {file: /etc/prosody/prosody.cfg.lua, line: 3}
  - mistake: an absent file
    command: [lua5.4, /usr/bin/prosody, -F]
    files:
      /etc/prosody/prosody.cfg.lua: |
        run_as_root = true
        pidfile = "/tmp/prosody.pid"
        modules_enabled = { "roster", "ping" }
        log = { info = "*console" }
        VirtualHost "example.com"
        Include "/etc/prosody/hosts.cfg.lua"
    log: |


      **************************
      A problem occurred while reading the config file /etc/prosody/prosody.cfg.lua

      Error: Error loading included /etc/prosody/hosts.cfg.lua: /etc/prosody/hosts.cfg.lua: No such file or directory

      More help on configuring Prosody can be found at https://prosody.im/doc/configure
      Good luck!
      **************************
    decisive: /etc/prosody/hosts.cfg.lua
    setting: {file: /etc/prosody/prosody.cfg.lua, line: 6}
