container:
  env:
    - name: MODE
      valueFrom:
        configMapKeyRef: {name: api, key: mdoe}
