{{- if .Values.web.enabled }}
apiVersion: v1
kind: ConfigMap
metadata:
  name: web
data:
  shop.conf: |
    {{- .Values.web.config | nindent 4 }}
---
{{ include "shop.workload" (dict "name" "web" "port" 8080) }}
      containers:
        - name: nginx
          image: nginx:1.22
          readinessProbe:
            httpGet: {path: /, port: 8080}
            periodSeconds: 1
          volumeMounts:
            - {name: config, mountPath: /etc/nginx/conf.d}
      volumes:
        - {name: config, configMap: {name: web}}
{{- end }}
