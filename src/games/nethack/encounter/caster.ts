import { inLine, squaredDistance } from '../../../core/geometry.ts';
import type { Attack, Species } from '../../../core/species.ts';
import type { Caster, CasterChange, CasterState, CastReport } from '../../../core/target.ts';
import { castingAttack, castOnTheMove } from '../monster-magic/attack.ts';
import { type Battle, helplessFor, isConfused, isInvisible, type Monster } from './creatures.ts';
import type { CombatRules } from './rules.ts';

const CASTING_RANGE_SQUARED = 49;

/** A monster of an encounter, as the casting rules see it. */
export class MonsterCaster implements Caster {
  declare readonly species: Species;
  declare readonly level: number;
  declare readonly monster: Monster & { readonly listId?: number };
  declare private readonly arena: Battle;

  constructor(arena: Battle, monster: Monster) {
    this.species = monster.species;
    this.level = monster.level;
    this.monster = monster;
    this.arena = arena;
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
    const { arena, monster } = this;
    switch (state) {
      case 'cancelled':
        return monster.cancelled;
      case 'peaceful':
        return monster.side !== 'hostile';
      case 'confused':
        return isConfused(monster);
      case 'misled':
        return monster.guessX !== arena.hero.x || monster.guessY !== arena.hero.y;
      case 'out of sight':
        return !arena.board.hasLine(monster, arena.hero);
      case 'hurt':
        return monster.hp < monster.maxHp;
      case 'fast':
        return monster.pace === 'fast';
      case 'invisible':
        return isInvisible(monster);
      case 'out of line':
        return !inLine(monster, arena.hero) || !arena.board.hasLine(monster, arena.hero);
      case 'near sleepers':
        return arena.anyMonster(isHelpless);
      case 'cloned':
        return arena.anyMonster((other) => other !== monster && other.species === monster.species);
      default:
        return monster.mindset.length > 0 && monster.mindset.some((change) => change === state);
    }
  }

  become(change: CasterChange): void {
    const { arena, monster } = this;
    if (change !== 'fast' && change !== 'invisible') {
      if (!monster.mindset.includes(change)) monster.mindset = [...monster.mindset, change];
      return;
    }
    if (change === 'fast') monster.pace = monster.pace === 'slow' ? 'normal' : 'fast';
    else monster.invisible = true;
    arena.countAffliction(change === 'fast' ? 'hasted' : 'invisible');
    arena.emit?.({
      type: 'afflicted',
      actor: monster,
      condition: change === 'fast' ? 'faster' : 'invisible',
    });
  }

  heal(amount: number): void {
    this.arena.heal(this.monster, amount);
  }

  report(report: CastReport, spell: string): void {
    const { arena, monster } = this;
    if (report === 'cast') arena.countCast(spell);
    if (!arena.emit) return;
    if (report === 'cast' || report === 'fumbled') {
      arena.emit({ type: report === 'cast' ? 'cast' : 'castFailed', actor: monster, spell });
    } else {
      arena.emit({
        type: 'unharmed',
        actor: arena.hero,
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
export function castAtHero(rules: CombatRules, arena: Battle, monster: Monster, attack: Attack): boolean {
  if (!rules.casting || (monster.cooldown > 0 && !rules.casting.bend)) return false;
  const caster = new MonsterCaster(arena, monster);
  return (
    castingAttack(arena.dice, rules.casting, caster, rules.targetOf(arena, monster), attack) !== undefined
  );
}

/** What a monster that is about to move tries first. True if a spell took effect. Follows dochug in monmove.c. */
export function castInPassing(rules: CombatRules, arena: Battle, monster: Monster): boolean {
  if (!rules.casting || monster.cooldown > 0 || squaredDistance(monster, arena.hero) > CASTING_RANGE_SQUARED)
    return false;
  const caster = new MonsterCaster(arena, monster);
  return castOnTheMove(arena.dice, rules.casting, caster, rules.targetOf(arena, monster)) !== undefined;
}
