/** What makes a question a scored one. */
export interface Quiz {
  /** Short, the same in every language, and after the question is reworded. */
  id: string;
  rightAnswers: string[];
  /** Whether an option's index, or a typed text, is right. */
  judge(value: number | string): boolean;
  /** The texts that `judge` compares a typed one with: the right answers, translated and not. */
  accepted?(): string[];
}

/** One answer of a reader's, with its texts as that reader saw them. */
export interface AnsweredQuestion {
  /** A scored question's: see `Quiz`. */
  id?: string;
  question: string;
  answer: string;
  /** Those that were on offer. A typed answer has none. */
  options?: string[];
  /** Nothing if the question is not scored. */
  isRight?: boolean;
  rightAnswers?: string[];
  /** Only a first try counts. For a scored question, going back gives no other. */
  isFirstTry: boolean;
}

/** The first answer to a scored question, as a save keeps it. */
export type FirstTry = Required<
  Pick<AnsweredQuestion, 'id' | 'question' | 'answer' | 'isRight' | 'rightAnswers'>
>;
