import { spell } from '../rules/model.js';

interface GraphNode {
  id: number;
  isEnd: boolean;
  edges: [letter: string, target: GraphNode][];
}

/** The smallest graph of these sorted words: nodes with the same endings are one node. */
function minimalGraph(words: string[]): GraphNode {
  const known = new Map<string, GraphNode>();
  /** The node reached by the first `depth` letters, which the words from `from` up to `to` share. */
  function nodeFor(from: number, to: number, depth: number): GraphNode {
    const isEnd = words[from]?.length === depth;
    const edges: GraphNode['edges'] = [];
    for (let start = isEnd ? from + 1 : from, end = start; start < to; start = end) {
      const letter = words[start]![depth]!;
      while (end < to && words[end]![depth] === letter) end++;
      edges.push([letter, nodeFor(start, end, depth + 1)]);
    }
    const key = `${isEnd}${edges.map(([letter, { id }]) => letter + id).join()}`;
    if (!known.has(key)) known.set(key, { id: known.size, isEnd, edges });
    return known.get(key)!;
  }
  return nodeFor(0, words.length, 0);
}

/** The text that `unpackGraph` reads. What is not a word of letters alone is left out. */
export function packGraph(words: Iterable<string>): string {
  const spelt = [...new Set([...words].map(spell))].filter((word) => /^\p{Lu}+$/u.test(word)).sort();
  const numbers = new Map([[minimalGraph(spelt), 0]]);
  let text = '';
  // A Map's iterator reaches what is added meanwhile, so this goes breadth first.
  for (const { isEnd, edges } of numbers.keys()) {
    if (isEnd) text += '!';
    for (const [letter, target] of edges) {
      text += letter + (numbers.get(target)?.toString(36) ?? '');
      if (!numbers.has(target)) numbers.set(target, numbers.size);
    }
    text += ',';
  }
  return text;
}
