// What `spellwright/nethack` and `spellwright/dnethack` both export.
export type { Property } from '../../../core/property.ts';
export { Refusal } from '../../../core/refusal.ts';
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
export type { Effect } from '../monster-magic/casting.ts';
export { baseDamage } from '../monster-magic/harm.ts';
export { type NewSpell, withEffect, withSpell } from './additions.ts';
export { speciesNamed } from './family.ts';
export {
  applySpell,
  type CasterOptions,
  castAt,
  castOnTheMove,
  chooseSpell,
  coolDown,
  levelAt,
  type MonsterCaster,
  makeCaster,
} from './monsters.ts';
