import { binary, constant, not, stringIn, type Constant, type Expression } from './nodes.js';
import { clean } from './sentence.js';
import { isCount, type ValueType, type Variables } from './variables.js';

export interface Scope {
  variables: Variables;
  /** The scene of each passage, by the passage's name. */
  scenes: Map<string, string>;
  /** The passage that is being written. */
  passage: string;
}

/** Part of an expression, and how tightly it holds together. */
interface Written {
  text: string;
  level: number;
}

const LEVELS = new Map(Object.entries({ o: 0, y: 1, '+': 4, '-': 4, '*': 5, '/': 5, '%': 5 }));
const [NEGATION, COMPARISON, OPERAND] = [2, 3, 6];
const MAX_LENGTH = 4000;
const MAX_BRACKETS = 24;

/** An expression that a guion cannot say. */
class Untranslatable extends Error {}

function refuse(): never {
  throw new Untranslatable();
}

const operand = (text: string): Written => ({ text, level: OPERAND });
const within = (least: number, { text, level }: Written): string => (level < least ? `(${text})` : text);

export function writeConstant(value: Constant): string {
  if (typeof value === 'boolean') return value ? 'sí' : 'no';
  if (typeof value === 'number') return `${value}`;
  return `"${clean(value.slice(0, MAX_LENGTH)).replace(/[\\"“”$*#;=:[\]{}]/g, '\\$&')}"`;
}

function converted(value: Constant, type: ValueType): Constant {
  if (type === 'boolean') return value !== 'false' && !!value;
  if (type === 'string') return value === 0 || value === false ? '' : `${value}`;
  return /^-?\d{1,15}$/.test(`${+value}`) ? +value : refuse();
}

const compare = (a: number, sign: string, b: number): boolean =>
  sign.replace('!=', '<>').includes(a < b ? '<' : a > b ? '>' : '=');

class ExpressionWriter {
  constructor(private readonly scope: Scope) {}

  as(type: ValueType, value: Expression): Written {
    if (value.kind === 'constant') return operand(writeConstant(converted(value.value, type)));
    const own = this.scope.variables.typeOf(value) ?? refuse();
    if (own === type) return this.write(value, own);
    if (type === 'boolean') return this.as(type, binary(value, '!=', constant(own === 'number' ? 0 : '')));
    if (type === 'string' && value.kind === 'variable')
      return operand(`"\${${this.write(value, own).text}}"`);
    return refuse();
  }

  private write(value: Expression, type: ValueType): Written {
    if (value.kind === 'variable') return operand(this.scope.variables.all.get(value.name)!.name);
    if (value.kind === 'not')
      return { text: `no ${within(OPERAND, this.as('boolean', value.operand))}`, level: NEGATION };
    if (isCount(value)) return this.visits(value, '>', 0);
    if (value.kind === 'binary') return this.binary(value.left, value.sign, value.right, type);
    if (value.kind !== 'call' || !value.args.length || value.args.length > 2) return refuse();
    const ends = [constant(0), ...value.args].slice(-2).map((end) => this.as('number', end).text);
    return operand(`azar(${ends.join(', ')})`);
  }

  private binary(left: Expression, sign: string, right: Expression, type: ValueType): Written {
    if (sign === 'lacks') return this.as(type, not(binary(left, 'contains', right)));
    if (sign === 'contains') {
      const isHistory = left.kind === 'call' && left.name === 'history';
      return isHistory ? this.visited(stringIn(right) ?? refuse()) : refuse();
    }
    if (isCount(left) && right.kind === 'constant' && !LEVELS.has(sign))
      return this.visits(left, sign, +right.value);
    const level = LEVELS.get(sign) ?? COMPARISON;
    const { variables } = this.scope;
    const sides =
      level === COMPARISON ? (variables.typeOf(left.kind === 'constant' ? right : left) ?? refuse()) : type;
    const [first, second] = [this.as(sides, left), this.as(sides, right)];
    return {
      text: `${within(level === COMPARISON ? level + 1 : level, first)} ${sign} ${within(level + 1, second)}`,
      level,
    };
  }

  private visited(passage: string): Written {
    const scene = this.scope.scenes.get(passage);
    return operand(scene ? `visitado "${scene}"` : 'no');
  }

  /** Twine counts visits. A guion only knows whether there was one before, which is what most tests ask. */
  private visits(count: Expression, sign: string, limit: number): Written {
    if (count.kind !== 'call' || count.args.length > 1) return refuse();
    const passage = count.args[0] ? (stringIn(count.args[0]) ?? refuse()) : this.scope.passage;
    const fewest = passage === this.scope.passage ? 1 : 0;
    const [never, ...again] = [fewest, fewest + 1, Math.max(fewest + 1, limit), Infinity].map((visits) =>
      compare(visits, sign, limit),
    );
    if (new Set(again).size > 1) return refuse();
    if (never === again[0]) return operand(writeConstant(never!));
    const { text } = this.visited(passage);
    return never ? { text: `no (${text})`, level: NEGATION } : operand(text);
  }
}

/** The expression in a guion's words, as that type. Nothing if a guion cannot say it. */
export function writeExpression(value: Expression, type: ValueType, scope: Scope): string | undefined {
  try {
    const { text } = new ExpressionWriter(scope).as(type, value);
    return text.length > MAX_LENGTH || text.split(/\(|no /).length > MAX_BRACKETS ? undefined : text;
  } catch (error) {
    if (!(error instanceof Untranslatable)) throw error;
  }
}
