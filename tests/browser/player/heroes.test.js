import { expect } from '@open-wc/testing';
import { pageHub } from '../../../src/reader/hub.ts';
import { button, mount, one, part, textOf, until, useBuiltArt, useSite } from './stagehand.js';

useSite();
useBuiltArt();

describe('@personalizar', () => {
  const GUION = '@id héroe\n@personalizar Ana\n[a]\nAna: Hola';
  const keyOf = (reader) => `cuento:heroes:["${reader}","héroe"]`;
  const open = (reader = 'uno') => mount(GUION, { attributes: `storage="${reader}"` });
  const pick = async (player, label) => {
    await until(() => one(player, `input[aria-label="${label}"]`));
    one(player, `input[aria-label="${label}"]`).click();
  };
  const untilHero = (player, name, drawing) =>
    until(() => textOf(part(player, 'speaker')) === `${name}:` && drawing.test(part(player, 'actor')?.alt));

  afterEach(() => pageHub().records.unstored.clear());

  it('asks before the first reading, keeps the hero for that reader alone, and can be changed', async () => {
    const player = await open();
    player.play();
    await pick(player, 'Niño con mochila');
    await pick(player, 'morena');
    expect(player.status).to.equal('ready');
    const name = one(player, '.hero [type=text]');
    name.value = '  <b>Leo $x';
    name.dispatchEvent(new Event('input'));
    button(player, 'Listo').click();
    await untilHero(player, '<b>Leo $x', /^<b>Leo \$x: un niño con mochila/);
    expect(part(player, 'actor').src).to.match(/^blob:/);
    expect(JSON.parse(localStorage[keyOf('uno')])).to.eql({
      version: 1,
      heroes: [{ actor: 'ana', name: '<b>Leo $x', look: { name: 'nino-mochila', options: ['piel morena'] } }],
    });
    player.remove();

    const again = await open();
    button(again, 'Cambiar de personaje').click();
    await pick(again, 'Ana');
    button(again, 'Listo').click();
    await until(() => !part(again, 'sheet'));
    again.play();
    await untilHero(again, '<b>Leo $x', /^<b>Leo \$x$/);
    again.remove();

    const other = await open('dos');
    other.play();
    await until(() => button(other, 'Cerrar'));
    button(other, 'Cerrar').click();
    await untilHero(other, 'Ana', /^Ana$/);
  });

  for (const [kind, stored] of [
    ['a newer release’s', '{"version":2,"heroes":[{"actor":"ana","name":"Zoe"}]}'],
    ['a damaged', '{"version":1,"heroes":[null,7,{"actor":3}]}'],
  ]) {
    it(`asks anew over ${kind} record`, async () => {
      localStorage[keyOf('uno')] = stored;
      const player = await open();
      player.play();
      await until(() => button(player, 'Listo'));
      button(player, 'Listo').click();
      await untilHero(player, 'Ana', /^Ana$/);
      expect(localStorage[keyOf('uno')] === stored).to.equal(stored.includes('"version":2'));
    });
  }
});
