program: Patroni 3.0, from Debian
language: Python
failures:
  - mistake: a bad indentation
    rejected: true
    command: [patroni, /etc/patroni.yml]
    files:
      /etc/patroni.yml: |
        scope: demo
        name: demo-0
        restapi:
          listen: 0.0.0.0:8008
         connect_address: demo-0:8008
        postgresql:
          data_dir: /tmp/data
          listen: 0.0.0.0:5432
    log: |
      Process Process-1:
      Traceback (most recent call last):
        File "/usr/lib/python3.11/multiprocessing/process.py", line 314, in _bootstrap
          self.run()
        File "/usr/lib/python3.11/multiprocessing/process.py", line 108, in run
          self._target(*self._args, **self._kwargs)
        File "/usr/lib/python3/dist-packages/patroni/__main__.py", line 136, in patroni_main
          abstract_main(Patroni, schema)
        File "/usr/lib/python3/dist-packages/patroni/daemon.py", line 171, in abstract_main
          config = Config(args.configfile)
                   ^^^^^^^^^^^^^^^^^^^^^^^
        File "/usr/lib/python3/dist-packages/patroni/config.py", line 105, in __init__
          self._local_configuration = self._load_config_file()
                                      ^^^^^^^^^^^^^^^^^^^^^^^^
        File "/usr/lib/python3/dist-packages/patroni/config.py", line 154, in _load_config_file
          config = self._load_config_path(self._config_file)
                   ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
        File "/usr/lib/python3/dist-packages/patroni/config.py", line 148, in _load_config_path
          config = yaml.safe_load(f)
                   ^^^^^^^^^^^^^^^^^
        File "/usr/lib/python3/dist-packages/yaml/__init__.py", line 125, in safe_load
          return load(stream, SafeLoader)
                 ^^^^^^^^^^^^^^^^^^^^^^^^
        File "/usr/lib/python3/dist-packages/yaml/__init__.py", line 81, in load
          return loader.get_single_data()
                 ^^^^^^^^^^^^^^^^^^^^^^^^
        File "/usr/lib/python3/dist-packages/yaml/constructor.py", line 49, in get_single_data
          node = self.get_single_node()
                 ^^^^^^^^^^^^^^^^^^^^^^
        File "/usr/lib/python3/dist-packages/yaml/composer.py", line 36, in get_single_node
          document = self.compose_document()
                     ^^^^^^^^^^^^^^^^^^^^^^^
        File "/usr/lib/python3/dist-packages/yaml/composer.py", line 55, in compose_document
          node = self.compose_node(None, None)
                 ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
        File "/usr/lib/python3/dist-packages/yaml/composer.py", line 84, in compose_node
          node = self.compose_mapping_node(anchor)
                 ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
        File "/usr/lib/python3/dist-packages/yaml/composer.py", line 127, in compose_mapping_node
          while not self.check_event(MappingEndEvent):
                    ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
        File "/usr/lib/python3/dist-packages/yaml/parser.py", line 98, in check_event
          self.current_event = self.state()
                               ^^^^^^^^^^^^
        File "/usr/lib/python3/dist-packages/yaml/parser.py", line 438, in parse_block_mapping_key
          raise ParserError("while parsing a block mapping", self.marks[-1],
      yaml.parser.ParserError: while parsing a block mapping
        in "/etc/patroni.yml", line 1, column 1
      expected <block end>, but found '<block mapping start>'
        in "/etc/patroni.yml", line 5, column 2
    decisive: line 5
    setting: {file: /etc/patroni.yml, line: 5}
  - mistake: an absent key
    command: [patroni, /etc/patroni.yml]
    files:
      /etc/patroni.yml: |
        scope: demo
        name: demo-0
        restapi:
          listen: 0.0.0.0:8008
          connect_address: demo-0:8008
        postgresql:
          data_dir: /tmp/data
          listen: 0.0.0.0:5432
    log: |
      2026-12-29 16:42:39,716 INFO: Failed to import patroni.dcs.consul
      2026-12-29 16:42:40,308 INFO: Failed to import patroni.dcs.exhibitor
      2026-12-29 16:42:40,350 INFO: Failed to import patroni.dcs.raft
      2026-12-29 16:42:40,358 INFO: Failed to import patroni.dcs.zookeeper
      Process Process-1:
      Traceback (most recent call last):
        File "/usr/lib/python3.11/multiprocessing/process.py", line 314, in _bootstrap
          self.run()
        File "/usr/lib/python3.11/multiprocessing/process.py", line 108, in run
          self._target(*self._args, **self._kwargs)
        File "/usr/lib/python3/dist-packages/patroni/__main__.py", line 136, in patroni_main
          abstract_main(Patroni, schema)
        File "/usr/lib/python3/dist-packages/patroni/daemon.py", line 179, in abstract_main
          controller = cls(config)
                       ^^^^^^^^^^^
        File "/usr/lib/python3/dist-packages/patroni/__main__.py", line 25, in __init__
          self.dcs = get_dcs(self.config)
                     ^^^^^^^^^^^^^^^^^^^^
        File "/usr/lib/python3/dist-packages/patroni/dcs/__init__.py", line 115, in get_dcs
          raise PatroniFatalException("""Can not find suitable configuration of distributed configuration store
      patroni.exceptions.PatroniFatalException: 'Can not find suitable configuration of distributed configuration store\nAvailable implementations: etcd, etcd3, kubernetes'
    decisive: Can not find suitable configuration of distributed configuration store
    setting: none
