import type { Hero } from '../../base/hero.ts';
import type { Notes } from '../../base/notes.ts';
import type { Ruleset } from '../../base/ruleset.ts';
import type { TomeRuleset } from '../../games/tome/internal.ts';
import type { TomeSheet } from '../../readers/sheet/sheet.ts';
import type { SheetSpells } from './spell-list.ts';
import { schoolSpellsOf, spellsKnown, withinRules } from './tome-spells.ts';

/** The hero, with the symbiote called by its race alone: a player may add any words to that (`object_desc` in object1.c). */
function withSymbioteRace(hero: Hero, { tables }: TomeRuleset): Hero {
  const { symbiote } = hero;
  if (typeof symbiote !== 'object') return hero;
  const [name = symbiote.name] = tables.monsters
    .map((race) => race.name)
    .filter((race) => `${symbiote.name} `.startsWith(`${race} `))
    .sort((a, b) => b.length - a.length);
  return { ...hero, symbiote: { ...symbiote, name } };
}

/** A sheet shows all of these, so one that it lacks is gone. */
// biome-ignore format: a list of words
const SHOWN_WHOLE: readonly string[] = [
  'symbiote', 'weapon', 'wielding', 'slays', 'currentHp', 'energy', 'stun', 'god', 'piety', 'spellBonus', 'manaBonus',
  'spells', 'carrying',
];

export function tomeFiguresOf(
  sheet: TomeSheet,
  before: Hero | undefined,
  ruleset: Ruleset,
  notes: Notes,
): { hero: Hero; spells: SheetSpells } {
  const rules = ruleset as TomeRuleset;
  const kept = Object.entries(before ?? {}).filter(([key]) => !SHOWN_WHOLE.includes(key));
  const spells = spellsKnown(sheet, rules, notes);
  const shown = withSymbioteRace(withinRules(structuredClone(sheet.hero), rules, notes), rules);
  const hero = { ...Object.fromEntries(kept), ...shown, ...(spells.length > 0 && { spells }) };
  return { hero, spells: schoolSpellsOf(sheet.spells, rules, hero, notes) };
}
