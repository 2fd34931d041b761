import type { Dice } from '../../chance/index.ts';
import type {
  CastingRuleset,
  Combat,
  HeroSpells,
  HeroTables,
  MonsterTables,
  Reader,
  Role,
  Spell,
  Spellcaster,
} from '../hack/index.ts';
import type { Enchanting, EnchantingTables } from './enchanting/versions.ts';
import type { Climber } from './hero-magic/energy.ts';
import type { MonsterMagic, MonsterMagicTables } from './monster-magic/versions.ts';

/** Every version of NetHack: the hero's casting, reading and energy. */
export interface NetHackHeroRuleset extends CastingRuleset<Role> {
  readonly game: 'nethack';
  readonly tables: HeroTables;
  /** The nutrition that an attempt uses, whether or not it succeeds. */
  hunger(caster: Spellcaster<Role>, spell: Spell): number;
  /** How many times in 20 an uncursed book is learnt; it may be below 0 or above 20. */
  readingOdds(reader: Reader, spell: Spell): number;
  /** The rise in maximum energy on gaining a level. */
  energyGain(dice: Dice, climber: Climber): number;
}

/** From 3.4: monsters with their spells, and enchanting. */
export interface NetHackRuleset extends NetHackHeroRuleset {
  readonly tables: HeroTables & MonsterTables & MonsterMagicTables & EnchantingTables;
  readonly monsterMagic: MonsterMagic;
  readonly enchanting: Enchanting;
}

/** From 3.6: all that an encounter needs. */
export interface NetHackFightRuleset extends NetHackRuleset {
  readonly combat: Combat;
  readonly heroSpells: HeroSpells;
}
