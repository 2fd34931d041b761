import type { Hero } from '../../base/hero.ts';
import { lookUp } from '../../base/names.ts';
import type { Notes } from '../../base/notes.ts';
import { quote } from '../../base/text.ts';
import type { CastingRuleset, Spell } from '../../games/hack/index.ts';
import { spellcasterOf } from '../../games/hack/index.ts';
import { stated } from '../../readers/sheet/lines.ts';
import type { NetHackSheet, ShownSpell } from '../../readers/sheet/sheet.ts';
import type { Understanding } from './hero.ts';

export interface SheetSpell {
  /** Computed, never copied. Absent, with `energyCost`, where the hero's casting or this spell is not modelled. */
  readonly failPercent?: number;
  readonly energyCost?: number;
  /** What the text's own column says. */
  readonly shownFailPercent?: number;
  /** Why the two differ, if they do. */
  readonly likelyCause?: string;
  readonly forgotten?: true;
  /** ToME: false below level 1, whatever failure the book shows. */
  readonly castable?: boolean;
}

export type SheetSpells = Readonly<Record<string, SheetSpell>>;

function asShown({ failPercent, forgotten }: ShownSpell): SheetSpell {
  return stated({ shownFailPercent: failPercent, forgotten: forgotten || undefined });
}

export function spellsAsShown(spells: readonly ShownSpell[]): SheetSpells {
  return Object.fromEntries(spells.map((spell) => [spell.name, asShown(spell)]));
}

function likelyCause(
  sheet: NetHackSheet,
  read: Understanding,
  ruleset: CastingRuleset,
  spell: Spell,
  shown: ShownSpell,
): string {
  if (sheet.origin.rulesets.length === 0) return `the text is from ${sheet.origin.named}`;
  if (read.ruleset.id !== ruleset.id) return `the text is from ${read.ruleset.id}`;
  if (ruleset.pack !== undefined) return 'the pack changes the rules';
  if (shown.level !== spell.level)
    return `the spell is of level ${shown.level} in the text and ${spell.level} in ${ruleset.id}`;
  if (read.lacksGear) return 'something worn or wielded is missing from the text or from the tables';
  if (sheet.origin.named)
    return `this build of ${sheet.origin.named} casts by other rules than ${ruleset.id}`;
  return 'the text is from another version or variant, or its screens are from different moments';
}

/** Every spell of the ruleset, those in the text first. */
export function spellsOf(
  sheet: NetHackSheet,
  read: Understanding,
  ruleset: CastingRuleset,
  hero: Hero,
  notes: Notes,
): SheetSpells {
  const caster = spellcasterOf(ruleset, hero, ruleset.casterOf && notes);
  const computed = (spell: Spell): SheetSpell => ({
    failPercent: ruleset.failPercent(caster, spell),
    energyCost: ruleset.energyCost(caster, spell),
  });
  const spells = new Map<string, SheetSpell>();
  for (const shown of sheet.spells) {
    const spell = lookUp(ruleset.tables.spells, shown.name);
    if (!spell) {
      notes.leaveOut(`the spell ${quote(shown.name)}, which ${ruleset.id} lacks`);
      spells.set(shown.name, asShown(shown));
      continue;
    }
    const figures = { ...computed(spell), ...asShown(shown) };
    const differs = shown.failPercent !== undefined && shown.failPercent !== figures.failPercent;
    spells.set(
      spell.name,
      differs ? { ...figures, likelyCause: likelyCause(sheet, read, ruleset, spell, shown) } : figures,
    );
  }
  for (const spell of ruleset.tables.spells)
    if (!spells.has(spell.name)) spells.set(spell.name, computed(spell));
  return Object.fromEntries(spells);
}
