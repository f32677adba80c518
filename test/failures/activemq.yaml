program: ActiveMQ 5.17, from Debian
language: Java
failures:
  - mistake: a bad syntax
    rejected: true
    command: [java, -Dactivemq.home=/usr/share/activemq, -Dactivemq.base=/tmp, -jar, /usr/share/activemq/bin/activemq.jar, start, 'xbean:file:/conf/activemq.xml']
    files:
      /conf/activemq.xml: |
        <beans xmlns="http://www.springframework.org/schema/beans" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
          xsi:schemaLocation="http://www.springframework.org/schema/beans http://www.springframework.org/schema/beans/spring-beans.xsd
          http://activemq.apache.org/schema/core http://activemq.apache.org/schema/core/activemq-core.xsd">
          <broker xmlns="http://activemq.apache.org/schema/core" brokerName="demo" persistent="false" useJmx="false">
            <transportConnectors>
              <transportConnector name="openwire" uri="tcp://0.0.0.0:61616">
            </transportConnectors>
          </broker>
        </beans>
    log: |
      Java Runtime: Debian 17.0.15 /usr/lib/jvm/java-17-openjdk-amd64
        Heap sizes: current=397312k  free=392636k  max=6172672k
          JVM args: -Dactivemq.home=/usr/share/activemq -Dactivemq.base=/tmp
      Extensions classpath:
        [/tmp/lib,/usr/share/activemq/lib,/tmp/lib/camel,/tmp/lib/optional,/tmp/lib/web,/tmp/lib/extra,/usr/share/activemq/lib/camel,/usr/share/activemq/lib/optional,/usr/share/activemq/lib/web,/usr/share/activemq/lib/extra]
      ACTIVEMQ_HOME: /usr/share/activemq
      ACTIVEMQ_BASE: /tmp
      ACTIVEMQ_CONF: /tmp/conf
      ACTIVEMQ_DATA: /tmp/data
      Loading message broker from: xbean:file:/conf/activemq.xml
      log4j:WARN No appenders could be found for logger (org.apache.activemq.xbean.XBeanBrokerFactory).
      log4j:WARN Please initialize the log4j system properly.
      log4j:WARN See http://logging.apache.org/log4j/1.2/faq.html#noconfig for more info.
      ERROR: java.lang.RuntimeException: Failed to execute start task. Reason: org.springframework.beans.factory.xml.XmlBeanDefinitionStoreException: Line 7 in XML document from URL [file:/conf/activemq.xml] is invalid; nested exception is org.xml.sax.SAXParseException; lineNumber: 7; columnNumber: 25; The end-tag for element type "transportConnector" must end with a '>' delimiter.
      java.lang.RuntimeException: Failed to execute start task. Reason: org.springframework.beans.factory.xml.XmlBeanDefinitionStoreException: Line 7 in XML document from URL [file:/conf/activemq.xml] is invalid; nested exception is org.xml.sax.SAXParseException; lineNumber: 7; columnNumber: 25; The end-tag for element type "transportConnector" must end with a '>' delimiter.
      	at org.apache.activemq.console.command.StartCommand.runTask(StartCommand.java:91)
      	at org.apache.activemq.console.command.AbstractCommand.execute(AbstractCommand.java:63)
      	at org.apache.activemq.console.command.ShellCommand.runTask(ShellCommand.java:154)
      	at org.apache.activemq.console.command.AbstractCommand.execute(AbstractCommand.java:63)
      	at org.apache.activemq.console.command.ShellCommand.main(ShellCommand.java:104)
      	at java.base/jdk.internal.reflect.NativeMethodAccessorImpl.invoke0(Native Method)
      	at java.base/jdk.internal.reflect.NativeMethodAccessorImpl.invoke(NativeMethodAccessorImpl.java:77)
      	at java.base/jdk.internal.reflect.DelegatingMethodAccessorImpl.invoke(DelegatingMethodAccessorImpl.java:43)
      	at java.base/java.lang.reflect.Method.invoke(Method.java:569)
      	at org.apache.activemq.console.Main.runTaskClass(Main.java:262)
      	at org.apache.activemq.console.Main.main(Main.java:115)
      Caused by: org.springframework.beans.factory.xml.XmlBeanDefinitionStoreException: Line 7 in XML document from URL [file:/conf/activemq.xml] is invalid; nested exception is org.xml.sax.SAXParseException; lineNumber: 7; columnNumber: 25; The end-tag for element type "transportConnector" must end with a '>' delimiter.
      	at org.springframework.beans.factory.xml.XmlBeanDefinitionReader.doLoadBeanDefinitions(XmlBeanDefinitionReader.java:399)
      	at org.springframework.beans.factory.xml.XmlBeanDefinitionReader.loadBeanDefinitions(XmlBeanDefinitionReader.java:336)
      	at org.springframework.beans.factory.xml.XmlBeanDefinitionReader.loadBeanDefinitions(XmlBeanDefinitionReader.java:304)
      	at org.apache.xbean.spring.context.ResourceXmlApplicationContext.loadBeanDefinitions(ResourceXmlApplicationContext.java:111)
      	at org.apache.xbean.spring.context.ResourceXmlApplicationContext.loadBeanDefinitions(ResourceXmlApplicationContext.java:104)
      	at org.springframework.context.support.AbstractRefreshableApplicationContext.refreshBeanFactory(AbstractRefreshableApplicationContext.java:126)
      	at org.springframework.context.support.AbstractApplicationContext.obtainFreshBeanFactory(AbstractApplicationContext.java:614)
      	at org.springframework.context.support.AbstractApplicationContext.refresh(AbstractApplicationContext.java:514)
      	at org.apache.xbean.spring.context.ResourceXmlApplicationContext.<init>(ResourceXmlApplicationContext.java:64)
      	at org.apache.xbean.spring.context.ResourceXmlApplicationContext.<init>(ResourceXmlApplicationContext.java:52)
      	at org.apache.activemq.xbean.XBeanBrokerFactory$1.<init>(XBeanBrokerFactory.java:104)
      	at org.apache.activemq.xbean.XBeanBrokerFactory.createApplicationContext(XBeanBrokerFactory.java:104)
      	at org.apache.activemq.xbean.XBeanBrokerFactory.createBroker(XBeanBrokerFactory.java:67)
      	at org.apache.activemq.broker.BrokerFactory.createBroker(BrokerFactory.java:71)
      	at org.apache.activemq.broker.BrokerFactory.createBroker(BrokerFactory.java:54)
      	at org.apache.activemq.console.command.StartCommand.runTask(StartCommand.java:87)
      	... 10 more
      Caused by: org.xml.sax.SAXParseException; lineNumber: 7; columnNumber: 25; The end-tag for element type "transportConnector" must end with a '>' delimiter.
      	at java.xml/com.sun.org.apache.xerces.internal.util.ErrorHandlerWrapper.createSAXParseException(ErrorHandlerWrapper.java:204)
      	at java.xml/com.sun.org.apache.xerces.internal.util.ErrorHandlerWrapper.fatalError(ErrorHandlerWrapper.java:178)
      	at java.xml/com.sun.org.apache.xerces.internal.impl.XMLErrorReporter.reportError(XMLErrorReporter.java:400)
      	at java.xml/com.sun.org.apache.xerces.internal.impl.XMLErrorReporter.reportError(XMLErrorReporter.java:327)
      	at java.xml/com.sun.org.apache.xerces.internal.impl.XMLScanner.reportFatalError(XMLScanner.java:1465)
      	at java.xml/com.sun.org.apache.xerces.internal.impl.XMLDocumentFragmentScannerImpl.scanEndElement(XMLDocumentFragmentScannerImpl.java:1701)
      	at java.xml/com.sun.org.apache.xerces.internal.impl.XMLDocumentFragmentScannerImpl$FragmentContentDriver.next(XMLDocumentFragmentScannerImpl.java:2899)
      	at java.xml/com.sun.org.apache.xerces.internal.impl.XMLDocumentScannerImpl.next(XMLDocumentScannerImpl.java:605)
      	at java.xml/com.sun.org.apache.xerces.internal.impl.XMLNSDocumentScannerImpl.next(XMLNSDocumentScannerImpl.java:112)
      	at java.xml/com.sun.org.apache.xerces.internal.impl.XMLDocumentFragmentScannerImpl.scanDocument(XMLDocumentFragmentScannerImpl.java:542)
      	at java.xml/com.sun.org.apache.xerces.internal.parsers.XML11Configuration.parse(XML11Configuration.java:889)
      	at java.xml/com.sun.org.apache.xerces.internal.parsers.XML11Configuration.parse(XML11Configuration.java:825)
      	at java.xml/com.sun.org.apache.xerces.internal.parsers.XMLParser.parse(XMLParser.java:141)
      	at java.xml/com.sun.org.apache.xerces.internal.parsers.DOMParser.parse(DOMParser.java:247)
      	at java.xml/com.sun.org.apache.xerces.internal.jaxp.DocumentBuilderImpl.parse(DocumentBuilderImpl.java:342)
      	at org.springframework.beans.factory.xml.DefaultDocumentLoader.loadDocument(DefaultDocumentLoader.java:76)
      	at org.springframework.beans.factory.xml.XmlBeanDefinitionReader.doLoadDocument(XmlBeanDefinitionReader.java:429)
      	at org.springframework.beans.factory.xml.XmlBeanDefinitionReader.doLoadBeanDefinitions(XmlBeanDefinitionReader.java:391)
      	... 25 more
      ERROR: org.springframework.beans.factory.xml.XmlBeanDefinitionStoreException: Line 7 in XML document from URL [file:/conf/activemq.xml] is invalid; nested exception is org.xml.sax.SAXParseException; lineNumber: 7; columnNumber: 25; The end-tag for element type "transportConnector" must end with a '>' delimiter.
      org.springframework.beans.factory.xml.XmlBeanDefinitionStoreException: Line 7 in XML document from URL [file:/conf/activemq.xml] is invalid; nested exception is org.xml.sax.SAXParseException; lineNumber: 7; columnNumber: 25; The end-tag for element type "transportConnector" must end with a '>' delimiter.
      	at org.springframework.beans.factory.xml.XmlBeanDefinitionReader.doLoadBeanDefinitions(XmlBeanDefinitionReader.java:399)
      	at org.springframework.beans.factory.xml.XmlBeanDefinitionReader.loadBeanDefinitions(XmlBeanDefinitionReader.java:336)
      	at org.springframework.beans.factory.xml.XmlBeanDefinitionReader.loadBeanDefinitions(XmlBeanDefinitionReader.java:304)
      	at org.apache.xbean.spring.context.ResourceXmlApplicationContext.loadBeanDefinitions(ResourceXmlApplicationContext.java:111)
      	at org.apache.xbean.spring.context.ResourceXmlApplicationContext.loadBeanDefinitions(ResourceXmlApplicationContext.java:104)
      	at org.springframework.context.support.AbstractRefreshableApplicationContext.refreshBeanFactory(AbstractRefreshableApplicationContext.java:126)
      	at org.springframework.context.support.AbstractApplicationContext.obtainFreshBeanFactory(AbstractApplicationContext.java:614)
      	at org.springframework.context.support.AbstractApplicationContext.refresh(AbstractApplicationContext.java:514)
      	at org.apache.xbean.spring.context.ResourceXmlApplicationContext.<init>(ResourceXmlApplicationContext.java:64)
      	at org.apache.xbean.spring.context.ResourceXmlApplicationContext.<init>(ResourceXmlApplicationContext.java:52)
      	at org.apache.activemq.xbean.XBeanBrokerFactory$1.<init>(XBeanBrokerFactory.java:104)
      	at org.apache.activemq.xbean.XBeanBrokerFactory.createApplicationContext(XBeanBrokerFactory.java:104)
      	at org.apache.activemq.xbean.XBeanBrokerFactory.createBroker(XBeanBrokerFactory.java:67)
      	at org.apache.activemq.broker.BrokerFactory.createBroker(BrokerFactory.java:71)
      	at org.apache.activemq.broker.BrokerFactory.createBroker(BrokerFactory.java:54)
      	at org.apache.activemq.console.command.StartCommand.runTask(StartCommand.java:87)
      	at org.apache.activemq.console.command.AbstractCommand.execute(AbstractCommand.java:63)
      	at org.apache.activemq.console.command.ShellCommand.runTask(ShellCommand.java:154)
      	at org.apache.activemq.console.command.AbstractCommand.execute(AbstractCommand.java:63)
      	at org.apache.activemq.console.command.ShellCommand.main(ShellCommand.java:104)
      	at java.base/jdk.internal.reflect.NativeMethodAccessorImpl.invoke0(Native Method)
      	at java.base/jdk.internal.reflect.NativeMethodAccessorImpl.invoke(NativeMethodAccessorImpl.java:77)
      	at java.base/jdk.internal.reflect.DelegatingMethodAccessorImpl.invoke(DelegatingMethodAccessorImpl.java:43)
      	at java.base/java.lang.reflect.Method.invoke(Method.java:569)
      	at org.apache.activemq.console.Main.runTaskClass(Main.java:262)
      	at org.apache.activemq.console.Main.main(Main.java:115)
      Caused by: org.xml.sax.SAXParseException; lineNumber: 7; columnNumber: 25; The end-tag for element type "transportConnector" must end with a '>' delimiter.
      	at java.xml/com.sun.org.apache.xerces.internal.util.ErrorHandlerWrapper.createSAXParseException(ErrorHandlerWrapper.java:204)
      	at java.xml/com.sun.org.apache.xerces.internal.util.ErrorHandlerWrapper.fatalError(ErrorHandlerWrapper.java:178)
      	at java.xml/com.sun.org.apache.xerces.internal.impl.XMLErrorReporter.reportError(XMLErrorReporter.java:400)
      	at java.xml/com.sun.org.apache.xerces.internal.impl.XMLErrorReporter.reportError(XMLErrorReporter.java:327)
      	at java.xml/com.sun.org.apache.xerces.internal.impl.XMLScanner.reportFatalError(XMLScanner.java:1465)
      	at java.xml/com.sun.org.apache.xerces.internal.impl.XMLDocumentFragmentScannerImpl.scanEndElement(XMLDocumentFragmentScannerImpl.java:1701)
      	at java.xml/com.sun.org.apache.xerces.internal.impl.XMLDocumentFragmentScannerImpl$FragmentContentDriver.next(XMLDocumentFragmentScannerImpl.java:2899)
      	at java.xml/com.sun.org.apache.xerces.internal.impl.XMLDocumentScannerImpl.next(XMLDocumentScannerImpl.java:605)
      	at java.xml/com.sun.org.apache.xerces.internal.impl.XMLNSDocumentScannerImpl.next(XMLNSDocumentScannerImpl.java:112)
      	at java.xml/com.sun.org.apache.xerces.internal.impl.XMLDocumentFragmentScannerImpl.scanDocument(XMLDocumentFragmentScannerImpl.java:542)
      	at java.xml/com.sun.org.apache.xerces.internal.parsers.XML11Configuration.parse(XML11Configuration.java:889)
      	at java.xml/com.sun.org.apache.xerces.internal.parsers.XML11Configuration.parse(XML11Configuration.java:825)
      	at java.xml/com.sun.org.apache.xerces.internal.parsers.XMLParser.parse(XMLParser.java:141)
      	at java.xml/com.sun.org.apache.xerces.internal.parsers.DOMParser.parse(DOMParser.java:247)
      	at java.xml/com.sun.org.apache.xerces.internal.jaxp.DocumentBuilderImpl.parse(DocumentBuilderImpl.java:342)
      	at org.springframework.beans.factory.xml.DefaultDocumentLoader.loadDocument(DefaultDocumentLoader.java:76)
      	at org.springframework.beans.factory.xml.XmlBeanDefinitionReader.doLoadDocument(XmlBeanDefinitionReader.java:429)
      	at org.springframework.beans.factory.xml.XmlBeanDefinitionReader.doLoadBeanDefinitions(XmlBeanDefinitionReader.java:391)
      	... 25 more
    decisive: element type "transportConnector" must end with
    setting: {file: /conf/activemq.xml, line: 6}
  - mistake: a misspelt scheme
    rejected: true
    command: [java, -Dactivemq.home=/usr/share/activemq, -Dactivemq.base=/tmp, -jar, /usr/share/activemq/bin/activemq.jar, start, 'xbean:file:/conf/activemq.xml']
    files:
      /conf/activemq.xml: |
        <beans xmlns="http://www.springframework.org/schema/beans" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
          xsi:schemaLocation="http://www.springframework.org/schema/beans http://www.springframework.org/schema/beans/spring-beans.xsd
          http://activemq.apache.org/schema/core http://activemq.apache.org/schema/core/activemq-core.xsd">
          <broker xmlns="http://activemq.apache.org/schema/core" brokerName="demo" persistent="false" useJmx="false">
            <transportConnectors>
              <transportConnector name="openwire" uri="tpc://0.0.0.0:61616"/>
            </transportConnectors>
          </broker>
        </beans>
    log: |
      Java Runtime: Debian 17.0.15 /usr/lib/jvm/java-17-openjdk-amd64
        Heap sizes: current=397312k  free=392636k  max=6172672k
          JVM args: -Dactivemq.home=/usr/share/activemq -Dactivemq.base=/tmp
      Extensions classpath:
        [/tmp/lib,/usr/share/activemq/lib,/tmp/lib/camel,/tmp/lib/optional,/tmp/lib/web,/tmp/lib/extra,/usr/share/activemq/lib/camel,/usr/share/activemq/lib/optional,/usr/share/activemq/lib/web,/usr/share/activemq/lib/extra]
      ACTIVEMQ_HOME: /usr/share/activemq
      ACTIVEMQ_BASE: /tmp
      ACTIVEMQ_CONF: /tmp/conf
      ACTIVEMQ_DATA: /tmp/data
      Loading message broker from: xbean:file:/conf/activemq.xml
      log4j:WARN No appenders could be found for logger (org.apache.activemq.xbean.XBeanBrokerFactory).
      log4j:WARN Please initialize the log4j system properly.
      log4j:WARN See http://logging.apache.org/log4j/1.2/faq.html#noconfig for more info.
      ERROR: java.lang.RuntimeException: Failed to execute start task. Reason: org.springframework.beans.factory.BeanCreationException: Error creating bean with name 'org.apache.activemq.xbean.XBeanBrokerService#0' defined in URL [file:/conf/activemq.xml]: Invocation of init method failed; nested exception is java.io.IOException: Transport scheme NOT recognized: [tpc]
      java.lang.RuntimeException: Failed to execute start task. Reason: org.springframework.beans.factory.BeanCreationException: Error creating bean with name 'org.apache.activemq.xbean.XBeanBrokerService#0' defined in URL [file:/conf/activemq.xml]: Invocation of init method failed; nested exception is java.io.IOException: Transport scheme NOT recognized: [tpc]
      	at org.apache.activemq.console.command.StartCommand.runTask(StartCommand.java:91)
      	at org.apache.activemq.console.command.AbstractCommand.execute(AbstractCommand.java:63)
      	at org.apache.activemq.console.command.ShellCommand.runTask(ShellCommand.java:154)
      	at org.apache.activemq.console.command.AbstractCommand.execute(AbstractCommand.java:63)
      	at org.apache.activemq.console.command.ShellCommand.main(ShellCommand.java:104)
      	at java.base/jdk.internal.reflect.NativeMethodAccessorImpl.invoke0(Native Method)
      	at java.base/jdk.internal.reflect.NativeMethodAccessorImpl.invoke(NativeMethodAccessorImpl.java:77)
      	at java.base/jdk.internal.reflect.DelegatingMethodAccessorImpl.invoke(DelegatingMethodAccessorImpl.java:43)
      	at java.base/java.lang.reflect.Method.invoke(Method.java:569)
      	at org.apache.activemq.console.Main.runTaskClass(Main.java:262)
      	at org.apache.activemq.console.Main.main(Main.java:115)
      Caused by: org.springframework.beans.factory.BeanCreationException: Error creating bean with name 'org.apache.activemq.xbean.XBeanBrokerService#0' defined in URL [file:/conf/activemq.xml]: Invocation of init method failed; nested exception is java.io.IOException: Transport scheme NOT recognized: [tpc]
      	at org.springframework.beans.factory.support.AbstractAutowireCapableBeanFactory.initializeBean(AbstractAutowireCapableBeanFactory.java:1619)
      	at org.springframework.beans.factory.support.AbstractAutowireCapableBeanFactory.doCreateBean(AbstractAutowireCapableBeanFactory.java:553)
      	at org.springframework.beans.factory.support.AbstractAutowireCapableBeanFactory.createBean(AbstractAutowireCapableBeanFactory.java:481)
      	at org.springframework.beans.factory.support.AbstractBeanFactory$1.getObject(AbstractBeanFactory.java:312)
      	at org.springframework.beans.factory.support.DefaultSingletonBeanRegistry.getSingleton(DefaultSingletonBeanRegistry.java:230)
      	at org.springframework.beans.factory.support.AbstractBeanFactory.doGetBean(AbstractBeanFactory.java:308)
      	at org.springframework.beans.factory.support.AbstractBeanFactory.getBean(AbstractBeanFactory.java:197)
      	at org.springframework.beans.factory.support.DefaultListableBeanFactory.preInstantiateSingletons(DefaultListableBeanFactory.java:756)
      	at org.springframework.context.support.AbstractApplicationContext.finishBeanFactoryInitialization(AbstractApplicationContext.java:867)
      	at org.springframework.context.support.AbstractApplicationContext.refresh(AbstractApplicationContext.java:542)
      	at org.apache.xbean.spring.context.ResourceXmlApplicationContext.<init>(ResourceXmlApplicationContext.java:64)
      	at org.apache.xbean.spring.context.ResourceXmlApplicationContext.<init>(ResourceXmlApplicationContext.java:52)
      	at org.apache.activemq.xbean.XBeanBrokerFactory$1.<init>(XBeanBrokerFactory.java:104)
      	at org.apache.activemq.xbean.XBeanBrokerFactory.createApplicationContext(XBeanBrokerFactory.java:104)
      	at org.apache.activemq.xbean.XBeanBrokerFactory.createBroker(XBeanBrokerFactory.java:67)
      	at org.apache.activemq.broker.BrokerFactory.createBroker(BrokerFactory.java:71)
      	at org.apache.activemq.broker.BrokerFactory.createBroker(BrokerFactory.java:54)
      	at org.apache.activemq.console.command.StartCommand.runTask(StartCommand.java:87)
      	... 10 more
      Caused by: java.io.IOException: Transport scheme NOT recognized: [tpc]
      	at org.apache.activemq.util.IOExceptionSupport.create(IOExceptionSupport.java:30)
      	at org.apache.activemq.transport.TransportFactory.findTransportFactory(TransportFactory.java:185)
      	at org.apache.activemq.transport.TransportFactorySupport.bind(TransportFactorySupport.java:32)
      	at org.apache.activemq.broker.TransportConnector.createTransportServer(TransportConnector.java:336)
      	at org.apache.activemq.broker.TransportConnector.getServer(TransportConnector.java:146)
      	at org.apache.activemq.broker.TransportConnector.start(TransportConnector.java:213)
      	at org.apache.activemq.broker.BrokerService.startTransportConnector(BrokerService.java:2725)
      	at org.apache.activemq.broker.BrokerService.startAllConnectors(BrokerService.java:2618)
      	at org.apache.activemq.broker.BrokerService.doStartBroker(BrokerService.java:757)
      	at org.apache.activemq.broker.BrokerService.startBroker(BrokerService.java:719)
      	at org.apache.activemq.broker.BrokerService.start(BrokerService.java:622)
      	at org.apache.activemq.xbean.XBeanBrokerService.afterPropertiesSet(XBeanBrokerService.java:73)
      	at java.base/jdk.internal.reflect.NativeMethodAccessorImpl.invoke0(Native Method)
      	at java.base/jdk.internal.reflect.NativeMethodAccessorImpl.invoke(NativeMethodAccessorImpl.java:77)
      	at java.base/jdk.internal.reflect.DelegatingMethodAccessorImpl.invoke(DelegatingMethodAccessorImpl.java:43)
      	at java.base/java.lang.reflect.Method.invoke(Method.java:569)
      	at org.springframework.beans.factory.support.AbstractAutowireCapableBeanFactory.invokeCustomInitMethod(AbstractAutowireCapableBeanFactory.java:1748)
      	at org.springframework.beans.factory.support.AbstractAutowireCapableBeanFactory.invokeInitMethods(AbstractAutowireCapableBeanFactory.java:1685)
      	at org.springframework.beans.factory.support.AbstractAutowireCapableBeanFactory.initializeBean(AbstractAutowireCapableBeanFactory.java:1615)
      	... 27 more
      Caused by: java.io.IOException: Could not find factory class for resource: META-INF/services/org/apache/activemq/transport/tpc
      	at org.apache.activemq.util.FactoryFinder$StandaloneObjectFactory.loadProperties(FactoryFinder.java:104)
      	at org.apache.activemq.util.FactoryFinder$StandaloneObjectFactory.create(FactoryFinder.java:61)
      	at org.apache.activemq.util.FactoryFinder.newInstance(FactoryFinder.java:154)
      	at org.apache.activemq.transport.TransportFactory.findTransportFactory(TransportFactory.java:182)
      	... 44 more
      ERROR: org.springframework.beans.factory.BeanCreationException: Error creating bean with name 'org.apache.activemq.xbean.XBeanBrokerService#0' defined in URL [file:/conf/activemq.xml]: Invocation of init method failed; nested exception is java.io.IOException: Transport scheme NOT recognized: [tpc]
      org.springframework.beans.factory.BeanCreationException: Error creating bean with name 'org.apache.activemq.xbean.XBeanBrokerService#0' defined in URL [file:/conf/activemq.xml]: Invocation of init method failed; nested exception is java.io.IOException: Transport scheme NOT recognized: [tpc]
      	at org.springframework.beans.factory.support.AbstractAutowireCapableBeanFactory.initializeBean(AbstractAutowireCapableBeanFactory.java:1619)
      	at org.springframework.beans.factory.support.AbstractAutowireCapableBeanFactory.doCreateBean(AbstractAutowireCapableBeanFactory.java:553)
      	at org.springframework.beans.factory.support.AbstractAutowireCapableBeanFactory.createBean(AbstractAutowireCapableBeanFactory.java:481)
      	at org.springframework.beans.factory.support.AbstractBeanFactory$1.getObject(AbstractBeanFactory.java:312)
      	at org.springframework.beans.factory.support.DefaultSingletonBeanRegistry.getSingleton(DefaultSingletonBeanRegistry.java:230)
      	at org.springframework.beans.factory.support.AbstractBeanFactory.doGetBean(AbstractBeanFactory.java:308)
      	at org.springframework.beans.factory.support.AbstractBeanFactory.getBean(AbstractBeanFactory.java:197)
      	at org.springframework.beans.factory.support.DefaultListableBeanFactory.preInstantiateSingletons(DefaultListableBeanFactory.java:756)
      	at org.springframework.context.support.AbstractApplicationContext.finishBeanFactoryInitialization(AbstractApplicationContext.java:867)
      	at org.springframework.context.support.AbstractApplicationContext.refresh(AbstractApplicationContext.java:542)
      	at org.apache.xbean.spring.context.ResourceXmlApplicationContext.<init>(ResourceXmlApplicationContext.java:64)
      	at org.apache.xbean.spring.context.ResourceXmlApplicationContext.<init>(ResourceXmlApplicationContext.java:52)
      	at org.apache.activemq.xbean.XBeanBrokerFactory$1.<init>(XBeanBrokerFactory.java:104)
      	at org.apache.activemq.xbean.XBeanBrokerFactory.createApplicationContext(XBeanBrokerFactory.java:104)
      	at org.apache.activemq.xbean.XBeanBrokerFactory.createBroker(XBeanBrokerFactory.java:67)
      	at org.apache.activemq.broker.BrokerFactory.createBroker(BrokerFactory.java:71)
      	at org.apache.activemq.broker.BrokerFactory.createBroker(BrokerFactory.java:54)
      	at org.apache.activemq.console.command.StartCommand.runTask(StartCommand.java:87)
      	at org.apache.activemq.console.command.AbstractCommand.execute(AbstractCommand.java:63)
      	at org.apache.activemq.console.command.ShellCommand.runTask(ShellCommand.java:154)
      	at org.apache.activemq.console.command.AbstractCommand.execute(AbstractCommand.java:63)
      	at org.apache.activemq.console.command.ShellCommand.main(ShellCommand.java:104)
      	at java.base/jdk.internal.reflect.NativeMethodAccessorImpl.invoke0(Native Method)
      	at java.base/jdk.internal.reflect.NativeMethodAccessorImpl.invoke(NativeMethodAccessorImpl.java:77)
      	at java.base/jdk.internal.reflect.DelegatingMethodAccessorImpl.invoke(DelegatingMethodAccessorImpl.java:43)
      	at java.base/java.lang.reflect.Method.invoke(Method.java:569)
      	at org.apache.activemq.console.Main.runTaskClass(Main.java:262)
      	at org.apache.activemq.console.Main.main(Main.java:115)
      Caused by: java.io.IOException: Transport scheme NOT recognized: [tpc]
      	at org.apache.activemq.util.IOExceptionSupport.create(IOExceptionSupport.java:30)
      	at org.apache.activemq.transport.TransportFactory.findTransportFactory(TransportFactory.java:185)
      	at org.apache.activemq.transport.TransportFactorySupport.bind(TransportFactorySupport.java:32)
      	at org.apache.activemq.broker.TransportConnector.createTransportServer(TransportConnector.java:336)
      	at org.apache.activemq.broker.TransportConnector.getServer(TransportConnector.java:146)
      	at org.apache.activemq.broker.TransportConnector.start(TransportConnector.java:213)
      	at org.apache.activemq.broker.BrokerService.startTransportConnector(BrokerService.java:2725)
      	at org.apache.activemq.broker.BrokerService.startAllConnectors(BrokerService.java:2618)
      	at org.apache.activemq.broker.BrokerService.doStartBroker(BrokerService.java:757)
      	at org.apache.activemq.broker.BrokerService.startBroker(BrokerService.java:719)
      	at org.apache.activemq.broker.BrokerService.start(BrokerService.java:622)
      	at org.apache.activemq.xbean.XBeanBrokerService.afterPropertiesSet(XBeanBrokerService.java:73)
      	at java.base/jdk.internal.reflect.NativeMethodAccessorImpl.invoke0(Native Method)
      	at java.base/jdk.internal.reflect.NativeMethodAccessorImpl.invoke(NativeMethodAccessorImpl.java:77)
      	at java.base/jdk.internal.reflect.DelegatingMethodAccessorImpl.invoke(DelegatingMethodAccessorImpl.java:43)
      	at java.base/java.lang.reflect.Method.invoke(Method.java:569)
      	at org.springframework.beans.factory.support.AbstractAutowireCapableBeanFactory.invokeCustomInitMethod(AbstractAutowireCapableBeanFactory.java:1748)
      	at org.springframework.beans.factory.support.AbstractAutowireCapableBeanFactory.invokeInitMethods(AbstractAutowireCapableBeanFactory.java:1685)
      	at org.springframework.beans.factory.support.AbstractAutowireCapableBeanFactory.initializeBean(AbstractAutowireCapableBeanFactory.java:1615)
      	... 27 more
      Caused by: java.io.IOException: Could not find factory class for resource: META-INF/services/org/apache/activemq/transport/tpc
      	at org.apache.activemq.util.FactoryFinder$StandaloneObjectFactory.loadProperties(FactoryFinder.java:104)
      	at org.apache.activemq.util.FactoryFinder$StandaloneObjectFactory.create(FactoryFinder.java:61)
      	at org.apache.activemq.util.FactoryFinder.newInstance(FactoryFinder.java:154)
      	at org.apache.activemq.transport.TransportFactory.findTransportFactory(TransportFactory.java:182)
      	... 44 more
    decisive: 'Transport scheme NOT recognized: [tpc]'
    setting: {file: /conf/activemq.xml, line: 6}
  - mistake: an absent file
    command: [java, -Dactivemq.home=/usr/share/activemq, -Dactivemq.base=/tmp, -jar, /usr/share/activemq/bin/activemq.jar, start, 'xbean:file:/conf/broker.xml']
    files:
      /conf/activemq.xml: |
        <beans xmlns="http://www.springframework.org/schema/beans" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
          xsi:schemaLocation="http://www.springframework.org/schema/beans http://www.springframework.org/schema/beans/spring-beans.xsd
          http://activemq.apache.org/schema/core http://activemq.apache.org/schema/core/activemq-core.xsd">
          <broker xmlns="http://activemq.apache.org/schema/core" brokerName="demo" persistent="false" useJmx="false">
            <transportConnectors>
              <transportConnector name="openwire" uri="tcp://0.0.0.0:61616"/>
            </transportConnectors>
          </broker>
        </beans>
    log: |
      Java Runtime: Debian 17.0.15 /usr/lib/jvm/java-17-openjdk-amd64
        Heap sizes: current=397312k  free=392636k  max=6172672k
          JVM args: -Dactivemq.home=/usr/share/activemq -Dactivemq.base=/tmp
      Extensions classpath:
        [/tmp/lib,/usr/share/activemq/lib,/tmp/lib/camel,/tmp/lib/optional,/tmp/lib/web,/tmp/lib/extra,/usr/share/activemq/lib/camel,/usr/share/activemq/lib/optional,/usr/share/activemq/lib/web,/usr/share/activemq/lib/extra]
      ACTIVEMQ_HOME: /usr/share/activemq
      ACTIVEMQ_BASE: /tmp
      ACTIVEMQ_CONF: /tmp/conf
      ACTIVEMQ_DATA: /tmp/data
      Loading message broker from: xbean:file:/conf/broker.xml
      log4j:WARN No appenders could be found for logger (org.apache.activemq.xbean.XBeanBrokerFactory).
      log4j:WARN Please initialize the log4j system properly.
      log4j:WARN See http://logging.apache.org/log4j/1.2/faq.html#noconfig for more info.
      ERROR: java.lang.RuntimeException: Failed to execute start task. Reason: org.springframework.beans.factory.BeanDefinitionStoreException: IOException parsing XML document from URL [file:/conf/broker.xml]; nested exception is java.io.FileNotFoundException: /conf/broker.xml (No such file or directory)
      java.lang.RuntimeException: Failed to execute start task. Reason: org.springframework.beans.factory.BeanDefinitionStoreException: IOException parsing XML document from URL [file:/conf/broker.xml]; nested exception is java.io.FileNotFoundException: /conf/broker.xml (No such file or directory)
      	at org.apache.activemq.console.command.StartCommand.runTask(StartCommand.java:91)
      	at org.apache.activemq.console.command.AbstractCommand.execute(AbstractCommand.java:63)
      	at org.apache.activemq.console.command.ShellCommand.runTask(ShellCommand.java:154)
      	at org.apache.activemq.console.command.AbstractCommand.execute(AbstractCommand.java:63)
      	at org.apache.activemq.console.command.ShellCommand.main(ShellCommand.java:104)
      	at java.base/jdk.internal.reflect.NativeMethodAccessorImpl.invoke0(Native Method)
      	at java.base/jdk.internal.reflect.NativeMethodAccessorImpl.invoke(NativeMethodAccessorImpl.java:77)
      	at java.base/jdk.internal.reflect.DelegatingMethodAccessorImpl.invoke(DelegatingMethodAccessorImpl.java:43)
      	at java.base/java.lang.reflect.Method.invoke(Method.java:569)
      	at org.apache.activemq.console.Main.runTaskClass(Main.java:262)
      	at org.apache.activemq.console.Main.main(Main.java:115)
      Caused by: org.springframework.beans.factory.BeanDefinitionStoreException: IOException parsing XML document from URL [file:/conf/broker.xml]; nested exception is java.io.FileNotFoundException: /conf/broker.xml (No such file or directory)
      	at org.springframework.beans.factory.xml.XmlBeanDefinitionReader.loadBeanDefinitions(XmlBeanDefinitionReader.java:344)
      	at org.springframework.beans.factory.xml.XmlBeanDefinitionReader.loadBeanDefinitions(XmlBeanDefinitionReader.java:304)
      	at org.apache.xbean.spring.context.ResourceXmlApplicationContext.loadBeanDefinitions(ResourceXmlApplicationContext.java:111)
      	at org.apache.xbean.spring.context.ResourceXmlApplicationContext.loadBeanDefinitions(ResourceXmlApplicationContext.java:104)
      	at org.springframework.context.support.AbstractRefreshableApplicationContext.refreshBeanFactory(AbstractRefreshableApplicationContext.java:126)
      	at org.springframework.context.support.AbstractApplicationContext.obtainFreshBeanFactory(AbstractApplicationContext.java:614)
      	at org.springframework.context.support.AbstractApplicationContext.refresh(AbstractApplicationContext.java:514)
      	at org.apache.xbean.spring.context.ResourceXmlApplicationContext.<init>(ResourceXmlApplicationContext.java:64)
      	at org.apache.xbean.spring.context.ResourceXmlApplicationContext.<init>(ResourceXmlApplicationContext.java:52)
      	at org.apache.activemq.xbean.XBeanBrokerFactory$1.<init>(XBeanBrokerFactory.java:104)
      	at org.apache.activemq.xbean.XBeanBrokerFactory.createApplicationContext(XBeanBrokerFactory.java:104)
      	at org.apache.activemq.xbean.XBeanBrokerFactory.createBroker(XBeanBrokerFactory.java:67)
      	at org.apache.activemq.broker.BrokerFactory.createBroker(BrokerFactory.java:71)
      	at org.apache.activemq.broker.BrokerFactory.createBroker(BrokerFactory.java:54)
      	at org.apache.activemq.console.command.StartCommand.runTask(StartCommand.java:87)
      	... 10 more
      Caused by: java.io.FileNotFoundException: /conf/broker.xml (No such file or directory)
      	at java.base/java.io.FileInputStream.open0(Native Method)
      	at java.base/java.io.FileInputStream.open(FileInputStream.java:216)
      	at java.base/java.io.FileInputStream.<init>(FileInputStream.java:157)
      	at java.base/java.io.FileInputStream.<init>(FileInputStream.java:111)
      	at java.base/sun.net.www.protocol.file.FileURLConnection.connect(FileURLConnection.java:86)
      	at java.base/sun.net.www.protocol.file.FileURLConnection.getInputStream(FileURLConnection.java:189)
      	at org.springframework.core.io.UrlResource.getInputStream(UrlResource.java:169)
      	at org.springframework.beans.factory.xml.XmlBeanDefinitionReader.loadBeanDefinitions(XmlBeanDefinitionReader.java:330)
      	... 24 more
      ERROR: org.springframework.beans.factory.BeanDefinitionStoreException: IOException parsing XML document from URL [file:/conf/broker.xml]; nested exception is java.io.FileNotFoundException: /conf/broker.xml (No such file or directory)
      org.springframework.beans.factory.BeanDefinitionStoreException: IOException parsing XML document from URL [file:/conf/broker.xml]; nested exception is java.io.FileNotFoundException: /conf/broker.xml (No such file or directory)
      	at org.springframework.beans.factory.xml.XmlBeanDefinitionReader.loadBeanDefinitions(XmlBeanDefinitionReader.java:344)
      	at org.springframework.beans.factory.xml.XmlBeanDefinitionReader.loadBeanDefinitions(XmlBeanDefinitionReader.java:304)
      	at org.apache.xbean.spring.context.ResourceXmlApplicationContext.loadBeanDefinitions(ResourceXmlApplicationContext.java:111)
      	at org.apache.xbean.spring.context.ResourceXmlApplicationContext.loadBeanDefinitions(ResourceXmlApplicationContext.java:104)
      	at org.springframework.context.support.AbstractRefreshableApplicationContext.refreshBeanFactory(AbstractRefreshableApplicationContext.java:126)
      	at org.springframework.context.support.AbstractApplicationContext.obtainFreshBeanFactory(AbstractApplicationContext.java:614)
      	at org.springframework.context.support.AbstractApplicationContext.refresh(AbstractApplicationContext.java:514)
      	at org.apache.xbean.spring.context.ResourceXmlApplicationContext.<init>(ResourceXmlApplicationContext.java:64)
      	at org.apache.xbean.spring.context.ResourceXmlApplicationContext.<init>(ResourceXmlApplicationContext.java:52)
      	at org.apache.activemq.xbean.XBeanBrokerFactory$1.<init>(XBeanBrokerFactory.java:104)
      	at org.apache.activemq.xbean.XBeanBrokerFactory.createApplicationContext(XBeanBrokerFactory.java:104)
      	at org.apache.activemq.xbean.XBeanBrokerFactory.createBroker(XBeanBrokerFactory.java:67)
      	at org.apache.activemq.broker.BrokerFactory.createBroker(BrokerFactory.java:71)
      	at org.apache.activemq.broker.BrokerFactory.createBroker(BrokerFactory.java:54)
      	at org.apache.activemq.console.command.StartCommand.runTask(StartCommand.java:87)
      	at org.apache.activemq.console.command.AbstractCommand.execute(AbstractCommand.java:63)
      	at org.apache.activemq.console.command.ShellCommand.runTask(ShellCommand.java:154)
      	at org.apache.activemq.console.command.AbstractCommand.execute(AbstractCommand.java:63)
      	at org.apache.activemq.console.command.ShellCommand.main(ShellCommand.java:104)
      	at java.base/jdk.internal.reflect.NativeMethodAccessorImpl.invoke0(Native Method)
      	at java.base/jdk.internal.reflect.NativeMethodAccessorImpl.invoke(NativeMethodAccessorImpl.java:77)
      	at java.base/jdk.internal.reflect.DelegatingMethodAccessorImpl.invoke(DelegatingMethodAccessorImpl.java:43)
      	at java.base/java.lang.reflect.Method.invoke(Method.java:569)
      	at org.apache.activemq.console.Main.runTaskClass(Main.java:262)
      	at org.apache.activemq.console.Main.main(Main.java:115)
      Caused by: java.io.FileNotFoundException: /conf/broker.xml (No such file or directory)
      	at java.base/java.io.FileInputStream.open0(Native Method)
      	at java.base/java.io.FileInputStream.open(FileInputStream.java:216)
      	at java.base/java.io.FileInputStream.<init>(FileInputStream.java:157)
      	at java.base/java.io.FileInputStream.<init>(FileInputStream.java:111)
      	at java.base/sun.net.www.protocol.file.FileURLConnection.connect(FileURLConnection.java:86)
      	at java.base/sun.net.www.protocol.file.FileURLConnection.getInputStream(FileURLConnection.java:189)
      	at org.springframework.core.io.UrlResource.getInputStream(UrlResource.java:169)
      	at org.springframework.beans.factory.xml.XmlBeanDefinitionReader.loadBeanDefinitions(XmlBeanDefinitionReader.java:330)
      	... 24 more
    decisive: /conf/broker.xml (No such file or directory)
    setting: {arg: 6}
