program: Caddy 2.6, from Debian
language: Go
failures:
  - mistake: a misspelt directive
    rejected: true
    command: [caddy, run, --config, /etc/caddy/Caddyfile, --adapter, caddyfile]
    env: {XDG_DATA_HOME: /data, XDG_CONFIG_HOME: /config, UPSTREAM: 'demo-api:9000', LOG_LEVEL: INFO}
    files:
      /etc/caddy/Caddyfile: |
        {
        	admin off
        	auto_https off
        	log {
        		level {$LOG_LEVEL}
        	}
        }

        :8080 {
        	encode gzip
        	respond /healthz 200
        	reverse_proxy /api/* {$UPSTREAM} {
        		lb_try_duration 5s
        	}
        	root * /srv
        	fileserver
        }
    log: |
      {"level":"info","ts":1798564562.9941454,"msg":"using provided configuration","config_file":"/etc/caddy/Caddyfile","config_adapter":"caddyfile"}
      Error: adapting config using caddyfile: /etc/caddy/Caddyfile:16: unrecognized directive: fileserver
    decisive: 'unrecognized directive: fileserver'
    setting: {file: /etc/caddy/Caddyfile, line: 16}
  - mistake: a variable under a misspelt name
    rejected: true
    command: [caddy, run, --config, /etc/caddy/Caddyfile, --adapter, caddyfile]
    env: {XDG_DATA_HOME: /data, XDG_CONFIG_HOME: /config, UPSTREAM: 'demo-api:9000', LOGLEVEL: INFO}
    files:
      /etc/caddy/Caddyfile: |
        {
        	admin off
        	auto_https off
        	log {
        		level {$LOG_LEVEL}
        	}
        }

        :8080 {
        	encode gzip
        	respond /healthz 200
        	reverse_proxy /api/* {$UPSTREAM} {
        		lb_try_duration 5s
        	}
        	root * /srv
        	file_server
        }
    log: |
      {"level":"info","ts":1798564563.352347,"msg":"using provided configuration","config_file":"/etc/caddy/Caddyfile","config_adapter":"caddyfile"}
      Error: adapting config using caddyfile: parsing caddyfile tokens for 'log': /etc/caddy/Caddyfile:5 - Error during parsing: Wrong argument count or unexpected line ending after 'level'
    decisive: Wrong argument count or unexpected line ending after 'level'
    setting: {env: LOGLEVEL}
  - mistake: an absent module
    command: [caddy, run, --config, /etc/caddy/Caddyfile, --adapter, caddyfile]
    env: {XDG_DATA_HOME: /data, XDG_CONFIG_HOME: /config, UPSTREAM: 'demo-api:9000', LOG_LEVEL: INFO}
    files:
      /etc/caddy/Caddyfile: |
        {
        	admin off
        	auto_https off
        	log {
        		level {$LOG_LEVEL}
        	}
        }

        :8080 {
        	encode br gzip
        	respond /healthz 200
        	reverse_proxy /api/* {$UPSTREAM} {
        		lb_try_duration 5s
        	}
        	root * /srv
        	file_server
        }
    log: |
      {"level":"info","ts":1798564563.6702807,"msg":"using provided configuration","config_file":"/etc/caddy/Caddyfile","config_adapter":"caddyfile"}
      Error: adapting config using caddyfile: parsing caddyfile tokens for 'encode': /etc/caddy/Caddyfile:10 - Error during parsing: finding encoder module '': module not registered: http.encoders.br
    decisive: 'module not registered: http.encoders.br'
    setting: {file: /etc/caddy/Caddyfile, line: 10}
  - mistake: a wrong value
    rejected: true
    command: [caddy, run, --config, /etc/caddy/Caddyfile, --adapter, caddyfile]
    env: {XDG_DATA_HOME: /data, XDG_CONFIG_HOME: /config, UPSTREAM: 'http://demo-api:9000/v1', LOG_LEVEL: INFO}
    files:
      /etc/caddy/Caddyfile: |
        {
        	admin off
        	auto_https off
        	log {
        		level {$LOG_LEVEL}
        	}
        }

        :8080 {
        	encode gzip
        	respond /healthz 200
        	reverse_proxy /api/* {$UPSTREAM} {
        		lb_try_duration 5s
        	}
        	root * /srv
        	file_server
        }
    log: |
      {"level":"info","ts":1798564563.9072578,"msg":"using provided configuration","config_file":"/etc/caddy/Caddyfile","config_adapter":"caddyfile"}
      Error: adapting config using caddyfile: parsing caddyfile tokens for 'reverse_proxy': /etc/caddy/Caddyfile:12 - Error during parsing: for now, URLs for proxy upstreams only support scheme, host, and port components
    decisive: URLs for proxy upstreams only support scheme, host, and port
    setting: {env: UPSTREAM}
