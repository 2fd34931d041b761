import type { Hero } from '../../base/hero.ts';
import { lookUp } from '../../base/names.ts';
import { Notes } from '../../base/notes.ts';
import { quote } from '../../base/text.ts';
import {
  godMeant,
  type SchoolSpell,
  Spellbook,
  spellsIn,
  type TomeRuleset,
} from '../../games/tome/internal.ts';
import type { TomeSheet } from '../../readers/sheet/sheet.ts';
import { type SheetSpell, type SheetSpells, spellsAsShown } from './spell-list.ts';

/** The spells of the books at hand, and of any book that the text shows open. */
export function spellsKnown({ books, spells }: TomeSheet, rules: TomeRuleset, notes: Notes): string[] {
  const held = books.flatMap(({ name, bonus = 0 }) => {
    const found = spellsIn(rules, name);
    if (found.length === 0) notes.leaveOut(`the spells in ${quote(name)}`, { about: 'skills' });
    return found.filter(({ instrument }) => instrument === undefined || instrument <= bonus);
  });
  const open = spells.flatMap(({ name }) => lookUp(rules.tables.spells, name) ?? []);
  return [...new Set([...held, ...open].map(({ name }) => name))];
}

/** The hero less a god and skills that the rules lack, as a module's hero may have. */
export function withinRules({ god, ...hero }: Hero, { id, tables }: TomeRuleset, notes: Notes): Hero {
  const isKnown = ([name]: [string, unknown]): boolean => lookUp(tables.skills, name) !== undefined;
  const kept = <T>(values: Readonly<Record<string, T>> = {}): Record<string, T> =>
    Object.fromEntries(Object.entries(values).filter(isKnown));
  for (const [name] of Object.entries(hero.skills ?? {}).filter((skill) => !isKnown(skill)))
    notes.leaveOut(`the skill ${quote(name)}, which ${id} lacks`, { about: 'skills' });
  const meant = god === undefined ? undefined : godMeant(god);
  if (god !== undefined && !meant)
    notes.leaveOut(`the god ${quote(god)}, whom ${id} lacks`, { about: 'skills' });
  return {
    ...hero,
    skills: kept(hero.skills),
    skillGains: kept(hero.skillGains),
    ...(meant && { god: meant }),
  };
}

/** Every spell of the ruleset, those in the text first. */
export function schoolSpellsOf(
  shown: TomeSheet['spells'],
  rules: TomeRuleset,
  hero: Hero,
  notes: Notes,
): SheetSpells {
  const book = new Spellbook(rules, hero, new Notes());
  const computed = (spell: SchoolSpell): SheetSpell => {
    const { failPercent, energyCost, castable } = book.line(spell);
    return { failPercent, energyCost, castable };
  };
  const likelyCause =
    'the hero is stunned, gear that is not fully known adds spell power, or the book is from another moment';
  const spells = new Map<string, SheetSpell>();
  for (const [name, row] of Object.entries(spellsAsShown(shown))) {
    const spell = lookUp(rules.tables.spells, name);
    if (!spell) notes.leaveOut(`the spell ${quote(name)}, which ${rules.id} lacks`, { about: 'casting' });
    const figures = { ...(spell && computed(spell)), ...row };
    const differs = spell && figures.failPercent !== row.shownFailPercent;
    spells.set(spell?.name ?? name, differs ? { ...figures, likelyCause } : figures);
  }
  for (const spell of rules.tables.spells)
    if (!spells.has(spell.name)) spells.set(spell.name, computed(spell));
  return Object.fromEntries(spells);
}
