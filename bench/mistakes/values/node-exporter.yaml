image:
  registry: prom
  repository: node-exporter
  tag: v1.5.0
hostNetwork: false
hostPID: false
hostRootFsMount:
  enabled: false
service:
  port: 9100
  targetPort: 9100
extraArgs:
  - --collector.disable-defaults
  - --collector.cpu
  - --collector.meminfo
  - --collector.loadavg
  - --collector.textfile
  - --collector.textfile.directory=/var/lib/metrics
  - --web.max-requests=20
  - --web.disable-exporter-metrics
  - --log.level=info
  - --log.format=logfmt
  - --web.config.file=/etc/exporter/web.yml
configmaps:
  - name: exporter-web
    mountPath: /etc/exporter
extraManifests:
  - |
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: exporter-web
    data:
      web.yml: |
        http_server_config:
          http2: false
readinessProbe:
  periodSeconds: 2
