program: Gunicorn 20.1 with Flask, from Debian
language: Python
failures:
  - mistake: a misspelt module
    command: [gunicorn, --bind, '0.0.0.0:8000', --workers, '2', 'shopp:app']
    env: {SESSION_KEY: made-up-key, TZ: UTC, POD_NAMESPACE: shop}
    files:
      /app/shop.py: |
        import os

        from flask import Flask

        app = Flask(__name__)
        app.secret_key = os.environ["SESSION_KEY"]


        @app.get("/healthz")
        def health():
            return "ok"
    log: |
      [2026-12-29 16:20:59 +0000] [1] [INFO] Starting gunicorn 20.1.0
      [2026-12-29 16:20:59 +0000] [1] [INFO] Listening at: http://0.0.0.0:8000 (1)
      [2026-12-29 16:20:59 +0000] [1] [INFO] Using worker: sync
      [2026-12-29 16:20:59 +0000] [25] [INFO] Booting worker with pid: 25
      [2026-12-29 16:20:59 +0000] [25] [ERROR] Exception in worker process
      Traceback (most recent call last):
        File "/usr/lib/python3/dist-packages/gunicorn/arbiter.py", line 589, in spawn_worker
          worker.init_process()
        File "/usr/lib/python3/dist-packages/gunicorn/workers/base.py", line 134, in init_process
          self.load_wsgi()
        File "/usr/lib/python3/dist-packages/gunicorn/workers/base.py", line 146, in load_wsgi
          self.wsgi = self.app.wsgi()
                      ^^^^^^^^^^^^^^^
        File "/usr/lib/python3/dist-packages/gunicorn/app/base.py", line 67, in wsgi
          self.callable = self.load()
                          ^^^^^^^^^^^
        File "/usr/lib/python3/dist-packages/gunicorn/app/wsgiapp.py", line 58, in load
          return self.load_wsgiapp()
                 ^^^^^^^^^^^^^^^^^^^
        File "/usr/lib/python3/dist-packages/gunicorn/app/wsgiapp.py", line 48, in load_wsgiapp
          return util.import_app(self.app_uri)
                 ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
        File "/usr/lib/python3/dist-packages/gunicorn/util.py", line 384, in import_app
          mod = importlib.import_module(module)
                ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
        File "/usr/lib/python3.11/importlib/__init__.py", line 126, in import_module
          return _bootstrap._gcd_import(name[level:], package, level)
                 ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
        File "<frozen importlib._bootstrap>", line 1206, in _gcd_import
        File "<frozen importlib._bootstrap>", line 1178, in _find_and_load
        File "<frozen importlib._bootstrap>", line 1142, in _find_and_load_unlocked
      ModuleNotFoundError: No module named 'shopp'
      [2026-12-29 16:20:59 +0000] [25] [INFO] Worker exiting (pid: 25)
      [2026-12-29 16:20:59 +0000] [26] [INFO] Booting worker with pid: 26
      [2026-12-29 16:20:59 +0000] [26] [ERROR] Exception in worker process
      Traceback (most recent call last):
        File "/usr/lib/python3/dist-packages/gunicorn/arbiter.py", line 589, in spawn_worker
          worker.init_process()
        File "/usr/lib/python3/dist-packages/gunicorn/workers/base.py", line 134, in init_process
          self.load_wsgi()
        File "/usr/lib/python3/dist-packages/gunicorn/workers/base.py", line 146, in load_wsgi
          self.wsgi = self.app.wsgi()
                      ^^^^^^^^^^^^^^^
        File "/usr/lib/python3/dist-packages/gunicorn/app/base.py", line 67, in wsgi
          self.callable = self.load()
                          ^^^^^^^^^^^
        File "/usr/lib/python3/dist-packages/gunicorn/app/wsgiapp.py", line 58, in load
          return self.load_wsgiapp()
                 ^^^^^^^^^^^^^^^^^^^
        File "/usr/lib/python3/dist-packages/gunicorn/app/wsgiapp.py", line 48, in load_wsgiapp
          return util.import_app(self.app_uri)
                 ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
        File "/usr/lib/python3/dist-packages/gunicorn/util.py", line 384, in import_app
          mod = importlib.import_module(module)
                ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
        File "/usr/lib/python3.11/importlib/__init__.py", line 126, in import_module
          return _bootstrap._gcd_import(name[level:], package, level)
                 ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
        File "<frozen importlib._bootstrap>", line 1206, in _gcd_import
        File "<frozen importlib._bootstrap>", line 1178, in _find_and_load
        File "<frozen importlib._bootstrap>", line 1142, in _find_and_load_unlocked
      ModuleNotFoundError: No module named 'shopp'
      [2026-12-29 16:20:59 +0000] [26] [INFO] Worker exiting (pid: 26)
      [2026-12-29 16:20:59 +0000] [1] [WARNING] Worker with pid 26 was terminated due to signal 15
      [2026-12-29 16:20:59 +0000] [1] [INFO] Shutting down: Master
      [2026-12-29 16:20:59 +0000] [1] [INFO] Reason: Worker failed to boot.
    decisive: No module named 'shopp'
    setting: {arg: 5}
  - mistake: an absent variable
    rejected: true
    command: [gunicorn, --bind, '0.0.0.0:8000', 'shop:app']
    env: {SESION_KEY: made-up-key, TZ: UTC, POD_NAMESPACE: shop}
    files:
      /app/shop.py: |
        import os

        from flask import Flask

        app = Flask(__name__)
        app.secret_key = os.environ["SESSION_KEY"]


        @app.get("/healthz")
        def health():
            return "ok"
    log: |
      [2026-12-29 16:20:59 +0000] [1] [INFO] Starting gunicorn 20.1.0
      [2026-12-29 16:20:59 +0000] [1] [INFO] Listening at: http://0.0.0.0:8000 (1)
      [2026-12-29 16:20:59 +0000] [1] [INFO] Using worker: sync
      [2026-12-29 16:20:59 +0000] [25] [INFO] Booting worker with pid: 25
      [2026-12-29 16:20:59 +0000] [25] [ERROR] Exception in worker process
      Traceback (most recent call last):
        File "/usr/lib/python3/dist-packages/gunicorn/arbiter.py", line 589, in spawn_worker
          worker.init_process()
        File "/usr/lib/python3/dist-packages/gunicorn/workers/base.py", line 134, in init_process
          self.load_wsgi()
        File "/usr/lib/python3/dist-packages/gunicorn/workers/base.py", line 146, in load_wsgi
          self.wsgi = self.app.wsgi()
                      ^^^^^^^^^^^^^^^
        File "/usr/lib/python3/dist-packages/gunicorn/app/base.py", line 67, in wsgi
          self.callable = self.load()
                          ^^^^^^^^^^^
        File "/usr/lib/python3/dist-packages/gunicorn/app/wsgiapp.py", line 58, in load
          return self.load_wsgiapp()
                 ^^^^^^^^^^^^^^^^^^^
        File "/usr/lib/python3/dist-packages/gunicorn/app/wsgiapp.py", line 48, in load_wsgiapp
          return util.import_app(self.app_uri)
                 ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
        File "/usr/lib/python3/dist-packages/gunicorn/util.py", line 384, in import_app
          mod = importlib.import_module(module)
                ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
        File "/usr/lib/python3.11/importlib/__init__.py", line 126, in import_module
          return _bootstrap._gcd_import(name[level:], package, level)
                 ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
        File "<frozen importlib._bootstrap>", line 1206, in _gcd_import
        File "<frozen importlib._bootstrap>", line 1178, in _find_and_load
        File "<frozen importlib._bootstrap>", line 1149, in _find_and_load_unlocked
        File "<frozen importlib._bootstrap>", line 690, in _load_unlocked
        File "<frozen importlib._bootstrap_external>", line 940, in exec_module
        File "<frozen importlib._bootstrap>", line 241, in _call_with_frames_removed
        File "/app/shop.py", line 6, in <module>
          app.secret_key = os.environ["SESSION_KEY"]
                           ~~~~~~~~~~^^^^^^^^^^^^^^^
        File "<frozen os>", line 679, in __getitem__
      KeyError: 'SESSION_KEY'
      [2026-12-29 16:20:59 +0000] [25] [INFO] Worker exiting (pid: 25)
      [2026-12-29 16:20:59 +0000] [1] [INFO] Shutting down: Master
      [2026-12-29 16:20:59 +0000] [1] [INFO] Reason: Worker failed to boot.
    decisive: 'KeyError: ''SESSION_KEY'''
    setting: {absent: SESSION_KEY}
  - mistake: a wrong type
    rejected: true
    command: [gunicorn, --bind, '0.0.0.0:8000', --workers, two, 'shop:app']
    env: {SESSION_KEY: made-up-key, TZ: UTC, POD_NAMESPACE: shop}
    files:
      /app/shop.py: |
        import os

        from flask import Flask

        app = Flask(__name__)
        app.secret_key = os.environ["SESSION_KEY"]


        @app.get("/healthz")
        def health():
            return "ok"
    log: |
      usage: gunicorn [OPTIONS] [APP_MODULE]
      gunicorn: error: argument -w/--workers: invalid int value: 'two'
    decisive: 'invalid int value: ''two'''
    setting: {arg: 4}
  - mistake: a wrong worker class
    command: [gunicorn, --bind, '0.0.0.0:8000', --worker-class, gthreads, 'shop:app']
    env: {SESSION_KEY: made-up-key, TZ: UTC, POD_NAMESPACE: shop}
    files:
      /app/shop.py: |
        import os

        from flask import Flask

        app = Flask(__name__)
        app.secret_key = os.environ["SESSION_KEY"]


        @app.get("/healthz")
        def health():
            return "ok"
    log: |

      Error: class uri 'gthreads' invalid or not found: 

      [Traceback (most recent call last):
        File "/usr/lib/python3/dist-packages/gunicorn/util.py", line 88, in load_class
          return pkg_resources.load_entry_point(
                 ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
        File "/usr/lib/python3/dist-packages/pkg_resources/__init__.py", line 522, in load_entry_point
          return get_distribution(dist).load_entry_point(group, name)
                 ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
        File "/usr/lib/python3/dist-packages/pkg_resources/__init__.py", line 2854, in load_entry_point
          raise ImportError("Entry point %r not found" % ((group, name),))
      ImportError: Entry point ('gunicorn.workers', 'gthreads') not found
      ]
    decisive: '''gthreads'' invalid or not found'
    setting: {arg: 4}
