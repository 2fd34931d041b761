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
export type { Effect } from '../../hack/index.ts';
export {
  applySpell,
  baseDamage,
  type CasterOptions,
  castAt,
  castOnTheMove,
  chooseSpell,
  coolDown,
  levelAt,
  type MonsterCaster,
  makeCaster,
  type NewSpell,
  speciesNamed,
  withEffect,
  withSpell,
} from '../../hack/index.ts';
