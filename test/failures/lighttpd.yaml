program: lighttpd 1.4.69, from Debian
language: C
failures:
  - mistake: an absent module
    command: [lighttpd, -D, -f, /etc/lighttpd/lighttpd.conf]
    files:
      /etc/lighttpd/lighttpd.conf: |
        server.document-root = "/tmp"
        server.port = 8081
        server.modules = ("mod_access", "mod_acceslog")
        index-file.names = ("index.html")
        server.max-connections = 256
    log: |
      2026-12-29 16:26:30: (plugin.c.214) dlopen() failed for: /usr/lib/lighttpd/mod_acceslog.so /usr/lib/lighttpd/mod_acceslog.so: cannot open shared object file: No such file or directory
      2026-12-29 16:26:30: (server.c.1448) loading plugins finally failed
    decisive: mod_acceslog.so
    setting: {file: /etc/lighttpd/lighttpd.conf, line: 3}
  - mistake: a bad syntax
    rejected: true
    command: [lighttpd, -D, -f, /etc/lighttpd/lighttpd.conf]
    files:
      /etc/lighttpd/lighttpd.conf: |
        server.document-root = "/tmp"
        server.port: 8081
        server.modules = ("mod_access", "mod_accesslog")
        index-file.names = ("index.html")
        server.max-connections = 256
    log: |
      2026-12-29 16:26:31: (configfile.c.2018) source: /etc/lighttpd/lighttpd.conf line: 2 pos: 11 unexpected character ':'
      2026-12-29 16:26:31: (configfile.c.2161) configfile parser failed at: server.port
    decisive: 'line: 2 pos: 11 unexpected character'
    setting: {file: /etc/lighttpd/lighttpd.conf, line: 2}
  - mistake: a wrong type
    rejected: true
    command: [lighttpd, -D, -f, /etc/lighttpd/lighttpd.conf]
    files:
      /etc/lighttpd/lighttpd.conf: |
        server.document-root = "/tmp"
        server.port = 8081
        server.modules = ("mod_access", "mod_accesslog")
        index-file.names = ("index.html")
        server.max-connections = "many"
    log: |
      2026-12-29 16:26:31: (configfile-glue.c.216) got a string but expected a short: server.max-connections many
    decisive: server.max-connections
    setting: {file: /etc/lighttpd/lighttpd.conf, line: 5}
