image:
  tag: "7.0"
persistentVolumeClaim:
  create: false
env:
  - name: TZ
    value: UTC
extraArgs:
  - --maxmemory 48mb
  - --maxmemory-policy allkeys-lru
  - --appendonly yes
  - --appendfsync everysec
  - --dir /tmp
  - --databases 4
resources:
  limits:
    memory: 96Mi
