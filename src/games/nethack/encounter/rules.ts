import type { Dice } from '../../../chance/index.ts';
import type { Gear, Wardrobe } from '../../../core/gear.ts';
import type { Species } from '../../../core/species.ts';
import type { Target } from '../../../core/target.ts';
import type { Upbringing } from '../hit-points.ts';
import type { Casting } from '../monster-magic/casting.ts';
import type { Battle, Fighter, Monster } from './creatures.ts';
import type { Combat } from './versions.ts';

/** All that NetHack's fighting reads. A variant that borrows it gives its own tables, and its own makers. */
export interface CombatRules extends Wardrobe {
  readonly tables: Wardrobe['tables'] & {
    readonly monsters: readonly Species[];
    readonly roles: readonly Upbringing[];
    readonly races?: readonly Upbringing[];
  };
  readonly combat: Combat;
  magicCancellation(gear: Gear, own: number): number;
  /** The energy that the hero gained on leaving the present level. Absent where the tables lack it. */
  energyGain?(dice: Dice, hero: Fighter): number;
  /** Absent where monsters have no casting attacks. */
  readonly casting?: Casting;
  /** Every spell that the species' casting attacks can give. */
  spellsOf(species: Species): readonly string[];
  /** Makes every monster, summoned ones too. The plain one is `newMonster`. */
  makeMonster(arena: Battle, species: Species, level: number): Monster;
  /** The hero as this monster's spells act on it. The plain one is a `HeroTarget`. */
  targetOf(arena: Battle, caster: Monster): Target;
}
