program: Node-RED, from npm
language: JavaScript
failures:
  - mistake: a bad syntax
    rejected: true
    command: [node-red, --userDir, /data]
    files:
      /data/settings.js: |
        module.exports = {
          uiPort: 1880
          flowFile: 'flows.json',
          contextStorage: { default: { module: 'memory' } },
          logging: { console: { level: 'info' } },
        }
    log: |
      Error loading settings file: /data/settings.js
      /data/settings.js:3
        flowFile: 'flows.json',
        ^^^^^^^^

      SyntaxError: Unexpected identifier 'flowFile'
          at wrapSafe (node:internal/modules/cjs/loader:1787:18)
          at Module._compile (node:internal/modules/cjs/loader:1828:20)
          at Module._extensions..js (node:internal/modules/cjs/loader:1985:10)
          at Module.load (node:internal/modules/cjs/loader:1577:32)
          at Module._load (node:internal/modules/cjs/loader:1379:12)
          at wrapModuleLoad (node:internal/modules/cjs/loader:255:19)
          at Module.require (node:internal/modules/cjs/loader:1600:12)
          at require (node:internal/modules/helpers:153:16)
          at Object.<anonymous> (/node_modules/node-red/red.js:162:20)
          at Module._compile (node:internal/modules/cjs/loader:1854:14)
    decisive: Unexpected identifier 'flowFile'
    setting: {file: /data/settings.js, line: 2}
  - mistake: a misspelt module
    command: [node-red, --userDir, /data]
    files:
      /data/settings.js: |
        module.exports = {
          uiPort: 1880,
          flowFile: 'flows.json',
          contextStorage: { default: { module: 'memroy' } },
          logging: { console: { level: 'info' } },
        }
    log: |
      29 Dec 16:26:58 - [info] 

      Welcome to Node-RED
      ===================

      29 Dec 16:26:58 - [info] Node-RED version: v5.0.7
      29 Dec 16:26:58 - [info] Node.js  version: v24.16.0
      29 Dec 16:26:58 - [info] Linux 7.3.0-fc-v793 x64 LE
      29 Dec 16:26:59 - [info] Loading palette nodes
      29 Dec 16:27:01 - [info] Settings file  : /data/settings.js
      29 Dec 16:27:01 - [error] Failed to start server:
      29 Dec 16:27:01 - [error] Error: Error loading context store: Error: Error loading context store 'memroy': Error: Cannot find module './memroy'
      Require stack:
      - /node_modules/@node-red/runtime/lib/nodes/context/index.js
      - /node_modules/@node-red/runtime/lib/flows/Flow.js
      - /node_modules/@node-red/runtime/lib/flows/index.js
      - /node_modules/@node-red/runtime/lib/nodes/index.js
      - /node_modules/@node-red/runtime/lib/index.js
      - /node_modules/node-red/lib/red.js
      - /node_modules/node-red/red.js
          at /node_modules/@node-red/runtime/lib/nodes/context/index.js:180:15
    decisive: Cannot find module './memroy'
    setting: {file: /data/settings.js, line: 4}
  - mistake: a port in use
    command: [node-red, --userDir, /data]
    files:
      /data/settings.js: |
        module.exports = {
          uiPort: 8080,
          flowFile: 'flows.json',
          contextStorage: { default: { module: 'memory' } },
          logging: { console: { level: 'info' } },
        }
    log: |
      29 Dec 16:27:04 - [info] 

      Welcome to Node-RED
      ===================

      29 Dec 16:27:04 - [info] Node-RED version: v5.0.7
      29 Dec 16:27:04 - [info] Node.js  version: v24.16.0
      29 Dec 16:27:04 - [info] Linux 7.3.0-fc-v793 x64 LE
      29 Dec 16:27:05 - [info] Loading palette nodes
      29 Dec 16:27:07 - [info] Settings file  : /data/settings.js
      29 Dec 16:27:07 - [info] Context store  : 'default' [module=memory]
      29 Dec 16:27:07 - [info] User directory : /data
      29 Dec 16:27:07 - [warn] Projects disabled : set editorTheme.projects.enabled=true to enable
      29 Dec 16:27:07 - [info] Flows file     : /data/flows.json
      29 Dec 16:27:07 - [info] Creating new flow file
      29 Dec 16:27:07 - [warn] 

      ---------------------------------------------------------------------
      Your flow credentials file is encrypted using a system-generated key.

      If the system-generated key is lost for any reason, your credentials
      file will not be recoverable, you will have to delete it and re-enter
      your credentials.

      You should set your own key using the 'credentialSecret' option in
      your settings file. Node-RED will then re-encrypt your credentials
      file using your chosen key the next time you deploy a change.
      ---------------------------------------------------------------------

      29 Dec 16:27:07 - [error] Unable to listen on http://127.0.0.1:8080/
      29 Dec 16:27:07 - [error] Error: port in use
    decisive: Unable to listen on http://127.0.0.1:8080/
    setting: {file: /data/settings.js, line: 2}
