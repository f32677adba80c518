program: Redis 7.0, from Debian
language: C
failures:
  - mistake: a misspelt directive
    rejected: true
    command: [redis-server, /etc/redis/redis.conf]
    env: {TZ: UTC, POD_NAMESPACE: shop}
    files:
      /etc/redis/redis.conf: |
        port 6379
        dir /data
        appendonly yes
        maxmemory 64mb
        maxmemory-polcy allkeys-lru
        save ""
    log: |

      *** FATAL CONFIG FILE ERROR (Redis 7.0.15) ***
      Reading the configuration file, at line 5
      >>> 'maxmemory-polcy allkeys-lru'
      Bad directive or wrong number of arguments
    decisive: maxmemory-polcy allkeys-lru
    setting: {file: /etc/redis/redis.conf, line: 5}
  - mistake: a wrong type in a flag
    rejected: true
    command: [redis-server, /etc/redis/redis.conf, --timeout, '30', --protected-mode, 'false']
    files:
      /etc/redis/redis.conf: |
        port 6379
        dir /data
        appendonly yes
        maxmemory 64mb
        maxmemory-policy allkeys-lru
        save ""
    log: |

      *** FATAL CONFIG FILE ERROR (Redis 7.0.15) ***
      Reading the configuration file, at line 9
      >>> 'protected-mode "false"'
      argument must be 'yes' or 'no'
    decisive: argument must be 'yes' or 'no'
    setting: {arg: 5}
  - mistake: an absent module
    command: [redis-server, /etc/redis/redis.conf]
    files:
      /etc/redis/redis.conf: |
        port 6379
        dir /data
        appendonly yes
        maxmemory 64mb
        maxmemory-policy allkeys-lru
        save ""
        loadmodule /opt/modules/rejson.so
    log: |
      1:C 29 Dec 2026 16:20:55.884 # oO0OoO0OoO0Oo Redis is starting oO0OoO0OoO0Oo
      1:C 29 Dec 2026 16:20:55.884 # Redis version=7.0.15, bits=64, commit=00000000, modified=0, pid=1, just started
      1:C 29 Dec 2026 16:20:55.884 # Configuration loaded
      1:M 29 Dec 2026 16:20:55.884 * monotonic clock: POSIX clock_gettime
      1:M 29 Dec 2026 16:20:55.885 * Running mode=standalone, port=6379.
      1:M 29 Dec 2026 16:20:55.885 # Server initialized
      1:M 29 Dec 2026 16:20:55.885 # WARNING Memory overcommit must be enabled! Without it, a background save or replication may fail under low memory condition. Being disabled, it can can also cause failures without low memory condition, see https://github.com/jemalloc/jemalloc/issues/1328. To fix this issue add 'vm.overcommit_memory = 1' to /etc/sysctl.conf and then reboot or run the command 'sysctl vm.overcommit_memory=1' for this to take effect.
      1:M 29 Dec 2026 16:20:55.886 # Module /opt/modules/rejson.so failed to load: /opt/modules/rejson.so: cannot open shared object file: No such file or directory
      1:M 29 Dec 2026 16:20:55.886 # Can't load module from /opt/modules/rejson.so: server aborting
    decisive: /opt/modules/rejson.so
    setting: {file: /etc/redis/redis.conf, line: 7}
  - mistake: a port in use
    command: [redis-server, /etc/redis/redis.conf]
    files:
      /etc/redis/redis.conf: |
        port 8080
        dir /data
        appendonly yes
        maxmemory 64mb
        maxmemory-policy allkeys-lru
        save ""
    log: |
      1:C 29 Dec 2026 16:20:55.949 # oO0OoO0OoO0Oo Redis is starting oO0OoO0OoO0Oo
      1:C 29 Dec 2026 16:20:55.949 # Redis version=7.0.15, bits=64, commit=00000000, modified=0, pid=1, just started
      1:C 29 Dec 2026 16:20:55.949 # Configuration loaded
      1:M 29 Dec 2026 16:20:55.949 * monotonic clock: POSIX clock_gettime
      1:M 29 Dec 2026 16:20:55.949 # Warning: Could not create server TCP listening socket *:8080: bind: Address already in use
      1:M 29 Dec 2026 16:20:55.949 # Failed listening on port 8080 (TCP), aborting.
    decisive: '8080: bind: Address already in use'
    setting: {file: /etc/redis/redis.conf, line: 1}
