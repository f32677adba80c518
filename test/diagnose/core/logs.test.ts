// The logs here are written after each program's format, and are not recorded.
import * as fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { endpointIn, hostWords, troubleIn } from '../../../src/diagnose/parsers/logs/connection.ts'
import { readLog } from '../../../src/diagnose/parsers/logs/decisive.ts'
import { signatureOf } from '../../../src/diagnose/parsers/logs/signature.ts'

/** The headline of each log begins at `>>`, or is given after it when it is not the rest of a line as written. */
const LOGS: [string, string, string?][] = [
  [
    'a Go panic',
    `starting server
panic: >>runtime error: index out of range [3] with length 3

goroutine 1 [running]:
main.(*Server).load(0xc000012345)
\t/src/main.go:42 +0x1d
main.main()
\t/src/main.go:12 +0x25
exit status 2`,
  ],
  [
    'a Go flag error before its usage',
    `>>flag provided but not defined: -metrics-addr
Usage of /manager:
  -config string
    \tRequired. An error is raised if it is missing
  -fatal-on-error
    \tfail if the cache cannot be synced`,
  ],
  [
    "cobra's error after its usage",
    `Usage:
  app serve [flags]

Flags:
  -h, --help   help for serve
      --strict   fail on unknown fields

>>required flag(s) "bucket" not set`,
  ],
  [
    "BusyBox's usage",
    `>>httpd: unrecognized option '--enable-http2'
BusyBox v1.36.1 (2023-05-18 22:34:17 UTC) multi-call binary.

Usage: httpd [-ifv[v]] [-c CONFFILE]

Listen for incoming HTTP requests

\t-c FILE\t\tConfiguration file (default {/etc,HOME}/httpd.conf)`,
  ],
  [
    'the innermost Java cause',
    `2026-01-05 10:00:01.123 ERROR 1 --- [main] o.s.boot.SpringApplication : Application run failed
org.springframework.beans.factory.BeanCreationException: Error creating bean with name 'pool'
\tat org.springframework.beans.Factory.create(Factory.java:12)
Caused by: java.lang.IllegalStateException: the pool could not be built
\t... 20 common frames omitted
Caused by: >>java.lang.NumberFormatException: For input string: "ten"
\tat java.base/java.lang.Integer.parseInt(Integer.java:652)
\t... 31 more`,
  ],
  [
    "Spring Boot's description",
    `***************************
APPLICATION FAILED TO START
***************************

Description:

>>Web server failed to start. Port 8080 was already in use.

Action:

Identify and stop the process that's listening on port 8080.`,
  ],
  [
    'the last of two Python tracebacks',
    `Traceback (most recent call last):
  File "/app/config.py", line 3, in load
    return os.environ["REGION"]
           ~~~~~~~~~~^^^^^^^^^^
KeyError: 'REGION'

During handling of the above exception, another exception occurred:

Traceback (most recent call last):
  File "/app/main.py", line 9, in <module>
    raise ImproperlyConfigured("Set REGION")
>>django.core.exceptions.ImproperlyConfigured: Set the REGION environment variable`,
  ],
  [
    'a Node error and the remarks of npm',
    `node:internal/modules/cjs/loader:1228
  throw err;
  ^

Error: >>Cannot find module '/app/dist/main.js'
    at Module._load (node:internal/modules/cjs/loader:1051:27) {
  code: 'MODULE_NOT_FOUND',
  requireStack: []
}

Node.js v22.1.0
npm error Lifecycle script \`start\` failed with error:
npm error command failed`,
  ],
  [
    'a Rust panic',
    `thread 'main' panicked at src/main.rs:7:41:
>>shard count is zero
note: run with \`RUST_BACKTRACE=1\` environment variable to display a backtrace`,
  ],
  [
    'nginx',
    `/docker-entrypoint.sh: Configuration complete; ready for start up
2026/01/05 10:00:00 [warn] 1#1: the "user" directive is ignored
nginx: [emerg] >>unknown directive "gzipp" in /etc/nginx/nginx.conf:14`,
  ],
  [
    'PostgreSQL',
    `2026-01-05 10:00:00.100 UTC [1] LOG:  starting PostgreSQL 17.2
2026-01-05 10:00:00.120 UTC [1] FATAL:  >>database files are incompatible with server
2026-01-05 10:00:00.120 UTC [1] DETAIL:  The data directory was initialized by version 15, which is not compatible.
2026-01-05 10:00:00.130 UTC [1] LOG:  database system is shut down`,
  ],
  [
    'JSON with an error field',
    `{"level":"error","ts":1.7e9,"msg":"config rejected","error":"replicas must be odd","caller":"main.go:3","file":"a.toml"}
{"level":"info","ts":1.7e9,"msg":"closing listeners, 0 failed"}`,
    'config rejected: replicas must be odd file=a.toml',
  ],
  [
    "pino's numbered levels",
    `{"level":60,"time":1,"pid":1,"err":{"type":"Error","message":"licence has expired"},"msg":"boot"}
{"level":30,"time":2,"pid":1,"msg":"bye"}`,
    'licence has expired',
  ],
  [
    'klog',
    `I0105 10:00:00.000001       1 main.go:10] error budget loaded
F0105 10:00:00.000002       1 main.go:31] >>feature gate Foo is locked
I0105 10:00:00.000003       1 main.go:40] flushing`,
  ],
  [
    'logfmt',
    `time=10:00:00 level=error msg="rule file has a duplicate group"
time=10:00:01 level=info msg="See you next time!"`,
    'rule file has a duplicate group',
  ],
  ['colours', '\u001b[31mERROR\u001b[0m bucket is locked\nbye', 'bucket is locked'],
  [
    'a vague last word',
    `>>cp: can't stat '/seed/a.sql': No such file or directory\nFATAL: migration failed, exiting with status 1`,
  ],
  [
    'an error that the program tolerates',
    'ERROR cannot load plugin x, continuing without it\n>>queue name is required',
  ],
  [
    'an error that it long outlived',
    `ERROR cache miss on warm-up\n${'INFO step\n'.repeat(30)}>>cannot open /data/index`,
  ],
  ['a fatal line under a long shutdown', `FATAL >>tenant 7 has no key\n${'worker stopped\n'.repeat(150)}goodbye`],
  [
    'a failure after retries that came to an end',
    `${'ERROR dial tcp 10.0.0.7:5432: connection refused\n'.repeat(3)}ERROR >>role "shop" does not exist`,
  ],
  ['a failure after a recovery', 'dial tcp db:5432: connection refused\nconnected\n>>step 7 of the import failed'],
  ['a warning before a fatal line that says nothing', 'WARN >>unknown key "colour"\nFATAL startup failed'],
  ...['"old" is deprecated', 'cannot find "extra.ini"'].flatMap((warning): [string, string][] => [
    [
      `a traceback after the warning ${warning}`,
      `WARNING ${warning}\nTraceback (most recent call last):\n  File "/a.py", line 1, in f\n>>KeyError: 7`,
    ],
    [
      `an exception after the warning ${warning}`,
      `WARN ${warning}\n>>TypeError: a is not a function\n    at f (/a.js:1:1)`,
    ],
  ]),
  ['a warning before a fatal line of its own', 'WARN unknown key "colour"\nFATAL >>shard 7 is locked'],
  [
    'a traceback within JSON',
    JSON.stringify({
      levelname: 'ERROR',
      message: 'Unhandled exception',
      exc_info:
        'Traceback (most recent call last):\n  File "/app/a.py", line 1, in <module>\n    f()\nKeyError: \'REGION\'',
    }),
    "KeyError: 'REGION'",
  ],
  ['JSON that was cut short', '{"level":"fatal","msg":"no \\"region\\" in the li', 'no "region" in the li'],
  [
    'a message before JSON',
    '2026-01-05T10:00:00.000Z\tERROR\tsetup\tno manager\t{"error": "bad port"}',
    'no manager: bad port',
  ],
  [
    'a message under its logger',
    'info: Shop.Host[0]\n      Loading\ncrit: Shop.Host[6]\n      >>Shop:Region is required\ninfo: Shop.Host[0]\n      Leaving',
  ],
  [
    'a stack trace whose start was cut',
    'INFO starting\n\tat a.B.c(B.java:1)\nCaused by: >>java.io.IOException: disk is full\n\t... 9 more\nERROR pool was lost',
  ],
  [
    'a traceback with a time on each line',
    ['Traceback (most recent call last):', '  File "/a.py", line 1, in f', '    raise Invalid(x)', '>>Invalid: 7']
      .map((line) => `2026-01-05 10:00:00 ${line}`)
      .join('\n'),
  ],
  ['nothing that stands out', 'loading\n>>12 of 40 rows'],
]

describe('the decisive line', () => {
  it.each(LOGS)('of %s', (_, log, given) => {
    const expected = given ?? /(?<!>)>>(?!>)(.*)/.exec(log)?.[1]
    expect(expected).toBeDefined()
    expect(readLog(log.replace(/(?<!>)>>(?!>)/, '').split('\n')).line).toBe(expected)
  })

  it('is not telling when it is only the last', () => {
    expect(readLog(['loading', 'done']).telling).toBe(false)
    expect(readLog(['cannot load']).telling).toBe(true)
    expect(readLog([]).line).toBeUndefined()
  })

  it("keeps a script's verdict as a clue behind the complaint of the tool that it called", () => {
    const complaint = "mkdir: can't create directory '/a': Permission denied"
    expect(readLog([complaint, 'fatal: no state folder']).clues).toEqual([complaint, 'no state folder'])
  })

  it('stays the same whatever is logged at info level around it', async () => {
    const chatter = fc.array(
      fc.lorem().map((words) => `INFO ${words} failed`),
      { maxLength: 40 },
    )
    await fc.assert(
      fc.property(chatter, chatter, (before, after) => {
        expect(readLog([...before, 'ERROR bucket is locked', ...after]).line).toBe('bucket is locked')
      }),
      { seed: 1 },
    )
  })

  it('is found in any text without throwing', async () => {
    const line = fc.oneof(fc.string({ unit: 'binary' }), fc.json())
    await fc.assert(
      fc.property(fc.array(line), (lines) => {
        expect(readLog([...lines, 'panic: the end is 42 km away']).line).toContain('the end is 42 km away')
      }),
      { seed: 1 },
    )
  })
})

describe('a header', () => {
  it.each([
    '2026-01-05T10:00:01.123Z ERROR 1 --- [shop] [           main] o.s.boot.SpringApplication               : ',
    '10:00:01.123 [main] ERROR com.example.Shop - ',
    '2026-01-05 10:00:01,123 ERROR [io.shop.Main] (main) ',
    '2026-01-05 10:00:01,123 - shop.db - ERROR - ',
    'ERROR:shop.db:',
    '[2026-01-05T10:00:01Z ERROR shop::db] ',
    '2026-01-05T10:00:01.123456Z ERROR shop::db: ',
    '[10:00:01 ERR] ',
    'E, [2026-01-05T10:00:01.123456 #1] ERROR -- : ',
    '[2026-01-05 10:00:01.123][1][error][main] [source/server.cc:412] ',
    '[Mon Jan 05 10:00:01.123456 2026] [core:error] [pid 1:tid 2] ',
    '2026-01-05T10:00:01.123456Z 0 [ERROR] [MY-000067] [Server] ',
    '2026-01-05T10:00:01Z E! ',
    'shop 10:00:01.12 ERROR ==> ',
    '2026-01-05 10:00:01.123 | ERROR    | shop.db:open:12 - ',
    'ERRO[0000] ',
  ])('is left out: %s', (header) => {
    expect(readLog([`${header}bucket is locked`]).failures).toMatchObject([
      { text: 'bucket is locked', level: 'error' },
    ])
  })

  it.each([
    'error loading rules',
    '[/etc/shop.conf:3] has no end',
    '[db:5432] refused us',
    '[region] is required',
    'shop.region: must be set',
    'db:5432 - no response',
    '3 of 5 members are down',
    'invalid option level=loud in section main',
    'java.io.IOException: disk is full',
  ])('does not take from the message: %s', (message) => {
    expect(readLog([`2026/01/05 10:00:01 [error] ${message}`]).line).toBe(message)
    expect(readLog([`2026/01/05 10:00:01 ${message}`]).line).toBe(message)
  })
})

describe('an entry that names a setting', () => {
  it.each([
    ['wins over a graver one', ['ERROR cannot use store s3x', 'FATAL unknown state'], 0],
    ['wins from a low level when the failure follows', ['LOG: unknown store s3x', 'FATAL: shard 7 is locked'], 0],
    ['loses as a warning', ['WARN unknown store s3x', 'FATAL shard 7 is locked'], 1],
    ['loses as an echo', ['INFO store is s3x', 'FATAL startup failed'], 1],
    ['loses when the program went on', ['ERROR unknown store s3x', 'INFO ready', 'FATAL shard 7 is locked'], 2],
  ])('%s', (_, lines, at) => {
    expect(readLog(lines, new Set([0])).failures[0].at).toBe(at)
  })

  it('is offered though its level is low', () => {
    expect(readLog(['LOG: unknown store s3x', 'FATAL: shard 7 is locked']).failures.map(({ at }) => at)).toEqual([1, 0])
  })
})

describe('two failures are alike', () => {
  it.each([
    [
      true,
      '10:00:01.5 dial tcp 10.0.0.7:41234: refused after 31ms',
      '10:00:19.25 dial tcp 10.0.0.9:50000: refused after 7ms',
    ],
    [
      true,
      'request 0b9f6c1e-1111-4222-8333-444455556666 at 0xc000123abc',
      'request 7c9f6c1e-1111-4222-8333-444455556660 at 0xc000999def',
    ],
    [true, '[7] FATAL pid=7', '[12] FATAL pid=12'],
    [false, 'only 1 of 3 members are up', 'only 2 of 3 members are up'],
    [true, 'read tcp 10.0.0.7:41234->10.0.1.2:5432: reset', 'read tcp 10.0.0.9:50000->10.0.1.3:5432: reset'],
    [true, 'attempt 3 of shop-7d9f8b6c5-x2k4q took 1m3.5s', 'attempt 12 of shop-5c6b7d8f9-bbwzt took 59s'],
    [true, 'worker 25 cannot write /tmp/tmpab12cd_e', 'worker 31 cannot write /tmp/tmpzzqwerty'],
    [false, 'dial tcp 10.0.0.7:5432: refused', 'dial tcp 10.0.0.7:5433: refused'],
    [false, 'db, port 5432 failed', 'db, port 5433 failed'],
    [false, 'api:50051 is down', 'api:50052 is down'],
    [false, 'bad duration "30s"', 'bad duration "45s"'],
    [false, 'syntax error on line 3', 'syntax error on line 9'],
    [false, 'error 1045', 'error 2002'],
    [false, 'needs version 2.1', 'needs version 3.4'],
    [false, 'no plugin kubernetes2authenticator', 'no plugin s3compatiblestoragebackend'],
    [true, 'no lease k3j9x0qpw7zr1mfh5t2vb', 'no lease 01HQZX3V8KJ4N6P2R9T5W7YBCD'],
    [true, 'no lease aB3xK9pQ', 'no lease Zq81LmnO'],
    [true, 'failed, request=qwhzkcpa', 'failed, request=Zq81LmnO'],
    [false, 'bad request: timeout', 'bad request: refused'],
    [true, 'node 312 is behind at index 87', 'node 455 is behind at index 91'],
    [true, 'Tue Dec 29 17:02:05 UTC 2026 failed', 'Wed Dec 30 17:02:05 UTC 2026 failed'],
    [false, 'lock is held', 'index is stale'],
  ])('%s: %s', (alike, a, b) => {
    expect(signatureOf(a) === signatureOf(b)).toBe(alike)
  })
})

describe('a line about a connection', () => {
  it.each([
    ['main.go:31: dial tcp: lookup shop-db on 10.96.0.10:53: no such host', 'unresolved', 'shop-db', undefined],
    ['main.go:31: dial tcp 10.96.4.2:5432: connect: connection refused', 'refused', '10.96.4.2', 5432],
    ['dial tcp [::1]:6379: connect: connection refused', 'refused', '[::1]', 6379],
    ["wget: bad address 'shop-broker:4222'", 'unresolved', 'shop-broker', 4222],
    ["wget: can't connect to remote host (10.96.25.190): Connection refused", 'refused', '10.96.25.190', undefined],
    ['curl: (6) Could not resolve host: api.shop.svc', 'unresolved', 'api.shop.svc', undefined],
    ['curl: (7) Failed to connect to api port 8080 after 2 ms', 'silent', 'api', 8080],
    ['Error: getaddrinfo ENOTFOUND redis-master', 'unresolved', 'redis-master', undefined],
    ['Error: connect ECONNREFUSED 127.0.0.1:27017', 'refused', '127.0.0.1', 27017],
    ['java.net.UnknownHostException: kafka-0.kafka', 'unresolved', 'kafka-0.kafka', undefined],
    ['PSQLException: Connection to pg:5432 refused.', 'refused', 'pg', 5432],
    ['connection to server at "pg" (10.96.1.1), port 5433 failed: Connection refused', 'refused', 'pg', 5433],
    ['could not translate host name "pg" to address: Name or service not known', 'unresolved', 'pg', undefined],
    ["Can't connect to MySQL server on 'mysql:3306' (111)", 'silent', 'mysql', 3306],
    ["HTTPConnectionPool(host='es', port=9200): Connection refused", 'refused', 'es', 9200],
    ['[emerg] 1#1: host not found in upstream "backend:80" in /etc/nginx/a.conf:3', 'unresolved', 'backend', 80],
    ['cannot connect to amqp://guest:***@rabbit:5672/', 'silent', 'rabbit', 5672],
    ['pg:5432 - no response', 'silent', 'pg', 5432],
    ['waiting for minio:9000', 'waiting', 'minio', 9000],
  ])('%s', (line, trouble, host, port) => {
    expect([troubleIn(line), endpointIn(line)]).toEqual([trouble, { host, port }])
  })

  it.each([
    'connection to server at "pg", port 5432 failed: FATAL: password authentication failed for user "a"',
    'failed to connect to `host=pg database=shop`: FATAL: database "shop" does not exist',
    'connected to pg:5432',
    'relation "plans" is locked',
  ])('is not: %s', (line) => {
    expect(troubleIn(line)).toBeUndefined()
  })

  it('names hosts, and not folders or pieces of longer names', () => {
    expect(hostWords('--db=pg://u@shop-db.ns:5432/cache /etc/queue')).toEqual(['db', 'pg', 'u', 'shop-db.ns', '5432'])
  })
})
