name: Examples

on:
  pull_request:
  push:
    branches: [main]
  workflow_call:

permissions:
  contents: read

jobs:
  verify:
    name: ${{ matrix.example.chart }} on Helm ${{ matrix.helm }}
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    strategy:
      fail-fast: false
      matrix:
        helm: ["3", "4"]
        example:
          - { chart: storefront, result: passed, cause: "" }
          - { chart: shop, result: failed, cause: hook-ordering }
          - { chart: billing, result: failed, cause: hook-failed }
          - { chart: gallery, result: failed, cause: image-not-found }
          - { chart: newsletter, result: failed, cause: key-missing }
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - id: verify
        uses: ./
        continue-on-error: true
        with:
          chart: examples/charts/${{ matrix.example.chart }}
          helm-version: ${{ matrix.helm }}
      - name: Check the verdict
        env:
          ACTUAL: ${{ steps.verify.outputs.result }} ${{ steps.verify.outputs.root-cause }}
          EXPECTED: ${{ matrix.example.result }} ${{ matrix.example.cause }}
        run: |
          echo "Expected: $EXPECTED. Actual: $ACTUAL."
          [ "$ACTUAL" = "$EXPECTED" ]
