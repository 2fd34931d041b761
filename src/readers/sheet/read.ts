import { Notes } from '../../core/notes.ts';
import { Refusal } from '../../core/refusal.ts';
import { listed } from '../../core/text.ts';
import { identityIn } from './identity.ts';
import { itemsIn, showsAllGear } from './inventory.ts';
import { linesOf } from './lines.ts';
import { skillsIn, spellsIn } from './menus.ts';
import { originOf } from './origin.ts';
import { type Sections, sectionsOf } from './sections.ts';
import type { NetHackSheet, Sheet } from './sheet.ts';
import { statusIn } from './status.ts';
import { isTomeSheet } from './tome-header.ts';
import { traitsIn } from './traits.ts';

/** What a character dump, or a few pasted screens, say of a hero. */
export async function readSheet(text: string): Promise<Sheet> {
  const lines = await linesOf(text);
  if (isTomeSheet(lines)) return (await import('./tome.ts')).readTomeSheet(text);
  return readNetHackSheet(sectionsOf(lines));
}

function readNetHackSheet(sections: Sections): NetHackSheet {
  const notes = new Notes();
  const { body, isDump, isWhole } = sections;
  const hero = { ...identityIn(body), ...statusIn(sections, notes) };
  checkPresent(
    { role: hero.role, 'experience level': hero.level, Intelligence: hero.int, Wisdom: hero.wis },
    isDump,
  );
  if (isDump && !isWhole && !sections.inventoryEnds) {
    throw new Refusal('bad-file', 'the dump is cut off before the end of its inventory', 'text');
  }
  if (isDump && !isWhole) notes.assume('the dump is cut off, so spells, skills or attributes may be missing');
  const spells = spellsIn(body);
  return {
    family: 'nethack',
    origin: originOf(sections),
    hero,
    spells,
    items: itemsIn(sections),
    showsAllGear: showsAllGear(sections),
    ...skillsIn(body),
    traits: traitsIn(body, notes),
    assumed: notes.assumed,
  };
}

function checkPresent(needs: Readonly<Record<string, unknown>>, isDump: boolean): void {
  const missing = Object.keys(needs).filter((what) => needs[what] === undefined);
  if (missing.length === 0) return;
  const lacks = `it gives no ${listed(missing, 'or')}`;
  const message = isDump
    ? `the dump is cut off or damaged: ${lacks}`
    : `this is not a whole character dump: ${lacks}; with pasted screens, include the status lines or the attributes (^X)`;
  throw new Refusal('bad-file', message, 'text');
}
