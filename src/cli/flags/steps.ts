import { InvalidArgumentError } from 'commander';
import type { Step } from '../../engine/plan.ts';
import type { Plan } from '../../index.ts';
import { given } from './values.ts';

// A plan's steps as the command line writes them: `quaff potion of healing below 30, 2 times`.

/** Each ends the text, so they are taken off it from the right, in any order. */
const CLAUSES: readonly (readonly [RegExp, (word: string) => Partial<Step>])[] = [
  [/ (\d+) times?$/i, (times) => ({ times: Number(times) })],
  [/ (once|twice)$/i, (word) => ({ times: /once/i.test(word) ? 1 : 2 })],
  [/ (?:below|under) (\d+)(?: hp| hit points)?$/i, (hp) => ({ hpBelow: Number(hp) })],
  [/ (?:when|while|if) (\w+)$/i, (trouble) => ({ afflicted: trouble.toLowerCase() })],
  [/ (?:at|on) (?:my|your)?self$/i, () => ({ atSelf: true })],
];

const FORM = 'must be written as "zap wand of sleep, 2 times" or "quaff potion of healing below 30"';

export function readStep(text: string): Step {
  const words = text.replace(/[\s,]+/g, ' ').trim();
  for (const [pattern, meaning] of CLAUSES) {
    const found = pattern.exec(words);
    if (!found) continue;
    const [step, clause] = [readStep(words.slice(0, found.index)), meaning(found[1] ?? '')];
    if (Object.keys(clause).some((key) => key in step))
      throw new InvalidArgumentError('must give each condition only once');
    return { ...step, ...clause };
  }
  const [, type, name] = /^(put on|[a-z]+)(?: (?:with )?(?:an? |the )?(.+))?$/i.exec(words) ?? [];
  if (!type || / (?:below|under|when|times)\b/i.test(words)) throw new InvalidArgumentError(FORM);
  // Elbereth is all that is ever engraved, so a step names only what it is written with.
  const named = /^engrave$/i.test(type) ? name?.replace(/^elbereth ?(?:with )?(?:an? |the )?/i, '') : name;
  return { type: type.toLowerCase(), ...given({ name: named || undefined }) };
}

export function writeStep({ type, name, atSelf, hpBelow, afflicted, times }: Step): string {
  const words = [
    type,
    name,
    atSelf && 'at self',
    hpBelow && `below ${hpBelow}`,
    afflicted && `when ${afflicted}`,
  ];
  return (
    words.filter(Boolean).join(' ') + (times === undefined ? '' : times === 1 ? ', once' : `, ${times} times`)
  );
}

/** Each flag of `fight` that gives this plan, with its value. */
export function flagsOfPlan({ steps = [], heal, cast, attack, approach }: Plan): string[][] {
  return [
    ...steps.map((step) => ['--step', writeStep(step)]),
    ...(heal
      ? [
          ['--heal', heal.spell],
          ['--heal-below', String(heal.below)],
        ]
      : []),
    ...(cast === undefined ? [] : [['--cast', cast]]),
    ...(attack ? [['--attack']] : []),
    ...(approach ? [['--approach']] : []),
  ];
}
