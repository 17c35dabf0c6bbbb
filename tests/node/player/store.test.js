import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { chooseLayout } from '../../../src/elements/player/choose-layout.ts';
import { PlayerStore } from '../../../src/elements/player/store/player-store.ts';
import { Session } from '../../../src/elements/player/store/session.ts';
import { storyOf } from '../../support/play.js';

/** A store at its first line, whose lines last a second of the test's own clock. */
async function reading(t) {
  const story = await storyOf('[a]\nUno\nDos\n{¿Vas?: Sí=b}\n[b]\nTres');
  t.mock.timers.enable({ apis: ['setTimeout', 'Date'] });
  const store = new PlayerStore(() => ({ dialogueTime: 1 }));
  store.ready(new Session({ story, id: 'a' }));
  store.startAnew();
  const after = (ms) => (t.mock.timers.tick(ms), store.step.text ?? store.step.type);
  return { store, after };
}

test('time stands still until the last hold is released, and goes on from where it was', async (t) => {
  const { store, after } = await reading(t);
  assert.equal(after(600), 'Uno');
  store.hold('unseen', true);
  store.update({ sheet: {} });
  store.hold('unseen', false);
  assert.equal(after(5000), 'Uno');
  store.update({ sheet: undefined });
  assert.deepEqual([after(399), after(1)], ['Uno', 'Dos']);
});

test('a lingering hold lets the time run out, and the next line follows a breath after it', async (t) => {
  const { store, after } = await reading(t);
  store.hold('voice', true, 'linger');
  assert.equal(after(5000), 'Uno');
  store.hold('voice', false);
  assert.deepEqual([after(499), after(1)], ['Uno', 'Dos']);
});

test('an outage is tried again until it ends itself or its story closes', async (t) => {
  const { store } = await reading(t);
  const tries = [];
  store.setOutage('a', { retry: () => (tries.push('a'), store.setOutage('a')) });
  store.setOutage('b', { retry: () => tries.push('b') });
  await store.retry();
  await store.retry();
  store.close();
  await store.retry();
  assert.deepEqual([tries, store.status], [['a', 'b', 'b'], 'empty']);
});

test('no step and no text size moves the bar', () => {
  const size = fc.integer({ min: 15, max: 120 });
  const step = fc.record({
    textScale: fc.constantFrom(1, 1.25, 1.55),
    panel: fc.constantFrom(undefined, 9, 15.5),
  });
  fc.assert(
    fc.property(size, size, step, step, (width, height, one, other) => {
      assert.equal(
        chooseLayout({ width, height, ...one }).short,
        chooseLayout({ width, height, ...other }).short,
      );
    }),
    { seed: 1 },
  );
});
