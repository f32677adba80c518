program: Sidekiq 6.4, from Debian
language: Ruby
failures:
  - mistake: a wrong port
    command: [sidekiq, -r, /app/jobs.rb, -C, /app/sidekiq.yml]
    env: {REDIS_URL: 'redis://:right-password@demo-redis:6380/0', RAILS_ENV: production}
    files:
      /app/sidekiq.yml: |
        :concurrency: 5
        :queues:
          - default
          - mailers
      /app/jobs.rb: |
        require 'sidekiq'

        class MailJob
          include Sidekiq::Worker
        end
    log: |
      2026-12-29T16:27:09.968Z pid=1 tid=yh INFO: Running in ruby 3.1.2p20 (2022-04-12 revision 4491bb740a) [x86_64-linux-gnu]
      2026-12-29T16:27:09.968Z pid=1 tid=yh INFO: See LICENSE and the LGPL-3.0 for licensing details.
      2026-12-29T16:27:09.968Z pid=1 tid=yh INFO: Upgrade to Sidekiq Pro for more features and support: https://sidekiq.org
      2026-12-29T16:27:09.968Z pid=1 tid=yh INFO: Booting Sidekiq 6.4.1 with redis options {:url=>"redis://:REDACTED@demo-redis:6380/0"}
      2026-12-29T16:27:09.977Z pid=1 tid=yh WARN: Redis::CannotConnectError: Error connecting to Redis on demo-redis:6380 (Errno::ECONNREFUSED)
      2026-12-29T16:27:09.977Z pid=1 tid=yh WARN: /usr/share/rubygems-integration/all/gems/redis-4.8.0/lib/redis/client.rb:398:in `rescue in establish_connection'
      /usr/share/rubygems-integration/all/gems/redis-4.8.0/lib/redis/client.rb:379:in `establish_connection'
      /usr/share/rubygems-integration/all/gems/redis-4.8.0/lib/redis/client.rb:115:in `block in connect'
      /usr/share/rubygems-integration/all/gems/redis-4.8.0/lib/redis/client.rb:344:in `with_reconnect'
      /usr/share/rubygems-integration/all/gems/redis-4.8.0/lib/redis/client.rb:114:in `connect'
      /usr/share/rubygems-integration/all/gems/redis-4.8.0/lib/redis/client.rb:417:in `ensure_connected'
      /usr/share/rubygems-integration/all/gems/redis-4.8.0/lib/redis/client.rb:269:in `block in process'
      /usr/share/rubygems-integration/all/gems/redis-4.8.0/lib/redis/client.rb:356:in `logging'
      /usr/share/rubygems-integration/all/gems/redis-4.8.0/lib/redis/client.rb:268:in `process'
      /usr/share/rubygems-integration/all/gems/redis-4.8.0/lib/redis/client.rb:161:in `call'
      /usr/share/rubygems-integration/all/gems/redis-4.8.0/lib/redis.rb:270:in `block in send_command'
      /usr/share/rubygems-integration/all/gems/redis-4.8.0/lib/redis.rb:269:in `synchronize'
      /usr/share/rubygems-integration/all/gems/redis-4.8.0/lib/redis.rb:269:in `send_command'
      /usr/share/rubygems-integration/all/gems/redis-4.8.0/lib/redis/commands/server.rb:90:in `info'
      /usr/share/rubygems-integration/all/gems/sidekiq-6.4.1/lib/sidekiq.rb:124:in `block in redis_info'
      /usr/share/rubygems-integration/all/gems/sidekiq-6.4.1/lib/sidekiq.rb:100:in `block in redis'
      /usr/share/rubygems-integration/all/gems/connection_pool-2.2.5/lib/connection_pool.rb:63:in `block (2 levels) in with'
      /usr/share/rubygems-integration/all/gems/connection_pool-2.2.5/lib/connection_pool.rb:62:in `handle_interrupt'
      /usr/share/rubygems-integration/all/gems/connection_pool-2.2.5/lib/connection_pool.rb:62:in `block in with'
      /usr/share/rubygems-integration/all/gems/connection_pool-2.2.5/lib/connection_pool.rb:59:in `handle_interrupt'
      /usr/share/rubygems-integration/all/gems/connection_pool-2.2.5/lib/connection_pool.rb:59:in `with'
      /usr/share/rubygems-integration/all/gems/sidekiq-6.4.1/lib/sidekiq.rb:97:in `redis'
      /usr/share/rubygems-integration/all/gems/sidekiq-6.4.1/lib/sidekiq.rb:118:in `redis_info'
      /usr/share/rubygems-integration/all/gems/sidekiq-6.4.1/lib/sidekiq/cli.rb:70:in `run'
      /usr/share/rubygems-integration/all/gems/sidekiq-6.4.1/bin/sidekiq:31:in `<top (required)>'
      /usr/bin/sidekiq:25:in `load'
      /usr/bin/sidekiq:25:in `<main>'
    decisive: Error connecting to Redis on demo-redis:6380
    setting: {env: REDIS_URL}
  - mistake: a refused login
    command: [sidekiq, -r, /app/jobs.rb, -C, /app/sidekiq.yml]
    env: {REDIS_URL: 'redis://:wrong-password@demo-redis:6379/0', RAILS_ENV: production}
    files:
      /app/sidekiq.yml: |
        :concurrency: 5
        :queues:
          - default
          - mailers
      /app/jobs.rb: |
        require 'sidekiq'

        class MailJob
          include Sidekiq::Worker
        end
    log: |
      2026-12-29T16:27:11.784Z pid=1 tid=yh INFO: Running in ruby 3.1.2p20 (2022-04-12 revision 4491bb740a) [x86_64-linux-gnu]
      2026-12-29T16:27:11.786Z pid=1 tid=yh INFO: See LICENSE and the LGPL-3.0 for licensing details.
      2026-12-29T16:27:11.786Z pid=1 tid=yh INFO: Upgrade to Sidekiq Pro for more features and support: https://sidekiq.org
      2026-12-29T16:27:11.786Z pid=1 tid=yh INFO: Booting Sidekiq 6.4.1 with redis options {:url=>"redis://:REDACTED@demo-redis:6379/0"}
      2026-12-29T16:27:11.804Z pid=1 tid=yh WARN: Redis::CommandError: WRONGPASS invalid username-password pair or user is disabled.
      2026-12-29T16:27:11.804Z pid=1 tid=yh WARN: /usr/share/rubygems-integration/all/gems/redis-4.8.0/lib/redis/client.rb:162:in `call'
      /usr/share/rubygems-integration/all/gems/redis-4.8.0/lib/redis/client.rb:139:in `block in connect'
      /usr/share/rubygems-integration/all/gems/redis-4.8.0/lib/redis/client.rb:344:in `with_reconnect'
      /usr/share/rubygems-integration/all/gems/redis-4.8.0/lib/redis/client.rb:114:in `connect'
      /usr/share/rubygems-integration/all/gems/redis-4.8.0/lib/redis/client.rb:417:in `ensure_connected'
      /usr/share/rubygems-integration/all/gems/redis-4.8.0/lib/redis/client.rb:269:in `block in process'
      /usr/share/rubygems-integration/all/gems/redis-4.8.0/lib/redis/client.rb:356:in `logging'
      /usr/share/rubygems-integration/all/gems/redis-4.8.0/lib/redis/client.rb:268:in `process'
      /usr/share/rubygems-integration/all/gems/redis-4.8.0/lib/redis/client.rb:161:in `call'
      /usr/share/rubygems-integration/all/gems/redis-4.8.0/lib/redis.rb:270:in `block in send_command'
      /usr/share/rubygems-integration/all/gems/redis-4.8.0/lib/redis.rb:269:in `synchronize'
      /usr/share/rubygems-integration/all/gems/redis-4.8.0/lib/redis.rb:269:in `send_command'
      /usr/share/rubygems-integration/all/gems/redis-4.8.0/lib/redis/commands/server.rb:90:in `info'
      /usr/share/rubygems-integration/all/gems/sidekiq-6.4.1/lib/sidekiq.rb:124:in `block in redis_info'
      /usr/share/rubygems-integration/all/gems/sidekiq-6.4.1/lib/sidekiq.rb:100:in `block in redis'
      /usr/share/rubygems-integration/all/gems/connection_pool-2.2.5/lib/connection_pool.rb:63:in `block (2 levels) in with'
      /usr/share/rubygems-integration/all/gems/connection_pool-2.2.5/lib/connection_pool.rb:62:in `handle_interrupt'
      /usr/share/rubygems-integration/all/gems/connection_pool-2.2.5/lib/connection_pool.rb:62:in `block in with'
      /usr/share/rubygems-integration/all/gems/connection_pool-2.2.5/lib/connection_pool.rb:59:in `handle_interrupt'
      /usr/share/rubygems-integration/all/gems/connection_pool-2.2.5/lib/connection_pool.rb:59:in `with'
      /usr/share/rubygems-integration/all/gems/sidekiq-6.4.1/lib/sidekiq.rb:97:in `redis'
      /usr/share/rubygems-integration/all/gems/sidekiq-6.4.1/lib/sidekiq.rb:118:in `redis_info'
      /usr/share/rubygems-integration/all/gems/sidekiq-6.4.1/lib/sidekiq/cli.rb:70:in `run'
      /usr/share/rubygems-integration/all/gems/sidekiq-6.4.1/bin/sidekiq:31:in `<top (required)>'
      /usr/bin/sidekiq:25:in `load'
      /usr/bin/sidekiq:25:in `<main>'
    decisive: WRONGPASS invalid username-password pair
    setting: {env: REDIS_URL}
  - mistake: an absent file
    command: [sidekiq, -r, /app/jobs.rb, -C, /app/sidekiq.yaml]
    env: {REDIS_URL: 'redis://:right-password@demo-redis:6379/0', RAILS_ENV: production}
    files:
      /app/sidekiq.yml: |
        :concurrency: 5
        :queues:
          - default
          - mailers
      /app/jobs.rb: |
        require 'sidekiq'

        class MailJob
          include Sidekiq::Worker
        end
    log: |
      2026-12-29T16:27:13.183Z pid=1 tid=yh WARN: ArgumentError: No such file /app/sidekiq.yaml
      2026-12-29T16:27:13.183Z pid=1 tid=yh WARN: /usr/share/rubygems-integration/all/gems/sidekiq-6.4.1/lib/sidekiq/cli.rb:234:in `setup_options'
      /usr/share/rubygems-integration/all/gems/sidekiq-6.4.1/lib/sidekiq/cli.rb:24:in `parse'
      /usr/share/rubygems-integration/all/gems/sidekiq-6.4.1/bin/sidekiq:27:in `<top (required)>'
      /usr/bin/sidekiq:25:in `load'
      /usr/bin/sidekiq:25:in `<main>'
    decisive: No such file /app/sidekiq.yaml
    setting: {arg: 4}
