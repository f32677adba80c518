program: psql 15, from Debian
language: C
failures:
  - mistake: a wrong port
    command: [psql, -v, ON_ERROR_STOP=1, -c, select 1]
    env: {PGHOST: demo-postgresql, PGPORT: '5433', PGUSER: shop, PGPASSWORD: right-password, PGDATABASE: shop}
    log: |
      psql: error: connection to server at "demo-postgresql" (10.96.4.20), port 5433 failed: Connection refused
      	Is the server running on that host and accepting TCP/IP connections?
    decisive: 'port 5433 failed: Connection refused'
    setting: {env: PGPORT}
  - mistake: a refused login
    command: [psql, -v, ON_ERROR_STOP=1, -c, select 1]
    env: {PGHOST: demo-postgresql, PGPORT: '5432', PGUSER: shop, PGPASSWORD: wrong-password, PGDATABASE: shop}
    log: |
      psql: error: connection to server at "demo-postgresql" (10.96.4.20), port 5432 failed: FATAL:  password authentication failed for user "shop"
    decisive: password authentication failed for user "shop"
    setting: {env: PGPASSWORD}
  - mistake: a wrong database
    command: [psql, -v, ON_ERROR_STOP=1, -c, select 1]
    env: {PGHOST: demo-postgresql, PGPORT: '5432', PGUSER: shop, PGPASSWORD: right-password, PGDATABASE: shops}
    log: |
      psql: error: connection to server at "demo-postgresql" (10.96.4.20), port 5432 failed: FATAL:  database "shops" does not exist
    decisive: database "shops" does not exist
    setting: {env: PGDATABASE}
