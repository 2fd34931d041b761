import type { Command } from 'commander';
import colors from 'picocolors';
import { lookUp } from '../../base/names.ts';
import { Refusal } from '../../base/refusal.ts';
import { listed, withCommas } from '../../base/text.ts';
import { ask, type CommonAnswer, rulesetNamed, rulesetsAnswering } from '../../index.ts';
import type { AxisQuery, Sampling, TableQuery } from '../../present/answers.ts';
import { inWords } from '../../present/comparison.ts';
import { rulesInWords } from '../../present/source.ts';
import { cellText } from '../../present/table-formats.ts';
import { questionNamed } from '../../questions/nested/subquery.ts';
import { QUESTIONS } from '../../questions/registry.ts';
import { READY_TABLES, type ReadyTable, readyTableNamed, usualRulesOf } from '../../questions/table/ready.ts';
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
import { addFormatFlag, formatFrom, printBeside, TableWriter } from '../print/table.ts';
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
    'table roles --rules nethack-3.2 --format mediawiki',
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

const SWEEP_FLAGS = ['columns', 'show', 'spell', 'monster', 'set', 'hero', 'role', 'xl'] as const;

async function printTable(name: string | undefined, flags: TableFlags): Promise<void> {
  const format = formatFrom(flags);
  const { rows, columns, show } = flags;
  const stray = SWEEP_FLAGS.find((flag) => !rows && flags[flag] !== undefined);
  if (stray)
    throw new Refusal(
      'missing',
      `--${stray === 'xl' ? 'level' : stray} is for a sweep: say with --rows which input is to vary`,
    );
  if (name === undefined && rows) throw new Refusal('missing', 'name the question to sweep, such as cast');
  if (name === undefined) return listTables(flags);

  const choice =
    rows &&
    (await heroFrom(flags, questionNamed(name), { takesUsual: await takesUsualHero(questionNamed(name)) }));
  const query = choice
    ? {
        ...choice.rules,
        question: questionFrom(name, flags, choice.hero),
        rows,
        columns,
        show: show && [...show],
      }
    : readyQuery(name, flags);
  const writer = new TableWriter(format, columns !== undefined);
  const answer = await withProgress('Working', flags, (options) =>
    flags.json
      ? ask({ ...query, ask: 'table' }, options)
      : streamTable({ ...query, ask: 'table' }, writer, options),
  ).catch((error) => {
    throw choice ? withOtherGames(error, name, choice.rules.rules, flags) : error;
  });
  if (flags.json) return print([toJson(choice ? withHeroNotes(answer, choice) : answer)]);
  writer.end();
  printBeside(format, [
    ...sourceLines(answer, flags),
    ...readingLines(readingOf(choice)),
    ...noteLines(...(choice ? [choice] : []), answer),
  ]);
}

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

/** Which rules gave the figures, unless the table itself says, and how. */
function sourceLines(answer: CommonAnswer & Sampling, { rows, columns }: TableFlags): string[] {
  const { trials = 0, seed, standardErrors } = answer;
  const errors = Object.entries(standardErrors ?? {})
    .filter(([, error]) => error > 0)
    .map(([figure, error]) => `${Number(error.toPrecision(2))} in ${inWords(figure)}`);
  const largest = errors.length > 0 ? `; standard error at most ${errors.join(', ')}` : '';
  const method = standardErrors ? `${withCommas(trials)} trials a cell, seed ${seed}${largest}` : 'exact';
  const source = rows?.vary === 'rules' || columns?.vary === 'rules' ? 'Each ruleset' : rulesInWords(answer);
  return ['', ...wrap(cellText(`${source}; ${method}.`)).map(colors.dim)];
}
