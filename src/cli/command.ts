import type { Command } from 'commander';

/** A line of the list of commands. Its code is loaded only when it is run, so that start-up stays short. */
export interface CommandEntry {
  readonly name: string;
  /** One short line for `--help`. */
  readonly summary: string;
  /** The heading that it stands under there. */
  readonly group: string;
  /** `define` adds the arguments, flags, examples and action. */
  readonly load: () => Promise<{ define(command: Command): void }>;
}

/** The flags that every command has. */
export interface CommonFlags {
  readonly rules?: string;
  /** The pack's text: its file is read before the command runs. */
  readonly pack?: string;
  readonly json?: boolean;
}

const EXAMPLES = new WeakMap<Command, readonly string[]>();

export const examplesOf = (command: Command): readonly string[] => EXAMPLES.get(command) ?? [];

/** Ends a command's help with commands that work as typed. */
export function addExamples(command: Command, examples: readonly string[]): void {
  EXAMPLES.set(command, examples);
  command.addHelpText('after', `\nExamples:\n${examples.map((line) => `  spellwright ${line}`).join('\n')}`);
}
