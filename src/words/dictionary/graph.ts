/** Words as a graph that shares their beginnings and endings. Node 0 is the root. */
export interface WordGraph {
  /** A node's edges are those from `firstEdge[node]` up to `firstEdge[node + 1]`. */
  firstEdge: Int32Array;
  /** Each edge's character code. */
  labels: Uint16Array;
  targets: Int32Array;
  /** 1 where a word ends. */
  isEnd: Uint8Array;
}

export const NO_NODE = -1;

/** Where the edge with this label leads. Nothing leads anywhere from `NO_NODE`. */
export function follow({ firstEdge, labels, targets }: WordGraph, node: number, label: number): number {
  if (node === NO_NODE) return NO_NODE;
  for (let edge = firstEdge[node]!, end = firstEdge[node + 1]!; edge < end; edge++)
    if (labels[edge] === label) return targets[edge]!;
  return NO_NODE;
}

export function followText(graph: WordGraph, node: number, text: string): number {
  for (let index = 0; index < text.length; index++) node = follow(graph, node, text.charCodeAt(index));
  return node;
}

export const hasWord = (graph: WordGraph, word: string): boolean =>
  graph.isEnd[followText(graph, 0, word)] === 1;

export function* wordsIn(graph: WordGraph, node = 0, start = ''): Generator<string> {
  if (graph.isEnd[node]) yield start;
  for (let edge = graph.firstEdge[node]!; edge < graph.firstEdge[node + 1]!; edge++)
    yield* wordsIn(graph, graph.targets[edge], start + String.fromCharCode(graph.labels[edge]!));
}

const code = (character: string): number => character.charCodeAt(0);
const [END_OF_WORD, END_OF_NODE, ZERO, NINE, LOWER_A, LOWER_Z] = [...'!,09az'].map(code) as number[];

function base36Digit(character: number): number | undefined {
  if (character >= ZERO! && character <= NINE!) return character - ZERO!;
  if (character >= LOWER_A! && character <= LOWER_Z!) return character - LOWER_A! + 10;
}

/**
 * Reads the nodes in order, each ended by a comma. `!` says that a word ends there. An edge is a capital and its
 * target's number in base 36; with no number, it leads to the first node that nothing has led to yet.
 */
export function unpackGraph(text: string): WordGraph {
  const firstEdge = [0];
  const ends: number[] = [];
  const labels = new Uint16Array(text.length);
  const targets = new Int32Array(text.length);
  let edges = 0;
  let newest = 0;
  for (let index = 0; index < text.length;) {
    const character = text.charCodeAt(index++);
    if (character === END_OF_NODE) firstEdge.push(edges);
    else if (character === END_OF_WORD) ends.push(firstEdge.length - 1);
    else {
      let target = 0;
      for (let digit; (digit = base36Digit(text.charCodeAt(index))) !== undefined; index++)
        target = target * 36 + digit;
      labels[edges] = character;
      targets[edges++] = target || ++newest;
    }
  }
  const isEnd = new Uint8Array(firstEdge.length - 1);
  for (const node of ends) isEnd[node] = 1;
  return {
    firstEdge: Int32Array.from(firstEdge),
    labels: labels.slice(0, edges),
    targets: targets.slice(0, edges),
    isEnd,
  };
}
