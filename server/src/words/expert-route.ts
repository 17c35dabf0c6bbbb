import { WORDS_ROOM } from '../../../src/online/words-protocol.js';
import type { Reply, Route } from '../http/route.js';
import { Refusal } from '../refusal.js';
import type { Services } from '../services.js';
import type { WordsData, WordsEvent } from './data.js';
import { EXPERT_PATH, ExpertLinks, type Question } from './expert-link.js';
import { decidedPage, noticePage, questionPage } from './expert-page.js';

/** The page that the expert's link opens. Mail scanners follow links, so only its form decides. */
export function expertRoute({ database, rooms }: Services): Route {
  const links = new ExpertLinks(database);

  function withQuestion(
    token: string,
    answer: (question: Question, words: string[]) => Reply | Promise<Reply>,
  ) {
    const question = links.read(token);
    if (!question) return noticePage('broken');
    if (question.expiresAt <= Date.now()) return noticePage('expired');
    const record = rooms.find(question.code, WORDS_ROOM);
    const data = record && !rooms.isNewer(record) ? (record.data as WordsData) : undefined;
    if (data?.question?.id !== question.id) return noticePage('settled');
    return answer(question, data.game!.pending!.unknown);
  }

  return {
    path: new RegExp(`^/${EXPERT_PATH}/([^/]*)$`),
    GET: ({ params: [token] }) => withQuestion(token!, (_, words) => questionPage(words)),
    async POST({ params: [token], text }) {
      const choice = new URLSearchParams(await text()).get('decision');
      return withQuestion(token!, async ({ code, id }, words) => {
        if (choice !== 'accept' && choice !== 'reject') return { ...questionPage(words), status: 400 };
        const event: WordsEvent = { type: 'decided', question: id, isAccepted: choice === 'accept' };
        try {
          await rooms.tell(code, event);
        } catch (error) {
          if (error instanceof Refusal && error.status < 500) return noticePage('settled');
          throw error;
        }
        return decidedPage(words, event.isAccepted);
      });
    },
  };
}
