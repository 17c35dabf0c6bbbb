// Takes the README's picture from the built files, playing the README's own guion.
import { readFileSync } from 'node:fs';
import { launch, untilStatus } from '../tests/support/browser.js';
import { startServer } from '../tests/support/server.js';

const [, guion] = /```guion\n(.*?)```/s.exec(readFileSync('README.md', 'utf8'));
const server = await startServer({ routes: { '/guion.txt': guion } });
const browser = await launch();
const page = await browser.newPage({ viewport: { width: 760, height: 700 }, reducedMotion: 'reduce' });
await page.addInitScript(() => (localStorage['cuento:settings'] = '{"version":1,"dialogueTime":"manual"}'));
await page.goto(
  server.page('<script src="/dist/cuento.js"></script><cuento-player src="guion.txt" autoplay>'),
);
await untilStatus(page, 'playing');
await page.getByText('¿Adónde vas?').click();
await page.getByText('grandes').waitFor();
await page.waitForTimeout(3000);
await page.locator('[part=stage]').screenshot({ path: 'docs/screenshot.png' });
await browser.close();
server.close();
