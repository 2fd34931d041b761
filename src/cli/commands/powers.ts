import type { Command } from 'commander';
import colors from 'picocolors';
import { Notes } from '../../core/notes.ts';
import { listed } from '../../core/text.ts';
import { type Answer, ask, type Query } from '../../index.ts';
import { percent } from '../../present/figures.ts';
import { powerWords, raceWords } from '../../present/tome.ts';
import { addExamples } from '../command.ts';
import { addHeroFlags, withHeroNotes } from '../flags/hero.ts';
import { addRacesFlag, addSkillFlag, choiceFrom, monsterFrom, type TomeFlags } from '../flags/tome.ts';
import { columns, wrap } from '../print/layout.ts';
import { show } from '../print/output.ts';

type Mode = Query<'powers'>['mode'];

interface Flags extends TomeFlags {
  readonly mode?: Mode;
}

export function define(command: Command): void {
  command
    .description('Shows the powers that a ToME race gives you as a symbiote, or as a possessed body.')
    .argument('<monster>', "a race's name or index")
    .option('--mode <mode>', 'minor, major or possessor (default: each that the race allows)')
    .action(run);
  addHeroFlags(command, ['hero', 'level', 'int', 'wis']);
  addSkillFlag(command, 'Symbiosis');
  addSkillFlag(command, 'Possession');
  addRacesFlag(command);
  addExamples(command, [
    'powers "silent watcher" --hero examples/symbiant.txt',
    'powers "great wyrm of power" --level 45 --possession 40',
  ]);
}

async function run(name: string, flags: Flags): Promise<void> {
  const choice = await choiceFrom(flags, 'powers');
  const query = { ...choice.common, monster: monsterFrom(name) };
  if (flags.mode !== undefined) {
    const answer = withHeroNotes(await ask({ ask: 'powers', ...query, mode: flags.mode }), choice);
    show(answer, flags, (one) => words([one]));
    return;
  }
  const { races, rules, method } = await ask({ ask: 'races', ...query });
  const notes = new Notes();
  const modes: Partial<Record<Mode, Answer<'powers'>>> = {};
  for (const mode of races[0]?.wearable
    ? (['minor', 'major', 'possessor'] as const)
    : (['possessor'] as const)) {
    notes.adopt((modes[mode] = await ask({ ask: 'powers', ...query, mode })));
  }
  const { assumed, notModelled } = notes;
  show(withHeroNotes({ rules, method, modes, assumed, notModelled }, choice), flags, (all) =>
    words(Object.values(all.modes)),
  );
}

function words(answers: readonly Answer<'powers'>[]): string[] {
  const title = colors.bold(raceWords(answers[0]?.monster ?? { name: 'It', level: 0 }));
  const sections = answers.filter(({ names, withheld }) => names.length + withheld.length > 0);
  return sections.length === 0 ? wrap(`${title} gives no powers.`) : [title, ...sections.flatMap(section)];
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
      ? columns('llrr', rows, possessed ? ['Power', 'Effect', 'Mana', 'Taken'] : undefined, '  ')
      : []),
    ...(withheld.length > 0 ? wrap(`${needs} would give ${listed(withheld)}.`, '  ') : []),
  ];
}
