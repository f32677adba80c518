program: CoreDNS 1.8.4, from conda-forge
language: Go
failures:
  - mistake: a misspelt directive
    rejected: true
    command: [coredns, -conf, /etc/coredns/Corefile]
    files:
      /etc/coredns/Corefile: |
        .:5353 {
            errors
            health :8081
            cahce 30
            forward . 10.96.0.10
            reload
        }
    log: |
      /etc/coredns/Corefile:4 - Error during parsing: Unknown directive 'cahce'
    decisive: Unknown directive 'cahce'
    setting: {file: /etc/coredns/Corefile, line: 4}
  - mistake: a wrong host
    command: [coredns, -conf, /etc/coredns/Corefile]
    files:
      /etc/coredns/Corefile: |
        .:5353 {
            errors
            health :8081
            cache 30
            forward . dns.internal
            reload
        }
    log: |
      plugin/forward: not an IP address or file: "dns.internal"
    decisive: 'not an IP address or file: "dns.internal"'
    setting: {file: /etc/coredns/Corefile, line: 5}
  - mistake: a misspelt flag
    rejected: true
    command: [coredns, -config, /etc/coredns/Corefile]
    files:
      /etc/coredns/Corefile: |
        .:5353 {
            errors
            health :8081
            cache 30
            forward . 10.96.0.10
            reload
        }
    log: |
      flag provided but not defined: -config
      Usage of coredns:
        -conf string
          	Corefile to load (default "Corefile")
        -dns.port string
          	Default port (default "53")
        -pidfile string
          	Path to write pid file
        -plugins
          	List installed plugins
        -quiet
          	Quiet mode (no initialization output)
        -version
          	Show version
    decisive: 'flag provided but not defined: -config'
    setting: {arg: 1}
