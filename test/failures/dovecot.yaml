program: Dovecot 2.3, from Debian
language: C
failures:
  - mistake: a misspelt key
    rejected: true
    command: [dovecot, -F, -c, /etc/dovecot/dovecot.conf]
    files:
      /etc/dovecot/dovecot.conf: |
        protocols = none
        log_pth = /dev/stderr
        ssl = no
        mail_max_userip_connections = 10
    log: |
      doveconf: Fatal: Error in configuration file /etc/dovecot/dovecot.conf line 2: Unknown setting: log_pth
    decisive: 'Unknown setting: log_pth'
    setting: {file: /etc/dovecot/dovecot.conf, line: 2}
  - mistake: a wrong value
    rejected: true
    command: [dovecot, -F, -c, /etc/dovecot/dovecot.conf]
    files:
      /etc/dovecot/dovecot.conf: |
        protocols = none
        log_path = /dev/stderr
        ssl = maybe
        mail_max_userip_connections = 10
    log: |
      doveconf: Fatal: Error in configuration file /etc/dovecot/dovecot.conf line 3: Invalid value: maybe
    decisive: maybe
    setting: {file: /etc/dovecot/dovecot.conf, line: 3}
