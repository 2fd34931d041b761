// What NetHack and its variants share. Nothing outside this folder imports its other files.
export { adviserFor, DEEPEST_CASTLE } from './advice/adviser.ts';
export { plainPlans } from './advice/plans.ts';
export { temptationsIn } from './advice/temptations.ts';
export { redrawUnknowns } from './advice/unknowns.ts';
export { propertiesIn, UNWANTED, type Wish, wishesFor } from './advice/wishes.ts';
export {
  type Attempt,
  attemptCast,
  bookFailPercent,
  energyCost,
  fullHunger,
  hungerByInt,
  learns,
  type Reader,
  readingAbility,
} from './casting/cost.ts';
export {
  armorPenalty,
  behindHeavyShield,
  cappedPenalty,
  difficultyWithSkill,
  FAILURE_3_2,
  FAILURE_3_4,
  FAILURE_5_0,
  failPercentFrom,
  gentleLoss,
  held,
  heroFailPercent,
  isHinderingMetal,
  rawChance,
  staffIn,
  term,
} from './casting/failure.ts';
export {
  attributesRestored,
  confusingBlows,
  detectionTurns,
  leapSquared,
  levitationTurns,
  protectionGain,
} from './casting/hero/benefits.ts';
export {
  barrage,
  EXPERT,
  fireballDamage,
  isSkilled,
  lightningSpark,
  potency,
  SKILLED,
  type SpellSource,
  spellSource,
} from './casting/hero/cast.ts';
export { USUAL_NUTRITION } from './casting/hero/mind.ts';
export { type BookMagic, type HeroSpells, heroSpells36 } from './casting/hero/rules.ts';
export { withHeroMagic } from './casting/hero/with-spells.ts';
export {
  attemptSpell,
  beginCast,
  finishCast,
  fumbles,
  usefulSpell,
  usualCooldown,
} from './casting/monster/attack.ts';
export {
  type CasterFacts,
  type Casting,
  casterOf,
  castingAttacks,
  castingOf,
  type Effect,
  effectOf,
  fixedSpellsOf,
  type ListKind,
  listKindOf,
  listKindsOf,
  type MonsterSpell,
  NOBODY,
  namelessCaster,
  never,
  type SpellRules,
  type Useless,
  type Wear,
  type WithMonsterMagic,
} from './casting/monster/casting.ts';
export { CasterInFight, castAtHero, castInPassing } from './casting/monster/in-fight.ts';
export { rayOf } from './casting/monster/rays.ts';
export { atLevelToCast, RAISED, withSpellsSeen } from './casting/monster/seen.ts';
export {
  EFFECTS,
  lightningBolt,
  paralyze,
  strengthDrained,
  touchOfDeathWorks,
  USELESS,
} from './casting/monster/spells.ts';
export { isEverOfUse, Watch } from './casting/monster/watch.ts';
export {
  attributeOf,
  CASTING_STATS,
  type CastingRole,
  type CastingRuleset,
  type CastingStat,
  castingStat,
  dressedIn,
  levelOf,
  noteSchools,
  propertiesOf,
  RANKS,
  type Rank,
  rankIn,
  roleOf,
  SCHOOLS,
  type School,
  type Skills,
  type Spell,
  type Spellcaster,
  skillsOf,
  slotsBetween,
  speedOf,
  spellcasterOf,
  spellNamed,
  type Term,
  weaponSkillsOf,
} from './casting/spellcaster.ts';
export { healingSpell, raySpell } from './casting/spells/aimed.ts';
export { SPELL_EFFECTS } from './casting/spells/all.ts';
export { fireballOf } from './casting/spells/blasts.ts';
export { sideOnceTamed } from './casting/spells/company.ts';
export { squaresLit } from './casting/spells/room.ts';
export { leftOut, type SpellEffect } from './casting/spells/spell.ts';
export {
  type AnyCreature,
  type Creature,
  canSee,
  effectiveAc,
  engulferOf,
  type Fight,
  guessOf,
  type HeroCreature,
  hasFlag,
  hasGear,
  hasTrait,
  helplessFor,
  isBlind,
  isFleeing,
  isInvisible,
  isLifeless,
  isMonster,
  isSheltered,
  isWhirl,
  lessened,
  type Monster,
  ORDINARY_ATTRIBUTE,
  raceOf,
  squaredToGuess,
} from './creature.ts';
export {
  afflict,
  anger,
  drainEnergy,
  drainLevel,
  expel,
  guarded,
  hold,
  infect,
  lowerAttribute,
  lowerMaxHp,
  release,
  SUFFOCATING,
  slowHero,
  woundLegs,
} from './effects/afflictions.ts';
export {
  blast,
  cancellation,
  drainLife,
  forceBolt,
  scare,
  slowMonster,
  turnUndead,
} from './effects/beams.ts';
export { hasten, makeInvisible } from './effects/boons.ts';
export { speciesOfClass } from './effects/class-draws.ts';
export { addCloud, chokesOnGas, isCloudBetween, needsAir } from './effects/clouds.ts';
export { CreatureTarget } from './effects/creature-target.ts';
export { isOnStairs } from './effects/digging.ts';
export {
  afterHalfPhysical,
  afterHalfSpell,
  baseDamage,
  bearableLoss,
  half,
  LOWEST_ATTRIBUTE,
  loseLife,
  loseStrength,
  reduceHp,
  resists,
  rollCount,
  targetSees,
} from './effects/harm.ts';
export type { AnyRay } from './effects/rays.ts';
export { isRayKind, passRay, RAYS, type Ray, type RayKind, rayResult, rollDamage } from './effects/rays.ts';
export { detonate, fireBeam, isAtSelf, sendRay } from './effects/shapes.ts';
export {
  type EffectTarget,
  isProof,
  type Lasting,
  LONGEST_MONSTER_TIMER,
  plainSource,
  type Source,
  saves,
  shrugsOff,
  type TargetEffect,
  targetSaves,
} from './effects/source.ts';
export { gate, pickDemon, rankOf, summonSpecies } from './effects/summons.ts';
export {
  type Affliction,
  type Caster,
  type CasterChange,
  type CasterState,
  type Caveat,
  type GearHarm,
  type RayResult,
  type Stacking,
  type Stat,
  type Summons,
  statOf,
  suffers,
  type Target,
  type Trait,
  type Upheaval,
} from './effects/target.ts';
export { teleportAtRandom, teleportHero, teleportOffLevel } from './effects/teleports.ts';
export { cameToNothing, type Zap } from './effects/touches.ts';
export {
  blessingFrom,
  changeGear,
  checkHas,
  LEVEL,
  readerFrom,
  readHero,
  SPECIES,
  speciesNamed,
  spellFrom,
  TARGET,
} from './embedding/family.ts';
export { ARMS_3_6, type Arms, givesWay, isExpendable } from './fight/arms.ts';
export { ACTION_COST, heroMovement, monsterMovement } from './fight/clock.ts';
export { type Combat, combat36, combatOfVariants } from './fight/combat.ts';
export { burdenOf, OVERTAXED, slowedByBurden } from './fight/conditions.ts';
export { fightRules } from './fight/figures.ts';
export { type CombatGame, combatGame } from './fight/game.ts';
export { attackLeftOut, noteSpecies, type Omission, speciesLeftOut } from './fight/left-out.ts';
export { itemsAt, type Level, NATURAL_ROOM, stairsOf, takeUp } from './fight/level.ts';
export { freshHero, modelHero } from './fight/new-hero.ts';
export { monsterHp, newMonster, takeForm } from './fight/new-monster.ts';
export type { ArmorRules, FamilyRules, Steps } from './fight/rules.ts';
export { ATTRIBUTE_FIELDS, creatureFields, itemField, SKILLS_FIELD, WEAPON_FIELD } from './fight/state.ts';
export { heroPerceives, statusOf } from './fight/status.ts';
export { STEPS_3_6, STEPS_OF_VARIANTS } from './fight/steps.ts';
export { heroUpkeep } from './fight/upkeep.ts';
export { hasWards, isScary, WARDS_3_6, WARDS_OF_VARIANTS, type WardRules } from './fight/wards.ts';
export { flounder, livesInWater, wetOrDry } from './fight/water.ts';
export { polymorphHero } from './forms/hero-form.ts';
export { catchLycanthropy } from './forms/lycanthropy.ts';
export type { Forms } from './forms/rules.ts';
export { changeAndCall, changeWithTime, formMade } from './forms/weres.ts';
export { asOwn, type Gains, type GiftRules, gainsOf, innateOf, startingSkills } from './gifts.ts';
export {
  type Deed,
  type Inventable,
  type Invented,
  isAimed,
  isHarm,
  isInvented,
  isStoppedBy,
} from './invented/deeds.ts';
export { BY_BLAST, BY_RAY, type Delivery, harmOf, resistsElement } from './invented/effects.ts';
export { drawOwnSpell, inventedSpell } from './invented/monster-spells.ts';
export { INVENTED_MONSTER_FIELDS, withOwnSpells } from './invented/pack.ts';
export { dose, serveUser } from './invented/using.ts';
export {
  blessingSaves,
  disenchant,
  erode,
  erodeAnyArmor,
  erosionOf,
  isWornOut,
  outermost,
  slipsFree,
  someArmor,
} from './items/armor-harm.ts';
export { bookPrice, markerCharges, spellIn } from './items/books.ts';
export { attributeAfter, defencesOf, type GearChanges, redress, redressed } from './items/dressing.ts';
export {
  type Gear,
  gearOf,
  NO_GEAR,
  ownedWith,
  owns,
  propertiesFrom,
  protectionOf,
  wornOn,
  wornOrWielded,
  wornWith,
} from './items/gear.ts';
export { POTIONS_OF_VARIANTS } from './items/hero-potions.ts';
export { fireScroll, flameDamage, HERO_SCROLLS } from './items/hero-scrolls.ts';
export {
  altered,
  hasPower,
  type Item,
  isAmmoFor,
  isPiece,
  isProofAgainst,
  itemOf,
  newItem,
  type Piece,
  pieceOf,
  turnedInto,
  type Wardrobe,
} from './items/item.ts';
export { type Element, isElement, riskItem, ruinByBlow, ruinItems } from './items/item-harm.ts';
export {
  ARMOR_SLOTS,
  type Armor,
  type Artifact,
  type Damage,
  type ItemEffect,
  type ItemType,
  type Power,
  roomIn,
  SLOTS,
  type Slot,
} from './items/records.ts';
export {
  changeItem,
  equip,
  give,
  hasItemsAtRisk,
  itemsOf,
  pointsOf,
  refit,
  swapItem,
  takeAway,
  takeOne,
} from './items/refit.ts';
export { crackWhip, seesHelplessSoldier, soundBugle } from './items/tools.ts';
export { bestCancellation, cancellationWithProtection, traitsOf } from './items/traits.ts';
export { curseOn, cursesItself, isCursed, isTwoHanded, type Step, stepsBetween } from './items/undressing.ts';
export { blessingSign, consume, tellUse, type Use, type Uses } from './items/using.ts';
export { acidDamage, breatheVapour } from './items/vapours.ts';
export { hasCharge, spendCharge, workWand } from './items/wands.ts';
export { bringUp, isBornPeaceful, sleepsOn, startsInOtherShape } from './kits/birth.ts';
export { type KitRules, type KitTable, kitsOf } from './kits/deal.ts';
export { givenGear } from './kits/given.ts';
export type { Birth, Kits } from './kits/kits.ts';
export { type NewItem, rollItem } from './kits/made-items.ts';
export { byDifficulty, byLevel, DIGGING, FULL_HEALING, harderThan, TELEPORTATION } from './kits/magic.ts';
export { type Kit, odds, oneOf, type Part, stack, when } from './kits/parts.ts';
export { BOW, footSoldier, HOLY_SHIELD, holyWeapon, lichWeapon, SUITS, uniform } from './kits/special.ts';
export { cursed, dwarf, each, HOBBIT_ARMOR, maybe, POLEARMS, third, USUAL_KITS } from './kits/usual.ts';
export { isOddlyShaped, wearBest } from './kits/wearing.ts';
export { difficultyAt, highestLevel, levelAfterDeaths, levelMade, levelMet } from './levels.ts';
export { artifactHit } from './melee/artifacts.ts';
export { ATTACKS_3_6, type AttackRules } from './melee/attack-rules.ts';
export { hasFound, isDone, stir } from './melee/attacks.ts';
export { noteBlow } from './melee/blow-notes.ts';
export { type BlowRules, type Grip, trainingOf } from './melee/blow-rules.ts';
export { BLOWS, type Blow, getsThrough, isHarmless } from './melee/blows.ts';
export { attackMonster, petAction } from './melee/brawl.ts';
export { burst, burstAround } from './melee/bursts.ts';
export { gulp, swallow } from './melee/engulf.ts';
export { stoningGaze } from './melee/gazes.ts';
export { staggered } from './melee/hero-blow.ts';
export { armedDamage, noteLeftOut, type Swing, sufferBlow } from './melee/landing.ts';
export { eatBrain, psychicBlast } from './melee/mind-flayers.ts';
export { NATURAL_BLOWS } from './melee/natural-blows.ts';
export { retaliate } from './melee/passive.ts';
export { trustsRangedAttack } from './melee/ranged.ts';
export { isBesideGuess, isCovetous, jabOf, type Move, routineOf } from './melee/routine.ts';
export { shriek } from './melee/shrieks.ts';
export {
  startingWeaponSkills,
  TRAINING,
  WEAPON_RANKS,
  WEAPON_SKILLS,
  type WeaponRank,
  type WeaponSkills,
  weaponRank,
} from './melee/skills.ts';
export { gripOf, hitOf, rollToHit } from './melee/swing.ts';
export { covets, rob, stealItem, stealTreasure } from './melee/theft.ts';
export { artifactToHit, isFlimsy, isWeapon, weaponDamage, weaponToHit } from './melee/weapons.ts';
export { takesFright } from './minds/fear.ts';
export { hasSeenWork, rememberDefence } from './minds/memory.ts';
export { locateHero } from './minds/monster-action.ts';
export { type Approach, isBlocked } from './minds/moving.ts';
export { wants } from './minds/picking-up.ts';
export { canRead, seekSafety, useOffensive } from './minds/using-items.ts';
export { armsItself, isWelded, rangedChoice, wieldForMelee, wieldForRange } from './minds/wielding.ts';
export { isLinedUp, throwPotion } from './missiles/flight.ts';
export { strikeHero, told } from './missiles/hits.ts';
export { POLEARM_SQUARED, RACIAL_ARCHERY, shootAtHero, spit, volley } from './missiles/shooting.ts';
export { baseMonsters } from './monster-table.ts';
export { grown, newcomersOf, type Recruit, type Upbringing } from './newcomers/newcomers.ts';
export {
  ORIGINS,
  type Origins,
  type RaceOrigin,
  type RoleOrigin,
  type StartingKit,
} from './newcomers/origins.ts';
export {
  ARMOR,
  ARTIFACTS,
  ATTACK_FIELDS,
  cutoffLevel,
  GENERATION_FIELDS,
  growth,
  growthByLevel,
  ITEMS,
  keepingKind,
  monsterTable,
  penalty,
  SPELLS,
  school,
  skills,
  spell,
  spellTable,
  stat,
} from './pack.ts';
export { PROPERTIES, type Property, propertiesNamed } from './property.ts';
export {
  companionsFor,
  companyDice,
  groupSizes,
  peacefulChance,
  peaceMinded,
  speciesMet,
} from './random-monsters.ts';
export {
  type Growth,
  type GrowthByLevel,
  type HeroTables,
  hpGain,
  type MonsterTables,
  type Penalties,
  type Race,
  type Role,
  type RoleOrRace,
} from './roles.ts';
export {
  type Attack,
  isContact,
  isWizardOfYendor,
  kindOf,
  monstersCreated,
  randomSpecies,
  type Species,
  speciesSuiting,
  usualPet,
} from './species.ts';
export { BASE_TABLES } from './tables.ts';
export { BORROWED_TACTICS, type VariantTactics } from './tactics/variants.ts';
export { withTactics } from './tactics/with-tactics.ts';
export { speciesMeant } from './tombstone.ts';
