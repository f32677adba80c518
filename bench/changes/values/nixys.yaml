defaultImage: nginx
defaultImageTag: "1.22"
deployments:
  web:
    extraSelectorLabels:
      role: web
    containers:
      - name: nginx
        ports:
          - name: http
            containerPort: 80
        readinessProbe:
          tcpSocket:
            port: http
          periodSeconds: 2
statefulSets:
  cache:
    serviceName: cache
    extraSelectorLabels:
      role: cache
    containers:
      - name: redis
        image: redis
        imageTag: "7.0"
        args:
          - redis-server
          - --maxmemory
          - 32mb
          - --loglevel
          - warning
        ports:
          - name: redis
            containerPort: 6379
services:
  web:
    extraSelectorLabels:
      role: web
    ports:
      - name: http
        protocol: TCP
        port: 80
  cache:
    clusterIP: None
    extraSelectorLabels:
      role: cache
    ports:
      - name: redis
        protocol: TCP
        port: 6379
hooks:
  migrate:
    containers:
      - name: migrate
        command: ls /etc/nginx
