export type { Hero } from '../../base/hero.ts';
export { Refusal } from '../../base/refusal.ts';
export type { Affliction, Attempt, GearChanges, Property, Stacking } from '../hack/index.ts';
export { changeGear, speciesNamed } from '../hack/index.ts';
export {
  energyCost,
  energyGain,
  energyRegained,
  failPercent,
  type Monster,
  type RolledMonster,
  readBook,
  rollMonster,
  rollSpells,
  tryToCast,
} from './embedding/casters.ts';
export type { Placement } from './embedding/duel.ts';
export {
  type CasterOptions,
  castAt,
  chooseSpell,
  type MonsterCaster,
  makeCaster,
  regenerate,
} from './embedding/monsters.ts';
export type { Target } from './embedding/target.ts';
export type { FiqhackRuleset } from './ruleset.ts';
export type { FiqhackSpecies } from './tables.ts';
export { fiqhack430 } from './versions/4.3.0.ts';
export { fiqhackDev } from './versions/dev.ts';
export { fiqhackSpoiler } from './versions/spoiler.ts';
