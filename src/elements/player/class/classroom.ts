import { answerStyles } from '../../../answers/styles.js';
import { ClassSeat } from '../../../online/class-seat.js';
import type { SeatRecords } from '../../../online/seat-records.js';
import type { Sheet } from '../../../stage/feature-view.js';
import { BriefGuard } from '../../brief-guard.js';
import { invitationStyles } from '../../joining.js';
import type { Player } from '../player.js';
import { invitationTo, type Invitation } from './invitation.js';
import { classWords } from './locales/index.js';
import { badgeStyles, badgeView } from './views/badge.js';
import { ballotStyles, ballotView, besidePlainAnswers, statusOnStage } from './views/ballot.js';
import type { ClassContext, SheetState } from './views/context.js';
import { sheetStyles } from './views/sheet-styles.js';
import { sheetView } from './views/sheet.js';
import { Voting, type TeacherSeat } from './voting.js';

/** Closing a vote, or asking to delete something, puts another button under the finger. */
const GUARD_MS = 700;

/** The teacher's side of reading in class: the seat in the room, the dialog's state, and what the views may ask. */
export class Classroom {
  readonly #player: Player;
  readonly #voting: Voting;
  readonly #guard = new BriefGuard(GUARD_MS, () => this.#player.host.requestUpdate());
  #seat?: TeacherSeat;
  #invitation?: Invitation;
  #sheetState: SheetState = { tab: 'class' };

  readonly #sheet: Sheet = {
    fills: true,
    title: () => classWords(this.#player.host)('readInClass'),
    render: () => sheetView(this.#context),
  };

  constructor(player: Player) {
    this.#player = player;
    this.#voting = new Voting(player, this.#guard, () => this.#seat);
    // The store forgets its state with each story.
    player.store.on('ready', () => player.store.update({ isInClass: this.isOn }));
    for (const styles of [badgeStyles, ballotStyles, invitationStyles, sheetStyles, answerStyles])
      player.host.addStyles(styles);
  }

  get isOn(): boolean {
    return !!this.#seat && (!!this.#seat.link || this.#seat.isEntering);
  }

  useServer(server: string, records: SeatRecords): void {
    if (records !== this.#seat?.records) this.#seat = new ClassSeat(server, records, () => this.#changed());
  }

  /** Shows the dialog, with this browser's last class if the server still has it, or else a new one. */
  async open(): Promise<void> {
    const seat = this.#seat!;
    this.#showSheet('class');
    if (this.isOn) return;
    const name = this.#playerName;
    const [last] = seat.records.all();
    if (last) await seat.enter({ ...last, name });
    const isGone = !seat.records.all().some(({ secret }) => secret === last?.secret);
    if (isGone && seat === this.#seat)
      await seat.enter({ code: '', secret: '', name }, { language: this.#player.host.language });
  }

  /** After a reload. Of a page's players, only the one that had the class takes it up. */
  comeBack(): void {
    const current = this.#seat!.records.current();
    if (current?.name === this.#playerName && !this.isOn) void this.#seat!.comeBack(current);
  }

  stop(): void {
    const { store } = this.#player;
    if (!this.#seat) return;
    this.#seat.disconnect();
    this.#changed();
    if (store.state.sheet === this.#sheet) store.update({ sheet: undefined });
  }

  onStage(): unknown {
    return this.isOn && [badgeView(this.#context), statusOnStage(this.#context)];
  }

  answers(): unknown {
    return this.isOn && ballotView(this.#context);
  }

  besidePlainAnswers(): unknown {
    return this.isOn && besidePlainAnswers(this.#context);
  }

  get #playerName(): string {
    const { host } = this.#player;
    return host.id || (host.getAttribute('src') ?? '');
  }

  get #context(): ClassContext {
    const player = this.#player;
    return {
      player,
      word: classWords(player.host),
      seat: this.#seat!,
      voting: this.#voting,
      guard: this.#guard,
      invitation: this.#invitation,
      sheet: this.#sheetState,
      requests: {
        open: () => this.open(),
        showSheet: (tab, confirming) => this.#showSheet(tab, confirming),
        end: () => this.#end(),
      },
    };
  }

  #changed(): void {
    const { link, server } = this.#seat!;
    if (link?.code !== this.#invitation?.code)
      this.#invitation = link && invitationTo(link.code, server, link.publicUrl);
    this.#voting.update();
    this.#player.store.update({ isInClass: this.isOn });
    this.#player.host.requestUpdate();
  }

  #showSheet(tab: SheetState['tab'], confirming?: SheetState['confirming']): void {
    const { host, store } = this.#player;
    const isAsking = confirming !== this.#sheetState.confirming;
    this.#sheetState = { tab, confirming };
    if (confirming) this.#guard.raise();
    store.update({ sheet: this.#sheet });
    host.requestUpdate();
    // The button that was pressed gives way to the question, and the other way round.
    if (isAsking)
      void host.updateComplete.then(() =>
        host.shadowRoot!.querySelector<HTMLElement>('.class-sheet [data-focus]')?.focus(),
      );
  }

  async #end(): Promise<void> {
    const seat = this.#seat!;
    const refused = await seat.send({ type: 'end' });
    this.#player.store.update({ sheet: undefined });
    seat.leave(!refused);
  }
}
