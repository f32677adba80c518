x-app: &app
  chart: charts/app
  stability: 0s
defaults:
  timeout: 1m
  fail-fast: true
releases:
  - name: db
    <<: *app
    set:
      replicas: 1
  - name: api
    <<: *app
    needs: [db]
    values-files: [ci/api.yaml]
  - name: worker
    stability: 1s
    <<: *app
    release: jobs
    needs: [db]
    values:
      migration: "echo table is locked; exit 1"
  - name: web
    <<: *app
    namespace: front
    needs: [api]
    timeout: 90s
    set: |
      image.tag=1.36
