import { untilStatus } from '../../../tests/support/browser.js';
import { atMost, median } from '../measure.js';
import { PLAYER, SCRIPT } from '../site.js';

const ACTORS = 20;
const WATCHED_FRAMES = 120;
const NO_FILES = `<script>document.querySelector('cuento-player').files = new Map()</script>`;

const ANIMALS =
  'Lobo Zorro Oso Conejo Ratón Ardilla Ciervo Rana Búho Perro Gato Cerdo Vaca Oveja Pato León Mono Tigre Loro Burro';
const CASTS = {
  actors: ['[playa, fondo.svg]', Array.from({ length: ACTORS }, (_, index) => `Actor ${index}`)],
  'blinking built-in actors': ['[bosque]\n@ambiente lluvia', ANIMALS.split(' ')],
};

function guionOf(opening, names) {
  const everyone = (action, x) =>
    names.map((name, index) => `(${name}, ${action}, ${x + (index % 5) * 25}, ${150 + index * 20})`);
  return [
    opening,
    ...everyone('posicionar', 30),
    '{¿Listos?: Ya=marcha}\n[marcha]',
    ...everyone('posicionar', 30),
    '@juntos',
    ...everyone('caminar', 870),
    '@finjuntos\nLlegaron.',
  ].join('\n');
}

/** A frame that comes two periods after the last stands for one that was dropped. */
const droppedShare = (count) =>
  new Promise((resolve) => {
    let [start, shown] = [0, 0];
    const frame = (now) => {
      const due = Math.round(((now - (start ||= now)) * 60) / 1000);
      if (due >= count) return resolve(Math.max(0, 1 - shown / due));
      shown++;
      requestAnimationFrame(frame);
    };
    requestAnimationFrame(frame);
  });

async function watchWalk(page, devtools) {
  const player = page.locator('cuento-player');
  const isWalking = (count) =>
    [...document.querySelector('cuento-player').shadowRoot.querySelectorAll('.figure')].filter((figure) =>
      figure.getAnimations().some((it) => !it.animationName),
    ).length >= count;
  const layouts = async () =>
    (await devtools.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'LayoutCount').value;
  await devtools.send('Performance.enable');
  await untilStatus(page, 'deciding');
  await page.waitForLoadState('networkidle');
  await player.evaluate((player) => player.choose(0));
  await page.waitForFunction(isWalking, ACTORS);
  // The scene is laid out once as the walk begins.
  await page.evaluate(droppedShare, 6);
  const before = await layouts();
  const dropped = await page.evaluate(droppedShare, WATCHED_FRAMES);
  const after = await layouts();
  if (!(await page.evaluate(isWalking, ACTORS)))
    throw new Error('The walk ended before the last frame was counted.');
  return { dropped, layouts: after - before };
}

export async function measure({ serve, visit }, rounds) {
  const percent = (share) => `${(share * 100).toFixed(1)}%`;
  const lines = [];
  for (const [who, [opening, names]] of Object.entries(CASTS)) {
    serve('/guion.txt', guionOf(opening, names));
    // The site answers any other address with a picture, which would pass for the author's own.
    const player = names[0] === 'Lobo' ? `${PLAYER}${NO_FILES}` : PLAYER;
    const walks = [];
    while (walks.length < rounds(5)) walks.push(await visit(SCRIPT + player, { slowCpu: true }, watchWalk));
    lines.push(
      atMost(
        0.01,
        percent,
        `Frames dropped while twenty ${who} walk`,
        median(walks.map(({ dropped }) => dropped)),
      ),
      atMost(0, String, `Layouts while those ${who} walk`, median(walks.map(({ layouts }) => layouts))),
    );
  }
  return lines;
}
