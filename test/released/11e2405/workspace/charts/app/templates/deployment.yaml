apiVersion: apps/v1
kind: Deployment
metadata:
  name: {{ .Release.Name }}
spec:
  replicas: {{ .Values.replicas }}
  selector: {matchLabels: {app: {{ .Release.Name }}}}
  template:
    metadata: {labels: {app: {{ .Release.Name }}}}
    spec:
      terminationGracePeriodSeconds: 1
      containers:
        - name: app
          image: busybox:{{ .Values.image.tag }}
          command: [sh, -c, {{ .Values.script | quote }}]
          {{- with .Values.container }}{{ toYaml . | nindent 10 }}{{ end }}
