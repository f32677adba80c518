image:
  repository: prom/pushgateway
  tag: v1.5.1
extraArgs:
  - --web.listen-address=0.0.0.0:9091
  - --web.telemetry-path=/metrics
  - --web.enable-admin-api
  - --persistence.file=/data/pushgateway.data
  - --persistence.interval=2m
  - --push.disable-consistency-check
  - --log.level=info
  - --log.format=json
extraVars:
  - name: GOMAXPROCS
    value: "1"
service:
  port: 9091
  targetPort: 9091
resources:
  limits:
    memory: 64Mi
readiness:
  probe:
    httpGet:
      path: /-/ready
      port: 9091
    initialDelaySeconds: 1
    periodSeconds: 2
