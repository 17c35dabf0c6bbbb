import type { Choice, Flow, Run } from '../../model/run.js';
import { AILMENTS, type Fighter } from '../bag/model.js';
import { fullLifeOf, labelOf, lifeOf, setStat, statOf, weaponOf } from '../bag/party.js';
import { applyUse, usesOf, type Use } from '../bag/uses.js';
import { ENEMY, PROTAGONIST, type BattleStep, type Combatant, type Happening } from './model.js';

const WEARING_OFF_A_TURN = 20;
const PARALYSIS_STOPS = 40;
/** More tries than this are judged by a sample, so that no agility freezes the page. */
const MOST_THROWS = 1000;

/** One battle, from its first word until the protagonist or the enemy has no life left. */
export class Battle {
  private readonly sides: Combatant[];

  constructor(
    private readonly run: Run,
    /** The protagonist, the enemy and any companion. */
    fighters: Fighter[],
  ) {
    this.sides = fighters.map((fighter) => ({ fighter, ailments: new Map() }));
  }

  /** Gives whether the protagonist won. */
  *play(): Flow<boolean> {
    this.getUp();
    yield this.tell({ event: 'start', target: ENEMY });
    for (let who = 0; this.life(PROTAGONIST) && this.life(ENEMY); who = (who + 1) % this.sides.length) {
      if (this.life(who)) yield* this.turn(who);
    }
    const won = !this.life(ENEMY);
    yield this.tell({ event: won ? 'win' : 'lose', target: ENEMY });
    this.getUp();
    return won;
  }

  /** Asks the reader something, with the battle on show. */
  *ask<Chosen extends Choice>(event: 'turn' | 'retry', choices: (Chosen & Partial<Use>)[]): Flow<Chosen> {
    const { text: question, ...step } = this.tell({ event, by: PROTAGONIST });
    const images = choices.map(({ item = weaponOf(this.run) }) => item?.image);
    const answer = yield* this.run.choose(() => ({
      question: `@${event}`,
      choices,
      step: { ...step, question, images },
      // Using an object costs the turn, so it is one of the choices.
      withoutAsides: true,
    }));
    return answer!.choice;
  }

  private *turn(who: number): Flow<void> {
    const { run } = this;
    const { fighter, ailments } = this.sides[who]!;
    for (const [ailment, turns] of ailments) {
      ailments.set(ailment, turns + 1);
      if (!this.chance(turns * WEARING_OFF_A_TURN)) continue;
      ailments.delete(ailment);
      yield this.tell({ event: 'recover', target: who }, `recover.${ailment}`);
    }
    if (ailments.has('veneno')) {
      yield* this.hurt({
        event: 'poison',
        target: who,
        amount: Math.max(1, Math.floor(fullLifeOf(fighter) / 10)),
      });
      if (!this.life(who)) return;
    }
    if (ailments.has('paralisis') && this.chance(PARALYSIS_STOPS)) {
      yield this.tell({ event: 'stuck', target: who });
    } else if (who === ENEMY) {
      const targets = this.standing().filter((other) => other !== ENEMY);
      yield* this.attack(who, targets[run.random(0, targets.length - 1)]!);
    } else if (who === PROTAGONIST) {
      yield* this.readersTurn();
    } else {
      yield* this.attack(who, ENEMY);
    }
  }

  private *readersTurn(): Flow<void> {
    const { run } = this;
    const fighters = this.sides.map(({ fighter }) => fighter);
    const friends = fighters.filter((_, who) => who !== ENEMY);
    const attack = { text: '@attack', label: run.word('battle.attack') };
    const choice = yield* this.ask<Choice | Use>('turn', [attack, ...usesOf(run, friends)]);
    if (!('item' in choice)) return yield* this.attack(PROTAGONIST, ENEMY);
    const { item, patient } = choice;
    const told = applyUse(run, choice);
    const target = patient ? fighters.indexOf(patient) : PROTAGONIST;
    yield { ...this.tell({ event: patient ? 'heal' : 'wield', target, image: item.image }), ...told };
  }

  private *attack(by: number, target: number): Flow<void> {
    const { run } = this;
    const [own, other] = [this.sides[by]!, this.sides[target]!];
    const aim = (who: number): number =>
      statOf(run, weaponOf(run, this.sides[who]!.fighter.key), 'acierto', 100);
    // If no weapon could ever land the battle would never end, so they fight unarmed.
    const weapon = this.standing().some((who) => aim(who) > 0) ? weaponOf(run, own.fighter.key) : undefined;
    const accuracy = statOf(run, weapon, 'acierto', 100) / (own.ailments.has('ceguera') ? 2 : 1);
    const agility =
      statOf(run, own.fighter, 'agilidad') / Math.max(1, statOf(run, other.fighter, 'agilidad'));
    const tries = Math.max(1, Math.floor(agility));
    const throws = Math.min(tries, MOST_THROWS);
    const landed = Array.from({ length: throws }).filter(() => this.chance(accuracy)).length;
    const hits = Math.round((tries / throws) * landed);
    const image = weapon?.image;
    if (!hits) return void (yield this.tell({ event: 'miss', by, target, image }));

    const force = statOf(run, own.fighter, 'ataque') + statOf(run, weapon, 'fuerza');
    const amount = Math.max(1, hits * force - statOf(run, other.fighter, 'defensa'));
    yield* this.hurt({ event: 'hit', by, target, hits, amount, image }, hits > 1 ? 'hits' : 'hit');
    for (const ailment of this.life(target) ? AILMENTS : []) {
      if (other.ailments.has(ailment) || !this.chance(statOf(run, weapon, ailment))) continue;
      other.ailments.set(ailment, 0);
      yield this.tell({ event: 'ailment', target }, ailment);
    }
  }

  private *hurt(blow: Happening & { target: number; amount: number }, sentence?: string): Flow<void> {
    const { target, amount } = blow;
    const { fighter, ailments } = this.sides[target]!;
    setStat(this.run, fighter, 'vida', this.life(target) - amount);
    yield this.tell(blow, sentence);
    if (this.life(target)) return;
    ailments.clear();
    yield this.tell({ event: 'fall', target });
  }

  private getUp(): void {
    for (const { fighter, ailments } of this.sides) {
      ailments.clear();
      if (lifeOf(this.run, fighter) < 1) setStat(this.run, fighter, 'vida', fullLifeOf(fighter));
    }
  }

  private life(who: number): number {
    return lifeOf(this.run, this.sides[who]!.fighter);
  }

  private standing(): number[] {
    return [...this.sides.keys()].filter((who) => this.life(who));
  }

  /** Half a percent counts, since blindness halves an odd `acierto`. */
  private chance(percent: number): boolean {
    return percent > 0 && this.run.random(1, 200) <= percent * 2;
  }

  private tell(happening: Happening, sentence: string = happening.event): BattleStep {
    const { run } = this;
    const fighters = this.sides.map(({ fighter, ailments }) => ({
      name: run.story.actors.get(fighter.key)!.name,
      label: labelOf(run, fighter.key),
      life: lifeOf(run, fighter),
      full: fullLifeOf(fighter),
      ailments: [...ailments.keys()],
    }));
    const { by = PROTAGONIST, target = ENEMY, amount = 0, hits = 0 } = happening;
    const [own, other] = [fighters[by]!, fighters[target]!];
    const text = run.word(`battle.${sentence}`, own.label, other.label, amount, hits, own.life, other.life);
    return { type: 'battle', ...happening, text, fighters };
  }
}
