// A game's changes, with the room's part in them: the question to the expert, and players who have gone.
import { randomBytes } from 'node:crypto';
import { act, decide, endGame, type WordChecker } from '../../../src/words/game/game.js';
import type { Action, Game } from '../../../src/words/game/model.js';
import { Refusal } from '../refusal.js';
import type { RoomContext } from '../rooms/room-type.js';
import type { WordsData, WordsEvent } from './data.js';

/** Long enough for somebody who is only reloading to be back. */
const AWAY_MS = 30_000;

export interface Judge {
  dictionary: WordChecker;
  waitSeconds: number;
  /** The questions that one room may mail. With none, the creator is the expert. */
  mailLimit?: number;
}

const withGame = (data: WordsData, game: Game): WordsData => ({
  ...data,
  game,
  question: game.pending && data.question,
  unanswered: undefined,
  endsAt: game.wantToEnd.length && !game.result ? data.endsAt : undefined,
});

function withQuestion(data: WordsData, { waitSeconds, mailLimit }: Judge): WordsData {
  if (mailLimit && data.mailCount >= mailLimit) throw new Refusal('too-many-questions', 429);
  const question = { id: randomBytes(9).toString('base64url'), expiresAt: Date.now() + waitSeconds * 1000 };
  return { ...data, question, mailCount: data.mailCount + (mailLimit ? 1 : 0) };
}

export function takeAction(data: WordsData, seat: number, action: Action, judge: Judge): WordsData {
  if (!data.game) throw new Refusal('not-begun');
  const outcome = act(data.game, seat, action, judge.dictionary);
  if ('error' in outcome) throw new Refusal(outcome.error, 409, { words: outcome.words });
  const next = withGame(
    action.type === 'end' ? { ...data, endsAt: Date.now() + AWAY_MS } : data,
    outcome.game,
  );
  return outcome.game.pending && !next.question ? withQuestion(next, judge) : next;
}

/** `words` are those that the creator was looking at, since the question may have changed. */
export function decideAsCreator(data: WordsData, words: string[], isAccepted: boolean): WordsData {
  if (data.game?.pending?.unknown.join() !== words.join()) throw new Refusal('no-question', 410);
  return withGame(data, decide(data.game, isAccepted));
}

export function hearEvent(data: WordsData, event: WordsEvent, { connected }: RoomContext): WordsData {
  const game = data.game!;
  if (event.type === 'end-if-away') {
    const agrees = ({ member }: { member: string }, seat: number) =>
      game.wantToEnd.includes(seat) || !connected.has(member);
    const rested = { ...data, endsAt: undefined };
    return data.people.every(agrees) ? withGame(rested, endGame(game)) : rested;
  }
  if (event.question !== data.question?.id) throw new Refusal('no-question', 410);
  if (event.type === 'decided') return withGame(data, decide(game, event.isAccepted));
  return { ...withGame(data, decide(game, false)), unanswered: event.type };
}

export function nextAlarm({ question, endsAt }: WordsData): { at: number; event: WordsEvent } | undefined {
  if (endsAt && (!question || endsAt < question.expiresAt))
    return { at: endsAt, event: { type: 'end-if-away' } };
  return question && { at: question.expiresAt, event: { type: 'no-answer', question: question.id } };
}
