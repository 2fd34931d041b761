import type { Command } from 'commander';
import { addExamples } from '../../command.ts';
import { addHeroFlags } from '../../flags/hero.ts';

import { defineRanking } from './shared.ts';

export function define(command: Command): void {
  command.description('Ranks the ToME races whose bodies you could possess.');
  defineRanking(command, 'possessor', 'damage, power, hp, ac or speed');
  addHeroFlags(command, ['hero', 'xl', 'hp', 'con', 'dex', 'possession']);
  addExamples(command, [
    'bodies --level 20 --possession 25 --max-level 30',
    'bodies --hero examples/symbiant.txt --by speed',
  ]);
}
