import { refuse } from '../../guion/directives.js';
import type { Directive, Feature } from '../../model/feature.js';
import type { Parser } from '../../model/parser.js';
import type { Flow, Run } from '../../model/run.js';
import type { Line } from '../../model/story.js';
import { constant, readExpression } from '../logic/expression.js';
import { logicOf, type Expression } from '../logic/model.js';
import { alreadyRead, silently } from './toolkit.js';
import { notePerson, findItem, isNobody, keyOf, readCatalogue, splitParts } from './declarations.js';
import { catalogueOf, partyOf, type Item, type RewardStep } from './model.js';
import { addItem, labelOf, start } from './party.js';
import { PHRASES } from './phrases.js';
import { applyUse, usesOf } from './uses.js';

interface ItemsLine extends Line {
  lots: { item: Item; count: Expression }[];
}

interface PersonLine extends Line {
  who?: string;
}

/** Reads a `@dar` or `@quitar`, and those like it right below. */
function readLots(_: string, parser: Parser): ItemsLine {
  const { line, directive } = parser.source;
  const lots: ItemsLine['lots'] = [];
  for (;;) {
    const [name, ...amount] = splitParts(parser.source.rest);
    const item = name && !/^[-–−]/.test(amount[0] ?? '') ? findItem(name, parser) : refuse(parser);
    const count = amount.length ? readExpression(amount.join(), parser, 'number') : constant(1);
    if (item) lots.push({ item, count });
    if (parser.sources[parser.position]?.directive !== directive) break;
    parser.source = parser.sources[parser.position++]!;
  }
  return { kind: directive === 'dar' ? 'give' : 'take', line, lots };
}

/** A directive that takes one name. */
const withName =
  (read: Directive): Directive =>
  (rest, parser) => {
    const [name, ...others] = splitParts(rest);
    return name && !others.length ? read(name, parser) : refuse(parser);
  };

const readCompanion = (name: string, parser: Parser): PersonLine => ({
  kind: 'companion',
  line: parser.source.line,
  who: isNobody(name) ? undefined : notePerson(name, parser),
});

function readProtagonist(name: string, parser: Parser): PersonLine | undefined {
  const who = notePerson(name, parser);
  if (parser.scene || parser.isNested) return { kind: 'lead', line: parser.source.line, who };
  catalogueOf(parser).protagonist = who;
}

const amountOf = (count: Expression, run: Run): number => Math.max(0, +count.value(run));

function* give({ lots }: ItemsLine, run: Run): Flow {
  const counts = new Map<Item, number>();
  for (const { item, count } of lots) {
    const amount = amountOf(count, run);
    addItem(run, item.key, amount);
    if (amount) counts.set(item, (counts.get(item) ?? 0) + amount);
  }
  const items = [...counts].map(([{ name, image }, count]) => ({
    name,
    label: run.text(name),
    image,
    count,
  }));
  const list = items.map(({ label, count }) => (count > 1 ? `${label} (${count})` : label)).join(', ');
  if (list) yield { type: 'reward', text: run.word('bag.reward', list), items } as RewardStep;
}

function* accompany({ who }: PersonLine, run: Run): Flow {
  const party = partyOf(run);
  const before = party.companion;
  if (who === before || who === party.protagonist) return;
  party.companion = who;
  yield { type: 'companion', text: run.word(who ? 'bag.joins' : 'bag.leaves', labelOf(run, who ?? before!)) };
}

/** Playing the companion makes a companion of the one played until then. */
function lead({ who }: PersonLine, run: Run): void {
  const party = partyOf(run);
  if (party.companion === who) party.companion = party.protagonist || undefined;
  party.protagonist = who!;
}

export const feature: Feature = {
  directives: [
    {
      name: 'objeto',
      arguments: ['word', { kinds: ['image', 'trait'], afterEquals: ['thing', 'image'], repeats: true }],
      read: alreadyRead,
    },
    { name: 'dar', arguments: ['thing', 'expression'], read: readLots },
    { name: 'quitar', arguments: ['thing', 'expression'], read: readLots },
    { name: 'luchador', arguments: ['actor', { kinds: ['stat'], repeats: true }], read: alreadyRead },
    { name: 'protagonista', arguments: ['actor'], read: withName(readProtagonist) },
    { name: 'compañero', arguments: ['actor'], read: withName(readCompanion) },
  ],
  runners: {
    give,
    take: silently(({ lots }: ItemsLine, run) => {
      for (const { item, count } of lots) addItem(run, item.key, -amountOf(count, run));
    }),
    companion: accompany,
    lead: silently(lead),
  },
  messages: () => import('./messages.js'),

  beforeReading(parser) {
    readCatalogue(parser);
    logicOf(parser).operands.push(...PHRASES);
  },

  afterReading(parser) {
    const { people, fighters } = catalogueOf(parser);
    for (const [key, name] of people) {
      parser.source =
        fighters.get(key)?.source ??
        parser.sources.find(({ rest }) => rest && keyOf(splitParts(rest)[0] ?? '') === key) ??
        parser.source;
      if (key) parser.actor(name);
    }
  },

  start,

  asides: (run) =>
    usesOf(run).map((use) => ({
      ...use,
      *run() {
        yield { type: 'use', ...applyUse(run, use), image: use.item.image };
      },
    })),
};
