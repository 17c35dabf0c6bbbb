// Reads the expressions of Harlowe and of SugarCube, which differ in their words and not in their shape.
import { binary, call, constant, not, UNKNOWN, variable, type Expression } from './nodes.js';

const MAX_LENGTH = 2000;
const MAX_TOKENS = 200;
const MAX_NESTING = 12;

export const STRING = /"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'/;
export const VARIABLE = /[$_]\p{L}[\p{L}\d_]*(?:(?:\.|'s )\p{L}[\p{L}\d_]*)*/u;
const TOKEN = new RegExp(
  `${VARIABLE.source}|${STRING.source}|\\([\\w-]+:|\\d+(?:\\.\\d+)?|is not\\b|does not contain\\b|is(?= *[<>])|[\\p{L}][\\p{L}.]*|[=!]==?|[<>]=|&&|\\|\\||\\S`,
  'gsu',
);

/** From loosest to tightest: each spelling, and our sign for it. */
const LEVELS = [
  { or: 'o', '||': 'o' },
  { and: 'y', '&&': 'y' },
  {
    ...{ is: '=', eq: '=', '==': '=', '===': '=' },
    ...{ 'is not': '!=', isnot: '!=', neq: '!=', '!=': '!=', '!==': '!=' },
    ...{ gt: '>', '>': '>', gte: '>=', '>=': '>=', lt: '<', '<': '<', lte: '<=', '<=': '<=' },
    ...{ contains: 'contains', 'does not contain': 'lacks' },
  },
  { '+': '+', '-': '-' },
  { '*': '*', '/': '/', '%': '%' },
].map((signs) => new Map(Object.entries(signs)));
const COMPARISON = 2;

export const variableName = (written: string): string => written.replaceAll("'s ", '.');
export const unquote = (quoted: string): string =>
  quoted.slice(1, -1).replace(/\\(.)/gs, (_, char: string) => (char === 'n' ? ' ' : char));
/** Harlowe ignores case, hyphens and underscores in a macro's name. */
export const macroName = (written: string): string => written.toLowerCase().replace(/[-_(:]/g, '');

class ExpressionReader {
  private at = 0;
  private nesting = 0;
  /** The last comparison, which Harlowe repeats for `$a is 1 or 2` and `$a > 1 and < 5`. */
  private compared?: { left: Expression; sign: string };

  constructor(
    private readonly tokens: string[],
    private it: Expression | undefined,
  ) {}

  whole(): Expression {
    const value = this.level(0);
    return this.at === this.tokens.length ? value : UNKNOWN;
  }

  private take(...wanted: string[]): boolean {
    const isNext = wanted.includes(this.tokens[this.at]!);
    if (isNext) this.at++;
    return isNext;
  }

  private sign(level: number): string | undefined {
    if (this.tokens[this.at] === 'is' && /^[<>]/.test(this.tokens[this.at + 1] ?? '')) this.at++;
    const sign = LEVELS[level]!.get(this.tokens[this.at]!);
    if (sign) this.at++;
    return sign;
  }

  private level(level: number): Expression {
    if (level === LEVELS.length) return this.operand();
    const isElided = level === COMPARISON && LEVELS[level]!.has(this.tokens[this.at]!);
    let left = isElided ? (this.compared?.left ?? UNKNOWN) : this.level(level + 1);
    for (let sign; (sign = this.sign(level));) {
      let right = this.level(level + 1);
      if (level === COMPARISON) this.compared = { left, sign };
      if (
        level < COMPARISON &&
        this.compared &&
        right.kind === 'constant' &&
        typeof right.value !== 'boolean'
      )
        right = binary(this.compared.left, this.compared.sign, right);
      left = binary(left, sign, right);
    }
    return left;
  }

  private list<Item>(closer: string, readItem: () => Item): Item[] {
    const items: Item[] = [];
    while (!this.take(closer)) {
      items.push(readItem());
      if (!this.take(',') && this.tokens[this.at] !== closer) throw new SyntaxError();
    }
    return items;
  }

  private operand(): Expression {
    if (++this.nesting > MAX_NESTING) throw new SyntaxError();
    const value = this.readOperand(this.tokens[this.at++] ?? '');
    this.nesting--;
    return value;
  }

  private readOperand(token: string): Expression {
    const args = (): Expression[] => this.list(')', () => this.level(0));
    if (token === 'not' || token === '!') return not(this.operand());
    if (token === '-') {
      const value = this.operand();
      return value.kind === 'constant' ? constant(-value.value) : binary(constant(0), '-', value);
    }
    if (token === '(') {
      const [only, ...others] = args();
      return only && !others.length ? only : UNKNOWN;
    }
    if (token === '{') return { kind: 'object', entries: this.list('}', () => this.field()) };
    if (token === '[') return call('a', ...this.list(']', () => this.level(0)));
    if (token[0] === '(') return call(macroName(token), ...args());
    if (/^\d{1,15}$/.test(token)) return constant(+token);
    if (/^["']./s.test(token)) return constant(unquote(token));
    if (token === 'true' || token === 'false') return constant(token === 'true');
    if (token === 'it') return this.compared?.left ?? this.it ?? UNKNOWN;
    if (token === 'visits' || token === 'visit') return call('visited');
    if (/^\p{L}/u.test(token) && this.take('(')) return call(token.toLowerCase(), ...args());
    const [, list, method] = /^([$_].+)\.(\w+)$/.exec(token) ?? [];
    if (method && this.take('(')) return call(`.${method}`, variable(list!), ...args());
    if (/^[$_]./.test(token)) return variable(variableName(token));
    throw new SyntaxError();
  }

  private field(): [string, Expression] {
    const key = this.tokens[this.at++] ?? '';
    if (!this.take(':')) throw new SyntaxError();
    return [/^["']/.test(key) ? unquote(key) : key, this.level(0)];
  }
}

/** Whatever is not understood is `UNKNOWN`. `it` is what Harlowe's word of that name stands for. */
export function readExpression(source: string, it?: Expression): Expression {
  const tokens = source.length > MAX_LENGTH ? [] : (source.match(TOKEN) ?? []);
  try {
    return tokens.length > MAX_TOKENS ? UNKNOWN : new ExpressionReader(tokens, it).whole();
  } catch (error) {
    if (error instanceof SyntaxError) return UNKNOWN;
    throw error;
  }
}

const PIECE = new RegExp(`${VARIABLE.source}|${STRING.source}|[^]`, 'gsu');

/** Parts a text at the separators that stand outside its strings and brackets. */
export function splitArguments(source: string, separators = ','): string[] {
  if (source.length > 10 * MAX_LENGTH) return [source];
  const parts = [''];
  let depth = 0;
  for (const [piece] of source.matchAll(PIECE)) {
    if ('([{'.includes(piece)) depth++;
    if (')]}'.includes(piece)) depth--;
    if (!depth && separators.includes(piece)) parts.push('');
    else parts[parts.length - 1] += piece;
  }
  return parts.map((part) => part.trim()).filter(Boolean);
}
