import { expect, fixture } from '@open-wc/testing';
import '../../src/index.ts';
import { DEFAULT_SETTINGS } from '../../src/reader/settings.ts';
import { all, heard, one, textOf, until, useSite } from './fake-site.js';

const mount = (attributes = 'open') => fixture(`<cuento-settings lang="es" ${attributes}></cuento-settings>`);
const control = (settings, name) => all(settings, 'label').find((it) => textOf(it) === name).control;
const stored = () => JSON.parse(localStorage.getItem('cuento:settings'));

async function press(settings, name) {
  (one(settings, `[aria-label="${name}"]`) ?? control(settings, name)).click();
  await settings.updateComplete;
}

async function change(settings, field, properties) {
  Object.assign(field, properties).dispatchEvent(new Event('change'));
  await settings.updateComplete;
}

/** Gives what the element then says. */
async function load(settings, text) {
  const transfer = new DataTransfer();
  transfer.items.add(new File([text], 'configuracion.json'));
  await change(settings, one(settings, '[type=file]'), { files: transfer.files });
  await until(() => one(settings, '.files .note'));
  return textOf(one(settings, '.files .note'));
}

describe('<cuento-settings>', () => {
  const site = useSite();

  it('is a closed disclosure alone, and whole with `open`', async () => {
    const settings = await mount('');
    expect(textOf(one(settings, 'details:not([open]) summary'))).to.equal('Configuración');
    settings.open = true;
    await settings.updateComplete;
    expect(all(settings, 'details')).to.have.length(0);
    expect(all(settings, '[part=setting]')).to.have.length(6);
    await expect(settings).to.be.accessible();
  });

  it('changes each setting, keeps it, and tells the page and the other elements', async () => {
    const [settings, other, changes] = [await mount(), await mount(), heard('cuento-settings-change')];
    for (const name of ['Sonido', 'Al tocar', 'Leer en voz alta', 'Enorme', 'Reducido'])
      await press(settings, name);
    await change(settings, control(settings, 'Idioma'), { value: 'es' });
    const chosen = {
      sound: false,
      dialogueTime: 'manual',
      readAloud: true,
      textSize: 'huge',
      language: 'es',
      motion: 'reduced',
    };
    expect(changes).to.have.length(6);
    expect(changes.at(-1)).to.eql({ settings: chosen });
    expect(stored()).to.eql({ version: 1, ...chosen });
    expect(['Sonido', 'Enorme', 'Normal'].map((name) => control(other, name).checked)).to.eql([
      false,
      true,
      false,
    ]);
  });

  it('takes seconds by button or typed, and refuses those out of range', async () => {
    const settings = await mount();
    for (const name of ['Tiempo fijo', 'Más tiempo']) await press(settings, name);
    expect(stored().dialogueTime).to.equal(6);
    const field = control(settings, 'segundos');
    await change(settings, field, { value: '0.5' });
    await press(settings, 'Menos tiempo');
    for (const value of ['', '0', '601', 'dos']) {
      await change(settings, field, { value });
      expect(textOf(one(settings, '#seconds-range'))).to.contain('hasta 600');
    }
    await change(settings, field, { value: '0.5' });
    expect(stored().dialogueTime).to.equal(0.5);
    await change(settings, field, { value: '900' });
    await press(settings, 'Más tiempo');
    expect([field.value, textOf(one(settings, '#seconds-range'))]).to.eql(['1', '']);
    await change(settings, field, { value: '2,5' });
    expect([stored().dialogueTime, field.value]).to.eql([2.5, '2,5']);
    await expect(settings).to.be.accessible();
  });

  it('keeps nothing with storage="none"', async () => {
    const settings = await mount('open storage="none"');
    await press(settings, 'Sonido');
    expect([settings.hub.settings.sound, stored()]).to.eql([false, null]);
  });

  it("offers a story's languages beside those of the controls", async () => {
    const settings = await mount();
    settings.languages = ['es', 'fr'];
    await settings.updateComplete;
    expect(all(settings, 'option').map(textOf)).to.eql([
      'El de la página',
      'Español',
      'English',
      'Português',
      'Français',
    ]);
  });

  it('refuses a bad file with its reason, changing nothing, and then loads a good one', async () => {
    const [settings, changes] = [await mount(), heard('cuento-settings-change')];
    const refusal = await load(settings, '{"version": 1, "sound": false, "textSize": "gigante"}');
    expect(refusal).to.contain('No se cambió nada').and.to.contain('"textSize" no puede ser "gigante"');
    expect([settings.hub.settings, changes]).to.eql([DEFAULT_SETTINGS, []]);
    expect(await load(settings, '{"version": 1, "sound": false}')).to.contain('¡Listo!');
    expect(control(settings, 'Sonido').checked).to.equal(false);
  });

  it("puts the site's defaults under the reader's choices", async () => {
    site.serve({ 'c.json': '{"version": 1, "sound": false, "textSize": "large"}' });
    await press(await mount(), 'Enorme');
    const settings = await mount('open src="/sitio/c.json"');
    await until(() => !settings.hub.settings.sound);
    expect(settings.hub.settings.textSize).to.equal('huge');
    expect(stored()).to.eql({ version: 1, textSize: 'huge' });
    settings.removeAttribute('src');
    await until(() => settings.hub.settings.sound);
  });

  it('tells the page of defaults that cannot be used', async () => {
    site.serve({ 'c.json': '{"version": 2, "sound": false}' });
    const errors = heard('cuento-error');
    const settings = await mount('src="/sitio/c.json"');
    await until(() => errors.length);
    expect([errors[0].code, settings.hub.settings.sound]).to.eql(['file.newer', true]);
  });

  describe('says why it cannot read aloud', () => {
    const real = Object.getOwnPropertyDescriptor(window, 'speechSynthesis');
    afterEach(() =>
      real ? Object.defineProperty(window, 'speechSynthesis', real) : delete window.speechSynthesis,
    );

    const voiced = { getVoices: () => [{}] };
    for (const [value, trouble, words] of [
      [undefined, undefined, /navegador no puede/],
      [{ getVoices: () => [] }, undefined, /ninguna voz/],
      [voiced, { reason: 'no-voice', language: 'en' }, /una voz en inglés/],
      [voiced, { reason: 'voice-stuck', language: 'es' }, /dejó de responder/],
      [voiced, undefined, /^$/],
    ]) {
      it(`${words}`, async () => {
        Object.defineProperty(window, 'speechSynthesis', { value, configurable: true });
        const settings = await mount();
        settings.hub.voiceTrouble = trouble;
        await press(settings, 'Leer en voz alta');
        expect(textOf(one(settings, '#voice'))).to.match(words);
      });
    }
  });
});
