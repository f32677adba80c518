program: Supervisor 4.2.5, from Debian
language: Python
failures:
  - mistake: a wrong type
    rejected: true
    command: [supervisord, -c, /etc/supervisord.conf]
    files:
      /etc/supervisord.conf: |
        [supervisord]
        nodaemon=true
        logfile=/dev/null
        logfile_maxbytes=0

        [program:worker]
        command=sleep 100
        autostart=always
        numprocs=1
    log: |
      Error: not a valid boolean value: 'always' in section 'program:worker' (file: '/etc/supervisord.conf')
      For help, use /usr/bin/supervisord -h
    decisive: 'not a valid boolean value: ''always'''
    setting: {file: /etc/supervisord.conf, line: 8}
  - mistake: a bad syntax
    rejected: true
    command: [supervisord, -c, /etc/supervisord.conf]
    files:
      /etc/supervisord.conf: |
        [supervisord]
        nodaemon=true
        logfile=/dev/null
        logfile_maxbytes=0

        [program:worker]
        command=sleep 100
        autostart=true
        numprocs 1
    log: |
      Error: Source contains parsing errors: '/etc/supervisord.conf'
      	[line  9]: 'numprocs 1\n'
      For help, use /usr/bin/supervisord -h
    decisive: '''numprocs 1'
    setting: {file: /etc/supervisord.conf, line: 9}
