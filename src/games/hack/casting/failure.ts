import { ATTRIBUTE_NAMES } from '../../../base/hero.ts';
import { type Gear, wieldedWith, wornOn, wornWith } from '../items/gear.ts';
import type { Piece } from '../items/item.ts';
import { hasPower } from '../items/item.ts';
import type { Penalties, Role } from '../roles.ts';
import { type CastingStat, rankIn, type Spell, type Spellcaster, type Term } from './spellcaster.ts';

// Follows percent_success in spell.c. FIQHack 4.3.0 builds its formula from the same steps.

const WORST_PENALTY = 20;
const BEST_CHANCE = 120;
const SMALL_SHIELD_WEIGHT = 30;
const METAL_PENALTIES = new Map([
  ['helmet', 4],
  ['gloves', 6],
  ['boots', 2],
]);

/** Records a term if anybody is asking, and gives its value back to be added. */
export function term(terms: Term[] | undefined, part: string, name: string, value: number): number {
  if (terms && value !== 0) terms.push({ part, term: name, value });
  return value;
}

/** Holds a figure within bounds, and records the correction as a term. */
export function held(
  terms: Term[] | undefined,
  part: string,
  value: number,
  least: number,
  most: number,
): number {
  const bounded = Math.min(most, Math.max(least, value));
  if (terms) term(terms, part, `held to ${bounded}`, bounded - value);
  return bounded;
}

export const isHinderingMetal = (piece: Piece): boolean =>
  piece.armor.metallic && !hasPower(piece, 'harmless metal');

/** The name, for a term, of a wielded quarterstaff or its like. */
export function staffIn(gear: Gear): string | undefined {
  const staff = wieldedWith(gear, 'focuses casting');
  return (staff?.type ?? staff)?.name;
}

/** What worn gear adds to the penalty. */
export function armorPenalty(caster: Penalties, gear: Gear, mindsMetal: boolean, terms?: Term[]): number {
  let penalty = 0;
  let metalSuit = false;
  for (const piece of gear.worn) {
    const { name, armor } = piece;
    if (armor.slot === 'shield') penalty += term(terms, 'penalty', name, caster.shield);
    if (!mindsMetal || !isHinderingMetal(piece)) continue;
    metalSuit ||= armor.slot === 'suit';
    const points = armor.slot === 'suit' ? caster.suit : (METAL_PENALTIES.get(armor.slot) ?? 0);
    penalty += term(terms, 'penalty', name, points);
  }
  const robe = wornWith(gear, 'eases casting');
  if (!robe) return penalty;
  const relief = metalSuit ? caster.suit - Math.trunc(caster.suit / 2) : caster.suit;
  return penalty + term(terms, 'penalty', robe.armor.name, -relief);
}

export function cappedPenalty(penalty: number, terms?: Term[]): number {
  return held(terms, 'penalty', penalty, -Infinity, WORST_PENALTY);
}

/** How far the spell is beyond the caster, from 3.4 on. `rank` is 0 for unskilled to 3 for expert. */
export function difficultyWithSkill(spell: Spell, level: number, rank: number, terms?: Term[]): number {
  return (
    term(terms, 'difficulty', 'spell level', 4 * (spell.level - 1)) +
    term(terms, 'difficulty', 'skill', -6 * rank) +
    term(terms, 'difficulty', 'experience level', -Math.trunc(level / 3) - 1)
  );
}

/** What a difficulty above 0 costs, from 3.4 on. */
export function gentleLoss(difficulty: number): number {
  return Math.floor(Math.sqrt(900 * difficulty + 2000));
}

/** What an attribute gives, moved by the spell's difficulty. */
export function rawChance(
  [stat, value]: readonly [CastingStat, number],
  spell: Spell,
  difficulty: number,
  loss: (difficulty: number) => number,
  terms?: Term[],
): number {
  const own = term(terms, 'chance', ATTRIBUTE_NAMES[stat], Math.trunc((11 * value) / 2));
  const change =
    difficulty > 0
      ? term(terms, 'chance', 'a hard spell', -loss(difficulty))
      : term(terms, 'chance', 'an easy spell', Math.min(20, Math.trunc((15 * -difficulty) / spell.level)));
  return held(terms, 'chance', own + change, 0, BEST_CHANCE);
}

/** A heavy shield leaves a quarter of the chance, or half for the role's own spell. */
export function behindHeavyShield(chance: number, isSpecial: boolean, terms?: Term[]): number {
  return chance + term(terms, 'chance', 'a heavy shield', Math.trunc(chance / (isSpecial ? 2 : 4)) - chance);
}

export function failPercentFrom(chance: number, penalty: number, terms?: Term[]): number {
  const scaled = Math.trunc((chance * (WORST_PENALTY - penalty)) / 15);
  const success =
    term(terms, 'success', 'chance x (20 - penalty) / 15', scaled) +
    term(terms, 'success', 'penalty', -penalty);
  return 100 - held(terms, 'success', success, 0, 100);
}

/** The steps in which versions differ. */
export interface FailureSteps {
  difficulty(caster: Spellcaster<Role>, spell: Spell, terms?: Term[]): number;
  loss(difficulty: number): number;
  /** Added to the penalty while a quarterstaff is wielded. */
  readonly quarterstaff: number;
}

export const FAILURE_3_2: FailureSteps = {
  difficulty: ({ level }, spell, terms) =>
    term(terms, 'difficulty', 'spell level', 4 * (spell.level - 1)) +
    term(terms, 'difficulty', 'experience level', 1 - level),
  loss: (difficulty) => 7 * difficulty ** 2,
  quarterstaff: 0,
};

export const FAILURE_3_4: FailureSteps = {
  difficulty: ({ level, skills }, spell, terms) =>
    difficultyWithSkill(spell, level, rankIn(skills, spell.school), terms),
  loss: gentleLoss,
  quarterstaff: 0,
};

export const FAILURE_5_0: FailureSteps = { ...FAILURE_3_4, quarterstaff: -3 };

export function heroFailPercent(
  steps: FailureSteps,
  caster: Spellcaster<Role>,
  spell: Spell,
  terms?: Term[],
): number {
  const { role, gear } = caster;
  const isSpecial = spell.name === role.specialSpell;
  const mindsMetal = spell.school === undefined || spell.school !== role.ignoresMetalIn;

  let penalty = term(terms, 'penalty', role.name, role.base) + armorPenalty(role, gear, mindsMetal, terms);
  const staff = staffIn(gear);
  if (staff) penalty += term(terms, 'penalty', staff, steps.quarterstaff);
  if (isSpecial) penalty += term(terms, 'penalty', "the role's special spell", role.specialBonus);
  if (spell.emergency) penalty += term(terms, 'penalty', 'an emergency spell', role.emergency);
  penalty = cappedPenalty(penalty, terms);

  const difficulty = steps.difficulty(caster, spell, terms);
  let chance = rawChance([role.stat, caster[role.stat]], spell, difficulty, steps.loss, terms);
  if ((wornOn(gear, 'shield')?.armor.weight ?? 0) > SMALL_SHIELD_WEIGHT) {
    chance = behindHeavyShield(chance, isSpecial, terms);
  }
  return failPercentFrom(chance, penalty, terms);
}
