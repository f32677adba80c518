program: Puma 5.6, from Debian
language: Ruby
failures:
  - mistake: an absent variable
    command: [puma, -C, /app/config/puma.rb]
    env: {RACK_ENV: production, PORT: '3000', MAX_THREADS: '5'}
    files:
      /app/config/puma.rb: |
        environment ENV.fetch("RACK_ENV", "development")
        threads 1, Integer(ENV.fetch("MAX_THREADS", 5))
        port ENV.fetch("PORT", 3000)
        persistent_timeout 65
        pidfile "/tmp/puma.pid"
        rackup "/app/config.ru"
    log: |
      Puma starting in single mode...
      * Puma version: 5.6.5 (ruby 3.1.2-p20) ("Birdie's Version")
      *  Min threads: 1
      *  Max threads: 5
      *  Environment: production
      *          PID: 2
      ! Unable to load application: KeyError: key not found: "SESSION_SECRET"
      /app/shop.rb:2:in `fetch': key not found: "SESSION_SECRET" (KeyError)
      	from /app/shop.rb:2:in `<class:Shop>'
      	from /app/shop.rb:1:in `<top (required)>'
      	from /app/config.ru:1:in `require_relative'
      	from /app/config.ru:1:in `block in <main>'
      	from /usr/share/rubygems-integration/all/gems/rack-2.2.22/lib/rack/builder.rb:116:in `eval'
      	from /usr/share/rubygems-integration/all/gems/rack-2.2.22/lib/rack/builder.rb:116:in `new_from_string'
      	from /usr/share/rubygems-integration/all/gems/rack-2.2.22/lib/rack/builder.rb:105:in `load_file'
      	from /usr/share/rubygems-integration/all/gems/rack-2.2.22/lib/rack/builder.rb:66:in `parse_file'
      	from /usr/lib/x86_64-linux-gnu/rubygems-integration/3.1.0/gems/puma-5.6.5/lib/puma/configuration.rb:348:in `load_rackup'
      	from /usr/lib/x86_64-linux-gnu/rubygems-integration/3.1.0/gems/puma-5.6.5/lib/puma/configuration.rb:270:in `app'
      	from /usr/lib/x86_64-linux-gnu/rubygems-integration/3.1.0/gems/puma-5.6.5/lib/puma/runner.rb:150:in `load_and_bind'
      	from /usr/lib/x86_64-linux-gnu/rubygems-integration/3.1.0/gems/puma-5.6.5/lib/puma/single.rb:44:in `run'
      	from /usr/lib/x86_64-linux-gnu/rubygems-integration/3.1.0/gems/puma-5.6.5/lib/puma/launcher.rb:193:in `run'
      	from /usr/lib/x86_64-linux-gnu/rubygems-integration/3.1.0/gems/puma-5.6.5/lib/puma/cli.rb:81:in `run'
      	from /usr/lib/x86_64-linux-gnu/rubygems-integration/3.1.0/gems/puma-5.6.5/bin/puma:10:in `<top (required)>'
      	from /usr/bin/puma:25:in `load'
      	from /usr/bin/puma:25:in `<main>'
    decisive: 'key not found: "SESSION_SECRET"'
    setting: {absent: SESSION_SECRET}
  - mistake: an absent module
    command: [puma, -C, /app/config/puma.rb]
    env: {RACK_ENV: production, PORT: '3000', MAX_THREADS: '5', SESSION_SECRET: made-up-secret}
    files:
      /app/config/puma.rb: |
        environment ENV.fetch("RACK_ENV", "development")
        threads 1, Integer(ENV.fetch("MAX_THREADS", 5))
        port ENV.fetch("PORT", 3000)
        persistent_timeout 65
        pidfile "/tmp/puma.pid"
        rackup "/app/config.ru"
        plugin :metrics
    log: |
      /usr/lib/x86_64-linux-gnu/rubygems-integration/3.1.0/gems/puma-5.6.5/lib/puma/plugin.rb:50:in `rescue in find': Unable to find plugin: metrics (Puma::UnknownPlugin)
      	from /usr/lib/x86_64-linux-gnu/rubygems-integration/3.1.0/gems/puma-5.6.5/lib/puma/plugin.rb:47:in `find'
      	from /usr/lib/x86_64-linux-gnu/rubygems-integration/3.1.0/gems/puma-5.6.5/lib/puma/plugin.rb:12:in `create'
      	from /usr/lib/x86_64-linux-gnu/rubygems-integration/3.1.0/gems/puma-5.6.5/lib/puma/configuration.rb:291:in `load_plugin'
      	from /usr/lib/x86_64-linux-gnu/rubygems-integration/3.1.0/gems/puma-5.6.5/lib/puma/dsl.rb:123:in `plugin'
      	from /app/config/puma.rb:7:in `_load_from'
      	from /usr/lib/x86_64-linux-gnu/rubygems-integration/3.1.0/gems/puma-5.6.5/lib/puma/dsl.rb:87:in `instance_eval'
      	from /usr/lib/x86_64-linux-gnu/rubygems-integration/3.1.0/gems/puma-5.6.5/lib/puma/dsl.rb:87:in `_load_from'
      	from /usr/lib/x86_64-linux-gnu/rubygems-integration/3.1.0/gems/puma-5.6.5/lib/puma/configuration.rb:219:in `block in load'
      	from /usr/lib/x86_64-linux-gnu/rubygems-integration/3.1.0/gems/puma-5.6.5/lib/puma/configuration.rb:219:in `each'
      	from /usr/lib/x86_64-linux-gnu/rubygems-integration/3.1.0/gems/puma-5.6.5/lib/puma/configuration.rb:219:in `load'
      	from /usr/lib/x86_64-linux-gnu/rubygems-integration/3.1.0/gems/puma-5.6.5/lib/puma/launcher.rb:60:in `initialize'
      	from /usr/lib/x86_64-linux-gnu/rubygems-integration/3.1.0/gems/puma-5.6.5/lib/puma/cli.rb:72:in `new'
      	from /usr/lib/x86_64-linux-gnu/rubygems-integration/3.1.0/gems/puma-5.6.5/lib/puma/cli.rb:72:in `initialize'
      	from /usr/lib/x86_64-linux-gnu/rubygems-integration/3.1.0/gems/puma-5.6.5/bin/puma:8:in `new'
      	from /usr/lib/x86_64-linux-gnu/rubygems-integration/3.1.0/gems/puma-5.6.5/bin/puma:8:in `<top (required)>'
      	from /usr/bin/puma:25:in `load'
      	from /usr/bin/puma:25:in `<main>'
      <internal:/usr/lib/ruby/vendor_ruby/rubygems/core_ext/kernel_require.rb>:85:in `require': cannot load such file -- puma/plugin/metrics (LoadError)
      	from <internal:/usr/lib/ruby/vendor_ruby/rubygems/core_ext/kernel_require.rb>:85:in `require'
      	from /usr/lib/x86_64-linux-gnu/rubygems-integration/3.1.0/gems/puma-5.6.5/lib/puma/plugin.rb:48:in `find'
      	from /usr/lib/x86_64-linux-gnu/rubygems-integration/3.1.0/gems/puma-5.6.5/lib/puma/plugin.rb:12:in `create'
      	from /usr/lib/x86_64-linux-gnu/rubygems-integration/3.1.0/gems/puma-5.6.5/lib/puma/configuration.rb:291:in `load_plugin'
      	from /usr/lib/x86_64-linux-gnu/rubygems-integration/3.1.0/gems/puma-5.6.5/lib/puma/dsl.rb:123:in `plugin'
      	from /app/config/puma.rb:7:in `_load_from'
      	from /usr/lib/x86_64-linux-gnu/rubygems-integration/3.1.0/gems/puma-5.6.5/lib/puma/dsl.rb:87:in `instance_eval'
      	from /usr/lib/x86_64-linux-gnu/rubygems-integration/3.1.0/gems/puma-5.6.5/lib/puma/dsl.rb:87:in `_load_from'
      	from /usr/lib/x86_64-linux-gnu/rubygems-integration/3.1.0/gems/puma-5.6.5/lib/puma/configuration.rb:219:in `block in load'
      	from /usr/lib/x86_64-linux-gnu/rubygems-integration/3.1.0/gems/puma-5.6.5/lib/puma/configuration.rb:219:in `each'
      	from /usr/lib/x86_64-linux-gnu/rubygems-integration/3.1.0/gems/puma-5.6.5/lib/puma/configuration.rb:219:in `load'
      	from /usr/lib/x86_64-linux-gnu/rubygems-integration/3.1.0/gems/puma-5.6.5/lib/puma/launcher.rb:60:in `initialize'
      	from /usr/lib/x86_64-linux-gnu/rubygems-integration/3.1.0/gems/puma-5.6.5/lib/puma/cli.rb:72:in `new'
      	from /usr/lib/x86_64-linux-gnu/rubygems-integration/3.1.0/gems/puma-5.6.5/lib/puma/cli.rb:72:in `initialize'
      	from /usr/lib/x86_64-linux-gnu/rubygems-integration/3.1.0/gems/puma-5.6.5/bin/puma:8:in `new'
      	from /usr/lib/x86_64-linux-gnu/rubygems-integration/3.1.0/gems/puma-5.6.5/bin/puma:8:in `<top (required)>'
      	from /usr/bin/puma:25:in `load'
      	from /usr/bin/puma:25:in `<main>'
    decisive: 'Unable to find plugin: metrics'
    setting: {file: /app/config/puma.rb, line: 7}
  - mistake: an absent directory
    command: [puma, -C, /app/config/puma.rb]
    env: {RACK_ENV: production, PORT: '3000', MAX_THREADS: '5', SESSION_SECRET: made-up-secret}
    files:
      /app/config/puma.rb: |
        environment ENV.fetch("RACK_ENV", "development")
        threads 1, Integer(ENV.fetch("MAX_THREADS", 5))
        port ENV.fetch("PORT", 3000)
        persistent_timeout 65
        pidfile "tmp/pids/server.pid"
        rackup "/app/config.ru"
    log: |
      Puma starting in single mode...
      * Puma version: 5.6.5 (ruby 3.1.2-p20) ("Birdie's Version")
      *  Min threads: 1
      *  Max threads: 5
      *  Environment: production
      *          PID: 2
      * Listening on http://0.0.0.0:3000
      /usr/lib/x86_64-linux-gnu/rubygems-integration/3.1.0/gems/puma-5.6.5/lib/puma/launcher.rb:259:in `write': No such file or directory @ rb_sysopen - tmp/pids/server.pid (Errno::ENOENT)
      	from /usr/lib/x86_64-linux-gnu/rubygems-integration/3.1.0/gems/puma-5.6.5/lib/puma/launcher.rb:259:in `write_pid'
      	from /usr/lib/x86_64-linux-gnu/rubygems-integration/3.1.0/gems/puma-5.6.5/lib/puma/launcher.rb:112:in `write_state'
      	from /usr/lib/x86_64-linux-gnu/rubygems-integration/3.1.0/gems/puma-5.6.5/lib/puma/single.rb:48:in `run'
      	from /usr/lib/x86_64-linux-gnu/rubygems-integration/3.1.0/gems/puma-5.6.5/lib/puma/launcher.rb:193:in `run'
      	from /usr/lib/x86_64-linux-gnu/rubygems-integration/3.1.0/gems/puma-5.6.5/lib/puma/cli.rb:81:in `run'
      	from /usr/lib/x86_64-linux-gnu/rubygems-integration/3.1.0/gems/puma-5.6.5/bin/puma:10:in `<top (required)>'
      	from /usr/bin/puma:25:in `load'
      	from /usr/bin/puma:25:in `<main>'
    decisive: No such file or directory @ rb_sysopen - tmp/pids/server.pid
    setting: {file: /app/config/puma.rb, line: 5}
  - mistake: a wrong scheme
    rejected: true
    command: [puma, -C, /app/config/puma.rb, -b, 'http://0.0.0.0:3000']
    env: {RACK_ENV: production, PORT: '3000', MAX_THREADS: '5', SESSION_SECRET: made-up-secret}
    files:
      /app/config/puma.rb: |
        environment ENV.fetch("RACK_ENV", "development")
        threads 1, Integer(ENV.fetch("MAX_THREADS", 5))
        port ENV.fetch("PORT", 3000)
        persistent_timeout 65
        pidfile "/tmp/puma.pid"
        rackup "/app/config.ru"
    log: |
      Puma starting in single mode...
      * Puma version: 5.6.5 (ruby 3.1.2-p20) ("Birdie's Version")
      *  Min threads: 1
      *  Max threads: 5
      *  Environment: production
      *          PID: 2
      2026-12-29 17:16:05 +0000 ERROR: Invalid URI: http://0.0.0.0:3000
    decisive: 'Invalid URI: http://0.0.0.0:3000'
    setting: {arg: 4}
