import assert from 'node:assert/strict';
import { inspectGuion } from '../../src/authoring/inspect.ts';
import { mentionsOf } from '../../src/authoring/mentions.ts';
import { meansTheSame } from '../../src/features/logic/typed-answer.ts';
import { readTypedNumber } from '../../src/features/logic/typed-number.ts';
import { checkGuion, parseGuion, Reading, resume, saveFlaw, storyMap } from '../../src/guion.ts';
import { wordingFor } from '../../tests/support/play.js';
import { anyGuion } from './corpus.js';
import { mutateData, mutateLine, mutateText, saved } from './mutate.js';
import { handle, playOn } from './play.js';

const isError = ({ severity }) => severity === 'error';

async function readAndPlay(input, random) {
  const { story, diagnostics } = await checkGuion(input, { lang: random.pick(['es', 'en']), files: [] });
  for (const { line, column, code, message } of diagnostics) {
    assert.ok(line >= 1 && column >= 1, `${code} has no place`);
    assert.ok(message.includes(' ') && !message.includes('undefined'), `${code} has no words: ${message}`);
  }
  storyMap(story);
  for (const { column, endColumn } of mentionsOf(await inspectGuion(input)))
    assert.ok(column >= 1 && endColumn > column);
  if (diagnostics.some(isError)) return;
  const reading = playOn(new Reading(story, { wording: await wordingFor(story) }), random);
  const resumed = handle(reading, random);
  if (resumed)
    assert.deepEqual(JSON.stringify(resumed.step), JSON.stringify(reading.step), 'a save moved the reader');
}

export const guion = {
  make: (random) => saved(mutateText(anyGuion(random), anyGuion(random), random), random),
  check: readAndPlay,
};

const MARKS = ['**…**', '_…_', '`…`', '- …', '12. …', '> • …', '### …', '```\n…', '…\n~~~', '…\x07'];

function pasteLine(line, random) {
  if (random.chance(6))
    return line.replace(/[(),:;=[\]{}]/g, (mark) => String.fromCharCode(mark.charCodeAt(0) + 0xfee0));
  if (random.chance(6)) return line.replaceAll('=', random.pick(['=>', ' -> ', '→']));
  return random.chance(2)
    ? random.pick(MARKS).replace('…', () => line.replace(/^[^:]+:/, random.pick(['$&', '**$&**'])))
    : line;
}

export const pasted = {
  make(random) {
    const text = anyGuion(random).replace(/.+/g, (line) => pasteLine(line, random));
    return random.chance(2) ? text : mutateText(text, text, random);
  },
  check: readAndPlay,
};

const TYPED = [
  'mil doscientas treinta y un naranjas',
  '-1.500,00',
  '¡«I don’t know»!',
  '2 000 000 de 3',
  'two hundred',
];

export const typed = {
  make: (random) => mutateLine(random.pick(TYPED), random.pick(TYPED), random),
  check(text, random) {
    assert.ok(Number.isFinite(readTypedNumber(text)?.value ?? 0));
    assert.ok(meansTheSame(text, text));
    meansTheSame(text, random.pick(TYPED));
  },
};

const DECLARED = `@variable n = 3\n@variable t = "a"\n@variable b = no\n@objeto llave, llave.png, peso 2
@luchador Luna, vida 9, ataque 1, defensa 1, agilidad 1\n@protagonista Luna\n[p, p.png]\n@dar llave\n`;
const GRAMMAR = {
  N: 'n|0|7|999999999999999|vida de Luna|cuantos llave|peso de llave|-N|(N)|N + N|N - N|N * N|N / N|N % N|azar(N, N)',
  T: 't|""|"$t$t"|“${n}”|T + T|T + N',
  B: 'b|sí|no|no B|(B)|B y B|B o B|N < N|T = T|B != B|tiene llave|gasta llave|visitado p|vencido Luna|acompaña Luna',
};
const USES = [
  ['N', '@poner n = …'],
  ['N', '@poner vida de Luna = …'],
  ['N', '@dar llave, …'],
  ['N', '@poner n = …\n(Luna, tamaño, $n)\n(Luna, correr, $n, $n)\n@pausa $n'],
  ['T', '@poner t = …'],
  ['B', '@si …\nSí\n@finsi'],
  ['B', '{¿Y?: Sí=p [si …]; No=p}'],
];

function grow(kind, random, depth = 0) {
  const forms = GRAMMAR[kind].split('|');
  return random
    .pick(depth > 4 ? forms.slice(0, 3) : forms)
    .replace(/\b[NTB]\b/g, (inner) => grow(inner, random, depth + 1));
}

export const expression = {
  make(random) {
    const [kind, use] = random.pick(USES);
    const sound = grow(kind, random);
    const text = random.chance(2) ? sound : mutateLine(sound, grow('B', random), random);
    return `${DECLARED}${use.replace('…', () => text)}\nLuna: $n $t $b\n@ir p`;
  },
  check: readAndPlay,
};

const stories = new Map();

async function opened(text) {
  if (!stories.has(text)) {
    const { story, diagnostics } = await parseGuion(text);
    stories.set(text, !diagnostics.some(isError) && { story, wording: await wordingFor(story) });
  }
  return stories.get(text);
}

export const save = {
  async make(random) {
    const text = anyGuion(random);
    if (!(await opened(text))) return this.make(random);
    const { story, wording } = await opened(text);
    const data = playOn(new Reading(story, { wording, seed: random.below(99) }), random).save();
    const last = data.checkpoints.at(-1);
    // The core checks its own fields, so most changes go to the features'.
    const { features } = (last ?? { state: {} }).state;
    mutateData(random.pick([data, last, features, features]), random);
    return JSON.stringify({ save: data, guion: text });
  },

  async check(input, random) {
    const { save, guion } = JSON.parse(input);
    if (saveFlaw(save)) return;
    const { story, wording } = await opened(guion);
    handle(playOn(resume(story, save, wording).reading, random), random);
  },
};
