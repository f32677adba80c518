import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { createRedactor } from '../../src/redact/create.ts'
import { SEEDED } from './made-up.ts'

const CODE = `
    return connect(host=os.environ["DB_HOST"], password=os.environ["DB_PASSWORD"])
    conn = psycopg2.connect(host=host, password=db_password)
conn = psycopg2.connect(host=host, password=pw, port=5432)
    client = Redis(host=settings.REDIS_HOST, password=settings.REDIS_PASSWORD)
    engine = make(user="app", password=os.getenv('S3_PASSWORD'), port=port)
    password=db_password,
    password = get_password()
    client = connect(password=s3_password)
    password = vault.read(
    password = config["db"]["password"]
    password = base64.b64decode(raw).decode("utf-8")
    token = open("/var/run/token", "r").read()
    self.password = password
    self.api_key = creds.api_key
    secret_key = sys.argv[1]
    dsn = f"host={host} password={password}"
    dsn = "host=%s password=%s" % (host, password)
    text = "password=%(password)s" % values
    def connect(host, password=default_password):
  const pool = new Pool({ host: process.env.DB_HOST, password: process.env.DB_PASSWORD })
  const token = await fetchToken(url);
  const password = options.auth.password;
  const apiKey = input;
    password: dbPassword,
    password: process.env.DB_PASSWORD2,
> 12 |   const secret = req.body.secret.trim()
    String password = System.getenv("DB_PASSWORD");
    String url = "jdbc:mysql://db/shop?password=" + password + "&ssl=true";
    this.password = Objects.requireNonNull(password);
    PG.connect(host: ENV["DB_HOST"], password: ENV.fetch("DB_PASSWORD"))
    @password = params[:password]
    client = Client.new(password: @password)
    url = "password=#{password}"
/app/lib/token.rb:123:in 'decode'
	password := os.Getenv("DB_PASSWORD")
	cfg := &redis.Options{Addr: addr, Password: cfg.RedisPassword}
		Password: opts.Password,
	dsn := fmt.Sprintf("user=%s password=%v", user, password)
    $password = $this->password;`

test.each(CODE.split('\n').slice(1))('leaves the source line %s', (line) => {
  const redactor = createRedactor()
  redactor.learnValues({ script: line })
  expect(redactor.text(line)).toBe(line)
})

test.each([
  ['    conn = connect(host=host, password="§")', 'tiger'],
  ["    conn = connect(password=b'§')", 'tiger'],
  ['    password = os.getenv("DB_PASSWORD", "§")', 'marmalade'],
  ["  const password = process.env.DB_PASSWORD || '§';", 'marmalade'],
  ['    login(password=SecretStr("§"), user="app7000")', 'Plum-Otter-48'],
  ['    password: str = "§"', 'tiger'],
  ['\tpassword := "§"', 'tiger'],
  ['+ PGPASSWORD=§', 'config.value'],
  ['+ mysql --password=§ shop', 'db_password'],
  ['Login(user=app, password=§, port=5432)', 'marmalade'],
  ['level=info user=app password=§', 'my_secret_password'],
  ['password = §', 'super_secret'],
  ['  password: §', 'mySecretPassword'],
  ['password=§ user=app', 'my.pass.word'],
  ['PASSWORD=§', 'config.prod2024'],
  ['password=§', 'Summer(2024)'],
  ['password=§', '{noop}tiger'],
  ['Server=db;Password=§;', 'MyPassword'],
  ['    conn = connect("host=db password=§")', 'marmalade'],
  ['could not connect(password=§, user=app)', 'Zk81mmQp27xy'],
])('hides the literal in %j', (pattern, secret) => {
  expect(createRedactor().text(pattern.replace('§', secret))).toBe(pattern.replace('§', '***'))
})

test('a generated password is not taken for code', async () => {
  const { text } = createRedactor()
  const unit = fc.constantFrom(...'abcdefghXYZW0123456789_.()[]!#@')
  const lines = fc.constantFrom('password=§', '  DB_PASSWORD: §', 'login(user=app, password=§, port=1)')
  await fc.assert(
    fc.property(fc.string({ unit, minLength: 12, maxLength: 24 }), lines, (rest, line) => {
      expect(text(line.replace('§', `q7Z${rest}`))).not.toContain(rest)
    }),
    SEEDED,
  )
})
