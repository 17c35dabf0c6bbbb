import { z } from 'zod/v4';
import type { WordsView } from '../../../src/online/words-protocol.js';
import type { Action } from '../../../src/words/game/model.js';
import { viewFor } from '../../../src/words/game/seat-view.js';
import { checked, Refusal } from '../refusal.js';
import type { RoomType } from '../rooms/room-type.js';
import type { Services } from '../services.js';
import { AcceptedWords } from '../storage/accepted-words.js';
import { WORDS_DATA_VERSION, type WordsData, type WordsEvent } from './data.js';
import { expertMailer } from './expert-mail.js';
import { loadMaterials } from './materials.js';
import { namesOf, openTable, seatOf, sitDown, standUp } from './seats.js';
import { decideAsCreator, hearEvent, nextAlarm, takeAction } from './turns.js';

const TYPED = z.object({ type: z.string() });
const DECISION = z.object({ words: z.array(z.string()).min(1), isAccepted: z.boolean() });

/** A game of Palabras, with the server as its judge. */
export function wordsRoom(services: Services): RoomType<WordsData, WordsEvent> {
  const { settings, database } = services;
  const accepted = new AcceptedWords(database);
  const { rules, dictionary, bannedHints } = loadMaterials(settings, accepted);
  const mailExpert = expertMailer(services);
  const judge = {
    dictionary,
    waitSeconds: settings['expert.wait'],
    mailLimit: mailExpert && settings['limit.roomMail'],
  };

  return {
    version: WORDS_DATA_VERSION,
    idleSeconds: settings['words.idle'],
    maxMessageBytes: 2048,
    create: openTable,
    admit: (data, member, options) => sitDown(data, member, options, rules),
    isMember: (data, member) => seatOf(data, member) >= 0,
    hear: hearEvent,
    alarm: nextAlarm,

    receive(data, member, message) {
      const seat = seatOf(data, member);
      const { type } = checked(TYPED, message);
      if (type === 'leave') return standUp(data, member);
      if (type !== 'decide') return takeAction(data, seat, message as Action, judge);
      if (mailExpert || seat !== 0) throw new Refusal('not-the-expert', 403);
      const { words, isAccepted } = checked(DECISION, message);
      return decideAsCreator(data, words, isAccepted);
    },

    view(data, member, { connected }): WordsView {
      const seat = seatOf(data, member);
      const names = namesOf(data);
      return {
        seatCount: data.seatCount,
        seat,
        people: data.people.map(({ member }, at) => ({
          name: names[at]!,
          isConnected: connected.has(member),
        })),
        expert: mailExpert ? 'mail' : 'creator',
        banned: bannedHints,
        game: data.game && viewFor(data.game, seat),
        unanswered: data.unanswered,
      };
    },

    changed(before, { game, question }, { code }) {
      accepted.add(game?.accepted.slice(before.game?.accepted.length) ?? []);
      if (question && question.id !== before.question?.id)
        void mailExpert?.({ code, ...question }, game!.pending!.unknown);
    },
  };
}
