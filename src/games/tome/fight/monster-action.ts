import { COMPASS, distance, stepFrom } from '../../../engine/geometry.ts';
import { div, upTo } from '../arithmetic.ts';
import { reach } from '../geometry.ts';
import type { TomeRuleset } from '../ruleset.ts';
import { attackHero } from './blows-at-hero.ts';
import { type Fight, type HeroCreature, hasFlag, heroHas, isMonster, type Monster } from './creatures.ts';
import { brawl } from './melee.ts';
import { hurtMonster, setCondition } from './monster-harm.ts';
import { spellsLeftOut } from './new-monster.ts';

/** What each trait adds to the level with which a monster looks for an invisible hero. */
// biome-ignore format: a row of a table
const KEENNESS = Object.entries({ 'no sleep': 10, dragon: 20, undead: 15, demon: 15, animal: 15, orc: -15, troll: -10 });
const INVISIBILITY = 20;
const STAGGERS = 4;

/** `process_monster` in melee2.c. */
export function monsterAction(rules: TomeRuleset, fight: Fight, monster: Monster): void {
  if (!recover(fight, monster)) return;
  if (monster.side === 'hero' && hasFlag(monster, 'unique') && !hasFlag(monster, 'pet'))
    fight.setSide(monster, 'hostile');
  if (monster.race.spells.length > 0)
    fight.notModelled(spellsLeftOut(monster.race), { deadly: 'spells and breaths' });
  const foe = fight.nearestFoe(monster);
  if (monster.confused > 0 || (foe === fight.hero && losesHero(fight, monster)))
    stagger(rules, fight, monster);
  else if (foe) pursue(rules, fight, monster, foe);
}

/** Wounds bite and conditions wear off. Returns whether it can then act. */
function recover(fight: Fight, monster: Monster): boolean {
  const { dice } = fight;
  const { level, cut, poisoned } = monster;
  if (cut > 0) hurtByWound(fight, monster, 'cut', Math.min(cut, 1 + div(monster.maxHp, 50)));
  if (poisoned > 0) hurtByWound(fight, monster, 'poisoned', Math.max(1, div(poisoned, 10)));
  if (monster.asleep > 0) stir(fight, monster);
  if (monster.gone || monster.asleep > 0) return false;
  if (monster.stunned > 0)
    setCondition(fight, monster, 'stunned', dice.chance(level * level + 1, 5000) ? 0 : monster.stunned - 1);
  if (monster.stunned > 0) return false;
  if (monster.confused > 0)
    setCondition(fight, monster, 'confused', monster.confused - upTo(dice, div(level, 10) + 1));
  if (monster.afraid > 0)
    setCondition(fight, monster, 'afraid', monster.afraid - upTo(dice, div(level, 10) + 1));
  return true;
}

function hurtByWound(fight: Fight, monster: Monster, condition: 'cut' | 'poisoned', damage: number): void {
  hurtMonster(fight, monster, damage, condition === 'cut' ? 'bleeding' : 'poison');
  setCondition(fight, monster, condition, monster[condition] - damage);
}

/** A sleeper hears a near and noisy hero sooner. */
function stir(fight: Fight, monster: Monster): void {
  const { hero, dice } = fight;
  fight.notModelled('stealth from race, gear and tactics: only the skill keeps a sleeper asleep');
  if (dice.below(1024) ** 3 > 2 ** (30 - hero.stealth)) return;
  const away = reach(hero, monster);
  setCondition(fight, monster, 'asleep', monster.asleep - (away < 50 ? div(100, away) : 1));
}

/** `player_invis` in melee2.c. */
function losesHero({ hero, dice }: Fight, monster: Monster): boolean {
  const invisibility =
    (heroHas(hero, 'invisibility') ? INVISIBILITY : 0) + (hero.boons.invisible?.power ?? 0);
  if (invisibility === 0 || hasFlag(monster, 'invisible')) return false;
  let level = KEENNESS.reduce(
    (sum, [flag, more]) => sum + (hasFlag(monster, flag) ? more : 0),
    monster.level,
  );
  if (hasFlag(monster, 'stupid')) level = div(level, 2);
  if (hasFlag(monster, 'smart')) level = div(5 * level, 4);
  return dice.chance(invisibility, 2 * Math.max(1, level));
}

function stagger(rules: TomeRuleset, fight: Fight, monster: Monster): void {
  for (let tries = 0; tries < STAGGERS; tries++) {
    const square = stepFrom(monster, fight.dice.pick(COMPASS));
    const other = fight.actorAt(square);
    if (!other) {
      if (!hasFlag(monster, 'never moves') && fight.move(monster, square)) return;
    } else if (
      isMonster(other) ? monster.confused > 0 || other.side === 'hero' : monster.side === 'hostile'
    ) {
      attackFoe(rules, fight, monster, other);
      return;
    }
  }
}

function pursue(rules: TomeRuleset, fight: Fight, monster: Monster, foe: HeroCreature | Monster): void {
  const walks = !hasFlag(monster, 'never moves');
  if (runs(fight.hero, monster)) {
    // One that is cornered loses its fear, and the action.
    if (!(walks && fight.flee(monster, foe))) setCondition(fight, monster, 'afraid', 0);
  } else if (distance(monster, foe) === 1) attackFoe(rules, fight, monster, foe);
  else if (walks) fight.approach(monster, foe);
}

/** From fear, or from a far stronger hero who is not yet close (`mon_will_run` in melee2.c). */
function runs(hero: HeroCreature, monster: Monster): boolean {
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

function attackFoe(rules: TomeRuleset, fight: Fight, monster: Monster, foe: HeroCreature | Monster): void {
  if (!fight.setting.melee) return;
  if (isMonster(foe)) brawl(rules, fight, monster, foe);
  else attackHero(rules, fight, monster);
}
