import { followText, NO_NODE, type WordGraph } from '../dictionary/graph.js';
import { spell } from '../rules/model.js';

const recent = new WeakMap<WordGraph, { key: string; graph: WordGraph }>();

function relabel(words: WordGraph, letters: string[]): WordGraph {
  const startingWith: number[][] = [];
  letters.forEach((letter, kind) => (startingWith[letter.charCodeAt(0)] ??= []).push(kind));
  const firstEdge = new Int32Array(words.firstEdge.length);
  const labels: number[] = [];
  const targets: number[] = [];
  for (let node = 0; node < words.isEnd.length; node++) {
    for (let edge = words.firstEdge[node]!; edge < words.firstEdge[node + 1]!; edge++) {
      for (const kind of startingWith[words.labels[edge]!] ?? []) {
        const target = followText(words, words.targets[edge]!, letters[kind]!.slice(1));
        if (target === NO_NODE) continue;
        labels.push(kind);
        targets.push(target);
      }
    }
    firstEdge[node + 1] = labels.length;
  }
  return {
    firstEdge,
    labels: Uint16Array.from(labels),
    targets: Int32Array.from(targets),
    isEnd: words.isEnd,
  };
}

/** The same words with an edge for each tile, labelled by its index in `letters`: `CH` is then one step. */
export function tileGraph(words: WordGraph, letters: string[]): WordGraph {
  const key = letters.join();
  if (recent.get(words)?.key !== key) recent.set(words, { key, graph: relabel(words, letters.map(spell)) });
  return recent.get(words)!.graph;
}
