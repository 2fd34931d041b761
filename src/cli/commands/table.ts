import type { Command } from 'commander';
import colors from 'picocolors';
import { lookUp } from '../../base/names.ts';
import { Refusal } from '../../base/refusal.ts';
import { listed, plain } from '../../base/text.ts';
import { ask, rulesetNamed, rulesetsAnswering } from '../../index.ts';
import type { AxisQuery, TableQuery } from '../../present/answers.ts';
import {
  formatReady,
  readableRows,
  readyCommand,
  sweepRemarks,
  tableSource,
} from '../../present/table-answer.ts';
import type { TableFormat } from '../../present/table-formats.ts';
import { questionNamed } from '../../questions/nested/subquery.ts';
import { QUESTIONS } from '../../questions/registry.ts';
import { READY_TABLES, type ReadyTable, readyTableNamed, usualRulesOf } from '../../questions/table/ready.ts';
import { pour } from '../../questions/table/shape.ts';
import { streamTable } from '../../questions/table/stream.ts';
import { addExamples } from '../command.ts';
import { heroFrom, readingOf, withHeroNotes } from '../flags/hero-choice.ts';
import {
  addQuestionFlags,
  axisFrom,
  type QuestionFlags,
  questionFrom,
  takesUsualHero,
} from '../flags/question.ts';
import { rulesFor } from '../flags/rules.ts';
import { nameList } from '../flags/values.ts';
import { columns, wrap } from '../print/layout.ts';
import { noteLines, print, toJson } from '../print/output.ts';
import { readingLines } from '../print/reading.ts';
import { writeOut } from '../print/stdout.ts';
import {
  addFormatFlag,
  commandLine,
  formatFrom,
  hasCaption,
  printBeside,
  TableWriter,
} from '../print/table.ts';
import { withProgress } from '../progress.ts';

interface TableFlags extends QuestionFlags {
  readonly rows?: AxisQuery;
  readonly columns?: AxisQuery;
  readonly show?: readonly string[];
  readonly format?: string;
}

export function define(command: Command): void {
  command
    .description(
      'Prints a ready-made table, or with --rows any question swept over one or two of its inputs. ' +
        'Write an input as level=1..30, level=5..30:5, spell=sleep,light, spell:attack, or just spell ' +
        'for every one. With no name, lists the ready-made tables.',
    )
    .argument('[name]', 'a ready-made table, or with --rows a question')
    .option('--rows <input>', 'the input that varies down the table', axisFrom)
    .option('--columns <input>', 'the input that varies across it', axisFrom)
    .option('--show <figure>', 'the figures of the answer to show', nameList)
    .action(printTable);
  addFormatFlag(command);
  addQuestionFlags(command);
  addExamples(command, [
    'table spellbooks --rules nethack-3.6 --format mediawiki',
    'table cast --hero examples/wizard.txt \\\n    --rows spell:attack --columns level=5..30:5',
    'table threat --rows monster:caster --hp 100 --format csv',
    'table melee --rows "monster=Death mold,Cave troll" \\\n    --columns ac=0..150:50',
  ]);
}

const gamesOf = ({ rulesets }: ReadyTable): string[] => [
  ...new Set(rulesets.map((id) => rulesetNamed(id).game)),
];

function listTables(flags: TableFlags): void {
  const id = flags.rules === undefined ? undefined : rulesetNamed(flags.rules).id;
  const tables = READY_TABLES.filter(({ rulesets }) => !id || rulesets.includes(id));
  const lines = tables.map((table) => [table.name, table.title, gamesOf(table).join(', ')]);
  print(
    flags.json ? [toJson({ tables }, 2)] : columns('lll', lines, ['table', 'what it shows', 'games'], ''),
  );
}

function readyQuery(name: string, flags: TableFlags): TableQuery {
  if (!lookUp(READY_TABLES, name) && QUESTIONS.some(({ ask }) => ask === name))
    throw new Refusal(
      'missing',
      `${name} is a question: say which input is to vary, as in --rows level=1..30`,
    );
  const table = readyTableNamed(name);
  const { rules, pack } = rulesFor(flags, 'table');
  // A standing preference gives way when it lacks the table.
  const isKept = flags.rules !== undefined || pack !== undefined || table.rulesets.some((id) => id === rules);
  return { ask: 'table', name, pack, rules: isKept ? rules : usualRulesOf(table) };
}

const SWEEP_FLAGS = [
  'columns',
  'show',
  'spell',
  'monster',
  'set',
  'hero',
  'role',
  'xl',
  'trials',
  'seed',
] as const;

async function printTable(name: string | undefined, flags: TableFlags): Promise<void> {
  const format = formatFrom(flags);
  const { rows } = flags;
  const stray = SWEEP_FLAGS.find((flag) => !rows && flags[flag] !== undefined);
  if (stray)
    throw new Refusal(
      'missing',
      `--${stray === 'xl' ? 'level' : stray} is for a sweep: say with --rows which input is to vary`,
    );
  if (name === undefined && rows) throw new Refusal('missing', 'name the question to sweep, such as cast');
  if (name === undefined) return listTables(flags);

  return rows ? printSweep(name, rows, flags, format) : printReady(name, flags, format);
}

async function printReady(name: string, flags: TableFlags, format: TableFormat): Promise<void> {
  const query = readyQuery(name, flags);
  const answer = await withProgress('Working', flags, (options) => ask({ ...query, ask: 'table' }, options));
  if (flags.json) return print([toJson(answer)]);
  if (format === 'terminal') {
    const writer = new TableWriter(format, true);
    await pour({ ...answer, rows: readableRows(answer) }, writer);
    writer.end();
  } else {
    const { rules, pack } = answer;
    const command =
      pack === undefined ? readyCommand(readyTableNamed(name).name, rules, format) : commandLine();
    writeOut(formatReady(answer, format, command));
  }
  if (!hasCaption(format)) printBeside(format, [...dimmed(tableSource(answer)), ...noteLines(answer)]);
}

async function printSweep(
  name: string,
  rows: AxisQuery,
  flags: TableFlags,
  format: TableFormat,
): Promise<void> {
  const { columns, show } = flags;
  const takesUsual = await takesUsualHero(questionNamed(name));
  const choice = await heroFrom(flags, questionNamed(name), { takesUsual });
  const question = questionFrom(name, flags, choice.hero);
  const query = { ...choice.rules, ask: 'table' as const, question, rows, columns, show: show && [...show] };
  const writer = new TableWriter(format, columns !== undefined);
  const answer = await withProgress('Working', flags, (options) =>
    flags.json ? ask(query, options) : streamTable(query, writer, options),
  ).catch((error) => {
    throw withOtherGames(error, name, choice.rules.rules, flags);
  });
  if (flags.json) return print([toJson(withHeroNotes(answer, choice))]);

  const variesRules = rows.vary === 'rules' || columns?.vary === 'rules';
  const source = tableSource(answer, variesRules ? 'Each ruleset' : undefined);
  const command = commandLine({
    '--rules': variesRules ? undefined : answer.rules,
    '--hero': choice.sheet && process.env.SPELLWRIGHT_HERO,
  });
  writer.end({ remarks: [source, ...sweepRemarks(withHeroNotes(answer, choice))], command });
  printBeside(format, [
    // CSV has no place for the title, which may say that it is of spells alone.
    ...(hasCaption(format) ? [] : dimmed(format === 'csv' ? `${writer.title}. ${source}` : source)),
    ...readingLines(readingOf(choice)),
    ...noteLines(choice, answer),
  ]);
}

const dimmed = (text: string): string[] => ['', ...wrap(plain(text)).map(colors.dim)];

/** An input that the usual game lacks may be another's, as monsters' casting is FIQHack's. */
function withOtherGames(error: unknown, ask: string, rules: string | undefined, flags: TableFlags): unknown {
  const isOfGame =
    error instanceof Refusal && (error.code === 'unknown-key' || error.path.endsWith('.where'));
  if (!isOfGame || rules === undefined || (flags.rules ?? flags.pack ?? flags.hero) !== undefined)
    return error;
  const games = new Set(rulesetsAnswering(questionNamed(ask)).map((id) => rulesetNamed(id).game));
  games.delete(rulesetNamed(rules).game);
  if (games.size === 0) return error;
  const hint = `For another game, add --rules ${listed([...games], 'or')}`;
  return new Refusal(
    error.code,
    `${error.message}${error.message.endsWith('?') ? '' : '.'} ${hint}`,
    error.path,
  );
}
