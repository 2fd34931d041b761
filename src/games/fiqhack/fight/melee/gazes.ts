import { withThe } from '../../../../engine/actor.ts';
import { squaredDistance } from '../../../../engine/geometry.ts';
import type { Attack, Element } from '../../../hack/index.ts';
import {
  afflict,
  guarded,
  isBlind,
  isElement,
  isInvisible,
  retaliate,
  ruinItems,
  STEPS_OF_VARIANTS,
} from '../../../hack/index.ts';
import type { Fight, Monster } from '../creatures.ts';
import { afterResistance, resistanceTo, slow } from './resistances.ts';

// What a monster does with no blow: by its gaze, by its presence, and to one who strikes it.

const RADIANCE_SQUARED = 64;

/** Seeing the invisible does not count. */
function isInPlainSight({ hero, board }: Fight, monster: Monster): boolean {
  return (
    !isBlind(hero) && !isInvisible(monster) && hero.gulpsLeft === undefined && board.hasLine(hero, monster)
  );
}

/** Any but Medusa's. Follows gazemm in mhitm.c. */
export function gaze(fight: Fight, monster: Monster, { effect, dice: count, sides }: Attack): void {
  const { hero, dice } = fight;
  if (effect === 'stoning' || monster.cancelled || !isInPlainSight(fight, monster)) return;
  const amount = dice.roll(count || (monster.level >> 1) + 1, sides);
  // QUIRK: only a gaze that is ready can miss. One that is resting, or blind, always works.
  if (effect !== 'blind' && monster.cooldown === 0 && !isBlind(monster) && dice.chance(4, 5)) {
    if (dice.chance(2, 3)) return;
    monster.cooldown = amount + dice.below(6);
  }
  if (effect === 'blind' && squaredDistance(monster, hero) > RADIANCE_SQUARED) return;
  fight.emit?.({ type: 'attacked', actor: monster, target: hero, attack: 'gaze', hit: true });
  if (effect === 'blind') {
    if (guarded(fight, hero, 'blinding resistance', 'radiance')) return;
    afflict(fight, hero, 'blinded', amount);
    afflict(fight, hero, 'stunned', dice.roll(1, 3));
  } else if (effect === 'confuse') afflict(fight, hero, 'confused', amount);
  else if (effect === 'stun') afflict(fight, hero, 'stunned', amount);
  else if (effect === 'fire') {
    fight.setTimer(hero, 'sliming', 0);
    if (fight.setting.gear && dice.chance(monster.level, 20)) ruinItems(fight, hero, effect, amount);
    fight.hurt(hero, afterResistance(fight, effect, amount), monster.name, monster);
  } else fight.notModelled(`the '${effect}' effect of ${withThe(monster.name)}'s gaze`);
}

/** Each turn, a floating eye slows a hero who sees it. Follows maurahitm in mhitm.c. */
export function loom(
  fight: Fight,
  monster: Monster,
  { dice: radius, sides: turns }: Attack,
  left: number,
): void {
  const isNear = squaredDistance(monster, fight.hero) <= radius * (radius + 1);
  if (left < turns && isNear && monster.side !== 'hero' && isInPlainSight(fight, monster))
    slow(fight, turns - left);
}

/** A partial resistance halves it. Follows explmu in mhitu.c. */
export function burstSphere(fight: Fight, sphere: Monster, element: Element, damage: number): void {
  const isPartial = resistanceTo(fight.hero, element) === 'partial';
  STEPS_OF_VARIANTS.burstSphere(
    fight,
    sphere,
    element,
    isPartial ? afterResistance(fight, element, damage) : damage,
  );
}

/** A floating eye slows, where NetHack's freezes. Follows passive in uhitm.c. */
export function strikeBack(fight: Fight, monster: Monster, hit: boolean): void {
  const { hero, dice } = fight;
  const attack = monster.species.attacks.find(({ type }) => type === 'passive');
  if (!attack) return;
  const { effect } = attack;
  if (effect !== 'slow') {
    const isPartial = isElement(effect) && resistanceTo(hero, effect) === 'partial';
    retaliate(fight, monster, attack, hit, (rolled) =>
      isPartial ? afterResistance(fight, effect, rolled) : rolled,
    );
  } else if (!monster.gone && !monster.cancelled && !isBlind(monster) && isInPlainSight(fight, monster)) {
    if (dice.chance(2, 3)) slow(fight, dice.roll(attack.dice || monster.level + 1, attack.sides));
  }
}
