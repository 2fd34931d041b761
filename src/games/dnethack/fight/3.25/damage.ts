import type { Attribute } from '../../../../base/hero.ts';
import { turnsLeft } from '../../../../engine/actor.ts';
import type { Blow, Element, Fight, Monster, Swing } from '../../../hack/index.ts';
import {
  armedDamage,
  guarded,
  half,
  hasPower,
  hasTrait,
  helplessFor,
  heroPerceives,
  lessened,
  lowerAttribute,
  ruinByBlow,
  wornOn,
} from '../../../hack/index.ts';
import { STUDIED } from './accuracy.ts';
import type { Limb } from './limbs.ts';

/** A blow that has landed on the hero. `damage` is its dice. */
export interface Landed extends Blow {
  readonly limb: Limb;
  readonly swing: Swing | undefined;
}

/** What a monster's level adds to some of its dice. */
export const diceForLevel = ({ level }: Monster): number => Math.min(10, Math.trunc(level / 3));

/** What the Strength of a strong species adds, by its size. Follows dbon in weapon.c. */
const MIGHT: Readonly<Record<string, number>> = { small: 1, medium: 2, large: 3, huge: 5, gigantic: 6 };
const GIANTS_MIGHT = 8;
const HAND_AND_A_HALF = ['long sword', 'katana'];

function mightOf({ monster: { species, gear }, limb, swing }: Landed): number {
  if (limb.hand === 'other') return 0;
  const strong = hasTrait(species, 'strong') ? (MIGHT[species.size ?? ''] ?? 0) : 0;
  const might = hasTrait(species, 'throwsBoulders') ? GIANTS_MIGHT : strong;
  if (!swing || wornOn(gear, 'shield')) return might;
  const { type } = swing.weapon;
  if (hasPower(swing.weapon, 'two-handed')) return 2 * might;
  const isLong = type?.weapon?.skill === 'spear' || HAND_AND_A_HALF.includes(type?.name ?? '');
  return isLong ? Math.trunc(1.5 * might) : might;
}

/** Against a hero who is stuck, dazed or unaware of it: a d6 for each 6 levels, and a die for the rest. */
function backstab({ fight, monster }: Landed): number {
  const { hero, dice } = fight;
  if (!hasTrait(monster.species, 'backstabs')) return 0;
  const isDazed = helplessFor(hero) + turnsLeft(hero, 'stunned') + turnsLeft(hero, 'confused') > 0;
  if (!isDazed && hero.heldBy === 0 && !hero.trap && heroPerceives(fight, monster)) return 0;
  const level = Math.min(30, monster.level);
  return dice.roll(Math.trunc(level / 6), 6) + dice.roll(1, level % 6);
}

/** Each blow uses up half of what has been learnt of the hero. */
function spendStudy(fight: Fight): number {
  const learnt = turnsLeft(fight.hero, STUDIED);
  if (learnt > 0) fight.setTimer(fight.hero, STUDIED, learnt >> 1);
  return learnt;
}

/** What the hero's damage reduction leaves, which is at least 1. */
export const reduced = (fight: Fight, damage: number): number =>
  fight.rules.armor?.soften(fight, damage) ?? damage;

/** The physical part of any blow, with `own` from its dice. Armour class takes nothing off. Follows hmoncore in xhity.c. */
export function strike(blow: Landed, own = blow.damage): void {
  const { fight, monster, attack, limb, swing } = blow;
  const { hero, dice } = fight;
  if (hero.gone) return;
  const { species } = monster;
  const isReal = limb.hand !== undefined || attack.dice > 0 || attack.sides > 0;
  let total = own;
  if (hasTrait(species, 'scalesBlows'))
    total += dice.roll(diceForLevel(monster), attack.sides > 1 ? attack.sides : 6);
  if (swing) total = armedDamage(fight, monster, hero, swing, total);
  else if (isReal && limb.punches && !hasTrait(species, 'fistless')) total += dice.roll(1, 2);
  if (isReal) total = Math.max(1, total + mightOf(blow) + backstab(blow) + spendStudy(fight));
  if (total === 0 || hero.gone) return;
  const left = limb.phases ? total : reduced(fight, total);
  hurt(blow, lessened(hero, 'half physical damage', left));
}

export function hurt({ fight, monster }: Pick<Blow, 'fight' | 'monster'>, damage: number): void {
  if (damage > 0 && !fight.hero.gone) fight.hurt(fight.hero, damage, monster.name, monster);
}

/** Fire, cold or shock, which neither armour nor magic cancellation stops. Resistance only halves a `pure` one. */
export function burn(blow: Pick<Blow, 'fight' | 'monster' | 'damage'>, element: Element, pure = false): void {
  const { fight, monster, damage } = blow;
  const { hero } = fight;
  if (hero.gone || (monster.cancelled && !pure)) return;
  if (element === 'fire') fight.setTimer(hero, 'sliming', 0);
  if (fight.setting.gear) ruinByBlow(fight, hero, element, monster.level, damage);
  const resistance = `${element} resistance` as const;
  if (pure) hurt(blow, hero.properties.has(resistance) ? damage >> 1 : damage);
  else if (!guarded(fight, hero, resistance, element)) hurt(blow, damage);
}

/** Poison never kills outright. A `severe` one gets past resistance at half its strength. Follows poisoned in mon.c. */
export function poison(fight: Fight, attribute: Attribute, severe = false): void {
  const { hero, dice } = fight;
  if (!severe && guarded(fight, hero, 'poison resistance', 'poison')) return;
  const resists = hero.properties.has('poison resistance');
  const dose = (loss: number, extra: number): number => (resists ? half(loss) : loss + (severe ? extra : 0));
  fight.countAffliction('poisoned');
  fight.emit?.({ type: 'afflicted', actor: hero, condition: 'poisoned' });
  const draw = dice.below(severe && !resists ? 15 : 30);
  if (draw === 0) lowerAttribute(fight, 'con', dose(attribute === 'con' ? 2 : dice.between(3, 5), 4));
  if (draw <= 5) lowerAttribute(fight, attribute, dose(dice.between(3, 5), 2));
  fight.hurt(hero, lessened(hero, 'half spell damage', dose(dice.between(6, 15), 0)), 'poison');
}

/** The smear on a blade, which is worse 1 time in 10. */
export function sting(fight: Fight): void {
  const { hero, dice } = fight;
  if (hero.gone || guarded(fight, hero, 'poison resistance', 'poison')) return;
  fight.hurt(hero, dice.roll(dice.chance(1, 10) ? 3 : 1, 6), 'poison');
}
