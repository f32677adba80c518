image:
  tag: "1.6"
memcached:
  memoryLimitMB: 48
  maxItemSize: 2m
  listenAddress: 0.0.0.0
  extendedOptions:
    - modern
    - idle_timeout=600
    - hashpower=16
  extraArgs:
    - --listen-backlog=256
    - --slab-growth-factor=1.5
networkPolicy:
  enabled: true
resources:
  requests:
    cpu: 10m
