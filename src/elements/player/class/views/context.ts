import type { BriefGuard } from '../../../brief-guard.js';
import type { Player } from '../../player.js';
import type { Invitation } from '../invitation.js';
import type { ClassWord } from '../locales/index.js';
import type { TeacherSeat, Voting } from '../voting.js';

export interface SheetState {
  tab: 'class' | 'answers';
  /** What the teacher is being asked about: ending the class, or removing the pupil of that id. */
  confirming?: 'end' | number;
}

/** What each of the class's views is given. */
export interface ClassContext {
  player: Player;
  word: ClassWord;
  seat: TeacherSeat;
  voting: Voting;
  guard: BriefGuard;
  invitation?: Invitation;
  sheet: SheetState;
  requests: {
    open(): unknown;
    showSheet(tab: SheetState['tab'], confirming?: SheetState['confirming']): void;
    end(): unknown;
  };
}
