import type { Command } from 'commander';
import { addExamples } from '../../command.ts';
import { addHeroFlags } from '../../flags/hero.ts';

import { defineRanking } from './shared.ts';

export function define(command: Command): void {
  command.description('Ranks the ToME races that you could wear, with the risk that each rebels.');
  defineRanking(command, 'symbiote', 'damage, power or hp');
  addHeroFlags(command, ['hero', 'xl', 'symbiosis']);
  addExamples(command, [
    'symbiotes --hero examples/symbiant.txt --max-level 50',
    'symbiotes --level 10 --symbiosis 12 --by hp',
    'symbiotes gaze --level 30 --symbiosis 35',
  ]);
}
