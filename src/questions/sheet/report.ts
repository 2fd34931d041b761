import type { Hero } from '../../base/hero.ts';
import type { Notes } from '../../base/notes.ts';
import { Refusal } from '../../base/refusal.ts';
import { listed } from '../../base/text.ts';
import { ARMOR_SLOTS, defencesOf, type Piece, protectionOf } from '../../games/hack/index.ts';
import type { NetHackSheet, Sheet } from '../../readers/sheet/sheet.ts';
import type { Understanding } from './hero.ts';
import type { WornItem } from './items.ts';
import type { SheetSpells } from './spell-list.ts';

// What was read, what is missing, and where the hero disagrees with the text's own figures.

const WHAT_TO_PASTE =
  'paste a character dump, or the status lines with the inventory (i) and the spell menu (+)';

const counted = (count: number, noun: string): string | false =>
  count > 0 && `${count} ${noun}${count === 1 ? '' : 's'}`;

function partsOf(sheet: Sheet, known: readonly string[] = []): string[] {
  const { hp, currentHp = hp, ac, conditions = [], wearing = [], carrying = [], skills = {} } = sheet.hero;
  const items =
    sheet.family === 'hack'
      ? sheet.items
      : [...wearing.map(() => ({ state: 'worn' })), ...carrying.map(() => ({ state: 'carried' }))];
  const inUse = items.filter(({ state }) => state !== 'carried').length;
  return [
    hp !== undefined && `${currentHp === hp ? '' : `${currentHp} of `}${hp} hit points`,
    ac !== undefined && `AC ${ac}`,
    ...conditions,
    items.length > 0 && `${counted(items.length, 'item')} (${inUse} in use)`,
    counted((sheet.family === 'hack' ? sheet.spells : known).length, 'spell'),
    counted(Object.keys(sheet.family === 'hack' ? sheet.skills : skills).length, 'skill'),
    sheet.family === 'hack' && sheet.traits !== undefined && 'the list of attributes',
  ].filter((part) => part !== false);
}

/** Refuses a text that, with the hero before it, is too little to make a hero. */
export function checkEnough(sheet: NetHackSheet, before: Hero | undefined): void {
  const { role, level, int, wis } = { ...before, ...sheet.hero };
  const needs = { role, 'experience level': level, Intelligence: int, Wisdom: wis };
  const missing = Object.entries(needs).flatMap(([what, value]) => (value === undefined ? what : []));
  const lacks = `it gives no ${listed(missing, 'or')}`;
  const refuse = (message: string): never => {
    throw new Refusal('bad-file', message, 'text');
  };
  if (Object.keys(sheet.hero).length === 0 && partsOf(sheet).length === 0)
    refuse(
      `the text holds no hero, and is not a whole character dump${before ? '' : `: ${lacks}`}; ${WHAT_TO_PASTE}`,
    );
  if (missing.length === 0) return;
  if (sheet.isDump) refuse(`the dump is cut off or damaged: ${lacks}; give the whole file`);
  refuse(
    `this is not a whole character dump: ${lacks}; with pasted screens, include the status lines or the attributes (^X)`,
  );
}

export function summaryOf(sheet: Sheet, { level, race, role, spells }: Hero, isUpdate: boolean): string {
  const who = [`a level ${level}`, race, role].filter(Boolean).join(' ');
  const parts = partsOf(sheet, spells);
  return `${isUpdate ? 'Updated' : 'Read'} ${who}${parts.length > 0 ? `: ${listed(parts)}` : ''}.`;
}

export function missingParts({ hero, inventory }: NetHackSheet, isUpdate: boolean): string[] {
  if (isUpdate) {
    const isPart = inventory === 'some' || inventory === 'armor';
    return isPart
      ? ['the text may show only part of the inventory, so gear that it does not show is kept as it was']
      : [];
  }
  const gaps = {
    none: 'the text has no inventory, so the gear is missing',
    some: 'the text may show only part of the inventory, so gear may be missing',
    armor: 'the text does not show the end of the inventory, so rings, wands or tools may be missing',
    whole: false as const,
  };
  return [
    gaps[inventory],
    hero.hp === undefined && 'the text gives no maximum of hit points',
    hero.ac === undefined && 'the text gives no armour class',
  ].filter((gap) => gap !== false);
}

export function wrongFailures(spells: SheetSpells): string[] {
  const wrong = Object.entries(spells).filter(([, { likelyCause }]) => likelyCause);
  return [...new Set(wrong.map(([, { likelyCause }]) => likelyCause))].map((cause) => {
    const figures = wrong
      .filter(([, { likelyCause }]) => likelyCause === cause)
      .map(([name, spell]) => `${name} (${spell.shownFailPercent}% there, ${spell.failPercent}% here)`);
    return `the text's Fail% differs for ${listed(figures)}; likely cause: ${cause}`;
  });
}

/** The points that a priest's blessings give before further ones grow rare (priest_talk in priest.c). */
const USUAL_PROTECTION = 9;
const MOST_PROTECTION = 40;

/** The fewest and the most points that an item may give. Follows ARM_BONUS in hack.h. */
function pointsOf({ options, erosion }: WornItem): readonly [number, number] {
  const isOpen = ({ armor, enchantment }: Piece): boolean =>
    enchantment === undefined &&
    (armor.enchantmentAddsTo?.includes('ac') || ARMOR_SLOTS.some((slot) => slot === armor.slot));
  // Gear known before may have rust that the hero does not record.
  const worst = options.map((piece) => protectionOf({ ...piece, burntOrRusty: erosion ?? 3 }));
  const best = erosion === undefined ? options.map(protectionOf) : worst;
  const slack = options.some(isOpen) ? 5 : 0;
  return [Math.min(...worst) - slack, Math.max(...best) + slack];
}

/** Follows find_ac in do_wear.c. What protection may explain is noted, and the rest is a warning. */
export function wrongArmorClass(sheet: NetHackSheet, read: Understanding, notes: Notes): string[] {
  const { worn, unknown } = read.inventory;
  const { ac } = sheet.hero;
  if (ac === undefined || sheet.isPolymorphed || (sheet.inventory === 'none' && worn.length === 0)) return [];
  const total = (end: 0 | 1): number => worn.reduce((sum, item) => sum + pointsOf(item)[end], 0);
  // What a game counts besides the pieces' own points.
  const rest = read.gear.worn.reduce(
    (sum, piece) => sum + protectionOf(piece),
    defencesOf(read.ruleset, read.figures, read.gear).ac,
  );
  const [worst, best] = [rest - total(0), rest - total(1)];
  const clash = `the text shows AC ${ac}, but the gear that was read gives ${ac > worst ? worst : best}`;
  if (ac > worst) return unknown.length > 0 ? [] : [`${clash}; the screens may be from different moments`];
  if (ac >= best) return [];
  const { traits, inventory } = sheet;
  const showsArmor = inventory !== 'some';
  // An unlisted spell of protection may be running, but a list of attributes tells of every other source.
  const allowed = traits?.isProtected ? MOST_PROTECTION : traits || !showsArmor ? 0 : USUAL_PROTECTION;
  if (best - ac > allowed)
    return [`${clash}; something worn may be missing, unless divine or spell protection gives the rest`];
  notes.assume(
    `AC ${ac} is ${best - ac} better than the gear gives, through divine, spell or ring protection`,
  );
  return [];
}
