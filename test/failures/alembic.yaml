program: Alembic 1.8, from Debian
language: Python
failures:
  - mistake: a wrong port
    command: [alembic, upgrade, head]
    env: {PGPASSWORD: right-password}
    files:
      /app/alembic.ini: |
        [alembic]
        script_location = /app/migrations
        sqlalchemy.url = postgresql://shop@demo-postgresql:5433/shop
      /app/migrations/env.py: |
        from alembic import context
        from sqlalchemy import create_engine

        engine = create_engine(context.config.get_main_option("sqlalchemy.url"))
        with engine.connect() as connection:
            context.configure(connection=connection)
            context.run_migrations()
    log: |
      Traceback (most recent call last):
        File "/usr/lib/python3/dist-packages/sqlalchemy/engine/base.py", line 3361, in _wrap_pool_connect
          return fn()
                 ^^^^
        File "/usr/lib/python3/dist-packages/sqlalchemy/pool/base.py", line 327, in connect
          return _ConnectionFairy._checkout(self)
                 ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
        File "/usr/lib/python3/dist-packages/sqlalchemy/pool/base.py", line 894, in _checkout
          fairy = _ConnectionRecord.checkout(pool)
                  ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
        File "/usr/lib/python3/dist-packages/sqlalchemy/pool/base.py", line 493, in checkout
          rec = pool._do_get()
                ^^^^^^^^^^^^^^
        File "/usr/lib/python3/dist-packages/sqlalchemy/pool/impl.py", line 145, in _do_get
          with util.safe_reraise():
        File "/usr/lib/python3/dist-packages/sqlalchemy/util/langhelpers.py", line 70, in __exit__
          compat.raise_(
        File "/usr/lib/python3/dist-packages/sqlalchemy/util/compat.py", line 211, in raise_
          raise exception
        File "/usr/lib/python3/dist-packages/sqlalchemy/pool/impl.py", line 143, in _do_get
          return self._create_connection()
                 ^^^^^^^^^^^^^^^^^^^^^^^^^
        File "/usr/lib/python3/dist-packages/sqlalchemy/pool/base.py", line 273, in _create_connection
          return _ConnectionRecord(self)
                 ^^^^^^^^^^^^^^^^^^^^^^^
        File "/usr/lib/python3/dist-packages/sqlalchemy/pool/base.py", line 388, in __init__
          self.__connect()
        File "/usr/lib/python3/dist-packages/sqlalchemy/pool/base.py", line 690, in __connect
          with util.safe_reraise():
        File "/usr/lib/python3/dist-packages/sqlalchemy/util/langhelpers.py", line 70, in __exit__
          compat.raise_(
        File "/usr/lib/python3/dist-packages/sqlalchemy/util/compat.py", line 211, in raise_
          raise exception
        File "/usr/lib/python3/dist-packages/sqlalchemy/pool/base.py", line 686, in __connect
          self.dbapi_connection = connection = pool._invoke_creator(self)
                                               ^^^^^^^^^^^^^^^^^^^^^^^^^^
        File "/usr/lib/python3/dist-packages/sqlalchemy/engine/create.py", line 578, in connect
          return dialect.connect(*cargs, **cparams)
                 ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
        File "/usr/lib/python3/dist-packages/sqlalchemy/engine/default.py", line 598, in connect
          return self.dbapi.connect(*cargs, **cparams)
                 ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
        File "/usr/lib/python3/dist-packages/psycopg2/__init__.py", line 122, in connect
          conn = _connect(dsn, connection_factory=connection_factory, **kwasync)
                 ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
      psycopg2.OperationalError: connection to server at "demo-postgresql" (10.96.4.20), port 5433 failed: Connection refused
      	Is the server running on that host and accepting TCP/IP connections?


      The above exception was the direct cause of the following exception:

      Traceback (most recent call last):
        File "/usr/bin/alembic", line 33, in <module>
          sys.exit(load_entry_point('alembic==1.8.1.dev0', 'console_scripts', 'alembic')())
                   ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
        File "/usr/lib/python3/dist-packages/alembic/config.py", line 590, in main
          CommandLine(prog=prog).main(argv=argv)
        File "/usr/lib/python3/dist-packages/alembic/config.py", line 584, in main
          self.run_cmd(cfg, options)
        File "/usr/lib/python3/dist-packages/alembic/config.py", line 561, in run_cmd
          fn(
        File "/usr/lib/python3/dist-packages/alembic/command.py", line 322, in upgrade
          script.run_env()
        File "/usr/lib/python3/dist-packages/alembic/script/base.py", line 569, in run_env
          util.load_python_file(self.dir, "env.py")
        File "/usr/lib/python3/dist-packages/alembic/util/pyfiles.py", line 94, in load_python_file
          module = load_module_py(module_id, path)
                   ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
        File "/usr/lib/python3/dist-packages/alembic/util/pyfiles.py", line 110, in load_module_py
          spec.loader.exec_module(module)  # type: ignore
          ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
        File "<frozen importlib._bootstrap_external>", line 940, in exec_module
        File "<frozen importlib._bootstrap>", line 241, in _call_with_frames_removed
        File "/app/migrations/env.py", line 5, in <module>
          with engine.connect() as connection:
               ^^^^^^^^^^^^^^^^
        File "/usr/lib/python3/dist-packages/sqlalchemy/engine/base.py", line 3315, in connect
          return self._connection_cls(self, close_with_result=close_with_result)
                 ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
        File "/usr/lib/python3/dist-packages/sqlalchemy/engine/base.py", line 96, in __init__
          else engine.raw_connection()
               ^^^^^^^^^^^^^^^^^^^^^^^
        File "/usr/lib/python3/dist-packages/sqlalchemy/engine/base.py", line 3394, in raw_connection
          return self._wrap_pool_connect(self.pool.connect, _connection)
                 ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
        File "/usr/lib/python3/dist-packages/sqlalchemy/engine/base.py", line 3364, in _wrap_pool_connect
          Connection._handle_dbapi_exception_noconnection(
        File "/usr/lib/python3/dist-packages/sqlalchemy/engine/base.py", line 2198, in _handle_dbapi_exception_noconnection
          util.raise_(
        File "/usr/lib/python3/dist-packages/sqlalchemy/util/compat.py", line 211, in raise_
          raise exception
        File "/usr/lib/python3/dist-packages/sqlalchemy/engine/base.py", line 3361, in _wrap_pool_connect
          return fn()
                 ^^^^
        File "/usr/lib/python3/dist-packages/sqlalchemy/pool/base.py", line 327, in connect
          return _ConnectionFairy._checkout(self)
                 ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
        File "/usr/lib/python3/dist-packages/sqlalchemy/pool/base.py", line 894, in _checkout
          fairy = _ConnectionRecord.checkout(pool)
                  ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
        File "/usr/lib/python3/dist-packages/sqlalchemy/pool/base.py", line 493, in checkout
          rec = pool._do_get()
                ^^^^^^^^^^^^^^
        File "/usr/lib/python3/dist-packages/sqlalchemy/pool/impl.py", line 145, in _do_get
          with util.safe_reraise():
        File "/usr/lib/python3/dist-packages/sqlalchemy/util/langhelpers.py", line 70, in __exit__
          compat.raise_(
        File "/usr/lib/python3/dist-packages/sqlalchemy/util/compat.py", line 211, in raise_
          raise exception
        File "/usr/lib/python3/dist-packages/sqlalchemy/pool/impl.py", line 143, in _do_get
          return self._create_connection()
                 ^^^^^^^^^^^^^^^^^^^^^^^^^
        File "/usr/lib/python3/dist-packages/sqlalchemy/pool/base.py", line 273, in _create_connection
          return _ConnectionRecord(self)
                 ^^^^^^^^^^^^^^^^^^^^^^^
        File "/usr/lib/python3/dist-packages/sqlalchemy/pool/base.py", line 388, in __init__
          self.__connect()
        File "/usr/lib/python3/dist-packages/sqlalchemy/pool/base.py", line 690, in __connect
          with util.safe_reraise():
        File "/usr/lib/python3/dist-packages/sqlalchemy/util/langhelpers.py", line 70, in __exit__
          compat.raise_(
        File "/usr/lib/python3/dist-packages/sqlalchemy/util/compat.py", line 211, in raise_
          raise exception
        File "/usr/lib/python3/dist-packages/sqlalchemy/pool/base.py", line 686, in __connect
          self.dbapi_connection = connection = pool._invoke_creator(self)
                                               ^^^^^^^^^^^^^^^^^^^^^^^^^^
        File "/usr/lib/python3/dist-packages/sqlalchemy/engine/create.py", line 578, in connect
          return dialect.connect(*cargs, **cparams)
                 ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
        File "/usr/lib/python3/dist-packages/sqlalchemy/engine/default.py", line 598, in connect
          return self.dbapi.connect(*cargs, **cparams)
                 ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
        File "/usr/lib/python3/dist-packages/psycopg2/__init__.py", line 122, in connect
          conn = _connect(dsn, connection_factory=connection_factory, **kwasync)
                 ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
      sqlalchemy.exc.OperationalError: (psycopg2.OperationalError) connection to server at "demo-postgresql" (10.96.4.20), port 5433 failed: Connection refused
      	Is the server running on that host and accepting TCP/IP connections?

      (Background on this error at: https://sqlalche.me/e/14/e3q8)
    decisive: 'port 5433 failed: Connection refused'
    setting: {file: /app/alembic.ini, line: 3}
  - mistake: a wrong scheme
    rejected: true
    command: [alembic, upgrade, head]
    env: {PGPASSWORD: right-password}
    files:
      /app/alembic.ini: |
        [alembic]
        script_location = /app/migrations
        sqlalchemy.url = postgres://shop@demo-postgresql:5432/shop
      /app/migrations/env.py: |
        from alembic import context
        from sqlalchemy import create_engine

        engine = create_engine(context.config.get_main_option("sqlalchemy.url"))
        with engine.connect() as connection:
            context.configure(connection=connection)
            context.run_migrations()
    log: |
      Traceback (most recent call last):
        File "/usr/bin/alembic", line 33, in <module>
          sys.exit(load_entry_point('alembic==1.8.1.dev0', 'console_scripts', 'alembic')())
                   ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
        File "/usr/lib/python3/dist-packages/alembic/config.py", line 590, in main
          CommandLine(prog=prog).main(argv=argv)
        File "/usr/lib/python3/dist-packages/alembic/config.py", line 584, in main
          self.run_cmd(cfg, options)
        File "/usr/lib/python3/dist-packages/alembic/config.py", line 561, in run_cmd
          fn(
        File "/usr/lib/python3/dist-packages/alembic/command.py", line 322, in upgrade
          script.run_env()
        File "/usr/lib/python3/dist-packages/alembic/script/base.py", line 569, in run_env
          util.load_python_file(self.dir, "env.py")
        File "/usr/lib/python3/dist-packages/alembic/util/pyfiles.py", line 94, in load_python_file
          module = load_module_py(module_id, path)
                   ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
        File "/usr/lib/python3/dist-packages/alembic/util/pyfiles.py", line 110, in load_module_py
          spec.loader.exec_module(module)  # type: ignore
          ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
        File "<frozen importlib._bootstrap_external>", line 940, in exec_module
        File "<frozen importlib._bootstrap>", line 241, in _call_with_frames_removed
        File "/app/migrations/env.py", line 4, in <module>
          engine = create_engine(context.config.get_main_option("sqlalchemy.url"))
                   ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
        File "<string>", line 2, in create_engine
        File "/usr/lib/python3/dist-packages/sqlalchemy/util/deprecations.py", line 375, in warned
          return fn(*args, **kwargs)
                 ^^^^^^^^^^^^^^^^^^^
        File "/usr/lib/python3/dist-packages/sqlalchemy/engine/create.py", line 522, in create_engine
          entrypoint = u._get_entrypoint()
                       ^^^^^^^^^^^^^^^^^^^
        File "/usr/lib/python3/dist-packages/sqlalchemy/engine/url.py", line 662, in _get_entrypoint
          cls = registry.load(name)
                ^^^^^^^^^^^^^^^^^^^
        File "/usr/lib/python3/dist-packages/sqlalchemy/util/langhelpers.py", line 343, in load
          raise exc.NoSuchModuleError(
      sqlalchemy.exc.NoSuchModuleError: Can't load plugin: sqlalchemy.dialects:postgres
    decisive: 'Can''t load plugin: sqlalchemy.dialects:postgres'
    setting: {file: /app/alembic.ini, line: 3}
  - mistake: an absent folder
    command: [alembic, upgrade, head]
    env: {PGPASSWORD: right-password}
    files:
      /app/alembic.ini: |
        [alembic]
        script_location = /app/migration
        sqlalchemy.url = postgresql://shop@demo-postgresql:5432/shop
      /app/migrations/env.py: |
        from alembic import context
        from sqlalchemy import create_engine

        engine = create_engine(context.config.get_main_option("sqlalchemy.url"))
        with engine.connect() as connection:
            context.configure(connection=connection)
            context.run_migrations()
    log: |
      FAILED: Path doesn't exist: '/app/migration'.  Please use the 'init' command to create a new scripts folder.
    decisive: 'Path doesn''t exist: ''/app/migration'''
    setting: {file: /app/alembic.ini, line: 2}
