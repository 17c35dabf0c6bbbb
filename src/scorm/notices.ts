import { inLanguage } from '../sharing/words.js';

const es = {
  review: 'Estás repasando: nada de lo que hagas ahora se guarda ni cambia tu nota.',
  unsent: 'No se pudo guardar en el aula virtual. No cierres esta página: seguimos intentándolo.',
  sent: 'Ya se guardó en el aula virtual.',
  'too-long': 'Este cuento es muy largo para guardar tu lugar. Si sales ahora, repetirás una parte.',
};
const en: typeof es = {
  review: 'You are reviewing: nothing that you do now is recorded or changes your grade.',
  unsent: 'Your work could not be saved to the course. Keep this page open: we are still trying.',
  sent: 'Your work is saved to the course now.',
  'too-long': 'This story is too long to keep your place. If you leave now, you will repeat a part.',
};
const pt: typeof es = {
  review: 'Você está revisando: nada do que fizer agora é salvo nem muda sua nota.',
  unsent: 'Não foi possível salvar no curso. Não feche esta página: continuamos tentando.',
  sent: 'Agora está salvo no curso.',
  'too-long': 'Esta história é longa demais para guardar seu lugar. Se sair agora, repetirá uma parte.',
};

export type Notice = keyof typeof es;

const LOOKS = `box-sizing: border-box; margin: 0; padding: 0.4em 0.8em; text-align: center;
font: 600 15px/1.25 system-ui, sans-serif; color: #33254d;`;
/** In a short, wide window the words are beside the picture, and stay clear. */
const OVER_PICTURE = `position: fixed; top: 0; left: 0; z-index: 1000; width: max(55vw, 100vmin);
pointer-events: none;`;
const COLOURS: Record<Notice, string> = {
  review: '#cfe6ff',
  unsent: '#ffc9c2',
  sent: '#bdf2cf',
  'too-long': '#ffe49a',
};

/** One line for the learner, at the top of the page. */
export class NoticeBar {
  readonly #bar = document.createElement('div');
  #notice?: Notice;

  constructor(private readonly player: HTMLElement) {
    this.#bar.setAttribute('role', 'alert');
    document.body.prepend(this.#bar);
  }

  /** With nothing, it removes the notice. */
  show(notice?: Notice): void {
    if (notice === this.#notice) return;
    this.#notice = notice;
    if (!notice) return this.#bar.replaceChildren();
    const words = inLanguage({ es, en, pt }, document.documentElement.lang || 'es');
    const line = Object.assign(document.createElement('p'), { textContent: words[notice] });
    // One that comes in the middle of a story lies over its picture, so that no button moves.
    const place = notice === 'review' ? '' : OVER_PICTURE;
    line.style.cssText = `${LOOKS} background: ${COLOURS[notice]}; ${place}`;
    this.#bar.replaceChildren(line);
    if (place) return;
    new ResizeObserver(() =>
      this.player.style.setProperty('--cuento-max-height', `calc(100svh - ${line.offsetHeight}px - 1rem)`),
    ).observe(line);
  }
}
