program: Uvicorn 0.17 with pydantic, from Debian
language: Python
failures:
  - mistake: a wrong type in a variable
    rejected: true
    command: [uvicorn, 'main:app', --host, 0.0.0.0, --port, '8000']
    env: {DATABASE_URL: 'postgresql://demo-postgresql/shop', POOL_SIZE: ten}
    files:
      /app/main.py: |
        from pydantic import BaseSettings


        class Settings(BaseSettings):
            database_url: str
            pool_size: int = 5


        settings = Settings()


        async def app(scope, receive, send):
            pass
    log: |
      Traceback (most recent call last):
        File "/usr/bin/uvicorn", line 33, in <module>
          sys.exit(load_entry_point('uvicorn==0.17.6', 'console_scripts', 'uvicorn')())
                   ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
        File "/usr/lib/python3/dist-packages/click/core.py", line 1130, in __call__
          return self.main(*args, **kwargs)
                 ^^^^^^^^^^^^^^^^^^^^^^^^^^
        File "/usr/lib/python3/dist-packages/click/core.py", line 1055, in main
          rv = self.invoke(ctx)
               ^^^^^^^^^^^^^^^^
        File "/usr/lib/python3/dist-packages/click/core.py", line 1404, in invoke
          return ctx.invoke(self.callback, **ctx.params)
                 ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
        File "/usr/lib/python3/dist-packages/click/core.py", line 760, in invoke
          return __callback(*args, **kwargs)
                 ^^^^^^^^^^^^^^^^^^^^^^^^^^^
        File "/usr/lib/python3/dist-packages/uvicorn/main.py", line 437, in main
          run(app, **kwargs)
        File "/usr/lib/python3/dist-packages/uvicorn/main.py", line 463, in run
          server.run()
        File "/usr/lib/python3/dist-packages/uvicorn/server.py", line 60, in run
          return asyncio.run(self.serve(sockets=sockets))
                 ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
        File "/usr/lib/python3.11/asyncio/runners.py", line 190, in run
          return runner.run(main)
                 ^^^^^^^^^^^^^^^^
        File "/usr/lib/python3.11/asyncio/runners.py", line 118, in run
          return self._loop.run_until_complete(task)
                 ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
        File "/usr/lib/python3.11/asyncio/base_events.py", line 653, in run_until_complete
          return future.result()
                 ^^^^^^^^^^^^^^^
        File "/usr/lib/python3/dist-packages/uvicorn/server.py", line 67, in serve
          config.load()
        File "/usr/lib/python3/dist-packages/uvicorn/config.py", line 458, in load
          self.loaded_app = import_from_string(self.app)
                            ^^^^^^^^^^^^^^^^^^^^^^^^^^^^
        File "/usr/lib/python3/dist-packages/uvicorn/importer.py", line 21, in import_from_string
          module = importlib.import_module(module_str)
                   ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
        File "/usr/lib/python3.11/importlib/__init__.py", line 126, in import_module
          return _bootstrap._gcd_import(name[level:], package, level)
                 ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
        File "<frozen importlib._bootstrap>", line 1206, in _gcd_import
        File "<frozen importlib._bootstrap>", line 1178, in _find_and_load
        File "<frozen importlib._bootstrap>", line 1149, in _find_and_load_unlocked
        File "<frozen importlib._bootstrap>", line 690, in _load_unlocked
        File "<frozen importlib._bootstrap_external>", line 940, in exec_module
        File "<frozen importlib._bootstrap>", line 241, in _call_with_frames_removed
        File "/app/main.py", line 9, in <module>
          settings = Settings()
                     ^^^^^^^^^^
        File "/usr/lib/python3/dist-packages/pydantic/env_settings.py", line 39, in __init__
          super().__init__(
        File "/usr/lib/python3/dist-packages/pydantic/main.py", line 342, in __init__
          raise validation_error
      pydantic.error_wrappers.ValidationError: 1 validation error for Settings
      pool_size
        value is not a valid integer (type=type_error.integer)
    decisive: pool_size
    setting: {env: POOL_SIZE}
  - mistake: a misspelt attribute
    rejected: true
    command: [uvicorn, 'main:api', --host, 0.0.0.0, --port, '8000']
    env: {DATABASE_URL: 'postgresql://demo-postgresql/shop', POOL_SIZE: '10'}
    files:
      /app/main.py: |
        from pydantic import BaseSettings


        class Settings(BaseSettings):
            database_url: str
            pool_size: int = 5


        settings = Settings()


        async def app(scope, receive, send):
            pass
    log: |
      ERROR:    Error loading ASGI app. Attribute "api" not found in module "main".
    decisive: Attribute "api" not found in module "main"
    setting: {arg: 1}
  - mistake: a misspelt flag
    rejected: true
    command: [uvicorn, 'main:app', --host, 0.0.0.0, --port, '8000', --worker, '2']
    env: {DATABASE_URL: 'postgresql://demo-postgresql/shop', POOL_SIZE: '10'}
    files:
      /app/main.py: |
        from pydantic import BaseSettings


        class Settings(BaseSettings):
            database_url: str
            pool_size: int = 5


        settings = Settings()


        async def app(scope, receive, send):
            pass
    log: |
      Usage: uvicorn [OPTIONS] APP
      Try 'uvicorn --help' for help.

      Error: No such option: --worker Did you mean --workers?
    decisive: 'No such option: --worker'
    setting: {arg: 6}
  - mistake: a port in use
    command: [uvicorn, 'main:app', --host, 0.0.0.0, --port, '8080']
    env: {DATABASE_URL: 'postgresql://demo-postgresql/shop', POOL_SIZE: '10'}
    files:
      /app/main.py: |
        from pydantic import BaseSettings


        class Settings(BaseSettings):
            database_url: str
            pool_size: int = 5


        settings = Settings()


        async def app(scope, receive, send):
            pass
    log: |
      INFO:     Started server process [1]
      INFO:     Waiting for application startup.
      INFO:     Application startup complete.
      ERROR:    [Errno 98] error while attempting to bind on address ('0.0.0.0', 8080): address already in use
      INFO:     Waiting for application shutdown.
      INFO:     Application shutdown complete.
    decisive: '(''0.0.0.0'', 8080): address already in use'
    setting: {arg: 5}
