program: stunnel 5.68, from Debian
language: C
failures:
  - mistake: a misspelt key
    rejected: true
    command: [stunnel4, /etc/stunnel/stunnel.conf]
    files:
      /etc/stunnel/stunnel.conf: |
        foreground = yes
        [redis]
        client = yes
        accept = 127.0.0.1:6380
        conect = 10.96.4.21:6379
    log: |
      [ ] Initializing inetd mode configuration
      [ ] Clients allowed=9765
      [.] stunnel 5.68 on x86_64-pc-linux-gnu platform
      [.] Compiled with OpenSSL 3.0.9 30 May 2023
      [.] Running  with OpenSSL 3.0.19 27 Jan 2026
      [.] Threading:PTHREAD Sockets:POLL,IPv6,SYSTEMD TLS:ENGINE,OCSP,PSK,SNI Auth:LIBWRAP
      [ ] errno: (*__errno_location ())
      [ ] Initializing inetd mode configuration
      [.] Reading configuration from file /etc/stunnel/stunnel.conf
      [.] UTF-8 byte order mark not detected
      [.] FIPS mode disabled
      [ ] Compression disabled
      [ ] No PRNG seeding was required
      [ ] Initializing service [redis]
      [!] /etc/stunnel/stunnel.conf:5: "conect = 10.96.4.21:6379": Specified option name is not valid here
      [!] Configuration failed
      [ ] Deallocating temporary section defaults
      [ ] Deallocating section [redis]
    decisive: Specified option name is not valid here
    setting: {file: /etc/stunnel/stunnel.conf, line: 5}
  - mistake: an absent file
    command: [stunnel4, /etc/stunnel/stunnel.conf]
    files:
      /etc/stunnel/stunnel.conf: |
        foreground = yes
        [redis]
        client = yes
        accept = 127.0.0.1:6380
        connect = 10.96.4.21:6379
        cert = /certs/tls.pem
    log: |
      [ ] Initializing inetd mode configuration
      [ ] Clients allowed=9765
      [.] stunnel 5.68 on x86_64-pc-linux-gnu platform
      [.] Compiled with OpenSSL 3.0.9 30 May 2023
      [.] Running  with OpenSSL 3.0.19 27 Jan 2026
      [.] Threading:PTHREAD Sockets:POLL,IPv6,SYSTEMD TLS:ENGINE,OCSP,PSK,SNI Auth:LIBWRAP
      [ ] errno: (*__errno_location ())
      [ ] Initializing inetd mode configuration
      [.] Reading configuration from file /etc/stunnel/stunnel.conf
      [.] UTF-8 byte order mark not detected
      [.] FIPS mode disabled
      [ ] Compression disabled
      [ ] No PRNG seeding was required
      [ ] Initializing service [redis]
      [ ] OpenSSL security level is used: 2
      [ ] Ciphers: HIGH:!aNULL:!SSLv2:!DH:!kDHEPSK
      [ ] TLSv1.3 ciphersuites: TLS_AES_256_GCM_SHA384:TLS_AES_128_GCM_SHA256:TLS_CHACHA20_POLY1305_SHA256
      [ ] TLS options: 0x2100000 (+0x0, -0x0)
      [ ] Session resumption enabled
      [ ] Loading certificate from file: /certs/tls.pem
      [!] error queue: ../ssl/ssl_rsa.c:450: error:0A080002:SSL routines::system lib
      [!] error queue: ../crypto/bio/bss_file.c:300: error:10080002:BIO routines::system lib
      [!] SSL_CTX_use_certificate_chain_file: ../crypto/bio/bss_file.c:297: error:80000002:system library::No such file or directory
      [!] Service [redis]: Failed to initialize TLS context
      [!] Configuration failed
      [ ] Deallocating temporary section defaults
      [ ] Deallocating section [redis]
    decisive: No such file or directory
    setting: {file: /etc/stunnel/stunnel.conf, line: 6}
