import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { inspectGuion } from '../../../src/authoring/inspect.ts';
import { mentionsOf } from '../../../src/authoring/mentions.ts';
import { checkGuion, parseGuion, Reading } from '../../../src/guion.ts';
import { playOn } from '../../support/play.js';

async function readingOf(guion) {
  const { story, diagnostics } = await parseGuion(guion);
  assert.deepEqual(diagnostics, []);
  return [story.title, ...playOn(new Reading(story), [1, 1])];
}

const P = '[p, p.png]\n';
const MAR = '\n[mar, mar.png]\nOlas';

describe('a pasted guion reads as the clean one', () => {
  const inScene = (clean, ...pasted) => [P + clean + MAR, ...pasted.map((it) => P + it + MAR)];
  const CLEAN = 'El mar\n[p, p.png]\nAna: Hola\n{¿Y?: Ir=mar}\n[mar]\nOlas';
  for (const [clean, ...pasted] of [
    inScene(
      'Ana: Hola',
      '__Ana:__ Hola',
      '***Ana***: Hola',
      '**Ana: Hola**',
      '`Ana: Hola`',
      '- **Ana:** Hola',
      '12. Ana: Hola',
      '* Ana: Hola',
      '▪Ana: Hola',
      '▪️ Ana: Hola',
      '\uf0b7\tAna: Hola',
      '1️⃣ Ana: Hola',
      '🔹 Ana: Hola',
      'A\0na: Hola\x02',
    ),
    inScene(
      '{¿Y?: Ir=mar}',
      '{¿Y?: Ir ➔ mar}',
      '{¿Y?: Ir ⟶ mar}',
      '{¿Y?: Ir 🡪 mar}',
      '{¿Y?: Ir \uf0e8 mar}',
      '{¿Y?: Ir=[mar]}',
      '{¿Y?: Ir → **[mar]**}',
    ),
    inScene('{¿Y?: Ir=mar [correcta]}', '{¿Y?: Ir **[correcta]**=mar}', '{¿Y?: Ir=[mar] *[correcta]*}'),
    inScene(
      '@elegir ¿Y?\n@opcion Lima [correcta]\n@finelegir',
      '@elegir ¿Y?\n@opcion Lima **[correcta]**\n@finelegir',
    ),
    [
      '[p]\nAna: Hola',
      '¡Claro! 😊 Aquí tienes un cuento:\n---\n**[p]**\n**Ana:** Hola\n---\n¿Quieres que lo adapte?\n- A otra edad\n- Al inglés',
    ],
    inScene(
      'Ana (triste): No **tanto**',
      '**Ana (triste):** No **tanto**',
      '**Ana** *(triste)*: No **tanto**',
      'Ana（triste）： No **tanto**',
    ),
    inScene(
      'Ana: Hola\nLeo: ¿Qué?\nLlovía',
      '- Ana: Hola\n- Leo: ¿Qué?\n- Llovía',
      '1) Ana: Hola\n2) Leo: ¿Qué?\n3) Llovía',
      '> Ana: Hola\n> Leo: ¿Qué?\n> Llovía',
      '1. Ana: Hola\n2. Leo: ¿Qué?\n3. Llovía',
    ),
    inScene(
      '(Ana, caminar, 1, 2)',
      '- (Ana, caminar, 1, 2)',
      '2. **(Ana, caminar, 1, 2)**',
      '_(Ana, caminar, 1, 2)_',
      '（Ana，caminar，１，2）',
      '(Ana, caminar, 1， 2)',
    ),
    inScene('Ana: Hola\n(Ana, saludar)', '**Ana:** Hola\n*(Ana, saludar)*'),
    inScene('(Ana, pensar, Uno，dos)', '（Ana，pensar，Uno，dos）'),
    inScene('@final Fin', '- @final Fin', '**@final Fin**', '`@final` Fin', '＠final Fin'),
    inScene('@si 1 = 1\nSí\n@finsi', '1. @si 1 = 1\n2. Sí\n3. @finsi'),
    inScene(
      '{¿Y?: Ir=mar; No=p}',
      '{¿Y?: Ir → mar; No-->p}',
      '**{¿Y?: Ir=mar; No=p}**',
      '4. {¿Y?: Ir=>mar; No ➡️ p}',
      '{¿Y?: Ir=**mar**; No=`p`}',
      '{¿Y?:\n- Ir -> mar\n- No -> p\n}',
      '{¿Y?：Ir＝mar；No＝p}',
    ),
    inScene('{¿Es a -> b?: 2 = 2=mar [una vez]}', '{¿Es a -> b?: 2 = 2 -> mar [una vez]}'),
    [
      CLEAN,
      `Claro:\n~~~\n${CLEAN}\n~~~\nNecesitas:\n\`\`\`\np.png\n\`\`\`\nFin`,
      `Claro:\n\`\`\`guion\n${CLEAN}`,
      `${CLEAN}\n\`\`\`\n¿Algo más?`,
      `\`\`\`\n${CLEAN.replace('[mar]', '```\nY la otra:\n```\n[mar]')}\n\`\`\``,
      '**El mar**\n---\n## **[p, p.png]**\nAna: Hola\n{¿Y?: Ir=mar}\n---\n### [mar]\nOlas',
      '**Título:** El mar\n# [p, p.png]\nAna: Hola\n{¿Y?: Ir=mar}\n# [mar]\nOlas',
      CLEAN.replace('[mar]', '## [mar]'),
      CLEAN.replace('[p,', '### [p,'),
      CLEAN.replace(/[[\]]/g, '\\$&'),
      CLEAN.replace('[p, p.png]', '【p、p.png】'),
      CLEAN.replace(/.+/g, '\x1b[1;32m$&\x1b[0m'),
      `${CLEAN}\0\0\0\0\0\0\0\0\0\0\0\0`,
    ],
  ]) {
    for (const guion of pasted)
      it(JSON.stringify(guion), async () => assert.deepEqual(await readingOf(guion), await readingOf(clean)));
  }
});

describe('what only looks pasted stays', () => {
  for (const lines of [
    '1. Batir los huevos\n2. Añadir la harina',
    '- Harina: dos tazas\n- Huevos: 3',
    '- Mira: Es un barco',
    '1) Harina: dos tazas\n• Y dijo:',
    '—Ana: Ven\n—Leo: Voy',
    '- (De repente, un ruido)\n- (Primero, mirar)\n- @luis escribió',
    '* * *\n---\n~~~\nLa casa -> el mar\n~~~',
    '他说：你好（真的）',
  ]) {
    it(JSON.stringify(lines), async () => {
      const [, , ...steps] = await readingOf(`${P}${lines}\n## [mar, mar.png]`);
      assert.deepEqual(
        steps.slice(0, -1).map(({ type, text }) => type === 'narrate' && text),
        lines.split('\n'),
      );
    });
  }

  it('options that are numbered, or hold an arrow or a wide mark', async () => {
    const [, , { options }] = await readingOf(
      `${P}{¿Y?:\n1. a -> b=mar\n- c => d=mar; e → f: mar\n好；走＝吧=mar\n}${MAR}`,
    );
    assert.deepEqual(options, ['1. a -> b', '- c => d', 'e → f', '好；走＝吧']);
  });
});

it('faults and names keep their columns', async () => {
  const guion = '```\n### [p, p.png]\n1. **Ana:** Hola\n- {¿Y?: Ir -> mra}\n```';
  const [{ line, column }] = (await parseGuion(guion)).diagnostics;
  assert.deepEqual([line, column], [4, 15]);
  const ana = mentionsOf(await inspectGuion(guion)).find(({ kind }) => kind === 'actor');
  assert.deepEqual([ana.line, ana.column, ana.endColumn], [3, 6, 9]);
});

it('what stays ambiguous gets a warning', async () => {
  const guion = `¡Claro! Aquí tienes tu cuento\n${P}{¿Y?: Al mar=mar. A casa=mar}${MAR}\n### [b, b.png]\n¿Quieres que añada otra escena?`;
  assert.deepEqual(
    (await checkGuion(guion)).diagnostics.map(({ line, code }) => `${line} ${code}`),
    [1, 3, 6, 7].map((line) => `${line} doubtful-line`),
  );
});
