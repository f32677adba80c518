program: ZooKeeper 3.8, from Debian
language: Java
failures:
  - mistake: a wrong type
    rejected: true
    command: [java, -Xmx256m, -cp, '/usr/share/java/zookeeper.jar:/usr/share/java/slf4j-simple.jar', org.apache.zookeeper.server.quorum.QuorumPeerMain, /conf/zoo.cfg]
    files:
      /conf/zoo.cfg: |
        tickTime=2s
        initLimit=10
        syncLimit=5
        dataDir=/data
        clientPort=2181
        maxClientCnxns=60
        autopurge.snapRetainCount=3
        4lw.commands.whitelist=ruok,srvr,mntr
        admin.enableServer=false
    log: |
      [main] INFO org.apache.zookeeper.server.quorum.QuorumPeerConfig - Reading configuration from: /conf/zoo.cfg
      [main] ERROR org.apache.zookeeper.server.quorum.QuorumPeerMain - Invalid config, exiting abnormally
      org.apache.zookeeper.server.quorum.QuorumPeerConfig$ConfigException: Error processing /conf/zoo.cfg
      	at org.apache.zookeeper.server.quorum.QuorumPeerConfig.parse(QuorumPeerConfig.java:198)
      	at org.apache.zookeeper.server.quorum.QuorumPeerMain.initializeAndRun(QuorumPeerMain.java:125)
      	at org.apache.zookeeper.server.quorum.QuorumPeerMain.main(QuorumPeerMain.java:91)
      Caused by: java.lang.NumberFormatException: For input string: "2s"
      	at java.base/java.lang.NumberFormatException.forInputString(NumberFormatException.java:67)
      	at java.base/java.lang.Integer.parseInt(Integer.java:668)
      	at java.base/java.lang.Integer.parseInt(Integer.java:786)
      	at org.apache.zookeeper.server.quorum.QuorumPeerConfig.parseProperties(QuorumPeerConfig.java:304)
      	at org.apache.zookeeper.server.quorum.QuorumPeerConfig.parse(QuorumPeerConfig.java:194)
      	... 2 more
      Invalid config, exiting abnormally
      [main] INFO org.apache.zookeeper.audit.ZKAuditProvider - ZooKeeper audit is disabled.
      [main] ERROR org.apache.zookeeper.util.ServiceUtils - Exiting JVM with code 2
    decisive: 'For input string: "2s"'
    setting: {file: /conf/zoo.cfg, line: 1}
  - mistake: a misspelt key
    rejected: true
    command: [java, -Xmx256m, -cp, '/usr/share/java/zookeeper.jar:/usr/share/java/slf4j-simple.jar', org.apache.zookeeper.server.quorum.QuorumPeerMain, /conf/zoo.cfg]
    files:
      /conf/zoo.cfg: |
        tickTime=2000
        initLimit=10
        syncLimit=5
        datadir=/data
        clientPort=2181
        maxClientCnxns=60
        autopurge.snapRetainCount=3
        4lw.commands.whitelist=ruok,srvr,mntr
        admin.enableServer=false
    log: |
      [main] INFO org.apache.zookeeper.server.quorum.QuorumPeerConfig - Reading configuration from: /conf/zoo.cfg
      [main] ERROR org.apache.zookeeper.server.quorum.QuorumPeerMain - Invalid config, exiting abnormally
      org.apache.zookeeper.server.quorum.QuorumPeerConfig$ConfigException: Error processing /conf/zoo.cfg
      	at org.apache.zookeeper.server.quorum.QuorumPeerConfig.parse(QuorumPeerConfig.java:198)
      	at org.apache.zookeeper.server.quorum.QuorumPeerMain.initializeAndRun(QuorumPeerMain.java:125)
      	at org.apache.zookeeper.server.quorum.QuorumPeerMain.main(QuorumPeerMain.java:91)
      Caused by: java.lang.IllegalArgumentException: dataDir is not set
      	at org.apache.zookeeper.server.quorum.QuorumPeerConfig.parseProperties(QuorumPeerConfig.java:424)
      	at org.apache.zookeeper.server.quorum.QuorumPeerConfig.parse(QuorumPeerConfig.java:194)
      	... 2 more
      Invalid config, exiting abnormally
      [main] INFO org.apache.zookeeper.audit.ZKAuditProvider - ZooKeeper audit is disabled.
      [main] ERROR org.apache.zookeeper.util.ServiceUtils - Exiting JVM with code 2
    decisive: dataDir is not set
    setting: {file: /conf/zoo.cfg, line: 4}
  - mistake: a bad syntax
    rejected: true
    command: [java, -Xmx256m, -cp, '/usr/share/java/zookeeper.jar:/usr/share/java/slf4j-simple.jar', org.apache.zookeeper.server.quorum.QuorumPeerMain, /conf/zoo.cfg]
    files:
      /conf/zoo.cfg: |
        tickTime=2000
        initLimit=10
        syncLimit=5
        dataDir=/data
        clientPort=2181
        maxClientCnxns=60
        autopurge.snapRetainCount=3
        4lw.commands.whitelist=ruok,srvr,mntr
        admin.enableServer=false
        server.1=demo-0:2888:3888
        server.2=demo-1:2888
        server.3=demo-2:2888:3888
      /data/myid: |
        1
    log: |
      [main] INFO org.apache.zookeeper.server.quorum.QuorumPeerConfig - Reading configuration from: /conf/zoo.cfg
      [main] INFO org.apache.zookeeper.server.quorum.QuorumPeerConfig - clientPortAddress is 0.0.0.0:2181
      [main] INFO org.apache.zookeeper.server.quorum.QuorumPeerConfig - secureClientPort is not set
      [main] INFO org.apache.zookeeper.server.quorum.QuorumPeerConfig - observerMasterPort is not set
      [main] INFO org.apache.zookeeper.server.quorum.QuorumPeerConfig - metricsProvider.className is org.apache.zookeeper.metrics.impl.DefaultMetricsProvider
      [main] ERROR org.apache.zookeeper.server.quorum.QuorumPeerMain - Invalid config, exiting abnormally
      org.apache.zookeeper.server.quorum.QuorumPeerConfig$ConfigException: demo-1:2888 does not have the form server_config or server_config;client_config where server_config is the pipe separated list of host:port:port or host:port:port:type and client_config is port or host:port
      	at org.apache.zookeeper.server.quorum.QuorumPeer$QuorumServer.initializeWithAddressString(QuorumPeer.java:341)
      	at org.apache.zookeeper.server.quorum.QuorumPeer$QuorumServer.<init>(QuorumPeer.java:280)
      	at org.apache.zookeeper.server.quorum.QuorumPeer$QuorumServer.<init>(QuorumPeer.java:275)
      	at org.apache.zookeeper.server.quorum.flexible.QuorumMaj.<init>(QuorumMaj.java:96)
      	at org.apache.zookeeper.server.quorum.QuorumPeerConfig.createQuorumVerifier(QuorumPeerConfig.java:654)
      	at org.apache.zookeeper.server.quorum.QuorumPeerConfig.createQuorumVerifier(QuorumPeerConfig.java:640)
      	at org.apache.zookeeper.server.quorum.QuorumPeerConfig.parseDynamicConfig(QuorumPeerConfig.java:685)
      	at org.apache.zookeeper.server.quorum.QuorumPeerConfig.setupQuorumPeerConfig(QuorumPeerConfig.java:659)
      	at org.apache.zookeeper.server.quorum.QuorumPeerConfig.parseProperties(QuorumPeerConfig.java:487)
      	at org.apache.zookeeper.server.quorum.QuorumPeerConfig.parse(QuorumPeerConfig.java:194)
      	at org.apache.zookeeper.server.quorum.QuorumPeerMain.initializeAndRun(QuorumPeerMain.java:125)
      	at org.apache.zookeeper.server.quorum.QuorumPeerMain.main(QuorumPeerMain.java:91)
      Invalid config, exiting abnormally
      [main] INFO org.apache.zookeeper.audit.ZKAuditProvider - ZooKeeper audit is disabled.
      [main] ERROR org.apache.zookeeper.util.ServiceUtils - Exiting JVM with code 2
    decisive: demo-1:2888 does not have the form
    setting: {file: /conf/zoo.cfg, line: 11}
  - mistake: an absent class
    command: [java, -Xmx256m, -cp, '/usr/share/java/zookeeper.jar:/usr/share/java/slf4j-simple.jar', org.apache.zookeeper.server.quorum.QuorumPeerMain, /conf/zoo.cfg]
    files:
      /conf/zoo.cfg: |
        tickTime=2000
        initLimit=10
        syncLimit=5
        dataDir=/data
        clientPort=2181
        maxClientCnxns=60
        autopurge.snapRetainCount=3
        4lw.commands.whitelist=ruok,srvr,mntr
        admin.enableServer=false
        metricsProvider.className=org.apache.zookeeper.metrics.PrometheusMetricsProvider
    log: |
      [main] INFO org.apache.zookeeper.server.quorum.QuorumPeerConfig - Reading configuration from: /conf/zoo.cfg
      [main] INFO org.apache.zookeeper.server.quorum.QuorumPeerConfig - clientPortAddress is 0.0.0.0:2181
      [main] INFO org.apache.zookeeper.server.quorum.QuorumPeerConfig - secureClientPort is not set
      [main] INFO org.apache.zookeeper.server.quorum.QuorumPeerConfig - observerMasterPort is not set
      [main] INFO org.apache.zookeeper.server.quorum.QuorumPeerConfig - metricsProvider.className is org.apache.zookeeper.metrics.PrometheusMetricsProvider
      [main] ERROR org.apache.zookeeper.server.quorum.QuorumPeerMain - Invalid config, exiting abnormally
      org.apache.zookeeper.server.quorum.QuorumPeerConfig$ConfigException: Error processing /conf/zoo.cfg
      	at org.apache.zookeeper.server.quorum.QuorumPeerConfig.parse(QuorumPeerConfig.java:198)
      	at org.apache.zookeeper.server.quorum.QuorumPeerMain.initializeAndRun(QuorumPeerMain.java:125)
      	at org.apache.zookeeper.server.quorum.QuorumPeerMain.main(QuorumPeerMain.java:91)
      Caused by: java.lang.IllegalArgumentException: metrics provider class was not found
      	at org.apache.zookeeper.server.quorum.QuorumPeerConfig.parseProperties(QuorumPeerConfig.java:481)
      	at org.apache.zookeeper.server.quorum.QuorumPeerConfig.parse(QuorumPeerConfig.java:194)
      	... 2 more
      Caused by: java.lang.ClassNotFoundException: org.apache.zookeeper.metrics.PrometheusMetricsProvider
      	at java.base/jdk.internal.loader.BuiltinClassLoader.loadClass(BuiltinClassLoader.java:641)
      	at java.base/jdk.internal.loader.ClassLoaders$AppClassLoader.loadClass(ClassLoaders.java:188)
      	at java.base/java.lang.ClassLoader.loadClass(ClassLoader.java:525)
      	at java.base/java.lang.Class.forName0(Native Method)
      	at java.base/java.lang.Class.forName(Class.java:467)
      	at org.apache.zookeeper.server.quorum.QuorumPeerConfig.parseProperties(QuorumPeerConfig.java:479)
      	... 3 more
      Invalid config, exiting abnormally
      [main] INFO org.apache.zookeeper.audit.ZKAuditProvider - ZooKeeper audit is disabled.
      [main] ERROR org.apache.zookeeper.util.ServiceUtils - Exiting JVM with code 2
    decisive: metrics provider class was not found
    setting: {file: /conf/zoo.cfg, line: 10}
