program: H2 2.1, from Debian
language: Java
failures:
  - mistake: a bad syntax
    command: [java, -cp, /usr/share/java/h2.jar, org.h2.tools.RunScript, -url, 'jdbc:h2:mem:shop', -script, /etc/h2/init.sql]
    files:
      /etc/h2/init.sql: |
        CREATE TABLE users (id int);
        CREATE TABEL orders (id int);
    log: |
      Exception in thread "main" org.h2.jdbc.JdbcSQLSyntaxErrorException: Syntax error in SQL statement "\000aCREATE [*]TABEL orders (id int)"; expected "OR REPLACE, FORCE, VIEW, ALIAS, SEQUENCE, USER, TRIGGER, ROLE, SCHEMA, CONSTANT, DOMAIN, TYPE, DATATYPE, AGGREGATE, LINKED, MEMORY, CACHED, LOCAL TEMPORARY, GLOBAL TEMPORARY, TEMP, TEMPORARY, TABLE, SYNONYM, UNIQUE, HASH, SPATIAL, INDEX"; SQL statement:

      CREATE TABEL orders (id int) [42001-214]
      	at org.h2.message.DbException.getJdbcSQLException(DbException.java:502)
      	at org.h2.message.DbException.getJdbcSQLException(DbException.java:477)
      	at org.h2.message.DbException.getSyntaxError(DbException.java:261)
      	at org.h2.command.Parser.getSyntaxError(Parser.java:900)
      	at org.h2.command.Parser.read(Parser.java:5667)
      	at org.h2.command.Parser.parseCreate(Parser.java:6812)
      	at org.h2.command.Parser.parsePrepared(Parser.java:763)
      	at org.h2.command.Parser.parse(Parser.java:689)
      	at org.h2.command.Parser.parse(Parser.java:666)
      	at org.h2.command.Parser.prepareCommand(Parser.java:569)
      	at org.h2.engine.SessionLocal.prepareLocal(SessionLocal.java:631)
      	at org.h2.engine.SessionLocal.prepareCommand(SessionLocal.java:554)
      	at org.h2.jdbc.JdbcConnection.prepareCommand(JdbcConnection.java:1116)
      	at org.h2.jdbc.JdbcStatement.executeInternal(JdbcStatement.java:237)
      	at org.h2.jdbc.JdbcStatement.execute(JdbcStatement.java:223)
      	at org.h2.tools.RunScript.process(RunScript.java:255)
      	at org.h2.tools.RunScript.process(RunScript.java:186)
      	at org.h2.tools.RunScript.process(RunScript.java:313)
      	at org.h2.tools.RunScript.runTool(RunScript.java:139)
      	at org.h2.tools.RunScript.main(RunScript.java:66)
    decisive: Syntax error in SQL statement
    setting: {file: /etc/h2/init.sql, line: 2}
  - mistake: a misspelt flag
    rejected: true
    command: [java, -cp, /usr/share/java/h2.jar, org.h2.tools.Server, -tcp, -tcpPrt, '9092']
    log: |
      Starts the H2 Console (web-) server, TCP, and PG server.
      Usage: java org.h2.tools.Server <options>
      When running without options, -tcp, -web, -browser and -pg are started.

       Options are case sensitive.
      Supported options[-help] or [-?]Print the list of options
      [-web]                  Start the web server with the H2 Console
      [-webAllowOthers]       Allow other computers to connect - see below
      [-webDaemon]            Use a daemon thread
      [-webPort <port>]       The port (default: 8082)
      [-webSSL]               Use encrypted (HTTPS) connections
      [-webAdminPassword]     Password of DB Console administrator
      [-browser]              Start a browser connecting to the web server
      [-tcp]                  Start the TCP server
      [-tcpAllowOthers]       Allow other computers to connect - see below
      [-tcpDaemon]            Use a daemon thread
      [-tcpPort <port>]       The port (default: 9092)
      [-tcpSSL]               Use encrypted (SSL) connections
      [-tcpPassword <pwd>]    The password for shutting down a TCP server
      [-tcpShutdown "<url>"]  Stop the TCP server; example: tcp://localhost
      [-tcpShutdownForce]     Do not wait until all connections are closed
      [-pg]                   Start the PG server
      [-pgAllowOthers]        Allow other computers to connect - see below
      [-pgDaemon]             Use a daemon thread
      [-pgPort <port>]        The port (default: 5435)
      [-properties "<dir>"]   Server properties (default: ~, disable: null)
      [-baseDir <dir>]        The base directory for H2 databases (all servers)
      [-ifExists]             Only existing databases may be opened (all servers)
      [-ifNotExists]          Databases are created when accessed
      [-trace]                Print additional trace information (all servers)
      [-key <from> <to>]      Allows to map a database name to another (all servers)
      The options -xAllowOthers are potentially risky.

       For details, see Advanced Topics / Protection against Remote Access.
      See also https://h2database.com/javadoc/org/h2/tools/Server.html
      Exception in thread "main" org.h2.jdbc.JdbcSQLFeatureNotSupportedException: Feature not supported: "-tcpPrt" [50100-214]
      	at org.h2.message.DbException.getJdbcSQLException(DbException.java:556)
      	at org.h2.message.DbException.getJdbcSQLException(DbException.java:477)
      	at org.h2.message.DbException.getJdbcSQLException(DbException.java:463)
      	at org.h2.util.Tool.throwUnsupportedOption(Tool.java:70)
      	at org.h2.util.Tool.showUsageAndThrowUnsupportedOption(Tool.java:58)
      	at org.h2.tools.Server.runTool(Server.java:278)
      	at org.h2.tools.Server.main(Server.java:126)
    decisive: -tcpPrt
    setting: {arg: 5}
