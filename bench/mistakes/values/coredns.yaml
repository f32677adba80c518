image:
  tag: 1.8.4
isClusterService: false
rbac:
  create: false
resources:
  limits:
    cpu: 500m
servers:
  - zones:
      - zone: .
    port: 5353
    plugins:
      - name: errors
      - name: health
        configBlock: |-
          lameduck 1s
      - name: ready
      - name: prometheus
        parameters: 0.0.0.0:9153
      - name: file
        parameters: /etc/coredns/shop.db shop.test
      - name: hosts
        configBlock: |-
          10.0.0.7 printer.office.test
          ttl 60
          reload 30s
          fallthrough
      - name: cache
        parameters: 30
        configBlock: |-
          success 4096
          prefetch 10 1m
      - name: loadbalance
        parameters: round_robin
zoneFiles:
  - filename: shop.db
    domain: shop.test
    contents: |
      shop.test. IN SOA ns.shop.test. admin.shop.test. 1 7200 3600 1209600 3600
      shop.test. IN NS ns.shop.test.
      www.shop.test. IN CNAME shop.test.
readinessProbe:
  initialDelaySeconds: 1
  periodSeconds: 2
