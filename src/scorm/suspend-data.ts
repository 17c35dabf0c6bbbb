import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import { fromBase64, toBase64 } from '../authoring/base64.js';
import { saveFlaw } from '../engine/check-save.js';
import type { FirstTry } from '../model/quiz.js';
import type { Save } from '../model/state.js';

const MAX_SUSPEND_LENGTH = 4096;
const FORMAT_VERSION = 1;

const encode = (save: Save): string =>
  `${FORMAT_VERSION}:${toBase64(deflateSync(strToU8(JSON.stringify(save)), { level: 9 }))}`;

/** The data of the largest save that fits, among `cut(0)` to `cut(most)`. */
function largestFit(most: number, cut: (size: number) => Save): string | undefined {
  let best: string | undefined;
  for (let low = 0, high = most, size = most; low <= high; size = (low + high) >> 1) {
    const data = encode(cut(size));
    if (data.length > MAX_SUSPEND_LENGTH) high = size - 1;
    else [best, low] = [data, size + 1];
  }
  return best;
}

/** The LMS has the texts already, as interactions, and a score needs only which tries were right. */
const withoutTexts = ({ id, isRight }: FirstTry): FirstTry => ({
  id,
  question: '',
  answer: '',
  isRight,
  rightAnswers: [],
});

/**
 * A save within SCORM 1.2's limit. The oldest checkpoints go first, which only shortens the way back; then the last
 * answers of the scene, and it `isExact` no more. First tries always stay. No data if not even the scene's start fits.
 */
export function toSuspendData(whole: Save): { data?: string; isExact: boolean } {
  const save = { ...whole, firstTries: whole.firstTries?.map(withoutTexts) };
  const { checkpoints } = save;
  const last = checkpoints.at(-1);
  if (!last) return { isExact: true };
  const exact = largestFit(checkpoints.length - 1, (older) => ({
    ...save,
    checkpoints: checkpoints.slice(-1 - older),
  }));
  if (exact) return { data: exact, isExact: true };
  const data = largestFit(last.answers.length, (count) => ({
    ...save,
    reached: undefined,
    checkpoints: [{ ...last, answers: last.answers.slice(0, count) }],
  }));
  return { data, isExact: false };
}

/** The save that an LMS kept; `newer` if a later release wrote it; nothing if there is none to read. */
export function fromSuspendData(data: string): Save | 'newer' | undefined {
  const [, version, body = ''] = /^(\d+):(.*)/s.exec(data) ?? [];
  if (Number(version) > FORMAT_VERSION) return 'newer';
  try {
    // Some LMSs post the data as a form, which turns each plus into a space.
    const save: unknown = JSON.parse(strFromU8(inflateSync(fromBase64(body.replaceAll(' ', '+')))));
    const flaw = saveFlaw(save);
    return flaw === 'newer-save' ? 'newer' : flaw ? undefined : (save as Save);
  } catch {
    return undefined;
  }
}
