// Reads a scene with all its branches at once, where the engine would take one. The engine still places the actors.
import type { Inspection } from '../../authoring/inspect.js';
import { copy } from '../../engine/plain-reading.js';
import { Reading } from '../../engine/reading.js';
import { CONDITION } from '../../guion/decision.js';
import { plain } from '../../guion/source.js';
import { StoryFault } from '../../model/diagnostic.js';
import type { ShownText } from '../../model/emphasis.js';
import { everyLine, runsOut } from '../../model/endings.js';
import { nameKey } from '../../model/names.js';
import type { Source } from '../../model/parser.js';
import type { State } from '../../model/state.js';
import type { SayStep } from '../../model/step.js';
import type { DecisionLine, Line, OptionsLine, Scene } from '../../model/story.js';
import type { Wording } from '../../model/words.js';
import type { Entry } from './entries.js';

/** The directives that open, part and close the branches of a kind of line. */
const FORKS = new Map([
  ['if', ['si', 'sino', 'finsi']],
  ['choose', ['elegir', 'opcion', 'finelegir']],
]);
/** Changes that a reader can keep track of with a pencil, and the sign of each. */
const NOTED = new Map(Object.entries({ poner: '', dar: '+ ', quitar: '− ' }));
const MAX_STEPS_A_LINE = 200;

const conditionsIn = (text: string): string[] =>
  [...text.matchAll(CONDITION)].map((match) => plain(match[1]!));

export interface Guion extends Pick<Inspection, 'story' | 'sources'> {
  /** The place in `sources` of each line. */
  places: Map<number, number>;
  variables: Set<string>;
  wording: Wording;
}

export class PaperReading extends Reading {
  readonly entries: Entry[] = [];
  /** The stage on leaving for each scene. */
  readonly exits = new Map<string, State>();
  private readonly guion?: Guion;
  private readonly opened = new Set<Line[]>();
  private depth = 0;

  constructor(guion: Guion, state?: State) {
    super(guion.story, { wording: guion.wording, checkpoints: state && [{ state, answers: [] }] });
    this.guion = guion;
  }

  /** A variable's value depends on the path, so the paper has its name in brackets. */
  override shown(original: string): ShownText {
    const blank = (all: string, before: string, name: string): string =>
      this.guion?.variables.has(nameKey(name.replace(/[{}]/g, '')))
        ? `${before}[${name.replace(/[{}]/g, '')}]`
        : all;
    return super.shown(original.replace(/(^|[^\\])\$(\{[^{}]*\}|[\p{L}\d_]+)/gu, blank));
  }

  readScene(key: string, scene: Scene): void {
    this.state.scene = key;
    this.enter(scene);
    this.readAll(scene.lines);
    if (runsOut(scene.lines)) this.add({ kind: 'ending', depth: 0 });
    else if (!this.entries.some(({ kind }) => /option|way|ending/.test(kind)))
      this.add({ kind: 'return', depth: 0 });
  }

  private add(entry: Entry): void {
    const { actor, mood } = (entry.kind === 'line' ? entry.step : {}) as Partial<SayStep>;
    const moment = { state: copy(this.state), speaker: actor && nameKey(actor), mood };
    this.entries.push({ ...entry, moment });
    if ('scene' in entry && entry.scene && !this.exits.has(entry.scene))
      this.exits.set(entry.scene, moment.state);
  }

  private *sourcesFrom({ line }: Line): Generator<Source> {
    const { sources, places } = this.guion!;
    for (let at = places.get(line) ?? sources.length; at < sources.length; at++) yield sources[at]!;
  }

  private readAll(lines: Line[]): void {
    // An action may call itself.
    if (this.opened.has(lines)) return;
    this.opened.add(lines);
    for (const line of lines) {
      this.readLine(line);
      if (line.stops) break;
    }
    this.opened.delete(lines);
  }

  private readLine(line: Line): void {
    const { depth } = this;
    const [source] = this.sourcesFrom(line);
    if (line.kind === 'decision') return this.readDecision(line as DecisionLine);
    if (FORKS.has(line.kind)) return this.readFork(line);
    if (line.ends) return this.add({ kind: 'ending', name: line.text && this.text(line.text), depth });
    if (line.kind === 'ask')
      return this.add({ kind: 'question', text: this.text(line.text!), isTyped: true, depth });
    const sign = NOTED.get(source?.directive ?? '');
    if (sign !== undefined) return this.add({ kind: 'note', text: sign + plain(source!.rest), depth });
    const leads = [...everyLine([line])].some(
      ({ links, ends, explores }) => links?.length || ends || explores,
    );
    if (!leads && this.perform(line)) return;
    if (!line.explores) for (const block of line.blocks ?? []) this.readAll(block);
    const links = [...everyLine(line.explores ? [line] : [{ ...line, blocks: [] }])].flatMap(
      ({ links = [] }) => links,
    );
    for (const { scene, label, name } of new Map(links.map((link) => [link.scene, link])).values()) {
      const isChoice = links.length > 1 || !line.stops || line.explores;
      this.add({ kind: 'way', scene, label: isChoice ? (label ?? name) : undefined, depth });
    }
  }

  /** Runs a line that leads nowhere. False if it came to a question, which paper cannot put. */
  private perform(line: Line): boolean {
    const flow = this.lines([line]);
    try {
      for (let count = 0, next; count < MAX_STEPS_A_LINE && !(next = flow.next()).done; count++) {
        const step = next.value;
        if (step.question !== undefined) return false;
        if (step.text) this.add({ kind: 'line', step, depth: this.depth });
      }
    } catch (error) {
      // Such as a division by a variable that only another path would have set.
      if (!(error instanceof StoryFault)) throw error;
    }
    return true;
  }

  private readDecision(line: DecisionLine): void {
    const { depth } = this;
    const conditions: string[] = [];
    const wanted = line.options.filter(({ condition }) => condition).length;
    for (const { text } of this.sourcesFrom(line)) {
      if (conditions.push(...conditionsIn(text)) >= wanted || /\}\s*$/.test(text)) break;
    }
    this.add({ kind: 'question', text: this.text(line.text), depth });
    for (const { text, target, condition, once } of line.options)
      this.add({
        kind: 'option',
        text: this.text(text),
        scene: target,
        once,
        condition: condition ? conditions.shift() : undefined,
        depth,
      });
  }

  /** The lines that start each branch. */
  private headsOf(line: Line): Source[] {
    const [opener, parter, closer] = FORKS.get(line.kind)!;
    const heads: Source[] = [];
    let open = 0;
    for (const source of this.sourcesFrom(line)) {
      const { directive } = source;
      open += directive === opener ? 1 : directive === closer ? -1 : 0;
      if (!open) break;
      if (open === 1 && (directive === parter || (directive === 'si' && opener === 'si'))) heads.push(source);
    }
    return heads;
  }

  private readFork(line: Line & Partial<OptionsLine>): void {
    const { depth, entries } = this;
    const [heads, start] = [this.headsOf(line), entries.length];
    if (line.kind === 'choose') this.add({ kind: 'question', text: this.text(line.text!), depth });
    line.blocks!.forEach((block, at) => {
      const { rest = '', directive } = heads[at] ?? {};
      const { text, once } = line.options?.[at] ?? {};
      const goesTo = block.length === 1 && block[0]!.kind === 'jump' ? block[0]!.links![0]!.scene : undefined;
      if (text)
        this.add({
          kind: 'option',
          text: this.text(text),
          scene: goesTo,
          once,
          condition: conditionsIn(rest)[0],
          depth,
        });
      else
        this.add({
          kind: 'condition',
          text: plain(directive === 'sino' ? rest.slice(2) : rest) || undefined,
          depth,
        });
      this.depth++;
      if (!(text && goesTo)) this.readAll(block);
      this.depth--;
    });
    // One that only moves actors has nothing to say on paper.
    if (entries.slice(start).every(({ kind }) => kind === 'condition')) entries.length = start;
  }
}
