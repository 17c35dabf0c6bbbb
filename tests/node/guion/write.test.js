import assert from 'node:assert/strict';
import { it } from 'node:test';
import fc from 'fast-check';
import * as write from '../../../src/guion/write.ts';
import { play } from '../../support/play.js';

const PIECES = [
  ...'ab ñ1.,;:=#@$*_`-\\()[]{}¿?>：（）→',
  '[si x]',
  '[una vez]',
  '=>',
  '->',
  '**',
  '1. ',
  '```',
];
const text = fc
  .array(fc.constantFrom(...PIECES), { minLength: 1, maxLength: 8 })
  .map((pieces) => pieces.join('').replace(/ +/g, ' ').trim())
  .filter((it) => /[^ _]/.test(it));

it('whatever is written reads back as it was meant', () =>
  fc.assert(
    fc.asyncProperty(text, text, async (name, words) => {
      const guion = [
        '@variable a = 1',
        write.writeDirective('actor', 'Ana'),
        write.writeScene('inicio', 'p.png'),
        write.writeNarration(words),
        write.writeSpeech('Ana', words),
        write.writeAction('Ana', 'pensar', words),
        write.writeDecision(words, [{ text: words, scene: name }]),
        write.writeScene(name, 'q.png'),
        write.writeComment(words),
      ].join('\n');
      const [, narration, speech, thought, decision, scene] = (await play(guion, [1])).steps;
      assert.deepEqual(
        [narration.type, narration.text, speech.text, thought.text, decision.question, ...decision.options],
        ['narrate', words, words, words, words, words],
      );
      assert.equal(scene.name.replaceAll('\\$', '$'), name.replaceAll('\\$', '$'));
    }),
    { seed: 1, numRuns: 400 },
  ));
