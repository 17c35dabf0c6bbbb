// Prints the bytes that a story of so many scenes keeps. In a process of its own, where no other story lingers in a cache.
import { readToFirstLine } from './parser.js';
import { branchingStory } from './stories.js';

function heap() {
  globalThis.gc();
  globalThis.gc();
  // Node keeps a long decoded text outside the heap.
  const { heapUsed, external } = process.memoryUsage();
  return heapUsed + external;
}

/** From bytes, so that the text that the story keeps alive counts too. */
function inBytes({ guion, firstLine }) {
  return { guion: Buffer.from(guion), firstLine };
}

const source = inBytes(branchingStory(Number(process.argv[2])));
// So that the parser's own code does not count.
await readToFirstLine(branchingStory(50));
const before = heap();
const story = await readToFirstLine(source);
console.log(story && heap() - before);
