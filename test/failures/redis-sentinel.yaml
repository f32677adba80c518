program: Redis Sentinel 7.0, from Debian
language: C
failures:
  - mistake: a misspelt name
    rejected: true
    command: [redis-sentinel, /etc/redis/sentinel.conf]
    files:
      /etc/redis/sentinel.conf: |
        port 26379
        sentinel resolve-hostnames yes
        sentinel monitor main demo-redis 6379 2
        sentinel down-after-milliseconds mian 5000
    log: |

      *** FATAL CONFIG FILE ERROR (Redis 7.0.15) ***
      Reading the configuration file, at line 4
      >>> 'sentinel down-after-milliseconds mian 5000'
      No such master with specified name.
    decisive: No such master with specified name
    setting: {file: /etc/redis/sentinel.conf, line: 4}
