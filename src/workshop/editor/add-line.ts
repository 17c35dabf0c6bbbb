import { nameKey } from '../../model/names.js';
import { insertionLine } from '../files/uses.js';
import { sceneAt, wantedScenes, type Analysis } from '../story/analysis.js';
import type { StoryDocument } from '../story/document.js';
import { escaped } from '../story/edits.js';
import type { Say } from '../words/say.js';
import { sceneText } from './fixes.js';

export type NewLine = 'scene' | 'speech' | 'action' | 'decision' | 'ending';

const field = (text: string): string => `\${${text.replace(/[{}]/g, '')}}`;

/** Writes one kind of line for the author, ready to be typed over. */
export function addLine(document: StoryDocument, analysis: Analysis, kind: NewLine, say: Say): void {
  const { story, rawLines } = analysis;
  const cursor = document.line;
  const scene = sceneAt(story, cursor);
  const actor = scene?.lines.findLast((line) => line.actor && line.line <= cursor)?.actor;
  const name = escaped(actor ?? [...story.actors.values()][0]?.name ?? say('newSpeaker'));
  const here = insertionLine(analysis, cursor);
  const next = [...story.scenes.values()].find(({ line }) => line > (scene?.line ?? 0));
  const sceneEnd = insertionLine(analysis, (next?.line ?? rawLines.length + 1) - 1);
  const [first, second] = Array.from({ length: story.scenes.size + 2 }, (_, at) =>
    say('newScene', story.scenes.size + at + 1),
  ).filter((free) => !story.scenes.has(nameKey(free)));

  if (kind === 'speech') document.insert(`${field(name)}: ${field(say('newSpeech'))}`, here);
  else if (kind === 'action') document.insert(`(${name}, \${})`, here);
  else if (kind === 'ending') document.insert(`@final ${field(say('newEnding'))}`, sceneEnd);
  else if (kind === 'decision') {
    const options = [first!, second!].map((to, at) => `${field(say('newOption', at + 1))}=${field(to)}`);
    document.insert(`{${field(say('newQuestion'))}: ${options.join('; ')}}`, sceneEnd);
  } else {
    const title = escaped(wantedScenes(analysis)[0]?.name ?? first!);
    document.goTo(rawLines.length);
    document.insert(
      `\n${sceneText(analysis, cursor, field(title), field(say('newNarration')))}`,
      rawLines.length + 1,
    );
  }
}
