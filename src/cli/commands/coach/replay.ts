import type { Command } from 'commander';
import type { Answer } from '../../../index.ts';
import { flagsOfPlan } from '../../flags/steps.ts';
import { INDENT, WIDTH } from '../../print/layout.ts';

/** The flags that `fight` lacks, or that the replay sets itself. */
const NOT_PASSED = ['goal', 'why', 'distance', 'turns', 'monsterLevel', 'rules', 'seed', 'trials', 'threads'];

function quoted(word: string): string {
  if (/^[\w@%+=:,./-]+$/.test(word)) return word;
  return /["$`\\!]/.test(word) ? `'${word.replaceAll("'", "'\\''")}'` : `"${word}"`;
}

/** The flags that describe the hero, as they were typed. */
function heroFlagsIn(typed: readonly string[], { options }: Command): string[][] {
  const flags: string[][] = [];
  for (let at = 0; at < typed.length; at++) {
    const word = typed[at] as string;
    const option = options.find(({ short, long }) => [short, long].includes(word.split('=')[0]));
    if (!option) continue;
    const flag = option.required && !word.includes('=') ? [word, typed[++at] ?? ''] : [word];
    if (!NOT_PASSED.includes(option.attributeName())) flags.push(flag);
  }
  return flags;
}

/** The `fight` command that plays the first plan, on lines that a shell joins. */
export function replayLines(answer: Answer<'coach'>, command: Command): string[] {
  const [{ plan, distance = 1 } = answer.plain] = answer.plans;
  const { turns, rules, monsterLevel } = command.opts();
  const phrases = [
    ['spellwright', 'fight', command.args.join(' ')],
    ...heroFlagsIn(process.argv.slice(2), command),
    ...(rules === undefined ? [] : [['--rules', answer.rules]]),
    ...(monsterLevel === undefined ? [] : [['--level', String(monsterLevel)]]),
    ['--setting', 'natural'],
    ...(distance > 1 ? [['--distance', String(distance)]] : []),
    ...(turns === undefined ? [] : [['--turns', String(turns)]]),
    ...flagsOfPlan(plan),
  ].map((words) => words.map(quoted).join(' '));
  const lines: string[] = [];
  for (const phrase of phrases) {
    const longer = `${lines.at(-1)} ${phrase}`;
    if (lines.length > 0 && longer.length <= WIDTH - 2) lines[lines.length - 1] = longer;
    else lines.push(INDENT + phrase);
  }
  return lines.map((line, at) => (at < lines.length - 1 ? `${line} \\` : line));
}
