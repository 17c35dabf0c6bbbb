import { expect, fixture } from '@open-wc/testing';
import { zipSync } from 'fflate';
import '../../src/index.ts';
import { setVote } from '../../src/reader/ratings.ts';
import { Progress } from '../../src/reader/progress.ts';
import { all, at, heard, one, textOf, until, useSite } from './fake-site.js';

const guion = (title, more = '') =>
  `${title && `@titulo ${title}`}\n${more}\n[inicio]\nAna: Hola.\n{¿Adónde?: Al mar = mar; A casa = casa}\n[mar]\nAna: Agua.\n[casa]\nAna: Sopa.`;
const index = (stories, version = 1) => JSON.stringify({ version, stories });
const listing = (...names) =>
  `<title>Index of /</title>${names.map((it) => `<a href="${it}">x</a>`).join('')}`;
const numbered = (count, more) =>
  Array.from({ length: count }, (_, n) => ({ src: `${n}.txt`, ...more?.(n) }));
const PICTURE = '<svg xmlns="http://www.w3.org/2000/svg" width="10" height="7"/>';

const titles = (library) => all(library, '[part=title]').map(textOf);

/** Resolves once the library has told of its stories, or of an error. */
async function mount(markup = '<cuento-library src="/sitio/"></cuento-library>') {
  const [loads, errors] = [heard('cuento-library-load'), heard('cuento-error')];
  const page = await fixture(`<main lang="es">${markup}</main>`);
  await until(() => loads.length + errors.length);
  const library = page.querySelector('cuento-library');
  await library.updateComplete;
  return { page, library, loads, errors, player: page.querySelector('cuento-player') };
}

async function type(library, text) {
  Object.assign(one(library, 'input'), { value: text }).dispatchEvent(new Event('input'));
  await library.updateComplete;
}

describe('<cuento-library>', () => {
  const site = useSite();

  it('keeps the age clear of the play button on a narrow card', async () => {
    site.serve({ 'index.json': index([{ src: 'a.txt', id: 'a', title: 'Uno', age: 10 }]) });
    const { library } = await mount('<cuento-library src="/sitio/" style="width:11em"></cuento-library>');
    const [age, play] = ['[part=age]', '.play'].map((it) => one(library, it).getBoundingClientRect());
    expect(age.right).to.be.at.most(play.left);
  });

  it('shows a card in the language that its story will open in', async () => {
    const translations = { en: { title: 'One' } };
    site.serve({
      'index.json': index([{ src: 'a.txt', id: 'a', title: 'Uno', translations }, { src: 'b.txt' }]),
      'b.txt': guion('Dos', '@traduccion en, en.strings'),
      'en.strings': '"Dos" = "Two";',
    });
    const { library } = await mount('<cuento-library src="/sitio/" lang="en-GB"></cuento-library>');
    expect(titles(library)).to.eql(['One', 'Two']);
    expect(one(library, '[part=title]').lang).to.equal('en');
    library.lang = 'pt';
    await until(() => `${titles(library)}` === 'Uno,Dos');
  });

  describe('finds stories', () => {
    it('in a whole index, without reading a guion', async () => {
      const story = { src: 'a%20b/guion.txt', id: 'a', title: '<b>Uno</b>', synopsis: 'Trata.', age: '7' };
      site.serve({ 'index.json': index([story]) });
      const { library, loads } = await mount();
      expect(textOf(one(library, '[part=card]'))).to.equal(
        '<b>Uno</b> Desde 7 años Trata. Sin votos todavía',
      );
      expect(loads).to.eql([{ stories: [{ ...story, src: at('a%20b/guion.txt'), age: 7 }] }]);
      expect(site.requests).to.eql(['index.json']);
    });

    it('in an index that a program writes', async () => {
      site.serve({ api: index([{ src: 'a.txt' }]), 'a.txt': guion('Uno') });
      const { library } = await mount('<cuento-library src="/sitio/api?tipo=cuentos"></cuento-library>');
      expect(titles(library)).to.eql(['Uno']);
    });

    for (const missing of [undefined, '<!doctype html><a href="otra/">Inicio</a>']) {
      it(`in a listing, where a missing file gets ${missing ? 'a page' : 'a 404'}`, async () => {
        const zip = zipSync({ 'guion.txt': new TextEncoder().encode(guion('Zip')) });
        const folders = ['faro/', 'cerrada/', 'fotos/', '../', '?C=N', 'https://example.org/x.txt'];
        site.serve(
          {
            '': listing('el_ni%C3%B1o.txt', 'notas.txt', 'LEEME.txt', 'a&amp;b.zip', ...folders),
            'el_niño.txt': guion(''),
            'notas.txt': 'Comprar pan.',
            'a&b.zip': zip,
            'faro/': listing('guion.txt', 'mar.png'),
            'faro/guion.txt': guion('Faro'),
            'cerrada/guion.txt': guion('Cerrada'),
            'fotos/': listing('mar.png'),
          },
          missing,
        );
        const { library, loads } = await mount();
        expect(titles(library)).to.eql(['el niño', 'Zip', 'Faro', 'Cerrada']);
        expect(loads.map(({ stories }) => stories.length)).to.eql([4]);
      });
    }

    it('in its links, also those added later', async () => {
      site.serve({ 'a.txt': guion('Uno'), 'b.txt': guion('') });
      const { library } = await mount('<cuento-library><a href="/sitio/a.txt">Leer</a></cuento-library>');
      library.append(Object.assign(document.createElement('a'), { href: '/sitio/b.txt', text: 'Dos' }));
      await until(() => titles(library).join() === 'Uno,Dos');
    });

    it('with the cover that is inside a zip', async () => {
      const bytes = (text) => new TextEncoder().encode(text);
      const zip = zipSync({ 'guion.txt': bytes(guion('Zip', '@portada p.svg')), 'p.svg': bytes(PICTURE) });
      site.serve({ 'index.json': index([{ src: 'a.zip' }]), 'a.zip': zip });
      const { library } = await mount();
      // WebKit gives an SVG on show its laid-out size as the natural one, so the size says only that it loaded.
      expect(one(library, 'img').src).to.match(/^blob:/);
      expect(one(library, 'img').naturalWidth).to.be.above(0);
    });

    it('anew when src changes, whichever answer comes last', async () => {
      let release;
      const late = new Promise((resolve) => (release = resolve));
      site.serve({ 'a.json': () => late, 'b.json': index([{ src: 'b.txt', id: 'b', title: 'Nuevo' }]) });
      const library = await fixture('<cuento-library src="/sitio/a.json"></cuento-library>');
      await until(() => site.requests.length);
      library.src = '/sitio/b.json';
      await until(() => titles(library).length);
      release(index([{ src: 'a.txt', id: 'a', title: 'Viejo' }]));
      await until(() => !site.pending);
      await library.updateComplete;
      expect(titles(library)).to.eql(['Nuevo']);
    });
  });

  describe('says what is wrong', () => {
    for (const [file, code, words] of [
      [index([], 2), 'index.newer', 'versión más nueva'],
      ['{"stories": [', 'index.not-json', 'no es JSON válido'],
      ['{"cuentos": []}', 'index.no-stories', '"stories"'],
      [undefined, 'index.missing', 'cuento index'],
      [() => new Response('', { status: 500 }), 'http-error', '500'],
    ]) {
      it(`${code}, and tries again`, async () => {
        site.serve({ 'index.json': file });
        const { library, errors } = await mount();
        expect(errors.map((it) => it.code)).to.eql([code]);
        expect(textOf(one(library, '[role=alert]'))).to.contain(words);
        await expect(library).to.be.accessible();
        site.serve({ 'index.json': index([{ src: 'a.txt', id: 'a', title: 'Uno' }]) });
        one(library, 'button').click();
        await until(() => titles(library).length);
      });
    }

    it('with one story, and shows the others', async () => {
      const stories = [{ src: 'falta.txt' }, null, { src: 'mal.txt' }, { src: 'bien.txt' }];
      const faulty = guion('Mal').replace('= mar', '= luna');
      site.serve({ 'index.json': index(stories), 'mal.txt': faulty, 'bien.txt': guion('Bien') });
      const { library } = await mount();
      expect(titles(library)).to.eql(['falta', 'Mal', 'Bien']);
      const [lost, wrong, skipped] = all(library, '[part=error]').map(textOf);
      expect(lost).to.contain('404');
      expect(wrong).to.contain('línea 5');
      expect(skipped).to.contain('"src" válido: 1');
      site.serve({ 'falta.txt': guion('Volvió') });
      one(library, '.retry').click();
      await until(() => titles(library)[0] === 'Volvió');
    });

    it('with a page in place of a guion, and learns its id once it is there', async () => {
      site.serve({ 'index.json': index([{ src: 'a.txt' }]) }, '<!doctype html>');
      const { library, loads } = await mount();
      site.serve({ 'a.txt': guion('Uno', '@id uno') });
      one(library, '.retry').click();
      await until(() => loads.length === 2);
      expect(loads[1].stories).to.eql([{ src: at('a.txt'), id: 'uno', title: 'Uno' }]);
    });

    it('with an empty folder', async () => {
      site.serve({ '': listing() });
      const { library } = await mount();
      expect(textOf(one(library, '[role=status]'))).to.equal('Todavía no hay cuentos aquí.');
    });
  });

  describe('with many stories', () => {
    it('reads only those on show, three at a time, and more on request', async () => {
      site.serve({ 'index.json': index(numbered(1000)) }, guion('Uno'));
      const { library, loads } = await mount();
      expect([titles(library).length, site.requests.length, site.mostAtOnce]).to.eql([12, 13, 3]);
      expect(loads[0].stories).to.have.length(1000);
      one(library, '.more').click();
      await until(() => library.shadowRoot.activeElement === all(library, '.open')[12]);
      expect(titles(library)).to.have.length(36);
    });

    it('searches titles and synopses, whatever their case and accents, also of unread guiones', async () => {
      site.serve(
        { 'index.json': index(numbered(30)), '29.txt': guion('El Niño', '@sinopsis Un volcán.') },
        guion('Otro'),
      );
      const { library } = await mount();
      await type(library, 'VOLCAN nino');
      await until(() => titles(library).join() === 'El Niño');
      await type(library, 'dragón');
      await until(() => textOf(one(library, '[role=status]')).includes('No hay cuentos con «dragón»'));
    });
  });

  describe('on a card', () => {
    beforeEach(() =>
      site.serve({ 'index.json': index([{ src: 'a.txt' }]), 'a.txt': guion('Uno', '@id uno') }),
    );

    it("shows this browser's votes, or the host's", async () => {
      const { library } = await mount();
      [5, 4, 0].forEach((stars, reading) => setVote(library.records, 'uno', reading, stars));
      library.hub.changed();
      await library.updateComplete;
      expect(textOf(one(library, '[part=rating]'))).to.equal('3,0 (3 votos)');
      library.setAttribute('ratings', '{"uno": {"total": 14, "count": 3}}');
      await library.updateComplete;
      expect(textOf(one(library, '[part=rating]'))).to.equal('4,7 (3 votos)');
    });

    it("shows the progress of the player's own reader", async () => {
      const { library, player } = await mount(
        '<cuento-library src="/sitio/"></cuento-library><cuento-player storage="ana"></cuento-player>',
      );
      const progress = new Progress(library.records, 'uno', 'ana');
      progress.addEnding('mar');
      progress.save({ checkpoints: [] });
      library.hub.changed();
      await library.updateComplete;
      expect(textOf(one(library, '[part=endings]'))).to.equal('Encontraste 1 de 2 finales');
      expect(textOf(one(library, '[part=bookmark]'))).to.equal('Leyendo');
      await expect(library).to.be.accessible();
      player.storage = 'luis';
      library.hub.changed();
      await library.updateComplete;
      expect(all(library, '[part=endings],[part=bookmark]')).to.have.length(0);
    });
  });

  describe('hands a story over', () => {
    const LIBRARY = '<cuento-library src="/sitio/"></cuento-library>';
    const choose = (library, position = 0) => {
      all(library, '.open')[position].focus();
      all(library, '.open')[position].click();
    };
    beforeEach(() =>
      site.serve({
        'index.json': index([{ src: 'a.txt?v=2' }, { src: 'b.txt', title: 'Del índice' }]),
        'a.txt': guion('Uno'),
        'b.txt': guion('Dos', '@id dos'),
      }),
    );

    it('under the id that a player finds by itself', async () => {
      const alone = heard('cuento-load');
      const { loads } = await mount(
        `${LIBRARY}<cuento-player src="/sitio/a.txt?v=2"></cuento-player><cuento-player src="/sitio/b.txt"></cuento-player>`,
      );
      await until(() => alone.length === 2);
      expect(loads[0].stories.map(({ id }) => id)).to.have.members(alone.map(({ storyId }) => storyId));
    });

    it('to the free player, with the focus, and takes both back', async () => {
      const { page, library, player } = await mount(
        `<cuento-player src="/sitio/b.txt"></cuento-player>${LIBRARY}<cuento-player></cuento-player>`,
      );
      const [free, selected] = [page.lastElementChild, heard('cuento-select')];
      choose(library);
      await until(() => textOf(free.shadowRoot.activeElement) === 'Empezar');
      expect(selected).to.eql([{ storyId: at('a.txt'), src: at('a.txt?v=2') }]);
      expect([free, player].map((it) => textOf(one(it, '[part=title]')))).to.eql(['Uno', 'Dos']);
      free.chosen.leave();
      await until(() => free.status === 'empty' && textOf(library.shadowRoot.activeElement) === 'Uno');
    });

    it('to the player that `for` names', async () => {
      const { page, library, player } = await mount(
        '<cuento-library src="/sitio/" for="b"></cuento-library><cuento-player></cuento-player><cuento-player id="b"></cuento-player>',
      );
      choose(library);
      await until(() => page.lastElementChild.status === 'ready');
      expect(player.status).to.equal('empty');
    });

    it('to that player even if it has a story, which it gets back', async () => {
      site.serve({ 'propio.txt': guion('Propio') });
      const { library, player } = await mount(
        '<cuento-library src="/sitio/" for="b"></cuento-library><cuento-player id="b" src="/sitio/propio.txt"></cuento-player>',
      );
      const title = () => textOf(one(player, '[part=title]'));
      await until(() => title() === 'Propio');
      choose(library);
      await until(() => title() && title() !== 'Propio');
      player.chosen.leave();
      await until(() => title() === 'Propio');
    });

    it('to a player of its own where the page has none', async () => {
      const { library } = await mount();
      choose(library, 1);
      await until(() => textOf(one(library, 'cuento-player')?.shadowRoot.activeElement) === 'Empezar');
      expect(one(library, 'ul').offsetHeight).to.equal(0);
      one(library, 'cuento-player').chosen.leave();
      await until(() => textOf(library.shadowRoot.activeElement) === 'Del índice');
      expect(all(library, 'cuento-player')).to.have.length(0);
    });

    it('unless the page cancels it', async () => {
      const { page, library, player } = await mount(`${LIBRARY}<cuento-player></cuento-player>`);
      page.addEventListener('cuento-select', (event) => event.preventDefault());
      choose(library);
      await library.updateComplete;
      expect(library.hub.chosen.has(player)).to.equal(false);
    });
  });
});
