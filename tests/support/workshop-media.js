import { bitmapOf, paperPhoto } from './paper-photos.js';
import { pickFiles, press } from './workshop.js';

export const photoFile = (kind = 'shadow') => ({
  name: 'foto.bmp',
  mimeType: 'image/bmp',
  buffer: bitmapOf(paperPhoto(kind, 1, 800).photo),
});

/** Opens Recortar with a photo, and gives the canvas that shows the result. */
export async function cutOut(page, photo = photoFile()) {
  await press(page, 'Recortar');
  await pickFiles(page.getByRole('dialog'), photo);
  const canvas = page.locator('.cutout canvas');
  await canvas.waitFor();
  return canvas;
}

export async function nameDrawing(page, name) {
  await page.getByLabel('¿Cómo se llama?').fill(name);
  await press(page, '¡Al cuento!');
  await page.getByRole('dialog').waitFor({ state: 'hidden' });
}

/** Starts a take, and waits until the browser's made-up microphone has beeped. */
export async function startSpeaking(page) {
  await page.locator('.voices .record').click();
  await page.locator('.voices .level').evaluate(async ({ style }) => {
    style.removeProperty('--level');
    while (!(style.getPropertyValue('--level') > 0.2)) await new Promise(requestAnimationFrame);
    // The recorder may be behind the meter.
    while (style.getPropertyValue('--level') > 0.2) await new Promise(requestAnimationFrame);
    while (!(style.getPropertyValue('--level') > 0.2)) await new Promise(requestAnimationFrame);
  });
}

export async function recordLine(page) {
  await startSpeaking(page);
  await press(page, 'Parar');
  await page.getByText('¡Grabada!').waitFor();
}
