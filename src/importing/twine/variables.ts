// Twine's variables may hold anything. Ours have one type each, which is worked out here.
import { nameKey } from '../../model/names.js';
import { everyNode, expressionsIn, type Constant, type Expression, type Node } from './nodes.js';
import { UniqueNames } from '../../authoring/unique-names.js';

export type ValueType = 'number' | 'string' | 'boolean';

export interface Variable {
  /** In the guion. */
  name: string;
  type: ValueType;
  initial?: Constant;
}

/** Words that begin something else in an expression or an action. */
const RESERVED = ['si', 'no', 'y', 'o', 'azar', 'visitado', 'actor'];
const MAX_NAME_LENGTH = 60;
/** Enough for a type to pass along any chain of assignments that people write. */
const ROUNDS = 8;

export const isCount = (value: Expression): boolean =>
  value.kind === 'call' && /^(visited|hasvisited)$/.test(value.name);

export class Variables {
  readonly all = new Map<string, Variable>();
  private readonly names = new UniqueNames(RESERVED.map(nameKey), '_');

  constructor(passages: Node[][]) {
    const nodes = passages.flatMap((body) => [...everyNode(body)]);
    const assigned = new Set(
      nodes.flatMap((node) => (node.kind === 'set' || node.kind === 'ask' ? node.name : [])),
    );
    const sets = nodes.filter((node) => node.kind === 'set');
    for (const node of nodes)
      if (node.kind === 'ask') this.declare(node.name, typeof node.initial as ValueType);
    // Zero is also how authors say "nothing yet" of a text or a truth, so it has the last word.
    const isZero = (value: Expression): boolean => value.kind === 'constant' && value.value === 0;
    for (const takesZero of [false, true]) {
      for (let round = 0; round < ROUNDS; round++) {
        for (const { name, value } of sets)
          if (takesZero || !isZero(value)) this.declare(name, this.typeOf(value));
      }
    }
    // One that nothing assigns has the type of whatever it is compared with.
    for (const part of nodes.flatMap((node) => [...expressionsIn(node)])) {
      if (part.kind === 'binary' && part.left.kind === 'variable' && !assigned.has(part.left.name))
        if (/[=<>]/.test(part.sign) && !part.left.name.includes('.'))
          this.declare(part.left.name, this.typeOf(part.right));
    }
  }

  /** Twine's name for it is `key`, with its `$` or `_`. The first type given stands. */
  declare(key: string, type?: ValueType): void {
    if (!type || this.all.has(key)) return;
    const word = key
      .normalize()
      .replace(/^[$_]/, '')
      .replace(/[^\p{L}\d]+/gu, '_')
      .slice(0, MAX_NAME_LENGTH);
    const name = word.replace(/\p{Cs}/gu, '');
    this.all.set(key, { name: this.names.take(/^\p{L}/u.test(name) ? name : `v${name}`), type });
  }

  typeOf(value: Expression): ValueType | undefined {
    if (value.kind === 'constant') return typeof value.value as ValueType;
    if (value.kind === 'variable') return this.all.get(value.name)?.type;
    if (value.kind === 'not' || isCount(value)) return 'boolean';
    if (value.kind === 'call') return value.name === 'random' ? 'number' : undefined;
    if (value.kind !== 'binary') return;
    if (value.sign !== '+') return '-*/%'.includes(value.sign) ? 'number' : 'boolean';
    const types = [this.typeOf(value.left), this.typeOf(value.right)];
    return types.includes('string') ? 'string' : types.includes('number') ? 'number' : undefined;
  }
}
