import { RootCommand, ShellCompDirective } from '@bomb.sh/tab';
import type { Command } from 'commander';
import { find } from '../../../base/names.ts';
import { addExamples } from '../../command.ts';
import { print } from '../../print/output.ts';
import { completionsFor } from './choices.ts';

const SHELLS = ['bash', 'zsh', 'fish', 'powershell'];

/** The library's script for bash needs the bash-completion package, and never falls back on file names. */
const BASH = `_spellwright() {
  local IFS=$'\\n'
  COMPREPLY=($(spellwright complete -- "\${COMP_WORDS[@]:1:COMP_CWORD}" 2>/dev/null | grep -v '^:'))
}
complete -o default -F _spellwright spellwright`;

export function define(command: Command): void {
  command
    .description(
      'Prints the script that completes commands, flags, rulesets, monsters and spells. ' +
        "Load it from your shell's start-up file: source <(spellwright complete bash)",
    )
    .argument('<shell>', SHELLS.join(', '))
    .allowExcessArguments()
    .action((shell: string) => (process.argv[3] === '--' ? complete(command.args) : printScript(shell)));
  addExamples(command, ['complete bash', 'complete fish']);
}

function printScript(name: string): void {
  const shell = find(SHELLS, name, { kind: 'shell', path: 'shell' });
  if (shell === 'bash') print([BASH]);
  else new RootCommand().setup('spellwright', 'spellwright', shell);
}

/** The scripts call `spellwright complete -- WORD...`, and read one choice a line, then a directive. */
async function complete(words: readonly string[]): Promise<void> {
  const choices = await completionsFor(words);
  const { ShellCompDirectiveDefault: files, ShellCompDirectiveNoFileComp: noFiles } = ShellCompDirective;
  print([...choices, `:${choices.length === 0 ? files : noFiles}`]);
}
