program: nginx 1.22.1, from Debian
language: C
failures:
  - mistake: a misspelt directive
    rejected: true
    command: [nginx, -g, daemon off;]
    env: {TZ: UTC, POD_NAMESPACE: shop}
    files:
      /etc/nginx/conf.d/default.conf: |
        upstream api {
          server demo-api:9000;
        }
        server {
          listen 8081;
          client_max_body_size 10m;
          location / {
            root /usr/share/nginx/html;
            index index.html;
          }
          location /api/ {
            proxy_passs http://api;
            proxy_read_timeout 30s;
          }
        }
    log: |
      2026/12/29 16:20:46 [emerg] 1#1: unknown directive "proxy_passs" in /etc/nginx/conf.d/default.conf:12
    decisive: unknown directive "proxy_passs"
    setting: {file: /etc/nginx/conf.d/default.conf, line: 12}
  - mistake: a wrong host
    command: [nginx, -g, daemon off;]
    files:
      /etc/nginx/conf.d/default.conf: |
        upstream api {
          server demo-apii:9000;
        }
        server {
          listen 8081;
          client_max_body_size 10m;
          location / {
            root /usr/share/nginx/html;
            index index.html;
          }
          location /api/ {
            proxy_pass http://api;
            proxy_read_timeout 30s;
          }
        }
    log: |
      2026/12/29 16:20:46 [emerg] 1#1: host not found in upstream "demo-apii:9000" in /etc/nginx/conf.d/default.conf:2
    decisive: host not found in upstream "demo-apii:9000"
    setting: {file: /etc/nginx/conf.d/default.conf, line: 2}
  - mistake: a missing semicolon
    rejected: true
    command: [nginx, -g, daemon off;]
    files:
      /etc/nginx/conf.d/default.conf: |
        upstream api {
          server demo-api:9000;
        }
        server {
          listen 8081;
          client_max_body_size 10m;
          location / {
            root /usr/share/nginx/html
            index index.html;
          }
          location /api/ {
            proxy_pass http://api;
            proxy_read_timeout 30s;
          }
        }
    log: |
      2026/12/29 16:20:46 [emerg] 1#1: invalid number of arguments in "root" directive in /etc/nginx/conf.d/default.conf:9
    decisive: invalid number of arguments in "root" directive
    setting: {file: /etc/nginx/conf.d/default.conf, line: 8}
  - mistake: a port in use
    command: [nginx, -g, daemon off;]
    files:
      /etc/nginx/conf.d/default.conf: |
        upstream api {
          server demo-api:9000;
        }
        server {
          listen 8080;
          client_max_body_size 10m;
          location / {
            root /usr/share/nginx/html;
            index index.html;
          }
          location /api/ {
            proxy_pass http://api;
            proxy_read_timeout 30s;
          }
        }
    log: |
      2026/12/29 16:20:46 [emerg] 1#1: bind() to 0.0.0.0:8080 failed (98: Address already in use)
      2026/12/29 16:20:46 [notice] 1#1: try again to bind() after 500ms
      2026/12/29 16:20:46 [emerg] 1#1: bind() to 0.0.0.0:8080 failed (98: Address already in use)
      2026/12/29 16:20:46 [notice] 1#1: try again to bind() after 500ms
      2026/12/29 16:20:46 [emerg] 1#1: bind() to 0.0.0.0:8080 failed (98: Address already in use)
      2026/12/29 16:20:46 [notice] 1#1: try again to bind() after 500ms
      2026/12/29 16:20:46 [emerg] 1#1: bind() to 0.0.0.0:8080 failed (98: Address already in use)
      2026/12/29 16:20:46 [notice] 1#1: try again to bind() after 500ms
      2026/12/29 16:20:46 [emerg] 1#1: bind() to 0.0.0.0:8080 failed (98: Address already in use)
      2026/12/29 16:20:46 [notice] 1#1: try again to bind() after 500ms
      2026/12/29 16:20:46 [emerg] 1#1: still could not bind()
    decisive: bind() to 0.0.0.0:8080 failed
    setting: {file: /etc/nginx/conf.d/default.conf, line: 5}
