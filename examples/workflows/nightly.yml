# Installs every chart on each Kubernetes and Helm version. The summary says what is new since last night,
# what still fails and what is fixed.
name: Nightly

on:
  schedule:
    - cron: '17 3 * * *'
  workflow_dispatch:

permissions:
  contents: read

jobs:
  verify:
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        kubernetes: ['1.34', '1.35', '1.36']
        helm: [3, 4]
    env:
      NAME: helm-verify-kubernetes-${{ matrix.kubernetes }}-helm-${{ matrix.helm }}
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false

      # A cache entry cannot be replaced, so each night writes its own, and the prefix finds the newest.
      - uses: actions/cache/restore@27d5ce7f107fe9357f9df03efb73ab90386fccae # v5.0.5
        with:
          path: last-report.json
          key: ${{ env.NAME }}-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: ${{ env.NAME }}-

      - uses: org/helm-verify@v1
        id: verify
        with:
          charts: all
          kubernetes-version: ${{ matrix.kubernetes }}
          helm-version: ${{ matrix.helm }}
          parallel: 3
          repeat: 2
          previous-report: last-report.json
          report-dir: helm-verify-report

      - uses: actions/upload-artifact@bbbca2ddaa5d8feaa63e36b76fdaad77386f024f # v7.0.0
        if: ${{ !cancelled() }}
        with:
          name: ${{ env.NAME }}
          path: helm-verify-report
          retention-days: 14

      # A night that could not be judged would make tomorrow's old failures look new.
      - name: Keep tonight's report
        id: keep
        if: ${{ !cancelled() && contains(fromJSON('["passed", "failed"]'), steps.verify.outputs.result) }}
        run: cp helm-verify-report/report.json last-report.json
      - uses: actions/cache/save@27d5ce7f107fe9357f9df03efb73ab90386fccae # v5.0.5
        if: ${{ !cancelled() && steps.keep.outcome == 'success' }}
        with:
          path: last-report.json
          key: ${{ env.NAME }}-${{ github.run_id }}-${{ github.run_attempt }}
