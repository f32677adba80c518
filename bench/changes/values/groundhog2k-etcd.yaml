image:
  registry: lab
  repository: etcd
  tag: "3.4"
initImage:
  tag: "1.36"
args:
  - --snapshot-count=5000
  - --auto-compaction-mode=periodic
  - --auto-compaction-retention=1h
  - --heartbeat-interval=150
env:
  - name: ETCD_QUOTA_BACKEND_BYTES
    value: "268435456"
settings:
  shutdownDelay: 0
startupProbe:
  initialDelaySeconds: 1
  periodSeconds: 2
readinessProbe:
  initialDelaySeconds: 1
  periodSeconds: 2
