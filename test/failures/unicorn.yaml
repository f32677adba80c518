program: Unicorn 6.0, from Debian
language: Ruby
failures:
  - mistake: a misspelt directive
    rejected: true
    command: [unicorn, -c, /app/unicorn.rb]
    files:
      /app/unicorn.rb: |
        worker_proceses 2
        listen 3000
        timeout 30
      /app/config.ru: |
        run ->(_) { [200, {}, ['ok']] }
    log: |
      /app/unicorn.rb:1:in `reload': undefined method `worker_proceses' for #<Unicorn::Configurator:0x00007fe7d13dbab0 @set={:timeout=>60, :logger=>#<Logger:0x00007fe7d144b590 @level=0, @progname=nil, @default_formatter=#<Logger::Formatter:0x00007fe7d144b450 @datetime_format=nil>, @formatter=nil, @logdev=#<Logger::LogDevice:0x00007fe7d144b270 @shift_period_suffix=nil, @shift_size=nil, @shift_age=nil, @filename=nil, @dev=#<IO:<STDERR>>, @binmode=false, @mon_data=#<Monitor:0x00007fe7d144b1a8>, @mon_data_owner_object_id=60>>, :worker_processes=>1, :after_fork=>#<Proc:0x00007fe7d144b018 /usr/lib/ruby/vendor_ruby/unicorn/configurator.rb:35 (lambda)>, :before_fork=>#<Proc:0x00007fe7d144aff0 /usr/lib/ruby/vendor_ruby/unicorn/configurator.rb:38 (lambda)>, :before_exec=>#<Proc:0x00007fe7d144afc8 /usr/lib/ruby/vendor_ruby/unicorn/configurator.rb:41 (lambda)>, :after_worker_exit=>#<Proc:0x00007fe7d144afa0 /usr/lib/ruby/vendor_ruby/unicorn/configurator.rb:44 (lambda)>, :after_worker_ready=>#<Proc:0x00007fe7d144af78 /usr/lib/ruby/vendor_ruby/unicorn/configurator.rb:52 (lambda)>, :pid=>nil, :early_hints=>false, :worker_exec=>false, :preload_app=>false, :check_client_connection=>false, :rewindable_input=>true, :client_body_buffer_size=>114688, :listeners=>[], :listener_opts=>{}}, @use_defaults=true, @config_file="/app/unicorn.rb", @after_reload=nil> (NoMethodError)
      Did you mean?  worker_processes
      	from /usr/lib/ruby/vendor_ruby/unicorn/configurator.rb:85:in `instance_eval'
      	from /usr/lib/ruby/vendor_ruby/unicorn/configurator.rb:85:in `reload'
      	from /usr/lib/ruby/vendor_ruby/unicorn/configurator.rb:78:in `initialize'
      	from /usr/lib/ruby/vendor_ruby/unicorn/http_server.rb:78:in `new'
      	from /usr/lib/ruby/vendor_ruby/unicorn/http_server.rb:78:in `initialize'
      	from /usr/bin/unicorn:128:in `new'
      	from /usr/bin/unicorn:128:in `<main>'
    decisive: undefined method `worker_proceses'
    setting: {file: /app/unicorn.rb, line: 1}
  - mistake: a port in use
    command: [unicorn, -c, /app/unicorn.rb]
    files:
      /app/unicorn.rb: |
        worker_processes 2
        listen 8080
        timeout 30
      /app/config.ru: |
        run ->(_) { [200, {}, ['ok']] }
    log: |
      E, [2026-12-29T16:42:41.928788 #1] ERROR -- : adding listener failed addr=0.0.0.0:8080 (in use)
      E, [2026-12-29T16:42:41.934713 #1] ERROR -- : retrying in 0.5 seconds (4 tries left)
      E, [2026-12-29T16:42:42.435551 #1] ERROR -- : adding listener failed addr=0.0.0.0:8080 (in use)
      E, [2026-12-29T16:42:42.435643 #1] ERROR -- : retrying in 0.5 seconds (3 tries left)
      E, [2026-12-29T16:42:42.936368 #1] ERROR -- : adding listener failed addr=0.0.0.0:8080 (in use)
      E, [2026-12-29T16:42:42.936447 #1] ERROR -- : retrying in 0.5 seconds (2 tries left)
      E, [2026-12-29T16:42:43.437113 #1] ERROR -- : adding listener failed addr=0.0.0.0:8080 (in use)
      E, [2026-12-29T16:42:43.437225 #1] ERROR -- : retrying in 0.5 seconds (1 tries left)
      E, [2026-12-29T16:42:43.942002 #1] ERROR -- : adding listener failed addr=0.0.0.0:8080 (in use)
      E, [2026-12-29T16:42:43.942087 #1] ERROR -- : retrying in 0.5 seconds (0 tries left)
      E, [2026-12-29T16:42:44.442862 #1] ERROR -- : adding listener failed addr=0.0.0.0:8080 (in use)
      /usr/lib/ruby/vendor_ruby/unicorn/socket_helper.rb:165:in `bind': Address already in use - bind(2) for 0.0.0.0:8080 (Errno::EADDRINUSE)
      	from /usr/lib/ruby/vendor_ruby/unicorn/socket_helper.rb:165:in `new_tcp_server'
      	from /usr/lib/ruby/vendor_ruby/unicorn/socket_helper.rb:145:in `bind_listen'
      	from /usr/lib/ruby/vendor_ruby/unicorn/http_server.rb:242:in `listen'
      	from /usr/lib/ruby/vendor_ruby/unicorn/http_server.rb:882:in `block in bind_new_listeners!'
      	from /usr/lib/ruby/vendor_ruby/unicorn/http_server.rb:882:in `each'
      	from /usr/lib/ruby/vendor_ruby/unicorn/http_server.rb:882:in `bind_new_listeners!'
      	from /usr/lib/ruby/vendor_ruby/unicorn/http_server.rb:141:in `start'
      	from /usr/bin/unicorn:128:in `<main>'
    decisive: Address already in use
    setting: {file: /app/unicorn.rb, line: 2}
