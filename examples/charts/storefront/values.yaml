replicaCount: 1

image:
  repository: busybox
  tag: "1.36"
