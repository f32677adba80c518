program: Pgpool-II 4.3, from Debian
language: C
failures:
  - mistake: a wrong type
    rejected: true
    command: [pgpool, -n, -f, /etc/pgpool2/pgpool.conf]
    files:
      /etc/pgpool2/pgpool.conf: |
        backend_clustering_mode = 'raw'
        port = 9999
        backend_hostname0 = 'demo-postgresql'
        backend_port0 = 5432
        num_init_children = two
        pid_file_name = '/tmp/pgpool.pid'
        socket_dir = '/tmp'
        pcp_socket_dir = '/tmp'
        listen_addresses = '0.0.0.0'
    log: |
      2026-12-29 16:42:36.022: main pid 1: FATAL:  invalid value for parameter "num_init_children": "two"
    decisive: num_init_children
    setting: {file: /etc/pgpool2/pgpool.conf, line: 5}
  - mistake: a port in use
    command: [pgpool, -n, -f, /etc/pgpool2/pgpool.conf]
    files:
      /etc/pgpool2/pgpool.conf: |
        backend_clustering_mode = 'raw'
        port = 8080
        backend_hostname0 = 'demo-postgresql'
        backend_port0 = 5432
        num_init_children = 2
        pid_file_name = '/tmp/pgpool.pid'
        socket_dir = '/tmp'
        pcp_socket_dir = '/tmp'
        listen_addresses = '0.0.0.0'
    log: |
      2026-12-29 16:42:36.273: main pid 1: LOG:  Backend status file /var/log/postgresql/pgpool_status does not exist
      2026-12-29 16:42:36.273: main pid 1: LOG:  health_check_stats_shared_memory_size: requested size: 12288
      2026-12-29 16:42:36.273: main pid 1: LOG:  memory cache initialized
      2026-12-29 16:42:36.273: main pid 1: DETAIL:  memcache blocks :64
      2026-12-29 16:42:36.274: main pid 1: LOG:  allocating (134522544) bytes of shared memory segment
      2026-12-29 16:42:36.274: main pid 1: LOG:  allocating shared memory segment of size: 134522544 
      2026-12-29 16:42:36.493: main pid 1: LOG:  health_check_stats_shared_memory_size: requested size: 12288
      2026-12-29 16:42:36.496: main pid 1: LOG:  health_check_stats_shared_memory_size: requested size: 12288
      2026-12-29 16:42:36.496: main pid 1: LOG:  memory cache initialized
      2026-12-29 16:42:36.496: main pid 1: DETAIL:  memcache blocks :64
      2026-12-29 16:42:36.505: main pid 1: LOG:  pool_discard_oid_maps: discarded memqcache oid maps
      2026-12-29 16:42:36.512: main pid 1: LOG:  Setting up socket for 0.0.0.0:8080
      2026-12-29 16:42:36.518: main pid 1: FATAL:  failed to create INET domain socket
      2026-12-29 16:42:36.518: main pid 1: DETAIL:  bind on socket failed with error "Address already in use"
      2026-12-29 16:42:36.518: main pid 1: WARNING:  failed to open status file at: "/var/log/postgresql/pgpool_status"
      2026-12-29 16:42:36.518: main pid 1: DETAIL:  No such file or directory
      2026-12-29 16:42:36.518: main pid 1: LOG:  shutting down
    decisive: Address already in use
    setting: {file: /etc/pgpool2/pgpool.conf, line: 2}
