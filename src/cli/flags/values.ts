import { type Command, InvalidArgumentError, type Option } from 'commander';

// Parsers for the values of flags. The question's schema checks their range. A complaint follows the flag's name.

export function wholeNumber(text: string): number {
  const digits = text.trim().replace(/[,_](?=\d{3}\b)/g, '');
  if (!/^[+-]?\d+$/.test(digits)) throw new InvalidArgumentError('must be a whole number');
  return Number(digits);
}

/** For a flag that may be repeated, or be given several names with commas between. */
export function nameList(text: string, earlier: readonly string[] = []): string[] {
  return [...earlier, ...text.split(',').map((name) => name.trim())].filter((name) => name !== '');
}

/** For a flag that may be repeated. A file's name may hold a comma. */
export function fileList(file: string, earlier: readonly string[] = []): string[] {
  return [...earlier, file];
}

/** Without the fields that no flag gave, which would hide those of an object that this is spread over. */
export function given<T extends object>(fields: T): Partial<T> {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)) as Partial<T>;
}

export function settingOption(command: Command): Option {
  return command
    .createOption('--setting <name>', 'natural: monsters are armed and act as in the game')
    .choices(['duel', 'natural']);
}
