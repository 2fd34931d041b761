import { Command, CommanderError } from 'commander';
import manifest from '../../package.json';
import { Refusal } from '../base/refusal.ts';
import { addExamples } from './command.ts';
import { COMMANDS } from './commands.ts';
import { WIDTH } from './print/layout.ts';
import { writeOut } from './print/stdout.ts';

const EXAMPLES = [
  'threat arch-lich --hero examples/wizard.txt',
  'coach "soldier ant" --hero examples/wizard.txt',
  'spells examples/wizard.txt',
  'spells --role priest --level 8 --wis 17 --wear "small shield"',
  'monster "kobold shaman" --rules fiqhack',
  'help spells',
];

/** The command line, with the code of only those commands that are `wanted`. */
export async function buildProgram(wanted: (name: string) => boolean): Promise<Command> {
  const program = new Command('spellwright')
    .description('Your odds in NetHack, FIQHack, dNetHack and ToME 2, from their own rules.')
    .version((manifest as { version: string }).version, '-V, --version', 'show the version')
    .configureHelp({ helpWidth: WIDTH })
    .configureOutput({ writeOut, outputError: () => undefined })
    .helpOption('-h, --help', 'show this help')
    .exitOverride();
  addExamples(program, EXAMPLES);
  for (const { name, summary, group, load } of COMMANDS) {
    const command = program.command(name).summary(summary).helpGroup(group);
    if (!wanted(name)) continue;
    (await load()).define(command);
    addCommonFlags(command);
  }
  return program
    .commandsGroup('Other ways in:')
    .helpCommand('help [command]', "a command's flags and examples");
}

function addCommonFlags(command: Command): void {
  command
    .optionsGroup('Every command:')
    .option('--rules <name>', "a game or ruleset; see 'spellwright rules'")
    .option('--pack <file>', 'a rule pack that changes the ruleset')
    .option('--json', 'print the answer as JSON')
    .helpOption('-h, --help', 'show this help')
    .hook('preAction', readPackFlag);
}

async function readPackFlag(command: Command): Promise<void> {
  const file: string | undefined = command.getOptionValue('pack');
  if (file !== undefined)
    command.setOptionValue('pack', await (await import('./input/pack-file.ts')).readPack(file));
}

export async function runProgram(words: readonly string[]): Promise<void> {
  const named = words[words[0] === 'help' ? 1 : 0];
  const program = await buildProgram((name) => name === named);
  const command = program.commands.find((one) => one.name() === named);
  if (!command && named !== undefined && !/^-|^help$/.test(named))
    throw (await import('./refusals.ts')).unknownCommand(named, program);
  try {
    await program.parseAsync(named === undefined || named === 'help' ? ['--help'] : words, { from: 'user' });
  } catch (error) {
    if (error instanceof CommanderError && error.exitCode === 0) return;
    const { inFlagTerms, usageRefusal } = await import('./refusals.ts');
    if (error instanceof CommanderError) throw usageRefusal(error, command ?? program);
    throw error instanceof Refusal && command ? await inFlagTerms(error, command) : error;
  }
}
