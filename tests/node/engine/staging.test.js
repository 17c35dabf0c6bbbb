import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { goToInNumbers } from '../../../src/actions/actions.ts';
import { checkGuion, parseGuion, Reading } from '../../../src/guion.ts';
import { words } from '../../../src/i18n/es.ts';
import { wordsForStep } from '../../../src/i18n/step-words.ts';
import { fillIn } from '../../../src/model/words.ts';
import { play, playOn, storyOf, textsOf } from '../../support/play.js';

const P = '@actor Ana\n@actor Leo\n@actor Eva\n[p, p.png]\n';
const stepsOf = async (lines) => (await play(P + lines)).steps.slice(1, -1);
const actorsAfter = async (lines) => (await play(P + lines)).reading.state.actors;
const ROW = '(Ana, posicionar, 500, 500)\n(Leo, posicionar, 100, 500)\n(Eva, posicionar, 750, 500)\n';
const facing = async (lines) =>
  (await actorsAfter(ROW + lines)).map((it) => (it.facesLeft ? '<' : '>')).join('');

describe('moods', () => {
  for (const [direction, mood] of [
    ['muy triste', 'triste'],
    ['ASUSTADA', 'asustado'],
    ['en voz baja, con miedo', 'asustado'],
    ['picara', 'pícaro'],
    ['enfadados', 'enojado'],
    ['sonriendo', 'feliz'],
    ['sin miedo y contenta', 'feliz'],
    ['no muy feliz', undefined],
    ['aterrizando', undefined],
    ['susurrando', undefined],
  ]) {
    it(`(${direction}) is ${mood}`, async () => {
      const [step] = await stepsOf(`Ana (${direction}): Hola`);
      assert.deepEqual([step.actor, step.text, step.mood], ['Ana', 'Hola', mood]);
    });
  }

  it("a line's mood is for that line, and sentir's lasts across scenes", async () => {
    const lines =
      'Ana (feliz):\nUno\nAna: Dos\n(Ana, sentir, enojada)\nAna (normal): Tres\n@ir q\n[q]\nAna: Cuatro';
    const steps = await stepsOf(`${lines}\n(Ana, sentir, normal)\nAna: Cinco`);
    assert.deepEqual(
      steps.filter(({ type }) => type === 'say').map(({ mood }) => mood),
      ['feliz', undefined, 'normal', 'enojado', undefined],
    );
  });
});

describe('coming and going', () => {
  it('an actor walks in from a side, and out by the nearer one', async () => {
    const [entry, exit, back] = await stepsOf(
      '(Ana, entrar, por la derecha)\n(Ana, salir)\n(Ana, entrar, 100, 500)',
    );
    assert.deepEqual(entry.args, ['derecha']);
    assert.ok(entry.from.x > 1000 && exit.from.x === 800 && exit.to.x > 1000 && back.from.x < 0);
    assert.equal((await actorsAfter('(Ana, entrar)\n(Ana, salir, izquierda)'))[0].visible, undefined);
  });

  it('those sent to one side stand beside each other, in any coordinates', async () => {
    const lines =
      '@escenario 50x35 centro\n(Ana, caminar, izquierda)\n(Leo, saltar, izquierda)\n(Eva, correr, centro)';
    assert.deepEqual(
      (await actorsAfter(lines)).map(({ x, y }) => `${x} ${y}`),
      ['200 490', '385 490', '685 490'],
    );
  });

  it("a page's own movement gets numbers for a side", async () => {
    const actions = [{ name: 'volar', parameters: ['x', 'y', 'number'], effect: goToInNumbers }];
    const story = await storyOf(`@escenario 500x350\n${P}(Ana, volar, derecha, 3)`, { actions });
    assert.deepEqual(playOn(new Reading(story))[1].args, [400, 245, 3]);
  });

  it('what is held stays until it is let go', async () => {
    const held = async (more) =>
      (await actorsAfter(`(Ana, sostener, cesta)\n@ir q\n[q]\n${more}`))[0].holding;
    assert.deepEqual([await held(''), await held('(Ana, soltar)')], ['cesta', undefined]);
  });
});

describe('facing', () => {
  it('a speaker and the one who spoke before turn to each other, past a nearer one', async () => {
    assert.equal(await facing('Ana: Hola'), '>><');
    assert.equal(await facing('Leo: Hola\nAna: Hola\nAna: ¿Qué tal?'), '<><');
    assert.equal(
      await facing('(Eva, caminar, 760, 500)\nEva: Hola\n(Eva, caminar, 770, 500)\nLeo: Hola'),
      '>><',
    );
  });

  it('mirar holds through a conversation, until the actor moves', async () => {
    assert.equal(await facing('(Ana, mirar, Leo)\nEva: Oye\nAna: ¿Qué?'), '<><');
    assert.equal(await facing('(Ana, mirar, izquierda)\n(Ana, caminar, 490, 500)\nEva: Oye'), '>><');
  });
});

describe('a released guion keeps its meaning', () => {
  it('everyday words make no action of narration, nor a fault of a background', async () => {
    const lines = ['(Primero, mirar)', '(Primero, mirar, y luego cruzar)', '(Al final, salir'];
    const { story, diagnostics } = await checkGuion(`[casa, entrar]\n${lines.join('\n')}`);
    assert.deepEqual(diagnostics, []);
    assert.deepEqual(textsOf(playOn(new Reading(story))), lines);
  });

  it('one who speaks further down, or fights, is an actor; the checker tells of one who is not', async () => {
    const guion =
      '@luchador Ogro, vida 1\n[p, p.png]\n(Sol, saludar)\n(Ogro, temblar)\n(Lobo, entrar, derecha)\nSol: Hola';
    const { story, diagnostics } = await checkGuion(guion);
    assert.deepEqual(
      story.scenes.get('p').lines.map(({ kind }) => kind),
      ['action', 'action', 'narrate', 'say'],
    );
    assert.match(diagnostics[0].message, /@actor Lobo/);
  });

  it("a story's or a page's own action wins", async () => {
    const own = await play('@accion saludar\n$actor: ¡Hola!\n@finaccion\n[p, p.png]\n(Sol, saludar)');
    assert.deepEqual(textsOf(own.steps), ['¡Hola!']);
    const actions = [{ name: 'salir', parameters: ['number'] }];
    const story = await storyOf('[p, p.png]\n(Sol, salir, 3)\n(Sol, temblar)', { actions });
    const [, step, next] = playOn(new Reading(story));
    assert.deepEqual([step.args, step.to, next.name], [[3], undefined, 'temblar']);
  });

  it('a directive that was unknown, and is now miswritten, is still only a warning', async () => {
    const { diagnostics } = await parseGuion(
      `${P}@ambiente lluvai\n@fondo\n@dibujos x\n@aspecto\n@voces\n@personalizar`,
    );
    assert.deepEqual(
      new Set(diagnostics.map(({ severity, code }) => `${severity} ${code}`)),
      new Set(['warning bad-arguments']),
    );
    assert.deepEqual([diagnostics.length, diagnostics[0].fix.replacement], [6, 'lluvia']);
  });
});

it('the background changes in mid-scene, and it and the ambience stay', async () => {
  const guion = '@variable f = "noche"\n[p, p.png]\n@fondo ${f}.png\n@ambiente Lluvia\n@ir q\n[q]\n';
  const { steps, reading } = await play(guion);
  assert.deepEqual(steps.slice(1, 3), [
    { type: 'background', background: 'noche.png' },
    { type: 'ambience', ambience: 'lluvia' },
  ]);
  assert.deepEqual([steps[3].background, reading.state.ambience], ['noche.png', 'lluvia']);
  assert.equal((await play(`${guion}@ambiente no`)).reading.state.ambience, undefined);
});

it('the cast says how each actor looks', async () => {
  const { actors, noArt, voices } = await storyOf(`@aspecto Manchas, perro, blanco # el de Ana
@actor Ana, ana.svg, mira a la izquierda, con ánimos, alto 200
@personalizar Ana\n@dibujos no\n@voces ES, voces.strings\n[p]`);
  const { image, drawnFacingLeft, hasMoods, personalised } = actors.get('ana');
  assert.deepEqual(
    [image, drawnFacingLeft, hasMoods, personalised, noArt],
    ['ana.svg', true, true, true, true],
  );
  assert.deepEqual(actors.get('manchas').look, { name: 'perro', options: ['blanco'] });
  assert.deepEqual(voices, [{ language: 'es', file: 'voces.strings' }]);
  const { diagnostics } = await checkGuion('@aspecto Manchas, perrro\n@aspecto Ana, pelo rojo, trensas\n[p]');
  assert.deepEqual(
    diagnostics.map(({ fix }) => fix.replacement),
    ['perro', 'trenzas'],
  );
});

it("the reader's name takes the hero's place, as text and only as a whole name", async () => {
  const story = await storyOf(
    '@personalizar Rosa\n[p]\nRosa: Hola\nRosa María: ¡**ROSA**, una rosa del Rosal para Rosa María!',
  );
  const wording = { names: new Map([['rosa', '*$&*']]) };
  const [, hero, other] = playOn(new Reading(story, { wording }));
  assert.deepEqual([hero.actor, hero.label, other.label], ['Rosa', '*$&*', undefined]);
  assert.equal(other.text, '¡*$&*, una rosa del Rosal para Rosa María!');
  assert.deepEqual(other.emphasis, [{ start: 1, end: 5, style: 'bold' }]);
});

it('an ending tells whether an @final named it', async () => {
  const ends = await Promise.all(['@final Amigos', '@final', ''].map((line) => play(`[amigos]\n${line}`)));
  assert.deepEqual(
    ends.map(({ steps }) => steps.at(-1).isNamed),
    [true, undefined, undefined],
  );
});

it('a screen reader has words for what only shows', async () => {
  const steps = await stepsOf(
    'Ana (pícara): Je\n(Ana, sentir, normal)\n(Ana, mirar, Leo)\n(Ana, mirar, derecha)\n(Ana, sostener, cosas/pan.png)\n@ambiente nieve',
  );
  const word = (key, ...values) => fillIn(words[key] ?? '', values);
  assert.equal(
    steps.map((step) => wordsForStep(step, word, String)).join(' '),
    'Ana sonríe con picardía. Ana se calma. Ana mira a Leo. Ana mira a la derecha. Ana sostiene algo: pan. Nieva.',
  );
});
