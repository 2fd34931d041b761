import type { Command } from 'commander';
import colors from 'picocolors';
import { Refusal } from '../../base/refusal.ts';
import { plain } from '../../base/text.ts';
import { ask, rulesetNamed } from '../../index.ts';
import type { ComparedRow, CompareFigures, InnerQuery, Sampling } from '../../present/answers.ts';
import { captionOf } from '../../present/caption.ts';
import { comparisonSummary, comparisonTable, readableRow } from '../../present/comparison.ts';
import { sweepRemarks } from '../../present/table-answer.ts';
import { questionNamed, scopeOf } from '../../questions/nested/subquery.ts';
import { pour } from '../../questions/table/shape.ts';
import { addExamples } from '../command.ts';
import { type HeroChoice, heroFrom, withHeroNotes } from '../flags/hero-choice.ts';
import { addQuestionFlags, type QuestionFlags, questionFrom, takesUsualHero } from '../flags/question.ts';
import { nameList } from '../flags/values.ts';
import { balanceLines } from '../print/balance.ts';
import { wrap } from '../print/layout.ts';
import { abridged, noteLines, print, toJson } from '../print/output.ts';
import { readingLines } from '../print/reading.ts';
import { addFormatFlag, commandLine, formatFrom, printBeside, TableWriter } from '../print/table.ts';
import { withProgress } from '../progress.ts';

interface CompareFlags extends QuestionFlags {
  readonly ask?: string;
  readonly table?: readonly string[];
  readonly all?: boolean;
  readonly format?: string;
}

type Side = Pick<CompareFlags, 'rules' | 'pack'>;

/** Past this many figures, those that are the same are left out. */
const MOST_SHOWN_WHOLE = 20;

export function define(command: Command): void {
  command
    .description(
      'Sets rulesets or packs side by side: on one question, on every spell of a hero, or with neither ' +
        "on their tables. A single side is set against the hero's own game, a pack's base, or the game " +
        'that a spoiler describes. A pack alone gets a balance report: what it does to roles and monsters.',
    )
    .argument('[rulesets...]', 'rulesets, or pack files')
    .option('--ask <question>', 'the question (default with --spell: cast)')
    .option('--table <name>', 'with no question, compare only this table', nameList)
    .option('--all', 'show every figure, not only the differences')
    .action(compare);
  addFormatFlag(command);
  addQuestionFlags(command);
  addExamples(command, [
    'compare 3.6 5.0 --hero examples/wizard.txt',
    'compare 3.6 5.0 --table spells',
    'compare examples/packs/winter-court.yaml',
    'compare fiqhack-spoiler --ask energy --monster lich',
    'compare 3.6 5.0 --ask threat --monster titan --hp 80',
  ]);
}

const isFile = (word: string): boolean => /\.(ya?ml|json)$|[/\\]|^-$/i.test(word);

/** `--rules` and `--pack` together make the first side. */
async function sidesNamed(words: readonly string[], { rules, pack }: CompareFlags): Promise<Side[]> {
  const sides: Side[] =
    (rules ?? pack) === undefined ? [] : [{ rules: rules && rulesetNamed(rules).id, pack }];
  for (const word of words) {
    if (isFile(word)) sides.push({ pack: await (await import('../input/pack-file.ts')).readPack(word) });
    else sides.push({ rules: rulesetNamed(word).id });
  }
  return sides;
}

/** The sides named, and the one that goes without saying if there is only one. */
async function sidesFrom(named: readonly Side[], heroRules: string | undefined): Promise<Side[]> {
  const [only] = named;
  if (named.length > 1) return [...named];
  const { rules, pack } = only ? await ask({ ask: 'list', ...only }) : { rules: undefined, pack: undefined };
  const other = pack === undefined ? rules && (rulesetNamed(rules).describes ?? heroRules) : rules;
  if (only && other && (pack !== undefined || other !== rules)) return [{ rules: other }, only];
  throw new Refusal('missing', 'name two rulesets or packs, as in: spellwright compare 3.6 5.0');
}

/** A file says which game its hero is from. Gear and roles in flags may be a pack's, or else are the first side's. */
function dressingRules(sides: readonly Side[], { hero, wear }: CompareFlags): Side {
  const packed = (hero === undefined || wear) && sides.findLast(({ pack }) => pack !== undefined);
  return packed || (hero === undefined ? (sides[0] ?? {}) : {});
}

function questionOf(
  flags: CompareFlags,
  name: string | undefined,
  { hero }: HeroChoice,
): InnerQuery | undefined {
  const question = questionFrom(name ?? 'cast', flags, hero);
  if (name !== undefined || flags.spell !== undefined) return question;
  if (flags.monster !== undefined || flags.set)
    throw new Refusal('missing', 'say with --ask which question to compare');
  return question.hero
    ? { ask: 'table', question, rows: { vary: 'spell' }, show: ['failPercent', 'energyCost'] }
    : undefined;
}

async function compare(words: readonly string[], flags: CompareFlags): Promise<void> {
  const format = formatFrom(flags);
  const named = await sidesNamed(words, flags);
  const name = flags.ask === undefined ? undefined : questionNamed(flags.ask);
  const choice = await heroFrom(
    { ...flags, rules: undefined, pack: undefined, ...dressingRules(named, flags) },
    name ?? 'cast',
    // With no question, a hero would turn a comparison of the rulesets into one of that hero's spells.
    { takesUsual: await takesUsualHero(name ?? (flags.spell && 'cast')) },
  );
  const [first, ...against] = await sidesFrom(named, choice.sheet?.rules);
  const question = questionOf(flags, name, choice);
  const query = { ...first, against, question, tables: flags.table };
  const answer = withHeroNotes(
    await withProgress('Working', flags, (options) => ask({ ...query, ask: 'compare' }, options)),
    choice,
  );
  // A table for pasting, or one that is named, is wanted alone.
  const isWhole = !question && !flags.table && format === 'terminal';
  const pack = isWhole ? packAgainstBase([first ?? {}, ...against], answer) : undefined;
  const { trials, seed } = flags;
  const balance =
    pack &&
    (await withProgress('Fighting', flags, (options) =>
      ask({ ask: 'balance', ...pack, trials, seed }, options),
    ));
  if (flags.json) return print([toJson({ ...answer, balance }, 2)]);
  if (balance) print([...balanceLines(balance, flags.all), '']);

  const rows = flags.all ? answer.rows : worthShowing(answer);
  const table = comparisonTable(
    { ...answer, rows: format === 'csv' ? rows : rows.map((row) => readableRow(row, answer.sides)) },
    flags.all,
  );
  const hidden = rows.length < answer.rows.length ? [colors.dim('--all shows every figure.')] : [];
  const scope = question ? scopeOf(question) : '';
  const summary = [
    ...wrap(comparisonSummary(answer)).map(colors.bold),
    ...(scope ? [`These are figures${scope}.`] : []),
    ...hidden,
    ...refusals(answer),
    ...readingLines(answer),
  ];
  printBeside(format, [...summary, ...(table.rows.length > 0 ? [''] : [])]);
  if (table.rows.length > 0 || format !== 'terminal') {
    const writer = new TableWriter(format, true);
    await pour(table, writer);
    const trials = answer.sides.map((side) => (side.answer as Sampling | undefined)?.trials).find(Boolean);
    const [source = ''] = captionOf(`Figures${scope}`, [], [{ ...answer, trials }]).lines;
    writer.end({ remarks: [source, ...sweepRemarks(answer)], command: commandLine() });
  }
  printBeside(format, noteLines(answer, ...(balance ? [abridged(balance)] : [])));
}

/** The side with the pack, if the only other is the ruleset that it changes. */
function packAgainstBase(given: readonly Side[], { sides }: CompareFigures): Side | undefined {
  const packed = given.filter(({ pack }) => pack !== undefined);
  return given.length === 2 && packed.length === 1 && sides[0]?.rules === sides[1]?.rules
    ? packed[0]
    : undefined;
}

function worthShowing({ sides, rows }: CompareFigures): ComparedRow[] {
  const main = rows.filter((row) => !row.detail);
  const isCompared = sides.filter(({ error }) => !error).length > 1;
  return main.length > MOST_SHOWN_WHOLE && isCompared ? main.filter((row) => row.differs) : main;
}

function refusals({ sides }: CompareFigures): string[] {
  return sides.flatMap(({ label, error }) =>
    error ? wrap(plain(`${label} gives no answer: ${error.message}.`), '', '  ') : [],
  );
}
