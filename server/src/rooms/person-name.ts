import { z } from 'zod/v4';

/** Control characters, and those that are invisible or reverse the text around them. Emoji keep their joiner. */
const UNWANTED = /[\p{Cc}\p{Cs}\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]/gu;
/** Letters that draw nothing, which children copy from each other to have no name. */
const BLANKS = /[\s\u115f\u1160\u2800\u3164\uffa0]+/g;
/** No script piles up more, and a taller pile covers the names around it. */
const PILED_MARKS = /(\p{M}{3})\p{M}+/gu;
const VISIBLE = /[\p{L}\p{N}\p{P}\p{S}]/u;

const tidy = (typed: string): string =>
  typed.normalize().replace(BLANKS, ' ').replace(UNWANTED, '').replace(PILED_MARKS, '$1').trim();

/** The name that somebody types to enter a room, on one line. */
export const personName = (maxLength: number) =>
  z
    .string()
    .max(200)
    .transform(tidy)
    .refine(
      (name) => VISIBLE.test(name) && [...name].length <= maxLength,
      `expected 1 to ${maxLength} characters`,
    );
