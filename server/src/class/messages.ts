// The shapes and sizes of all that a class's room takes from the network.
import { z } from 'zod/v4';
import { CLASS_LIMITS, type PupilMessage, type TeacherMessage } from '../../../src/online/class-protocol.js';
import { personName } from '../rooms/person-name.js';

const KEY = z.string().min(1).max(64);
const LANGUAGE = z.string().max(35);
const ANSWER = z.string().max(CLASS_LIMITS.answer);
const OPTION_INDEX = z
  .int()
  .min(0)
  .max(CLASS_LIMITS.options - 1);
const VOTE = z.union([OPTION_INDEX, ANSWER]);

const QUESTION = z
  .object({
    place: KEY,
    story: z.object({ id: KEY, title: ANSWER }),
    language: LANGUAGE,
    text: z.string().max(CLASS_LIMITS.question),
    options: z.array(ANSWER).min(2).max(CLASS_LIMITS.options).optional(),
    quiz: z
      .object({
        id: KEY,
        rightAnswers: z.array(ANSWER).min(1).max(CLASS_LIMITS.options),
        accepted: z.array(VOTE).max(2 * CLASS_LIMITS.options),
      })
      .optional(),
  })
  .refine(({ options, quiz }) => options ?? quiz, 'expected options or a quiz');

export const CREATING = z.object({ language: LANGUAGE.default('es') });

export const JOINING = z.object({ name: personName(CLASS_LIMITS.name) });

export const TEACHER_MESSAGE: z.ZodType<TeacherMessage> = z.discriminatedUnion('type', [
  z.object({ type: z.literal('ask'), question: QUESTION }),
  z.object({ type: z.literal(['close', 'reopen']), round: z.int() }),
  z.object({ type: z.literal('move-on'), chosen: OPTION_INDEX.optional(), finished: KEY.optional() }),
  z.object({ type: z.literal('read'), story: KEY }),
  z.object({ type: z.literal('lock'), isLocked: z.boolean() }),
  z.object({ type: z.literal('remove'), pupil: z.int() }),
  z.object({ type: z.literal('end') }),
]);

export const PUPIL_MESSAGE: z.ZodType<PupilMessage> = z.object({
  type: z.literal('answer'),
  round: z.int(),
  value: VOTE,
});

export const TYPED = z.object({ type: z.string() });
