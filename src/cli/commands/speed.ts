import type { Command } from 'commander';
import colors from 'picocolors';
import { type Answer, ask } from '../../index.ts';
import { signed } from '../../present/figures.ts';
import { speedInWords } from '../../present/tome.ts';
import { addExamples } from '../command.ts';
import { addHeroFlags } from '../flags/hero.ts';
import { withHeroNotes } from '../flags/hero-choice.ts';
import { choiceFrom, type TomeFlags } from '../flags/tome.ts';
import { wholeNumber } from '../flags/values.ts';
import { bar, columns } from '../print/layout.ts';
import { headline, show } from '../print/output.ts';

interface Flags extends TomeFlags {
  readonly against?: number;
}

const LANDMARKS = [-20, -10, 0, 10, 20, 30, 40, 50, 60, 70];

export function define(command: Command): void {
  command
    .description('Shows what a speed is worth in ToME, and what one more point would add.')
    .argument('[speed]', 'relative to normal (default: yours, or 0)', wholeNumber)
    .option('--against <n>', 'the speed to compare with (default: 0)', wholeNumber)
    .action(run);
  addHeroFlags(command, ['hero']);
  addExamples(command, ['speed 27', 'speed 30 --against 10', 'speed --hero examples/symbiant.txt']);
}

async function run(speed: number | undefined, flags: Flags): Promise<void> {
  const choice = await choiceFrom(flags, 'speed');
  const answer = await ask({
    ask: 'speed',
    ...choice.common,
    speed,
    against: flags.against,
    curve: !flags.json,
  });
  show(withHeroNotes(answer, choice), flags, words);
}

function words(answer: Answer<'speed'>): string[] {
  const { speed, curve = [] } = answer;
  const points = [
    ...curve.filter((point) => LANDMARKS.includes(point.speed) && point.speed !== speed),
    answer,
  ];
  const most = Math.max(...points.map((point) => point.energy));
  const rows = points
    .sort((a, b) => a.speed - b.speed)
    .map((point) =>
      [signed(point.speed), String(point.energy), point.ratio.toFixed(2), bar(point.energy / most)].map(
        (cell) => (point === answer ? colors.bold(cell) : cell),
      ),
    );
  const [lead, more] = speedInWords(answer);
  return [...headline(lead, answer, more), '', ...columns('rrrl', rows, ['speed', 'energy', 'actions'])];
}
