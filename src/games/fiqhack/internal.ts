// What our own questions, and variants of this game, use of it. None of this is public.
export { rollMonster } from './birth.ts';
export { SPELL_AFFLICTIONS } from './fight/figures.ts';
export {
  type Caster,
  DOUBLE_TROUBLE,
  everCasts,
  isDedicated,
  type MonsterCaster,
  monsterCaster,
  spellFor,
} from './magic/caster.ts';
export { energyOnRising, speciesAfterRising } from './magic/energy.ts';
export { study } from './magic/reading.ts';
export { rosterOf, spellsAtBirth } from './magic/roster.ts';
export { monsterOf, monsterSchema } from './monster-schema.ts';
export type { FiqhackRuleset } from './ruleset.ts';
export type { Roster } from './tables.ts';
