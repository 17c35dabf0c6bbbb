// Twine builds what a reader sees from several passages. Here each scene gets all of its own.
import { refusal } from '../refusal.js';
import { wordsFor, type StoryWords } from './language.js';
import { listsAsVariables } from './lists.js';
import { MAX_NESTING } from './markup.js';
import {
  binary,
  BREAK,
  constant,
  everyNode,
  holds,
  linkTo,
  mapNodes,
  proseOf,
  skipped,
  text,
  variable,
  withoutNewlines,
} from './nodes.js';
import type { Node } from './nodes.js';
import type { Passage, TwineStory } from './read-story.js';

export interface Arranged {
  /** What runs once, before the story. */
  startup: Node[];
  start: string;
  scenes: Map<string, Node[]>;
  words: StoryWords;
  /** Passages of menus, code and styles. */
  leftOut: string[];
}

const MAX_NODES = 1_000_000;
const MAX_WAYS_BACK = 20;
const PREVIOUS = 'escena anterior';

type Role = 'startup' | 'header' | 'footer' | 'data' | 'left-out' | 'scene';

function roleOf({ name, tags }: Passage): Role {
  const is = (names: RegExp, tag: RegExp): boolean => names.test(name) || tags.some((one) => tag.test(one));
  if (is(/^StoryInit$/, /^(startup|init)$/)) return 'startup';
  if (is(/^Passage(Ready|Header)$/, /^header$/)) return 'header';
  if (is(/^Passage(Footer|Done)$/, /^footer$/)) return 'footer';
  if (is(/^Story(Author|Subtitle|Settings|Includes)$/, /^Twine\.(image|private)$/)) return 'data';
  const isInterface = is(
    /^Story(Banner|Caption|DisplayTitle|Interface|Menu|Share)$/,
    /^(widget|debug-|Twine\.)/,
  );
  return isInterface ? 'left-out' : 'scene';
}

export const targetsIn = (nodes: Node[]): string[] =>
  [...everyNode(nodes)].flatMap((node) => (node.kind === 'goto' ? node.passage : []));

/** A link that goes back becomes one to each passage that leads here, shown after coming from it. */
function withWaysBack(scenes: Map<string, Node[]>, words: StoryWords): void {
  const origins = new Map(
    [...scenes].flatMap(([name, body]) => (holds(body, 'back') ? [[name, new Set<string>()] as const] : [])),
  );
  for (const [name, body] of scenes)
    for (const target of targetsIn(body)) if (target !== name) origins.get(target)?.add(name);
  const noted = new Set<string>();
  for (const [name, from] of origins) {
    const expand = (node: Node): Node | Node[] => {
      if (node.kind !== 'back') return node;
      const label = node.label.length ? node.label : [text(words.back)];
      if (!from.size || from.size > MAX_WAYS_BACK) return skipped(words.back);
      if (from.size === 1) return linkTo([...from][0]!, label);
      return [...from].map((origin) => {
        noted.add(origin);
        const condition = binary(variable(PREVIOUS), '=', constant([...scenes.keys()].indexOf(origin) + 1));
        return { kind: 'if', branches: [{ condition, source: '', body: [linkTo(origin, label)] }] };
      });
    };
    scenes.set(name, mapNodes(scenes.get(name)!, expand));
  }
  [...scenes].forEach(([name, body], at) => {
    if (noted.has(name)) body.push({ kind: 'set', name: PREVIOUS, value: constant(at + 1), source: '' });
  });
}

export function arrange({ passages, start: wanted }: TwineStory, read: (text: string) => Node[]): Arranged {
  const roles = new Map(passages.map((passage) => [passage.name, roleOf(passage)]));
  const bodies = new Map(
    passages
      .filter(({ name }) => roles.get(name) !== 'data')
      .map(({ name, text, tags }) => [
        name,
        tags.includes('nobr') ? withoutNewlines(read(text)) : read(text),
      ]),
  );
  listsAsVariables(bodies);
  const included = new Set<string>();
  const known = (name: string): string => (bodies.has(name) ? name : name.trim());
  let count = 0;

  const expand = (nodes: Node[], depth: number, above: string[]): Node[] =>
    nodes.flatMap((node): Node | Node[] => {
      if (++count > MAX_NODES) throw refusal('twine.long');
      if (node.kind === 'goto') return { ...node, passage: known(node.passage) };
      if (node.kind === 'text') count += node.text.length >> 4;
      if (node.kind === 'link' || node.kind === 'if') {
        if (depth > MAX_NESTING) return skipped('…');
        if (node.kind === 'link') return { ...node, body: expand(node.body, depth + 1, above) };
        return {
          ...node,
          branches: node.branches.map((one) => ({ ...one, body: expand(one.body, depth + 1, above) })),
        };
      }
      if (node.kind !== 'include') return node;
      const name = known(node.passage);
      if (!bodies.has(name) || above.includes(name) || above.length > MAX_NESTING)
        return skipped(node.source);
      included.add(name);
      return expand(bodies.get(name)!, depth, [...above, name]);
    });
  const named = (role: Role): string[] => [...roles.keys()].filter((name) => roles.get(name) === role);
  const whole = (names: string[]): Node[] =>
    names.flatMap((name) => [...expand(bodies.get(name)!, 0, [name]), BREAK]);

  const [headers, footers] = [named('header'), named('footer')];
  const scenes = new Map(named('scene').map((name) => [name, whole([...headers, name, ...footers])]));
  const startup = whole(named('startup'));
  const start = scenes.has(wanted) ? wanted : named('scene')[0];
  if (start === undefined) throw refusal('twine.empty');
  const targets = new Set([startup, ...scenes.values()].flatMap(targetsIn));
  for (const name of included) if (!targets.has(name) && name !== start) scenes.delete(name);
  const words = wordsFor([...bodies.values()].map(proseOf).join(' '));
  withWaysBack(scenes, words);
  return { startup, start, scenes, leftOut: named('left-out'), words };
}
