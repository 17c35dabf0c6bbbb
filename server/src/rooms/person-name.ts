import { z } from 'zod/v4';

/** Control characters, and those that are invisible or reverse the text around them. Emoji keep their joiner. */
const UNWANTED = /[\p{Cc}\p{Cs}\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]/gu;

/** The name that somebody types to enter a room, on one line. */
export const personName = (maxLength: number) =>
  z
    .string()
    .max(200)
    .transform((typed) => typed.normalize().replace(/\s+/g, ' ').replace(UNWANTED, '').trim())
    .refine((name) => name && [...name].length <= maxLength, `expected 1 to ${maxLength} characters`);
