// What our own questions, and variants of this game, use of it. None of this is public.
export { type Range, rangeOf } from './arithmetic.ts';
export { blowsMade } from './blows.ts';
export {
  type BodyAttack,
  bodyArmourClass,
  bodyAttack,
  bodyHitPoints,
  bodyProperties,
  bodySlots,
  intelligenceChange,
  type Slot,
} from './body.ts';
export { type Enchantable, enchantCeiling, enchantOnce, readScroll } from './enchant.ts';
export { nameOf } from './fight/creatures.ts';
export { supplyIn } from './fight/pack.ts';
export { SUPPLIES } from './fight/supplies.ts';
export { fallOff, reach } from './geometry.ts';
export { TOP_SKILL, TomeHero } from './hero.ts';
export { groupSizesOf, isBornHostile, noteDungeon, racesMet } from './locals.ts';
export { type Attacker, blowDamage, type LandedBlow, monsterBlow } from './melee.ts';
export { type Caster, fumbles, spellOfAction, spellsOf } from './monster-magic/choice.ts';
export { AFFLICTIONS, afterShare, bitOf, type StandingHero, Tally } from './monster-magic/tally.ts';
export { type Mishap, POLYMORPH } from './monster-magic/target.ts';
export { noteUnknown } from './monster-magic/unknown.ts';
export { type HeroAtRisk, type WorstTurn, worstTurn } from './monster-magic/worst-turn.ts';
export { blowsOf, type MonsterQuery, monsterSchema, namesRace, RACE_KEYS, raceOf } from './monster-schema.ts';
export { bodyBlows, type Outgoing, outgoingAmount, outgoingLands, symbioteBlows } from './outgoing.ts';
export {
  isProjection,
  type Lender,
  type PowerMode,
  possessorPays,
  possessorPrice,
  powersOffered,
  radiusOf,
  rollAmount,
  SYMBIOTE_MODES,
  skillNeeded,
  summoningLevel,
  symbioteFails,
  takesHitPoints,
  widestMode,
} from './powers.ts';
export { TOME_PROPERTIES } from './properties.ts';
export { withRaces } from './race-file/with-races.ts';
export { hitPointDice, isInPlay, isMonster, noticeRange, rollSpeed } from './races.ts';
export type { TomeRuleset } from './ruleset.ts';
export { type Attack, DAMAGING } from './schools/attacks.ts';
export {
  checkCaster,
  godMeant,
  kindOfItem,
  POINT,
  skillsOf,
  spellNamed,
  spellsAtHand,
  spellsIn,
} from './schools/caster.ts';
export { bestSkill, isCastable, masteryOf, scaleOf, schoolsOf } from './schools/levels.ts';
export { FURTHEST, strikeLoneMonster } from './schools/lone-monster.ts';
export { type BookLine, Spellbook, withManaMoved } from './schools/spellbook.ts';
export type { SchoolSpell } from './schools/tables.ts';
export { GODS } from './schools/tables.ts';
export type { Term } from './schools/terms.ts';
export { castingSkills, levelAllowing, type SkillValues, trained } from './schools/training.ts';
export { possibleSideEffects, sideEffects, type Victim } from './side-effects.ts';
export { energyAt, nextUsefulSpeed, SLOWEST } from './speed.ts';
export { fullSanity } from './stats.ts';
export { absorb, isWearable, rebels, stepsIn, symbioteProperties } from './symbiote.ts';
export type { Amount, Blow, EnchantStat, MonsterSpell, Power, Projection, Race, Scroll } from './tables.ts';
export type { Wound } from './wounds.ts';
