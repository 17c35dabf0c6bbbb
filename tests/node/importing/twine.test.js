import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { parseTwee } from 'extwee';
import { twine } from '../../../scripts/fuzz/import-targets.js';
import { dice } from '../../../scripts/fuzz/mutate.js';
import { importFile } from '../../../src/importing/import-file.ts';
import { play, storyOf, textsOf } from '../../support/play.js';

const fixture = (name) => readFileSync(new URL(`../../fixtures/twine/${name}.twee`, import.meta.url), 'utf8');
const imported = async (text, options) =>
  (await importFile(Buffer.from(text), { name: 'a.twee', ...options }))[0];
const inFormat = (format, start) =>
  `:: StoryData\n{"format":"${format}"}\n:: Start\n${start}\n:: A\nen A\n:: B\nen B\n`;
const optionsOf = (steps) => steps.flatMap(({ options }) => (options ? [options] : []));

test('a Harlowe story plays as it did in Twine', async () => {
  const beside = new Map([['dibujos/mi patio (1).png', Buffer.from('png')]]);
  const { text, files, warnings } = await imported(fixture('harlowe'), { beside });
  const { story, steps } = await play(text, ['Pozo', 'Seguir', 'Volver', 2, 'Comprar pan', 'Subir']);
  const patio = (coins, door, ...more) => [
    ...[
      'El patio',
      `Hola, Ana "la rápida". Tienes ${coins} monedas & mucha prisa.`,
      'Un cartel dice: no pasar.',
    ],
    ...[`La puerta está ${door}, como siempre.`, ...more, '(Luis, reir)'],
  ];
  assert.deepEqual(textsOf(steps), [
    ...patio(3, 'cerrada'),
    'Encuentras la llave. Te quedan 8 pasos.',
    ...patio(4, 'abierta', 'Ya estuviste aquí.'),
    ...patio(2, 'abierta', 'Ya estuviste aquí.'),
    ...['Llegas con la llave.', 'Fin.'],
  ]);
  assert.deepEqual(optionsOf(steps)[0], ['Pozo', 'Ir a la tienda; ya']);
  assert.deepEqual(
    [story.title, story.scenes.has('cartel'), [...files.keys()]],
    ['La torre: parte #1', false, ['mi-patio-1.png']],
  );
  const lines = text.split('\n');
  assert.deepEqual(
    warnings.map(({ line }) => lines[line - 1].trim()),
    [
      '# Sin importar: (text-colour: red)',
      '# Sin importar: (set: $bolsa to (dm: "pan", 0.5))',
      '# Un enlace lleva a «Sin escribir», pero ese pasaje no existía. Escríbelo aquí.',
    ],
  );
});

test('a SugarCube story plays as it did in Twine', async () => {
  const { text, files, warnings } = await imported(fixture('sugarcube'), { lang: 'en' });
  const { story, steps } = await play(text, ['Jo', 'Take the torch', 'Jo', 'hole', 'Pay']);
  assert.deepEqual(textsOf(steps).slice(-4), [
    'You see a hole in the wall.',
    'It is bright, Jo.',
    'Lucky.',
    'You leave with 0 gold, 7 hp and $5 <<each>>.',
  ]);
  assert.deepEqual(optionsOf(steps), [
    ['hole', 'Take the torch', 'Run'],
    ['hole', 'Run'],
    ['Pay', 'Go back'],
  ]);
  assert.deepEqual(
    [story.language, story.scenes.get('start').background, [...files.keys()]],
    ['en', 'bat.gif', ['bat.gif']],
  );
  assert.match(warnings.map(({ message }) => message).join(), /StoryCaption.*JavaScript.*<<audio/);
});

test('a published page, and Twee as Windows saves it, give the same guion', async () => {
  for (const name of ['harlowe', 'sugarcube']) {
    const twee = fixture(name);
    const { text } = await imported(twee);
    const page = `<!DOCTYPE html><script>find("<tw-storydata >")</script>${parseTwee(twee).toTwine2HTML()}`;
    assert.equal((await imported(page, { name: 'a.html' })).text, text);
    assert.equal(
      (await imported(Buffer.from(`\ufeff${twee.replaceAll('\n', '\r\n')}`, 'utf16le'))).text,
      text,
    );
  }
});

test('every form of link leads to its passage', async () => {
  const both = ['[[x->A]]', '[[A<-x]]', '[[x|A]]', '[[x -> A ]]', "[[''x''->A]]"];
  const forms = {
    Harlowe: [
      ...both,
      '(link-goto: "x", "A")',
      '(link: "x")[(goto: "A")]',
      '(link-reveal-goto: "x", "A")[]',
      'x(click: "x")[(go-to: "A")]',
      '(if: true)[[x->A]]',
      '(t8n: "a")[[x->A]]',
    ],
    SugarCube: [
      ...both,
      '<<link "x" "A">><</link>>',
      '<<link [[x|A]]>><</link>>',
      '<<button "x">><<goto [[A]]>><</button>>',
      '<a data-passage="A">x</a>',
      '<<choice "A" "x">>',
      '[img[x|a.png][A]]',
      '[[x|A][$a to 1]]',
    ],
  };
  for (const [format, links] of Object.entries(forms)) {
    for (const link of links) {
      const { steps } = await play((await imported(inFormat(format, link))).text, ['x']);
      assert.equal(textsOf(steps).at(-1), 'en A', link);
    }
  }
});

test('conditions keep their meaning', async () => {
  const cases = [
    ['Harlowe', '(set: $a to 2)(if: $a is 1 or 2)[sí](else:)[no]', 'sí'],
    ['Harlowe', '(set: $a to 7)(if: $a > 1 and < 5)[no]\n(else-if: $a is not 7)[no]\n(else:)[sí]', 'sí'],
    ['Harlowe', '(put: "ya" into $a)(unless: $a is "ya")[no](if: $llave is 0)[sí]', 'sí'],
    ['Harlowe', '(set: $y to 1, $no to (2 + $y) * 3)$no', '9'],
    ['SugarCube', '<<set $a to 3>><<set $b to "n" + $a>><<= $b + "!">>', 'n3!'],
    [
      'Harlowe',
      '(set: $b to (a: "pan"))(set: $b to it + (a: "sal") - (a: "pan"))(if: $b contains "sal" and $b does not contain "pan")[sí]',
      'sí',
    ],
    [
      'SugarCube',
      '<<set $b to []>><<run $b.push("sal")>><<if $b.includes("pan")>>no<<elseif $b.contains("sal")>>sí<</if>>',
      'sí',
    ],
    ['SugarCube', '<<set _a to 0>><<if !_a && 1 lt 2>>sí<<else>>no<<endif>>', 'sí'],
    ['SugarCube', '<<if setup.f()>><<goto "A">><</if>>sí', 'sí'],
  ];
  for (const [format, passage, said] of cases)
    assert.deepEqual(
      textsOf((await play((await imported(inFormat(format, passage))).text)).steps),
      [said],
      passage,
    );
});

test('passages whose names a guion would confuse stay apart', async () => {
  const { text } = await imported(':: a\n[[A]] [[a, b]] [[a b]] [[?]]\n:: A\n:: a, b\n:: a b\n:: ?\n');
  assert.equal((await storyOf(text)).scenes.size, 5);
});

test('what cannot be a story of ours is refused, and says why', async () => {
  await assert.rejects(imported(inFormat('Chapbook', 'x')), /formato Chapbook/);
  await assert.rejects(imported(':: a\n'.repeat(5001)), /5000 pasajes/);
  const doubling = Array.from(
    { length: 19 },
    (_, n) => `:: p${n}\n${`(display: "p${n + 1}") ${'x'.repeat(2000)} `.repeat(9)}`,
  );
  await assert.rejects(imported(doubling.join('\n')), /10 MB/);
});

test('whatever is done to a story, its guion has no error', async () => {
  for (let seed = 0; seed < 60; seed++) await twine.check(twine.make(dice(seed)));
});

test('what follows a text box shows before it leads on', async () => {
  for (const after of ['', '<<button [[A]]>><</button>>']) {
    const { text } = await imported(
      inFormat('SugarCube', `<<textbox "$n" "" "A">>\nEscríbelo bien.${after}`),
    );
    const { steps } = await play(text, ['Ana', 1]);
    assert.deepEqual([textsOf(steps), optionsOf(steps)], [['Escríbelo bien.', 'en A'], [['A']]]);
  }
});

test('accents that were saved apart from their letters read the same', async () => {
  const twee = inFormat('Harlowe', '(set: $año to 5)Año $año. [[A]]');
  assert.equal((await imported(twee.normalize('NFD'))).text, (await imported(twee)).text);
});
