program: MinIO, from conda-forge
language: Go
failures:
  - mistake: a password that is too short
    rejected: true
    command: [minio, server, /tmp/data]
    env: {MINIO_ROOT_USER: admin, MINIO_ROOT_PASSWORD: short, MINIO_UPDATE: 'off'}
    log: |
      FATAL Unable to validate credentials inherited from the shell environment: Invalid credentials
            > Please provide correct credentials
            HINT:
              MINIO_ROOT_USER length should be at least 3, and MINIO_ROOT_PASSWORD length at least 8 characters
    decisive: MINIO_ROOT_PASSWORD length at least 8 characters
    setting: {env: MINIO_ROOT_PASSWORD}
  - mistake: a misspelt flag
    rejected: true
    command: [minio, server, /tmp/data, --console-adress, ':9001']
    env: {MINIO_ROOT_USER: admin, MINIO_ROOT_PASSWORD: right-password, MINIO_UPDATE: 'off'}
    log: |
      Incorrect Usage: flag provided but not defined: -console-adress
    decisive: 'flag provided but not defined: -console-adress'
    setting: {arg: 3}
  - mistake: a wrong type in a variable
    rejected: true
    command: [minio, server, /tmp/data]
    env: {MINIO_ROOT_USER: admin, MINIO_ROOT_PASSWORD: right-password, MINIO_UPDATE: 'off', MINIO_BROWSER: maybe}
    log: |
      FATAL Invalid MINIO_BROWSER value in environment variable: Invalid console value
            > Please check the passed value
            HINT:
              Environment can only accept `on` and `off` values. To disable Console access, set this value to `off`
    decisive: Invalid MINIO_BROWSER value
    setting: {env: MINIO_BROWSER}
