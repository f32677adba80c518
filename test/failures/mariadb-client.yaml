program: the MariaDB 10.11 client, from Debian
language: C++
failures:
  - mistake: a wrong host
    command: [mariadb, -h, demo-mysql, -u, shop, shop, -e, select 1]
    env: {MYSQL_PWD: right-password}
    log: |
      ERROR 2005 (HY000): Unknown server host 'demo-mysql' (-2)
    decisive: Unknown server host 'demo-mysql'
    setting: {arg: 2}
