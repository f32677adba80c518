image: nginx:1.22

serverConfig: |
  server {
    listen 8080;
    keepalive_timeout 30s;
    location / {
      return 200 "Hello\n";
    }
  }
