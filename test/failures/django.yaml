program: Django 3.2, from Debian
language: Python
failures:
  - mistake: a wrong host
    command: [python3, -m, django, migrate]
    env: {DJANGO_SETTINGS_MODULE: settings, DB_HOST: demo-postgres, DB_NAME: shop, DB_USER: shop, DB_PASSWORD: right-password}
    files:
      /app/settings.py: |
        import os

        SECRET_KEY = "made-up-key"
        INSTALLED_APPS = [
            "django.contrib.contenttypes",
            "django.contrib.auth",
        ]
        DATABASES = {
            "default": {
                "ENGINE": "django.db.backends.postgresql",
                "HOST": os.environ["DB_HOST"],
                "NAME": os.environ["DB_NAME"],
                "USER": os.environ["DB_USER"],
                "PASSWORD": os.environ["DB_PASSWORD"],
            }
        }
        CACHE_SECONDS = int(os.environ.get("CACHE_SECONDS", "60"))
    log: |
      Traceback (most recent call last):
        File "/usr/lib/python3/dist-packages/django/db/backends/base/base.py", line 219, in ensure_connection
          self.connect()
        File "/usr/lib/python3/dist-packages/django/utils/asyncio.py", line 33, in inner
          return func(*args, **kwargs)
                 ^^^^^^^^^^^^^^^^^^^^^
        File "/usr/lib/python3/dist-packages/django/db/backends/base/base.py", line 200, in connect
          self.connection = self.get_new_connection(conn_params)
                            ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
        File "/usr/lib/python3/dist-packages/django/utils/asyncio.py", line 33, in inner
          return func(*args, **kwargs)
                 ^^^^^^^^^^^^^^^^^^^^^
        File "/usr/lib/python3/dist-packages/django/db/backends/postgresql/base.py", line 187, in get_new_connection
          connection = Database.connect(**conn_params)
                       ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
        File "/usr/lib/python3/dist-packages/psycopg2/__init__.py", line 122, in connect
          conn = _connect(dsn, connection_factory=connection_factory, **kwasync)
                 ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
      psycopg2.OperationalError: could not translate host name "demo-postgres" to address: Name or service not known


      The above exception was the direct cause of the following exception:

      Traceback (most recent call last):
        File "<frozen runpy>", line 198, in _run_module_as_main
        File "<frozen runpy>", line 88, in _run_code
        File "/usr/lib/python3/dist-packages/django/__main__.py", line 9, in <module>
          management.execute_from_command_line()
        File "/usr/lib/python3/dist-packages/django/core/management/__init__.py", line 419, in execute_from_command_line
          utility.execute()
        File "/usr/lib/python3/dist-packages/django/core/management/__init__.py", line 413, in execute
          self.fetch_command(subcommand).run_from_argv(self.argv)
        File "/usr/lib/python3/dist-packages/django/core/management/base.py", line 354, in run_from_argv
          self.execute(*args, **cmd_options)
        File "/usr/lib/python3/dist-packages/django/core/management/base.py", line 398, in execute
          output = self.handle(*args, **options)
                   ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
        File "/usr/lib/python3/dist-packages/django/core/management/base.py", line 89, in wrapped
          res = handle_func(*args, **kwargs)
                ^^^^^^^^^^^^^^^^^^^^^^^^^^^^
        File "/usr/lib/python3/dist-packages/django/core/management/commands/migrate.py", line 75, in handle
          self.check(databases=[database])
        File "/usr/lib/python3/dist-packages/django/core/management/base.py", line 419, in check
          all_issues = checks.run_checks(
                       ^^^^^^^^^^^^^^^^^^
        File "/usr/lib/python3/dist-packages/django/core/checks/registry.py", line 76, in run_checks
          new_errors = check(app_configs=app_configs, databases=databases)
                       ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
        File "/usr/lib/python3/dist-packages/django/core/checks/model_checks.py", line 34, in check_all_models
          errors.extend(model.check(**kwargs))
                        ^^^^^^^^^^^^^^^^^^^^^
        File "/usr/lib/python3/dist-packages/django/db/models/base.py", line 1303, in check
          *cls._check_indexes(databases),
           ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
        File "/usr/lib/python3/dist-packages/django/db/models/base.py", line 1695, in _check_indexes
          connection.features.supports_covering_indexes or
          ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
        File "/usr/lib/python3/dist-packages/django/utils/functional.py", line 48, in __get__
          res = instance.__dict__[self.name] = self.func(instance)
                                               ^^^^^^^^^^^^^^^^^^^
        File "/usr/lib/python3/dist-packages/django/db/backends/postgresql/features.py", line 92, in is_postgresql_11
          return self.connection.pg_version >= 110000
                 ^^^^^^^^^^^^^^^^^^^^^^^^^^
        File "/usr/lib/python3/dist-packages/django/utils/functional.py", line 48, in __get__
          res = instance.__dict__[self.name] = self.func(instance)
                                               ^^^^^^^^^^^^^^^^^^^
        File "/usr/lib/python3/dist-packages/django/db/backends/postgresql/base.py", line 329, in pg_version
          with self.temporary_connection():
        File "/usr/lib/python3.11/contextlib.py", line 137, in __enter__
          return next(self.gen)
                 ^^^^^^^^^^^^^^
        File "/usr/lib/python3/dist-packages/django/db/backends/base/base.py", line 603, in temporary_connection
          with self.cursor() as cursor:
               ^^^^^^^^^^^^^
        File "/usr/lib/python3/dist-packages/django/utils/asyncio.py", line 33, in inner
          return func(*args, **kwargs)
                 ^^^^^^^^^^^^^^^^^^^^^
        File "/usr/lib/python3/dist-packages/django/db/backends/base/base.py", line 259, in cursor
          return self._cursor()
                 ^^^^^^^^^^^^^^
        File "/usr/lib/python3/dist-packages/django/db/backends/base/base.py", line 235, in _cursor
          self.ensure_connection()
        File "/usr/lib/python3/dist-packages/django/utils/asyncio.py", line 33, in inner
          return func(*args, **kwargs)
                 ^^^^^^^^^^^^^^^^^^^^^
        File "/usr/lib/python3/dist-packages/django/db/backends/base/base.py", line 218, in ensure_connection
          with self.wrap_database_errors:
        File "/usr/lib/python3/dist-packages/django/db/utils.py", line 90, in __exit__
          raise dj_exc_value.with_traceback(traceback) from exc_value
        File "/usr/lib/python3/dist-packages/django/db/backends/base/base.py", line 219, in ensure_connection
          self.connect()
        File "/usr/lib/python3/dist-packages/django/utils/asyncio.py", line 33, in inner
          return func(*args, **kwargs)
                 ^^^^^^^^^^^^^^^^^^^^^
        File "/usr/lib/python3/dist-packages/django/db/backends/base/base.py", line 200, in connect
          self.connection = self.get_new_connection(conn_params)
                            ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
        File "/usr/lib/python3/dist-packages/django/utils/asyncio.py", line 33, in inner
          return func(*args, **kwargs)
                 ^^^^^^^^^^^^^^^^^^^^^
        File "/usr/lib/python3/dist-packages/django/db/backends/postgresql/base.py", line 187, in get_new_connection
          connection = Database.connect(**conn_params)
                       ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
        File "/usr/lib/python3/dist-packages/psycopg2/__init__.py", line 122, in connect
          conn = _connect(dsn, connection_factory=connection_factory, **kwasync)
                 ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
      django.db.utils.OperationalError: could not translate host name "demo-postgres" to address: Name or service not known
    decisive: could not translate host name "demo-postgres"
    setting: {env: DB_HOST}
  - mistake: a refused login
    command: [python3, -m, django, migrate]
    env: {DJANGO_SETTINGS_MODULE: settings, DB_HOST: demo-postgresql, DB_NAME: shop, DB_USER: shop, DB_PASSWORD: wrong-password}
    files:
      /app/settings.py: |
        import os

        SECRET_KEY = "made-up-key"
        INSTALLED_APPS = [
            "django.contrib.contenttypes",
            "django.contrib.auth",
        ]
        DATABASES = {
            "default": {
                "ENGINE": "django.db.backends.postgresql",
                "HOST": os.environ["DB_HOST"],
                "NAME": os.environ["DB_NAME"],
                "USER": os.environ["DB_USER"],
                "PASSWORD": os.environ["DB_PASSWORD"],
            }
        }
        CACHE_SECONDS = int(os.environ.get("CACHE_SECONDS", "60"))
    log: |
      Traceback (most recent call last):
        File "/usr/lib/python3/dist-packages/django/db/backends/base/base.py", line 219, in ensure_connection
          self.connect()
        File "/usr/lib/python3/dist-packages/django/utils/asyncio.py", line 33, in inner
          return func(*args, **kwargs)
                 ^^^^^^^^^^^^^^^^^^^^^
        File "/usr/lib/python3/dist-packages/django/db/backends/base/base.py", line 200, in connect
          self.connection = self.get_new_connection(conn_params)
                            ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
        File "/usr/lib/python3/dist-packages/django/utils/asyncio.py", line 33, in inner
          return func(*args, **kwargs)
                 ^^^^^^^^^^^^^^^^^^^^^
        File "/usr/lib/python3/dist-packages/django/db/backends/postgresql/base.py", line 187, in get_new_connection
          connection = Database.connect(**conn_params)
                       ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
        File "/usr/lib/python3/dist-packages/psycopg2/__init__.py", line 122, in connect
          conn = _connect(dsn, connection_factory=connection_factory, **kwasync)
                 ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
      psycopg2.OperationalError: connection to server at "demo-postgresql" (10.96.4.20), port 5432 failed: FATAL:  password authentication failed for user "shop"


      The above exception was the direct cause of the following exception:

      Traceback (most recent call last):
        File "<frozen runpy>", line 198, in _run_module_as_main
        File "<frozen runpy>", line 88, in _run_code
        File "/usr/lib/python3/dist-packages/django/__main__.py", line 9, in <module>
          management.execute_from_command_line()
        File "/usr/lib/python3/dist-packages/django/core/management/__init__.py", line 419, in execute_from_command_line
          utility.execute()
        File "/usr/lib/python3/dist-packages/django/core/management/__init__.py", line 413, in execute
          self.fetch_command(subcommand).run_from_argv(self.argv)
        File "/usr/lib/python3/dist-packages/django/core/management/base.py", line 354, in run_from_argv
          self.execute(*args, **cmd_options)
        File "/usr/lib/python3/dist-packages/django/core/management/base.py", line 398, in execute
          output = self.handle(*args, **options)
                   ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
        File "/usr/lib/python3/dist-packages/django/core/management/base.py", line 89, in wrapped
          res = handle_func(*args, **kwargs)
                ^^^^^^^^^^^^^^^^^^^^^^^^^^^^
        File "/usr/lib/python3/dist-packages/django/core/management/commands/migrate.py", line 75, in handle
          self.check(databases=[database])
        File "/usr/lib/python3/dist-packages/django/core/management/base.py", line 419, in check
          all_issues = checks.run_checks(
                       ^^^^^^^^^^^^^^^^^^
        File "/usr/lib/python3/dist-packages/django/core/checks/registry.py", line 76, in run_checks
          new_errors = check(app_configs=app_configs, databases=databases)
                       ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
        File "/usr/lib/python3/dist-packages/django/core/checks/model_checks.py", line 34, in check_all_models
          errors.extend(model.check(**kwargs))
                        ^^^^^^^^^^^^^^^^^^^^^
        File "/usr/lib/python3/dist-packages/django/db/models/base.py", line 1303, in check
          *cls._check_indexes(databases),
           ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
        File "/usr/lib/python3/dist-packages/django/db/models/base.py", line 1695, in _check_indexes
          connection.features.supports_covering_indexes or
          ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
        File "/usr/lib/python3/dist-packages/django/utils/functional.py", line 48, in __get__
          res = instance.__dict__[self.name] = self.func(instance)
                                               ^^^^^^^^^^^^^^^^^^^
        File "/usr/lib/python3/dist-packages/django/db/backends/postgresql/features.py", line 92, in is_postgresql_11
          return self.connection.pg_version >= 110000
                 ^^^^^^^^^^^^^^^^^^^^^^^^^^
        File "/usr/lib/python3/dist-packages/django/utils/functional.py", line 48, in __get__
          res = instance.__dict__[self.name] = self.func(instance)
                                               ^^^^^^^^^^^^^^^^^^^
        File "/usr/lib/python3/dist-packages/django/db/backends/postgresql/base.py", line 329, in pg_version
          with self.temporary_connection():
        File "/usr/lib/python3.11/contextlib.py", line 137, in __enter__
          return next(self.gen)
                 ^^^^^^^^^^^^^^
        File "/usr/lib/python3/dist-packages/django/db/backends/base/base.py", line 603, in temporary_connection
          with self.cursor() as cursor:
               ^^^^^^^^^^^^^
        File "/usr/lib/python3/dist-packages/django/utils/asyncio.py", line 33, in inner
          return func(*args, **kwargs)
                 ^^^^^^^^^^^^^^^^^^^^^
        File "/usr/lib/python3/dist-packages/django/db/backends/base/base.py", line 259, in cursor
          return self._cursor()
                 ^^^^^^^^^^^^^^
        File "/usr/lib/python3/dist-packages/django/db/backends/base/base.py", line 235, in _cursor
          self.ensure_connection()
        File "/usr/lib/python3/dist-packages/django/utils/asyncio.py", line 33, in inner
          return func(*args, **kwargs)
                 ^^^^^^^^^^^^^^^^^^^^^
        File "/usr/lib/python3/dist-packages/django/db/backends/base/base.py", line 218, in ensure_connection
          with self.wrap_database_errors:
        File "/usr/lib/python3/dist-packages/django/db/utils.py", line 90, in __exit__
          raise dj_exc_value.with_traceback(traceback) from exc_value
        File "/usr/lib/python3/dist-packages/django/db/backends/base/base.py", line 219, in ensure_connection
          self.connect()
        File "/usr/lib/python3/dist-packages/django/utils/asyncio.py", line 33, in inner
          return func(*args, **kwargs)
                 ^^^^^^^^^^^^^^^^^^^^^
        File "/usr/lib/python3/dist-packages/django/db/backends/base/base.py", line 200, in connect
          self.connection = self.get_new_connection(conn_params)
                            ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
        File "/usr/lib/python3/dist-packages/django/utils/asyncio.py", line 33, in inner
          return func(*args, **kwargs)
                 ^^^^^^^^^^^^^^^^^^^^^
        File "/usr/lib/python3/dist-packages/django/db/backends/postgresql/base.py", line 187, in get_new_connection
          connection = Database.connect(**conn_params)
                       ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
        File "/usr/lib/python3/dist-packages/psycopg2/__init__.py", line 122, in connect
          conn = _connect(dsn, connection_factory=connection_factory, **kwasync)
                 ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
      django.db.utils.OperationalError: connection to server at "demo-postgresql" (10.96.4.20), port 5432 failed: FATAL:  password authentication failed for user "shop"
    decisive: password authentication failed for user "shop"
    setting: {env: DB_PASSWORD}
  - mistake: a wrong type in a variable
    rejected: true
    command: [python3, -m, django, migrate]
    env: {DJANGO_SETTINGS_MODULE: settings, DB_HOST: demo-postgresql, DB_NAME: shop, DB_USER: shop, DB_PASSWORD: right-password, CACHE_SECONDS: 5m}
    files:
      /app/settings.py: |
        import os

        SECRET_KEY = "made-up-key"
        INSTALLED_APPS = [
            "django.contrib.contenttypes",
            "django.contrib.auth",
        ]
        DATABASES = {
            "default": {
                "ENGINE": "django.db.backends.postgresql",
                "HOST": os.environ["DB_HOST"],
                "NAME": os.environ["DB_NAME"],
                "USER": os.environ["DB_USER"],
                "PASSWORD": os.environ["DB_PASSWORD"],
            }
        }
        CACHE_SECONDS = int(os.environ.get("CACHE_SECONDS", "60"))
    log: |
      Traceback (most recent call last):
        File "<frozen runpy>", line 198, in _run_module_as_main
        File "<frozen runpy>", line 88, in _run_code
        File "/usr/lib/python3/dist-packages/django/__main__.py", line 9, in <module>
          management.execute_from_command_line()
        File "/usr/lib/python3/dist-packages/django/core/management/__init__.py", line 419, in execute_from_command_line
          utility.execute()
        File "/usr/lib/python3/dist-packages/django/core/management/__init__.py", line 363, in execute
          settings.INSTALLED_APPS
        File "/usr/lib/python3/dist-packages/django/conf/__init__.py", line 82, in __getattr__
          self._setup(name)
        File "/usr/lib/python3/dist-packages/django/conf/__init__.py", line 69, in _setup
          self._wrapped = Settings(settings_module)
                          ^^^^^^^^^^^^^^^^^^^^^^^^^
        File "/usr/lib/python3/dist-packages/django/conf/__init__.py", line 170, in __init__
          mod = importlib.import_module(self.SETTINGS_MODULE)
                ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
        File "/usr/lib/python3.11/importlib/__init__.py", line 126, in import_module
          return _bootstrap._gcd_import(name[level:], package, level)
                 ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
        File "<frozen importlib._bootstrap>", line 1206, in _gcd_import
        File "<frozen importlib._bootstrap>", line 1178, in _find_and_load
        File "<frozen importlib._bootstrap>", line 1149, in _find_and_load_unlocked
        File "<frozen importlib._bootstrap>", line 690, in _load_unlocked
        File "<frozen importlib._bootstrap_external>", line 940, in exec_module
        File "<frozen importlib._bootstrap>", line 241, in _call_with_frames_removed
        File "/app/settings.py", line 17, in <module>
          CACHE_SECONDS = int(os.environ.get("CACHE_SECONDS", "60"))
                          ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
      ValueError: invalid literal for int() with base 10: '5m'
    decisive: 'invalid literal for int() with base 10: ''5m'''
    setting: {env: CACHE_SECONDS}
  - mistake: a bad syntax
    rejected: true
    command: [python3, -m, django, migrate]
    env: {DJANGO_SETTINGS_MODULE: settings, DB_HOST: demo-postgresql, DB_NAME: shop, DB_USER: shop, DB_PASSWORD: right-password}
    files:
      /app/settings.py: |
        import os

        SECRET_KEY = "made-up-key"
        INSTALLED_APPS = [
            "django.contrib.contenttypes",
            "django.contrib.auth",
        ]
        DATABASES = {
            "default": {
                "ENGINE": "django.db.backends.postgresql,
                "HOST": os.environ["DB_HOST"],
                "NAME": os.environ["DB_NAME"],
                "USER": os.environ["DB_USER"],
                "PASSWORD": os.environ["DB_PASSWORD"],
            }
        }
        CACHE_SECONDS = int(os.environ.get("CACHE_SECONDS", "60"))
    log: |
      Traceback (most recent call last):
        File "<frozen runpy>", line 198, in _run_module_as_main
        File "<frozen runpy>", line 88, in _run_code
        File "/usr/lib/python3/dist-packages/django/__main__.py", line 9, in <module>
          management.execute_from_command_line()
        File "/usr/lib/python3/dist-packages/django/core/management/__init__.py", line 419, in execute_from_command_line
          utility.execute()
        File "/usr/lib/python3/dist-packages/django/core/management/__init__.py", line 363, in execute
          settings.INSTALLED_APPS
        File "/usr/lib/python3/dist-packages/django/conf/__init__.py", line 82, in __getattr__
          self._setup(name)
        File "/usr/lib/python3/dist-packages/django/conf/__init__.py", line 69, in _setup
          self._wrapped = Settings(settings_module)
                          ^^^^^^^^^^^^^^^^^^^^^^^^^
        File "/usr/lib/python3/dist-packages/django/conf/__init__.py", line 170, in __init__
          mod = importlib.import_module(self.SETTINGS_MODULE)
                ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
        File "/usr/lib/python3.11/importlib/__init__.py", line 126, in import_module
          return _bootstrap._gcd_import(name[level:], package, level)
                 ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
        File "<frozen importlib._bootstrap>", line 1206, in _gcd_import
        File "<frozen importlib._bootstrap>", line 1178, in _find_and_load
        File "<frozen importlib._bootstrap>", line 1149, in _find_and_load_unlocked
        File "<frozen importlib._bootstrap>", line 690, in _load_unlocked
        File "<frozen importlib._bootstrap_external>", line 936, in exec_module
        File "<frozen importlib._bootstrap_external>", line 1074, in get_code
        File "<frozen importlib._bootstrap_external>", line 1004, in source_to_code
        File "<frozen importlib._bootstrap>", line 241, in _call_with_frames_removed
        File "/app/settings.py", line 10
          "ENGINE": "django.db.backends.postgresql,
                    ^
      SyntaxError: unterminated string literal (detected at line 10)
    decisive: SyntaxError
    setting: {file: /app/settings.py, line: 10}
