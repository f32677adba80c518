program: OpenJDK 17 with PostgreSQL's JDBC driver, from Debian
language: Java
failures:
  - mistake: a wrong host
    command: [java, -cp, /usr/share/java/postgresql.jar, /app/Migrate.java]
    env: {JDBC_URL: 'jdbc:postgresql://demo-pg:5432/shop', DB_PASSWORD: right-password, LOGIN_TIMEOUT: '5'}
    files:
      /app/Migrate.java: |
        import java.sql.DriverManager;

        public class Migrate {
          public static void main(String[] args) {
            int timeout = Integer.parseInt(System.getenv("LOGIN_TIMEOUT"));
            DriverManager.setLoginTimeout(timeout);
            try (var db = DriverManager.getConnection(System.getenv("JDBC_URL"), "shop", System.getenv("DB_PASSWORD"))) {
              System.out.println("connected");
            } catch (Exception error) {
              throw new IllegalStateException("The migration failed", error);
            }
          }
        }
    log: |
      Exception in thread "main" java.lang.IllegalStateException: The migration failed
      	at Migrate.main(Migrate.java:10)
      Caused by: org.postgresql.util.PSQLException: The connection attempt failed.
      	at org.postgresql.core.v3.ConnectionFactoryImpl.openConnectionImpl(ConnectionFactoryImpl.java:354)
      	at org.postgresql.core.ConnectionFactory.openConnection(ConnectionFactory.java:54)
      	at org.postgresql.jdbc.PgConnection.<init>(PgConnection.java:253)
      	at org.postgresql.Driver.makeConnection(Driver.java:434)
      	at org.postgresql.Driver.connect(Driver.java:291)
      	at java.sql/java.sql.DriverManager.getConnection(DriverManager.java:681)
      	at java.sql/java.sql.DriverManager.getConnection(DriverManager.java:229)
      	at Migrate.main(Migrate.java:7)
      	at java.base/jdk.internal.reflect.NativeMethodAccessorImpl.invoke0(Native Method)
      	at java.base/jdk.internal.reflect.NativeMethodAccessorImpl.invoke(NativeMethodAccessorImpl.java:77)
      	at java.base/jdk.internal.reflect.DelegatingMethodAccessorImpl.invoke(DelegatingMethodAccessorImpl.java:43)
      	at java.base/java.lang.reflect.Method.invoke(Method.java:569)
      	at jdk.compiler/com.sun.tools.javac.launcher.Main.execute(Main.java:419)
      	at jdk.compiler/com.sun.tools.javac.launcher.Main.run(Main.java:192)
      	at jdk.compiler/com.sun.tools.javac.launcher.Main.main(Main.java:132)
      Caused by: java.net.UnknownHostException: demo-pg
      	at java.base/sun.nio.ch.NioSocketImpl.connect(NioSocketImpl.java:572)
      	at java.base/java.net.SocksSocketImpl.connect(SocksSocketImpl.java:351)
      	at java.base/java.net.Socket.connect(Socket.java:633)
      	at org.postgresql.core.PGStream.createSocket(PGStream.java:243)
      	at org.postgresql.core.PGStream.<init>(PGStream.java:98)
      	at org.postgresql.core.v3.ConnectionFactoryImpl.tryConnect(ConnectionFactoryImpl.java:132)
      	at org.postgresql.core.v3.ConnectionFactoryImpl.openConnectionImpl(ConnectionFactoryImpl.java:258)
      	... 14 more
    decisive: 'UnknownHostException: demo-pg'
    setting: {env: JDBC_URL}
  - mistake: a wrong port
    command: [java, -cp, /usr/share/java/postgresql.jar, /app/Migrate.java]
    env: {JDBC_URL: 'jdbc:postgresql://demo-postgresql:5433/shop', DB_PASSWORD: right-password, LOGIN_TIMEOUT: '5'}
    files:
      /app/Migrate.java: |
        import java.sql.DriverManager;

        public class Migrate {
          public static void main(String[] args) {
            int timeout = Integer.parseInt(System.getenv("LOGIN_TIMEOUT"));
            DriverManager.setLoginTimeout(timeout);
            try (var db = DriverManager.getConnection(System.getenv("JDBC_URL"), "shop", System.getenv("DB_PASSWORD"))) {
              System.out.println("connected");
            } catch (Exception error) {
              throw new IllegalStateException("The migration failed", error);
            }
          }
        }
    log: |
      Exception in thread "main" java.lang.IllegalStateException: The migration failed
      	at Migrate.main(Migrate.java:10)
      Caused by: org.postgresql.util.PSQLException: Connection to demo-postgresql:5433 refused. Check that the hostname and port are correct and that the postmaster is accepting TCP/IP connections.
      	at org.postgresql.core.v3.ConnectionFactoryImpl.openConnectionImpl(ConnectionFactoryImpl.java:342)
      	at org.postgresql.core.ConnectionFactory.openConnection(ConnectionFactory.java:54)
      	at org.postgresql.jdbc.PgConnection.<init>(PgConnection.java:253)
      	at org.postgresql.Driver.makeConnection(Driver.java:434)
      	at org.postgresql.Driver.connect(Driver.java:291)
      	at java.sql/java.sql.DriverManager.getConnection(DriverManager.java:681)
      	at java.sql/java.sql.DriverManager.getConnection(DriverManager.java:229)
      	at Migrate.main(Migrate.java:7)
      	at java.base/jdk.internal.reflect.NativeMethodAccessorImpl.invoke0(Native Method)
      	at java.base/jdk.internal.reflect.NativeMethodAccessorImpl.invoke(NativeMethodAccessorImpl.java:77)
      	at java.base/jdk.internal.reflect.DelegatingMethodAccessorImpl.invoke(DelegatingMethodAccessorImpl.java:43)
      	at java.base/java.lang.reflect.Method.invoke(Method.java:569)
      	at jdk.compiler/com.sun.tools.javac.launcher.Main.execute(Main.java:419)
      	at jdk.compiler/com.sun.tools.javac.launcher.Main.run(Main.java:192)
      	at jdk.compiler/com.sun.tools.javac.launcher.Main.main(Main.java:132)
      Caused by: java.net.ConnectException: Connection refused
      	at java.base/sun.nio.ch.Net.pollConnect(Native Method)
      	at java.base/sun.nio.ch.Net.pollConnectNow(Net.java:684)
      	at java.base/sun.nio.ch.NioSocketImpl.timedFinishConnect(NioSocketImpl.java:547)
      	at java.base/sun.nio.ch.NioSocketImpl.connect(NioSocketImpl.java:602)
      	at java.base/java.net.SocksSocketImpl.connect(SocksSocketImpl.java:351)
      	at java.base/java.net.Socket.connect(Socket.java:633)
      	at org.postgresql.core.PGStream.createSocket(PGStream.java:243)
      	at org.postgresql.core.PGStream.<init>(PGStream.java:98)
      	at org.postgresql.core.v3.ConnectionFactoryImpl.tryConnect(ConnectionFactoryImpl.java:132)
      	at org.postgresql.core.v3.ConnectionFactoryImpl.openConnectionImpl(ConnectionFactoryImpl.java:258)
      	... 14 more
    decisive: Connection to demo-postgresql:5433 refused
    setting: {env: JDBC_URL}
  - mistake: a wrong type in a variable
    rejected: true
    command: [java, -cp, /usr/share/java/postgresql.jar, /app/Migrate.java]
    env: {JDBC_URL: 'jdbc:postgresql://demo-postgresql:5432/shop', DB_PASSWORD: right-password, LOGIN_TIMEOUT: 5s}
    files:
      /app/Migrate.java: |
        import java.sql.DriverManager;

        public class Migrate {
          public static void main(String[] args) {
            int timeout = Integer.parseInt(System.getenv("LOGIN_TIMEOUT"));
            DriverManager.setLoginTimeout(timeout);
            try (var db = DriverManager.getConnection(System.getenv("JDBC_URL"), "shop", System.getenv("DB_PASSWORD"))) {
              System.out.println("connected");
            } catch (Exception error) {
              throw new IllegalStateException("The migration failed", error);
            }
          }
        }
    log: |
      Exception in thread "main" java.lang.NumberFormatException: For input string: "5s"
      	at java.base/java.lang.NumberFormatException.forInputString(NumberFormatException.java:67)
      	at java.base/java.lang.Integer.parseInt(Integer.java:668)
      	at java.base/java.lang.Integer.parseInt(Integer.java:786)
      	at Migrate.main(Migrate.java:5)
    decisive: 'For input string: "5s"'
    setting: {env: LOGIN_TIMEOUT}
  - mistake: a wrong unit in a flag
    rejected: true
    command: [java, -cp, /usr/share/java/postgresql.jar, /app/Migrate.java]
    env: {JDBC_URL: 'jdbc:postgresql://demo-postgresql:5432/shop', DB_PASSWORD: right-password, LOGIN_TIMEOUT: '5', JAVA_TOOL_OPTIONS: -Xms64m -Xmx512Mi}
    files:
      /app/Migrate.java: |
        import java.sql.DriverManager;

        public class Migrate {
          public static void main(String[] args) {
            int timeout = Integer.parseInt(System.getenv("LOGIN_TIMEOUT"));
            DriverManager.setLoginTimeout(timeout);
            try (var db = DriverManager.getConnection(System.getenv("JDBC_URL"), "shop", System.getenv("DB_PASSWORD"))) {
              System.out.println("connected");
            } catch (Exception error) {
              throw new IllegalStateException("The migration failed", error);
            }
          }
        }
    log: |
      Picked up JAVA_TOOL_OPTIONS: -Xms64m -Xmx512Mi
      Invalid maximum heap size: -Xmx512Mi
      Error: Could not create the Java Virtual Machine.
      Error: A fatal exception has occurred. Program will exit.
    decisive: 'Invalid maximum heap size: -Xmx512Mi'
    setting: {env: JAVA_TOOL_OPTIONS}
