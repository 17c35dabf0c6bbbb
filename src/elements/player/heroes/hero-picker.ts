import { readHeroes, writeHeroes, type Hero } from '../../../reader/heroes.js';
import type { Sheet } from '../../../stage/feature-view.js';
import type { Part, Player } from '../player.js';
import type { Session } from '../store/session.js';
import { button } from '../views/buttons.js';
import { HeroDraft } from './hero-draft.js';
import { heroForm } from './hero-form.js';
import { heroStyles } from './hero-styles.js';

const PERSON = 'M12 12a4 4 0 1 0 0-8 4 4 0 0 0 0 8M4 21c1-8 15-8 16 0';

const personalisedIn = ({ story }: Session): string[] =>
  [...story.actors].flatMap(([key, { personalised }]) => (personalised ? key : []));

/** `@personalizar`: asks a reader for the heroes' looks and names before their first reading, and keeps them. */
class HeroPicker implements Part {
  readonly styles = [heroStyles];
  readonly views: Part['views'] = {
    'cover-buttons': ({ host, store }) => {
      const session = store.session!;
      const isKept = personalisedIn(session).some((key) => this.#heroesOf(session).has(key));
      return (
        isKept && button(PERSON, host.word('hero.change'), () => this.#ask(session, personalisedIn(session)))
      );
    },
  };

  readonly #player: Player;
  #open?: { sheet: Sheet; finish(): void };

  constructor(player: Player) {
    this.#player = player;
  }

  prepare(session: Session): void {
    if (personalisedIn(session).length) this.#apply(session);
  }

  beforeStart(session: Session): Promise<void> | void {
    const unasked = personalisedIn(session).filter((key) => !this.#heroesOf(session).has(key));
    if (unasked.length) return this.#ask(session, unasked);
  }

  /** However the sheet was closed, what it showed is the reader's choice. */
  hostUpdate(): void {
    const open = this.#open;
    if (!open || open.sheet === this.#player.store.state.sheet) return;
    this.#open = undefined;
    open.finish();
  }

  #heroesOf({ loaded }: Session): Map<string, Hero> {
    const { host } = this.#player;
    return readHeroes(host.records, loaded.id, host.storage);
  }

  async #ask(session: Session, keys: string[]): Promise<void> {
    const { host, store } = this.#player;
    for (const key of keys) {
      // Asked to start again while the reader is choosing: that start follows anyway.
      if (this.#open) return new Promise(() => {});
      const draft = new HeroDraft(session.loaded, key, this.#heroesOf(session).get(key), () =>
        host.requestUpdate(),
      );
      const sheet: Sheet = {
        title: () => host.word('hero.title'),
        render: () => heroForm(draft, host, () => store.update({ sheet: undefined })),
      };
      await new Promise<void>((finish) => {
        this.#open = { sheet, finish };
        store.update({ sheet });
      });
      draft.close();
      if (session !== store.session) return;
      writeHeroes(
        this.#heroesOf(session).set(key, draft.hero),
        host.records,
        session.loaded.id,
        host.storage,
      );
      this.#apply(session);
    }
  }

  #apply(session: Session): void {
    const heroes = [...this.#heroesOf(session)].filter(
      ([key]) => session.story.actors.get(key)?.personalised,
    );
    session.wording.names = new Map(heroes.flatMap(([key, { name }]) => (name ? [[key, name]] : [])));
    const looks = new Map(
      heroes.flatMap(([key, { look }]) => (look && !session.story.noArt ? [[key, look]] : [])),
    );
    session.loaded.pictures.recast(looks);
  }
}

export const createPart = (player: Player): Part => new HeroPicker(player);
