import type { Analysis } from '../story/analysis.js';
import type { OpenStory } from '../story/open-story.js';
import { momentAt, type Moment } from './moment.js';
import { playable, type Playable } from './still.js';

export interface CurrentMoment {
  analysis: Analysis;
  /** Without it, the guion is too broken to play. */
  playable?: Playable;
  moment?: Moment;
}

const playables = new WeakMap<Analysis, Promise<Playable | undefined>>();

/** How the story stands at the cursor, as it is when this settles. */
export async function momentNow(story: OpenStory): Promise<CurrentMoment> {
  const analysis = await story.analysed();
  if (!playables.has(analysis)) playables.set(analysis, playable(analysis));
  const found = await playables.get(analysis);
  if (analysis.text !== story.text) return momentNow(story);
  return { analysis, playable: found, moment: found && momentAt(found.story, found.map, story.line) };
}
