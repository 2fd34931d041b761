import { div, rollDice } from '../arithmetic.ts';
import { dispel } from '../fight/boons.ts';
import { type Fight, hasFlag, type Monster } from '../fight/creatures.ts';
import { hurtMonster, setCondition } from '../fight/monster-harm.ts';

const PIERCES_ONE_IN = 13;
const ALWAYS_PIERCES = 9000;
const MOST_FEAR = 200;

/** What Disruption Shield lets through, in either of its forms (`take_hit` in spells1.c). */
export function throughShields(fight: Fight, damage: number): number {
  const { hero } = fight;
  if (hero.boons.invulnerable && damage < ALWAYS_PIERCES && !fight.dice.chance(1, PIERCES_ONE_IN)) return 0;
  if (!hero.boons['shielded by mana']) return damage;
  const absorbed = Math.min(damage, div(hero.mana, 2));
  hero.mana = hero.mana > 2 * damage ? hero.mana - 2 * damage : 0;
  return damage - absorbed;
}

/** A blow or a spell of the hero's ends Disruption Shield (`py_attack` in cmd1.c, `do_cmd_activate_skill` in skills.c). */
export function breakShields(fight: Fight): void {
  dispel(fight, 'invulnerable');
  dispel(fight, 'shielded by mana');
}

/** Whether protection from evil turns a blow that has hit (`make_attack_normal` in melee1.c). */
export function isRepelled({ hero, dice }: Fight, monster: Monster): boolean {
  if (!hero.boons['protected from evil'] || !hasFlag(monster, 'evil')) return false;
  return hero.level >= Math.max(1, monster.level) && dice.chance(49 + hero.level, 100);
}

/** What a shield does to a monster that has touched the hero (`make_attack_normal` in melee1.c). */
export function retort(fight: Fight, monster: Monster): void {
  const dose = fight.hero.boons.shielded?.retort;
  if (!dose || monster.gone || (dose.kind === 'fire' && hasFlag(monster, 'immune to fire'))) return;
  if (dose.kind !== 'fear') hurtMonster(fight, monster, rollDice(fight.dice, dose), 'your shield');
  else if (!hasFlag(monster, 'unique') && rollDice(fight.dice, dose) > monster.level)
    setCondition(fight, monster, 'afraid', Math.min(MOST_FEAR, monster.afraid + dose.count));
}
