import { checkLimit, LIMITS } from '../../core/limits.ts';
import { RANKS, type Rank, SCHOOLS, type School } from '../../core/spellcasting.ts';
import { allMatches } from './lines.ts';
import type { NetHackSheet, ShownSpell } from './sheet.ts';

const SCHOOL = SCHOOLS.join('|');

/** Name, level, marks, school (none in 3.2), failure or cost, and what is left of the memory. */
const SPELL_ROW = new RegExp(
  `(?:^|[A-Za-z](?: [-+]|\\)) )([a-z][a-z' ]{1,40}?)(?: \\[[MQ]\\])* (\\d)( ?[*!#][^%]{0,16}?)? (?:(?:${SCHOOL}) )?(\\d{1,5})(%|pw)(?: (\\S+))?`,
);
const SPELL_HEADING = /\bName Level (?:Category )?(?:Fail|Cost)\b/;

export function spellsIn(lines: readonly string[]): ShownSpell[] {
  const spells = new Map<string, ShownSpell>();
  const from = lines.findIndex((line) => line.includes('Name Level ') && SPELL_HEADING.test(line));
  // Without the heading, only a row with its school is sure to be a spell's.
  const rows =
    from < 0 ? lines.filter((line) => SCHOOLS.some((school) => line.includes(school))) : lines.slice(from);
  for (const [, name = '', level, marks = '', figure, unit, memory] of allMatches(rows, SPELL_ROW)) {
    const failPercent = unit === '%' ? Number(figure) : undefined;
    const forgotten = marks.trim().startsWith('*') || memory === '(gone)';
    spells.set(name, { name, level: Number(level), failPercent, forgotten });
  }
  checkLimit(spells.size, LIMITS.listLength, 'spells', 'text');
  return [...spells.values()];
}

const SKILL_ROW = new RegExp(`\\b(${SCHOOL}) spells \\[?(Unskilled|Basic|Skilled|Expert)\\b`);
const LIST_HEADINGS = ['Skills', 'Skills:', 'Your skills at the end', 'Your skills at the end:'];
const AFTER_LIST = ['Final ', 'Voluntary ', 'You were level '];
const PAGE_END = /\((\d+) of (\d+)\)$/;

/** Whether the list of schools runs to its end, and not just to the end of a page or of the text. */
function listsAllSchools(lines: readonly string[]): boolean {
  const from = lines.findLastIndex((line) => line.includes('Spellcasting Skills'));
  if (from < 0) return false;
  const rest = lines.slice(from + 1);
  const at = rest.findIndex((line) => !SKILL_ROW.test(line));
  const next = rest[at];
  if (next === undefined) return false;
  const [, page, pages] = PAGE_END.exec(next) ?? [];
  if (page === undefined) return at < rest.length - 1 || next.includes('(end)');
  return page === pages || SKILL_ROW.test(rest[at + 1] ?? '');
}

export function skillsIn(lines: readonly string[]): Pick<NetHackSheet, 'skills' | 'showsAllSkills'> {
  const skills: Partial<Record<School, Rank>> = {};
  for (const [, school, rank = ''] of allMatches(lines, SKILL_ROW)) {
    skills[school as School] = RANKS.find((one) => one === rank.toLowerCase());
  }
  // A dump leaves out the heading for a hero who has no school.
  const listAt = lines.findIndex((line) => LIST_HEADINGS.includes(line));
  const endsWithout =
    listAt >= 0 && lines.slice(listAt).some((line) => AFTER_LIST.some((start) => line.startsWith(start)));
  return { skills, showsAllSkills: endsWithout || listsAllSchools(lines) };
}
