program: BIND 9.18, from Debian
language: C
failures:
  - mistake: a misspelt key
    rejected: true
    command: [named, -g, -n, '1', -c, /etc/bind/named.conf]
    files:
      /etc/bind/named.conf: |
        options {
          directory "/tmp";
          listen-on port 5353 { any; };
          recursoin no;
          dnssec-validation no;
          allow-query { any; };
        };
    log: |
      29-Dec-2026 16:26:31.643 starting BIND 9.18.49-1~deb12u3-Debian (Extended Support Version) <id:>
      29-Dec-2026 16:26:31.643 running on Linux x86_64 7.3.0-fc-v793 #1 SMP PREEMPT_DYNAMIC Tue Jan  1 00:00:00 UTC 1980
      29-Dec-2026 16:26:31.643 built with  '--build=x86_64-linux-gnu' '--prefix=/usr' '--includedir=${prefix}/include' '--mandir=${prefix}/share/man' '--infodir=${prefix}/share/info' '--sysconfdir=/etc' '--localstatedir=/var' '--disable-option-checking' '--disable-silent-rules' '--libdir=${prefix}/lib/x86_64-linux-gnu' '--runstatedir=/run' '--disable-maintainer-mode' '--disable-dependency-tracking' '--libdir=/usr/lib/x86_64-linux-gnu' '--sysconfdir=/etc/bind' '--with-python=python3' '--localstatedir=/' '--enable-threads' '--enable-largefile' '--with-libtool' '--enable-shared' '--disable-static' '--with-gost=no' '--with-openssl=/usr' '--with-gssapi=yes' '--with-libidn2' '--with-json-c' '--with-lmdb=/usr' '--with-gnu-ld' '--with-maxminddb' '--with-atf=no' '--enable-ipv6' '--enable-rrl' '--enable-filter-aaaa' '--disable-native-pkcs11' '--enable-dnstap' 'build_alias=x86_64-linux-gnu' 'CFLAGS=-g -O2 -ffile-prefix-map=/build/reproducible-path/bind9-9.18.49=. -fstack-protector-strong -Wformat -Werror=format-security -fno-strict-aliasing -fno-delete-null-pointer-checks -DNO_VERSION_DATE -DDIG_SIGCHASE' 'LDFLAGS=-Wl,-z,relro -Wl,-z,now' 'CPPFLAGS=-Wdate-time -D_FORTIFY_SOURCE=2'
      29-Dec-2026 16:26:31.643 running as: named -g -n 1 -c /etc/bind/named.conf
      29-Dec-2026 16:26:31.643 compiled by GCC 12.2.0
      29-Dec-2026 16:26:31.643 compiled with OpenSSL version: OpenSSL 3.0.22 25 Aug 2026
      29-Dec-2026 16:26:31.643 linked to OpenSSL version: OpenSSL 3.0.19 27 Jan 2026
      29-Dec-2026 16:26:31.643 compiled with libuv version: 1.44.2
      29-Dec-2026 16:26:31.643 linked to libuv version: 1.44.2
      29-Dec-2026 16:26:31.643 compiled with libxml2 version: 2.9.14
      29-Dec-2026 16:26:31.643 linked to libxml2 version: 20914
      29-Dec-2026 16:26:31.643 compiled with json-c version: 0.16
      29-Dec-2026 16:26:31.643 linked to json-c version: 0.16
      29-Dec-2026 16:26:31.643 compiled with zlib version: 1.2.13
      29-Dec-2026 16:26:31.643 linked to zlib version: 1.2.13
      29-Dec-2026 16:26:31.643 ----------------------------------------------------
      29-Dec-2026 16:26:31.643 BIND 9 is maintained by Internet Systems Consortium,
      29-Dec-2026 16:26:31.643 Inc. (ISC), a non-profit 501(c)(3) public-benefit 
      29-Dec-2026 16:26:31.643 corporation.  Support and training for BIND 9 are 
      29-Dec-2026 16:26:31.643 available at https://www.isc.org/support
      29-Dec-2026 16:26:31.643 ----------------------------------------------------
      29-Dec-2026 16:26:31.643 found 2 CPUs, using 1 worker thread
      29-Dec-2026 16:26:31.643 using 1 UDP listener per interface
      29-Dec-2026 16:26:31.647 DNSSEC algorithms: RSASHA1 NSEC3RSASHA1 RSASHA256 RSASHA512 ECDSAP256SHA256 ECDSAP384SHA384 ED25519 ED448
      29-Dec-2026 16:26:31.651 DS algorithms: SHA-1 SHA-256 SHA-384
      29-Dec-2026 16:26:31.651 HMAC algorithms: HMAC-MD5 HMAC-SHA1 HMAC-SHA224 HMAC-SHA256 HMAC-SHA384 HMAC-SHA512
      29-Dec-2026 16:26:31.651 TKEY mode 2 support (Diffie-Hellman): yes
      29-Dec-2026 16:26:31.651 TKEY mode 3 support (GSS-API): yes
      29-Dec-2026 16:26:31.655 the initial working directory is '/'
      29-Dec-2026 16:26:31.655 loading configuration from '/etc/bind/named.conf'
      29-Dec-2026 16:26:31.655 the working directory is now '/tmp'
      29-Dec-2026 16:26:31.655 /etc/bind/named.conf:4: unknown option 'recursoin'
      29-Dec-2026 16:26:31.655 loading configuration: failure
      29-Dec-2026 16:26:31.655 exiting (due to fatal error)
    decisive: unknown option 'recursoin'
    setting: {file: /etc/bind/named.conf, line: 4}
  - mistake: an absent file
    command: [named, -g, -n, '1', -c, /etc/bind/named.conf]
    files:
      /etc/bind/named.conf: |
        options {
          directory "/tmp";
          listen-on port 5353 { any; };
          recursion no;
          dnssec-validation no;
          allow-query { any; };
        };
        include "/etc/bind/zones.conf";
    log: |
      29-Dec-2026 16:26:31.895 starting BIND 9.18.49-1~deb12u3-Debian (Extended Support Version) <id:>
      29-Dec-2026 16:26:31.895 running on Linux x86_64 7.3.0-fc-v793 #1 SMP PREEMPT_DYNAMIC Tue Jan  1 00:00:00 UTC 1980
      29-Dec-2026 16:26:31.895 built with  '--build=x86_64-linux-gnu' '--prefix=/usr' '--includedir=${prefix}/include' '--mandir=${prefix}/share/man' '--infodir=${prefix}/share/info' '--sysconfdir=/etc' '--localstatedir=/var' '--disable-option-checking' '--disable-silent-rules' '--libdir=${prefix}/lib/x86_64-linux-gnu' '--runstatedir=/run' '--disable-maintainer-mode' '--disable-dependency-tracking' '--libdir=/usr/lib/x86_64-linux-gnu' '--sysconfdir=/etc/bind' '--with-python=python3' '--localstatedir=/' '--enable-threads' '--enable-largefile' '--with-libtool' '--enable-shared' '--disable-static' '--with-gost=no' '--with-openssl=/usr' '--with-gssapi=yes' '--with-libidn2' '--with-json-c' '--with-lmdb=/usr' '--with-gnu-ld' '--with-maxminddb' '--with-atf=no' '--enable-ipv6' '--enable-rrl' '--enable-filter-aaaa' '--disable-native-pkcs11' '--enable-dnstap' 'build_alias=x86_64-linux-gnu' 'CFLAGS=-g -O2 -ffile-prefix-map=/build/reproducible-path/bind9-9.18.49=. -fstack-protector-strong -Wformat -Werror=format-security -fno-strict-aliasing -fno-delete-null-pointer-checks -DNO_VERSION_DATE -DDIG_SIGCHASE' 'LDFLAGS=-Wl,-z,relro -Wl,-z,now' 'CPPFLAGS=-Wdate-time -D_FORTIFY_SOURCE=2'
      29-Dec-2026 16:26:31.895 running as: named -g -n 1 -c /etc/bind/named.conf
      29-Dec-2026 16:26:31.895 compiled by GCC 12.2.0
      29-Dec-2026 16:26:31.895 compiled with OpenSSL version: OpenSSL 3.0.22 25 Aug 2026
      29-Dec-2026 16:26:31.895 linked to OpenSSL version: OpenSSL 3.0.19 27 Jan 2026
      29-Dec-2026 16:26:31.895 compiled with libuv version: 1.44.2
      29-Dec-2026 16:26:31.895 linked to libuv version: 1.44.2
      29-Dec-2026 16:26:31.895 compiled with libxml2 version: 2.9.14
      29-Dec-2026 16:26:31.895 linked to libxml2 version: 20914
      29-Dec-2026 16:26:31.895 compiled with json-c version: 0.16
      29-Dec-2026 16:26:31.895 linked to json-c version: 0.16
      29-Dec-2026 16:26:31.895 compiled with zlib version: 1.2.13
      29-Dec-2026 16:26:31.895 linked to zlib version: 1.2.13
      29-Dec-2026 16:26:31.895 ----------------------------------------------------
      29-Dec-2026 16:26:31.895 BIND 9 is maintained by Internet Systems Consortium,
      29-Dec-2026 16:26:31.895 Inc. (ISC), a non-profit 501(c)(3) public-benefit 
      29-Dec-2026 16:26:31.895 corporation.  Support and training for BIND 9 are 
      29-Dec-2026 16:26:31.895 available at https://www.isc.org/support
      29-Dec-2026 16:26:31.895 ----------------------------------------------------
      29-Dec-2026 16:26:31.895 found 2 CPUs, using 1 worker thread
      29-Dec-2026 16:26:31.895 using 1 UDP listener per interface
      29-Dec-2026 16:26:31.899 DNSSEC algorithms: RSASHA1 NSEC3RSASHA1 RSASHA256 RSASHA512 ECDSAP256SHA256 ECDSAP384SHA384 ED25519 ED448
      29-Dec-2026 16:26:31.899 DS algorithms: SHA-1 SHA-256 SHA-384
      29-Dec-2026 16:26:31.899 HMAC algorithms: HMAC-MD5 HMAC-SHA1 HMAC-SHA224 HMAC-SHA256 HMAC-SHA384 HMAC-SHA512
      29-Dec-2026 16:26:31.899 TKEY mode 2 support (Diffie-Hellman): yes
      29-Dec-2026 16:26:31.899 TKEY mode 3 support (GSS-API): yes
      29-Dec-2026 16:26:31.911 the initial working directory is '/'
      29-Dec-2026 16:26:31.911 loading configuration from '/etc/bind/named.conf'
      29-Dec-2026 16:26:31.911 the working directory is now '/tmp'
      29-Dec-2026 16:26:31.911 /etc/bind/named.conf:8: parsing failed: file not found
      29-Dec-2026 16:26:31.911 loading configuration: file not found
      29-Dec-2026 16:26:31.911 exiting (due to fatal error)
    decisive: 'named.conf:8: parsing failed: file not found'
    setting: {file: /etc/bind/named.conf, line: 8}
  - mistake: a misspelt name
    rejected: true
    command: [named, -g, -n, '1', -c, /etc/bind/named.conf]
    files:
      /etc/bind/named.conf: |
        options {
          directory "/tmp";
          listen-on port 5353 { any; };
          recursion no;
          dnssec-validation no;
          allow-query { internal; };
        };
    log: |
      29-Dec-2026 16:26:32.059 starting BIND 9.18.49-1~deb12u3-Debian (Extended Support Version) <id:>
      29-Dec-2026 16:26:32.059 running on Linux x86_64 7.3.0-fc-v793 #1 SMP PREEMPT_DYNAMIC Tue Jan  1 00:00:00 UTC 1980
      29-Dec-2026 16:26:32.059 built with  '--build=x86_64-linux-gnu' '--prefix=/usr' '--includedir=${prefix}/include' '--mandir=${prefix}/share/man' '--infodir=${prefix}/share/info' '--sysconfdir=/etc' '--localstatedir=/var' '--disable-option-checking' '--disable-silent-rules' '--libdir=${prefix}/lib/x86_64-linux-gnu' '--runstatedir=/run' '--disable-maintainer-mode' '--disable-dependency-tracking' '--libdir=/usr/lib/x86_64-linux-gnu' '--sysconfdir=/etc/bind' '--with-python=python3' '--localstatedir=/' '--enable-threads' '--enable-largefile' '--with-libtool' '--enable-shared' '--disable-static' '--with-gost=no' '--with-openssl=/usr' '--with-gssapi=yes' '--with-libidn2' '--with-json-c' '--with-lmdb=/usr' '--with-gnu-ld' '--with-maxminddb' '--with-atf=no' '--enable-ipv6' '--enable-rrl' '--enable-filter-aaaa' '--disable-native-pkcs11' '--enable-dnstap' 'build_alias=x86_64-linux-gnu' 'CFLAGS=-g -O2 -ffile-prefix-map=/build/reproducible-path/bind9-9.18.49=. -fstack-protector-strong -Wformat -Werror=format-security -fno-strict-aliasing -fno-delete-null-pointer-checks -DNO_VERSION_DATE -DDIG_SIGCHASE' 'LDFLAGS=-Wl,-z,relro -Wl,-z,now' 'CPPFLAGS=-Wdate-time -D_FORTIFY_SOURCE=2'
      29-Dec-2026 16:26:32.059 running as: named -g -n 1 -c /etc/bind/named.conf
      29-Dec-2026 16:26:32.059 compiled by GCC 12.2.0
      29-Dec-2026 16:26:32.059 compiled with OpenSSL version: OpenSSL 3.0.22 25 Aug 2026
      29-Dec-2026 16:26:32.059 linked to OpenSSL version: OpenSSL 3.0.19 27 Jan 2026
      29-Dec-2026 16:26:32.059 compiled with libuv version: 1.44.2
      29-Dec-2026 16:26:32.059 linked to libuv version: 1.44.2
      29-Dec-2026 16:26:32.059 compiled with libxml2 version: 2.9.14
      29-Dec-2026 16:26:32.059 linked to libxml2 version: 20914
      29-Dec-2026 16:26:32.059 compiled with json-c version: 0.16
      29-Dec-2026 16:26:32.059 linked to json-c version: 0.16
      29-Dec-2026 16:26:32.059 compiled with zlib version: 1.2.13
      29-Dec-2026 16:26:32.059 linked to zlib version: 1.2.13
      29-Dec-2026 16:26:32.059 ----------------------------------------------------
      29-Dec-2026 16:26:32.059 BIND 9 is maintained by Internet Systems Consortium,
      29-Dec-2026 16:26:32.059 Inc. (ISC), a non-profit 501(c)(3) public-benefit 
      29-Dec-2026 16:26:32.059 corporation.  Support and training for BIND 9 are 
      29-Dec-2026 16:26:32.059 available at https://www.isc.org/support
      29-Dec-2026 16:26:32.059 ----------------------------------------------------
      29-Dec-2026 16:26:32.059 found 2 CPUs, using 1 worker thread
      29-Dec-2026 16:26:32.059 using 1 UDP listener per interface
      29-Dec-2026 16:26:32.063 DNSSEC algorithms: RSASHA1 NSEC3RSASHA1 RSASHA256 RSASHA512 ECDSAP256SHA256 ECDSAP384SHA384 ED25519 ED448
      29-Dec-2026 16:26:32.067 DS algorithms: SHA-1 SHA-256 SHA-384
      29-Dec-2026 16:26:32.067 HMAC algorithms: HMAC-MD5 HMAC-SHA1 HMAC-SHA224 HMAC-SHA256 HMAC-SHA384 HMAC-SHA512
      29-Dec-2026 16:26:32.067 TKEY mode 2 support (Diffie-Hellman): yes
      29-Dec-2026 16:26:32.067 TKEY mode 3 support (GSS-API): yes
      29-Dec-2026 16:26:32.071 the initial working directory is '/'
      29-Dec-2026 16:26:32.071 loading configuration from '/etc/bind/named.conf'
      29-Dec-2026 16:26:32.071 the working directory is now '/tmp'
      29-Dec-2026 16:26:32.071 /etc/bind/named.conf:6: undefined ACL 'internal'
      29-Dec-2026 16:26:32.071 loading configuration: failure
      29-Dec-2026 16:26:32.071 exiting (due to fatal error)
    decisive: undefined ACL 'internal'
    setting: {file: /etc/bind/named.conf, line: 6}
