import type { ReactiveController } from 'lit';
import type { Dictionary } from '../../../words/dictionary/dictionary.js';
import { newGame } from '../../../words/game/game.js';
import type { Game } from '../../../words/game/model.js';
import type { WordsHost } from '../host.js';
import { LocalConnection } from '../local-connection.js';
import { defaultName, wordsOf } from '../locales/index.js';
import { acceptedWords, gameSaver, keepAcceptedWords, savedGame } from '../records.js';
import type { Materials, WordsStore } from '../store.js';

/** Begins, saves and resumes the games that are played at this screen. */
export class LocalGames implements ReactiveController {
  readonly #host: WordsHost;
  readonly #store: WordsStore;
  /** The game to show as soon as the materials are there. */
  #next?: (materials: Materials) => Game;
  #owner?: string;

  constructor(host: WordsHost, store: WordsStore) {
    this.#host = host;
    this.#store = store;
  }

  hostUpdate(): void {
    const { storage, tiles, board } = this.#host;
    const owner = JSON.stringify([storage, tiles, board]);
    if (owner !== this.#owner) this.#resume();
    this.#owner = owner;

    const { screen, materials } = this.#store.state;
    if (screen !== 'starting' || !materials || !this.#next) return;
    this.#open(this.#next(materials), materials.dictionary);
    this.#next = undefined;
  }

  begin(): void {
    const word = wordsOf(this.#host);
    const entrants = this.#store.state.entrants.map((entrant, seat, all) => ({
      level: entrant.level,
      name: (!entrant.level && entrant.name.trim()) || defaultName(word, all, seat),
    }));
    this.#next = ({ rules }) => newGame(entrants, rules);
    this.#store.show('starting');
  }

  #resume(): void {
    const game = savedGame(this.#host);
    this.#store.leave();
    if (!game || game.result) return;
    this.#next = () => game;
    this.#store.show('starting');
  }

  #open(game: Game, teachers: Dictionary): void {
    const host = this.#host;
    const saveGame = gameSaver(host);
    let acceptedCount = game.accepted.length;
    const save = (now: Game): void => {
      saveGame(now);
      const fresh = now.accepted.slice(acceptedCount);
      if (fresh.length) keepAcceptedWords(host, [...acceptedWords(host), ...fresh]);
      acceptedCount = now.accepted.length;
    };
    const has = (word: string): boolean => teachers.has(word) || acceptedWords(host).includes(word);
    save(game);
    this.#store.play(new LocalConnection(game, { ...teachers, has }, save));
  }
}
