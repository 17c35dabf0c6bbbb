import type {
  ClassQuestion,
  QuestionResults,
  RoundState,
  StoryResults,
  Vote,
} from '../../../src/online/class-protocol.js';

export const CLASS_DATA_VERSION = 1;

export interface Pupil {
  /** Never given to another, even after this one is removed. */
  id: number;
  member: string;
  name: string;
}

/** One asking of one question. */
export interface Round {
  number: number;
  state: RoundState;
  question: ClassQuestion;
  /** One for each pupil who has answered. */
  votes: { pupil: number; value: Vote; isRight?: boolean }[];
  /** The last pupil who had joined when it closed. */
  askedUpTo?: number;
  chosen?: number;
}

export interface KeptResults extends QuestionResults {
  /** The pupils up to this id have seen its outcome, so nothing that they answer later counts. */
  finalUpTo: number;
}

export interface ClassData {
  teacher: string;
  language: string;
  isLocked: boolean;
  pupils: Pupil[];
  lastPupil: number;
  lastRound: number;
  round?: Round;
  /** The story whose ending is on show. */
  finished?: string;
  stories: StoryResults<KeptResults>[];
}
