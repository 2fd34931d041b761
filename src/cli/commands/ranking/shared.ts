import type { Command } from 'commander';
import { type Answer, ask, type Query } from '../../../index.ts';
import type { RankedRace } from '../../../present/answers.ts';
import { percent, signed } from '../../../present/figures.ts';
import { attacksInWords, ownDamageWords, rankingInWords } from '../../../present/tome.ts';
import { withHeroNotes } from '../../flags/hero-choice.ts';
import { addRacesFlag } from '../../flags/monster.ts';
import { choiceFrom, type TomeFlags } from '../../flags/tome.ts';
import { wholeNumber } from '../../flags/values.ts';
import { columns, wrap } from '../../print/layout.ts';
import { headline, show } from '../../print/output.ts';

type Mode = Query<'rank'>['mode'];

interface Flags extends TomeFlags {
  readonly by?: Query<'rank'>['by'];
  readonly maxLevel?: number;
  readonly targetAc?: number;
  readonly top: number;
  readonly all?: boolean;
}

type Column = readonly [heading: string, cell: (race: RankedRace) => string];

const LONGEST_NAME = 28;

const SHARED: readonly Column[] = [
  ['level', ({ level }) => String(level)],
  ['blows', ownDamageWords],
  ['power', ({ bestPower, power }) => (bestPower ? power.toFixed(0) : '-')],
  ['HP', ({ hp }) => hp.toFixed(0)],
];

const LAYOUTS: Readonly<Record<Mode, { noun: string; columns: readonly Column[]; key: string }>> = {
  symbiote: {
    noun: 'symbiotes',
    columns: [...SHARED, ['rebels', ({ rebelChance }) => percent(rebelChance ?? 0)]],
    key: 'Rebels: the chance, each turn at normal speed, that it attacks you.',
  },
  possessor: {
    noun: 'bodies',
    columns: [...SHARED, ['AC', ({ ac }) => String(ac)], ['speed', ({ speed }) => signed(speed ?? 0)]],
    key: "A body marked 'weapon' fights with yours. HP: your hit points in it.",
  },
};

/** The flags and the action that `symbiotes` and `bodies` share. */
export function defineRanking(command: Command, mode: Mode, measures: string): void {
  const usual = mode === 'possessor' ? ' (default: 1.5 times yours)' : '';
  addRacesFlag(command)
    .argument('[words...]', 'only races with these in their name, blows, powers or gifts')
    .option('--by <measure>', `${measures} (default: damage)`)
    .option('--max-level <n>', `leave out races above this level${usual}`, wholeNumber)
    .option('--target-ac <n>', 'the armour class that blows meet (default: 0)', wholeNumber)
    .option('--top <n>', 'how many to show', wholeNumber, 15)
    .option('--all', 'also races that ordinary play never gives')
    .action((sought: string[], flags: Flags) => run(mode, sought.join(' ') || undefined, flags));
}

async function run(mode: Mode, search: string | undefined, flags: Flags): Promise<void> {
  const choice = await choiceFrom(flags, 'rank');
  const { by, maxLevel, top, all, targetAc } = flags;
  const answer = await ask({
    ask: 'rank',
    ...choice.common,
    mode,
    by,
    maxLevel,
    search,
    // A symbiote is hypnotised where it stands, but a body must first be killed.
    withinReach: mode === 'possessor' && !all,
    top,
    all,
    target: { ac: targetAc },
  });
  show(withHeroNotes(answer, choice), flags, (shown) => words(shown, mode, search !== undefined));
}

function words(answer: Answer<'rank'>, mode: Mode, isSearch: boolean): string[] {
  const { ranked, reach } = answer;
  const layout = LAYOUTS[mode];
  const limit =
    reach !== undefined &&
    `Races above level ${reach} are left out as beyond your reach; --max-level changes that.`;
  const lead = headline(rankingInWords(answer, layout.noun), answer, limit);
  if (ranked.length === 0) return lead;
  // A search is for a close look. Otherwise only what the table cannot tell is spelt out.
  const attacks = ranked
    .filter((race) => isSearch || ownDamageWords(race) === 'effects')
    .flatMap((race) => wrap(`${race.name}'s attacks: ${attacksInWords(race)}.`, '', '  '));
  const rows = ranked.map((race) => [
    String(race.index),
    shortened(race.name),
    ...layout.columns.map(([, cell]) => cell(race)),
  ]);
  const heading = ['index', 'race', ...layout.columns.map(([title]) => title)];
  return [
    ...lead,
    '',
    ...columns(`rl${'r'.repeat(layout.columns.length)}`, rows, heading),
    ...(attacks.length > 0 ? ['', ...attacks] : []),
    '',
    ...wrap(`Blows: mean damage a round. Power: mean damage of the best that you can use. ${layout.key}`),
  ];
}

function shortened(name: string): string {
  return name.length > LONGEST_NAME ? `${name.slice(0, LONGEST_NAME - 1)}…` : name;
}
