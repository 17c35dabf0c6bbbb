import assert from 'node:assert/strict';
import { Passage, parseTwee } from 'extwee';
import { checkGuion } from '../../src/authoring/check.ts';
import { crc32 } from '../../src/files/crc32.ts';
import { importFile, ImportRefusal } from '../../src/importing/import-file.ts';
import { BadLink } from '../../src/sharing/fragment.ts';
import { readStoryLink, writeStoryLink } from '../../src/sharing/story-link.ts';
import { wordFile } from '../../tests/support/word.js';
import { EXAMPLES, textsIn } from './corpus.js';
import { mutateBytes, mutateLine, mutateText, saved } from './mutate.js';

const TWEE = textsIn('tests/fixtures/twine', '.twee');

/** Nothing, for a file that is refused with a message for people. */
const storiesIn = (input, name) =>
  importFile(input, { name }).catch((error) => {
    if (!(error instanceof ImportRefusal)) throw error;
    return [];
  });

function asPage(twee) {
  const passages = twee.split(/^:: /m).map((part) => new Passage(...part.split(/\n(.*)/s, 2)));
  const data = passages.map((passage, at) => passage.toTwine2HTML(at + 1)).join('');
  return `<html><tw-storydata name="x" startnode="2" format="${parseTwee(TWEE[twee.length % 2]).format}">${data}</tw-storydata>`;
}

export const twine = {
  make(random) {
    const twee = mutateText(random.pick(TWEE), random.pick(TWEE), random);
    return saved(random.chance(5) ? asPage(twee) : `:: Nota\n\n${twee}`, random);
  },
  async check(input) {
    for (const { text } of await storiesIn(input, 'a.twee')) {
      // What is damaged past being Twine is taken for a guion, and left as it is.
      if (!/^(\[.*\]|@titulo .*)$/m.test(text) || /^::|<tw-/m.test(text)) continue;
      const { diagnostics } = await checkGuion(text);
      const faults = diagnostics.filter(
        ({ severity, code }) => severity === 'error' || /^(bad|unknown)/.test(code),
      );
      assert.deepEqual(
        faults.map(({ code, line }) => `${code}: ${text.split('\n')[line - 1].slice(0, 200)}`),
        [],
      );
    }
  },
};

export const word = {
  make(random) {
    const lines = random.pick(EXAMPLES).slice(0, 400).split('\n');
    lines.splice(random.below(lines.length), 0, { picture: Buffer.from('GIF89a'), alt: random.pick(lines) });
    const damage = (xml) => (random.chance(2) ? mutateText(xml, xml, random) : xml);
    const bytes = wordFile(lines, damage);
    return random.chance(10) ? mutateBytes(bytes, random) : bytes;
  },
  async check(input) {
    for (const { files } of await storiesIn(input, 'a.docx'))
      for (const path of files.keys()) assert.doesNotMatch(path, /^\/|(^|\/)\.\.(\/|$)/);
  },
};

export const link = {
  make(random) {
    const whole = writeStoryLink('https://example.org/leer.html', random.pick(EXAMPLES));
    const changed = random.chance(2) ? mutateLine(whole, whole, random) : `${mutateBytes(whole, random)}`;
    // With a fresh check, the damage gets as far as the inflater.
    const body = changed.replace(/^[^#]*#|\.[^.]*$/g, '');
    return random.chance(3) ? changed : `#${body}.${crc32(Buffer.from(body)).toString(16).padStart(8, '0')}`;
  },
  check(input) {
    try {
      assert.equal(typeof readStoryLink(input), 'string');
    } catch (error) {
      if (!(error instanceof BadLink)) throw error;
    }
  },
};
