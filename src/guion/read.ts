import { actionTable } from '../actions/actions.js';
import type { Action } from '../model/action.js';
import { StoryFault, type Problem } from '../model/diagnostic.js';
import { featuresOf } from '../model/feature.js';
import { STAGE_HEIGHT, STAGE_WIDTH } from '../model/geometry.js';
import type { Story } from '../model/story.js';
import { decodeWithinLimit, type Input } from './decode.js';
import { LineParser } from './line-parser.js';
import { splitLines, toSource } from './source.js';
import { Survey } from './survey.js';

export interface ReadOptions {
  /** Called only for a guion with directives that the core does not know: gives the parser their features. */
  addFeatures?(parser: LineParser, directives: Set<string>): Promise<void>;
  /** Actions besides the language's own. */
  actions?: Iterable<Action>;
  /** A tool's own parser, which notes what the guion mentions at no cost to a reader. */
  Parser?: typeof LineParser;
  /** Awaited twenty times a second, so that a huge guion does not freeze a page. */
  breathe?(): Promise<unknown>;
  /** Waits for a late part of the parser. A page gives up on one that hangs. */
  awaitCode?<Code>(code: Promise<Code>): Promise<Code>;
}

const MS_A_BREATH = 50;
/** The clock is too slow to ask at every line, and this many of the longest still take only a moment. */
const LINES_A_GLANCE = 32;

// eslint-disable-next-line no-control-regex -- no text editor writes these
const MAYBE_OTHER_FORMAT = /^\s*[<{%Ð]|[\0-\x08]/;

/** Marks before a line of a guion, a fence, an arrow or a wide mark. It must cover all that `cleanPasted` mends. */
const MAYBE_PASTED =
  // eslint-disable-next-line no-control-regex -- a terminal's colours start with it
  /^[^\S\r\n]*(?:[^\p{L}\s\\#@[({}¿¡«"“—$].*[[({@:]|#.*\] *[*_`]*$|[`~*_]|o\t|[a-z][.)] |\\\[.*\\\])|[-–—=]>|= *[*`[]|\*\[|[\x1b→⇒➔-⟶🡪🡺\p{Co}【、！-～]/mu;

/** Reads a guion. Faults in it are never thrown: the story holds whatever could be understood. */
export async function readGuion(
  input: Input,
  { addFeatures, actions, Parser = LineParser, breathe, awaitCode = (code) => code }: ReadOptions = {},
): Promise<{ story: Story; problems: Problem[] }> {
  const story: Story = {
    space: { width: STAGE_WIDTH, height: STAGE_HEIGHT, centred: false },
    scenes: new Map(),
    actors: new Map(),
    descriptions: new Map(),
    translations: [],
    actions: actionTable(actions),
    features: [],
    declared: {},
  };
  const survey = new Survey(story);
  const parser = new Parser(story, survey);
  const loadLateWords = () => awaitCode(import('./late-words.js'));
  let breathedAt = Date.now();
  const inBreaths = async (work: (count: number) => unknown, isLeft: (count: number) => unknown) => {
    for (let count = 0; isLeft(count);) {
      work(count++);
      if (count % LINES_A_GLANCE || Date.now() < breathedAt + MS_A_BREATH) continue;
      await breathe?.();
      breathedAt = Date.now();
    }
  };
  try {
    const text = decodeWithinLimit(input);
    if (MAYBE_OTHER_FORMAT.test(text)) (await awaitCode(import('./other-formats.js'))).decodeGuion(text);
    const { sources } = parser;
    let lines = (parser.rawLines = splitLines(text));
    if (MAYBE_PASTED.test(text)) {
      // With no directives it loads no feature, and only tells the parser their names.
      await addFeatures?.(parser, new Set());
      lines = (await awaitCode(import('./pasted/clean.js'))).cleanPasted(parser);
    }
    await inBreaths(
      (index) => {
        const source = toSource(lines[index]!, index + 1);
        if (!source) return;
        sources.push(source);
        survey.note(source);
      },
      (index) => index < lines.length,
    );

    const unknown = (): string[] => [...survey.directives].filter((key) => !parser.directives.has(key));
    const needsLateWords = survey.hasDoubts || text.includes('*');
    await Promise.all([
      unknown().length && addFeatures?.(parser, survey.directives),
      needsLateWords && loadLateWords(),
    ]);
    if (needsLateWords || unknown().some((key) => key[0] !== '['))
      (await loadLateWords()).addLateWords(parser);

    await inBreaths(
      () => parser.readNext(),
      () => sources[parser.position],
    );
    if (parser.negativeAt) (await awaitCode(import('./origin.js'))).inferOrigin(parser);
    for (const feature of featuresOf(story)) feature.afterReading?.(parser);
    checkScenes(parser);
  } catch (error) {
    if (!(error instanceof StoryFault)) throw error;
    parser.problems.push(error.problem);
  }
  return { story, problems: parser.problems.sort((a, b) => a.line - b.line) };
}

function checkScenes(parser: LineParser): void {
  const { story, reached } = parser;
  const [opening] = story.scenes.keys();
  for (const [key, { name, line, background }] of story.scenes) {
    if (background || key === opening || reached.has(key)) continue;
    const column = parser.rawLines[line - 1]!.indexOf('[') + 1 || 1;
    parser.keep({ reason: 'bad-scene.stray', line, column, values: [name] });
  }
  if (!parser.scene) parser.keep({ reason: 'no-scenes', line: 1, column: 1 });
}
