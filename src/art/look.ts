import { COLOURS, HAIR_COLOURS, type LookPart } from './look-choices.js';
import {
  COLOUR_WORDS,
  FILLER_WORDS,
  HAIRSTYLE_WORDS,
  HAIR_WORDS,
  IMPLIED_PARTS,
  PART_WORDS,
  SKIN_WORDS,
  TINTS,
  stemOf,
} from './look-words.js';

export { LOOK_CHOICES, type LookChoice, type LookPart } from './look-choices.js';

/** `#rrggbb` colours and a hairstyle's id. `colour` is a bare one: an animal's fur, or a person's clothes. */
export type Look = Partial<Record<LookPart | 'colour', string>>;

export const channelsOf = (hex: string): number[] =>
  [1, 3, 5].map((at) => parseInt(hex.slice(at, at + 2), 16));

function mix(colour: string, tint: string): string {
  const towards = channelsOf(tint);
  const mixed = channelsOf(colour).map((value, at) => Math.round(value * 0.7 + towards[at]! * 0.3));
  return `#${mixed.map((value) => value.toString(16).padStart(2, '0')).join('')}`;
}

function colourOf(stem: string, part: keyof Look): string | undefined {
  const own = part === 'skin' ? SKIN_WORDS : part === 'hair' ? HAIR_WORDS : undefined;
  return own?.get(stem) ?? COLOUR_WORDS.get(stem);
}

/** Undefined unless every word is understood and something is asked for. */
function readOption(option: string): Look | undefined {
  const look: Look = {};
  let named: LookPart | undefined;
  let coloured: keyof Look | undefined;
  for (const word of option.split(/[\s.,:;=]+/).filter(Boolean)) {
    const stem = stemOf(word);
    const hairstyle = HAIRSTYLE_WORDS.get(stem);
    const tint = TINTS.get(stem);
    if (FILLER_WORDS.has(stem)) continue;
    if (PART_WORDS.has(stem)) {
      named = PART_WORDS.get(stem);
      coloured = undefined;
    } else if (hairstyle) {
      if (named === 'clothes' && /^(larg|cort)/.test(stem)) continue;
      look.hairstyle = hairstyle === 'coleta' && /s$/i.test(word) ? 'coletas' : hairstyle;
      named = 'hair';
    } else if (tint && coloured) {
      look[coloured] = mix(look[coloured]!, tint);
    } else {
      const implied = IMPLIED_PARTS.get(stem);
      coloured = (coloured ? (implied ?? named) : (named ?? implied)) ?? 'colour';
      const colour = colourOf(stem, coloured);
      if (!colour) return undefined;
      look[coloured] = colour;
    }
  }
  return Object.keys(look).length ? look : undefined;
}

/** Reads `@aspecto`'s options. A later one wins; those not understood come back as they were written. */
export function readLook(options: readonly string[]): { look: Look; unknown: string[] } {
  const read = options.map(readOption);
  return { look: Object.assign({}, ...read), unknown: options.filter((_, at) => !read[at]) };
}

/** A built-in character's SVG text with a look. What the character does not have is left out. */
export function applyLook(svg: string, look: Look): string {
  const drawn = (part: LookPart) => new RegExp(` data-${part}="(rgb\\([\\d,]+\\))"`).exec(svg)?.[1];
  const hairAsFur = look.hair === HAIR_COLOURS.negro ? COLOURS.negro : look.hair;
  const wanted = {
    skin: look.skin,
    hair: look.hair,
    clothes: look.clothes ?? (drawn('fur') ? undefined : look.colour),
    // A dog's `pelo` and a dragon's `piel` are its fur.
    fur: look.fur ?? look.colour ?? hairAsFur ?? look.skin,
  };
  const changes = new Map(Object.entries(wanted).map(([part, colour]) => [drawn(part as LookPart), colour]));
  const recoloured = svg.replace(/rgb\([\d,]+\)/g, (old) => changes.get(old) ?? old);
  return look.hairstyle ? recoloured.replace(/\.hair\.\w+/, `.hair.${look.hairstyle}`) : recoloured;
}
