import { InvalidArgumentError } from 'commander';

// Parsers for the values of flags. The question's schema checks their range.

export function wholeNumber(text: string): number {
  const digits = text.trim().replace(/[,_](?=\d{3}\b)/g, '');
  if (!/^[+-]?\d+$/.test(digits)) throw new InvalidArgumentError('It must be a whole number.');
  return Number(digits);
}

/** For a flag that may be repeated, or be given several names with commas between. */
export function nameList(text: string, earlier: readonly string[] = []): string[] {
  return [...earlier, ...text.split(',').map((name) => name.trim())].filter((name) => name !== '');
}
