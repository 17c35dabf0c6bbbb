import { hasImageExtension } from '../../model/image-types.js';
import { nameKey } from '../../model/names.js';
import { ARROWS, blank, halfWidth, unwrapped, withoutBullet } from './marks.js';

const HEADING = /^ *\[([^,[\]]+)(?:,([^[\]]*))?\][ .]*(?:#.*)?$/;
const TARGET = new RegExp(`(?:=>?|->|[${ARROWS}]\ufe0f?|@ir )(?: *\\[)?([^=>;,}[#${ARROWS}]+)`, 'gu');
const HASHES = /^ *#{1,6} */;

interface Heading {
  key: string;
  /** The line as it should have been. */
  mended: string;
  hasPicture: boolean;
  hashes: number;
  /** It starts with its bracket, so it is a scene in any case. */
  isPlain: boolean;
}

/** What a line says as a scene's heading, under whatever marks it has. */
export function headingIn(line: string): Heading | undefined {
  if (!/[[［【]/.test(line)) return;
  const hashes = HASHES.exec(line)?.[0] ?? '';
  let mended = unwrapped(withoutBullet(blank(hashes) + line.slice(hashes.length)))
    .replace(/^( *)\\(\[.*)\\\] *$/, '$1 $2 ]')
    .replace(/^ *[［【]|[］】] *$/g, halfWidth);
  const comma = mended.search(/[，、][^，、]*$/);
  // With no picture after it, a wide comma is part of the name.
  if (
    comma > 0 &&
    !mended.includes(',') &&
    (mended !== line || hasImageExtension(mended.split(']')[0]!.trim()))
  )
    mended = `${mended.slice(0, comma)},${mended.slice(comma + 1)}`;
  const [, name, background = ''] = HEADING.exec(mended) ?? [];
  if (!name) return;
  const hasPicture = hasImageExtension(background.trim());
  return {
    key: nameKey(name),
    mended,
    hasPicture,
    hashes: hashes.trim().length,
    isPlain: /^ *\[/.test(line),
  };
}

/** The keys of all that stands where a scene's name would, in an option or a jump. */
const targetsIn = (lines: string[]): Set<string> =>
  new Set(
    lines
      .filter((line) => !/^ *#/.test(line))
      .flatMap((line) => [...halfWidth(line).matchAll(TARGET)])
      .map(([, name]) => nameKey(name!.replace(/[*`\]]/g, ''))),
  );

/**
 * Mends the headings that are under Markdown. In a guion with plain ones too, `## [b]` may be a scene that was
 * commented out and `*[b]*` narration, so these count only where the story needs them.
 */
export function mendHeadings(lines: string[]): { lines: string[]; scenes: Set<string> } {
  const headings = lines.map(headingIn);
  const scenes = new Set(headings.flatMap((it) => (it?.isPlain ? it.key : [])));
  const firstPlain = headings.findIndex((it) => it?.isPlain);
  const hasOthers = headings.some((it) => it && it.hashes !== 1);
  const targets = targetsIn(lines);
  const firstWayOut = lines.findIndex((line) => /^ *(\{|@ir )/.test(line));

  const counts = ({ key, hashes, hasPicture }: Heading, at: number): boolean => {
    if (firstPlain < 0)
      return targets.has(key) || (hashes === 1 ? !hasOthers : hashes > 1 || hasPicture || !scenes.size);
    const opens = at < firstWayOut && firstWayOut < firstPlain;
    return hashes !== 1 && !scenes.has(key) && (targets.has(key) || opens || (!hashes && hasPicture));
  };
  const mended = headings.map((heading, at) => {
    if (!heading || !(heading.isPlain || counts(heading, at))) return lines[at]!;
    scenes.add(heading.key);
    return heading.mended;
  });
  return { lines: mended, scenes };
}
