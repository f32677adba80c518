image:
  tag: "1.6"
replicaCount: 1
config:
  memoryLimit: 48
  maxConnections: 512
  verbosity: 1
  extraArgs:
    - --threads=2
    - --max-item-size=2m
    - --protocol=auto
    - --listen=0.0.0.0
    - --listen-backlog=256
    - --slab-growth-factor=1.5
    - --disable-flush-all
    - --extended=idle_timeout=600
service:
  type: ClusterIP
  port: 11211
resources:
  requests:
    memory: 64Mi
  limits:
    memory: 128Mi
readinessProbe:
  initialDelaySeconds: 1
  periodSeconds: 2
