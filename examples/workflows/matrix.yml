# One job, and so one cluster, for each changed chart and ci values file.
name: Charts, a job for each run

on: pull_request

permissions:
  contents: read

jobs:
  list:
    runs-on: ubuntu-latest
    outputs:
      runs: ${{ steps.list.outputs.runs }}
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
      - uses: org/helm-verify@v1
        id: list
        with:
          charts: changed
          list: true

  verify:
    name: ${{ matrix.id }}
    needs: list
    if: needs.list.outputs.runs != '[]'
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        include: ${{ fromJSON(needs.list.outputs.runs) }}
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
      - uses: org/helm-verify@v1
        with:
          charts: all
          run: ${{ matrix.id }}
