program: PowerDNS Recursor 4.8, from Debian
language: C++
failures:
  - mistake: a misspelt key
    rejected: true
    command: [pdns_recursor, --daemon=no, --disable-syslog]
    files:
      /etc/powerdns/recursor.conf: |
        local-address=127.0.0.1
        local-port=5353
        socket-dir=/tmp
        threads=1
        security-poll-suffix=
        max-cache-entrys=10000
    log: |
      Dec 29 16:26:32 msg="Fatal error" error="Trying to set unknown setting 'max-cache-entrys'" subsystem="config" level="0" prio="Critical" tid="0" ts="1798561592.293" exception="PDNSException"
    decisive: unknown setting 'max-cache-entrys'
    setting: {file: /etc/powerdns/recursor.conf, line: 6}
  - mistake: a wrong type
    rejected: true
    command: [pdns_recursor, --daemon=no, --disable-syslog]
    files:
      /etc/powerdns/recursor.conf: |
        local-address=127.0.0.1
        local-port=5353
        socket-dir=/tmp
        threads=one
        security-poll-suffix=
        max-cache-entries=10000
    log: |
      Dec 29 16:26:32 msg="Fatal error" error="'threads' value 'one' is not a valid number" subsystem="config" level="0" prio="Critical" tid="0" ts="1798561592.474" exception="PDNSException"
    decisive: '''threads'' value ''one'' is not a valid number'
    setting: {file: /etc/powerdns/recursor.conf, line: 4}
