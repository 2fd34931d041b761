// What `spellwright/nethack` and `spellwright/dnethack` both export.

export { Refusal } from '../../../base/refusal.ts';
export type {
  Affliction,
  Attack,
  Caster,
  CasterChange,
  CasterState,
  CastReport,
  Effect,
  GearHarm,
  Property,
  RayResult,
  Species,
  Stacking,
  Stat,
  Summons,
  Target,
  Trait,
  Upheaval,
} from '../../hack/index.ts';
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
