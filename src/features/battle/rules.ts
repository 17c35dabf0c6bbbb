import { refuse } from '../../guion/directives.js';
import { plain } from '../../guion/source.js';
import { fault } from '../../model/diagnostic.js';
import type { Feature } from '../../model/feature.js';
import type { Parser } from '../../model/parser.js';
import type { Flow, Run } from '../../model/run.js';
import type { Line, Link } from '../../model/story.js';
import { keyOf, namesOf, splitParts, unquote } from '../bag/declarations.js';
import { catalogueOf, partyOf, type Fighter } from '../bag/model.js';
import { fightersOf } from '../bag/party.js';
import { logicOf, type Phrase } from '../logic/model.js';
import { listIn, remember } from '../logic/toolkit.js';
import { Battle } from './battle.js';

interface BattleLine extends Line {
  enemy: Fighter;
  win?: Link;
  lose?: Link;
}

const beatenIn = ({ state }: Run): string[] => (state.features.battle as { beaten: string[] })?.beaten;

const beaten: Phrase = (scanner) => {
  if (!scanner.word('vencido', 'vencida')) return;
  const { fighters } = catalogueOf(scanner.parser);
  const enemy = scanner.name((key) => fighters.has(key), 'unknown-name.fighter', namesOf(fighters));
  return { type: 'boolean', value: (run) => beatenIn(run).includes(enemy) };
};

function readBattle(rest: string, parser: Parser): BattleLine | undefined {
  const { fighters, protagonist } = catalogueOf(parser);
  const [name, ...parts] = splitParts(rest);
  if (!name) return refuse(parser);
  const exits: Pick<BattleLine, 'win' | 'lose'> = {};
  for (const part of parts) {
    const [, wins, scene] = /^(?:(ganar)|perder) *=(.+)/i.exec(part) ?? [];
    const outcome = wins ? 'win' : 'lose';
    if (!scene || exits[outcome]) refuse(parser);
    else exits[outcome] = { ...parser.link(unquote(scene)), label: wins ? 'ganar' : 'perder' };
  }
  const enemy = fighters.get(keyOf(name));
  if (!enemy) return parser.report('unknown-name.fighter', [plain(name)], namesOf(fighters));

  const canFight = (key: string): boolean => key !== enemy.key && fighters.has(key);
  const mayLead = (): boolean =>
    parser.sources.some(
      ({ directive, rest }) => directive === 'protagonista' && (rest[0] === '$' || canFight(keyOf(rest))),
    );
  if (!canFight(protagonist) && !mayLead()) parser.report('bad-directive.no-fighter');
  return {
    kind: 'battle',
    line: parser.source.line,
    enemy,
    ...exits,
    links: Object.values(exits),
    stops: !!exits.win,
  };
}

function* runBattle({ enemy, win, lose, line }: BattleLine, run: Run): Flow {
  const [protagonist, ...companions] = fightersOf(run).filter((fighter) => fighter !== enemy);
  if (protagonist?.key !== partyOf(run).protagonist) throw fault('bad-directive.no-fighter', line);
  const battle = new Battle(run, [protagonist, enemy, ...companions]);
  while (!(yield* battle.play())) {
    if (lose) return { scene: lose.scene };
    yield* battle.ask('retry', [{ text: '@retry', label: run.word('battle.again') }]);
  }
  remember(beatenIn(run), enemy.key);
  if (win) return { scene: win.scene };
}

export const feature: Feature = {
  directives: [
    {
      name: 'batalla',
      arguments: ['actor', { kinds: ['word'], afterEquals: ['scene'], repeats: true }],
      read: readBattle,
    },
  ],
  runners: { battle: runBattle },
  messages: () => import('./messages.js'),
  beforeReading: (parser) => void logicOf(parser).operands.push(beaten),
  start: (run) => void (run.state.features.battle = { beaten: listIn(beatenIn(run)) }),
};
