# Each part is off until a test turns it on.
web:
  enabled: false
  config: |
    server {
      listen 8080;
      location / { return 200 "ok"; }
    }
database:
  enabled: false
  user: shop
  password: amber-thicket-52
  args: [postgres]
migration:
  enabled: false
  # By default, the database's own.
  password: ""
cache:
  enabled: false
  password: hazel-turbine-87
  config: |
    maxmemory 16mb
api:
  enabled: false
  command: [python, /srv/api.py]
  env:
    CACHE_URL: redis://:$(CACHE_PASSWORD)@cache:6379
    INSTALMENTS: 3
