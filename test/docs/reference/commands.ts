import { buildProgram } from '../../../src/cli/program.ts';
import { code, page, table } from './markdown.ts';

const FROM_COMMANDS = 5;
const rowOf = ({ flags, description }) => [code(flags), description.replace(/\s+/g, ' ')];
const keyOf = (option) => rowOf(option).join();

export async function commandsPage() {
  const { commands } = await buildProgram(() => true);
  const optionsOf = (command) => command.options.filter(({ hidden }) => !hidden);
  const all = commands.flatMap(optionsOf);
  const uses = (option) => all.filter((other) => keyOf(other) === keyOf(option)).length;
  const isShared = (option) => uses(option) >= FROM_COMMANDS;
  const shared = new Map(all.filter(isShared).map((option) => [keyOf(option), rowOf(option)]));
  const sections = commands.map((command) => {
    const own = [
      ...command.registeredArguments.map((one) => [code(one.name()), one.description]),
      ...optionsOf(command)
        .filter((option) => !isShared(option))
        .map(rowOf),
    ];
    const also = optionsOf(command).filter(isShared);
    return [
      `## ${code(command.name())}`,
      `${code(`spellwright ${command.name()} ${command.usage()}`)}: ${command.summary()}.`,
      command.description().replace(/\s+/g, ' '),
      own.length > 0 && table(['argument or flag', 'meaning'], own),
      `Shared flags: ${also.map(({ long }) => code(long)).join(', ')}.`,
    ];
  });
  return page('Commands and flags', 'the definitions in `src/cli`', [
    commands.map((command) => `[${code(command.name())}](#${command.name()})`).join(', '),
    '`spellwright help COMMAND` prints the same, with examples.',
    '## Shared flags',
    table(['flag', 'meaning'], [...shared.values()]),
    sections,
  ]);
}
