import { listOf, maybe, number, oneOf, shaped, text } from '../model/checks.js';
import { MOODS } from '../model/mood.js';
import { AMBIENCES, SAVE_VERSION, type Save } from '../model/state.js';

const isSave = shaped({
  version: (value) => value === SAVE_VERSION,
  reached: maybe((value) => Array.isArray(value) && text(value[0]) && number(value[1])),
  firstTries: maybe(
    listOf(
      shaped({
        id: text,
        question: text,
        answer: text,
        isRight: oneOf([true, false]),
        rightAnswers: listOf(text),
      }),
    ),
  ),
  checkpoints: listOf(
    shaped({
      answers: listOf(shaped({ question: text, text, target: maybe(text) })),
      state: shaped({
        scene: text,
        at: maybe(text),
        background: maybe(text),
        music: maybe(text),
        ambience: maybe(oneOf(AMBIENCES)),
        speakers: maybe(listOf(text)),
        random: shaped({ story: number, staging: number }),
        features: shaped({}),
        actors: listOf(
          shaped({
            key: text,
            x: number,
            y: number,
            scale: number,
            costume: maybe(text),
            mood: maybe(oneOf(MOODS)),
            holding: maybe(text),
          }),
        ),
      }),
    }),
  ),
});

/** Why a value is no save that this release can open; nothing if it is one. */
export function saveFlaw(value: unknown): 'newer-save' | 'bad-save' | undefined {
  if (isSave(value) && (value as Save).checkpoints.length) return;
  const version = (value as Partial<Save> | null | undefined)?.version;
  return typeof version === 'number' && version > SAVE_VERSION ? 'newer-save' : 'bad-save';
}
