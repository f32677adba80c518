program: Node.js 24, from conda-forge
language: JavaScript
failures:
  - mistake: an absent module
    command: [node, /app/sever.js]
    env: {CONFIG_FILE: /config/app.json, API_URL: 'http://demo-api:9000', PORT: '3000', NODE_ENV: production}
    files:
      /app/server.js: |
        const fs = require('node:fs')
        const http = require('node:http')

        const config = JSON.parse(fs.readFileSync(process.env.CONFIG_FILE, 'utf8'))
        const upstream = new URL(process.env.API_URL)
        console.log(`starting ${config.name}, upstream ${upstream.host}`)
        http.createServer((_, response) => response.end('ok')).listen(process.env.PORT)
      /config/app.json: |
        {
          "name": "shop",
          "pageSize": 20,
          "features": ["search"]
        }
    log: |
      node:internal/modules/cjs/loader:1503
        throw err;
        ^

      Error: Cannot find module '/app/sever.js'
          at Module._resolveFilename (node:internal/modules/cjs/loader:1500:15)
          at wrapResolveFilename (node:internal/modules/cjs/loader:1071:27)
          at defaultResolveImplForCJSLoading (node:internal/modules/cjs/loader:1095:10)
          at resolveForCJSWithHooks (node:internal/modules/cjs/loader:1116:12)
          at Module._load (node:internal/modules/cjs/loader:1285:25)
          at wrapModuleLoad (node:internal/modules/cjs/loader:255:19)
          at Module.executeUserEntryPoint [as runMain] (node:internal/modules/run_main:154:5)
          at node:internal/main/run_main_module:33:47 {
        code: 'MODULE_NOT_FOUND',
        requireStack: []
      }

      Node.js v24.16.0
    decisive: Cannot find module '/app/sever.js'
    setting: {arg: 1}
  - mistake: a bad syntax in JSON
    rejected: true
    command: [node, /app/server.js]
    env: {CONFIG_FILE: /config/app.json, API_URL: 'http://demo-api:9000', PORT: '3000', NODE_ENV: production}
    files:
      /app/server.js: |
        const fs = require('node:fs')
        const http = require('node:http')

        const config = JSON.parse(fs.readFileSync(process.env.CONFIG_FILE, 'utf8'))
        const upstream = new URL(process.env.API_URL)
        console.log(`starting ${config.name}, upstream ${upstream.host}`)
        http.createServer((_, response) => response.end('ok')).listen(process.env.PORT)
      /config/app.json: |
        {
          "name": "shop",
          "pageSize": 20
          "features": ["search"]
        }
    log: |
      <anonymous_script>:4
        "features": ["search"]
        ^

      SyntaxError: Expected ',' or '}' after property value in JSON at position 39 (line 4 column 3)
          at JSON.parse (<anonymous>)
          at Object.<anonymous> (/app/server.js:4:21)
          at Module._compile (node:internal/modules/cjs/loader:1854:14)
          at Module._extensions..js (node:internal/modules/cjs/loader:1985:10)
          at Module.load (node:internal/modules/cjs/loader:1577:32)
          at Module._load (node:internal/modules/cjs/loader:1379:12)
          at wrapModuleLoad (node:internal/modules/cjs/loader:255:19)
          at Module.executeUserEntryPoint [as runMain] (node:internal/modules/run_main:154:5)
          at node:internal/main/run_main_module:33:47

      Node.js v24.16.0
    decisive: Expected ',' or '}' after property value
    setting: {file: /config/app.json, line: 3}
  - mistake: a bad URL
    rejected: true
    command: [node, /app/server.js]
    env: {CONFIG_FILE: /config/app.json, API_URL: '//demo-api:9000', PORT: '3000', NODE_ENV: production}
    files:
      /app/server.js: |
        const fs = require('node:fs')
        const http = require('node:http')

        const config = JSON.parse(fs.readFileSync(process.env.CONFIG_FILE, 'utf8'))
        const upstream = new URL(process.env.API_URL)
        console.log(`starting ${config.name}, upstream ${upstream.host}`)
        http.createServer((_, response) => response.end('ok')).listen(process.env.PORT)
      /config/app.json: |
        {
          "name": "shop",
          "pageSize": 20,
          "features": ["search"]
        }
    log: |
      node:internal/url:840
            href = bindingUrl.parse(input, base, true);
                              ^

      TypeError: Invalid URL
          at new URL (node:internal/url:840:25)
          at Object.<anonymous> (/app/server.js:5:18)
          at Module._compile (node:internal/modules/cjs/loader:1854:14)
          at Module._extensions..js (node:internal/modules/cjs/loader:1985:10)
          at Module.load (node:internal/modules/cjs/loader:1577:32)
          at Module._load (node:internal/modules/cjs/loader:1379:12)
          at wrapModuleLoad (node:internal/modules/cjs/loader:255:19)
          at Module.executeUserEntryPoint [as runMain] (node:internal/modules/run_main:154:5)
          at node:internal/main/run_main_module:33:47 {
        code: 'ERR_INVALID_URL',
        input: '//demo-api:9000'
      }

      Node.js v24.16.0
    decisive: Invalid URL
    setting: {env: API_URL}
  - mistake: a port in use
    command: [node, /app/server.js]
    env: {CONFIG_FILE: /config/app.json, API_URL: 'http://demo-api:9000', PORT: '8080', NODE_ENV: production}
    files:
      /app/server.js: |
        const fs = require('node:fs')
        const http = require('node:http')

        const config = JSON.parse(fs.readFileSync(process.env.CONFIG_FILE, 'utf8'))
        const upstream = new URL(process.env.API_URL)
        console.log(`starting ${config.name}, upstream ${upstream.host}`)
        http.createServer((_, response) => response.end('ok')).listen(process.env.PORT)
      /config/app.json: |
        {
          "name": "shop",
          "pageSize": 20,
          "features": ["search"]
        }
    log: |
      starting shop, upstream demo-api:9000
      node:events:487
            throw er; // Unhandled 'error' event
            ^

      Error: listen EADDRINUSE: address already in use :::8080
          at Server.setupListenHandle [as _listen2] (node:net:2008:16)
          at listenInCluster (node:net:2065:12)
          at Server.listen (node:net:2170:7)
          at Object.<anonymous> (/app/server.js:7:56)
          at Module._compile (node:internal/modules/cjs/loader:1854:14)
          at Module._extensions..js (node:internal/modules/cjs/loader:1985:10)
          at Module.load (node:internal/modules/cjs/loader:1577:32)
          at Module._load (node:internal/modules/cjs/loader:1379:12)
          at wrapModuleLoad (node:internal/modules/cjs/loader:255:19)
          at Module.executeUserEntryPoint [as runMain] (node:internal/modules/run_main:154:5)
      Emitted 'error' event on Server instance at:
          at emitErrorNT (node:net:2044:8)
          at process.processTicksAndRejections (node:internal/process/task_queues:90:21) {
        code: 'EADDRINUSE',
        errno: -98,
        syscall: 'listen',
        address: '::',
        port: 8080
      }

      Node.js v24.16.0
    decisive: address already in use :::8080
    setting: {env: PORT}
