import { problemAt } from '../guion/problem-at.js';
import { isError, type Diagnostic, type Problem } from '../model/diagnostic.js';
import { nameKey } from '../model/names.js';
import { spread, StoryFlow, type Passage } from './flow.js';
import type { Inspection } from './inspect.js';

/** Two junctions keep the graph linear: what any explored scene may run, and the way back to one. */
type Node = Passage | 'everywhere' | 'explored';

/** After an error, lines are missing from the story. A scene that any line names may hang on one. */
function namedInText({ rawLines }: Inspection): string[] {
  const pieces = (line: string): string[] => line.split(/[=:;,{}[\]]|@\S+/).map(nameKey);
  return rawLines.filter((line) => !/^\s*[[#]/.test(line)).flatMap(pieces);
}

/** Faults after which the story lacks some of the ways that its author wrote. */
const losesWays = (problem: Problem): boolean =>
  isError(problem) && !/^(unknown-scene|bad-scene\.stray)/.test(problem.reason);

/** Lines that never run, scenes that nothing reaches, and scenes with no way to an ending. */
export function checkFlow(inspection: Inspection, parsed: Diagnostic[]): Problem[] {
  const { story, problems } = inspection;
  const flow = new StoryFlow(story);
  const scenes = new Map([...story.scenes].map(([key, scene]) => [key, flow.of(scene)]));
  const passagesOf = (keys: string[]): Passage[] => keys.flatMap((key) => scenes.get(key) ?? []);
  const onward = (node: Node): Node[] => {
    if (node === 'everywhere') return flow.everywhere;
    if (node === 'explored') return [];
    const targets = passagesOf(node.ways.map(({ link }) => link.scene));
    return [...node.inner, ...targets, ...(node.explores ? ['everywhere' as const] : [])];
  };

  // A misspelt link is reported once: the scene that it meant is not also called unreachable.
  const meant = parsed.flatMap(({ code, fix }) =>
    code === 'unknown-scene' && fix ? nameKey(fix.replacement) : [],
  );
  const doubted = problems.some(losesWays) ? namedInText(inspection) : [];
  const reached = spread<Node>(passagesOf([...scenes.keys()].slice(0, 1).concat(meant, doubted)), onward);

  const before = new Map<Node, Node[]>();
  const connect = (from: Node, to: Node): unknown => before.get(to)?.push(from) ?? before.set(to, [from]);
  const ends: Node[] = [...scenes.values()].filter(({ goesOn }) => goesOn);
  for (const node of reached) {
    for (const next of onward(node)) connect(node, next);
    if (typeof node === 'string') continue;
    if (node.returns) connect(node, 'explored');
    if (node.explores) connect('explored', node);
    if (node.endings.length || node.ways.some(({ link }) => !scenes.has(link.scene))) ends.push(node);
  }
  if (!reached.has('everywhere')) ends.push('explored');
  const canEnd = spread(ends, (node) => before.get(node) ?? []);

  const found: Problem[] = [];
  const strays = new Set(
    problems.filter(({ reason }) => reason === 'bad-scene.stray').map(({ line }) => line),
  );
  const isWhole = !problems.some(losesWays);
  for (const scene of story.scenes.values()) {
    const passage = flow.of(scene);
    const reason = !reached.has(passage)
      ? 'unreachable-scene'
      : isWhole && !canEnd.has(passage) && 'no-way-to-end';
    if (reason && !strays.has(scene.line)) found.push(problemAt(inspection, reason, scene.line, scene.name));
  }
  for (const { dead } of flow.passages) {
    if (dead)
      found.push({ ...problemAt(inspection, 'unreachable-line', dead.line.line), values: [dead.after.line] });
  }
  return found;
}
