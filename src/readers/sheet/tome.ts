import { ATTRIBUTE_NAMES, ATTRIBUTES, type Hero, type Weapon } from '../../base/hero.ts';
import { Notes } from '../../base/notes.ts';
import { Refusal } from '../../base/refusal.ts';
import { listed, quote } from '../../base/text.ts';
import { linesOf, stated } from './lines.ts';
import { namedOrigin, usualOrigin } from './origin.ts';
import type { Origin, ShownSpell, TomeSheet } from './sheet.ts';
import { armorClassIn, figuresIn, numberAfter, skillsIn, statsIn, wordsAfter } from './tome-figures.ts';
import { type Equipment, equipmentIn } from './tome-gear.ts';
import { hasGrid, propertiesIn } from './tome-grid.ts';
import { titleIn } from './tome-header.ts';
import { packIn } from './tome-pack.ts';

// Follows file_character in files.c.

const HIGHEST_SKILL = 50;
const EQUIPMENT = '[Character Equipment]';
const INVENTORY = '[Character Inventory]';
/** Each stands once in a sheet. */
const LANDMARKS = [
  / Character (?:Sheet|Dump)\]/g,
  /\bRace : /g,
  /Skills \(points left/g,
  /\[Character Equipment\]/g,
];

function originOf(lines: readonly string[]): Origin {
  const { game, version } = titleIn(lines);
  return game === undefined ? usualOrigin('angband') : namedOrigin('angband', game, version);
}

function checkSingle(sheet: string): void {
  const hasNetHack = /\bDlvl:\d/.test(sheet);
  if (!hasNetHack && LANDMARKS.every((landmark) => (sheet.match(landmark)?.length ?? 0) <= 1)) return;
  throw new Refusal('bad-file', 'the text holds more than one character; give them one at a time', 'text');
}

function checkWhole(sheet: string, hero: Hero, { rulesets, named = '' }: Origin): void {
  const needs = {
    class: hero.role !== undefined,
    level: hero.level !== undefined,
    'hit points': hero.hp !== undefined,
    'armour class': hero.ac !== undefined,
    skills: sheet.includes('Skills (points left'),
    equipment: sheet.includes(EQUIPMENT) && sheet.includes(INVENTORY),
  };
  const missing = Object.entries(needs).flatMap(([what, isThere]) => (isThere ? [] : [what]));
  if (missing.length === 0) return;
  // Another game of Angband's family is to be refused by its name, and not as damaged.
  if (rulesets.length === 0) {
    const message = `this sheet is from ${quote(named)}, whose layout is not known; give a character sheet of ToME 2`;
    throw new Refusal('unsupported', message, 'text');
  }
  const message = `the character sheet is cut off or damaged: it lacks its ${listed(missing)}`;
  throw new Refusal('bad-file', message, 'text');
}

function spellsIn(sheet: string): ShownSpell[] {
  const from = sheet.search(/\bName School Level Cost Fail\b/);
  if (from < 0) return [];
  const row =
    /\b[a-z]\) ([A-Z][A-Za-z' -]{0,40}?(?:\([IV]+\))?)(?: |(?<=\)))(?:(?:Eru|Manwe|Melkor|Yavanna) )?[A-Z][A-Za-z/]+ (?:-?\d+|n\/a) \d+ (\d+)%/g;
  return [...sheet.slice(from).matchAll(row)].map(([, name = '', fail]) => ({
    name: name.toLowerCase(),
    failPercent: Number(fail),
  }));
}

function meleeIn(sheet: string, { weapon }: Equipment, notes: Notes): Pick<Hero, 'weapon' | 'toDam'> {
  const toDam = numberAfter(sheet, 'To (?:Melee )?Damage') ?? 0;
  if (!weapon) return { toDam };
  notes.assume("the damage bonus without a weapon is the one shown, less the weapon's own", {
    about: 'damage bonus',
  });
  const swung: Weapon = {
    dice: weapon.dice,
    sides: weapon.sides,
    toHit: numberAfter(sheet, 'To (?:Melee )?Hit') ?? 0,
    toDam,
    blows: Math.max(1, numberAfter(sheet, 'Blows/Round:') ?? 1),
  };
  return { weapon: swung, toDam: toDam - weapon.toDam };
}

/** The sheet's figures already count another body or shape, so the hero is not put into it a second time. */
function borrowedForm(sheet: string): string | undefined {
  const body = wordsAfter(sheet, 'Body') ?? 'Player';
  if (body !== 'Player') return `the body of ${quote(body)}`;
  const shape = /You (?:are|were) disguised as an? ([^.]{1,60})\./.exec(sheet)?.[1];
  return shape && `the shape of ${quote(shape)}`;
}

function warningsOf(sheet: string, hero: Hero, { baseAc }: Equipment): string[] {
  const warnings: string[] = [];
  const absent = ATTRIBUTES.filter((stat) => hero[stat] === undefined).map((stat) => ATTRIBUTE_NAMES[stat]);
  if (absent.length > 0) warnings.push(`the sheet gives no ${listed(absent, 'or')}`);
  if (!hasGrid(sheet)) warnings.push('the sheet has no grid of flags, so the hero resists nothing');
  const shown = armorClassIn(sheet)?.base;
  if (shown !== baseAc && !borrowedForm(sheet))
    warnings.push(
      `the base armour class is ${shown}, and the equipment read gives ${baseAc}; the one shown is used`,
    );
  return warnings;
}

const unlessEmpty = (list?: readonly string[]): readonly string[] | undefined =>
  list?.length ? list : undefined;

export async function readTomeSheet(text: string): Promise<TomeSheet> {
  const lines = await linesOf(text);
  const sheet = lines.join(' ');
  const notes = new Notes();
  const origin = originOf(lines);
  checkSingle(sheet);
  const figures = figuresIn(sheet, notes);
  checkWhole(sheet, figures, origin);

  const form = borrowedForm(sheet);
  if (form)
    notes.assume(
      `hit points, armour class and speed are those shown, in ${form}, without its blows and powers`,
    );
  const [worn = '', inventory = ''] = sheet.slice(sheet.indexOf(EQUIPMENT)).split(INVENTORY);
  const equipment = equipmentIn(worn);
  const { carrying, books } = packIn(worn, inventory);
  notes.assume(`luck is ${equipment.luck}, from equipment alone, since the sheet hides the rest`, {
    about: 'luck',
  });
  if (figures.speed === undefined)
    notes.assume(`speed is ${equipment.speed}, from equipment alone, since the sheet does not show it`);
  const unread = [...equipment.unread];
  const { skills, skillGains } = skillsIn(sheet, unread);
  const skill = (name: string): number => Math.min(HIGHEST_SKILL, Math.max(0, Math.floor(skills[name] ?? 0)));
  const hero: Hero = stated({
    ...figures,
    ...statsIn(sheet),
    speed: figures.speed ?? equipment.speed,
    luck: equipment.luck,
    skills,
    skillGains,
    symbiosis: skill('symbiosis'),
    possession: skill('possession'),
    symbiote: equipment.symbiote,
    wearing: equipment.wearing,
    wielding: equipment.weapon?.name,
    ...meleeIn(sheet, equipment, notes),
    slays: unlessEmpty(equipment.weapon?.slays),
    spellBonus: equipment.spellBonus || undefined,
    manaBonus: equipment.manaBonus || undefined,
    carrying: unlessEmpty(carrying),
    properties: [
      ...propertiesIn(sheet, unread),
      ...(/ \* Perfect casting\b/.test(sheet) ? ['perfect casting'] : []),
    ],
  });
  const warnings = warningsOf(sheet, hero, equipment);
  return { family: 'angband', origin, hero, spells: spellsIn(sheet), books, notes, unread, warnings };
}
