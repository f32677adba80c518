# Leaves the deploy to another tool, and explains its failure afterwards without changing anything.
name: Deploy and diagnose

on:
  push:
    branches: [main]

permissions:
  contents: read

concurrency: staging

jobs:
  deploy:
    runs-on: ubuntu-latest
    environment: staging
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false

      # Any tool that makes a Helm release will do. One that rolls back by itself destroys the evidence.
      - name: Deploy
        id: deploy
        run: ./deploy.sh staging
        env:
          KUBECONFIG_TEXT: ${{ secrets.KUBECONFIG }}

      - uses: org/helm-verify@v1
        if: failure() && steps.deploy.outcome == 'failure'
        with:
          kubeconfig: ${{ secrets.KUBECONFIG }}
          install: false
          release: shop
          namespace: shop
          # With the chart, findings point at its lines.
          chart: charts/shop
          timeout: 1m
