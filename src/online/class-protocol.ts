// What the teacher's page, the pupils' pages and the server say to each other about reading in class.

export const CLASS_ROOM = 'class';

/** The pupils' page, from the server's address. A QR adds `#CODE`. */
export const PUPILS_PAGE = 'unirse';

/** Texts are in UTF-16 units, so that a question at every limit fits in one message. */
export const CLASS_LIMITS = { pupils: 100, name: 20, question: 500, options: 20, answer: 200 };

/** An option's index, or a typed text. */
export type Vote = number | string;

export interface ClassQuiz {
  id: string;
  /** As the class is shown them. */
  rightAnswers: string[];
  /** The indexes of the right options, or every text that a typed answer may match. */
  accepted: Vote[];
}

export interface ClassQuestion {
  /** Where the reading is. Asking again from the same place, as after a reload, keeps the votes. */
  place: string;
  story: { id: string; title: string };
  language: string;
  text: string;
  /** With none, the answer is typed. */
  options?: string[];
  quiz?: ClassQuiz;
}

export type TeacherMessage =
  | { type: 'ask'; question: ClassQuestion }
  | { type: 'close' | 'reopen'; round: number }
  /** The story left its question, by the option `chosen`, or reached an ending of the story `finished`. */
  | { type: 'move-on'; chosen?: number; finished?: string }
  /** The teacher's page shows a line of this story. */
  | { type: 'read'; story: string }
  | { type: 'lock'; isLocked: boolean }
  | { type: 'remove'; pupil: number }
  /** Deletes the room. */
  | { type: 'end' };

export interface PupilMessage {
  type: 'answer';
  round: number;
  value: Vote;
}

/** A `closed` round waits for the story to follow it, and is then `over`. */
export type RoundState = 'open' | 'closed' | 'over';

/** The pupils who gave one answer. */
export interface AnswerGroup {
  answer: string;
  isRight?: boolean;
  pupils: number[];
}

export interface QuestionResults {
  /** A quiz's. */
  id?: string;
  question: string;
  rightAnswers?: string[];
  groups: AnswerGroup[];
  /** The pupils who were asked a quiz and let it close with no answer. */
  skippedBy?: number[];
}

export const groupOf = (pupil: number, { groups }: QuestionResults): AnswerGroup | undefined =>
  groups.find(({ pupils }) => pupils.includes(pupil));

export interface StoryResults<Results = QuestionResults> {
  id: string;
  title: string;
  questions: Results[];
}

export interface TeacherView {
  /** With no change for so long, the room is deleted. */
  idleSeconds: number;
  isLocked: boolean;
  pupils: { id: number; name: string; isConnected: boolean }[];
  round?: {
    number: number;
    place: string;
    state: RoundState;
    votes: { pupil: number; value: Vote; isRight?: boolean }[];
  };
  stories: StoryResults[];
}

export interface PupilRound extends Pick<ClassQuestion, 'language' | 'text' | 'options'> {
  number: number;
  state: RoundState;
  isQuiz: boolean;
  /** This pupil's own. */
  vote?: Vote;
  /** The option that the story followed. */
  chosen?: number;
  /** Once a quiz's round has closed. */
  solution?: { rightAnswers: string[]; rightOptions: number[]; isRight?: boolean };
}

export interface PupilView {
  idleSeconds: number;
  /** Of the teacher's controls. */
  language: string;
  name: string;
  round?: PupilRound;
  /** The story has ended, with these of the pupil's answers to its quiz. */
  marks?: { right: number; asked: number };
}
