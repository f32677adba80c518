apiVersion: v1
kind: Secret
metadata:
  name: cache
data:
  password: {{ .Values.cache.password | b64enc }}
  redis.conf: {{ printf "requirepass %s\n%s" .Values.cache.password .Values.cache.config | b64enc }}
{{- if .Values.cache.enabled }}
---
{{ include "shop.workload" (dict "name" "cache" "port" 6379) }}
      containers:
        - name: redis
          image: redis:7.0
          args: [redis-server, /etc/cache/redis.conf]
          readinessProbe:
            tcpSocket: {port: 6379}
            periodSeconds: 1
          volumeMounts:
            - {name: config, mountPath: /etc/cache}
      volumes:
        - {name: config, secret: {secretName: cache}}
{{- end }}
