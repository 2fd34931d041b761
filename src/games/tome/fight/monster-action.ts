import { COMPASS, distance, stepFrom } from '../../../engine/geometry.ts';
import { div, upTo } from '../arithmetic.ts';
import { reach } from '../geometry.ts';
import type { TomeRuleset } from '../ruleset.ts';
import { strikeHero } from './blows-at-hero.ts';
import { type Battle, enjoys, type Fighter, hasFlag, isMonster, type Monster } from './creatures.ts';
import { hurtMonster, setCondition } from './monster-harm.ts';
import { spellsLeftOut } from './new-monster.ts';
import { brawl } from './strikes.ts';

/** What each trait adds to the level with which a monster looks for an invisible hero. */
// biome-ignore format: a row of a table
const KEENNESS = Object.entries({ 'no sleep': 10, dragon: 20, undead: 15, demon: 15, animal: 15, orc: -15, troll: -10 });
const INVISIBILITY = 20;
const STAGGERS = 4;

/** `process_monster` in melee2.c. */
export function monsterAction(rules: TomeRuleset, arena: Battle, monster: Monster): void {
  if (!recover(arena, monster)) return;
  if (monster.side === 'hero' && hasFlag(monster, 'unique') && !hasFlag(monster, 'pet'))
    arena.setSide(monster, 'hostile');
  if (monster.race.spells.length > 0) arena.notModelled(spellsLeftOut(monster.race));
  const foe = arena.nearestFoe(monster);
  if (monster.confused > 0 || (foe === arena.hero && losesHero(arena, monster)))
    stagger(rules, arena, monster);
  else if (foe) pursue(rules, arena, monster, foe);
}

/** Wounds bite and conditions wear off. Returns whether it can then act. */
function recover(arena: Battle, monster: Monster): boolean {
  const { dice } = arena;
  const { level, cut, poisoned } = monster;
  if (cut > 0) fester(arena, monster, 'cut', Math.min(cut, 1 + div(monster.maxHp, 50)));
  if (poisoned > 0) fester(arena, monster, 'poisoned', Math.max(1, div(poisoned, 10)));
  if (monster.asleep > 0) stir(arena, monster);
  if (monster.gone || monster.asleep > 0) return false;
  if (monster.stunned > 0)
    setCondition(arena, monster, 'stunned', dice.chance(level * level + 1, 5000) ? 0 : monster.stunned - 1);
  if (monster.stunned > 0) return false;
  if (monster.confused > 0)
    setCondition(arena, monster, 'confused', monster.confused - upTo(dice, div(level, 10) + 1));
  if (monster.afraid > 0)
    setCondition(arena, monster, 'afraid', monster.afraid - upTo(dice, div(level, 10) + 1));
  return true;
}

function fester(arena: Battle, monster: Monster, condition: 'cut' | 'poisoned', damage: number): void {
  hurtMonster(arena, monster, damage, condition === 'cut' ? 'bleeding' : 'poison');
  setCondition(arena, monster, condition, monster[condition] - damage);
}

/** A sleeper hears a near and noisy hero sooner. */
function stir(arena: Battle, monster: Monster): void {
  const { hero, dice } = arena;
  arena.notModelled('stealth from race, gear and tactics: only the skill keeps a sleeper asleep');
  if (dice.below(1024) ** 3 > 2 ** (30 - hero.stealth)) return;
  const away = reach(hero, monster);
  setCondition(arena, monster, 'asleep', monster.asleep - (away < 50 ? div(100, away) : 1));
}

/** `player_invis` in melee2.c. */
function losesHero({ hero, dice }: Battle, monster: Monster): boolean {
  if (!enjoys(hero, 'invisibility') || hasFlag(monster, 'invisible')) return false;
  let level = KEENNESS.reduce(
    (sum, [flag, more]) => sum + (hasFlag(monster, flag) ? more : 0),
    monster.level,
  );
  if (hasFlag(monster, 'stupid')) level = div(level, 2);
  if (hasFlag(monster, 'smart')) level = div(5 * level, 4);
  return dice.chance(INVISIBILITY, 2 * Math.max(1, level));
}

function stagger(rules: TomeRuleset, arena: Battle, monster: Monster): void {
  for (let tries = 0; tries < STAGGERS; tries++) {
    const square = stepFrom(monster, arena.dice.pick(COMPASS));
    const other = arena.actorAt(square);
    if (!other) {
      if (!hasFlag(monster, 'never moves') && arena.move(monster, square)) return;
    } else if (
      isMonster(other) ? monster.confused > 0 || other.side === 'hero' : monster.side === 'hostile'
    ) {
      strike(rules, arena, monster, other);
      return;
    }
  }
}

function pursue(rules: TomeRuleset, arena: Battle, monster: Monster, foe: Fighter | Monster): void {
  const walks = !hasFlag(monster, 'never moves');
  if (runs(arena.hero, monster)) {
    // One that is cornered loses its fear, and the action.
    if (!(walks && arena.flee(monster, foe))) setCondition(arena, monster, 'afraid', 0);
  } else if (distance(monster, foe) === 1) strike(rules, arena, monster, foe);
  else if (walks) arena.approach(monster, foe);
}

/** From fear, or from a far stronger hero who is not yet close (`mon_will_run` in melee2.c). */
function runs(hero: Fighter, monster: Monster): boolean {
  const away = reach(hero, monster);
  if (monster.side !== 'hostile' || away > 25) return false;
  if (monster.afraid > 0) return true;
  const nerve = monster.level + (monster.id & 8) + 25;
  if (away <= 5 || nerve > hero.level + 4) return false;
  return (
    nerve + 4 <= hero.level ||
    hero.level + (4 * hero.hp) / hero.maxHp > nerve + (4 * monster.hp) / monster.maxHp
  );
}

function strike(rules: TomeRuleset, arena: Battle, monster: Monster, foe: Fighter | Monster): void {
  if (!arena.setting.melee) return;
  if (isMonster(foe)) brawl(rules, arena, monster, foe);
  else strikeHero(rules, arena, monster);
}
