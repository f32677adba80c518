program: PostgreSQL 15, from Debian
language: C
failures:
  - mistake: a misspelt key
    rejected: true
    command: [docker-entrypoint.sh, postgres, -c, config_file=/etc/postgresql/postgresql.conf]
    env: {POSTGRES_USER: shop, POSTGRES_PASSWORD: right-password, POSTGRES_DB: shop}
    files:
      /etc/postgresql/postgresql.conf: |
        listen_addresses = '*'
        max_connections = 100
        shared_bufers = 32MB
        work_mem = 4MB
        log_timezone = 'UTC'
        wal_level = replica
    log: |
      The files belonging to this database system will be owned by user "postgres".
      This user must also own the server process.

      The database cluster will be initialized with locale "C".
      The default text search configuration will be set to "english".

      Data page checksums are disabled.

      fixing permissions on existing directory /var/lib/postgresql/data ... ok
      creating subdirectories ... ok
      selecting dynamic shared memory implementation ... posix
      selecting default max_connections ... 100
      selecting default shared_buffers ... 128MB
      selecting default time zone ... UTC
      creating configuration files ... ok
      running bootstrap script ... ok
      performing post-bootstrap initialization ... ok

      Sync to disk skipped.
      The data directory might become corrupt if the operating system crashes.

      initdb: warning: enabling "trust" authentication for local connections
      initdb: hint: You can change this by editing pg_hba.conf or using the option -A, or --auth-local and --auth-host, the next time you run initdb.

      Success. You can now start the database server using:

          pg_ctl -D /var/lib/postgresql/data -l logfile start

      waiting for server to start....2026-12-29 16:20:50.323 UTC [49] LOG:  starting PostgreSQL 15.20 (Debian 15.20-0+deb12u1) on x86_64-pc-linux-gnu, compiled by gcc (Debian 12.2.0-14+deb12u1) 12.2.0, 64-bit
      2026-12-29 16:20:50.323 UTC [49] LOG:  listening on Unix socket "/var/run/postgresql/.s.PGSQL.5432"
      2026-12-29 16:20:50.326 UTC [52] LOG:  database system was shut down at 2026-12-29 16:20:50 UTC
      2026-12-29 16:20:50.330 UTC [49] LOG:  database system is ready to accept connections
       done
      server started
      waiting for server to shut down....2026-12-29 16:20:50.458 UTC [49] LOG:  received fast shutdown request
      2026-12-29 16:20:50.458 UTC [49] LOG:  aborting any active transactions
      2026-12-29 16:20:50.462 UTC [49] LOG:  background worker "logical replication launcher" (PID 55) exited with exit code 1
      2026-12-29 16:20:50.464 UTC [50] LOG:  shutting down
      2026-12-29 16:20:50.464 UTC [50] LOG:  checkpoint starting: shutdown immediate
      2026-12-29 16:20:50.475 UTC [50] LOG:  checkpoint complete: wrote 927 buffers (5.7%); 0 WAL file(s) added, 0 removed, 0 recycled; write=0.010 s, sync=0.001 s, total=0.011 s; sync files=301, longest=0.001 s, average=0.001 s; distance=4292 kB, estimate=4292 kB
      2026-12-29 16:20:50.487 UTC [49] LOG:  database system is shut down
       done
      server stopped
      2026-12-29 16:20:50.574 GMT [1] LOG:  unrecognized configuration parameter "shared_bufers" in file "/etc/postgresql/postgresql.conf" line 3
      2026-12-29 16:20:50.574 GMT [1] FATAL:  configuration file "/etc/postgresql/postgresql.conf" contains errors
    decisive: unrecognized configuration parameter "shared_bufers"
    setting: {file: /etc/postgresql/postgresql.conf, line: 3}
  - mistake: a wrong value in a flag
    rejected: true
    command: [docker-entrypoint.sh, postgres, -c, max_connections=100, -c, wal_level=logic]
    env: {POSTGRES_USER: shop, POSTGRES_PASSWORD: right-password, POSTGRES_DB: shop}
    log: |
      The files belonging to this database system will be owned by user "postgres".
      This user must also own the server process.

      The database cluster will be initialized with locale "C".
      The default text search configuration will be set to "english".

      Data page checksums are disabled.

      fixing permissions on existing directory /var/lib/postgresql/data ... ok
      creating subdirectories ... ok
      selecting dynamic shared memory implementation ... posix
      selecting default max_connections ... 100
      selecting default shared_buffers ... 128MB
      selecting default time zone ... UTC
      creating configuration files ... ok
      running bootstrap script ... ok
      performing post-bootstrap initialization ... ok

      Sync to disk skipped.
      The data directory might become corrupt if the operating system crashes.

      initdb: warning: enabling "trust" authentication for local connections
      initdb: hint: You can change this by editing pg_hba.conf or using the option -A, or --auth-local and --auth-host, the next time you run initdb.

      Success. You can now start the database server using:

          pg_ctl -D /var/lib/postgresql/data -l logfile start

      waiting for server to start....2026-12-29 16:20:51.550 UTC [49] LOG:  starting PostgreSQL 15.20 (Debian 15.20-0+deb12u1) on x86_64-pc-linux-gnu, compiled by gcc (Debian 12.2.0-14+deb12u1) 12.2.0, 64-bit
      2026-12-29 16:20:51.550 UTC [49] LOG:  listening on Unix socket "/var/run/postgresql/.s.PGSQL.5432"
      2026-12-29 16:20:51.552 UTC [52] LOG:  database system was shut down at 2026-12-29 16:20:51 UTC
      2026-12-29 16:20:51.556 UTC [49] LOG:  database system is ready to accept connections
       done
      server started
      waiting for server to shut down....2026-12-29 16:20:51.679 UTC [49] LOG:  received fast shutdown request
      2026-12-29 16:20:51.679 UTC [49] LOG:  aborting any active transactions
      2026-12-29 16:20:51.684 UTC [49] LOG:  background worker "logical replication launcher" (PID 55) exited with exit code 1
      2026-12-29 16:20:51.684 UTC [50] LOG:  shutting down
      2026-12-29 16:20:51.684 UTC [50] LOG:  checkpoint starting: shutdown immediate
      2026-12-29 16:20:51.693 UTC [50] LOG:  checkpoint complete: wrote 927 buffers (5.7%); 0 WAL file(s) added, 0 removed, 0 recycled; write=0.009 s, sync=0.001 s, total=0.009 s; sync files=301, longest=0.001 s, average=0.000 s; distance=4292 kB, estimate=4292 kB
      2026-12-29 16:20:51.700 UTC [49] LOG:  database system is shut down
       done
      server stopped
      2026-12-29 16:20:51.791 GMT [1] FATAL:  invalid value for parameter "wal_level": "logic"
      2026-12-29 16:20:51.791 GMT [1] HINT:  Available values: minimal, replica, logical.
    decisive: 'invalid value for parameter "wal_level": "logic"'
    setting: {arg: 5}
  - mistake: a bad syntax in an init script
    command: [docker-entrypoint.sh, postgres]
    env: {POSTGRES_USER: shop, POSTGRES_PASSWORD: right-password, POSTGRES_DB: shop}
    files:
      /docker-entrypoint-initdb.d/01-schema.sql: |
        CREATE TABLE users (id serial PRIMARY KEY, name text);

        CREATE TABEL orders (id serial PRIMARY KEY);
        INSERT INTO users (name) VALUES ('admin');
    log: |
      The files belonging to this database system will be owned by user "postgres".
      This user must also own the server process.

      The database cluster will be initialized with locale "C".
      The default text search configuration will be set to "english".

      Data page checksums are disabled.

      fixing permissions on existing directory /var/lib/postgresql/data ... ok
      creating subdirectories ... ok
      selecting dynamic shared memory implementation ... posix
      selecting default max_connections ... 100
      selecting default shared_buffers ... 128MB
      selecting default time zone ... UTC
      creating configuration files ... ok
      running bootstrap script ... ok
      performing post-bootstrap initialization ... ok

      Sync to disk skipped.
      The data directory might become corrupt if the operating system crashes.

      initdb: warning: enabling "trust" authentication for local connections
      initdb: hint: You can change this by editing pg_hba.conf or using the option -A, or --auth-local and --auth-host, the next time you run initdb.

      Success. You can now start the database server using:

          pg_ctl -D /var/lib/postgresql/data -l logfile start

      waiting for server to start....2026-12-29 16:20:52.746 UTC [49] LOG:  starting PostgreSQL 15.20 (Debian 15.20-0+deb12u1) on x86_64-pc-linux-gnu, compiled by gcc (Debian 12.2.0-14+deb12u1) 12.2.0, 64-bit
      2026-12-29 16:20:52.746 UTC [49] LOG:  listening on Unix socket "/var/run/postgresql/.s.PGSQL.5432"
      2026-12-29 16:20:52.748 UTC [52] LOG:  database system was shut down at 2026-12-29 16:20:52 UTC
      2026-12-29 16:20:52.754 UTC [49] LOG:  database system is ready to accept connections
       done
      server started
      CREATE TABLE
      2026-12-29 16:20:52.890 UTC [59] ERROR:  syntax error at or near "TABEL" at character 8
      2026-12-29 16:20:52.890 UTC [59] STATEMENT:  CREATE TABEL orders (id serial PRIMARY KEY);
      psql:/docker-entrypoint-initdb.d/01-schema.sql:3: ERROR:  syntax error at or near "TABEL"
      LINE 1: CREATE TABEL orders (id serial PRIMARY KEY);
                     ^
    decisive: syntax error at or near "TABEL"
    setting: {file: /docker-entrypoint-initdb.d/01-schema.sql, line: 3}
  - mistake: an absent file
    command: [docker-entrypoint.sh, postgres, -c, ssl=on, -c, ssl_cert_file=/certs/tls.crt, -c, max_connections=50]
    env: {POSTGRES_USER: shop, POSTGRES_PASSWORD: right-password, POSTGRES_DB: shop}
    log: |
      The files belonging to this database system will be owned by user "postgres".
      This user must also own the server process.

      The database cluster will be initialized with locale "C".
      The default text search configuration will be set to "english".

      Data page checksums are disabled.

      fixing permissions on existing directory /var/lib/postgresql/data ... ok
      creating subdirectories ... ok
      selecting dynamic shared memory implementation ... posix
      selecting default max_connections ... 100
      selecting default shared_buffers ... 128MB
      selecting default time zone ... UTC
      creating configuration files ... ok
      running bootstrap script ... ok
      performing post-bootstrap initialization ... ok

      Sync to disk skipped.
      The data directory might become corrupt if the operating system crashes.

      initdb: warning: enabling "trust" authentication for local connections
      initdb: hint: You can change this by editing pg_hba.conf or using the option -A, or --auth-local and --auth-host, the next time you run initdb.

      Success. You can now start the database server using:

          pg_ctl -D /var/lib/postgresql/data -l logfile start

      waiting for server to start....2026-12-29 16:20:53.990 UTC [49] LOG:  starting PostgreSQL 15.20 (Debian 15.20-0+deb12u1) on x86_64-pc-linux-gnu, compiled by gcc (Debian 12.2.0-14+deb12u1) 12.2.0, 64-bit
      2026-12-29 16:20:53.991 UTC [49] LOG:  listening on Unix socket "/var/run/postgresql/.s.PGSQL.5432"
      2026-12-29 16:20:53.993 UTC [52] LOG:  database system was shut down at 2026-12-29 16:20:53 UTC
      2026-12-29 16:20:53.997 UTC [49] LOG:  database system is ready to accept connections
       done
      server started
      2026-12-29 16:20:54.121 UTC [49] LOG:  received fast shutdown request
      waiting for server to shut down....2026-12-29 16:20:54.121 UTC [49] LOG:  aborting any active transactions
      2026-12-29 16:20:54.126 UTC [49] LOG:  background worker "logical replication launcher" (PID 55) exited with exit code 1
      2026-12-29 16:20:54.128 UTC [50] LOG:  shutting down
      2026-12-29 16:20:54.128 UTC [50] LOG:  checkpoint starting: shutdown immediate
      2026-12-29 16:20:54.137 UTC [50] LOG:  checkpoint complete: wrote 927 buffers (5.7%); 0 WAL file(s) added, 0 removed, 0 recycled; write=0.009 s, sync=0.001 s, total=0.010 s; sync files=301, longest=0.001 s, average=0.000 s; distance=4292 kB, estimate=4292 kB
      2026-12-29 16:20:54.146 UTC [49] LOG:  database system is shut down
       done
      server stopped
      2026-12-29 16:20:54.237 UTC [1] FATAL:  could not load server certificate file "/certs/tls.crt": No such file or directory
      2026-12-29 16:20:54.237 UTC [1] LOG:  database system is shut down
    decisive: could not load server certificate file "/certs/tls.crt"
    setting: {arg: 5}
