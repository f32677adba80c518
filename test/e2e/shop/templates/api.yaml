{{- if .Values.api.enabled }}
apiVersion: v1
kind: ConfigMap
metadata:
  name: api
data:
  api.py: |
    {{- .Files.Get "api.py" | nindent 4 }}
---
{{ include "shop.workload" (dict "name" "api" "port" 8000) }}
      containers:
        - name: api
          image: python:3.11
          command:
            {{- toYaml .Values.api.command | nindent 12 }}
          env:
            - name: CACHE_PASSWORD
              valueFrom:
                secretKeyRef: {name: cache, key: password}
            {{- range $name, $value := .Values.api.env }}
            - name: {{ $name }}
              value: {{ $value | quote }}
            {{- end }}
          readinessProbe:
            tcpSocket: {port: 8000}
            periodSeconds: 1
          volumeMounts:
            - {name: code, mountPath: /srv}
      volumes:
        - {name: code, configMap: {name: api}}
---
apiVersion: v1
kind: Pod
metadata:
  name: api-test
  annotations:
    helm.sh/hook: test
spec:
  restartPolicy: Never
  # A Service's rules come a moment after its pods are ready.
  initContainers:
    - name: wait
      image: busybox:1.36
      command: [sh, -c, "until nc api 8000 </dev/null; do sleep 1; done"]
  containers:
    - name: get
      image: busybox:1.36
      command: [wget, -qO-, "http://api:8000/quote"]
{{- end }}
