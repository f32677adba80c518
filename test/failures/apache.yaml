program: Apache httpd 2.4, from Debian
language: C
failures:
  - mistake: a misspelt directive
    rejected: true
    command: [apache2, -f, /etc/apache2/httpd.conf, -DFOREGROUND]
    files:
      /etc/apache2/httpd.conf: |
        ServerName demo-0
        Listen 8081
        PidFile /tmp/httpd.pid
        LoadModule mpm_event_module /usr/lib/apache2/modules/mod_mpm_event.so
        LoadModule authz_core_module /usr/lib/apache2/modules/mod_authz_core.so
        User www-data
        Group www-data
        ErrorLog /dev/stderr
        DocumentRoot /tmp
        <Directory /tmp>
          Require all granted
        </Directory>
        KeepAliveTimout 5
    log: |
      AH00526: Syntax error on line 13 of /etc/apache2/httpd.conf:
      Invalid command 'KeepAliveTimout', perhaps misspelled or defined by a module not included in the server configuration
    decisive: Invalid command 'KeepAliveTimout'
    setting: {file: /etc/apache2/httpd.conf, line: 13}
  - mistake: an absent module
    command: [apache2, -f, /etc/apache2/httpd.conf, -DFOREGROUND]
    files:
      /etc/apache2/httpd.conf: |
        ServerName demo-0
        Listen 8081
        PidFile /tmp/httpd.pid
        LoadModule mpm_event_module /usr/lib/apache2/modules/mod_mpm_event.so
        LoadModule authz_core_module /usr/lib/apache2/modules/mod_authz.so
        User www-data
        Group www-data
        ErrorLog /dev/stderr
        DocumentRoot /tmp
        <Directory /tmp>
          Require all granted
        </Directory>
        KeepAliveTimeout 5
    log: |
      apache2: Syntax error on line 5 of /etc/apache2/httpd.conf: Cannot load /usr/lib/apache2/modules/mod_authz.so into server: /usr/lib/apache2/modules/mod_authz.so: cannot open shared object file: No such file or directory
    decisive: Cannot load /usr/lib/apache2/modules/mod_authz.so
    setting: {file: /etc/apache2/httpd.conf, line: 5}
  - mistake: a port in use
    command: [apache2, -f, /etc/apache2/httpd.conf, -DFOREGROUND]
    files:
      /etc/apache2/httpd.conf: |
        ServerName demo-0
        Listen 0.0.0.0:8080
        PidFile /tmp/httpd.pid
        LoadModule mpm_event_module /usr/lib/apache2/modules/mod_mpm_event.so
        LoadModule authz_core_module /usr/lib/apache2/modules/mod_authz_core.so
        User www-data
        Group www-data
        ErrorLog /dev/stderr
        DocumentRoot /tmp
        <Directory /tmp>
          Require all granted
        </Directory>
        KeepAliveTimeout 5
    log: |
      (98)Address already in use: AH00072: make_sock: could not bind to address 0.0.0.0:8080
      no listening sockets available, shutting down
      AH00015: Unable to open logs
    decisive: could not bind to address 0.0.0.0:8080
    setting: {file: /etc/apache2/httpd.conf, line: 2}
