import assert from 'node:assert/strict';
import { test } from 'node:test';
import { findFigure } from '../../../src/workshop/cutout/figure/find-figure.ts';
import { boundsOf } from '../../../src/workshop/cutout/figure/grid.ts';
import { scanSheet } from '../../../src/workshop/cutout/figure/sheet.ts';
import { inSlices } from '../../../src/workshop/long-work.ts';
import { finish, overlap, paperPhoto, PHOTO_KINDS } from '../../support/paper-photos.js';

/** Half the workshop's size is a quarter of the work. The benchmark's row `cutout` takes them at 1,600 px. */
const WIDTH = 800;

const plain = (width, height, grey) => ({
  width,
  height,
  data: new Uint8ClampedArray(width * height * 4).fill(grey),
});

for (const [seed, kind] of PHOTO_KINDS.entries())
  test(`cuts out a drawing: ${kind}`, () => {
    const { photo, truth } = paperPhoto(kind, seed, WIDTH);
    const share = overlap(finish(findFigure(finish(scanSheet(photo)))), truth);
    assert.ok(share > 0.95, `It shares ${share} with the true figure.`);
  });

test('the paper comes out white in the light and in the shadow, whatever its tint', () => {
  const { photo, truth } = paperPhoto('lamp tint', 1, WIDTH);
  const { data } = finish(scanSheet(photo));
  const paper = truth.filter((isFigure) => !isFigure).length;
  const white = truth.filter(
    (isFigure, at) => !isFigure && Math.min(data[at * 4], data[at * 4 + 2]) > 235,
  ).length;
  assert.ok(white / paper > 0.98, `${white} of ${paper}`);
});

test('the slider keeps less to the left', () => {
  const { photo, truth } = paperPhoto('pencil', 1, WIDTH);
  const sheet = finish(scanSheet(photo));
  assert.equal(finish(boundsOf(finish(findFigure(sheet, 0)))), undefined);
  assert.ok(overlap(finish(findFigure(sheet, 70)), truth) > 0.95);
});

test('a blank, black or tiny photo holds no figure', () => {
  for (const photo of [
    plain(320, 240, 230),
    plain(320, 240, 0),
    plain(1, 1, 255),
    plain(1600, 1, 90),
    plain(3, 900, 90),
  ])
    assert.equal(finish(boundsOf(finish(findFigure(finish(scanSheet(photo)))))), undefined);
});

test('long work lets other tasks in, and stops when it is no longer wanted', async () => {
  let isWanted = true;
  setImmediate(() => (isWanted = false));
  const endless = (function* () {
    for (;;) yield;
  })();
  assert.equal(await inSlices(endless, () => isWanted), undefined);
});
