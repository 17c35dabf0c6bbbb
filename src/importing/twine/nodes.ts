// What both story formats are read into. Nothing here is ever run.

export type Constant = string | number | boolean;

export type Expression =
  | { kind: 'constant'; value: Constant }
  | { kind: 'variable'; name: string }
  | { kind: 'not'; operand: Expression }
  | { kind: 'binary'; sign: string; left: Expression; right: Expression }
  | { kind: 'call'; name: string; args: Expression[] }
  | { kind: 'object'; entries: [string, Expression][] }
  | { kind: 'unknown' };

export interface Branch {
  /** None for the `else`. */
  condition?: Expression;
  source: string;
  body: Node[];
}

export interface LinkNode {
  kind: 'link';
  label: Node[];
  /** What following it does. It leads to a passage if this holds a `goto`. */
  body: Node[];
}

/** `source` is the markup as written, for the comment that stands in if it cannot be carried over. */
export type Node =
  | { kind: 'text'; text: string }
  | { kind: 'break' }
  | { kind: 'print'; value: Expression; source: string }
  | { kind: 'set'; name: string; value: Expression; source: string }
  | { kind: 'ask'; name: string; initial: Constant; question?: string }
  | { kind: 'if'; branches: Branch[] }
  | LinkNode
  | { kind: 'back'; label: Node[] }
  | { kind: 'goto'; passage: string }
  | { kind: 'include'; passage: string; source: string }
  | { kind: 'picture'; address: string; description?: string }
  | { kind: 'skipped'; source: string };

export const UNKNOWN: Expression = { kind: 'unknown' };
export const BREAK: Node = { kind: 'break' };
/** A line end of the source, which the formats have ways to ignore. */
export const NEWLINE: Node = { kind: 'break' };

export const constant = (value: Constant): Expression => ({ kind: 'constant', value });
export const variable = (name: string): Expression => ({ kind: 'variable', name });
export const not = (operand: Expression): Expression => ({ kind: 'not', operand });
export const call = (name: string, ...args: Expression[]): Expression => ({ kind: 'call', name, args });
export const binary = (left: Expression, sign: string, right: Expression): Expression => ({
  kind: 'binary',
  sign,
  left,
  right,
});

export const text = (content: string): Node => ({ kind: 'text', text: content });
export const skipped = (source: string): Node => ({ kind: 'skipped', source });

export const linkTo = (passage: string, label: Node[], before: Node[] = []): Node => ({
  kind: 'link',
  label,
  body: [...before, { kind: 'goto', passage }],
});

export const stringIn = (value?: Expression): string | undefined =>
  value?.kind === 'constant' && typeof value.value === 'string' ? value.value : undefined;

/** The nodes and all that they hold, in the order written. */
export function* everyNode(nodes: Node[]): Generator<Node> {
  for (const node of nodes) {
    yield node;
    if (node.kind === 'if') for (const { body } of node.branches) yield* everyNode(body);
    if (node.kind === 'link' || node.kind === 'back') yield* everyNode(node.label);
    if (node.kind === 'link') yield* everyNode(node.body);
  }
}

export const proseOf = (nodes: Node[]): string =>
  [...everyNode(nodes)].map((node) => (node.kind === 'text' ? node.text : ' ')).join('');

export function holds(nodes: Node[], ...kinds: Node['kind'][]): boolean {
  for (const { kind } of everyNode(nodes)) if (kinds.includes(kind)) return true;
  return false;
}

/** Replaces each node, innermost first. */
export const mapNodes = (nodes: Node[], replace: (node: Node) => Node | Node[]): Node[] =>
  nodes.flatMap((node) => {
    if (node.kind === 'link') return replace({ ...node, body: mapNodes(node.body, replace) });
    if (node.kind !== 'if') return replace(node);
    const branches = node.branches.map((branch) => ({ ...branch, body: mapNodes(branch.body, replace) }));
    return replace({ kind: 'if', branches });
  });

export const withoutNewlines = (nodes: Node[]): Node[] =>
  mapNodes(nodes, (node) => (node === NEWLINE ? text(' ') : node));

export function* everyPart(value: Expression): Generator<Expression> {
  yield value;
  if (value.kind === 'not') yield* everyPart(value.operand);
  if (value.kind === 'call') for (const arg of value.args) yield* everyPart(arg);
  if (value.kind === 'binary') for (const side of [value.left, value.right]) yield* everyPart(side);
}

export function* expressionsIn(node: Node): Generator<Expression> {
  if (node.kind === 'set' || node.kind === 'print') yield* everyPart(node.value);
  if (node.kind === 'if')
    for (const { condition } of node.branches) if (condition) yield* everyPart(condition);
}

/** `either(a, b, c)` as branches that are equally likely. Any other value is used as it is. */
export function withEither(value: Expression, source: string, use: (value: Expression) => Node[]): Node[] {
  if (value.kind !== 'call' || value.name !== 'either' || !value.args.length) return use(value);
  const branches = value.args.map((choice, at): Branch => {
    const left = value.args.length - at;
    const draw = binary(call('random', constant(1), constant(left)), '=', constant(1));
    return { condition: left > 1 ? draw : undefined, source, body: use(choice) };
  });
  return [{ kind: 'if', branches }];
}

/** Each field of an object becomes a variable of its own. */
export function assignment(name: string, value: Expression, source: string): Node[] {
  if (value.kind === 'object' && value.entries.length)
    return value.entries.flatMap(([key, field]) => assignment(`${name}.${key}`, field, source));
  if (value.kind === 'call' && value.name === 'prompt')
    return [{ kind: 'ask', name, question: stringIn(value.args[0]), initial: stringIn(value.args[1]) ?? '' }];
  return withEither(value, source, (one) => [{ kind: 'set', name, value: one, source }]);
}

export const jump = (target: Expression, source: string): Node[] =>
  withEither(target, source, (one) => {
    const passage = stringIn(one);
    return [passage === undefined ? skipped(source) : { kind: 'goto', passage }];
  });
