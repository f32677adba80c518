image:
  repository: eclipse-temurin
  tag: "17"
containerPort: 8080
container:
  command:
    - java
    - -Xmx96m
    - -XX:+UseSerialGC
    - -XX:TieredStopAtLevel=1
    - -Dledger.settings=/etc/ledger/ledger.properties
    - --class-path=/usr/share/java/postgresql.jar
    - --source=17
    - /srv/ledger/Ledger
vars:
  HTTP_PORT: "8080"
  DATABASE_URL: jdbc:postgresql://localhost:5432/ledger
  DATABASE_USER: ledger
  DATABASE_PASSWORD: quartz-willow-29
resources:
  ignoreLimits: true
  ignore: true
podDisruptionBudgetEnabled: false
probe:
  enabled: true
  path: /healthz
  settings:
    periodSeconds: 2
podSpec:
  initContainers:
    - name: database
      image: postgres:15
      restartPolicy: Always
      env:
        - name: POSTGRES_USER
          value: ledger
        - name: POSTGRES_PASSWORD
          value: quartz-willow-29
      startupProbe:
        periodSeconds: 1
        failureThreshold: 60
        exec:
          command: [pg_isready, --host=localhost]
volumes:
  - name: settings
    path: /etc/ledger
    fileName: ledger.properties
    fileContent: |
      pool.size=4
      report.interval=PT15M
  - name: code
    path: /srv/ledger
    fileName: Ledger
    fileContent: |
      #!/usr/bin/env java
      public class Ledger {
        public static void main(String[] args) throws Exception {
          var settings = new java.util.Properties();
          settings.load(new java.io.FileReader(System.getProperty("ledger.settings")));
          int poolSize = Integer.parseInt(settings.getProperty("pool.size"));
          var interval = java.time.Duration.parse(settings.getProperty("report.interval"));
          java.sql.DriverManager.getConnection(System.getenv("DATABASE_URL"), System.getenv("DATABASE_USER"), System.getenv("DATABASE_PASSWORD")).close();
          var address = new java.net.InetSocketAddress(Integer.parseInt(System.getenv("HTTP_PORT")));
          var server = com.sun.net.httpserver.HttpServer.create(address, poolSize);
          server.createContext("/healthz", exchange -> exchange.sendResponseHeaders(204, -1));
          server.start();
        }
      }
