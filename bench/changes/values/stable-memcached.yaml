image: memcached:1.6
AntiAffinity: soft
kind: StatefulSet
replicaCount: 1
pdbMinAvailable: 1
memcached:
  maxItemMemory: 48
  extendedOptions: modern
  extraArgs:
    - --conn-limit=512
    - --threads=2
    - --max-item-size=2m
    - --protocol=auto
    - --listen=0.0.0.0
resources:
  requests:
    memory: 32Mi
    cpu: 10m
