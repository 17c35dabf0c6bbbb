import type { TeacherMessage } from '../../../src/online/class-protocol.js';
import { checked, Refusal } from '../refusal.js';
import type { RoomType } from '../rooms/room-type.js';
import type { Services } from '../services.js';
import { CLASS_DATA_VERSION, type ClassData } from './data.js';
import { CREATING, JOINING, PUPIL_MESSAGE, TEACHER_MESSAGE, TYPED } from './messages.js';
import { addPupil, pupilOf, removePupil } from './pupils.js';
import { answer, ask, close, moveOn, read, reopen } from './rounds.js';
import { pupilView, teacherView } from './views.js';

function steer(data: ClassData, message: TeacherMessage): ClassData | null {
  switch (message.type) {
    case 'ask':
      return ask(data, message.question);
    case 'close':
      return close(data, message.round);
    case 'reopen':
      return reopen(data, message.round);
    case 'move-on':
      return moveOn(data, message.chosen, message.finished);
    case 'read':
      return read(data, message.story);
    case 'lock':
      return { ...data, isLocked: message.isLocked };
    case 'remove':
      return removePupil(data, message.pupil);
    case 'end':
      return null;
  }
}

/** A class that reads together. The story runs in the teacher's page, and the room knows only its questions. */
export function classRoom({ settings }: Pick<Services, 'settings'>): RoomType<ClassData> {
  const idleSeconds = settings['class.idle'];
  return {
    version: CLASS_DATA_VERSION,
    idleSeconds,
    maxMessageBytes: 32 * 1024,

    create(teacher, options) {
      const { language } = checked(CREATING, options ?? {});
      return { teacher, language, isLocked: false, pupils: [], lastPupil: 0, lastRound: 0, stories: [] };
    },

    admit: (data, member, options) => addPupil(data, member, checked(JOINING, options).name),
    isMember: (data, member) => member === data.teacher || !!pupilOf(data, member),

    receive(data, member, message) {
      if (member === data.teacher) return steer(data, checked(TEACHER_MESSAGE, message));
      if (checked(TYPED, message).type !== 'answer') throw new Refusal('not-the-teacher', 403);
      const { round, value } = checked(PUPIL_MESSAGE, message);
      return answer(data, pupilOf(data, member)!.id, round, value);
    },

    view: (data, member, { connected }) =>
      member === data.teacher
        ? teacherView(data, connected, idleSeconds)
        : pupilView(data, pupilOf(data, member)!, idleSeconds),
  };
}
