// The shortcode and the include, built by the real Hugo and Jekyll into a site under a folder, and read in Chromium.
import assert from 'node:assert/strict';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { recordEvents, toEnd, useBrowser } from '../support/browser.js';
import { folderWith } from '../support/command.js';
import { PROJECT, startServer } from '../support/server.js';
import { run } from './programs.js';

const openPage = useBrowser();

/** All that Markdown, smart quotes or HTML would change. */
const LINES = ['"Hola" -- <b>a</b> & _b_ &amp; </pre> ¿qué?', 'Con sangría...'];
const GUION = `# Un comentario\n[bosque]\nLobo: ${LINES[0]}\n\n    ${LINES[1]}\n{¿Y?: A=a}\n\n[a]\n@final Fin\n`;

async function linesRead(t, root) {
  const server = await startServer({ root });
  t.after(server.close);
  const page = await openPage(t);
  const heard = await recordEvents(page);
  const missed = [];
  page.on('response', (response) => response.status() === 404 && missed.push(response.url()));
  await page.goto(`${server.origin}/blog/entrada/`);
  const players = await page.locator('cuento-player').all();
  for (const player of players) await toEnd(player);
  // With no index, the author's own pictures are looked for beside the built-in ones.
  const isGuess = (url) => /\/entrada\/.*(lobo|bosque)/i.test(url);
  const errors = page.errors.filter((error) => !error.includes('404'));
  assert.deepEqual([...errors, ...missed.filter((url) => !isGuess(url))], []);
  return (await heard('cuento-step')).flatMap(({ step }) => step.text ?? []);
}

function blog(t, program, files, dist) {
  const folder = folderWith(t, files);
  cpSync(join(PROJECT, 'demo', program), folder, { recursive: true });
  cpSync(join(PROJECT, 'dist'), join(folder, dist), { recursive: true });
  return folder;
}

test('Hugo plays a story from static/, one beside its page and one written in it', async (t) => {
  const post = `{{< cuento "/cuentos/a.txt" />}}\n\n{{< cuento src="b.txt" lang="en" />}}\n\n{{< cuento >}}\n${GUION}{{< /cuento >}}`;
  const files = {
    'config.toml': 'baseURL = "https://example.org/blog/"',
    'layouts/_default/single.html': '<!doctype html><meta charset="utf-8">{{ .Content }}',
    'content/entrada/index.md': `---\ntitle: a\n---\n${post}`,
    'content/entrada/b.txt': '@dibujos no\n[a]\nJunto',
    'static/cuentos/a.txt': '@dibujos no\n[a]\nAparte',
  };
  const folder = blog(t, 'hugo', files, 'static/cuento');
  run('hugo', ['--minify', '--destination', 'public/blog'], { cwd: folder });
  assert.deepEqual(await linesRead(t, join(folder, 'public')), ['Aparte', 'Junto', ...LINES]);
});

test('Jekyll plays a story from a file and one written in the post', async (t) => {
  const post = `{% include cuento.html src="/cuentos/a.txt" %}\n\n{% capture guion %}\n${GUION}{% endcapture %}\n{% include cuento.html guion=guion %}`;
  const files = {
    '_config.yml': 'baseurl: /blog',
    '_layouts/page.html': '<!doctype html><meta charset="utf-8">{{ content }}',
    'entrada.md': `---\nlayout: page\npermalink: /entrada/\n---\n${post}`,
    'cuentos/a.txt': '@dibujos no\n[a]\nAparte',
  };
  const folder = blog(t, 'jekyll', files, 'cuento');
  run('jekyll', ['build', '--destination', '_site/blog'], { cwd: folder });
  assert.deepEqual(await linesRead(t, join(folder, '_site')), ['Aparte', ...LINES]);
});
