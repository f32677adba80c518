image:
  tag: "1.22"
containerPorts:
  - name: http
    containerPort: 8080
    protocol: TCP
config: |
  worker_processes 1;
  pid /tmp/nginx.pid;
  error_log stderr notice;
  events {
    worker_connections 256;
  }
  http {
    include /etc/nginx/mime.types;
    client_body_temp_path /tmp/body;
    proxy_temp_path /tmp/proxy;
    fastcgi_temp_path /tmp/fastcgi;
    uwsgi_temp_path /tmp/uwsgi;
    scgi_temp_path /tmp/scgi;
    access_log off;
    keepalive_timeout 30s;
    include /etc/nginx/conf.d/*.conf;
  }
serverConfig: |
  upstream api {
    server localhost:9000;
  }
  server {
    listen 8080;
    client_max_body_size 8m;
    gzip on;
    location /healthz {
      proxy_pass http://api/status;
      proxy_read_timeout 5s;
    }
  }
  server {
    listen 9000;
    location = /status {
      return 200 "ok";
    }
  }
readinessProbe:
  initialDelaySeconds: 1
  periodSeconds: 2
  type: httpGet
  path: /healthz
