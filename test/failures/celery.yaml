program: Celery 5.2, from Debian
language: Python
failures:
  - mistake: a refused login
    command: [celery, -A, tasks, worker, --loglevel=INFO, --concurrency=1, '--queues=default,mail']
    env: {BROKER_URL: 'redis://:wrong-password@demo-redis:6379/0', TASK_TIME_LIMIT: '300', PYTHONUNBUFFERED: '1'}
    files:
      /app/celeryconfig.py: |
        import os

        broker_url = os.environ["BROKER_URL"]
        broker_connection_max_retries = 2
        task_time_limit = int(os.environ.get("TASK_TIME_LIMIT", "60"))
        task_acks_late = True
        timezone = "UTC"
    log: |2
       
       -------------- celery@demo-0 v5.2.6 (dawn-chorus)
      --- ***** ----- 
      -- ******* ---- Linux-7.3.0-fc-v793-x86_64-with-glibc2.36 2026-12-29 17:16:05
      - *** --- * --- 
      - ** ---------- [config]
      - ** ---------- .> app:         shop:0x7f7e22373a10
      - ** ---------- .> transport:   redis://:**@demo-redis:6379/0
      - ** ---------- .> results:     disabled://
      - *** --- * --- .> concurrency: 1 (prefork)
      -- ******* ---- .> task events: OFF (enable -E to monitor tasks in this worker)
      --- ***** ----- 
       -------------- [queues]
                      .> default          exchange=default(direct) key=default
                      .> mail             exchange=mail(direct) key=mail

      [tasks]
        . tasks.send_mail

      [2026-12-29 17:16:05,430: ERROR/MainProcess] consumer: Cannot connect to redis://:**@demo-redis:6379/0: WRONGPASS invalid username-password pair or user is disabled..
      Trying again in 2.00 seconds... (1/2)

      [2026-12-29 17:16:07,433: ERROR/MainProcess] consumer: Cannot connect to redis://:**@demo-redis:6379/0: WRONGPASS invalid username-password pair or user is disabled..
      Trying again in 4.00 seconds... (2/2)

      [2026-12-29 17:16:11,435: CRITICAL/MainProcess] Unrecoverable error: OperationalError('WRONGPASS invalid username-password pair or user is disabled.')
      Traceback (most recent call last):
        File "/usr/lib/python3/dist-packages/kombu/transport/virtual/base.py", line 925, in create_channel
          return self._avail_channels.pop()
                 ^^^^^^^^^^^^^^^^^^^^^^^^^^
      IndexError: pop from empty list

      During handling of the above exception, another exception occurred:

      Traceback (most recent call last):
        File "/usr/lib/python3/dist-packages/kombu/connection.py", line 446, in _reraise_as_library_errors
          yield
        File "/usr/lib/python3/dist-packages/kombu/connection.py", line 433, in _ensure_connection
          return retry_over_time(
                 ^^^^^^^^^^^^^^^^
        File "/usr/lib/python3/dist-packages/kombu/utils/functional.py", line 312, in retry_over_time
          return fun(*args, **kwargs)
                 ^^^^^^^^^^^^^^^^^^^^
        File "/usr/lib/python3/dist-packages/kombu/connection.py", line 877, in _connection_factory
          self._connection = self._establish_connection()
                             ^^^^^^^^^^^^^^^^^^^^^^^^^^^^
        File "/usr/lib/python3/dist-packages/kombu/connection.py", line 812, in _establish_connection
          conn = self.transport.establish_connection()
                 ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
        File "/usr/lib/python3/dist-packages/kombu/transport/virtual/base.py", line 949, in establish_connection
          self._avail_channels.append(self.create_channel(self))
                                      ^^^^^^^^^^^^^^^^^^^^^^^^^
        File "/usr/lib/python3/dist-packages/kombu/transport/virtual/base.py", line 927, in create_channel
          channel = self.Channel(connection)
                    ^^^^^^^^^^^^^^^^^^^^^^^^
        File "/usr/lib/python3/dist-packages/kombu/transport/redis.py", line 737, in __init__
          self.client.ping()
        File "/usr/lib/python3/dist-packages/redis/commands/core.py", line 1132, in ping
          return self.execute_command("PING", **kwargs)
                 ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
        File "/usr/lib/python3/dist-packages/redis/client.py", line 1235, in execute_command
          conn = self.connection or pool.get_connection(command_name, **options)
                                    ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
        File "/usr/lib/python3/dist-packages/redis/connection.py", line 1387, in get_connection
          connection.connect()
        File "/usr/lib/python3/dist-packages/redis/connection.py", line 623, in connect
          self.on_connect()
        File "/usr/lib/python3/dist-packages/redis/connection.py", line 713, in on_connect
          auth_response = self.read_response()
                          ^^^^^^^^^^^^^^^^^^^^
        File "/usr/lib/python3/dist-packages/redis/connection.py", line 839, in read_response
          raise response
      redis.exceptions.ResponseError: WRONGPASS invalid username-password pair or user is disabled.

      The above exception was the direct cause of the following exception:

      Traceback (most recent call last):
        File "/usr/lib/python3/dist-packages/celery/worker/worker.py", line 203, in start
          self.blueprint.start(self)
        File "/usr/lib/python3/dist-packages/celery/bootsteps.py", line 116, in start
          step.start(parent)
        File "/usr/lib/python3/dist-packages/celery/bootsteps.py", line 365, in start
          return self.obj.start()
                 ^^^^^^^^^^^^^^^^
        File "/usr/lib/python3/dist-packages/celery/worker/consumer/consumer.py", line 332, in start
          blueprint.start(self)
        File "/usr/lib/python3/dist-packages/celery/bootsteps.py", line 116, in start
          step.start(parent)
        File "/usr/lib/python3/dist-packages/celery/worker/consumer/connection.py", line 21, in start
          c.connection = c.connect()
                         ^^^^^^^^^^^
        File "/usr/lib/python3/dist-packages/celery/worker/consumer/consumer.py", line 428, in connect
          conn = self.connection_for_read(heartbeat=self.amqheartbeat)
                 ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
        File "/usr/lib/python3/dist-packages/celery/worker/consumer/consumer.py", line 434, in connection_for_read
          return self.ensure_connected(
                 ^^^^^^^^^^^^^^^^^^^^^^
        File "/usr/lib/python3/dist-packages/celery/worker/consumer/consumer.py", line 460, in ensure_connected
          conn = conn.ensure_connection(
                 ^^^^^^^^^^^^^^^^^^^^^^^
        File "/usr/lib/python3/dist-packages/kombu/connection.py", line 381, in ensure_connection
          self._ensure_connection(*args, **kwargs)
        File "/usr/lib/python3/dist-packages/kombu/connection.py", line 432, in _ensure_connection
          with ctx():
        File "/usr/lib/python3.11/contextlib.py", line 155, in __exit__
          self.gen.throw(typ, value, traceback)
        File "/usr/lib/python3/dist-packages/kombu/connection.py", line 450, in _reraise_as_library_errors
          raise ConnectionError(str(exc)) from exc
      kombu.exceptions.OperationalError: WRONGPASS invalid username-password pair or user is disabled.
    decisive: invalid username-password pair
    setting: {env: BROKER_URL}
  - mistake: a wrong host
    command: [celery, -A, tasks, worker, --loglevel=INFO, --concurrency=1, '--queues=default,mail']
    env: {BROKER_URL: 'redis://:right-password@demo-redis-master:6379/0', TASK_TIME_LIMIT: '300', PYTHONUNBUFFERED: '1'}
    files:
      /app/celeryconfig.py: |
        import os

        broker_url = os.environ["BROKER_URL"]
        broker_connection_max_retries = 2
        task_time_limit = int(os.environ.get("TASK_TIME_LIMIT", "60"))
        task_acks_late = True
        timezone = "UTC"
    log: |2
       
       -------------- celery@demo-0 v5.2.6 (dawn-chorus)
      --- ***** ----- 
      -- ******* ---- Linux-7.3.0-fc-v793-x86_64-with-glibc2.36 2026-12-29 17:16:14
      - *** --- * --- 
      - ** ---------- [config]
      - ** ---------- .> app:         shop:0x7f6f4dad06d0
      - ** ---------- .> transport:   redis://:**@demo-redis-master:6379/0
      - ** ---------- .> results:     disabled://
      - *** --- * --- .> concurrency: 1 (prefork)
      -- ******* ---- .> task events: OFF (enable -E to monitor tasks in this worker)
      --- ***** ----- 
       -------------- [queues]
                      .> default          exchange=default(direct) key=default
                      .> mail             exchange=mail(direct) key=mail

      [tasks]
        . tasks.send_mail

      [2026-12-29 17:16:14,410: ERROR/MainProcess] consumer: Cannot connect to redis://:**@demo-redis-master:6379/0: Error -2 connecting to demo-redis-master:6379. Name or service not known..
      Trying again in 2.00 seconds... (1/2)

      [2026-12-29 17:16:16,413: ERROR/MainProcess] consumer: Cannot connect to redis://:**@demo-redis-master:6379/0: Error -2 connecting to demo-redis-master:6379. Name or service not known..
      Trying again in 4.00 seconds... (2/2)

      [2026-12-29 17:16:20,414: CRITICAL/MainProcess] Unrecoverable error: OperationalError('Error -2 connecting to demo-redis-master:6379. Name or service not known.')
      Traceback (most recent call last):
        File "/usr/lib/python3/dist-packages/kombu/transport/virtual/base.py", line 925, in create_channel
          return self._avail_channels.pop()
                 ^^^^^^^^^^^^^^^^^^^^^^^^^^
      IndexError: pop from empty list

      During handling of the above exception, another exception occurred:

      Traceback (most recent call last):
        File "/usr/lib/python3/dist-packages/redis/connection.py", line 611, in connect
          sock = self.retry.call_with_retry(
                 ^^^^^^^^^^^^^^^^^^^^^^^^^^^
        File "/usr/lib/python3/dist-packages/redis/retry.py", line 46, in call_with_retry
          return do()
                 ^^^^
        File "/usr/lib/python3/dist-packages/redis/connection.py", line 612, in <lambda>
          lambda: self._connect(), lambda error: self.disconnect(error)
                  ^^^^^^^^^^^^^^^
        File "/usr/lib/python3/dist-packages/redis/connection.py", line 645, in _connect
          for res in socket.getaddrinfo(
                     ^^^^^^^^^^^^^^^^^^^
        File "/usr/lib/python3.11/socket.py", line 962, in getaddrinfo
          for res in _socket.getaddrinfo(host, port, family, type, proto, flags):
                     ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
      socket.gaierror: [Errno -2] Name or service not known

      During handling of the above exception, another exception occurred:

      Traceback (most recent call last):
        File "/usr/lib/python3/dist-packages/kombu/connection.py", line 446, in _reraise_as_library_errors
          yield
        File "/usr/lib/python3/dist-packages/kombu/connection.py", line 433, in _ensure_connection
          return retry_over_time(
                 ^^^^^^^^^^^^^^^^
        File "/usr/lib/python3/dist-packages/kombu/utils/functional.py", line 312, in retry_over_time
          return fun(*args, **kwargs)
                 ^^^^^^^^^^^^^^^^^^^^
        File "/usr/lib/python3/dist-packages/kombu/connection.py", line 877, in _connection_factory
          self._connection = self._establish_connection()
                             ^^^^^^^^^^^^^^^^^^^^^^^^^^^^
        File "/usr/lib/python3/dist-packages/kombu/connection.py", line 812, in _establish_connection
          conn = self.transport.establish_connection()
                 ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
        File "/usr/lib/python3/dist-packages/kombu/transport/virtual/base.py", line 949, in establish_connection
          self._avail_channels.append(self.create_channel(self))
                                      ^^^^^^^^^^^^^^^^^^^^^^^^^
        File "/usr/lib/python3/dist-packages/kombu/transport/virtual/base.py", line 927, in create_channel
          channel = self.Channel(connection)
                    ^^^^^^^^^^^^^^^^^^^^^^^^
        File "/usr/lib/python3/dist-packages/kombu/transport/redis.py", line 737, in __init__
          self.client.ping()
        File "/usr/lib/python3/dist-packages/redis/commands/core.py", line 1132, in ping
          return self.execute_command("PING", **kwargs)
                 ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
        File "/usr/lib/python3/dist-packages/redis/client.py", line 1235, in execute_command
          conn = self.connection or pool.get_connection(command_name, **options)
                                    ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
        File "/usr/lib/python3/dist-packages/redis/connection.py", line 1387, in get_connection
          connection.connect()
        File "/usr/lib/python3/dist-packages/redis/connection.py", line 617, in connect
          raise ConnectionError(self._error_message(e))
      redis.exceptions.ConnectionError: Error -2 connecting to demo-redis-master:6379. Name or service not known.

      The above exception was the direct cause of the following exception:

      Traceback (most recent call last):
        File "/usr/lib/python3/dist-packages/celery/worker/worker.py", line 203, in start
          self.blueprint.start(self)
        File "/usr/lib/python3/dist-packages/celery/bootsteps.py", line 116, in start
          step.start(parent)
        File "/usr/lib/python3/dist-packages/celery/bootsteps.py", line 365, in start
          return self.obj.start()
                 ^^^^^^^^^^^^^^^^
        File "/usr/lib/python3/dist-packages/celery/worker/consumer/consumer.py", line 332, in start
          blueprint.start(self)
        File "/usr/lib/python3/dist-packages/celery/bootsteps.py", line 116, in start
          step.start(parent)
        File "/usr/lib/python3/dist-packages/celery/worker/consumer/connection.py", line 21, in start
          c.connection = c.connect()
                         ^^^^^^^^^^^
        File "/usr/lib/python3/dist-packages/celery/worker/consumer/consumer.py", line 428, in connect
          conn = self.connection_for_read(heartbeat=self.amqheartbeat)
                 ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
        File "/usr/lib/python3/dist-packages/celery/worker/consumer/consumer.py", line 434, in connection_for_read
          return self.ensure_connected(
                 ^^^^^^^^^^^^^^^^^^^^^^
        File "/usr/lib/python3/dist-packages/celery/worker/consumer/consumer.py", line 460, in ensure_connected
          conn = conn.ensure_connection(
                 ^^^^^^^^^^^^^^^^^^^^^^^
        File "/usr/lib/python3/dist-packages/kombu/connection.py", line 381, in ensure_connection
          self._ensure_connection(*args, **kwargs)
        File "/usr/lib/python3/dist-packages/kombu/connection.py", line 432, in _ensure_connection
          with ctx():
        File "/usr/lib/python3.11/contextlib.py", line 155, in __exit__
          self.gen.throw(typ, value, traceback)
        File "/usr/lib/python3/dist-packages/kombu/connection.py", line 450, in _reraise_as_library_errors
          raise ConnectionError(str(exc)) from exc
      kombu.exceptions.OperationalError: Error -2 connecting to demo-redis-master:6379. Name or service not known.
    decisive: demo-redis-master:6379. Name or service not known
    setting: {env: BROKER_URL}
  - mistake: a misspelt flag
    rejected: true
    command: [celery, -A, tasks, worker, --loglevel=INFO, --concurency=1, '--queues=default,mail']
    env: {BROKER_URL: 'redis://:right-password@demo-redis:6379/0', TASK_TIME_LIMIT: '300', PYTHONUNBUFFERED: '1'}
    files:
      /app/celeryconfig.py: |
        import os

        broker_url = os.environ["BROKER_URL"]
        broker_connection_max_retries = 2
        task_time_limit = int(os.environ.get("TASK_TIME_LIMIT", "60"))
        task_acks_late = True
        timezone = "UTC"
    log: |
      Usage: celery worker [OPTIONS]
      Try 'celery worker --help' for help.

      Error: No such option: --concurency Did you mean --concurrency?
    decisive: 'No such option: --concurency'
    setting: {arg: 5}
  - mistake: a wrong type
    rejected: true
    command: [celery, -A, tasks, worker, --loglevel=INFO, --concurrency=1, '--queues=default,mail']
    env: {BROKER_URL: 'redis://:right-password@demo-redis:6379/0', TASK_TIME_LIMIT: 5m, PYTHONUNBUFFERED: '1'}
    files:
      /app/celeryconfig.py: |
        import os

        broker_url = os.environ["BROKER_URL"]
        broker_connection_max_retries = 2
        task_time_limit = int(os.environ.get("TASK_TIME_LIMIT", "60"))
        task_acks_late = True
        timezone = "UTC"
    log: |
      Traceback (most recent call last):
        File "/usr/bin/celery", line 26, in <module>
          load_entry_point("celery", "console_scripts", "celery")()
        File "/usr/lib/python3/dist-packages/celery/__main__.py", line 15, in main
          sys.exit(_main())
                   ^^^^^^^
        File "/usr/lib/python3/dist-packages/celery/bin/celery.py", line 217, in main
          return celery(auto_envvar_prefix="CELERY")
                 ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
        File "/usr/lib/python3/dist-packages/click/core.py", line 1130, in __call__
          return self.main(*args, **kwargs)
                 ^^^^^^^^^^^^^^^^^^^^^^^^^^
        File "/usr/lib/python3/dist-packages/click/core.py", line 1055, in main
          rv = self.invoke(ctx)
               ^^^^^^^^^^^^^^^^
        File "/usr/lib/python3/dist-packages/click/core.py", line 1655, in invoke
          sub_ctx = cmd.make_context(cmd_name, args, parent=ctx)
                    ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
        File "/usr/lib/python3/dist-packages/click/core.py", line 920, in make_context
          self.parse_args(ctx, args)
        File "/usr/lib/python3/dist-packages/click/core.py", line 1378, in parse_args
          value, args = param.handle_parse_result(ctx, opts, args)
                        ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
        File "/usr/lib/python3/dist-packages/click/core.py", line 2360, in handle_parse_result
          value = self.process_value(ctx, value)
                  ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
        File "/usr/lib/python3/dist-packages/click/core.py", line 2322, in process_value
          value = self.callback(ctx, self, value)
                  ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
        File "/usr/lib/python3/dist-packages/celery/bin/worker.py", line 160, in <lambda>
          value: value or ctx.obj.app.conf.worker_state_db,
                          ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
        File "/usr/lib/python3/dist-packages/celery/utils/collections.py", line 112, in __getattr__
          return self[k]
                 ~~~~^^^
        File "/usr/lib/python3/dist-packages/celery/utils/collections.py", line 392, in __getitem__
          return getitem(k)
                 ^^^^^^^^^^
        File "/usr/lib/python3/dist-packages/celery/utils/collections.py", line 250, in __getitem__
          return mapping[_key]
                 ~~~~~~~^^^^^^
        File "/usr/lib/python3.11/collections/__init__.py", line 1120, in __getitem__
          if key in self.data:
                    ^^^^^^^^^
        File "/usr/lib/python3/dist-packages/kombu/utils/objects.py", line 30, in __get__
          return super().__get__(instance, owner)
                 ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
        File "/usr/lib/python3.11/functools.py", line 1001, in __get__
          val = self.func(instance)
                ^^^^^^^^^^^^^^^^^^^
        File "/usr/lib/python3/dist-packages/celery/app/base.py", line 138, in data
          return self.callback()
                 ^^^^^^^^^^^^^^^
        File "/usr/lib/python3/dist-packages/celery/app/base.py", line 967, in _finalize_pending_conf
          conf = self._conf = self._load_config()
                              ^^^^^^^^^^^^^^^^^^^
        File "/usr/lib/python3/dist-packages/celery/app/base.py", line 977, in _load_config
          self.loader.config_from_object(self._config_source)
        File "/usr/lib/python3/dist-packages/celery/loaders/base.py", line 123, in config_from_object
          obj = self._smart_import(obj, imp=self.import_from_cwd)
                ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
        File "/usr/lib/python3/dist-packages/celery/loaders/base.py", line 143, in _smart_import
          return imp(path)
                 ^^^^^^^^^
        File "/usr/lib/python3/dist-packages/celery/loaders/base.py", line 92, in import_from_cwd
          return import_from_cwd(
                 ^^^^^^^^^^^^^^^^
        File "/usr/lib/python3/dist-packages/celery/utils/imports.py", line 105, in import_from_cwd
          return imp(module, package=package)
                 ^^^^^^^^^^^^^^^^^^^^^^^^^^^^
        File "/usr/lib/python3/dist-packages/celery/loaders/base.py", line 89, in import_module
          return importlib.import_module(module, package=package)
                 ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
        File "/usr/lib/python3.11/importlib/__init__.py", line 126, in import_module
          return _bootstrap._gcd_import(name[level:], package, level)
                 ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
        File "<frozen importlib._bootstrap>", line 1206, in _gcd_import
        File "<frozen importlib._bootstrap>", line 1178, in _find_and_load
        File "<frozen importlib._bootstrap>", line 1149, in _find_and_load_unlocked
        File "<frozen importlib._bootstrap>", line 690, in _load_unlocked
        File "<frozen importlib._bootstrap_external>", line 940, in exec_module
        File "<frozen importlib._bootstrap>", line 241, in _call_with_frames_removed
        File "/app/celeryconfig.py", line 5, in <module>
          task_time_limit = int(os.environ.get("TASK_TIME_LIMIT", "60"))
                            ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
      ValueError: invalid literal for int() with base 10: '5m'
    decisive: 'invalid literal for int() with base 10: ''5m'''
    setting: {env: TASK_TIME_LIMIT}
