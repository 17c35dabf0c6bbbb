// Pupils by questions.
import { nameKey } from '../model/names.js';
import { questionKey, type AnswerRecord, type AnswerSheet } from './sheet.js';

export interface QuestionColumn {
  key: string;
  text: string;
  rightAnswers: string[];
  isScored: boolean;
  /** How many pupils answered it. In a story that branches, not all do. */
  asked: number;
  right: number;
  /** The wrong answer that most of them gave. */
  commonMistake?: { answer: string; count: number };
}

export interface PupilRow<Sheet extends AnswerSheet = AnswerSheet> {
  sheet: Sheet;
  /** Those who share a name are numbered from the second on. */
  name: string;
  /** One for each column, or nothing where the pupil gave no answer. */
  answers: (AnswerRecord | undefined)[];
  right: number;
  /** The scored questions that the pupil answered or skipped. */
  asked: number;
  /** A whole number from 0 to 100. Nothing if nothing was scored. */
  percent?: number;
}

export interface AnswerTable<Sheet extends AnswerSheet = AnswerSheet> {
  /** The scored ones first. */
  questions: QuestionColumn[];
  /** By name. */
  pupils: PupilRow<Sheet>[];
  /** The few that most pupils got wrong, the worst first. */
  mostMissed: QuestionColumn[];
}

const MOST_MISSED = 3;

type Answers = Map<string, AnswerRecord>;

function firstAnswers({ answers }: AnswerSheet): Answers {
  const first: Answers = new Map();
  for (const answer of answers) if (!first.has(questionKey(answer))) first.set(questionKey(answer), answer);
  return first;
}

/** In the story's order: a question that only some were asked goes before the next one that they share. */
function keysInOrder(sheets: Answers[]): string[] {
  const order: string[] = [];
  const placed = new Set<string>();
  for (const answers of sheets) {
    const waiting: string[] = [];
    for (const key of answers.keys()) {
      if (!placed.has(key)) waiting.push(key);
      else if (waiting.length) order.splice(order.indexOf(key), 0, ...waiting.splice(0));
      placed.add(key);
    }
    order.push(...waiting);
  }
  return order;
}

function commonest(answers: AnswerRecord[]): QuestionColumn['commonMistake'] {
  const counts = new Map<string, { answer: string; count: number }>();
  for (const { answer } of answers) {
    const key = answer.toLowerCase();
    if (!counts.has(key)) counts.set(key, { answer, count: 0 });
    counts.get(key)!.count++;
  }
  return [...counts.values()].sort((a, b) => b.count - a.count)[0];
}

function columnOf(key: string, given: AnswerRecord[]): QuestionColumn {
  const { question, rightAnswers = [] } = given[0]!;
  return {
    key,
    text: question,
    rightAnswers,
    isScored: given.some(({ isRight }) => isRight !== undefined),
    asked: given.length,
    right: given.filter(({ isRight }) => isRight).length,
    commonMistake: commonest(given.filter(({ isRight }) => isRight === false)),
  };
}

function marksOf(
  { score, skipped = 0 }: AnswerSheet,
  answers: Answers,
): Pick<PupilRow, 'right' | 'asked' | 'percent'> {
  const scored = [...answers.values()].filter(({ isRight }) => isRight !== undefined);
  const [right, asked] = [scored.filter(({ isRight }) => isRight).length, scored.length + skipped];
  const { raw, max } = score ?? { raw: right, max: asked };
  const percent = max > 0 ? Math.round(Math.min(Math.max(raw / max, 0), 1) * 100) : undefined;
  return { right, asked, percent };
}

export const missesOf = ({ isScored, asked, right }: QuestionColumn): number =>
  isScored ? asked - right : 0;

/**
 * Only a pupil's first answer to each question counts. Where pupils may skip questions their sheets do not tell the
 * story's order, so the caller gives it as `order`, a `questionKey` for each.
 */
export function tabulate<Sheet extends AnswerSheet>(
  sheets: readonly Sheet[],
  order?: string[],
): AnswerTable<Sheet> {
  const answered = sheets.map(firstAnswers);
  const questions = (order ?? keysInOrder(answered))
    .flatMap((key) => {
      const given = answered.flatMap((answers) => answers.get(key) ?? []);
      return given.length ? columnOf(key, given) : [];
    })
    .sort((a, b) => Number(b.isScored) - Number(a.isScored));

  const namesakes = new Map<string, number>();
  const pupils = sheets.map((sheet, at): PupilRow<Sheet> => {
    const count = (namesakes.get(nameKey(sheet.name)) ?? 0) + 1;
    namesakes.set(nameKey(sheet.name), count);
    return {
      sheet,
      name: count > 1 ? `${sheet.name} (${count})` : sheet.name,
      answers: questions.map(({ key }) => answered[at]!.get(key)),
      ...marksOf(sheet, answered[at]!),
    };
  });
  const { compare } = new Intl.Collator('es', { numeric: true, sensitivity: 'base' });
  pupils.sort((a, b) => compare(a.sheet.name, b.sheet.name));

  const mostMissed = questions
    .filter(missesOf)
    .sort((a, b) => missesOf(b) - missesOf(a) || a.asked - b.asked)
    .slice(0, MOST_MISSED);
  return { questions, pupils, mostMissed };
}

/** Some pupil's mark comes from the story's own points, so the table shows them. */
export const hasPoints = ({ pupils }: AnswerTable): boolean =>
  pupils.some(({ sheet: { score }, right, asked }) => score && (score.raw !== right || score.max !== asked));
