image:
  repository: nginx
  tag: "1.22"
deployment:
  enabled: true
  pod:
    volumeMounts:
      - name: cache
        mountPath: /var/cache/site
  volumes:
    - name: cache
      emptyDir: {}
configMaps:
  default:
    enabled: true
    mountPath: /etc/nginx/conf.d
    env:
      MODE: prod
    files:
      default.conf: |
        server {
          listen 8080;
          server_tokens off;
          send_timeout 20s;
          location = /healthz {
            default_type text/plain;
            return 200;
          }
        }
secrets:
  default:
    enabled: true
    env:
      TOKEN: example
service:
  enabled: true
  ports:
    default:
      internal: 8080
      external: 80
probes:
  readinessProbe:
    httpGet:
      path: /healthz
      port: default
    periodSeconds: 2
