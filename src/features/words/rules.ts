import type { Feature } from '../../model/feature.js';
import type { Flow, Run } from '../../model/run.js';
import type { PlayChallenge } from './late/game.js';
import type { WordsLine } from './model.js';
import { readChallenge } from './read.js';

let playChallenge: PlayChallenge | undefined;

function* runChallenge(line: WordsLine, run: Run): Flow {
  const { goal, rival, turns } = line;
  const text = rival ? run.word('words.beat', run.text(rival), turns) : run.word('words.reach', goal!, turns);
  yield { type: 'narrate', text };
  while (!playChallenge) yield { type: 'narrate', text: run.word('words.preparing'), awaitsRules: true };
  while (!(yield* playChallenge(line, run))) {
    if (line.lose) return { scene: line.lose.scene };
  }
  if (line.win) return { scene: line.win.scene };
}

export const feature: Feature = {
  directives: [
    {
      name: 'palabras',
      arguments: [{ kinds: ['number', 'actor'] }, { kinds: ['word'], afterEquals: ['scene'], repeats: true }],
      read: readChallenge,
    },
  ],
  runners: { words: runChallenge },
  messages: () => import('./messages.js'),
  late: {
    async load() {
      playChallenge ??= await (await import('./late/game.js')).loadGame();
    },
    isNeededBy: ({ reached, checkpoints }) =>
      reached?.[0] === 'words' ||
      checkpoints.some(({ answers }) => answers.some(({ question }) => question.startsWith('@word'))),
  },
};
