import { findFigure } from '../../../src/workshop/cutout/figure/find-figure.ts';
import { scanSheet } from '../../../src/workshop/cutout/figure/sheet.ts';
import { bitmapOf, finish, overlap, paperPhoto, PHOTO_KINDS } from '../../../tests/support/paper-photos.js';
import { openGuion, pickFiles, press } from '../../../tests/support/workshop.js';
import { atLeast, atMost, median, ms } from '../measure.js';

const WORKSHOP = '<script src="/dist/cuento-workshop.js" defer></script><cuento-workshop></cuento-workshop>';
/** Seeds that the method was not tuned on. */
const FIRST_SEED = 1000;

/** From the choice of the photo to its first frame, and the longest wait for a frame meanwhile. */
function watchCutting(workshop) {
  const root = workshop.shadowRoot;
  const watch = () => {
    const start = performance.now();
    let [last, longest] = [start, 0];
    const frame = () => {
      longest = Math.max(longest, performance.now() - last);
      last = performance.now();
      if (root.querySelector('.cutout canvas')) window.outcome = { time: last - start, longest };
      else requestAnimationFrame(frame);
    };
    frame();
  };
  root.addEventListener('change', watch, { capture: true, once: true });
}

const cutInPage = (buffer) => async (page) => {
  await page.getByRole('button', { name: 'Abrir un archivo' }).waitFor();
  await openGuion(page, '[playa]\nHola.');
  await page.getByRole('tab', { name: 'Escenario' }).click();
  await press(page, 'Recortar');
  await page.locator('cuento-workshop').evaluate(watchCutting);
  await pickFiles(page.getByRole('dialog'), { name: 'foto.bmp', mimeType: 'image/bmp', buffer });
  return (await page.waitForFunction(() => window.outcome, undefined, { polling: 250 })).jsonValue();
};

export async function measure({ visit }, rounds) {
  const shares = PHOTO_KINDS.flatMap((kind) =>
    Array.from({ length: rounds(3) }, (_, round) => {
      const { photo, truth } = paperPhoto(kind, FIRST_SEED + round);
      return overlap(finish(findFigure(finish(scanSheet(photo)))), truth);
    }),
  );
  const photo = bitmapOf(paperPhoto('ruled paper', FIRST_SEED).photo);
  const cuts = [];
  while (cuts.length < rounds(5)) cuts.push(await visit(WORKSHOP, {}, cutInPage(photo)));
  const percent = (share) => `${(share * 100).toFixed(1)}%`;
  const good = shares.filter((share) => share > 0.95).length;
  return [
    atMost(1000, ms, 'Cutting a drawing out of a 1,600 px photo', median(cuts.map(({ time }) => time))),
    atMost(100, ms, 'Longest wait for a frame meanwhile', median(cuts.map(({ longest }) => longest))),
    atLeast(0.9, percent, 'Made-up photos cut out well', good / shares.length, `${good} of ${shares.length}`),
  ];
}
