// The script of a SCORM package: it tells the LMS what the page's player says in public.
import type { Save } from '../model/state.js';
import type { Score, Step } from '../model/step.js';
import type { TimedAnswer } from './interactions.js';
import { Lesson } from './lesson.js';
import type { Lms } from './lms-record.js';
import { NoticeBar } from './notices.js';
import { watchLesson } from './watch-lesson.js';

interface Player extends HTMLElement {
  save(): Save | undefined;
  offer(saved: Save): unknown;
}

/** The standard's search: up through the frames, then from each one's opener. */
function findLms(): Lms | undefined {
  const frames = new Set<Window | null>([window]);
  for (const frame of frames) {
    if (!frame) continue;
    frames.add(frame.parent).add(frame.opener as Window | null);
    try {
      const { API } = frame as { API?: Lms };
      if (API?.LMSInitialize) return API;
    } catch {
      // A frame of another origin hides its API, but not its parent.
    }
  }
}

function connect(player: Player, lesson: Lesson): void {
  const bar = new NoticeBar(player);
  const check = watchLesson(lesson, (notice) => bar.show(notice));
  const commit = (): void => (lesson.commit(), check());
  const listen = <Detail>(
    type: string,
    hear: (detail: Detail) => void,
    options?: AddEventListenerOptions,
  ): void => player.addEventListener(type, (event) => hear((event as CustomEvent<Detail>).detail), options);

  // The LMS gets the answers.
  player.setAttribute('hand-in', 'none');
  const { saved } = lesson;
  if (saved) listen('cuento-load', () => player.offer(saved), { once: true });
  listen<{ step: Step }>('cuento-step', ({ step }) => {
    const isMilestone = step.type === 'scene' || step.question !== undefined;
    const save = (isMilestone || step.text !== undefined) && player.save();
    if (save) lesson.keep(save);
    // A commit is often a blocking request, so a plain line waits for the next one, and a failed one for its retry.
    if (isMilestone && !lesson.hasFailed) commit();
  });
  listen<TimedAnswer>('cuento-answer', (answered) => lesson.answer(answered));
  listen<{ score?: Score }>('cuento-end', ({ score }) => (lesson.complete(score), check()));
  document.addEventListener('visibilitychange', () => document.hidden && commit());
  addEventListener('online', () => lesson.hasFailed && commit());
  addEventListener('pagehide', ({ persisted }) => (persisted ? commit() : lesson.finish()));
}

const player = document.querySelector<Player>('cuento-player');
const isScored = !!document.currentScript?.hasAttribute('data-scored');
const lms = findLms();
if (player && lms && `${lms.LMSInitialize('')}` === 'true') connect(player, new Lesson(lms, isScored));
else console.warn('cuento: no SCORM 1.2 LMS answered, so this reading is not recorded.');
