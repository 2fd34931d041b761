import { div, upTo } from '../arithmetic.ts';
import { reach } from '../geometry.ts';
import { castsSpell } from '../monster-magic/in-fight.ts';
import { noticeRange } from '../races.ts';
import type { TomeRuleset } from '../ruleset.ts';
import { breeds } from './breeding.ts';
import { type Fight, type HeroCreature, hasFlag, heroHas, type Monster } from './creatures.ts';
import { hurtMonster, setCondition } from './monster-harm.ts';
import { advance, stagger } from './monster-steps.ts';
import { SIGHT } from './status.ts';

/** What each trait adds to the level with which a monster looks for an invisible hero. */
// biome-ignore format: a row of a table
const KEENNESS = Object.entries({ 'no sleep': 10, dragon: 20, undead: 15, demon: 15, animal: 15, orc: -15, troll: -10 });
const INVISIBILITY = 20;

/** `process_monster` in melee2.c. */
export function monsterAction(rules: TomeRuleset, fight: Fight, monster: Monster): void {
  if (!notices(fight, monster) || !recover(fight, monster)) return;
  if (monster.side === 'hero' && hasFlag(monster, 'unique') && !hasFlag(monster, 'pet'))
    fight.setSide(monster, 'hostile');
  if (breeds(rules, fight, monster)) return;
  const foe = foeOf(fight, monster);
  if (casts(rules, fight, monster, foe)) return;
  const isLost = monster.confused > 0 || (foe === fight.hero && losesHero(fight, monster));
  if (isLost ? stagger(rules, fight, monster) : advance(rules, fight, monster, foe)) return;
  // One that is cornered loses its fear, and any other that could neither move nor strike tries a spell again.
  if (monster.afraid > 0) setCondition(fight, monster, 'afraid', 0);
  else casts(rules, fight, monster, foe);
}

function casts(
  rules: TomeRuleset,
  fight: Fight,
  monster: Monster,
  foe: HeroCreature | Monster | undefined,
): boolean {
  if (monster.race.spellPercent === 0 || !foe) return false;
  if (foe === fight.hero) return !monster.waiting && castsSpell(rules, fight, monster);
  fight.notModelled('spells between monsters');
  return false;
}

/** One that is too far off to notice the hero does nothing at all (`process_monsters` in melee2.c). */
function notices({ hero, board, setting }: Fight, monster: Monster): boolean {
  if (!setting.natural || monster.cut > 0 || monster.poisoned > 0) return true;
  const away = reach(hero, monster);
  return away <= noticeRange(monster.race) || (away <= SIGHT && board.hasLine(hero, monster));
}

/** It keeps to its foe, and only one time in ten looks for a nearer (`get_target_monster` in melee2.c). */
function foeOf(fight: Fight, monster: Monster): HeroCreature | Monster | undefined {
  const nearest = fight.nearestFoe(monster);
  if (!nearest || nearest.id === monster.foe) return nearest;
  const former =
    monster.foe < 0 ? undefined : [fight.hero, ...fight.monsters()].find(({ id }) => id === monster.foe);
  if (former && former.side === nearest.side && fight.dice.chance(90, 100)) return former;
  monster.foe = nearest.id;
  return nearest;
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
