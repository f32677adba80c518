controllers:
  web:
    containers:
      app:
        image: {repository: python, tag: "3.11"}
        command: [gunicorn]
        args:
          - --bind=0.0.0.0:8000
          - --chdir=/srv/shop
          - --workers=1
          - --log-level=info
          - shop:app
        env:
          CACHE_HOST: demo-cache
          CACHE_PORT: 6379
          CACHE_PASSWORD: saffron-bridge-64
          PAGE_SIZE: 25
          CATALOG_FILE: /srv/shop/catalog.json
        probes:
          readiness:
            enabled: true
            custom: true
            spec:
              periodSeconds: 2
              httpGet:
                path: /healthz
                port: 8000
  cache:
    containers:
      redis:
        image: {repository: redis, tag: "7.0"}
        args: [--requirepass, saffron-bridge-64, --maxmemory, 32mb]
service:
  web:
    controller: web
    ports:
      http:
        port: 8000
  cache:
    controller: cache
    ports:
      redis:
        port: 6379
persistence:
  code:
    type: configMap
    identifier: code
    globalMounts:
      - path: /srv/shop
configMaps:
  code:
    data:
      catalog.json: '["tea", "coffee"]'
      shop.py: |
        #!/usr/bin/env python
        import json, os, flask, redis
        app = flask.Flask(__name__)
        page_size = int(os.environ["PAGE_SIZE"])
        catalog = json.load(open(os.environ["CATALOG_FILE"]))
        cache = redis.Redis(os.environ["CACHE_HOST"], int(os.environ["CACHE_PORT"]),
                            password=os.environ["CACHE_PASSWORD"], socket_connect_timeout=0.8)
        @app.get("/healthz")
        def health():
            return {"visits": cache.incr("visits"), "items": catalog[:page_size]}
