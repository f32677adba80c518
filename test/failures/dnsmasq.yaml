program: dnsmasq 2.90, from Debian
language: C
failures:
  - mistake: a misspelt key
    rejected: true
    command: [dnsmasq, -k, -C, /etc/dnsmasq.conf]
    files:
      /etc/dnsmasq.conf: |
        port=5353
        no-resolv
        server=10.96.0.10
        cache-sise=1000
        user=root
        log-facility=-
    log: |

      dnsmasq: bad option at line 4 of /etc/dnsmasq.conf
    decisive: bad option at line 4
    setting: {file: /etc/dnsmasq.conf, line: 4}
  - mistake: a wrong interface
    command: [dnsmasq, -k, -C, /etc/dnsmasq.conf]
    files:
      /etc/dnsmasq.conf: |
        port=5353
        no-resolv
        server=10.96.0.10
        cache-size=1000
        user=root
        log-facility=-
        interface=eth7
        bind-interfaces
    log: |

      dnsmasq: unknown interface eth7
    decisive: unknown interface eth7
    setting: {file: /etc/dnsmasq.conf, line: 7}
  - mistake: a port in use
    command: [dnsmasq, -k, -C, /etc/dnsmasq.conf]
    files:
      /etc/dnsmasq.conf: |
        port=8080
        no-resolv
        server=10.96.0.10
        cache-size=1000
        user=root
        log-facility=-
    log: |

      dnsmasq: failed to create listening socket for port 8080: Address already in use
    decisive: 'port 8080: Address already in use'
    setting: {file: /etc/dnsmasq.conf, line: 1}
