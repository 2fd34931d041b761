import type { Hero } from '../../../base/hero.ts';
import { find, lookUp } from '../../../base/names.ts';
import type { Notes } from '../../../base/notes.ts';
import { quote } from '../../../base/text.ts';
import { div } from '../arithmetic.ts';
import { TOP_SKILL, TomeHero } from '../hero.ts';
import type { TomeRuleset } from '../ruleset.ts';
import { statRow } from '../stats.ts';
import { kindOfItem, POINT, type Student, skillOf, wholePoints } from './caster.ts';
import type { Equipment } from './tables.ts';
import { Tally, type Term } from './terms.ts';

const HINDERED_BY_GLOVES = ['sorcery', 'mana', 'fire', 'air', 'water', 'earth', 'thaumaturgy'];
const NIMBLE_GLOVES = /free action|agility|dexterity/i;
const NO_ARMOUR = /\b(?:ring|amulet|lantern|torch|phial|star|lamp)\b/i;
const MOST_PIETY_COUNTED = 35_000;

type Piece = Equipment & { readonly text: string };

function armourOf(rules: TomeRuleset, { wearing = [] }: Hero, notes: Notes): Piece[] {
  return wearing.flatMap((text) => {
    const kind = kindOfItem(rules, text);
    if (kind && kind.slot !== 'weapon') return [{ ...kind, text }];
    if (!NO_ARMOUR.test(text)) notes.assume(`${quote(text)} is no armour that we know, and weighs nothing`);
    return [];
  });
}

function classPercent({ id, tables }: TomeRuleset, { role }: Hero, notes: Notes): number {
  if (role !== undefined)
    return find(tables.classes, role, { kind: 'class', path: 'hero.role', rules: id }).manaPercent;
  notes.assume("the class is not one of the mages', which have half as much mana again");
  return 0;
}

function subracePercent({ tables }: TomeRuleset, { race = '' }: Hero): number {
  return race.split(' ').flatMap((word) => lookUp(tables.subraces, word) ?? [])[0]?.manaPercent ?? 0;
}

/** The most mana (`calc_mana` in xtra1.c, and the Mana school's hook in spells.lua). */
export function maxManaOf(
  rules: TomeRuleset,
  student: Student,
  given: Hero,
  notes: Notes,
  terms?: Term[],
): number {
  const { int, wis } = new TomeHero(rules, given, notes);
  const armour = armourOf(rules, given, notes);
  const scaled = (skill: string, top: number): number =>
    div(skillOf(student, skill) * top, TOP_SKILL * POINT);
  const mana = new Tally('mana', terms);
  mana.add('from magic', scaled('magic', 200));
  const fromStat = div(statRow(rules, Math.max(int, wis)).intMana * student.level, 4);
  mana.add(
    `level and ${wis > int ? 'Wisdom' : 'Intelligence'}`,
    fromStat + Number(mana.value + fromStat !== 0),
  );
  mana.set('subrace', div(mana.value * (100 + subracePercent(rules, given)), 100));
  mana.add('class', div(mana.value * classPercent(rules, given, notes), 100));
  if (student.god === 'eru')
    mana.add('piety', div(mana.value * div(Math.min(MOST_PIETY_COUNTED, given.piety ?? 0), 100), 1000));
  const isGloved = armour.some(({ slot, text }) => slot === 'hands' && !NIMBLE_GLOVES.test(text));
  if (isGloved && HINDERED_BY_GLOVES.some((skill) => wholePoints(student, skill) !== 0))
    mana.set('gloves', div(3 * mana.value, 4));
  mana.add('gear', div(mana.value * (given.manaBonus ?? 0), 5));
  const weight = armour.reduce((sum, piece) => sum + piece.weight, 0);
  mana.add('heavy armour', -Math.max(0, div(weight - 200 - scaled('combat', 500), 10)));
  mana.add('the mana skill', div(mana.value * Math.max(0, wholePoints(student, 'mana') - 34), 100));
  mana.set('never below 0', Math.max(0, mana.value));
  return mana.value;
}
