program: Thin 1.8, from Debian
language: Ruby
failures:
  - mistake: an absent variable
    command: [thin, start, -R, /app/config.ru, -p, '3000']
    env: {RACK_ENV: production}
    files:
      /app/config.ru: |
        require 'json'

        GREETING = ENV.fetch('GREETING')
        run ->(_) { [200, {}, [JSON.dump(GREETING)]] }
    log: |
      /app/config.ru:3:in `fetch': key not found: "GREETING" (KeyError)
      	from /app/config.ru:3:in `block in <main>'
      	from /usr/share/rubygems-integration/all/gems/rack-2.2.22/lib/rack/builder.rb:125:in `instance_eval'
      	from /usr/share/rubygems-integration/all/gems/rack-2.2.22/lib/rack/builder.rb:125:in `initialize'
      	from /app/config.ru:1:in `new'
      	from /app/config.ru:1:in `<main>'
      	from /usr/lib/x86_64-linux-gnu/rubygems-integration/3.1.0/gems/thin-1.8.1/lib/rack/adapter/loader.rb:33:in `eval'
      	from /usr/lib/x86_64-linux-gnu/rubygems-integration/3.1.0/gems/thin-1.8.1/lib/rack/adapter/loader.rb:33:in `load'
      	from /usr/lib/x86_64-linux-gnu/rubygems-integration/3.1.0/gems/thin-1.8.1/lib/thin/controllers/controller.rb:182:in `load_rackup_config'
      	from /usr/lib/x86_64-linux-gnu/rubygems-integration/3.1.0/gems/thin-1.8.1/lib/thin/controllers/controller.rb:72:in `start'
      	from /usr/lib/x86_64-linux-gnu/rubygems-integration/3.1.0/gems/thin-1.8.1/lib/thin/runner.rb:203:in `run_command'
      	from /usr/lib/x86_64-linux-gnu/rubygems-integration/3.1.0/gems/thin-1.8.1/lib/thin/runner.rb:159:in `run!'
      	from /usr/lib/x86_64-linux-gnu/rubygems-integration/3.1.0/gems/thin-1.8.1/bin/thin:6:in `<top (required)>'
      	from /usr/bin/thin:25:in `load'
      	from /usr/bin/thin:25:in `<main>'
    decisive: 'key not found: "GREETING"'
    setting: {absent: GREETING}
  - mistake: an absent module
    command: [thin, start, -R, /app/config.ru, -p, '3000']
    env: {GREETING: hello, RACK_ENV: production}
    files:
      /app/config.ru: |
        require 'jsonn'

        GREETING = ENV.fetch('GREETING')
        run ->(_) { [200, {}, [JSON.dump(GREETING)]] }
    log: |
      <internal:/usr/lib/ruby/vendor_ruby/rubygems/core_ext/kernel_require.rb>:85:in `require': cannot load such file -- jsonn (LoadError)
      Did you mean?  json
      	from <internal:/usr/lib/ruby/vendor_ruby/rubygems/core_ext/kernel_require.rb>:85:in `require'
      	from /app/config.ru:1:in `block in <main>'
      	from /usr/share/rubygems-integration/all/gems/rack-2.2.22/lib/rack/builder.rb:125:in `instance_eval'
      	from /usr/share/rubygems-integration/all/gems/rack-2.2.22/lib/rack/builder.rb:125:in `initialize'
      	from /app/config.ru:1:in `new'
      	from /app/config.ru:1:in `<main>'
      	from /usr/lib/x86_64-linux-gnu/rubygems-integration/3.1.0/gems/thin-1.8.1/lib/rack/adapter/loader.rb:33:in `eval'
      	from /usr/lib/x86_64-linux-gnu/rubygems-integration/3.1.0/gems/thin-1.8.1/lib/rack/adapter/loader.rb:33:in `load'
      	from /usr/lib/x86_64-linux-gnu/rubygems-integration/3.1.0/gems/thin-1.8.1/lib/thin/controllers/controller.rb:182:in `load_rackup_config'
      	from /usr/lib/x86_64-linux-gnu/rubygems-integration/3.1.0/gems/thin-1.8.1/lib/thin/controllers/controller.rb:72:in `start'
      	from /usr/lib/x86_64-linux-gnu/rubygems-integration/3.1.0/gems/thin-1.8.1/lib/thin/runner.rb:203:in `run_command'
      	from /usr/lib/x86_64-linux-gnu/rubygems-integration/3.1.0/gems/thin-1.8.1/lib/thin/runner.rb:159:in `run!'
      	from /usr/lib/x86_64-linux-gnu/rubygems-integration/3.1.0/gems/thin-1.8.1/bin/thin:6:in `<top (required)>'
      	from /usr/bin/thin:25:in `load'
      	from /usr/bin/thin:25:in `<main>'
    decisive: cannot load such file -- jsonn
    setting: {file: /app/config.ru, line: 1}
  - mistake: a misspelt flag
    rejected: true
    command: [thin, start, -R, /app/config.ru, -p, '3000', --max-cons, '10']
    env: {GREETING: hello, RACK_ENV: production}
    files:
      /app/config.ru: |
        require 'json'

        GREETING = ENV.fetch('GREETING')
        run ->(_) { [200, {}, [JSON.dump(GREETING)]] }
    log: |
      /usr/lib/x86_64-linux-gnu/rubygems-integration/3.1.0/gems/thin-1.8.1/lib/thin/runner.rb:150:in `parse!': invalid option: --max-cons (OptionParser::InvalidOption)
      Did you mean?  max-conns
      	from /usr/lib/x86_64-linux-gnu/rubygems-integration/3.1.0/gems/thin-1.8.1/lib/thin/runner.rb:51:in `initialize'
      	from /usr/lib/x86_64-linux-gnu/rubygems-integration/3.1.0/gems/thin-1.8.1/bin/thin:6:in `new'
      	from /usr/lib/x86_64-linux-gnu/rubygems-integration/3.1.0/gems/thin-1.8.1/bin/thin:6:in `<top (required)>'
      	from /usr/bin/thin:25:in `load'
      	from /usr/bin/thin:25:in `<main>'
    decisive: 'invalid option: --max-cons'
    setting: {arg: 6}
