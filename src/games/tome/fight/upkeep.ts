import { clamp, div } from '../arithmetic.ts';
import type { TomeRuleset } from '../ruleset.ts';
import { singOn, spellsLinger } from '../schools/cast-command.ts';
import { statRow } from '../stats.ts';
import { rebels } from '../symbiote.ts';
import { rebel } from './blows-at-hero.ts';
import { lapse } from './boons.ts';
import { type Fight, type HeroCreature, hasFlag, type Monster, type Symbiote } from './creatures.ts';
import { sufferGround } from './footing.ts';
import { hurtHero } from './hero-harm.ts';
import { hatch, sufferBlackBreath } from './plagues.ts';

// Follows process_world in dungeon.c, which runs once in ten game turns: one turn of a fight.

/** Regeneration is counted in 65,536ths of a point. */
const WHOLE = 65_536;
const RATE = 197;
const LEAST_HP = 1442;
const LEAST_MANA = 524;
const MORTAL_WOUND = 1000;
export const TURNS_TO_REGROW = 10;

const bleedingAt = (cut: number): number => (cut > 200 ? 3 : cut > 100 ? 2 : 1);
const recoveryOf = (rules: TomeRuleset, { con }: HeroCreature): number => 1 + statRow(rules, con).conRecovery;

export function heroUpkeep(rules: TomeRuleset, fight: Fight): void {
  const { hero, setting } = fight;
  singOn(rules, fight);
  if (hero.symbiote && rebels(fight.dice, hero.symbiote.race, hero)) rebel(rules, fight, hero.symbiote);
  if (hero.symbiote && setting.healing) regenerateMonster(fight, hero.symbiote);
  if (setting.timers && !hero.boons.invulnerable) {
    if (hero.poisoned > 0) hurtHero(fight, 1, 'poison');
    if (hero.cut > 0) hurtHero(fight, bleedingAt(hero.cut), 'bleeding');
  }
  if (hero.gone) return;
  regenerate(rules, fight);
  fight.runTimers(hero);
  if (setting.timers) healWounds(rules, fight);
  spellsLinger(rules, fight);
  if (!hero.gone) sufferGround(rules, fight);
  if (setting.timers) sufferBlackBreath(rules, fight);
}

/** In the natural setting all of this comes where the game has it: after the last of a turn's ten game turns. */
export function endTurn(rules: TomeRuleset, fight: Fight): void {
  if (fight.turn % TURNS_TO_REGROW === 0)
    for (const monster of fight.monsters()) monsterUpkeep(fight, monster);
  heroUpkeep(rules, fight);
}

export function monsterUpkeep(fight: Fight, monster: Monster): void {
  if (monster.cut === 0 && monster.poisoned === 0) regenerateMonster(fight, monster);
}

/** A hundredth (`regen_monsters` in dungeon.c). */
export function regrowthOf(creature: Pick<Monster, 'race' | 'maxHp'>): number {
  return Math.max(1, div(creature.maxHp, 100)) * (hasFlag(creature, 'regenerates') ? 2 : 1);
}

function regenerateMonster({ turn }: Fight, creature: Monster | Symbiote): void {
  if (turn % TURNS_TO_REGROW === 0)
    creature.hp = Math.min(creature.maxHp, creature.hp + regrowthOf(creature));
}

/** `regenhp` and `regenmana` in dungeon.c. */
function regenerate(rules: TomeRuleset, fight: Fight): void {
  const { hero } = fight;
  const rate = hero.properties.has('regeneration') ? 2 * RATE : RATE;
  if (hero.mana < hero.maxMana) {
    const manaRate = div(rate * (100 - petUpkeep(fight)), 100) + 3 * statRow(rules, hero.int).intRegen;
    const total = hero.manaFraction + hero.maxMana * manaRate + LEAST_MANA;
    hero.mana = Math.min(hero.maxMana, hero.mana + div(total, WHOLE));
    hero.manaFraction = hero.mana < hero.maxMana ? total % WHOLE : 0;
  }
  if (hero.hp < hero.maxHp && fight.setting.healing) {
    const hpRate = hero.poisoned > 0 || hero.cut > 0 ? 0 : rate + (hero.boons.regenerating?.power ?? 0);
    const total = hero.hpFraction + hero.maxHp * hpRate + LEAST_HP;
    hero.hp = Math.min(hero.maxHp, hero.hp + div(total, WHOLE));
    hero.hpFraction = hero.hp < hero.maxHp ? total % WHOLE : 0;
  }
}

/** The percent of mana regeneration that too many pets take. */
function petUpkeep(fight: Fight): number {
  const pets = fight.monsters().filter(({ side }) => side === 'hero');
  if (pets.length <= 1 + div(fight.hero.level, fight.hero.properties.has('perfect casting') ? 15 : 20))
    return 0;
  return clamp(
    pets.reduce((sum, { level }) => sum + level, 0),
    10,
    100,
  );
}

function healWounds(rules: TomeRuleset, fight: Fight): void {
  const { hero } = fight;
  for (const condition of ['poisoned', 'stunned', 'cut'] as const) {
    const points = hero[condition];
    if (points === 0 || (condition === 'cut' && points > MORTAL_WOUND)) continue;
    hero[condition] = Math.max(0, points - recoveryOf(rules, hero));
    if (hero[condition] === 0) fight.emit?.({ type: 'recovered', actor: hero, condition });
  }
}

/** The hit points that the hero's wounds will yet take, if left alone. */
export function tollOfWounds(rules: TomeRuleset, hero: HeroCreature): { bleeding: number; poison: number } {
  const recovery = recoveryOf(rules, hero);
  let bleeding = hero.cut > MORTAL_WOUND ? Infinity : 0;
  for (let cut = Math.min(hero.cut, MORTAL_WOUND); cut > 0; cut -= recovery) bleeding += bleedingAt(cut);
  return { bleeding, poison: Math.ceil(hero.poisoned / recovery) };
}

export function timerExpired(rules: TomeRuleset, fight: Fight, condition: string): void {
  if (condition === 'infested') hatch(rules, fight);
  lapse(fight.hero, condition);
}
