program: PHP 8.2, from Debian
language: PHP
failures:
  - mistake: a wrong database
    command: [php, /app/migrate.php]
    env: {DB_DSN: 'pgsql:host=demo-postgresql;dbname=store', DB_PASSWORD: right-password}
    files:
      /app/migrate.php: |
        <?php
        require '/app/config.php';

        function connect(): PDO {
            return new PDO(getenv('DB_DSN'), 'shop', getenv('DB_PASSWORD'));
        }
        connect()->exec('select 1');
      /app/config.php: |
        <?php
        $config = [
            'debug' => false,
            'locale' => 'en',
        ];
    log: |
      PHP Fatal error:  Uncaught PDOException: SQLSTATE[08006] [7] connection to server at "demo-postgresql" (10.96.4.20), port 5432 failed: FATAL:  database "store" does not exist in /app/migrate.php:5
      Stack trace:
      #0 /app/migrate.php(5): PDO->__construct('pgsql:host=demo...', 'shop', Object(SensitiveParameterValue))
      #1 /app/migrate.php(7): connect()
      #2 {main}
        thrown in /app/migrate.php on line 5

      Fatal error: Uncaught PDOException: SQLSTATE[08006] [7] connection to server at "demo-postgresql" (10.96.4.20), port 5432 failed: FATAL:  database "store" does not exist in /app/migrate.php:5
      Stack trace:
      #0 /app/migrate.php(5): PDO->__construct('pgsql:host=demo...', 'shop', Object(SensitiveParameterValue))
      #1 /app/migrate.php(7): connect()
      #2 {main}
        thrown in /app/migrate.php on line 5
    decisive: database "store" does not exist
    setting: {env: DB_DSN}
  - mistake: a bad syntax
    rejected: true
    command: [php, /app/migrate.php]
    env: {DB_DSN: 'pgsql:host=demo-postgresql;dbname=shop', DB_PASSWORD: right-password}
    files:
      /app/migrate.php: |
        <?php
        require '/app/config.php';

        function connect(): PDO {
            return new PDO(getenv('DB_DSN'), 'shop', getenv('DB_PASSWORD'));
        }
        connect()->exec('select 1');
      /app/config.php: |
        <?php
        $config = [
            'debug' => false
            'locale' => 'en',
        ];
    log: |
      PHP Parse error:  syntax error, unexpected single-quoted string "locale", expecting "]" in /app/config.php on line 4

      Parse error: syntax error, unexpected single-quoted string "locale", expecting "]" in /app/config.php on line 4
    decisive: syntax error, unexpected single-quoted string "locale"
    setting: {file: /app/config.php, line: 3}
  - mistake: an absent file
    command: [php, /app/migrate.php]
    env: {DB_DSN: 'pgsql:host=demo-postgresql;dbname=shop', DB_PASSWORD: right-password}
    files:
      /app/migrate.php: |
        <?php
        require '/app/conf.php';

        function connect(): PDO {
            return new PDO(getenv('DB_DSN'), 'shop', getenv('DB_PASSWORD'));
        }
        connect()->exec('select 1');
      /app/config.php: |
        <?php
        $config = [
            'debug' => false,
            'locale' => 'en',
        ];
    log: |
      PHP Warning:  require(/app/conf.php): Failed to open stream: No such file or directory in /app/migrate.php on line 2

      Warning: require(/app/conf.php): Failed to open stream: No such file or directory in /app/migrate.php on line 2
      PHP Fatal error:  Uncaught Error: Failed opening required '/app/conf.php' (include_path='.:/usr/share/php') in /app/migrate.php:2
      Stack trace:
      #0 {main}
        thrown in /app/migrate.php on line 2

      Fatal error: Uncaught Error: Failed opening required '/app/conf.php' (include_path='.:/usr/share/php') in /app/migrate.php:2
      Stack trace:
      #0 {main}
        thrown in /app/migrate.php on line 2
    decisive: /app/conf.php
    setting: {file: /app/migrate.php, line: 2}
