import { ATTRIBUTE_NAMES, ATTRIBUTES, type Attribute } from '../../../base/hero.ts';
import { turnsLeft } from '../../../engine/actor.ts';
import { div } from '../arithmetic.ts';
import { bodyHitPoints, ownHitPoints } from '../body.ts';
import { levelLeft } from '../experience.ts';
import type { TomeRuleset } from '../ruleset.ts';
import { throughShields } from '../schools/shields.ts';
import { SLOWING } from '../speed.ts';
import { drainedStat, fromHundredths, fullSanity, statRow } from '../stats.ts';
import { absorb, stepsIn } from '../symbiote.ts';
import type { Fight, HeroCreature, Monster } from './creatures.ts';

/** No condition grows past this. */
export const LONGEST = 10_000;

/** The points above which a cut or a stun is of the next grade. */
const GRADES = { cut: [0, 10, 25, 50, 100, 200, 1000], stunned: [0, 50, 100] };

/** Every loss of hit points comes this way, so a symbiote may take even poison (`take_hit` in spells1.c). */
export function hurtHero(fight: Fight, dealt: number, cause: string, by?: Monster): void {
  const { hero } = fight;
  const { symbiote } = hero;
  const damage = dealt <= 0 || hero.gone ? 0 : throughShields(fight, dealt);
  if (damage === 0) return;
  if (symbiote && stepsIn(fight.dice, hero, symbiote.marked)) {
    const { heroDamage, symbioteHp } = absorb(damage, symbiote.hp);
    symbiote.hp = symbioteHp;
    fight.emit?.({ type: 'absorbed', amount: damage, left: symbioteHp });
    if (heroDamage === 0) return;
    hero.symbiote = undefined;
    fight.countAffliction('symbioteLost');
  }
  fight.hurt(hero, damage, cause, by);
}

export const isUnhinged = ({ sanity, maxSanity }: HeroCreature): boolean => 2 * sanity < maxSanity;

/** `take_sanity_hit` in spells1.c. */
export function loseSanity(fight: Fight, points: number, by?: Monster): void {
  const { hero } = fight;
  if (points <= 0 || hero.gone) return;
  const breaks = points > hero.sanity;
  hero.sanity = Math.max(0, hero.sanity - points);
  fight.emit?.({ type: 'changed', actor: hero, what: 'sanity', by: -points });
  if (isUnhinged(hero)) fight.countAffliction('unhinged');
  if (breaks) fight.kill(hero, 'insanity', by);
}

/** `lose_exp` and `check_experience` in xtra2.c. */
export function loseExperience(rules: TomeRuleset, fight: Fight, points: number): void {
  const { hero } = fight;
  const lost = Math.min(points, hero.experience);
  hero.experience -= lost;
  fight.countAffliction('experienceDrained');
  if (lost > 0) fight.emit?.({ type: 'changed', actor: hero, what: 'experience', by: -lost });
  const level = levelLeft(hero);
  if (level === hero.level || hero.gone) return;
  fight.emit?.({ type: 'changed', actor: hero, what: 'level', by: level - hero.level });
  fight.assume('a lost level takes an even share of the hit-point rolls');
  reshape(rules, fight, () => {
    hero.baseHp = div(hero.baseHp * level, hero.level);
    hero.level = level;
  });
}

/** Adds turns to one of the hero's timed conditions, or with `afresh` puts them in place of any that are left. */
export function afflict(fight: Fight, condition: string, turns: number, afresh = false): void {
  const { hero } = fight;
  const left = turnsLeft(hero, condition);
  fight.setTimer(hero, condition, Math.min(LONGEST, (afresh ? 0 : left) + turns));
  if (condition === 'slowed' && left === 0) hero.speed -= SLOWING;
  fight.countAffliction(condition);
  if (condition === 'paralyzed') hero.properties.add(condition);
}

/** A cut of a worse grade may scar, and a worse stun may harm the mind (`set_cut` and `set_stun` in xtra2.c). */
export function wound(
  rules: TomeRuleset,
  fight: Fight,
  condition: 'cut' | 'stunned' | 'poisoned',
  added: number,
): void {
  const { hero, dice } = fight;
  if (added <= 0 || hero.gone) return;
  if (condition !== 'poisoned' && hero.properties.has(condition === 'cut' ? 'cut immunity' : 'stun immunity'))
    return;
  const before = hero[condition];
  const points = Math.min(LONGEST, before + added);
  hero[condition] = points;
  fight.emit?.({ type: 'wounded', actor: hero, condition, points });
  fight.countAffliction(condition);
  if (condition === 'poisoned' || !GRADES[condition].some((limit) => before <= limit && points > limit))
    return;
  if (!dice.chance(points - 1, 1000) && !dice.chance(1, 16)) return;
  const harmed =
    condition === 'cut' ? (['cha'] as const) : dice.pick([['int', 'wis'], ['int'], ['wis']] as const);
  for (const stat of harmed) if (!hero.properties.has(`sustain ${stat}`)) drainStat(rules, fight, stat);
}

/** Whether the stat is sustained is for the caller to ask. */
export function drainStat(rules: TomeRuleset, fight: Fight, stat: Attribute, percent = 10): void {
  lowerStat(rules, fight, stat, drainedStat(fight.dice, fight.hero.hundredths[stat], percent));
}

/** What time does to one stat, or to all. */
export function cutByAQuarter(rules: TomeRuleset, fight: Fight, all: boolean): void {
  for (const stat of all ? ATTRIBUTES : [fight.dice.pick(ATTRIBUTES)])
    lowerStat(rules, fight, stat, Math.max(3, div(3 * fight.hero.hundredths[stat], 4)));
}

/** `corrupt_player` in spells1.c. */
export function swapStats(rules: TomeRuleset, fight: Fight): void {
  const { dice, hero } = fight;
  const one = dice.pick(ATTRIBUTES);
  const other = dice.pick(ATTRIBUTES.filter((stat) => stat !== one));
  const first = hero.hundredths[one];
  lowerStat(rules, fight, one, hero.hundredths[other]);
  lowerStat(rules, fight, other, first);
}

function lowerStat(rules: TomeRuleset, fight: Fight, stat: Attribute, hundredths: number): void {
  const { hero } = fight;
  if (hundredths === hero.hundredths[stat] || hero.gone) return;
  const [from, to] = [hero[stat], fromHundredths(hundredths)];
  hero.hundredths[stat] = hundredths;
  fight.countAffliction('statDrained');
  if (to === from) return;
  fight.emit?.({ type: 'changed', actor: hero, what: ATTRIBUTE_NAMES[stat], by: to - from });
  const [old, row] = [statRow(rules, from), statRow(rules, to)];
  if (stat === 'dex') hero.ac += row.dexAc - old.dexAc;
  if (stat === 'wis') hero.savingThrow += row.wisSave - old.wisSave;
  reshape(rules, fight, () => {
    hero[stat] = to;
  });
}

/** Makes a change of level or stat, which the most hit points and sanity then follow (`calc_hitpoints` and `calc_sanity` in xtra1.c). */
function reshape(rules: TomeRuleset, fight: Fight, change: () => void): void {
  const { hero } = fight;
  const [hitPoints, sanity] = [hitPointsOf(rules, hero), fullSanity(rules, hero.wis, hero.level)];
  change();
  hero.maxHp = Math.max(1, hero.maxHp + hitPointsOf(rules, hero) - hitPoints);
  hero.hp = Math.min(hero.hp, hero.maxHp);
  const lost = Math.min(hero.maxSanity, sanity - fullSanity(rules, hero.wis, hero.level));
  hero.maxSanity -= lost;
  hero.sanity -= lost;
  if (fight.setting.acts)
    fight.notModelled("what lost stats and levels take from the hero's melee and most mana");
}

function hitPointsOf(rules: TomeRuleset, hero: HeroCreature): number {
  return hero.body ? bodyHitPoints(rules, hero.body, hero) : ownHitPoints(rules, hero);
}
