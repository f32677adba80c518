replicaCount: 1

image:
  repository: busybox
  tag: "1.36"

serviceAccount:
  # Defaults to the name of the release.
  name: ""
