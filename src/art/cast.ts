import { isNarrator, nameKey } from '../model/names.js';
import type { Actor, Story } from '../model/story.js';
import { characterArt, thingArt, type Art } from './art.js';
import { CHARACTERS, type Character } from './catalogue/characters.js';
import { COLOURS } from './look-choices.js';
import { channelsOf, readLook, type Look } from './look.js';
import { charactersByNoun, charactersFor, ordinaryPeople } from './names/characters.js';
import { thingFor } from './names/scenery.js';
import { sizeOf } from './sizes.js';

/** The looks that a reader chose, by actor key. */
export type ChosenLooks = ReadonlyMap<string, Actor['look']>;

/** Their lengths share no factor, so a whole class goes by before two are alike. */
const CLOTHES = ['verde', 'naranja', 'morada', 'azul', 'roja', 'amarilla', 'rosa'];
const HAIR = ['negro', 'rubio', 'castaño', 'pelirrojo'];
const FUR = ['marrón', 'dorado', 'gris', 'blanco', 'naranja'];

/** With its feet on the ground, its head is still on stage. */
const TALLEST = 560;

/** The least distance, in RGB, at which two coats are told apart at a glance. */
const DISTINCT = 70;

function areDistinct(a: string, b: string): boolean {
  return Math.hypot(...channelsOf(a).map((value, at) => value - channelsOf(b)[at]!)) > DISTINCT;
}

/** Tells apart those who have to share a drawing. The first one is as drawn. */
function variationOf({ looks, fur }: Character, turn: number): Look | undefined {
  if (!turn) return;
  const pick = (colours: string[]): string => colours[(turn - 1) % colours.length]!;
  const coats = FUR.filter((name) => !fur || areDistinct(COLOURS[name]!, fur));
  const options = looks.includes('clothes') ? [`ropa ${pick(CLOTHES)}`, `pelo ${pick(HAIR)}`] : [pick(coats)];
  return readLook(looks.includes('hair') ? options : options.slice(0, 1)).look;
}

/** A file's name without its folder and extension. */
export const stemOf = (file: string): string => file.replace(/^.*[/\\]|\.[a-z\d]{3,4}$/gi, '');

/** The characters that `@aspecto` may mean: by the gallery's label, by id, or as any name. */
export function charactersCalled(name: string): Character[] {
  const key = nameKey(name);
  const exact = CHARACTERS.find(({ id, label }) => id === key || nameKey(label) === key);
  return exact ? [exact] : charactersFor(name);
}

function choicesFor({ name, image, personalised }: Actor, look: Actor['look']): Character[] {
  const picked = look ? charactersCalled(look.name) : [];
  if (picked[0]) return picked;
  // A missing `luis.png` is a slip to be told of, and not just any boy.
  if (image) return charactersByNoun(stemOf(image));
  const named = charactersFor(name);
  return named[0] || !personalised ? named : ordinaryPeople({ age: 'child' });
}

/** `@aspecto Ana, pelo rojo` names no drawing: its first part is an option too. */
const optionsOf = ({ name, options }: NonNullable<Actor['look']>): string[] =>
  charactersCalled(name)[0] ? options : [name, ...options];

/**
 * A drawing for each actor that one fits, by key, no two alike. It takes no account of the author's own files,
 * so that a pack and a player who cannot list them agree.
 */
export function castOf({ actors }: Story, chosen: ChosenLooks = new Map()): Map<string, Art> {
  const parts = [...actors]
    .filter(([key]) => !isNarrator(key))
    .map(([key, actor]) => {
      const look = chosen.get(key) ?? actor.look;
      return { key, actor, look, choices: choicesFor(actor, look) };
    });
  // Those with the fewest to choose from choose first.
  const turnOf = ({ key, choices }: (typeof parts)[number]): number =>
    chosen.has(key) ? -1 : +(choices.length > 1);
  parts.sort((a, b) => turnOf(a) - turnOf(b));

  const uses = new Map<Character, number>();
  const usesOf = (character: Character): number => uses.get(character) ?? 0;
  const cast = new Map<string, Art>();
  for (const { key, actor, look, choices } of parts) {
    const [character] = [...choices].sort((a, b) => usesOf(a) - usesOf(b));
    if (character) {
      const asked = look && readLook(optionsOf(look)).look;
      const isAsked = asked && Object.keys(asked).length > 0;
      cast.set(key, characterArt(character, isAsked ? asked : variationOf(character, usesOf(character))));
      uses.set(character, usesOf(character) + 1);
      continue;
    }
    const thing = thingFor(look?.name ?? (actor.image ? stemOf(actor.image) : actor.name));
    if (thing) cast.set(key, thingArt(thing));
  }
  for (const [key, art] of cast) {
    const character = art.drawing as Character;
    if (!uses.has(character)) continue;
    const alike = parts.flatMap((it) => (cast.get(it.key)?.drawing === character ? it.actor.name : []));
    art.height = Math.min(TALLEST, character.height * sizeOf(actors.get(key)!.name, character, alike));
  }
  return cast;
}
