import { fault } from '../../model/diagnostic.js';
import type { Run } from '../../model/run.js';
import type { Cost, Expression, Value, ValueType } from './model.js';
import type { Scanner } from './scanner.js';
import { bounded, compareTexts, isAnswerTo, translated } from './texts.js';

const ARITHMETIC: Record<string, (a: number, b: number) => number> = {
  '*': (a, b) => a * b,
  '/': (a, b) => Math.trunc(a / b),
  '%': (a, b) => a % b,
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
};

export function expectType(
  expression: Expression,
  wanted: ValueType | undefined,
  scanner: Scanner,
): Expression {
  const { type } = expression;
  if (type && wanted && type !== wanted) scanner.fail(`type-mismatch.${wanted}.${type}`, []);
  return expression;
}

/** Whether it holds. A part that does not hold costs nothing. */
export function holds(condition: Expression, run: Run, costs: Cost[] = []): boolean {
  const { length } = costs;
  const result = !!condition.value(run, costs);
  if (!result) costs.length = length;
  return result;
}

/** The value of an expression, which is paid for at once unless it is `no`. */
export function settle(expression: Expression, run: Run): Value {
  const costs: Cost[] = [];
  const result = expression.value(run, costs);
  if (result) for (const cost of costs) cost.pay();
  return result;
}

export function combine(left: Expression, sign: string, right: Expression, scanner: Scanner): Expression {
  const { line } = scanner.parser.source;
  const operate = ARITHMETIC[sign];
  const compares = /[=<>]/.test(sign);
  const joins = sign === '+' && (left.type ?? right.type) === 'string';
  const type = compares ? left.type : joins ? 'string' : operate ? 'number' : 'boolean';
  expectType(left, type, scanner);
  expectType(right, type, scanner);

  return {
    type: compares ? 'boolean' : type,
    value(run, costs) {
      if (!operate && !compares)
        return sign === 'o'
          ? holds(left, run, costs) || holds(right, run, costs)
          : holds(left, run, costs) && holds(right, run, costs);
      const a = left.value(run, costs);
      const b = right.value(run, costs);
      if (joins) return bounded(translated(a as string, run) + translated(b as string, run), line);
      if (compares) {
        const [typed, expected] = left.isTyped ? [a, b] : [b, a];
        const isMeant =
          type === 'string' && (left.isTyped || right.isTyped) && isAnswerTo(`${typed}`, `${expected}`, run);
        const order = isMeant ? 0 : type === 'string' ? compareTexts(a as string, b as string, run) : +a - +b;
        return sign.replace('!=', '<>').includes(order < 0 ? '<' : order ? '>' : '=');
      }
      if (!b && '/%'.includes(sign)) throw fault('bad-expression.zero', line);
      return bounded(operate!(+a, +b), line);
    },
  };
}
