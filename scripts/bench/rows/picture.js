import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { indexFolder } from '../../../src/cli/index-folder.ts';
import { atMost, interleave, ms, times } from '../measure.js';
import { SCRIPT } from '../site.js';

const playerOf = (id, more = '') =>
  `${SCRIPT}<cuento-player src="cuentos/${id}/guion.txt" ${more}></cuento-player>`;
const imageOf = (src) => `<img src="${src}" style="width:100%">`;
const WITH_FEATURES = ['semilla', 'volcan', 'aldea'];

export async function measure({ serve, timeToPicture }, rounds) {
  for (const path of readdirSync('cuentos', { recursive: true }).filter((name) =>
    /\.(svg|txt|strings)$/.test(name),
  ))
    serve(`/cuentos/${path.replaceAll('\\', '/')}`, readFileSync(`cuentos/${path}`));
  const index = await indexFolder('cuentos');
  serve('/cuentos/index.json', JSON.stringify(index, null, 2));
  const command = 'src/cli/main.ts snippet cuentos/faro --dist /dist --at /cuentos/faro';
  const snippet = execFileSync(process.execPath, ['--import', 'tsx', ...command.split(' ')], {
    encoding: 'utf8',
  });

  const pages = {
    still: [imageOf('cuentos/faro/portada.svg')],
    twoLines: [playerOf('faro')],
    snippet: [snippet],
    firstCover: [imageOf(`cuentos/${index.stories[0].cover}`)],
    library: [`${SCRIPT}<cuento-library src="cuentos/"></cuento-library>`],
  };
  for (const id of ['faro', ...WITH_FEATURES]) {
    pages[id] = [playerOf(id, 'autoplay')];
    pages[`${id} stage`] = [playerOf(id, 'autoplay'), 'img[part~=background]'];
  }
  const sides = Object.entries(pages).map(([name, page]) => [name, () => timeToPicture(...page)]);
  const took = await interleave(rounds(7), Object.fromEntries(sides));

  const beside = (limit, measure, ours, other) =>
    atMost(limit, times, measure, took[ours] / took[other], `${ms(took[ours])}; ${ms(took[other])}`);
  return [
    beside(2, "Two lines, to faro's cover, beside a static page", 'twoLines', 'still'),
    beside(3, 'The library, to its first cover, likewise', 'library', 'firstCover'),
    beside(1.25, 'The output of `cuento snippet`, likewise', 'snippet', 'still'),
    ...WITH_FEATURES.flatMap((id) => [
      beside(1.35, `${id} on autoplay, to its first picture, beside faro`, id, 'faro'),
      beside(1.35, `${id}, to the player's own stage, likewise`, `${id} stage`, 'faro stage'),
    ]),
  ];
}
