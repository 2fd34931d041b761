import type { Attribute } from '../../../base/hero.ts';
import { turnsLeft } from '../../../engine/actor.ts';
import { type Fight, type HeroCreature, helplessFor, type Monster } from '../creature.ts';
import {
  afflict,
  drainEnergy,
  drainLevel,
  guarded,
  hold,
  infect,
  poison,
  setNutrition,
  slowHero,
  woundLegs,
} from '../effects/afflictions.ts';
import { teleportHero } from '../effects/teleports.ts';
import { canDrown, isPool } from '../fight/water.ts';
import { disenchant, type Erosion, erodeAnyArmor, outermost, slipsFree } from '../items/armor-harm.ts';
import { wornOn } from '../items/gear.ts';
import { hasPower } from '../items/item.ts';
import { type Element, RESISTANCE, ruinByBlow } from '../items/item-harm.ts';
import { ARMOR_SLOTS } from '../items/records.ts';
import type { Attack } from '../species.ts';
import { kindOf } from '../species.ts';
import { eatBrain } from './mind-flayers.ts';

// Follows hitmu in 3.6's mhitu.c, and the mhitm_ad_ functions in 5.0's uhitm.c.

/** An attack that has landed on the hero. Its effect may change the last two fields. */
export interface Blow {
  readonly fight: Fight;
  readonly monster: Monster;
  readonly attack: Attack;
  damage: number;
  withers: boolean;
}

export type BlowEffect = (blow: Blow) => void;

/** Whether it passes the hero's magic cancellation, and then a chance of 1 in `oneIn`. */
export function getsThrough({ fight: { hero, dice, rules }, monster }: Blow, oneIn = 1): boolean {
  return !monster.cancelled && rules.combat.passes(dice, hero.magicCancellation, oneIn);
}

/** A chance that magic cancellation does nothing against. */
function works({ fight, monster }: Blow, oneIn: number): boolean {
  return !monster.cancelled && fight.dice.chance(1, oneIn);
}

function elemental(element: Element): BlowEffect {
  const resistance = RESISTANCE[element];
  return (blow) => {
    const { fight, monster, damage } = blow;
    const through = getsThrough(blow);
    if (!through || guarded(fight, fight.hero, resistance, element)) blow.damage = 0;
    if (through && fight.setting.gear) ruinByBlow(fight, fight.hero, element, monster.level, damage);
    if (through && element === 'fire') fight.setTimer(fight.hero, 'sliming', 0);
  };
}

function poisonous(attribute: Attribute): BlowEffect {
  return (blow) => {
    if (getsThrough(blow, 8)) poison(blow.fight, attribute, 30);
  };
}

function eroding(erosion: Erosion): BlowEffect {
  return ({ fight, monster }) => {
    if (fight.setting.gear && !monster.cancelled) erodeAnyArmor(fight, fight.hero, erosion);
  };
}

function deathsTouch(blow: Blow): void {
  const { fight, monster } = blow;
  const draw = fight.dice.below(20);
  blow.withers = draw > 4 && (draw < 17 || fight.hero.properties.has('magic resistance'));
  if (blow.withers) return;
  blow.damage = 0;
  if (draw >= 17) fight.rules.deadlyTouch(fight, monster);
}

function confuse(blow: Blow): void {
  const { fight, monster, damage } = blow;
  blow.damage = 0;
  if (!works(blow, 4) || monster.cooldown > 0) return;
  monster.cooldown = damage + fight.dice.below(6);
  afflict(fight, fight.hero, 'confused', damage);
}

function grab(blow: Blow): void {
  const { fight, monster } = blow;
  if (fight.hero.heldBy === 0 && slipsFree(fight, outermost(fight.hero.gear))) blow.damage = 0;
  else hold(fight, monster);
}

/** Boots mostly turn it, low ones less often. */
function prickLeg(blow: Blow): void {
  const { fight, monster } = blow;
  const { hero, dice } = fight;
  const boots = wornOn(hero.gear, 'boots');
  const isAloft = hero.properties.has('levitation') || hero.properties.has('flying');
  const reaches = !monster.cancelled && (!isAloft || monster.properties.has('flying'));
  if (reaches && (!boots || dice.chance(hasPower(boots, 'low-cut') ? 3 : 1, 5)))
    woundLegs(fight, dice.roll(1, 60 - hero.dex));
  else blow.damage = 0;
}

export const STARVING = { text: 'fainting and starving at the touch of Famine', deadly: 'starvation' };

function starve({ fight }: Blow): void {
  setNutrition(fight, fight.hero.mind.nutrition - fight.dice.between(40, 79));
  if (fight.hero.mind.nutrition <= 0) fight.notModelled(STARVING.text, STARVING);
}

function stealing({ fight }: Blow): void {
  if (fight.setting.gear && fight.hero.gear.carried.length + fight.hero.gear.worn.length > 0) {
    fight.notModelled('the theft of artifacts and the Amulet');
  }
}

const EFFECTS: Readonly<Record<string, BlowEffect>> = {
  physical(blow) {
    if (blow.attack.type === 'hug' && blow.fight.dice.chance(1, 2)) grab(blow);
  },
  fire: elemental('fire'),
  cold: elemental('cold'),
  shock: elemental('shock'),
  acid(blow) {
    if (!works(blow, 3) || guarded(blow.fight, blow.fight.hero, 'acid resistance', 'acid')) blow.damage = 0;
  },
  'poison strength': poisonous('str'),
  'poison dexterity': poisonous('dex'),
  'poison constitution': poisonous('con'),
  'drain life'(blow) {
    const { fight } = blow;
    if (getsThrough(blow, 3) && !guarded(fight, fight.hero, 'drain resistance', 'life drain'))
      drainLevel(fight);
  },
  'drain energy'(blow) {
    if (getsThrough(blow, 4)) drainEnergy(blow.fight, blow.damage);
    blow.damage = 0;
  },
  paralyze(blow) {
    const { fight } = blow;
    if (!getsThrough(blow, 3) || helplessFor(fight.hero) > 0) return;
    if (!guarded(fight, fight.hero, 'free action', 'paralysis'))
      afflict(fight, fight.hero, 'paralyzed', fight.dice.roll(1, 10));
  },
  sleep(blow) {
    const { fight } = blow;
    if (!getsThrough(blow, 5) || helplessFor(fight.hero) > 0) return;
    if (!guarded(fight, fight.hero, 'sleep resistance', 'drowsiness'))
      afflict(fight, fight.hero, 'asleep', fight.dice.roll(1, 10));
  },
  slow(blow) {
    if (getsThrough(blow, 4)) slowHero(blow.fight);
  },
  stun(blow) {
    if (!works(blow, 4)) return;
    afflict(blow.fight, blow.fight.hero, 'stunned', blow.damage);
    blow.damage >>= 1;
  },
  confuse,
  blind(blow) {
    const { fight } = blow;
    if (!wornOn(fight.hero.gear, 'eyes')) afflict(fight, fight.hero, 'blinded', blow.damage);
    blow.damage = 0;
  },
  stick(blow) {
    if (getsThrough(blow)) hold(blow.fight, blow.monster);
  },
  wrap(blow) {
    const { fight, monster } = blow;
    const { hero } = fight;
    if (hero.heldBy === 0 && works(blow, 10)) grab(blow);
    else if (hero.heldBy === monster.id && isPool(fight, monster) && canDrown(hero))
      fight.kill(hero, 'drowning', monster);
    if (fight.hero.heldBy !== monster.id) blow.damage = 0;
  },
  disease(blow) {
    if (!infect(blow.fight)) blow.damage = 0;
  },
  pestilence: ({ fight }) => void infect(fight),
  famine: starve,
  'wound legs': prickLeg,
  'drain intelligence': eatBrain,
  teleport(blow) {
    const { fight } = blow;
    if (!getsThrough(blow)) return;
    teleportHero(fight);
    blow.damage = Math.min(blow.damage, fight.hero.hp - 1);
  },
  stoning(blow) {
    const { fight } = blow;
    if (!works(blow, 30) || turnsLeft(fight.hero, 'stoning') > 0) return;
    if (!guarded(fight, fight.hero, 'stoning resistance', 'stoning'))
      afflict(fight, fight.hero, 'stoning', 5);
  },
  slime(blow) {
    const { fight } = blow;
    if (!getsThrough(blow) || turnsLeft(fight.hero, 'sliming') > 0) return;
    if (guarded(fight, fight.hero, 'unchanging', 'slime')) blow.damage = 0;
    else afflict(fight, fight.hero, 'sliming', 10);
  },
  death: deathsTouch,
  rust: eroding('rust'),
  corrode: eroding('corrode'),
  decay: eroding('rot'),
  disenchant(blow) {
    if (blow.fight.setting.gear && getsThrough(blow)) disenchant(blow.fight, blow.fight.hero);
  },
  'steal amulet': stealing,
  // A gremlin steals only by night.
  'steal intrinsic': () => undefined,
};

/** What each effect does besides its damage. An effect that is not here is left out, with a note. */
export const BLOWS: ReadonlyMap<string, BlowEffect> = new Map(Object.entries(EFFECTS));

/** Whether an effect that is left out spares the hero its dice too. A nurse spares healers, and the naked and unarmed. */
export function isHarmless({ effect }: Attack, { gear, weapon, role }: HeroCreature): boolean {
  if (effect !== 'heal') return effect === 'seduce';
  return (
    kindOf(role) === 'healer' || (!weapon && !gear.wielded && !ARMOR_SLOTS.some((slot) => wornOn(gear, slot)))
  );
}
