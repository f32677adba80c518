{{- if .Values.migration.enabled }}
apiVersion: v1
kind: Secret
metadata:
  name: migration
data:
  password: {{ .Values.migration.password | default .Values.database.password | b64enc }}
---
apiVersion: batch/v1
kind: Job
metadata:
  name: migration
  annotations:
    helm.sh/hook: post-install
spec:
  backoffLimit: 0
  template:
    spec:
      restartPolicy: Never
      # A Service's rules come a moment after its pods are ready.
      initContainers:
        - name: wait
          image: postgres:15
          command: [sh, -c, "until pg_isready -q -h database; do sleep 1; done"]
      containers:
        - name: psql
          image: postgres:15
          command: [psql, --host=database, --dbname=postgres, "--command=CREATE TABLE orders (id serial)"]
          env:
            - name: PGUSER
              value: {{ .Values.database.user }}
            - name: PGPASSWORD
              valueFrom:
                secretKeyRef: {name: migration, key: password}
{{- end }}
