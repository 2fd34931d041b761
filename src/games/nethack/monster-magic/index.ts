export type {
  Affliction,
  Caster,
  CasterChange,
  CasterState,
  CastReport,
  GearHarm,
  Stacking,
  Stat,
  Summons,
  Target,
  Trait,
  Upheaval,
} from '../../../core/target.ts';
export { levelAt } from '../monster-level.ts';
export { type NewSpell, withEffect, withSpell } from './additions.ts';
export { castingAttack, castOnTheMove, chooseSpell, finishCast } from './attack.ts';
export { type CasterOptions, coolDown, makeCaster, type SimpleCaster } from './caster.ts';
export { type Casting, castingAttacks, castingOf, type Effect, type MonsterSpell } from './casting.ts';
export { baseDamage } from './harm.ts';
