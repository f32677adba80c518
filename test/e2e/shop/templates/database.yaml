{{- if .Values.database.enabled }}
apiVersion: v1
kind: Secret
metadata:
  name: database
data:
  password: {{ .Values.database.password | b64enc }}
---
{{ include "shop.workload" (dict "name" "database" "port" 5432) }}
      containers:
        - name: postgres
          image: postgres:15
          args:
            {{- toYaml .Values.database.args | nindent 12 }}
          env:
            - name: POSTGRES_USER
              value: {{ .Values.database.user }}
            - name: POSTGRES_PASSWORD
              valueFrom:
                secretKeyRef: {name: database, key: password}
          readinessProbe:
            exec:
              command: [pg_isready, --host=127.0.0.1, --dbname=postgres, --username={{ .Values.database.user }}]
            periodSeconds: 1
            timeoutSeconds: 5
{{- end }}
