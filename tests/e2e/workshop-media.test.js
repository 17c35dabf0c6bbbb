import assert from 'node:assert/strict';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { strFromU8, strToU8, unzipSync } from 'fflate';
import { recordEvents, toEnd, untilStatus, useBrowser } from '../support/browser.js';
import { PROJECT, useServer } from '../support/server.js';
import { cutOut, nameDrawing, recordLine, startSpeaking } from '../support/workshop-media.js';
import { download, lineWith, openGuion, paste, pickFiles, press, textFile } from '../support/workshop.js';

const server = useServer();
const openPage = useBrowser();
const OPTIONS = { reducedMotion: 'reduce', viewport: { width: 900, height: 600 } };
const STRICT = {
  'content-security-policy': "default-src 'self'; img-src blob: 'self'; media-src blob: 'self'",
};
const markupAt = (dist) =>
  `<script src="${dist}/cuento-workshop.js" defer></script><cuento-workshop></cuento-workshop>`;

const CHAT_ANSWER = `¡Claro! Aquí tienes tu cuento:

\`\`\`text
El monstruo de papel

### [playa]
1. **Luis:** ¿Quién anda ahí?
2. **Coco:** ¡Soy yo, tu dibujo!
3. {¿Qué hace Luis?: Saludar → cueva; Correr → bosque}

### [cueva]
- **Luis:** Seamos amigos.

### [bosque]
- Luis corrió hasta su casa.
\`\`\`

¿Quieres que añada más escenas?`;

function scratchFile(t, name) {
  const folder = mkdtempSync(join(tmpdir(), 'cuento-media-'));
  t.after(() => rmSync(folder, { recursive: true }));
  return join(folder, name);
}

/** The open story's guion and files. */
async function backupOf(page) {
  await press(page, /^Publicar$/);
  const files = unzipSync(readFileSync(await (await download(page, /Descargar una copia/)).path()));
  await page.keyboard.press('Escape');
  return Object.fromEntries(Object.entries(files).map(([path, bytes]) => [path.split('/')[1], bytes]));
}

/** A picture's size, and the pixels at some shares of it. */
const inspectPicture = (image, points) =>
  image.evaluate(async (image, points) => {
    await image.decode();
    const { naturalWidth: width, naturalHeight: height } = image;
    const context = new OffscreenCanvas(width, height).getContext('2d');
    context.drawImage(image, 0, 0);
    return {
      width,
      height,
      pixels: points.map(([x, y]) => [...context.getImageData(x * width, y * height, 1, 1).data]),
    };
  }, points);

test('a chat’s answer, a drawing and a voice become one file, which plays from disk and opens again', async (t) => {
  const page = await openPage(t, OPTIONS);
  await page.goto(server.page(markupAt('/dist'), STRICT));
  await press(page, /^Página en blanco/);
  await page.locator('.cm-content').click();
  await page.keyboard.press('ControlOrMeta+a');
  await paste(page, CHAT_ANSWER);
  await press(page.locator('.notice'), 'Cerrar');
  await lineWith(page, '¿Quién anda ahí?').click();

  await cutOut(page);
  await nameDrawing(page, 'Coco');

  await press(page, 'Grabar voces');
  await press(page, /^Siguiente/);
  await recordLine(page);
  await page.keyboard.press('Escape');

  await press(page, 'Renombrar');
  await page.getByLabel('¿A qué le cambias el nombre?').selectOption('cueva');
  await page.getByLabel('Nombre nuevo').fill('gruta');
  await press(page, 'Cambiar el nombre');
  await page.getByText('ahora se llama').waitFor();
  await lineWith(page, '[gruta').waitFor();
  await page.getByText('Todo en orden').waitFor();

  const written = await backupOf(page);
  assert.equal(strFromU8(written['voces.strings']), '"Coco: ¡Soy yo, tu dibujo!" = "voz-playa-1.mp3";\n');
  await press(page, /^Publicar$/);
  const file = scratchFile(t, 'cuento.html');
  await (await download(page, /^Página web/)).saveAs(file);
  assert.deepEqual(page.errors, []);

  const reader = await openPage(t, { ...OPTIONS, offline: true });
  const heard = await recordEvents(reader);
  await reader.addInitScript(() => {
    const { play } = HTMLMediaElement.prototype;
    HTMLMediaElement.prototype.play = function () {
      this.addEventListener('loadedmetadata', () => (window.voiceSeconds = this.duration));
      this.addEventListener('ended', () => (window.hasVoiceEnded = true));
      return play.call(this);
    };
  });
  await reader.goto(pathToFileURL(file).href);
  await untilStatus(reader, 'ready');
  await reader.locator('cuento-player button.primary').first().click();
  await reader.waitForFunction(() => window.hasVoiceEnded && window.voiceSeconds > 0.3);
  const { pixels } = await inspectPicture(reader.locator('img[alt=Coco]'), [
    [0, 0],
    [0.5, 0.14],
  ]);
  assert.deepEqual([pixels[0][3], pixels[1].every((value) => value > 235)], [0, true]);
  await toEnd(reader);
  assert.deepEqual(
    (await heard('cuento-step')).flatMap(({ step }) => step.text ?? step.ending ?? []),
    ['¿Quién anda ahí?', '¡Soy yo, tu dibujo!', 'Seamos amigos.', 'gruta'],
  );
  assert.deepEqual(reader.errors, []);

  const other = await openPage(t, OPTIONS);
  await other.goto(server.page(markupAt('/dist')));
  await pickFiles(other, textFile('cuento.html', readFileSync(file)));
  await other.getByText('Todo en orden').waitFor();
  const reopened = await backupOf(other);
  // Packing gives an `@id` to a guion that has none, so that its readers' saves outlive later edits.
  const [id, ...lines] = strFromU8(reopened['guion.txt']).split('\n');
  assert.match(id, /^@id el-monstruo-de-papel-/);
  assert.deepEqual({ ...reopened, 'guion.txt': strToU8(lines.join('\n')) }, written);

  await lineWith(other, '¡Soy yo, tu dibujo!').click();
  await other.keyboard.press('End');
  await other.keyboard.type(' ¡Hola!');
  await other.getByText('su grabación ya no suena').first().waitFor();
  await press(other, 'Grabar voces');
  await press(other, 'Sirve igual');
  await other.getByText('¡Grabada!').waitFor();
});

test('from file:, a drawing is mended, turned and undone, and a take outlives its dialog', async (t) => {
  const page = await openPage(t, OPTIONS);
  const file = scratchFile(t, 'taller.html');
  writeFileSync(file, `<!doctype html><html lang="es">${markupAt(pathToFileURL(join(PROJECT, 'dist')))}`);
  // As on a tablet, whose file inputs can open the camera.
  await page.addInitScript(() => (HTMLInputElement.prototype.capture = ''));
  await page.goto(pathToFileURL(file).href);
  await openGuion(page, '[playa]\nLuis: Hola');
  await press(page, 'Recortar');
  const [camera] = await Promise.all([page.waitForEvent('filechooser'), press(page, 'Hacer una foto')]);
  assert.equal(await camera.element().getAttribute('capture'), 'environment');
  await camera.setFiles(textFile('notas.jpg', 'Esto no es una foto.'));
  await page.getByText('«notas.jpg» no se puede abrir como foto').waitFor();
  await page.keyboard.press('Escape');

  const canvas = await cutOut(page);
  const untilMiddle = (alpha) =>
    canvas.evaluate(async (canvas, alpha) => {
      const middle = () =>
        canvas.getContext('2d').getImageData(canvas.width / 2, canvas.height / 2, 1, 1).data[3];
      for (const limit = Date.now() + 30_000; middle() !== alpha; await new Promise(requestAnimationFrame))
        if (Date.now() > limit) throw new Error(`Its alpha is ${middle()}, not ${alpha}.`);
    }, alpha);
  await untilMiddle(255);
  await canvas.click();
  await untilMiddle(0);
  await press(page, 'Recuperar');
  await canvas.click();
  await untilMiddle(255);
  await press(page, 'Borrar');
  await page.getByRole('dialog').getByRole('button', { name: 'Deshacer' }).click();
  await untilMiddle(0);
  await page.getByRole('slider').fill('60');
  await press(page, 'Girar');
  await press(page, 'Voltear');
  await nameDrawing(page, 'Coco');
  const { width, height, pixels } = await inspectPicture(page.locator('img[src^="blob:"]').first(), [
    [0.5, 0.5],
    [0.14, 0.5],
  ]);
  // It lies on its side, with its white face to the left and the hole that the brush made.
  assert.deepEqual(
    [width, height < width, pixels[0][3], pixels[1].every((value) => value > 235)],
    [800, true, 0, true],
  );

  await press(page, 'Grabar voces');
  await startSpeaking(page);
  await page.keyboard.press('Escape');
  await page.getByText('La grabación se guardó.').waitFor();
  await lineWith(page, '@voces es, voces.strings').waitFor();
});

test('a microphone that cannot be had is explained, and is let go after each take', async (t) => {
  const page = await openPage(t, OPTIONS);
  await page.addInitScript(() => {
    // As Safari's, once the player has sounded.
    navigator.audioSession = { type: 'playback' };
    const ask = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
    navigator.mediaDevices.getUserMedia = async (wanted) => {
      if (navigator.audioSession.type === 'playback') throw new DOMException('', 'InvalidStateError');
      if (window.failure) throw new DOMException('', window.failure);
      return (window.stream = await ask(wanted));
    };
  });
  await page.goto(server.page(markupAt('/dist')));
  await openGuion(page, '[playa]\nLuis: Hola');
  await press(page, 'Grabar voces');
  const failures = {
    NotAllowedError: 'no tiene permiso',
    NotFoundError: 'ningún micrófono',
    NotReadableError: 'no responde',
  };
  for (const [name, words] of Object.entries(failures)) {
    await page.evaluate((name) => (window.failure = name), name);
    await press(page, /^Grabar$/);
    await page.getByText(words).waitFor();
  }
  await page.evaluate(() => (window.failure = undefined));
  await recordLine(page);
  assert.deepEqual(await page.evaluate(() => [window.stream.active, navigator.audioSession.type]), [
    false,
    'playback',
  ]);

  await page.evaluate(() => Object.defineProperty(window, 'isSecureContext', { value: false }));
  await press(page, 'Repetir');
  await page.getByText('https://').waitFor();
  await press(page, 'Borrar la grabación');
  await page.getByRole('dialog').getByRole('button', { name: 'Deshacer' }).click();
  await page.getByText('¡Grabada!').waitFor();
});
