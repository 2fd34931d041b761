import { turnsLeft } from '../../../../engine/actor.ts';
import { inLine, squaredDistance } from '../../../../engine/geometry.ts';
import { type Fight, helplessFor, isConfused, isInvisible, type Monster } from '../../creature.ts';
import type { Caster, CasterChange, CasterState, CastReport, Caveat } from '../../effects/target.ts';
import { hasSeenResisted } from '../../minds/memory.ts';
import type { Attack, Species } from '../../species.ts';
import { castingAttack, castUnaimed } from './attack.ts';

const CASTING_RANGE_SQUARED = 49;
const ALLIES_RANGE_SQUARED = 10;
const IMPAIRMENTS = ['blinded', 'stunned', 'confused'];

/** A monster of an encounter, as the casting rules see it. */
export class CasterInFight implements Caster {
  declare readonly species: Species;
  declare readonly level: number;
  declare readonly monster: Monster & { readonly listId?: number };
  declare private readonly fight: Fight;

  constructor(fight: Fight, monster: Monster) {
    this.species = monster.species;
    this.level = monster.level;
    this.monster = monster;
    this.fight = fight;
  }

  /** A variant in which the id chooses the list gives its monsters a `listId`. */
  get id(): number {
    return this.monster.listId ?? this.monster.id;
  }

  get cooldown(): number {
    return this.monster.cooldown;
  }

  set cooldown(turns: number) {
    this.monster.cooldown = turns;
  }

  is(state: CasterState): boolean {
    const { fight, monster } = this;
    switch (state) {
      case 'cancelled':
        return monster.cancelled;
      case 'peaceful':
        return monster.side !== 'hostile';
      case 'confused':
        return isConfused(monster);
      case 'misled':
        return monster.guessX !== fight.hero.x || monster.guessY !== fight.hero.y;
      case 'out of sight':
        return !fight.rules.hasView(fight, monster, fight.hero);
      case 'hurt':
        return monster.hp < monster.maxHp;
      case 'fast':
        return monster.pace === 'fast';
      case 'invisible':
        return isInvisible(monster);
      case 'out of line':
        return !inLine(monster, fight.hero) || !fight.board.hasLine(monster, fight.hero);
      case 'apart':
        return squaredDistance(monster, fight.hero) > 2;
      case 'far off':
        return squaredDistance(monster, fight.hero) > 24;
      case 'impaired':
        return monster.pace === 'slow' || IMPAIRMENTS.some((name) => turnsLeft(monster, name) > 0);
      case 'near sleepers':
        return fight.anyMonster(isHelpless);
      case 'cloned':
        return fight.anyMonster((other) => other !== monster && other.species === monster.species);
      case 'wary of magic missile':
        return hasSeenResisted(fight, monster, 'magic missile');
      case 'wary of cone of cold':
        return hasSeenResisted(fight, monster, 'cold');
      default:
        return monster.mindset.length > 0 && monster.mindset.some((change) => change === state);
    }
  }

  become(change: CasterChange): void {
    const { fight, monster } = this;
    // In a fight it remembers what it has seen, as every onlooker does.
    if (change === 'wary of magic missile' || change === 'wary of cone of cold') return;
    if (change !== 'fast' && change !== 'invisible') {
      if (!monster.mindset.includes(change)) monster.mindset = [...monster.mindset, change];
      return;
    }
    if (change === 'fast') monster.pace = monster.pace === 'slow' ? 'normal' : 'fast';
    else monster.invisible = true;
    fight.countAffliction(change === 'fast' ? 'hasted' : 'invisible');
    fight.emit?.({
      type: 'afflicted',
      actor: monster,
      condition: change === 'fast' ? 'faster' : 'invisible',
    });
  }

  recover(): void {
    const { fight, monster } = this;
    for (const name of IMPAIRMENTS) fight.setTimer(monster, name, 0);
    if (monster.pace === 'slow') monster.pace = 'normal';
    monster.confused = monster.invisible = false;
  }

  allies(near: 'caster' | 'target'): Caster[] {
    const { fight, monster } = this;
    const centre = near === 'caster' ? monster : fight.hero;
    return fight
      .monsters()
      .filter((other) => other !== monster && other.side === monster.side)
      .filter((other) => squaredDistance(other, centre) <= ALLIES_RANGE_SQUARED)
      .map((other) => new CasterInFight(fight, other));
  }

  heed({ note, leftOut, deadly, only, unless }: Caveat): void {
    if (only === 'threat' || unless?.some((property) => this.fight.hero.properties.has(property))) return;
    if (leftOut) this.fight.notModelled(note, deadly ? { deadly } : {});
    else this.fight.assume(note);
  }

  heal(amount: number): void {
    this.fight.heal(this.monster, amount);
  }

  report(report: CastReport, spell: string): void {
    const { fight, monster } = this;
    if (report === 'cast') fight.countCast(spell);
    if (!fight.emit) return;
    if (report === 'cast' || report === 'fumbled') {
      fight.emit({ type: report === 'cast' ? 'cast' : 'castFailed', actor: monster, spell });
    } else {
      fight.emit({
        type: 'unharmed',
        actor: fight.hero,
        what: `${spell} spell`,
        why: report === 'resisted' ? report : 'missed',
      });
    }
  }
}

function isHelpless(monster: Monster): boolean {
  return helplessFor(monster) > 0;
}

/** True if a spell took effect. */
export function castAtHero(fight: Fight, monster: Monster, attack: Attack): boolean {
  const { rules } = fight;
  if (!rules.casting || (monster.cooldown > 0 && !rules.casting.begin)) return false;
  const caster = new CasterInFight(fight, monster);
  return (
    castingAttack(fight.dice, rules.casting, caster, rules.targetOf(fight, fight.hero, monster), attack) !==
    undefined
  );
}

/** What a monster that is about to move tries first. True if a spell took effect. Follows dochug in monmove.c. */
export function castInPassing(fight: Fight, monster: Monster): boolean {
  const { rules } = fight;
  if (!rules.casting || monster.cooldown > 0 || squaredDistance(monster, fight.hero) > CASTING_RANGE_SQUARED)
    return false;
  const caster = new CasterInFight(fight, monster);
  return (
    castUnaimed(fight.dice, rules.casting, caster, rules.targetOf(fight, fight.hero, monster)) !== undefined
  );
}
