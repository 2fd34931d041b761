import { createReadStream } from 'node:fs';
import type { Command } from 'commander';
import { TOO_MUCH_TEXT } from '../../base/limits.ts';
import { type AskOptions, askUnchecked, Refusal } from '../../index.ts';
import { addExamples, type CommonFlags } from '../command.ts';
import { EXIT, messageOf } from '../failure.ts';
import { wholeNumber } from '../flags/values.ts';
import { fileRefusal } from '../input/files.ts';
import { type Line, linesOf, TOO_LONG } from '../input/lines.ts';
import { toJson } from '../print/output.ts';
import { writeOut } from '../print/stdout.ts';
import { openThreads } from '../threads.ts';

interface BatchFlags extends CommonFlags {
  readonly threads?: number;
}

/** Writing answers together is quicker, but large ones must not pile up, nor slow ones wait. */
const MOST_HELD = { characters: 65_536, ms: 100 };

export function define(command: Command): void {
  command
    .description(
      'Reads one JSON query a line and writes one answer a line, in order. A refused query gets ' +
        '{"error":...} on its line, and the batch goes on. --rules and --pack apply where a query has no such key.',
    )
    .argument('[file]', 'the queries, or - for standard input', '-')
    .option('--threads <n>', 'threads for sampled questions (default: one a core)', wholeNumber)
    .action(runBatch);
  addExamples(command, [
    'batch examples/queries.jsonl',
    'batch --rules nethack-3.6 < examples/queries.jsonl',
  ]);
}

async function runBatch(file: string, flags: BatchFlags): Promise<void> {
  const defaults = {
    rules: flags.rules ?? (flags.pack === undefined ? process.env.SPELLWRIGHT_RULES || undefined : undefined),
    pack: flags.pack,
  };
  const threads = openThreads(flags.threads);
  const options = { runner: threads.runner };
  try {
    for await (const lines of linesOf(chunksOf(file))) {
      let [answers, heldSince] = ['', Date.now()];
      for (const line of lines) {
        if (line !== TOO_LONG && line.trim() === '') continue;
        answers += `${toJson(await answerTo(line, defaults, options))}\n`;
        if (answers.length < MOST_HELD.characters && Date.now() - heldSince < MOST_HELD.ms) continue;
        writeOut(answers);
        [answers, heldSince] = ['', Date.now()];
      }
      writeOut(answers);
    }
  } finally {
    await threads.close();
  }
}

async function* chunksOf(file: string): AsyncGenerator<Uint8Array> {
  try {
    yield* file === '-' ? process.stdin : createReadStream(file);
  } catch (error) {
    throw fileRefusal('read', file, error);
  }
}

interface Defaults {
  readonly rules: string | undefined;
  readonly pack: string | undefined;
}

function queryIn(line: Line, { rules, pack }: Defaults): unknown {
  if (line === TOO_LONG) throw new Refusal('over-limit', `the line ${TOO_MUCH_TEXT}`);
  let query: unknown;
  try {
    query = JSON.parse(line);
  } catch (error) {
    throw new Refusal('bad-value', `the line is not JSON: ${messageOf(error)}`);
  }
  const takesDefaults = (rules ?? pack) !== undefined && typeof query === 'object' && query !== null;
  return takesDefaults ? { rules, pack, ...(query as object) } : query;
}

async function answerTo(line: Line, defaults: Defaults, options: AskOptions): Promise<object> {
  try {
    return await askUnchecked(queryIn(line, defaults), options);
  } catch (error) {
    if (error instanceof Refusal) return { error };
    process.exitCode = EXIT.fault;
    return { error: { code: 'fault', path: '', message: `stopped by a fault: ${messageOf(error)}` } };
  }
}
