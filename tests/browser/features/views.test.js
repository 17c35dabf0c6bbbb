import { expect, fixture, html, waitUntil } from '@open-wc/testing';
import '../../../src/index.ts';

const until = (condition) => waitUntil(condition, `${condition}`, { timeout: 30_000 });

const PARTY = `@objeto poción, jugo.svg, cura 20
@objeto pluma, pluma.svg, fuerza 5, veneno 100, secreto 9
@objeto <b>caja</b>
@luchador Nara, vida 40, ataque 5
@luchador Bombón, vida 36
@luchador Catarro, vida 40, ataque 2
[crater, crater.svg]`;

/** A player, and ways to look into it and to hurry it on to a step. */
async function open(guion, lang = 'es') {
  const files = new Map(
    ['jugo', 'pluma', 'nara', 'bombon', 'catarro', 'crater'].map((name) => [
      `${name}.svg`,
      `/cuentos/volcan/${name}.svg`,
    ]),
  );
  const player = await fixture(
    html`<cuento-player
      storage="none"
      seed="1"
      lang=${lang}
      .files=${files}
      .guion=${guion}
    ></cuento-player>`,
  );
  const all = (selector) => [...player.shadowRoot.querySelectorAll(selector)];
  const texts = (selector) => all(selector).map(({ textContent }) => textContent.replace(/\s+/g, ' ').trim());
  let step;
  player.addEventListener('cuento-step', ({ detail }) => (step = detail.step));
  player.play();

  async function reach(wanted) {
    await until(() => [step?.type, step?.event].includes(wanted) || player.next());
    player.pause();
    await player.updateComplete;
  }

  async function find(selector) {
    await until(() => all(selector).length);
    return all(selector)[0];
  }

  async function expectUsable() {
    // WebKit lists a new element's fade only from the next frame on.
    await new Promise(requestAnimationFrame);
    await until(() => player.shadowRoot.getAnimations().every(({ playState }) => playState !== 'running'));
    await expect(player).to.be.accessible();
    for (const control of all('button,input').filter(({ offsetWidth }) => offsetWidth)) {
      expect(Math.min(control.offsetWidth, control.offsetHeight), control.outerHTML).to.be.at.least(44);
    }
  }

  return { player, all, texts, reach, find, expectUsable };
}

describe('a question to type an answer to', () => {
  it('sends what is typed, as text, and the score shows at the end', async () => {
    const { texts, all, reach, find, expectUsable } = await open(
      '@variable t = ""\n@variable n = 5\n@puntaje n, de 10, aprueba 6\n[p, crater.svg]\n@preguntar t, ¿Quién?\nHola, $t',
    );
    await reach('ask');
    await expectUsable();
    (await find('.typed input')).value = '<i>$n</i>';
    await until(() => all('.typed button')[0]?.click() ?? !all('.typed').length);
    await reach('narrate');
    expect(texts('[part=narration]')).to.eql(['Hola, <i>$n</i>']);
    await reach('end');
    await find('[part=score]');
    expect(texts('[part=score]')).to.eql(['Tu puntaje 5 de 10 Necesitas 6. ¡Inténtalo otra vez!']);
    await expectUsable();
  });
});

describe('the bag', () => {
  const GUION = `${PARTY}\n@dar poción, 2\n@dar pluma\n@dar <b>caja</b>\n@poner vida de Nara = 9\n{¿Y?: Otra vez=crater}`;

  it('shows a reward with pictures and counts, and a stand-in for a missing picture', async () => {
    const { texts, all, reach, expectUsable } = await open(GUION);
    await reach('reward');
    await until(() => all('.prize img').length === 2);
    expect(texts('.prize')).to.eql(['×2 poción', 'pluma', '< <b>caja</b>']);
    await expectUsable();
  });

  it('opens at any time, and says when its things can be used', async () => {
    const { texts, all, reach, find } = await open(GUION, 'en');
    await reach('reward');
    (await find('.bag')).click();
    await find('[part=bag]');
    expect(texts('.sheet-body > p')).to.eql([
      'For now you can only look. Go on with the story, and use your things when it is your turn to choose.',
    ]);
    expect(texts('[part=bag] button:disabled')).to.eql(['Take up pluma']);
    expect(all('[part=bag] button:enabled')).to.eql([]);
    expect(texts('[part=bag] small')).to.eql(['Nobody needs healing now.']);
  });

  it("shows the party's state, and heals while a decision waits", async () => {
    const { texts, reach, find, expectUsable } = await open(GUION);
    await reach('decision');
    (await find('.bag')).click();
    expect((await find('[part=party] .life.low')).getAttribute('aria-label')).to.equal('Vida: 9 de 40');
    expect(texts('[part=bag] .stats')).to.eql(['Cura 20', 'Fuerza 5Veneno 100%', '']);
    await expectUsable();
    (await find('[part=bag] button')).click();
    await reach('use');
    expect(texts('[part=narration],.sheet')).to.eql(['Nara recupera 20 de vida con poción.']);
  });
});

describe('a battle', () => {
  it('has the enemy above the party, with life as a coloured bar and a number, and ailments', async () => {
    const { player, texts, all, reach, find, expectUsable } = await open(
      `${PARTY}\n@compañero Bombón\n@dar pluma\n@poner vida de Bombón = 8\n@batalla Catarro`,
    );
    const colour = (selector, property) => getComputedStyle(all(selector)[0])[property];
    await reach('turn');
    const [nara, catarro, bombon] = all('.plate').map((plate) => plate.getBoundingClientRect());
    expect(catarro.bottom).to.be.below(Math.min(nara.top, bombon.top));
    expect(texts('.plate')).to.eql(['Nara 40/40', 'Catarro 40/40', 'Bombón 8/36']);
    expect([colour('.well', 'fill'), colour('.low', 'fill')]).to.eql([
      'rgb(47, 174, 91)',
      'rgb(255, 198, 26)',
    ]);
    await expectUsable();

    // They are the player's own options, whose words a voice can mark, with a picture added.
    expect(all('[part=option] > span[lang]')).to.have.length(2);
    await until(() =>
      getComputedStyle(all('[part=option]')[1], '::before').backgroundImage.includes('pluma'),
    );
    all('[part=option]')[1].click();
    await reach('wield');
    await reach('turn');
    player.choose(0);
    await player.updateComplete;
    expect(all('.champion')[0].getAnimations()).to.not.eql([]);
    expect(texts('.enemy .pop')).to.eql(['−10']);
    await reach('ailment');
    expect(texts('.enemy .tag')).to.eql(['Veneno']);

    await until(() => all('.enemy.spent').length || (player.choose(0), player.next()));
    player.pause();
    await find('.enemy .none');
    expect(colour('.enemy .none svg', 'backgroundColor')).to.equal('rgb(224, 54, 44)');
  });
});
