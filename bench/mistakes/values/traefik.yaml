image:
  tag: v3.7.1
global:
  checkNewVersion: false
  sendAnonymousUsage: false
rbac:
  enabled: false
ingressClass:
  enabled: false
providers:
  kubernetesCRD:
    enabled: false
  kubernetesIngress:
    enabled: false
  file:
    enabled: true
    content:
      http:
        routers:
          shop:
            rule: Host(`shop.test`)
            service: shop
        services:
          shop:
            loadBalancer:
              servers:
                - url: http://shop:8080
additionalArguments:
  - --serversTransport.maxIdleConnsPerHost=50
  - --serversTransport.forwardingTimeouts.dialTimeout=10s
  - --providers.providersThrottleDuration=5s
  - --entryPoints.metrics.http.sanitizePath=true
  - --entryPoints.admin.address=0.0.0.0:9200
  - --accesslog.bufferingSize=100
  - --ping.terminatingStatusCode=204
ports:
  web:
    port: 8000
    exposedPort: 80
    forwardedHeaders:
      trustedIPs:
        - 10.244.0.0/16
    transport:
      respondingTimeouts:
        readTimeout: 30s
        idleTimeout: 3m
service:
  spec:
    type: ClusterIP
readinessProbe:
  periodSeconds: 2
