import { checkLimit, LIMITS } from '../../base/limits.ts';
import { RANKS, type Rank, SCHOOLS, type School } from '../../games/hack/index.ts';
import { allMatches } from './lines.ts';
import { rejoined } from './paste.ts';
import { PAGE_END } from './sections.ts';
import type { NetHackSheet, ShownSpell } from './sheet.ts';

const SCHOOL = SCHOOLS.join('|');

/** Name, level, marks, school (none in 3.2), failure or cost, and what is left of the memory. */
const SPELL_ROW = new RegExp(
  `(?:^|[A-Za-z](?: [-+]|[):]) )([a-z][a-z' ]{1,40}?)(?: \\[[MQ]\\])* (\\d)( ?[*!#][^%]{0,16}?)? (?:(?:${SCHOOL}) )?(\\d{1,5})(%|pw)(?: (\\S+))?`,
);
const SPELL_HEADING = /\bName Level (?:Category )?(?:Fail|Cost)\b/;
/** A row that a wrap has stopped short of its figure. */
const START_OF_ROW = new RegExp(
  String.raw`(?:^|\s)[A-Za-z](?: -|\))(?: [a-z' ]+)?$|[a-z] \d(?: ?[*!#][^\s%]*)?(?: (?:${SCHOOL}))?$|\bName(?: Level(?: Category)?)?$`,
);
/** The space before each row but the first, where a paragraph was made of them. */
const NEXT_ROW =
  /(?<=%|Fail|Retention|Memory|\(gone\)) (?=[a-zA-Z] - [a-z]|[a-z][a-z ]{1,24} \d\*? [a-z]+ \d+%)/;
const LIKE_A_SPELL = new RegExp(
  String.raw`\b(?:${SCHOOL}) \S*%|\d\*? (?:${SCHOOL})\b(?! spell)|^[A-Za-z] - .*%`,
);

export function spellsIn(
  all: readonly string[],
  unread: string[],
): Pick<NetHackSheet, 'spells' | 'showsAllSpells'> {
  const isParted = (line: string, next: string): boolean =>
    next.startsWith('(gone)') ||
    (/^(?:[a-z\d!]|Level|Category|Fail)/.test(next) &&
      !/^\w(?: -|\)) /.test(next) &&
      START_OF_ROW.test(line));
  const lines = rejoined(all, isParted).flatMap((line) => (line.includes('%') ? line.split(NEXT_ROW) : line));
  const hasHeading = lines.some((line) => SPELL_HEADING.test(line));
  const spells = new Map<string, ShownSpell>();
  const pages = new Map<string, number>();
  for (const [at, line] of lines.entries()) {
    // Without the heading, only a row with its school is sure to be a spell's.
    const mayBeRow = /%|pw/.test(line) && (hasHeading || SCHOOLS.some((school) => line.includes(school)));
    const [, name, level, marks = '', figure, unit, memory] = (mayBeRow && SPELL_ROW.exec(line)) || [];
    if (name === undefined) {
      if (LIKE_A_SPELL.test(line)) unread.push(line);
      continue;
    }
    const failPercent = unit === '%' ? Number(figure) : undefined;
    const forgotten = marks.trim().startsWith('*') || memory === '(gone)';
    spells.set(name, { name, level: Number(level), failPercent, forgotten });
    const [, page, of] = PAGE_END.exec(lines.slice(at + 1, at + 3).join(' ')) ?? [];
    if (page) pages.set(page, Number(of));
  }
  checkLimit(spells.size, LIMITS.listLength, 'spells', 'text');
  return {
    spells: [...spells.values()],
    showsAllSpells: hasHeading && [...pages.values()].every((of) => of <= pages.size),
  };
}

const SKILL_ROW = new RegExp(`\\b(${SCHOOL}) spells:? [[(]? ?(Unskilled|Basic|Skilled|Expert)\\b`, 'i');
const LIST_HEADINGS = ['Skills', 'Skills:', 'Your skills at the end', 'Your skills at the end:'];
const AFTER_LIST = ['Final ', 'Voluntary ', 'You were level '];
const START_OF_SKILL = new RegExp(`(?:^|[^a-z] )(?:${SCHOOL})(?: spells)?$|Spellcasting$`);
const LIKE_A_SKILL = new RegExp(`\\b(?:${SCHOOL}) spells(?: \\[|$)`);

/** Whether the list of schools runs to its end, and not just to the end of a page or of the text. */
function listsAllSchools(lines: readonly string[]): boolean {
  const from = lines.findLastIndex((line) => line.includes('Spellcasting Skills'));
  if (from < 0) return false;
  const rest = lines.slice(from + 1);
  const at = rest.findIndex((line) => !SKILL_ROW.test(line));
  const next = rest[at];
  if (next === undefined) return false;
  const [, page, pages] = PAGE_END.exec(next) ?? [];
  if (page === undefined) return at < rest.length - 1 || PAGE_END.test(next);
  return page === pages || SKILL_ROW.test(rest[at + 1] ?? '');
}

export function skillsIn(
  all: readonly string[],
  unread: string[],
): Pick<NetHackSheet, 'skills' | 'showsAllSkills'> {
  const lines = rejoined(all, (line) => START_OF_SKILL.test(line)).flatMap((line) =>
    line.split(/(?<=\]) (?=[a-z]+ spells )/),
  );
  const skills: Partial<Record<School, Rank>> = {};
  for (const [, school = '', rank = ''] of allMatches(lines, SKILL_ROW)) {
    skills[school.toLowerCase() as School] = RANKS.find((one) => one === rank.toLowerCase());
  }
  for (const line of lines) if (LIKE_A_SKILL.test(line) && !SKILL_ROW.test(line)) unread.push(line);
  // A dump leaves out the heading for a hero who has no school.
  const listAt = lines.findIndex((line) => LIST_HEADINGS.includes(line));
  const endsWithout =
    listAt >= 0 && lines.slice(listAt).some((line) => AFTER_LIST.some((start) => line.startsWith(start)));
  const hasEach = SCHOOLS.every((school) => skills[school]);
  return { skills, showsAllSkills: hasEach || endsWithout || listsAllSchools(lines) };
}
