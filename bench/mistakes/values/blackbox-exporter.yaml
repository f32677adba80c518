image:
  registry: prom
  repository: blackbox-exporter
  tag: v0.23.0
extraArgs:
  - --history.limit=50
  - --timeout-offset=0.3
  - --log.level=info
config:
  modules:
    http_2xx:
      prober: http
      timeout: 5s
      http:
        method: GET
        valid_status_codes: [200, 204]
        follow_redirects: true
        preferred_ip_protocol: ip4
        body_size_limit: 2MB
    smtp_banner:
      prober: tcp
      timeout: 3s
      tcp:
        query_response:
          - expect: "^220"
    dns_shop:
      prober: dns
      dns:
        query_name: shop.test
        query_type: AAAA
        recursion_desired: false
containerPort: 9115
service:
  port: 9115
readinessProbe:
  periodSeconds: 2
  httpGet:
    path: /-/healthy
    port: http
