export type { GearChanges } from '../../core/dressing.ts';
export type { Hero } from '../../core/hero.ts';
export { Refusal } from '../../core/refusal.ts';
export type { Attempt } from '../hack/index.ts';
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
export type { FiqhackRuleset } from './ruleset.ts';
export type { FiqhackSpecies } from './tables.ts';
export { fiqhack430 } from './versions/4.3.0.ts';
export { fiqhackDev } from './versions/dev.ts';
export { fiqhackSpoiler } from './versions/spoiler.ts';
