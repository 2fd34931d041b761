import type { Dice, Rule } from '../../../chance/index.ts';
import { type DiceSpec, div, rangeOf, rollDice } from '../arithmetic.ts';
import type { MonsterSpell } from '../tables.ts';
import { type Caster, hasteOf, powerOf } from './choice.ts';
import { afflictUnguarded, BRIEFLY, GUARDS, rolled, saves, sendAway } from './elements.ts';
import type { Casting } from './target.ts';

// Follows make_attack_spell in melee2.c.

type Effect = (dice: Dice, hero: Casting, spell: MonsterSpell, caster: Caster) => void;

/** A spell's damage or other amount, with its dice as `roll` gives them. Distance never weakens it. */
function amountOf({ amount = {} }: MonsterSpell, caster: Caster, roll: (dice: DiceSpec) => number): number {
  const {
    base = 0,
    dice: count = 0,
    sides = 0,
    timesLevel,
    rollTimesLevel,
    hpDivisor,
    cap = Infinity,
  } = amount;
  const byLevel = ([times = 0, over = 1]: readonly number[] = []): number =>
    div(powerOf(caster) * times, over);
  const breath = hpDivisor ? div(caster.hp, hpDivisor) : 0;
  const rolls =
    roll({ count, sides }) + (rollTimesLevel ? roll({ count: 1, sides: byLevel(rollTimesLevel) }) : 0);
  return Math.min(cap, base + breath + byLevel(timesLevel) + rolls);
}

function rollSpellAmount(dice: Dice, spell: MonsterSpell, caster: Caster): number {
  return amountOf(spell, caster, (spec) => rollDice(dice, spec));
}

export function mostOfSpell(spell: MonsterSpell, caster: Caster): number {
  return amountOf(spell, caster, (spec) => rangeOf(spec).max);
}

const projection: Effect = (dice, hero, spell, caster) => {
  const { element = 'missile', radius = 2, powerfulRadius = radius } = spell;
  const width = caster.race.flags.includes('powerful') ? powerfulRadius : radius;
  hero.project(spell, element, rollSpellAmount(dice, spell, caster), spell.effect === 'ball' ? width : 0);
};

/** A spell that a saving throw stops, and a `guard` before that. */
function curse(effect: Effect, guard?: string): Effect {
  return (dice, hero, spell, caster) => {
    if (guard && hero.has(guard)) hero.spared(guard);
    else if (saves(dice, hero)) hero.spared('resisted');
    else effect(dice, hero, spell, caster);
  };
}

const briefCurse = (condition: keyof typeof GUARDS): Effect =>
  curse((_, hero) => hero.afflict(condition, BRIEFLY), GUARDS[condition]);

/** A monster that is this much faster than its race gains no more. */
export const MOST_HASTE = 20;

const VISIONS = rolled(149, 250);

/** A drain comes for each roll in a row that is above the saving throw. */
function failuresInARow(savingThrow: number): Rule<number> {
  return (dice) => {
    let failures = 0;
    while (dice.chance(99 - Math.max(0, savingThrow), 100)) failures++;
    return failures;
  };
}

export const SPELL_EFFECTS: ReadonlyMap<string, Effect> = new Map(
  Object.entries<Effect>({
    bolt: projection,
    ball: projection,
    wounds: curse((dice, hero, spell, caster) => {
      hero.suffer('cursed');
      hero.hurt(rollSpellAmount(dice, spell, caster));
    }),
    'mortal wounds': curse((dice, hero, spell, caster) => {
      hero.hurt(rollSpellAmount(dice, spell, caster));
      hero.afflict('cut', (own) => own.roll(10, 10));
    }),
    'hand of doom': curse((dice, hero, spell, caster) => {
      hero.hurtByShare(Math.min(100, rollSpellAmount(dice, spell, caster)));
      hero.suffer('cursed');
    }),
    'mind blast': curse((dice, hero, spell, caster) => {
      afflictUnguarded(hero, 'confused', BRIEFLY);
      if (!hero.has(GUARDS.hallucinating) && dice.chance(1, 3)) hero.afflict('hallucinating', VISIONS);
      hero.loseSanity(rollSpellAmount(dice, spell, caster));
    }),
    'brain smash': curse((dice, hero, spell, caster) => {
      hero.loseSanity(rollSpellAmount(dice, spell, caster));
      afflictUnguarded(hero, 'blinded', rolled(7, 8));
      afflictUnguarded(hero, 'confused', BRIEFLY);
      afflictUnguarded(hero, 'paralyzed', BRIEFLY);
      hero.afflict('slowed', BRIEFLY);
      for (const stat of ['int', 'wis'] as const) hero.drainStat(stat, failuresInARow(hero.savingThrow));
      afflictUnguarded(hero, 'hallucinating', VISIONS);
    }),
    scare: briefCurse('afraid'),
    confusion: briefCurse('confused'),
    slowness: briefCurse('slowed'),
    paralyse: briefCurse('paralyzed'),
    blindness: curse((_, hero) => hero.afflict('blinded', rolled(11, 4), true), GUARDS.blinded),
    amnesia: curse((_, hero) => hero.suffer('amnesia')),
    'drain mana': (_, hero, spell, caster) =>
      hero.drainMana((dice) => 1 + div(rollSpellAmount(dice, spell, caster), 2)),
    'teleport to': (_, hero) => sendAway(hero, 'caster'),
    'teleport away': (_, hero, { range = 0 }) => sendAway(hero, range),
    'teleport level': curse((_, hero) => sendAway(hero, 'level'), 'nexus resistance'),
    darkness: (_, hero) => hero.darken(),
    'create traps': (_, hero) => hero.setTraps(),
    shriek: (_, hero) => hero.aggravate(),
    healing: (dice, hero, spell, caster) => hero.healCaster(rollSpellAmount(dice, spell, caster)),
    'haste self'(_, hero, __, caster) {
      const haste = hasteOf(caster);
      if (haste < MOST_HASTE) hero.hasteCaster(haste < 10 ? 10 : 2);
    },
    'teleport self': (_, hero, { range = 0 }) => hero.teleportCaster(range),
    summon: (_, hero, { summons = 'any', count = 1 }) => hero.summon(summons, count),
    // Breeding comes before casting, and does nothing as a spell.
    breed: () => undefined,
    // QUIRK: the poison bolt and raising the dead were never written.
    nothing: () => undefined,
  }),
);

/** All that a spell does, once it is cast. */
export function castSpell(dice: Dice, hero: Casting, spell: MonsterSpell, caster: Caster): void {
  SPELL_EFFECTS.get(spell.effect)?.(dice, hero, spell, caster);
}
