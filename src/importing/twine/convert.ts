import type { StoryFiles } from '../../authoring/used-files.js';
import { writeDirective, writeProseDirective } from '../../guion/write.js';
import { GuionLines } from '../guion-lines.js';
import type { Converted, Say } from '../imported.js';
import { refusal } from '../refusal.js';
import { UniqueNames } from '../../authoring/unique-names.js';
import { arrange, targetsIn } from './arrange.js';
import { readHarlowe } from './harlowe.js';
import { everyNode, proseOf, type Node } from './nodes.js';
import { Pictures } from './pictures.js';
import type { TwineStory } from './read-story.js';
import { clean } from './sentence.js';
import { readSugarCube } from './sugarcube.js';
import { Variables } from './variables.js';
import { writeConstant } from './write-expression.js';
import { writePassage } from './write-passage.js';

export { readTwee, readTwinePage } from './read-story.js';

/** The scene for what must run before the story. No passage has such a name. */
const OPENING = '\0inicio';
const EMPTY = { number: 0, string: '', boolean: false };

function readerFor({ format, passages }: TwineStory): (text: string) => Node[] {
  if (/harlowe/i.test(format)) return readHarlowe;
  if (/sugarcube/i.test(format)) return readSugarCube;
  if (format) throw refusal('twine.format', format);
  const count = (mark: RegExp): number => passages.filter(({ text }) => mark.test(text)).length;
  return count(/<<\/?[a-z=]|\]\[\$|\[img\[/) > count(/\([\w-]+:/) ? readSugarCube : readHarlowe;
}

const short = (text: string, length: number): string => clean(text.trim().slice(0, length));

/** Without the marks that mean something in a guion, which every mention would have to escape. */
const sceneName = (passage: string): string =>
  short(passage, 60)
    .match(/[\p{L}\p{N}]+(?:[-'’][\p{L}\p{N}]+)*/gu)
    ?.join(' ') ?? 'escena';

/** The constants that the story starts with become its variables' first values. The rest must run. */
function takeFirstValues(startup: Node[], variables: Variables): Node[] {
  let isPlain = true;
  return startup.filter((node) => {
    if (node.kind === 'text' || node.kind === 'break') return false;
    const known = node.kind === 'set' ? variables.all.get(node.name) : undefined;
    const value = node.kind === 'set' && node.value.kind === 'constant' ? node.value.value : undefined;
    if (!isPlain || !known || typeof value !== known.type) {
      isPlain &&= node.kind === 'skipped' || (node.kind === 'set' && !known);
      return true;
    }
    known.initial = value;
    return false;
  });
}

export async function convertTwine(story: TwineStory, beside: StoryFiles, say: Say): Promise<Converted> {
  const read = readerFor(story);
  const arranged = arrange(story, read);
  const { words, start } = arranged;
  const variables = new Variables([arranged.startup, ...arranged.scenes.values()]);
  const startup = takeFirstValues(arranged.startup, variables);
  const bodies = new Map<string, Node[]>([
    ...(startup.length
      ? [[OPENING, [...startup, { kind: 'goto', passage: start }]] as [string, Node[]]]
      : []),
    [start, []],
    ...arranged.scenes,
  ]);
  const targets = new Set([...bodies.values()].flatMap(targetsIn));
  const unique = new UniqueNames();
  const scenes = new Map(
    [...new Set([...bodies.keys(), ...targets])].map((name) => [name, unique.take(sceneName(name))]),
  );

  const textOf = (name: string): string | undefined =>
    story.passages.find((passage) => passage.name === name)?.text;
  const kept = story.passages.filter(({ tags }) => tags.includes('Twine.image'));
  const pictures = new Pictures(beside, new Map(kept.map(({ name, text }) => [name, text])));
  const descriptions = new Map<string, string>();
  for (const [name, body] of bodies) {
    for (const node of everyNode(body)) {
      if (node.kind !== 'picture') continue;
      await pictures.add(node.address, scenes.get(name)!);
      const [file, description] = [pictures.names.get(node.address), short(node.description ?? '', 500)];
      if (file && description) descriptions.set(file, description);
    }
  }

  const lines = new GuionLines(say);
  const context = {
    variables,
    scenes,
    lines,
    words,
    pictureAt: (address: string) => pictures.names.get(address),
  };
  for (const passage of scenes.keys()) {
    const isLoose = lines.length > 0 && !targets.has(passage);
    writePassage(bodies.get(passage) ?? [], { ...context, passage }, isLoose);
    if (!bodies.has(passage)) lines.skip(passage, 'no-passage');
  }

  const head = new GuionLines(say);
  const about = { titulo: story.title, autor: textOf('StoryAuthor'), sinopsis: textOf('StorySubtitle') };
  for (const [directive, written = ''] of Object.entries(about)) {
    const prose = short(directive === 'titulo' ? written : proseOf(read(written)), 500);
    if (prose.trim()) head.add(writeProseDirective(directive, prose));
  }
  if (words.language !== 'es') head.add(writeDirective('idioma', words.language));
  for (const { name, type, initial = EMPTY[type] } of variables.all.values())
    head.add(`@variable ${name} = ${writeConstant(initial)}`);
  for (const [file, description] of descriptions)
    head.add(writeProseDirective('describir', description, file));
  for (const name of arranged.leftOut) head.skip(name, 'passage');
  for (const name of story.repeated) head.skip(name, 'repeated');
  if (story.hasScript) head.skip('', 'script');
  if (story.hasStyle) head.skip('', 'style');
  return { ...head.followedBy(lines), files: pictures.files };
}
