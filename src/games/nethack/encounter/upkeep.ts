import { turnsLeft } from '../../../core/actor.ts';
import { afflict, lowerAttribute, release, slowHero } from './afflictions.ts';
import type { Battle, Fighter, Monster } from './creatures.ts';
import { changeItem } from './gear/refit.ts';
import type { CombatRules } from './rules.ts';

/** Countdowns that kill when they run out, with the cause of death. */
const FATAL: ReadonlyMap<string, string> = new Map([
  ['stoning', 'stoning'],
  ['sliming', 'sliming'],
  ['sick', 'illness'],
  ['strangled', 'strangling'],
  ['in lava', 'lava'],
]);

/** Follows mon_regen in monmove.c. */
export function monsterUpkeep(arena: Battle, monster: Monster): void {
  if (monster.cooldown > 0) monster.cooldown--;
  if (monster.mindset.length > 0)
    monster.mindset = monster.mindset.filter((change) => change !== 'after a summons');
  if (monster.hp < monster.maxHp && (arena.turn % 20 === 0 || monster.properties.has('regeneration')))
    monster.hp++;
  if (monster.timers.length > 0) arena.runTimers(monster);
}

/** Follows nh_timeout in timeout.c, and regen_hp in allmain.c. */
export function heroUpkeep({ combat }: CombatRules, arena: Battle): void {
  const { hero } = arena;
  if (hero.timers.length > 0 && arena.setting.timers) {
    stiffen(arena);
    arena.runTimers(hero);
  }
  if (hero.hp < hero.maxHp && !hero.gone && arena.setting.healing) {
    hero.hp = Math.min(hero.maxHp, hero.hp + combat.healing(hero, arena.turn, arena.dice));
  }
}

function stiffen(arena: Battle): void {
  const { hero } = arena;
  const stoning = turnsLeft(hero, 'stoning');
  const sliming = turnsLeft(hero, 'sliming');
  if (stoning === 5 || sliming === 7 || sliming === 6) slowHero(arena);
  if (stoning === 3) afflict(arena, hero, 'paralyzed', 3);
}

export function timerExpired(arena: Battle, creature: Fighter | Monster, condition: string): void {
  const cause = FATAL.get(condition);
  if (cause) arena.kill(creature, cause);
}

/** Spends a worn amulet of life saving. Follows done and savelife in end.c. */
export function saveLife(rules: CombatRules, arena: Battle): boolean {
  const { hero } = arena;
  const amulet = hero.gear.worn.find(({ armor }) => armor.properties.includes('life saving'));
  if (!amulet) return false;
  arena.emit?.({ type: 'lifeSaved', actor: hero });
  changeItem(rules, arena, amulet, undefined, 'used up');
  lowerAttribute(arena, 'con', 1);
  hero.maxHp = Math.max(hero.maxHp, rules.combat.savedMaxHp(hero.level));
  hero.hp = rules.combat.savedHp(hero);
  for (const condition of ['paralyzed', 'asleep'])
    if (turnsLeft(hero, condition) > 1) arena.setTimer(hero, condition, 1);
  if (hero.heldBy !== 0) release(arena);
  return true;
}
