import type { Command } from 'commander';
import { listed } from '../../base/text.ts';
import { type Answer, ask, type Query } from '../../index.ts';
import { counted, percent } from '../../present/figures.ts';
import { powerWords, raceWords } from '../../present/tome.ts';
import { addExamples } from '../command.ts';
import { addHeroFlags } from '../flags/hero.ts';
import { withHeroNotes } from '../flags/hero-choice.ts';
import { addRacesFlag, raceNamed } from '../flags/monster.ts';
import { choiceFrom, type TomeFlags } from '../flags/tome.ts';
import { columns, wrap } from '../print/layout.ts';
import { headline, show } from '../print/output.ts';

type Mode = Query<'powers'>['mode'];

interface Flags extends TomeFlags {
  readonly mode?: Mode;
}

export function define(command: Command): void {
  command
    .description('Shows the powers that a ToME race gives you as a symbiote, or as a possessed body.')
    .argument('<monster...>', "a race's name or index")
    .option('--mode <mode>', 'minor, major or possessor (default: each)')
    .action(run);
  addHeroFlags(addRacesFlag(command), ['hero', 'xl', 'int', 'wis', 'symbiosis', 'possession']);
  addExamples(command, [
    'powers "silent watcher" --hero examples/symbiant.txt',
    'powers "great wyrm of power" --level 45 --possession 40',
  ]);
}

async function run(name: readonly string[], flags: Flags): Promise<void> {
  const choice = await choiceFrom(flags, 'powers');
  const query = { ...choice.common, monster: raceNamed(name.join(' ')) };
  if (flags.mode !== undefined) {
    const answer = withHeroNotes(await ask({ ask: 'powers', ...query, mode: flags.mode }), choice);
    show(answer, flags, (one) => words([one]));
    return;
  }
  const answer = await ask({ ask: 'abilities', ...query });
  show(withHeroNotes(answer, choice), flags, ({ modes }) => words(Object.values(modes)));
}

function words(answers: readonly Answer<'powers'>[]): string[] {
  const first = answers[0] as Answer<'powers'>;
  const { size } = new Set(answers.flatMap(({ names }) => names));
  const lead = `${raceWords(first.monster ?? { name: 'It', level: 0 })} gives you ${size > 0 ? counted(size, 'power') : 'no powers'}.`;
  const sections = answers.filter(({ names, withheld }) => names.length + withheld.length > 0);
  return [...headline(lead, first), ...sections.flatMap(section)];
}

function section({ mode, names, powers, withheld, skillNeeded, failChance }: Answer<'powers'>): string[] {
  const possessed = mode === 'possessor';
  const offered = Object.entries(powers);
  const rows = offered.map(([name, power]) => [
    name,
    powerWords(name, power),
    ...(possessed ? [String(power.cost), percent(power.costChance ?? 1)] : []),
  ]);
  const price =
    names.length > 0 ? `: ${offered[0]?.[1].cost} mana each, and ${percent(failChance ?? 0)} fail` : '';
  const needs = `${possessed ? 'Possession' : 'Symbiosis'} ${skillNeeded}`;
  return [
    '',
    possessed
      ? 'As your body: powers never fail, and their mana is not always taken.'
      : `Worn, with ${mode} powers${price}.`,
    ...(rows.length > 0
      ? columns('llrr', rows, ['power', 'effect', ...(possessed ? ['mana', 'taken'] : [])])
      : []),
    ...(withheld.length > 0 ? wrap(`${needs} would give ${listed(withheld)}.`, '  ') : []),
  ];
}
