import { css } from 'lit';
import { unlessStalled } from '../../../files/patience.js';
import { SeatRecords } from '../../../online/seat-records.js';
import { serverUrl } from '../../../online/server-url.js';
import type { Part, Player } from '../player.js';
import { button } from '../views/buttons.js';
import { tool } from '../views/tool.js';
import type { Classroom } from './classroom.js';
import { PEOPLE } from './icons.js';
import { classWords } from './locales/index.js';

const styles = css`
  /* A narrower bar is full, and the cover and the transcript have the button too. */
  @container (max-width: 30em) {
    .class-tool {
      display: none;
    }
  }
`;

/** With a `server`, offers to read in class. Most readers never do, so the class's own code comes when asked for. */
class ClassOffer implements Part {
  readonly styles = [styles];
  readonly views: Part['views'] = {
    'cover-buttons': () => this.#isOffered && this.#button(),
    'transcript-buttons': () => this.#seats && this.#button(),
    'bar-end': ({ host }) =>
      this.#isOffered && tool(PEOPLE, classWords(host)('readInClass'), this.#open, { kind: 'class-tool' }),
    stage: () => this.#classroom?.onStage(),
    answers: () => this.#classroom?.answers(),
    'before-question': () => this.#classroom?.besidePlainAnswers(),
  };

  readonly #player: Player;
  /** The server and the reader that `#seats` are of. */
  #owner?: string;
  #server = '';
  #seats?: SeatRecords;
  #classroom?: Classroom;

  constructor(player: Player) {
    this.#player = player;
  }

  get #isOffered(): boolean {
    return !!this.#seats && !this.#classroom?.isOn;
  }

  /** A class outlasts its story, so it is left alone while a library has none open. */
  hostUpdate(): void {
    const { host, store } = this.#player;
    const server = host.server ?? host.chosen?.server;
    const owner = JSON.stringify([server, host.storage]);
    if (owner === this.#owner || !store.session || !host.isConnected) return;
    this.#owner = owner;
    this.#classroom?.stop();
    this.#seats = undefined;
    if (server === undefined) return;
    this.#server = serverUrl(server);
    this.#seats = new SeatRecords(host.records, 'teacher', this.#server, host.storage);
    if (this.#seats.current()) void this.#use((classroom) => classroom.comeBack());
  }

  hostConnected(): void {
    this.#player.host.requestUpdate();
  }

  hostDisconnected(): void {
    this.#classroom?.stop();
    this.#owner = undefined;
  }

  #button(): unknown {
    return button(PEOPLE, classWords(this.#player.host)('readInClass'), this.#open);
  }

  #open = (): Promise<void> => this.#use((classroom) => classroom.open());

  async #use(action: (classroom: Classroom) => unknown): Promise<void> {
    const { store } = this.#player;
    const owner = this.#owner;
    try {
      const { Classroom } = await unlessStalled(import('./classroom.js'));
      this.#classroom ??= new Classroom(this.#player);
    } catch (error) {
      return store.setOutage('class', { key: 'download-failed', error, retry: () => this.#use(action) });
    }
    store.setOutage('class');
    if (owner !== this.#owner) return;
    this.#classroom.useServer(this.#server, this.#seats!);
    action(this.#classroom);
  }
}

export const createPart = (player: Player): Part => new ClassOffer(player);
