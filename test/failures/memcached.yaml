program: memcached 1.6, from Debian
language: C
failures:
  - mistake: a misspelt flag
    rejected: true
    command: [memcached, -m, '64', --conn-limt=1024, -v]
    log: |
      memcached: unrecognized option '--conn-limt=1024'
      Illegal argument "?"
    decisive: unrecognized option '--conn-limt=1024'
    setting: {arg: 3}
  - mistake: a misspelt option
    rejected: true
    command: [memcached, -m, '64', -o, modren, -v]
    log: |
      Illegal suboption "modren"
    decisive: Illegal suboption "modren"
    setting: {arg: 4}
  - mistake: a value out of range
    rejected: true
    command: [memcached, -m, '64', -I, 128m]
    log: |
      Cannot set item size limit higher than 1/2 of memory max.
    decisive: Cannot set item size limit higher than 1/2 of memory max
    setting: {arg: 4}
