// A guion that was written in Word. mammoth reads the document; its paragraphs are the lines.
import mammoth from 'mammoth';
import { inspectGuion, type Inspection } from '../authoring/inspect.js';
import { slugOf } from '../authoring/slug.js';
import { usedFiles } from '../authoring/used-files.js';
import { writeZip } from '../files/write-zip.js';
import { splitLines } from '../guion/source.js';
import { writeName, writeScene } from '../guion/write.js';
import { extensionOf, hasImageExtension } from '../model/image-types.js';
import { nameKey } from '../model/names.js';
import { pictureExtension } from './file-kind.js';
import { GuionLines } from './guion-lines.js';
import type { Converted, Say } from './imported.js';
import { refusal } from './refusal.js';
import { UniqueNames } from '../authoring/unique-names.js';

/** mammoth holds about fifty times this in memory. */
const MAX_XML_BYTES = 20 * 1024 * 1024;

interface Element {
  type: string;
  children?: Element[];
  value?: string;
  altText?: string;
  readAsArrayBuffer(): Promise<Uint8Array>;
}

interface Picture {
  element: Element;
  /** The line that it stands in or under, from 1. */
  line: number;
}

async function readDocument(parts: Map<string, Uint8Array>): Promise<Element> {
  const xml = [...parts].filter(([path]) => /\.(xml|rels)$/i.test(path));
  if (xml.reduce((size, [, { length }]) => size + length, 0) > MAX_XML_BYTES) throw refusal('word.long');
  // Zipped anew, so that mammoth meets only what has passed our limits.
  const bytes = writeZip(parts, { compress: false });
  let document!: Element;
  const transformDocument = (read: Element): Element => ({ ...(document = read), children: [] });
  try {
    const input = { buffer: bytes, arrayBuffer: bytes } as unknown as { arrayBuffer: ArrayBuffer };
    await mammoth.convertToHtml(input, { transformDocument, includeEmbeddedStyleMap: false });
  } catch {
    throw refusal('word.broken');
  }
  return document;
}

function linesOf(document: Element): { lines: string[]; pictures: Picture[] } {
  const lines = [''];
  const pictures: Picture[] = [];
  const visit = (element: Element): void => {
    const { type, value = '' } = element;
    if (type === 'text' || type === 'tab') {
      const [first, ...others] = splitLines(type === 'tab' ? ' ' : value);
      lines[lines.length - 1] += first!;
      lines.push(...others);
    }
    if (type === 'image') pictures.push({ element, line: lines.findLastIndex((line) => line.trim()) + 1 });
    element.children?.forEach(visit);
    if (type === 'paragraph' || type === 'break') lines.push('');
  };
  visit(document);
  while (lines.length && !lines.at(-1)!.trim()) lines.pop();
  return { lines, pictures };
}

/** The files that each line asks for and a guion's folder can hold, in the order written. */
function wantedFiles(inspection: Inspection): { name: string; line: number }[] {
  return usedFiles(inspection, [], 'guion.txt')
    .filter(({ name, kind }) => kind === 'image' && /^[^./\\:*?"<>|][^/\\:*?"<>|]{0,99}$/.test(name))
    .sort((a, b) => a.line - b.line);
}

export async function convertWord(parts: Map<string, Uint8Array>, say: Say): Promise<Converted> {
  const { lines, pictures } = linesOf(await readDocument(parts));
  if (!lines.length) throw refusal('word.empty');
  const inspection = await inspectGuion(lines.join('\n'));
  const wanted = wantedFiles(inspection);
  const bare = new Map(
    [...inspection.story.scenes.values()].flatMap((scene) =>
      scene.background ? [] : [[scene.line, scene.name] as const],
    ),
  );
  const files = new Map<string, Uint8Array>();
  const given = new Set<string>();
  const unique = new UniqueNames(
    wanted.map(({ name }) => nameKey(name)),
    '-',
  );
  const notes = new Map<number, Parameters<GuionLines['skip']>[]>();
  const note = (line: number, ...what: Parameters<GuionLines['skip']>): unknown =>
    notes.set(line, [...(notes.get(line) ?? []), what]);

  for (const { element, line } of pictures) {
    const bytes = await Promise.resolve()
      .then(() => element.readAsArrayBuffer())
      .then(
        (data) => new Uint8Array(data),
        () => undefined,
      );
    const extension = bytes && pictureExtension(bytes);
    if (!extension) {
      note(line, '', 'word-picture');
      continue;
    }
    const free = wanted.filter(({ name }) => !given.has(nameKey(name)));
    const stem = (name = ''): string => nameKey(hasImageExtension(name) ? name.replace(/\.\w+$/, '') : name);
    // A browser tells one bitmap from another by its bytes, but believes the name of an SVG.
    const fits = ({ name }: { name: string }): boolean =>
      !hasImageExtension(name) || (extensionOf(name) === 'svg') === (extension === 'svg');
    const use =
      free.find(({ name }) => stem(name) === stem(element.altText)) ?? free.find((one) => one.line === line);
    if (use && fits(use)) {
      given.add(nameKey(use.name));
      files.set(hasImageExtension(use.name) ? use.name : `${use.name}.${extension}`, bytes);
      continue;
    }
    const scene = bare.get(line);
    const name = unique.take(slugOf(scene ?? 'imagen'), `.${extension}`);
    files.set(name, bytes);
    if (scene === undefined) note(line, name, 'unplaced');
    else lines[line - 1] = lines[line - 1]!.replace(']', `, ${writeName(name)}]`);
    bare.delete(line);
  }

  const written = new GuionLines(say);
  if (!inspection.story.scenes.size && !lines.some((line) => /^\s*\[/.test(line))) {
    written.skip('', 'no-scene');
    written.add(writeScene('inicio'));
  }
  for (let line = 0; line <= lines.length; line++) {
    if (line) written.add(lines[line - 1]!.trimEnd());
    for (const what of notes.get(line) ?? []) written.skip(...what);
  }
  return { ...written.followedBy(), files };
}
