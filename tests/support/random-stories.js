import fc from 'fast-check';

/** Random stories as data, which `write` turns into a guion and `edited` changes as an author would. */
const SCENES = ['playa', 'río', 'la montaña', 'cueva', 'faro'];

const CAST = ['Ana', 'Rubén', 'La niña', 'Leo'];

const actor = fc.constantFrom(...CAST);
const sentence = fc.constantFrom('Hola', '¿Qué pasó…?', 'Sí, “claro”: ya voy', 'Llovía **mucho**');
const sceneName = fc.constantFrom(...SCENES);
const coordinate = fc.integer({ min: -50, max: 1100 });

const action = fc.tuple(
  actor,
  fc.oneof(
    fc.tuple(fc.constantFrom('posicionar', 'caminar', 'correr', 'saltar'), coordinate, coordinate),
    fc.tuple(fc.constantFrom('reir', 'volverse_loco', 'desaparecer', 'disfraz', 'hablar_infinitivo')),
    fc.tuple(fc.constantFrom('seguir_a', 'mirar'), actor),
    fc.tuple(fc.constantFrom('entrar', 'salir', 'caminar'), fc.constantFrom('izquierda', 'derecha')),
    fc.constantFrom(['sentir', 'triste'], ['sostener', 'cesta'], ['soltar']),
    fc.constantFrom(['tamaño', 50], ['disfraz', 'capa.png']),
  ),
);

const line = fc.oneof(
  fc.record({ speaker: actor, text: sentence }),
  fc.record({ action }),
  fc.record({ together: fc.array(action, { maxLength: 2 }) }),
  fc.record({
    raw: fc.constantFrom(
      'Llovía.',
      '@musica tema.mp3',
      '@musica no',
      '@pausa 1',
      '@fondo b.png',
      '@ambiente nieve',
    ),
  }),
);

// Few texts, so that options often read the same and lead to different scenes.
const option = fc.record({ text: fc.constantFrom('Sí', 'No', 'Quizá'), target: sceneName });

const scene = (name) =>
  fc.record({
    name: fc.constant(name),
    lines: fc.array(line, { maxLength: 5 }),
    jump: fc.oneof({ weight: 5, arbitrary: fc.constant(undefined) }, { weight: 1, arbitrary: sceneName }),
    options: fc.array(option, { maxLength: 3 }),
  });

export const stories = fc.tuple(...SCENES.map(scene));

/** Which option to take each time, counted round those on offer. */
export const picks = fc.array(fc.nat(5), { minLength: 1, maxLength: 8 });

const PLAIN = { mention: (name) => name, gap: () => '', tail: () => '', end: '\n' };

/** `style.mention` spells a scene or an action where its spelling never shows. */
export function write(scenes, style = {}) {
  const { mention, gap, tail, end } = { ...PLAIN, ...style };
  const join = (parts, mark) => parts.join(`${gap()}${mark}${gap()}`);
  const wrap = ([open, close], inside) => `${open}${gap()}${inside}${gap()}${close}${tail()}`;
  const act = ([who, [what, ...args]]) => wrap('()', join([who, mention(what), ...args], ','));
  const writeLine = ({ speaker, text, action, together, raw }) => {
    if (together) return [`@${mention('juntos').replaceAll(' ', '')}`, ...together.map(act), '@finjuntos'];
    return raw ?? (action ? act(action) : join([speaker, text], ':'));
  };
  const writeExit = ({ jump, options }) => {
    if (jump) return `@ir ${mention(jump)}`;
    const parts = options.map(({ text, target }) => join([text, mention(target)], '='));
    return options.length ? wrap('{}', join(['¿Y ahora?', join(parts, ';')], ':')) : [];
  };
  // An everyday action needs someone who is an actor elsewhere.
  const cast = CAST.map((name) => `@actor ${name}${end}`).join('');
  return (
    cast +
    scenes
      .map((one) => [
        wrap('[]', join([one.name, `${one.name}.png`], ',')),
        one.lines.map(writeLine),
        writeExit(one),
      ])
      .flat(3)
      .map((text) => gap() + text + end)
      .join('')
  );
}

export const edits = fc.array(
  fc.record({
    list: fc.constantFrom('lines', 'options', 'scenes'),
    change: fc.constantFrom('add', 'remove', 'move'),
    scene: fc.nat(),
    from: fc.nat(),
    to: fc.nat(),
    added: fc.record({ lines: line, options: option, scenes: scene('nueva') }),
  }),
  { minLength: 1, maxLength: 8 },
);

export function edited(original, changes) {
  const scenes = structuredClone(original);
  changes.forEach(({ list, change, scene, from, to, added }, index) => {
    const items = list === 'scenes' ? scenes : scenes[scene % scenes.length][list];
    if (items === scenes && change === 'remove' && scenes.length === 1) return;
    const fresh =
      list === 'scenes' ? { ...structuredClone(added.scenes), name: `nueva ${index}` } : added[list];
    const taken = change === 'add' ? [fresh] : items.splice(from % items.length, 1);
    if (change !== 'remove') items.splice(to % (items.length + 1), 0, ...taken);
  });
  // The author also removes the ways to the scenes that are gone.
  const exists = (name) => scenes.some((one) => one.name === name);
  return scenes.map((one) => ({
    ...one,
    jump: exists(one.jump) ? one.jump : undefined,
    options: one.options.filter(({ target }) => exists(target)),
  }));
}

const MOST_STEPS = 60;

/** Reads on from where `reading` is, and notes each step with all that a test may compare. */
export function readOn(reading, choices) {
  const left = [...choices];
  const moments = [];
  while (moments.length < MOST_STEPS && reading.step?.type !== 'end' && (!reading.asked || left.length)) {
    const reply = reading.asked && left.shift() % reading.step.options.length;
    if (reading.asked && moments.length) moments.at(-1).answer = reading.step.options[reply];
    const step = reading.next(reply);
    if (step.type === 'fault') break;
    moments.push({ step, state: structuredClone(reading.state), save: reading.save(), left: [...left] });
  }
  return moments;
}

export const stepsOf = (moments) => moments.map(({ step }) => step);

/** Checks a property of the arbitraries that come before it, on the same cases every time. */
export const holds = (numRuns, ...property) => fc.assert(fc.asyncProperty(...property), { seed: 4, numRuns });
