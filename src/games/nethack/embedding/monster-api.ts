// What `spellwright/nethack` and `spellwright/dnethack` both export.
export type { Property } from '../../../core/property.ts';
export type { Attack, Species } from '../../../core/species.ts';
export type {
  Affliction,
  Caster,
  CasterChange,
  CasterState,
  CastReport,
  GearHarm,
  RayResult,
  Stacking,
  Stat,
  Summons,
  Target,
  Trait,
  Upheaval,
} from '../../../core/target.ts';
export { levelAt } from '../monster-level.ts';
export { type NewSpell, withEffect, withSpell } from '../monster-magic/additions.ts';
export { coolDown } from '../monster-magic/caster.ts';
export type { Effect } from '../monster-magic/casting.ts';
export { baseDamage } from '../monster-magic/harm.ts';
export {
  applySpell,
  type CasterOptions,
  castAt,
  castOnTheMove,
  chooseSpell,
  type MonsterCaster,
  makeCaster,
  speciesNamed,
} from './monsters.ts';
