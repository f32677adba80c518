program: MariaDB 10.11, from Debian
language: C++
failures:
  - mistake: a misspelt key
    rejected: true
    command: [docker-entrypoint.sh, mariadbd]
    env: {MARIADB_ROOT_PASSWORD: root-password, MARIADB_DATABASE: shop}
    files:
      /etc/mysql/conf.d/custom.cnf: |
        [mariadbd]
        max_conections=100
        innodb_buffer_pool_size=32M
        character-set-server=utf8mb4
        slow_query_log=1
    log: |
      2026-12-29 16:20:54 0 [Warning] failed to retrieve the MAC address
      2026-12-29 16:20:54 0 [Warning] Could not increase number of max_open_files to more than 20000 (request: 32184)
      2026-12-29 16:20:54 0 [Warning] WSREP: Failed to guess base node address. Set it explicitly via wsrep_node_address.
      2026-12-29 16:20:54 0 [Warning] WSREP: Failed to guess base node address. Set it explicitly via wsrep_node_address.
      2026-12-29 16:20:54 0 [Warning] WSREP: Guessing address for incoming client connections failed. Try setting wsrep_node_incoming_address explicitly.
      2026-12-29 16:20:54 0 [Note] WSREP: Node addr: 
      2026-12-29 16:20:54 0 [Warning] Could not open mysql.plugin table: "Table 'mysql.plugin' doesn't exist". Some options may be missing from the help text
      2026-12-29 16:20:54 0 [ERROR] mariadbd: unknown variable 'max_conections=100'
    decisive: unknown variable 'max_conections=100'
    setting: {file: /etc/mysql/conf.d/custom.cnf, line: 2}
  - mistake: a wrong type
    rejected: true
    command: [docker-entrypoint.sh, mariadbd]
    env: {MARIADB_ROOT_PASSWORD: root-password, MARIADB_DATABASE: shop}
    files:
      /etc/mysql/conf.d/custom.cnf: |
        [mariadbd]
        max_connections=lots
        innodb_buffer_pool_size=32M
        character-set-server=utf8mb4
        slow_query_log=1
    log: |
      2026-12-29 16:20:54 0 [ERROR] Buffered error: Unknown suffix 'l' used for variable 'max_connections' (value 'lots'). Legal suffix characters are: K, M, G, T, P, E
      2026-12-29 16:20:54 0 [ERROR] Buffered error: mariadbd: Error while setting value 'lots' to 'max_connections'
    decisive: Unknown suffix 'l' used for variable 'max_connections'
    setting: {file: /etc/mysql/conf.d/custom.cnf, line: 2}
  - mistake: a wrong value
    rejected: true
    command: [docker-entrypoint.sh, mariadbd]
    env: {MARIADB_ROOT_PASSWORD: root-password, MARIADB_DATABASE: shop}
    files:
      /etc/mysql/conf.d/custom.cnf: |
        [mariadbd]
        max_connections=100
        innodb_buffer_pool_size=32M
        character-set-server=utf8mb5
        slow_query_log=1
    log: "2026-12-29 16:20:54 0 [Warning] failed to retrieve the MAC address\n2026-12-29 16:20:54 0 [Warning] Could not increase number of max_open_files to more than 20000 (request: 32133)\n\u0007mariadbd: Character set 'utf8mb5' is not a compiled character set and is not specified in the '/usr/share/mysql/charsets/Index.xml' file\n\u0007mariadbd: Character set 'utf8mb5' is not a compiled character set and is not specified in the '/usr/share/mysql/charsets/Index.xml' file\n"
    decisive: Character set 'utf8mb5' is not a compiled character set
    setting: {file: /etc/mysql/conf.d/custom.cnf, line: 4}
  - mistake: a port in use
    command: [docker-entrypoint.sh, mariadbd, --port=8080]
    env: {MARIADB_ROOT_PASSWORD: root-password, MARIADB_DATABASE: shop}
    files:
      /etc/mysql/conf.d/custom.cnf: |
        [mariadbd]
        max_connections=100
        innodb_buffer_pool_size=32M
        character-set-server=utf8mb4
        slow_query_log=1
    log: |
      2026-12-29 16:20:54 0 [Warning] failed to retrieve the MAC address
      2026-12-29 16:20:54 0 [Warning] Could not increase number of max_open_files to more than 20000 (request: 32133)
      2026-12-29 16:20:54 0 [Warning] WSREP: Failed to guess base node address. Set it explicitly via wsrep_node_address.
      2026-12-29 16:20:54 0 [Warning] WSREP: Failed to guess base node address. Set it explicitly via wsrep_node_address.
      2026-12-29 16:20:54 0 [Warning] WSREP: Guessing address for incoming client connections failed. Try setting wsrep_node_incoming_address explicitly.
      2026-12-29 16:20:54 0 [Note] WSREP: Node addr: 
      2026-12-29 16:20:54 0 [Warning] Could not open mysql.plugin table: "Table 'mysql.plugin' doesn't exist". Some options may be missing from the help text
      2026-12-29 16:20:54 0 [Warning] failed to retrieve the MAC address
      2026-12-29 16:20:54 0 [Warning] WSREP: Failed to guess base node address. Set it explicitly via wsrep_node_address.
      2026-12-29 16:20:54 0 [Warning] WSREP: Failed to guess base node address. Set it explicitly via wsrep_node_address.
      2026-12-29 16:20:54 0 [Warning] WSREP: Guessing address for incoming client connections failed. Try setting wsrep_node_incoming_address explicitly.
      2026-12-29 16:20:55 0 [Warning] failed to retrieve the MAC address
      2026-12-29 16:20:55 0 [Warning] Could not increase number of max_open_files to more than 20000 (request: 32133)
      2026-12-29 16:20:55 0 [Note] Starting MariaDB 10.11.19-MariaDB-0+deb12u1-log source revision 5843d8475120241667a7ce0f8a1abb6c9b43a273 server_uid unknown as process 1
      2026-12-29 16:20:55 0 [Warning] WSREP: Failed to guess base node address. Set it explicitly via wsrep_node_address.
      2026-12-29 16:20:55 0 [Warning] WSREP: Failed to guess base node address. Set it explicitly via wsrep_node_address.
      2026-12-29 16:20:55 0 [Warning] WSREP: Guessing address for incoming client connections failed. Try setting wsrep_node_incoming_address explicitly.
      2026-12-29 16:20:55 0 [Note] WSREP: Node addr: 
      2026-12-29 16:20:55 0 [Note] InnoDB: Compressed tables use zlib 1.2.13
      2026-12-29 16:20:55 0 [Note] InnoDB: Number of transaction pools: 1
      2026-12-29 16:20:55 0 [Note] InnoDB: Using crc32 + pclmulqdq instructions
      2026-12-29 16:20:55 0 [Note] InnoDB: Using io_uring
      2026-12-29 16:20:55 0 [Note] InnoDB: innodb_buffer_pool_size_max=8388608m, innodb_buffer_pool_size=32m
      2026-12-29 16:20:55 0 [Note] InnoDB: Completed initialization of buffer pool
      2026-12-29 16:20:55 0 [Note] InnoDB: Buffered log writes (block size=512 bytes)
      2026-12-29 16:20:55 0 [Note] InnoDB: End of log at LSN=44404
      2026-12-29 16:20:55 0 [Note] InnoDB: 128 rollback segments are active.
      2026-12-29 16:20:55 0 [Note] InnoDB: Setting file './ibtmp1' size to 12.000MiB. Physically writing the file full; Please wait ...
      2026-12-29 16:20:55 0 [Note] InnoDB: File './ibtmp1' size is now 12.000MiB.
      2026-12-29 16:20:55 0 [Note] InnoDB: log sequence number 44404; transaction id 14
      2026-12-29 16:20:55 0 [Note] Plugin 'FEEDBACK' is disabled.
      2026-12-29 16:20:55 0 [Note] InnoDB: Loading buffer pool(s) from /var/lib/mysql/ib_buffer_pool
      2026-12-29 16:20:55 0 [Note] InnoDB: Buffer pool(s) load completed at 261229 16:20:55
      2026-12-29 16:20:55 0 [Note] Server socket created on IP: '0.0.0.0', port: '8080'.
      2026-12-29 16:20:55 0 [ERROR] Can't start server: Bind on TCP/IP port. Got error: 98: Address already in use
      2026-12-29 16:20:55 0 [ERROR] Do you already have another server running on port: 8080 ?
      2026-12-29 16:20:55 0 [ERROR] Aborting
    decisive: Bind on TCP/IP port
    setting: {arg: 2}
