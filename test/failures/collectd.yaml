program: collectd 5.12, from Debian
language: C
failures:
  - mistake: an absent module
    command: [collectd, -f, -C, /etc/collectd/collectd.conf]
    files:
      /etc/collectd/collectd.conf: |
        Hostname "demo-0"
        BaseDir "/tmp"
        Interval 10
        LoadPlugin load
        LoadPlugin memroy
    log: |
      plugin_load: plugin "load" successfully loaded.
      plugin_load: Could not find plugin "memroy" in /usr/lib/collectd
      Error: Parsing the config file failed!
    decisive: Could not find plugin "memroy"
    setting: {file: /etc/collectd/collectd.conf, line: 5}
