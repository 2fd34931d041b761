// What `spellwright/nethack` and `spellwright/dnethack` both export.

export { Refusal } from '../../base/refusal.ts';
export type { Effect } from './casting/monster/casting.ts';
export { baseDamage } from './effects/harm.ts';
export type {
  Affliction,
  Caster,
  CasterChange,
  CasterState,
  CastReport,
  Caveat,
  GearHarm,
  RayResult,
  Stacking,
  Stat,
  Summons,
  Target,
  Trait,
  Upheaval,
} from './effects/target.ts';
export { type NewSpell, withEffect, withSpell } from './embedding/additions.ts';
export { speciesNamed } from './embedding/family.ts';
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
} from './embedding/monsters.ts';
export type { Property } from './property.ts';
export type { Attack, Species } from './species.ts';
