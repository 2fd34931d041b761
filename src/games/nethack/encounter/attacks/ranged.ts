import { distance, inLine, type Point, squaredDistance } from '../../../../core/geometry.ts';
import type { Attack } from '../../../../core/species.ts';
import { listKindOf } from '../../monster-magic/casting.ts';
import type { Battle, Monster } from '../creatures.ts';
import type { CombatRules } from '../rules.ts';
import { gaze } from './gazes.ts';
import { fireRay, RAY_KINDS } from './monster-rays.ts';
import { spit } from './venom.ts';

const REACH = 8;

/** The attacks that reach a hero who is not beside the monster: gazes, breaths, venom and fixed spells. */
export function attackFromAfar(rules: CombatRules, arena: Battle, monster: Monster): void {
  const guess = { x: monster.guessX, y: monster.guessY };
  if (squaredDistance(monster, guess) > REACH * REACH) return;
  for (const attack of monster.species.attacks) {
    if (arena.hero.gone || monster.gone) return;
    if (attack.type === 'cast') zap(rules, arena, monster, attack, guess);
    else if (!arena.setting.melee) continue;
    else if (attack.type === 'gaze') gaze(rules, arena, monster, attack);
    else if (attack.type === 'breath') breathe(rules, arena, monster, attack, guess);
    else if (attack.type === 'spit' && linedUp(arena, monster, guess)) spit(arena, monster, attack, guess);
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
  fireRay(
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
  const effect = attack.effect === 'random breath' ? dice.pick(RAY_KINDS) : attack.effect;
  const name = `${effect === 'poison strength' ? 'poison' : effect} breath`;
  arena.emit?.({ type: 'attacked', actor: monster, target: hero, attack: 'breath', hit: true });
  fireRay(rules, arena, { name, effect, dice: attack.dice, source: monster, isSpell: false }, guess);
  if (dice.chance(1, 3)) monster.cooldown = dice.between(...rules.combat.breathRest);
  if (effect === 'sleep' && !hero.properties.has('sleep resistance')) monster.cooldown += dice.roll(1, 20);
}
