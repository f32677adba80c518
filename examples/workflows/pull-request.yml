# Installs each chart that a pull request changes, fresh and as an upgrade from the base branch.
# It needs no token and no history, and makes no cluster when no chart has changed.
name: Charts

on:
  pull_request:
  merge_group:

permissions:
  contents: read

jobs:
  verify:
    runs-on: ubuntu-latest
    steps:
      # In a private repository keep checkout's credentials, as here: the base commit is fetched with them.
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
      - uses: org/helm-verify@v1
        with:
          charts: changed
          upgrade-from: base
