apiVersion: v1
kind: ConfigMap
metadata:
  name: {{ .Release.Name }}
data:
  server.conf: |
    {{- .Values.serverConfig | nindent 4 }}
