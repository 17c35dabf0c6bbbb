import type { Lesson } from './lesson.js';
import type { Notice } from './notices.js';

const FIRST_RETRY_MS = 2000;
const LONGEST_RETRY_MS = 30_000;
const GOOD_NEWS_MS = 4000;

/** Gives the function to call after each change to a lesson. It tells the learner what is wrong, and retries a failed commit. */
export function watchLesson(lesson: Lesson, show: (notice?: Notice) => void): () => void {
  let retry: ReturnType<typeof setTimeout> | undefined;
  let failures = 0;
  let isJustMended = false;

  function check(): void {
    if (!lesson.counts) return show('review');
    if (lesson.hasFailed) {
      retry ??= setTimeout(tryAgain, Math.min(FIRST_RETRY_MS * 2 ** failures++, LONGEST_RETRY_MS));
      return show('unsent');
    }
    if (failures) {
      clearTimeout(retry);
      [retry, failures, isJustMended] = [undefined, 0, true];
      setTimeout(() => ((isJustMended = false), check()), GOOD_NEWS_MS);
    }
    show(isJustMended ? 'sent' : lesson.isPlaceLost ? 'too-long' : undefined);
  }

  function tryAgain(): void {
    retry = undefined;
    lesson.commit();
    check();
  }

  check();
  return check;
}
