import type { Inspection } from '../../authoring/inspect.js';
import { writeName } from '../../guion/write.js';
import { nameKey } from '../../model/names.js';
import { sceneAt, type Analysis } from '../story/analysis.js';
import type { Edit } from '../story/edits.js';

/** A heading with a missing or a wrong bracket starts no scene, but its author means it to. */
function brokenHeading(
  { problems, rawLines }: Inspection,
  after: number,
  cursor: number,
): number | undefined {
  const lines = problems.filter(({ reason }) => reason.startsWith('bad-scene')).map(({ line }) => line);
  const found = Math.max(0, ...lines.filter((line) => line >= after && line <= cursor));
  return found && !/^\s*\[.*\]/.test(rawLines[found - 1]!) ? found : undefined;
}

const withBackground = ({ rawLines }: Inspection, line: number, background: string): Edit => ({
  line,
  text: rawLines[line - 1]!.replace(
    /((?:\\.|[^,\]])*)(?:\\.|[^\]])*\]?/,
    (_, name) => `${name}, ${writeName(background)}]`,
  ),
});

/** A named background stays until another is named. So the scenes ahead, whose names chose theirs, must now say so. */
function keepThoseAhead(analysis: Analysis, start: string): Edit[] {
  const ahead = new Set([start]);
  const { scenes } = analysis.story;
  const exits = new Map<string, string[]>();
  for (const { from, to } of analysis.map.edges) exits.set(from, [...(exits.get(from) ?? []), to]);
  for (const key of ahead)
    for (const to of exits.get(key) ?? []) if (!scenes.get(to)!.background) ahead.add(to);
  ahead.delete(start);
  return analysis.pictures.art
    .filter(({ role, name, keeps }) => role === 'scene' && !keeps && ahead.has(nameKey(name)))
    .map(({ line, drawing }) => withBackground(analysis, line, drawing.label.toLowerCase()));
}

/** Gives the cursor's scene a background, and mends its heading's brackets on the way. */
export function backgroundEdits(analysis: Analysis, cursor: number, background: string): Edit[] {
  const { story, rawLines } = analysis;
  const scene = sceneAt(story, cursor);
  const broken = brokenHeading(analysis, scene && scene.line <= cursor ? scene.line : 0, cursor);
  if (broken) {
    const [, name] = /^\s*[[({]?((?:\\.|[^,\])}])*)/.exec(rawLines[broken - 1]!)!;
    return [{ line: broken, text: `[${name!.trim()}, ${writeName(background)}]` }];
  }
  if (!scene) return [{ line: rawLines.length + 1, text: `[inicio, ${writeName(background)}]`, isNew: true }];
  return [withBackground(analysis, scene.line, background), ...keepThoseAhead(analysis, nameKey(scene.name))];
}
