script: "exec sleep 9999"
image:
  tag: "1.36"
replicas: 1
migration: "echo done"
