import { withThe } from '../../../../core/actor.ts';
import { wornOn } from '../../../../core/gear.ts';
import { distance, headingTo, inLine, type Point, squaredDistance } from '../../../../core/geometry.ts';
import type { Property } from '../../../../core/property.ts';
import type { Attack } from '../../../../core/species.ts';
import { listKindOf } from '../../monster-magic/casting.ts';
import { half } from '../../monster-magic/harm.ts';
import { saves } from '../../zaps.ts';
import { afflict, guarded, poison } from '../afflictions.ts';
import { type Battle, type Fighter, isBlind, isMonster, type Monster } from '../creatures.ts';
import { isElement, ruinByRay } from '../gear/item-harm.ts';
import { changeItem } from '../gear/refit.ts';
import { sendRay } from '../rays.ts';
import type { CombatRules } from '../rules.ts';
import { gaze } from './gazes.ts';

const REACH = 8;
const LONGEST_MONSTER_SLEEP = 127;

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
const KINDS = [...RESISTED_BY.keys()];

interface Ray {
  readonly name: string;
  readonly effect: string;
  readonly dice: number;
  readonly source: Monster;
  readonly isSpell: boolean;
}

/** The attacks that reach a hero who is not beside the monster: gazes, breaths and fixed spells. */
export function attackFromAfar(rules: CombatRules, arena: Battle, monster: Monster): void {
  const guess = { x: monster.guessX, y: monster.guessY };
  if (squaredDistance(monster, guess) > REACH * REACH) return;
  for (const attack of monster.species.attacks) {
    if (arena.hero.gone || monster.gone) return;
    if (attack.type === 'cast') zap(rules, arena, monster, attack, guess);
    else if (!arena.setting.melee) continue;
    else if (attack.type === 'gaze') gaze(rules, arena, monster, attack);
    else if (attack.type === 'breath') breathe(rules, arena, monster, attack, guess);
    else if (attack.type === 'spit' && linedUp(arena, monster, guess))
      arena.notModelled('venom that is spat');
  }
}

function linedUp({ board }: Battle, monster: Monster, guess: Point): boolean {
  const away = distance(monster, guess);
  return (
    !monster.cancelled && away > 0 && away < REACH && inLine(monster, guess) && board.hasLine(monster, guess)
  );
}

/** Follows buzzmu in mcastu.c. */
function zap(rules: CombatRules, arena: Battle, monster: Monster, attack: Attack, guess: Point): void {
  if (listKindOf(attack) || !linedUp(arena, monster, guess) || arena.dice.chance(1, 3)) return;
  const name = rules.casting?.fixed.get(attack.effect)?.name ?? attack.effect;
  arena.countCast(name);
  arena.emit?.({ type: 'cast', actor: monster, spell: name });
  fire(
    rules,
    arena,
    { name, effect: attack.effect, dice: attack.dice, source: monster, isSpell: true },
    guess,
  );
}

/** Follows breamu in mthrowu.c. */
function breathe(rules: CombatRules, arena: Battle, monster: Monster, attack: Attack, guess: Point): void {
  const { dice, hero } = arena;
  if (monster.cooldown > 0 || !linedUp(arena, monster, guess) || dice.chance(1, 3)) return;
  const effect = attack.effect === 'random breath' ? dice.pick(KINDS) : attack.effect;
  const name = `${effect === 'poison strength' ? 'poison' : effect} breath`;
  arena.emit?.({ type: 'attacked', actor: monster, target: hero, attack: 'breath', hit: true });
  fire(rules, arena, { name, effect, dice: attack.dice, source: monster, isSpell: false }, guess);
  if (dice.chance(1, 3)) monster.cooldown = dice.between(...rules.combat.breathRest);
  if (effect === 'sleep' && !hero.properties.has('sleep resistance')) monster.cooldown += dice.roll(1, 20);
}

function fire(rules: CombatRules, arena: Battle, ray: Ray, toward: Point): void {
  const resistance = RESISTED_BY.get(ray.effect);
  if (!resistance) {
    arena.notModelled(`${withThe(ray.source.name)}'s ${ray.name}`);
    return;
  }
  sendRay(arena, { name: ray.name, from: ray.source, heading: headingTo(ray.source, toward) }, (victim) => {
    const resisted = guarded(arena, victim, resistance, ray.name);
    if (!isMonster(victim)) strikeHero(rules, arena, victim, ray, resisted);
    else if (!resisted) strikeMonster(arena, victim, ray);
  });
}

/** Follows zhitu in zap.c. Half spell damage does nothing against a breath. */
function strikeHero(rules: CombatRules, arena: Battle, hero: Fighter, ray: Ray, resisted: boolean): void {
  const { dice } = arena;
  const { effect, name, source } = ray;
  const damage = dice.roll(ray.dice, 6);
  if (effect === 'fire') arena.setTimer(hero, 'sliming', 0);
  if (isElement(effect) && arena.setting.gear) ruinByRay(rules, arena, effect, damage);
  if (effect === 'shock' && !isBlind(hero)) afflict(arena, hero, 'blinded', dice.roll(ray.dice, 50));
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
  else if (effect === 'sleep') {
    if (!saves(dice, monster, arena.hero.level)) {
      afflict(arena, monster, 'asleep', Math.min(LONGEST_MONSTER_SLEEP, dice.roll(count, 25)));
    }
  } else {
    const { properties } = monster;
    const chilled = effect === 'cold' && properties.has('fire resistance') ? dice.roll(count, 3) : 0;
    const scorched = effect === 'fire' && properties.has('cold resistance') ? 7 : 0;
    // QUIRK: the game sends no saving throw with another monster's ray, only with the hero's.
    arena.hurt(monster, dice.roll(count, 6) + chilled + scorched, name, source);
  }
}
