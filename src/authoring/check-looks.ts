import { charactersCalled } from '../art/cast.js';
import { CHARACTERS } from '../art/catalogue/characters.js';
import { LOOK_CHOICES, readLook } from '../art/look.js';
import { thingFor } from '../art/names/scenery.js';
import { problemAt } from '../guion/problem-at.js';
import { plain, withoutComment } from '../guion/source.js';
import type { Problem } from '../model/diagnostic.js';
import type { Inspection } from '../model/inspection.js';

const optionNames = (): string[] =>
  Object.values(LOOK_CHOICES).flatMap((choices) => choices.map(({ option }) => option));

/** The parts of an `@aspecto` that name neither a drawing nor an option, and so do nothing. */
export const checkLooks = (inspection: Inspection): Problem[] =>
  inspection.sources.flatMap(({ directive, rest, line }) => {
    if (directive !== 'aspecto') return [];
    const parts = withoutComment(rest).split(',').slice(1).map(plain).filter(Boolean);
    const [first = ''] = parts;
    const namesDrawing = charactersCalled(first).length > 0 || !!thingFor(first);
    return readLook(parts.slice(+namesDrawing)).unknown.map((part) => ({
      ...problemAt(inspection, 'bad-arguments.look', line, part),
      among: () => [...(part === first ? CHARACTERS.flatMap(({ names }) => names) : []), ...optionNames()],
    }));
  });
