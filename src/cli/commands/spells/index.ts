import type { Command } from 'commander';
import colors from 'picocolors';
import { Notes } from '../../../core/notes.ts';
import { Refusal } from '../../../core/refusal.ts';
import type { CastingRuleset, Spell } from '../../../core/spellcasting.ts';
import { listed } from '../../../core/text.ts';
import { ask, type CommonAnswer, type Hero, loadRuleset, rulesetsAnswering } from '../../../index.ts';
import { percent } from '../../../present/figures.ts';
import { casterInWords, changesInWords, outfitInWords } from '../../../present/hero.ts';
import type { SheetSpell } from '../../../questions/sheet/spell-list.ts';
import { addExamples } from '../../command.ts';
import {
  addHeroFlags,
  CASTER_FLAGS,
  type HeroChoice,
  type HeroFlags,
  heroFrom,
  inFlagTerms,
  withHeroNotes,
} from '../../flags/hero.ts';
import { columns, wrap } from '../../print/layout.ts';
import { show } from '../../print/output.ts';

interface Flags extends HeroFlags {
  readonly why?: string;
}

interface Row extends SheetSpell {
  readonly name: string;
  readonly level?: number;
  readonly school?: string;
  readonly known: boolean;
  /** From an uncursed book. */
  readonly chanceToLearn?: number;
  /** The file's figures, where flags change its hero. */
  readonly before?: Pick<SheetSpell, 'failPercent' | 'energyCost'>;
}

interface SpellTable extends CommonAnswer {
  readonly hero: Hero;
  readonly changes?: readonly string[];
  readonly spells: readonly Row[];
}

export function define(command: Command): void {
  command
    .description(
      "Lists every spell's failure, its cost in energy and the chance to learn it from an uncursed book. " +
        'Flags describe a hero, or change the one in the file and show before and after.',
    )
    .argument('[file]', 'a character dump or pasted screens; - for standard input');
  addHeroFlags(command, CASTER_FLAGS);
  command.option('--why <spell>', "explain one spell's failure, term by term");
  command.action((file: string | undefined, flags: Flags) =>
    run({ ...flags, hero: file }).catch(inFlagTerms),
  );
  addExamples(command, [
    'spells examples/wizard.txt',
    'spells examples/wizard.txt --remove gloves --wield quarterstaff',
    'spells examples/wizard.txt --why "magic mapping"',
    'spells --role monk --level 9 --wis 16 --skill healing=skilled',
  ]);
}

async function run(flags: Flags): Promise<void> {
  const choice = await heroFrom(flags, 'cast');
  const { sheet } = choice;
  if (flags.why !== undefined) return (await import('./why.ts')).explainSpell(flags.why, choice, flags);
  const isOnlyShown =
    sheet && !choice.isChanged && !rulesetsAnswering('cast').some((id) => id === sheet.rules);
  const table = isOnlyShown ? { ...sheet, spells: rowsOnlyShown(choice, []) } : await tableOf(choice);
  show(withHeroNotes(table, choice), flags, inWords);
}

/** The text's spells that the ruleset cannot work out. */
function rowsOnlyShown({ sheet }: HeroChoice, spells: readonly Spell[]): Row[] {
  return Object.entries(sheet?.spells ?? {})
    .filter(([name]) => !spells.some((spell) => spell.name === name))
    .map(([name, figures]) => ({ name, known: true, ...figures }));
}

async function tableOf(choice: HeroChoice): Promise<SpellTable> {
  const { rules, hero, sheet } = choice;
  const able = rulesetsAnswering('cast');
  if (!able.some((id) => id === rules.rules)) {
    throw new Refusal(
      'unsupported',
      `the hero's casting is not modelled in ${rules.rules}, only in ${listed(able)}`,
      'rules',
    );
  }
  const notes = new Notes();
  const ruleset = (await loadRuleset(rules.rules, rules.pack)) as CastingRuleset;
  const { spells } = ruleset.tables;
  const rows: Row[] = rowsOnlyShown(choice, spells);
  const toLearn = await chancesToLearn(spells, choice, notes);
  for (const spell of spells)
    rows.push({ ...(await rowOf(spell, choice, notes)), chanceToLearn: toLearn.get(spell.level) });

  rows.sort(
    (a, b) =>
      Number(b.known) - Number(a.known) || (a.level ?? 9) - (b.level ?? 9) || (a.name < b.name ? -1 : 1),
  );
  const changes = sheet && choice.isChanged ? changesInWords(sheet.hero, hero) : undefined;
  const common = { rules: ruleset.id, pack: ruleset.pack, method: 'exact' } as const;
  return { ...common, hero, changes, spells: rows, assumed: notes.assumed, notModelled: notes.notModelled };
}

/** By spell level, which is all that a book's difficulty depends on. */
async function chancesToLearn(
  spells: readonly Spell[],
  { rules, hero }: HeroChoice,
  notes: Notes,
): Promise<Map<number, number>> {
  const chances = new Map<number, number>();
  if (hero.int === undefined) {
    notes.leaveOut('the chance to learn, which needs --int');
    return chances;
  }
  for (const { name, level } of spells) {
    if (chances.has(level)) continue;
    const read = await ask({ ask: 'read', ...rules, hero, spell: name, book: 'uncursed' });
    notes.adopt(read);
    chances.set(level, read.success);
  }
  return chances;
}

async function rowOf({ name, level, school }: Spell, choice: HeroChoice, notes: Notes): Promise<Row> {
  const { rules, hero, sheet, isChanged } = choice;
  const inFile = sheet && Object.hasOwn(sheet.spells, name) ? sheet.spells[name] : undefined;
  const row: Row = { name, level, school, known: hero.spells?.includes(name) ?? false, ...inFile };
  if (inFile && !isChanged) return row;
  const cast = await ask({ ask: 'cast', ...rules, hero, spell: name });
  notes.adopt(cast);
  const before = inFile && { failPercent: inFile.failPercent, energyCost: inFile.energyCost };
  return { ...row, failPercent: cast.failPercent, energyCost: cast.energyCost, before };
}

interface Column {
  readonly heading: string;
  readonly align: 'l' | 'r';
  /** A column that is undefined in every row is left out. */
  readonly cell: (row: Row) => string | undefined;
}

function failure(failPercent: number | undefined): string | undefined {
  if (failPercent === undefined) return undefined;
  const paint = failPercent <= 10 ? colors.green : failPercent < 50 ? colors.yellow : colors.red;
  return paint(`${failPercent}%`);
}

function change({ before, failPercent = 0 }: Row): string | undefined {
  if (before?.failPercent === undefined) return undefined;
  const points = failPercent - before.failPercent;
  return points === 0 ? '' : points < 0 ? colors.green(points) : colors.red(`+${points}`);
}

function columnsFor(table: SpellTable): Column[] {
  const showsGame = table.spells.some(
    (row) => row.likelyCause !== undefined || row.failPercent === undefined,
  );
  const cost = ({ energyCost, before }: Row): string | undefined =>
    before && before.energyCost !== energyCost
      ? `${before.energyCost} to ${energyCost}`
      : energyCost?.toString();
  const all: Column[] = [
    { heading: 'Spell', align: 'l', cell: (row) => row.name + (row.forgotten ? ' (forgotten)' : '') },
    { heading: 'Level', align: 'r', cell: (row) => row.level?.toString() },
    { heading: 'School', align: 'l', cell: (row) => row.school },
    { heading: 'Shown', align: 'r', cell: (row) => (showsGame ? failure(row.shownFailPercent) : undefined) },
    { heading: 'Before', align: 'r', cell: (row) => failure(row.before?.failPercent) },
    { heading: table.changes ? 'After' : 'Fail', align: 'r', cell: (row) => failure(row.failPercent) },
    { heading: '', align: 'r', cell: change },
    { heading: 'Cost', align: 'r', cell: cost },
    {
      heading: 'Learn',
      align: 'r',
      cell: (row) => (row.chanceToLearn === undefined ? undefined : percent(row.chanceToLearn)),
    },
  ];
  return all.filter(({ cell }) => table.spells.some((row) => cell(row) !== undefined));
}

function tableLines(table: SpellTable): string[] {
  if (table.spells.length === 0) return ['The text shows no spells.'];
  const shown = columnsFor(table);
  const [heading = '', ...rows] = columns(
    shown.map(({ align }) => align).join(''),
    table.spells.map((row) => shown.map(({ cell }) => cell(row) ?? '')),
    shown.map((column) => column.heading),
  );
  const known = table.spells.filter((row) => row.known).length;
  if (known === 0 || known === rows.length) return [heading, ...rows];
  return [
    colors.bold('Known'),
    heading,
    ...rows.slice(0, known),
    '',
    colors.bold('Not known'),
    heading,
    ...rows.slice(known),
  ];
}

function inWords(table: SpellTable): string[] {
  const { hero, rules, pack, changes, spells } = table;
  const causes = new Set(spells.flatMap(({ likelyCause }) => likelyCause ?? []));
  return [
    ...wrap(`${colors.bold(casterInWords(hero))} (${rules}${pack ? ` with ${pack}` : ''})`),
    ...outfitInWords(hero).flatMap((sentence) => wrap(sentence)),
    ...(changes ? wrap(`Changed: ${changes.join('; ') || 'nothing'}.`) : []),
    '',
    ...tableLines(table),
    ...[...causes].flatMap((cause) => [
      '',
      ...wrap(`The game showed other figures, likely because ${cause}.`),
    ]),
  ];
}
