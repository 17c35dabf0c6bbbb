// Authors keep what the reader carries in a list of texts. A guion has no lists, so each text gets a variable.
import {
  binary,
  call,
  constant,
  everyNode,
  expressionsIn,
  mapNodes,
  not,
  stringIn,
  variable,
} from './nodes.js';
import type { Expression, Node } from './nodes.js';

const MOST_ITEMS = 100;
const ADDS = /^\.(push|pushUnique|unshift)$/;
const REMOVES = /^\.delete(All|First|Last)?$/;
const TESTS = /^\.(includes|contains)$/;

/** What an assignment does to a list: whether it empties it first, and whether each item is then in it. */
interface Change {
  empties: boolean;
  items: [item: string, isIn: boolean][];
}

function itemsOf(values: Expression[], isIn: boolean): Change['items'] | undefined {
  const texts = values.map(stringIn);
  return texts.includes(undefined) ? undefined : texts.map((text) => [text!, isIn]);
}

const literalIn = (value: Expression): Expression[] | undefined =>
  value.kind === 'call' && /^(a|array)$/.test(value.name) ? value.args : undefined;

function changeOf(list: string, value: Expression): Change | undefined {
  if (value.kind === 'variable') return value.name === list ? { empties: false, items: [] } : undefined;
  const then = (
    before: Change | undefined,
    values: Expression[] | undefined,
    isIn: boolean,
  ): Change | undefined => {
    const items = values && itemsOf(values, isIn);
    return before && items && { ...before, items: [...before.items, ...items] };
  };
  if (value.kind === 'binary' && /^[-+]$/.test(value.sign))
    return then(changeOf(list, value.left), literalIn(value.right), value.sign === '+');
  if (value.kind === 'call' && (ADDS.test(value.name) || REMOVES.test(value.name)))
    return then(changeOf(list, value.args[0]!), value.args.slice(1), ADDS.test(value.name));
  return then({ empties: true, items: [] }, literalIn(value), true);
}

/** The list and the text of `$bag contains "key"` or `$bag.includes("key")`. */
function testIn(value: Expression): [list: string, item: string] | undefined {
  const [list, item] =
    value.kind === 'call' && TESTS.test(value.name)
      ? value.args
      : value.kind === 'binary' && /^(contains|lacks)$/.test(value.sign)
        ? [value.left, value.right]
        : [];
  const text = stringIn(item);
  return list?.kind === 'variable' && text !== undefined ? [list.name, text] : undefined;
}

/** Rewrites each passage, by its name. */
export function listsAsVariables(bodies: Map<string, Node[]>): void {
  const nodes = [...bodies.values()].flatMap((body) => [...everyNode(body)]);
  const lists = new Map<string, Set<string>>();
  for (const node of nodes) {
    const change = node.kind === 'set' && changeOf(node.name, node.value);
    if (!change || (!change.empties && !change.items.length)) continue;
    if (!lists.has(node.name)) lists.set(node.name, new Set());
    for (const [item] of change.items) lists.get(node.name)!.add(item);
  }
  for (const part of nodes.flatMap((node) => [...expressionsIn(node)])) {
    const [list = '', item] = testIn(part) ?? [];
    lists.get(list)?.add(item!);
  }
  for (const [list, items] of lists) if (items.size > MOST_ITEMS) lists.delete(list);

  function rewritten(value: Expression): Expression {
    const [list = '', item] = testIn(value) ?? [];
    if (lists.has(list)) {
      const isIn = variable(`${list}.${item}`);
      return value.kind === 'binary' && value.sign === 'lacks' ? not(isIn) : isIn;
    }
    if (value.kind === 'not') return not(rewritten(value.operand));
    if (value.kind === 'call') return call(value.name, ...value.args.map(rewritten));
    return value.kind === 'binary'
      ? binary(rewritten(value.left), value.sign, rewritten(value.right))
      : value;
  }

  function replace(node: Node): Node | Node[] {
    if (node.kind === 'if') {
      const branches = node.branches.map((one) => ({
        ...one,
        condition: one.condition && rewritten(one.condition),
      }));
      return { kind: 'if', branches };
    }
    if (node.kind !== 'set') return node;
    const change = lists.has(node.name) && changeOf(node.name, node.value);
    if (!change) return { ...node, value: rewritten(node.value) };
    const emptied = change.empties ? [...lists.get(node.name)!].map((item) => [item, false] as const) : [];
    return [...new Map([...emptied, ...change.items])].map(([item, isIn]) => ({
      ...node,
      name: `${node.name}.${item}`,
      value: constant(isIn),
    }));
  }
  if (lists.size) for (const [name, body] of bodies) bodies.set(name, mapNodes(body, replace));
}
