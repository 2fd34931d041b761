import {
  behindHeavyShield,
  cappedPenalty,
  difficultyWithSkill,
  failPercentFrom,
  fullHunger,
  gentleLoss,
  type Item,
  isPiece,
  itemsOf,
  kindOf,
  RANKS,
  rankIn,
  rawChance,
  SCHOOLS,
  type Spell,
  type Term,
  term,
  wornOn,
} from '../../hack/index.ts';
import { hinders, isAwkward, piecePenalty, robeRelief } from './armor-penalty.ts';
import { baseStat, type Caster, castsBy, wields } from './caster.ts';
import { focusRelief } from './foci.ts';
import { type OwnHeroTables, stepsOf, type WithHeroTables } from './tables.ts';

// Follows percent_success in spell.c.

const SPOON = 'iron spoon of liberation';
const SPOONS_SPELLS = ['dig', 'teleport away', 'stone to flesh'];
const STORMHELM_RELIEF = 200;
const NULLIFIERS = ['amulet of nullify magic', 'spell-warded wrappings of nitocris'];

const nullifies = ({ armor, artifact }: Item): boolean =>
  NULLIFIERS.includes((artifact ?? armor)?.name ?? '');

/** What a worn thing takes off for some spells only. */
function reliefFor({ role }: Caster, { armor, artifact }: Item, spell: Spell): number {
  if (artifact?.name === 'stormhelm') return spell.name === 'lightning storm' ? STORMHELM_RELIEF : 0;
  if (artifact?.name === 'mitre of holiness')
    return kindOf(role) === 'priest' || spell.school === 'clerical' ? role.suit : 0;
  return armor?.name === 'healer uniform' && spell.emergency ? -role.emergency : 0;
}

/** Whether a spell is the special one, or what further_study in spell.c makes of that. */
function isSpecial(tables: OwnHeroTables, { role, skills }: Caster, spell: Spell, special?: string): boolean {
  if (spell.name === special) return true;
  if (!role.wizardly && !(kindOf(role) === 'healer' && spell.school === 'healing')) return false;
  const { related, school } = tables.spells.find(({ name }) => name === special) ?? {};
  return related?.spell === spell.name && rankIn(skills, school) >= RANKS.indexOf(related.skill);
}

function gearPenalty(tables: OwnHeroTables, caster: Caster, spell: Spell, terms?: Term[]): number {
  const { role, gear } = caster;
  const byCharisma = baseStat(caster) === 'cha';
  const suit = wornOn(gear, 'suit');
  const isOverMetal = suit !== undefined && hinders(suit, byCharisma);
  let penalty = 0;
  for (const piece of gear.worn) {
    const relief = robeRelief(role, piece, isOverMetal) + reliefFor(caster, piece, spell);
    penalty += term(terms, 'penalty', piece.name, piecePenalty(tables, role, piece, byCharisma) - relief);
  }
  if (gear.wielded)
    penalty += term(terms, 'penalty', gear.wielded.name, -focusRelief(caster, gear.wielded, spell));
  if (SPOONS_SPELLS.includes(spell.name) && itemsOf(gear).some(({ artifact }) => artifact?.name === SPOON))
    penalty += term(terms, 'penalty', SPOON, -role.suit);
  return penalty;
}

function penaltyOf(tables: OwnHeroTables, caster: Caster, spell: Spell, terms?: Term[]): number {
  const { role } = caster;
  const race = role.ownRace;
  const add = (name: string, value: number): number => term(terms, 'penalty', name, value);
  let penalty = add(role.name, role.base) + gearPenalty(tables, caster, spell, terms);
  if (race?.name === 'incantifier') penalty += add(race.name, Math.max(-3 * role.suit, role.specialBonus));
  if (isSpecial(tables, caster, spell, role.specialSpell))
    penalty += add("the role's special spell", role.specialBonus);
  if (race && isSpecial(tables, caster, spell, race.specialSpell))
    penalty += add("the race's special spell", race.specialBonus);
  if (spell.emergency) penalty += add('an emergency spell', role.emergency);
  return cappedPenalty(penalty, terms);
}

export function failPercent(this: WithHeroTables, caster: Caster, spell: Spell, terms?: Term[]): number {
  const { role, gear, level, skills } = caster;
  const nullifier = gear.worn.find(nullifies);
  if (nullifier) {
    terms?.push({ part: 'success', term: `${nullifier.name}, which stops all magic`, value: 0 });
    return 100;
  }
  const penalty = penaltyOf(this.tables, caster, spell, terms);
  const difficulty = difficultyWithSkill(spell, level, rankIn(skills, spell.school), terms);
  const stat = castsBy(caster, spell);
  let chance = rawChance([stat, caster[stat] as number], spell, difficulty, gentleLoss, terms);
  if (baseStat(caster) !== 'cha' && gear.worn.some((piece) => isAwkward(role, piece)))
    chance = behindHeavyShield(chance, spell.name === role.specialSpell, terms);
  const failure = failPercentFrom(chance, penalty, terms);
  if (!wields(caster, 'luck blade')) return failure;
  return failure - term(terms, 'success', 'luck blade', failure - Math.trunc(failure ** 2 / 100));
}

/** The artifacts that the formula knows by name, besides foci. */
const NAMED = ['stormhelm', 'mitre of holiness', 'luck blade', 'ritual ringed spear', "velka's rapier"];

export function castingTraits(this: WithHeroTables, caster: Caster, item: Item): unknown[] {
  const { role } = caster;
  const named = NAMED.indexOf(item.artifact?.name ?? '') + 1;
  if (!isPiece(item)) return [named, ...SCHOOLS.map((school) => focusRelief(caster, item, { school }))];
  // A weapon can change the attribute that a madman casts by.
  const penalties = [false, role.stat === 'cha'].map((byCharisma) =>
    piecePenalty(this.tables, role, item, byCharisma),
  );
  return [
    named,
    ...penalties,
    robeRelief(role, item, false),
    item.armor.slot === 'suit' && hinders(item, false),
    item.armor.name === 'healer uniform',
    isAwkward(role, item),
    nullifies(item),
  ];
}

/** Follows spellhunger in spell.c, and get_uhungersizemod in eat.c. */
export function hunger({ role, int, gear }: Caster, spell: Spell): number {
  const isVeiled = wornOn(gear, 'helmet')?.artifact?.name === 'apotheosis veil';
  const wits = role.wizardly ? int : int - (isVeiled ? 4 : 10);
  if (wits >= 20) return 0;
  const nutrition = Math.trunc(fullHunger(spell) / (wits >= 16 ? 4 : wits === 15 ? 2 : 1));
  const steps = stepsOf(role.ownRace?.size);
  return steps >= 0 ? nutrition * (1 + steps) : Math.trunc(nutrition / (1 - steps));
}
