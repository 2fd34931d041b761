import type { Command } from 'commander';
import { wholeNumber } from './values.ts';

export interface SamplingFlags {
  readonly trials?: number;
  readonly seed?: number;
  readonly threads?: number;
}

export function addSamplingFlags(command: Command): Command {
  return command
    .optionsGroup('Sampling:')
    .option('--trials <n>', 'how many times to play it', wholeNumber)
    .option('--seed <n>', 'the same seed gives the same answer', wholeNumber)
    .option('--threads <n>', 'threads to play on (default: one a core)', wholeNumber);
}
