import { isStep, type Step } from '../../../model/step.js';
import type { ClassQuestion, TeacherMessage, TeacherView, Vote } from '../../../online/class-protocol.js';
import type { ClassSeat } from '../../../online/class-seat.js';
import type { BriefGuard } from '../../brief-guard.js';
import type { Player } from '../player.js';
import { classQuestionOf, storyKey } from './question.js';
import { tally, winnerOf, type Candidate } from './tally.js';

/** How long the class sees which option won. */
const OUTCOME_MS = 2000;

export type TeacherSeat = ClassSeat<TeacherView, TeacherMessage>;

/** The vote on the question on show. */
export interface Ballot {
  question: ClassQuestion;
  isOpen: boolean;
  candidates: Candidate[];
  winner?: Candidate;
  voteCount: number;
  pupilCount: number;
}

/** Keeps the class's room in step with the story, and has the story follow the class. */
export class Voting {
  /** Why the room did not take the question on show. */
  refusal?: string;
  readonly #player: Player;
  readonly #guard: BriefGuard;
  readonly #seat: () => TeacherSeat | undefined;
  #step?: Step;
  #question?: ClassQuestion;
  /** What the room was last told. It is told once, so that two tabs of one teacher never take turns for ever. */
  #told?: string;
  #asking?: Promise<unknown>;
  #following?: ReturnType<typeof setTimeout>;

  constructor(player: Player, guard: BriefGuard, seat: () => TeacherSeat | undefined) {
    this.#player = player;
    this.#guard = guard;
    this.#seat = seat;
    const { store } = player;
    store.on('show', () => this.update());
    store.on('answer', ({ value }) => this.#leaveQuestion(typeof value === 'number' ? value : undefined));
    store.on('close', () => this.#leaveQuestion());
  }

  /** The question on show, if it is one for a class that is there to answer it. */
  get question(): ClassQuestion | undefined {
    return this.#seat()?.isOnline && this.#step === this.#player.store.step ? this.#question : undefined;
  }

  /** Nothing while the story is a plain one. */
  get ballot(): Ballot | undefined {
    const { question } = this;
    const round = this.#round;
    if (!question || !(round || this.#asking)) return;
    const votes = round?.votes ?? [];
    const candidates = tally(question, votes);
    const isOpen = round?.state !== 'closed';
    const winner = isOpen ? undefined : winnerOf(candidates);
    const pupilCount = this.#seat()!.link!.view.pupils.length;
    return { question, isOpen, candidates, winner, voteCount: votes.length, pupilCount };
  }

  get #round(): TeacherView['round'] {
    const round = this.#seat()?.link?.view.round;
    return round?.place === this.question?.place && round?.state !== 'over' ? round : undefined;
  }

  /** Call it whenever the step or the room has changed. */
  update(): void {
    const { session, step } = this.#player.store;
    if (!this.#seat()?.isOnline) this.#told = undefined;
    // On the cover the room is told nothing, so that a vote outlasts the teacher's reload.
    else if (session && step) {
      if (step !== this.#step) [this.#step, this.#question] = [step, classQuestionOf(session)];
      const [story, isEnding] = [storyKey(session), isStep(step, 'end')];
      const news = this.#question?.place ?? (isEnding ? 'ending' : story);
      if (news !== this.#told) {
        if (this.#question) void this.ask();
        else
          void this.#seat()!.send(isEnding ? { type: 'move-on', finished: story } : { type: 'read', story });
      }
      this.#told = news;
    }
    this.#followWinner();
  }

  async ask(): Promise<void> {
    this.refusal = undefined;
    const asking = (this.#asking = this.#seat()!.send({ type: 'ask', question: this.#question! }));
    const refused = await asking;
    if (asking !== this.#asking) return;
    this.#asking = undefined;
    this.refusal = refused?.code;
    this.#player.host.requestUpdate();
  }

  async setOpen(isOpen: boolean): Promise<void> {
    await this.#asking;
    const round = this.#round;
    if (!round) return;
    this.#guard.raise();
    this.#player.host.requestUpdate();
    await this.#seat()!.send({ type: isOpen ? 'reopen' : 'close', round: round.number });
    this.#guard.raise();
  }

  follow(value: Vote): void {
    this.#player.store.answer(value);
  }

  /** A quiz waits for the teacher, who may want to talk about its answer. */
  #followWinner(): void {
    const winner = (): Candidate | undefined => (this.question?.quiz ? undefined : this.ballot?.winner);
    if (!winner()) {
      clearTimeout(this.#following);
      this.#following = undefined;
      return;
    }
    this.#following ??= setTimeout(() => {
      this.#following = undefined;
      const value = winner()?.value;
      if (value !== undefined) this.follow(value);
    }, OUTCOME_MS);
  }

  #leaveQuestion(answer?: number): void {
    const question = this.#question;
    if (!question) return;
    this.#step = this.#question = undefined;
    this.#told = question.story.id;
    // Past the options come the uses of the bag.
    const chosen = question.options?.[answer!] === undefined ? undefined : answer;
    void this.#seat()?.send({ type: 'move-on', chosen });
  }
}
