program: Knex 3, from npm
language: JavaScript
failures:
  - mistake: a wrong host
    command: [knex, 'migrate:latest']
    env: {DB_HOST: demo-postgres, DB_PASSWORD: right-password, NODE_ENV: production}
    files:
      /app/knexfile.js: |
        module.exports = {
          client: 'pg',
          connection: {
            host: process.env.DB_HOST,
            user: 'shop',
            password: process.env.DB_PASSWORD,
            database: 'shop',
          },
          migrations: { directory: '/tmp' },
        }
    log: |
      Acquire connection error: Error: getaddrinfo ENOTFOUND demo-postgres
          at GetAddrInfoReqWrap.onlookupall [as oncomplete] (node:dns:122:26)
      Error: getaddrinfo ENOTFOUND demo-postgres
          at GetAddrInfoReqWrap.onlookupall [as oncomplete] (node:dns:122:26)
    decisive: getaddrinfo ENOTFOUND demo-postgres
    setting: {env: DB_HOST}
  - mistake: a refused login
    command: [knex, 'migrate:latest']
    env: {DB_HOST: demo-postgresql, DB_PASSWORD: wrong-password, NODE_ENV: production}
    files:
      /app/knexfile.js: |
        module.exports = {
          client: 'pg',
          connection: {
            host: process.env.DB_HOST,
            user: 'shop',
            password: process.env.DB_PASSWORD,
            database: 'shop',
          },
          migrations: { directory: '/tmp' },
        }
    log: |
      Acquire connection error: error: password authentication failed for user "shop"
          at parseErrorMessage (/node_modules/pg-protocol/dist/parser.js:306:11)
          at Parser.handlePacket (/node_modules/pg-protocol/dist/parser.js:143:27)
          at Parser.parse (/node_modules/pg-protocol/dist/parser.js:37:38)
          at Socket.<anonymous> (/node_modules/pg-protocol/dist/index.js:12:42)
          at Socket.emit (node:events:524:28)
          at addChunk (node:internal/streams/readable:561:12)
          at readableAddChunkPushByteMode (node:internal/streams/readable:512:3)
          at Readable.push (node:internal/streams/readable:392:5)
          at TCP.onStreamRead (node:internal/stream_base_commons:191:23)
      error: password authentication failed for user "shop"
          at parseErrorMessage (/node_modules/pg-protocol/dist/parser.js:306:11)
          at Parser.handlePacket (/node_modules/pg-protocol/dist/parser.js:143:27)
          at Parser.parse (/node_modules/pg-protocol/dist/parser.js:37:38)
          at Socket.<anonymous> (/node_modules/pg-protocol/dist/index.js:12:42)
          at Socket.emit (node:events:524:28)
          at addChunk (node:internal/streams/readable:561:12)
          at readableAddChunkPushByteMode (node:internal/streams/readable:512:3)
          at Readable.push (node:internal/streams/readable:392:5)
          at TCP.onStreamRead (node:internal/stream_base_commons:191:23)
    decisive: password authentication failed for user "shop"
    setting: {env: DB_PASSWORD}
  - mistake: an absent module
    command: [knex, 'migrate:latest']
    env: {DB_HOST: demo-postgresql, DB_PASSWORD: right-password, NODE_ENV: production}
    files:
      /app/knexfile.js: |
        module.exports = {
          client: 'mysql2',
          connection: {
            host: process.env.DB_HOST,
            user: 'shop',
            password: process.env.DB_PASSWORD,
            database: 'shop',
          },
          migrations: { directory: '/tmp' },
        }
    log: |
      Knex: run
      $ npm install mysql2 --save
      Cannot find module 'mysql2'
      Require stack:
      - /node_modules/knex/lib/dialects/mysql2/index.js
      - /node_modules/knex/lib/dialects/index.js
      - /node_modules/knex/lib/knex-builder/internal/config-resolver.js
      - /node_modules/knex/lib/knex-builder/Knex.js
      - /node_modules/knex/lib/index.js
      - /node_modules/knex/knex.js
      - /node_modules/knex/bin/cli.js
      Error: Cannot find module 'mysql2'
      Require stack:
      - /node_modules/knex/lib/dialects/mysql2/index.js
      - /node_modules/knex/lib/dialects/index.js
      - /node_modules/knex/lib/knex-builder/internal/config-resolver.js
      - /node_modules/knex/lib/knex-builder/Knex.js
      - /node_modules/knex/lib/index.js
      - /node_modules/knex/knex.js
      - /node_modules/knex/bin/cli.js
          at Module._resolveFilename (node:internal/modules/cjs/loader:1207:15)
          at Module._load (node:internal/modules/cjs/loader:1038:27)
          at Module.require (node:internal/modules/cjs/loader:1289:19)
          at require (node:internal/modules/helpers:182:18)
          at Client_MySQL2._driver (/node_modules/knex/lib/dialects/mysql2/index.js:15:12)
          at Client_MySQL2.initializeDriver (/node_modules/knex/lib/dialects/mysql2/index.js:20:26)
          at new Client (/node_modules/knex/lib/client.js:101:12)
          at new Client_MySQL2 (/node_modules/knex/lib/dialects/mysql2/index.js:9:1)
          at knex (/node_modules/knex/lib/knex-builder/Knex.js:17:28)
          at initKnex (/node_modules/knex/bin/cli.js:97:10)
      Error: Knex: run
      $ npm install mysql2 --save
      Cannot find module 'mysql2'
      Require stack:
      - /node_modules/knex/lib/dialects/mysql2/index.js
      - /node_modules/knex/lib/dialects/index.js
      - /node_modules/knex/lib/knex-builder/internal/config-resolver.js
      - /node_modules/knex/lib/knex-builder/Knex.js
      - /node_modules/knex/lib/index.js
      - /node_modules/knex/knex.js
      - /node_modules/knex/bin/cli.js
          at Client_MySQL2.initializeDriver (/node_modules/knex/lib/dialects/mysql2/index.js:33:13)
          at new Client (/node_modules/knex/lib/client.js:101:12)
          at new Client_MySQL2 (/node_modules/knex/lib/dialects/mysql2/index.js:9:1)
          at knex (/node_modules/knex/lib/knex-builder/Knex.js:17:28)
          at initKnex (/node_modules/knex/bin/cli.js:97:10)
          at async Command.<anonymous> (/node_modules/knex/bin/cli.js:267:26)
    decisive: Cannot find module 'mysql2'
    setting: {file: /app/knexfile.js, line: 2}
