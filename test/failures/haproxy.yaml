program: HAProxy 2.6, from Debian
language: C
failures:
  - mistake: a misspelt directive
    rejected: true
    command: [haproxy, -W, -db, -f, /etc/haproxy/haproxy.cfg]
    env: {API_PORT: '9000', TZ: UTC}
    files:
      /etc/haproxy/haproxy.cfg: |
        global
          log stdout format raw local0
          maxconn 1024

        defaults
          mode http
          log global
          option httplog
          timeout connect 5s
          timeout client 60s
          timeout server 60s

        frontend web
          bind :8080
          monitor-uri /healthz
          default_backend api

        backend api
          ballance roundrobin
          server api1 "demo-api:${API_PORT}" maxconn 200
    log: |
      [NOTICE]   (2) : haproxy version is 2.6.12-1+deb12u4
      [NOTICE]   (2) : path to executable is /usr/sbin/haproxy
      [ALERT]    (2) : config : parsing [/etc/haproxy/haproxy.cfg:19] : unknown keyword 'ballance' in 'backend' section; did you mean 'balance' maybe ?
      [ALERT]    (2) : config : Error(s) found in configuration file : /etc/haproxy/haproxy.cfg
      [ALERT]    (2) : config : Fatal errors found in configuration.
    decisive: unknown keyword 'ballance'
    setting: {file: /etc/haproxy/haproxy.cfg, line: 19}
  - mistake: a wrong host
    command: [haproxy, -W, -db, -f, /etc/haproxy/haproxy.cfg]
    env: {API_PORT: '9000', TZ: UTC}
    files:
      /etc/haproxy/haproxy.cfg: |
        global
          log stdout format raw local0
          maxconn 1024

        defaults
          mode http
          log global
          option httplog
          timeout connect 5s
          timeout client 60s
          timeout server 60s

        frontend web
          bind :8080
          monitor-uri /healthz
          default_backend api

        backend api
          balance roundrobin
          server api1 "demo-backend:${API_PORT}" maxconn 200
    log: |
      [NOTICE]   (2) : haproxy version is 2.6.12-1+deb12u4
      [NOTICE]   (2) : path to executable is /usr/sbin/haproxy
      [ALERT]    (2) : config : [/etc/haproxy/haproxy.cfg:20] : 'server api/api1' : could not resolve address 'demo-backend'.
      [ALERT]    (2) : config : Failed to initialize server(s) addr.
    decisive: could not resolve address 'demo-backend'
    setting: {file: /etc/haproxy/haproxy.cfg, line: 20}
  - mistake: an absent file
    command: [haproxy, -W, -db, -f, /etc/haproxy/haproxy.cfg]
    env: {API_PORT: '9000', TZ: UTC}
    files:
      /etc/haproxy/haproxy.cfg: |
        global
          log stdout format raw local0
          maxconn 1024

        defaults
          mode http
          log global
          option httplog
          timeout connect 5s
          timeout client 60s
          timeout server 60s

        frontend web
          bind :8080
          bind :8443 ssl crt /etc/haproxy/certs/tls.pem
          monitor-uri /healthz
          default_backend api

        backend api
          balance roundrobin
          server api1 "demo-api:${API_PORT}" maxconn 200
    log: |
      [NOTICE]   (2) : haproxy version is 2.6.12-1+deb12u4
      [NOTICE]   (2) : path to executable is /usr/sbin/haproxy
      [ALERT]    (2) : config : parsing [/etc/haproxy/haproxy.cfg:15] : 'bind :8443' in section 'frontend' : unable to stat SSL certificate from file '/etc/haproxy/certs/tls.pem' : No such file or directory.
      [ALERT]    (2) : config : Error(s) found in configuration file : /etc/haproxy/haproxy.cfg
      [ALERT]    (2) : config : Fatal errors found in configuration.
    decisive: unable to stat SSL certificate from file '/etc/haproxy/certs/tls.pem'
    setting: {file: /etc/haproxy/haproxy.cfg, line: 15}
  - mistake: a wrong name
    rejected: true
    command: [haproxy, -W, -db, -f, /etc/haproxy/haproxy.cfg]
    env: {API_PORT: '9000', TZ: UTC}
    files:
      /etc/haproxy/haproxy.cfg: |
        global
          log stdout format raw local0
          maxconn 1024

        defaults
          mode http
          log global
          option httplog
          timeout connect 5s
          timeout client 60s
          timeout server 60s

        frontend web
          bind :8080
          monitor-uri /healthz
          default_backend app

        backend api
          balance roundrobin
          server api1 "demo-api:${API_PORT}" maxconn 200
    log: |
      [NOTICE]   (2) : haproxy version is 2.6.12-1+deb12u4
      [NOTICE]   (2) : path to executable is /usr/sbin/haproxy
      [ALERT]    (2) : config : Proxy 'web': unable to find required default_backend: 'app'.
      [ALERT]    (2) : config : Fatal errors found in configuration.
    decisive: 'unable to find required default_backend: ''app'''
    setting: {file: /etc/haproxy/haproxy.cfg, line: 16}
