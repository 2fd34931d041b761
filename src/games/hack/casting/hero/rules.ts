import type { Dice } from '../../../../chance/index.ts';
import type { HeroCreature } from '../../creature.ts';
import type { Power } from '../../items/records.ts';
import type { ReadingRules } from '../cost.ts';
import type { CastingRole, CastingRuleset, Spell, Spellcaster } from '../spellcaster.ts';
import type { SpellEffect } from '../spells/spell.ts';

/** What differs between versions in the hero's spells (spelleffects in spell.c, and what it calls). */
export interface HeroSpells {
  /** A ray's damage, given the extra for the monster's weakness and the caster's bonus for Int. */
  boost(damage: number, extra: number, withBonus: (damage: number) => number): number;
  /** The charges of confuse monster, below skilled. */
  confusingCharges(dice: Dice): number;
  invisibleTurns(dice: Dice): number;
  /** The energy lost by trying a forgotten spell of this cost. */
  forgottenDrain(dice: Dice, cost: number): number;
  /** Rereading a book helps once its spell has at most this many turns left. */
  readonly rereadAt: number;
  /** What worn magical breathing adds to the most energy regained at a time. */
  readonly breathingEnergy: number;
  /** The cursed weapons with which, stuck to both hands, one can still cast. */
  readonly castsWithStuck: readonly Power[];
  /** How much harder than the level allows a familiar may be, for each rank from unskilled. */
  readonly familiarPerRank: number;
}

export const heroSpells36: HeroSpells = {
  boost: (damage, extra, withBonus) => withBonus(damage + extra),
  confusingCharges: () => 1,
  invisibleTurns: (dice) => dice.between(31, 45),
  forgottenDrain: () => 0,
  rereadAt: 2_000,
  breathingEnergy: 0,
  castsWithStuck: [],
  familiarPerRank: 0,
};

/** A version whose spells the hero casts in a fight. */
export interface BookMagic<R extends CastingRole = CastingRole> extends CastingRuleset<R>, ReadingRules {
  readonly heroSpells: HeroSpells;
  hunger(caster: Spellcaster<R>, spell: Spell): number;
  /** For a game with `casterOf`: the same for the hero of a fight. */
  casterIn?(hero: HeroCreature): Spellcaster<R>;
  /** By spell, the effects that are not the family's. */
  readonly spellEffects?: ReadonlyMap<string, SpellEffect>;
}
