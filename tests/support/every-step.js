// A save at each line, question and ending of a story, found by exploring on from whatever was new.
import { readFileSync } from 'node:fs';
import { resume } from '../../src/engine/replay.ts';
import { Reading } from '../../src/guion.ts';
import { storyOf, wordingFor } from './play.js';
import { ROUTES } from './routes.js';

const TYPED = ['Maximiliana', '12', '7'];
const ANSWERS_A_TRIP = 12;

const isShown = ({ text, question, type }) => text !== undefined || question !== undefined || type === 'end';

/**
 * Steps that differ only in a digit take the same room. Of a place's lists only the number of buttons counts,
 * and of the word game, which always has new words to tell of, only about how long its text is.
 */
function looksOf({ type, actor, text, question, options, offers = [], ending }) {
  if (type === 'words') return [type, Math.round(`${text}${question}`.length / 30), options?.length].join();
  const buttons = type === 'explore' ? 'x'.repeat(options.length + offers.length) : options;
  return [type, actor, text, question, ending, buttons].join().replace(/\d/g, '0');
}

const saveOf = ({ checkpoints, reached }) =>
  JSON.parse(JSON.stringify({ version: 1, checkpoints: checkpoints.slice(-1), reached }));

/** Gives `{ step, save }` for each. It stops when so many trips in a row have found nothing. */
export async function everyStep(name, patience = 30) {
  const story = await storyOf(readFileSync(new URL(`../../cuentos/${name}/guion.txt`, import.meta.url)));
  const wording = await wordingFor(story);
  const found = new Map();
  const starts = [];
  const taken = new Map();
  let seed = 1;
  const luck = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
  const leastUsed = (items, usesOf) =>
    items.map((item) => [usesOf(item) + luck(), item]).sort((a, b) => a[0] - b[0])[0][1];

  function answerTo({ state, step }) {
    // The word game's other options lead to the terminal's prompts, in whose place a player has the board.
    if (step.type === 'words') return luck() < 0.7 ? 0 : step.options.length - 1;
    const offered = step.options ? [...step.options, ...(step.asides ?? [])] : TYPED;
    const keyOf = (text) => `${state.scene} ${step.question} ${text}`;
    const text = leastUsed(offered, (each) => taken.get(keyOf(each)) ?? 0);
    taken.set(keyOf(text), (taken.get(keyOf(text)) ?? 0) + 1);
    return step.options ? offered.indexOf(text) : text;
  }

  function trip(reading, route) {
    for (let answers = 0; answers < (route ? 500 : ANSWERS_A_TRIP);) {
      const { step, asked } = reading;
      const looks = step && isShown(step) && looksOf(step);
      const isNew = looks && !found.has(looks);
      if (isNew) found.set(looks, { step, save: saveOf(reading) });
      if (isNew && asked) starts.push({ save: found.get(looks).save, trips: 0 });
      if (step?.type === 'end' || step?.type === 'fault') return;
      if (asked) answers++;
      reading.next(asked && (route?.(step) ?? answerTo(reading)));
    }
  }

  trip(new Reading(story, { seed: '1', wording }), ROUTES[name]?.());
  for (let idle = 0; idle < patience; idle++) {
    const start = leastUsed(starts, ({ trips }) => trips);
    const known = found.size;
    start.trips++;
    trip(resume(story, structuredClone(start.save), wording).reading);
    if (found.size > known) idle = 0;
  }
  return { story, steps: [...found.values()] };
}
