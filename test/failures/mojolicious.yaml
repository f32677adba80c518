program: Mojolicious 9.31, from Debian
language: Perl
failures:
  - mistake: a bad syntax
    rejected: true
    command: [perl, /app/app.pl, daemon, -l, 'http://*:3000']
    files:
      /app/app.pl: |
        use Mojolicious::Lite -signatures;

        plugin Config => {file => '/app/app.conf'};
        get '/' => {text => 'ok'};
        app->start;
      /app/app.conf: |
        {
          title => 'shop'
          page_size => 20,
        }
    log: |
      Can't load configuration from file "/app/app.conf": syntax error at (eval 82) line 3, near "'shop'
        page_size"
    decisive: syntax error at (eval 82) line 3
    setting: {file: /app/app.conf, line: 2}
  - mistake: an absent module
    command: [perl, /app/app.pl, daemon, -l, 'http://*:3000']
    files:
      /app/app.pl: |
        use Mojolicious::Light -signatures;

        plugin Config => {file => '/app/app.conf'};
        get '/' => {text => 'ok'};
        app->start;
      /app/app.conf: |
        {
          title => 'shop',
          page_size => 20,
        }
    log: |
      Can't locate Mojolicious/Light.pm in @INC (you may need to install the Mojolicious::Light module) (@INC contains: /etc/perl /usr/local/lib/x86_64-linux-gnu/perl/5.36.0 /usr/local/share/perl/5.36.0 /usr/lib/x86_64-linux-gnu/perl5/5.36 /usr/share/perl5 /usr/lib/x86_64-linux-gnu/perl-base /usr/lib/x86_64-linux-gnu/perl/5.36 /usr/share/perl/5.36 /usr/local/lib/site_perl) at /app/app.pl line 1.
      BEGIN failed--compilation aborted at /app/app.pl line 1.
    decisive: Can't locate Mojolicious/Light.pm
    setting: {file: /app/app.pl, line: 1}
  - mistake: a port in use
    command: [perl, /app/app.pl, daemon, -l, 'http://*:8080']
    files:
      /app/app.pl: |
        use Mojolicious::Lite -signatures;

        plugin Config => {file => '/app/app.conf'};
        get '/' => {text => 'ok'};
        app->start;
      /app/app.conf: |
        {
          title => 'shop',
          page_size => 20,
        }
    log: |
      Can't create listen socket: Address already in use at /usr/share/perl5/Mojo/IOLoop.pm line 124.
    decisive: 'Can''t create listen socket: Address already in use'
    setting: none
