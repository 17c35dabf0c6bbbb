import assert from 'node:assert/strict';
import { it } from 'node:test';
import fc from 'fast-check';
import { Reading } from '../../../src/guion.ts';
import { play, playOn, storyOf, textsOf } from '../../support/play.js';

const P = '[p, p.png]\n';
const actorsAfter = async (guion) => (await play(guion)).reading.state.actors;
const placesAfter = async (guion) => (await actorsAfter(guion)).map(({ x, y }) => [x, y]);

for (const [name, preamble, points, expected] of [
  ['the origin is the corner', '', ['100, 150'], [100, 150]],
  ['a negative coordinate centres it, with y up', '', ['-500, 350', '100, 150'], [600, 200]],
  ['unless a coordinate does not fit', '', ['-1, 351', '100, 150'], [100, 150]],
  ['or the guion says otherwise', '@escenario 1000x700 esquina', ['-1, 0', '100, 150'], [100, 150]],
  ['a guion may say that it is centred', '@escenario 1000x700 centro', ['0, 0'], [500, 350]],
  ['another size is scaled', '@escenario 500x350 esquina', ['100, 150'], [200, 300]],
  ['an actor is kept on stage', '', ['5000, -40'], [1000, 0]],
]) {
  it(name, async () => {
    const moves = points.map((point) => `(Ana, posicionar, ${point})`).join('\n');
    assert.deepEqual(await placesAfter(`${preamble}\n${P}${moves}`), [expected]);
  });
}

it('a new scene keeps the background and places, and shows only who speaks, acts or is followed', async () => {
  const cast = ['Ana', 'Leo', 'Eva', 'Max'].map(
    (name, at) => `(${name}, posicionar, ${200 * at + 200}, 500)`,
  );
  const { state } = (await play(`${P}${cast.join('\n')}\n@ir q\n[q]\nAna: Hola\n(Leo, seguir_a, Max)`))
    .reading;
  assert.equal(state.background, 'p.png');
  assert.deepEqual(
    state.actors.map(({ x, visible }) => [x, !!visible]),
    [
      [200, true],
      [615, true],
      [600, false],
      [800, true],
    ],
  );
});

it('a follower stops on the far side when the near one is off stage', async () => {
  const guion = `${P}(Ana, posicionar, 150, 500)\n(Leo, posicionar, 20, 200)\n(Leo, seguir_a, Ana)`;
  assert.deepEqual((await placesAfter(guion))[1], [335, 500]);
});

it('an actor faces where it goes', async () => {
  const [ana] = await actorsAfter(`${P}(Ana, posicionar, 300, 500)\n(Ana, caminar, 200, 500)`);
  assert.equal(ana.facesLeft, true);
});

it('an actor is gone until it next speaks or acts', async () => {
  const shows = async (more) => !!(await actorsAfter(`${P}(Ana, desaparecer)\n${more}`))[0].visible;
  assert.deepEqual(await Promise.all(['Llovía.', 'Ana: Hola', '(Ana, bailar)'].map(shows)), [
    false,
    true,
    true,
  ]);
});

it('size and costume last until they are undone', async () => {
  const guion = `${P}(Ana, tamaño, 50)\n(Ana, disfraz, capa.png)\n@ir q\n[q]\n`;
  const looks = async (more) =>
    (await actorsAfter(guion + more)).map(({ scale, costume }) => [scale, costume]);
  assert.deepEqual(await looks(''), [[0.5, 'capa.png']]);
  assert.deepEqual(await looks('(Ana, tamaño, 100)\n(Ana, disfraz)'), [[1, undefined]]);
});

it('the narrator plays a sound without showing', async () => {
  assert.equal((await actorsAfter(`${P}(Narrador, sonar, ola.mp3)`))[0].visible, false);
});

it('only speech in Spanish turns into infinitives', async () => {
  const guion = `${P}(Ana, hablar_infinitivo)\nAna: Quiero pan\n(Ana, pensar, Quiero pan)`;
  assert.deepEqual(textsOf((await play(guion)).steps), ['Querer', 'Quiero pan']);
  assert.deepEqual(textsOf((await play(`@idioma pt\n${guion}`)).steps), ['Quiero pan', 'Quiero pan']);
});

it('actions between @juntos and @finjuntos run together', async () => {
  const { steps } = await play(`${P}@juntos\n(Ana, reir)\n(Leo, reir)\n@finjuntos\n(Ana, reir)`);
  assert.deepEqual(
    steps.slice(1, -1).map(({ type, together }) => together ?? type),
    [true, true, 'pause', 'action'],
  );
});

for (const count of [2, 3, 4]) {
  it(`${count} newcomers stand whole on stage, clear of each other, at places that vary`, async () => {
    const story = await storyOf(P + Array.from({ length: count }, (_, at) => `A${at}: Hola`).join('\n'));
    const layouts = new Set();
    const property = fc.property(fc.nat(), (seed) => {
      const reading = new Reading(story, { seed });
      playOn(reading);
      const { actors } = reading.state;
      layouts.add(JSON.stringify(actors));
      actors.forEach(({ x, y }, at) => {
        assert.ok(x >= 110 && x <= 890 && y >= 110 && y <= 590);
        for (const other of actors.slice(0, at)) {
          assert.ok(Math.abs(x - other.x) >= 220 || Math.abs(y - other.y) >= 220, JSON.stringify(actors));
        }
      });
    });
    fc.assert(property, { seed: 1, numRuns: 200 });
    assert.ok(layouts.size > 100);
  });
}

it('a fifth, a sixth and a seventh newcomer stand on the ground too, each in sight between two others', async () => {
  const story = await storyOf(P + Array.from({ length: 7 }, (_, at) => `A${at}: Hola`).join('\n'));
  for (let seed = 0; seed < 100; seed++) {
    const reading = new Reading(story, { seed });
    playOn(reading);
    const { actors } = reading.state;
    assert.ok(actors.every(({ y }) => y >= 400 && y <= 520));
    const xs = actors.map(({ x }) => x).sort((a, b) => a - b);
    assert.ok(
      xs.every((x, at) => !at || x - xs[at - 1] >= 60),
      `${xs}`,
    );
  }
});
