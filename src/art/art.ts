import type { BackgroundEntry } from './catalogue/backgrounds.js';
import type { Character } from './catalogue/characters.js';
import type { ThingEntry } from './catalogue/things.js';
import type { Look } from './look.js';

/** A built-in drawing, as a story uses it. */
export interface Art {
  /** From dist/art/: `characters/lobo.svg`. */
  path: string;
  /** Its entry in the catalogue. */
  drawing: Character | BackgroundEntry | ThingEntry;
  description: string;
  /** In stage units, as an actor. */
  height?: number;
  /** Its longer side, as a thing held. */
  size?: number;
  /** Where it is held, in fractions of a square of that size. Its centre, if not given. */
  grip?: { x: number; y: number };
  hasMoods?: boolean;
  /** Where it holds a thing, in fractions of its box. */
  hand?: { x: number; y: number };
  /** Colours and hair to put on it. */
  look?: Look;
  /** For a scene whose name says no place: the paths of the backgrounds that may lead to it, any of which stays. */
  keeps?: string[];
}

/** "Un lobo gris" may no longer be so. */
const COLOUR =
  / (gris|verde|azul|marrón|rosa|naranja|(blanc|negr|roj|amarill|pard|dorad|morad|rosad)[oa])(?= |,|$)/;

export function characterArt(drawing: Character, look?: Look): Art {
  const { id, description, height, hand } = drawing;
  const hasLook = !!look && Object.keys(look).length > 0;
  return {
    path: `characters/${id}.svg`,
    drawing,
    description: hasLook ? description.replace(COLOUR, '') : description,
    height,
    size: height / 2,
    hasMoods: true,
    hand,
    ...(hasLook && { look }),
  };
}

export const backgroundArt = (drawing: BackgroundEntry): Art => ({
  path: `backgrounds/${drawing.id}.svg`,
  drawing,
  description: drawing.description,
});

export const thingArt = (drawing: ThingEntry): Art => ({
  path: `things/${drawing.id}.svg`,
  drawing,
  description: drawing.description,
  size: drawing.size,
  grip: drawing.grip,
  // A thing that speaks is a little larger than one in a hand.
  height: drawing.size * 1.4,
});
