import type { Attribute } from '../../../base/hero.ts';
import { lookUp } from '../../../base/names.ts';
import { turnsLeft } from '../../../engine/actor.ts';
import type { Point } from '../../../engine/geometry.ts';
import { stepFrom } from '../../../engine/geometry.ts';
import {
  type AnyCreature,
  type Approach,
  type Attack,
  anger,
  burstAround,
  type CombatGame,
  cameToNothing,
  canSee,
  castInPassing,
  effectiveAc,
  type Fight,
  hasFlag,
  isAmmoFor,
  isInvisible,
  isMonster,
  jabOf,
  kindOf,
  lowerAttribute,
  lowerMaxHp,
  type Monster,
  type Move,
  POLEARM_SQUARED,
  release,
  rememberDefence,
  type Species,
  STEPS_3_6,
  type Steps,
  squaredToGuess,
  trustsRangedAttack,
  WARDS_3_6,
  type Zap,
} from '../../hack/index.ts';
import { KITS_5_0 } from '../kits/5.0.ts';
import { loseStrength, touchOfDeath } from '../monster-magic/versions.ts';
import type { NetHackFightRuleset } from '../ruleset.ts';
import { amnesia } from './amnesia-5.0.ts';
import { ARMS_5_0, knockBack } from './arms-5.0.ts';
import { FORMS_5_0 } from './forms-5.0.ts';
import { nethackGame } from './game.ts';
import { GAS_5_0 } from './gas-5.0.ts';
import { ITEM_HARM_5_0 } from './item-harm-5.0.ts';
import { ITEM_USE_5_0 } from './item-use-5.0.ts';

/** The worst of poison is heavy harm, and no longer death. Follows poisoned in attrib.c. */
function deadlyPoison(fight: Fight, attribute: Attribute): void {
  const { hero, dice } = fight;
  const damage = 6 + dice.roll(4, 6);
  fight.hurt(hero, damage, 'poison');
  if (hero.gone) return;
  lowerMaxHp(fight, damage >> 1, Math.max(hero.level, 3));
  hero.hp = Math.min(hero.hp, hero.maxHp);
  lowerAttribute(fight, attribute, 3);
  if (attribute !== 'con') lowerAttribute(fight, 'con', 1);
}

function seizes({ type, effect }: Attack): boolean {
  return type === 'engulf' || type === 'hug' || effect === 'stick';
}

/** A lich's touch turns physical against cold resistance, and a hugger or sticker too jabs while it rests. */
function adaptMove(fight: Fight, monster: Monster, move: Move): Move {
  if (move.unchilled && fight.hero.properties.has('cold resistance')) return move.unchilled;
  if (monster.cooldown > 0 && move.manner !== 'engulf' && seizes(move.attack)) return jabOf(move);
  return STEPS_3_6.adaptMove(fight, monster, move);
}

const BALKING_SQUARED = 25;

/** Follows m_balks_at_approaching in monmove.c. */
function keepDistance(fight: Fight, monster: Monster): Approach | undefined {
  const { hero } = fight;
  const { gear, hp, maxHp } = monster;
  const away = squaredToGuess(monster);
  if (away >= BALKING_SQUARED || monster.side !== 'hostile' || !fight.rules.hasView(fight, monster, hero))
    return undefined;
  if (isInvisible(hero) && !monster.properties.has('see invisible')) return undefined;
  if (gear.wielded) {
    if (gear.carried.some((item) => isAmmoFor(item, gear.wielded))) return 'away';
    if (gear.wielded.type?.weapon?.use === 'polearm' && away <= POLEARM_SQUARED) return 'away';
    if (ARMS_5_0.isTethered(gear.wielded)) return 'circles';
  }
  const isReady = monster.cooldown === 0 || hp < Math.trunc((maxHp + 1) / 3);
  return isReady && trustsRangedAttack(fight, monster) ? 'away' : undefined;
}

/** Knock ends at the first monster, and throws a small one back. Follows bhitm and zapyourself in zap.c. */
function knock(cast: Zap, creature: AnyCreature): true {
  const { fight, heading } = cast;
  const { heldBy } = fight.hero;
  if (heldBy !== 0 && (creature === fight.hero || creature.id === heldBy)) release(fight);
  else if (isMonster(creature)) {
    const isSmall = creature.species.size === 'tiny' || creature.species.size === 'small';
    let to: Point = creature;
    for (
      let left = isSmall ? fight.dice.roll(1, 2) : 0;
      left > 0 && fight.isFree(stepFrom(to, heading));
      left--
    )
      to = stepFrom(to, heading);
    if (!fight.move(creature, to, 'thrown')) cameToNothing(cast);
    anger(fight, creature);
  }
  return true;
}

/** A lesser species comes in place of one that is too strong, or of Gehennom. Follows pick_nasty in wizard.c. */
function nastyFor(drawn: Species, limit: number, all: readonly Species[]): Species {
  const isBarred = (drawn.difficulty ?? 0) >= limit || hasFlag(drawn, 'gehennomOnly');
  return (isBarred && all.find(({ name }) => name === drawn.nastySubstitute)) || drawn;
}

/** What NetHack 5.0 changes in a fight. */
const STEPS_5_0: Steps = {
  ...STEPS_3_6,
  ...ITEM_HARM_5_0,
  forms: FORMS_5_0,
  arms: ARMS_5_0,
  wards: {
    ...WARDS_3_6,
    heeds: (monster) =>
      WARDS_3_6.heeds(monster) && monster.species.symbol !== '@' && !hasFlag(monster.species, 'unique'),
    fightsWhenCornered: () => true,
    carve(fight, letters) {
      fight.notModelled('that a foe nearby stops the carving of Elbereth', {
        deadly: 'a word left unfinished',
      });
      WARDS_3_6.carve(fight, letters);
    },
  },
  castBeforeMoving: castInPassing,
  covetousWalks: () => true,
  keepDistance,
  grabsInPassing: () => true,
  ...GAS_5_0,
  adaptMove,
  restsAfterHold: ({ species }) => species.attacks.some(seizes),
  afterBrainBite: amnesia,
  wormFor: ({ hero, rules }, worm) =>
    ((worm.difficulty ?? 0) > (hero.depth + hero.level) >> 1 &&
      lookUp(rules.tables.monsters, 'baby purple worm')) ||
    worm,
  loseStrength: (fight, loss, cause) =>
    loseStrength(fight.dice, fight.rules.targetOf(fight, fight.hero, fight.hero), loss, cause),
  defenceWorked: rememberDefence,
  afterBlow: knockBack,
  softenGulp: ({ hero, dice }, damage) => damage + (hero.ac < 0 ? effectiveAc(hero.ac, dice) : 0),
  meetsGaze: (hero, monster) => canSee(hero, monster) && turnsLeft(hero, 'asleep') === 0,
  burstSphere: burstAround,
  deadlyPoison,
  deadlyTouch: (fight, death) =>
    touchOfDeath(fight.dice, fight.rules.targetOf(fight, fight.hero, death), 'touch of death'),
  items: ITEM_USE_5_0,
  knock,
  nastyFor,
  nastyLimitAfter: (nasty, limit) =>
    kindOf(nasty) === 'arch-lich' || kindOf(nasty) === 'Archon' ? Math.min(limit, 26) : limit,
  classOrder: (members) => [...members].sort((a, b) => (a.difficulty ?? 0) - (b.difficulty ?? 0)),
  isPassedOver: ({ dice }, species) =>
    hasFlag(species, 'gehennomOnly') && (species.symbol === 'L' || dice.chance(8, 9)),
  servantOf: (demon) => (kindOf(demon) === 'bone devil' ? 'skeleton' : undefined),
  afterPickUp(_fight, monster) {
    monster.hasNewGear = true;
  },
};

export const nethackGame50 = (ruleset: NetHackFightRuleset): CombatGame =>
  nethackGame(ruleset, STEPS_5_0, KITS_5_0);
