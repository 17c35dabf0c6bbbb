import { ArtMatcher } from '../../art/matcher.js';
import { inspectGuion, type Inspection } from '../../authoring/inspect.js';
import { storyMap, type StoryMap } from '../../authoring/story-map.js';
import { writeName } from '../../guion/write.js';
import { isError } from '../../model/diagnostic.js';
import type { Save } from '../../model/state.js';
import { breathe, wantedScenes, type Analysis } from '../story/analysis.js';
import { saveAt, type Moment } from './moment.js';

export type Playable = Inspection & { map: StoryMap };

const MENDING_ROUNDS = 3;

/**
 * The story as the player will take it. Half-written guiones have errors, so their lines are left out
 * and the scenes still to be written are empty. Every line keeps its number.
 */
export async function playable(analysis: Analysis): Promise<Playable | undefined> {
  let inspection: Inspection = analysis;
  for (let round = 0; inspection.problems.some(isError); round++) {
    if (round === MENDING_ROUNDS || !inspection.story.scenes.size) return;
    const lines = [...inspection.rawLines];
    for (const { reason, line } of inspection.problems.filter(isError)) {
      if (reason === 'bad-scene.stray') lines[line - 1] = lines[line - 1]!.replace(/,?\s*\]/, ', -]');
      else if (reason !== 'unknown-scene') lines[line - 1] = '';
    }
    const wanted = new Set(wantedScenes(inspection).map(({ name }) => `[${writeName(name)}]`));
    inspection = await inspectGuion([...lines, ...wanted].join('\n'), { breathe });
  }
  return inspection === analysis ? analysis : { ...inspection, map: storyMap(inspection.story) };
}

const STILL = '·still·';

/**
 * A guion and a save that show a moment. A player runs on past an action, and cannot be led into a branch
 * that does not hold, so those moments are shown from a scene of their own that only waits.
 */
export function stillOf({ rawLines, story }: Playable, moment: Moment): { guion: string; save: Save } {
  const told = moment.isTold && !moment.save ? rawLines[moment.line - 1] : '';
  const scene = [`[${STILL}, -]`, told, '@pausa 60', `@ir ${STILL}`];
  // That scene's name would not bring the built-in background that this one's does.
  const background =
    moment.state.background ??
    new ArtMatcher(story).forScene(moment.state.scene)?.drawing.label.toLowerCase();
  return {
    guion: [...rawLines, ...scene].join('\n'),
    save: moment.save ?? saveAt({ ...moment.state, background, scene: STILL, at: undefined, stay: true }),
  };
}
