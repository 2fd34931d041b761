import { Notes } from '../../base/notes.ts';
import { Refusal } from '../../base/refusal.ts';
import { IDENTITY, identitiesIn, identityOf } from './identity.ts';
import { inventoryIn } from './inventory.ts';
import { linesOf, stated } from './lines.ts';
import { skillsIn, spellsIn } from './menus.ts';
import { checkOneGame } from './one-game.ts';
import { originOf, ownFigures } from './origin.ts';
import { cellsOf } from './paste.ts';
import { CLASS_HEADING, INVENTORY_HEADING, type Sections, sectionsOf } from './sections.ts';
import type { NetHackSheet, Sheet } from './sheet.ts';
import { figuresOfHero, LAST_LINE } from './status.ts';
import { statusOf } from './status-lines.ts';
import { isTomeSheet } from './tome-header.ts';
import { traitsIn } from './traits.ts';
import { showsTwoWeapons, weaponSkillsIn } from './weapon-skills.ts';

/** What a character dump, or a few pasted screens, say of a hero. It may be too little to make one. */
export async function readSheet(text: string): Promise<Sheet> {
  const lines = await linesOf(text);
  if (isTomeSheet(lines)) return (await import('./tome.ts')).readTomeSheet(text);
  return readNetHackSheet(sectionsOf(cellsOf(lines)));
}

function endsInInventory({ rows, lines }: Sections): boolean {
  const last = lines.at(-1) ?? '';
  return rows.at(-1)?.at === lines.length || INVENTORY_HEADING.test(last) || CLASS_HEADING.test(last);
}

function readNetHackSheet(sections: Sections): NetHackSheet {
  const notes = new Notes();
  const unread: string[] = [];
  const { lines, prose } = sections;
  const status = statusOf(lines, unread);
  const identities = identitiesIn(prose, status);
  const warnings = checkOneGame(sections, status, identities);
  const figures = figuresOfHero(status, prose, notes);
  // The version may be pasted with screens too, but only a dump follows it with the dates.
  const isDump = prose.search(IDENTITY) >= 0 || prose.includes('Game began ');
  const isUnfinished = isDump && !LAST_LINE.test(prose);
  if (isUnfinished && endsInInventory(sections))
    throw new Refusal(
      'bad-file',
      'the dump is cut off before the end of its inventory; give the whole file',
      'text',
    );
  const spells = spellsIn(lines, unread);
  const skills = skillsIn(lines, unread);
  const traits = traitsIn(prose, notes);
  if (showsTwoWeapons(sections))
    notes.leaveOut('the second of two weapons, and the penalty to hit that both bear', { about: 'weapon' });
  if (isUnfinished && !(traits?.isWhole && skills.showsAllSkills && spells.spells.length > 0)) {
    const note = 'the dump is cut off, so spells, skills or attributes may be missing';
    notes.assume(note);
    warnings.push(note);
  } else if (traits && !traits.isWhole)
    warnings.push('the list of attributes is cut off, so the hero may have more');
  const origin = originOf(sections);
  return {
    family: 'hack',
    origin,
    ...figures,
    hero: { ...identityOf(identities), ...figures.hero, ...stated(ownFigures(origin, prose)) },
    isDump,
    ...inventoryIn(sections, isDump, unread),
    stowed: sections.stowed,
    ...spells,
    ...skills,
    ...weaponSkillsIn(lines, prose),
    traits,
    notes,
    unread,
    warnings,
  };
}
