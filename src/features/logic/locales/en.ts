import type { words as spanish } from './es.js';

export const words: typeof spanish = {
  'logic.true': 'yes',
  'logic.false': 'no',
  'logic.again': 'Type a whole number, such as 7. {0}',
  'logic.send': 'Done',
  'logic.score': 'Your score',
  'logic.of': '{0} out of {1}',
  'logic.passed': 'You did it!',
  'logic.failed': 'You need {0}. Try again!',
};
