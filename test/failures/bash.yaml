program: Bash 5.2, from Debian
language: shell
failures:
  - mistake: an absent variable
    command: [bash, /scripts/start.sh]
    env: {TZ: UTC, POD_NAMESPACE: shop}
    files:
      /scripts/start.sh: |
        #!/bin/bash
        set -euo pipefail
        echo "preparing the data folder"
        mkdir -p /tmp/data
        if [ -n "${SEED_FILE}" ]; then
          cp "${SEED_FILE}" /tmp/data/
        fi
        echo "starting"
        exec sleep 1
      /seed/items.csv: |
        id,name
        1,hat
    log: |
      preparing the data folder
      /scripts/start.sh: line 5: SEED_FILE: unbound variable
    decisive: 'SEED_FILE: unbound variable'
    setting: {absent: SEED_FILE}
  - mistake: a misspelt command
    command: [bash, /scripts/start.sh]
    env: {SEED_FILE: /seed/items.csv, TZ: UTC, POD_NAMESPACE: shop}
    files:
      /scripts/start.sh: |
        #!/bin/bash
        set -euo pipefail
        echo "preparing the data folder"
        mkdr -p /tmp/data
        if [ -n "${SEED_FILE}" ]; then
          cp "${SEED_FILE}" /tmp/data/
        fi
        echo "starting"
        exec sleep 1
      /seed/items.csv: |
        id,name
        1,hat
    log: |
      preparing the data folder
      /scripts/start.sh: line 4: mkdr: command not found
    decisive: 'line 4: mkdr: command not found'
    setting: {file: /scripts/start.sh, line: 4}
  - mistake: a bad syntax
    rejected: true
    command: [bash, /scripts/start.sh]
    env: {SEED_FILE: /seed/items.csv, TZ: UTC, POD_NAMESPACE: shop}
    files:
      /scripts/start.sh: |
        #!/bin/bash
        set -euo pipefail
        echo "preparing the data folder"
        mkdir -p /tmp/data
        if [ -n "${SEED_FILE}" ]
          cp "${SEED_FILE}" /tmp/data/
        fi
        echo "starting"
        exec sleep 1
      /seed/items.csv: |
        id,name
        1,hat
    log: |
      preparing the data folder
      /scripts/start.sh: line 7: syntax error near unexpected token `fi'
    decisive: syntax error near unexpected token `fi'
    setting: {file: /scripts/start.sh, line: 5}
  - mistake: an absent file, with tracing
    command: [bash, -x, /scripts/start.sh]
    env: {SEED_FILE: /seed/item.csv, TZ: UTC, POD_NAMESPACE: shop}
    files:
      /scripts/start.sh: |
        #!/bin/bash
        set -euo pipefail
        echo "preparing the data folder"
        mkdir -p /tmp/data
        if [ -n "${SEED_FILE}" ]; then
          cp "${SEED_FILE}" /tmp/data/
        fi
        echo "starting"
        exec sleep 1
      /seed/items.csv: |
        id,name
        1,hat
    log: |
      + set -euo pipefail
      + echo 'preparing the data folder'
      preparing the data folder
      + mkdir -p /tmp/data
      + '[' -n /seed/item.csv ']'
      + cp /seed/item.csv /tmp/data/
      cp: cannot stat '/seed/item.csv': No such file or directory
    decisive: cannot stat '/seed/item.csv'
    setting: {env: SEED_FILE}
