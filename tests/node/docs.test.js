import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { basename, extname } from 'node:path';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { checkGuion, Reading } from '../../src/guion.ts';
import { TOOLS } from '../../src/workshop/tools/table.ts';
import { es as workshop } from '../../src/workshop/words/es.ts';
import { filesUnder, outlineOf, PAGES, readPage, ROOT } from '../support/docs.js';
import { MESSAGES } from '../support/messages.js';
import { wordingFor } from '../support/play.js';

const FAULTY_ON_PURPOSE = 'docs/diagnostics.md';
const OTHER_LANGUAGES = /^(css|html|[jt]sx?|json|php|vue|sh|console)$/;
const GUION_LINE = /^\s*(\[[^\]]+\]\s*$|@\p{L}+(\s|$)|\(\$?\p{L}[^,()]*,.*\)\s*$|\{.*:.*=)/mu;
const INLINE_GUION = /(?:\[cuento\b[^\]]*\]|<script type="text\/plain">)(.*?)(?:\[\/cuento\]|<\/script>)/gs;
const SEEDS = [1, 2, 3, 4, 5];
const STEPS = 150;

// The guide's examples use only the shipped stories' files, so that a reader can paste and play them.
const shippedFiles = [...new Set(filesUnder('cuentos/').map((path) => basename(path)))].filter((name) =>
  extname(name),
);

const isUnmarkedGuion = ({ language, text }) =>
  language !== 'guion' && !OTHER_LANGUAGES.test(language) && GUION_LINE.test(text);

/** A block's guiones: itself, or those that its page or post holds inline. */
function guionesOf({ language, text }) {
  if (language === 'guion') return [text];
  return language === 'html' ? [...text.matchAll(INLINE_GUION)].map(([, guion]) => guion.trim()) : [];
}

/** The actions that an example's page defines for its guion. */
const actionsOf = ({ text }) =>
  [...text.matchAll(/defineAction\('(.+?)', \{\s*parameters: \[(.*?)\]/g)].map(([, name, kinds]) => ({
    name,
    parameters: kinds.match(/\w+/g),
  }));

/** Where a reader who answers at random has got to. A place to explore may hold them past the last step. */
function wander(story, wording, seed) {
  const reading = new Reading(story, { seed, wording });
  for (const pick of fc.sample(fc.noBias(fc.nat(9999)), { seed, numRuns: STEPS })) {
    const { asked } = reading;
    const step = reading.next(asked && (asked.choices ? pick % asked.choices.length : `${pick}`));
    if (step.type === 'end' || step.type === 'fault') break;
  }
  return reading.step;
}

function leadsSomewhere(link, page) {
  if (/^([a-z]+:|\/\/)/i.test(link)) return true;
  const target = new URL(link, new URL(page, ROOT));
  if (!target.href.startsWith(ROOT.href) || !existsSync(target)) return false;
  if (!target.hash || !target.pathname.endsWith('.md')) return true;
  return outlineOf(readPage(target)).anchors.includes(decodeURIComponent(target.hash.slice(1)));
}

for (const page of PAGES) {
  const { blocks, links } = outlineOf(readPage(page));
  const files = page.startsWith('docs/guia/') ? shippedFiles : undefined;

  describe(page, () => {
    it('has no link that leads nowhere', () =>
      assert.deepEqual(
        links.filter((link) => !leadsSomewhere(link, page)),
        [],
      ));
    if (page === FAULTY_ON_PURPOSE) return;

    it('fences every guion as ```guion', () => assert.deepEqual(blocks.filter(isUnmarkedGuion), []));

    for (const text of blocks.flatMap(guionesOf)) {
      it(`plays the faultless example that starts "${text.split('\n')[0]}"`, async () => {
        const { story, diagnostics } = await checkGuion(text, {
          files,
          actions: blocks.flatMap(actionsOf),
          lang: 'en',
        });
        assert.deepEqual(diagnostics, []);
        const wording = await wordingFor(story);
        for (const seed of SEEDS)
          assert.equal(wander(story, wording, seed).problem, undefined, `seed ${seed}`);
      });
    }
  });
}

it('the guide quotes only messages that an author can meet', async () => {
  const messages = Object.values(MESSAGES)
    .map(({ es }) => es)
    .join('\n');
  const quoted = [...readPage('docs/guia/mensajes.md').matchAll(/^\| «(.*?)»/gm)].map(([, words]) => words);
  assert.notEqual(quoted.length, 0);
  assert.deepEqual(
    quoted.filter((words) => !messages.includes(words)),
    [],
  );
});

it('the guide tells its reader to press only what the workshop has', async () => {
  const tables = filesUnder('src/workshop/').filter((path) => path.endsWith('/words.ts'));
  const tools = await Promise.all(tables.map(async (path) => (await import(`../../${path}`)).words.es));
  const labels = [...[workshop, ...tools].flatMap(Object.values), ...TOOLS.map(({ label }) => label.es)];
  const guide = PAGES.filter((page) => page.startsWith('docs/guia/'))
    .map(readPage)
    .join('\n');
  const named = [...guide.matchAll(/(?:pulsa|abre|elige|usa)\s\*\*(.*?)\*\*/gi)].map(([, label]) => label);
  assert.notEqual(named.length, 0);
  assert.deepEqual(
    named.filter((label) => !labels.includes(label)),
    [],
  );
});

describe('these checks', () => {
  const unmarked = (markdown) => outlineOf(markdown).blocks.filter(isUnmarkedGuion).length;

  it('tell an unmarked guion from other code', () => {
    for (const line of ['[mar, mar.png]', '@pausa 2', '(Luis, reir)', '{¿Adónde?: Al mar=mar}']) {
      for (const language of ['', 'text', 'guión']) assert.equal(unmarked(`~~~${language}\n${line}\n~~~`), 1);
    }
    assert.equal(unmarked('~~~css\n@media print {}\n~~~\n~~~text\n"Hola" = "Hello";\n~~~'), 0);
  });

  it('see a missing page and a missing heading', () => {
    const { links } = outlineOf(
      '[a](guion.md#limits) [b](guion.md#nada) ![c](nada.svg) <img src="nada.png">',
    );
    assert.deepEqual(
      links.map((link) => leadsSomewhere(link, 'docs/logic.md')),
      [true, false, false, false],
    );
  });

  it('meet a fault that lies down one path only', async () => {
    const { story } = await checkGuion('[a, a.png]\n{¿Cuál?: Uno=b; Dos=c}\n[b]\n[c]\n@ir c');
    assert.deepEqual(new Set(SEEDS.map((seed) => wander(story, {}, seed).type)), new Set(['end', 'fault']));
  });
});
