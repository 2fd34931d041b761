import {
  armorPenalty,
  behindHeavyShield,
  cappedPenalty,
  difficultyWithSkill,
  failPercentFrom,
  gentleLoss,
  held,
  isHinderingMetal,
  ownedWith,
  type Piece,
  rankIn,
  rawChance,
  type Spell,
  staffIn,
  type Term,
  term,
  wornOn,
  wornWith,
} from '../../hack/index.ts';
import { type Caster, DOUBLE_TROUBLE } from './caster.ts';

// Follows percent_success in spell.c, and in dev spellcost too.

const SMALL_SHIELD_WEIGHT = 50;

/** QUIRK: a worn shield weighs half, yet is set against the small shield's full weight, so most pass. */
function hasHeavyShield({ gear, species }: Caster): boolean {
  const wornWeight = Math.ceil((wornOn(gear, 'shield')?.armor.weight ?? 0) / 2);
  return wornWeight > SMALL_SHIELD_WEIGHT && species?.symbol !== 'A';
}

function neverFails(terms: Term[] | undefined): number {
  return 100 - term(terms, 'success', 'a spell that never fails', 100);
}

export function failPercent430(caster: Caster, spell: Spell, terms?: Term[]): number {
  if (spell === DOUBLE_TROUBLE) return neverFails(terms);
  const { role, gear } = caster;
  const { base = 0, emergency = 0, shield = 0, suit = 0, specialBonus = 0, stat = 'int' } = role;
  const isSpecial = spell.name === role.specialSpell;

  let penalty = term(terms, 'penalty', role.name, base);
  const staff = staffIn(gear);
  if (staff) penalty += term(terms, 'penalty', staff, -suit);
  penalty += armorPenalty({ base, emergency, shield, suit }, gear, true, terms);
  if (isSpecial) penalty += term(terms, 'penalty', "the role's special spell", specialBonus);
  if (spell.emergency) penalty += term(terms, 'penalty', 'an emergency spell', emergency);
  penalty = cappedPenalty(penalty, terms);

  const difficulty = difficultyWithSkill(spell, caster.level, rankIn(caster.skills, spell.school), terms);
  let chance = rawChance(
    [stat, stat === 'wis' ? caster.wis : caster.int],
    spell,
    difficulty,
    gentleLoss,
    terms,
  );
  if (hasHeavyShield(caster)) chance = behindHeavyShield(chance, isSpecial, terms);
  return failPercentFrom(chance, penalty, terms);
}

const DEV_METAL_LOSSES = new Map([
  ['suit', 50],
  ['helmet', 20],
  ['gloves', 35],
  ['boots', 10],
  ['shield', 15],
]);

function devLossFrom(piece: Piece): number {
  const { armor } = piece;
  const ofMetal = isHinderingMetal(piece) ? (DEV_METAL_LOSSES.get(armor.slot) ?? 0) : 0;
  return armor.slot === 'shield' ? ofMetal + (armor.bulky ? 30 : 15) : ofMetal;
}

export function failPercentDev(caster: Caster, spell: Spell, terms?: Term[]): number {
  if (spell === DOUBLE_TROUBLE) return neverFails(terms);
  const { role, gear, int } = caster;
  const add = (name: string, value: number): number => term(terms, 'success', name, value);

  let success = add(role.name, role.base ?? 0) + add('Intelligence', 5 * int);
  const aid = staffIn(gear) ?? wornWith(gear, 'eases casting')?.armor.name;
  if (aid && int < 20) success += add(aid, 5 * Math.min(5, 20 - int));
  success += add('experience level', 5 * caster.level) + add('spell level', -25 * spell.level);
  for (const piece of gear.worn) success += add(piece.name, -devLossFrom(piece));
  return 100 - held(terms, 'success', success, 0, 40 + 20 * rankIn(caster.skills, spell.school));
}

export function energyCostDev(caster: Caster, spell: Spell): number {
  const success = 100 - failPercentDev(caster, spell);
  const whole = 500 * spell.level * (ownedWith(caster.gear, 'drains energy') ? 2 : 1);
  return success === 0 ? 2 * whole : Math.trunc(whole / success);
}
