import { castInPassing } from '../casting/monster/in-fight.ts';
import { canSee, isMonster } from '../creature.ts';
import { addCloud, choke, chokesOnGas, needsAir } from '../effects/clouds.ts';
import { CreatureTarget } from '../effects/creature-target.ts';
import { loseStrength } from '../effects/harm.ts';
import { FORMS_3_6 } from '../forms/rules.ts';
import { armorOrRing, destroyArmor, erodeAnyArmor, someArmor } from '../items/armor-harm.ts';
import { propertiesFrom } from '../items/gear.ts';
import { riskItem, ruinStack } from '../items/item-harm.ts';
import { conferOn } from '../items/monster-gear.ts';
import { ITEM_EFFECTS_3_6 } from '../items/using.ts';
import { WANDS_3_6 } from '../items/wands.ts';
import { wearBest } from '../kits/wearing.ts';
import { levelMade } from '../levels.ts';
import { ATTACKS_3_6 } from '../melee/attack-rules.ts';
import { burstAtHero } from '../melee/bursts.ts';
import { jabOf, scaledToEnergy } from '../melee/routine.ts';
import { ITEM_HABITS_3_6 } from '../minds/using-items.ts';
import { shotsAtOnce, shotsOfVariants } from '../missiles/hero-throw.ts';
import { peacefulChance } from '../random-monsters.ts';
import { ARMS_3_6 } from './arms.ts';
import { stairsOf } from './level.ts';
import { monsterHp, newMonster } from './new-monster.ts';
import type { Steps } from './rules.ts';
import { WARDS_3_6, WARDS_OF_VARIANTS } from './wards.ts';

/** The first level at which a god's measure of low hit points is a fifth of the maximum, then a sixth, and so on. */
const LOW_HP_STEPS = [1, 6, 14, 22, 30];

/** The steps of NetHack 3.6, from which every other version and variant departs. */
export const STEPS_3_6: Steps = {
  forms: FORMS_3_6,
  arms: ARMS_3_6,
  attacks: ATTACKS_3_6,
  wands: WANDS_3_6,
  wards: WARDS_3_6,
  criticalHp({ level, maxHp }) {
    const divisor = 4 + LOW_HP_STEPS.filter((from) => level >= from).length;
    return Math.max(5, Math.trunc(Math.min(maxHp, 15 * level) / divisor));
  },
  heroShots: (fight, stack) => shotsAtOnce(fight, stack),
  makeMonster: (fight, species, level) =>
    newMonster(fight, species, level, monsterHp(fight.rules.combat, species, level, fight.dice)),
  levelMade,
  peacefulChance,
  confer: conferOn,
  targetOf: (fight, creature, by) => new CreatureTarget(fight, creature, by),
  castBeforeMoving(fight, monster) {
    castInPassing(fight, monster);
    return false;
  },
  // Where there are no stairs it is in no real level, and would never cross a wide room.
  covetousWalks: (fight) => !stairsOf(fight),
  keepDistance: () => undefined,
  grabsInPassing: () => false,
  adaptMove({ hero }, { cooldown }, move) {
    if (move.attack.effect === 'drain energy') return scaledToEnergy(move, hero);
    return cooldown > 0 && move.manner === 'engulf' && hero.gulpsLeft === undefined ? jabOf(move) : move;
  },
  restsAfterHold: (_monster, hadEngulfed) => hadEngulfed,
  afterBrainBite() {},
  afterFright() {},
  afterStep() {},
  leaveGas: (fight, at) => addCloud(fight, at),
  chokesOnGas,
  choke,
  shunsGas: (monster) => needsAir(monster) && !monster.properties.has('poison resistance'),
  hasView: ({ board }, from, to) => board.hasLine(from, to),
  wormFor: (_fight, worm) => worm,
  loseStrength: (fight, loss, cause) =>
    loseStrength(fight.rules.targetOf(fight, fight.hero, fight.hero), loss, cause),
  shieldsItems: () => false,
  scorchByGaze() {},
  disenchantable: armorOrRing,
  defenceWorked() {},
  afterBlow() {},
  softenGulp: (_fight, damage) => damage,
  meetsGaze: canSee,
  burstSphere: burstAtHero,
  worsenIllness: (turns) => Math.trunc(turns / 3) + 1,
  deadlyPoison: (fight) => fight.kill(fight.hero, 'poison'),
  deadlyTouch: (fight, death) => fight.kill(fight.hero, 'touch of death', death),
  classesReached: (classes, reaches) => classes.filter(reaches),
  ruinReached(fight, owner, items, element) {
    // QUIRK: a monster is not hurt by its own items.
    for (const item of items) (isMonster(owner) ? ruinStack : riskItem)(fight, owner, item, element);
  },
  burnArmor: (fight, owner) => erodeAnyArmor(fight, owner, 'burn'),
  destroyArmor,
  items: { ...ITEM_EFFECTS_3_6, ...ITEM_HABITS_3_6 },
  knock({ fight }, creature) {
    if (isMonster(creature)) fight.notModelled('what knock opens, since a room has no locks');
    return false;
  },
  nastyFor: (drawn) => drawn,
  nastyLimitAfter: (_nasty, limit) => limit,
  classOrder: (members) => members,
  isPassedOver: () => false,
  servantOf: () => undefined,
  afterPickUp: wearBest,
  release() {},
};

/** For the variants that grew from NetHack 3.4: they borrow 3.6's steps, but not these, which came after. */
export const STEPS_OF_VARIANTS: Steps = {
  ...STEPS_3_6,
  wards: WARDS_OF_VARIANTS,
  confer(monster, gear) {
    monster.properties = new Set([...monster.species.properties, ...propertiesFrom(gear)]);
  },
  criticalHp: ({ maxHp }) => Math.max(5, Math.trunc(maxHp / 7)),
  heroShots: (fight, stack) => shotsOfVariants(fight, stack),
  items: { ...STEPS_3_6.items, drawMishap: (dice) => dice.below(6) },
  adaptMove: (_fight, _monster, move) => move,
  restsAfterHold: () => false,
  leaveGas() {},
  disenchantable: someArmor,
  ruinReached(fight, owner, items, element) {
    for (const item of items) riskItem(fight, owner, item, element);
  },
};
