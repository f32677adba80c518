import { HINT } from './names.ts'
import { isCommon, looksGenerated, wordsOf } from './words.ts'

/** Only so much of a line is read on either side of a value, which keeps a scan linear. */
const REACH = 200

const NAME = String.raw`[A-Za-z_]\w*`
/** `password`, `self.password`, `@password`, `$this->password`, `*cfg.Password`, `Config::PASSWORD`. */
const VARIABLE = new RegExp(String.raw`^(?:await |new )?[@$*&:]?(${NAME}(?:(?:\??\.|::|->)${NAME})*)!?`)
/** Brackets with what code puts in them. A generated password may have brackets too. */
const ARGUMENTS = new RegExp(
  String.raw`^(?:[([](?:\\?["']|(?:[@$&*:]?${NAME}(?:\.${NAME})*)?(?:[)\]](?![\w!#$%@^~])|, |\(|\[\\?["']|=\\?["']))|\[\d\](?!\w))`,
)
/** `{password}`, `#{password}`, `%(password)s`, `%v`, a template or a command in backticks: filled in when the code runs. */
const INTERPOLATION =
  /^(?:#?\{(?:[a-z_][a-z_.]*|\d)?(?:\}(?![\w$])|[[(]\\?["')])|%(?:\(\w+\))?[sqv](?!\w)|`(?:\$\{|[a-z]+ ))/i
const RECEIVER = /^(?:self|this|cls|process|os|settings|config|conf|cfg|args|opts|options|params|req|request)[.-]/
const STATEMENT =
  /^[\s\d|>]*(?:return|const|let|var|val|final|await|yield|raise|throw|if|def|with) .*[({=]|^[\s\d|>]*(?:const|let|var|val|final|String) /
/** `Login(password=tiger)` is also how Java prints an object, so a call counts only where it cannot be that. */
const OPEN_CALL = /(?:(?:^|[\s.(])[a-z_]\w*|(?: :?= |new )[&\w.]+)[({][^)]*$/

function namesCredential(variable: string): boolean {
  return HINT.test(wordsOf(variable).slice(-2).join(''))
}

/** Words, as programmers join them, and not the noise of a generated password. */
function isWorded(variable: string): boolean {
  const isJumbled = /^[^._]*\d[^._]*$/.test(variable) && /[A-Z]/.test(variable)
  return !isJumbled && wordsOf(variable).filter(({ length }) => length <= 2).length <= 2 + variable.length / 20
}

function isVariable(before: string, variable: string, after: string): boolean {
  if (!/^(?:[,;)]|\s*(?:$|[}#]|\/\/|\|\||\?\?|\+ |or |if |\\n))/.test(after)) return false
  // `s3_password` is a variable, and `password123` is not.
  const isNumbered = /\d/.test(variable) && !(namesCredential(variable) && /[a-z]\d[a-z]?[._]|\.\w+_/i.test(variable))
  if (isNumbered) return false
  if (RECEIVER.test(variable)) return true
  const isInString = (before.match(/["'`]/g)?.length ?? 0) % 2 === 1
  if (isInString) return false
  // Without spaces after its commas, it is more likely a connection string.
  if (STATEMENT.test(before) || (OPEN_CALL.test(before) && /^(?:, |,$|\)| \})/.test(after))) return true
  // One line of a longer statement looks like a line of a config file, but for its comma or what it is assigned.
  const isContinued = /^(?:,\s*$|, \w+ ?[=:]|\)|;\s*$| \})/.test(after) && /^\s/.test(before)
  const isAssigned = /^\s.* = $| := $|\.\w+ = $/.test(before)
  return (
    (isContinued || isAssigned) && namesCredential(variable) && (wordsOf(variable).length > 1 || isCommon(variable))
  )
}

/** The string literals of an expression that are values, and not the names of variables or files to read one from. */
function* literals(expression: string): Generator<[number, number]> {
  let depth = 0
  for (const { 0: token, 2: literal, index } of expression.matchAll(/\\?(["'])(.*?)\\?\1|[()[\],;]/g)) {
    if (literal === undefined) {
      depth += Number('(['.includes(token)) - Number(')]'.includes(token))
      if (depth < 0 || (depth === 0 && ',;'.includes(token))) return
      continue
    }
    const before = expression.slice(0, index)
    const isDefault = /(?:,|\|\||\?\?| or|default=) ?$/.test(before) && HINT.test(before)
    const isValue = isDefault ? literal.length >= 4 && !isCommon(literal) : looksGenerated(literal)
    const start = index + token.indexOf(literal)
    if (isValue && (isDefault || !/^[A-Z]+\d*(?:_[A-Z\d]+)+$/.test(literal))) yield [start, start + literal.length]
  }
}

/**
 * Reads what stands at `index`, after `password=`, as source code. Undefined when it is a plain value; for an
 * expression, the places of any literals in it. A traceback is quoted line by line, so only that line is looked at.
 */
export function literalsOfExpression(text: string, index: number): [number, number][] | undefined {
  const lead = text.slice(Math.max(0, index - REACH), index)
  const before = lead.slice(lead.lastIndexOf('\n') + 1)
  const [rest = ''] = text.slice(index, index + REACH).split(/\r?\n/, 1)
  // `set -x` prints a command after its variables are filled in.
  if (/^\++ \S/.test(before)) return undefined
  // In `"password=" + password` the quote ends a string.
  const [, quote] = /^(["'`])(?: ?[+,%] | ?\+\w|[)\];](?!\w)| \. )/.exec(rest) ?? []
  if ((quote && before.split(quote).length % 2 === 0) || INTERPOLATION.test(rest)) return []
  const [whole = '', variable] = VARIABLE.exec(rest) ?? []
  const after = rest.slice(whole.length)
  if (!variable || !(isWorded(variable) || /^[([]\\?["']\w/.test(after))) return undefined
  const continues = /^[([]$/.test(after) && /^\s/.test(before) && !/\d/.test(variable)
  if (!continues && !ARGUMENTS.test(after) && !isVariable(before, variable, after)) return undefined
  return Array.from(literals(rest), ([start, end]) => [index + start, index + end])
}
