import { execFileSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, before } from 'node:test';
import { useBrowser } from './browser.js';
import { PROJECT, startServer } from './server.js';

/** The demo's page of the workshop, with the built scripts and the shipped stories, indexed. */
export async function serveWorkshop() {
  const root = mkdtempSync(join(tmpdir(), 'cuento-workshop-'));
  for (const folder of ['dist', 'cuentos'])
    cpSync(join(PROJECT, folder), join(root, folder), { recursive: true });
  execFileSync(process.execPath, ['--import', 'tsx', 'src/cli/main.ts', 'index', join(root, 'cuentos')], {
    cwd: PROJECT,
    stdio: 'ignore',
  });
  const routes = {
    '/taller.html': readFileSync(join(PROJECT, 'demo/taller.html')),
    '/icono.svg': '<svg xmlns="http://www.w3.org/2000/svg"/>',
  };
  const server = await startServer({ root, routes });
  return {
    ...server,
    url: `${server.origin}/taller.html`,
    close() {
      server.close();
      rmSync(root, { recursive: true });
    },
  };
}

/** One server and one browser for a test file. */
export function useWorkshop() {
  const server = {};
  const openPage = useBrowser();
  before(async () => Object.assign(server, await serveWorkshop()));
  after(() => server.close());
  async function openWorkshop(test, options) {
    const page = await openPage(test, { reducedMotion: 'reduce', ...options });
    await page.goto(server.url);
    return page;
  }
  return { server, openPage, openWorkshop };
}

export const download = async (page, button) =>
  (await Promise.all([page.waitForEvent('download'), press(page, button)]))[0];

export const press = (page, name) => page.getByRole('button', { name }).first().click();

export const showTab = (page, name) => page.getByRole('tab', { name }).click();

export const textFile = (name, contents) => ({
  name,
  mimeType: 'application/octet-stream',
  buffer: Buffer.from(contents),
});

export const pickFiles = (page, ...files) => page.locator('input[type=file]').first().setInputFiles(files);

/** The guion's line with this text. Only the lines in sight are in the page. */
export const lineWith = (page, hasText) => page.locator('.cm-line', { hasText });

export async function openGuion(page, text) {
  await pickFiles(page, textFile('guion.txt', text));
  await page.locator('.cm-content').waitFor();
}

export const paste = (page, text) =>
  page.locator('.cm-content').evaluate((editor, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', text);
    editor.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }));
  }, text);

export const untilSaved = (page) => page.locator('.keeping.saved').waitFor();

/** A story whose every scene leads to the next two. */
export const longStory = (scenes) =>
  Array.from({ length: scenes }, (_, at) => {
    const ways =
      at < scenes - 2 ? `{¿Y ahora?: Seguir=escena${at + 1}; Saltar=escena${at + 2}}` : '@final Fin';
    return `[escena${at}, playa.svg]\n(Luna, caminar, ${100 + (at % 800)}, 500)\nLuna: Esta es la escena ${at}.\nEl viento sopla.\n${ways}\n`;
  }).join('\n');
