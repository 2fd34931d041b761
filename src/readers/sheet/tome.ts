import type { Attribute, Hero, Weapon } from '../../core/hero.ts';
import { Notes } from '../../core/notes.ts';
import { Refusal } from '../../core/refusal.ts';
import { listed, quote } from '../../core/text.ts';
import { allMatches, firstMatch, linesOf, numberIn, stated } from './lines.ts';
import type { Origin, ShownSpell, TomeSheet } from './sheet.ts';
import { hitPointsWithinLimit } from './status.ts';
import { type Equipment, equipmentIn, propertiesIn } from './tome-gear.ts';
import { headerIn } from './tome-header.ts';

// Follows file_character and display_player in files.c.

const STAT_LABELS: readonly (readonly [Attribute, string])[] = [
  ['str', 'STR'],
  ['dex', 'DEX'],
  ['con', 'CON'],
  ['int', 'INT'],
  ['wis', 'WIS'],
  ['cha', 'CHR'],
];
const HIGHEST_STAT = 40;
const HIGHEST_SKILL = 50;

function originOf(game: string | undefined, version = ''): Origin {
  const rulesets = ['tome-2.3'];
  if (game === undefined) return { rulesets, evidence: "the layout is ToME's" };
  const named = `${game} ${version}`;
  if (!/^T\.?o\.?M\.?E\.?$/i.test(game) || !/^v?2\./.test(version)) return { rulesets: [], named };
  return /^v?2\.3/.test(version)
    ? { rulesets, named }
    : { rulesets, named, evidence: `they are the nearest to ${named}` };
}

/** On the linear scale, where 18/150 is 33. A drained stat is in lower case, and comes before its maximum. */
function statsIn(lines: readonly string[]): Partial<Record<Attribute, number>> {
  const stats: Partial<Record<Attribute, number>> = {};
  for (const [attribute, label] of STAT_LABELS) {
    const [, whole, part] =
      firstMatch(lines, new RegExp(`\\b${label}[:!] ?(\\d+)(?:/(\\d+|\\*+))?`, 'i')) ?? [];
    if (whole === undefined) continue;
    const extra = part?.startsWith('*') ? HIGHEST_STAT : Math.trunc(Number(part ?? 0) / 10);
    stats[attribute] = Math.min(HIGHEST_STAT, Number(whole) + extra);
  }
  return stats;
}

function skillsIn(lines: readonly string[]): Record<string, number> {
  const rows = allMatches(lines, /^[-+.] ([A-Z][A-Za-z' -]{0,40}?) (-?\d+\.\d+) \[-?\d+\.\d+\]/);
  return Object.fromEntries(rows.map(([, name = '', value]) => [name.toLowerCase(), Number(value)]));
}

function spellsIn(lines: readonly string[]): ShownSpell[] {
  const from = lines.findIndex((line) => /\bName School Level Cost Fail\b/.test(line));
  if (from < 0) return [];
  const row = /\b[a-z]\) ([A-Z][A-Za-z' -]{0,40}?) [A-Z][A-Za-z/]+ (?:-?\d+|n\/a) \d+ (\d+)%/;
  return allMatches(lines.slice(from), row).map(([, name = '', fail]) => ({
    name: name.toLowerCase(),
    failPercent: Number(fail),
  }));
}

function figuresIn(lines: readonly string[], notes: Notes): Hero {
  const [, base, bonus] = firstMatch(lines, /^AC (-?\d+) ?\+? ?(-?\d+) Gold\b/) ?? [];
  return {
    role: firstMatch(lines, /^Class : (.+?) Social Class/)?.[1]?.toLowerCase(),
    race: firstMatch(lines, /^Race : (.+?) Weight \d/)?.[1]?.toLowerCase(),
    level: numberIn(lines, /Melee Hit -?\d+ Level (\d+)/),
    hp: hitPointsWithinLimit(numberIn(lines, /(?:Hit|Death) Points -?\d+ ?\/ ?(\d+)/), notes),
    ac: base === undefined ? undefined : Number(base) + Number(bonus),
    depth: numberIn(lines, /^You are currently on level (\d+) of/),
    speed: numberIn(lines, /\bSpeed (?:Fast|Slow) \(([+-]\d+)\)/) ?? 0,
    maxMana: numberIn(lines, /Spell Points -?\d+ ?\/ ?(\d+)/),
    sanity: numberIn(lines, /Sanity -?\d+ ?\/ ?(\d+)/),
    experience: numberIn(lines, /Melee Damage -?\d+ Experience ?(\d+)/),
  };
}

function meleeIn(
  lines: readonly string[],
  { weapon }: Equipment,
  notes: Notes,
): Pick<Hero, 'weapon' | 'toDam'> {
  const toDam = numberIn(lines, /To Melee Damage (-?\d+)/) ?? 0;
  if (!weapon) return { toDam };
  notes.assume("the damage bonus without a weapon is the one shown, less the weapon's own");
  const swung: Weapon = {
    dice: weapon.dice,
    sides: weapon.sides,
    toHit: numberIn(lines, /To Melee Hit (-?\d+)/) ?? 0,
    toDam,
    blows: Math.max(1, numberIn(lines, /Blows\/Round: (\d+)/) ?? 1),
  };
  return { weapon: swung, toDam: toDam - weapon.toDam };
}

function checkWhole(lines: readonly string[], hero: Hero): void {
  const needs = {
    class: hero.role,
    level: hero.level,
    'hit points': hero.hp,
    'armour class': hero.ac,
    skills: firstMatch(lines, /^Skills \(points left/),
    equipment: firstMatch(lines, /^\[Character Inventory\]/),
  };
  const missing = Object.entries(needs).flatMap(([what, value]) => (value === undefined ? [what] : []));
  if (missing.length === 0) return;
  throw new Refusal(
    'bad-file',
    `the character sheet is cut off or damaged: it lacks its ${listed(missing)}`,
    'text',
  );
}

export async function readTomeSheet(text: string): Promise<TomeSheet> {
  const lines = await linesOf(text);
  const [, game, version] = headerIn(lines) ?? [];
  const notes = new Notes();
  const origin = originOf(game, version);
  const figures = figuresIn(lines, notes);
  // Another game of Angband's family is to be refused by its name, and not for its layout.
  if (origin.rulesets.length === 0 && figures.role === undefined) {
    throw new Refusal(
      'unsupported',
      `this sheet is from ${quote(origin.named ?? '')}, whose layout is not known`,
      'text',
    );
  }
  checkWhole(lines, figures);
  const body = firstMatch(lines, /^Body : (.+?) (?:CON|Con)[:!]/)?.[1] ?? 'Player';
  if (body !== 'Player')
    notes.assume(`hit points, armour class and speed are those shown, in the body of ${quote(body)}`);
  const skills = skillsIn(lines);
  const skill = (name: string): number => Math.min(HIGHEST_SKILL, Math.max(0, Math.floor(skills[name] ?? 0)));
  const equipment = equipmentIn(lines);
  notes.assume(`luck is ${equipment.luck}, from equipment alone, since the sheet hides the rest`);
  const hero: Hero = {
    ...figures,
    ...statsIn(lines.slice(lines.findIndex((line) => /^Name : /.test(line)))),
    luck: equipment.luck,
    skills,
    symbiosis: skill('symbiosis'),
    possession: skill('possession'),
    wearing: equipment.wearing,
    wielding: equipment.weapon?.name,
    ...meleeIn(lines, equipment, notes),
    properties: propertiesIn(lines),
  };
  return { family: 'tome', origin, hero: stated(hero), spells: spellsIn(lines), assumed: notes.assumed };
}
