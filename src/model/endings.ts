import { nameKey } from './names.js';
import type { Line, Story } from './story.js';

/** Each line, and those nested in it. A block that several lines share, such as an action's, comes once. */
export function* everyLine(lines: Line[], seen = new Set<Line[]>()): Generator<Line> {
  if (seen.has(lines)) return;
  seen.add(lines);
  for (const line of lines) {
    yield line;
    for (const block of line.blocks ?? []) yield* everyLine(block, seen);
  }
}

/** Every line of a story: its scenes', and those that its features keep outside any scene. */
export const linesOf = (story: Story): Generator<Line> =>
  everyLine([
    ...[...story.scenes.values()].flatMap(({ lines }) => lines),
    ...story.features.flatMap((feature) => feature.everywhere?.(story) ?? []),
  ]);

const answers = new WeakMap<Line[], boolean>();

/** A decision counts as stopping even if all its options have conditions: authors mean one to hold. */
export function runsOut(lines: Line[]): boolean {
  const answer =
    answers.get(lines) ??
    !lines.some(
      ({ kind, stops, exhaustive, blocks, links }) =>
        stops || (kind === 'decision' && links?.length) || (exhaustive && !blocks?.some(runsOut)),
    );
  answers.set(lines, answer);
  return answer;
}

const known = new WeakMap<Story, ReadonlySet<string>>();

/** The keys of the endings that a reader can find. The last screen asks at each render, so they are kept. */
export const endingsOf = (story: Story): ReadonlySet<string> =>
  known.get(story) ?? known.set(story, findEndings(story)).get(story)!;

function findEndings(story: Story): Set<string> {
  const endings = new Set<string>();
  const note = (lines: Line[], unnamed?: string): void => {
    for (const line of everyLine(lines)) {
      const name = line.ends && (line.text ?? unnamed);
      if (name) endings.add(nameKey(name));
      for (const { scene } of line.links ?? []) reached.add(scene);
    }
  };
  // Features have ways to a scene that no line shows, so with any of them every scene counts.
  const reached = new Set([...story.scenes.keys()].slice(0, story.features.length ? undefined : 1));
  for (const feature of story.features) note(feature.everywhere?.(story) ?? []);
  for (const key of reached) {
    const scene = story.scenes.get(key);
    if (!scene) continue;
    note(scene.lines, scene.name);
    if (runsOut(scene.lines)) endings.add(key);
  }
  return endings;
}
