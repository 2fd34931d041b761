import { withThe } from '../../../../core/actor.ts';
import { wornOn } from '../../../../core/gear.ts';
import { headingTo, type Point } from '../../../../core/geometry.ts';
import type { Property } from '../../../../core/property.ts';
import { half } from '../../monster-magic/harm.ts';
import { rayResult } from '../../zaps.ts';
import { afflict, guarded, poison } from '../afflictions.ts';
import { type Battle, type Fighter, isBlind, isMonster, type Monster } from '../creatures.ts';
import { isElement, ruinByRay } from '../gear/item-harm.ts';
import { changeItem } from '../gear/refit.ts';
import { dazzleMonster, lullMonster, sendRay } from '../rays.ts';
import type { CombatRules } from '../rules.ts';

/** What stops each kind of ray. */
const RESISTED_BY: ReadonlyMap<string, Property> = new Map([
  ['magic missile', 'magic resistance'],
  ['fire', 'fire resistance'],
  ['cold', 'cold resistance'],
  ['sleep', 'sleep resistance'],
  ['disintegration', 'disintegration resistance'],
  ['shock', 'shock resistance'],
  ['poison strength', 'poison resistance'],
  ['acid', 'acid resistance'],
]);

export const RAY_KINDS = [...RESISTED_BY.keys()];

interface Ray {
  readonly name: string;
  readonly effect: string;
  readonly dice: number;
  readonly source: Monster;
  readonly isSpell: boolean;
}

/** A breath, or the ray of a casting attack that has no list. */
export function fireRay(rules: CombatRules, arena: Battle, ray: Ray, toward: Point): void {
  const resistance = RESISTED_BY.get(ray.effect);
  if (!resistance) {
    arena.notModelled(`${withThe(ray.source.name)}'s ${ray.name}`);
    return;
  }
  sendRay(arena, { name: ray.name, from: ray.source, heading: headingTo(ray.source, toward) }, (victim) => {
    const result = rayResult(arena.dice, victim.ac, victim.properties.has('reflection'));
    if (result === 'hit') {
      const resisted = guarded(arena, victim, resistance, ray.name);
      if (!isMonster(victim)) strikeHero(rules, arena, victim, ray, resisted);
      else if (!resisted) strikeMonster(arena, victim, ray);
      else if (ray.effect === 'shock') arena.dice.roll(ray.dice, 6);
    }
    if (ray.effect === 'shock') flash(arena, victim, ray, result === 'hit');
    return result;
  });
}

/** Lightning blinds the hero even as it passes or is reflected. Follows flashburn in zap.c. */
function flash(arena: Battle, victim: Fighter | Monster, ray: Ray, hit: boolean): void {
  if (isMonster(victim)) {
    if (hit) dazzleMonster(arena, victim);
  } else if (!isBlind(victim) && !guarded(arena, victim, 'blinding resistance', 'flash'))
    afflict(arena, victim, 'blinded', arena.dice.roll(ray.dice, 50));
}

/** Follows zhitu in zap.c. Half spell damage does nothing against a breath. */
function strikeHero(rules: CombatRules, arena: Battle, hero: Fighter, ray: Ray, resisted: boolean): void {
  const { dice } = arena;
  const { effect, name, source } = ray;
  const needsDice = isElement(effect) || (!resisted && (effect === 'acid' || effect === 'magic missile'));
  const damage = needsDice ? dice.roll(ray.dice, 6) : 0;
  if (effect === 'fire') arena.setTimer(hero, 'sliming', 0);
  if (isElement(effect) && arena.setting.gear) ruinByRay(rules, arena, effect, damage);

  if (resisted) return;
  if (effect === 'sleep') afflict(arena, hero, 'asleep', dice.roll(ray.dice, 25));
  else if (effect === 'poison strength') poison(rules, arena, 'dex', 15);
  else if (effect === 'disintegration') disintegrate(rules, arena, ray);
  else
    arena.hurt(
      hero,
      ray.isSpell && hero.properties.has('half spell damage') ? half(damage) : damage,
      name,
      source,
    );
}

/** A shield takes the ray, or else a suit and the cloak over it. */
function disintegrate(rules: CombatRules, arena: Battle, { name, source }: Ray): void {
  const { hero } = arena;
  const [shield, suit, cloak] = [
    wornOn(hero.gear, 'shield'),
    wornOn(hero.gear, 'suit'),
    wornOn(hero.gear, 'cloak'),
  ];
  if (!shield && !suit) arena.kill(hero, name, source);
  else if (arena.setting.gear) {
    for (const piece of shield ? [shield] : [cloak, suit])
      if (piece) changeItem(rules, arena, piece, undefined, 'destroyed');
  }
}

/** Follows zhitm in zap.c. */
function strikeMonster(arena: Battle, monster: Monster, { effect, name, source, dice: count }: Ray): void {
  const { dice } = arena;
  if (effect === 'disintegration') arena.kill(monster, name, source);
  else if (effect === 'sleep') lullMonster(arena, monster, count, name);
  else {
    const { properties } = monster;
    const damage = dice.roll(count, 6);
    const chilled = effect === 'cold' && properties.has('fire resistance') ? dice.roll(count, 3) : 0;
    const scorched = effect === 'fire' && properties.has('cold resistance') ? 7 : 0;
    // QUIRK: the game sends no saving throw with another monster's ray, only with the hero's.
    arena.hurt(monster, damage + chilled + scorched, name, source);
  }
}
