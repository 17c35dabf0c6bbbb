import { newId } from '../drafts/database.js';
import type { Language } from '../words/define.js';
import { TEMPLATE_TEXTS } from './template-texts.js';

export interface Template {
  name: keyof (typeof TEMPLATE_TEXTS)['es'];
  /** The built-in drawings on its card: a background, then actors. */
  art: string[];
  write(language: Language, id: string): string;
}

const template = (name: Template['name'], background?: string, ...cast: string[]): Template => ({
  name,
  art: background ? [`backgrounds/${background}.svg`, ...cast.map((id) => `characters/${id}.svg`)] : [],
  write: (language, id) => TEMPLATE_TEXTS[language][name].replace('\n', `\n@idioma ${language}\n@id ${id}\n`),
});

/** The stories to start from. None needs a file. */
export const TEMPLATES = [
  template('adventure', 'playa', 'nina-trenzas', 'pirata'),
  template('quiz', 'aula', 'maestra', 'robot'),
  template('battle', 'volcan', 'superheroina', 'dragon'),
  template('blank'),
];

export const newStoryId = (): string => `cuento-${newId().slice(0, 8)}`;

/** For a copy: with the original's id, the two would share their readers' saves and stars. */
export const withNewId = (guion: string): string => guion.replace(/^[ \t]*@id .*/im, `@id ${newStoryId()}`);
