apiVersion: v1
kind: Pod
metadata:
  name: {{ .Release.Name }}-homepage
  annotations:
    helm.sh/hook: test
spec:
  restartPolicy: Never
  containers:
    - name: fetch
      image: "{{ .Values.image.repository }}:{{ .Values.image.tag }}"
      command:
        - sh
        - -c
        - |
          # A Service is routed a moment after its pod is ready.
          for attempt in 1 2 3 4 5; do
            timeout 3 wget -qO- http://{{ .Release.Name }} && exit
            sleep 1
          done
          exit 1
