import type { Command } from 'commander';
import colors from 'picocolors';
import { plain } from '../../base/text.ts';
import { changesInWords } from '../../present/packs.ts';
import { type CheckReport, checkText } from '../../questions/check/check.ts';
import { addExamples, type CommonFlags } from '../command.ts';
import { EXIT } from '../failure.ts';
import { rulesFor } from '../flags/rules.ts';
import { readText } from '../input/files.ts';
import { withPackFile } from '../input/pack-file.ts';
import { wrap } from '../print/layout.ts';
import { harmless, print, toJson } from '../print/output.ts';

export function define(command: Command): void {
  command
    .description(
      'Lists every fault of a rule pack, a scenario or a save, or the first of a kept hero, with its line and what would be right. ' +
        'For a sound pack, lists what it changes. Exits with 2 if there is a fault.',
    )
    .argument('<file>', 'YAML or JSON; - for standard input')
    .action(check);
  addExamples(command, [
    'check examples/packs/hedge-magic.yaml',
    'check examples/packs/hedge-magic.yaml --rules nethack-5.0',
  ]);
}

async function check(file: string, flags: CommonFlags): Promise<void> {
  const isStated = flags.rules !== undefined || flags.pack !== undefined;
  const report = await checkText(readText(file), {
    ...(isStated && rulesFor(flags, 'list')),
    withFile: (document, key) => withPackFile(document, key, file),
  });
  const name = file === '-' ? 'input' : plain(file);
  const words = report.faults.length > 0 ? faultLines : soundLines;
  print(flags.json ? [toJson(report, 2)] : words(harmless(report), name));
  if (report.faults.length > 0) process.exitCode = EXIT.refused;
}

/** Each begins `file:line:`, which editors and terminals make a link of. */
function faultLines({ faults, hasMore }: CheckReport, file: string): string[] {
  const count = `${faults.length} ${faults.length === 1 ? 'fault' : 'faults'}`;
  return [
    ...faults.flatMap(({ line, message }) =>
      wrap(`${colors.bold(`${file}${line === undefined ? '' : `:${line}`}:`)} ${message}`, '', '  '),
    ),
    '',
    colors.red(hasMore ? `Stopped after ${count}.` : `${count}.`),
  ];
}

function soundLines({ kind, pack, rules, changes = [] }: CheckReport, file: string): string[] {
  if (kind !== 'pack') return wrap(`${file} is a ${kind} with no faults.`);
  const lines = changesInWords(changes).flatMap(([table, words]) =>
    wrap(`${colors.bold(table)}: ${words}`, '  ', '    '),
  );
  const deed = changes.length === 0 ? `changes nothing in ${rules}.` : `changes ${rules}:`;
  return [...wrap(`${file} has no faults. ${pack} ${deed}`), ...lines];
}
