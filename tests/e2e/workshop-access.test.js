import assert from 'node:assert/strict';
import { test } from 'node:test';
import axe from 'axe-core';
import { lineWith, press, showTab, useWorkshop } from '../support/workshop.js';

const { openWorkshop } = useWorkshop();

for (const [width, colorScheme] of [
  [360, 'light'],
  [1100, 'dark'],
]) {
  test(`every screen passes axe and fits at ${width} px, ${colorScheme}`, async (t) => {
    const page = await openWorkshop(t, { viewport: { width, height: 720 }, colorScheme });
    await page.evaluate(axe.source);
    const audit = async (landmark) => {
      await landmark.waitFor();
      const found = await page.evaluate(async () => {
        const { violations } = await window.axe.run();
        const faults = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
        // An actor's name tag may be wider than the actor.
        const root = document.querySelector('cuento-workshop').shadowRoot;
        for (const button of root.querySelectorAll('button:not(.drag-layer *)'))
          if (button.scrollWidth > button.clientWidth) faults.push(`clipped: ${button.textContent.trim()}`);
        return document.documentElement.scrollWidth > innerWidth ? [...faults, 'too wide'] : faults;
      });
      assert.deepEqual(found, []);
    };

    await audit(page.getByText('O cambia uno ya hecho'));
    await press(page, /^Aventura/);
    await lineWith(page, '[playa').click();
    await page.keyboard.press('End');
    await page.keyboard.type('\n(Luna, bialar)');
    await audit(page.getByRole('button', { name: 'Cambiar por' }));
    await showTab(page, 'Escenario');
    await audit(page.locator('.drag-layer'));
    await page.keyboard.press('ArrowRight');
    await audit(page.locator('.node.warning'));
    await page.keyboard.press('ArrowRight');
    await audit(page.getByRole('button', { name: 'Chispa' }));
    for (const opener of [/^Lobo$/, 'Publicar', 'Ayuda']) {
      await press(page, opener);
      await audit(page.getByRole('dialog'));
      await page.keyboard.press('Escape');
    }
    await press(page, 'Mis cuentos');
    await audit(page.getByRole('heading', { name: 'Tus cuentos' }));
  });
}
