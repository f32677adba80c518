apiVersion: v1
kind: Secret
metadata:
  name: {{ .Release.Name }}-smtp
stringData:
  smtp_password: {{ randAlphaNum 24 | quote }}
