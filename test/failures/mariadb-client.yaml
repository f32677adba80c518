program: the MariaDB 10.11 client, from Debian
language: C++
failures:
  - mistake: a misspelt flag
    rejected: true
    command: [mariadb, -h, demo-mariadb, -u, shop, --conect-timeout=5, shop]
    env: {MYSQL_PWD: right-password, TZ: UTC, POD_NAMESPACE: shop}
    log: |
      mariadb: unknown variable 'conect-timeout=5'
    decisive: unknown variable 'conect-timeout=5'
    setting: {arg: 5}
  - mistake: a wrong host
    command: [mariadb, -h, demo-mysql, -u, shop, shop, -e, select 1]
    env: {MYSQL_PWD: right-password}
    log: |
      ERROR 2005 (HY000): Unknown server host 'demo-mysql' (-2)
    decisive: Unknown server host 'demo-mysql'
    setting: {arg: 2}
  - mistake: a wrong port
    command: [mariadb, -h, demo-mariadb, -P, '3307', -u, shop, shop]
    env: {MYSQL_PWD: right-password}
    log: |
      ERROR 2002 (HY000): Can't connect to server on 'demo-mariadb' (115)
    decisive: Can't connect to server on 'demo-mariadb'
    setting: {arg: 4}
