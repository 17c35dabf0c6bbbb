// A Twine link may stand anywhere in a passage. Ours are the options of one decision at the scene's end.
import { binary, constant, everyNode, everyPart, holds, mapNodes, not, skipped, variable } from './nodes.js';
import type { Branch, Expression, LinkNode, Node } from './nodes.js';
import { writeExpression, type Scope } from './write-expression.js';

export interface Option extends Pick<LinkNode, 'label' | 'body'> {
  condition?: string;
}

const LONGEST_CONDITION = 200;
/** Stands where an option was, so that a line of nothing else can be left out. */
export interface Label extends LinkNode {
  isOption: true;
}

/**
 * A condition that a guion cannot say becomes a constant, under a comment. It holds, so that its text and
 * links stay in the story, unless it would carry the reader off at once.
 */
export const withKnownConditions = (nodes: Node[], scope: Scope): Node[] =>
  mapNodes(nodes, (node) => {
    if (node.kind !== 'if') return node;
    const comments: Node[] = [];
    const branches = node.branches.map((branch): Branch => {
      if (!branch.condition || writeExpression(branch.condition, 'boolean', scope)) return branch;
      comments.push(skipped(branch.source));
      return { ...branch, condition: constant(!branch.body.some(({ kind }) => kind === 'goto')) };
    });
    return [...comments, { kind: 'if', branches }];
  });

/** Takes the links that leave the passage out of its body. */
export function extractOptions(nodes: Node[], scope: Scope): { body: Node[]; options: Option[] } {
  const changed = new Set(
    [...everyNode(mapNodes(nodes, (node) => (node.kind === 'link' && leaves(node) ? [] : node)))].flatMap(
      (node) => (node.kind === 'set' || node.kind === 'ask' ? node.name : []),
    ),
  );
  const isSteady = (condition: Expression): boolean =>
    [...everyPart(condition)].every(
      (part) =>
        !(part.kind === 'variable' && changed.has(part.name)) &&
        !(part.kind === 'call' && part.name === 'random'),
    );
  const options: Option[] = [];
  const resets: Node[] = [];

  /** Where the way to a link cannot be tested again at the end, a variable notes that it was taken. */
  function offer({ label, body }: LinkNode, way: Expression[] | undefined): Node[] {
    const standIn: Label = { kind: 'link', label, body: [], isOption: true };
    const whole = way?.length ? way.reduce((all, one) => binary(all, 'y', one)) : undefined;
    const condition = whole && isSteady(whole) ? writeExpression(whole, 'boolean', scope) : undefined;
    if (way && (!whole || (condition && condition.length < LONGEST_CONDITION && !condition.includes('\\')))) {
      options.push({ label, body, condition });
      return [standIn];
    }
    const name = `opcion ${resets.length + 1}`;
    scope.variables.declare(name, 'boolean');
    resets.push({ kind: 'set', name, value: constant(false), source: '' });
    options.push({ label, body, condition: writeExpression(variable(name), 'boolean', scope) });
    return [{ kind: 'set', name, value: constant(true), source: '' }, standIn];
  }

  const walk = (list: Node[], way: Expression[] | undefined): Node[] =>
    list.flatMap((node): Node | Node[] => {
      if (node.kind === 'link')
        return leaves(node) ? offer(node, way) : { ...node, body: walk(node.body, undefined) };
      if (node.kind !== 'if') return node;
      let passed = way;
      const branches = node.branches.map((branch) => {
        const { condition } = branch;
        const body = walk(branch.body, passed && condition ? [...passed, condition] : passed);
        passed = passed && condition && passed.length < 8 ? [...passed, not(condition)] : undefined;
        return { ...branch, body };
      });
      return { kind: 'if', branches };
    });

  const body = walk(nodes, []);
  return { body: [...resets, ...body], options };
}

/** A link inside another is a choice of its own. */
const leaves = ({ body }: LinkNode): boolean =>
  holds(
    mapNodes(body, (node) => (node.kind === 'link' ? [] : node)),
    'goto',
  );
