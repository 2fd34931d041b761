import { ATTRIBUTE_NAMES, ATTRIBUTES, type Attribute } from '../../../base/hero.ts';
import { turnsLeft } from '../../../engine/actor.ts';
import { div } from '../arithmetic.ts';
import { bodyHitPoints, ownHitPoints } from '../body.ts';
import type { TomeRuleset } from '../ruleset.ts';
import { drainedStat, fromHundredths, statRow } from '../stats.ts';
import { absorb, stepsIn } from '../symbiote.ts';
import type { Battle, Fighter, Monster } from './creatures.ts';

/** No condition grows past this. */
export const LONGEST = 10_000;

/** The points above which a cut or a stun is of the next grade. */
const GRADES = { cut: [0, 10, 25, 50, 100, 200, 1000], stunned: [0, 50, 100] };

/** Every loss of hit points comes this way, so a symbiote may take even poison (`take_hit` in spells1.c). */
export function hurtHero(arena: Battle, damage: number, cause: string, by?: Monster): void {
  const { hero } = arena;
  const { symbiote } = hero;
  if (damage <= 0 || hero.gone) return;
  if (symbiote && stepsIn(arena.dice, hero, symbiote.marked)) {
    const { heroDamage, symbioteHp } = absorb(damage, symbiote.hp);
    symbiote.hp = symbioteHp;
    arena.emit?.({ type: 'absorbed', amount: damage, left: symbioteHp });
    if (heroDamage === 0) return;
    hero.symbiote = undefined;
    arena.countAffliction('symbioteLost');
  }
  arena.hurt(hero, damage, cause, by);
}

/** `take_sanity_hit` in spells1.c. */
export function loseSanity(arena: Battle, points: number, by?: Monster): void {
  const { hero } = arena;
  if (points <= 0 || hero.gone) return;
  const breaks = points > hero.sanity;
  hero.sanity = Math.max(0, hero.sanity - points);
  arena.emit?.({ type: 'changed', actor: hero, what: 'sanity', by: -points });
  if (breaks) arena.kill(hero, 'insanity', by);
}

export function loseExperience(arena: Battle, points: number): void {
  const { hero } = arena;
  const lost = Math.min(points, hero.experience);
  hero.experience -= lost;
  arena.countAffliction('experienceDrained');
  if (lost > 0) arena.emit?.({ type: 'changed', actor: hero, what: 'experience', by: -lost });
  arena.notModelled('levels that are lost with experience');
}

/** Adds turns to one of the hero's timed conditions. */
export function afflict(arena: Battle, condition: string, turns: number): void {
  const { hero } = arena;
  arena.setTimer(hero, condition, Math.min(LONGEST, turnsLeft(hero, condition) + turns));
  arena.countAffliction(condition);
  if (condition === 'paralyzed') hero.properties.add(condition);
}

/** A cut of a worse grade may scar, and a worse stun may harm the mind (`set_cut` and `set_stun` in xtra2.c). */
export function wound(
  rules: TomeRuleset,
  arena: Battle,
  condition: 'cut' | 'stunned' | 'poisoned',
  added: number,
): void {
  const { hero, dice } = arena;
  if (added <= 0 || hero.gone) return;
  const before = hero[condition];
  const points = Math.min(LONGEST, before + added);
  hero[condition] = points;
  arena.emit?.({ type: 'wounded', actor: hero, condition, points });
  arena.countAffliction(condition);
  if (condition === 'poisoned' || !GRADES[condition].some((limit) => before <= limit && points > limit))
    return;
  if (!dice.chance(points - 1, 1000) && !dice.chance(1, 16)) return;
  const harmed =
    condition === 'cut' ? (['cha'] as const) : dice.pick([['int', 'wis'], ['int'], ['wis']] as const);
  for (const stat of harmed) if (!hero.properties.has(`sustain ${stat}`)) drainStat(rules, arena, stat);
}

/** Whether the stat is sustained is for the caller to ask. */
export function drainStat(rules: TomeRuleset, arena: Battle, stat: Attribute, percent = 10): void {
  lowerStat(rules, arena, stat, drainedStat(arena.dice, arena.hero.hundredths[stat], percent));
}

/** What time does to one stat, or to all. */
export function cutByAQuarter(rules: TomeRuleset, arena: Battle, all: boolean): void {
  for (const stat of all ? ATTRIBUTES : [arena.dice.pick(ATTRIBUTES)])
    lowerStat(rules, arena, stat, Math.max(3, div(3 * arena.hero.hundredths[stat], 4)));
}

function lowerStat(rules: TomeRuleset, arena: Battle, stat: Attribute, hundredths: number): void {
  const { hero } = arena;
  if (hundredths === hero.hundredths[stat] || hero.gone) return;
  const [from, to] = [hero[stat], fromHundredths(hundredths)];
  const hitPoints = hitPointsOf(rules, hero);
  hero.hundredths[stat] = hundredths;
  hero[stat] = to;
  arena.countAffliction('statDrained');
  if (to === from) return;
  arena.emit?.({ type: 'changed', actor: hero, what: ATTRIBUTE_NAMES[stat], by: to - from });
  const [old, row] = [statRow(rules, from), statRow(rules, to)];
  if (stat === 'dex') hero.ac += row.dexAc - old.dexAc;
  if (stat === 'wis') hero.savingThrow += row.wisSave - old.wisSave;
  hero.maxHp = Math.max(1, hero.maxHp + hitPointsOf(rules, hero) - hitPoints);
  hero.hp = Math.min(hero.hp, hero.maxHp);
  if (stat !== 'con' && stat !== 'cha')
    arena.notModelled("what lost stats take from the hero's melee, and from the most mana and sanity");
}

function hitPointsOf(rules: TomeRuleset, hero: Fighter): number {
  return hero.body ? bodyHitPoints(rules, hero.body, hero) : ownHitPoints(rules, hero);
}
