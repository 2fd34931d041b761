import { clamp, div } from '../arithmetic.ts';
import type { TomeRuleset } from '../ruleset.ts';
import { statRow } from '../stats.ts';
import { rebels } from '../symbiote.ts';
import { rebel } from './blows-at-hero.ts';
import { type Battle, hasFlag, type Monster, type Symbiote } from './creatures.ts';
import { hurtHero } from './hero-harm.ts';

// Follows process_world in dungeon.c, which runs once in ten game turns: one turn of a fight.

/** Regeneration is counted in 65,536ths of a point. */
const WHOLE = 65_536;
const RATE = 197;
const LEAST_HP = 1442;
const LEAST_MANA = 524;
const MORTAL_WOUND = 1000;

export function heroUpkeep(rules: TomeRuleset, arena: Battle): void {
  const { hero, setting } = arena;
  if (hero.symbiote && rebels(arena.dice, hero.symbiote.race, hero)) rebel(rules, arena, hero.symbiote);
  if (hero.symbiote && setting.healing) regrow(arena, hero.symbiote);
  if (setting.timers) {
    if (hero.poisoned > 0) hurtHero(arena, 1, 'poison');
    if (hero.cut > 0) hurtHero(arena, hero.cut > 200 ? 3 : hero.cut > 100 ? 2 : 1, 'bleeding');
  }
  if (hero.gone) return;
  regenerate(rules, arena);
  arena.runTimers(hero);
  if (setting.timers) mend(rules, arena);
}

export function monsterUpkeep(arena: Battle, monster: Monster): void {
  if (monster.cut === 0 && monster.poisoned === 0) regrow(arena, monster);
}

/** A hundredth, once in ten turns (`regen_monsters` in dungeon.c). */
function regrow({ turn }: Battle, creature: Monster | Symbiote): void {
  if (turn % 10 !== 0) return;
  const gain = Math.max(1, div(creature.maxHp, 100)) * (hasFlag(creature, 'regenerates') ? 2 : 1);
  creature.hp = Math.min(creature.maxHp, creature.hp + gain);
}

/** `regenhp` and `regenmana` in dungeon.c. */
function regenerate(rules: TomeRuleset, arena: Battle): void {
  const { hero } = arena;
  const rate = hero.properties.has('regeneration') ? 2 * RATE : RATE;
  if (hero.mana < hero.maxMana) {
    const manaRate = div(rate * (100 - petUpkeep(arena)), 100) + 3 * statRow(rules, hero.int).intRegen;
    const total = hero.manaFraction + hero.maxMana * manaRate + LEAST_MANA;
    hero.mana = Math.min(hero.maxMana, hero.mana + div(total, WHOLE));
    hero.manaFraction = hero.mana < hero.maxMana ? total % WHOLE : 0;
  }
  if (hero.hp < hero.maxHp && arena.setting.healing) {
    const total = hero.hpFraction + (hero.poisoned > 0 || hero.cut > 0 ? 0 : hero.maxHp * rate) + LEAST_HP;
    hero.hp = Math.min(hero.maxHp, hero.hp + div(total, WHOLE));
    hero.hpFraction = hero.hp < hero.maxHp ? total % WHOLE : 0;
  }
}

/** The percent of mana regeneration that too many pets take. */
function petUpkeep(arena: Battle): number {
  const pets = arena.monsters().filter(({ side }) => side === 'hero');
  if (pets.length <= 1 + div(arena.hero.level, 20)) return 0;
  return clamp(
    pets.reduce((sum, { level }) => sum + level, 0),
    10,
    100,
  );
}

function mend(rules: TomeRuleset, arena: Battle): void {
  const { hero } = arena;
  for (const condition of ['poisoned', 'stunned', 'cut'] as const) {
    const points = hero[condition];
    if (points === 0 || (condition === 'cut' && points > MORTAL_WOUND)) continue;
    hero[condition] = Math.max(0, points - 1 - statRow(rules, hero.con).conRecovery);
    if (hero[condition] === 0) arena.emit?.({ type: 'recovered', actor: hero, condition });
  }
}

export function timerExpired({ hero }: Battle, condition: string): void {
  if (condition === 'paralyzed') hero.properties.delete(condition);
  if (condition !== 'hasted') return;
  hero.speed -= hero.haste;
  hero.haste = 0;
}
