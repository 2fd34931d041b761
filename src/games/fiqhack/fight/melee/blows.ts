import type { Attribute } from '../../../../base/hero.ts';
import { turnsLeft } from '../../../../engine/actor.ts';
import type { Attack, Element, Blow as FamilyBlow, Swing } from '../../../hack/index.ts';
import {
  afflict,
  artifactHit,
  BLOWS,
  drainLevel,
  eatBrain,
  erodeAnyArmor,
  getsThrough,
  guarded,
  helplessFor,
  isHarmless,
  lessened,
  NATURAL_BLOWS,
  noteLeftOut,
  ruinItems,
  sufferBlow,
  teleportHero,
  weaponDamage,
} from '../../../hack/index.ts';
import { type Fight, has, type Monster } from '../creatures.ts';
import { brandDamage, brandOf } from './brands.ts';
import { afterResistance, isImmune, poison, resistanceTo, slow } from './resistances.ts';

// What a blow does to the hero, where it is not NetHack's. Follows hitmu in mhitu.c, and damage in mhitm.c.

interface Blow extends FamilyBlow {
  readonly fight: Fight;
  readonly monster: Monster;
}

type Effect = (blow: Blow) => void;

const PARALYSIS_TURNS = 10;
const ZOMBIE = { turns: 100, hastened: 10 };

function elemental(element: Element): Effect {
  return (blow) => {
    const { fight, monster, damage } = blow;
    const { hero, dice } = fight;
    if (!fight.rules.melee.takesEffect(blow)) {
      blow.damage = 0;
      return;
    }
    blow.damage = afterResistance(fight, element, damage);
    if (element === 'fire') fight.setTimer(hero, 'sliming', 0);
    if (fight.setting.gear && hero.gear.carried.length > 0 && dice.chance(monster.level, 20))
      ruinItems(fight, hero, element, damage);
  };
}

function poisonous(attribute: Attribute): Effect {
  return (blow) => {
    if (blow.fight.rules.melee.takesEffect(blow, 8)) poison(blow.fight, blow.fight.hero, attribute, 30);
  };
}

function sleep(blow: Blow): void {
  const { fight, monster } = blow;
  const { hero, dice } = fight;
  if (monster.cooldown > 0 || !fight.rules.melee.takesEffect(blow) || isImmune(fight, hero, 'sleep')) return;
  monster.cooldown = dice.roll(1, 10);
  if (turnsLeft(hero, 'asleep') > 0) return;
  const turns = dice.roll(1, 10);
  afflict(fight, hero, 'asleep', resistanceTo(hero, 'sleep') ? Math.ceil(turns / 3) : turns);
}

/** Each further blow brings the end ten turns nearer. */
function zombify({ fight }: Blow): void {
  const left = turnsLeft(fight.hero, 'zombifying');
  fight.setTimer(fight.hero, 'zombifying', left === 0 ? ZOMBIE.turns : Math.max(1, left - ZOMBIE.hastened));
  fight.countAffliction('zombifying');
}

const OWN: Readonly<Record<string, Effect>> = {
  fire: elemental('fire'),
  cold: elemental('cold'),
  shock: elemental('shock'),
  'poison strength': poisonous('str'),
  'poison dexterity': poisonous('dex'),
  'poison constitution': poisonous('con'),
  sleep,
  zombify,
  'magic missile'(blow) {
    const { fight, monster } = blow;
    if (monster.cancelled || guarded(fight, fight.hero, 'magic resistance', 'magic missile')) blow.damage = 0;
  },
  acid(blow) {
    const { fight, monster } = blow;
    blow.damage = monster.cancelled ? 0 : afterResistance(fight, 'acid', blow.damage);
    if (!monster.cancelled && fight.setting.gear && fight.dice.chance(1, 30))
      erodeAnyArmor(fight, fight.hero, 'corrode');
  },
  paralyze(blow) {
    const { fight } = blow;
    if (helplessFor(fight.hero) > 0 || !getsThrough(blow, 3)) return;
    if (!guarded(fight, fight.hero, 'free action', 'paralysis'))
      afflict(fight, fight.hero, 'paralyzed', PARALYSIS_TURNS);
  },
  'drain life'({ fight, monster }) {
    if (
      !monster.cancelled &&
      fight.dice.chance(1, 3) &&
      !guarded(fight, fight.hero, 'drain resistance', 'life drain')
    )
      drainLevel(fight);
  },
  slow(blow) {
    if (blow.fight.rules.melee.takesEffect(blow, 4)) slow(blow.fight, blow.damage);
  },
  // QUIRK: a bite that reaches the brain deals its damage twice.
  'drain intelligence'(blow) {
    const { damage } = blow;
    eatBrain(blow);
    if (blow.damage === 0) blow.damage = lessened(blow.fight.hero, 'half physical damage', damage);
  },
  teleport(blow) {
    if (getsThrough(blow)) teleportHero(blow.fight);
  },
  death(blow) {
    if (!has(blow.fight.hero, 'death resistance')) BLOWS.get('death')?.(blow);
  },
  lycanthropy(blow) {
    const { fight } = blow;
    if (!getsThrough(blow, 4) || has(fight.hero, 'protection from shape changers')) return;
    fight.countAffliction('lycanthropy');
    fight.notModelled('the changes of form that lycanthropy brings', { deadly: 'lycanthropy' });
  },
};

export const OWN_BLOWS: ReadonlyMap<string, Effect> = new Map(Object.entries(OWN));

function effectOf({ setting }: Fight, { effect }: Attack): Effect | undefined {
  return OWN_BLOWS.get(effect) ?? ((setting.natural && NATURAL_BLOWS.get(effect)) || BLOWS.get(effect));
}

function armedDamage({ fight, monster, damage }: Blow, { weapon, roll }: Swing): number {
  const { hero, dice, rules } = fight;
  const own = Math.max(1, damage + weaponDamage(dice, weapon, hero) + rules.melee.leverage(weapon));
  return weapon.artifact
    ? artifactHit(fight, monster, hero, weapon, own, roll)
    : own + brandDamage(fight, weapon);
}

/** A blow that has hit. Only a plain physical one gains by the weapon that it is struck with. */
export function land(fight: Fight, monster: Monster, attack: Attack, rolledAc: number, swing?: Swing): void {
  const { hero, dice } = fight;
  // Incubus and succubus are one species here, and one of the hero's own sex only bites.
  const effect =
    monster.sameSex && attack.effect === 'seduce' ? BLOWS.get('physical') : effectOf(fight, attack);
  const blow: Blow = { fight, monster, attack, damage: dice.roll(attack.dice, attack.sides), withers: false };
  if (swing && attack.effect === 'physical') blow.damage = armedDamage(blow, swing);
  else if (effect) effect(blow);
  else noteLeftOut(fight, monster, attack);
  if (blow.damage === 0 || hero.gone || (!effect && isHarmless(attack, hero))) return;
  const softened = fight.rules.melee.soften(fight, blow.damage, rolledAc, attack.effect);
  if (attack.effect === 'physical' && brandOf(swing?.weapon) === 'mercy') fight.heal(hero, softened);
  else sufferBlow(blow, softened);
}
