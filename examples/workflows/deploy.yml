# Upgrades a release on a cluster that exists. If the new revision fails, the evidence is taken and then
# the last good one is restored.
name: Deploy

on:
  push:
    branches: [main]

permissions:
  contents: read

concurrency: production

jobs:
  deploy:
    runs-on: ubuntu-latest
    environment: production
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - uses: org/helm-verify@v1
        with:
          kubeconfig: ${{ secrets.KUBECONFIG }}
          chart: charts/shop
          release: shop
          namespace: shop
          values-files: deploy/production.yaml
          # As `set`, a commit id that is all digits would be typed as a number.
          values: |
            image:
              tag: "${{ github.sha }}"
          timeout: 10m
          stability: 1m
          rollback: true
