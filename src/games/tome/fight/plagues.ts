import { ATTRIBUTES } from '../../../base/hero.ts';
import { turnsLeft } from '../../../engine/actor.ts';
import { div } from '../arithmetic.ts';
import type { TomeRuleset } from '../ruleset.ts';
import type { Race } from '../tables.ts';
import { type Fight, hasFlag, type Monster } from './creatures.ts';
import { afflict, drainStat, loseExperience } from './hero-harm.ts';
import { placePlain, scatter } from './summons.ts';

const HATCH_RANGE = 10;
const HATCH_TRIES = 500;

/** One in how many landed blows bring the Black Breath. */
function blackBreathOdds(monster: Monster): number | undefined {
  if (hasFlag(monster, 'nazgul')) return 4;
  if (monster.level < 35 || !hasFlag(monster, 'undead')) return undefined;
  if (hasFlag(monster, 'unique')) return Math.max(1, 300 - monster.level);
  return monster.level >= 40 ? Math.max(1, 450 - monster.level) : undefined;
}

/** `black_breath_attack` in melee1.c. */
export function breatheBlack(fight: Fight, monster: Monster): void {
  const { hero } = fight;
  const odds = blackBreathOdds(monster);
  if (!odds || hero.gone || hero.properties.has('black breath') || !fight.dice.chance(1, odds)) return;
  hero.properties.add('black breath');
  fight.countAffliction('blackBreath');
  fight.emit?.({ type: 'afflicted', actor: hero, condition: 'under the Black Breath' });
}

/** Now and then it takes a stat and a little experience (`process_world` in dungeon.c). */
export function sufferBlackBreath(rules: TomeRuleset, fight: Fight): void {
  const { hero, dice } = fight;
  const { properties } = hero;
  if (!properties.has('black breath') || hero.experience === 0) return;
  if (!dice.chance(properties.has('black breath resistance') ? 2 : 5, 100)) return;
  const stat = dice.pick(ATTRIBUTES);
  if (!properties.has(`sustain ${stat}`)) drainStat(rules, fight, stat);
  loseExperience(rules, fight, 1 + div(hero.level, 5));
}

/** The hero bears one parasite at a time. */
export function infest(fight: Fight, race: Race, turns: number): void {
  if (turnsLeft(fight.hero, 'infested') > 0) return;
  fight.hero.parasite = race;
  afflict(fight, 'infested', turns);
}

/** `set_parasite` in xtra2.c. */
export function hatch(rules: TomeRuleset, fight: Fight): void {
  const { hero, board, dice } = fight;
  const race = hero.parasite;
  hero.parasite = undefined;
  if (!race || !dice.chance(80, 100)) return;
  const at = dice.retry(
    HATCH_TRIES,
    () => scatter(fight, hero, HATCH_RANGE),
    (square) => board.isOpen(square),
  );
  if (at) placePlain(rules, fight, at, race, 'hostile');
}
