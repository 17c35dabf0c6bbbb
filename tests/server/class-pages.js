// A teacher's page and a pupil's, as people use them.
import { readFileSync } from 'node:fs';
import { startCuentoServer } from '../support/cuento-server.js';
import { startServer } from '../support/server.js';

const AXE = readFileSync(new URL(import.meta.resolve('axe-core/axe.min.js')), 'utf8');

export const PROJECTOR = { viewport: { width: 1366, height: 650 }, reducedMotion: 'reduce' };
export const PHONE = {
  viewport: { width: 375, height: 553 },
  reducedMotion: 'reduce',
  hasTouch: true,
  locale: 'es',
};

export const button = (page, name) => page.getByRole('button', { name, exact: true }).first();
export const sees = (page, text) => page.getByText(text).filter({ visible: true }).first().waitFor();
export const optionOf = (page, text) => page.locator('[part=option]', { hasText: text });

/** A school's site, which serves these routes beside the project's files, and a server that allows it. */
export async function startSchool(t, routes, settings) {
  const site = await startServer({ routes });
  const server = await startCuentoServer({ origins: site.origin, ...settings });
  t.after(() => Promise.all([server.close(), site.close()]));
  return { site, server };
}

/** Gives the code, and leaves the dialog open. */
export async function readInClass(teacher, name = 'Leer en clase') {
  await button(teacher, name).click();
  await teacher.locator('.room-code').waitFor();
  return (await teacher.locator('.room-code b').allTextContents()).join('');
}

/** With no code, the address gave one. */
export async function joinAs(pupil, name, code) {
  await pupil.getByLabel('Tu nombre').fill(name);
  if (code) await pupil.getByLabel('Código de la clase').fill(code);
  await button(pupil, 'Entrar').tap();
}

export async function accessibilityFaults(page) {
  await page.evaluate(AXE);
  const { violations } = await page.evaluate(() => window.axe.run('cuento-pupil, cuento-player'));
  return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
}
