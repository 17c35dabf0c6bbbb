import type { Feature } from '../../model/feature.js';
import type { Flow, Run } from '../../model/run.js';
import { COMMON } from '../../words/dictionary/common.js';
import { openDictionary, type PackedWords } from '../../words/dictionary/dictionary.js';
import { loadSpanish } from '../../words/dictionary/load-spanish.js';
import { Challenge } from './challenge.js';
import type { WordsLine } from './model.js';
import { readChallenge } from './read.js';

function featureWith(words: PackedWords): Feature {
  function* runChallenge(line: WordsLine, run: Run): Flow {
    const { goal, rival, turns } = line;
    const dictionary = openDictionary(words);
    const text = rival
      ? run.word('words.beat', run.text(rival), turns)
      : run.word('words.reach', goal!, turns);
    yield { type: 'narrate', text };
    while (!(yield* new Challenge(line, run, dictionary).play())) {
      if (line.lose) return { scene: line.lose.scene };
    }
    if (line.win) return { scene: line.win.scene };
  }

  return {
    directives: [
      {
        name: 'palabras',
        arguments: [
          { kinds: ['number', 'actor'] },
          { kinds: ['word'], afterEquals: ['scene'], repeats: true },
        ],
        read: readChallenge,
      },
    ],
    runners: { words: runChallenge },
    messages: () => import('./messages.js'),
  };
}

const COMMON_ONLY: PackedWords = { all: COMMON, common: COMMON };

/**
 * The rules need the whole dictionary only for a typed word, as in a terminal. A page has a table, which fetches
 * it when a challenge begins, so no first line waits for it.
 */
export const loadFeature = async (): Promise<{ feature: Feature }> => ({
  feature: featureWith(globalThis.document ? COMMON_ONLY : await loadSpanish()),
});
