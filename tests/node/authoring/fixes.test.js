import assert from 'node:assert/strict';
import { it } from 'node:test';
import { checkGuion } from '../../../src/guion.ts';

const TO_CAVE = '[p, p.png]\nLuna: Hola\n{¿Y?: Ir=cueva}\n';
const IN_SCENE = '[p, p.png]\nLuna: Hola\n';
const MAR = '\n[mar, mar.png]';

// What stands above, a faulty line, the line once mended, the code, words of the message, and what stands below.
for (const [above, faulty, mended, code, words, below = ''] of [
  [
    TO_CAVE,
    'cueva, cueva.svg] # ojo',
    '[cueva, cueva.svg] # ojo',
    'bad-scene',
    'corchete del principio',
    '\nFin',
  ],
  [TO_CAVE, '(cueva, cueva.svg)', '[cueva, cueva.svg]', 'bad-scene', 'corchetes'],
  [TO_CAVE, '{cueva, cueva.svg}', '[cueva, cueva.svg]', 'bad-scene', 'corchetes'],
  [TO_CAVE, '  cueva, cueva.svg', '  [cueva, cueva.svg]', 'bad-scene', 'corchetes'],
  [TO_CAVE, 'cueva]', '[cueva]', 'bad-scene', 'corchete'],
  [TO_CAVE, '[cueva, a\\,b.svg # ojo', '[cueva, a\\,b.svg] # ojo', 'bad-scene', 'corchete final'],
  [TO_CAVE, '[cueva, cueva.svg)', '[cueva, cueva.svg]', 'bad-scene', 'corchete final'],
  ['', 'cueva, cueva.svg]', '[cueva, cueva.svg]', 'bad-scene', 'corchete', '\nLuna: Hola'],
  [IN_SCENE, '(Luna, caminar, 1, 2', '(Luna, caminar, 1, 2)', 'bad-action', 'paréntesis final'],
  [TO_CAVE, '[cueva, foto #1.png', '[cueva, foto #1.png]', 'bad-scene', 'corchete final'],
  [IN_SCENE, 'Luna (feliz: Hola', 'Luna (feliz): Hola', 'doubtful-line', 'paréntesis'],
  [IN_SCENE, 'Luna triste): Hola', 'Luna (triste): Hola', 'doubtful-line', 'paréntesis'],
  [`@variable n = 1\n${IN_SCENE}`, 'Hay ${n y más', 'Hay ${n} y más', 'doubtful-line', 'llave'],
  ...['(correcta)', '[correcta', 'correcta]', '(Respuesta correcta)', '✅'].map((mark) => [
    `${IN_SCENE}@elegir ¿Y?\n`,
    `@opcion Lima ${mark}`,
    '@opcion Lima [correcta]',
    'doubtful-line',
    'ningún punto',
    '\n@opcion No es correcta\n@opcion ✓\n@finelegir',
  ]),
  [IN_SCENE, '{¿Y?: Sí (correcta)=mar}', '{¿Y?: Sí [correcta]=mar}', 'doubtful-line', 'ningún punto', MAR],
  [
    `@variable r = ""\n${IN_SCENE}`,
    '@preguntar r, ¿Cuál es correcta? (correcta: 8)',
    '@preguntar r, ¿Cuál es correcta? [correcta: 8]',
    'doubtful-line',
    'ningún punto',
  ],
  [IN_SCENE, '(Luna, reir]', '(Luna, reir)', 'bad-action', 'paréntesis final'],
  [IN_SCENE, 'Luna, caminar, 1, 2)', '(Luna, caminar, 1, 2)', 'doubtful-line', '(Luna, caminar, 1, 2)'],
  [IN_SCENE, 'Luna, saludar)', '(Luna, saludar)', 'doubtful-line', '(Luna, saludar)'],
  [IN_SCENE, '[Luna, reir]', '(Luna, reir)', 'bad-scene', 'paréntesis'],
  [IN_SCENE, '(Luna, vailar', '(Luna, bailar)', 'doubtful-line', 'paréntesis final'],
  ['[p, p.png]\n', '(Lobo, vailar', '(Lobo, bailar)', 'doubtful-line', 'paréntesis final'],
  ['[p, p.png]\n', '(Luna, rie)', '(Luna, reir)', 'doubtful-line', '(Luna, reir)'],
  [IN_SCENE, '(Luna, rie)', '(Luna, reir)', 'unknown-action', '«reir»'],
  [IN_SCENE, '(Luna, se ríe)', '(Luna, reir)', 'unknown-action', '«reir»'],
  [IN_SCENE, '(Luna, caminando, 1, 2)', '(Luna, caminar, 1, 2)', 'unknown-action', '«caminar»'],
  [IN_SCENE, '(Luna, sale)', '(Luna, salir)', 'unknown-action', '«salir»'],
  [IN_SCENE, '{¿Y?: Ir=mar # ojo', '{¿Y?: Ir=mar} # ojo', 'bad-decision', '}', MAR],
  [`${IN_SCENE}{¿Y?:\nA=p\n`, 'B=mar', 'B=mar}', 'bad-decision', '}', MAR],
  [
    IN_SCENE,
    '{¿Y?: A=p; Ir=mar [una vez}',
    '{¿Y?: A=p; Ir=mar [una vez]}',
    'bad-decision',
    'corchete final',
    MAR,
  ],
  [IN_SCENE, '¿Y?: Ir=mar}', '{¿Y?: Ir=mar}', 'doubtful-line', 'llave del principio', MAR],
  [IN_SCENE, '¿Y?:', '{¿Y?:', 'doubtful-line', 'llave del principio', `\nIr=mar\n}${MAR}`],
  [IN_SCENE, '{¿Y?: Ir=mar. No=mar}', '{¿Y?: Ir=mar; No=mar}', 'doubtful-line', 'punto y coma', MAR],
]) {
  it(`${faulty} is mended in one click`, async () => {
    const lines = (above + faulty + below).split('\n');
    const { diagnostics } = await checkGuion(lines.join('\n'));
    const found = diagnostics.filter((it) => it.code !== 'unreachable-scene');
    assert.deepEqual(
      found.map((it) => it.code),
      [code],
    );
    const [{ line, message, fix }] = found;
    assert.ok(message.includes(words), message);
    const at = (fix.line ?? line) - 1;
    lines[at] = lines[at].replace(fix.word, fix.replacement);
    assert.equal(lines.join('\n'), above + mended + below);
    assert.deepEqual((await checkGuion(lines.join('\n'))).diagnostics, []);
  });
}

it('the next scene of a series is no slip for the one before', async () => {
  const { diagnostics } = await checkGuion('[escena1]\n{¿Y?: A=escena2; B=escena3; C=ecsena2}\n[escena2]');
  assert.deepEqual(
    diagnostics.map(({ fix }) => fix?.replacement),
    [undefined, 'escena2'],
  );
});

it('a HEIC photo is told apart from a missing picture', async () => {
  const { diagnostics } = await checkGuion('[p, IMG_1.HEIC]\nLobo: Hola', {
    files: ['IMG_1.HEIC', 'lobo.heic'],
  });
  assert.deepEqual(
    diagnostics.map(({ message }) => /HEIC,.* (\S+\.jpg)/.exec(message)[1]),
    ['IMG_1.jpg', 'lobo.jpg'],
  );
});
