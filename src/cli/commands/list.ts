import type { Command } from 'commander';
import colors from 'picocolors';
import { stringify } from 'yaml';
import { find, lookUp } from '../../base/names.ts';
import { listed } from '../../base/text.ts';
import { type Answer, ask } from '../../index.ts';
import { rulesInWords } from '../../present/source.ts';
import { tableOfRecords } from '../../questions/table/records.ts';
import { pour } from '../../questions/table/shape.ts';
import { addExamples, type CommonFlags } from '../command.ts';
import { rulesFor } from '../flags/rules.ts';
import { wrap } from '../print/layout.ts';
import { noteLines, show } from '../print/output.ts';
import { addFormatFlag, commandLine, formatFrom, printBeside, TableWriter } from '../print/table.ts';

interface ListFlags extends CommonFlags {
  readonly format?: string;
}

export function define(command: Command): void {
  command
    .description("Prints a ruleset's tables: their names, the records of one, or one record.")
    .argument('[table]', 'such as roles, spells, armor or monsters')
    .argument('[name...]', 'one record of it, as a pack would write it')
    .action(list);
  addFormatFlag(command);
  addExamples(command, [
    'list',
    'list roles --rules nethack-3.2',
    'list armor "speed boots"',
    'list armor --format mediawiki',
  ]);
}

async function list(table: string | undefined, name: readonly string[], flags: ListFlags): Promise<void> {
  const format = formatFrom(flags);
  const answer = await ask({ ask: 'list', ...rulesFor(flags, 'list'), table });
  const search = { kind: 'record', path: 'name', rules: answer.rules };
  const records = name.length === 0 ? answer.records : [find(answer.records, name.join(' '), search)];
  if (format !== 'terminal' && !flags.json) {
    const writer = new TableWriter(format, false);
    await pour(
      table === undefined
        ? { title: 'tables', columns: ['table'], rows: answer.tables.map((one) => [one]) }
        : tableOfRecords(lookUp(answer.tables, table) ?? table, 'name', records),
      writer,
    );
    writer.end({
      remarks: [`${rulesInWords(answer)}; its own records.`],
      command: commandLine({ '--rules': answer.rules }),
    });
    return printBeside(format, noteLines(answer));
  }
  show(
    { ...answer, records },
    flags,
    table === undefined ? tableLines : name.length > 0 ? packLines : recordLines,
  );
}

function tableLines(answer: Answer<'list'>): string[] {
  return wrap(`${rulesInWords(answer)} has the tables ${listed(answer.tables)}.`);
}

function packLines({ records }: Answer<'list'>): string[] {
  return stringify(records).trimEnd().split('\n');
}

function recordLines({ records }: Answer<'list'>): string[] {
  return records.flatMap(({ name, ...fields }) => wrap(`${colors.bold(name)}: ${worded(fields)}`, '', '  '));
}

function worded(value: unknown): string {
  if (typeof value !== 'object' || value === null) return String(value);
  const part = (item: unknown): string => (typeof item === 'object' ? `(${worded(item)})` : worded(item));
  if (Array.isArray(value)) return value.map(part).join(', ');
  return Object.entries(value)
    .map(([key, item]) => `${key} ${part(item)}`)
    .join(', ');
}
