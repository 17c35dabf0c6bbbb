import assert from 'node:assert/strict';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { packStory } from '../../src/authoring/pack.ts';
import { prepareStory } from '../../src/authoring/prepared-story.ts';
import { hasWord } from '../../src/words/dictionary/graph.ts';
import { findPlays, judge, loadDictionary } from '../../src/words/index.ts';
import { toQuestion, useBrowser } from '../support/browser.js';
import { folderWith } from '../support/command.js';
import { play } from '../support/play.js';
import { useServer } from '../support/server.js';
import { tableOf } from '../support/words.js';

const openPage = useBrowser();
const site = useServer();

const GUION = `@actor Rana, rana.svg
[puerta, puerta.svg]
Rana: ¿Jugamos?
@palabras Rana, turnos 2, ganar=premio
[premio]
{¿Y ahora?: Fin=puerta}`;

const dictionary = await loadDictionary();

/** The best first play whose word only the full dictionary has. */
const rarePlay = ({ rack, rules }) =>
  findPlays([], rack, rules, dictionary.all)
    .sort((a, b) => b.score - a.score)
    .map(({ tiles }) => ({ tiles, ...judge([], tiles, rules) }))
    .find(({ tiles, words }) => !hasWord(dictionary.common, words[0]) && tiles.every(({ blank }) => !blank));

async function playRareWord(page) {
  const { square, tile, button } = tableOf(page);
  const { tiles } = rarePlay((await play(GUION)).reading.step.view);
  for (const { row, column, letter } of tiles) await tile(letter).dragTo(square(row, column));
  await button('Terminar turno').click();
  await page.locator('.table-message').getByText(/^Rana: .*¡Te toca!/).waitFor();
}

test('a challenge fetches the dictionary late, survives a reload and going back, and branches', async (t) => {
  const chunk = readdirSync('dist/chunks').find((name) => readFileSync(`dist/chunks/${name}`).length > 300_000);
  const hasFetched = () => site.requests.includes(`/dist/chunks/${chunk}`);
  const page = await openPage(t, { viewport: { width: 375, height: 553 }, reducedMotion: 'reduce' });
  const { button, says, scores } = tableOf(page);
  site.route('/cuentos/volcan/reto.txt', GUION);
  await page.goto(site.page('<script src="/dist/cuento.js"></script><cuento-player src="/cuentos/volcan/reto.txt" seed="1"></cuento-player>'));
  await page.waitForFunction(() => document.querySelector('cuento-player').status === 'ready');
  assert.equal(hasFetched(), false);

  await toQuestion(page);
  await playRareWord(page);
  assert.equal(hasFetched(), true);
  const afterOneTurn = await scores();
  await page.reload();
  await toQuestion(page);
  await says('¡Te toca!');
  assert.deepEqual(await scores(), afterOneTurn);

  await button('Cerrar').click();
  await page.locator('cuento-player').evaluate((player) => player.back());
  await says('pase por la estrella');
  for (let turn = 0; turn < 2; turn++) {
    for (const name of ['Pista', 'Pista', 'Terminar turno']) await button(name).click();
    await says(turn ? '¡Lo lograste!' : /^Rana: .*¡Te toca!/);
  }
  await button('Seguir el cuento').click();
  await page.getByText('¿Y ahora?').waitFor();
  assert.deepEqual([await page.locator('.word-table').count(), page.errors], [0, []]);
});

test('a page that is one file knows the whole dictionary', async (t) => {
  const readDist = (path) => readFileSync(join('dist', path));
  const file = join(folderWith(t), 'reto.html');
  writeFileSync(file, (await packStory(await prepareStory({ guion: GUION }), 'html', readDist)).bytes);
  const page = await openPage(t, { reducedMotion: 'reduce' });
  await page.goto(pathToFileURL(file).href);
  await page.locator('cuento-player').evaluate((player) => (player.seed = '1'));
  await toQuestion(page);
  await playRareWord(page);
  assert.deepEqual(page.errors, []);
});
