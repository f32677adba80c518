program: Squid 5.7, from Debian
language: C++
failures:
  - mistake: a misspelt name
    rejected: true
    command: [squid, -N, -Y, -d, '1', -f, /etc/squid/squid.conf]
    files:
      /etc/squid/squid.conf: |
        http_port 3128
        visible_hostname demo-squid
        pid_filename none
        pinger_enable off
        acl cluster src 10.0.0.0/8
        acl SSL_ports port 443
        acl allowed dstdomain .example.com .example.org
        http_access deny CONNECT !SSL_ports
        http_access allow clutser allowed
        http_access deny all
        cache_mem 64 MB
        access_log stdio:/var/log/squid/access.log
    log: |
      2026/12/29 17:16:03| ACL not found: clutser
      2026/12/29 17:16:03| FATAL: Bungled /etc/squid/squid.conf line 9: http_access allow clutser allowed
      2026/12/29 17:16:03| Squid Cache (Version 5.7): Terminated abnormally.
      CPU Usage: 0.022 seconds = 0.006 user + 0.016 sys
      Maximum Resident Size: 52592 KB
      Page faults with physical i/o: 47
    decisive: 'ACL not found: clutser'
    setting: {file: /etc/squid/squid.conf, line: 9}
  - mistake: a wrong unit
    rejected: true
    command: [squid, -N, -Y, -d, '1', -f, /etc/squid/squid.conf]
    files:
      /etc/squid/squid.conf: |
        http_port 3128
        visible_hostname demo-squid
        pid_filename none
        pinger_enable off
        acl cluster src 10.0.0.0/8
        acl SSL_ports port 443
        acl allowed dstdomain .example.com .example.org
        http_access deny CONNECT !SSL_ports
        http_access allow cluster allowed
        http_access deny all
        cache_mem 64Mi
        access_log stdio:/var/log/squid/access.log
    log: |
      2026/12/29 17:16:03| FATAL: Bungled /etc/squid/squid.conf line 11: cache_mem 64Mi
      2026/12/29 17:16:03| Squid Cache (Version 5.7): Terminated abnormally.
      CPU Usage: 0.017 seconds = 0.007 user + 0.010 sys
      Maximum Resident Size: 52768 KB
      Page faults with physical i/o: 0
    decisive: 'Bungled /etc/squid/squid.conf line 11: cache_mem 64Mi'
    setting: {file: /etc/squid/squid.conf, line: 11}
  - mistake: an absent file
    command: [squid, -N, -Y, -d, '1', -f, /etc/squid/squid.conf]
    files:
      /etc/squid/squid.conf: |
        http_port 3128
        visible_hostname demo-squid
        pid_filename none
        pinger_enable off
        acl cluster src 10.0.0.0/8
        acl SSL_ports port 443
        acl allowed dstdomain .example.com .example.org
        http_access deny CONNECT !SSL_ports
        http_access allow cluster allowed
        http_access deny all
        cache_mem 64 MB
        access_log stdio:/var/log/squid/access.log
        include /etc/squid/extra/peers.conf
    log: |
      2026/12/29 17:16:03| FATAL: Unable to find configuration file: /etc/squid/extra/peers.conf: (2) No such file or directory
      2026/12/29 17:16:03| Squid Cache (Version 5.7): Terminated abnormally.
      CPU Usage: 0.016 seconds = 0.008 user + 0.008 sys
      Maximum Resident Size: 53792 KB
      Page faults with physical i/o: 0
    decisive: 'Unable to find configuration file: /etc/squid/extra/peers.conf'
    setting: {file: /etc/squid/squid.conf, line: 13}
  - mistake: an absent directory
    command: [squid, -N, -Y, -d, '1', -f, /etc/squid/squid.conf]
    files:
      /etc/squid/squid.conf: |
        http_port 3128
        visible_hostname demo-squid
        pid_filename none
        pinger_enable off
        acl cluster src 10.0.0.0/8
        acl SSL_ports port 443
        acl allowed dstdomain .example.com .example.org
        http_access deny CONNECT !SSL_ports
        http_access allow cluster allowed
        http_access deny all
        cache_mem 64 MB
        access_log stdio:/logs/access.log
    log: |
      2026/12/29 17:16:03| Current Directory is /
      2026/12/29 17:16:03| Starting Squid Cache version 5.7 for x86_64-pc-linux-gnu...
      2026/12/29 17:16:03| Service Name: squid
      2026/12/29 17:16:03| Process ID 2
      2026/12/29 17:16:03| Process Roles: master worker
      2026/12/29 17:16:03| With 20000 file descriptors available
      2026/12/29 17:16:03| Initializing IP Cache...
      2026/12/29 17:16:03| DNS Socket created at [::], FD 8
      2026/12/29 17:16:03| DNS Socket created at 0.0.0.0, FD 9
      2026/12/29 17:16:03| Adding nameserver 10.96.0.10 from /etc/resolv.conf
      2026/12/29 17:16:03| Logfile: opening log stdio:/logs/access.log
      2026/12/29 17:16:03| storeDirWriteCleanLogs: Starting...
      2026/12/29 17:16:03|   Finished.  Wrote 0 entries.
      2026/12/29 17:16:03|   Took 0.00 seconds (  0.00 entries/sec).
      2026/12/29 17:16:03| FATAL: Cannot open '/logs/access.log' because
      	the parent directory does not exist.
      	Please create the directory.

      2026/12/29 17:16:03| Squid Cache (Version 5.7): Terminated abnormally.
    decisive: Cannot open '/logs/access.log'
    setting: {file: /etc/squid/squid.conf, line: 12}
